import type { ListOperation, Reply, SetActive } from '@talad/contract';
import { useIsFetching } from '@tanstack/react-query';
import type { MouseEvent, ReactElement } from 'react';
import { type Messages, useAction } from '@/kit/api/use-action';
import { useCan } from '@/kit/session';
import { useText } from '@/kit/text';
import { Badge } from '@/kit/ui/badge';
import { text } from './text';

interface ActiveSwitchProps {
  operations: { list: ListOperation; setActive: SetActive };
  row: Reply<SetActive>;
  messages: Messages;
}

export function ActiveSwitch({
  operations: { list, setActive },
  row,
  messages,
}: ActiveSwitchProps): ReactElement {
  const t = useText();
  const action = useAction(setActive, messages);
  const refreshing = useIsFetching({ queryKey: [list.path] }) > 0;
  const active = action.isPending || (action.isSuccess && refreshing) ? action.variables.active : row.active;
  const state = t(active ? text.active : text.inactive);
  if (!useCan()(setActive)) return <Badge tone={active ? 'good' : 'neutral'}>{state}</Badge>;

  // The second click of a double click is no new decision, however quickly the first was saved.
  const onClick = ({ detail }: MouseEvent): void => {
    if (detail <= 1 && !action.isPending) action.mutate({ id: row.id, active: !active });
  };
  return (
    <button
      type="button"
      role="switch"
      aria-checked={active}
      aria-label={t(text.switchNamed, { name: row.name })}
      onClick={onClick}
      className="group flex h-7 w-28 items-center gap-2 rounded-md text-muted-foreground select-none aria-checked:text-foreground"
    >
      <span className="w-8 rounded-full bg-input p-0.5 transition-colors group-aria-checked:bg-primary">
        <span className="block size-3.5 rounded-full bg-card shadow-xs transition-transform group-aria-checked:translate-x-3.5" />
      </span>
      {state}
    </button>
  );
}
