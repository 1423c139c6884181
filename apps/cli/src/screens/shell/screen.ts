import type { ReactElement } from "react";
import type { Size } from "../drawing/text.js";
import type { Saving } from "./saving.js";

/** One row of the key map. The footer, the help and the keys themselves all come from these. */
export interface Binding {
  /** The keys as people see them. */
  shown: string;
  /** A word or two for the footer. Without it, the keys are only in the help. */
  label?: string | undefined;
  help: string;
  actions: Readonly<Record<string, () => void>>;
}

export interface Screen {
  readonly title: string;
  /** What a person comes here to do. */
  readonly purpose: string;
  /** Whether it has a board of its own, so that the keys for the shared one are left out. */
  readonly standsAlone?: boolean;
  /** A few sentences for the help. */
  about(): string;
  bindings(): Binding[];
  view(size: Size): ReactElement;
  /** Called when the screen comes into sight, and whenever the board changes while it is there. */
  show(): void;
  /** Called when it goes out of sight. */
  hide(): void;
  resized?(): void;
  /** What is on the screen, for saving, where that is more than the shared board. */
  saving?(): Saving | undefined;
  /** Called when the app ends, for work that goes on out of sight. Resolves once that is saved. */
  close?(): Promise<void>;
  /** A word beside the title, about such work. */
  badge?(): string | undefined;
}

const LETTERS = { left: "h", down: "j", up: "k", right: "l" };

/** Actions for the arrows and for h, j, k and l alike. */
export function arrows(
  moves: Partial<Record<keyof typeof LETTERS, () => void>>,
): Binding["actions"] {
  return Object.fromEntries(
    Object.entries(moves).flatMap(([arrow, move]) => [
      [arrow, move],
      [LETTERS[arrow as keyof typeof LETTERS], move],
    ]),
  );
}

/** A binding for one key. */
export function bind(key: string, label: string, help: string, action: () => void): Binding {
  return { shown: key === " " ? "space" : key, label, help, actions: { [key]: action } };
}

/** The item `by` places on, going round at the ends. */
export function cycle<Item>(items: readonly Item[], current: Item, by: 1 | -1): Item {
  return items[(items.indexOf(current) + by + items.length) % items.length];
}
