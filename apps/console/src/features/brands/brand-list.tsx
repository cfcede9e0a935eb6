import { brands } from '@talad/contract';
import type { ReactElement } from 'react';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { AddButton, DeleteButton, EditButton } from '@/kit/page/buttons';
import { Page } from '@/kit/page/page';
import { recordLink } from '@/kit/route';
import { brandPaths } from './paths';
import { text } from './text';

export default function BrandList(): ReactElement {
  return (
    <Page
      title={brands.list.title}
      actions={<AddButton operation={brands.create} to={brandPaths.add} label={text.add} />}
    >
      <DataTable
        operation={brands.list}
        filters={<SearchFilter label={text.search} />}
        actions={({ id, name }) => (
          <>
            <EditButton operation={brands.update} to={recordLink(brandPaths.edit, id)} name={name} />
            <DeleteButton
              operation={brands.delete}
              input={{ id }}
              name={name}
              warning={text.deleteWarning}
              messages={{ success: text.deleted, failure: text.deleteFailed }}
            />
          </>
        )}
      />
    </Page>
  );
}
