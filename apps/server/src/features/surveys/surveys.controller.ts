import { Controller } from '@nestjs/common';
import { type Input, type Page, type PageQuery, type Reply, type Survey, surveys } from '@talad/contract';
import { allRows, type FetchPage, findRow, surveyCalls, type UpstreamSettings } from '@talad/upstream';
import { AuditLog } from '../../core/audit/audit-log';
import { Call } from '../../core/call';
import { Config } from '../../core/config';
import { uploadOf } from '../../core/http/request';
import { type Http, Serves } from '../../core/http/serves';
import { Images } from '../../core/images/images';
import { codeOfName, nameOfCode } from '../../core/upstream/codes';
import { Upstream } from '../../core/upstream/upstream';
import { found, type Records, UpstreamWrites } from '../../core/upstream/upstream-writes';

@Controller()
export class SurveysController {
  private readonly settings: UpstreamSettings;
  private readonly records: Records<Survey> = {
    find: (id, call) => findRow(this.pages(call), id),
    nameOf: (survey) => survey.name,
  };

  constructor(
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
    private readonly images: Images,
    private readonly audit: AuditLog,
    config: Config,
  ) {
    this.settings = config.upstream.settings;
  }

  @Serves(surveys.list)
  list(query: PageQuery, call: Call): Promise<Page<Survey>> {
    return this.page(query, call);
  }

  @Serves(surveys.get)
  async get({ id }: { id: string }, call: Call): Promise<Survey> {
    return found(await this.records.find(id, call));
  }

  @Serves(surveys.reveal)
  async reveal({ id, reason }: Input<typeof surveys.reveal>, call: Call): Promise<Survey> {
    const survey = found(await this.records.find(id, call));
    await this.audit.record(call, { recordId: id, recordName: survey.name, facts: { reason } });
    return survey;
  }

  @Serves(surveys.create)
  async create({ draftId, ...fields }: Input<typeof surveys.create>, request: Call): Promise<Survey> {
    this.images.checkAddress('imageUrl', fields.imageUrl);
    const call = Object.assign(new Call(request), draftId && { idempotencyKey: draftId });
    const values = { ...fields, operator: fields.operator || call.staff.name };
    const survey = await this.writes.create(call, this.records, values, {
      send: () => this.upstream.send(surveyCalls.create, this.coded(values), call),
      candidates: () => allRows(this.pages(call, values.name)),
    });
    request.recorded = call.recorded;
    return survey;
  }

  @Serves(surveys.update)
  update(edit: Input<typeof surveys.update>, call: Call): Promise<Survey> {
    this.images.checkAddress('to.imageUrl', edit.to.imageUrl);
    return this.writes.edit(call, this.records, edit, (survey) =>
      this.upstream.send(surveyCalls.update, this.coded(survey), call),
    );
  }

  @Serves(surveys.delete)
  async delete({ id }: Input<typeof surveys.delete>, call: Call): Promise<Reply<typeof surveys.delete>> {
    await this.writes.delete(call, this.records, id, () => this.upstream.send(surveyCalls.delete, id, call));
    return { id, phone: null };
  }

  @Serves(surveys.groceryPhoto)
  async groceryPhoto(_: object, call: Call, { request }: Http): Promise<{ url: string }> {
    return this.images.upload(call, await uploadOf(request), surveyCalls.groceryPhoto);
  }

  @Serves(surveys.wholesalePhoto)
  async wholesalePhoto(_: object, call: Call, { request }: Http): Promise<{ url: string }> {
    return this.images.upload(call, await uploadOf(request), surveyCalls.wholesalePhoto);
  }

  private async page(query: PageQuery, call: Call): Promise<Page<Survey>> {
    const { items, total } = await this.upstream.send(surveyCalls.list, query, call);
    const { storeTypes } = this.settings;
    return {
      total,
      items: items.map((row) => ({
        ...row,
        storeType: row.storeType && nameOfCode(storeTypes, row.storeType),
      })),
    };
  }

  private pages(call: Call, q?: string): FetchPage<Survey> {
    return (page) => this.page({ q, page, pageSize: this.settings.largestPage }, call);
  }

  private coded<Values extends Pick<Survey, 'storeType'>>(
    values: Values,
  ): Omit<Values, 'storeType'> & { storeType: string | number | null } {
    return {
      ...values,
      storeType: values.storeType && codeOfName(this.settings.storeTypes, values.storeType),
    };
  }
}
