import { Injectable } from '@nestjs/common';
import { supplierCalls } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Upstream } from '../../core/upstream/upstream';
import { found } from '../../core/upstream/upstream-writes';

@Injectable()
export class SupplierNames {
  constructor(private readonly upstream: Upstream) {}

  /** By id, in one call however many there are. Every one must exist. */
  async of(ids: string[], call: Call): Promise<Map<string, string>> {
    const rows =
      ids.length === 1
        ? (await this.upstream.send(supplierCalls.detail, ids[0] as string, call)).items
        : await this.upstream.send(supplierCalls.all, undefined, call);
    const names = new Map(rows.map(({ id, name }) => [id, name]));
    return new Map(ids.map((id) => [id, found(names.get(id))]));
  }
}
