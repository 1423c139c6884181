export { LatestTask, messageOf, pause } from "./latest-task.js";
export { Store } from "./store.js";
