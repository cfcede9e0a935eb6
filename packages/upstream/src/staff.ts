import { hash } from 'node:crypto';
import * as z from 'zod';
import { type UpstreamCall, upstreamCall } from './core/call';
import * as wire from './core/wire';

interface Mail {
  email: string;
  name: string;
  username: string;
  link: string;
}

const menu = z.object({
  id: wire.id,
  title_en: wire.optionalText,
  title_th: wire.optionalText,
  icon: wire.optionalText,
  linkto: wire.optionalText,
  allowedroles: z.array(z.string()).nullish(),
  mainmenuid: wire.optionalText,
});
export type LegacyMenu = z.output<typeof menu>;

/** Kept whole, whatever it holds. One with no id is told apart by its content. */
const logEntry = z.record(z.string(), z.unknown()).transform((entry) => ({
  id: wire.id.safeParse(entry.id).data ?? hash('sha256', JSON.stringify(entry)),
  entry,
}));

/** A whole list of the old back office, which is only ever read. */
function legacyList<Row extends z.ZodType>(
  path: string,
  row: Row,
  assumes?: string,
): UpstreamCall<undefined, z.ZodObject, z.ZodType<z.output<Row>[], { data: z.input<Row>[] | null }>> {
  return {
    service: 'back-office',
    method: 'GET',
    path,
    request: z.strictObject({}),
    toWire: () => ({}),
    reply: z.object({ data: wire.listOf(row) }).transform((reply) => reply.data),
    bare: true,
    assumes,
  };
}

export const staffCalls = {
  mailLink: upstreamCall({
    service: 'email',
    method: 'POST',
    path: '/email/api/v1/Email/BackOfficeRegistered',
    request: z.strictObject({ Email: z.string(), Name: z.string(), Username: z.string(), Link: z.string() }),
    toWire: ({ email, name, username, link }: Mail) => ({
      Email: email,
      Name: name,
      Username: username,
      Link: link,
    }),
    reply: wire.ignored,
    assumedCall: true,
    assumes: 'The body is `{Email, Name, Username, Link}`.',
  }),
  mainMenus: legacyList('/api/Mainmenu', menu),
  subMenus: legacyList('/api/Submenu', menu),
  positions: legacyList('/api/Position', z.object({ name: z.string() }), 'The reply is `{data: [{name}]}`.'),
  log: upstreamCall({
    service: 'back-office',
    method: 'GET',
    path: '/auth/Stafflog',
    ...wire.pageAndTake,
    reply: wire.metaPageOf(logEntry),
    bare: true,
    assumes: 'It pages as the advertise log does.',
  }),
};
