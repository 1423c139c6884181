// How many walks on a square grid never visit a point twice? The tree has no end, so a depth limit
// cuts it off. Run it with: npx tsx packages/core/examples/self-avoiding-walks.ts
import { type SearchTree, estimateTree } from "@queenside/core";
import { fullSearch } from "./full-search.js";

/** A walk is its last point, and the walk before that. */
interface Walk {
  x: number;
  y: number;
  before?: Walk;
}

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

function visits(walk: Walk | undefined, x: number, y: number): boolean {
  return walk !== undefined && ((walk.x === x && walk.y === y) || visits(walk.before, x, y));
}

const walks: SearchTree<Walk> = {
  root: { x: 0, y: 0 },
  children: (walk) =>
    STEPS.map(([dx, dy]) => ({ x: walk.x + dx, y: walk.y + dy, before: walk })).filter(
      ({ x, y }) => !visits(walk, x, y),
    ),
  // Solutions may lie at any depth. Here they are the walks that end beside their start.
  isSolution: ({ x, y }) => Math.abs(x) + Math.abs(y) === 1,
};

const maxDepth = 13;
const short = await estimateTree(walks, { maxDepth, trials: 20_000, seed: 1 });
const exact = fullSearch(walks, maxDepth);
const exactLongest = exact.nodes - fullSearch(walks, maxDepth - 1).nodes;

const longest = short.levels[maxDepth];
const { solutions, time } = short;
console.log(`Walks of 13 steps: ${+longest.low} to ${+longest.high}, exactly ${exactLongest}`);
console.log(`Closable: ${+solutions.low} to ${+solutions.high}, exactly ${exact.solutions}`);
console.log(`Time: ${time.ms.toFixed(0)} ms predicted, ${exact.ms.toFixed(0)} ms taken`);

const long = await estimateTree(walks, { maxDepth: 50, trials: 5000, seed: 1 });
const years = long.time.ms / (365.25 * 24 * 3600 * 1000);
console.log(`Walks of 50 steps: about ${long.levels[50].estimate}`);
console.log(`Listing them would take about ${years.toPrecision(2)} years`);
console.log(`Cut off at depth ${long.maxDepth}: ${long.truncated}`);
