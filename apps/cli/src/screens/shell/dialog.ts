/** Work for a dialog. If it throws, the dialog stays open and shows why. */
type Answer<Arguments extends unknown[]> = (...values: Arguments) => void | Promise<void>;

export interface Choice {
  key: string;
  label: string;
  choose: Answer<[]>;
}

/** Asks for a line of text. */
export interface Question {
  title: string;
  text: string;
  initial?: string | undefined;
  submit: Answer<[value: string]>;
  /** What Tab makes of the text so far. */
  complete?: (value: string) => string;
  /** Takes a paste whole. Without it, a paste is typed into the line. */
  paste?: Answer<[text: string]>;
}

/** Offers choices, a key for each. */
export interface Offer {
  title: string;
  text: string;
  choices: readonly Choice[];
}

export interface Dialog {
  readonly content: Question | Offer;
  readonly field: Field | undefined;
  error?: string | undefined;
  busy?: boolean;
}

/** A line being typed, with the usual editing keys. */
export class Field {
  before: string[];
  after: string[] = [];
  /** Until the first key, the text is only offered, and typing replaces it. */
  isSuggestion: boolean;

  constructor(text: string) {
    this.before = [...text];
    this.isSuggestion = text !== "";
  }

  get value(): string {
    return [...this.before, ...this.after].join("");
  }

  complete(extend: (text: string) => string): void {
    this.isSuggestion = false;
    this.before = [...extend(this.before.join(""))];
  }

  type(text: string): void {
    if (this.isSuggestion) this.before = [];
    this.isSuggestion = false;
    this.before = this.before.concat([...text.replace(/\p{Cc}+/gu, " ")]);
  }

  press(key: string): void {
    const { before, after } = this;
    if ([...key].length === 1) this.type(key);
    else if (key === "backspace") before.pop();
    else if (key === "left") after.unshift(...before.splice(-1));
    else if (key === "right") before.push(...after.splice(0, 1));
    else if (key === "home" || key === "ctrl-a") this.after = before.splice(0).concat(after);
    else if (key === "end" || key === "ctrl-e") this.before = before.concat(after.splice(0));
    else if (key === "ctrl-u") this.before = [];
    else if (key === "ctrl-k") this.after = [];
    this.isSuggestion = false;
  }
}
