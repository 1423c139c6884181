import { type TreeFormat, drawTree } from "@queenside/core/drawing";
import type { StrategyName } from "@queenside/core/search";
import { MOST_DRAWN } from "@queenside/studio/watch";
import { plural, withCommas } from "@queenside/studio/wording";
import { type BoardFlags, readBoard } from "../io/board-input.js";
import { CommandError } from "../io/exit.js";
import { note, print, printJson, write } from "../io/output.js";
import { boardTree } from "./board-tree.js";
import type { TreeCounts, TreeSource } from "./tree-source.js";

export interface TreeFlags extends BoardFlags {
  strategy?: StrategyName;
  limit?: number;
  format?: TreeFormat;
  json?: boolean;
}

/** A larger tree is drawn only when that is asked for. */
const MOST_DRAWN_UNASKED = 200;
/** A drawing is made in memory. */
const MOST_EVER_DRAWN = 500_000;

export async function runTree(argument: string, flags: TreeFlags): Promise<void> {
  const { limit, format } = flags;
  const isAskedToDraw = !flags.json && (format ?? limit) !== undefined;
  if (isAskedToDraw && (limit ?? 0) > MOST_EVER_DRAWN) {
    throw new CommandError(
      `A drawing holds up to ${withCommas(MOST_EVER_DRAWN)} nodes. Lower --limit, or use --json to count more.`,
    );
  }
  const board = await readBoard(argument, flags);
  const source = boardTree(board, flags.strategy ?? "scan", limit ?? Infinity);
  if (flags.json) return printJson({ ...source.about, ...jsonOf(await source.count()) });

  const tree = source.record(limit ?? (isAskedToDraw ? MOST_DRAWN : MOST_DRAWN_UNASKED));
  const isDrawn = isAskedToDraw || !tree.cut;
  if (isDrawn) await write(drawTree(tree, format ?? "text", { title: source.title }));
  if (isDrawn && tree.cut && limit === undefined) {
    note(
      `Only the first ${withCommas(MOST_DRAWN)} ${source.noun}s were drawn. --limit sets how many.`,
    );
  }
  if (format) return;
  const counts = await source.count();
  await print([...(isDrawn ? [] : [source.title]), "", ...tableOf(counts, source)].join("\n"));
  if (!isDrawn) note("To draw it, add --format, or --limit for its first nodes.");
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

function tableOf(counts: TreeCounts, { noun }: TreeSource): string[] {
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
