import { Injectable } from '@nestjs/common';
import type { Page, Transaction } from '@talad/contract';
import {
  decrypt,
  type FetchPage,
  FieldCipher,
  findRow,
  type Trace,
  transactionCalls,
  type TransactionQuery,
} from '@talad/upstream';
import { Config } from '../../core/config';
import { Upstream } from '../../core/upstream/upstream';

type Filters = Omit<TransactionQuery, 'page' | 'pageSize'>;

/** The filters that hold these moments and little else. Upstream's filters stop at the second; its rows may not. */
export function around(first: Date, last = first): Filters {
  return { start: first, end: new Date(last.getTime() + 999) };
}

/** Upstream's transactions, decrypted and as yet unmasked. */
@Injectable()
export class Statements {
  private readonly cipher: FieldCipher;

  constructor(
    private readonly upstream: Upstream,
    private readonly config: Config,
  ) {
    this.cipher = new FieldCipher(config.upstream.cipherKey);
  }

  async page(query: TransactionQuery, trace: Trace): Promise<Page<Transaction>> {
    const { items, total } = await this.upstream.send(transactionCalls.list, query, trace);
    return { items: decrypt(items, this.cipher), total };
  }

  pages(filters: Filters, trace: Trace): FetchPage<Transaction> {
    return (page) =>
      this.page({ ...filters, page, pageSize: this.config.upstream.settings.largestPage }, trace);
  }

  find({ id, startedAt }: { id: string; startedAt: string }, trace: Trace): Promise<Transaction | undefined> {
    return findRow(this.pages(around(new Date(startedAt)), trace), id);
  }
}
