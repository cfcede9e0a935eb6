import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export { unusedPort as freePort } from '../../../scripts/services';

/** The built `talad start`, in a process group of its own as under a terminal. */
export class Trial {
  readonly origin: string;
  readonly env: Record<string, string>;
  output = '';
  pid = 0;
  private child?: ChildProcess;

  constructor(
    readonly folder: string,
    port: number,
    env = {},
  ) {
    this.origin = `http://127.0.0.1:${port}`;
    this.env = {
      TALAD_DATA_DIR: folder,
      PORT: String(port),
      DATABASE_URL: '',
      REDIS_URL: '',
      UPSTREAM_MAIN_URL: '',
      UPSTREAM_BACK_OFFICE_URL: '',
      ...env,
    };
  }

  start() {
    const child = spawn(process.execPath, ['dist/node/talad.js', 'start'], {
      env: { ...process.env, ...this.env },
      detached: true,
    });
    Object.assign(this, { child, pid: child.pid, output: '' });
    return new Promise<void>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => (this.output += text).includes('Ctrl-C stops') && resolve());
      }
      child.on('exit', () => reject(new Error(`The trial ended:\n${this.output}`)));
    });
  }

  async stop() {
    if (this.child?.kill('SIGTERM')) await once(this.child, 'exit');
  }

  accounts() {
    return JSON.parse(readFileSync(join(this.folder, 'accounts.json'), 'utf8'));
  }
}
