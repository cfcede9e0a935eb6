import { Controller } from '@nestjs/common';
import { type Input, lookups, type Reply } from '@talad/contract';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { LookupCache } from '../../core/lookups/lookup-cache';

@Controller()
export class LookupsController {
  constructor(private readonly cache: LookupCache) {}

  @Serves(lookups.get)
  async get({ name, parentId }: Input<typeof lookups.get>, call: Call): Promise<Reply<typeof lookups.get>> {
    const items = await this.cache.get(name, call);
    return { items: parentId ? items.filter((item) => item.parentId === parentId) : items };
  }
}
