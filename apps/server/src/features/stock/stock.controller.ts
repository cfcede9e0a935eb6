import { Controller } from '@nestjs/common';
import { type EachResult, type Input, type Page, stock, type StockItem } from '@talad/contract';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { EachWrite } from '../../core/upstream/each-write';
import { Inventory } from './inventory';

@Controller()
export class StockController {
  constructor(
    private readonly inventory: Inventory,
    private readonly each: EachWrite,
  ) {}

  @Serves(stock.list)
  list(query: Input<typeof stock.list>, call: Call): Promise<Page<StockItem>> {
    return this.inventory.page(query, call);
  }

  @Serves(stock.save)
  save({ supplierId, edits }: Input<typeof stock.save>, call: Call): Promise<EachResult> {
    return this.each.of(edits, call, (edit) => this.inventory.edit(supplierId, edit, call));
  }
}
