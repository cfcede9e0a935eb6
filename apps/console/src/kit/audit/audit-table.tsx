import { audit, type AuditEntry, type Outcome, outcomes } from '@talad/contract';
import { type ReactElement, type ReactNode, useState } from 'react';
import { DataTable } from '../list/data-table';
import { RowButton } from '../list/rows';
import { Blank } from '../page/facts';
import { useText } from '../text';
import { Badge, type Tone } from '../ui/badge';
import { actorOf, describeFacts, EntryDialog, fieldLabel, plainValue } from './entry-dialog';

const tones: Record<Outcome, Tone> = {
  done: 'good',
  refused: 'bad',
  denied: 'bad',
  unknown: 'warning',
  intent: 'neutral',
};

/** The audit log, or with `fixed` one record's history. A row opens its entry in full. */
export function AuditTable({
  filters,
  fixed,
}: {
  filters?: ReactNode;
  fixed?: Record<string, string>;
}): ReactElement {
  const t = useText();
  const [opened, setOpened] = useState<AuditEntry>();
  const gist = (entry: AuditEntry): string => {
    const edits = entry.changes.filter(({ from, to }) => from !== null && to !== null);
    const changed = edits.map(
      ({ field, from, to }) => `${t(fieldLabel(entry, field))}: ${plainValue(from)} → ${plainValue(to)}`,
    );
    return [
      ...changed,
      ...describeFacts(entry, ['reason', 'permission', 'error']).map(([, value]) => value),
    ].join('; ');
  };
  return (
    <>
      <DataTable
        operation={audit.list}
        filters={filters}
        fixed={fixed}
        cells={{
          actor: (entry) => (
            <span className={entry.actor ? 'font-medium' : 'text-muted-foreground'}>{actorOf(entry)}</span>
          ),
          summary: (entry) => <RowButton onClick={() => setOpened(entry)}>{t(entry.summary)}</RowButton>,
          outcome: ({ outcome }) => <Badge tone={tones[outcome]}>{t(outcomes[outcome])}</Badge>,
          changes: (entry) => (
            <span className="block max-w-56 truncate text-muted-foreground">{gist(entry) || <Blank />}</span>
          ),
        }}
      />
      {opened && <EntryDialog entry={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
