import { hash, timingSafeEqual } from 'node:crypto';
import type { Socket } from 'node:net';
import {
  CANCEL_REQUEST,
  fromClient,
  fromServer,
  IDLE,
  message,
  MessageReader,
  PROTOCOL_MAJOR,
} from './protocol';
import type { SharedSession } from './shared-session';

const MAX_GREETING_BYTES = 10_000;
const MAX_MESSAGE_BYTES = 256 * 2 ** 20;
const ASK_FOR_PASSWORD = message(fromServer.authentication, Buffer.from([0, 0, 0, 3]));
const WELCOME = Buffer.concat([
  message(fromServer.authentication, Buffer.from([0, 0, 0, 0])),
  message(fromServer.ready, Buffer.from([IDLE])),
]);
const WRONG_PASSWORD = message(fromServer.error, 'SFATAL\0C28P01\0Mpassword authentication failed\0\0');

/** Speaks to one client until it leaves. */
export async function serveClient(socket: Socket, session: SharedSession, password: string): Promise<void> {
  const reader = new MessageReader(socket);
  try {
    if (!(await greet(socket, reader, password))) return;
    for (;;) {
      const next = await reader.next(1, MAX_MESSAGE_BYTES);
      if (next[0] === fromClient.terminate) return;
      await session.run(socket, next);
    }
  } catch {
    // A broken connection concerns only its own client, which sees the socket close.
  } finally {
    socket.destroySoon();
    await session.leave(socket);
  }
}

async function greet(socket: Socket, reader: MessageReader, password: string): Promise<boolean> {
  for (;;) {
    const code = (await reader.next(0, MAX_GREETING_BYTES)).readInt32BE(4);
    if (code === CANCEL_REQUEST) return false;
    if (code >> 16 === PROTOCOL_MAJOR) break;
    socket.write('N'); // No TLS and no GSS on loopback.
  }
  socket.write(ASK_FOR_PASSWORD);
  const given = (await reader.next(1, MAX_GREETING_BYTES)).subarray(5, -1);
  const right = timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', password, 'buffer'));
  socket.write(right ? WELCOME : WRONG_PASSWORD);
  return right;
}
