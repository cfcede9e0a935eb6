import { Controller } from '@nestjs/common';
import { Problem, type Reply, system } from '@talad/contract';
import { Database } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { describeApi } from './openapi';

@Controller()
export class SystemController {
  private description: Record<string, unknown> | undefined;

  constructor(private readonly db: Database) {}

  @Serves(system.live)
  live(): Reply<typeof system.live> {
    return { status: 'live' };
  }

  /** Upstream and Redis do not count: without them staff can still sign in and be told what is down. */
  @Serves(system.ready)
  async ready(): Promise<Reply<typeof system.ready>> {
    if (!(await this.db.answers())) throw new Problem('database-down');
    return { status: 'ready' };
  }

  @Serves(system.openApi)
  openApi(): Record<string, unknown> {
    return (this.description ??= describeApi());
  }
}
