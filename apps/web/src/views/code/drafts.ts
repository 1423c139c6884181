import { Kept } from "../../address/kept.svelte.js";

/** What is left of a text while it is being deleted is not worth keeping. */
const LONGEST_SCRAP = 10;

/** The programs that were written or pasted in this tab, the latest first. */
export const drafts = new Kept<readonly string[]>("programs", []);

/** Puts a text first. It takes the place of `before`, if it is an edit of that. */
export function keepDraft(text: string, before?: string): void {
  if (text.trim() === "") return;
  drafts.value = [text, ...drafts.value.filter((each) => each !== text && each !== before && each.length > LONGEST_SCRAP)];
}

/** A draft's name in a list: that of its first function. */
export function nameOfDraft(text: string, place: number): string {
  const [, name] = /\b(?:def|function\*?) (\w{1,20})/.exec(text) ?? [];
  return `Your own${place > 0 ? ` ${place + 1}` : ""}${name ? `: ${name}` : ""}`;
}
