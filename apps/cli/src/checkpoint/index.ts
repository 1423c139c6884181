// Loaded only by `await import()`, so that commands without a checkpoint start no slower.
export { auditCheckpoints, shardName } from "@queenside/core/counting";
export { auditAsJson, auditAsText } from "./audit-report.js";
export { withCheckpoint } from "./checkpoint.js";
export { type LongCountOptions, countWithCheckpoint, sumShard } from "./long-count.js";
export { mergeCheckpoints } from "./merge.js";
export { checkpointSource } from "./source.js";
export { describeDamage, describeMissing, missingAsJson } from "./wording.js";
