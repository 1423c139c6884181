import { Box } from "ink";
import type { ReactElement } from "react";
import { asPlainText } from "../../io/output.js";
import { type Size, clip, flow, sideBySide, tabulate, widest, wrap } from "../drawing/text.js";
import type { Theme } from "../drawing/theme.js";
import type { Dialog, Field } from "../shell/dialog.js";
import type { Binding } from "../shell/screen.js";
import type { Session } from "../shell/session.js";
import type { Notice } from "../shell/shell.js";
import { keyHint, keyName } from "../drawing/labels.js";
import { Panel, around } from "./panel.js";
import { useTheme } from "./theme-context.js";

const DIALOG_WIDTH = 62;
const HELP_WIDTH = 76;
const LEADING = ["Play", "Watch", "Estimate"];
const ARROWS_NOTE = "h, j, k and l work as the arrows do.";
/** Only a message that quotes a huge text is this long. Its middle goes, so its advice stays. */
const MOST_MESSAGE_CHARACTERS = 600;

interface OverlayProps {
  body: Size;
  title?: string;
  note?: string;
  lines: readonly string[];
  width: number;
  atBottom?: boolean;
}

function Overlay({ body, lines, width, atBottom, ...panel }: OverlayProps): ReactElement {
  const size = around({ width, height: Math.min(lines.length, body.height - 2) });
  const spare = body.height - size.height;
  const left = (body.width - size.width) >> 1;
  return (
    <Box position="absolute" marginLeft={left} marginTop={atBottom ? spare : spare >> 1}>
      <Panel {...panel} {...size} lines={lines} raised />
    </Box>
  );
}

/** A message may quote a file's name or content, which must not drive the terminal. */
function messageLines(text: string, width: number): string[] {
  const half = MOST_MESSAGE_CHARACTERS / 2;
  const kept = text.length > 2 * half ? `${text.slice(0, half)}…${text.slice(-half)}` : text;
  return wrap(asPlainText(kept), width);
}

export function NoticeView({ notice, body }: { notice: Notice; body: Size }): ReactElement {
  const theme = useTheme();
  const lines = messageLines(`${notice.bad ? "✗ " : ""}${notice.text}`, body.width - 12);
  const painted = notice.bad ? lines.map((line) => theme.bad(line)) : lines;
  return <Overlay body={body} lines={painted} width={widest(lines)} atBottom />;
}

export function DialogView({ dialog, body }: { dialog: Dialog; body: Size }): ReactElement {
  const theme = useTheme();
  const { content, field, error, busy } = dialog;
  const hints =
    "choices" in content
      ? content.choices.map(({ key, label }) => keyHint(key, label, theme))
      : [keyHint("enter", "ok", theme)];
  if ("complete" in content) hints.push(keyHint("tab", "complete", theme));
  const lines = [
    ...messageLines(content.text, DIALOG_WIDTH),
    ...(field ? ["", fieldLine(field, theme)] : []),
    ...(error ? ["", ...messageLines(`✗ ${error}`, DIALOG_WIDTH).map((it) => theme.bad(it))] : []),
    "",
    ...flow(
      [...(busy ? ["Working…"] : hints), keyHint("esc", "cancel", theme)],
      DIALOG_WIDTH,
      "   ",
    ),
  ];
  return <Overlay body={body} title={content.title} lines={lines} width={DIALOG_WIDTH} />;
}

function fieldLine({ before, after, isSuggestion }: Field, theme: Theme): string {
  let shown = before.slice(-DIALOG_WIDTH);
  while (widest([shown.join("")]) > DIALOG_WIDTH - 4) shown = shown.slice(1);
  const [head, under, tail] = [shown, [after[0] ?? "_"], after.slice(1, DIALOG_WIDTH)].map((part) =>
    asPlainText(part.join("")),
  );
  return clip(
    `${theme.accent(">")} ${isSuggestion ? theme.selected(head) : head}${theme.selected(under)}${tail}`,
    DIALOG_WIDTH,
  );
}

export function HelpView({ session }: { session: Session }): ReactElement {
  const { theme, body } = session.shell;
  const { screen } = session;
  const keyMap = (heading: string, bindings: Binding[]): string[] => [
    theme.strong(heading),
    ...tabulate(
      bindings.map(({ shown, help }) => [keyName(shown, theme), help]),
      "ll",
    ),
  ];
  const maps = [keyMap("Here", screen.bindings()), keyMap("Everywhere", session.bindings())];
  const keys = sideBySide(maps, 3);
  const width = Math.min(body.width - 4, Math.max(widest(keys), HELP_WIDTH));
  const screens = session.screens.map(({ title, purpose }, index) => ({
    title,
    purpose,
    key: index + 1,
  }));
  const inOrder = [
    ...LEADING.flatMap((name) => screens.filter(({ title }) => title === name)),
    ...screens.filter(({ title }) => !LEADING.includes(title)),
  ];
  const guide = tabulate(
    inOrder.map(({ key, title, purpose }) => [keyName(String(key), theme), title, purpose]),
    "lll",
  );
  const lines =
    session.help === "keys"
      ? [...keys, "", theme.muted(ARROWS_NOTE)]
      : [...wrap(screen.about(), width), "", theme.strong("What do you want to do?"), ...guide];
  const note = session.help === "keys" ? "? again: what else there is" : "any key closes";
  return <Overlay body={body} title={screen.title} {...{ note, lines, width }} />;
}
