import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type CommandLine, bestInTurn, scratch } from "./processes.js";

const YARDSTICK_SIZE = 16;

/** The textbook C counter for one size, compiled on first use. */
export function textbookCounter(n: number): CommandLine {
  const program = join(scratch, "textbook");
  if (!existsSync(program)) {
    const source = fileURLToPath(new URL("../textbook.c", import.meta.url));
    const compiler = process.env.CC ?? "cc";
    try {
      execFileSync(compiler, ["-O3", "-march=native", "-o", program, source]);
    } catch (cause) {
      throw new Error(`Benchmarks need a C compiler, and ${compiler} failed. Set CC.`, { cause });
    }
  }
  return [program, String(n)];
}

/** Measures and prints B: the seconds that the textbook C counter takes for n = 16. */
export function measureYardstick(rounds: number = 2): number {
  const [{ seconds }] = bestInTurn([textbookCounter(YARDSTICK_SIZE)], rounds);
  console.log(`B = ${seconds.toFixed(2)} s (${cpus()[0]?.model}, Node ${process.version})\n`);
  return seconds;
}
