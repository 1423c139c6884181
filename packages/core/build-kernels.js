// Compiles each folder of kernel/ (or those named as arguments) and embeds it in a module, so that
// no bundler has to be told where a .wasm file lives. This is JavaScript, since tsx would spend
// longer loading the compiler than the compiler spends on the kernels.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const FLAGS = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--use", "abort="];
/** Warnings about code that would differ with 64-bit addresses, which the kernels never have. */
const QUIET = ["--disableWarning", "201"];

/** Kernels with a second build, for engines that have relaxed SIMD. */
const ALSO_RELAXED = new Set(["backtrack", "count"]);

/**
 * @param {string} name
 * @param {readonly string[]} extraFlags
 * @returns {Promise<string>} the module in base 64
 */
async function compile(name, extraFlags = []) {
  /** @type {Uint8Array | undefined} */
  let binary;
  const flags = [...FLAGS, ...QUIET, ...extraFlags];
  const { error } = await asc.main([`kernel/${name}/index.ts`, "-o", `${name}.wasm`, ...flags], {
    stderr: process.stderr,
    writeFile: (_path, contents) => {
      if (typeof contents !== "string") binary = contents;
    },
  });
  if (error || !binary) throw new Error(`The ${name} kernel did not compile.`, { cause: error });
  return Buffer.from(binary).toString("base64");
}

const named = process.argv.slice(2);
const all = readdirSync("kernel", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

mkdirSync("src/generated", { recursive: true });
for (const name of named.length > 0 ? named : all) {
  const lines = [
    `// Built from kernel/${name}. Do not edit.`,
    `export const base64: string = "${await compile(name)}";`,
  ];
  if (ALSO_RELAXED.has(name)) {
    const relaxed = await compile(name, ["--enable", "relaxed-simd"]);
    lines.push(`export const relaxedBase64: string = "${relaxed}";`);
  }
  writeFileSync(`src/generated/${name}-kernel.ts`, `${lines.join("\n")}\n`);
}
