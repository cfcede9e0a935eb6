export { type Running, startApi, startWorker, withServices } from './start';
export { type Config, parseConfig } from './core/config';
export { prepareDatabase } from './core/database/prepare';
export { Accounts, INVITATION_HOURS, type TrialAccount } from './features/auth/accounts';
