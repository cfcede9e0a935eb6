import { Controller } from '@nestjs/common';
import {
  type Address,
  addresses,
  areaFacts,
  areaLevels,
  type Input,
  type LookupItem,
  MOST_ADDRESSES,
  type Reply,
} from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { LookupCache } from '../../core/lookups/lookup-cache';
import { placeAll, toArea } from './areas';

interface Entry {
  address: Address;
  /** Folded, from the postcode and the narrowest name to the widest. */
  keys: string[];
}

// Words that say what kind of place follows. Some names start with one, such as เขตวัฒนา, so both are tried.
const KIND = /^(ตำบล|แขวง|อำเภอ|เขต|จังหวัด|[ตอจ]\.)/;

@Controller()
export class AddressSearchController {
  private built: { from: LookupItem[][]; entries: Entry[] } | undefined;

  constructor(private readonly lookups: LookupCache) {}

  @Serves(addresses.search)
  async search({ q }: Input<typeof addresses.search>, call: Call): Promise<Reply<typeof addresses.search>> {
    const levels = await Promise.all(
      areaLevels.map((level) => this.lookups.get(areaFacts[level].lookup, call)),
    );
    if (!this.built?.from.every((items, index) => items === levels[index]))
      this.built = { from: levels, entries: entriesOf(levels) };
    const words = foldForMatching(q)
      .replace(/กทม\.?|กรุงเทพฯ/g, 'กรุงเทพ')
      .split(/[\s,]+/)
      .map((word) => word.replace(KIND, ''))
      .filter(Boolean);
    const matches = this.built.entries
      .map(({ address, keys }) => ({
        address,
        distance: words.reduce((sum, word) => sum + distanceOf(word, keys), 0),
      }))
      .filter(({ distance }) => words.length > 0 && distance < Infinity)
      .sort((a, b) => a.distance - b.distance);
    return { items: matches.slice(0, MOST_ADDRESSES).map((match) => match.address), total: matches.length };
  }
}

/** A whole name beats the start of one, which beats a part; among equals, the narrowest place wins. */
function distanceOf(word: string, keys: string[]): number {
  let best = Infinity;
  for (const [index, key] of keys.entries()) {
    const at = key.indexOf(word);
    if (at === 0) best = Math.min(best, index + (key === word ? 0 : keys.length));
    else if (at > 0 && index > 0) best = Math.min(best, index + 2 * keys.length);
  }
  return best;
}

function entriesOf(levels: LookupItem[][]): Entry[] {
  const [, , districts = [], subDistricts = []] = levels;
  const divided = new Set(subDistricts.map((item) => item.parentId));
  // A district with no sub-districts is an address by itself.
  const undivided = districts
    .filter(({ id }) => !divided.has(id))
    .map(({ id }) => ({ id, name: '', parentId: id }));
  return placeAll([...subDistricts.map(toArea), ...undivided], 'subDistrict', levels).map(
    ({ name, postcode = null, district = null, province = null, region = null }) => ({
      address: { subDistrict: name || null, district, province, region, postcode },
      keys: [postcode, name, district, province].map((key) => foldForMatching(key ?? '')),
    }),
  );
}
