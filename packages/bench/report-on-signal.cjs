// Preloaded into the terminal app: on SIGUSR2 it appends its CPU time and live heap to a file.
const { appendFileSync } = require("node:fs");

const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

process.on("SIGUSR2", () => {
  const cpuMsBefore = cpuMs();
  globalThis.gc();
  const usage = { cpuMsBefore, heapBytes: process.memoryUsage().heapUsed, cpuMsAfter: cpuMs() };
  appendFileSync(process.env.USAGE_FILE, `${JSON.stringify(usage)}\n`);
});
