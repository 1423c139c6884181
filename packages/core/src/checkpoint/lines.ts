/** Longer lines are cut short, so that a file without line breaks cannot fill the memory. */
export const LONGEST_LINE = 2 ** 26;

/** Text that can be read from its start any number of times, a piece at a time. */
export interface TextSource {
  /** What messages call it, such as a file's path. */
  readonly name: string;
  read(): AsyncIterable<string> | Iterable<string>;
}

export interface Lines {
  lines: string[];
  /** False only for the text's last line, when no line break follows it. */
  ended: boolean;
}

/** The source's lines, a batch at a time. They may end in LF, CRLF or CR. */
export async function* linesOf(source: TextSource): AsyncGenerator<Lines> {
  let unfinished = "";
  let afterReturn = false;
  for await (const piece of source.read()) {
    const lines = (afterReturn ? piece.replace(/^\n/, "") : piece).split(/\r\n?|\n/);
    if (piece !== "") afterReturn = piece.endsWith("\r");
    lines[0] = unfinished.length < LONGEST_LINE ? unfinished + lines[0] : unfinished;
    unfinished = lines.pop() ?? "";
    yield { lines, ended: true };
  }
  if (unfinished !== "") yield { lines: [unfinished], ended: false };
}
