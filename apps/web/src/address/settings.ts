import { describeValue } from "@queenside/core/messages";
import type { FieldKind } from "../views/view.js";
import { VIEWS, type View } from "../views/views.js";

type FieldsOf<Name extends View> = (typeof VIEWS)[Name]["fields"];
type Field = { [Name in View]: keyof FieldsOf<Name> }[View];
type ValueOf<Kind> = Kind extends readonly (infer Word)[]
  ? Word
  : Kind extends number
    ? number
    : string;

/** What a link says beyond the view and the board. A field that is missing has its default. */
export type Settings = {
  readonly [Name in Field]?: ValueOf<Extract<FieldsOf<View>, Record<Name, unknown>>[Name]>;
};

/** The fields that mark a place in one board's search, and mean nothing on another board. */
export const NO_PLACE: Settings = {
  step: undefined,
  solution: undefined,
  image: undefined,
  path: undefined,
};

function fieldsOf(view: View): [Field, FieldKind][] {
  return Object.entries(VIEWS[view].fields) as [Field, FieldKind][];
}

export function writeSettings(view: View, settings: Settings): string[] {
  return fieldsOf(view).flatMap(([field]) => {
    const value = settings[field];
    return value === undefined ? [] : [new URLSearchParams({ [field]: String(value) }).toString()];
  });
}

/** Leaves out each value that makes no sense, and adds a sentence about it to `problems`. */
export function readSettings(view: View, fields: URLSearchParams, problems: string[]): Settings {
  const settings: Record<string, string | number> = {};
  for (const [field, kind] of fieldsOf(view)) {
    const text = fields.get(field);
    if (text === null) continue;
    const expected = expectationMissed(kind, text);
    if (expected) {
      problems.push(`The link's ${field} must be ${expected}. It is ${describeValue(text)}.`);
    } else settings[field] = typeof kind === "number" ? Number(text) : text;
  }
  return settings;
}

function expectationMissed(kind: FieldKind, text: string): string | undefined {
  if (kind === "text") return undefined;
  if (typeof kind !== "number")
    return kind.includes(text) ? undefined : `one of ${kind.join(", ")}`;
  const number = /^\d+$/.test(text) ? Number(text) : NaN;
  if (Number.isSafeInteger(number) && number >= kind) return undefined;
  const end = number > Number.MAX_SAFE_INTEGER ? `to ${Number.MAX_SAFE_INTEGER}` : "up";
  return `a whole number from ${kind} ${end}`;
}
