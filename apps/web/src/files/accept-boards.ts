import { on } from "svelte/events";
import { page } from "../address/page.svelte.js";

/** Opens any board that is pasted or dropped anywhere on the page, until the result is called. */
export function acceptBoards(): () => void {
  const accept = (event: Event, data: DataTransfer | null): void => {
    const file = data?.files[0];
    if (!file && event.target instanceof Element && event.target.closest("textarea, [type=text]"))
      return;
    const source = file ?? data?.getData("text/plain");
    if (!source) return;
    event.preventDefault();
    import("./opener.svelte.js").then(
      ({ opener }) => opener.open(source),
      (error) => page.report(error),
    );
  };
  const listeners = [
    on(document, "paste", (event) => accept(event, event.clipboardData)),
    on(document, "dragover", (event) => event.preventDefault()),
    on(document, "drop", (event) => accept(event, event.dataTransfer)),
  ];
  return () => listeners.forEach((remove) => remove());
}
