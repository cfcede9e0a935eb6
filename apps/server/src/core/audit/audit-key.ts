import { createHmac, randomFillSync } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Config } from '../config';
import { deriveKey, keyIdOf } from '../vault';

const [KEY_ID_END, NONCE_END, MAC_END] = [4, 12, 28];
export const NONCE_BYTES = NONCE_END - KEY_ID_END;

/**
 * Signs audit rows and seals with a key that the database never sees.
 * A signature is key id (4 bytes), nonce (8) and the first 16 bytes of an HMAC-SHA-256.
 */
@Injectable()
export class AuditKey {
  private readonly id: Buffer;
  private readonly keys: Map<string, Buffer>;

  constructor({ auditKey, oldAuditKeys }: Config) {
    this.id = Buffer.from(keyIdOf(auditKey), 'hex');
    this.keys = new Map(
      [auditKey, ...oldAuditKeys].map((secret) => [keyIdOf(secret), deriveKey(secret, 'audit')]),
    );
  }

  sign(text: string): Buffer<ArrayBuffer> {
    const head = Buffer.concat([this.id, randomFillSync(Buffer.alloc(NONCE_BYTES))]);
    return Buffer.concat([head, this.macOf(head, text) as Buffer]);
  }

  isSigned(text: string, signature: Buffer | null): signature is Buffer {
    return Boolean(signature && this.macOf(signature, text)?.equals(signature.subarray(NONCE_END)));
  }

  private macOf(signature: Buffer, text: string): Buffer | undefined {
    const key = this.keys.get(signature.toString('hex', 0, KEY_ID_END));
    const mac =
      key && createHmac('sha256', key).update(signature.subarray(0, NONCE_END)).update(text).digest();
    return mac?.subarray(0, MAC_END - NONCE_END);
  }
}

/** Tells one signed row from every other. */
export function nonceOf(signature: Buffer): Buffer {
  return signature.subarray(KEY_ID_END, NONCE_END);
}
