import type { Operation, RawInput, Reply } from '@talad/contract';
import { type ReactNode, useState } from 'react';
import { type Messages, useAction } from '../api/use-action';
import { useCan } from '../session';
import { Button, type ButtonProps } from '../ui/button';
import { Confirm } from './confirm';

interface ConfirmedButtonProps<Op extends Operation> extends Pick<ButtonProps, 'size' | 'className'> {
  operation: Op;
  input: RawInput<Op>;
  label: string;
  /** Names what will be affected. */
  question: string;
  warning: string;
  destructive?: boolean;
  messages: Messages;
  onDone?: (reply: Reply<Op>) => void;
}

/** A write that takes no form, only a second thought. It shows to those who may call its operation. */
export function ConfirmedButton<Op extends Operation>(props: ConfirmedButtonProps<Op>): ReactNode {
  const { operation, input, label, question, warning, destructive, messages, onDone, ...button } = props;
  const [asking, setAsking] = useState(false);
  const action = useAction(operation, messages);
  const close = (): void => setAsking(false);
  return (
    useCan()(operation) && (
      <>
        <Button variant="outline" {...button} onClick={() => setAsking(true)}>
          {label}
        </Button>
        {asking && (
          <Confirm
            title={question}
            description={warning}
            label={label}
            variant={destructive ? 'destructive' : 'default'}
            busy={action.isPending}
            onConfirm={() => action.mutate(input, { onSuccess: onDone, onSettled: close })}
            onClose={close}
          />
        )}
      </>
    )
  );
}
