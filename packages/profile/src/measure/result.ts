import type { Program } from "../program.js";
import type { Outcome } from "../run/session.js";
import { RANDOM } from "../source/state.js";
import type { Basis, CpuTime, Doubt, ProfileResult } from "../types.js";
import { type Figure, asCalls, asTime, scaled } from "./figures.js";
import { MAX_DEPTH } from "./thinning.js";

/** What is known of one size. */
export interface Answer {
  basis: Basis;
  nodes: Figure;
  ms: Figure;
  real: Outcome | undefined;
  levels?: Figure[] | undefined;
  solutions?: Figure | undefined;
  wholeTree?: Pick<Answer, "nodes" | "ms"> | undefined;
  doubt?: Doubt | undefined;
  distinct?: number | undefined;
  trials?: number | undefined;
}

export function resultOf(
  program: Program,
  size: number | undefined,
  { basis, real, doubt, wholeTree, solutions, distinct, ...answer }: Answer,
  ownShare: number,
  stopsEarly: boolean,
): ProfileResult {
  const timeOf = (ms: Figure): CpuTime => asTime(scaled(ms, ownShare), program.language);
  const nodes = asCalls(answer.nodes);
  return {
    file: program.name,
    language: program.language,
    ...(size !== undefined && { size, sizeFrom: program.source!.words }),
    function: program.recursion[0].name,
    functions: program.recursion.map(({ name }) => name),
    otherFunctions: program.others,
    basis,
    nodes,
    time: timeOf(answer.ms),
    reliable: nodes.reliable && !answer.ms.warning,
    exact: basis === "counted",
    levels: (answer.levels ?? []).map(asCalls),
    ...(solutions && program.options.solution !== undefined && { solutions: asCalls(solutions) }),
    ...(doubt && { doubt }),
    stopsEarly,
    ...(wholeTree && {
      wholeTree: { nodes: asCalls(wholeTree.nodes), time: timeOf(wholeTree.ms) },
    }),
    ...(distinct !== undefined && { distinctCalls: `${distinct}` }),
    ...(program.wroteFiles.size > 0 && { wroteFiles: [...program.wroteFiles] }),
    usesRandom: program.files.some(({ text }) => RANDOM.test(text)),
    seed: program.seed,
    trials: answer.trials ?? 0,
    maxDepth: MAX_DEPTH,
    truncated: doubt?.code === "too-deep",
    realRun: {
      calls: real?.calls ?? 0,
      ms: (real?.ms ?? 0) * ownShare,
      finished: real?.ending === "finished",
    },
  };
}
