export { type Move, looksLikeTrace, surveyTrace } from "../search/replay/read-trace.js";
export {
  type Mistake,
  type Replay,
  type ReplayOptions,
  replayTrace,
} from "../search/replay/replay.js";
