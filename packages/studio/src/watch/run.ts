import { type BoardCursor, Stepper } from "@queenside/core/search";
import type { Search } from "./search.js";
import { SubtreeSizes } from "./subtree-sizes.js";

/** A search being stepped through, with what a screen needs to remember of its past. */
export class Run extends Stepper<BoardCursor> {
  readonly search: Search;
  readonly sizes: SubtreeSizes = new SubtreeSizes();
  private firstSolutionChecks = 0;

  constructor(search: Search) {
    super(search.createCursor());
    this.search = search;
  }

  /** The checks that it took to reach the first solution, once it has. */
  get checksToFirstSolution(): number | undefined {
    return this.counters.solutions > 0 ? this.firstSolutionChecks : undefined;
  }

  override forward(): boolean {
    const { route, counters } = this;
    const depth = route.length;
    const child = depth > 0 ? route[depth - 1] : 0;
    if (counters.solutions === 0) this.firstSolutionChecks = counters.checks;
    if (!super.forward()) return false;
    if (route.length > depth) this.sizes.entered(route.length, counters);
    else if (route.length < depth) this.sizes.left(route, child, counters);
    return true;
  }

  override back(): boolean {
    const depth = this.route.length;
    if (!super.back()) return false;
    if (this.route.length > depth) this.sizes.entered(this.route.length, undefined);
    return true;
  }
}
