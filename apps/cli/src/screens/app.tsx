import { Box, useInput } from "ink";
import { type ReactElement, useEffect, useState, useSyncExternalStore } from "react";
import { Footer, Header } from "./components/chrome.js";
import { Lines } from "./components/lines.js";
import { DialogView, HelpView, NoticeView } from "./components/overlays.js";
import { ThemeContext } from "./components/theme-context.js";
import { type Size, centre, centreBlock, wrap } from "./drawing/text.js";
import type { Session } from "./shell/session.js";
import { LEAST_WINDOW } from "./shell/shell.js";
import { KeyReader } from "./terminal/key-reader.js";

/** Draws a session, and hands it the keys. All state lives in the session and its models. */
export function App({ session }: { session: Session }): ReactElement {
  const { shell } = session;
  const [onInput] = useState(() => {
    const reader = new KeyReader();
    return (...input: Parameters<KeyReader["read"]>) => session.take(reader.read(...input));
  });
  useInput(onInput);
  useSyncExternalStore(shell.subscribe, shell.snapshot);
  useEffect(() => shell.frameDrawn());

  const { body, window, dialog, notice } = shell;
  return (
    <ThemeContext value={shell.theme}>
      {shell.isTooSmall ? (
        <TooSmall {...window} />
      ) : (
        <Box flexDirection="column" {...window}>
          <Header session={session} />
          <Box {...body}>
            {session.screen.view(body)}
            {notice && <NoticeView notice={notice} body={body} />}
            {dialog && <DialogView dialog={dialog} body={body} />}
            {session.help && <HelpView session={session} />}
          </Box>
          <Footer session={session} />
        </Box>
      )}
    </ThemeContext>
  );
}

function TooSmall({ width, height }: Size): ReactElement {
  const text = [
    "The window is too small.",
    `It is ${width} × ${height}, and Queenside needs ${LEAST_WINDOW.width} × ${LEAST_WINDOW.height}.`,
    "Enlarge it, or press q to quit.",
  ];
  const lines = wrap(text.join("\n"), width).map((line) => centre(line, width));
  return <Lines lines={centreBlock(lines, { width, height })} width={width} height={height} />;
}
