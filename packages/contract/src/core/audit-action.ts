import type { Bilingual } from './bilingual';

const pastTense = {
  accept: 'accepted',
  activate: 'activated',
  add: 'added',
  approve: 'approved',
  archive: 'archived',
  assign: 'assigned',
  cancel: 'cancelled',
  change: 'changed',
  check: 'checked',
  clear: 'cleared',
  confirm: 'confirmed',
  copy: 'copied',
  create: 'created',
  deactivate: 'deactivated',
  decide: 'decided',
  delete: 'deleted',
  disable: 'disabled',
  discard: 'discarded',
  download: 'downloaded',
  edit: 'edited',
  enable: 'enabled',
  end: 'ended',
  enter: 'entered',
  export: 'exported',
  finish: 'finished',
  hold: 'held',
  import: 'imported',
  invite: 'invited',
  mark: 'marked',
  move: 'moved',
  open: 'opened',
  pause: 'paused',
  prepare: 'prepared',
  preview: 'previewed',
  publish: 'published',
  reconcile: 'reconciled',
  record: 'recorded',
  refuse: 'refused',
  reissue: 'reissued',
  release: 'released',
  remove: 'removed',
  reorder: 'reordered',
  replace: 'replaced',
  request: 'requested',
  reset: 'reset',
  resume: 'resumed',
  retry: 'retried',
  reveal: 'revealed',
  run: 'ran',
  save: 'saved',
  send: 'sent',
  set: 'set',
  settle: 'settled',
  sign: 'signed',
  start: 'started',
  stop: 'stopped',
  switch: 'switched',
  unlock: 'unlocked',
  upload: 'uploaded',
  verify: 'verified',
  visit: 'visited',
  void: 'voided',
  withdraw: 'withdrew',
  write: 'wrote',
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
