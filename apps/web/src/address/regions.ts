import { MOST_LETTERED } from "@queenside/core/board";
import { describeValue } from "@queenside/core/messages";

const FIRST_LETTER = "A".charCodeAt(0);

/** Rows between commas. A row is letters up to n = 26, and above that numbers from 1 between dots. */
export function writeRegions(regions: readonly (readonly number[])[]): string {
  const writeRow = (row: readonly number[]): string =>
    regions.length <= MOST_LETTERED
      ? String.fromCharCode(...row.map((region) => FIRST_LETTER + region))
      : row.map((region) => region + 1).join(".");
  return regions.map(writeRow).join(",");
}

/** Takes either way of writing, on any size. */
export function readRegions(text: string): number[][] {
  return text.split(",").map((row) => {
    if (/^[A-Z]+$/.test(row)) return Array.from(row, (name) => name.charCodeAt(0) - FIRST_LETTER);
    if (/^\d+(\.\d+)*$/.test(row)) return row.split(".").map((name) => Number(name) - 1);
    throw new Error(`${describeValue(row)} is not a row of regions, such as "AABC".`);
  });
}
