import { suppliers } from '@talad/contract';
import type { ReactElement } from 'react';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { RowLink } from '@/kit/list/rows';
import { Page } from '@/kit/page/page';
import { recordLink } from '@/kit/route';
import { Thumbnail } from '@/kit/ui/thumbnail';
import { supplierPaths } from './paths';
import { text } from './text';

export default function SupplierList(): ReactElement {
  return (
    <Page title={suppliers.list.title}>
      <DataTable
        operation={suppliers.list}
        filters={<SearchFilter label={text.search} />}
        cells={{
          name: ({ id, name, imageUrl }) => (
            <span className="flex items-center gap-2.5">
              <Thumbnail url={imageUrl} />
              <RowLink to={recordLink(supplierPaths.detail, id)}>{name}</RowLink>
            </span>
          ),
        }}
      />
    </Page>
  );
}
