import { basename } from "node:path";
import { note } from "../io/output.js";
import { type ProgramFlags, withProgramOptions } from "../io/program-input.js";
import type { FoundTree, Wanted } from "./found-tree.js";

const ADVISE_AFTER_MS = 8000;

/** The calls that a program really makes. */
export async function programTree(
  path: string,
  args: readonly string[],
  flags: ProgramFlags & { size?: number },
  { drawn, counted }: Wanted,
): Promise<FoundTree> {
  const { recordCalls } = await import("@queenside/profile");
  const { describeWrites } = await import("@queenside/studio/profiles");
  const countAll = counted === Infinity;
  const limits = { size: flags.size, limit: countAll ? drawn : counted, countAll };
  const advice = `The program is still running. Ctrl-C stops it, --limit keeps its first calls, and "queenside profile" predicts how many it makes.`;
  const calls = await withProgramOptions(args, flags, (options, activity) => {
    const timer = setTimeout(() => countAll && (activity.clear(), note(advice)), ADVISE_AFTER_MS);
    return recordCalls(path, { ...options, ...limits }).finally(() => clearTimeout(timer));
  });
  const { size, sizeFrom, levels, cut, wroteFiles } = calls;
  if (size !== undefined) note(`At size ${size}, set by ${sizeFrom}.`);
  if (wroteFiles.length > 0) note(describeWrites(wroteFiles));
  const solutions = flags.solution === undefined ? undefined : calls.solutions;
  const nodes = calls.nodes.map((call) =>
    call.returned === undefined ? call : { ...call, label: `${call.label} → ${call.returned}` },
  );
  return {
    title: `The calls of ${calls.function} in ${[basename(path), ...args].join(" ")}`,
    noun: "call",
    about: { function: calls.function, ...(flags.size !== undefined && { size, sizeFrom }) },
    drawn: { nodes, cut },
    counts: { levels, solutions, cut: cut && !countAll },
  };
}
