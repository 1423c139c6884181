import {
  type Draft,
  type Files,
  Gap,
  type Hint,
  type Item,
  type Refusal,
  type Row,
  type Separator,
} from "../items.js";
import { type ReadOptions, asRefusal, unreadable } from "../reading.js";
import { takeFlatBoards, takePanels, withoutTallCells } from "./grid-layouts.js";
import { findShape } from "./grid-shape.js";
import { isRuler, ruleSymbolOf, startsGrid, takeFilesBelow } from "./grid-start.js";
import { gridDraft } from "./grid.js";
import { Items } from "./item-queue.js";
import { ListReader } from "./lists.js";
import { type Place, isNamed, takeNamed } from "./named.js";
import { takeQuickly } from "./quick.js";
import { takeVariables } from "./variables.js";

type Assembled = Draft | Hint | Refusal;

/** Joins the items that belong to one board. A board that cannot be read gives one refusal. */
export function* assemble(source: Iterable<Item>, options: ReadOptions): Generator<Assembled> {
  const items = new Items(source);
  const assembler = new Assembler(items, options);
  for (let item = items.peek(); item; item = items.peek()) {
    const fallback = "fallback" in item ? item.fallback : undefined;
    try {
      for (const result of assembler.take(item)) {
        if (result.kind === "draft" && item.kind === "row") result.fallback ??= fallback;
        if (result.kind === "draft") assembler.isAfterBoard ||= !result.fallback;
        else if (result.kind === "hint" && result.n !== undefined) assembler.isAfterBoard = false;
        yield result;
      }
    } catch (error) {
      const refusal = asRefusal(error, undefined);
      skipRestOfBoard(items, item, options);
      if (!fallback) yield { kind: "refusal", error: refusal };
    }
  }
}

class Assembler implements Place {
  private readonly lists: ListReader;
  private files: Files | undefined;
  announced: Separator["announces"];
  isColumnFirst = false;
  isAfterBoard = false;

  constructor(
    private readonly items: Items,
    private readonly options: ReadOptions,
  ) {
    this.lists = new ListReader(options);
  }

  /** Takes the next item, with those that belong to it. */
  take(item: Item): Iterable<Assembled> {
    const { items, options } = this;
    if (item.kind === "row") return this.takeRows(item);
    if (item.kind === "named") return takeNamed(items, this, options);
    if (item.kind === "variables") return takeVariables(items);
    if (item.kind === "refusal") throw item.error;
    items.skip();
    if (item.kind === "draft") return [item.isMap ? this.withQueensBelow(item) : item];
    if (item.kind === "hint") return [item];
    if (item.kind === "files") this.files = item;
    else if (item.strength === Gap.heading) {
      [this.files, this.announced] = [undefined, item.announces];
      this.isColumnFirst ||= item.announces === "column, row";
    } else if (this.announced === "board" || this.announced === "solution")
      this.announced = undefined;
    return [];
  }

  private takeRows(row: Row): Iterable<Assembled> {
    const { items, options, files } = this;
    const plain = row.isPlain && !files ? takeQuickly(items, row) : undefined;
    if (plain) return [plain];
    if (isRuler(items)) {
      items.skip();
      return [];
    }
    const boards = takeFlatBoards(items, options) ?? takePanels(items, options);
    if (boards) {
      const below = takeFilesBelow(items, boards[0].length);
      const above = files ?? below;
      return boards.flatMap((rows) => [...assemble(above ? [above, ...rows] : rows, options)]);
    }
    if (startsGrid(items, 0, options)) {
      const grid = this.takeGrid(options);
      return grid ? [grid] : [];
    }
    if (isNamed(row, options)) return takeNamed(items, this, options);
    if (row.digits && this.announced?.includes(",")) {
      throw unreadable(row.line, "This line has one number, where its heading names two.");
    }
    return this.lists.take(items);
  }

  private takeGrid(options: ReadOptions, isPuzzle: boolean = false): Draft | undefined {
    const { items } = this;
    const tall = withoutTallCells(items);
    const shape = findShape(tall ? new Items(tall) : items, options);
    if (!shape) return void skipRules(items);
    if (!tall) items.skip(shape.rows[shape.rows.length - 1].distance + 1);
    const files = takeFilesBelow(items, shape.n);
    const above = this.files;
    this.files = undefined;
    const draft = gridDraft(shape, above ?? files, options, isPuzzle);
    const isBlank = shape.rows.every((row) => row.ruleSymbol === " ");
    const isAnnounced = this.announced === "board" || this.announced === "solution";
    if ((isBlank || (shape.n === 1 && !/[Q!]/.test(shape.rows[0].marks))) && !isAnnounced)
      draft.fallback = "blank";
    return draft;
  }

  /** A map of regions, with the grid of queens and crosses that may follow it. */
  private withQueensBelow(map: Draft): Draft {
    const { items, options } = this;
    const gap = items.peek();
    const distance = gap?.kind === "gap" && gap.announces !== "board" ? 1 : 0;
    const first = items.peek(distance);
    if (first?.kind === "refusal" && !(gap?.kind === "gap" && gap.strength === Gap.heading))
      throw first.error;
    if (first?.kind !== "row" || !startsGrid(items, distance, {})) return map;
    if (ruleSymbolOf(first) && first.cells?.marks.length !== map.n) return map;
    items.skip(distance);
    const grid = this.takeGrid(options, true);
    if (grid && grid.n !== map.n) {
      throw unreadable(
        grid.line,
        `This grid has size ${grid.n}, but the map above it has size ${map.n}.`,
      );
    }
    return { ...map, drawn: grid?.drawn, notes: [...map.notes, ...(grid?.notes ?? [])] };
  }
}

/** Takes one rule, or all of a run that is too long for a board, lest its end pass for one. */
function skipRules(items: Items): void {
  const { marks } = (items.peek() as Row).cells!;
  const isSame = (item: Item | undefined): boolean =>
    item?.kind === "row" && item.cells?.marks === marks;
  let run = 1;
  while (run <= marks.trim().length && isSame(items.peek(run))) run++;
  items.skip();
  if (marks.trim() === "" || run <= marks.trim().length) return;
  while (isSame(items.peek())) items.skip();
}

/** Passes the other lines of a grid, or of a square to a line, lest they pass for another board. */
function skipRestOfBoard(items: Items, first: Item, options: ReadOptions): void {
  const isUntaken = items.peek() === first;
  if (isUntaken) items.skip();
  // A row that was taken is a list, or a grid of known shape, and nothing of either is left.
  const isWhole =
    first.kind === "row"
      ? isUntaken
        ? !isPart(first)
        : !isNamed(first, options)
      : first.kind === "variables";
  // Two bad lines in a row are two bad boards, unless good rows stand round them.
  for (let isInBoard = first.kind !== "refusal"; !isWhole; isInBoard = true) {
    const { item, distance } = items.peekPastGap(0, Gap.rule);
    if (!isPart(item) && !(item?.kind === "refusal" && isInBoard)) return;
    items.skip(distance + 1);
  }
}

/** Whether an item is a row of a grid, or one square or entry, rather than a whole board. */
function isPart(item: Item | undefined): boolean {
  if (item?.kind === "named") return item.squares.length === 1 && !item.enclosed;
  if (item?.kind !== "row") return false;
  const { numbers, digits, cells } = item;
  if (digits || numbers?.length === 2) return true;
  return !!cells && (!numbers || /^[01]+$/.test(cells.marks));
}
