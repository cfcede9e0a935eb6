import type { Api } from './api';
import type { Random } from './random';
import type { Queryable } from './table';

export type SeedSize = 'small' | 'large';

export interface Seeding {
  db: Queryable;
  size: SeedSize;
  random: Random;
  /** The Bangkok day that made-up dates count back from. */
  today: string;
}

export interface Feature {
  /** Recorded once installed, so a change to its tables needs a new feature with a new name. */
  name: string;
  schema: string;
  seed?(seeding: Seeding): Promise<void>;
  serve?(api: Api): void;
}
