import { Controller } from '@nestjs/common';
import {
  type Input,
  type Package,
  type PackageFields,
  type PackageHolder,
  packages,
  type Page,
  withPeriodStates,
} from '@talad/contract';
import { allRows, findRow, packageCalls, type UpstreamSettings } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { uploadOf } from '../../core/http/request';
import { type Http, Serves } from '../../core/http/serves';
import { Images } from '../../core/images/images';
import { searchedPage } from '../../core/lists/searched-page';
import { nameOfCode } from '../../core/upstream/codes';
import { Upstream } from '../../core/upstream/upstream';
import { found, type Records, UpstreamWrites } from '../../core/upstream/upstream-writes';

@Controller()
export class PackagesController {
  private readonly types: UpstreamSettings['packageTypes'];
  private readonly records: Records<Package> = {
    find: (id, call) => findRow(this.upstream.pages(packageCalls.list, {}, call), id),
    nameOf: (item) => item.name,
  };

  constructor(
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
    private readonly images: Images,
    config: Config,
  ) {
    this.types = config.upstream.settings.packageTypes;
  }

  @Serves(packages.list)
  async list({ type, ...query }: Input<typeof packages.list>, call: Call): Promise<Page<Package>> {
    const { items, total } = await this.upstream.send(
      packageCalls.list,
      { ...query, type: type && this.types[type] },
      call,
    );
    return { items: items.map((item) => this.ours(item)), total };
  }

  @Serves(packages.get)
  async get({ id }: Input<typeof packages.get>, call: Call): Promise<Package> {
    return this.ours(found(await this.records.find(id, call)));
  }

  @Serves(packages.holders)
  async holders(query: Input<typeof packages.holders>, call: Call): Promise<Page<PackageHolder>> {
    const { items, total } = await searchedPage(this.upstream, packageCalls.holders, query, call, (row) => [
      row.supplierName,
    ]);
    return { items: withPeriodStates(items), total };
  }

  @Serves(packages.create, { needs: [packageCalls.create] })
  create(fields: PackageFields, call: Call): Promise<Package> {
    this.images.checkAddress('imageUrl', fields.imageUrl);
    const named = this.upstream.pages(packageCalls.list, { q: fields.name }, call);
    return this.writes.create(call, this.records, fields, {
      send: () => this.upstream.send(packageCalls.create, { ...fields, type: this.types[fields.type] }, call),
      candidates: async () => (await allRows(named)).map((item) => this.ours(item)),
    });
  }

  @Serves(packages.uploadImage)
  async uploadImage(_: object, call: Call, { request }: Http): Promise<{ url: string }> {
    return this.images.upload(call, await uploadOf(request), packageCalls.upload);
  }

  private ours(item: Package): Package {
    return { ...item, type: item.type && nameOfCode(this.types, item.type) };
  }
}
