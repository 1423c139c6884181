// Preloaded into timed Node processes: writes what they used, as JSON, to descriptor 3.
const { writeSync } = require("node:fs");

process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));
