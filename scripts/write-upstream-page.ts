import { writeFileSync } from 'node:fs';
import { UPSTREAM_PAGE, upstreamPage } from './upstream-page';

writeFileSync(UPSTREAM_PAGE, upstreamPage());
