/** Our names for a set of upstream's codes, as the settings file gives them. */
type Codes = Record<string, string | number>;

/** A code that has no name is shown as it is, and so is sent back unchanged. */
export function nameOfCode(codes: Codes, code: string): string {
  return Object.keys(codes).find((name) => String(codes[name]) === code) ?? code;
}

export function codeOfName(codes: Codes, name: string): string | number {
  return Object.hasOwn(codes, name) ? (codes[name] as string | number) : name;
}
