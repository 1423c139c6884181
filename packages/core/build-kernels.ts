// Compiles each folder of kernel/ (or those named as arguments) and embeds it in a module, so that
// no bundler has to be told where a .wasm file lives.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const FLAGS = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--use", "abort="];
/** Warnings about code that would differ with 64-bit addresses, which the kernels never have. */
const QUIET = ["--disableWarning", "201"];

async function compile(name: string): Promise<Uint8Array> {
  let binary: Uint8Array | undefined;
  const { error } = await asc.main([`kernel/${name}/index.ts`, "-o", `${name}.wasm`, ...FLAGS, ...QUIET], {
    stderr: process.stderr,
    writeFile: (_path, contents) => {
      if (typeof contents !== "string") binary = contents;
    },
  });
  if (error || !binary) throw new Error(`The ${name} kernel did not compile.`, { cause: error });
  return binary;
}

const named = process.argv.slice(2);
const all = readdirSync("kernel", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

mkdirSync("src/generated", { recursive: true });
for (const name of named.length > 0 ? named : all) {
  const base64 = Buffer.from(await compile(name)).toString("base64");
  writeFileSync(
    `src/generated/${name}-kernel.ts`,
    `// Built from kernel/${name}. Do not edit.\nexport const base64: string = "${base64}";\n`,
  );
}
