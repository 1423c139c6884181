import type { Component } from "svelte";
import type { Arrival } from "../files/arrival.js";

/** What a link's field holds: one of some words, a whole number from this one up, or any text. */
export type FieldKind = readonly string[] | number | "text";

export interface ViewDefinition<Fields = Record<string, FieldKind>> {
  readonly name: string;
  /** What a person comes here to do, in a few words. */
  readonly purpose: string;
  /** Whether it has a tab of its own. The others are offered under "More". */
  readonly leads?: boolean;
  /** A view that stands alone has no use for the shared board, so its links leave that out. */
  readonly standsAlone?: boolean;
  /** Fetches the view when it is first opened. */
  readonly load: () => Promise<{ default: Component }>;
  /** Its fields in a link, in the order in which they are written. */
  readonly fields: Fields;
  /** Whether something pasted or dropped is for this view. What no view claims opens in Play. */
  readonly claims?: (arrival: Arrival, isOpen: boolean) => boolean | Promise<boolean>;
}

export function defineView<const Fields extends Record<string, FieldKind>>(
  view: ViewDefinition<Fields>,
): ViewDefinition<Fields> {
  return view;
}
