import { Injectable, type LoggerService } from '@nestjs/common';
import { type DestinationStream, type Logger, pino } from 'pino';

/** JSON lines. Request bodies, queries and headers never come here, as they hold secrets and personal data. */
@Injectable()
export class Log implements LoggerService {
  readonly lines: Logger;

  constructor(level: string, destination?: DestinationStream) {
    this.lines = pino(
      { level, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describeError } },
      destination,
    );
  }

  failure(message: string, err: unknown, requestId?: string): void {
    this.lines.error({ err, requestId }, message);
  }

  // The rest serves Nest.
  log(message: string): void {
    this.lines.debug(message);
  }

  warn(message: string): void {
    this.lines.warn(message);
  }

  error(error: unknown): void {
    this.failure('Unhandled error', error);
  }
}

/** Leaves out the fields in which drivers repeat the values of a failed statement. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { name, message, stack, cause, code } = error as NodeJS.ErrnoException;
  return { name, code, message, stack, cause: describeError(cause) };
}
