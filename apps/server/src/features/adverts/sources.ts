import type { AdvertSource } from '@talad/contract';
import type { UpstreamSettings } from '@talad/upstream';

/** The first of the two that the settings do not name. */
export function unknownPart(
  { advertApps, advertChannels }: UpstreamSettings,
  { app, channel }: Partial<Record<keyof AdvertSource, unknown>>,
): keyof AdvertSource | undefined {
  if (typeof app !== 'string' || !Object.hasOwn(advertApps, app)) return 'app';
  if (typeof channel !== 'string' || !Object.hasOwn(advertChannels, channel)) return 'channel';
  return undefined;
}
