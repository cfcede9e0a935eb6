import { Injectable } from '@nestjs/common';
import {
  type Column,
  daysIn,
  type Figures,
  measures,
  type Page,
  type PageQuery,
  type Period,
  periodBefore,
  type Report,
  type ReportFilters,
  type Summary,
} from '@talad/contract';
import { addDays, bahtText, bangkokDay, foldForMatching } from '@talad/thai';
import { Grouped } from '../ledger/grouped';
import { checkedPeriod, covers, LedgerCoverage } from '../ledger/ledger-coverage';
import { RollUps, type Sums } from '../ledger/roll-ups';

export type ReportRow = { id: string; name: string | null } & Figures;

@Injectable()
export class ReportFigures {
  constructor(
    private readonly rollUps: RollUps,
    private readonly coverage: LedgerCoverage,
  ) {}

  async summary(report: Report, given: Partial<Period>): Promise<Summary> {
    const period = checkedPeriod(given);
    const earlier = periodBefore(period);
    // The status comes first: a day that it vouches for is already stored.
    const index = await this.coverage.status(report.ledger);
    const daily = await this.rollUps.daily(report.ledger, { from: earlier.from, to: period.to });
    const totalOver = (over: Period): Figures | null => {
      const days = [...daily].filter(([day]) => day >= over.from && day <= over.to);
      return covers(index, over)
        ? figuresOf(report, (name) => days.reduce((sum, [, sums]) => sum + (sums[name] ?? NaN), 0))
        : null;
    };
    const totals = totalOver(period);
    const days = totals
      ? daysOf(period).map((day) => ({
          day,
          figures: figuresOf(report, (name) => daily.get(day)?.[name] ?? 0),
        }))
      : [];
    return { index, totals, before: totalOver(earlier), days };
  }

  /** Days come newest first, and groups by their headline figure. */
  async rows(
    report: Report,
    query: ReportFilters & Pick<PageQuery, 'page' | 'pageSize'>,
    patient: boolean,
  ): Promise<Page<ReportRow>> {
    const { by = report.by[0], q = '', page, pageSize } = query;
    const period = checkedPeriod(query);
    await this.coverage.require(report.ledger, period, { patient });
    const grouped =
      by === 'day'
        ? byDay(report, period, await this.rollUps.daily(report.ledger, period))
        : await this.rollUps.grouped(report.ledger, period, by, report.measures);

    const wanted = foldForMatching(q);
    const places = wanted
      ? grouped.places().filter((place) => grouped.groupAt(place).folded.includes(wanted))
      : grouped.places();
    const sort = query.sort ?? (by === 'day' ? undefined : `-${report.headline}`);
    const ranked = sort ? leading(grouped, places, sort, page * pageSize) : places;
    const items = ranked.slice((page - 1) * pageSize, page * pageSize).map((place) => {
      const { id, name } = grouped.groupAt(place);
      return Object.assign(
        figuresOf(report, (measure) => grouped.sumAt(measure, place)),
        { id, name: name ?? (id || null) },
      );
    });
    return { items, total: places.length };
  }
}

/** At least the first `count` places, in order, without sorting those that cannot be among them. */
function leading(grouped: Grouped, places: number[], sort: string, count: number): number[] {
  const [values, sign] = [grouped.column(sort.replace('-', '')), sort.startsWith('-') ? -1 : 1];
  const keyOf = (place: number): number =>
    Number.isNaN(values[place]) ? Number.MAX_VALUE : sign * (values[place] as number);
  const inOrder = (a: number, b: number): number =>
    keyOf(a) - keyOf(b) || (grouped.groupAt(a).id < grouped.groupAt(b).id ? -1 : 1);
  const best: number[] = [];
  let worst = Infinity;
  for (const place of places) {
    if (keyOf(place) > worst || best.push(place) < 2 * count) continue;
    best.sort(inOrder).length = count;
    worst = keyOf(best[count - 1] as number);
  }
  return best.sort(inOrder);
}

/** Oldest first, and none that is still to come. */
function daysOf({ from, to }: Period): string[] {
  const today = bangkokDay(Date.now());
  return Array.from({ length: daysIn({ from, to: to < today ? to : today }) }, (_, index) =>
    addDays(from, index),
  );
}

function byDay({ measures: names }: Report, period: Period, daily: Map<string, Sums>): Grouped {
  const days = daysOf(period).reverse();
  return new Grouped([
    {
      shown: new Uint8Array(days.length).fill(1),
      groups: days.map((day) => ({ id: day, name: day, folded: day })),
      columns: Object.fromEntries(
        names.map((name) => [name, Float64Array.from(days, (day) => daily.get(day)?.[name] ?? 0)]),
      ),
    },
  ]);
}

function figuresOf({ ledger, measures: names }: Report, sumOf: (name: string) => number): Figures {
  const kinds: Record<string, Column> = measures[ledger];
  return Object.fromEntries(
    names.map((name) => {
      const sum = sumOf(name);
      return [name, Number.isNaN(sum) ? null : kinds[name]?.kind === 'money' ? bahtText(sum) : sum];
    }),
  );
}
