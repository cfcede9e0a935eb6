export type { BankFile, Layout } from './layouts';
export { readBankFile, UnreadableFile } from './read';
export { writeBankFile } from './write';
export { differenceBetween } from './compare';
