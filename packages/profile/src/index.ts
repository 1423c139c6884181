export type { LanguageName } from "./languages/language.js";
export { ProgramError, type ProgramProblem, type SourceLine } from "./program-error.js";
export type * from "./types.js";
