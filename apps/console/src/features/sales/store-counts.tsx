import { sales } from '@talad/contract';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useApi } from '@/kit/api/queries';
import { Chart } from '@/kit/chart/chart';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { useListQuery } from '@/kit/list/use-list-query';
import { Page } from '@/kit/page/page';
import { defineText, useText } from '@/kit/text';
import { Card } from '@/kit/ui/card';

const text = defineText('sales', {
  search: ['Sales user or province', 'ค้นหาจากพนักงานขายหรือจังหวัด'],
  salesUser: ['Sales users with the most stores', 'พนักงานขายที่มีร้านค้ามากที่สุด'],
  province: ['Provinces with the most stores', 'จังหวัดที่มีร้านค้ามากที่สุด'],
  stores: ['Stores', 'จำนวนร้าน'],
  none: ['Not given', 'ไม่ระบุ'],
});

const BARS = 8;

export default function StoreCounts(): ReactElement {
  const t = useText();
  const { q } = useListQuery().values;
  const { data } = useApi(sales.totals, { q }, { placeholderData: keepPreviousData, meta: { quiet: true } });
  return (
    <Page title={sales.list.title}>
      <div className="grid min-h-0 gap-3 max-lg:min-h-max lg:grid-cols-[3fr_2fr] lg:grid-rows-[minmax(0,1fr)]">
        <DataTable
          operation={sales.list}
          filters={<SearchFilter label={text.search} />}
          cells={{ salesUser: ({ salesUser }) => salesUser ?? t(text.none) }}
        />
        <div className="grid min-w-0 content-start gap-3">
          {(['salesUser', 'province'] as const).map(
            (by) =>
              Boolean(data?.[by].length) && (
                <Card key={by} className="min-w-0 px-4 pt-3">
                  <h2 className="font-semibold">{t(text[by])}</h2>
                  <Chart
                    kind="bar"
                    horizontal
                    label={t(text[by])}
                    rows={
                      data?.[by]
                        .slice(0, BARS)
                        .map(({ name, stores }) => ({ label: name ?? t(text.none), stores })) ?? []
                    }
                    series={[{ key: 'stores', name: t(text.stores) }]}
                  />
                </Card>
              ),
          )}
        </div>
      </div>
    </Page>
  );
}
