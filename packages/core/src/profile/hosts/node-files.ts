import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { QueensideError } from "../../base/errors.js";
import { ProgramError } from "../program-error.js";
import { type SourceFile, parseFile } from "../source/parse.js";
import { findAll, lastName } from "../source/syntax.js";
import type { ProcessFile } from "./process-task.js";

export type FileOnDisk = SourceFile & ProcessFile;

const CODE = /\.[cm]?[jt]s$/;
const OTHER_LANGUAGE = /\.(py|java|c|cc|cpp|cs|go|rs|rb|kt|hs|php|swift)$/i;
const IMPORTS = [
  "ImportDeclaration",
  "ImportExpression",
  "ExportAllDeclaration",
  "ExportNamedDeclaration",
] as const;

/** A program's file, then every file that it imports by a relative path. Packages are left to Node. */
export function readProgram(name: string): FileOnDisk[] {
  if (OTHER_LANGUAGE.test(name)) {
    const reason = `${name} is not JavaScript or TypeScript. A queens program in another language can print its moves for trace --replay.`;
    throw new ProgramError("unsupported", reason);
  }
  const files = [readSource(name)];
  for (const file of files) {
    for (const specifier of relativeImports(file)) {
      const path = locate(join(dirname(file.path), specifier));
      if (path === undefined) continue;
      file.imports[specifier] = pathToFileURL(path).href;
      if (files.some((known) => known.path === path)) continue;
      files.push({
        ...readSource(join(dirname(name), relative(dirname(files[0].path), path)), path),
      });
    }
  }
  return files;
}

function readSource(name: string, location: string = name): FileOnDisk {
  let path: string;
  let source: string;
  try {
    path = realpathSync(location);
    source = readFileSync(path, "utf8");
  } catch (error) {
    throw new QueensideError("unreadable", `Could not read ${name}: ${(error as Error).message}`);
  }
  const isTypeScript = /\.[cm]?ts$/.test(path);
  // TypeScript is often written with imports and compiled to CommonJS.
  const isCompiledToScript =
    isTypeScript &&
    /\brequire(\.main|\()|\bmodule\.exports\b|\b__dirname\b/.test(source) &&
    !source.includes("import.meta");
  const kind = /\.m[jt]s$/.test(path)
    ? "module"
    : path.endsWith(".cts") || isCompiledToScript
      ? "script"
      : undefined;
  return { ...parseFile(name, source, { isTypeScript, kind }), path, imports: {} };
}

function relativeImports({ tree }: SourceFile): string[] {
  const required = findAll(tree, "CallExpression").flatMap(({ node }) =>
    lastName(node.callee) === "require" ? node.arguments : [],
  );
  const imported = findAll(tree, ...IMPORTS).flatMap(({ node }) => node.source ?? []);
  return [...required, ...imported].flatMap((node) =>
    node.type === "Literal" && /^\.\.?\//.test(String(node.value)) ? [String(node.value)] : [],
  );
}

/** As TypeScript does, `./grid` and `./grid.js` may both mean `grid.ts`. */
function locate(path: string): string | undefined {
  const candidates = [
    path,
    path.replace(/js$/, "ts"),
    ...[".js", ".ts", "/index.js", "/index.ts"].map((end) => path + end),
  ];
  const isFile = (each: string): boolean => {
    try {
      return statSync(each).isFile();
    } catch {
      return false;
    }
  };
  const found = candidates.find((each) => CODE.test(each) && isFile(each));
  return found && realpathSync(found);
}
