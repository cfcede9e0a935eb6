import { audit, findingTexts, isUnderWay, type Reply } from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import { ShieldAlert, ShieldCheck } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useApi } from '@/kit/api/queries';
import { useJob } from '@/kit/api/use-job';
import { Form, SubmitButton } from '@/kit/form/form';
import { TextField } from '@/kit/form/text-field';
import { Facts } from '@/kit/page/facts';
import { JobProgress } from '@/kit/page/job-progress';
import { defineText, useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Button } from '@/kit/ui/button';
import { Dialog, DialogFooter } from '@/kit/ui/dialog';

const text = defineText('verify', {
  verify: ['Verify', 'ตรวจสอบความถูกต้อง'],
  tampered: ['Tampering was found', 'พบการแก้ไขบันทึก'],
  title: ['Verify the audit log', 'ตรวจสอบบันทึกการใช้งาน'],
  about: [
    'Each entry is signed, and sealed into a chain within seconds. This checks them all.',
    'ทุกรายการมีลายเซ็น และถูกผนึกต่อกันเป็นสายภายในไม่กี่วินาที การตรวจสอบจะอ่านทุกรายการ',
  ],
  sealed: ['Last sealed', 'ผนึกล่าสุด'],
  waiting: ['Not sealed yet', 'รอการผนึก'],
  latest: ['Its checkpoint', 'จุดตรวจสอบล่าสุด'],
  checkpoint: ['An earlier checkpoint', 'จุดตรวจสอบก่อนหน้า'],
  checkpointHint: [
    'One kept outside the database also shows whether the newest entries were cut off.',
    'จุดตรวจสอบที่เก็บไว้นอกฐานข้อมูลช่วยยืนยันว่ารายการล่าสุดไม่ได้ถูกตัดทิ้ง',
  ],
  intact: [
    'Intact when verified at {{at}}: {{rows, number}} sealed entries.',
    'ตรวจสอบเมื่อ {{at}} ครบถ้วนถูกต้องทั้ง {{rows, number}} รายการที่ผนึกแล้ว',
  ],
  foundAt: ['Tampering was found at {{at}}:', 'ตรวจสอบเมื่อ {{at}} พบการแก้ไขบันทึก:'],
});

type Sealing = Reply<typeof audit.sealing>;

export function VerifyButton(): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  const { data, refetch } = useApi(audit.sealing, {});
  const tampered = Boolean(data?.verified?.findings.length);
  return (
    data && (
      <>
        <Button variant={tampered ? 'destructive' : 'outline'} onClick={() => setOpen(true)}>
          {tampered ? <ShieldAlert /> : <ShieldCheck />}
          {t(tampered ? text.tampered : text.verify)}
        </Button>
        {open && <VerifyDialog sealing={data} refresh={refetch} onClose={() => setOpen(false)} />}
      </>
    )
  );
}

function VerifyDialog({
  sealing: { seal, waiting, verified },
  refresh,
  onClose,
}: {
  sealing: Sealing;
  refresh: () => unknown;
  onClose: () => void;
}): ReactElement {
  const t = useText();
  const [id, setId] = useState('');
  const job = useJob(id);
  const done = job?.state === 'done';
  useEffect(() => {
    if (done) refresh();
  }, [done, refresh]);
  return (
    <Dialog title={t(text.title)} description={t(text.about)} onClose={onClose} className="max-w-xl">
      <Facts
        items={[
          [text.sealed, seal && bangkokDateTime(seal.at)],
          [
            text.latest,
            seal && (
              <code key="checkpoint" className="text-xs select-all">
                {seal.checkpoint}
              </code>
            ),
          ],
          [text.waiting, waiting],
        ]}
      />
      {job && !done ? <JobProgress job={job} /> : verified && <Verdict {...verified} />}
      <Form operation={audit.verify} initial={{ checkpoint: null }} onDone={(started) => setId(started.id)}>
        <TextField
          name="checkpoint"
          label={text.checkpoint}
          optional
          hint={t(text.checkpointHint)}
          className="font-mono text-xs"
        />
        <DialogFooter>
          <SubmitButton label={text.verify} disabled={job && isUnderWay(job)} />
        </DialogFooter>
      </Form>
    </Dialog>
  );
}

function Verdict({ at, rows, findings }: NonNullable<Sealing['verified']>): ReactElement {
  const t = useText();
  const values = { at: bangkokDateTime(at), rows };
  if (findings.length === 0)
    return (
      <p role="status" className="flex gap-2.5 rounded-md bg-accent px-3 py-2 text-primary">
        <ShieldCheck className="mt-0.75" />
        {t(text.intact, values)}
      </p>
    );
  return (
    <Alert>
      {t(text.foundAt, values)}
      <ul>
        {findings.map(({ kind, id }) => (
          <li key={`${kind} ${id}`}>{t(findingTexts[kind], { id })}</li>
        ))}
      </ul>
    </Alert>
  );
}
