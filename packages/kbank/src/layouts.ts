/** DCT pays KBank accounts, and MCL those at other banks. */
export type Layout = 'DCT' | 'MCL';

export interface Payment {
  account: string;
  satang: number;
  name: string;
  reference: string;
  taxId: string;
  memo: string;
  /** The bank's clearing code and its branch. Only MCL has them. */
  bank?: string;
  branch?: string;
}

export interface BankFile {
  layout: Layout;
  reference: string;
  debitAccount: string;
  /** Gregorian, as YYYY-MM-DD. */
  effectiveDay: string;
  /** N if the payer pays the fee, Y if the payee does. */
  feePayer: string;
  /** Only DCT has these two. */
  createdDay?: string;
  payerName?: string;
  payments: Payment[];
}

/** `words` may be cut to fit. Any other value that does not fit is an error. */
export type Kind = 'words' | 'text' | 'digits' | 'count' | 'satang' | 'baht' | 'YYMMDD' | 'DD-MM-YYYY';

type Name = keyof BankFile | keyof Payment | 'sequence' | 'count' | 'total';

/** Positions count from 1, and those not listed are spaces. A field with no kind is a constant. */
export type Field =
  | [start: number, length: number, name: Name, kind: Kind]
  | [start: number, length: number, constant: string];

export interface Line {
  /** The first is the one that we write. */
  lengths: [number, ...number[]];
  fields: Field[];
}

const NO_TOTAL = '0000000000.00';

/** K-Cash Connect Plus. The same table writes a file and reads one. */
export const layouts: Record<Layout, { header: Line; detail: Line }> = {
  DCT: {
    header: {
      lengths: [178],
      fields: [
        [1, 4, 'HDCT'],
        [5, 16, 'reference', 'text'],
        [21, 6, '000000'],
        [41, 10, 'debitAccount', 'digits'],
        [52, 15, 'total', 'satang'],
        [68, 6, 'createdDay', 'YYMMDD'],
        [99, 50, 'payerName', 'words'],
        [149, 6, 'effectiveDay', 'YYMMDD'],
        [155, 18, 'count', 'count'],
        [173, 1, 'feePayer', 'text'],
      ],
    },
    detail: {
      lengths: [487, 742],
      fields: [
        [1, 1, 'D'],
        [2, 6, 'sequence', 'count'],
        [22, 10, 'account', 'digits'],
        [33, 15, 'satang', 'satang'],
        [49, 6, 'createdDay', 'YYMMDD'],
        [80, 50, 'name', 'words'],
        [130, 6, 'effectiveDay', 'YYMMDD'],
        [136, 3, '000'],
        [139, 16, 'reference', 'words'],
        [306, 13, NO_TOTAL],
        [319, 13, NO_TOTAL],
        [332, 13, NO_TOTAL],
        [355, 13, 'taxId', 'text'],
        [488, 255, 'memo', 'words'],
      ],
    },
  },
  MCL: {
    header: {
      lengths: [82],
      fields: [
        [1, 4, 'HMCL'],
        [5, 10, 'debitAccount', 'digits'],
        [15, 16, 'reference', 'text'],
        [31, 10, 'effectiveDay', 'DD-MM-YYYY'],
        [46, 18, 'count', 'count'],
        [64, 18, 'total', 'baht'],
        [82, 1, 'feePayer', 'text'],
      ],
    },
    detail: {
      lengths: [738],
      fields: [
        [1, 1, 'D'],
        [2, 6, 'sequence', 'count'],
        [12, 13, 'satang', 'baht'],
        [25, 80, 'name', 'words'],
        [225, 20, 'account', 'digits'],
        [245, 16, 'reference', 'words'],
        [261, 13, 'taxId', 'text'],
        [274, 4, 'branch', 'text'],
        [278, 3, 'bank', 'digits'],
        [281, 255, 'memo', 'words'],
        [697, 13, NO_TOTAL],
        [710, 13, NO_TOTAL],
        [723, 13, NO_TOTAL],
        [736, 3, '000'],
      ],
    },
  },
};

export function totalOf(payments: Payment[]): number {
  return payments.reduce((sum, { satang }) => sum + satang, 0);
}
