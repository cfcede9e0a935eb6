import type { BusinessDetail, Grocery, PageQuery } from '@talad/contract';
import * as z from 'zod';
import { contactAndAddress, particulars, toBusiness, toParticulars, userReply } from './businesses';
import { upstreamCall } from './core/call';
import * as wire from './core/wire';

const service = 'grocery';
const path = '/grocery/api/v1/BackOfficeGrocery/BackOfficeGrocerys';
const userBase = '/grocery-user/api/v1/BackOfficeGroceryUser';

const row = contactAndAddress.extend({
  GroceryId: wire.id,
  GroceryName: wire.name,
  ContactphoneNo: wire.optionalText,
  GroceryProfileImage: wire.optionalText,
});

function toGrocery(grocery: z.output<typeof row>): Grocery {
  return {
    ...toBusiness(grocery.GroceryId, grocery.GroceryName, grocery.GroceryProfileImage, grocery),
    phone: grocery.ContactphoneNo,
  };
}

const detail = row.extend(particulars.shape).transform((grocery): BusinessDetail => ({
  ...toGrocery(grocery),
  ...toParticulars(grocery),
  phone: grocery.Phoneno ?? grocery.ContactphoneNo,
}));

export const groceryCalls = {
  list: upstreamCall({
    service,
    method: 'GET',
    path,
    request: z.strictObject({ GroceryName: z.string().optional(), ...wire.paging }),
    toWire: ({ q, page, pageSize }: PageQuery) => ({ GroceryName: q || undefined, page, pageSize }),
    reply: wire.pageOf(row.transform(toGrocery)),
    assumes: 'The query is `GroceryName`, `page` and `pageSize`. Phone numbers come unencrypted.',
  }),
  detail: upstreamCall({
    service,
    method: 'GET',
    path,
    request: z.strictObject({ Encrypt: z.literal('false'), GroceryId: z.string() }),
    toWire: (id: string) => ({ Encrypt: 'false' as const, GroceryId: id }),
    reply: wire.pageOf(detail),
    assumes: 'The reply is paged like the list, and adds the same fields as a supplier’s.',
  }),
  users: upstreamCall({
    service: 'grocery-user',
    method: 'GET',
    path: `${userBase}/BackOfficeGroceryUser`,
    request: z.strictObject({ groceryId: z.string() }),
    toWire: (groceryId: string) => ({ groceryId }),
    ...userReply,
  }),
  resetPassword: upstreamCall({
    service: 'grocery-user',
    method: 'POST',
    path: `${userBase}/ResetPassword`,
    request: z.strictObject({ GroceryId: wire.anyId, UserId: wire.anyId }),
    toWire: ({ businessId, id }: { businessId: string; id: string }) => ({
      GroceryId: wire.wireId(businessId),
      UserId: wire.wireId(id),
    }),
    reply: wire.ignored,
    assumedCall: true,
    assumes: 'The marketplace sends the user a link to choose a new password. The reply is not read.',
  }),
};
