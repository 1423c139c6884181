import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";

const LARGEST_COPY = 2 ** 26;

/**
 * A stand-in for a program's own folder, and for the one that it was started from. Files that its
 * source names are copies, which it can write. The rest are links, which it can only read.
 */
export class WorkingFolder {
  readonly path: string;
  private readonly originals = new Map<string, { path: string; copied: boolean }>();

  /** A process that is not confined could write through a link, so it gets none. */
  constructor(path: string, program: string, confined: boolean) {
    this.path = path;
    const source = readable(program) ? fs.readFileSync(program, "utf8") : "";
    for (const folder of [process.cwd(), dirname(resolve(program))].filter(readable)) {
      for (const name of fs.readdirSync(folder)) {
        const original = join(folder, name);
        const copied = source.includes(name) && canCopy(original);
        if (copied || confined) this.originals.set(name, { path: original, copied });
      }
    }
    this.fill();
  }

  /** Undoes whatever a run wrote or deleted here, and gives the names. */
  restore(): string[] {
    const changed = new Set(this.originals.keys());
    for (const entry of readable(this.path)
      ? fs.readdirSync(this.path, { withFileTypes: true })
      : []) {
      const untouched =
        entry.isSymbolicLink() || fs.statSync(join(this.path, entry.name)).mtimeMs === 0;
      if (!untouched || !changed.delete(entry.name)) changed.add(entry.name);
    }
    if (changed.size > 0) this.fill();
    return [...changed].sort();
  }

  private fill(): void {
    // The folder itself stays, as a process may be in it.
    fs.mkdirSync(this.path, { recursive: true });
    for (const name of fs.readdirSync(this.path)) {
      fs.rmSync(join(this.path, name), { recursive: true, force: true });
    }
    for (const [name, { path, copied }] of this.originals) {
      const standIn = join(this.path, name);
      if (copied) {
        fs.copyFileSync(path, standIn, fs.constants.COPYFILE_EXCL);
        fs.lutimesSync(standIn, 0, 0);
      } else fs.symlinkSync(path, standIn);
    }
  }
}

function readable(path: string): boolean {
  try {
    fs.accessSync(path, fs.constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

function canCopy(path: string): boolean {
  const stats = readable(path) && fs.statSync(path);
  return stats && stats.isFile() && stats.size <= LARGEST_COPY;
}
