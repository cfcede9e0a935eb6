import { type Failure, stock, type StockEdit, type StockFields, type StockItem } from '@talad/contract';
import { useState } from 'react';
import { queryClient } from '@/kit/api/queries';
import { useAction } from '@/kit/api/use-action';
import { showPopup } from '@/kit/popups';
import { translate } from '@/kit/text';
import { text } from './text';
import { readTyped } from './typed-amounts';

export type StockField = keyof StockFields;

interface Cell {
  /** The value on screen when the person began to type. A refresh must not pass for what they saw. */
  from: unknown;
  typed: string;
}

export interface Draft {
  id: string;
  name: string;
  cells: Partial<Record<StockField, Cell>>;
  failure?: Failure;
}

export interface StockEdits {
  drafts: Map<string, Draft>;
  /** Those that differ from where they began, or cannot be read. */
  changed: Draft[];
  saving: boolean;
  /** With nothing typed, it undoes the cell. */
  type: (row: StockItem, field: StockField, typed?: string) => void;
  discard: () => void;
  save: () => void;
}

function changedCells({ cells }: Draft): [StockField, Cell][] {
  return (Object.entries(cells) as [StockField, Cell][]).filter(
    ([field, { from, typed }]) => readTyped(field, typed).value !== from,
  );
}

export function errorsIn(draft: Draft): string[] {
  return changedCells(draft).flatMap(([field, { typed }]) => readTyped(field, typed).error ?? []);
}

function toEdit(draft: Draft): StockEdit {
  const cells = changedCells(draft);
  return {
    id: draft.id,
    name: draft.name,
    from: Object.fromEntries(cells.map(([field, { from }]) => [field, from as string])),
    to: Object.fromEntries(cells.map(([field, { typed }]) => [field, readTyped(field, typed).value])),
  };
}

/** Edits to a supplier's rows, which last from page to page until they are saved together. */
export function useStockEdits(supplierId: string): StockEdits {
  const [drafts, setDrafts] = useState(new Map<string, Draft>());
  const [saving, setSaving] = useState(false);
  const action = useAction(stock.save, { failure: text.saveFailed, refresh: false });
  const changed = [...drafts.values()].filter((draft) => changedCells(draft).length > 0);

  async function save(): Promise<void> {
    const { items } = await action.mutateAsync({ supplierId, edits: changed.map(toEdit) });
    // The typed values stay on screen until the saved ones have come to replace them.
    await queryClient.invalidateQueries({ queryKey: [stock.list.path] });
    const failed = items.flatMap(({ id, failure }): [string, Draft][] => {
      if (!failure) return [];
      const draft = drafts.get(id) as Draft;
      // They now see the other value, so saving again is a decision to replace it.
      const seen = (failure.conflicts ?? []).map(({ field, theirs }) => [
        field,
        { ...draft.cells[field as StockField], from: theirs },
      ]);
      return [[id, { ...draft, failure, cells: { ...draft.cells, ...Object.fromEntries(seen) } }]];
    });
    setDrafts(new Map(failed));
    const detail = translate(text.someFailed, { saved: items.length - failed.length, total: items.length });
    showPopup(
      failed.length > 0
        ? { tone: 'error', title: translate(text.saveFailed), detail }
        : { tone: 'success', title: translate(text.saved) },
    );
  }

  return {
    drafts,
    changed,
    saving,
    type({ id, name, ...row }, field, typed) {
      if (saving) return;
      const { [field]: cell, ...others } = drafts.get(id)?.cells ?? {};
      const cells =
        typed === undefined ? others : { ...others, [field]: { from: cell?.from ?? row[field], typed } };
      setDrafts(new Map(drafts).set(id, { id, name, cells }));
    },
    discard: () => setDrafts(new Map()),
    save() {
      if (saving || changed.length === 0 || changed.some((draft) => errorsIn(draft).length > 0)) return;
      setSaving(true);
      save()
        .catch(() => {}) // The action has shown why.
        .finally(() => setSaving(false));
    },
  };
}
