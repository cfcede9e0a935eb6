import { packages } from '@talad/contract';
import type { ReactElement } from 'react';
import { useApi } from '@/kit/api/queries';
import { factsFrom } from '@/kit/list/cell';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { Facts } from '@/kit/page/facts';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { periodCell } from '@/kit/period';
import { useRecordId } from '@/kit/route';
import { Card } from '@/kit/ui/card';
import { Thumbnail } from '@/kit/ui/thumbnail';
import { packagePaths } from './paths';
import { text } from './text';

export default function PackageDetail(): ReactElement {
  const id = useRecordId();
  const query = useApi(packages.get, { id });
  return (
    <Page title={text.detail} back={packagePaths.list}>
      <Loaded query={query}>
        {(item) => (
          <Card className="flex flex-wrap gap-x-6 gap-y-3 p-4">
            <Thumbnail url={item.imageUrl} className="size-20 rounded-lg" />
            <div className="min-w-48 flex-1 wrap-anywhere">
              <h2 className="text-base font-semibold">{item.name}</h2>
              <p className="whitespace-pre-wrap text-muted-foreground">{item.description}</p>
            </div>
            <Facts items={factsFrom(packages.list, item, ['type', 'price', 'days'])} />
          </Card>
        )}
      </Loaded>
      {!query.isError && (
        <DataTable
          operation={packages.holders}
          fixed={{ packageId: id }}
          emptyHint={text.noHolders}
          filters={<SearchFilter label={text.searchHolders} />}
          cells={{ state: periodCell, supplierName: (row) => row.supplierName ?? row.supplierId }}
        />
      )}
    </Page>
  );
}
