import { supportCalls } from '@talad/upstream';
import type { Feature } from '../core/feature';
import { mobileNumber, personName } from '../core/people';
import { Table } from '../core/table';

type User = { id: number; name: string; username: string; role: string; email: string; phone: string };

const users = new Table<User>('support_user', 'id');

export const support: Feature = {
  name: 'support',
  schema: `CREATE TABLE sandbox.support_user (id serial PRIMARY KEY, name text NOT NULL, username text NOT NULL UNIQUE,
    role text NOT NULL, email text NOT NULL, phone text NOT NULL)`,

  seed: ({ db, random }) =>
    users.insertAll(
      db,
      Array.from({ length: 18 }, (_, index) => ({
        name: personName(random),
        username: `agent${index + 1}`,
        role: index % 6 === 0 ? 'Team lead' : 'Agent',
        email: `agent${index + 1}@example.com`,
        phone: mobileNumber(random),
      })),
    ),

  serve(api) {
    api.serve(supportCalls.list, (query) => users.metaPage(api.db, query));
  },
};
