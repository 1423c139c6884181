import { describeValue } from "../../base/errors.js";
import { type Item, listDraft, sizeItems } from "../items.js";
import { unreadable } from "../reading.js";
import {
  type Field,
  type Fields,
  fieldsIn,
  numbersIn,
  requireOnlyFields,
  sizeIn,
} from "../text/fields.js";
import { isScalar } from "../text/groups.js";
import { namesBlocked } from "../text/hints.js";
import type { Lines } from "../text/lines.js";
import { Group, Key, Pairs, parseValues } from "../text/values.js";
import { dznDraft } from "./dzn.js";
import { paramDraft } from "./param.js";
import { type Reader, type Reading, skipTo } from "./reader.js";

const LISTS = /^(init|blocks|diags|row|col|given)$/;
/** `letting q be`, `blocks = [`, `int: n = 8;` */
const ASSIGNMENT =
  /^(?:letting\s+\w+\s*(?:=|be\b)|(?:init|blocks|diags|row|col)\s*=\s*(?:\[|array|$)|given = \{|(?:int\s*:\s*)?(?:n|m|numdiags)\s*=\s*(?:[-\w.]+\s*)?(?:[;%$]|$))/i;

const isAssignment = (text: string): boolean => ASSIGNMENT.test(text);

/** The assignments of a CSPLib parameter file, of MiniZinc data, or of a solution from Conjure. */
export const dataFileReader: Reader = {
  name: "param",
  recognises: isAssignment,
  *read(lines, reading) {
    const fields: Fields = new Map();
    let format: "param" | "dzn" | "size" = "size";
    do {
      const inEssence = /^letting\b/i.test(lines.peek()!.text);
      const root = takeAssignments(lines);
      for (const field of fieldsIn(root)) {
        const isParameter = LISTS.test(field.name) || /^(n|m|numdiags)$/.test(field.name);
        if (field.value instanceof Group && field.value.name === "array1d") {
          field.value = field.value.values.at(-1);
        }
        // A name that comes again starts another board, and so does a solution.
        if (isParameter ? fields.has(field.name) : typeof field.value === "object") {
          yield* boardIn(fields, format, reading);
          fields.clear();
          format = "size";
        }
        if (inEssence || root.semicolons) format = inEssence ? "param" : "dzn";
        if (isParameter) fields.set(field.name, field);
        else if (typeof field.value === "object") yield* solutionIn(field, reading);
      }
    } while (skipTo(lines, isAssignment, true));
    yield* boardIn(fields, format, reading);
  },
};

function takeAssignments(lines: Lines): Group {
  const root = parseValues(lines.take()!, lines, withoutEssence);
  while (root.values.at(-1) instanceof Key && skipTo(lines, () => true, false)) {
    root.values.push(...parseValues(lines.take()!, lines, withoutEssence).values);
  }
  requireOnlyFields(root);
  return root;
}

/** Essence's keywords, and the index domains in its matrices, say nothing about the board. */
function withoutEssence(text: string): string {
  return text
    .replace(/\bletting\s+(\w+)\s+be\b/gi, "$1 =")
    .replace(/\bletting\b|^\s*int\s*:|;?\s*\bint\([\d.]*\)/gi, "")
    .replaceAll("-->", ":");
}

function* boardIn(
  fields: Fields,
  format: "param" | "dzn" | "size",
  { options }: Reading,
): Generator<Item, void, undefined> {
  if (fields.size === 0) return;
  const [{ line }] = fields.values();
  const [size, col] = [fields.get("n"), fields.get("col")];
  const n = size && sizeIn(size);
  const lists = [...fields.values()].filter(({ name }) => LISTS.test(name));
  const count = fields.get("numdiags") ?? (format === "dzn" ? fields.get("m") : undefined);
  if (lists.length === 0 && count && sizeIn(count) > 0) {
    throw unreadable(count.line, `${count.name} is given, but the list that it counts is not.`);
  }
  const isSolution = col && lists.length === 1 && !fields.has("m");
  if (lists.length === 0 || isSolution) {
    if (n !== undefined) yield* sizeItems(line, format, n);
    if (isSolution) yield listDraft(col.line, numbersIn(col));
    return;
  }
  const isParam = ({ name }: Field): boolean => /^(init|blocks|diags)$/.test(name);
  if (!lists.some(isParam)) return yield dznDraft(fields, line, n);
  if (lists.length === 1) return yield paramDraft(lists[0], fields, line, n, options);
  const cause = `${lists[0].name} and ${lists[1].name} belong to different formats, which count differently. Use JSON or a grid for a board with both.`;
  throw unreadable(lists[1].line, cause);
}

/** A list, function or matrix under any other name. Pairs there may be a misspelt `blocks`. */
function solutionIn(field: Field, reading: Reading): Iterable<Item> {
  const { name, line, value } = field;
  if (value instanceof Group) {
    if (value.values.every(isScalar) && !value.isBarred) return [listDraft(line, numbersIn(field))];
    const arePairs =
      value.values[0] instanceof Pairs && (value.bracket === "[" || namesBlocked(name));
    if (!arePairs || /^(q|queens?)$/.test(name)) return reading.readValue(value, "");
  }
  const cause = `${describeValue(name)} is not one of the lists that are read: init, blocks, diags, row and col.`;
  throw unreadable(line, cause);
}
