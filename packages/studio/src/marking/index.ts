export { marksAsCsv } from "./csv.js";
export { type Expectation, type Mark, type WrongBoard, unreadMark } from "./mark.js";
export { Marker, type MarkerOptions } from "./marker.js";
export { describeFaults, describeMark, describeMarks } from "./wording.js";
