import { type Address, addresses, failureOf } from '@talad/contract';
import { keepPreviousData } from '@tanstack/react-query';
import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { explain } from '../api/client';
import { useApi } from '../api/queries';
import { usePaused } from '../api/use-paused';
import { defineText, useText } from '../text';
import { cn } from '../ui/cn';
import { inputStyle } from '../ui/input';
import { Popover, PopoverContent, PopoverTrigger } from '../ui/popover';
import { words } from '../words';

const text = defineText('address', {
  find: ['Find by sub-district or postcode', 'ค้นหาจากตำบล/แขวง หรือรหัสไปรษณีย์'],
  prompt: ['Type a Thai place name or a postcode.', 'พิมพ์ชื่อพื้นที่หรือรหัสไปรษณีย์'],
  noMatch: ['No place matches.', 'ไม่พบพื้นที่ที่ตรงกัน'],
  more: [
    '{{count, number}} more match. Add the district or province.',
    'มีอีก {{count, number}} แห่ง พิมพ์ชื่ออำเภอหรือจังหวัดเพิ่ม',
  ],
});

/** Finds a whole address from a few typed words or a postcode. */
export function AddressSearch({ onPick }: { onPick: (address: Address) => void }): ReactElement {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <Popover open={open} onOpenChange={setOpen} modal>
      <PopoverTrigger className={cn(inputStyle, 'flex items-center gap-2 text-left text-muted-foreground')}>
        <Search />
        <span className="truncate">{t(text.find)}</span>
      </PopoverTrigger>
      <PopoverContent
        align="start"
        aria-label={t(text.find)}
        className="w-(--radix-popover-trigger-width) p-0"
      >
        <Matches
          onPick={(address) => {
            onPick(address);
            setOpen(false);
          }}
        />
      </PopoverContent>
    </Popover>
  );
}

function Matches({ onPick }: { onPick: (address: Address) => void }): ReactElement {
  const t = useText();
  const [typed, setTyped] = useState('');
  const q = usePaused(typed.trim());
  const query = useApi(
    addresses.search,
    { q },
    { enabled: q !== '', placeholderData: keepPreviousData, meta: { quiet: true } },
  );
  const { items = [], total = 0 } = (q && query.data) || {};
  // The rows on screen are for earlier words, and Enter must not pick one of them.
  const stale = q !== typed.trim() || query.isPlaceholderData || query.isLoading;
  const note = query.error
    ? explain(failureOf(query.error))
    : items.length === 0
      ? t(!typed.trim() ? text.prompt : stale ? words.loading : text.noMatch)
      : total > items.length && t(text.more, { count: total - items.length });
  return (
    <Command label={t(text.find)} shouldFilter={false}>
      <Command.Input
        value={typed}
        onValueChange={setTyped}
        onKeyDown={(event) => event.key === 'Enter' && stale && event.preventDefault()}
        maxLength={200}
        placeholder={t(words.search)}
        className="h-9 w-full border-b px-3 outline-none placeholder:text-muted-foreground"
      />
      <Command.List label={t(text.find)} aria-busy={stale} className="max-h-64 overflow-y-auto px-1.5">
        {items.map((address, index) => (
          <Command.Item
            key={`${q} ${index}`}
            value={`${JSON.stringify(address)} ${index}`}
            onSelect={() => onPick(address)}
            className="flex cursor-pointer justify-between gap-3 rounded-md px-2 py-1 first:mt-1.5 last:mb-1.5 data-[selected=true]:bg-muted"
          >
            <span>
              {[address.subDistrict, address.district, address.province].filter(Boolean).join(' › ')}
            </span>{' '}
            <span className="text-muted-foreground tabular-nums">{address.postcode}</span>
          </Command.Item>
        ))}
      </Command.List>
      <p role="status" className="px-3 py-2 text-xs text-muted-foreground empty:hidden">
        {note}
      </p>
    </Command>
  );
}
