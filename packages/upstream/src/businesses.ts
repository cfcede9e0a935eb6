// What the supplier and grocery services spell alike.
import type { Business, BusinessDetail, BusinessUser } from '@talad/contract';
import * as z from 'zod';
import * as wire from './core/wire';

export const contactAndAddress = z.object({
  ContactName: wire.optionalText,
  Address: wire.optionalText,
  Address2: wire.optionalText,
  SubDistrictName: wire.optionalText,
  DistrictName: wire.optionalText,
  ProvinceName: wire.optionalText,
  RegionName: wire.optionalText,
  ZipCode: wire.optionalText,
});

export function toBusiness(
  id: string,
  name: string,
  imageUrl: string | null,
  row: z.output<typeof contactAndAddress>,
): Business {
  return {
    id,
    name,
    imageUrl,
    contactName: row.ContactName,
    address: [row.Address, row.Address2].filter(Boolean).join(' ') || null,
    subDistrict: row.SubDistrictName,
    district: row.DistrictName,
    province: row.ProvinceName,
    region: row.RegionName,
    postcode: row.ZipCode,
  };
}

export const particulars = z.object({
  BusinessTypeCode: wire.optionalText,
  CitizenId: wire.optionalText,
  TaxId: wire.optionalText,
  Email: wire.optionalText,
  Phoneno: wire.optionalText,
});

export function toParticulars(row: z.output<typeof particulars>): Omit<BusinessDetail, keyof Business> {
  return {
    businessTypeCode: row.BusinessTypeCode,
    citizenId: row.CitizenId,
    taxId: row.TaxId,
    email: row.Email,
    phone: row.Phoneno,
  };
}

export const userReply = {
  reply: wire.listOf(
    z
      .object({
        UserId: wire.id,
        Name: wire.optionalText,
        RoleName: wire.optionalText,
        Phoneno: wire.optionalText,
        Email: wire.optionalText,
      })
      .transform((user): BusinessUser => ({
        id: user.UserId,
        name: user.Name,
        role: user.RoleName,
        phone: user.Phoneno,
        email: user.Email,
      })),
  ),
  assumes:
    'The reply is an unpaged list of `UserId`, `Name`, `RoleName`, `Phoneno` and `Email`, unencrypted.',
};
