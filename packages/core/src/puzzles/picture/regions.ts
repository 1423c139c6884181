import { type Colour, contrast, median } from "./pixels.js";

/** The colour at a point of the board, which is measured in squares from its top left corner. */
export type Sampler = (row: number, column: number) => Colour;

/** Two squares, and how unlike they look. */
type Pair = readonly [first: number, second: number, difference: number];

/** A square's own colour is taken from rings this far in, clear of both borders and marks. */
const RINGS = [0.15, 0.19, 0.23];
const POINTS_ON_SIDE = 8;
/** Two squares of one colour differ by less than this, even in a poor JPEG. */
const SAME_COLOUR = 14;
/** A line is measured this far into the squares on either side, in steps of this size. */
const LINE_REACH = 0.16;
const LINE_STEP = 0.01;
/** How opaque the black or white veil on a square under the pointer may be. */
const VEILS = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35];
/** A veil of any other colour may shift a square by this many times `SAME_COLOUR`. */
const TINT = 3;
const MOST_SHADES_TRIED = 4;

export function backgroundOf(sample: Sampler, row: number, column: number): Colour {
  const colours = RINGS.flatMap((inset) =>
    Array.from({ length: POINTS_ON_SIDE }, (_, point) => {
      const along = inset + ((1 - 2 * inset) * point) / POINTS_ON_SIDE;
      return [
        sample(row + inset, column + along),
        sample(row + along, column + 1 - inset),
        sample(row + 1 - inset, column + 1 - along),
        sample(row + 1 - along, column + inset),
      ];
    }).flat(),
  );
  return [0, 1, 2].map((channel) => median(colours.map((colour) => colour[channel])));
}

/**
 * Each square's region, numbered in reading order. They are told apart by colour, or else by thick
 * lines. If neither gives n regions beyond doubt, it is one for each colour, however many that is.
 * `shaded` is a square that was taken for a darker or lighter one of its neighbour's region.
 */
export function findRegions(
  n: number,
  sample: Sampler,
  colours: readonly Colour[],
): { labels: number[]; shaded?: number } {
  const labels = byColour(n, colours) ?? byLines(n, sample, colours);
  const isIsland = ([place]: Pair): boolean =>
    labels?.some((label, other) => other !== place && label === labels[place]) ?? true;
  // A region of one square may look like a shade, so it is left alone if the regions add up.
  for (const [shaded, beside] of shadedSquares(n, colours, labels).filter(isIsland)) {
    const mended = byColour(n, colours.with(shaded, colours[beside]));
    if (mended) return { labels: mended, shaded };
  }
  const isAlike = (difference: number): boolean => difference < SAME_COLOUR / 2;
  return { labels: labels ?? cluster(n, colourPairs(colours), isAlike).labels };
}

function colourPairs(colours: readonly Colour[]): Pair[] {
  return colours.flatMap((colour, first) =>
    colours.slice(0, first).map((other, second): Pair => [first, second, contrast(colour, other)]),
  );
}

function byColour(n: number, colours: readonly Colour[]): number[] | undefined {
  const { within, between, labels } = cluster(n, colourPairs(colours), (_, count) => count > n);
  return within < SAME_COLOUR && between > 1.5 * within + 2 ? labels : undefined;
}

/**
 * Squares that are unlike all their neighbours, but look like one of them under a veil, as a square
 * under the pointer does. The likeliest come first.
 */
function shadedSquares(n: number, colours: readonly Colour[], labels?: number[]): Pair[] {
  const pairs = neighbours(n).flatMap((pair) => [pair, pair.toReversed()]);
  const isAlike = ([a, b]: number[]): boolean =>
    labels ? labels[a] === labels[b] : contrast(colours[a], colours[b]) < SAME_COLOUR / 2;
  const accompanied = new Set(pairs.filter(isAlike).flat());
  const veiled = (colour: Colour): Colour[] =>
    VEILS.flatMap((opacity) =>
      [0, 255].map((grey) => colour.map((at) => at + opacity * (grey - at))),
    );
  return pairs
    .filter(([place]) => !accompanied.has(place))
    .map(([place, beside]): Pair => {
      const errors = veiled(colours[beside]).map((colour) => contrast(colour, colours[place]));
      return [place, beside, Math.min(...errors, contrast(colours[place], colours[beside]) / TINT)];
    })
    .filter(([, , error]) => error < SAME_COLOUR)
    .sort((first, second) => first[2] - second[2])
    .slice(0, MOST_SHADES_TRIED);
}

function byLines(n: number, sample: Sampler, colours: readonly Colour[]): number[] | undefined {
  const byLine = neighbours(n).map(([first, second]): Pair => {
    return [first, second, lineWeight(n, sample, colours, first, second)];
  });
  const byBoth = byLine.map(([first, second, weight]): Pair => {
    const differs = contrast(colours[first], colours[second]) >= SAME_COLOUR;
    return [first, second, differs ? Infinity : weight];
  });
  const thinLine = median(byLine.map(([, , weight]) => weight));
  for (const pairs of [byBoth, byLine]) {
    const { within, between, labels } = cluster(n, pairs, (_, count) => count > n);
    const isClear = between > 1.2 * within + 1 && between - within > 0.6 * (within - thinLine);
    if (isClear) return labels;
  }
  return undefined;
}

function neighbours(n: number): [number, number][] {
  const pairs: [number, number][] = [];
  for (let place = 0; place < n * n; place++) {
    if (place % n > 0) pairs.push([place - 1, place]);
    if (place >= n) pairs.push([place - n, place]);
  }
  return pairs;
}

/** The ink between two squares: its contrast with both of them, times its width. */
function lineWeight(
  n: number,
  sample: Sampler,
  colours: readonly Colour[],
  first: number,
  second: number,
): number {
  const [row, column] = [Math.floor(second / n), second % n];
  const weights = [0.3, 0.4, 0.5, 0.6, 0.7].map((along) => {
    let weight = 0;
    for (let across = -LINE_REACH; across <= LINE_REACH; across += LINE_STEP) {
      const colour =
        second - first === 1
          ? sample(row + along, column + across)
          : sample(row + across, column + along);
      weight +=
        LINE_STEP * Math.min(contrast(colour, colours[first]), contrast(colour, colours[second]));
    }
    return weight;
  });
  return median(weights);
}

/**
 * Single-linkage clustering: joins the most alike first, while `goesOn`. It also gives the largest
 * difference that was joined, and the smallest that was not.
 */
function cluster(
  n: number,
  pairs: Pair[],
  goesOn: (difference: number, clusters: number) => boolean,
): { labels: number[]; within: number; between: number } {
  let labels = Array.from({ length: n * n }, (_, place) => place);
  let [clusters, within, between] = [n * n, 0, Infinity];
  for (const [first, second, difference] of pairs.sort((a, b) => a[2] - b[2] || 0)) {
    const [kept, dropped] = [labels[first], labels[second]];
    if (kept === dropped) continue;
    if (!goesOn(difference, clusters)) {
      between = difference;
      break;
    }
    labels = labels.map((label) => (label === dropped ? kept : label));
    [clusters, within] = [clusters - 1, difference];
  }
  const order = [...new Set(labels)];
  return { labels: labels.map((label) => order.indexOf(label)), within, between };
}
