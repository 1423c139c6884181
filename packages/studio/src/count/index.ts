export { Counter, type CounterState, type Counting } from "./counter.js";
export { type KnownCount, isQuickToCount, publishedCount, quickCount } from "./known.js";
