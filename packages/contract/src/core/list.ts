import * as z from 'zod';
import type { Permission } from '../permissions';
import { audited } from './audit-action';
import { type Bilingual, language } from './bilingual';
import { text } from './fields';
import { get, type Operation, post } from './operation';
import { isPersonal } from './personal';

export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 1000;
const MAX_PAGE = 1_000_000;

/** Decides how a value is aligned, shown and exported. */
export type ColumnKind =
  | 'text'
  | 'integer'
  | 'money'
  | 'instant'
  | 'citizen-id'
  | 'phone'
  | 'image'
  | 'bilingual'
  | 'json';

export interface Column {
  label: Bilingual;
  kind?: ColumnKind;
  /** Off until the user chooses it. */
  hidden?: true;
  /** Only where the whole result can be sorted. */
  sortable?: true;
  /** Money that adds up to the total shown beside an exported file. */
  summed?: true;
  /** Words for a column of codes. */
  values?: Record<string, Bilingual>;
}

export function column(en: string, th: string, options: Omit<Column, 'label'> = {}): Column {
  return { label: { en, th }, ...options };
}

export interface Page<Row> {
  items: Row[];
  total: number;
}

/** For a list too long to count: `next` is the cursor of the following page. */
export interface CursorPage<Row> {
  items: Row[];
  next: string | null;
}

const pageSize = z.coerce
  .number<number | string>()
  .int()
  .min(1)
  .max(MAX_PAGE_SIZE)
  .default(DEFAULT_PAGE_SIZE);
const byPage = { page: z.coerce.number<number | string>().int().min(1).max(MAX_PAGE).default(1), pageSize };
const byCursor = { cursor: z.string().max(100).optional(), pageSize };
const common = { q: text(200).optional(), sort: z.string().optional() };

export type PageQuery = z.output<z.ZodObject<typeof byPage & typeof common>>;

export const exportFormat = z.enum(['xlsx', 'csv']);
export type ExportFormat = z.infer<typeof exportFormat>;

const exportRequest = z.strictObject({
  format: exportFormat,
  language: language.default('en'),
  filters: z.record(z.string(), z.unknown()).default({}),
  /** By default, all. */
  columns: z.array(z.string()).min(1).max(100).optional(),
  unmasked: z.boolean().default(false),
});
export type ExportRequest = z.infer<typeof exportRequest>;
const jobStarted = z.object({ id: z.string() });

interface ListDetails<Row extends z.ZodObject, Filters extends z.ZodRawShape> {
  /** The kind of record, as the audit log names it. */
  record: string;
  title: Bilingual;
  permission: Permission | 'signed-in';
  row: Row;
  columns: Partial<Record<keyof Row['shape'], Column>>;
  filters?: Filters;
}

/** What a list's screen and its export share. */
export interface ListFacts<Row extends z.ZodObject = z.ZodObject> {
  record: string;
  title: Bilingual;
  paging: 'page' | 'cursor';
  row: Row;
  columns: Record<string, Column>;
  hasPersonalData: boolean;
  export: Operation<typeof exportRequest, typeof jobStarted>;
}

export type ListOperation = Operation & ListFacts;
export type RowOf<List extends ListOperation> = z.output<List['row']>;

type List<Row extends z.ZodObject, Query extends z.ZodRawShape, Result> = ListFacts<Row> &
  Operation<z.ZodObject<typeof common & Query>, z.ZodType<Result>>;

export function list<Row extends z.ZodObject, Filters extends z.ZodRawShape = Record<never, never>>(
  path: string,
  details: ListDetails<Row, Filters>,
): List<Row, typeof byPage & NoInfer<Filters>, Page<z.output<Row>>> {
  return declareList(path, details, 'page') as never;
}

export function cursorList<Row extends z.ZodObject, Filters extends z.ZodRawShape = Record<never, never>>(
  path: string,
  details: ListDetails<Row, Filters>,
): List<Row, typeof byCursor & NoInfer<Filters>, CursorPage<z.output<Row>>> {
  return declareList(path, details, 'cursor') as never;
}

function declareList(
  path: string,
  details: ListDetails<z.ZodObject, z.ZodRawShape>,
  paging: ListFacts['paging'],
): ListOperation {
  const { record, title, permission, row } = details;
  const columns = details.columns as Record<string, Column>;
  const names = Object.keys(columns);
  const sorts = names.filter((name) => columns[name]?.sortable).flatMap((name) => [name, `-${name}`]);
  const filters = z.object({ ...common, sort: z.enum(sorts).optional(), ...details.filters });
  const items = z.array(row);
  const asOf = z
    .string()
    .optional()
    .describe('Only when the index stood in for upstream: the date of its copy');
  return {
    ...get(path, {
      permission,
      input: filters.extend(paging === 'page' ? byPage : byCursor),
      reply: z.object(
        paging === 'page' ? { items, total: z.number(), asOf } : { items, next: z.string().nullable() },
      ),
    }),
    record,
    title,
    paging,
    row,
    columns,
    hasPersonalData: Object.values<z.ZodType>(row.shape).some(isPersonal),
    export: post(`${path}/export`, {
      permission,
      audit: audited(`${record}.export`, `export ${title.en.toLowerCase()}`, `ส่งออก${title.th}`),
      input: exportRequest.extend({
        filters: filters.strict().prefault({}),
        columns: z.array(z.enum(names)).min(1).max(names.length).optional(),
      }) as never as typeof exportRequest,
      reply: jobStarted,
    }),
  };
}

export function isList(operation: Operation): operation is ListOperation {
  return 'export' in operation;
}
