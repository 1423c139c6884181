import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Toolchain, type Workspace, planNumbers } from "../../confinement/toolchain.js";
import { ProgramError } from "../../program-error.js";
import type { Failure } from "../../run/protocol.js";
import { FIXED_SIZE, STARTS_EARLY } from "./language.js";

const MOST_SIZES = 12;
const FLAGS = "-O2 -gdwarf-4 -g1 -w -pipe -pthread probe.o -lm";
/** Newer compilers refuse old C that people still write. */
const OLD_C =
  "-std=gnu11 -I fallback -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion";
/** The later standard, and the compiler's own <bits/stdc++.h>, take twice as long, so come second. */
const [USUAL_CPP, LATEST_CPP] = ["-std=gnu++17 -I fallback", "-std=gnu++2b -idirafter fallback"];

export const toolchain: Toolchain = async ({ language, name, files, sizes: likely }, workspace) => {
  const isC = language === "c";
  const compiler = isC ? process.env.CC || "cc" : process.env.CXX || "c++";
  const isFixed = files.program.includes(FIXED_SIZE);
  const executables = new Map<number, string | ProgramError>();
  let canShare = isFixed && !isC && !files.program.includes(STARTS_EARLY);
  let standard = isC ? OLD_C : USUAL_CPP;
  let units = 0;

  async function build(sizes: number[], flags: string): Promise<string | ProgramError> {
    const source = `unit-${units++}.${language}`;
    const executable = join(workspace.folder, `${source}.exe`);
    writeFileSync(join(workspace.folder, source), unitOf(files.program, sizes));
    const paths = [source, "-o", executable, "-iquote", dirname(workspace.path)];
    const { failed, output } = await workspace.exec(compiler, [
      ...paths,
      ...`${flags} ${FLAGS}`.split(" "),
    ]);
    return failed ? compileError(output, name) : executable;
  }

  async function compile(sizes: number[], flags: string): Promise<string | ProgramError> {
    const executable = await build(sizes, flags);
    if (typeof executable !== "string") return executable;
    for (const size of sizes) executables.set(size, executable);
    standard = flags;
    return executable;
  }

  async function executableFor(size: number): Promise<string> {
    if (canShare && !executables.has(size)) {
      const next = executables.size === 0 ? [] : [size + 1, size + 2, size + 3];
      const sizes = [...new Set([size, ...likely, ...next])].filter(
        (each) => !executables.has(each),
      );
      canShare = typeof (await compile(sizes.slice(0, MOST_SIZES), standard)) === "string";
    }
    let result = executables.get(size) ?? (await compile([size], standard));
    if (!executables.has(size) && standard === USUAL_CPP) {
      const later = await compile([size], LATEST_CPP);
      if (typeof later === "string" || later.at) result = later;
    }
    executables.set(size, result);
    if (typeof result !== "string") throw result;
    return result;
  }

  const probe = await workspace.exec(compiler, "-x c -std=gnu11 -O1 -w -c probe.c".split(" "));
  if (probe.failed)
    throw new ProgramError("missing-tool", `${compiler} does not work: ${probe.output}`);
  if (!isFixed) await executableFor(0);
  return async (plan) => {
    const size = isFixed ? plan.size : 0;
    // A guard that counts nothing still keeps the compiler from inlining the recursion.
    const isBare = plan.functions.length === 0 && files.program.includes("QS_MEETS");
    const file = await (isBare
      ? build([size], `${standard} -DQS_IS_GUARDED=0`)
      : executableFor(size));
    if (typeof file !== "string") throw file;
    const env = { QUEENSIDE_PLAN: planNumbers(plan) };
    return { file, args: plan.args, env, explain: (...said) => explain(...said, file, workspace) };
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

function compileError(output: string, name: string): ProgramError {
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
  const said =
    /(?<=instance of |exception of type ).*(\s+what.*)?|Assertion .*|stack smashing/.exec(errors);
  const text = said?.[0].replace(/^'(.*)'(\s+what\(\))?/, "$1").replace(/ +/g, " ") ?? failure.text;
  // Past the handler, the signal's own frame and the fault, an address is of the next instruction.
  const addresses = [...errors.matchAll(/^(.*)\(\w*\+(0x\w+)\) ?\[0x/gm)].flatMap(
    ([, owner, offset], frame) =>
      owner.endsWith(file) ? [(Number(offset) - (frame > 2 ? 1 : 0)).toString(16)] : [],
  );
  const found = await workspace
    .exec("addr2line", ["-i", "-e", file, "0", ...addresses])
    .catch(() => undefined);
  const line = /\bprogram:(\d+)/.exec(found?.output ?? "")?.[1];
  const kind = /^(std::bad_alloc|Out of memory)/.test(text) ? "memory" : failure.kind;
  return { ...failure, kind, text, ...(line && { line: Number(line) }) };
}
