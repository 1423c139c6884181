// A board of regions. Thick borders and letters tell the regions apart, and colour only repeats them.
import { regionName } from "@queenside/studio/regions";
import { paperOfRegion } from "./region-colours.js";
import { type SquareLook, faceOf, inkOf, paintOf, paperOf } from "./squares.js";
import type { Size } from "./text.js";
import { END_COLOURS, type Theme, inColours } from "./theme.js";

/** The squares in view, and the region of each. */
export interface RegionView {
  looks: SquareLook[][];
  regions: (readonly number[])[];
  letters: boolean;
}

/** Indexed by the borders that meet: 1 above, 2 to the right, 4 below and 8 to the left. */
const JUNCTIONS = " ┃━┗┃┃┏┣━┛━┻┓┫┳╋";
const FAINT_INK = 240;

/** Each square has a line above it and a column to its left, for its borders. */
export function ruledRegions(view: RegionView, pitch: Size, theme: Theme): string[] {
  const { looks, regions } = view;
  const inside = { width: pitch.width - 1, height: pitch.height - 1 };
  const at = (row: number, column: number): number | undefined => regions[row]?.[column];
  const hasTop = (row: number, column: number): boolean => at(row - 1, column) !== at(row, column);
  const hasLeft = (row: number, column: number): boolean => at(row, column - 1) !== at(row, column);
  const within = (text: string, row: number, column: number): string =>
    theme.colours === 256
      ? inColours(text, FAINT_INK, paperOfRegion(at(row, column)!)) + END_COLOURS
      : " ".repeat(text.length);
  const junction = (row: number, column: number): string => {
    const arms = [
      hasLeft(row - 1, column),
      hasTop(row, column),
      hasLeft(row, column),
      hasTop(row, column - 1),
    ];
    const index = arms.reduce((sum, arm, bit) => sum + (Number(arm) << bit), 0);
    return index > 0 ? JUNCTIONS[index] : within("┼", row, column);
  };
  const columns = looks[0].length;
  const rule = (row: number): string =>
    looks[0]
      .map((_, column) => {
        const line = hasTop(row, column)
          ? "━".repeat(inside.width)
          : within("─".repeat(inside.width), row, column);
        return junction(row, column) + line;
      })
      .join("") + junction(row, columns);
  const rows = looks.flatMap((line, row) => {
    const faces = line.map((_, column) => paintedFace(view, row, column, inside, theme));
    const sides = line.map((_, column) => (hasLeft(row, column) ? "┃" : within("│", row, column)));
    const drawn = faces[0].map(
      (_, at) => `${faces.map((face, column) => sides[column] + face[at]).join("")}┃`,
    );
    return [rule(row), ...drawn];
  });
  return [...rows, rule(looks.length)];
}

/** A line to a row leaves no room for borders, so every empty square shows its region's letter. */
export function letteredRegions(view: RegionView, pitch: Size, theme: Theme): string[] {
  const lettered = { ...view, letters: true };
  return view.looks.map((line, row) =>
    line.map((_, column) => paintedFace(lettered, row, column, pitch, theme)[0]).join(""),
  );
}

function paintedFace(
  view: RegionView,
  row: number,
  column: number,
  size: Size,
  theme: Theme,
): string[] {
  const look = view.looks[row][column];
  const region = view.regions[row][column];
  // In lower case, so that region q is no queen. Names of two letters keep their last.
  const letter =
    view.letters || theme.colours !== 256 ? regionName(region).toLowerCase().at(-1) : undefined;
  const isMarked = look.symbol !== undefined;
  const hasRoom = size.height === 1 && !look.cursor;
  const shown = isMarked
    ? { ...look, flag: look.flag ?? (hasRoom ? letter : undefined) }
    : { ...look, symbol: letter };
  const face = faceOf(shown, size, theme.ascii || !isMarked);
  if (theme.colours !== 256) return face.map(paintOf(look, theme));
  const keepsColour = look.tone !== "bad" && look.tone !== "threat" && look.tone !== "focus";
  const paper = keepsColour
    ? paperOfRegion(region)
    : look.tone === "focus"
      ? 231
      : paperOf(look, 0, 0);
  return face.map(
    (line) => inColours(line, isMarked ? inkOf(look) : FAINT_INK, paper) + END_COLOURS,
  );
}
