import { promotions, promotionStatuses } from '@talad/contract';
import type { ReactElement } from 'react';
import { formatValue } from '@/kit/list/cell';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter, SelectFilter } from '@/kit/list/filters';
import { labelsOf } from '@/kit/list/labels';
import { DeleteButton } from '@/kit/page/buttons';
import { Page } from '@/kit/page/page';
import { Badge } from '@/kit/ui/badge';
import { BusinessFilter } from '../suppliers/business-picker';
import { text } from './text';

export default function PromotionList(): ReactElement {
  return (
    <Page title={promotions.list.title}>
      <DataTable
        operation={promotions.list}
        filters={
          <>
            <SearchFilter label={text.search} />
            <BusinessFilter kind="supplier" />
            <SelectFilter
              name="status"
              label={labelsOf(promotions.list).status}
              options={promotionStatuses}
            />
          </>
        }
        cells={{
          status: ({ status }) =>
            status && (
              <Badge tone={status === 'active' ? 'good' : 'neutral'}>
                {formatValue(status, { values: promotionStatuses })}
              </Badge>
            ),
        }}
        actions={({ id, name, supplierId, supplierName }) => (
          <DeleteButton
            operation={promotions.delete}
            input={{ id, supplierId: supplierId ?? undefined }}
            name={[name, supplierName].filter(Boolean).join(' · ')}
            warning={text.promotionWarning}
            messages={{ success: text.promotionDeleted, failure: text.promotionDeleteFailed }}
          />
        )}
      />
    </Page>
  );
}
