export { formatCompact, formatDuration, formatPercent, plural, withCommas } from "./quantities.js";
export {
  ReadingSummary,
  describeCheck,
  describeConflict,
  describeNaming,
  describeReading,
} from "./boards.js";
export {
  type EstimateWording,
  describeEstimate,
  formatEstimate,
  formatMargin,
  formatTableError,
} from "./estimates.js";
