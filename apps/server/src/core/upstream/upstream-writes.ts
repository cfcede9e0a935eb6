import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  type Edit,
  type ErrorCode,
  failureOf,
  isProblem,
  type LookupName,
  Problem,
  sameValue,
} from '@talad/contract';
import { auditable, type AuditEvent } from '../audit/audit-log';
import { changesBetween } from '../audit/changes';
import type { Call } from '../call';
import { Log } from '../log';
import { LookupCache } from '../lookups/lookup-cache';
import { Vault } from '../vault';
import { mergeEdit } from './merge-edit';
import { type Claim, WriteClaims } from './write-claims';

/** One upstream write, made ready while its claim is held. */
export interface Write<Result> {
  event: AuditEvent;
  send: () => Promise<Result>;
  /** After an unknown outcome: the result, if upstream shows that the write landed. */
  readBack?: () => Promise<Result | undefined>;
  /** For a create, whose record has no id until it is made. */
  idOf?: (result: Result) => string;
}

interface Identified {
  id: string;
}

/** How to read one kind of upstream record, for the plain create, edit and delete. */
export interface Records<Row extends Identified> {
  find: (id: string, call: Call) => Promise<Row | undefined>;
  nameOf: (row: Omit<Row, 'id'>) => string;
  /** The cached list that its writes make stale. */
  lookup?: LookupName;
}

/** After these, upstream may hold some or all of the write. */
const UNSETTLED: ErrorCode[] = ['outcome-unknown', 'product-incomplete', 'internal'];

export function found<Row>(row: Row | null | undefined): Row {
  if (row === null || row === undefined) throw new Problem('not-found');
  return row;
}

/** Every upstream write goes through here: claim, record the intent, send once, read back if unsure, record the outcome. */
@Injectable()
export class UpstreamWrites {
  constructor(
    private readonly claims: WriteClaims,
    private readonly lookups: LookupCache,
    private readonly vault: Vault,
    private readonly log: Log,
  ) {}

  /** `candidates` is the narrowest list that would hold the new record. */
  create<Row extends Identified>(
    call: Call,
    records: Records<Row>,
    values: Omit<Row, 'id'>,
    { send, candidates }: { send: () => Promise<string>; candidates: () => Promise<Row[]> },
  ): Promise<Row> {
    const twins = async (): Promise<Row[]> => (await candidates()).filter((row) => holds(row, values));
    return this.once(call, values, records.lookup, async () => {
      const earlier = new Set((await twins()).map((row) => row.id));
      return {
        event: { recordName: records.nameOf(values), changes: changesBetween(null, values) },
        send: async () => ({ ...values, id: await send() }) as Row,
        readBack: async () => {
          const added = (await twins()).filter((row) => !earlier.has(row.id));
          return added.length === 1 ? added[0] : undefined;
        },
        idOf: (row) => row.id,
      };
    });
  }

  edit<Row extends Identified>(
    call: Call,
    records: Records<Row>,
    edit: Edit<NoInfer<Row>> & Identified,
    send: (merged: Row) => Promise<unknown>,
  ): Promise<Row> {
    return this.change(call, edit.id, records.lookup, async () => {
      const current = found(await records.find(edit.id, call));
      const merged = mergeEdit(current, edit, call.operation);
      const changes = changesBetween(current, merged);
      return {
        event: { recordName: records.nameOf(merged), changes },
        send: async () => (changes.length > 0 ? send(merged).then(() => merged) : merged),
        readBack: async () => {
          const now = await records.find(edit.id, call);
          return now && holds(now, edit.to) ? now : undefined;
        },
      };
    });
  }

  async delete<Row extends Identified>(
    call: Call,
    records: Records<Row>,
    id: string,
    send: (current: Row) => Promise<unknown>,
  ): Promise<void> {
    await this.change(call, id, records.lookup, async () => {
      const current = found(await records.find(id, call));
      return {
        event: { recordName: records.nameOf(current), changes: changesBetween(current, null) },
        send: () => send(current).then(() => true),
        readBack: async () => ((await records.find(id, call)) ? undefined : true),
      };
    });
  }

  /** A write to an existing record. Others to that record wait their turn, so `prepare` reads what they wrote. */
  async change<Result>(
    call: Call,
    recordId: string,
    lookup: LookupName | undefined,
    prepare: () => Promise<Write<Result>>,
  ): Promise<Result> {
    const recordType = call.operation?.audit?.action.split('.')[0];
    const claim = (await this.claims.take(`${recordType}:${recordId}`, null)) as Claim;
    return this.perform(call, claim, { lookup, remember: false }, async () => {
      const write = await prepare();
      return { ...write, event: { recordId, ...write.event } };
    });
  }

  /** A write that makes something. A repeat with the same idempotency key gets the first one's result. */
  async once<Result>(
    call: Call,
    input: unknown,
    lookup: LookupName | undefined,
    prepare: () => Promise<Write<Result>>,
  ): Promise<Result> {
    const { idempotencyKey, staff, operation } = call;
    const key = this.vault.digest(`${staff.id} ${operation?.path} ${idempotencyKey ?? randomUUID()}`);
    const claim = await this.claims.take(
      key,
      idempotencyKey ? this.vault.digest(JSON.stringify(input)) : null,
    );
    if ('failure' in claim) throw new Problem(claim.failure.code, claim.failure);
    if ('result' in claim) {
      call.recorded = true;
      return claim.result as Result;
    }
    return this.perform(call, claim, { lookup, remember: Boolean(idempotencyKey) }, prepare);
  }

  private async perform<Result>(
    call: Call,
    claim: Claim,
    { lookup, remember }: { lookup?: LookupName; remember: boolean },
    prepare: () => Promise<Write<Result>>,
  ): Promise<Result> {
    let write: Write<Result>;
    let event: AuditEvent;
    try {
      write = await prepare();
      event = { ...write.event, intentId: await this.claims.recordIntent(claim, call, write.event) };
    } catch (error) {
      await this.claims.release(claim);
      throw error;
    }

    // From here upstream may have changed, so a failure of our own must not pass for a failure of the write.
    const finish = async (
      ...outcome: [AuditEvent, Parameters<WriteClaims['recordOutcome']>[3]]
    ): Promise<void> => {
      await Promise.all([
        this.claims.recordOutcome(claim, call, ...outcome),
        lookup && this.lookups.invalidate(lookup),
      ]).catch((error) =>
        this.log.failure(
          'An outcome was not recorded, and will be settled as unknown',
          error,
          call.requestId,
        ),
      );
      call.recorded = true;
    };
    try {
      const result = await sendOnce(write);
      const kept = remember ? { result: call.operation?.reply.parse(result) } : undefined;
      await finish({ ...event, recordId: write.idOf?.(result) ?? event.recordId }, kept);
      return result;
    } catch (error) {
      const failure = failureOf(error);
      const unknown = UNSETTLED.includes(failure.code);
      const facts = { ...event.facts, error: auditable(failure) };
      await finish(
        { ...event, outcome: unknown ? 'unknown' : 'refused', facts },
        remember && unknown ? { failure } : undefined,
      );
      throw error;
    }
  }
}

async function sendOnce<Result>({ send, readBack }: Write<Result>): Promise<Result> {
  try {
    return await send();
  } catch (error) {
    if (!isProblem(error, 'outcome-unknown')) throw error;
    // Not finding it proves nothing, as the write may yet land.
    const result = await readBack?.().catch(() => undefined);
    if (result === undefined) throw error;
    return result;
  }
}

function holds(row: object, values: object): boolean {
  return Object.entries(values).every(([field, value]) => sameValue(row[field as keyof object], value));
}
