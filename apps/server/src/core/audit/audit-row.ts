const TEXT_COLUMNS = [
  'actorId',
  'actor',
  'action',
  'recordType',
  'recordId',
  'recordName',
  'outcome',
  'requestId',
  'ip',
  'userAgent',
  'intentId',
] as const;

export type AuditRow = Partial<Record<(typeof TEXT_COLUMNS)[number], string | null>> & {
  at: Date;
  changes: unknown;
  facts: unknown;
};

/** A row as `pg` reads it. */
export type StoredAuditRow = AuditRow & { id: string; signature: Buffer | null };

const COLUMNS = ['at', 'changes', 'facts', 'signature', ...TEXT_COLUMNS].map((name) => `"${name}"`).join();

/** Inserts the rows given as a JSON array in $1. A caller may make it part of a larger statement. */
export const INSERT_AUDIT_ROWS = `INSERT INTO "AuditEntry" (${COLUMNS})
  SELECT ${COLUMNS} FROM json_populate_recordset(NULL::"AuditEntry", $1::json)`;

/** The text that is signed: a JSON object that reads the same before and after Postgres has stored it. */
export function signedText(row: AuditRow): string {
  const fields: Record<string, unknown> = { at: row.at, changes: row.changes, facts: row.facts };
  for (const name of TEXT_COLUMNS) fields[name] = row[name]?.toString();
  return JSON.stringify(fields, (_, value: unknown) => {
    // Postgres can store neither a NUL nor half a surrogate pair, and keeps keys in an order of its own.
    if (typeof value === 'string') return value.replace(/[\0\p{Cs}]/gu, '\uFFFD');
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
