// Counts that are kept in files. This is the one entry that needs Node.
export { type Audit, type AuditOptions, auditCheckpoints } from "../checkpoint/audit.js";
export {
  type Checkpoint,
  type CheckpointCountOptions,
  type CheckpointOptions,
  type ShardOptions,
  type ShardSum,
  countShard,
  countWithCheckpoint,
  withCheckpoint,
} from "../checkpoint/count.js";
export type { FilesOptions, Missing } from "../checkpoint/gather.js";
export { CheckpointError, type FileOptions } from "../checkpoint/file.js";
export { headerOf } from "../checkpoint/format.js";
export { planOfHeader } from "../checkpoint/identify.js";
export {
  type CheckpointSummary,
  type MergeOptions,
  type Merged,
  inspectCheckpoint,
  mergeCheckpoints,
} from "../checkpoint/merge.js";
export { type Shard, shardName } from "../count/plan.js";
