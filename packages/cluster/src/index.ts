export type { UnitStore } from "@queenside/core/counting";
export { coordinate } from "./coordinate.js";
export { ClusterError, type ClusterErrorCode } from "./errors.js";
export { clusterStatus } from "./status.js";
export type {
  ClusterOptions,
  ClusterProgress,
  ClusterStatus,
  CoordinateOptions,
  WorkOptions,
  WorkerInfo,
} from "./types.js";
export { work } from "./work.js";
