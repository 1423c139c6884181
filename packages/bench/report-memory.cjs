// Preloaded into timed Node processes: writes their peak memory, in kilobytes, to descriptor 3.
const { existsSync, readFileSync, writeSync } = require("node:fs");

const STATUS = "/proc/self/status";

process.on("exit", () => {
  // On Linux maxRSS starts from the parent's size at the fork. This figure is the program's own.
  const peak = existsSync(STATUS) && /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"));
  writeSync(3, peak ? peak[1] : String(process.resourceUsage().maxRSS));
});
