// `node bundle.js worker` embeds the workers' program in a module, as text.
// `node bundle.js global` makes the main entry into one file for a script tag.
import { writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const WORKER_SOURCE = "src/generated/worker-source.ts";
const common = { bundle: true, format: "iife", platform: "neutral", target: "es2022" };

if (process.argv[2] === "worker") {
  // Names stay, for stack traces. A worker starts no workers, so it needs no copy of itself.
  const [{ text }] = buildSync({
    ...common,
    entryPoints: ["src/worker/main.ts"],
    external: ["*/worker-source.js"],
    minifyWhitespace: true,
    lineLimit: 200,
    write: false,
  }).outputFiles;
  const lines = [
    "// Built from src/worker/main.ts. Do not edit.",
    `export const source: string = ${JSON.stringify(text)};`,
  ];
  writeFileSync(WORKER_SOURCE, `${lines.join("\n")}\n`);
} else {
  buildSync({
    ...common,
    entryPoints: ["dist/index.js"],
    globalName: "Queenside",
    minify: true,
    outfile: "dist/queenside.global.js",
  });
}
