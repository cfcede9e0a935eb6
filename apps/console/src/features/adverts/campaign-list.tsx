import { adverts } from '@talad/contract';
import { bangkokDay } from '@talad/thai';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { SelectField } from '@/kit/form/choice-fields';
import { DialogForm } from '@/kit/form/record-forms';
import { TextField } from '@/kit/form/text-field';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { labelsOf } from '@/kit/list/labels';
import { DisabledNotice } from '@/kit/page/disabled-notice';
import { Page } from '@/kit/page/page';
import { periodCell, PeriodFields, PeriodFilter } from '@/kit/period';
import { useCan } from '@/kit/session';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { SourceFilters, useSources } from './sources';
import { text } from './text';

export default function CampaignList(): ReactElement {
  const t = useText();
  const { apps, channels, names } = useSources();
  const [addingOn, setAddingOn] = useState<string>();
  return (
    <Page
      title={adverts.campaigns.title}
      actions={
        useCan()(adverts.createCampaign) && (
          <Button onClick={() => setAddingOn(bangkokDay(Date.now()))}>
            <Plus />
            {t(text.add)}
          </Button>
        )
      }
    >
      <DisabledNotice operations={[adverts.createCampaign]} />
      <DataTable
        operation={adverts.campaigns}
        filters={
          <>
            <SearchFilter label={text.search} />
            <PeriodFilter />
            <SourceFilters />
          </>
        }
        cells={{ ...names, state: periodCell }}
      />
      {addingOn && (
        <DialogForm
          title={t(text.add)}
          operation={adverts.createCampaign}
          initial={{ name: '', app: null, channel: null, budget: '', start: addingOn, end: '' }}
          messages={{ success: text.added, failure: text.addFailed }}
          onClose={() => setAddingOn(undefined)}
        >
          <TextField name="name" label={labelsOf(adverts.campaigns).name} />
          <div className="grid gap-4 sm:grid-cols-2">
            <SelectField name="app" label={text.app} options={apps} />
            <SelectField name="channel" label={text.channel} options={channels} />
          </div>
          <PeriodFields />
          <TextField
            name="budget"
            label={text.budget}
            inputMode="decimal"
            className="text-right tabular-nums"
          />
        </DialogForm>
      )}
    </Page>
  );
}
