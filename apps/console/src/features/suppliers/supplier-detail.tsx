import { type SupplierDetail, suppliers } from '@talad/contract';
import type { ReactElement } from 'react';
import { useApi, useLookup } from '@/kit/api/queries';
import { factsFrom, formatValue } from '@/kit/list/cell';
import { Facts } from '@/kit/page/facts';
import { Page } from '@/kit/page/page';
import { PersonalData } from '@/kit/page/reveal';
import { Loaded } from '@/kit/page/states';
import { useRecordId } from '@/kit/route';
import { useText } from '@/kit/text';
import { Card, CardHeader } from '@/kit/ui/card';
import { Thumbnail } from '@/kit/ui/thumbnail';
import { supplierPaths } from './paths';
import { text } from './text';

export default function SupplierDetailPage(): ReactElement {
  const query = useApi(suppliers.get, { id: useRecordId() });
  return (
    <Page title={text.detail} back={supplierPaths.list}>
      <Loaded query={query}>{(supplier) => <Overview supplier={supplier} />}</Loaded>
    </Page>
  );
}

function Overview({ supplier }: { supplier: SupplierDetail }): ReactElement {
  const t = useText();
  const code = supplier.businessTypeCode;
  const businessType = useLookup('supplier-business-types').find((type) => type.id === code)?.name ?? code;
  return (
    <div className="grid items-start gap-3 md:grid-cols-2">
      <Card className="flex items-center gap-4 p-4 md:col-span-2">
        <Thumbnail url={supplier.imageUrl} className="size-14 rounded-lg" />
        <div className="min-w-0">
          <h2 className="text-base font-semibold wrap-anywhere">{supplier.name}</h2>
          <p className="text-muted-foreground">
            {[supplier.district, supplier.province].filter(Boolean).join(' · ')}
          </p>
        </div>
      </Card>
      <Card>
        <CardHeader title={t(text.business)} />
        <div className="p-4">
          <Facts
            items={[
              [text.businessType, businessType],
              ...factsFrom(suppliers.list, supplier, [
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
      <PersonalData operation={suppliers.reveal} masked={supplier}>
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
