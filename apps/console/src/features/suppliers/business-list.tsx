import type { BusinessKind, suppliers } from '@talad/contract';
import type { ReactElement } from 'react';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { RowLink } from '@/kit/list/rows';
import { Page } from '@/kit/page/page';
import { recordLink } from '@/kit/route';
import { Thumbnail } from '@/kit/ui/thumbnail';
import { kinds } from './kinds';
import { text } from './text';

export function BusinessList({ kind }: { kind: BusinessKind }): ReactElement {
  const { operations, paths } = kinds[kind];
  return (
    <Page title={operations.list.title}>
      <DataTable
        operation={operations.list as typeof suppliers.list}
        filters={<SearchFilter label={text.search} />}
        cells={{
          name: ({ id, name, imageUrl }) => (
            <span className="flex items-center gap-2.5">
              <Thumbnail url={imageUrl} />
              <RowLink to={recordLink(paths.detail, id)}>{name}</RowLink>
            </span>
          ),
        }}
      />
    </Page>
  );
}
