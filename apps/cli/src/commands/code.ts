import { generate } from 'otplib';
import { UsageError } from '../environment';
import { DataFolder } from '../trial/data-folder';

export async function printCode(username: string): Promise<void> {
  const folder = new DataFolder();
  const accounts = folder.savedAccounts();
  if (!accounts)
    throw new UsageError(`There is no trial in ${folder.path}. Start one first, or set TALAD_DATA_DIR.`);
  const account = accounts.find((saved) => saved.username === username);
  if (!account)
    throw new UsageError(
      `The trial has no account "${username}". It has ${accounts.map((saved) => saved.username).join(', ')}.`,
    );
  console.log(await generate({ secret: account.totpSecret }));
}
