/** The message types of PostgreSQL's wire protocol that the bridge has to tell apart. */
export const fromClient = { query: 0x51, parse: 0x50, sync: 0x53, terminate: 0x58 };
export const fromServer = { authentication: 0x52, error: 0x45, notification: 0x41, ready: 0x5a };
export const IDLE = 0x49;
export const PROTOCOL_MAJOR = 3;
export const CANCEL_REQUEST = 80877102;

export function message(type: number, body: Buffer | string = ''): Buffer {
  const bytes = Buffer.concat([Buffer.from([type, 0, 0, 0, 0]), Buffer.from(body)]);
  bytes.writeInt32BE(bytes.length - 1, 1);
  return bytes;
}

export function* splitMessages(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length;) {
    const end = start + 1 + bytes.readInt32BE(start + 1);
    yield bytes.subarray(start, end);
    start = end;
  }
}

/** Hands out exact byte counts from a stream, copying each byte a bounded number of times. */
export class MessageReader {
  private readonly chunks: AsyncIterator<Buffer>;
  private pending: Buffer = Buffer.alloc(0);

  constructor(stream: AsyncIterable<Buffer>) {
    this.chunks = stream[Symbol.asyncIterator]();
  }

  /** Messages before start-up has finished have no type byte. */
  async next(typeBytes: 0 | 1, maxBytes: number): Promise<Buffer> {
    await this.fill(typeBytes + 4);
    const length = this.pending.readInt32BE(typeBytes);
    if (length < 4 || length > maxBytes) throw new RangeError(`A message claims ${length} bytes`);
    await this.fill(typeBytes + length);
    const next = this.pending.subarray(0, typeBytes + length);
    this.pending = this.pending.subarray(next.length);
    return next;
  }

  private async fill(wanted: number): Promise<void> {
    if (this.pending.length >= wanted) return;
    const parts = [this.pending];
    for (let size = this.pending.length; size < wanted;) {
      const { done, value } = await this.chunks.next();
      if (done) throw new Error('The client went away');
      parts.push(value);
      size += value.length;
    }
    this.pending = Buffer.concat(parts);
  }
}
