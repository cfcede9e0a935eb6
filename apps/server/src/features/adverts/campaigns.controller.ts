import { Controller } from '@nestjs/common';
import {
  adverts,
  type Campaign,
  type CampaignFields,
  type CampaignResult,
  type Input,
  type Page,
  Problem,
  type Reply,
  withPeriodState,
  withPeriodStates,
} from '@talad/contract';
import { bahtText, parseBaht } from '@talad/thai';
import { advertCalls, allRows } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Serves } from '../../core/http/serves';
import { pageOfRows } from '../../core/lists/whole-list';
import { Upstream } from '../../core/upstream/upstream';
import { UpstreamWrites } from '../../core/upstream/upstream-writes';
import { unknownPart } from './sources';
import { type DailyVisits, VisitCopy, visitsIn } from './visit-copy';

const BEST = 8;

@Controller()
export class CampaignsController {
  constructor(
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
    private readonly copy: VisitCopy,
    private readonly config: Config,
  ) {}

  @Serves(adverts.campaigns)
  async list(query: Input<typeof adverts.campaigns>, call: Call): Promise<Page<Campaign>> {
    const { q, sort, app, channel, state } = query;
    if (q || sort || app || channel || state)
      return pageOfRows(await this.all(query, call), query, ({ name }) => [name]);
    const { items, total } = await this.upstream.send(advertCalls.campaigns, query, call);
    return { items: withPeriodStates(items), total };
  }

  @Serves(adverts.createCampaign, { needs: [advertCalls.createCampaign] })
  create(fields: CampaignFields, call: Call): Promise<Campaign> {
    const unknown = unknownPart(this.config.upstream.settings, fields);
    if (unknown) throw Problem.field(unknown, 'invalid');
    const candidates = (): Promise<Campaign[]> => this.all({}, call);
    return this.writes.create<Campaign>(
      call,
      { find: async (id) => (await candidates()).find((row) => row.id === id), nameOf: ({ name }) => name },
      withPeriodState(fields),
      { send: () => this.upstream.send(advertCalls.createCampaign, fields, call), candidates },
    );
  }

  @Serves(adverts.results)
  async results(
    { sort = '-visits', ...query }: Input<typeof adverts.results>,
    call: Call,
  ): Promise<Page<CampaignResult>> {
    return pageOfRows((await this.measure(query, call)).results, { ...query, sort }, ({ name }) => [name]);
  }

  @Serves(adverts.campaignSummary)
  async summary(
    query: Input<typeof adverts.campaignSummary>,
    call: Call,
  ): Promise<Reply<typeof adverts.campaignSummary>> {
    const { results, counted } = await this.measure(query, call);
    const budgets = results
      .map(({ budget }) => parseBaht(budget ?? '') ?? NaN)
      .reduce((sum, satang) => sum + satang, 0);
    return {
      campaigns: results.length,
      running: results.filter(({ state }) => state === 'running').length,
      budget: Number.isNaN(budgets) ? null : bahtText(budgets),
      visits: results.some(({ visits }) => visits === null) ? null : visitsIn([...counted]),
      best: results
        .filter(({ visits }) => visits)
        .sort((a, b) => Number(b.visits) - Number(a.visits))
        .slice(0, BEST),
    };
  }

  private async all(
    filters: Partial<Pick<Campaign, 'app' | 'channel' | 'state'>>,
    call: Call,
  ): Promise<Campaign[]> {
    const rows = withPeriodStates(await allRows(this.upstream.pages(advertCalls.campaigns, {}, call)));
    const fields = ['app', 'channel', 'state'] as const;
    return rows.filter((row) => fields.every((field) => !filters[field] || row[field] === filters[field]));
  }

  private async measure(
    { state }: Partial<Pick<Campaign, 'state'>>,
    call: Call,
  ): Promise<{ results: CampaignResult[]; counted: Set<DailyVisits> }> {
    const [campaigns] = await Promise.all([this.all({ state }, call), this.copy.catchUp(call)]);
    const dates = campaigns.flatMap(({ start, end }) => (start && end ? [start, end] : [])).sort();
    const [days, undated] = await Promise.all([
      dates[0] ? this.copy.byDay(dates[0], dates.at(-1) as string) : [],
      this.copy.undated(),
    ]);
    const bySource = new Map<string, DailyVisits[]>();
    for (const day of days) {
      const key = `${day.app} ${day.channel}`;
      (bySource.get(key) ?? bySource.set(key, []).get(key))?.push(day);
    }
    const counted = new Set<DailyVisits>();
    const results = campaigns.map((campaign): CampaignResult => {
      const { app, channel, start, end } = campaign;
      if (!app || !channel || !start || !end || undated > 0)
        return { ...campaign, visits: null, costPerVisit: null };
      const own = bySource.get(`${app} ${channel}`)?.filter(({ day }) => day >= start && day <= end) ?? [];
      for (const day of own) counted.add(day);
      const [visits, budget] = [visitsIn(own), parseBaht(campaign.budget ?? '')];
      return {
        ...campaign,
        visits,
        costPerVisit: visits > 0 && budget !== null ? bahtText(Math.round(budget / visits)) : null,
      };
    });
    return { results, counted };
  }
}
