import {
  describeRowErrors,
  failureOf,
  importColumns,
  imports,
  type Invitee,
  labelsOf,
  MOST_INVITATIONS,
} from '@talad/contract';
import type { ReactElement } from 'react';
import { explain } from '@/kit/api/client';
import { Page } from '@/kit/page/page';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Badge } from '@/kit/ui/badge';
import { Button } from '@/kit/ui/button';
import { Card } from '@/kit/ui/card';
import { CopyButton } from '@/kit/ui/copy-button';
import { Permitted } from '../suppliers/addressed-business';
import { SheetDrop, useSheetUpload } from './sheet-upload';
import { text } from './text';

const fields = ['username', 'name', 'roles'] as const;

export default function ImportStaff(): ReactElement {
  const t = useText();
  const preview = useSheetUpload(imports.previewStaff);
  const invite = useSheetUpload(imports.inviteStaff);
  const rows = (invite.data ?? preview.data)?.rows;
  const count = rows?.filter((row) => !row.exists && !row.link && row.errors.length === 0).length ?? 0;
  const actions = rows && (
    <>
      <Button variant="outline" onClick={() => [preview, invite].forEach((upload) => upload.reset())}>
        {t(text.another)}
      </Button>
      {count > 0 && (
        <Button busy={invite.isPending} onClick={() => preview.variables && invite.mutate(preview.variables)}>
          {t(text.invite, { count })}
        </Button>
      )}
    </>
  );
  return (
    <Page title={text.staff} back="/staff/employee" actions={actions}>
      <Permitted operation={imports.inviteStaff}>
        {invite.error && <Alert>{explain(failureOf(invite.error))}</Alert>}
        {invite.data && <Alert tone="warning">{t(text.linksOnce)}</Alert>}
        {rows ? (
          <People rows={rows} />
        ) : (
          <SheetDrop
            kind="staff"
            rows={MOST_INVITATIONS}
            upload={preview}
            onFile={(file) => preview.mutate({ file, input: {} })}
          />
        )}
      </Permitted>
    </Page>
  );
}

function People({ rows }: { rows: Invitee[] }): ReactElement {
  const t = useText();
  return (
    <Card tabIndex={0} className="overflow-auto">
      <table className="w-full text-left [&_:is(td,th)]:px-3">
        <thead>
          <tr className="h-8 bg-muted text-xs text-muted-foreground">
            {[text.line, ...fields.map((field) => importColumns.staff[field].label), text.result].map(
              (label) => (
                <th key={label.en} scope="col" className="font-medium">
                  {t(label)}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.line} className="h-10 border-t">
              <td className="tabular-nums">{row.line}</td>
              {fields.map((field) => (
                <td key={field}>{row[field]}</td>
              ))}
              <td>
                {row.errors.length > 0 ? (
                  <span className="text-destructive">
                    {t(describeRowErrors(row.errors, labelsOf('staff')))}
                  </span>
                ) : (
                  <span className="flex items-center justify-between gap-3">
                    <Badge tone={row.link ? 'good' : 'neutral'}>
                      {t(
                        row.exists
                          ? text.exists
                          : row.mailed
                            ? text.mailed
                            : row.link
                              ? text.invited
                              : text.willInvite,
                      )}
                    </Badge>
                    {row.link && <CopyButton value={row.link} />}
                  </span>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
