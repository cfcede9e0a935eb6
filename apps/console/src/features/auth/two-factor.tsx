import { auth, isProblem, type Reply } from '@talad/contract';
import { type ReactElement, useState } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { signInAddress, useApi } from '@/kit/api/queries';
import { Form, SubmitButton } from '@/kit/form/form';
import { TextField } from '@/kit/form/text-field';
import { Loaded } from '@/kit/page/states';
import { useLogOut } from '@/kit/session';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { RecoveryCodes } from './recovery-codes';
import { SessionCard, useReturnTo } from './session-card';
import { text } from './text';

export default function TwoFactor(): ReactElement {
  const t = useText();
  const navigate = useNavigate();
  const returnTo = useReturnTo();
  const logOut = useLogOut();
  const query = useApi(auth.enrolment, {}, { gcTime: 0, refetchOnWindowFocus: false });
  const [recoveryCodes, setRecoveryCodes] = useState<string[]>();
  const enter = (): void => void navigate(returnTo, { replace: true });

  if (recoveryCodes)
    return (
      <SessionCard title={text.recovery}>
        <RecoveryCodes codes={recoveryCodes} onSaved={enter} />
      </SessionCard>
    );
  if (isProblem(query.error, 'not-signed-in'))
    return <Navigate replace to={signInAddress('/login', returnTo)} />;
  return (
    <Loaded query={query}>
      {({ enrolment }) => (
        <SessionCard title={enrolment ? text.enrol : text.twoFactor}>
          {enrolment && <Enrolment {...enrolment} />}
          <Form
            operation={auth.twoFactor}
            initial={{ code: '' }}
            messages={{ refresh: false }}
            onDone={(reply) => (reply.recoveryCodes ? setRecoveryCodes(reply.recoveryCodes) : enter())}
            onError={(error) => isProblem(error, 'not-signed-in') && void query.refetch()}
          >
            <TextField
              name="code"
              label={text.code}
              hint={!enrolment && t(text.codeHint)}
              autoFocus
              autoComplete="one-time-code"
              autoCapitalize="none"
              spellCheck={false}
              className="font-mono tracking-widest"
            />
            <SubmitButton label={text.verify} size="lg" />
          </Form>
          <Button variant="ghost" className="-my-2" onClick={logOut}>
            {t(text.otherAccount)}
          </Button>
        </SessionCard>
      )}
    </Loaded>
  );
}

export function Enrolment({
  secret,
  qrCode,
}: NonNullable<Reply<typeof auth.enrolment>['enrolment']>): ReactElement {
  const t = useText();
  return (
    <div className="flex items-center gap-4 max-sm:flex-col">
      <img src={qrCode} alt={t(text.qrCode)} className="size-40 rounded-lg" />
      <div className="grid gap-2 text-muted-foreground">
        <p>{t(text.scan)}</p>
        <p className="text-xs">
          {t(text.typeKey)}
          <code className="mt-1 block text-foreground select-all">
            {secret.replace(/(.{4})(?=.)/g, '$1 ')}
          </code>
        </p>
      </div>
    </div>
  );
}
