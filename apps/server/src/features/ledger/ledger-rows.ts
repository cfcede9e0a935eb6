import { Injectable } from '@nestjs/common';
import type {
  Input,
  Ledger,
  Order,
  Page,
  PageQuery,
  Period,
  reportOrders,
  Transaction,
} from '@talad/contract';
import { arabicDigits } from '@talad/thai';
import { Database, literally } from '../../core/database/database';
import { ledgers, quoted } from './ledgers';

type Open = Input<typeof reportOrders.open>;
type Behind = Omit<Input<typeof reportOrders.behind>, keyof Period> & Partial<Period>;

/** The index holds none of these. */
const NO_DETAILS = {
  contactName: null,
  address: null,
  citizenId: null,
  taxId: null,
  phone: null,
  email: null,
  bank: null,
  branchCode: null,
  accountName: null,
  accountNumber: null,
  unreadable: [],
};

/** Builds a WHERE clause and its values. */
class Conditions {
  readonly values: unknown[] = [];
  private readonly tests: string[] = [];

  /** Each `?` stands for the value. Without a value, nothing is added. */
  and(test: string, value: unknown): this {
    if (value)
      this.tests.push(test.includes('?') ? test.replaceAll('?', `$${this.values.push(value)}`) : test);
    return this;
  }

  toString(): string {
    return this.tests.join(' AND ') || 'true';
  }
}

/** Numbers are matched from their start, and upstream writes them in capitals. */
function startOfNumber(typed: string | undefined): string | undefined {
  return typed && `${literally(arabicDigits(typed).toUpperCase())}%`;
}

/** Single orders and transactions from the index. */
@Injectable()
export class LedgerRows {
  constructor(private readonly db: Database) {}

  /** Newest first. */
  orders({ q, from, to, supplierId, province, state, ...paging }: Behind): Promise<Page<Order>> {
    const where = new Conditions()
      .and('"orderNo" LIKE ?', startOfNumber(q))
      .and('"supplierId" = ?', supplierId)
      .and('province = ?', province)
      .and(state === 'counted' ? `state <> 'cancelled'` : 'state = ?', state);
    return this.page('orders', where, paging, { from, to });
  }

  openOrders({ q, supplierId, province, state, overdue, ...paging }: Open): Promise<Page<Order>> {
    const where = new Conditions()
      .and(`state NOT IN ('delivered', 'cancelled')`, true)
      .and('"orderNo" LIKE ?', startOfNumber(q))
      .and('"supplierId" = ?', supplierId)
      .and('province = ?', province)
      .and('state = ?', state)
      .and('"dueAt" < now()', overdue === 'yes');
    return this.page('orders', where, paging, {}, '"dueAt", id');
  }

  /** Newest first. `q` is a whole order number, as upstream's own filter is. */
  async transactions({ q, type, ...paging }: PageQuery & { type?: string }): Promise<Page<Transaction>> {
    const where = new Conditions().and('"orderNo" = ?', q).and('type = ?', type);
    const { items, total } = await this.page<Transaction>('transactions', where, paging, {});
    return { items: items.map((row) => ({ ...row, ...NO_DETAILS })), total };
  }

  /** The first few rows whose own number starts so. */
  async numbered(ledger: 'orders', q: string, most: number): Promise<Order[]>;
  async numbered(
    ledger: 'transactions',
    q: string,
    most: number,
  ): Promise<Omit<Transaction, keyof typeof NO_DETAILS>[]>;
  async numbered(ledger: Ledger, q: string, most: number): Promise<unknown[]> {
    const number = ledger === 'orders' ? '"orderNo"' : '"transactionNo"';
    // USING ~<~ is the order of the pattern index, so that it stops after these few.
    return this.select(ledger, `WHERE ${number} LIKE $1 ORDER BY ${number} USING ~<~ LIMIT ${most}`, [
      startOfNumber(q),
    ]);
  }

  private async page<Row>(
    ledger: Ledger,
    where: Conditions,
    { page, pageSize }: PageQuery,
    { from, to }: Partial<Period>,
    chosenOrder?: string,
  ): Promise<Page<Row>> {
    const { table, time } = ledgers[ledger];
    // With no filter but the days, their roll-ups have the count.
    const count =
      String(where) === 'true'
        ? `sum(rows) FROM "LedgerDay" WHERE ledger = '${ledger}' AND`
        : `count(*) FROM "${table}" WHERE`;
    const tests = String(where.and('day >= ?', from).and('day <= ?', to));
    const order = chosenOrder ?? `day DESC, "${time}" DESC, id DESC`;
    const ids = `SELECT id FROM "${table}" WHERE ${tests} ORDER BY ${order} LIMIT ${pageSize} OFFSET ${(page - 1) * pageSize}`;
    const [items, counted] = await Promise.all([
      this.select<Row>(ledger, `WHERE id = ANY(ARRAY(${ids})) ORDER BY ${order}`, where.values),
      this.db.pool.query<{ total: string | null }>(
        `SELECT (SELECT ${count} ${tests}) AS total`,
        where.values,
      ),
    ]);
    return { items, total: Number(counted.rows[0]?.total) };
  }

  private async select<Row>(ledger: Ledger, clauses: string, values: unknown[]): Promise<Row[]> {
    const { table, columns } = ledgers[ledger];
    const { rows } = await this.db.pool.query(
      `SELECT id, ${quoted(columns)} FROM "${table}" ${clauses}`,
      values,
    );
    const times = columns.filter((name) => name.endsWith('At'));
    for (const row of rows)
      for (const name of times) row[name] = (row[name] as Date | null)?.toISOString() ?? null;
    return rows;
  }
}
