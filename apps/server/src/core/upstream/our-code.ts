/** Our name for one of upstream's codes, by a setting that maps ours to theirs. One that it lacks stays as it came. */
export function ourCode(codes: Record<string, string>, theirs: string | null): string | null {
  return Object.keys(codes).find((ours) => codes[ours] === theirs) ?? theirs;
}
