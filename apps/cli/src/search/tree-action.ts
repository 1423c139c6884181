import { type TreeFormat, drawTree } from "@queenside/core/drawing";
import type { StrategyName } from "@queenside/core/search";
import { MOST_DRAWN } from "@queenside/studio/watch";
import { plural, withCommas } from "@queenside/studio/wording";
import { type BoardFlags, readBoard } from "../io/board-input.js";
import { CommandError } from "../io/exit.js";
import { asOneLine, note, print, printJson, write } from "../io/output.js";
import type { ProgramFlags } from "../io/program-input.js";
import { boardTree } from "./board-tree.js";
import type { FoundTree, TreeCounts, Wanted } from "./found-tree.js";
import { programTree } from "./program-tree.js";

export interface TreeFlags extends BoardFlags, ProgramFlags {
  program?: string;
  strategy?: StrategyName;
  limit?: number;
  format?: TreeFormat;
  json?: boolean;
}

const PROGRAM_FLAGS = ["function", "solution", "input", "patience"] as const;
/** A larger tree is drawn only when that is asked for. */
const MOST_DRAWN_UNASKED = 200;
/** A drawing is made in memory. */
const MOST_EVER_DRAWN = 500_000;

/** `operands` are the board, or else the program's own arguments. */
export async function runTree(operands: readonly string[], flags: TreeFlags): Promise<void> {
  const { limit, format } = flags;
  const found = await findTree(operands, flags);
  const { title, noun, drawn } = found;
  if (flags.json) return printJson({ ...found.about, ...jsonOf(found.counts) });

  const isDrawn = format !== undefined || limit !== undefined || !drawn.cut;
  await write(isDrawn ? drawTree(drawn, format ?? "text", { title }) : `${asOneLine(title)}\n`);
  if (!format) await print(["", ...tableOf(found)].join("\n"));
  if (!isDrawn) note(`To draw it, add --format, or --limit for its first ${noun}s.`);
  else if (drawn.cut && limit === undefined) {
    note(`Only the first ${withCommas(MOST_DRAWN)} ${noun}s were drawn. --limit sets how many.`);
  }
}

async function findTree(operands: readonly string[], flags: TreeFlags): Promise<FoundTree> {
  const wanted = wantedBy(flags);
  if (flags.program !== undefined) return programTree(flags.program, operands, flags, wanted);
  const stray = PROGRAM_FLAGS.find((name) => flags[name] !== undefined);
  if (stray) throw new CommandError(`--${stray} is for a program, so it needs --program.`);
  if (operands.length !== 1) {
    throw new CommandError(
      "Give one board, as in: queenside tree 4. For a program, use --program.",
    );
  }
  return boardTree(await readBoard(operands[0], flags), flags.strategy ?? "scan", wanted);
}

function wantedBy({ json, limit, format }: TreeFlags): Wanted {
  if (json) return { drawn: 1, counted: limit ?? Infinity };
  if (!format && limit === undefined) return { drawn: MOST_DRAWN_UNASKED, counted: Infinity };
  const drawn = limit ?? MOST_DRAWN;
  if (drawn <= MOST_EVER_DRAWN) return { drawn, counted: drawn };
  throw new CommandError(
    `A drawing holds up to ${withCommas(MOST_EVER_DRAWN)} nodes. Lower --limit, or use --json to count more.`,
  );
}

function totalOf({ levels }: TreeCounts): number {
  return levels.reduce((sum, nodes) => sum + nodes, 0);
}

function jsonOf(counts: TreeCounts): object {
  const { levels, solutions, cut } = counts;
  return {
    nodes: String(totalOf(counts)),
    solutions: solutions?.toString(),
    levels: levels.map(String),
    ...(cut && { cut }),
  };
}

function tableOf({ counts, noun }: FoundTree): string[] {
  const { levels, solutions, cut } = counts;
  const width = Math.max(noun.length + 1, withCommas(totalOf(counts)).length);
  const row = (depth: string, nodes: string): string =>
    `${depth.padStart(5)}  ${nodes.padStart(width)}`;
  const found = solutions === undefined ? "" : `, ${plural(solutions, "solution")}`;
  return [
    row("depth", `${noun}s`),
    ...levels.map((nodes, depth) => row(String(depth), withCommas(nodes))),
    "",
    `${plural(totalOf(counts), noun)}${found}${cut ? ", up to the cut" : ""}.`,
  ];
}
