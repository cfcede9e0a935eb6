import type pg from 'pg';
import { Refusal } from './refusal';

export type Queryable = Pick<pg.Pool, 'query'>;

/** Columns are spelt as on the wire. A filter whose value is undefined or empty is not applied. */
export interface Filter<Row> {
  equal?: Partial<Record<keyof Row, unknown>>;
  atLeast?: Partial<Record<keyof Row, unknown>>;
  atMost?: Partial<Record<keyof Row, unknown>>;
  contains?: Partial<Record<keyof Row, string>>;
}

export interface WirePage<Row> {
  Page: number;
  PageSize: number;
  Total: number;
  Data: Row[];
}

const LARGEST_PAGE = 1000;
const ROWS_PER_INSERT = 5000;

/** A plain resource: one table, optionally read through a view that joins in its parents' names. */
export class Table<Row extends pg.QueryResultRow> {
  private readonly table: string;
  private readonly source: string;
  private readonly key: string;
  private readonly order: string;

  constructor(name: string, key: keyof Row & string, options: { view?: string; order?: string } = {}) {
    this.table = `sandbox.${name}`;
    this.source = `sandbox.${options.view ?? name}`;
    this.key = `"${key}"`;
    this.order = options.order ?? this.key;
  }

  async all(db: Queryable, filter: Filter<Row> = {}): Promise<Row[]> {
    const { where, values } = conditions(filter);
    return (await db.query<Row>(`SELECT * FROM ${this.source} ${where} ORDER BY ${this.order}`, values)).rows;
  }

  async page(
    db: Queryable,
    { page, pageSize }: { page: number; pageSize: number },
    filter: Filter<Row> = {},
  ): Promise<WirePage<Row>> {
    const { where, values } = conditions(filter);
    const { source, key, order } = this;
    const keys = `SELECT ${key} FROM ${source} ${where} ORDER BY ${order} LIMIT ${pageSize} OFFSET ${skipped({ page, pageSize })}`;
    const [found, counted] = await Promise.all([
      db.query<Row>(`SELECT * FROM ${source} WHERE ${key} = ANY(ARRAY(${keys})) ORDER BY ${order}`, values),
      db.query<{ count: string }>(`SELECT count(*) FROM ${source} ${where}`, values),
    ]);
    return { Page: page, PageSize: pageSize, Total: Number(counted.rows[0]?.count), Data: found.rows };
  }

  /** As the back-office host pages. */
  async metaPage(
    db: Queryable,
    { page, take }: { page: number; take: number },
  ): Promise<{ meta: { page: number; take: number; itemCount: number }; data: Row[] }> {
    const { Total, Data } = await this.page(db, { page, pageSize: take });
    return { meta: { page, take, itemCount: Total }, data: Data };
  }

  async insert(db: Queryable, row: Partial<Row>): Promise<Row> {
    const { rows } = await db.query<Row>(`${this.insertion(row)} RETURNING *`, [JSON.stringify([row])]);
    return rows[0] as Row;
  }

  /** Generated keys follow the order of `rows`, from 1 in an empty table. */
  async insertAll(db: Queryable, rows: Partial<Row>[]): Promise<void> {
    for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
      const some = rows.slice(start, start + ROWS_PER_INSERT);
      await db.query(this.insertion(some[0] ?? {}), [JSON.stringify(some)]);
    }
    await db.query(`ANALYZE ${this.table}`);
  }

  async update(db: Queryable, id: unknown, values: Partial<Row>): Promise<void> {
    const columns = Object.keys(values).map((column, index) => `"${column}" = $${index + 2}`);
    await this.changeOne(db, `UPDATE ${this.table} SET ${columns.join()}`, [id, ...Object.values(values)]);
  }

  async delete(db: Queryable, id: unknown): Promise<void> {
    await this.changeOne(db, `DELETE FROM ${this.table}`, [id]);
  }

  private async changeOne(db: Queryable, statement: string, values: unknown[]): Promise<void> {
    const { rowCount } = await db.query(`${statement} WHERE ${this.key} = $1`, values);
    if (rowCount === 0) throw new Refusal('Data not found', '404');
  }

  private insertion(sample: object): string {
    const columns = Object.keys(sample)
      .map((column) => `"${column}"`)
      .join();
    return `INSERT INTO ${this.table} (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::${this.table}, $1)`;
  }
}

/** How many rows come before a page. */
export function skipped({ page, pageSize }: { page: number; pageSize: number }): number {
  if (pageSize > LARGEST_PAGE) throw new Refusal(`A page holds at most ${LARGEST_PAGE} rows`);
  return (page - 1) * pageSize;
}

/** With `literal`, for a statement that takes no parameters, the values are written into the text. */
export function conditions<Row>(
  { equal = {}, atLeast = {}, atMost = {}, contains = {} }: Filter<Row>,
  literal?: (value: string) => string,
): {
  where: string;
  values: unknown[];
} {
  const values: unknown[] = [];
  const bound = literal ?? ((value: string): string => `$${values.push(value)}`);
  const given = (filters: object): [string, string][] =>
    Object.entries(filters).filter(([, value]) => value !== undefined && value !== '');
  const tests = [
    ...Object.entries({ '=': equal, '>=': atLeast, '<=': atMost }).flatMap(([operator, filters]) =>
      given(filters).map(([column, value]) => `"${column}" ${operator} ${bound(value)}`),
    ),
    ...given(contains).map(([column, part]) => {
      // Thai has no letter case, and folding it is most of the cost.
      const like = /\p{Cased}/u.test(part) ? 'ILIKE' : 'LIKE';
      return `"${column}" ${like} ${bound(`%${part.replace(/[\\%_]/g, '\\$&')}%`)}`;
    }),
  ];
  return { where: tests.length > 0 ? `WHERE ${tests.join(' AND ')}` : '', values };
}
