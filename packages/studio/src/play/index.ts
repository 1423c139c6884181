export { Adviser, type AdviserState, hintedSquare, lessonStep } from "./adviser.js";
export { BoardEditor } from "./editor.js";
export { type Opening, type Question, answerIn, openText } from "./opening.js";
export { MOST_EDITABLE, Position } from "./position.js";
export { type Verdict, verdictOf } from "./verdict.js";
export { parseSquare, parseWholeNumber } from "./typed.js";
export { checkedScene, playScene } from "./scene.js";
