import { Language as Grammar, Parser, type TreeCursor } from "web-tree-sitter";

/** One of a program's files. */
export interface SourceFile {
  /** What messages call it. */
  name: string;
  text: string;
}

export interface ParsedFile extends SourceFile {
  root: SyntaxNode;
}

/** A node of tree-sitter's, copied so that nothing has to be freed. Comments are left out. */
export class SyntaxNode {
  readonly type: string;
  /** Its role in its parent, such as `body`. */
  readonly role: string | undefined;
  readonly start: number;
  readonly end: number;
  /** From 1. */
  readonly line: number;
  readonly parent: SyntaxNode | undefined;
  /** The named ones, and punctuation that has a role. */
  readonly children: SyntaxNode[] = [];
  private readonly source: string;

  constructor(cursor: TreeCursor, source: string, parent?: SyntaxNode) {
    this.type = cursor.nodeType;
    this.role = cursor.currentFieldName ?? undefined;
    this.start = cursor.startIndex;
    this.end = cursor.endIndex;
    this.line = cursor.startPosition.row + 1;
    this.parent = parent;
    this.source = source;
    if (!cursor.gotoFirstChild()) return;
    do {
      const isKept = cursor.nodeIsNamed
        ? !/comment$/.test(cursor.nodeType)
        : cursor.currentFieldName;
      if (isKept) this.children.push(new SyntaxNode(cursor, source, this));
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  /** Its first child in any of these roles. */
  field(...roles: string[]): SyntaxNode | undefined {
    return this.children.find(({ role }) => role !== undefined && roles.includes(role));
  }

  /** It and its descendants of a type, in the order of the text, without looking inside `barrier`s. */
  findAll(type: RegExp, barrier?: RegExp, found: SyntaxNode[] = []): SyntaxNode[] {
    if (type.test(this.type)) found.push(this);
    for (const child of this.children) {
      if (!barrier?.test(child.type)) child.findAll(type, barrier, found);
    }
    return found;
  }

  /** Its nearest ancestor of a type. */
  closest(type: RegExp): SyntaxNode | undefined {
    return this.parent && (type.test(this.parent.type) ? this.parent : this.parent.closest(type));
  }

  contains(other: SyntaxNode): boolean {
    return this.start <= other.start && other.end <= this.end;
  }
}

export interface HasGrammar {
  /** Its module in `generated/`. */
  grammar(): Promise<{ wasm: string }>;
}

let runtime: Promise<void> | undefined;
const parsers = new Map<HasGrammar, Promise<Parser>>();

/** It never fails: what does not parse is left for the language's own tools to report. */
export async function parse(file: SourceFile, language: HasGrammar): Promise<ParsedFile> {
  if (!parsers.has(language)) parsers.set(language, loadParser(language));
  const tree = (await parsers.get(language)!).parse(file.text)!;
  const cursor = tree.walk();
  try {
    return { name: file.name, text: file.text, root: new SyntaxNode(cursor, file.text) };
  } finally {
    cursor.delete();
    tree.delete();
  }
}

async function loadParser(language: HasGrammar): Promise<Parser> {
  await (runtime ??= import("../generated/parser.js")
    .then(inflate)
    .then((wasmBinary) => Parser.init({ wasmBinary, locateFile: (name: string) => name })));
  return new Parser().setLanguage(await Grammar.load(await inflate(await language.grammar())));
}

async function inflate({ wasm }: { wasm: string }): Promise<Uint8Array> {
  const packed = new Blob([Uint8Array.from(atob(wasm), (character) => character.charCodeAt(0))]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Replaces the text from `start` to `end`, or inserts where there is no `end`. */
export interface Edit {
  start: number;
  end?: number;
  text: string;
}

/** Edits must not overlap. Insertions at one place keep their order. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((first, second) => first.start - second.start)) {
    result += text.slice(done, edit.start) + edit.text;
    done = Math.max(done, edit.end ?? edit.start);
  }
  return result + text.slice(done);
}

export function basename(path: string): string {
  return path.replace(/^.*[/\\]/, "");
}
