import { addressOf, advertLink, adverts, advertTitles, type Bilingual, type Reply } from '@talad/contract';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useApi } from '@/kit/api/queries';
import { useListQuery } from '@/kit/list/use-list-query';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Button } from '@/kit/ui/button';
import { Card } from '@/kit/ui/card';
import { CopyButton } from '@/kit/ui/copy-button';
import { Input, NativeSelect } from '@/kit/ui/input';
import { words } from '@/kit/words';
import { text } from './text';

export default function QrMaker(): ReactElement {
  return (
    <Page title={advertTitles.qrCode}>
      <Loaded query={useApi(adverts.options, {})}>{(options) => <Maker {...options} />}</Loaded>
    </Page>
  );
}

function Maker({ apps, channels, appsWithoutLinks, pageUrl }: Reply<typeof adverts.options>): ReactElement {
  const t = useText();
  const { values, set } = useListQuery();
  const choices = { app: apps, channel: channels };
  const chosen = (field: keyof typeof choices): string => {
    const codes = Object.keys(choices[field]);
    return codes.find((code) => code === values[field]) ?? codes[0] ?? '';
  };
  const source = { app: chosen('app'), channel: chosen('channel') };
  const link = advertLink(pageUrl, source);
  const fileOf = (format: string): string => addressOf(adverts.qrCode, { ...source, format }).url;
  return (
    <Card className="grid max-w-4xl gap-6 p-4 md:grid-cols-[1fr_auto]">
      <div className="grid content-start gap-4">
        <div className="grid gap-4 sm:grid-cols-2">
          {(['app', 'channel'] as const).map((field) => (
            <label key={field} className="grid gap-1.5">
              <span className="font-medium">{t(text[field])}</span>
              <NativeSelect
                value={source[field]}
                onChange={({ target }) => set({ [field]: target.value }, { replace: true })}
              >
                {Object.entries(choices[field]).map(([code, name]) => (
                  <option key={code} value={code}>
                    {t(name)}
                  </option>
                ))}
              </NativeSelect>
            </label>
          ))}
        </div>
        <div className="flex items-end gap-2">
          <label className="grid flex-1 gap-1.5">
            <span className="font-medium">{t(text.link)}</span>
            <Input readOnly value={link} />
          </label>
          <CopyButton value={link} />
        </div>
        <p className="text-muted-foreground">{t(text.qrHint)}</p>
        {appsWithoutLinks.includes(source.app) && <Alert tone="warning">{t(text.noLinks)}</Alert>}
      </div>
      <div className="grid justify-items-center gap-3">
        <img
          src={fileOf('svg')}
          alt={t(text.qrCode, {
            app: t(apps[source.app] as Bilingual),
            channel: t(channels[source.channel] as Bilingual),
          })}
          className="size-72 rounded-lg border bg-white"
        />
        <div className="flex gap-2">
          {['png', 'svg'].map((format) => (
            <Button key={format} asChild variant={format === 'png' ? 'default' : 'outline'}>
              <a href={fileOf(format)} download>
                <Download />
                {t(words.download)} {format.toUpperCase()}
              </a>
            </Button>
          ))}
        </div>
      </div>
    </Card>
  );
}
