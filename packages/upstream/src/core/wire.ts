import type { Page } from '@talad/contract';
import * as z from 'zod';
import type { UploadedFile, UpstreamCall } from './call';

// Replies are read tolerantly: ids may be numbers or strings, and any text may be null or missing.
export const id = z.union([z.string().min(1), z.int()]).transform(String);
export const optionalText = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => (value === null || value === undefined || value === '' ? null : String(value)));
export const name = z
  .string()
  .nullable()
  .transform((value) => value ?? '');
export const ignored = z.unknown().optional();

export function listOf<Row extends z.ZodType>(row: Row): z.ZodType<z.output<Row>[], z.input<Row>[] | null> {
  return z
    .array(row)
    .nullable()
    .transform((rows) => rows ?? []);
}

export interface WirePage<Row> {
  Page?: number;
  PageSize?: number;
  Total: number;
  Data: Row[] | null;
}

export function pageOf<Row extends z.ZodType>(
  row: Row,
): z.ZodType<Page<z.output<Row>>, WirePage<z.input<Row>>> {
  return z
    .object({ Total: z.int().min(0), Data: listOf(row) })
    .transform((page) => ({ items: page.Data, total: page.Total }));
}

/** Upstream's ids are assumed to be JSON numbers wherever they look like one. */
export function wireId(value: string): string | number {
  return /^[1-9]\d{0,14}$/.test(value) ? Number(value) : value;
}
export const anyId = z.union([z.string(), z.int()]);

const positive = z.coerce.number<number>().int().min(1);
export const paging = { page: positive.default(1), pageSize: positive.default(50) };

/** All of an image's upload but its service and path. The reply is null if it holds no address. */
export function imageUpload(
  fileField: string,
  replyField: string,
): Omit<
  UpstreamCall<UploadedFile, z.ZodType<UploadedFile, UploadedFile>, z.ZodType<string | null, object>>,
  'service' | 'path'
> {
  return {
    method: 'POST',
    request: z.custom<UploadedFile>((given) => given !== undefined, 'The form has no file'),
    toWire: (image) => image,
    reply: z.object({ [replyField]: optionalText }).transform((uploaded) => uploaded[replyField] ?? null),
    bare: true,
    fileField,
    assumes: `The form field is \`${fileField}\`, and the reply has no envelope.`,
  };
}

/** How the back-office host is asked for a page. */
export const pageAndTake = {
  request: z.strictObject({ page: paging.page, take: paging.pageSize }),
  toWire: ({ page, pageSize }: { page: number; pageSize: number }) => ({ page, take: pageSize }),
};

export interface MetaPage<Row> {
  meta: { page?: number; take?: number; itemCount: number };
  data: Row[] | null;
}

export function metaPageOf<Row extends z.ZodType>(
  row: Row,
): z.ZodType<Page<z.output<Row>>, MetaPage<z.input<Row>>> {
  return z
    .object({ meta: z.object({ itemCount: z.int().min(0) }), data: listOf(row) })
    .transform((page) => ({ items: page.data, total: page.meta.itemCount }));
}
