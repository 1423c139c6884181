export type { CountPlan, UnitStore } from "../count/plan.js";
export { EMPTY_COUNT_LIMIT, forecastCount, planCount } from "../count/planning.js";
export { type RunCountOptions, runCount } from "../count/count.js";
export { sumUnits } from "../count/sum-units.js";
export { resolveThreads } from "../parallel/pool.js";
export { PUBLISHED_COUNTS, REPORTED_COUNTS, publishedCount } from "../base/published.js";
export { type MeasureOptions, type TreeEstimate, measureTree } from "../count/tree-size.js";
