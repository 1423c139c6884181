/** Each square's region, as a board's `regions` holds them. */
export type RegionMap = readonly (readonly number[])[];

// Ordered so that each is far from those before it, also with any one kind of colour blindness.
// All are light, so that dark lines, letters and queens stand out on them in either theme.
// prettier-ignore
const COLOURS = [
  "#92cbfb", "#e59a45", "#f1ee8f", "#bf8fd0", "#74b38b", "#f5c9bc", "#c6f6ee", "#bdbf52", "#f990c4",
  "#b0b4b1", "#4fa8ef", "#f5836c", "#e7d5ff", "#bfdf86", "#64e0d4", "#63d18f", "#b6aaff", "#fbd867",
  "#d6b8dd", "#8aace4", "#5dbcc1", "#8cfab5", "#fab97d", "#d67ea9", "#8dab54", "#de9493",
];

/** A region as people see it: A to Z, then AA, AB and so on. */
export function regionName(region: number): string {
  const letter = String.fromCharCode(65 + (region % 26));
  return region < 26 ? letter : regionName(Math.floor(region / 26) - 1) + letter;
}

/** A region's colour, as `#rrggbb`. They repeat after 26. */
export function regionColour(region: number): string {
  return COLOURS[region % COLOURS.length];
}

/** The lines between regions and round the board, as SVG path data in which a square is 1 wide. */
export function regionBorders(regions: RegionMap): string {
  const n = regions.length;
  let path = `M0 0H${n}V${n}H0Z`;
  regions.forEach((line, row) =>
    line.forEach((region, column) => {
      if (row > 0 && regions[row - 1][column] !== region) path += `M${column} ${row}h1`;
      if (column > 0 && line[column - 1] !== region) path += `M${column} ${row}v1`;
    }),
  );
  return path;
}
