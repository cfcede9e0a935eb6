import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import {
  addressOf,
  files,
  isUnderWay,
  jobs,
  type ListOperation,
  type Operation,
  type Reply,
} from '@talad/contract';
import supertest from 'supertest';
import { request as send } from 'undici';

export interface Account {
  id: string;
  username: string;
  password: string;
  totpSecret: string;
}

/** One browser: it calls operations over HTTP and keeps its cookie. */
export class Client {
  cookie = '';
  account!: Account;

  constructor(readonly origin: string) {}

  /** The same session, at another server instance. */
  at(origin: string) {
    return Object.assign(new Client(origin), { cookie: this.cookie, account: this.account });
  }

  async call(
    operation: Operation,
    input: object = {},
    { headers = {}, file }: { headers?: Record<string, string>; file?: Buffer } = {},
  ) {
    const { url, body } = addressOf(operation, input);
    const request = supertest(this.origin)
      [operation.method.toLowerCase() as 'get'](url)
      .set({ cookie: this.cookie, ...headers });
    const reply = await request.send(file ?? body);
    const [cookie] = reply.get('Set-Cookie') ?? [];
    if (cookie) this.cookie = cookie.split(';')[0];
    return reply;
  }

  /** The reply of a call that must succeed. */
  async ok<Op extends Operation>(
    operation: Op,
    input?: object,
    options?: Parameters<Client['call']>[2],
  ): Promise<Reply<Op>> {
    const reply = await this.call(operation, input, options);
    if (!reply.ok) throw new Error(`${operation.method} ${operation.path}: ${reply.status} ${reply.text}`);
    return reply.body;
  }

  /** The problem from a call that must fail. */
  async fails(operation: Operation, input?: object, options?: Parameters<Client['call']>[2]) {
    const reply = await this.call(operation, input, options);
    if (reply.ok) throw new Error(`${operation.method} ${operation.path} succeeded`);
    return reply.body;
  }

  finished(id: string) {
    return eventually(
      () => this.ok(jobs.get, { id, waitMs: 1000 }),
      (job) => !isUnderWay(job),
    );
  }

  /** A file's reply as it is sent. */
  async content(id: string | null, accepted: string) {
    const { statusCode, headers, body } = await send(this.origin + addressOf(files.content, { id }).url, {
      headers: { cookie: this.cookie, 'accept-encoding': accepted },
    });
    const bytes = Buffer.from(await body.arrayBuffer());
    if (statusCode !== 200) throw new Error(`Download: ${statusCode} ${bytes.toString()}`);
    return { headers, bytes };
  }

  async download(id: string | null) {
    const { headers, bytes } = await this.content(id, 'gzip');
    return headers['content-encoding'] ? gunzipSync(bytes, { chunkSize: 2 ** 22 }) : bytes;
  }

  async export(list: ListOperation, request: object) {
    const job = await this.finished((await this.ok(list.export, request)).id);
    if (job.state !== 'done') throw new Error(`Export: ${JSON.stringify(job)}`);
    return this.download(job.fileId);
  }
}

export async function eventually<Value>(
  read: () => Value | Promise<Value>,
  isReady: (value: Value) => unknown = Boolean,
) {
  for (const deadline = Date.now() + 45_000; ; await sleep(25)) {
    const value = await read();
    if (isReady(value)) return value;
    if (Date.now() > deadline) throw new Error(`Still waiting, at ${JSON.stringify(value)}`);
  }
}
