import { Injectable } from '@nestjs/common';
import type { Finding, Verdict } from '@talad/contract';
import { AuditKey, NONCE_BYTES, nonceOf } from '../../core/audit/audit-key';
import { signedText, type StoredAuditRow } from '../../core/audit/audit-row';
import { Database } from '../../core/database/database';
import { overlapped } from '../../core/overlapped';
import { checkpointOf, NOT_OURS, type Seal, sealText } from './seal';

const ROWS_AT_ONCE = 2000;
const SEALS_AT_ONCE = 50;
const MOST_SHOWN = 20;

/** Keeps the findings with the lowest numbers, however many there are. */
class Findings {
  private kept: Finding[] = [];

  add(kind: Finding['kind'], id: string | number): void {
    if (this.kept.push({ kind, id: String(id) }) > 10 * MOST_SHOWN) this.kept = this.first();
  }

  first(): Finding[] {
    const distinct = new Map(this.kept.map((found) => [`${found.kind} ${found.id}`, found]));
    const rank = ({ kind }: Finding): number => (kind === 'seal-broken' || kind === 'cut-off' ? 0 : 1);
    return [...distinct.values()]
      .sort((a, b) => rank(a) - rank(b) || Number(a.id) - Number(b.id))
      .slice(0, MOST_SHOWN);
  }
}

/** Checks the whole log in flat memory, with no transaction, while it is being written and sealed. */
@Injectable()
export class Verifier {
  constructor(
    private readonly db: Database,
    private readonly key: AuditKey,
  ) {}

  async verify(checkpoint?: string, progress: (rows: number) => void = () => {}): Promise<Verdict> {
    const findings = new Findings();
    // The queue comes first, so that a row which is sealed meanwhile is met in one or the other.
    await this.checkQueued(findings);
    let [rows, reached] = [0, false];
    let previous: Seal | undefined;
    const runs = overlapped(this.everySeal(), async (seals) => ({
      seals,
      stored: await this.rowsOf(seals.flatMap((seal) => seal.ids)),
    }));
    for await (const { seals, stored } of runs) {
      for (const seal of seals) {
        if (!this.key.isSigned(sealText(seal, previous?.signature), seal.signature))
          findings.add('seal-broken', (previous?.number ?? 0) + 1);
        this.checkSealed(seal, stored, findings);
        reached ||= checkpointOf(seal) === checkpoint;
        previous = seal;
      }
      progress((rows += stored.size));
    }
    if (checkpoint && !reached) findings.add('cut-off', parseInt(checkpoint));
    await this.checkStrays(findings);
    return { rows, checkpoint: previous ? checkpointOf(previous) : null, findings: findings.first() };
  }

  private checkSealed({ ids, nonces }: Seal, stored: Map<string, StoredAuditRow>, findings: Findings): void {
    for (const [index, id] of ids.entries()) {
      const nonce = nonces.subarray(index * NONCE_BYTES, (index + 1) * NONCE_BYTES);
      const row = stored.get(id);
      if (!row) findings.add('removed', id);
      else if (nonce.equals(NOT_OURS)) findings.add('inserted', id);
      else if (!this.key.isSigned(signedText(row), row.signature) || !nonce.equals(nonceOf(row.signature)))
        findings.add('altered', id);
    }
  }

  private async checkQueued(findings: Findings): Promise<void> {
    for (let after: string | null | undefined = null; after !== undefined;) {
      const { rows }: { rows: (StoredAuditRow & { action: string | null })[] } = await this.db.pool.query(
        `SELECT * FROM (SELECT id FROM "AuditUnsealed" WHERE $1::bigint IS NULL OR id > $1 ORDER BY id LIMIT ${ROWS_AT_ONCE}) queued
         LEFT JOIN "AuditEntry" USING (id) ORDER BY id`,
        [after],
      );
      for (const row of rows.filter((one) => !this.key.isSigned(signedText(one), one.signature)))
        findings.add(row.action === null ? 'removed' : 'inserted', row.id);
      after = rows.at(-1)?.id;
    }
  }

  /** Rows that went round the queue, and copies of genuine rows. */
  private async checkStrays(findings: Findings): Promise<void> {
    const { rows } = await this.db.pool.query<{ id: string }>(
      `(SELECT id FROM "AuditEntry" EXCEPT SELECT unnest(ids) FROM "AuditSeal" EXCEPT SELECT id FROM "AuditUnsealed")
       UNION SELECT max(id) FROM "AuditEntry" WHERE signature IS NOT NULL GROUP BY signature HAVING count(*) > 1
       ORDER BY id LIMIT ${MOST_SHOWN}`,
    );
    for (const { id } of rows) findings.add('inserted', id);
  }

  /** In runs that cover a few thousand rows at most. */
  private async *everySeal(): AsyncGenerator<Seal[]> {
    for (let after: number | undefined = 0; after !== undefined;) {
      const { rows }: { rows: Seal[] } = await this.db.pool.query(
        `SELECT * FROM (SELECT *, sum(cardinality(ids)) OVER (ORDER BY number) - cardinality(ids) AS before
           FROM "AuditSeal" WHERE number > $1 ORDER BY number LIMIT ${SEALS_AT_ONCE}) seals
         WHERE before < ${ROWS_AT_ONCE} ORDER BY number`,
        [after],
      );
      yield rows;
      after = rows.at(-1)?.number;
    }
  }

  private async rowsOf(ids: string[]): Promise<Map<string, StoredAuditRow>> {
    const { rows } = await this.db.pool.query<StoredAuditRow>(
      'SELECT * FROM "AuditEntry" WHERE id = ANY($1)',
      [ids],
    );
    return new Map(rows.map((row) => [row.id, row]));
  }
}
