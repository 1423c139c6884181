import { decodeText } from "@queenside/core/formats";
import { guessLanguage, languageOf } from "@queenside/profile/engine";
import { Kept } from "../../address/kept.svelte.js";
import { page } from "../../address/page.svelte.js";
import type { Settings } from "../../address/settings.js";
import { VIEWS } from "../views.js";
import { EXAMPLES, type ExampleName } from "./examples.js";
import type { Request } from "./workbench.svelte.js";

const MOST_KILOBYTES = 1000;
/** The characters of a link that a program may take. */
const LONGEST_LINKED = 90_000;
/** What is left of a text while it is being deleted is not worth keeping. */
const LONGEST_SCRAP = 10;
/** Nothing that was set for one program holds for the next. */
const AFRESH: Settings = Object.fromEntries(
  Object.keys(VIEWS.code.fields).map((field) => [field, undefined]),
);

/** The program in the editor: an example, the link's, or one that was written in this tab. */
class Source {
  private readonly kept = new Kept<readonly string[]>("programs", []);

  /** Where the link names no program, the tab's latest is shown. */
  private readonly own: string | undefined = $derived(
    page.settings.code ?? (page.settings.example || page.embedded ? undefined : this.drafts.at(0)),
  );
  readonly example: ExampleName | undefined = $derived(
    this.own === undefined ? (page.settings.example ?? "queens") : undefined,
  );
  readonly request: Request = $derived.by(() => {
    const { language, test, from, draw, size } = page.settings;
    const example = this.example && EXAMPLES[this.example];
    const code = this.own ?? example!.code;
    return {
      code,
      language: language ?? guessLanguage(code),
      solution: (test ?? example?.solution) || undefined,
      sizeFrom: from,
      drawn: draw,
      predicted: size ?? example?.size,
    };
  });

  /** The programs that were written or pasted in this tab, the latest first. */
  get drafts(): readonly string[] {
    return this.kept.value;
  }

  get isFromLink(): boolean {
    return !!this.own?.trim() && !this.drafts.includes(this.own);
  }

  get fitsLink(): boolean {
    return linked(this.request.code) !== undefined;
  }

  /** Puts a program that only the tab remembered into the address. */
  link(): void {
    if (this.own !== page.settings.code && this.fitsLink) page.mark({ code: this.own });
  }

  async open(given: string | File): Promise<void> {
    const isFile = typeof given !== "string";
    if (isFile && given.size > 1000 * MOST_KILOBYTES) {
      throw new Error(`A program may have up to ${MOST_KILOBYTES} kB.`);
    }
    const text = isFile ? decodeText(new Uint8Array(await given.arrayBuffer())) : given;
    this.keep(text);
    page.choose({
      ...AFRESH,
      code: linked(text),
      language: isFile ? languageOf(given.name) : undefined,
    });
  }

  /** An example by its name, or a draft by its place. */
  choose(which: ExampleName | number): void {
    if (typeof which === "number") return void this.open(this.drafts[which]);
    this.keep(this.own ?? "");
    page.choose({ ...AFRESH, example: which });
  }

  edit(text: string, isNew: boolean): void {
    const { solution: test, predicted: size } = this.request;
    this.keep(text, isNew ? undefined : this.own);
    page.mark({ ...(isNew ? AFRESH : { example: undefined, test, size }), code: linked(text) });
  }

  /** Puts a text first. It takes the place of `before`, if it is an edit of that. */
  private keep(text: string, before?: string): void {
    if (text.trim() === "") return;
    const others = this.drafts.filter((each) => each !== text && each !== before);
    this.kept.value = [text, ...others.filter(({ length }) => length > LONGEST_SCRAP)];
  }
}

function linked(text: string): string | undefined {
  return String(new URLSearchParams({ text })).length <= LONGEST_LINKED ? text : undefined;
}

/** A draft's name in a list: that of its first function. */
export function nameOfDraft(text: string, place: number): string {
  const [, name] = /\b(?:def|function\*?) (\w{1,20})/.exec(text) ?? [];
  return `Your own${place > 0 ? ` ${place + 1}` : ""}${name ? `: ${name}` : ""}`;
}

export const source = new Source();
