import { errors, type Invitation, type Operation, staff, type StaffMember } from '@talad/contract';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ConfirmedButton } from '@/kit/page/confirmed-button';
import { type Phrase, useText } from '@/kit/text';
import { Card, CardHeader } from '@/kit/ui/card';
import { words } from '@/kit/words';
import { LinkDialog } from './link-dialog';
import { staffPaths } from './paths';
import { text } from './text';

interface Action {
  operation: Operation;
  label: Phrase;
  hint: Phrase;
  destructive?: boolean;
}

function actionsFor({ status, locked, secondFactor }: StaffMember): Action[] {
  const { resetPassword, resetFactor, unlock, enable, disable } = staff;
  const actions: (Action | false)[] = [
    locked && { operation: unlock, label: text.unlock, hint: text.unlockHint },
    status === 'active' && {
      operation: resetPassword,
      label: text.resetPassword,
      hint: text.resetPasswordHint,
      destructive: true,
    },
    (status === 'invited' || status === 'expired') && {
      operation: resetPassword,
      label: text.reissue,
      hint: text.reissueHint,
    },
    secondFactor === 'yes' && {
      operation: resetFactor,
      label: text.resetFactor,
      hint: text.resetFactorHint,
      destructive: true,
    },
    status === 'disabled'
      ? { operation: enable, label: text.enable, hint: text.enableHint }
      : { operation: disable, label: text.disable, hint: text.disableHint, destructive: true },
    { operation: staff.delete, label: words.delete, hint: text.deleteHint, destructive: true },
  ];
  return actions.filter((action) => action !== false);
}

export function AccessActions({ member, own }: { member: StaffMember; own: boolean }): ReactElement {
  const t = useText();
  const navigate = useNavigate();
  const [invitation, setInvitation] = useState<Invitation>();
  return (
    <Card>
      <CardHeader title={t(text.access)} />
      {member.manageable ? (
        <ul className="divide-y">
          {actionsFor(member).map(({ operation, label, hint, destructive }) => (
            <li key={operation.path} className="flex items-center justify-between gap-4 px-4 py-2.5">
              <p className="text-muted-foreground">{t(hint)}</p>
              <ConfirmedButton
                operation={operation}
                input={{ id: member.id }}
                label={t(label)}
                question={t(text.question, { action: t(label), name: member.name })}
                warning={t(hint)}
                destructive={destructive}
                messages={{
                  success: operation === staff.delete ? text.deleted : text.saved,
                  failure: text.saveFailed,
                }}
                onDone={(reply) => {
                  if (operation === staff.resetPassword) setInvitation(reply as Invitation);
                  if (operation === staff.delete) void navigate(staffPaths.list);
                }}
              />
            </li>
          ))}
        </ul>
      ) : (
        <p className="p-4 text-muted-foreground">{t(own ? text.ownAccount : errors['stronger-account'])}</p>
      )}
      {invitation && <LinkDialog {...invitation} onClose={() => setInvitation(undefined)} />}
    </Card>
  );
}
