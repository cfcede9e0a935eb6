import { type BusinessDetail, type BusinessKind, suppliers } from '@talad/contract';
import type { ReactElement } from 'react';
import { useApi, useLookup } from '@/kit/api/queries';
import { useHistoryTab } from '@/kit/audit/history-tab';
import { factsFrom, formatValue } from '@/kit/list/cell';
import { Facts } from '@/kit/page/facts';
import { Page } from '@/kit/page/page';
import { PersonalData } from '@/kit/page/reveal';
import { Loaded } from '@/kit/page/states';
import { type Tab, Tabs } from '@/kit/page/tabs';
import { useRecordId } from '@/kit/route';
import { useText } from '@/kit/text';
import { Card, CardHeader } from '@/kit/ui/card';
import { Thumbnail } from '@/kit/ui/thumbnail';
import { useTransactionsTab } from '../transactions/transactions-tab';
import { kinds } from './kinds';
import { text } from './text';

/** `tabs` are those that only this kind of business has, or has in its own way. */
export function BusinessPage({ kind, tabs }: { kind: BusinessKind; tabs: (Tab | false)[] }): ReactElement {
  const { operations, paths, label } = kinds[kind];
  const id = useRecordId();
  // Each opening is a row in the audit log, so a save in one of the tabs must not read it again.
  const query = useApi(operations.get, { id }, { staleTime: 'static', gcTime: 0 });
  const transactions = useTransactionsTab(kind === 'supplier' ? { supplierId: id } : { groceryId: id });
  const history = useHistoryTab(kind, id);
  const business = query.data;
  const overview = <Loaded query={query}>{(record) => <Overview kind={kind} business={record} />}</Loaded>;
  if (query.isError)
    return (
      <Page title={label} back={paths.list}>
        {overview}
      </Page>
    );
  return (
    <Page title={label} back={paths.list}>
      <div className="flex items-center gap-3">
        <Thumbnail url={business?.imageUrl} className="size-11 rounded-lg" />
        {business && (
          <div className="min-w-0">
            <h2 className="text-base font-semibold wrap-anywhere">{business.name}</h2>
            <p className="text-muted-foreground">
              {[business.district, business.province].filter(Boolean).join(' · ')}
            </p>
          </div>
        )}
      </div>
      {/* A tab's own list does not wait for the record. */}
      <Tabs
        tabs={[{ id: 'overview', label: text.overview, content: overview }, ...tabs, transactions, history]}
      />
    </Page>
  );
}

function Overview({ kind, business }: { kind: BusinessKind; business: BusinessDetail }): ReactElement {
  const t = useText();
  const code = business.businessTypeCode;
  const businessType = useLookup(kinds[kind].businessTypes).find((type) => type.id === code)?.name ?? code;
  return (
    <div className="grid items-start gap-3 md:grid-cols-2">
      <Card>
        <CardHeader title={t(text.business)} />
        <div className="p-4">
          <Facts
            items={[
              [text.businessType, businessType],
              ...factsFrom(suppliers.list, business, [
                'contactName',
                'address',
                'subDistrict',
                'district',
                'province',
                'region',
                'postcode',
                'id',
              ]),
            ]}
          />
        </div>
      </Card>
      <PersonalData operation={kinds[kind].operations.reveal} masked={business}>
        {(record) => (
          <Facts
            items={[
              ...factsFrom(suppliers.list, record, ['taxId', 'citizenId']),
              [text.phone, formatValue(record.phone, { kind: 'phone' })],
              [text.email, record.email],
            ]}
          />
        )}
      </PersonalData>
    </div>
  );
}
