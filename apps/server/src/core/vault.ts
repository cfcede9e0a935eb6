import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Config } from './config';

const FORMAT = 1;
const [KEY_ID_END, NONCE_END, TAG_END] = [5, 17, 33];

export function deriveKey(secret: string, purpose: string): Buffer {
  return Buffer.from(hkdfSync('sha256', secret, 'talad', purpose, 32));
}

/** Names a key without giving it away. */
export function keyIdOf(secret: string): string {
  return deriveKey(secret, 'key id').toString('hex', 0, 4);
}

/** Encrypts what is stored, as format (1 byte), key id (4), nonce (12), tag (16) and AES-256-GCM text. */
@Injectable()
export class Vault {
  private readonly key: Buffer;
  private readonly keysById: Map<string, Buffer>;
  private readonly digestKey: Buffer;
  private readonly header: Buffer;

  constructor({ dataKey, oldDataKeys }: Config) {
    this.key = deriveKey(dataKey, 'encryption');
    this.keysById = new Map(
      [dataKey, ...oldDataKeys].map((secret) => [keyIdOf(secret), deriveKey(secret, 'encryption')]),
    );
    // The first key there ever was, so that stored digests still match after a rotation.
    this.digestKey = deriveKey(oldDataKeys[0] ?? dataKey, 'digests');
    this.header = Buffer.concat([Buffer.from([FORMAT]), Buffer.from(keyIdOf(dataKey), 'hex')]);
  }

  /** `place` says where the value belongs, so that it cannot be moved to another row. */
  seal(plain: Uint8Array | string, place: string): Buffer<ArrayBuffer> {
    const nonce = randomBytes(NONCE_END - KEY_ID_END);
    const cipher = createCipheriv('aes-256-gcm', this.key, nonce).setAAD(Buffer.from(place));
    const text = [cipher.update(plain), cipher.final()];
    return Buffer.concat([this.header, nonce, cipher.getAuthTag(), ...text]);
  }

  open(sealed: Uint8Array, place: string): Buffer {
    const nonce = sealed.subarray(KEY_ID_END, NONCE_END);
    const key = this.keysById.get(Buffer.from(sealed.subarray(1, KEY_ID_END)).toString('hex')) ?? this.key;
    const decipher = createDecipheriv('aes-256-gcm', key, nonce, { authTagLength: TAG_END - NONCE_END });
    decipher.setAAD(Buffer.from(place)).setAuthTag(sealed.subarray(NONCE_END, TAG_END));
    return Buffer.concat([decipher.update(sealed.subarray(TAG_END)), decipher.final()]);
  }

  /** For comparing guessable values without storing them. */
  digest(value: string): string {
    return createHmac('sha256', this.digestKey).update(value).digest('base64url');
  }
}
