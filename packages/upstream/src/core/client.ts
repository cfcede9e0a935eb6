import { setTimeout as sleep } from 'node:timers/promises';
import { compiled, isProblem, Problem, type Service } from '@talad/contract';
import { generate } from 'otplib';
import { FormData } from 'undici';
import type * as z from 'zod';
import { authCalls } from '../auth';
import { isEnabled, sendsBody, type UploadedFile, type UpstreamCall } from './call';
import type { UpstreamConfig } from './settings';
import { describeReply, type HttpReply, type HttpRequest, parseJson, release, Transport } from './transport';

/** Ties an upstream call to the request or job that caused it. */
export interface Trace {
  requestId: string;
}

const READ_RETRY_PAUSE_MS = 100;

export class UpstreamClient {
  private readonly transports = new Map<Service, Transport>();
  private accountId: string | null = null;
  private token: Promise<string> | undefined;

  constructor(private readonly config: UpstreamConfig) {}

  /** Throws a Problem. After `outcome-unknown`, and only then, a write may have been applied. */
  async send<Input, Reply extends z.ZodType>(
    call: UpstreamCall<Input, z.ZodType, Reply>,
    input: NoInfer<Input>,
    trace: Trace,
  ): Promise<z.output<Reply>> {
    if (!isEnabled(call, this.config.settings)) throw new Problem('call-disabled', { service: call.service });
    const token = this.currentToken(trace);
    let reply = await this.deliver(call, input, trace, await token);
    if (reply.status === 401 && !('token' in this.config.credentials)) {
      // A 401 is a sure refusal, so even a write may go again once we have signed in again.
      if (this.token === token) this.token = undefined;
      reply = await this.deliver(call, input, trace, await this.currentToken(trace));
    }
    const value = this.read(call, reply);
    if (!call.download) release(reply);
    return value;
  }

  /** The service account's own id upstream. */
  async serviceAccountId(trace: Trace): Promise<string> {
    await this.currentToken(trace);
    if (this.accountId) return this.accountId;
    throw new Problem('upstream-malformed', {
      service: 'back-office',
      detail: 'id: missing from the sign-in reply',
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.transports.values()].map((transport) => transport.close()));
  }

  private currentToken(trace: Trace): Promise<string> {
    this.token ??= this.signIn(trace).catch((error: unknown) => {
      this.token = undefined;
      if (!(error instanceof Problem)) throw error;
      // Whatever became of the sign-in, the call that needed it was not sent.
      const code = isProblem(error, 'upstream-down', 'outcome-unknown')
        ? 'upstream-down'
        : 'upstream-unauthorized';
      throw new Problem(code, { service: 'back-office', detail: error.failure.detail }, { cause: error });
    });
    return this.token;
  }

  private async signIn(trace: Trace): Promise<string> {
    const { credentials } = this.config;
    if ('token' in credentials) {
      this.accountId = credentials.userId;
      return credentials.token;
    }
    const { login, twoFactor } = authCalls;
    let session = this.read(login, await this.deliver(login, credentials, trace));
    if (credentials.totpSecret) {
      const code = await generate({ secret: credentials.totpSecret });
      session = this.read(twoFactor, await this.deliver(twoFactor, code, trace, session.token));
    }
    this.accountId = session.id;
    return session.token;
  }

  private async deliver<Input>(
    call: UpstreamCall<Input>,
    input: Input,
    trace: Trace,
    token?: string,
  ): Promise<HttpReply> {
    const transport = this.transportTo(call.service);
    const { apiKey, settings } = this.config;
    const headers = {
      accept: 'application/json',
      'x-request-id': trace.requestId,
      ...(call.service === 'package' && apiKey && { [settings.apiKeyHeader]: apiKey }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const request = requestFor(call, input, headers);
    const deadline = transport.deadline();
    try {
      return await transport.send(request, deadline);
    } catch (error) {
      if (call.method !== 'GET' || Date.now() + READ_RETRY_PAUSE_MS >= deadline) throw error;
      await sleep(READ_RETRY_PAUSE_MS);
      return transport.send(request, deadline);
    }
  }

  private read<Reply extends z.ZodType>(
    call: UpstreamCall<never, z.ZodType, Reply>,
    reply: HttpReply,
  ): z.output<Reply> {
    const { service } = call;
    const refusal = (): Problem => new Problem('upstream-refused', { service, detail: describeReply(reply) });
    // A write whose reply cannot be read may well have been applied.
    const misfit = (detail: string): Problem =>
      new Problem(call.method === 'GET' ? 'upstream-malformed' : 'outcome-unknown', { service, detail });

    if (reply.status === 401 || reply.status === 403) throw new Problem('upstream-unauthorized', { service });
    if (reply.status >= 300) throw refusal();
    const body = parseJson(reply.bytes) as
      | { ResponseCode?: string | number | null; Data?: unknown }
      | null
      | undefined;
    if (body === undefined && reply.bytes.length > 0 && !call.download)
      throw misfit('The reply is not JSON in UTF-8');
    const code = body?.ResponseCode ?? undefined;
    if (code !== undefined && !this.config.settings.successCodes.includes(String(code))) throw refusal();

    const parsed = compiled(call.reply).safeParse(call.download ? reply : call.bare ? body : body?.Data);
    if (parsed.success) return parsed.data;
    const { path = [], message } = parsed.error.issues[0] ?? {};
    throw misfit(`${[...(call.bare ? [] : ['Data']), ...path].join('.')}: ${message}`);
  }

  private transportTo(service: Service): Transport {
    let transport = this.transports.get(service);
    if (!transport) {
      const { backOfficeUrl, mainUrl, settings } = this.config;
      transport = new Transport(service, service === 'back-office' ? backOfficeUrl : mainUrl, settings);
      this.transports.set(service, transport);
    }
    return transport;
  }
}

function requestFor<Input>(
  call: UpstreamCall<Input>,
  input: Input,
  headers: Record<string, string>,
): HttpRequest {
  const { method, fileField } = call;
  if (fileField) {
    const { bytes, name, type } = call.toWire(input) as UploadedFile;
    const body = new FormData();
    body.set(fileField, new Blob([bytes], { type }), name);
    return { method, path: call.path, headers, body };
  }
  const fields = { ...(call.toWire(input) as Record<string, string | undefined>) };
  const path = call.path.replace(/:(\w+)/g, (_, name: string) => {
    const value = fields[name] ?? '';
    delete fields[name];
    return encodeURIComponent(value);
  });
  if (sendsBody(call)) {
    return {
      method,
      path,
      headers: { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify(fields),
    };
  }
  const query = Object.entries(fields)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${encodeURIComponent(value)}`))
    .join('&');
  return { method, path: query ? `${path}?${query}` : path, headers };
}
