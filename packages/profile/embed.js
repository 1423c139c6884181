// Turns the grammars and the guests into modules, so that no bundler can lose them.
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { buildSync } from "esbuild";

const LANGUAGES = ["javascript", "python", "java", "cpp"];
const read = (path) => readFileSync(path, "utf8");

function embed(name, declaration, value) {
  const text = `// Built by embed.js. Do not edit.\nexport const ${declaration} = ${JSON.stringify(value)};\n`;
  writeFileSync(`src/generated/${name}.ts`, text);
}

function embedWasm(name, library) {
  const bytes = readFileSync(`node_modules/${library}/${library}.wasm`);
  embed(name, "wasm: string", deflateSync(bytes).toString("base64"));
  return `## ${library}\n\n${read(`node_modules/${library}/LICENSE`)}`;
}

/** A guest in TypeScript is bundled from each of its `*-main.ts`. Other files go as they are. */
function guestFiles(folder) {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /\.\w+$/.test(name)) : [];
  return names.flatMap((name) => {
    if (!name.endsWith(".ts")) return [[name, read(`${folder}/${name}`)]];
    if (!name.endsWith("-main.ts")) return [];
    const options = { bundle: true, format: "iife", platform: "node", target: "es2022" };
    const built = buildSync({ ...options, entryPoints: [`${folder}/${name}`], write: false });
    return [[name.replace(/ts$/, "js"), built.outputFiles[0].text]];
  });
}

for (const folder of ["src/generated", "dist"]) mkdirSync(folder, { recursive: true });
const licences = [embedWasm("parser", "web-tree-sitter")];
for (const language of LANGUAGES) {
  licences.push(embedWasm(`${language}-grammar`, `tree-sitter-${language}`));
  const files = Object.fromEntries(guestFiles(`src/languages/${language}/guest`));
  embed(`${language}-guest`, "files: Record<string, string>", files);
}
writeFileSync("dist/THIRD-PARTY-LICENSES.md", licences.join("\n"));
