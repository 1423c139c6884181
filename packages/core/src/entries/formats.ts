export { boardChunks, headingAmongMany, requireFormatHolds } from "../notation/format-board.js";
export { OUTPUT_FORMATS, WRITTEN_FORMATS } from "../notation/formats/names.js";
export { INPUT_FORMATS, X_MEANINGS } from "../notation/reading.js";
export { listChunks } from "../notation/formats/list-chunks.js";
export { onlyBoard, readEach } from "../notation/parse-boards.js";
