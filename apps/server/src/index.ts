export { type Running, startApi, startWorker, withServices } from './start';
export { type Config, parseConfig } from './core/config';
export { prepareDatabase } from './core/database/prepare';
export { AuditLog } from './core/audit/audit-log';
export { Call } from './core/call';
export { verdictEvent } from './features/audit/seals.controller';
export { Verifier } from './features/audit/verifier';
export { type TrialAccount, TrialAccounts } from './features/auth/trial-accounts';
export { Accounts, INVITATION_HOURS } from './features/staff/accounts';
