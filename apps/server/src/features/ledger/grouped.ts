export interface Group {
  id: string;
  name: string | null;
  folded: string;
}

/** Sums over some days, in columns. A group has the same place in every stretch, and an older stretch may be shorter. */
export interface Stretch {
  groups: (Group | undefined)[];
  columns: Record<string, Float64Array>;
  /** 1 for each group that has something to show. */
  shown: Uint8Array;
}

/** A period's stretches, oldest first. Only what is asked for is added up, which for most groups is one column. */
export class Grouped {
  private readonly size: number;

  constructor(private readonly stretches: Stretch[]) {
    this.size = Math.max(0, ...stretches.map(({ shown }) => shown.length));
  }

  places(): number[] {
    const any = new Uint8Array(this.size);
    for (const { shown } of this.stretches)
      for (let place = 0; place < shown.length; place++) (any[place] as number) |= shown[place] as number;
    const places: number[] = [];
    for (let place = 0; place < any.length; place++) if (any[place]) places.push(place);
    return places;
  }

  /** Under its latest name. */
  groupAt(place: number): Group {
    return this.stretches.findLast(({ groups }) => groups[place])?.groups[place] as Group;
  }

  sumAt(measure: string, place: number): number {
    return this.stretches.reduce((sum, { columns }) => sum + (columns[measure]?.[place] ?? 0), 0);
  }

  column(measure: string): Float64Array {
    const sums = new Float64Array(this.size);
    for (const { columns } of this.stretches) {
      const values = columns[measure] as Float64Array;
      for (let place = 0; place < values.length; place++) (sums[place] as number) += values[place] as number;
    }
    return sums;
  }
}
