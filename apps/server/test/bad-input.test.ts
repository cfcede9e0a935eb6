import { errors, hasJsonBody, operations } from '@talad/contract';
import fc from 'fast-check';
import { UNDER_WAY } from '../src/core/jobs/jobs';
import { useExamples } from './support/examples';
import { eventually, useTalad } from './support/talad';

const talad = useTalad({ worker: true });
const exampleOf = useExamples(talad);

/** BAD_INPUT_SEED=2 BAD_INPUT_TRIES=1000 tries more, and others. */
const seed = Number(process.env.BAD_INPUT_SEED ?? 1);
const tries = Number(process.env.BAD_INPUT_TRIES ?? 6);

/** In a JSON body, each of these words stands for its text. */
const HUGE = {
  DEEP: '['.repeat(20_000) + ']'.repeat(20_000),
  MANY: JSON.stringify(Array.from({ length: 70_000 }, (_, index) => String(index + 1))),
  LONG: `"${'ก'.repeat(300_000)}"`,
};
// oxfmt-ignore
const oddValues = [
  'a\0b', '\ud800', 'x'.repeat(5000), '', ' ', '%', `'"\\`, '..', '๙', 'constructor', '__proto__', ...Object.keys(HUGE),
  '0', '-1', '2147483648', '9'.repeat(20), '9999999999999.99', '00000000-0000-0000-0000-000000000000',
  '1900-01-01', '2399-12-31', '9999-12-31', '0000-01-01T00:00:00Z', '9999-12-31T23:59:59Z',
  0, -1, 0.5, 1_000_000, 2 ** 31, Number.MAX_SAFE_INTEGER, 1e308, null, true, [], {}, ['a\0b'], { 'a\0b': '\ud800' },
  ...fc.sample(fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue({ maxDepth: 2 })), { seed, numRuns: 4 }),
];

/** Every place in an example, and every optional one that its schema adds. */
function placesIn(value, schema, path = []): string[][] {
  while (schema?.def.innerType) schema = schema.def.innerType;
  const keys = new Set([
    ...Object.keys(value instanceof Object ? value : {}),
    ...Object.keys(schema?.shape ?? {}),
  ]);
  return [...keys].flatMap((key) => [
    [...path, key],
    ...placesIn(value?.[key], schema?.shape?.[key] ?? schema?.element, [...path, key]),
  ]);
}

function withValue(value, [key, ...rest]: string[], odd) {
  if (key === undefined) return odd;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: withValue(value?.[key], rest, odd),
  });
}

function send(client, operation, input, body?) {
  const rest = { ...input };
  const asText = (value) =>
    encodeURIComponent((typeof value === 'string' ? value : JSON.stringify(value ?? null)).toWellFormed());
  const path = operation.path.replace(/:(\w+)/g, (_, name) => (delete rest[name], asText(input?.[name])));
  // A list is sent as a repeated name.
  const query = Object.entries(rest).flatMap(([name, value]) =>
    [value].flat().map((item) => `${name}=${asText(item)}`),
  );
  const json = hasJsonBody(operation);
  return fetch(`${client.origin}/api${path}${json ? '' : `?${query.join('&')}`}`, {
    method: operation.method,
    headers: { cookie: client.cookie, 'content-type': 'application/json' },
    ...(operation.method !== 'GET' && {
      body:
        body ??
        (json ? JSON.stringify(rest).replace(/"(DEEP|MANY|LONG)"/, (_, word) => HUGE[word]) : undefined),
    }),
  });
}

function isClearRefusal({ status, headers }, text) {
  if (status >= 500 || !headers.get('content-type').startsWith('application/problem+json')) return false;
  const { code, title, titleTh, fields } = JSON.parse(text);
  // A lost session or a full queue would refuse everything after it, and so hide every fault.
  if (['not-signed-in', 'too-many-jobs'].includes(code)) return false;
  return (
    code in errors && !`${title}${titleTh}`.includes('{{') && (code !== 'invalid-input' || fields.length > 0)
  );
}

const takingInput = [...operations].filter(
  ([, { input, uploadLimit }]) => uploadLimit ?? Object.keys(input.shape).length > 0,
);

test.each(takingInput)('%s takes odd input, or refuses it with a reason', async (id, operation) => {
  const { client, input = {}, file } = await exampleOf(id);
  talad.upstream.reset();
  const inputs = placesIn(input, operation.input).flatMap((place) =>
    oddValues.map((odd) => withValue(input, place, odd)),
  );
  // What a schema refuses all takes one path. What it lets through reaches the handler, and gets most of the tries.
  const [passing, refused] = [[], []];
  for (const given of inputs) (operation.input.safeParse(given).success ? passing : refused).push(given);
  const some = (all, count) =>
    fc.sample(fc.shuffledSubarray(all, { minLength: all.length }), { seed, numRuns: 1 })[0].slice(0, count);
  // Postgres cannot store these, so none that gets through is left to chance.
  const unstorable = passing.filter((given) => /\\u0000|\\ud800/.test(JSON.stringify(given)));
  const chosen = new Set([
    ...some(refused, tries / 3),
    ...unstorable,
    ...some(passing, id.endsWith('.export') ? 1 : tries),
  ]);

  const requests = [...chosen].map((given) => [given, file]);
  if (file)
    requests.push(...['', '\0'.repeat(99), file.subarray(0, file.length / 2)].map((body) => [input, body]));
  else if (hasJsonBody(operation))
    requests.push([input, some(['[]', '"a"', 'null', '{"a":', '{"__proto__":{}}'], 1)[0]]);

  const faults = [];
  for (const [given, body] of requests) {
    const reply = await send(client, operation, given, body);
    const text = await reply.text();
    if (reply.ok || isClearRefusal(reply, text)) continue;
    const logged = talad.logLines.find((line) => line.includes(reply.headers.get('x-request-id')));
    faults.push([JSON.stringify(given), text, logged].map((part) => part?.slice(0, 400)));
  }
  // What a job was given counts too, and the next example must not meet it still at work.
  await eventually(async () => !(await talad.db.job.count({ where: { state: UNDER_WAY } })));
  const crashes = talad.logLines
    .splice(0)
    .filter((line) => /"msg":"Job \S+ failed"/.test(line) && !(JSON.parse(line).err.code in errors));
  expect([...faults, ...crashes]).toEqual([]);
});
