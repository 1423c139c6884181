import { type ParseOptions, asRefusal } from "../../reading.js";
import { type Draft, type Files, Gap, type Item, type Row } from "../items.js";
import { gridDraft } from "./grid.js";
import { findShape } from "./grid-shape.js";
import { isRuler, startsGrid, takeFilesBelow } from "./grid-start.js";
import { Lookahead } from "./lookahead.js";
import { ListReader } from "./lists.js";
import { isNamed, readNamed } from "./named.js";

export type Assembled = Extract<Item, { kind: "draft" | "size" | "base" | "refusal" }>;

/** Joins the items that belong to one board. */
export function* assemble(source: Iterator<Item>, options: ParseOptions): Generator<Assembled> {
  const items = new Lookahead(source);
  const lists = new ListReader(options);
  let files: Files | undefined;
  let announced = false;
  let columnFirst = false;
  for (let item = items.peek(); item; item = items.peek()) {
    try {
      if (item.kind === "gap") {
        if (item.strength === Gap.heading) files = undefined;
        announced = item.announcesBoard ?? false;
        columnFirst ||= item.columnFirst ?? false;
        items.skip();
      } else if (item.kind === "files") {
        files = item;
        items.skip();
      } else if (item.kind === "row" && isRuler(items)) {
        items.skip();
      } else if (item.kind === "row" && startsGrid(items, 0, options)) {
        const grid = readGrid(items, files, options);
        if (!grid) continue;
        grid.doubtful &&= !announced;
        yield grid;
        files = undefined;
      } else if (item.kind === "named" || (item.kind === "row" && isNamed(item, options))) {
        yield* readNamed(items, columnFirst, options);
      } else if (item.kind === "row") {
        const list = lists.read(items);
        if (list) yield list;
      } else {
        items.skip();
        yield item;
      }
    } catch (error) {
      if (items.peek() === item) while (items.peek()?.kind === "row") items.skip();
      const next = items.peek();
      if (next?.kind === "refusal") {
        items.skip();
        yield next;
        while (items.peek()?.kind === "row") items.skip();
      } else yield { kind: "refusal", error: asRefusal(error, undefined) };
    }
  }
}

function readGrid(
  items: Lookahead,
  above: Files | undefined,
  options: ParseOptions,
): Draft | undefined {
  const shape = findShape(items, options);
  if (!shape) {
    skipRules(items);
    return undefined;
  }
  items.skip(shape.rows[shape.rows.length - 1].distance + 1);
  const below = takeFilesBelow(items, shape.n);
  const isBlank = shape.rows.every((row) => row.ruleSymbol === " ");
  const draft = gridDraft(shape, above ?? below, options);
  draft.doubtful = isBlank || (shape.n === 1 && !/[Q!1]/.test(shape.rows[0].marks));
  return draft;
}

/** Takes one rule, or all of a run that is too long for a board, lest its end pass for one. */
function skipRules(items: Lookahead): void {
  const { marks } = (items.peek() as Row).cells!;
  const isSame = (item: Item | undefined): boolean =>
    item?.kind === "row" && item.cells?.marks === marks;
  let run = 1;
  while (run <= marks.trim().length && isSame(items.peek(run))) run++;
  items.skip();
  if (marks.trim() === "" || run <= marks.trim().length) return;
  while (isSame(items.peek())) items.skip();
}
