export { describeValue, withCommas } from "../base/errors.js";
export { requireOptions, requirePositive, requireWholeNumber } from "../base/options.js";
export { ReadingSummary, describeConflict, describeReading, plural } from "../wording.js";
