import { Controller } from '@nestjs/common';
import { type Input, type Order, type Page, reportOrders } from '@talad/contract';
import { bangkokDay } from '@talad/thai';
import type { Call } from '../../core/call';
import { type Http, Serves } from '../../core/http/serves';
import { checkedPeriod, LedgerCoverage } from '../ledger/ledger-coverage';
import { LedgerRows } from '../ledger/ledger-rows';

@Controller()
export class ReportOrdersController {
  constructor(
    private readonly rows: LedgerRows,
    private readonly coverage: LedgerCoverage,
  ) {}

  @Serves(reportOrders.behind)
  async behind(query: Input<typeof reportOrders.behind>, _: Call, http?: Http): Promise<Page<Order>> {
    const period = checkedPeriod(query);
    await this.coverage.require('orders', period, { patient: !http });
    return this.rows.orders({ ...query, ...period });
  }

  @Serves(reportOrders.open)
  async open(query: Input<typeof reportOrders.open>, _: Call, http?: Http): Promise<Page<Order>> {
    await this.coverage.require(
      'orders',
      { from: '0000-01-01', to: bangkokDay(Date.now()) },
      { patient: !http },
    );
    return this.rows.openOrders(query);
  }
}
