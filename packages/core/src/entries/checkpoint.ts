// Counts that are kept in files. This is the one entry that needs Node.
export { type Audit, type AuditOptions, auditCheckpoints } from "../checkpoint/audit.js";
export {
  type CheckpointCountOptions,
  type ShardOptions,
  type ShardSum,
  countShard,
  countWithCheckpoint,
} from "../checkpoint/count.js";
export type { Missing } from "../checkpoint/coverage.js";
export { CheckpointError } from "../checkpoint/failure.js";
export { headerOf } from "../checkpoint/format.js";
export { planOfHeader } from "../checkpoint/identify.js";
export { type CheckpointSummary, inspectCheckpoint } from "../checkpoint/inspect.js";
export { type MergeOptions, type Merged, mergeCheckpoints } from "../checkpoint/merge.js";
export { type Checkpoint, type CheckpointOptions, withCheckpoint } from "../checkpoint/resume.js";
export { type Shard, shardName } from "../count/unit-order.js";
