// Marking what programs printed. It loads no parser and no runner.
export {
  type Diagnosis,
  type Expectation,
  type Mark,
  type WrongBoard,
  unreadMark,
} from "./mark.js";
export { Marker, type MarkerOptions, commonSize, sizeAnswered } from "./marker.js";
export {
  ASKED,
  describeFaults,
  describeMark,
  describeMarks,
  describeMissing,
  describePlace,
  describeQuestion,
} from "./wording.js";
