import { auth, errors } from '@talad/contract';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { queryClient } from '@/kit/api/queries';
import { Form, SubmitButton } from '@/kit/form/form';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Input } from '@/kit/ui/input';
import { NewPasswordInputs } from './new-password-inputs';
import { SessionCard } from './session-card';
import { text } from './text';

export default function Invitation(): ReactElement {
  const t = useText();
  const navigate = useNavigate();
  const [token = '', username] = useLocation().hash.slice(1).split('/');
  return (
    <SessionCard title={text.welcome}>
      {token && username ? (
        <Form
          operation={auth.acceptInvitation}
          initial={{ newPassword: '', retypedPassword: '' }}
          toInput={(passwords) => ({ token, ...passwords })}
          onDone={({ next }) => {
            queryClient.clear();
            void navigate(next === 'done' ? '/' : '/LoginTFA', { replace: true });
          }}
        >
          <label className="grid gap-1.5 font-medium">
            {t(text.username)}
            <Input readOnly value={username} autoComplete="username" className="bg-muted font-normal" />
          </label>
          <NewPasswordInputs />
          <SubmitButton label={text.continue} size="lg" className="mt-1" />
        </Form>
      ) : (
        <Alert>{t(errors['invitation-invalid'])}</Alert>
      )}
    </SessionCard>
  );
}
