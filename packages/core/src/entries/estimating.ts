export { ESTIMATE_LIMIT, ESTIMATE_METHODS } from "../estimate/types.js";
export { type KnuthPath, type KnuthStep, knuthPath } from "../estimate/knuth/path-record.js";
export { studentQuantile } from "../estimate/statistics/interval.js";
export {
  LEAST_TRIALS,
  lnFromScientific,
  scientificFromLn,
} from "../estimate/statistics/summary.js";
export {
  type ExactSource,
  TABLE_DEFAULTS,
  TABLE_TRIALS,
  type TableCell,
  type TableRow,
  tableCsv,
  tableCsvHeader,
  tableCsvLine,
} from "../table/row.js";
export { type TableOptions, tableRows } from "../table/table-rows.js";
