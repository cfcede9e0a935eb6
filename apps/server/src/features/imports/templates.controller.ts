import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Controller } from '@nestjs/common';
import { type ImportColumn, importColumns, imports, type Input } from '@talad/contract';
import { type Download, Serves } from '../../core/http/serves';
import { sheetFormats } from '../../core/sheets/formats';
import type { Sheet } from '../../core/sheets/sheet';

@Controller()
export class TemplatesController {
  /** Every column is formatted as text, so that a spreadsheet leaves barcodes whole. */
  @Serves(imports.template)
  async template({ kind, format, language }: Input<typeof imports.template>): Promise<Download> {
    const columns: Sheet['columns'] = Object.entries<ImportColumn>(importColumns[kind]).map(
      ([field, { label }]) => [field, { label }],
    );
    const { contentType, write } = sheetFormats[format];
    const bytes = await buffer(write({ title: kind, language, columns, batches: Readable.from([]) }));
    return {
      name: `${kind}-template.${format}`,
      contentType,
      size: bytes.length,
      content: Readable.from(bytes),
    };
  }
}
