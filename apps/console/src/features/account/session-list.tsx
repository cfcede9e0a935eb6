import type { Operation, SessionSummary } from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import { MonitorSmartphone } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { browserName } from '@/kit/audit/browser-name';
import { ConfirmedButton } from '@/kit/page/confirmed-button';
import { useText } from '@/kit/text';
import { Badge } from '@/kit/ui/badge';
import { Card, CardHeader } from '@/kit/ui/card';
import { text } from './text';

interface SessionListProps {
  sessions: SessionSummary[];
  /** The viewer's own, which is ended by logging out. */
  currentId?: string;
  /** Ends the session given as `sessionId`, or without it all. */
  end?: { operation: Operation; input: object };
}

export function SessionList({ sessions, currentId, end }: SessionListProps): ReactElement {
  const t = useText();
  const endButton = (label: string, question: string, sessionId?: string): ReactNode =>
    end && (
      <ConfirmedButton
        operation={end.operation}
        input={{ ...end.input, sessionId }}
        label={label}
        question={question}
        warning={t(text.endWarning)}
        destructive
        messages={{ success: text.ended, failure: text.endFailed }}
      />
    );
  const all = t(currentId ? text.endOthers : text.endAll);
  return (
    <Card>
      <CardHeader title={t(text.sessions)}>{sessions.length > 1 && endButton(all, all)}</CardHeader>
      {sessions.length === 0 && <p className="p-4 text-muted-foreground">{t(text.nowhere)}</p>}
      <ul className="divide-y">
        {sessions.map(({ id, userAgent, ip, createdAt, lastActiveAt }) => {
          const name = [browserName(userAgent) ?? t(text.unknownDevice), ip].filter(Boolean).join(' · ');
          return (
            <li key={id} className="flex items-center gap-3 px-4 py-2.5">
              <MonitorSmartphone className="text-muted-foreground" />
              <div className="min-w-0 flex-1">
                <p className="truncate font-medium">{name}</p>
                <p className="text-xs text-muted-foreground tabular-nums">
                  {t(text.times, {
                    since: bangkokDateTime(createdAt),
                    active: bangkokDateTime(lastActiveAt),
                  })}
                </p>
              </div>
              {id === currentId ? (
                <Badge tone="good">{t(text.thisOne)}</Badge>
              ) : (
                endButton(t(text.end), `${t(text.end)}: ${name}`, id)
              )}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
