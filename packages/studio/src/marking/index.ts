export * from "@queenside/profile/marking";
export { marksAsCsv, verdictsAsCsv } from "./csv.js";
export { describeSizes, describeVerdict } from "./verdicts.js";
