import { accountFeature } from './account';
import { advertFeature } from './adverts';
import { alcoholFeature } from './alcohol';
import { assignmentFeature } from './assignments';
import { auditFeature } from './audit';
import { authFeature } from './auth';
import { brandFeature } from './brands';
import { categoryFeature } from './categories';
import type { AuditAction } from './core/audit-action';
import type { Feature } from './core/feature';
import { isList } from './core/list';
import type { MenuSeed } from './core/menu';
import type { Operation } from './core/operation';
import { couponFeature } from './coupons';
import { fileFeature } from './files';
import { geographyFeature } from './geography';
import { groceryFeature } from './groceries';
import { helpFeature } from './help';
import { importFeature } from './imports';
import { jobFeature } from './jobs';
import { lookupFeature } from './lookups';
import { masterDataFeature } from './master-data';
import { menuFeature } from './menus';
import { noticeFeature } from './notices';
import { orderFeature } from './orders';
import { packageFeature } from './packages';
import { payoutFeature } from './payouts';
import { productFeature } from './products';
import { reportFeature } from './reports';
import { roleFeature } from './roles';
import { salesFeature } from './sales';
import { scheduleFeature } from './schedules';
import { searchFeature } from './search';
import { staffFeature } from './staff';
import { stockFeature } from './stock';
import { supplierFeature } from './suppliers';
import { supportFeature } from './support';
import { surveyFeature } from './surveys';
import { systemFeature } from './system';
import { transactionFeature } from './transactions';
import { viewFeature } from './views';

const features: Record<string, Feature> = {
  account: accountFeature,
  adverts: advertFeature,
  alcohol: alcoholFeature,
  assignments: assignmentFeature,
  audit: auditFeature,
  auth: authFeature,
  brands: brandFeature,
  categories: categoryFeature,
  coupons: couponFeature,
  files: fileFeature,
  geography: geographyFeature,
  groceries: groceryFeature,
  help: helpFeature,
  imports: importFeature,
  jobs: jobFeature,
  lookups: lookupFeature,
  masterData: masterDataFeature,
  menus: menuFeature,
  notices: noticeFeature,
  orders: orderFeature,
  packages: packageFeature,
  payouts: payoutFeature,
  products: productFeature,
  reports: reportFeature,
  roles: roleFeature,
  sales: salesFeature,
  schedules: scheduleFeature,
  search: searchFeature,
  staff: staffFeature,
  stock: stockFeature,
  suppliers: supplierFeature,
  support: supportFeature,
  surveys: surveyFeature,
  system: systemFeature,
  transactions: transactionFeature,
  views: viewFeature,
};

/** Every operation by its id, such as `brands.create` or `brands.list.export`. */
export const operations = new Map<string, Operation>(
  Object.entries(features).flatMap(([feature, { operations: declared }]) =>
    Object.entries(declared).flatMap(([name, operation]): [string, Operation][] => {
      const id = `${feature}.${name}`;
      return isList(operation)
        ? [
            [id, operation],
            [`${id}.export`, operation.export],
          ]
        : [[id, operation]];
    }),
  ),
);

export const auditActions = new Map<string, AuditAction>(
  [
    ...[...operations.values()].flatMap((operation) => operation.audit ?? []),
    ...Object.values(features).flatMap((feature) => Object.values(feature.actions ?? {})),
  ].map((action) => [action.action, action]),
);

const pages = Object.values(features).flatMap((feature) => feature.menu ?? []);
/** Sections come before the entries that they hold. */
export const menuSeeds: MenuSeed[] = [...new Set(pages.flatMap((page) => page.parent ?? [])), ...pages];

/** By kind of record, its list, whose title and columns also name it and its fields in the audit log. */
export const recordLists = new Map(
  [...operations.values()].filter(isList).map((list) => [list.record, list]),
);
