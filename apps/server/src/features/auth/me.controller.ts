import { Controller } from '@nestjs/common';
import { auth, type Me } from '@talad/contract';
import { drawerFor } from '../../core/access/drawer';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Database } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { disabledOperations } from '../../core/upstream/assumed-calls';

@Controller()
export class MeController {
  constructor(
    private readonly db: Database,
    private readonly config: Config,
  ) {}

  @Serves(auth.me)
  async me(_: object, { staff }: Call): Promise<Me> {
    const [roles, entries] = await Promise.all([
      this.db.role.findMany({ where: { id: { in: staff.roleIds } }, orderBy: { nameEn: 'asc' } }),
      this.db.menuEntry.findMany(),
    ]);
    return {
      ...staff,
      roles: roles.map((role) => ({ id: role.id, name: { en: role.nameEn, th: role.nameTh } })),
      permissions: [...staff.permissions],
      menu: drawerFor(staff, entries),
      disabled: disabledOperations(this.config),
    };
  }
}
