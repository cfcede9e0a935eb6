import { audit, auditMenu, requestAction } from './audit';
import { auth, authActions } from './auth';
import { brandMenu, brands } from './brands';
import type { AuditAction } from './core/audit-action';
import { isList } from './core/list';
import type { MenuSeed } from './core/menu';
import type { Operation } from './core/operation';
import { fileMenu, files } from './files';
import { jobs } from './jobs';
import { lookups } from './lookups';
import { supplierMenu, suppliers } from './suppliers';
import { system } from './system';

interface Feature {
  operations: Record<string, Operation>;
  menu?: MenuSeed[];
  actions?: Record<string, AuditAction>;
}

const features: Record<string, Feature> = {
  audit: { operations: audit, menu: auditMenu, actions: { requestAction } },
  auth: { operations: auth, actions: authActions },
  brands: { operations: brands, menu: brandMenu },
  files: { operations: files, menu: fileMenu },
  jobs: { operations: jobs },
  lookups: { operations: lookups },
  suppliers: { operations: suppliers, menu: supplierMenu },
  system: { operations: system },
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

/** By kind of record, its list's columns, whose labels also name its fields in the audit log. */
export const recordColumns = new Map(
  [...operations.values()].filter(isList).map((list) => [list.record, list.columns]),
);
