export { type OpenTrace, boardForTrace, openTrace } from "./open-trace.js";
export { describeReplay } from "./wording.js";
