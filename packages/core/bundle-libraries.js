// Copies what `dist` uses of small libraries into `dist/libraries`, with their licences. So installing
// core brings none of them, and a page can import its files as they are, with no import map.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { buildSync } from "esbuild";

const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const IMPORT = /^import (\w+|\{[^}]*\}) from "(((?:@[^/"]+\/)?[^./"][^/"]*)[^"]*)";$/gm;
const libraries = new Map();

for (const name of readdirSync("dist", { recursive: true })) {
  if (!name.endsWith(".js") || name.startsWith("generated")) continue;
  const file = join("dist", name);
  const folder = posix.relative(dirname(file).replaceAll("\\", "/"), "dist/libraries");
  const text = readFileSync(file, "utf8").replace(IMPORT, (line, clause, specifier, library) => {
    if (!(library in devDependencies)) return line;
    const output = `${library.replace(/\W+/g, "-").replace(/^-/, "")}.js`;
    if (!libraries.has(library)) libraries.set(library, { output, exports: new Map() });
    const names = clause.startsWith("{") ? clause.match(/(?<=[{,] )\w+/g) : ["default"];
    for (const each of names) libraries.get(library).exports.set(each, specifier);
    return `import ${clause} from "./${folder}/${output}";`;
  });
  writeFileSync(file, text);
}

const licences = [...libraries].map(([library, { output, exports }]) => {
  const contents = [...exports].map(([name, from]) => `export { ${name} } from "${from}";`);
  buildSync({
    stdin: { contents: contents.join("\n"), resolveDir: "." },
    bundle: true,
    format: "esm",
    platform: "neutral",
    mainFields: ["browser", "module", "main"],
    conditions: ["browser"],
    outfile: join("dist/libraries", output),
  });
  const folder = join("node_modules", library);
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `## ${library}\n\n${readFileSync(join(folder, licence), "utf8")}`;
});
writeFileSync("dist/libraries/LICENSES.md", licences.join("\n"));
