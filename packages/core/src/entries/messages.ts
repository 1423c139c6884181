export { describeValue, withCommas } from "../base/errors.js";
