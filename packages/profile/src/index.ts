export type { LanguageName } from "./languages/language.js";
export { ProgramError, type ProgramProblem, type SourceLine } from "./program-error.js";
export type * from "./types.js";
export { type Growth, growthOf } from "./measure/growth.js";
export { profile, profileSizes, recordCalls } from "./node/api.js";
export { languageOf } from "./languages/all.js";
