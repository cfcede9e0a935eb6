// What a process has used, from Linux's /proc.
import { existsSync, readFileSync } from 'node:fs';

const stat = (pid: number | string) =>
  readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').map(Number);
const [PARENT, USER, SYSTEM, ENDED_USER, ENDED_SYSTEM] = [1, 11, 12, 13, 14];

export function cpuMs(pid: number) {
  const fields = stat(pid);
  return (fields[USER] + fields[SYSTEM]) * 10;
}

/** Of all a server's processes, ended ones too, given any one of its children. */
export function familyCpuMs(child: number) {
  const parent = stat(child)[PARENT];
  const children = readFileSync(`/proc/${parent}/task/${parent}/children`, 'utf8')
    .trim()
    .split(' ')
    .map(Number);
  const fields = stat(parent);
  return children.reduce(
    (sum, pid) => sum + (existsSync(`/proc/${pid}`) ? cpuMs(pid) : 0),
    (fields[ENDED_USER] + fields[ENDED_SYSTEM]) * 10,
  );
}

export function residentMiB(pid: number) {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

/** Samples a process's memory until the returned function is called. */
export function watchMemory(pid: number) {
  const start = residentMiB(pid);
  let peak = start;
  const timer = setInterval(() => (peak = Math.max(peak, residentMiB(pid))), 20);
  return () => {
    clearInterval(timer);
    return { peakMiB: Math.round(peak), growthMiB: Math.round(peak - start) };
  };
}
