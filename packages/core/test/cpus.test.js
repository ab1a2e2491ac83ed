import { expect, test } from "vitest";
import { cpuQuota } from "../src/host/node/cpus.ts";

test.each([
  ["no control groups", {}, Infinity],
  ["no limit", { "/sys/fs/cgroup/cpu.max": "max 100000\n" }, Infinity],
  [
    "a container's limit",
    { "/proc/self/cgroup": "0::/\n", "/sys/fs/cgroup/cpu.max": "150000 100000\n" },
    1.5,
  ],
  [
    "a parent's limit",
    {
      "/proc/self/cgroup": "0::/a/b\n",
      "/sys/fs/cgroup/a/cpu.max": "1000 1000",
      "/sys/fs/cgroup/a/b/cpu.max": "4000 1000",
    },
    1,
  ],
  [
    "a version 1 limit",
    { "/sys/fs/cgroup/cpu/cpu.cfs_quota_us": "200000\n", "/sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000\n" },
    2,
  ],
  [
    "no version 1 limit",
    { "/sys/fs/cgroup/cpu/cpu.cfs_quota_us": "-1\n", "/sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000\n" },
    Infinity,
  ],
])("the CPU quota with %s", (_, files, expected) => {
  expect(cpuQuota((path) => files[path] ?? "")).toBe(expected);
});
