export { checkFlat, solvesBoard } from "../board/check.js";
export { OUTPUT_FORMATS, boardChunks, requireFormatHolds } from "../notation/format-board.js";
export { INPUT_FORMATS } from "../notation/reading.js";
export { listChunks } from "../notation/write/list-chunks.js";
export { onlyBoard } from "../notation/parse-boards.js";
