export { plainReason } from "./plain-reason.js";
export { reasonScene } from "./scene.js";
export { describeWeights, weightAt } from "./weights.js";
