import * as z from 'zod';
import { oneOf } from './fields';

const MAX_SHOWN = 4;

/** Keeps the length, and the last third up to four characters. */
export function maskDigits(value: string): string {
  const shown = Math.min(MAX_SHOWN, Math.floor(value.length / 3));
  return value.slice(value.length - shown).padStart(value.length, '•');
}

export function maskEmail(value: string): string {
  const at = value.lastIndexOf('@');
  return at < 1 ? maskDigits(value) : `${at > 2 ? value[0] : ''}•••${value.slice(at)}`;
}

function masked(mask: (value: string) => string): z.ZodNullable<z.ZodString> {
  return z.string().overwrite(mask).nullable().meta({ description: 'Masked' });
}

/** Reply fields that mask themselves, so that a handler cannot forget to. */
export const personal = { digits: masked(maskDigits), email: masked(maskEmail) };

export function isPersonal(field: z.ZodType): boolean {
  return field === personal.digits || field === personal.email;
}

/** The same record with its personal fields in the clear, for a reveal or an unmasked export. */
export function unmasked<Row extends z.ZodObject>(row: Row): Row {
  const fields = Object.entries<z.ZodType>(row.shape).filter(([, field]) => isPersonal(field));
  return row.extend(Object.fromEntries(fields.map(([name]) => [name, z.string().nullable()]))) as Row;
}

export const revealReasons = {
  'support-request': { en: 'Answering their request', th: 'ตอบคำขอของเจ้าของข้อมูล' },
  'identity-check': { en: 'Checking identity or documents', th: 'ตรวจสอบตัวตนหรือเอกสาร' },
  payment: { en: 'Sorting out a payment', th: 'แก้ไขปัญหาการชำระเงิน' },
  investigation: { en: 'Looking into fraud or a complaint', th: 'ตรวจสอบการทุจริตหรือข้อร้องเรียน' },
  legal: { en: 'A legal or tax requirement', th: 'ข้อกำหนดทางกฎหมายหรือภาษี' },
};
export const revealReason = oneOf(revealReasons);
export type RevealReason = z.infer<typeof revealReason>;
