export type { UnitStore } from "@queenside/core/counting";
export { coordinate } from "./coordinate.js";
export {
  ClusterError,
  type ClusterErrorCode,
  type ClusterOptions,
  type ClusterProgress,
  type ClusterStatus,
  type CoordinateOptions,
  type WorkOptions,
  type WorkerInfo,
} from "./types.js";
export { clusterStatus } from "./shared-state.js";
export { work } from "./work.js";
