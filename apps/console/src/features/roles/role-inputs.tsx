import { allPermissions, areas, type Column, type Permission, permissions, roles } from '@talad/contract';
import type { ReactElement } from 'react';
import { toggled } from '@/kit/form/choice-fields';
import { Field } from '@/kit/form/field';
import { TextField } from '@/kit/form/text-field';
import { useCan } from '@/kit/session';
import { useText } from '@/kit/text';
import { Badge } from '@/kit/ui/badge';
import { Choice } from '@/kit/ui/input';
import { text } from './text';

const columns = roles.list.columns as Record<'nameEn' | 'nameTh', Column>;

export function PermissionName({ name }: { name: Permission }): ReactElement {
  const t = useText();
  return (
    <>
      {t(permissions[name])}{' '}
      {permissions[name].sensitive && <Badge tone="warning">{t(text.sensitive)}</Badge>}
    </>
  );
}

export function RoleInputs(): ReactElement {
  const t = useText();
  const can = useCan();
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="nameEn" label={columns.nameEn.label} autoFocus />
        <TextField name="nameTh" label={columns.nameTh.label} />
      </div>
      <Field
        name="permissions"
        label={text.details}
        hint={!allPermissions.every(can) && t(text.onlyOwn)}
        show={(names) => (names as Permission[]).map((name) => t(permissions[name])).join(', ')}
      >
        {({ id, value, onChange }) => (
          <div id={id} className="divide-y rounded-md border">
            {areas.map((area) => (
              <div key={area.title.en} role="group" aria-label={t(area.title)} className="px-3 py-2">
                <p className="text-xs font-semibold text-muted-foreground">{t(area.title)}</p>
                {(Object.keys(area.permissions) as Permission[]).map((name) => (
                  <Choice
                    key={name}
                    type="checkbox"
                    disabled={!can(name)}
                    checked={value.includes(name)}
                    onChange={() => onChange(toggled(value, name))}
                  >
                    <PermissionName name={name} />
                  </Choice>
                ))}
              </div>
            ))}
          </div>
        )}
      </Field>
      <Field name="passwordOnly" label={text.signIn} hint={t(text.passwordOnlyHint)}>
        {({ value, id: _, ...control }) => (
          <Choice type="checkbox" {...control} checked={value}>
            {t(text.passwordOnly)}
          </Choice>
        )}
      </Field>
    </>
  );
}
