import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { inPackage, scratch, timeProcess } from "./processes.js";

/** Measures and prints B: the seconds that the textbook C counter takes for n = 16. */
export function measureYardstick(rounds: number = 2): number {
  const program = join(scratch, "textbook");
  const compiler = process.env.CC ?? "cc";
  try {
    execFileSync(compiler, ["-O3", "-march=native", "-o", program, inPackage("textbook.c")]);
  } catch (cause) {
    throw new Error(`Benchmarks need a C compiler, and ${compiler} failed. Set CC.`, { cause });
  }
  const times = Array.from({ length: rounds }, () => timeProcess([program, "16"]).seconds);
  const seconds = Math.min(...times);
  console.log(`B = ${seconds.toFixed(2)} s (${cpus()[0]?.model}, Node ${process.version})\n`);
  return seconds;
}
