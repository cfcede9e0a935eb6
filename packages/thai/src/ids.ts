/** The thirteenth digit of a citizen or tax id. */
export function idCheckDigit(firstTwelve: string): number {
  let sum = 0;
  for (let index = 0; index < 12; index++) sum += Number(firstTwelve[index]) * (13 - index);
  return (11 - (sum % 11)) % 10;
}

export function isValidId(id: string): boolean {
  return /^\d{13}$/.test(id) && idCheckDigit(id) === Number(id[12]);
}

/** Groups an id 1-4-5-2-1, and leaves anything else as it is. */
export function formatId(id: string): string {
  return id.replace(/^(\d)(\d{4})(\d{5})(\d{2})(\d)$/, '$1-$2-$3-$4-$5');
}

/** Groups a number: 081-234-5678, 02-123-4567, 053-123-456. */
export function formatPhone(phone: string): string {
  return phone
    .replace(/^(\d{3}|02)(\d{3})(\d{4})$/, '$1-$2-$3')
    .replace(/^(\d{3})(\d{3})(\d{3})$/, '$1-$2-$3');
}
