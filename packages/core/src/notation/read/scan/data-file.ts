import { describeValue } from "../../../base/errors.js";
import { type ParseOptions, unreadable } from "../../reading.js";
import { type Item, listDraft } from "../items.js";
import type { Line } from "../text/lines.js";
import {
  type Field,
  type Fields,
  dataFileDraft,
  fieldsIn,
  numbersIn,
  requireOnlyFields,
  sizeIn,
} from "./fields.js";
import { isScalar } from "./groups.js";
import { Group, Key, parseValues } from "./values.js";

const LISTS = /^(init|blocks|diags|row|col)$/;
const ASSIGNMENT =
  /^(?:letting\s+\w+\s*(?:=|be\b)|(?:init|blocks|diags|row|col)\s*=\s*(?:\[|array|$)|(?:int\s*:\s*)?(?:n|m|numdiags)\s*=\s*(?:[-\w.]+\s*)?(?:[;%$]|$))/i;

export function startsWithAssignment(text: string): boolean {
  return ASSIGNMENT.test(text);
}

/** Gathers the assignments of a CSPLib parameter file or of MiniZinc data. */
export class DataFile {
  private readonly fields: Fields = new Map();
  private format: "param" | "dzn" | "size" = "size";

  constructor(private readonly options: ParseOptions) {}

  /** Takes a line of assignments. A name that comes again starts another board. */
  *read(first: Line, nextLine: () => Line | undefined): Generator<Item, void, undefined> {
    const inEssence = /^\s*letting\b/i.test(first.text);
    const nextPlainLine = (): Line | undefined => {
      const line = nextLine();
      return line && withoutEssence(line);
    };
    const root = parseValues(withoutEssence(first), nextPlainLine);
    for (let line; root.values.at(-1) instanceof Key && (line = nextPlainLine());) {
      if (/^\s*[%$]/.test(line.text)) continue;
      for (const value of parseValues(line, nextPlainLine).values) root.values.push(value);
    }
    requireOnlyFields(root);
    for (const field of fieldsIn(root)) {
      if (this.fields.has(field.name)) yield* this.finish();
      if (inEssence || root.semicolons) this.format = inEssence ? "param" : "dzn";
      yield* this.add({ ...field, value: withoutArray1d(field) });
    }
  }

  /** What the assignments so far amount to. */
  *finish(): Generator<Item, void, undefined> {
    if (this.fields.size === 0) return;
    const [fields, format] = [new Map(this.fields), this.format];
    this.fields.clear();
    const [{ line }] = fields.values();
    const [size, col] = [fields.get("n"), fields.get("col")];
    const lists = [...fields.keys()].filter((name) => LISTS.test(name));
    const count = fields.get("numdiags") ?? (format === "dzn" ? fields.get("m") : undefined);
    if (lists.length === 0 && count && sizeIn(count) > 0) {
      throw unreadable(count.line, `${count.name} is given, but the list that it counts is not.`);
    }
    const isSolution = col && lists.length === 1 && !fields.has("m");
    if (lists.length > 0 && !isSolution) yield dataFileDraft(fields, line, this.options);
    else if (size) yield { kind: "size", line, n: sizeIn(size), format };
    if (isSolution) yield listDraft(col.line, numbersIn(col));
    this.format = "size";
  }

  private *add(field: Field): Generator<Item, void, undefined> {
    const { name, line, value } = field;
    if (LISTS.test(name) || /^(n|m|numdiags)$/.test(name)) this.fields.set(name, field);
    else if (value instanceof Group && value.values.every(isScalar)) {
      yield* this.finish();
      yield listDraft(line, numbersIn(field));
    } else if (typeof value === "object") {
      const cause = `${describeValue(name)} is not one of the lists that are read: init, blocks, diags, row and col.`;
      throw unreadable(line, cause);
    }
  }
}

/** Essence's keywords, and the index domains in its matrices, say nothing about the board. */
function withoutEssence(line: Line): Line {
  const text = line.text
    .replace(/\bletting\s+(\w+)\s+be\b/gi, "$1 =")
    .replace(/\bletting\b|^\s*int\s*:|;\s?int\([\d.]*\)/gi, "");
  return { ...line, text };
}

function withoutArray1d({ value }: Field): Field["value"] {
  return value instanceof Group && value.name === "array1d" ? value.values.at(-1) : value;
}
