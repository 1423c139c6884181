import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { Keeper } from "@queenside/studio/puzzle";
import { createFile, replaceFile } from "../shell/files.js";

/** Keeps the player's progress where the XDG convention has a program keep its state. */
export function fileKeeper(): Keeper {
  const folder = process.env.XDG_STATE_HOME || join(homedir(), ".local", "state");
  const path = join(folder, "queenside", "puzzles.json");
  return {
    read: () => (existsSync(path) ? readFileSync(path, "utf8") : undefined),
    write(text) {
      mkdirSync(dirname(path), { recursive: true });
      if (!createFile(path, text)) replaceFile(path, text);
    },
  };
}
