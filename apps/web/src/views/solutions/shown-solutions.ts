import { squareName } from "@queenside/core/board";
import { type Gallery, type Image, symmetrySetOf } from "@queenside/studio/solutions";

const MOST_NAMED = 26;
const NAMED_OF_MANY = 3;

/** The queens' squares from the top, or the first few of very many. */
export function describeSolution(columns: readonly number[]): string {
  const n = columns.length;
  const named = n > MOST_NAMED ? columns.slice(0, NAMED_OF_MANY) : columns;
  const names = named.map((column, row) => squareName(n, [row, column])).join(" ");
  return n > MOST_NAMED ? `${names} and so on` : names || "no queens";
}

/** What the gallery shows at an index: a solution, or each different board of its set. */
export function imagesOf(gallery: Gallery, index: number): Omit<Image, "repeats">[] {
  const columns = gallery.at(index);
  if (!columns) return [];
  if (!gallery.fundamental) return [{ name: "", columns }];
  return symmetrySetOf(columns).images.filter(({ repeats }) => !repeats);
}
