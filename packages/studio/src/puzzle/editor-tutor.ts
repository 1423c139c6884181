import type { BoardEditor } from "../play/editor.js";
import { union } from "./squares.js";
import { Tutor } from "./tutor.js";

/**
 * Teaches on the shared board, where a square that is shown to be empty gets blocked. Give `next` a
 * search to fall back on, and call `dismiss` whenever the editor changes.
 */
export function tutorOf(editor: BoardEditor): Tutor {
  return new Tutor({
    look: () => ({ board: editor.position.board, marks: { queens: [], crosses: [] } }),
    make({ place, exclude }) {
      const { board } = editor.position;
      if (place.length > 0) editor.toggleQueen(place[0]);
      else editor.load({ ...board, blocked: union(board.blocked, exclude) });
    },
  });
}
