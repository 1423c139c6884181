import { mkdirSync, renameSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { MEMORY_MB } from "../../confinement/sandbox.js";
import { type Toolchain, planNumbers } from "../../confinement/toolchain.js";
import { ProgramError } from "../../program-error.js";

/** The collector is the one that the user's own run would get, since it may take most of the time. */
const MACHINE = ["-XX:-UsePerfData", `-Xmx${MEMORY_MB >> 1}m`];
/** The program waits for the JIT, so that a busy machine does not slow it, and the guard stays out of its code. */
const STEADY = [
  "-Xbatch",
  ...["quiet", "dontinline,*::*$watched"].map((each) => `-XX:CompileCommand=${each}`),
];
/** For work that ends before optimising it would pay: compiling, and each thinned run. */
const BRIEF = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];
const COMPILER = [...MACHINE, ...BRIEF, "-Duser.language=en"].map((flag) => `-J${flag}`);

export const toolchain: Toolchain = async ({ name, files }, { folder, path, home, exec }) => {
  const [classes, probe] = ["classes", "probe"].map((each) => join(folder, each));
  for (const each of [classes, probe]) mkdirSync(each);
  // The program's other classes are beside it, or in packages that begin where its own does.
  const packages = files.start
    .split(".")
    .slice(1)
    .map(() => "..");
  const sources = [dirname(path), join(dirname(path), ...packages)].join(
    process.platform === "win32" ? ";" : ":",
  );
  const flags = [
    "-nowarn",
    "-proc:none",
    "-encoding",
    "UTF-8",
    "-sourcepath",
    sources,
    "-d",
    classes,
  ];
  const { failed, output } = await exec("javac", [
    ...COMPILER,
    ...flags,
    ...Object.keys(files).filter((each) => each.endsWith(".java")),
  ]);
  if (failed) {
    const [, file, line, error] = /^(.*\.java):(\d+): error: (.*)/m.exec(output) ?? [];
    if (!error) throw new ProgramError("missing-tool", `javac does not work: ${output.trim()}`);
    if (file.endsWith("Probe.java") && output.includes("ProcessHandle"))
      throw new ProgramError("missing-tool", "Java programs need a JDK of version 9 or later.");
    const symbol = /^cannot find symbol/.test(error)
      ? /symbol: +(.*)/.exec(output)?.[1]
      : undefined;
    const reason = `It does not compile: ${error}${symbol ? `: ${symbol}` : ""}`.replaceAll(
      "$watched",
      "",
    );
    throw new ProgramError("syntax", reason, {
      file: file === "Program.java" ? name : file,
      line: Number(line),
    });
  }
  // Only the program's classes are to be loaded anew for each plan.
  renameSync(join(classes, "queenside"), join(probe, "queenside"));
  const start = ["-cp", probe, "queenside.Guest", classes, files.start, devNull];
  const args = [...MACHINE, `-Djava.io.tmpdir=${home}`, ...start];
  return {
    file: "java",
    args: [...STEADY, ...args],
    thinningArgs: [...BRIEF, ...args],
    encode: (plan) =>
      [
        planNumbers(plan),
        ...[plan.input, ...plan.args].map((text) => Buffer.from(text).toString("base64")),
      ].join(" "),
  };
};
