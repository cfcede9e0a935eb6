import { Controller } from '@nestjs/common';
import {
  type Coupon,
  type CouponFields,
  coupons,
  type Input,
  type Page,
  withPeriodState,
} from '@talad/contract';
import { couponCalls } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { pageOfRows } from '../../core/lists/whole-list';
import { Upstream } from '../../core/upstream/upstream';
import { found, UpstreamWrites } from '../../core/upstream/upstream-writes';
import { CouponSource } from './coupon-source';

@Controller()
export class CouponsController {
  constructor(
    private readonly source: CouponSource,
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
  ) {}

  @Serves(coupons.list)
  async list(query: Input<typeof coupons.list>, call: Call): Promise<Page<Coupon>> {
    const rows = (await this.source.all(query, call)).filter(
      ({ state }) => !query.state || state === query.state,
    );
    return pageOfRows(rows, query, (coupon) => [coupon.name]);
  }

  @Serves(coupons.get)
  async get({ id }: Input<typeof coupons.get>, call: Call): Promise<Coupon> {
    return found(await this.source.find(id, call));
  }

  @Serves(coupons.create, { needs: [couponCalls.create] })
  create(fields: CouponFields, call: Call): Promise<Coupon> {
    const { find, types } = this.source;
    return this.writes.create<Coupon>(call, { find, nameOf: ({ name }) => name }, withPeriodState(fields), {
      send: () => this.upstream.send(couponCalls.create, { ...fields, type: types[fields.type] }, call),
      candidates: () => this.source.all({ q: fields.name }, call),
    });
  }
}
