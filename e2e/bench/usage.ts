// What a process has used, from Linux's /proc.
import { readFileSync } from 'node:fs';

export function cpuMs(pid: number) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  return (Number(user) + Number(system)) * 10;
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
