import { auth } from '@talad/contract';
import type { ReactElement } from 'react';
import { DialogForm } from '../form/record-forms';
import { TextField } from '../form/text-field';
import { defineText, useText } from '../text';

const text = defineText('code', {
  title: ['Confirm that it is you', 'ยืนยันว่าเป็นคุณ'],
  why: [
    'This needs a code from your authenticator app. One code lasts five minutes.',
    'รายการนี้ต้องใช้รหัสจากแอปยืนยันตัวตน รหัสหนึ่งครั้งใช้ได้ห้านาที',
  ],
  code: ['Code', 'รหัสยืนยัน'],
  confirm: ['Confirm', 'ยืนยัน'],
});

export default function CodeDialog({ answer }: { answer: (given: boolean) => void }): ReactElement {
  const t = useText();
  return (
    <DialogForm
      title={t(text.title)}
      description={t(text.why)}
      operation={auth.twoFactor}
      initial={{ code: '' }}
      messages={{ refresh: false }}
      submit={text.confirm}
      className="max-w-sm"
      onDone={() => answer(true)}
      onClose={() => answer(false)}
    >
      <TextField
        name="code"
        label={text.code}
        autoComplete="one-time-code"
        className="font-mono tracking-widest"
      />
    </DialogForm>
  );
}
