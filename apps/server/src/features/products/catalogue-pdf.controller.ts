import { Controller } from '@nestjs/common';
import {
  both,
  fill,
  type Input,
  MOST_PRODUCTS_IN_PDF,
  Problem,
  type Product,
  products,
} from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import { categoryCalls, subCategoryCalls, withSecondPass } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { FileStore } from '../../core/files/file-store';
import { Serves } from '../../core/http/serves';
import { Thumbnails } from '../../core/images/thumbnails';
import { type JobResult, type JobRun, Jobs, type StartJob } from '../../core/jobs/jobs';
import { Lists } from '../../core/lists/lists';
import { overlapped } from '../../core/overlapped';
import { Upstream } from '../../core/upstream/upstream';
import type { Entry } from './catalogue-pdf';

type Request = Input<typeof products.pdf>;

const title = both('Product catalogue', 'แคตตาล็อกสินค้า');
const counted = both('Products: {{count}}', 'สินค้า {{count}} รายการ');
const PICTURES_AHEAD = 15;

@Controller()
export class CataloguePdfController {
  private readonly startJob: StartJob<Request>;

  constructor(
    private readonly lists: Lists,
    private readonly upstream: Upstream,
    private readonly files: FileStore,
    private readonly config: Config,
    jobs: Jobs,
  ) {
    this.startJob = jobs.define('catalogue-pdf', (run: JobRun<Request>) => this.write(run));
  }

  @Serves(products.pdf)
  start(request: Request, call: Call): Promise<{ id: string }> {
    return this.startJob(call, {
      title: { en: `${title.en} (PDF)`, th: `${title.th} (PDF)` },
      input: request,
      permissions: ['catalogue.read'],
      event: { facts: { filters: request.filters } },
    });
  }

  private async write({ input, call, signal, progress }: JobRun<Request>): Promise<JobResult> {
    const { language, filters } = input;
    // The list is read whole before any picture, so that it has little time to shift.
    const [rows, described, { cataloguePdf }] = await Promise.all([
      withSecondPass(() => this.matching(filters, call)),
      this.describe(filters, call),
      import('./catalogue-pdf'),
    ]);
    const thumbnails = new Thumbnails(this.config.imageOrigins, signal);
    async function* entries(): AsyncGenerator<Entry> {
      const pictured = async (product: Product): Promise<Entry> => ({
        product,
        picture: product.imageUrl ? await thumbnails.of(product.imageUrl) : null,
      });
      let done = 0;
      for await (const entry of overlapped(rows, pictured, PICTURES_AHEAD)) {
        signal.throwIfAborted();
        yield entry;
        progress(++done, rows.length);
      }
    }

    const subtitle = [
      fill(counted[language], { count: rows.length.toLocaleString('en-US') }),
      ...described,
    ].join(' · ');
    const name = `${title[language]} ${bangkokDateTime(Date.now()).replaceAll(':', '')}.pdf`;
    const id = await this.files.writeExport(
      call,
      { name, contentType: 'application/pdf' },
      cataloguePdf({ title: title[language], subtitle, language }, entries()),
    );
    return { file: { id, rows: rows.length } };
  }

  private async matching(filters: Request['filters'], call: Call): Promise<Product[]> {
    const rows: Product[] = [];
    for await (const { items, total } of this.lists.everyBatch(products.list, filters, call)) {
      if (total && total > MOST_PRODUCTS_IN_PDF)
        throw new Problem('catalogue-too-long', { values: { limit: MOST_PRODUCTS_IN_PDF, count: total } });
      rows.push(...(items as Product[]));
    }
    return rows;
  }

  private async describe(
    { q, barcode, categoryId, subCategoryId }: Request['filters'],
    call: Call,
  ): Promise<string[]> {
    const titles = await Promise.all([
      categoryId && this.upstream.send(categoryCalls.title, categoryId, call),
      subCategoryId && this.upstream.send(subCategoryCalls.title, subCategoryId, call),
    ]);
    return [...titles, q && `“${q}”`, barcode].flatMap((part) => part || []);
  }
}
