import { Controller } from '@nestjs/common';
import {
  alcohol,
  type AlcoholDecision,
  type AlcoholRequest,
  type BusinessKind,
  type EachResult,
  type Input,
  type Page,
  Problem,
} from '@talad/contract';
import { alcoholCalls, type AlcoholPage, type FetchPage } from '@talad/upstream';
import { changesBetween } from '../../core/audit/changes';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Serves } from '../../core/http/serves';
import { LookupCache } from '../../core/lookups/lookup-cache';
import { nameOfCode } from '../../core/upstream/codes';
import { EachWrite, findByName } from '../../core/upstream/each-write';
import { Upstream } from '../../core/upstream/upstream';
import { found, UpstreamWrites } from '../../core/upstream/upstream-writes';

type Query = Input<typeof alcohol.supplier.list>;

@Controller()
export class AlcoholController {
  private readonly codes: Config['upstream']['settings']['alcoholStatuses'];

  constructor(
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
    private readonly each: EachWrite,
    private readonly lookups: LookupCache,
    config: Config,
  ) {
    this.codes = config.upstream.settings.alcoholStatuses;
  }

  @Serves(alcohol.supplier.list)
  suppliers(query: Query, call: Call): Promise<Page<AlcoholRequest>> {
    return this.list('supplier', query, call);
  }

  @Serves(alcohol.grocery.list)
  groceries(query: Query, call: Call): Promise<Page<AlcoholRequest>> {
    return this.list('grocery', query, call);
  }

  @Serves(alcohol.supplier.decide)
  decideSuppliers(decision: AlcoholDecision, call: Call): Promise<EachResult> {
    return this.decide('supplier', decision, call);
  }

  @Serves(alcohol.grocery.decide)
  decideGroceries(decision: AlcoholDecision, call: Call): Promise<EachResult> {
    return this.decide('grocery', decision, call);
  }

  private async list(kind: BusinessKind, query: Query, call: Call): Promise<Page<AlcoholRequest>> {
    const [{ items, total }, types] = await Promise.all([
      this.upstream.send<object, typeof alcoholCalls.supplierList.reply>(
        alcoholCalls[`${kind}List`] as never,
        { ...query, status: query.status && this.codes[query.status] },
        call,
      ),
      // The names are a nicety: without them, the codes show.
      this.lookups.get(`${kind}-business-types`, call).catch(() => []),
    ]);
    return {
      total,
      items: items.map((request) => ({
        ...request,
        status: nameOfCode(this.codes, request.status),
        businessType:
          types.find(({ id }) => id === request.businessTypeCode)?.name ?? request.businessTypeCode,
      })),
    };
  }

  private decide(
    kind: BusinessKind,
    { requests, status, remark }: AlcoholDecision,
    call: Call,
  ): Promise<EachResult> {
    const pages = (q?: string): FetchPage<AlcoholPage['items'][number]> =>
      this.upstream.pages(alcoholCalls[`${kind}List`], { q }, call);
    return this.each.of(requests, call, (seen) =>
      this.writes.change(call, seen.id, undefined, async () => {
        const read = async (): Promise<Pick<AlcoholRequest, 'name' | 'status' | 'remark'>> => {
          const request = found(await findByName(pages, seen));
          return { ...request, status: nameOfCode(this.codes, request.status) };
        };
        const [current, userId] = await Promise.all([read(), this.upstream.userIdOf(call)]);
        if (current.status !== seen.status) throw new Problem('decided-meanwhile');
        return {
          event: {
            recordName: current.name,
            changes: changesBetween(current, { status, remark: remark || null }),
          },
          send: () =>
            this.upstream.send(
              alcoholCalls[`${kind}Decide`] as typeof alcoholCalls.supplierDecide,
              { id: seen.id, status: this.codes[status], remark, userId },
              call,
            ),
          readBack: async () => {
            const now = await read();
            return (now.status === status && (now.remark ?? '') === remark) || undefined;
          },
        };
      }),
    );
  }
}
