export { describeValue, withCommas } from "../base/errors.js";
export { ReadingSummary, describeConflict, describeReading, plural } from "../wording.js";
