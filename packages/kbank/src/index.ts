export type { BankFile, Layout, Payment } from './layouts';
export { readBankFile, UnreadableFile } from './read';
export { writeBankFile } from './write';
export { type Difference, differenceBetween } from './compare';
