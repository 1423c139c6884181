import { type ParseError, unreadable } from "../reading.js";
import { SquareList } from "./int-list.js";
import { entryIn, notAnEntry } from "./numbers.js";
import { Group, Key, Pairs, type Value } from "./values.js";

export function isScalar(value: Value): value is number | string | Int32Array {
  return typeof value !== "object" || value instanceof Int32Array;
}

/** A value as it might have been written, as far as a label needs. */
export function textOf(value: Value): string {
  if (value instanceof Key) return `${value.name}:`;
  if (value instanceof Group) return value.name + value.values.slice(0, 4).map(textOf).join(" ");
  return typeof value === "object" ? "" : String(value);
}

export function notAllPairs(line: number): ParseError {
  return unreadable(line, "Among these pairs is something that is not two whole numbers.");
}

/** A group's values as the entries of a list. Anything else among them is an error. */
export function listIn({ values, line }: Group): Int32Array {
  if (values.length === 1 && values[0] instanceof Int32Array) return values[0];
  const lifted = values.find((value) => value instanceof Int32Array);
  const list = new Int32Array(values.length + (lifted ? lifted.length - 1 : 0));
  let length = 0;
  for (const value of values) {
    if (!isScalar(value)) throw unreadable(line, "This list should hold only numbers.");
    if (value instanceof Int32Array) {
      list.set(value, length);
      length += value.length;
      continue;
    }
    const entry = typeof value === "number" ? value : entryIn(value.trim());
    if (entry === undefined) throw notAnEntry(line, value as string);
    list[length++] = entry;
  }
  return list;
}

/** The pairs that a group holds, if it holds nothing else. */
export function pairsIn(group: Group): SquareList | undefined {
  const { values, line, bracket } = group;
  if (values.length === 1 && values[0] instanceof Pairs) return values[0].squares;
  const squares = new SquareList();
  const isMap = bracket !== "[" && values[0] instanceof Key;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    const pair = isMap ? mapEntry(value, values[++index]) : pairIn(value);
    if (!pair) return undefined;
    squares.add(pair[0], pair[1], value instanceof Group ? value.line : line);
  }
  return squares;
}

/** `{"row": 0, "col": 1}`, or Prolog's `1/2` and `1-2`. */
export function pairIn(value: Value): [number, number] | undefined {
  if (typeof value === "string") {
    const match = /^(\d{1,9})[/-](\d{1,9})$/.exec(value);
    return match ? [Number(match[1]), Number(match[2])] : undefined;
  }
  if (!(value instanceof Group) || !(value.values[0] instanceof Key)) return undefined;
  const [row, column] = [/^(r|row|x)$/i, /^(c|col|column|y)$/i].map((name) => {
    const at = value.values.findIndex((key) => key instanceof Key && name.test(key.name));
    return at < 0 ? undefined : value.values[at + 1];
  });
  return typeof row === "number" && typeof column === "number" ? [row, column] : undefined;
}

/** One entry of `{0: 1, 1: 3}`. */
function mapEntry(key: Value, column: Value | undefined): [number, number] | undefined {
  const isRow = key instanceof Key && /^\d{1,9}$/.test(key.name);
  return isRow && typeof column === "number" ? [Number(key.name), column] : undefined;
}
