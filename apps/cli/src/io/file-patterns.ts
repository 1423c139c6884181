import { statSync } from "node:fs";
import { join, sep } from "node:path";
import { CommandError } from "./exit.js";

/** What archivers and interpreters leave in a folder. Hidden files are left out too. */
const LITTER = ["**/{__MACOSX,__pycache__,node_modules}/**", "**/{Thumbs.db,desktop.ini}"];

/**
 * Puts each folder's and pattern's files in its place, by name, since Windows' shells expand no
 * pattern. `isWanted` chooses among a folder's files. What matches nothing stays, to be reported.
 */
export async function expandFiles(
  names: readonly string[],
  isWanted: (path: string) => boolean = () => true,
): Promise<string[]> {
  const expanded: string[][] = [];
  for (const name of names) expanded.push(await expand(name, isWanted));
  return expanded.flat();
}

async function expand(name: string, isWanted: (path: string) => boolean): Promise<string[]> {
  const kind = kindOf(name);
  if (kind === "file" || (kind === "absent" && !/[*?[{]/.test(name))) return [name];
  const { glob } = await import("tinyglobby");
  if (kind === "absent") {
    const matches = await glob(name.replaceAll(sep, "/"), { expandDirectories: false });
    return matches.length > 0 ? matches.sort() : [name];
  }
  const inside = await glob("**", { cwd: name, ignore: LITTER });
  const files = inside.sort().map((path) => join(name, path));
  if (files.some(isWanted)) return files.filter(isWanted);
  throw new CommandError(`The folder ${name} holds no file that this command takes.`);
}

function kindOf(name: string): "file" | "folder" | "absent" {
  try {
    return statSync(name).isDirectory() ? "folder" : "file";
  } catch {
    return "absent";
  }
}
