import { fieldErrorTexts, isProblem, username as usernameField } from '@talad/contract';
import { Accounts, type Call, INVITATION_HOURS } from '@talad/server';
import { UsageError } from '../environment';
import { commandCall, withServer } from '../installation';

export async function create(typed: string, { name, role }: { name?: string; role: string }): Promise<void> {
  await withAccount(typed, async (accounts, username, call) => {
    const { link } = await accounts
      .invite({ username, name: name ?? username, roleIds: [role] }, call)
      .catch((error: unknown) => {
        if (!isProblem(error, 'invalid-input')) throw error;
        throw new UsageError(
          error.failure.fields?.[0]?.code === 'taken'
            ? `The username "${username}" is taken. Give another, or for a new link run: talad admin reset ${username}`
            : `There is no role "${role}".`,
        );
      });
    printLink(username, link);
  });
}

export async function reset(typed: string): Promise<void> {
  await withAccount(typed, async (accounts, username, call) => {
    // The password goes first, so that it never stands alone.
    const { link, account } = await accounts.resetPassword({ username }, call);
    await accounts.resetFactor({ username }, call);
    if (account.disabled)
      console.log(`${username} is disabled, so the link will work only once an admin enables them.`);
    printLink(username, link);
  });
}

export async function unlock(typed: string): Promise<void> {
  await withAccount(typed, async (accounts, username, call) => {
    await accounts.unlock({ username }, call);
    console.log(`${username} can try to sign in again.`);
  });
}

async function withAccount(
  typed: string,
  use: (accounts: Accounts, username: string, call: Call) => Promise<void>,
): Promise<void> {
  const { data: username } = usernameField.safeParse(typed);
  if (!username)
    throw new UsageError(`"${typed}" cannot be a username. ${fieldErrorTexts['not-a-username'].en}`);
  await withServer((app) => use(app.get(Accounts), username, commandCall())).catch((error: unknown) => {
    throw isProblem(error, 'not-found') ? new UsageError(`There is no account "${username}".`) : error;
  });
}

function printLink(username: string, link: string): void {
  console.log(`Send this link to ${username}. It works once, for ${INVITATION_HOURS} hours:\n${link}`);
}
