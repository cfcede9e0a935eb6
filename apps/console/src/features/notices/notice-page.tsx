import { notices, type UpdateNotice } from '@talad/contract';
import { FileText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '@/kit/api/queries';
import { factsFrom } from '@/kit/list/cell';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { RowButton } from '@/kit/list/rows';
import { useListQuery } from '@/kit/list/use-list-query';
import { Facts } from '@/kit/page/facts';
import { Page } from '@/kit/page/page';
import { Loaded, Notice } from '@/kit/page/states';
import { Tabs } from '@/kit/page/tabs';
import { defineText, useText } from '@/kit/text';
import { Badge } from '@/kit/ui/badge';
import { Card, CardHeader } from '@/kit/ui/card';
import { Dialog } from '@/kit/ui/dialog';
import { words } from '@/kit/words';

const text = defineText('notices', {
  GC: ['Grocery app', 'แอปร้านค้า'],
  SP: ['Supplier app', 'แอปซัพพลายเออร์'],
  templates: ['Templates', 'เทมเพลต'],
  code: ['Template code', 'รหัสเทมเพลต'],
  askCode: ['Type a template’s code', 'กรอกรหัสเทมเพลต'],
  codeHint: ['Or follow one from a notice in either app’s log.', 'หรือกดที่รหัสในรายการประกาศของแต่ละแอป'],
});

export default function NoticePage(): ReactElement {
  return (
    <Page title={notices.list.title}>
      <Tabs
        tabs={[
          ...(['GC', 'SP'] as const).map((app) => ({
            id: app,
            label: text[app],
            content: <NoticeLog app={app} />,
          })),
          { id: 'templates', label: text.templates, content: <Template /> },
        ]}
      />
    </Page>
  );
}

function NoticeLog({ app }: { app: string }): ReactElement {
  const [open, setOpen] = useState<UpdateNotice>();
  return (
    <>
      <DataTable
        operation={notices.list}
        fixed={{ app }}
        filters={<SearchFilter label={words.search} />}
        cells={{
          title: (notice) => (
            <RowButton onClick={() => setOpen(notice)}>{notice.title ?? notice.id}</RowButton>
          ),
          templateCode: ({ templateCode: code }) =>
            code && (
              <Link
                to={`?tab=templates&q=${encodeURIComponent(code)}`}
                className="text-primary hover:underline"
              >
                {code}
              </Link>
            ),
        }}
      />
      {open && (
        <Dialog title={open.title ?? open.id} onClose={() => setOpen(undefined)} className="max-w-xl">
          <p className="whitespace-pre-wrap wrap-anywhere">{open.message}</p>
          <Facts items={factsFrom(notices.list, open, ['sentAt', 'version', 'templateCode'])} />
        </Dialog>
      )}
    </>
  );
}

function Template(): ReactElement {
  const t = useText();
  const { q: code = '' } = useListQuery().values;
  const query = useApi(notices.template, { code }, { enabled: Boolean(code), meta: { quiet: true } });
  return (
    <div className="grid max-w-2xl gap-3">
      <div role="search" className="flex">
        <SearchFilter label={text.code} />
      </div>
      {code ? (
        <Loaded query={query}>
          {(template) => (
            <Card className="wrap-anywhere">
              <CardHeader title={template.title ?? template.code}>
                <Badge>{template.code}</Badge>
              </CardHeader>
              <p className="p-4 whitespace-pre-wrap">{template.body}</p>
            </Card>
          )}
        </Loaded>
      ) : (
        <Card>
          <Notice icon={FileText} title={t(text.askCode)}>
            {t(text.codeHint)}
          </Notice>
        </Card>
      )}
    </div>
  );
}
