import { idCheckDigit } from '@talad/thai';
import type { Random } from './random';

// Every person, id and number made here is made up.
export const givenNames = (
  'สมชาย สมศรี วิชัย มาลี ประยูร สุดา อนันต์ กาญจนา ธนากร พิมพ์ชนก สุรชัย วรรณา ณัฐพล อรทัย เกรียงไกร ' +
  'ศิริพร บุญมี จันทร์เพ็ญ ชาญชัย นภัสสร ไพโรจน์ รัตนา อุดม ลำดวน กิตติ ปิยะนุช สมบัติ ดวงใจ'
).split(' ');

const familyNames = (
  'ใจดี ศรีสุข ทองคำ แก้วมณี บุญเรือง วงศ์สวัสดิ์ จันทร์หอม พูลทรัพย์ รุ่งโรจน์ มั่นคง แสงอรุณ นาคทอง ' +
  'สุขเกษม อินทร์แก้ว ชัยมงคล เพชรรัตน์ ปัญญาดี สายสุวรรณ ตั้งเจริญ แซ่ลิ้ม'
).split(' ');

export function personName(random: Random): string {
  return `${random.pick(givenNames)} ${random.pick(familyNames)}`;
}

function withCheckDigit(firstTwelve: string): string {
  return firstTwelve + idCheckDigit(firstTwelve);
}

export function citizenId(random: Random): string {
  return withCheckDigit(random.pick(['1', '3', '3', '5']) + random.digits(11));
}

export function companyTaxId(random: Random): string {
  return withCheckDigit(`0${random.digits(11)}`);
}

export function mobileNumber(random: Random): string {
  return random.pick(['06', '08', '08', '09']) + random.digits(8);
}

const roads = 'สุขุมวิท พหลโยธิน มิตรภาพ เพชรเกษม เทศบาล ราษฎร์บำรุง ประชาอุทิศ หน้าเมือง นิมิตรเมือง'.split(' ');

export function streetAddress(random: Random): { Address: string; Address2: string | null } {
  return {
    Address: `${random.between(1, 399)}/${random.between(1, 60)} หมู่ ${random.between(1, 14)}`,
    Address2: random.chance(0.7) ? `ถนน${random.pick(roads)}` : null,
  };
}
