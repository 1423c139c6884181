// `node bundle.js worker` embeds the programs of workers and of the profiler's runs in modules, as text.
// `node bundle.js global` makes the main entry into one file for a script tag, and the worker into one for bundlers.
import { rmSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const common = {
  bundle: true,
  format: "iife",
  platform: "neutral",
  mainFields: ["browser", "module", "main"],
  target: "es2022",
};

function embed(entry, name, options) {
  // Names stay, for stack traces.
  const [{ text }] = buildSync({
    ...common,
    ...options,
    entryPoints: [entry],
    minifyWhitespace: true,
    lineLimit: 200,
    write: false,
  }).outputFiles;
  const lines = [
    `// Built from ${entry}. Do not edit.`,
    `export const source: string = ${JSON.stringify(text)};`,
  ];
  writeFileSync(`src/generated/${name}-source.ts`, `${lines.join("\n")}\n`);
}

if (process.argv[2] === "worker") {
  // A worker starts no workers, so it needs no copy of itself.
  embed("src/worker/main.ts", "worker", { external: ["*/worker-source.js"] });
  embed("src/profile/hosts/worker-main.ts", "profile-worker", {});
  embed("src/profile/hosts/process-main.ts", "profile-process", {
    platform: "node",
    globalName: "bundle",
  });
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
