import { hash, randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { account, type Reply } from '@talad/contract';
import { arabicDigits } from '@talad/thai';
import { generateSecret, generateURI } from 'otplib';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call, Staff } from '../../core/call';
import type { Transaction } from '../../core/database/database';
import { Vault } from '../../core/vault';
import { stepOfCode } from './totp';

export type Verdict = 'code' | 'recovery-code' | 'code-used' | 'wrong-code';

const RECOVERY_CODES = 10;
/** 24 characters of this make 120 bits. It has no i, l, o or u. */
const RECOVERY_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

@Injectable()
export class SecondFactor {
  constructor(
    private readonly vault: Vault,
    private readonly audit: AuditLog,
  ) {}

  seal(staffId: string, secret = generateSecret()): Buffer<ArrayBuffer> {
    return this.vault.seal(secret, `totp ${staffId}`);
  }

  unseal(staffId: string, sealed: Uint8Array): string {
    return this.vault.open(sealed, `totp ${staffId}`).toString();
  }

  /** A secret as an authenticator app takes it. */
  async offer({ id, username }: Staff, sealed: Uint8Array): Promise<Reply<typeof account.newFactor>> {
    const secret = this.unseal(id, sealed);
    const { default: qr } = await import('qrcode');
    const address = generateURI({ issuer: 'Talad', label: username, secret });
    return { secret, qrCode: await qr.toDataURL(address, { margin: 2, scale: 8 }) };
  }

  /** Makes this the caller's secret, and gives their new recovery codes. */
  async enrol(tx: Transaction, call: Call, totpSecret: Uint8Array<ArrayBuffer>): Promise<string[]> {
    const { id } = call.staff;
    await tx.staff.update({ where: { id }, data: { totpSecret } });
    await this.audit.record(call, { action: account.confirmFactor.audit, recordId: id }, tx);
    return this.replaceRecoveryCodes(tx, id);
  }

  stepOf(staffId: string, sealed: Uint8Array, typed: string): Promise<number | undefined> {
    return stepOfCode(this.unseal(staffId, sealed), normalise(typed));
  }

  /** Spends a code or a recovery code. Each is spent by a conditional write, so only one of two racers wins. */
  async spend(tx: Transaction, staffId: string, sealed: Uint8Array, typed: string): Promise<Verdict> {
    const step = await this.stepOf(staffId, sealed, typed);
    if (step !== undefined) {
      const { count } = await tx.staff.updateMany({
        where: { id: staffId, totpStep: { lt: step } },
        data: { totpStep: step },
      });
      return count > 0 ? 'code' : 'code-used';
    }
    const { count } = await tx.recoveryCode.deleteMany({
      where: { staffId, hash: hash('sha256', normalise(typed)) },
    });
    return count > 0 ? 'recovery-code' : 'wrong-code';
  }

  async replaceRecoveryCodes(tx: Transaction, staffId: string): Promise<string[]> {
    const group = (): string =>
      Array.from({ length: 6 }, () => RECOVERY_ALPHABET[randomInt(RECOVERY_ALPHABET.length)]).join('');
    const codes = Array.from({ length: RECOVERY_CODES }, () => Array.from({ length: 4 }, group).join('-'));
    await tx.recoveryCode.deleteMany({ where: { staffId } });
    await tx.recoveryCode.createMany({
      data: codes.map((code) => ({ staffId, hash: hash('sha256', normalise(code)) })),
    });
    return codes;
  }
}

function normalise(typed: string): string {
  return arabicDigits(typed).replace(/[\s-]/g, '').toLowerCase();
}
