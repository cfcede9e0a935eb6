import { type Bilingual, orders, type Transaction, transactions } from '@talad/contract';
import { bangkokDay } from '@talad/thai';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { PickerField } from '@/kit/form/choice-fields';
import { DayField } from '@/kit/form/day-field';
import { DialogForm } from '@/kit/form/record-forms';
import { factsFrom } from '@/kit/list/cell';
import { text as listText } from '@/kit/list/text';
import { Facts } from '@/kit/page/facts';
import { PersonalData } from '@/kit/page/reveal';
import { useCan } from '@/kit/session';
import { translate, useText } from '@/kit/text';
import { Badge } from '@/kit/ui/badge';
import { Button } from '@/kit/ui/button';
import { Card } from '@/kit/ui/card';
import { Dialog, DialogFooter } from '@/kit/ui/dialog';
import { words } from '@/kit/words';
import { orderLink } from '../orders/paths';
import { Breakdown } from './breakdown';
import { Status, useStatuses } from './status';
import { text } from './text';

interface DialogProps {
  transaction: Transaction;
  onClose: () => void;
}

const { list } = transactions;
export const personalFields = ['accountNumber', 'taxId', 'citizenId', 'phone', 'email'] as const;

export function unreadableIn({ unreadable }: Transaction, name: string): ReactElement | undefined {
  return unreadable.includes(name) ? <Badge tone="bad">{translate(text.unreadable)}</Badge> : undefined;
}

export function OrderNumber({
  transaction: { orderId, orderNo, startedAt },
}: {
  transaction: Transaction;
}): ReactNode {
  const t = useText();
  const mayOpen = useCan()(orders.get);
  if (!orderId) return orderNo ?? <span className="text-muted-foreground">{t(words.none)}</span>;
  if (!mayOpen) return orderNo ?? orderId;
  return (
    <Link to={orderLink(orderId, startedAt, orderNo)} className="text-primary hover:underline">
      {orderNo ?? orderId}
    </Link>
  );
}

export function TransactionDialog({ transaction, onClose }: DialogProps): ReactElement {
  const t = useText();
  const [withdrawing, setWithdrawing] = useState(false);
  const mayWithdraw = useCan()(transactions.withdraw) && transaction.type === 'PO';
  if (withdrawing) return <WithdrawDialog transaction={transaction} onClose={onClose} />;
  return (
    <Dialog
      title={transaction.transactionNo ?? transaction.id}
      description={transaction.name}
      onClose={onClose}
      className="max-w-4xl"
    >
      <div className="grid items-start gap-3 md:grid-cols-2">
        <div className="grid gap-3">
          <Card className="p-4">
            <Facts
              items={[
                [text.status, <Status key="status" of={transaction} />],
                ...factsFrom(list, transaction, ['type', 'startedAt', 'endedAt']),
                [
                  list.columns.orderNo?.label as Bilingual,
                  <OrderNumber key="order" transaction={transaction} />,
                ],
              ]}
            />
          </Card>
          <Card>
            <Breakdown
              list={list}
              record={transaction}
              names={[
                'amount',
                'productDiscount',
                'shippingFee',
                'shippingDiscount',
                'serviceCharge',
                'paymentFee',
                'total',
              ]}
            />
          </Card>
        </div>
        <PersonalData
          operation={transactions.reveal}
          masked={transaction}
          within={{ startedAt: transaction.startedAt }}
        >
          {(record) => (
            <Facts
              items={(
                ['bank', 'branchCode', 'accountName', ...personalFields, 'contactName', 'address'] as const
              ).flatMap((name) =>
                factsFrom(list, record, [name]).map(([label, value]): [Bilingual, ReactNode] => [
                  label,
                  unreadableIn(record, name) ?? value,
                ]),
              )}
            />
          )}
        </PersonalData>
      </div>
      {mayWithdraw && (
        <DialogFooter>
          <Button variant="outline" onClick={() => setWithdrawing(true)}>
            {t(text.withdraw)}
          </Button>
        </DialogFooter>
      )}
    </Dialog>
  );
}

function WithdrawDialog({
  transaction: { id, transactionNo, startedAt, statusCode },
  onClose,
}: DialogProps): ReactElement {
  const t = useText();
  const statuses = useStatuses().filter((status) => status.id !== statusCode);
  return (
    <DialogForm
      title={t(text.withdrawTitle, { name: transactionNo ?? id })}
      description={t(text.withdrawHint)}
      operation={transactions.withdraw}
      initial={{ from: bangkokDay(startedAt), to: bangkokDay(startedAt), status: '' }}
      toInput={(values) => ({ ...values, id, startedAt })}
      submit={text.withdraw}
      messages={{ success: text.withdrawn, failure: text.withdrawFailed }}
      onClose={onClose}
    >
      <div className="flex flex-wrap gap-4">
        <DayField name="from" label={listText.from} />
        <DayField name="to" label={listText.to} />
      </div>
      <PickerField name="status" label={text.newStatus} options={statuses} />
    </DialogForm>
  );
}
