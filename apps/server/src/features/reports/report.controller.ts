import { Controller, type Type } from '@nestjs/common';
import {
  type Input,
  type Page,
  type Period,
  type Permission,
  type Report,
  type Summary,
} from '@talad/contract';
import type { Call } from '../../core/call';
import { FileStore } from '../../core/files/file-store';
import { type Http, Serves } from '../../core/http/serves';
import { type JobResult, type JobRun, Jobs, type StartJob } from '../../core/jobs/jobs';
import { checkedPeriod } from '../ledger/ledger-coverage';
import { ReportFigures, type ReportRow } from './report-figures';

type PdfRequest = Input<Report['pdf']>;

export function controllerFor(report: Report): Type {
  @Controller()
  class ReportController {
    private readonly startJob: StartJob<PdfRequest>;

    constructor(
      private readonly figures: ReportFigures,
      private readonly files: FileStore,
      jobs: Jobs,
    ) {
      this.startJob = jobs.define(`${report.list.record}-pdf`, (run: JobRun<PdfRequest>) => this.write(run));
    }

    @Serves(report.list)
    list(query: object, _: Call, http?: Http): Promise<Page<ReportRow>> {
      return this.figures.rows(report, query as never, !http);
    }

    @Serves(report.summary)
    summary(period: Partial<Period>): Promise<Summary> {
      return this.figures.summary(report, period);
    }

    @Serves(report.pdf)
    pdf({ language, filters: given }: PdfRequest, call: Call): Promise<{ id: string }> {
      const filters = { ...given, ...checkedPeriod(given) };
      return this.startJob(call, {
        title: { en: `${report.title.en} (PDF)`, th: `${report.title.th} (PDF)` },
        input: { language, filters },
        permissions: [report.pdf.permission as Permission],
        event: { facts: { filters } },
      });
    }

    private async write({ input, call, progress }: JobRun<PdfRequest>): Promise<JobResult> {
      const { language, filters } = input;
      const { items } = await this.figures.rows(
        report,
        { ...filters, page: 1, pageSize: Number.MAX_SAFE_INTEGER },
        true,
      );
      const [summary, { reportPdf }] = await Promise.all([
        this.figures.summary(report, filters),
        import('./report-pdf'),
      ]);
      const id = await this.files.writeExport(
        call,
        {
          name: `${report.title[language]} ${filters.from} ${filters.to}.pdf`,
          contentType: 'application/pdf',
        },
        reportPdf({ report, language, filters, summary, rows: items }),
      );
      progress(items.length, items.length);
      return { file: { id, rows: items.length } };
    }
  }
  return ReportController;
}
