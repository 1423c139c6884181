export { boardChunks, headingAmongMany, requireFormatHolds } from "../notation/format-board.js";
export { listChunks } from "../notation/formats/list-chunks.js";
export { OUTPUT_FORMATS, WRITTEN_FORMATS } from "../notation/formats/names.js";
export { onlyBoard, readAnswers, readEach } from "../notation/parse-boards.js";
export { type Claim, type Found, INPUT_FORMATS, X_MEANINGS } from "../notation/reading.js";
export { decodeText } from "../notation/text/decode.js";
