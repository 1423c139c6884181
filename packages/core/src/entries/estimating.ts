export { ESTIMATE_METHODS } from "../estimate/types.js";
export { type KnuthPath, type KnuthStep, knuthPath } from "../estimate/knuth/path-record.js";
export { ESTIMATE_LIMIT } from "../estimate/limit.js";
export { lnFromScientific, scientificFromLn } from "../estimate/statistics/scientific.js";
export { LEAST_TRIALS } from "../estimate/statistics/summary.js";
export { tableCsv, tableCsvHeader, tableCsvLine } from "../table/csv.js";
export { type ExactSource, TABLE_TRIALS, type TableCell, type TableRow } from "../table/row.js";
export { TABLE_DEFAULTS } from "../table/row.js";
export { type TableOptions, tableRows } from "../table/table-rows.js";
