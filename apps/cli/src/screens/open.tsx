import { render } from "ink";
import { ExitStatus } from "../io/exit.js";
import { App } from "./app.js";
import type { Size } from "./drawing/text.js";
import { createTheme, detectLook } from "./drawing/theme.js";
import { Session } from "./shell/session.js";
import { FrameWriter } from "./terminal/frame-writer.js";

// The alternate screen, no cursor, no wrapping, and pastes in brackets.
const TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const GIVE_BACK = "\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";

const STATUS_OF_SIGNAL = { SIGHUP: 129, SIGINT: ExitStatus.interrupted, SIGTERM: 143 };

/** Runs the app until it is quit, and gives its exit status. However it ends, the terminal is restored. */
export async function openApp(): Promise<number> {
  const { stdin, stdout } = process;
  const frames = new FrameWriter(stdout);
  const windowSize = (): Size => ({ width: frames.columns, height: frames.rows });
  let end: (status: number) => void = () => {};
  let fail: (error: unknown) => void = () => {};
  const ended = new Promise<number>((...settle) => ([end, fail] = settle));

  let taken = false;
  const takeOver = (): void => {
    taken = true;
    stdin.setRawMode(true);
    stdout.write(TAKE_OVER);
    frames.repaint();
  };
  const giveBack = (): void => {
    if (!taken) return;
    taken = false;
    frames.stop();
    stdout.write(GIVE_BACK);
    stdin.setRawMode(false);
  };

  const theme = createTheme(detectLook(process.env, stdout.getColorDepth()));
  const session = new Session(theme, windowSize(), {
    quit: (interrupted) => end(interrupted ? ExitStatus.interrupted : ExitStatus.answer),
    repaint: () => frames.repaint(),
    suspend() {
      if (process.platform === "win32") return;
      giveBack();
      // The whole job stops, as it does outside raw mode. This call returns when it is continued.
      process.kill(0, "SIGTSTP");
      takeOver();
      resize();
    },
  });
  const resize = (): void => {
    session.resize(windowSize());
    frames.repaint();
  };

  const listeners: [NodeJS.EventEmitter, string, (error: unknown) => void][] = [
    [stdout, "resize", resize],
    [stdin, "end", () => end(STATUS_OF_SIGNAL.SIGHUP)],
    [process, "exit", giveBack],
    [process, "uncaughtException", fail],
    [process, "unhandledRejection", fail],
  ];
  for (const [signal, status] of Object.entries(STATUS_OF_SIGNAL)) {
    listeners.push([process, signal, () => end(status)]);
  }
  for (const [emitter, event, listener] of listeners) emitter.on(event, listener);
  // A terminal that has hung up refuses to be restored.
  stdin.on("error", () => end(STATUS_OF_SIGNAL.SIGHUP));

  takeOver();
  // In debug mode Ink writes each frame whole and at once, which is what the FrameWriter needs.
  const ink = render(<App session={session} />, {
    stdout: frames as unknown as NodeJS.WriteStream,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });
  ink.waitUntilExit().catch(fail);
  try {
    return await ended;
  } finally {
    giveBack();
    for (const [emitter, event, listener] of listeners) emitter.off(event, listener);
    ink.unmount();
    await session.close();
  }
}
