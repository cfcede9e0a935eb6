import { NONCE_BYTES } from '../../core/audit/audit-key';

/** One batch of audit rows, as `pg` reads it. */
export interface Seal {
  number: number;
  at: Date;
  ids: string[];
  /** For each id in turn, its row's nonce, or NOT_OURS. */
  nonces: Buffer;
  signature: Buffer;
}

/** Stands for a row that did not bear our signature when it was sealed. */
export const NOT_OURS = Buffer.alloc(NONCE_BYTES);

/** The text that is signed. It holds the signature before it, which makes the chain. */
export function sealText({ number, at, ids, nonces }: Omit<Seal, 'signature'>, previous?: Buffer): string {
  return ['seal', number, at.getTime(), ids.join(), nonces.toString('hex'), previous?.toString('hex')].join(
    ' ',
  );
}

/** Kept outside the database, this proves that the log once reached this seal. */
export function checkpointOf({ number, signature }: { number: number; signature: Uint8Array }): string {
  return `${number}:${Buffer.from(signature).toString('hex')}`;
}
