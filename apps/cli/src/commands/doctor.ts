import { routeOf } from '@talad/contract';
import * as upstream from '@talad/upstream';
import { isProduction, UsageError } from '../environment';
import { withInstallation } from '../installation';
import { DataFolder } from '../trial/data-folder';
import { type Finding, tryReads } from '../try-reads';

export async function doctor(): Promise<void> {
  if (!isProduction() && (await new DataFolder().lock(0)))
    throw new UsageError('There is no upstream to ask. Configure the real hosts, or start the trial first.');
  await withInstallation(async (config) => {
    const calls = upstream.callsIn(upstream);
    const { settings } = config.upstream;
    // An assumed read is tried even while it is off, since that is how the operator learns whether to enable it.
    const client = new upstream.UpstreamClient({
      ...config.upstream,
      settings: { ...settings, enabledCalls: 'all' },
    });
    const findings = await tryReads(client, calls).finally(() => client.close());
    for (const { call, verdict, reason } of findings) {
      const assumed = call.assumedCall
        ? ` (assumed, ${upstream.isEnabled(call, settings) ? 'on' : 'off'})`
        : '';
      console.log(`${verdict.padEnd(9)} ${call.path}${assumed}${reason ? `\n          ${reason}` : ''}`);
    }

    const count = (verdict: Finding['verdict']): number =>
      findings.filter((found) => found.verdict === verdict).length;
    console.log(
      `\n${count('fits')} fit, ${count('empty')} empty, ${count('FAILS')} fail, ${count('not tried')} not tried. No write was sent.`,
    );
    const off = new Set(calls.filter((call) => !upstream.isEnabled(call, settings)).map(routeOf));
    if (off.size > 0)
      console.log(`\nAssumed calls that are off until listed in enabledCalls:\n  ${[...off].join('\n  ')}`);
    if (findings.some(({ call, verdict }) => verdict === 'FAILS' && upstream.isEnabled(call, settings)))
      process.exitCode = 1;
  });
}
