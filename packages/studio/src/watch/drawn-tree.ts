import type { Board } from "@queenside/core";

/** The nodes that a saved drawing holds, unless someone asks for more. TeX can hold this many. */
export const MOST_DRAWN = 3000;

/** The heading of a drawing: `Look ahead, n = 5, toroidal`. */
export function treeTitle(search: string, { n, rules }: Board): string {
  return `${search}, n = ${n}${rules ? `, ${rules}` : ""}`;
}
