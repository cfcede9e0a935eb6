import { brands } from '@talad/contract';
import { Call } from '../src/core/call';
import { type Claim, WriteClaims } from '../src/core/upstream/write-claims';
import { useTalad } from './support/talad';

const talad = useTalad();

test('writes that share a commit each get their own intent, and one that lost its claim gets none', async () => {
  const claims = talad.app.get(WriteClaims);
  const names = ['z', 'lost', 'a', 'm'];
  const taken = (await Promise.all(names.map((name) => claims.take(`shared:${name}`, null)))) as Claim[];
  await claims.release(taken[1]);
  const call = new Call({ requestId: 'shared', operation: brands.update });
  const ids = await Promise.all(
    taken.map((claim, n) =>
      claims.recordIntent(claim, call, { recordId: names[n] }).catch(({ code }) => code),
    ),
  );
  expect(ids[1]).toBe('busy');
  expect(
    await talad.sql(`SELECT key, "recordId", entry.id::text FROM "AuditEntry" entry
      LEFT JOIN "WriteClaim" claim ON claim."intentId" = entry.id WHERE "requestId" = 'shared' ORDER BY entry.id`),
  ).toEqual([0, 2, 3].map((n) => ({ key: `shared:${names[n]}`, recordId: names[n], id: ids[n] })));
  await Promise.all([0, 2, 3].map((n) => claims.recordOutcome(taken[n], call, { intentId: ids[n] })));
  expect(await talad.sql(`SELECT FROM "WriteClaim" WHERE key LIKE 'shared:%'`)).toEqual([]);
});
