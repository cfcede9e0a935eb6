import { batchStates, findingKinds, payouts, type PayoutSummary } from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import type { ReactElement } from 'react';
import { explain } from '@/kit/api/client';
import { useApi } from '@/kit/api/queries';
import { Field } from '@/kit/form/field';
import { TextField } from '@/kit/form/text-field';
import { CodeBadge } from '@/kit/list/code-badge';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter, SelectFilter } from '@/kit/list/filters';
import { RowLink } from '@/kit/list/rows';
import { ConfirmedButton } from '@/kit/page/confirmed-button';
import { Page } from '@/kit/page/page';
import { Tabs } from '@/kit/page/tabs';
import { recordLink } from '@/kit/route';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { BusinessPicker } from '../suppliers/business-picker';
import { ExceptionTable } from './exception-table';
import { PrepareButton, ReconcileButton } from './job-buttons';
import { PayoutNotices } from './notices';
import { BatchState, FormButton, messages, NextStep } from './parts';
import { payoutPaths } from './paths';
import { text } from './text';

export default function PayoutsPage(): ReactElement {
  const summary = useApi(payouts.summary, {}, { meta: { quiet: true } }).data;
  return (
    <Page title={payouts.batches.title} actions={<PrepareButton />}>
      <PayoutNotices />
      <Tabs
        tabs={[
          { id: 'batches', label: text.batches, content: <BatchTable /> },
          { id: 'exceptions', label: payouts.exceptions.title, content: <ExceptionTable /> },
          { id: 'holds', label: payouts.holds.title, content: <HoldTable /> },
          {
            id: 'reconciliation',
            label: payouts.findings.title,
            content: <Findings last={summary?.reconciliation} />,
          },
        ]}
      />
    </Page>
  );
}

function BatchTable(): ReactElement {
  return (
    <DataTable
      operation={payouts.batches}
      emptyHint={text.noBatches}
      filters={
        <>
          <SearchFilter label={text.searchBatches} />
          <SelectFilter
            name="state"
            label={text.state}
            options={{ open: text.notFinished, ...batchStates }}
          />
        </>
      }
      cells={{
        reference: ({ id, reference }) => (
          <RowLink to={recordLink(payoutPaths.batch, id)}>{reference}</RowLink>
        ),
        state: (batch) => <BatchState batch={batch} />,
        next: (batch) => batch.next && <NextStep batch={batch} />,
      }}
    />
  );
}

function HoldTable(): ReactElement {
  const t = useText();
  return (
    <DataTable
      operation={payouts.holds}
      emptyHint={text.noHolds}
      filters={
        <>
          <SearchFilter label={text.searchSuppliers} />
          <FormButton
            operation={payouts.holdSupplier}
            label={text.holdSupplier}
            description={t(text.holdSupplierHint)}
            initial={{ supplierId: '', note: '' }}
            toInput={(values) => values}
          >
            <Field name="supplierId" label={text.supplier}>
              {(control) => <BusinessPicker {...control} kind="supplier" />}
            </Field>
            <TextField name="note" label={text.reason} />
          </FormButton>
        </>
      }
      actions={({ id, supplier }) => (
        <ConfirmedButton
          operation={payouts.liftSupplier}
          input={{ id }}
          size="sm"
          label={t(text.lift)}
          question={`${t(text.lift)}: ${supplier ?? id}`}
          warning={t(text.liftWarning)}
          messages={messages}
        />
      )}
    />
  );
}

function Findings({ last }: { last: PayoutSummary['reconciliation'] | undefined }): ReactElement {
  const t = useText();
  const when = last ? bangkokDateTime(last.finishedAt) : '';
  return (
    <>
      <Alert tone={last?.failure ? 'error' : 'note'}>
        {last?.failure
          ? `${t(text.reconcileFailed, { when })} ${explain(last.failure)}`
          : t(last ? text.reconciled : text.neverReconciled, { when, count: last?.checked })}
      </Alert>
      <DataTable
        operation={payouts.findings}
        emptyHint={text.noFindings}
        filters={
          <>
            <SearchFilter label={text.searchItems} />
            <SelectFilter name="kind" label={text.finding} options={findingKinds} />
            <ReconcileButton />
          </>
        }
        cells={{
          kind: ({ kind }) => (
            <CodeBadge
              code={kind}
              labels={findingKinds}
              tones={{ 'payable-again': 'bad', unclaimed: 'warning' }}
            />
          ),
        }}
      />
    </>
  );
}
