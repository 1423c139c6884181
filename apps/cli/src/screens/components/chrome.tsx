import { plural, withCommas } from "@queenside/studio/wording";
import type { ReactElement } from "react";
import { keyHint, tab } from "../drawing/labels.js";
import { flow, spread, widthOf } from "../drawing/text.js";
import type { Binding } from "../shell/screen.js";
import type { Session } from "../shell/session.js";
import { Lines } from "./lines.js";

export function Header({ session }: { session: Session }): ReactElement {
  const { theme, window, position } = session.shell;
  const tabs = session.screens.map((screen, index) => {
    const current = screen === session.screen;
    const number = current ? index + 1 : theme.muted(String(index + 1));
    const badge = screen.badge?.();
    return tab(`${number} ${screen.title}${badge ? ` ${badge}` : ""}`, current, theme);
  });
  const left = ` ${theme.strong(`${theme.ascii ? "" : theme.warm("♛ ")}Queenside`)} ${tabs.join("")}`;
  const size = theme.strong(`n = ${withCommas(position.n)}`);
  const contents = [
    position.queenCount > 0 && plural(position.queenCount, "queen"),
    position.blockedCount > 0 && `${withCommas(position.blockedCount)} blocked`,
  ].filter(Boolean);
  const brief = [
    position.queenCount > 0 && `♛ ${position.queenCount}`,
    position.blockedCount > 0 && `# ${position.blockedCount}`,
  ].filter(Boolean);
  const fits = (text: string): boolean => widthOf(left) + widthOf(text) + 2 <= window.width;
  const right = [[size, ...contents].join(", "), [size, ...brief].join(" ")].find(fits) ?? size;
  return (
    <Lines lines={[spread(left, `${right} `, window.width)]} width={window.width} height={1} />
  );
}

export function Footer({ session }: { session: Session }): ReactElement {
  const { theme, window } = session.shell;
  const line = (bindings: Binding[], paint: (label: string) => string): string => {
    const hints = bindings.flatMap(({ shown, label }) =>
      label ? [keyHint(shown, paint(label), theme)] : [],
    );
    const roomy = flow(hints, window.width - 2, "   ");
    return ` ${(roomy.length > 1 ? flow(hints, window.width - 1) : roomy)[0] ?? ""}`;
  };
  const lines = [line(session.screen.bindings(), String), line(session.bindings(), theme.muted)];
  return <Lines lines={lines} width={window.width} height={2} />;
}
