import { page } from "../address/page.svelte.js";
import type { View } from "../views/views.js";

/** Opens a view in place, which keeps a board too large for its link. A new tab gets the link. */
export function followLink(event: MouseEvent, view: View): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  page.open(view);
}
