import { Controller } from '@nestjs/common';
import { audit, type Input, type Reply, type Verdict, verdictAction } from '@talad/contract';
import { AuditKey } from '../../core/audit/audit-key';
import { type AuditEvent, AuditLog } from '../../core/audit/audit-log';
import { signedText, type StoredAuditRow } from '../../core/audit/audit-row';
import type { Call } from '../../core/call';
import { Database } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { type JobResult, type JobRun, Jobs, type StartJob } from '../../core/jobs/jobs';
import { checkpointOf } from './seal';
import { Verifier } from './verifier';

type Request = Input<typeof audit.verify>;

export function verdictEvent(verdict: Verdict): AuditEvent {
  return { action: verdictAction, facts: verdict };
}

@Controller()
export class SealsController {
  private readonly startJob: StartJob<Request>;

  constructor(
    private readonly db: Database,
    private readonly log: AuditLog,
    private readonly key: AuditKey,
    private readonly verifier: Verifier,
    jobs: Jobs,
  ) {
    this.startJob = jobs.define('verify-audit', (run: JobRun<Request>) => this.run(run));
  }

  @Serves(audit.sealing)
  async sealing(): Promise<Reply<typeof audit.sealing>> {
    const [seal, waiting, { rows }] = await Promise.all([
      this.db.auditSeal.findFirst({ orderBy: { number: 'desc' }, omit: { ids: true, nonces: true } }),
      this.db.auditUnsealed.count(),
      this.db.pool.query<StoredAuditRow>(
        'SELECT * FROM "AuditEntry" WHERE action = $1 ORDER BY at DESC, id DESC LIMIT 1',
        [verdictAction.action],
      ),
    ]);
    // A verdict is believed only under our own signature.
    const row = rows.find((found) => this.key.isSigned(signedText(found), found.signature));
    return {
      seal: seal && { checkpoint: checkpointOf(seal), at: seal.at.toISOString() },
      waiting,
      verified: row ? { ...(row.facts as Verdict), at: row.at.toISOString() } : null,
    };
  }

  @Serves(audit.verify)
  verify(input: Request, call: Call): Promise<{ id: string }> {
    const title = { en: 'Verify the audit log', th: 'ตรวจสอบบันทึกการใช้งาน' };
    return this.startJob(call, { title, input, permissions: ['audit.read'], event: { facts: input } });
  }

  private async run({ input, call, signal, progress }: JobRun<Request>): Promise<JobResult> {
    const verdict = await this.verifier.verify(input.checkpoint ?? undefined, (rows) => {
      signal.throwIfAborted();
      progress(rows, null);
    });
    return { commit: (tx) => this.log.record(call, verdictEvent(verdict), tx) };
  }
}
