import { regionColour } from "@queenside/studio/regions";

/** The levels of red, green and blue in the 256-colour palette's cube, which starts at 16. */
const LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE = Array.from({ length: 216 }, (_, index) =>
  [36, 6, 1].map((step) => LEVELS[Math.floor(index / step) % 6]),
);

const paperOfColour = new Map<string, number>();

/** The palette's nearest colour to a region's, among those that no earlier region has taken. */
export function paperOfRegion(region: number): number {
  const colour = regionColour(region);
  if (!paperOfColour.has(colour)) {
    if (region > 0) paperOfRegion(region - 1);
    const wanted = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    const taken = new Set(paperOfColour.values());
    const distances = CUBE.map((levels, index) =>
      taken.has(16 + index) ? Infinity : Math.hypot(...levels.map((it, at) => it - wanted[at])),
    );
    paperOfColour.set(colour, 16 + distances.indexOf(Math.min(...distances)));
  }
  return paperOfColour.get(colour)!;
}
