import { readdirSync, readFileSync } from 'node:fs';
import { UPSTREAM_PAGE, upstreamPage } from '../../../scripts/upstream-page';
import * as upstream from '../src';

test('docs/upstream.md is current (npm run docs:upstream writes it)', () => {
  expect(readFileSync(UPSTREAM_PAGE, 'utf8')).toBe(upstreamPage());
});

test('no declared call escapes the page or the doctor', () => {
  const declared = [];
  const visit = (value) => {
    if (value?.toWire) declared.push(value);
    else if (value?.constructor === Object || Array.isArray(value)) Object.values(value).forEach(visit);
  };
  for (const file of readdirSync(`${__dirname}/../src`).filter((name) => name.endsWith('.ts')))
    Object.values(require(`../src/${file}`)).forEach(visit);
  expect(declared).toContain(upstream.geographyCalls.district.delete);
  expect(new Set(upstream.callsIn(upstream))).toEqual(new Set(declared));
});
