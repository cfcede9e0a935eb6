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

const SIGNED = (['at', 'changes', 'facts', ...TEXT_COLUMNS] as const).toSorted();

/** The text that is signed: a JSON object that reads the same before and after Postgres has stored it. */
export function signedText(row: AuditRow): string {
  const fields: Record<string, unknown> = {};
  for (const name of SIGNED)
    fields[name] = asStored(
      name === 'at' || name === 'changes' || name === 'facts' ? row[name] : row[name]?.toString(),
    );
  return JSON.stringify(fields);
}

/** Postgres can store neither a NUL nor half a surrogate pair, and keeps keys in an order of its own. */
function asStored(given: unknown): unknown {
  const { toJSON } = (given ?? {}) as { toJSON?: unknown };
  const value: unknown = typeof toJSON === 'function' ? toJSON.call(given) : given;
  if (typeof value === 'string') return value.replace(/[\0\p{Cs}]/gu, '\uFFFD');
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(asStored);
  const keys = Object.keys(value).sort() as (keyof typeof value)[];
  return Object.fromEntries(keys.map((key) => [key, asStored(value[key])]));
}
