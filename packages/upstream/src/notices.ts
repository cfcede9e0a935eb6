import type { UpdateNotice, UpdateTemplate } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall } from './core/call';
import * as terms from './core/terms';
import * as wire from './core/wire';

const notice = z
  .object({
    NotificationLogId: wire.id,
    Title: wire.optionalText,
    Message: wire.optionalText,
    Version: wire.optionalText,
    TemplateCode: wire.optionalText,
    CreateDate: terms.instant,
  })
  .transform((row): UpdateNotice => ({
    id: row.NotificationLogId,
    title: row.Title,
    message: row.Message,
    version: row.Version,
    templateCode: row.TemplateCode,
    sentAt: row.CreateDate,
  }));

const LOG = '/api/v1/NotificationLog/BackOfficeNotiLogUpdateDetail';
const log = {
  method: 'GET' as const,
  request: z.strictObject({ Topic: z.literal('UpdateDetail') }),
  toWire: (_: void) => ({ Topic: 'UpdateDetail' as const }),
  reply: wire.listOf(notice),
  assumes:
    'The reply is unpaged, and rows have `NotificationLogId`, `Title`, `Message`, `Version`, `TemplateCode` and `CreateDate`.',
};

export const noticeCalls = {
  GC: upstreamCall({ ...log, service: 'notification', path: `/notification${LOG}` }),
  SP: upstreamCall({ ...log, service: 'notification-supplier', path: `/notification-supplier${LOG}` }),
  template: upstreamCall({
    service: 'notification-supplier',
    method: 'GET',
    path: '/notification-supplier/api/v1/UpdateTemplate/UpdateTemplate',
    request: z.strictObject({ templateCode: z.string() }),
    toWire: (templateCode: string) => ({ templateCode }),
    reply: z
      .object({ TemplateCode: wire.id, Title: wire.optionalText, Detail: wire.optionalText })
      .transform((row): UpdateTemplate => ({ code: row.TemplateCode, title: row.Title, body: row.Detail }))
      .nullable(),
    assumes: '`Data` has `TemplateCode`, `Title` and `Detail`, or is null for an unknown code.',
  }),
};
