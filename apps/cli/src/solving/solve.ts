import { setImmediate } from "node:timers/promises";
import type { Reason, Board, SolveProgress } from "@queenside/core";
import { flattenBoard } from "@queenside/core/board";
import { boardChunks, listChunks } from "@queenside/core/formats";
import { type FlatResult, solveFlat } from "@queenside/core/solving";
import { formatDuration, plural, withCommas } from "@queenside/studio/wording";
import { type Reply, answerEach } from "../io/batch.js";
import type { BoardFlags } from "../io/board-input.js";
import { CommandError, ExitStatus, untilInterrupted } from "../io/exit.js";
import { asJson, print, write } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { type SolutionFlags, solutionBoard, solutionFormat } from "../io/solution-output.js";
import type { ProofFile } from "./proof-file.js";

export interface SolveFlags extends BoardFlags, SolutionFlags {
  first?: boolean;
  random?: boolean;
  seed?: number;
  time?: number;
  threads?: number;
  proof?: string;
  stats?: boolean;
  csv?: boolean;
}

/** What a board took: the squares tried by all methods, and the time by the clock. */
interface Stats {
  nodes: string;
  ms: number;
}

const CSV_FIELDS = [
  "file",
  "line",
  "n",
  "rules",
  "queens",
  "blocked",
  "status",
  "reason",
  "nodes",
  "ms",
];

type Solved = Extract<FlatResult, { status: "solved" }>;

export async function runSolve(boards: string[], flags: SolveFlags): Promise<void> {
  let proof: ProofFile | undefined;
  if (flags.proof !== undefined) {
    const { ProofFile } = await import("./proof-file.js");
    proof = new ProofFile(flags.proof, boards);
  }
  if (flags.csv) await print(CSV_FIELDS.join());
  await answerEach(boards, flags, (board, reply) => answer(board, reply, flags, proof));
}

async function answer(
  board: Board,
  reply: Reply,
  flags: SolveFlags,
  proofFile: ProofFile | undefined,
): Promise<number | void> {
  solutionFormat(board.n, flags);
  proofFile?.requireItServes(board, reply);
  noteIdleThreads(board, reply, flags);
  const deadline = performance.now() + 1000 * (flags.time ?? Infinity);
  const [found, stats] = await search(board, flags);
  const result = flags.stats ? { ...found, ...stats } : found;
  if (flags.csv) await printRow(board, found, stats, reply);
  else if (flags.stats && !flags.json) {
    reply.note(`${plural(Number(stats.nodes), "square")} tried in ${formatDuration(stats.ms)}.`);
  }

  if (result.status === "impossible") {
    if (proofFile && result.reason.code === "diagonal-sums") {
      reply.note(
        "The sum test has no witness, so the search goes on. That can be long: --time limits it.",
      );
    }
    const proof = await proofFile?.write(board, result.reason, deadline);
    if (flags.json) await reply.printJson({ ...result, ...(proof && { proof: proof.kind }) });
    else if (!flags.csv) await sayWhyNot(board, result.reason, reply, flags);
    if (proof) reply.note(proof.note);
    return proof?.kind === "stopped" ? ExitStatus.unfinished : ExitStatus.no;
  }
  if (result.status === "stopped") {
    if (flags.json) await reply.printJson(result);
    const advice = flags.first ? "Allow more --time, or leave out --first." : "Allow more --time.";
    throw new CommandError(
      `Stopped after ${flags.time} s with no answer. ${advice}`,
      ExitStatus.unfinished,
    );
  }
  if (flags.json) await printAsJson(result, reply);
  else if (!flags.csv) await printSolution(board, result, reply, flags);
  if (result.seed !== flags.seed)
    reply.note(`Add --seed ${result.seed} to get this solution again.`);
  if (proofFile) reply.note("The board has a solution, so no proof was written.");
}

function noteIdleThreads(board: Board, reply: Reply, { threads = 1, first }: SolveFlags): void {
  const { rules = "classic" } = board;
  if (threads === 1 || (rules === "classic" && !first)) return;
  reply.note(
    `This takes one thread: --threads does not serve ${first ? "--first" : `the rules ${rules}`}.`,
  );
}

async function search(board: Board, flags: SolveFlags): Promise<[FlatResult, Stats]> {
  const { first, random, seed, time, threads } = flags;
  const started = performance.now();
  const stats = { nodes: "0", ms: 0 };
  const onSteps = (steps: number): void => {
    stats.nodes = String(steps);
    stats.ms = Number((performance.now() - started).toFixed(3));
  };
  const result = await untilInterrupted((signal) =>
    withProgress((line) =>
      solveFlat(board, {
        first,
        random,
        seed,
        threads,
        signal,
        timeMs: time === undefined ? undefined : 1000 * time,
        onProgress: (progress) => line.update({ text: describeProgress(board.n, progress) }),
        betweenTurns: () => setImmediate(),
        onSteps,
      }),
    ),
  );
  return [result, stats];
}

async function printRow(
  board: Board,
  result: FlatResult,
  stats: Stats,
  { origin }: Reply,
): Promise<void> {
  const { asCsv } = await import("@queenside/studio/csv");
  const { n, rules, queens, blocked } = flattenBoard(board);
  const reason = result.status === "impossible" ? result.reason.code : undefined;
  const file = origin.file === "-" ? undefined : origin.file;
  const given = [n, rules, queens.rows.length, blocked.rows.length];
  await write(asCsv([[file, origin.line, ...given, result.status, reason, stats.nodes, stats.ms]]));
}

function describeProgress(n: number, { elapsedMs, steps, rowsSettled }: SolveProgress): string {
  const effort = `${withCommas(steps)} squares tried in ${formatDuration(elapsedMs)}`;
  return rowsSettled === undefined
    ? `Searching: ${effort}`
    : `${withCommas(rowsSettled)} of ${withCommas(n)} rows settled, ${effort}`;
}

/** As the result, or as a note when a program expects a format. */
async function sayWhyNot(
  board: Board,
  proof: Reason,
  reply: Reply,
  { format }: SolveFlags,
): Promise<void> {
  const { describeWeights, plainReason } = await import("@queenside/studio/reasons");
  const reason = plainReason(board, proof);
  const words = [`Impossible. ${reason.message}`, ...describeWeights(board.n, reason)].join("\n");
  if (format) reply.note(words);
  else await reply.print(words);
}

async function printSolution(
  board: Board,
  { columns }: Solved,
  reply: Reply,
  flags: SolveFlags,
): Promise<void> {
  const format = solutionFormat(board.n, flags);
  await reply.printHeading();
  await writeAll(boardChunks(solutionBoard(board, columns, format), format));
  await write(reply.label === undefined ? "\n" : "\n\n");
}

/** The columns are streamed, since JSON.stringify would hold millions of numbers twice over. */
async function printAsJson({ columns, seed, ...head }: Solved, reply: Reply): Promise<void> {
  const tail = asJson({ seed, ...reply.origin }).slice(1);
  await write(`${asJson(head).slice(0, -1)},"columns":`);
  await writeAll(listChunks(columns));
  await write(tail === "}" ? "}\n" : `,${tail}\n`);
}

async function writeAll(chunks: Iterable<string | Uint8Array>): Promise<void> {
  for (const chunk of chunks) await write(chunk);
}
