import { Injectable } from '@nestjs/common';
import {
  type ChainKind,
  chainFailures,
  type Edit,
  type Failure,
  failureOf,
  isProblem,
  Problem,
  type ProductChain,
  type ProductValues,
} from '@talad/contract';
import type { ProductIds } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Database, json, Prisma } from '../../core/database/database';
import type { Step } from './product-parts';

type Reached = Pick<Step, 'kind' | 'step'>;

/** A stored chain, held by this process. */
export interface Chain {
  id: string;
  kind: ChainKind;
  name: string;
  productId: string | null;
  detailId: string | null;
  edit: Edit<ProductValues>;
  earlierIds: string[];
  reached: Reached;
  /** Whether upstream may hold any of it. */
  touched: boolean;
}

/** A chain that is simply being saved is not worth showing. */
const USUAL_MS = 5000;

/** Stores each step of a product's write before sending it, so that a chain which stops can be picked up. */
@Injectable()
export class ProductChains {
  private readonly leaseMs: number;

  constructor(
    private readonly db: Database,
    config: Config,
  ) {
    // Long enough for one step to sign in, write and read back.
    this.leaseMs = 6 * config.upstream.settings.deadlineMs + 10_000;
  }

  async incomplete(): Promise<ProductChain[]> {
    const chains = await this.db.productChain.findMany({
      where: { OR: [{ runningUntil: null }, { startedAt: { lt: new Date(Date.now() - USUAL_MS) } }] },
      orderBy: { id: 'asc' },
    });
    return chains.map(({ id, kind, name, reached, cause, runningUntil, startedBy, startedAt }) => ({
      id,
      kind: kind as ChainKind,
      name,
      message: chainFailures[(reached as Reached).kind][(reached as Reached).step],
      cause: cause as Failure | null,
      running: runningUntil !== null && runningUntil > new Date(),
      startedBy,
      startedAt: startedAt.toISOString(),
    }));
  }

  /** A product has one chain at a time, or resuming the older would undo the newer. */
  async requireNoneFor(productId: string): Promise<void> {
    const open = await this.db.productChain.findUnique({ where: { productId } });
    if (open) throw new Problem('product-unfinished');
  }

  /** Those of these products that no chain has taken as its own. */
  async unowned(productIds: string[]): Promise<string[]> {
    const owners = await this.db.productChain.findMany({ where: { productId: { in: productIds } } });
    return productIds.filter((id) => !owners.some((chain) => chain.productId === id));
  }

  async begin(call: Call, chain: Omit<Chain, 'id' | 'reached' | 'touched'>): Promise<Chain> {
    const reached: Reached = { kind: chain.kind, step: 'product' };
    const { id } = await this.db.productChain.create({
      data: {
        ...chain,
        edit: json(chain.edit),
        reached,
        runningUntil: this.lease(),
        startedBy: call.staff.username,
      },
    });
    return { ...chain, id, reached, touched: false };
  }

  async find(id: string): Promise<Chain | undefined> {
    const row = await this.db.productChain.findUnique({ where: { id } });
    return row ? ({ ...row, touched: true } as unknown as Chain) : undefined;
  }

  /** Takes up a chain that has stopped, as it stands now. */
  async take(id: string): Promise<Chain> {
    const { count } = await this.db.productChain.updateMany({
      where: { id, OR: [{ runningUntil: null }, { runningUntil: { lt: new Date() } }] },
      data: { runningUntil: this.lease(), cause: Prisma.DbNull },
    });
    const chain = await this.find(id);
    if (!chain || count === 0) throw new Problem(chain ? 'busy' : 'not-found');
    return chain;
  }

  async adopt(chain: Chain, { id: productId, detailId }: ProductIds): Promise<void> {
    await this.db.productChain.update({ where: { id: chain.id }, data: { productId, detailId } });
    Object.assign(chain, { productId, detailId });
  }

  /** Sends each step once, and stops at the first that is not known to have landed. */
  async send(chain: Chain, steps: Step[]): Promise<void> {
    for (const { send, landed, ...reached } of steps) {
      chain.reached = reached;
      await this.db.productChain.update({
        where: { id: chain.id },
        data: { reached, runningUntil: this.lease() },
      });
      const wasTouched = chain.touched;
      chain.touched = true;
      try {
        await send();
      } catch (error) {
        if (error instanceof Problem && error.code !== 'outcome-unknown') chain.touched = wasTouched;
        if (!isProblem(error, 'outcome-unknown') || !(await landed().catch(() => false))) throw error;
      }
    }
  }

  /** Does a chain's work, and then forgets it, unless it failed with something left upstream. */
  async run<Result>(chain: Chain, work: () => Promise<Result>): Promise<Result> {
    const where = { id: chain.id };
    try {
      const result = await work();
      await this.db.productChain.delete({ where });
      return result;
    } catch (error) {
      const cause = failureOf(error);
      const { service, detail, values } = cause;
      if (!chain.touched) {
        await this.db.productChain.delete({ where });
        throw new Problem(
          cause.code,
          { ...cause, values: { ...values, ...chain.reached } },
          { cause: error },
        );
      }
      await this.db.productChain.update({ where, data: { cause: json(cause), runningUntil: null } });
      throw new Problem(
        'product-incomplete',
        { service, detail, values: { ...values, ...chain.reached, chain: chain.id, cause: cause.code } },
        { cause: error },
      );
    }
  }

  private lease(): Date {
    return new Date(Date.now() + this.leaseMs);
  }
}
