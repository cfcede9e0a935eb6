import type { BusinessKind } from '@talad/contract';
import { givenNames } from '../core/people';
import { type Queryable, Table } from '../core/table';

type User = {
  UserId: number;
  BusinessId: number;
  Name: string;
  RoleName: string;
  Phoneno: string;
  Email: string | null;
};

export function userTable(kind: BusinessKind): Table<User> {
  return new Table<User>(`${kind}_user`, 'UserId');
}

export function userSchema(kind: BusinessKind): string {
  return `CREATE TABLE sandbox.${kind}_user ("UserId" serial PRIMARY KEY, "BusinessId" int NOT NULL REFERENCES sandbox.${kind},
      "Name" text NOT NULL, "RoleName" text NOT NULL, "Phoneno" text NOT NULL, "Email" text);
    CREATE INDEX ON sandbox.${kind}_user ("BusinessId")`;
}

/** Each business gets its owner, and up to two made-up employees. */
export async function seedUsers(db: Queryable, kind: BusinessKind, key: string): Promise<void> {
  await db.query(
    `INSERT INTO sandbox.${kind}_user ("BusinessId", "Name", "RoleName", "Phoneno", "Email")
     SELECT "${key}",
       CASE n WHEN 0 THEN "ContactName" ELSE ($1::text[])[1 + ("${key}" * 7 + n) % cardinality($1)] || ' ' || split_part("ContactName", ' ', 2) END,
       CASE n WHEN 0 THEN 'เจ้าของร้าน' ELSE 'พนักงาน' END,
       CASE n WHEN 0 THEN "Phoneno" ELSE '09' || right(reverse("Phoneno"), 7) || n END,
       CASE n WHEN 0 THEN "Email" END
     FROM sandbox.${kind}, generate_series(0, "${key}" % 3) n ORDER BY 1, n`,
    [givenNames],
  );
}
