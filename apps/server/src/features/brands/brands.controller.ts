import { Controller } from '@nestjs/common';
import { type Brand, type BrandFields, brands, type Input, type Page, type PageQuery } from '@talad/contract';
import { allRows, brandCalls, findRow } from '@talad/upstream';
import type { Call } from '../../core/call';
import { uploadOf } from '../../core/http/request';
import { type Http, Serves } from '../../core/http/serves';
import { Images } from '../../core/images/images';
import { LookupCache } from '../../core/lookups/lookup-cache';
import { Upstream } from '../../core/upstream/upstream';
import { found, type Records, UpstreamWrites } from '../../core/upstream/upstream-writes';

@Controller()
export class BrandsController {
  private readonly records: Records<Brand> = {
    find: (id, call) => findRow(this.upstream.pages(brandCalls.list, {}, call), id),
    nameOf: (brand) => brand.name,
    lookup: 'brands',
  };

  constructor(
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
    private readonly images: Images,
    lookups: LookupCache,
  ) {
    lookups.define('brands', (trace) => allRows(upstream.pages(brandCalls.list, {}, trace)));
  }

  @Serves(brands.list)
  list(query: PageQuery, call: Call): Promise<Page<Brand>> {
    return this.upstream.send(brandCalls.list, query, call);
  }

  @Serves(brands.get)
  async get({ id }: Input<typeof brands.get>, call: Call): Promise<Brand> {
    return found(await this.records.find(id, call));
  }

  @Serves(brands.create)
  create(brand: BrandFields, call: Call): Promise<Brand> {
    this.images.checkAddress('imageUrl', brand.imageUrl);
    return this.writes.create(call, this.records, brand, {
      send: () => this.upstream.send(brandCalls.create, brand, call),
      candidates: () => allRows(this.upstream.pages(brandCalls.list, { q: brand.name }, call)),
    });
  }

  @Serves(brands.update)
  update(edit: Input<typeof brands.update>, call: Call): Promise<Brand> {
    this.images.checkAddress('to.imageUrl', edit.to.imageUrl);
    return this.writes.edit(call, this.records, edit, (brand) =>
      this.upstream.send(brandCalls.update, brand, call),
    );
  }

  @Serves(brands.delete)
  delete({ id }: Input<typeof brands.delete>, call: Call): Promise<void> {
    return this.writes.delete(call, this.records, id, () => this.upstream.send(brandCalls.delete, id, call));
  }

  @Serves(brands.uploadImage)
  async uploadImage(_: object, call: Call, { request }: Http): Promise<{ url: string }> {
    return this.images.upload(call, await uploadOf(request), brandCalls.upload);
  }
}
