// Takes what is pasted or dropped anywhere on the page to the view that claims it.
import { untrack } from "svelte";
import { on } from "svelte/events";
import { page } from "../address/page.svelte.js";
import { isTextField } from "../components/shortcuts.js";
import { VIEWS, VIEW_NAMES, type View } from "../views/views.js";
import { type Arrival, arrivalOfFiles, arrivalOfText } from "./arrival.js";

let waiting: { view: View; arrival: Arrival } | undefined = $state.raw();

/** A view calls this as it is set up, to be handed each arrival that it has claimed. */
export function receive(view: View, take: (arrival: Arrival) => void): void {
  $effect(() => {
    if (waiting?.view !== view) return;
    const { arrival } = waiting;
    waiting = undefined;
    untrack(() => take(arrival));
  });
}

/** Opens the first view that claims an arrival. The open view is asked first. */
export async function deliver(coming: Arrival | Promise<Arrival>): Promise<void> {
  try {
    const arrival = await coming;
    for (const view of [page.view, ...VIEW_NAMES.filter((other) => other !== page.view)]) {
      if (!(await VIEWS[view].claims?.(arrival, view === page.view))) continue;
      waiting = { view, arrival };
      return page.open(view);
    }
    const { opener } = await import("./opener.svelte.js");
    opener.open(arrival.source);
  } catch (error) {
    page.report(error);
  }
}

/** Listens for pastes and drops until the result is called. */
export function acceptArrivals(): () => void {
  const listeners = [
    on(document, "paste", (event) => accept(event, event.clipboardData)),
    on(document, "dragover", (event) => event.preventDefault()),
    on(document, "drop", (event) => accept(event, event.dataTransfer)),
  ];
  return () => listeners.forEach((remove) => remove());
}

function accept(event: Event, data: DataTransfer | null): void {
  if (!data || event.defaultPrevented) return;
  // The browser takes the items away once the event is over.
  const files = Array.from(data.items).flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
  const text = data.getData("text/plain");
  // A spreadsheet's cells come with a picture of themselves.
  const isText = files.length === 0 || (event.type === "paste" && text.includes("\t"));
  if (isText && (text === "" || isTextField(event.target))) return;
  event.preventDefault();
  void deliver(isText ? arrivalOfText(text) : arrivalOfFiles(files));
}
