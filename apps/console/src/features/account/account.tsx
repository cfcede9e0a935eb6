import { account, type Reply } from '@talad/contract';
import { type ReactElement, useState } from 'react';
import { useApi } from '@/kit/api/queries';
import { DialogForm } from '@/kit/form/record-forms';
import { PasswordField, TextField } from '@/kit/form/text-field';
import { ConfirmedButton } from '@/kit/page/confirmed-button';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { Card, CardHeader } from '@/kit/ui/card';
import { Dialog } from '@/kit/ui/dialog';
import { RecoveryCodes } from '../auth/recovery-codes';
import { text as signIn } from '../auth/text';
import { Enrolment } from '../auth/two-factor';
import { SessionList } from './session-list';
import { text } from './text';

export default function Account(): ReactElement {
  return (
    <Page title={text.title}>
      <Loaded query={useApi(account.get, {})}>
        {(own) => (
          <div className="grid max-w-2xl gap-3">
            <SecondFactor {...own} />
            <SessionList
              sessions={own.sessions}
              currentId={own.sessionId}
              end={{ operation: account.endSessions, input: {} }}
            />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

type Step = 'password' | Reply<typeof account.newFactor> | Reply<typeof account.confirmFactor>;

function SecondFactor({ secondFactor, recoveryCodesLeft }: Reply<typeof account.get>): ReactElement {
  const t = useText();
  const [step, setStep] = useState<Step>();
  const row = 'flex items-center justify-between gap-4 px-4 py-2.5';
  return (
    <Card>
      <CardHeader title={t(text.factor)} />
      <div className={row}>
        {t(secondFactor ? text.factorOn : text.factorOff)}
        <Button variant="outline" onClick={() => setStep('password')}>
          {t(secondFactor ? text.move : text.setUp)}
        </Button>
      </div>
      {secondFactor && (
        <div className={`${row} border-t`}>
          {t(text.codesLeft, { count: recoveryCodesLeft })}
          <ConfirmedButton
            operation={account.newRecoveryCodes}
            input={{}}
            label={t(text.newCodes)}
            question={t(text.newCodes)}
            warning={t(text.newCodesWarning)}
            messages={{ failure: text.newCodesFailed }}
            onDone={setStep}
          />
        </div>
      )}
      {step && <StepDialog step={step} onStep={setStep} />}
    </Card>
  );
}

function StepDialog({ step, onStep }: { step: Step; onStep: (next?: Step) => void }): ReactElement {
  const t = useText();
  const dialog = { title: t(signIn.enrol), onDone: onStep, onClose: () => onStep() };
  if (step === 'password')
    return (
      <DialogForm
        {...dialog}
        key="password"
        description={t(text.passwordFirst)}
        operation={account.newFactor}
        initial={{ password: '' }}
        submit={signIn.continue}
      >
        <PasswordField name="password" label={signIn.password} autoComplete="current-password" />
      </DialogForm>
    );
  if ('secret' in step)
    return (
      <DialogForm
        {...dialog}
        key="code"
        description={t(text.endsOthers)}
        operation={account.confirmFactor}
        initial={{ code: '' }}
        submit={signIn.verify}
      >
        <Enrolment {...step} />
        <TextField
          name="code"
          label={signIn.code}
          autoComplete="one-time-code"
          className="font-mono tracking-widest"
        />
      </DialogForm>
    );
  return (
    <Dialog title={t(signIn.recovery)} onClose={dialog.onClose}>
      <RecoveryCodes codes={step.recoveryCodes} onSaved={dialog.onClose} />
    </Dialog>
  );
}
