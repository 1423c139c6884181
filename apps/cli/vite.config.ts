import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Plugin, defineConfig } from "vitest/config";
import { sharedTestOptions } from "../../vitest.base.js";

const READER =
  /notation\/(shapes|text|ledger|leftovers|parse-boards|settle|titles|words)|libraries\/(papaparse|exodus)/;
const fastTokenizer = new URL("src/screens/terminal/styled-characters.ts", import.meta.url);

/** The picture decoders and the grammars are WebAssembly, with licences that the bundler cannot see. */
const wasmLicences: Plugin = {
  name: "wasm-licences",
  generateBundle() {
    const grammars = readFileSync("node_modules/@queenside/profile/dist/THIRD-PARTY-LICENSES.md");
    this.emitFile({ type: "asset", fileName: "THIRD-PARTY-LICENSE-grammars.md", source: grammars });
    for (const codec of ["jpeg", "png", "webp"]) {
      const source = readFileSync(`node_modules/@jsquash/${codec}/codec/LICENSE.codec.md`);
      this.emitFile({ type: "asset", fileName: `THIRD-PARTY-LICENSE-${codec}.md`, source });
    }
  },
};

// One bundle starts several times faster than a tree of modules, and installs from git as it is.
export default defineConfig(({ command }) => ({
  build: {
    ssr: true,
    emitAssets: true,
    target: "node20",
    sourcemap: true,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      input: { queenside: "src/queenside.ts" },
      external: ["react-devtools-core"],
      // Node opens all of a module's chunks at once. One for the start is quicker, and fits `ulimit -n`.
      output: {
        chunkFileNames: "lib/[name]-[hash].js",
        // Every character costs time at the start. Functions' names stay, for stack traces.
        minify: { compress: false, mangle: { keepNames: true }, codegen: { asciiOnly: true } },
        comments: { jsdoc: false, annotation: false },
        codeSplitting: {
          groups: [
            // Apart, so that the entry can check Node's version before the program loads.
            { name: "manifest", test: /cli\/package\.json$/, priority: 2 },
            // Core's entries name the reader, which a board given by its size does not need.
            { name: "reader", test: READER, priority: 2, includeDependenciesRecursively: false },
            // The reader needs the published counts, and would otherwise load all of `count` for them.
            { name: "main", test: /cli\/src\/main\.ts$|base\/published\.js$/, priority: 1 },
            // Its kernel takes longer to parse than a small board takes to solve.
            { name: "count", test: /counting\/count-action\.ts$/ },
          ],
        },
      },
    },
  },
  ...(command === "build" && {
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [wasmLicences],
    ssr: { noExternal: true },
    resolve: { alias: { "@alcalzone/ansi-tokenize": fileURLToPath(fastTokenizer) } },
  }),
  // Many tests wait on a process, and by default two cores would run one file at a time.
  test: { ...sharedTestOptions, maxWorkers: "100%" },
}));
