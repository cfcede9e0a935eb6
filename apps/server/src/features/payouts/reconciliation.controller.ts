import { Controller } from '@nestjs/common';
import { payouts } from '@talad/contract';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { Reconciler } from './reconciler';

@Controller()
export class ReconciliationController {
  constructor(private readonly reconciler: Reconciler) {}

  @Serves(payouts.reconcile)
  reconcile(_: object, call: Call): Promise<{ id: string }> {
    return this.reconciler.start(call);
  }
}
