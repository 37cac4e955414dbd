import { expect, it } from "vitest";
import { cgroupBytes } from "../src/surfaces/threads/machine.js";

const NO_LIMIT_V1 = "9223372036854771712\n";

it.each([
  ["no cgroups", undefined, {}, Infinity],
  ["no limit", "0::/user.slice\n", { "user.slice/memory.max": "max\n" }, Infinity],
  ["a container", "0::/\n", { "memory.max": "4000\n" }, 4000],
  [
    "Slurm with version 2",
    "0::/slurm/job_7/step_0/task_0\n",
    { "slurm/job_7/step_0/task_0/memory.max": "max\n", "slurm/job_7/memory.max": "2000\n" },
    2000,
  ],
  ["a lower throttle", "0::/a/b\n", { "a/b/memory.max": "900\n", "a/memory.high": "700\n" }, 700],
  [
    "Slurm with version 1",
    "5:cpu,cpuacct:/\n4:memory:/slurm/job_7/task_0\n0::/\n",
    {
      "memory/slurm/job_7/task_0/memory.limit_in_bytes": NO_LIMIT_V1,
      "memory/slurm/job_7/memory.limit_in_bytes": "3000\n",
    },
    3000,
  ],
  [
    "a container that is told the host's name for its group",
    "4:memory:/docker/abc\n",
    { "memory/memory.limit_in_bytes": "5000\n" },
    5000,
  ],
])("finds the memory limit of %s", (_, groups, files, bytes) => {
  const read = (path) =>
    (path === "/proc/self/cgroup" ? groups : files[path.replace("/sys/fs/cgroup/", "")]) ?? "";
  expect(cgroupBytes(read)).toBe(bytes);
});
