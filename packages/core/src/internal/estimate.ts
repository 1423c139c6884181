export { ESTIMATE_METHODS } from "../estimate/estimate.js";
export { type KnuthPath, type KnuthStep, knuthPath } from "../estimate/knuth/path-record.js";
export { ESTIMATE_LIMIT } from "../estimate/limit.js";
export { lnFromScientific, scientificFromLn } from "../estimate/statistics/scientific.js";
export { LEAST_TRIALS } from "../estimate/statistics/summary.js";
