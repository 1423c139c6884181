import { plural, withCommas } from "@queenside/studio/wording";
import type { ReactElement } from "react";
import { keyHint, tab } from "../drawing/labels.js";
import { flow, spread, widthOf } from "../drawing/text.js";
import type { Binding } from "../shell/screen.js";
import type { Session } from "../shell/session.js";
import { Lines } from "./lines.js";

const FIRST_STEPS = [
  { shown: "2", label: "solve a board" },
  { shown: "space", label: "watch a search" },
  { shown: "5", label: "estimate" },
  { shown: "?", label: "more" },
  { shown: "q", label: "quit" },
];

export function Header({ session }: { session: Session }): ReactElement {
  const { theme, window, position } = session.shell;
  const tabs = session.screens.map((screen, index) => {
    const current = screen === session.screen;
    const number = current ? index + 1 : theme.muted(String(index + 1));
    const badge = screen.badge?.();
    return tab(`${number} ${screen.title}${badge ? ` ${badge}` : ""}`, current, theme);
  });
  const brand = ` ${theme.strong(`${theme.ascii ? "" : theme.warm("♛ ")}Queenside`)} `;
  const size = theme.strong(`n = ${withCommas(position.n)}`);
  const rules = position.rules.name === "classic" ? [] : [theme.warm(position.rules.name)];
  const contents = [
    position.queenCount > 0 && plural(position.queenCount, "queen"),
    position.blockedCount > 0 && `${withCommas(position.blockedCount)} blocked`,
  ].filter(Boolean);
  const brief = [
    position.queenCount > 0 && `♛ ${position.queenCount}`,
    position.blockedCount > 0 && `# ${position.blockedCount}`,
  ].filter(Boolean);
  // The rules and the size always show. The name, the contents and then the other tabs' words give way.
  const numbers = session.screens.map((screen, index) =>
    screen === session.screen ? tabs[index] : theme.muted(` ${index + 1} `),
  );
  const [whole, short, least] = [
    [size, ...contents].join(", "),
    [size, ...brief].join(" "),
    size,
  ].map((text) => (session.screen.standsAlone ? "" : [...rules, text].join(" ")));
  const layouts = [
    [brand + tabs.join(""), whole],
    [brand + tabs.join(""), short],
    [tabs.join(""), whole],
    [tabs.join(""), short],
    [tabs.join(""), least],
    [brand + numbers.join(""), whole],
  ];
  const [left, right] = layouts.find((sides) => widthOf(sides.join("")) + 2 <= window.width) ?? [
    numbers.join(""),
    least,
  ];
  return (
    <Lines lines={[spread(left, `${right} `, window.width)]} width={window.width} height={1} />
  );
}

export function Footer({ session }: { session: Session }): ReactElement {
  const { theme, window } = session.shell;
  const line = (
    bindings: Pick<Binding, "shown" | "label">[],
    paint: (label: string) => string,
  ): string => {
    const hints = bindings.flatMap(({ shown, label }) =>
      label ? [keyHint(shown, paint(label), theme)] : [],
    );
    const roomy = flow(hints, window.width - 2, "   ");
    return ` ${(roomy.length > 1 ? flow(hints, window.width - 1) : roomy)[0] ?? ""}`;
  };
  const everywhere = session.isNew
    ? line(FIRST_STEPS, theme.strong)
    : line(session.bindings(), theme.muted);
  const lines = [line(session.screen.bindings(), String), everywhere];
  return <Lines lines={lines} width={window.width} height={2} />;
}
