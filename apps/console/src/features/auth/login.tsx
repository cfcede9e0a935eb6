import { auth } from '@talad/contract';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { queryClient, signInAddress } from '@/kit/api/queries';
import { Form, SubmitButton } from '@/kit/form/form';
import { PasswordField, TextField } from '@/kit/form/text-field';
import { useText } from '@/kit/text';
import { SessionCard, useReturnTo } from './session-card';
import { text } from './text';

export default function Login(): ReactElement {
  const t = useText();
  const navigate = useNavigate();
  const returnTo = useReturnTo();
  return (
    <SessionCard title={text.signIn}>
      <Form
        operation={auth.login}
        initial={{ username: '', password: '' }}
        onDone={({ next }) => {
          queryClient.clear();
          void navigate(next === 'done' ? returnTo : signInAddress('/LoginTFA', returnTo), { replace: true });
        }}
      >
        <TextField
          name="username"
          label={text.username}
          autoFocus
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
        />
        <PasswordField name="password" label={text.password} autoComplete="current-password" />
        <SubmitButton label={text.signIn} size="lg" className="mt-1" />
      </Form>
      <p className="text-center text-xs text-muted-foreground">{t(text.forgot)}</p>
    </SessionCard>
  );
}
