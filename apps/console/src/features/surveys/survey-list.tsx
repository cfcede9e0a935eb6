import { surveys } from '@talad/contract';
import type { ReactElement } from 'react';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { RowLink } from '@/kit/list/rows';
import { AddButton, DeleteButton } from '@/kit/page/buttons';
import { Page } from '@/kit/page/page';
import { recordLink } from '@/kit/route';
import { useCan } from '@/kit/session';
import { surveyPaths } from './paths';
import { text } from './text';

export default function SurveyList(): ReactElement {
  const editable = useCan()(surveys.update);
  return (
    <Page
      title={surveys.list.title}
      actions={<AddButton operation={surveys.create} to={surveyPaths.add} label={text.add} />}
    >
      <DataTable
        operation={surveys.list}
        filters={<SearchFilter label={text.search} />}
        cells={{
          name: ({ id, name }) =>
            editable ? <RowLink to={recordLink(surveyPaths.edit, id)}>{name}</RowLink> : name,
        }}
        actions={({ id, name }) => (
          <DeleteButton
            operation={surveys.delete}
            input={{ id }}
            name={name}
            warning={text.deleteWarning}
            messages={{ success: text.deleted, failure: text.deleteFailed }}
          />
        )}
      />
    </Page>
  );
}
