import { batchStates, batchSteps, type Operation, type PayoutBatch, type RawInput } from '@talad/contract';
import { bahtText, parseBaht } from '@talad/thai';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { DialogForm } from '@/kit/form/record-forms';
import { TextField } from '@/kit/form/text-field';
import { formatValue } from '@/kit/list/cell';
import { CodeBadge } from '@/kit/list/code-badge';
import { useCan } from '@/kit/session';
import { type Phrase, useText } from '@/kit/text';
import { Button, type ButtonProps } from '@/kit/ui/button';
import { text } from './text';

export const messages = { success: text.saved, failure: text.failed };

export function baht(amount: string): string {
  return formatValue(amount, { kind: 'money' }) as string;
}

export function totalOf(items: { amount: string }[]): string {
  return baht(bahtText(items.reduce((sum, item) => sum + (parseBaht(item.amount) ?? 0), 0)));
}

export function BatchState({ batch }: { batch: PayoutBatch }): ReactElement {
  return (
    <CodeBadge
      code={batch.state}
      labels={batchStates}
      tones={{ awaiting: 'warning', blocked: 'bad', released: 'good' }}
    />
  );
}

export function NextStep({ batch: { next } }: { batch: PayoutBatch }): ReactNode {
  const t = useText();
  const trouble = next === 'unknown' || next === 'resume' || next === 'export';
  return (
    next && (
      <span className={trouble ? 'font-medium text-destructive' : undefined}>{t(batchSteps[next])}</span>
    )
  );
}

interface FormButtonProps<Op extends Operation, Values> extends Pick<ButtonProps, 'variant' | 'size'> {
  operation: Op;
  label: Phrase;
  title?: string;
  description: string;
  initial: Values;
  toInput: (values: Values) => RawInput<Op>;
  success?: Phrase;
  onDone?: () => void;
  children: ReactNode;
}

/** A step that asks for a few values first. What it acts on is fixed when it opens, whatever is refreshed behind it. */
export function FormButton<Op extends Operation, Values extends FieldValues>(
  props: FormButtonProps<Op, Values>,
): ReactNode {
  const t = useText();
  const [opened, setOpened] = useState<typeof props>();
  return (
    useCan()(props.operation) && (
      <>
        <Button variant={props.variant ?? 'outline'} size={props.size} onClick={() => setOpened(props)}>
          {t(props.label)}
        </Button>
        {opened && (
          <DialogForm
            operation={opened.operation}
            title={opened.title ?? t(opened.label)}
            description={opened.description}
            initial={opened.initial}
            toInput={opened.toInput}
            submit={opened.label}
            messages={{ success: opened.success ?? text.saved }}
            onDone={() => {
              setOpened(undefined);
              opened.onDone?.();
            }}
            onClose={() => setOpened(undefined)}
          >
            {opened.children}
          </DialogForm>
        )}
      </>
    )
  );
}

type NoteButtonProps<Op extends Operation> = Omit<
  FormButtonProps<Op, { note: string }>,
  'initial' | 'toInput' | 'children'
> & {
  input: Omit<RawInput<Op>, 'note'>;
  noteLabel?: Phrase;
};

/** A step that needs only a reason. */
export function NoteButton<Op extends Operation>({
  input,
  noteLabel = text.reason,
  ...button
}: NoteButtonProps<Op>): ReactElement {
  return (
    <FormButton
      {...button}
      initial={{ note: '' }}
      toInput={(values) => ({ ...input, ...values }) as RawInput<Op>}
    >
      <TextField name="note" label={noteLabel} />
    </FormButton>
  );
}
