import { bangkokDateTime } from '@talad/thai';
import type { ReactElement } from 'react';
import { defineText, useText } from '../text';
import { Alert } from '../ui/alert';

const RETRY_MS = 5000;

const text = defineText('outage', {
  title: ['The marketplace is not answering.', 'ระบบตลาดไม่ตอบสนอง'],
  copy: [
    'This is Talad’s read-only copy from {{time}}, without personal details. The live list will return by itself.',
    'นี่คือสำเนาแบบอ่านอย่างเดียวของ Talad ณ {{time}} ซึ่งไม่มีข้อมูลส่วนบุคคล รายการจริงจะกลับมาแสดงเองเมื่อระบบพร้อม',
  ],
});

/** The date of a list's reply, which it has only when the index stood in for upstream. */
export function copyDate(reply: unknown): string | undefined {
  return (reply as { asOf?: string } | undefined)?.asOf;
}

/** A list's `refetchInterval`. */
export function untilLive({ state }: { state: { data: unknown } }): number | false {
  return copyDate(state.data) ? RETRY_MS : false;
}

export function OutageNotice({ asOf }: { asOf: string }): ReactElement {
  const t = useText();
  return (
    <div className="border-b p-2.5">
      <Alert tone="warning">
        <b className="font-medium">{t(text.title)}</b> {t(text.copy, { time: bangkokDateTime(asOf) })}
      </Alert>
    </div>
  );
}
