import type { MenuIcon as IconName } from '@talad/contract';
import {
  Bell,
  ChartColumn,
  CircleHelp,
  Database,
  Factory,
  Folder,
  LayoutDashboard,
  List,
  type LucideIcon,
  Map,
  Megaphone,
  Package,
  ScrollText,
  Settings,
  Shield,
  ShoppingCart,
  Store,
  Tag,
  Ticket,
  Truck,
  Users,
  Wallet,
  Warehouse,
} from 'lucide-react';
import type { ReactElement } from 'react';

const icons: Record<IconName, LucideIcon> = {
  bell: Bell,
  cart: ShoppingCart,
  chart: ChartColumn,
  dashboard: LayoutDashboard,
  database: Database,
  factory: Factory,
  folder: Folder,
  help: CircleHelp,
  list: List,
  map: Map,
  megaphone: Megaphone,
  package: Package,
  scroll: ScrollText,
  settings: Settings,
  shield: Shield,
  store: Store,
  tag: Tag,
  ticket: Ticket,
  truck: Truck,
  users: Users,
  wallet: Wallet,
  warehouse: Warehouse,
};

export function MenuIcon({ name }: { name: string }): ReactElement {
  const Icon = icons[name as IconName] ?? Factory;
  return <Icon className="text-muted-foreground in-aria-[current=page]:text-primary" />;
}
