export { tableCsv, tableCsvHeader, tableCsvLine } from "../table/csv.js";
export { type ExactSource, TABLE_TRIALS, type TableCell, type TableRow } from "../table/row.js";
export { TABLE_DEFAULTS, type TableOptions, tableRows } from "../table/table-rows.js";
