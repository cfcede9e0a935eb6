import { type CouponBatch, coupons } from '@talad/contract';
import { Copy } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { explain } from '@/kit/api/client';
import { useApi } from '@/kit/api/queries';
import { factsFrom } from '@/kit/list/cell';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { ConfirmedButton } from '@/kit/page/confirmed-button';
import { DisabledNotice } from '@/kit/page/disabled-notice';
import { Facts } from '@/kit/page/facts';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { periodCell } from '@/kit/period';
import { recordLink, useRecordId } from '@/kit/route';
import { useCan } from '@/kit/session';
import { useText } from '@/kit/text';
import { Badge } from '@/kit/ui/badge';
import { Button } from '@/kit/ui/button';
import { Card, CardHeader } from '@/kit/ui/card';
import { AssignCard } from './assign-card';
import { couponPaths } from './paths';
import { text } from './text';

const tones = {
  waiting: 'neutral',
  sending: 'neutral',
  given: 'good',
  notGiven: 'bad',
  unknown: 'warning',
} as const;
const IDS_SHOWN = 5;

export default function CouponDetail(): ReactElement {
  const t = useText();
  const can = useCan();
  const id = useRecordId();
  return (
    <Page
      title={text.detail}
      back={couponPaths.list}
      actions={
        can(coupons.create) && (
          <Button asChild variant="outline">
            <Link to={recordLink(couponPaths.add, id)}>
              <Copy />
              {t(text.copy)}
            </Link>
          </Button>
        )
      }
    >
      <DisabledNotice operations={[coupons.assign]} />
      <Loaded query={useApi(coupons.get, { id })}>
        {(coupon) => (
          <>
            <div className="grid gap-3 md:grid-cols-2">
              <Card>
                <CardHeader title={<span className="wrap-anywhere">{coupon.name}</span>}>
                  {periodCell(coupon)}
                </CardHeader>
                <div className="p-4">
                  <Facts
                    items={factsFrom(coupons.list, coupon, [
                      'type',
                      'discount',
                      'minSpend',
                      'limit',
                      'limitPerShop',
                      'start',
                      'end',
                    ])}
                  />
                </div>
              </Card>
              {can(coupons.assign) && coupon.state !== 'ended' && <AssignCard key={id} coupon={coupon} />}
            </div>
            <DataTable
              operation={coupons.batches}
              fixed={{ couponId: id }}
              emptyHint={text.noBatches}
              filters={<SearchFilter label={text.searchBatches} />}
              cells={{
                shopIds: ({ shopIds }) =>
                  shopIds.slice(0, IDS_SHOWN).join(', ') + (shopIds.length > IDS_SHOWN ? ', …' : '') ||
                  t(text.everyShop),
                state: ({ state, failure }) => (
                  <span title={failure ? explain(failure) : undefined} className="text-muted-foreground">
                    <Badge tone={tones[state]}>
                      {factsFrom(coupons.batches, { state }, ['state'])[0]?.[1]}
                    </Badge>{' '}
                    {state === 'notGiven' && failure && explain(failure)}
                  </span>
                ),
              }}
              actions={(batch) => batch.state === 'unknown' && <SettleButtons batch={batch} />}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function SettleButtons({ batch }: { batch: CouponBatch }): ReactNode {
  const t = useText();
  return (['given', 'notGiven'] as const).map((state) => (
    <ConfirmedButton
      key={state}
      size="sm"
      operation={coupons.settle}
      input={{ id: batch.id, state }}
      label={t(text[state])}
      question={t(text.settleTitle, { count: batch.shops })}
      warning={t(text.settleWarning)}
      messages={{ success: text.settled, failure: text.settleFailed }}
    />
  ));
}
