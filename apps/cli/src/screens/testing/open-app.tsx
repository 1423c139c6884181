import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { render } from "ink-testing-library";
import { expect, onTestFinished, vi } from "vitest";
import { App } from "../app.js";
import { createTheme } from "../drawing/theme.js";
import { Session } from "../shell/session.js";

export { KEYS, pasted } from "@queenside/test-support/terminal";

/** The whole app under ink-testing-library, in plain ASCII unless `look` says otherwise. */
export async function openApp({ board = 8, width = 80, height = 24, look = {} } = {}) {
  const host = { quit: vi.fn(), suspend: vi.fn(), repaint: vi.fn() };
  const state = mkdtempSync(join(tmpdir(), "queenside-"));
  vi.stubEnv("XDG_STATE_HOME", state);
  onTestFinished(() => rmSync(state, { recursive: true, force: true }));
  const theme = createTheme({ colours: 0, ascii: true, ...look });
  const session = new Session(theme, { width, height }, host);
  session.shell.editor.load(board);
  const ink = render(<App session={session} />);
  onTestFinished(() => {
    ink.unmount();
    ink.cleanup();
    return session.close();
  });
  const waiting = { timeout: 60_000, interval: 10 };
  await vi.waitUntil(() => ink.stdin.listenerCount("readable") > 0, waiting);

  const text = () => stripVTControlCharacters(ink.lastFrame());
  /** The text with its frames and line breaks made into single spaces. */
  const words = () => text().replace(/[|│\s]+/g, " ");
  return {
    session,
    host,
    ink,
    text,
    words,
    /** Sends each run of keys by itself, and waits for the frame that answers it. */
    async press(...runs) {
      for (const keys of runs) {
        const frames = ink.frames.length;
        ink.stdin.write(keys);
        await new Promise((resolve) => setImmediate(resolve));
        await vi.waitUntil(() => ink.frames.length > frames, waiting);
      }
    },
    eventually: (expectations) => vi.waitFor(expectations, waiting),
    shows: (wanted) => vi.waitFor(() => expect(words()).toMatch(wanted), waiting),
    /** The squares of a small ruled board, a string for each row, with `_` for an empty one. */
    squares: () =>
      [...text().matchAll(/^\| +\d+ \|((?:[^|\n]{3,}\|){2,}?) +\|\|/gm)].map(([, row]) =>
        row
          .split("|")
          .slice(0, -1)
          .map((square) => square.replaceAll(" ", "") || "_")
          .join(" "),
      ),
  };
}
