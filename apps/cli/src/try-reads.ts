import { randomUUID } from 'node:crypto';
import { Problem } from '@talad/contract';
import { fieldsOf, type UpstreamCall, type UpstreamClient } from '@talad/upstream';
import * as z from 'zod';

export interface Finding {
  call: UpstreamCall;
  /** An empty reply fits, but has no rows by which to check their fields. */
  verdict: 'fits' | 'empty' | 'FAILS' | 'not tried';
  reason?: string;
}

/** Tries every GET. One that needs an id or a code waits until an earlier reply has a field of that name. */
export async function tryReads(client: UpstreamClient, calls: UpstreamCall[]): Promise<Finding[]> {
  const reads = calls.filter((call) => call.method === 'GET');
  const seen = new Map<string, string>();
  const findings = new Map<UpstreamCall, Finding>();
  const lacking = (call: UpstreamCall): string[] =>
    Object.entries(requestFor(call, seen)).flatMap(([name, value]) => (value === undefined ? name : []));
  for (;;) {
    const ready = reads.filter((call) => !findings.has(call) && lacking(call).length === 0);
    if (ready.length === 0) break;
    const tried = await Promise.all(ready.map((call) => tryRead(client, call, requestFor(call, seen))));
    for (const { reply, ...finding } of tried) {
      findings.set(finding.call, finding);
      remember(reply, seen);
    }
  }
  return reads.map(
    (call) =>
      findings.get(call) ?? {
        call,
        verdict: 'not tried',
        reason: `No other reply gave a value for ${lacking(call).join(', ')}.`,
      },
  );
}

function requestFor(call: UpstreamCall, seen: Map<string, string>): Record<string, unknown> {
  const fields = fieldsOf(call).filter(({ required, usual }) => required || usual !== undefined);
  return Object.fromEntries(fields.map(({ name, usual }) => [name, usual ?? seen.get(name.toLowerCase())]));
}

async function tryRead(
  client: UpstreamClient,
  call: UpstreamCall,
  request: object,
): Promise<Finding & { reply?: unknown }> {
  let reply: unknown;
  const watched = {
    ...call,
    toWire: () => request,
    reply: z.preprocess((given) => (reply = given), call.reply),
  };
  try {
    const result = await client.send(watched, undefined, { requestId: randomUUID() });
    const rows = (result as { items?: unknown } | null | undefined)?.items ?? result ?? [];
    return { call, reply, verdict: Array.isArray(rows) && rows.length === 0 ? 'empty' : 'fits' };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return {
      call,
      reply,
      verdict: 'FAILS',
      reason: [error.message, error.failure.detail].filter(Boolean).join(' '),
    };
  }
}

/** Keeps the first value of each id and code. A bare `id` could be anything's. */
function remember(reply: unknown, seen: Map<string, string>): void {
  for (const [field, value] of Object.entries(reply ?? {})) {
    const name = field.toLowerCase();
    if (typeof value === 'object') remember(value, seen);
    else if (value !== '' && /.(id|code|no)$/.test(name) && !seen.has(name)) seen.set(name, String(value));
  }
}
