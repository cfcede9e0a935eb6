import { type SavedView, views } from '@talad/contract';
import type { ReactElement } from 'react';
import { DialogForm } from '../form/record-forms';
import { RoleField } from '../form/role-field';
import { TextField } from '../form/text-field';
import { useText } from '../text';
import { text } from './text';

export default function SaveViewDialog({
  view,
  onClose,
}: {
  view: Pick<SavedView, 'list' | 'filters' | 'columns'>;
  onClose: () => void;
}): ReactElement {
  const t = useText();
  return (
    <DialogForm
      title={t(text.save)}
      description={t(text.saveHint)}
      operation={views.save}
      initial={{ name: '', roleId: null }}
      toInput={(values) => ({ ...view, ...values })}
      messages={{ success: text.saved }}
      onClose={onClose}
    >
      <TextField name="name" label={text.name} hint={t(text.nameHint)} />
      <RoleField name="roleId" label={text.share} />
    </DialogForm>
  );
}
