import { type Operation, type RawInput, type Reply, type RevealReason, revealReasons } from '@talad/contract';
import { Eye, EyeOff } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useAction } from '../api/use-action';
import { useCan } from '../session';
import { defineText, useText } from '../text';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Card, CardHeader } from '../ui/card';
import { Popover, PopoverClose, PopoverContent, PopoverTrigger } from '../ui/popover';

const text = defineText('reveal', {
  title: ['Personal data', 'ข้อมูลส่วนบุคคล'],
  reveal: ['Reveal', 'เปิดดู'],
  hide: ['Hide', 'ซ่อน'],
  masked: ['Masked for your role', 'ปิดบังตามบทบาทของคุณ'],
  why: [
    'Why do you need it? Your answer goes in the audit log.',
    'ต้องการดูเพื่ออะไร เหตุผลจะถูกเก็บในบันทึกการใช้งาน',
  ],
  failed: ['Failed to reveal personal data', 'เปิดดูข้อมูลส่วนบุคคลไม่สำเร็จ'],
});

interface PersonalDataProps<Op extends Operation> {
  /** The reveal, whose input is `{id, reason}`. */
  operation: Op;
  masked: Reply<Op> & { id: string };
  /** The rest of the input, for a record that belongs to another. */
  within?: Partial<RawInput<Op>>;
  children: (record: Reply<Op>) => ReactNode;
}

/** A record's personal fields, masked until a reason is picked. What is revealed is kept only while it shows. */
export function PersonalData<Op extends Operation>({
  operation,
  masked,
  within,
  children,
}: PersonalDataProps<Op>): ReactElement {
  const t = useText();
  const allowed = useCan()(operation);
  const reveal = useAction(operation, { failure: text.failed, refresh: false });
  const [revealedId, setRevealedId] = useState<string>();
  const revealed = revealedId === masked.id ? reveal.data : undefined;
  const ask = (reason: RevealReason): void => {
    setRevealedId(masked.id);
    reveal.mutate({ ...within, id: masked.id, reason } as RawInput<Op>);
  };
  return (
    <Card>
      <CardHeader title={t(text.title)}>
        {!allowed && (
          <Badge>
            <EyeOff className="size-3!" />
            {t(text.masked)}
          </Badge>
        )}
        {allowed && revealed && (
          <Button variant="outline" onClick={reveal.reset}>
            <EyeOff />
            {t(text.hide)}
          </Button>
        )}
        {allowed && !revealed && (
          <Popover>
            <PopoverTrigger asChild>
              <Button variant="outline" busy={reveal.isPending}>
                <Eye />
                {t(text.reveal)}
              </Button>
            </PopoverTrigger>
            <PopoverContent aria-label={t(text.reveal)} className="grid w-72">
              <p className="px-2 py-1.5 text-xs text-muted-foreground">{t(text.why)}</p>
              {Object.entries(revealReasons).map(([reason, label]) => (
                <PopoverClose
                  key={reason}
                  className="rounded-md px-2 py-1.5 text-left hover:bg-muted"
                  onClick={() => ask(reason as RevealReason)}
                >
                  {t(label)}
                </PopoverClose>
              ))}
            </PopoverContent>
          </Popover>
        )}
      </CardHeader>
      <div className="p-4">{children(revealed ?? masked)}</div>
    </Card>
  );
}
