import type { Permission, SearchHit, SearchKind } from '@talad/contract';
import type { Call } from '../../core/call';

export type Hit = Omit<SearchHit, 'kind'>;

/** One kind of record that search covers. */
export interface Source {
  kind: SearchKind;
  permission: Permission;
  find: (q: string, call: Call) => Promise<Hit[]>;
  /** Null until its copy is whole. */
  asOf: () => Promise<string | null>;
}

export const HITS_OF_A_KIND = 6;

export function linkTo(path: string, query: Record<string, string>): string {
  return `${path}?${new URLSearchParams(query).toString()}`;
}

export function detailOf(...parts: (string | null)[]): string | null {
  return parts.filter(Boolean).join(' · ') || null;
}
