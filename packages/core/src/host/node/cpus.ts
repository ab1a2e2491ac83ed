import { availableParallelism } from "node:os";
import { posix } from "node:path";
import { readOrEmpty } from "./files.ts";

/** The CPUs that the process's control groups allow it, or Infinity. Node 20 does not look at these. */
export function cpuQuota(read: (path: string) => string = readOrEmpty): number {
  const limits = [
    `${read("/sys/fs/cgroup/cpu/cpu.cfs_quota_us")} ${read("/sys/fs/cgroup/cpu/cpu.cfs_period_us")}`,
  ];
  for (
    let group = /^0::(\/.*)$/m.exec(read("/proc/self/cgroup"))?.[1] ?? "/";
    ;
    group = posix.dirname(group)
  ) {
    limits.push(read(posix.join("/sys/fs/cgroup", group, "cpu.max")));
    if (group === "/") break;
  }
  const shares = limits
    .map((limit) => limit.trim().split(/\s+/).map(Number))
    .map(([quota, period]) => quota / period);
  return Math.min(...shares.filter((share) => share > 0));
}

/** How many threads can really run at once. */
export function usableCpus(): number {
  return Math.max(1, Math.floor(Math.min(availableParallelism(), cpuQuota(), 256)));
}
