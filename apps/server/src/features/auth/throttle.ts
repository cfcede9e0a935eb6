import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { Problem } from '@talad/contract';
import { Database, type Transaction } from '../../core/database/database';
import { Vault } from '../../core/vault';

/** Counted apart, so that a right password does not buy more guesses at the code. */
const FACTORS = ['password', 'code'] as const;
export type Factor = (typeof FACTORS)[number];

/** The wait after the first failure, the second, and so on; the last one repeats. */
const DELAY_MINUTES = [0, 0, 0, 0, 1, 2, 4, 8, 15];
const FORGOTTEN_MS = 24 * 3_600_000;

/** Slows guessing, for names that exist and names that do not alike. */
@Injectable()
export class Throttle {
  constructor(
    private readonly db: Database,
    private readonly vault: Vault,
  ) {}

  /**
   * Makes attempts on one name take turns until the transaction ends, so that guesses sent together
   * get no more answers than guesses sent one by one. Gives the refusal, if the name is locked.
   */
  async takeTurn(tx: Transaction, factor: Factor, username: string): Promise<Problem | undefined> {
    const [turn] = await tx.$queryRaw<{ seconds: number }[]>`
      INSERT INTO "Throttle" (subject, "lockedUntil") VALUES (${this.subject(factor, username)}, now() - interval '1 minute')
      ON CONFLICT (subject) DO UPDATE SET subject = excluded.subject
      RETURNING CASE WHEN failures > 0 THEN ceil(date_part('epoch', "lockedUntil" - clock_timestamp()))::int ELSE 0 END AS seconds`;
    const seconds = turn?.seconds ?? 0;
    return seconds > 0
      ? new Problem('locked', { values: { seconds, minutes: Math.ceil(seconds / 60) } })
      : undefined;
  }

  async fail(tx: Transaction, factor: Factor, username: string): Promise<void> {
    await tx.$executeRaw`
      UPDATE "Throttle" SET failures = failures + 1, "lockedUntil" = date_trunc('milliseconds', now()) +
        interval '1 minute' * (${DELAY_MINUTES}::int[])[least(failures + 1, ${DELAY_MINUTES.length})]
      WHERE subject = ${this.subject(factor, username)}`;
  }

  async clear(tx: Transaction, factor: Factor, username: string): Promise<void> {
    await tx.throttle.deleteMany({ where: { subject: this.subject(factor, username) } });
  }

  async clearAll(tx: Transaction, username: string): Promise<void> {
    for (const factor of FACTORS) {
      await this.takeTurn(tx, factor, username);
      await this.clear(tx, factor, username);
    }
  }

  async lockedAmong(usernames: string[]): Promise<Set<string>> {
    const names = new Map(
      usernames.flatMap((name) => FACTORS.map((factor) => [this.subject(factor, name), name] as const)),
    );
    const locked = await this.db.throttle.findMany({
      where: { subject: { in: [...names.keys()] }, lockedUntil: { gt: new Date() } },
    });
    return new Set(locked.flatMap(({ subject }) => names.get(subject) ?? []));
  }

  @Interval(3_600_000)
  async forgetOld(): Promise<void> {
    await this.db.throttle.deleteMany({
      where: { lockedUntil: { lt: new Date(Date.now() - FORGOTTEN_MS) } },
    });
  }

  private subject(factor: Factor, username: string): string {
    return this.vault.digest(`${factor} ${username}`);
  }
}
