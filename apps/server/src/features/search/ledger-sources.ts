import { Injectable } from '@nestjs/common';
import { type Ledger, orders, type Page, transactions } from '@talad/contract';
import { bangkokDay } from '@talad/thai';
import { Fallbacks } from '../../core/lists/fallbacks';
import { LedgerCoverage } from '../ledger/ledger-coverage';
import { LedgerRows } from '../ledger/ledger-rows';
import { detailOf, type Hit, HITS_OF_A_KIND, linkTo, type Source } from './source';

/** Every number starts alike, so anything shorter would match them all. */
const NUMBER_START = /^(?=.*[\d๐-๙])\S{3,}$/;

/** Orders and transactions from the index, for search and for their lists during an outage. */
@Injectable()
export class LedgerSources {
  readonly all: Source[] = [
    {
      kind: 'order',
      permission: 'orders.read',
      asOf: () => this.asOf('orders'),
      find: async (q) => (NUMBER_START.test(q) ? this.orders(q) : []),
    },
    {
      kind: 'transaction',
      permission: 'transactions.read',
      asOf: () => this.asOf('transactions'),
      find: async (q) => (NUMBER_START.test(q) ? this.transactions(q) : []),
    },
  ];

  constructor(
    private readonly rows: LedgerRows,
    private readonly coverage: LedgerCoverage,
    fallbacks: Fallbacks,
  ) {
    fallbacks.define(orders.list, (query) => this.dated('orders', () => rows.orders(query)));
    for (const [list, type] of [
      [transactions.list],
      [transactions.payIn, 'PAID'],
      [transactions.payOut, 'PO'],
    ] as const)
      fallbacks.define(list, (query) =>
        this.dated('transactions', () => rows.transactions({ ...query, type })),
      );
  }

  private async orders(q: string): Promise<Hit[]> {
    return (await this.rows.numbered('orders', q, HITS_OF_A_KIND)).map(
      ({ id, orderNo, placedAt, grocery }) => {
        const day = placedAt && bangkokDay(placedAt);
        return {
          id,
          name: orderNo ?? id,
          detail: detailOf(day, grocery),
          link: linkTo('/order/order-detail', { id, ...(day && { day }) }),
        };
      },
    );
  }

  /** A transaction has no page of its own, so its link is the narrowest list that holds it. */
  private async transactions(q: string): Promise<Hit[]> {
    const rows = await this.rows.numbered('transactions', q, HITS_OF_A_KIND);
    return rows.map(({ id, transactionNo, type, orderNo, startedAt, supplierId, name }) => {
      const day = bangkokDay(startedAt);
      const path = type === 'PO' ? '/finance/transactionout' : '/finance/ordertransaction';
      const link = orderNo
        ? linkTo(path, { q: orderNo })
        : linkTo(path, { from: day, to: day, ...(supplierId && { supplierId }) });
      return { id, name: transactionNo ?? id, detail: detailOf(day, name), link };
    });
  }

  private async asOf(ledger: Ledger): Promise<string | null> {
    const { asOf, loading } = await this.coverage.status(ledger);
    return loading ? null : asOf;
  }

  private async dated<Row>(
    ledger: Ledger,
    read: () => Promise<Page<Row>>,
  ): Promise<(Page<Row> & { asOf: string }) | undefined> {
    const asOf = await this.asOf(ledger);
    return asOf ? { ...(await read()), asOf } : undefined;
  }
}
