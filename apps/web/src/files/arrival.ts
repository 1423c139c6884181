/** Something that was pasted, dropped or picked. */
export interface Arrival {
  /** Its files, those in folders included, in order of path. A text has none. */
  readonly files: readonly ArrivedFile[];
  /** The text, or the first file. */
  readonly source: string | File;
  /** How the source begins, as text, to tell what it is. */
  readonly start: string;
}

export interface ArrivedFile {
  /** Its name, after those of the dropped folders that hold it. */
  readonly path: string;
  readonly file: File;
}

const START_LENGTH = 8192;
const MOST_MEGABYTES = 256;

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size <= MOST_MEGABYTES * 2 ** 20) return new Uint8Array(await file.arrayBuffer());
  throw new Error(`The file is larger than ${MOST_MEGABYTES} MB.`);
}

export function arrivalOfText(text: string): Arrival {
  return { files: [], source: text, start: text.slice(0, START_LENGTH) };
}

export async function arrivalOfFiles(given: Iterable<File | FileSystemEntry>): Promise<Arrival> {
  const files = (await Promise.all(Array.from(given, filesIn))).flat();
  if (files.length === 0) throw new Error("That folder holds no files.");
  files.sort((first, second) => first.path.localeCompare(second.path, "en", { numeric: true }));
  const source = files[0].file;
  const { decodeText } = await import("@queenside/core/formats");
  return { files, source, start: decodeText(await bytesOf(source.slice(0, START_LENGTH))) };
}

async function filesIn(entry: File | FileSystemEntry): Promise<ArrivedFile[]> {
  if (entry instanceof File) return [{ path: entry.webkitRelativePath || entry.name, file: entry }];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: ArrivedFile[] = [];
  // A folder's entries come about a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}
