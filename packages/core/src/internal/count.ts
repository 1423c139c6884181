export { requireSymmetry } from "../count/count.js";
export type { CountPlan } from "../count/plan.js";
export { EMPTY_COUNT_LIMIT, countableBoard, forecastCount, planCount } from "../count/planning.js";
export { countUnits, sumUnits } from "../count/sum-units.js";
export { fundamentalFromTotal } from "../count/symmetric.js";
export { type Shard, WHOLE, shardSize, unitOrder } from "../count/unit-order.js";
