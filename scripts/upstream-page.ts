import { services } from '@talad/contract';
import * as upstream from '@talad/upstream';

export const UPSTREAM_PAGE = 'docs/upstream.md';

const INTRODUCTION = `# The upstream API

Talad calls two hosts: the back-office host, and the main host with one path prefix for each service. It was built from
a description of their API and has run only against its own sandbox, so everything that the description leaves open is
marked here. \`npm run docs:upstream\` writes this page from the calls declared in \`packages/upstream\`, and a test
fails when it is out of date. Every JSON reply must be in UTF-8: one that is not is refused rather than shown damaged.

## Checking a real host

\`talad doctor\` sends each GET below once, assumed or not, and never a write. It prints no records. A call that needs an
id takes one from an earlier reply.

| Verdict | Means |
|---|---|
| \`fits\` | The reply has the fields that Talad reads. That does not show that an assumed filter works |
| \`empty\` | The reply had no rows, so their fields are unchecked |
| \`FAILS\` | With the reason: a refusal, no answer, or the first field that does not fit. The exit code is 1, unless the call is off |
| \`not tried\` | No other reply gave a value for its query |

## Enabling an assumed call

A **specified** call is in the description; the last column says what Talad assumes about it. An **assumed** call is one
that a screen needs and the description lacks, or a write whose body it does not give. A trial enables them all. Against
a real host each is off, and its screen says why it is read-only, until you confirm it with the host's owners and list
it in the JSON file that \`UPSTREAM_SETTINGS_FILE\` names:

\`\`\`json
{ "enabledCalls": ["PUT /supplier/api/v1/MasterData/Provinces"] }
\`\`\`

## Settings

The same file overrides any of these. They are explained where they are declared, in
[settings.ts](../packages/upstream/src/core/settings.ts) and [values/](../packages/upstream/src/values).
`;

const code = (text: string): string => `\`${text}\``;
const row = (...cells: string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

function callRow(call: upstream.UpstreamCall): string {
  const fields = call.fileField ? [call.fileField] : upstream.fieldsOf(call).map((field) => field.name);
  return row(
    code(`${call.method} ${call.path}`),
    fields.map(code).join(', '),
    call.assumedCall ? '**assumed**' : 'specified',
    call.assumes ?? '',
  );
}

export function upstreamPage(): string {
  const calls = upstream.callsIn(upstream);
  const settings = Object.entries(upstream.upstreamSettings.parse({}));
  const sections = Object.entries(services).flatMap(([service, name]) => {
    const rows = calls.filter((call) => call.service === service).map(callRow);
    return rows.length > 0
      ? [
          `\n## The ${name.en} service\n`,
          row('Call', 'Sends', 'Kind', 'Assumes'),
          '|---|---|---|---|',
          ...rows,
        ]
      : [];
  });
  return [
    INTRODUCTION,
    row('Setting', 'Default'),
    '|---|---|',
    ...settings.map(([name, value]) => row(code(name), code(JSON.stringify(value)))),
    ...sections,
    '',
  ].join('\n');
}
