import { type Bilingual, both, type Deletable, type Named, type Resource } from '@talad/contract';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { useApi } from '../api/queries';
import type { Messages } from '../api/use-action';
import { EditForm, FRESH, PageForm } from '../form/record-forms';
import { TextField } from '../form/text-field';
import { DataTable } from '../list/data-table';
import { SearchFilter } from '../list/filters';
import { AddButton, DeleteButton, EditButton } from '../page/buttons';
import { DisabledNotice } from '../page/disabled-notice';
import { Page } from '../page/page';
import { Loaded } from '../page/states';
import { recordLink, useRecordId } from '../route';
import { defineText } from '../text';

/** What sets one kind of named record's pages apart. */
export interface ResourceScreens {
  operations: Resource & Partial<Deletable>;
  noun: Bilingual;
  /** Popups whose words are not the usual ones. */
  messages?: { add?: Messages; edit?: Messages };
  /** A new record's other fields, given the filters of the list that it was opened from. */
  blank?: (filters: URLSearchParams) => object;
  /** The fields after the name. */
  inputs?: ReactNode;
  filters?: ReactNode;
  cells?: Record<string, (row: never) => ReactNode>;
}

export type ResourcePaths = Record<'list' | 'add' | 'edit', string>;
type Props = ResourceScreens & { paths: ResourcePaths };
export type ResourcePages = Record<keyof ResourcePaths, ComponentType<Props>>;

const text = defineText('resource', {
  name: ['Name', 'ชื่อ'],
  search: ['Search by name', 'ค้นหาจากชื่อ'],
  deleteWarning: [
    'It will be removed from the marketplace. This cannot be undone.',
    'รายการนี้จะถูกนำออกจากตลาด และไม่สามารถย้อนกลับได้',
  ],
});

const verbs = {
  add: { en: 'Add', done: 'added', th: 'เพิ่ม' },
  edit: { en: 'Edit', done: 'edited', th: 'แก้ไข' },
  delete: { en: 'Delete', done: 'deleted', th: 'ลบ' },
};

function titleOf(verb: keyof typeof verbs, noun: Bilingual): Bilingual {
  return both(`${verbs[verb].en} ${noun.en.toLowerCase()}`, verbs[verb].th + noun.th);
}

function messagesOf(verb: keyof typeof verbs, noun: Bilingual): Messages {
  const { en, th } = titleOf(verb, noun);
  return {
    success: both(`${noun.en} ${verbs[verb].done} successfully`, `${th}สำเร็จ`),
    failure: both(`Failed to ${en.toLowerCase()}`, `${th}ไม่สำเร็จ`),
  };
}

function ResourceList({ operations, noun, paths, filters, cells }: Props): ReactElement {
  const { list, create, update, delete: remove } = operations;
  const { search } = useLocation();
  return (
    <Page
      title={list.title}
      actions={<AddButton operation={create} to={paths.add + search} label={titleOf('add', noun)} />}
    >
      <DisabledNotice operations={[create, update, remove ?? update]} />
      <DataTable
        operation={list}
        cells={cells as never}
        filters={
          <>
            <SearchFilter label={text.search} />
            {filters}
          </>
        }
        actions={(row) => {
          const { id, name } = row as Named;
          return (
            <>
              <EditButton operation={update} to={recordLink(paths.edit, id)} name={name} />
              {remove && (
                <DeleteButton
                  operation={remove}
                  input={{ id }}
                  name={name}
                  warning={text.deleteWarning}
                  messages={messagesOf('delete', noun)}
                />
              )}
            </>
          );
        }}
      />
    </Page>
  );
}

function AddResource({ operations, noun, paths, messages, blank, inputs }: Props): ReactElement {
  const [filters] = useSearchParams();
  return (
    <Page title={titleOf('add', noun)} back={paths.list}>
      <PageForm
        operation={operations.create}
        initial={{ name: '', ...blank?.(filters) }}
        list={paths.list}
        afterSaving={`${paths.list}?${withoutSearch(filters)}`}
        messages={{ ...messagesOf('add', noun), ...messages?.add }}
      >
        <TextField name="name" label={text.name} autoFocus />
        {inputs}
      </PageForm>
    </Page>
  );
}

/** Keeps the parent that was being looked at, and drops a search that would hide the new record. */
function withoutSearch(filters: URLSearchParams): string {
  return new URLSearchParams([...filters].filter(([name]) => name.endsWith('Id'))).toString();
}

function EditResource({ operations, noun, paths, messages, inputs }: Props): ReactElement {
  const query = useApi(operations.get, { id: useRecordId() }, FRESH);
  return (
    <Page title={titleOf('edit', noun)} back={paths.list}>
      <Loaded query={query}>
        {(record) => (
          <EditForm
            key={record.id as string}
            operation={operations.update}
            record={record as Named}
            list={paths.list}
            messages={{ ...messagesOf('edit', noun), ...messages?.edit }}
          >
            <TextField name="name" label={text.name} autoFocus />
            {inputs}
          </EditForm>
        )}
      </Loaded>
    </Page>
  );
}

export const pages: ResourcePages = { list: ResourceList, add: AddResource, edit: EditResource };
