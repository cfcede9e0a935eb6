import { auth } from '@talad/contract';
import type { ReactElement } from 'react';
import { PageForm } from '@/kit/form/record-forms';
import { PasswordField } from '@/kit/form/text-field';
import { Page } from '@/kit/page/page';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { words } from '@/kit/words';
import { NewPasswordInputs } from './new-password-inputs';
import { text } from './text';

export default function ChangePassword(): ReactElement {
  const t = useText();
  return (
    <Page title={words.changePassword}>
      <PageForm
        operation={auth.changePassword}
        initial={{ oldPassword: '', newPassword: '', retypedPassword: '' }}
        list="/"
        messages={{ success: text.changed, failure: text.changeFailed }}
      >
        <PasswordField
          name="oldPassword"
          label={text.oldPassword}
          autoFocus
          autoComplete="current-password"
        />
        <NewPasswordInputs />
        <Alert tone="note">{t(text.endsOthers)}</Alert>
      </PageForm>
    </Page>
  );
}
