import { isUtf8 } from 'node:buffer';
import { createDecipheriv, type Decipher } from 'node:crypto';

const BLOCK = 16;
const KEY_BYTES = 32;

/** Opens the fields that come with an `Iv`. Assumed: AES-256-CBC, with key, IV and text in base64. */
export class FieldCipher {
  private readonly decipher: Decipher | undefined;

  constructor(key = '') {
    const bytes = Buffer.from(key, 'base64');
    if (bytes.length === KEY_BYTES)
      this.decipher = createDecipheriv('aes-256-cbc', bytes, Buffer.alloc(BLOCK)).setAutoPadding(false);
  }

  /** Gives undefined for a field that will not decrypt. */
  open(text: string, iv: string): string | undefined {
    const [start, sealed] = [Buffer.from(iv, 'base64'), Buffer.from(text, 'base64')];
    if (!this.decipher || start.length !== BLOCK || sealed.length === 0 || sealed.length % BLOCK)
      return undefined;
    // In CBC each block is the next one's IV, so one decipher serves every field. Making one costs more than using it.
    const padded = this.decipher.update(Buffer.concat([start, sealed])).subarray(BLOCK);
    const padding = padded.at(-1) ?? 0;
    if (padding < 1 || padding > BLOCK || padded.subarray(-padding).some((byte) => byte !== padding))
      return undefined;
    // One wrong key in 256 gives good padding, but hardly ever good text.
    const plain = padded.subarray(0, -padding);
    return isUtf8(plain) && plain.every((byte) => byte >= 0x20) ? plain.toString() : undefined;
  }
}
