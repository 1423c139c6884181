export { puzzleSheet } from "./sheet.js";
