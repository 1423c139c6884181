import type { Theme } from "./theme.js";

/** A tab. Brackets mark the current one, so that it shows without colour or inverse. */
export function tab(title: string, current: boolean, theme: Theme): string {
  if (!current) return ` ${title} `;
  return theme.selected(theme.colours === 0 ? `[${title}]` : ` ${title} `);
}

/** ASCII has no arrows, and `<` would be taken for that key, so there the letters stand for them. */
export function keyName(shown: string, theme: Theme): string {
  const letterOf = (arrow: string): string => "hjkl"["←↓↑→".indexOf(arrow)];
  return theme.strong(theme.accent(theme.ascii ? shown.replace(/[←↓↑→]/g, letterOf) : shown));
}

export function keyHint(shown: string, label: string, theme: Theme): string {
  return `${keyName(shown, theme)} ${label}`;
}
