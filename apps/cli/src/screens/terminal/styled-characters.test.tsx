import { PseudoTerminal } from "@queenside/test-support/terminal";
import { expect, onTestFinished, test } from "vitest";
import { BUILT_COMMAND } from "../../../test/run.js";
import { openApp } from "../testing/open-app.js";

function cellsOf({ screen }) {
  return Array.from({ length: screen.rows * screen.cols }, (_, at) => {
    const cell = screen.buffer.active
      .getLine(Math.floor(at / screen.cols))
      .getCell(at % screen.cols);
    const style = [cell.getFgColor(), cell.getBgColor(), cell.isBold() > 0, cell.isInverse() > 0];
    return `${cell.getChars() || " "} ${style}`;
  });
}

// Only the built app has the fast tokenizer: here Ink runs with its own.
test.each([
  [256, "xterm-256color"],
  [16, "xterm"],
])(
  "with %d colours, the built app draws every cell as Ink's own tokenizer does",
  async (colours, TERM) => {
    const keys = "2 jl jjxo棋盘e\u0301";
    const built = new PseudoTerminal([process.execPath, BUILT_COMMAND], { env: { TERM } });
    onTestFinished(() => built.close());
    await built.shows("q quit");
    built.type(keys);

    const app = await openApp({ look: { colours, ascii: false } });
    await app.press(keys);
    const print = `process.stdout.write(${JSON.stringify(app.ink.lastFrame())})`;
    const plain = new PseudoTerminal([
      process.execPath,
      "-e",
      `${print}; setInterval(() => {}, 1e6)`,
    ]);
    onTestFinished(() => plain.close());
    await plain.shows("q quit");
    await app.eventually(() => expect(cellsOf(built)).toEqual(cellsOf(plain)));
    expect(built.text).toContain("棋盘");
  },
);
