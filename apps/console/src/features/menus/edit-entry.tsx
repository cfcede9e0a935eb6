import { both, type Column, type MenuEntry, menuIcons, menus } from '@talad/contract';
import type { ReactElement } from 'react';
import { CheckboxListField } from '@/kit/form/choice-fields';
import { Field } from '@/kit/form/field';
import { DialogForm, useEdit } from '@/kit/form/record-forms';
import { TextField } from '@/kit/form/text-field';
import { MenuIcon } from '@/kit/shell/menu-icon';
import { useText } from '@/kit/text';
import { words } from '@/kit/words';
import { useRoles } from '../roles/use-roles';
import { text } from './text';

const columns = menus.list.columns as Record<keyof MenuEntry, Column>;

export function EditEntry({ entry, onClose }: { entry: MenuEntry; onClose: () => void }): ReactElement {
  const t = useText();
  const roles = useRoles().map(({ id, name }) => ({
    id,
    name: entry.openTo && !entry.openTo.includes(id) ? t(text.cannotOpen, { name }) : name,
  }));
  return (
    <DialogForm
      {...useEdit(menus.update, entry)}
      title={t(words.editNamed, { name: t(both(entry.titleEn, entry.titleTh)) })}
      messages={{ success: text.saved, failure: text.failed }}
      className="max-w-xl"
      onClose={onClose}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="titleEn" label={columns.titleEn.label} />
        <TextField name="titleTh" label={columns.titleTh.label} />
      </div>
      <Field name="icon" label={columns.icon.label} show={(name) => <MenuIcon name={name as string} />}>
        {({ id, value, onChange }) => (
          <div id={id} role="radiogroup" aria-label={t(columns.icon.label)} className="flex flex-wrap gap-1">
            {menuIcons.map((icon) => (
              <label
                key={icon}
                className="relative grid size-9 place-items-center rounded-md border outline-ring hover:bg-muted has-checked:border-primary has-checked:bg-accent has-focus-visible:outline-2"
              >
                <input
                  type="radio"
                  name="icon"
                  aria-label={icon}
                  className="absolute inset-0 size-full! cursor-pointer opacity-0"
                  checked={icon === value}
                  onChange={() => onChange(icon)}
                />
                <MenuIcon name={icon} />
              </label>
            ))}
          </div>
        )}
      </Field>
      <CheckboxListField
        name="allowedRoles"
        label={columns.allowedRoles.label}
        hint={t(text.rolesHint)}
        options={roles}
      />
    </DialogForm>
  );
}
