import type { Board } from "@queenside/core";
import { page } from "../../address/page.svelte.js";

/** Opens a board of regions in the Puzzle view, whose code is only fetched now. */
export async function playAsPuzzle(board: Board): Promise<void> {
  try {
    const [{ session }, { linkOf }] = await Promise.all([
      import("./session.js"),
      import("./link.js"),
    ]);
    page.open("puzzle", linkOf(session.bring(board).deal));
  } catch (error) {
    page.report(error);
  }
}
