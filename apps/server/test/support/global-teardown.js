import { rmSync } from 'node:fs';

export default function teardown() {
  rmSync(process.env.TEST_SCRATCH, { recursive: true, force: true });
}
