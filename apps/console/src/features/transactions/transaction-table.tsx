import { type Transaction, type transactions, transactionTypes } from '@talad/contract';
import { type ReactElement, useState } from 'react';
import { DataTable } from '@/kit/list/data-table';
import { DayRangeFilter } from '@/kit/list/day-filter';
import { SearchFilter, SelectFilter } from '@/kit/list/filters';
import { PickerFilter } from '@/kit/list/picker-filter';
import { RowButton } from '@/kit/list/rows';
import { BusinessFilter } from '../suppliers/business-picker';
import { Status, useStatuses } from './status';
import { text } from './text';
import { OrderNumber, personalFields, TransactionDialog, unreadableIn } from './transaction-dialog';

interface TableProps {
  operation: typeof transactions.payIn;
  party?: Record<string, string>;
}

const personalCells = Object.fromEntries(
  personalFields.map((name) => [name, (row: Transaction) => unreadableIn(row, name)]),
);

export function TransactionTable({ operation, party }: TableProps): ReactElement {
  const [opened, setOpened] = useState<Transaction>();
  const statuses = useStatuses();
  return (
    <>
      <DataTable
        operation={operation}
        fixed={party}
        filters={
          <>
            <SearchFilter label={text.search} />
            {party && <SelectFilter name="type" label={text.type} options={transactionTypes} />}
            <PickerFilter name="status" label={text.status} options={statuses} />
            <DayRangeFilter />
            {!party && <BusinessFilter kind="supplier" />}
            {!party && <BusinessFilter kind="grocery" />}
          </>
        }
        cells={{
          ...personalCells,
          transactionNo: (row) => (
            <RowButton onClick={() => setOpened(row)}>{row.transactionNo ?? row.id}</RowButton>
          ),
          status: (row) => <Status of={row} />,
          orderNo: (row) => <OrderNumber transaction={row} />,
        }}
      />
      {opened && <TransactionDialog transaction={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
