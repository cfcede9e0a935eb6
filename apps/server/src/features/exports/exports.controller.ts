import { Controller } from '@nestjs/common';
import { type ExportRequest, isList, operations } from '@talad/contract';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { Exports } from './exports';

@Controller()
export class ExportsController {
  constructor(readonly exports: Exports) {}
}

// Every list has an export operation of its own, and this one controller serves them all.
for (const [list, operation] of operations) {
  if (!isList(operation)) continue;
  const method = {
    value(this: ExportsController, request: ExportRequest, call: Call): Promise<{ id: string }> {
      return this.exports.start({ ...request, list }, call);
    },
  };
  Serves(operation.export)(ExportsController.prototype, list, method);
  Object.defineProperty(ExportsController.prototype, list, method);
}
