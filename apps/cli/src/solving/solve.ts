import { setImmediate } from "node:timers/promises";
import type { Reason, Board, SolveProgress } from "@queenside/core";
import { boardChunks, listChunks } from "@queenside/core/formats";
import { type FlatResult, solveFlat } from "@queenside/core/solving";
import { describeWeights } from "@queenside/studio/reasons";
import { formatDuration, withCommas } from "@queenside/studio/wording";
import { type Reply, answerEach } from "../io/batch.js";
import type { BoardFlags } from "../io/board-input.js";
import { CommandError, ExitStatus, untilInterrupted } from "../io/exit.js";
import { asJson, write } from "../io/output.js";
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
}

type Solved = Extract<FlatResult, { status: "solved" }>;

export async function runSolve(boards: string[], flags: SolveFlags): Promise<void> {
  let proof: ProofFile | undefined;
  if (flags.proof !== undefined) {
    const { ProofFile } = await import("./proof-file.js");
    proof = new ProofFile(flags.proof, boards);
  }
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
  const result = await search(board, flags);

  if (result.status === "impossible") {
    if (proofFile && result.reason.code === "diagonal-sums") {
      reply.note(
        "The sum test has no witness, so the search goes on. That can be long: --time limits it.",
      );
    }
    const proof = await proofFile?.write(board, result.reason, deadline);
    if (flags.json) await reply.printJson({ ...result, ...(proof && { proof: proof.kind }) });
    else await sayWhyNot(board.n, result.reason, reply, flags);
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
  await (flags.json ? printAsJson(result, reply) : printSolution(board, result, reply, flags));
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

function search(board: Board, flags: SolveFlags): Promise<FlatResult> {
  const { first, random, seed, time, threads } = flags;
  return untilInterrupted((signal) =>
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
      }),
    ),
  );
}

function describeProgress(n: number, { elapsedMs, steps, rowsSettled }: SolveProgress): string {
  const effort = `${withCommas(steps)} squares tried in ${formatDuration(elapsedMs)}`;
  return rowsSettled === undefined
    ? `Searching: ${effort}`
    : `${withCommas(rowsSettled)} of ${withCommas(n)} rows settled, ${effort}`;
}

/** As the result, or as a note when a program expects a format. */
async function sayWhyNot(
  n: number,
  reason: Reason,
  reply: Reply,
  { format }: SolveFlags,
): Promise<void> {
  const words = [`Impossible. ${reason.message}`, ...describeWeights(n, reason)].join("\n");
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
