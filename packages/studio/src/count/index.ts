export { publishedCount } from "@queenside/core/counting";
export { Counter, type CounterState, type Counting } from "./counter.js";
export { type KnownCount, isQuickToCount, quickCount } from "./known.js";
