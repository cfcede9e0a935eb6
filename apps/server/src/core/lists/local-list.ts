import type { PageQuery } from '@talad/contract';

type Order = Record<string, 'asc' | 'desc'>;

/** Prisma's arguments for one page of our own table. The id breaks ties, so that pages never overlap. */
export function pageArguments(
  { page, pageSize, sort }: PageQuery,
  usualSort: string,
): { skip: number; take: number; orderBy: Order[] } {
  const chosen = sort ?? usualSort;
  const direction = chosen.startsWith('-') ? 'desc' : 'asc';
  return {
    skip: (page - 1) * pageSize,
    take: pageSize,
    orderBy: [{ [chosen.replace('-', '')]: direction }, { id: direction }],
  };
}
