import { basename } from "node:path";
import { note } from "../io/output.js";
import { type ProgramFlags, recordProgram } from "../io/program-input.js";
import type { FoundTree, Wanted } from "./found-tree.js";

const ADVISE_AFTER_MS = 4000;

/** The calls that a program really makes. It is run once. */
export async function programTree(
  path: string,
  args: readonly string[],
  flags: ProgramFlags,
  { drawn, counted }: Wanted,
): Promise<FoundTree> {
  const countAll = counted === Infinity;
  const advice = `The program is still running. Ctrl-C stops it, --limit keeps its first calls, and "queenside profile" predicts how many it makes.`;
  const timer = countAll ? setTimeout(note, ADVISE_AFTER_MS, advice) : undefined;
  try {
    const limit = countAll ? drawn : counted;
    const calls = await recordProgram(path, args, flags, { limit, countAll });
    const solutions = flags.solution === undefined ? undefined : calls.solutions;
    return {
      title: `The calls of ${calls.function} in ${[basename(path), ...args].join(" ")}`,
      noun: "call",
      about: { function: calls.function },
      drawn: calls,
      counts: { levels: calls.levels, solutions, cut: calls.cut && !countAll },
    };
  } finally {
    clearTimeout(timer);
  }
}
