import { type DownloadedFile, sendsBody, type UploadedFile, type UpstreamCall } from '@talad/upstream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import pg from 'pg';
import * as z from 'zod';
import type { SandboxKeys } from './keys';
import { Refusal } from './refusal';

export interface Answer {
  status: number;
  body: unknown;
}

/** Stands between a request and its handling, which `apply` performs. */
export type Intercept = (request: FastifyRequest, apply: () => Promise<Answer>) => Promise<Answer>;

/** A reply's `Data` as JSON in pieces, with our origin in place. */
export class Written {
  constructor(readonly pieces: Buffer[]) {}
}

const [SUCCESS, END] = [Buffer.from('{"ResponseCode":"200","Message":"Success","Data":'), Buffer.from('}')];

type Handler<Wire extends z.ZodType, Reply extends z.ZodType> = (
  request: z.output<Wire>,
  token: string,
) => Promise<z.input<Reply> | Written>;

interface Route {
  call: UpstreamCall;
  handler: Handler<z.ZodType, z.ZodType>;
  open: boolean;
}

/** Stored addresses of our own images start with this, since a trial's port changes with each run. */
export const OWN_ORIGIN = 'sandbox://self';

/** Serves upstream calls as they are declared, and refuses any field that they do not declare. */
export class Api {
  origin = '';
  private readonly routes = new Map<string, Route[]>();

  constructor(
    readonly http: FastifyInstance,
    readonly db: pg.Pool,
    readonly keys: SandboxKeys,
    private readonly accepts: (token: string) => boolean,
    private readonly intercept: Intercept = (_, apply) => apply(),
  ) {
    http.addContentTypeParser('multipart/form-data', { parseAs: 'buffer' }, (_, body, done) =>
      done(null, body),
    );
  }

  serve<Wire extends z.ZodType, Reply extends z.ZodType>(
    call: UpstreamCall<never, Wire, Reply>,
    handler: Handler<Wire, NoInfer<Reply>>,
    { open = false } = {},
  ): void {
    // Two calls may share an address and differ only in their query.
    const address = `${call.method} ${call.path}`;
    const routes = this.routes.get(address) ?? [];
    routes.push({ call, handler: handler as Route['handler'], open });
    if (this.routes.has(address)) return;
    this.routes.set(address, routes);
    this.http.route({
      method: call.method,
      url: call.path,
      handler: (request, reply) => this.respond(routes, request, reply),
    });
  }

  private async respond(
    routes: Route[],
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    const { status, body } = await this.intercept(request, () => this.answer(routes, request));
    const file = body as Partial<DownloadedFile> | null | undefined;
    if (file?.bytes)
      return reply
        .code(status)
        .type('text/plain')
        .headers(file.disposition ? { 'content-disposition': file.disposition } : {})
        .send(file.bytes);
    reply.code(status).type('application/json');
    if (Buffer.isBuffer(body)) return reply.send(body);
    const text = typeof body === 'string' ? body : JSON.stringify(body ?? null);
    return reply.send(Buffer.from(text.replaceAll(OWN_ORIGIN, this.origin)));
  }

  private async answer(routes: Route[], request: FastifyRequest): Promise<Answer> {
    const token = request.headers.authorization?.replace(/^Bearer /, '') ?? '';
    if (!routes[0]?.open && !this.accepts(token)) return { status: 401, body: { message: 'Unauthorized' } };
    if (routes[0]?.call.service === 'package' && request.headers['x-api-key'] !== this.keys.apiKey) {
      return { status: 403, body: { message: 'Wrong API key' } };
    }
    let message = '';
    for (const route of routes) {
      const parsed = route.call.request.safeParse(await this.fieldsOf(route.call, request));
      if (parsed.success) return run(route, parsed.data, token);
      message ||= z.prettifyError(parsed.error);
    }
    return { status: 400, body: { message } };
  }

  private async fieldsOf(call: UpstreamCall, request: FastifyRequest): Promise<unknown> {
    if (call.fileField) return uploadedFile(request, call.fileField);
    const given = sendsBody(call)
      ? JSON.parse(JSON.stringify(request.body ?? {}).replaceAll(`"${this.origin}/`, `"${OWN_ORIGIN}/`))
      : request.query;
    return { ...given, ...(request.params as object) };
  }
}

const FOREIGN_KEY_VIOLATION = '23503';

async function run({ call, handler }: Route, fields: unknown, token: string): Promise<Answer> {
  try {
    const data = await handler(fields, token);
    if (data instanceof Written) return { status: 200, body: Buffer.concat([SUCCESS, ...data.pieces, END]) };
    return {
      status: 200,
      body:
        call.bare || call.download ? data : { ResponseCode: '200', Message: 'Success', Data: data ?? null },
    };
  } catch (error) {
    // Classes 22 and 23 are bad data and broken constraints.
    const badData = error instanceof pg.DatabaseError && /^2[23]/.test(error.code ?? '');
    if (!badData && !(error instanceof Refusal)) throw error;
    const code = error instanceof Refusal ? error.code : '400';
    const message =
      error.code === FOREIGN_KEY_VIOLATION
        ? 'The record is in use, or refers to one that does not exist'
        : error.message;
    return call.bare
      ? { status: Number(code), body: { message } }
      : { status: 200, body: { ResponseCode: code, Message: message, Data: null } };
  }
}

async function uploadedFile(request: FastifyRequest, field: string): Promise<UploadedFile | undefined> {
  const headers = { 'content-type': request.headers['content-type'] ?? '' };
  const file = (await new Response(request.body as Buffer, { headers }).formData()).get(field);
  if (!file || typeof file === 'string') return undefined;
  return { bytes: new Uint8Array(await file.arrayBuffer()), name: file.name, type: file.type };
}
