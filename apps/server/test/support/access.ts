import { randomUUID } from 'node:crypto';

export const STRONG = 'ปลาทู lantern gravel 47';
export const passwords = { newPassword: STRONG, retypedPassword: STRONG };
export const unique = () => `n-${randomUUID().slice(0, 8)}`;
export const codeOf = async (client, operation, input?) =>
  (await client.call(operation, input)).body.code ?? 'ok';
export const newRole = (fields = {}) => ({ nameEn: unique(), nameTh: unique(), permissions: [], ...fields });
export const ageCode = (talad, { account: { id } }) =>
  talad.sql(`UPDATE "Session" SET "verifiedAt" = now() - interval '301 seconds' WHERE "staffId" = $1`, [id]);
