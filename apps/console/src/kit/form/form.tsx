import {
  failureOf,
  type FieldError,
  fieldErrorsOf,
  fieldErrorTexts,
  type Operation,
  type RawInput,
  type Reply,
} from '@talad/contract';
import { useIsMutating } from '@tanstack/react-query';
import { createContext, type ReactElement, type ReactNode, useContext } from 'react';
import {
  type DefaultValues,
  type FieldValues,
  FormProvider,
  type Resolver,
  useForm,
  useFormContext,
} from 'react-hook-form';
import { explain } from '../api/client';
import { type Messages, useAction } from '../api/use-action';
import { type Phrase, translate, useText } from '../text';
import { Alert } from '../ui/alert';
import { Button, type ButtonProps } from '../ui/button';
import { cn } from '../ui/cn';
import { text } from './text';

export interface FormProps<Op extends Operation, Values extends FieldValues> {
  operation: Op;
  initial: Values;
  /** By default the values are the operation's input. */
  toInput?: (values: Values) => RawInput<Op>;
  messages?: Messages & { refresh?: boolean };
  onDone: (reply: Reply<Op>) => void;
  /** Gives true if it shows the error itself, in place of the form. */
  onError?: (error: unknown) => boolean | void;
  className?: string;
  children: ReactNode;
}

/** The error of the last submit, which fields read for conflicts. */
export const SubmitError = createContext<unknown>(null);
export const UPLOADS = ['upload'];

/** An edit's values travel under `to`, and an error in one item of a list is the list's. */
function nameOf({ field }: FieldError): string {
  return field.replace(/^to\./, '').replace(/\.\d+$/, '');
}

/** Checks by the operation's own schema, shows the server's errors beside their fields, and keeps what was typed. */
export function Form<Op extends Operation, Values extends FieldValues>(
  props: FormProps<Op, Values>,
): ReactElement {
  const {
    operation,
    initial,
    toInput = (values) => values as RawInput<Op>,
    messages,
    onDone,
    onError,
    className,
    children,
  } = props;
  const t = useText();
  const action = useAction(operation, messages);
  const resolver: Resolver<Values> = (values) => {
    const { error } = operation.input.safeParse(toInput(values), { reportInput: true });
    if (!error) return { values, errors: {} };
    const errors = fieldErrorsOf(error)
      .reverse()
      .map((problem) => [nameOf(problem), asFormError(problem)]);
    return { values: {}, errors: Object.fromEntries(errors) };
  };
  const form = useForm<Values>({ defaultValues: initial as DefaultValues<Values>, resolver });

  const submit = form.handleSubmit(async (values) => {
    try {
      onDone(await action.mutateAsync(toInput(values)));
    } catch (error) {
      for (const problem of failureOf(error).fields ?? [])
        form.setError(nameOf(problem) as never, asFormError(problem), { shouldFocus: true });
      if (onError?.(error) === true) action.reset();
    }
  });

  const failure = action.error && failureOf(action.error);
  const unplaced = failure && !failure.fields?.every((problem) => nameOf(problem) in initial);
  return (
    <FormProvider {...form}>
      <SubmitError value={action.error}>
        <form
          noValidate
          onSubmit={(event) => {
            // A form in a dialog is, to React, inside the form that opened it.
            event.stopPropagation();
            void submit(event);
          }}
          className={cn('grid gap-4', className)}
        >
          {unplaced && (
            <Alert>
              {explain(failure)} {failure.code === 'conflict' && t(text.conflictAdvice)}
            </Alert>
          )}
          {children}
        </form>
      </SubmitError>
    </FormProvider>
  );
}

// The code is kept rather than its text, so that a shown error follows the language switch.
function asFormError({ code, limit }: FieldError): { type: string; message: string } {
  return { type: code, message: String(limit ?? '') };
}

export function fieldErrorText({ type, message }: { type: string; message?: string }): string {
  return translate(fieldErrorTexts[type as FieldError['code']], { limit: message });
}

export function useConflict(name: string): { theirs: unknown; yours: unknown } | undefined {
  return failureOf(useContext(SubmitError)).conflicts?.find((conflict) => conflict.field === name);
}

/** Waits for the form's uploads, so that a record is not saved without its image. */
export function SubmitButton({ label, ...button }: { label: Phrase } & ButtonProps): ReactElement {
  const t = useText();
  const { isSubmitting } = useFormContext().formState;
  const uploading = useIsMutating({ mutationKey: UPLOADS }) > 0;
  return (
    <Button type="submit" busy={isSubmitting || uploading} {...button}>
      {t(label)}
    </Button>
  );
}
