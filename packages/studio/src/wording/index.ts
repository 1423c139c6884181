export * from "./quantities.js";
export {
  ReadingSummary,
  describeCheck,
  describeConflict,
  describeNaming,
  describeReading,
} from "./boards.js";
export {
  METHOD_NAMES,
  describeEstimate,
  describeMissedCount,
  formatEstimate,
  formatMargin,
  formatTableError,
} from "./estimates.js";
export { RULES_WORDS } from "./rules.js";
export { asJson, asOneLine, asPlainText } from "./plain-text.js";
