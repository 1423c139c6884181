import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Toolchain, type Workspace, planNumbers } from "../../confinement/toolchain.js";
import { ProgramError } from "../../program-error.js";
import type { Failure } from "../../run/protocol.js";
import type { Build } from "../language.js";
import { FIXED_SIZE, STARTS_EARLY } from "./language.js";

const MOST_SIZES = 12;
/** Newer compilers refuse old C that people still write. */
const OLD_C = ["-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion"];
/** The later standard is tried second, because its headers take twice as long. */
const STANDARDS = {
  c: [["-std=gnu11", ...OLD_C]],
  cpp: [["-std=gnu++17"], ["-std=gnu++2b"], ["-std=gnu++2a"]],
};

export const toolchain: Toolchain = async (build, workspace) => {
  const isC = build.language === "c";
  const compiler = isC ? process.env.CC || "cc" : process.env.CXX || "c++";
  const { program } = build.files;
  const isFixed = program.includes(FIXED_SIZE);
  const executables = new Map<number, string>();
  let canShare = isFixed && !isC && !program.includes(STARTS_EARLY);
  let standards = STANDARDS[isC ? "c" : "cpp"];

  /** Returns the compiler's complaint, if it has one. */
  async function compile(sizes: number[], standard: string[]): Promise<string | undefined> {
    const [source, executable] = [isC ? "c" : "cpp", "exe"].map((end) => `size-${sizes[0]}.${end}`);
    writeFileSync(join(workspace.folder, source), unitOf(program, sizes));
    const search = ["-iquote", dirname(workspace.path), "-idirafter", "fallback"];
    const flags = [...standard, "-O2", "-gdwarf-4", "-g1", "-w", "-pipe", "-pthread", ...search];
    const { failed, output } = await workspace.exec(compiler, [
      ...flags,
      source,
      "probe.o",
      "-lm",
      "-o",
      executable,
    ]);
    if (!failed)
      for (const size of sizes) executables.set(size, join(workspace.folder, executable));
    return failed ? output : undefined;
  }

  async function executableFor(size: number): Promise<string> {
    if (canShare && !executables.has(size)) {
      const likely =
        executables.size === 0 ? build.sizes : [...build.sizes, size + 1, size + 2, size + 3];
      const sizes = [...new Set([size, ...likely])].filter((each) => !executables.has(each));
      canShare = (await compile(sizes.slice(0, MOST_SIZES), standards[0])) === undefined;
    }
    let complaint = "";
    for (const standard of executables.has(size) ? [] : standards) {
      const output = await compile([size], standard);
      if (output === undefined) return ((standards = [standard]), executables.get(size)!);
      if (!output.includes(standard[0]) || !complaint) complaint = output;
      if (!output.includes(standard[0]) && standard !== standards[0]) break;
    }
    if (!executables.has(size)) throw compileError(complaint, build);
    return executables.get(size)!;
  }

  const probe = await workspace.exec(compiler, [
    "-x",
    "c",
    "-std=gnu11",
    "-O1",
    "-w",
    "-c",
    "probe.c",
  ]);
  if (probe.failed)
    throw new ProgramError("missing-tool", `${compiler} does not work: ${probe.output}`);
  await executableFor(isFixed ? (build.sizes.at(-1) ?? 8) : 0);
  return async (plan) => {
    const file = await executableFor(isFixed ? plan.size : 0);
    const env = { QUEENSIDE_PLAN: planNumbers(plan) };
    return {
      file,
      args: plan.args,
      env,
      explain: (failure, errors) => explain(failure, errors, file, workspace),
    };
  };
};

/** Reading the headers is most of the work, so several sizes share them, each in a namespace. */
function unitOf(program: string, sizes: number[]): string {
  const isShared = sizes.length > 1;
  const headers = isShared ? (program.match(/^[ \t]*#\s*include\s*<.*/gm) ?? []) : [];
  const copies = sizes.map((size) => {
    const copy = `\n#undef ${FIXED_SIZE}\n#define ${FIXED_SIZE} ${size}\n#include "program"\n`;
    return isShared ? `namespace qs_${size} {${copy}}` : copy;
  });
  const starts = sizes.map(
    (size) =>
      `${isShared ? `if (qs_size == ${size}) qs_${size}::` : ""}qs_start(qs_argc, qs_argv);`,
  );
  const main = `signed main(signed qs_argc, char **qs_argv) { ${starts.join(" ")} }`;
  return ['#include "probe.h"', ...headers, ...copies, main, ""].join("\n");
}

function compileError(output: string, { name }: Build): ProgramError {
  const error = /(undefined reference|Undefined symbols).*|(?<=error: ).*/.exec(output);
  const reason = (error?.[0] ?? "The compiler gave up.").replaceAll("qs_main", "main");
  // An error in a library's template comes after the line that used it.
  const places = output.slice(0, error?.index).matchAll(/(?:^|\/)(program|call):(\d+)/gm);
  const [, file, line] = [...places].at(-1) ?? [];
  if (file === "call") return new ProgramError("syntax", `The call does not compile: ${reason}`);
  return new ProgramError(
    "syntax",
    `It does not compile: ${reason}`,
    line ? { file: name, line: Number(line) } : undefined,
  );
}

/** Adds what the C++ library or `assert` said, and the innermost line of the program's own. */
async function explain(
  failure: Failure,
  errors: string,
  file: string,
  workspace: Workspace,
): Promise<Failure> {
  const [, type, what] = /instance of '(.*)'(?:\s+what\(\): *(.*))?/.exec(errors) ?? [];
  const said = type
    ? [type, what].filter(Boolean).join(": ")
    : /Assertion .*|stack smashing/.exec(errors)?.[0];
  // Past the handler, the signal's own frame and the fault, an address is of the next instruction.
  const addresses = [...errors.matchAll(/^(.*)\(\w*\+(0x\w+)\) ?\[0x/gm)].flatMap(
    ([, owner, offset], frame) =>
      owner.endsWith(file) ? [(Number(offset) - (frame > 2 ? 1 : 0)).toString(16)] : [],
  );
  const found = await workspace
    .exec("addr2line", ["-i", "-e", file, "0", ...addresses])
    .catch(() => undefined);
  const line = /\bprogram:(\d+)/.exec(found?.output ?? "")?.[1];
  const kind = type === "std::bad_alloc" ? "memory" : failure.kind;
  return { ...failure, kind, text: said ?? failure.text, ...(line && { line: Number(line) }) };
}
