import { type Column, type OrderDetail, orders, transactions } from '@talad/contract';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useApi } from '@/kit/api/queries';
import { factsFrom, formatValue, isNumeric } from '@/kit/list/cell';
import { Facts } from '@/kit/page/facts';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { useRecordId } from '@/kit/route';
import { type Phrase, useText } from '@/kit/text';
import { Card, CardHeader } from '@/kit/ui/card';
import { cn } from '@/kit/ui/cn';
import { Breakdown } from '../transactions/breakdown';
import { statusName } from '../transactions/status';
import { orderCells } from './order-cells';
import { orderPaths } from './paths';
import { text } from './text';

const lineColumns: Record<string, Column> = {
  name: { label: text.product },
  quantity: { label: text.quantity, kind: 'integer' },
  unitPrice: { label: text.unitPrice, kind: 'money' },
  amount: { label: text.amount, kind: 'money' },
};
const paymentColumns = Object.fromEntries(
  ['transactionNo', 'startedAt', 'type', 'status', 'total'].map((name) => [
    name,
    transactions.list.columns[name] as Column,
  ]),
);

export default function OrderDetailPage(): ReactElement {
  const { day, number } = Object.fromEntries(useSearchParams()[0]);
  const query = useApi(orders.get, { id: useRecordId(), day, number });
  return (
    <Page title={text.detail} back={orderPaths.list}>
      <Loaded query={query}>{(order) => <Overview order={order} />}</Loaded>
    </Page>
  );
}

function Overview({ order }: { order: OrderDetail }): ReactElement {
  const t = useText();
  return (
    <div className="grid items-start gap-3 lg:grid-cols-[1fr_24rem]">
      <div className="grid min-w-0 gap-3">
        <Card>
          <CardHeader title={order.orderNo ?? order.id}>{orderCells.state(order)}</CardHeader>
          <div className="grid gap-2 p-4 xl:grid-cols-2">
            <Facts items={factsFrom(orders.list, order, ['grocery', 'supplier', 'province'])} />
            <Facts items={factsFrom(orders.list, order, ['placedAt', 'dueAt', 'deliveredAt'])} />
          </div>
        </Card>
        <Part title={text.lines} columns={lineColumns} rows={order.lines} missing={text.linesOff} />
        <Part
          title={text.payments}
          columns={paymentColumns}
          rows={
            order.payments?.map((row) => ({
              ...row,
              status: t(statusName(row.statusCode, row.status ?? '')),
            })) ?? null
          }
          missing={text.paymentsDown}
        />
      </div>
      <Card>
        <CardHeader title={t(text.amounts)} />
        <Breakdown
          list={orders.list}
          record={order}
          names={['subtotal', 'shippingFee', 'discount', 'paymentFee', 'total']}
          missing={t(text.unavailable)}
        />
      </Card>
    </div>
  );
}

interface PartProps {
  title: Phrase;
  columns: Record<string, Column>;
  rows: Record<string, unknown>[] | null;
  /** Why there are no rows to show. */
  missing: Phrase;
}

function Part({ title, columns, rows, missing }: PartProps): ReactElement {
  const t = useText();
  const style = (column: Column): string => cn('px-4 py-2', isNumeric(column) ? 'text-right' : 'text-left');
  return (
    <Card>
      <CardHeader title={t(title)} />
      {rows?.length ? (
        <table className="w-full tabular-nums">
          <thead className="bg-muted text-xs text-muted-foreground">
            <tr>
              {Object.entries(columns).map(([name, column]) => (
                <th key={name} scope="col" className={cn(style(column), 'font-medium')}>
                  {t(column.label)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index} className="border-t">
                {Object.entries(columns).map(([name, column]) => (
                  <td key={name} className={style(column)}>
                    {formatValue(row[name], column)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p className="p-4 text-muted-foreground">{t(rows ? text.noRows : missing)}</p>
      )}
    </Card>
  );
}
