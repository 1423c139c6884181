import { regionName } from "../../board/region-look.js";
import { columnName, rowName, squareName } from "../../board/squares.js";
import type { Group, Layout } from "./layout.js";
import { placesInBoth } from "./square-set.js";

const MOST_SQUARES_NAMED = 8;

/** "a, b and c". */
function listOf(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** "a1, b1 and c1", or the first few and how many more. */
export function nameSquares(
  layout: Layout,
  places: readonly number[],
  conjunction: "and" | "or" = "and",
): string {
  const names = places.map((place) => squareName(layout.n, layout.square(place)));
  if (names.length > MOST_SQUARES_NAMED) {
    const more = names.splice(MOST_SQUARES_NAMED - 2).length;
    names.push(`${more} more`);
  }
  return listOf(names, conjunction);
}

/** "region C" or "rows 2 and 5": groups of one partition. */
export function nameGroups(layout: Layout, groups: readonly Group[]): string {
  const { n } = layout;
  const [{ kind }] = groups;
  const noun = groups.length === 1 ? kind : `${kind}s`;
  const label = ({ index, squares }: Group): string => {
    if (kind === "row") return rowName(n, index);
    if (kind === "column") return columnName(n, index);
    if (kind === "region") return regionName(index);
    return nameSquares(layout, placesInBoth(squares, squares).slice(0, 2)).replace(" and ", "–");
  };
  const labels = groups.map(label);
  return `${noun} ${listOf(kind === "row" ? labels.sort((a, b) => Number(a) - Number(b)) : labels)}`;
}
