import type { Operation, RawInput } from '@talad/contract';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { type Messages, useAction } from '../api/use-action';
import { useCan } from '../session';
import { type Phrase, useText } from '../text';
import { Button } from '../ui/button';
import { words } from '../words';
import { Confirm } from './confirm';

// Each of these shows only to someone who may call its operation.

export function AddButton({
  operation,
  to,
  label,
}: {
  operation: Operation;
  to: string;
  label: Phrase;
}): ReactNode {
  const t = useText();
  return (
    useCan()(operation) && (
      <Button asChild>
        <Link to={to}>
          <Plus />
          {t(label)}
        </Link>
      </Button>
    )
  );
}

export function EditButton({
  operation,
  to,
  name,
}: {
  operation: Operation;
  to: string;
  name: string;
}): ReactNode {
  const t = useText();
  return (
    useCan()(operation) && (
      <Button asChild variant="ghost" size="icon-sm">
        <Link to={to} aria-label={t(words.editNamed, { name })} title={t(words.edit)}>
          <Pencil />
        </Link>
      </Button>
    )
  );
}

interface DeleteProps<Op extends Operation> {
  operation: Op;
  input: RawInput<Op>;
  name: string;
  /** What deleting it does. */
  warning: Phrase;
  messages: Messages;
}

export function DeleteButton<Op extends Operation>(props: DeleteProps<Op>): ReactNode {
  const t = useText();
  const [asking, setAsking] = useState(false);
  return (
    useCan()(props.operation) && (
      <>
        <Button
          variant="ghost"
          size="icon-sm"
          className="hover:text-destructive"
          aria-label={t(words.deleteNamed, { name: props.name })}
          title={t(words.delete)}
          onClick={() => setAsking(true)}
        >
          <Trash2 />
        </Button>
        {asking && <ConfirmDelete {...props} onClose={() => setAsking(false)} />}
      </>
    )
  );
}

function ConfirmDelete<Op extends Operation>({
  operation,
  input,
  name,
  warning,
  messages,
  onClose,
}: DeleteProps<Op> & { onClose: () => void }): ReactNode {
  const t = useText();
  const action = useAction(operation, messages);
  return (
    <Confirm
      title={t(words.deleteNamed, { name: `“${name}”` })}
      description={t(warning)}
      label={t(words.delete)}
      busy={action.isPending}
      onConfirm={() => action.mutate(input, { onSettled: onClose })}
      onClose={onClose}
    />
  );
}
