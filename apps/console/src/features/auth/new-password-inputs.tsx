import { PASSWORD_LENGTH } from '@talad/contract';
import type { ReactElement } from 'react';
import { PasswordField } from '@/kit/form/text-field';
import { useText } from '@/kit/text';
import { text } from './text';

export function NewPasswordInputs(): ReactElement {
  const t = useText();
  return (
    <>
      <PasswordField
        name="newPassword"
        label={text.newPassword}
        hint={t(text.passwordHint, PASSWORD_LENGTH)}
        autoComplete="new-password"
      />
      <PasswordField name="retypedPassword" label={text.retypedPassword} autoComplete="new-password" />
    </>
  );
}
