// `node bundle.js worker` embeds the workers' program in a module, as text.
// `node bundle.js global` makes the main entry into one file for a script tag, and the worker into one for bundlers.
import { rmSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const common = {
  bundle: true,
  format: "iife",
  platform: "neutral",
  mainFields: ["browser", "module", "main"],
  conditions: ["browser"],
  target: "es2022",
};

if (process.argv[2] === "worker") {
  const [{ text }] = buildSync({
    ...common,
    entryPoints: ["src/worker/main.ts"],
    // A worker starts no workers, so it needs no copy of itself.
    external: ["*/worker-source.js"],
    // Names stay, for stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    write: false,
  }).outputFiles;
  const source = `export const source: string = ${JSON.stringify(text)};`;
  writeFileSync(
    "src/generated/worker-source.ts",
    `// Built by bundle.js. Do not edit.\n${source}\n`,
  );
} else {
  // As modules, the worker imports the code that starts it, and Turbopack never ends that cycle.
  const { source } = await import("./dist/generated/worker-source.js");
  writeFileSync("dist/worker/main.js", source);
  rmSync("dist/worker/main.js.map");
  buildSync({
    ...common,
    entryPoints: ["dist/index.js"],
    globalName: "Queenside",
    minify: true,
    outfile: "dist/queenside.global.js",
  });
}
