import { useState } from 'react';
import type { Row } from './use-list-table';

export interface Selection<Item = Row> {
  rows: Item[];
  has: (row: Item) => boolean;
  set: (rows: Item[], selected: boolean) => void;
  clear: () => void;
}

/** Ticked rows. They stay ticked from page to page, and are dropped when `filters` changes, so that none is hidden. */
export function useSelection(filters: object): Selection {
  const scope = JSON.stringify(filters);
  const [state, setState] = useState({ scope, rows: new Map<string, Row>() });
  const clear = (): void => setState({ scope, rows: new Map() });
  if (state.scope !== scope) clear();
  return {
    rows: [...state.rows.values()],
    has: (row) => state.rows.has(row.id),
    set(changed, selected) {
      const rows = new Map(state.rows);
      for (const row of changed) {
        if (selected) rows.set(row.id, row);
        else rows.delete(row.id);
      }
      setState({ scope, rows });
    },
    clear,
  };
}
