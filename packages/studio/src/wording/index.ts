export { formatDuration, formatPercent, plural, withCommas } from "./quantities.js";
