import { type ReactElement, type ReactNode, useId } from 'react';
import { type ControllerRenderProps, useController } from 'react-hook-form';
import { formatValue } from '../list/cell';
import { Facts } from '../page/facts';
import { type Phrase, useText } from '../text';
import { Button } from '../ui/button';
import { fieldErrorText, useConflict } from './form';
import { text } from './text';

export interface FieldProps {
  name: string;
  label: Phrase;
  hint?: ReactNode;
  optional?: boolean;
}

export type Control = ControllerRenderProps & {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
};

/** The label, hint, error and conflict around one control. `show` presents a value in a conflict. */
export function Field({
  name,
  label,
  hint,
  optional,
  show = (value) => formatValue(value, {}),
  children,
}: FieldProps & {
  show?: (value: unknown) => ReactNode;
  children: (control: Control) => ReactNode;
}): ReactElement {
  const t = useText();
  const id = useId();
  const {
    field,
    fieldState: { error },
  } = useController({ name });
  const conflict = useConflict(name);
  return (
    <div className="grid content-start gap-1.5">
      <label htmlFor={id} className="font-medium">
        {t(label)}
        {optional && <span className="font-normal text-muted-foreground"> ({t(text.optional)})</span>}
      </label>
      {children({ ...field, id, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-notes` })}
      <div id={`${id}-notes`} className="text-xs empty:hidden">
        {error && (
          <p role="alert" className="text-destructive">
            {fieldErrorText(error)}
          </p>
        )}
        {!error && hint && <div className="text-muted-foreground">{hint}</div>}
      </div>
      {conflict && (
        <div className="flex items-start justify-between gap-3 rounded-md border border-warning/30 bg-warning/8 px-3 py-2">
          <Facts
            items={[
              [text.theirs, show(conflict.theirs)],
              [text.yours, show(conflict.yours)],
            ]}
          />
          <Button variant="outline" size="sm" onClick={() => field.onChange(conflict.theirs)}>
            {t(text.useTheirs)}
          </Button>
        </div>
      )}
    </div>
  );
}
