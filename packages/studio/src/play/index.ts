export { BoardEditor, type EditorState } from "./editor.js";
export { MOST_EDITABLE, Position } from "./position.js";
