import { editBetween, failureOf, type Operation, type RawInput } from '@talad/contract';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Link, useNavigate } from 'react-router-dom';
import type { Messages } from '../api/use-action';
import { lastAddressOf } from '../list/use-list-query';
import { DisabledNotice, useDisabledService } from '../page/disabled-notice';
import { NoAccess } from '../page/states';
import { useCan } from '../session';
import { type Phrase, useText } from '../text';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { Dialog, DialogFooter } from '../ui/dialog';
import { words } from '../words';
import { Form, type FormProps, SubmitButton } from './form';
import { SAVED, UnsavedGuard } from './unsaved-guard';

interface RecordFormProps<Op extends Operation> {
  operation: Op;
  messages: Messages;
  /** Where saving and cancelling lead. */
  list: string;
  children: ReactNode;
}

/** A page's form: in a card, with Save and Cancel, for those who may call its operation. */
export function PageForm<Op extends Operation, Values extends FieldValues>({
  list,
  afterSaving = list,
  children,
  ...form
}: RecordFormProps<Op> &
  Pick<FormProps<Op, Values>, 'initial' | 'toInput' | 'onError'> & { afterSaving?: string }): ReactElement {
  const t = useText();
  const navigate = useNavigate();
  const allowed = useCan()(form.operation);
  if (useDisabledService([form.operation])) return <DisabledNotice operations={[form.operation]} />;
  if (!allowed)
    return (
      <Card>
        <NoAccess permission={form.operation.permission} />
      </Card>
    );
  return (
    <Card className="max-w-2xl">
      <Form {...form} className="p-4" onDone={() => void navigate(afterSaving, { state: SAVED })}>
        {children}
        <div className="-mx-4 -mb-1 flex gap-2 border-t px-4 pt-3">
          <SubmitButton label={words.save} />
          <Button asChild variant="outline">
            <Link to={lastAddressOf(list)}>{t(words.cancel)}</Link>
          </Button>
        </div>
        <UnsavedGuard />
      </Form>
    </Card>
  );
}

/** A form's props for sending only the edited fields, each with the value that it started from. */
export function useEdit<Op extends Operation, Item extends { id: string }>(
  operation: Op,
  record: Item,
): Pick<FormProps<Op, Item>, 'operation' | 'initial' | 'toInput' | 'onError'> {
  // Fixed when the form opens: a refresh in the background must not pass for what the person saw.
  const [base, setBase] = useState(record);
  return {
    operation,
    initial: base,
    toInput: (values) => ({ id: base.id, ...editBetween(base, values) }) as RawInput<Op>,
    onError(error) {
      // They have now seen the other version, so saving again is a decision to replace it.
      const seen = failureOf(error).conflicts?.map(({ field, theirs }) => [field, theirs]) ?? [];
      setBase({ ...base, ...Object.fromEntries(seen) });
    },
  };
}

export function EditForm<Op extends Operation>({
  record,
  ...form
}: RecordFormProps<Op> & { record: { id: string } }): ReactElement {
  return <PageForm {...form} {...useEdit(form.operation, record)} afterSaving={lastAddressOf(form.list)} />;
}

/** For the query behind an edit form, which must start from the record as it is now. */
export const FRESH = { gcTime: 0, refetchOnWindowFocus: false };

/** A short form over the page that it concerns. It closes when saved, unless `onDone` says otherwise. */
export function DialogForm<Op extends Operation, Values extends FieldValues>({
  title,
  description,
  submit = words.save,
  onClose,
  onDone = onClose,
  className,
  children,
  ...form
}: Omit<FormProps<Op, Values>, 'onDone'> &
  Partial<Pick<FormProps<Op, Values>, 'onDone'>> & {
    title: string;
    description?: string;
    submit?: Phrase;
    onClose: () => void;
  }): ReactElement {
  const t = useText();
  return (
    <Dialog title={title} description={description} onClose={onClose} className={className}>
      <Form {...form} onDone={onDone}>
        {children}
        <DialogFooter>
          <Button variant="outline" onClick={onClose}>
            {t(words.cancel)}
          </Button>
          <SubmitButton label={submit} />
        </DialogFooter>
      </Form>
    </Dialog>
  );
}
