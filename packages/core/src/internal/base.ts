export { describeValue, withCommas } from "../base/errors.js";
export { Random, resolveSeed } from "../base/random.js";
export { resolveThreads } from "../parallel/pool.js";
export { PUBLISHED_COUNTS, REPORTED_COUNTS, publishedCount } from "../base/published.js";
