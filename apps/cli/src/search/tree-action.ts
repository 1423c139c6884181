import { existsSync } from "node:fs";
import { type DrawOptions, type TreeFormat, drawTree } from "@queenside/core/drawing";
import { MOST_DRAWN, strategyCursor } from "@queenside/studio/watch";
import { withCommas } from "@queenside/studio/wording";
import { type BoardFlags, readBoard } from "../io/board-input.js";
import { CommandError } from "../io/exit.js";
import { asOneLine, note, print, printJson, write } from "../io/output.js";
import { type Range, rangeIn } from "../options.js";
import type { ProgramFlags } from "../io/program-input.js";
import { type BoardTreeFlags, boardTree } from "./board-tree.js";
import type { FoundTree, Wanted } from "./found-tree.js";
import { programTree } from "./program-tree.js";
import { growthHeading, growthRow, jsonOf, levelTable } from "./tree-figures.js";

export interface TreeFlags
  extends BoardFlags, BoardTreeFlags, ProgramFlags, Omit<DrawOptions, "title"> {
  program?: string;
  limit?: number;
  format?: TreeFormat;
  json?: boolean;
  csv?: boolean;
}

const PROGRAM_FLAGS = [
  "call",
  "sizeFrom",
  "function",
  "solution",
  "input",
  "patience",
  "unconfined",
] as const;
const COUNT_ANYWAY =
  "It is too large to count quickly, so Knuth's method estimated it. --exact counts it.";
/** A larger tree is drawn only when that is asked for. */
const MOST_DRAWN_UNASKED = 200;
/** A drawing is made in memory. */
const MOST_EVER_DRAWN = 500_000;

/** `operands` are the board, or else the program's own arguments. */
export async function runTree(operands: readonly string[], flags: TreeFlags): Promise<void> {
  const { limit, format, boards, labels } = flags;
  const words = operands.join(" ");
  const range = flags.program === undefined && !existsSync(words) && rangeIn(words);
  if (range) return printGrowth(range, flags);
  const found = await findTree(operands, flags);
  const { title, noun, drawn } = found;
  if (flags.json) return printJson(jsonOf(found));
  if (flags.csv) return print(`${growthHeading(true)}\n${growthRow(found, undefined, true)}`);

  const isDrawn = format !== undefined || limit !== undefined || !drawn.cut;
  await write(
    isDrawn
      ? drawTree(drawn, format ?? "text", { title, boards, labels })
      : `${asOneLine(title)}\n`,
  );
  if (!format) await print(["", ...levelTable(found)].join("\n"));
  if ("estimated" in found.counts) note(COUNT_ANYWAY);
  if (!isDrawn) note(`To draw it, add --format, or --limit for its first ${noun}s.`);
  else if (drawn.cut && limit === undefined) {
    note(`Only the first ${withCommas(MOST_DRAWN)} ${noun}s were drawn. --limit sets how many.`);
  }
}

/** A line for each size, as it is found. */
async function printGrowth({ from, to }: Range, flags: TreeFlags): Promise<void> {
  // This refuses a size that is too large, before any work is done.
  strategyCursor(to, "scan");
  if (flags.format || flags.limit)
    throw new CommandError("A range is only counted. To draw a tree, give one size.");
  let before: FoundTree | undefined;
  for (let n = from; n <= to; n++) {
    const found = await findTree([String(n)], flags);
    if (!before && !flags.json) await print(growthHeading(flags.csv));
    await (flags.json ? printJson(jsonOf(found)) : print(growthRow(found, before, flags.csv)));
    before = found;
  }
}

async function findTree(operands: readonly string[], flags: TreeFlags): Promise<FoundTree> {
  const wanted = wantedBy(flags);
  if (flags.program !== undefined) return programTree(flags.program, operands, flags, wanted);
  const stray = PROGRAM_FLAGS.find((name) => flags[name] !== undefined)?.replace("From", "-from");
  if (stray) throw new CommandError(`--${stray} is for a program, so it needs --program.`);
  if (operands.length !== 1) {
    throw new CommandError(
      "Give one board, as in: queenside tree 4. For a program, use --program.",
    );
  }
  return boardTree(await readBoard(operands[0], flags), flags, wanted);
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
