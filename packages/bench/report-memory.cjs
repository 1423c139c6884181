// Preloaded into timed Node processes: writes their peak memory, in kilobytes, to descriptor 3.
const { writeSync } = require("node:fs");

process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));
