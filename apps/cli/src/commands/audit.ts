import { checkpoint as checkpointField, fieldErrorTexts, fill, findingTexts } from '@talad/contract';
import { AuditLog, verdictEvent, Verifier } from '@talad/server';
import { UsageError } from '../environment';
import { commandCall, withServer } from '../installation';

export async function verify(typed?: string): Promise<void> {
  const given = checkpointField.optional().safeParse(typed);
  if (!given.success) throw new UsageError(fieldErrorTexts['not-a-checkpoint'].en);
  await withServer(async (app) => {
    const verdict = await app.get(Verifier).verify(given.data);
    for (const { kind, id } of verdict.findings) console.log(fill(findingTexts[kind].en, { id }));
    if (verdict.findings.length > 0) process.exitCode = 1;
    else
      console.log(
        `The audit log is intact: ${verdict.rows} sealed entries. Checkpoint: ${verdict.checkpoint ?? 'none yet'}`,
      );
    await app.get(AuditLog).record(commandCall(), verdictEvent(verdict));
  });
}
