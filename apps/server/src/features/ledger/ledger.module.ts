import { Module } from '@nestjs/common';
import { LedgerCoverage } from './ledger-coverage';
import { LedgerRows } from './ledger-rows';
import { LedgerSource } from './ledger-source';
import { LedgerStore } from './ledger-store';
import { LedgerSync } from './ledger-sync';
import { RollUps } from './roll-ups';

const readers = [LedgerCoverage, LedgerRows, RollUps];

/** The index of orders and transactions. */
@Module({ providers: [...readers, LedgerSource, LedgerStore, LedgerSync], exports: readers })
export class LedgerModule {}
