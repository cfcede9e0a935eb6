export interface Bank {
  code: string;
  /** Null where no transfer can be cleared to it. */
  clearingCode: string | null;
  th: string;
  en: string;
  accountDigits: number[];
}

function bank(code: string, clearingCode: string | null, th: string, en: string, accountDigits = [10]): Bank {
  return { code, clearingCode, th, en, accountDigits };
}

/** The account lengths of TBANK, TCD and LHFG are unconfirmed. TBANK merged into ttb in 2021. */
export const banks: Bank[] = [
  bank('KBANK', '004', 'ธนาคารกสิกรไทย', 'Kasikornbank'),
  bank('TRUEWALLET', null, 'ทรูมันนี่ วอลเล็ท', 'TrueMoney Wallet'),
  bank('TMB', '011', 'ธนาคารทหารไทยธนชาต', 'TMBThanachart Bank (ttb)'),
  bank('BBL', '002', 'ธนาคารกรุงเทพ', 'Bangkok Bank'),
  bank('KTB', '006', 'ธนาคารกรุงไทย', 'Krungthai Bank'),
  bank('BAY', '025', 'ธนาคารกรุงศรีอยุธยา', 'Bank of Ayudhya'),
  bank('KKP', '069', 'ธนาคารเกียรตินาคินภัทร', 'Kiatnakin Phatra Bank', [10, 14]),
  bank('CIMB', '022', 'ธนาคารซีไอเอ็มบี ไทย', 'CIMB Thai Bank'),
  bank('TISCO', '067', 'ธนาคารทิสโก้', 'TISCO Bank', [14]),
  bank('TBANK', null, 'ธนาคารธนชาต', 'Thanachart Bank'),
  bank('UOBT', '024', 'ธนาคารยูโอบี', 'United Overseas Bank (Thai)'),
  bank('TCD', '071', 'ธนาคารไทยเครดิต', 'Thai Credit Bank'),
  bank('LHFG', '073', 'ธนาคารแลนด์ แอนด์ เฮ้าส์', 'Land and Houses Bank'),
  bank(
    'BAAC',
    '034',
    'ธนาคารเพื่อการเกษตรและสหกรณ์การเกษตร',
    'Bank for Agriculture and Agricultural Cooperatives',
    [12],
  ),
  bank('GSB', '030', 'ธนาคารออมสิน', 'Government Savings Bank', [12, 15]),
  bank('GHB', '033', 'ธนาคารอาคารสงเคราะห์', 'Government Housing Bank', [12]),
  bank('ISBT', '066', 'ธนาคารอิสลามแห่งประเทศไทย', 'Islamic Bank of Thailand', [10, 12]),
  bank('SCB', '014', 'ธนาคารไทยพาณิชย์', 'Siam Commercial Bank'),
];
