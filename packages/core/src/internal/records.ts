export { type Audit, auditCheckpoints } from "../count/records/audit.js";
export { type Missing, findMissing, liesWithin, totalOf } from "../count/records/coverage.js";
export { CheckpointFormat, shardName } from "../count/records/format.js";
export { type Gathered, gather, requireAgreement } from "../count/records/gather.js";
export { formatOfHeader, formatToResume, identifyCount } from "../count/records/identify.js";
export type { TextSource } from "../count/records/lines.js";
export { type Scan, scanCheckpoint } from "../count/records/scan.js";
export { Tally, UnitSet } from "../count/records/tally.js";
