export { flatColumnsOf } from "../board/board.js";
export { checkFlat } from "../board/check.js";
export { OUTPUT_FORMATS, boardChunks, requireFormatHolds } from "../notation/format-board.js";
export { INPUT_FORMATS, X_MEANINGS } from "../notation/reading.js";
export { listChunks } from "../notation/write/list-chunks.js";
export { onlyBoard, readBoards, readEach } from "../notation/parse-boards.js";
