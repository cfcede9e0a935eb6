import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { useText } from '../text';
import { Button } from '../ui/button';
import { cn } from '../ui/cn';
import { Input, inputStyle } from '../ui/input';
import { Field, type FieldProps } from './field';
import { readNumber } from './read-number';
import { text } from './text';

type TextFieldProps = FieldProps & Omit<ComponentProps<'input'>, 'name'>;

/** An optional field that is left empty is null. */
export function TextField({ name, label, hint, optional, ...input }: TextFieldProps): ReactElement {
  return (
    <Field name={name} label={label} hint={hint} optional={optional}>
      {(control) => (
        <Input
          autoComplete="off"
          {...input}
          {...control}
          value={control.value ?? ''}
          onChange={({ target }) => control.onChange(target.value || (optional ? null : ''))}
        />
      )}
    </Field>
  );
}

export function PasswordField({ name, label, hint, ...input }: TextFieldProps): ReactElement {
  const t = useText();
  const [shown, setShown] = useState(false);
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => (
        <span className="relative">
          <Input
            type={shown ? 'text' : 'password'}
            autoCapitalize="none"
            spellCheck={false}
            className="pr-9"
            {...input}
            {...control}
          />
          <Button
            variant="ghost"
            size="icon-sm"
            title={t(text.showPassword)}
            aria-pressed={shown}
            className="absolute top-1/2 right-0.5 -translate-y-1/2"
            onClick={() => setShown(!shown)}
          >
            {shown ? <EyeOff /> : <Eye />}
          </Button>
        </span>
      )}
    </Field>
  );
}

export function TextAreaField({
  name,
  label,
  hint,
  optional,
  className,
  ...area
}: FieldProps & Omit<ComponentProps<'textarea'>, 'name'>): ReactElement {
  return (
    <Field name={name} label={label} hint={hint} optional={optional}>
      {(control) => (
        <textarea
          rows={3}
          {...area}
          {...control}
          className={cn(inputStyle, 'h-auto py-1.5', className)}
          value={control.value ?? ''}
          onChange={({ target }) => control.onChange(target.value || (optional ? null : ''))}
        />
      )}
    </Field>
  );
}

/** Its value is a number, null when empty, or the text itself when that is no number, for the schema to refuse. */
export function NumberField({ name, label, hint, optional, ...input }: TextFieldProps): ReactElement {
  const [typed, setTyped] = useState('');
  return (
    <Field name={name} label={label} hint={hint} optional={optional}>
      {(control) => (
        <Input
          inputMode="decimal"
          autoComplete="off"
          className="text-right tabular-nums"
          {...input}
          {...control}
          value={readNumber(typed) === control.value ? typed : (control.value ?? '')}
          onChange={({ target }) => {
            setTyped(target.value);
            control.onChange(readNumber(target.value));
          }}
        />
      )}
    </Field>
  );
}
