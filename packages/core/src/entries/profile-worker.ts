// The profiler for a page, which must supply a safe place to run the worker.
export { source as WORKER_SOURCE } from "../generated/profile-worker-source.js";
export { parsePasted } from "../profile/pasted.js";
export { profileProgram } from "../profile/profile-program.js";
export { ProgramError } from "../profile/program-error.js";
export { recordProgram } from "../profile/record-program.js";
export { type SizeSetting, findSize } from "../profile/source/size.js";
export type { Host, ProfileProgress, ProfileResult, RecordedCalls } from "../profile/types.js";
