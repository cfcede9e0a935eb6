import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { failureOf, type Page } from '@talad/contract';
import { type FetchPage, type Trace, type UpstreamCall, UpstreamClient } from '@talad/upstream';
import type * as z from 'zod';
import type { Call } from '../call';
import { Config } from '../config';
import { upstreamSeconds } from '../metrics';

interface Paging {
  page: number;
  pageSize: number;
}

@Injectable()
export class Upstream extends UpstreamClient implements OnApplicationShutdown {
  private readonly largestPage: number;
  private readonly listeners = new Map<UpstreamCall, (input: never) => void>();

  constructor({ upstream }: Config) {
    super(upstream);
    this.largestPage = upstream.settings.largestPage;
  }

  override async send<Input, Reply extends z.ZodType>(
    call: UpstreamCall<Input, z.ZodType, Reply>,
    input: NoInfer<Input>,
    trace: Trace,
  ): Promise<z.output<Reply>> {
    const ended = upstreamSeconds.startTimer({ service: call.service });
    try {
      const reply = await super.send(call, input, trace);
      ended({ outcome: 'ok' });
      this.listeners.get(call)?.(input as never);
      return reply;
    } catch (error) {
      ended({ outcome: failureOf(error).code });
      throw error;
    }
  }

  /** Lets the index hear of each write that upstream confirms, whoever sent it. The listener must not throw. */
  afterWrite<Input>(call: UpstreamCall<Input>, listener: (input: Input) => void): void {
    this.listeners.set(call, listener);
  }

  /** A filtered list in pages as large as upstream allows, for `allRows` and `findRow`. */
  pages<Query extends Paging, Row>(
    call: UpstreamCall<Query, z.ZodType, z.ZodType<Page<Row>>>,
    filters: Omit<Query, keyof Paging>,
    trace: Trace,
  ): FetchPage<Row> {
    return (page) => this.send(call, { ...filters, page, pageSize: this.largestPage } as Query, trace);
  }

  /** The `UserId` that upstream should record: the person's own if an admin set one, else the service account's. */
  async userIdOf(call: Call): Promise<string> {
    return call.staff.upstreamId ?? this.serviceAccountId(call);
  }

  onApplicationShutdown(): Promise<void> {
    return this.close();
  }
}
