import { Injectable } from '@nestjs/common';
import { type Coupon, type coupons, type Input, withPeriodStates } from '@talad/contract';
import { couponCalls, type Trace, type UpstreamSettings } from '@talad/upstream';
import { Config } from '../../core/config';
import { nameOfCode } from '../../core/upstream/codes';
import { Upstream } from '../../core/upstream/upstream';

/** Upstream's coupons, in our terms. */
@Injectable()
export class CouponSource {
  readonly types: UpstreamSettings['couponTypes'];

  constructor(
    private readonly upstream: Upstream,
    config: Config,
  ) {
    this.types = config.upstream.settings.couponTypes;
  }

  async all({ type, ...filters }: Partial<Input<typeof coupons.list>>, trace: Trace): Promise<Coupon[]> {
    const rows = await this.upstream.send(
      couponCalls.list,
      { ...filters, type: type && this.types[type] },
      trace,
    );
    return withPeriodStates(
      rows.map((row) => ({ ...row, type: row.type && nameOfCode(this.types, row.type) })),
    );
  }

  readonly find = async (id: string, trace: Trace): Promise<Coupon | undefined> =>
    (await this.all({}, trace)).find((coupon) => coupon.id === id);
}
