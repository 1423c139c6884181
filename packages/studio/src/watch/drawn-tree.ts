import type { FullBoard } from "@queenside/core/board";

/** The nodes that a saved drawing holds, unless someone asks for more. */
export const MOST_DRAWN = 5000;

/** The heading of a drawing: `Look ahead, n = 5, toroidal`. */
export function treeTitle(search: string, { n, rules }: FullBoard): string {
  return `${search}, n = ${n}${rules ? `, ${rules}` : ""}`;
}
