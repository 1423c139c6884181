import type { SolutionPager } from "@queenside/core/solving";
import { quickCount, whyNoSymmetry } from "../count/index.js";
import type { Position } from "../play/index.js";
import { Store, messageOf } from "../store/index.js";
import { type Order, openSource, orderFor } from "./sources.js";

const LARGEST_PAGE = 2000;

export interface GalleryState {
  /** How many solutions `at` can give so far. */
  readonly found: number;
  /** How many there are, where that is known. */
  readonly total: number | undefined;
  /** Whether no more will come. In random order, that does not show that there are no more. */
  readonly done: boolean;
  readonly searching: boolean;
  readonly error: string | undefined;
}

interface Search {
  controller: AbortController;
  source: SolutionPager;
  /** A source that was opened again starts over, and gives what is already known. */
  given: number;
}

/** One board's solutions, found on a worker as they are wanted. Call `stop` when out of sight. */
export class Gallery extends Store<GalleryState> {
  readonly position: Position;
  readonly order: Order;
  /** Whether it holds only the first of each set of rotations and reflections. */
  readonly fundamental: boolean;
  private readonly solutions: number[][] = [];
  private wanted = 0;
  private search: Search | undefined;

  /** `fundamental` is ignored where {@link whyNoFundamental} gives a reason. */
  constructor(position: Position, fundamental: boolean = false) {
    super({ found: 0, total: undefined, done: false, searching: false, error: undefined });
    this.position = position;
    this.order = orderFor(position);
    this.fundamental = fundamental && whyNoFundamental(position) === undefined;
  }

  at(index: number): readonly number[] | undefined {
    return this.solutions[index];
  }

  /** Finds solutions until there are this many, or no more. */
  want(count: number): void {
    this.wanted = count;
    const { found, done, searching } = this.snapshot();
    if (found < count && !done && !searching) void this.fill((this.search ??= this.open()));
  }

  /** Lets the worker go. What was found is kept, and `want` carries on from there. */
  stop(): void {
    this.search?.controller.abort();
    this.search = undefined;
    this.update({ searching: false });
  }

  private open(): Search {
    const { position, order, fundamental } = this;
    const controller = new AbortController();
    const { signal } = controller;
    quickCount(position, { fundamental, signal }).then(
      (total) => total !== undefined && this.update({ total: Number(total) }),
      // The solutions can be shown without their number.
      () => {},
    );
    return { controller, source: openSource(position, { order, fundamental, signal }), given: 0 };
  }

  private async fill(search: Search): Promise<void> {
    const { solutions } = this;
    const { signal } = search.controller;
    this.update({ searching: true, error: undefined });
    try {
      while (solutions.length < this.wanted) {
        const page = await search.source.next(Math.min(LARGEST_PAGE, this.wanted - search.given));
        signal.throwIfAborted();
        for (const columns of page.solutions) solutions[search.given++] = columns;
        const found = solutions.length;
        if (page.done) {
          search.source.close();
          const isAll = this.order === "lexicographic" || found === 0;
          this.update({ found, done: true, ...(isAll && { total: found }) });
          break;
        }
        this.update({ found });
      }
      this.update({ searching: false });
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      this.update({ error: messageOf(error) });
    }
  }
}

/** Why this board's solutions cannot be listed one to a symmetry set, if they cannot. */
export function whyNoFundamental(position: Position): string | undefined {
  const tooLarge =
    "A board this large shows random solutions, which almost never share a symmetry set.";
  return whyNoSymmetry(position) ?? (orderFor(position) === "random" ? tooLarge : undefined);
}
