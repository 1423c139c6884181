// The engine without Node, for Queenside's own page. It may change in any release.
export type { Build, LanguageName } from "../languages/language.js";
export { ProgramError } from "../program-error.js";
export type { Guest, Host } from "../run/host.js";
export type { Message, Plan } from "../run/protocol.js";
export type * from "../types.js";
export { guessLanguage, guestSource, languageOf } from "../languages/all.js";
export { examine } from "../measure/examine.js";
export { type OpenOptions, Program } from "../program.js";
export { record } from "../record.js";
export type { SizeSource } from "../source/sizes.js";
export { type Growth, growthOf } from "../measure/growth.js";
export { measure, measureSizes } from "../measure/measure.js";
