export { SIZE_QUESTION, boardsForTrace, describeBoard } from "./boards-for-trace.js";
export { type OpenTrace, describeReplay, openTrace } from "./open-trace.js";
