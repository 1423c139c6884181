import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { stat } from "node:fs/promises";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { readInputFile } from "../../io/input-file.js";

const MOST_MEGABYTES = 32;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;

/** A typed or dropped file name as a shell would take it: without quotes or escapes, and with `~` expanded. */
export function toPath(typed: string): string {
  if (typed === "") throw new Error("Type a file's name.");
  const quoted = /^(["'])(.+)\1\s*$/.exec(typed)?.[2];
  // On Windows a backslash parts folders.
  const unescaped = sep === "/" ? typed.trimEnd().replace(/\\(.)/g, "$1") : typed;
  const name = quoted ?? (existsSync(typed) ? typed : unescaped);
  if (name === "-") return "./-";
  return /^~($|\/)/.test(name) ? join(homedir(), name.slice(1)) : name;
}

export function isOrdinaryFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Keys wait while a file is read, so a pipe, which might never end, and a huge file are refused. */
export async function readBoardBytes(path: string): Promise<Uint8Array> {
  const stats = await stat(path).catch(() => undefined);
  if (stats && !stats.isFile() && !stats.isDirectory()) {
    throw new Error(`Cannot read ${path}: it is not an ordinary file.`);
  }
  if (stats && stats.size > MOST_BYTES) {
    throw new Error(
      `Cannot read ${path}: the app opens files of up to ${MOST_MEGABYTES} MB. The queenside command reads larger ones.`,
    );
  }
  return readInputFile(path);
}

/** Extends a partly typed name as far as all its matches agree. */
export function completePath(typed: string): string {
  const folder = typed.slice(0, typed.lastIndexOf("/") + 1);
  let names: string[];
  try {
    names = readdirSync(toPath(folder || "."), { withFileTypes: true })
      .map((entry) => entry.name + (entry.isDirectory() ? "/" : ""))
      .filter((name) => name.startsWith(typed.slice(folder.length)));
  } catch {
    return typed;
  }
  if (names.length === 0) return typed;
  let shared = names[0];
  while (!names.every((name) => name.startsWith(shared))) shared = shared.slice(0, -1);
  return folder + shared;
}

/** Writes a new file, or returns false and writes nothing if the name is taken. */
export function createFile(path: string, text: string): boolean {
  try {
    writeFileSync(path, text, { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw cannotSave(path, error);
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    throw cannotSave(path, new Error("it is a folder, or something else that is not a file"));
  }
}

/** Replaces a file whole or not at all, so a full disk cannot cost the old one. */
export function replaceFile(path: string, text: string): void {
  try {
    writeFileAtomic.sync(path, text);
  } catch (error) {
    throw cannotSave(path, error);
  }
}

function cannotSave(path: string, cause: unknown): Error {
  const { errno = 0, code, message } = cause as NodeJS.ErrnoException;
  const why = code === "ENOENT" ? "there is no such folder" : getSystemErrorMap().get(errno)?.[1];
  return new Error(`Could not save ${path}: ${why ?? message}.`, { cause });
}
