import type { PlainWrites } from '@talad/upstream';
import type pg from 'pg';
import type { Api } from './api';
import type { Table } from './table';

/** Serves the create, edit and delete of a table whose columns are spelt as in their bodies. */
export function serveWrites<Row extends pg.QueryResultRow>(
  api: Api,
  calls: PlainWrites<never>,
  table: Table<Row>,
  key: keyof Row & string,
): void {
  api.serve(calls.create, (row) => table.insert(api.db, row as Partial<Row>));
  api.serve(calls.update, ({ [key]: id, ...row }) => table.update(api.db, id, row as Partial<Row>));
  api.serve(calls.delete, (query) => table.delete(api.db, Object.values(query)[0]));
}
