import { Controller } from '@nestjs/common';
import {
  audit,
  auditActions,
  type AuditEntry,
  type Bilingual,
  type CursorPage,
  describeAction,
  type Input,
  Problem,
  recordLists,
} from '@talad/contract';
import { startOfDay, startOfNextDay } from '@talad/thai';
import { Database, literally } from '../../core/database/database';
import { Serves } from '../../core/http/serves';

type Query = Input<typeof audit.list>;
type Row = Omit<AuditEntry, 'summary' | 'labels'>;

// As text already, since making a Date of each row's time is a tenth of the request.
const COLUMNS = `id, to_char(at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') AS at, actor, action, "recordType",
  "recordId", "recordName", outcome, changes, facts, "requestId", ip, "userAgent"`;

const described = (done: boolean): Map<string, Bilingual> =>
  new Map([...auditActions].map(([name, action]) => [name, describeAction(action, done)]));
const [happened, tried] = [described(true), described(false)];

@Controller()
export class AuditController {
  constructor(private readonly db: Database) {}

  @Serves(audit.list)
  async list(query: Query): Promise<CursorPage<AuditEntry>> {
    const { text, values } = auditStatement(query);
    const { rows } = await this.db.pool.query<Row>(text, values);
    const last = rows.length > query.pageSize ? rows[query.pageSize - 1] : undefined;
    const next = last ? `${Date.parse(last.at)}_${last.id}` : null;
    return {
      items: rows
        .slice(0, query.pageSize)
        .map((row) => Object.assign(row, { summary: summarise(row), labels: labelsOf(row) })),
      next,
    };
  }
}

/** Plain SQL, because Prisma cannot compare (at, id) as a pair, which is what keeps a deep page on the index. */
export function auditStatement(query: Query): { text: string; values: unknown[] } {
  const values: unknown[] = [];
  const value = (given: unknown): string => `$${values.push(given)}`;
  const tests = (['actor', 'action', 'outcome', 'recordType', 'recordId', 'requestId'] as const)
    .filter((column) => query[column])
    .map((column) => `"${column}" = ${value(query[column])}`);
  if (!query.outcome) tests.push(`outcome <> 'intent'`);
  if (query.q) tests.push(`"recordName" ILIKE ${value(`%${literally(query.q)}%`)}`);
  if (query.from) tests.push(`at >= ${value(startOfDay(query.from))}`);
  if (query.to) tests.push(`at < ${value(startOfNextDay(query.to))}`);
  if (query.cursor) {
    const [, at, id] = /^(\d{1,13})_(\d{1,18})$/.exec(query.cursor) ?? [];
    if (!id) throw Problem.field('cursor', 'invalid');
    tests.push(`(at, id) < (${value(new Date(Number(at)))}, ${value(id)})`);
  }
  return {
    text: `SELECT ${COLUMNS} FROM "AuditEntry" entry WHERE ${tests.join(' AND ')} ORDER BY entry.at DESC, id DESC LIMIT ${query.pageSize + 1}`,
    values,
  };
}

function summarise({ action, outcome, recordName }: Row): Bilingual {
  const { en, th } = (outcome === 'done' ? happened : tried).get(action) ?? { en: action, th: action };
  return recordName ? { en: `${en} “${recordName}”`, th: `${th} “${recordName}”` } : { en, th };
}

function labelsOf({ recordType, changes }: Row): Record<string, Bilingual> {
  const columns = recordLists.get(recordType)?.columns ?? {};
  const labels: Record<string, Bilingual> = {};
  for (const { field } of changes) if (columns[field]) labels[field] = columns[field].label;
  return labels;
}
