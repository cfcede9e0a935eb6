import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import type { Logger } from 'pino';
import { AuditKey, nonceOf } from '../../core/audit/audit-key';
import { signedText, type StoredAuditRow } from '../../core/audit/audit-row';
import { Config } from '../../core/config';
import { Database } from '../../core/database/database';
import { Log } from '../../core/log';
import { checkpointOf, NOT_OURS, type Seal, sealText } from './seal';

const BATCH = 2000;

/** Chains audit rows into seals. A trigger queues each row as it commits, so the order of ids does not matter. */
@Injectable()
export class Sealer implements OnModuleDestroy {
  private readonly checkpoints: Logger;
  private sealing?: Promise<void>;
  private stopping = false;

  constructor(
    private readonly db: Database,
    private readonly key: AuditKey,
    config: Config,
    log: Log,
  ) {
    // In production they are evidence, so no log level hides them.
    this.checkpoints = config.trial ? log.lines : log.lines.child({}, { level: 'info' });
  }

  @Interval(10_000)
  sealAll(): Promise<void> {
    return (this.sealing ??= this.drain().finally(() => (this.sealing = undefined)));
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    await this.sealing?.catch(() => {});
  }

  private async drain(): Promise<void> {
    while (!this.stopping && (await this.sealBatch()) === BATCH);
  }

  /** Gives how many rows it sealed. Of two sealers, the second to store the next number stores nothing. */
  private async sealBatch(): Promise<number> {
    // Read before the queue: rows that are sealed after this make the number below a taken one.
    const { rows: latest } = await this.db.pool.query<Pick<Seal, 'number' | 'signature'>>(
      'SELECT number, signature FROM "AuditSeal" ORDER BY number DESC LIMIT 1',
    );
    const { rows } = await this.db.pool.query<StoredAuditRow>(
      `SELECT * FROM (SELECT id FROM "AuditUnsealed" ORDER BY id LIMIT ${BATCH}) queued
       LEFT JOIN "AuditEntry" USING (id) ORDER BY id`,
    );
    if (rows.length === 0) return 0;

    const nonces = rows.map((row) =>
      this.key.isSigned(signedText(row), row.signature) ? nonceOf(row.signature) : NOT_OURS,
    );
    const seal = {
      number: (latest[0]?.number ?? 0) + 1,
      at: new Date(),
      ids: rows.map((row) => row.id),
      nonces: Buffer.concat(nonces),
    };
    const signature = this.key.sign(sealText(seal, latest[0]?.signature));
    const { rowCount } = await this.db.pool.query(
      `WITH stored AS (INSERT INTO "AuditSeal" (number, at, ids, nonces, signature) VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT DO NOTHING RETURNING number),
         dequeued AS (DELETE FROM "AuditUnsealed" WHERE id = ANY($3) AND EXISTS (TABLE stored))
       TABLE stored`,
      [seal.number, seal.at, seal.ids, seal.nonces, signature],
    );
    if (!rowCount) return 0;
    const checkpoint = checkpointOf({ ...seal, signature });
    this.checkpoints.info({ checkpoint, rows: rows.length }, 'Audit checkpoint');
    return rows.length;
  }
}
