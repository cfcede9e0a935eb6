import type { Bilingual } from './bilingual';

const pastTense = {
  accept: 'accepted',
  add: 'added',
  cancel: 'cancelled',
  change: 'changed',
  delete: 'deleted',
  download: 'downloaded',
  edit: 'edited',
  enter: 'entered',
  export: 'exported',
  invite: 'invited',
  open: 'opened',
  reveal: 'revealed',
  set: 'set',
  sign: 'signed',
  upload: 'uploaded',
};
type Verb = keyof typeof pastTense;

/** What an audit row calls an operation. The record's name follows the phrase. */
export interface AuditAction {
  /** Stored with every row, so it never changes. The part before the dot is the kind of record. */
  action: `${string}.${string}`;
  en: Verb | `${Verb} ${string}`;
  th: string;
}

export function audited(action: AuditAction['action'], en: AuditAction['en'], th: string): AuditAction {
  return { action, en, th };
}

/** "added the brand" when it happened, and "tried to add the brand" when it did not or may not have. */
export function describeAction({ en, th }: AuditAction, happened: boolean): Bilingual {
  return happened
    ? { en: en.replace(/^\w+/, (verb) => pastTense[verb as Verb]), th }
    : { en: `tried to ${en}`, th: `พยายาม${th}` };
}
