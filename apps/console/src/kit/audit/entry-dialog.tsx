import {
  audit,
  type AuditEntry,
  type Bilingual,
  both,
  describeFailure,
  type Failure,
  type Finding,
  findingTexts,
  type Permission,
  permissions,
  revealReasons,
} from '@talad/contract';
import type { ReactElement, ReactNode } from 'react';
import { factsFrom } from '../list/cell';
import { Blank, Facts } from '../page/facts';
import { currentLanguage, type Phrase, translate, useText } from '../text';
import { Dialog } from '../ui/dialog';
import { browserName } from './browser-name';
import { factLabels, text } from './text';

export function actorOf({ actor, ip, userAgent }: AuditEntry): string {
  return actor ?? translate(ip ? text.someone : userAgent ? text.commandLine : text.system);
}

export function fieldLabel({ labels }: AuditEntry, field: string): Bilingual {
  return labels[field] ?? both(field, field);
}

export function plainValue(value: unknown): string {
  if (typeof value === 'boolean') return translate(value ? text.yes : text.no);
  if (Array.isArray(value)) return value.map(plainValue).join(', ');
  if (typeof value === 'object')
    return Object.entries(value ?? {})
      .map(([name, part]) => `${name}: ${plainValue(part)}`)
      .join(', ');
  return String(value as string);
}

const codes: Record<string, Record<string, Bilingual>> = { reason: revealReasons, permission: permissions };

export function describeFacts({ facts }: AuditEntry, names = Object.keys(facts)): [Phrase, string][] {
  return names
    .filter((name) => name in facts)
    .map((name): [Phrase, string] => {
      const label = factLabels[name as keyof typeof factLabels] ?? both(name, name);
      if (name === 'error') return [label, describeFailure(facts.error as Failure, currentLanguage())];
      if (name === 'findings')
        return [
          label,
          (facts.findings as Finding[])
            .map(({ kind, id }) => translate(findingTexts[kind], { id }))
            .join(' '),
        ];
      const known = codes[name]?.[facts[name] as string];
      return [label, known ? translate(known) : plainValue(facts[name])];
    })
    .filter(([, value]) => value !== '');
}

/** One side of a change. Of a list, the items that the other side lacks stand out. */
function Value({
  field,
  value,
  other,
  mark,
}: {
  field: string;
  value: unknown;
  other: unknown;
  mark: string;
}): ReactNode {
  if (!Array.isArray(value) || value.length === 0) return plainValue(value) || <Blank />;
  const others = [other].flat().map(plainValue);
  return value.map(plainValue).map((item, index) => (
    <p key={index} className={others.includes(item) ? 'text-muted-foreground' : `font-medium ${mark}`}>
      {field === 'permissions' && item in permissions ? translate(permissions[item as Permission]) : item}
    </p>
  ));
}

export function EntryDialog({ entry, onClose }: { entry: AuditEntry; onClose: () => void }): ReactElement {
  const t = useText();
  return (
    <Dialog title={`${actorOf(entry)} ${t(entry.summary)}`} onClose={onClose} className="max-w-2xl">
      {entry.changes.length > 0 && (
        <table className="w-full table-fixed border text-left wrap-anywhere [&_tr]:border-t [&_tr>*]:px-3 [&_tr>*]:py-1.5 [&_tr>*]:align-top">
          <thead className="bg-muted text-xs text-muted-foreground">
            <tr className="*:font-medium">
              <th className="w-1/4">{t(text.field)}</th>
              <th>{t(text.before)}</th>
              <th>{t(text.after)}</th>
            </tr>
          </thead>
          <tbody>
            {entry.changes.map(({ field, from, to }) => (
              <tr key={field}>
                <th scope="row" className="font-normal text-muted-foreground">
                  {t(fieldLabel(entry, field))}
                </th>
                <td>
                  <Value field={field} value={from} other={to} mark="text-destructive" />
                </td>
                <td>
                  <Value field={field} value={to} other={from} mark="text-primary" />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Facts
        items={[
          ...factsFrom(audit.list, entry, ['at', 'outcome']),
          ...describeFacts(entry),
          ...factsFrom(audit.list, { ...entry, userAgent: browserName(entry.userAgent) }, [
            'recordId',
            'ip',
            'userAgent',
            'requestId',
            'id',
          ]),
        ]}
      />
    </Dialog>
  );
}
