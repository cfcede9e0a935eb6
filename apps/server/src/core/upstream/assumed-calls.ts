import { type Operation, routeOf, type Service } from '@talad/contract';
import { isEnabled } from '@talad/upstream';
import type { Config } from '../config';
import { handlers } from '../http/serves';

/** The service whose assumed call this operation needs, if the operator has not enabled that call. */
export function serviceLacking({ upstream }: Config, operation: Operation): Service | undefined {
  return handlers.get(operation)?.needs.find((call) => !isEnabled(call, upstream.settings))?.service;
}

export function disabledOperations(config: Config): Record<string, Service> {
  return Object.fromEntries(
    [...handlers.keys()].flatMap((operation) => {
      const service = serviceLacking(config, operation);
      return service ? [[routeOf(operation), service]] : [];
    }),
  );
}
