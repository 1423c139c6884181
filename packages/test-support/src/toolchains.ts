import { spawnSync } from "node:child_process";
import { installDebianPackage, reportMissing } from "./programs.js";

const TOOLCHAINS = {
  python: { command: ["python3", "--version"], debian: "python3", name: "Python 3" },
  java: { command: ["javac", "-version"], debian: "default-jdk-headless", name: "A JDK" },
  c: { command: ["cc", "--version"], debian: "g++", name: "A C compiler" },
  cpp: { command: ["c++", "--version"], debian: "g++", name: "A C++ compiler" },
} as const;

export type Toolchain = keyof typeof TOOLCHAINS;

/**
 * Whether programs in this language can be run, after installing its tools if that is needed and
 * possible. Use it as `describe.runIf(ensureToolchain("java"))`. Under CI it throws for a missing one.
 */
export function ensureToolchain(language: Toolchain): boolean {
  const { command, debian, name } = TOOLCHAINS[language];
  // macOS and Windows have stubs of these names, so being on the PATH is not enough.
  const works = (): boolean => spawnSync(command[0], command.slice(1)).status === 0;
  if (works() || (installDebianPackage(debian) && works())) return true;
  reportMissing(`${name} was not found and could not be installed. Put ${command[0]} on the PATH.`);
  return false;
}
