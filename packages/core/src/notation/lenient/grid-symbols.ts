import type { Draft } from "../items.js";
import { type ReadOptions, ambiguous, unreadable } from "../reading.js";

type Meaning = "queen" | "blocked" | "empty";

const PHRASES = { queen: "a queen", blocked: "a blocked square", empty: "an empty square" };
/** Symbols that some programs use for a queen, and others for an empty square. */
const TWO_FACED = "*o@+●";
const FLAGS = { xMeans: "--x-means", hashMeans: "--hash-means", starMeans: "--star-means" };

/** Works out what a grid's marks stand for, and notes what it decides. */
export class Symbols {
  readonly marks: Record<Meaning, string> = { queen: "Q1!", blocked: "!", empty: "" };
  hasQueens: boolean;
  private readonly all: string;

  constructor(
    private readonly rows: string[],
    private readonly draft: Draft,
  ) {
    this.all = rows.join("");
    this.hasQueens = /[Q1!]/.test(this.all);
  }

  has = (mark: string): boolean => this.all.includes(mark);

  isOnePerRow = (mark: string): boolean =>
    this.rows.every(
      (marks) => marks.includes(mark) && marks.indexOf(mark) === marks.lastIndexOf(mark),
    );

  decide(mark: string, meaning: Meaning, shown: string = mark): void {
    this.marks[meaning] += mark;
    this.hasQueens ||= meaning === "queen";
    this.draft.notes.push(`taking ${shown} for ${PHRASES[meaning]}`);
  }

  decideAll({ xMeans, hashMeans, starMeans }: ReadOptions, isPuzzle: boolean): void {
    if (!/[^Q.]/.test(this.all)) return;
    const { has, isOnePerRow, rows, draft } = this;
    if (has("Q") && has("1"))
      throw unreadable(draft.line, "The grid has both Q and 1, so 1 is unclear.");
    const showsEmpty = [..."-._0 ■"].some(has);
    if (has("#") && hashMeans) this.decide("#", hashMeans);
    if (has("*") && starMeans) this.decide("*", starMeans);
    if (has("X") && xMeans) this.decide("X", xMeans);
    else if (has("X") && !this.hasQueens && isOnePerRow("X")) this.decide("X", "queen");
    else if (has("X") && (this.hasQueens || isPuzzle))
      this.presume("X", "blocked", "xMeans", isPuzzle ? undefined : this.otherMeaning("X"));
    else if (has("X"))
      throw ambiguous(
        draft.line,
        "X could be a queen or a blocked square.",
        "xMeans",
        "queen",
        "blocked",
        "empty",
      );

    const isOpen = (mark: string): boolean =>
      has(mark) && !Object.values(this.marks).join("").includes(mark);
    const candidates = [...TWO_FACED, "■"].filter(
      (mark) => rows.length > 2 && isOpen(mark) && isOnePerRow(mark),
    );
    if (!this.hasQueens && candidates.length === 1) this.decide(candidates[0], "queen");
    const unclear = [...TWO_FACED].filter(isOpen);
    const isEverywhere = unclear.length === 1 && !this.all.replaceAll(unclear[0], "");
    const isBackground =
      unclear.length === 1 && ![..."-._0 "].some(has) && (this.hasQueens || isEverywhere);
    if (isBackground) this.decide(unclear[0], "empty");
    else if (unclear.join("") === "*" && showsEmpty) {
      this.presume("*", "blocked", "starMeans", this.hasQueens ? "empty" : "queen");
    } else if (unclear.length > 0) {
      const cause = `It is unclear what "${unclear[0]}" stands for in this grid. Write Q for a queen, . for an empty square and # for a blocked one.`;
      throw unreadable(draft.line, cause);
    }
    if (isOpen("■") && [..."-._0 "].some(has) && !this.isChequered("■")) {
      if (!this.hasQueens)
        throw unreadable(
          draft.line,
          "It is unclear what the dark squares stand for in this grid. Write Q for a queen and # for a blocked square.",
        );
      this.decide("■", "empty", "each dark square");
    }
    if (has("%") && hashMeans) this.decide("%", hashMeans, "###");
    else if (has("%") && this.isChequered("%")) this.presume("%", "empty", "hashMeans", "blocked");
    else if (has("%")) this.presume("%", "blocked", "hashMeans", "empty");
    const other = isOpen("#") && !isPuzzle ? this.otherMeaning("#") : undefined;
    if (other) this.presume("#", "blocked", "hashMeans", other);
    else if (isOpen("#")) this.marks.blocked += "#";
  }

  /** What a mark for blocked squares could as well be, going by where it stands. */
  private otherMeaning(mark: string): Meaning | undefined {
    if (this.rows.length < 3) return undefined;
    if (!this.hasQueens && this.isOnePerRow(mark)) return "queen";
    const isBackground = this.hasQueens && ![..."-._0 ■o"].some(this.has);
    const isFrame =
      this.hasQueens &&
      this.rows.every((marks, row) =>
        row % (marks.length - 1) === 0
          ? !marks.replaceAll(mark, "")
          : marks[0] === mark && marks.endsWith(mark),
      );
    return isBackground || isFrame || this.isChequered(mark) ? "empty" : undefined;
  }

  /** Whether a mark is on all the squares of one colour that have no queen, and on no others. */
  private isChequered(mark: string): boolean {
    const { all, rows, marks } = this;
    const colourOf = (place: number): number =>
      (Math.floor(place / rows[0].length) + (place % rows[0].length)) % 2;
    const colour = colourOf(all.indexOf(mark));
    for (let place = 0; place < all.length; place++) {
      if (
        (all[place] === mark) !== (colourOf(place) === colour) &&
        !marks.queen.includes(all[place])
      )
        return false;
    }
    return true;
  }

  /** Takes the usual meaning, and names the flag for the other one. */
  private presume(
    mark: string,
    meaning: Meaning,
    option: keyof typeof FLAGS,
    other: Meaning | undefined,
  ): void {
    const { draft } = this;
    this.decide(mark, meaning, mark === "%" ? "###" : mark);
    if (!other) return;
    draft.notes.push(`${draft.notes.pop()} (${FLAGS[option]} ${other} if it is ${PHRASES[other]})`);
    draft.doubt ??= { option, choices: [other] };
  }
}
