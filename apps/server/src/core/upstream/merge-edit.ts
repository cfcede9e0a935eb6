import { type Edit, type Operation, Problem, sameValue } from '@talad/contract';
import { maskedAsIn } from '../audit/changes';

/** Lays an edit over the record as it is now. Refuses if someone else changed an edited field meanwhile. */
export function mergeEdit<Row extends object>(
  current: Row,
  { from, to }: Edit<Row>,
  operation?: Operation,
): Row {
  const conflicts = (Object.keys(to) as (keyof Row & string)[]).flatMap((field) => {
    // The editor saw a personal field only masked.
    const theirs = maskedAsIn(operation, field, current[field]);
    const untouched = sameValue(theirs, from[field]) || sameValue(current[field], from[field]);
    return untouched || sameValue(current[field], to[field]) ? [] : { field, theirs, yours: to[field] };
  });
  if (conflicts.length > 0) throw new Problem('conflict', { conflicts });
  return { ...current, ...to };
}
