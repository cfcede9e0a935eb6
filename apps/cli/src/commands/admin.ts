import { fieldErrorTexts, isProblem, username as usernameField } from '@talad/contract';
import { Accounts, INVITATION_HOURS } from '@talad/server';
import { UsageError } from '../environment';
import { withServer } from '../installation';

export async function create(typed: string, { name, role }: { name?: string; role: string }): Promise<void> {
  const { data: username } = usernameField.safeParse(typed);
  if (!username)
    throw new UsageError(`"${typed}" cannot be a username. ${fieldErrorTexts['not-a-username'].en}`);
  const link = await withServer((app) =>
    app.get(Accounts).invite({ username, name: name ?? username, roleIds: [role] }),
  ).catch((error: unknown) => {
    if (!isProblem(error, 'invalid-input')) throw error;
    const taken = error.failure.fields?.[0]?.code === 'taken';
    throw new UsageError(
      taken ? `The username "${username}" is taken. Give another.` : `There is no role "${role}".`,
    );
  });
  console.log(`Send this link to ${username}. It works once, for ${INVITATION_HOURS} hours:\n${link}`);
}
