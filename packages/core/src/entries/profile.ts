// For Node only.
export { type ProgramInput, profile, recordCalls } from "../profile/hosts/node.js";
export type { ProgramStep, RecordedCall } from "../profile/probe/protocol.js";
export { ProgramError, type ProgramProblem, type SourceLine } from "../profile/program-error.js";
export type {
  Doubt,
  DoubtCode,
  EstimatedCalls,
  ProfileOptions,
  ProfileProgress,
  ProfileResult,
  ProgramOptions,
  RecordOptions,
  RecordedCalls,
} from "../profile/types.js";
