// `solve` loads this entry by itself. With the scene in it, a bundler would load the whole app too.
export { plainReason } from "./plain-reason.js";
export { describeWeights, weightAt } from "./weights.js";
