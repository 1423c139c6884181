import type { Board } from "@queenside/core";
import { Reply } from "../io/batch.js";

type Counted = Pick<Board, "n" | "rules">;

/** The fields that name a count in JSON. A classic one has no `rules`. */
export function sizeAndRules({ n, rules = "classic" }: Counted): Counted {
  return rules === "classic" ? { n } : { n, rules };
}

/** `n = 8`, or `n = 13 (toroidal)`. */
export function nameCount({ n, rules = "classic" }: Counted): string {
  return rules === "classic" ? `n = ${n}` : `n = ${n} (${rules})`;
}

/** How `count`, `merge` and `cluster start` end. */
export async function printCount(
  board: Counted,
  count: bigint,
  json: boolean = false,
  reply: Reply = new Reply(),
): Promise<void> {
  if (json) return reply.printJson({ ...sizeAndRules(board), count: String(count) });
  await reply.print(String(count));
  if (count === 0n && !reply.label)
    reply.note(`No arrangement of ${board.n} queens exists on this board.`);
}

/** The total, and under it a grid of the solutions that have a queen on each square. */
export function printPerSquare(
  board: Counted,
  { count, perSquare }: { count: bigint; perSquare: bigint[][] },
  json: boolean | undefined,
  reply: Reply,
): Promise<void> {
  const cells = perSquare.map((row) => row.map(String));
  if (json)
    return reply.printJson({ ...sizeAndRules(board), count: String(count), perSquare: cells });
  const width = cells.flat().reduce((widest, cell) => Math.max(widest, cell.length), 0);
  const rows = cells.map((row) => row.map((cell) => cell.padStart(width)).join(" "));
  return reply.print([count, ...rows].join("\n"));
}
