import { audit } from '@talad/contract';
import type { Tab } from '../page/tabs';
import { useCan } from '../session';
import { AuditTable } from './audit-table';
import { text } from './text';

/** A record's own part of the audit log, for those who may read the log. */
export function useHistoryTab(recordType: string, recordId: string): Tab | false {
  return (
    useCan()(audit.list) && {
      id: 'history',
      label: text.history,
      content: <AuditTable fixed={{ recordType, recordId }} />,
    }
  );
}
