import { Controller } from '@nestjs/common';
import {
  type Input,
  type Order,
  type OrderDetail,
  orders,
  type Page,
  Problem,
  type Transaction,
} from '@talad/contract';
import { addDays, bangkokDay } from '@talad/thai';
import { allRows, findRow, isEnabled, orderCalls } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Serves } from '../../core/http/serves';
import { Upstream } from '../../core/upstream/upstream';
import { found } from '../../core/upstream/upstream-writes';
import { LedgerRows } from '../ledger/ledger-rows';
import { Statements } from '../transactions/statements';

type Query = Input<typeof orders.list>;
type WithLines = Omit<OrderDetail, 'payments'>;

/** How far before a known day an order is looked for, when it must be found in the list. */
const DAYS_SEARCHED = 31;

@Controller()
export class OrdersController {
  private readonly states: Map<string | null, string>;

  constructor(
    private readonly upstream: Upstream,
    private readonly statements: Statements,
    private readonly indexed: LedgerRows,
    private readonly config: Config,
  ) {
    this.states = new Map(
      Object.entries(config.upstream.settings.orderStatuses).map(([state, code]) => [code, state]),
    );
  }

  @Serves(orders.list)
  async list(query: Query, call: Call): Promise<Page<Order>> {
    if (query.q) {
      const page = await this.indexed.orders(query);
      return page.total > 0 ? page : this.numbered(query.q, query, call);
    }
    const statusCode = query.state && this.config.upstream.settings.orderStatuses[query.state];
    const oldestFirst = query.sort === 'placedAt';
    const { items, total } = await this.upstream.send(
      orderCalls.list,
      { ...query, statusCode, oldestFirst },
      call,
    );
    return { items: items.map((order) => this.named(order)), total };
  }

  @Serves(orders.get)
  async get({ id, day, number }: Input<typeof orders.get>, call: Call): Promise<OrderDetail> {
    const paymentsIfUp = (orderNo: string | null): Promise<Transaction[] | null> =>
      this.paymentsOf(orderNo, call).catch((error: unknown) => {
        if (error instanceof Problem) return null;
        throw error;
      });
    const [order, hinted] = await Promise.all([
      this.find(id, day ?? bangkokDay(Date.now()), call).then(found),
      paymentsIfUp(number ?? null),
    ]);
    return { ...order, payments: order.orderNo === number ? hinted : await paymentsIfUp(order.orderNo) };
  }

  /** For an order newer than the index. Upstream filters only payments by order number, and they name the order. */
  private async numbered(
    orderNo: string,
    { state, from, to, page }: Query,
    call: Call,
  ): Promise<Page<Order>> {
    const [payment] = await this.paymentsOf(orderNo, call);
    const order = payment?.orderId
      ? await this.find(payment.orderId, bangkokDay(payment.startedAt), call)
      : undefined;
    const day = order?.placedAt ? bangkokDay(order.placedAt) : '';
    const matches =
      order && (!state || order.state === state) && (!from || day >= from) && (!to || day <= to);
    return { items: matches && page === 1 ? [order] : [], total: matches ? 1 : 0 };
  }

  /** Oldest first. */
  private async paymentsOf(orderNo: string | null, call: Call): Promise<Transaction[]> {
    if (!orderNo) return [];
    const rows = await allRows(this.statements.pages({ orderNo }, call));
    return rows.filter((row) => row.orderNo?.toUpperCase() === orderNo.toUpperCase()).reverse();
  }

  private async find(id: string, day: string, call: Call): Promise<WithLines | undefined> {
    const order = isEnabled(orderCalls.detail, this.config.upstream.settings)
      ? await this.upstream.send(orderCalls.detail, id, call)
      : await findRow(
          this.upstream.pages(orderCalls.list, { from: addDays(day, -DAYS_SEARCHED), to: day }, call),
          id,
        );
    return order ? { lines: null, ...this.named(order) } : undefined;
  }

  private named<Row extends Order>(order: Row): Row {
    return { ...order, state: this.states.get(order.state) ?? order.state };
  }
}
