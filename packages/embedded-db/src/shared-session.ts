import type { Socket } from 'node:net';
import type { PGlite } from '@electric-sql/pglite';
import { fromClient, fromServer, IDLE, message, splitMessages } from './protocol';

const LISTEN = /(?:^|[;\0])\s*listen\s+(?:"([^"]+)"|(\w+))/gim;

/**
 * PGlite has one session. Like a pooler in transaction mode, this lends it to one client at a time,
 * from that client's first message until the server reports that no transaction is open.
 */
export class SharedSession {
  private owner: Socket | undefined;
  private readonly waiting: (() => void)[] = [];
  private readonly channels = new Map<Socket, Set<string>>();

  constructor(private readonly database: PGlite) {}

  async run(client: Socket, request: Buffer): Promise<void> {
    if (this.owner !== client) await this.acquire(client);
    this.noteChannels(client, request);
    const { replies, ready } = await this.exchange(request);
    // PGlite can say "ready" early after an error; only the one that answers Sync or Query counts.
    const finished = ready && (request[0] === fromClient.sync || request[0] === fromClient.query);
    if (finished) replies.push(ready);
    if (client.writable && replies.length > 0) client.write(Buffer.concat(replies));
    if (finished && ready[5] === IDLE) this.release();
  }

  async leave(client: Socket): Promise<void> {
    this.channels.delete(client);
    if (this.owner !== client) return;
    // Sync alone would commit what a client sent outside a transaction block and never finished.
    await this.exchange(message(fromClient.query, 'ROLLBACK\0'));
    await this.exchange(message(fromClient.sync));
    await this.exchange(message(fromClient.query, 'ROLLBACK\0'));
    this.release();
  }

  private acquire(client: Socket): Promise<void> {
    return new Promise((resolve) => {
      const take = (): void => {
        this.owner = client;
        resolve();
      };
      if (this.owner) this.waiting.push(take);
      else take();
    });
  }

  private release(): void {
    this.owner = undefined;
    this.waiting.shift()?.();
  }

  private async exchange(request: Buffer): Promise<{ replies: Buffer[]; ready?: Buffer }> {
    const parts: Buffer[] = [];
    await this.database.execProtocolRawStream(request, {
      onRawData: (part) => parts.push(Buffer.from(part)),
    });
    const replies: Buffer[] = [];
    let ready: Buffer | undefined;
    for (const reply of splitMessages(Buffer.concat(parts))) {
      if (reply[0] === fromServer.notification) this.notify(reply);
      else if (reply[0] === fromServer.ready) ready = reply;
      else replies.push(reply);
    }
    return { replies, ready };
  }

  private noteChannels(client: Socket, request: Buffer): void {
    if (request[0] !== fromClient.query && request[0] !== fromClient.parse) return;
    for (const [, quoted, bare = ''] of request.toString('utf8', 5).matchAll(LISTEN)) {
      this.channels.set(
        client,
        (this.channels.get(client) ?? new Set<string>()).add(quoted ?? bare.toLowerCase()),
      );
    }
  }

  private notify(notification: Buffer): void {
    const channel = notification.toString('utf8', 9, notification.indexOf(0, 9));
    for (const [client, channels] of this.channels) {
      if (channels.has(channel) && client.writable) client.write(notification);
    }
  }
}
