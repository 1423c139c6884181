// Preloaded into timed Node processes: writes what they used, as JSON, to descriptor 3.
const { existsSync, readFileSync, writeSync } = require("node:fs");

const STATUS = "/proc/self/status";

process.on("exit", () => {
  const usage = process.resourceUsage();
  // On Linux maxRSS starts from the parent's size at the fork. This figure is the program's own.
  const peak = existsSync(STATUS) && /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"));
  writeSync(3, JSON.stringify(peak ? { ...usage, maxRSS: Number(peak[1]) } : usage));
});
