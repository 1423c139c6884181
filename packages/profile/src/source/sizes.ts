// The ways in which a program may take its size. Only running it shows which is right.
import type { Language } from "../languages/language.js";
import {
  FUNCTION,
  type FunctionInfo,
  type Outline,
  argumentsOf,
  boundName,
  calledName,
  reachedBy,
} from "./functions.js";
import { type Edit, type ParsedFile, type SyntaxNode, applyEdits } from "./parse.js";

/** Something that may set a program's size. */
export interface SizeSource {
  /** `N on line 3`, or `its first input`. */
  words: string;
  name?: string | undefined;
  /** The size that the program has as it stands. */
  value?: number | undefined;
  line?: number | undefined;
  /** How the program is started at a size. */
  setting(size: number): Partial<Setting>;
}

export interface Setting {
  /** Of the main file. */
  text: string;
  call: string | undefined;
  args: readonly string[];
  input: string;
}

type Ranked = SizeSource & { rank: number };

const NUMBER = /^(number|integer|decimal_integer_literal|number_literal|preproc_arg)$/;
const LIST = /^(list|array|array_initializer|initializer_list)$/;
const HOLDER =
  /declarator$|^(assignment|preproc_def|enumerator|field_de|(typed_)?default_param|keyword_arg|pair)/;
const USUAL_NAME =
  /^(n|(board|grid)?_?(size|dim(ension)?|side|width)|(n|num|number)_?(of_?)?(queens)?|queens)$/i;
const UNLIKELY_NAME = /seed|mod|inf|limit|max/i;

/** The likeliest first. */
export function sizeSources(
  file: ParsedFile,
  shape: Outline,
  language: Language,
  given: Setting,
): SizeSource[] {
  const { call, args, input } = given;
  if (call !== undefined && /\bn\b/.test(call))
    return [{ words: `n in ${call}`, setting: () => ({}) }];
  const found: Ranked[] = [...literals(file, shape, language), ...countingLists(file)];
  if (language.readsArguments.test(file.text)) {
    (args.length > 0 ? args : [undefined]).forEach((text, index) => {
      if (text !== undefined && !/^\d+$/.test(text)) return;
      const words = index === 0 ? "its first argument" : `its argument ${index + 1}`;
      const setting = (size: number): Partial<Setting> => ({
        args: args.toSpliced(index, 1, `${size}`),
      });
      found.push({
        words,
        value: text === undefined ? fallback(file, language) : Number(text),
        rank: 90,
        setting,
      });
    });
  }
  const first = /^\s*(\d+)[ \t]*(\r?\n|$)/.exec(input);
  if (language.readsInput.test(file.text) && (first || input === "")) {
    // A blank line answers "Press Enter", and a 1 answers "How many cases?".
    const rest = first ? input.slice(first[0].length) : "\n";
    const value = first ? Number(first[1]) : undefined;
    found.push({
      words: "its first input",
      value,
      rank: 80,
      setting: (size) => ({ input: `${size}\n${rest}` }),
    });
    if (!first)
      found.push({
        words: "its second input, after a 1",
        rank: 30,
        setting: (size) => ({ input: `1\n${size}\n` }),
      });
  }
  for (const entry of call === undefined ? entries(file, shape) : []) {
    // Where the file starts its recursion itself, the first parameter is more likely a row than a size.
    const made =
      !(isDriven(shape) && shape.recursions.flat().includes(entry)) && language.callOf(entry);
    const rank = isDriven(shape) ? 21 : 100;
    if (made)
      found.push({
        words: `n in ${made}`,
        line: entry.node.line,
        rank,
        setting: () => ({ call: made }),
      });
  }
  return found.sort((one, other) => other.rank - one.rank);
}

/** The call that starts a file which has none, where that needs no size. */
export function plainCall(file: ParsedFile, shape: Outline): string | undefined {
  const entry = entries(file, shape).find(
    ({ owner, parameters }) => !owner && parameters.length === 0,
  );
  const hasStart = isDriven(shape) || shape.functions.some(isStart);
  return entry && !hasStart ? `${entry.name}()` : undefined;
}

function isStart({ name, node }: FunctionInfo): boolean {
  return name === "main" && !/^(def|function)\b|=>/.test(node.text);
}

function isDriven({ topCalls, functions }: Outline): boolean {
  // As in `Thread(target=main)`.
  const isHandedOver = ({ name, file }: FunctionInfo): boolean =>
    file.root
      .findAll(/^identifier$/, FUNCTION)
      .some(({ text, parent }) => text === name && /argument/.test(parent!.type));
  return (
    topCalls.length > 0 ||
    functions.some(isHandedOver) ||
    functions.some((each) => isStart(each) && each.calls.length > 0)
  );
}

/** The functions from which the search may be started: the outermost first. */
function entries(file: ParsedFile, { functions, recursions }: Outline): FunctionInfo[] {
  const isCalled = (one: FunctionInfo): boolean =>
    functions.some(
      (other) =>
        other !== one && other.name !== "main" && other.calls.some(({ callee }) => callee === one),
    );
  const outer = functions.filter((each) => each.file === file && !each.isNested);
  const reaching = outer.filter((each) =>
    recursions.some(([first]) => reachedBy(each.calls).has(first)),
  );
  // A student may have forgotten to start the recursion.
  return (reaching.length > 0 ? reaching : outer).sort(
    (one, other) => Number(isCalled(one)) - Number(isCalled(other)),
  );
}

function literals(file: ParsedFile, shape: Outline, language: Language): Ranked[] {
  const numbers = file.root
    .findAll(NUMBER)
    .filter(({ text }) => /^\d+[ul]*\s*(\/[/*].*)?$/is.test(text));
  const valueOf = (node: SyntaxNode): number => parseInt(node.text, 10);
  const source = (nodes: SyntaxNode[], words: string, rank: number, name?: string): Ranked => ({
    ...{ words, name, rank, value: valueOf(nodes[0]), line: nodes[0].line },
    setting(size) {
      const edits = nodes.map((node) => ({
        start: node.start,
        end: node.start + /^\w+/.exec(node.text)![0].length,
        text: language.sizeExpression(node),
      }));
      return {
        text: applyEdits(file.text, [...edits, ...blankBoards(file, valueOf(nodes[0]), size)]),
      };
    },
  });
  const searching = shape.recursions.flat();
  const found = numbers.flatMap((node) => {
    const value = valueOf(node);
    const { name, rank } = judge(node, shape);
    if (
      rank === 0 ||
      value < (rank >= 65 ? 1 : 2) ||
      searching.some(({ body }) => body.contains(node))
    )
      return [];
    // `int board[8][8]` must grow with `n = 8`, but not the eight moves in `int dx[8] = {…}`.
    const isBound = (other: SyntaxNode): boolean =>
      /^(array_declarator|dimensions_expr)$/.test(other.parent!.type) &&
      !other.closest(/^init_declarator$/);
    const twins = numbers.filter(
      (other) => valueOf(other) === value && (other.parent === node.parent || isBound(other)),
    );
    if (twins.find(({ parent }) => parent === node.parent) !== node) return [];
    return source(
      [...new Set([node, ...twins])],
      `${name ?? `the ${value}`} on line ${node.line}`,
      rank,
      name,
    );
  });
  for (const value of new Set(numbers.map(valueOf))) {
    const all = numbers.filter((node) => valueOf(node) === value && !LIST.test(node.parent!.type));
    if (value >= 4 && all.length > 1) found.push(source(all, `every ${value}`, 22));
  }
  return found.sort((one, other) => other.value! - one.value!);
}

/** The 8 in `argv[2] ?? 8`, or in `argc > 1 ? atoi(argv[1]) : 8`. */
function fallback({ root }: ParsedFile, { readsArguments }: Language): number | undefined {
  const choices = root.findAll(/^(binary|ternary|conditional)_expression$|^boolean_operator$/);
  const found = choices.flatMap(
    ({ text }) =>
      (readsArguments.test(text) && /(?:\?\?|\|\||\bor|:|\belse)\s*(\d+)$/.exec(text)?.[1]) || [],
  );
  return found.length === 1 ? Number(found[0]) : undefined;
}

/** In `permute([1, 2, 3])` the size is the list's length. */
function countingLists(file: ParsedFile): Ranked[] {
  return file.root.findAll(LIST).flatMap(({ children, start, end, line }) => {
    const items = children.map(({ text }) => Number(text)).sort((one, other) => one - other);
    if (items.length < 3 || items[0] > 1 || items.some((item, index) => item !== items[0] + index))
      return [];
    const lineEnds = file.text.slice(start, end).replace(/[^\n]/g, "");
    const setting = (size: number): Partial<Setting> => {
      const text = Array.from({ length: size }, (_, index) => items[0] + index).join() + lineEnds;
      return { text: applyEdits(file.text, [{ start: start + 1, end: end - 1, text }]) };
    };
    return {
      words: `the length of the list on line ${line}`,
      value: items.length,
      line,
      rank: 50,
      setting,
    };
  });
}

/** How likely a number is to be the size, by what holds it or takes it. */
function judge(node: SyntaxNode, { functions }: Outline): { name?: string; rank: number } {
  const parent = node.parent!;
  if (HOLDER.test(parent.type) && parent.type !== "array_declarator") {
    const name = boundName(parent);
    if (name === "default") return { rank: 65 };
    return name
      ? { name, rank: USUAL_NAME.test(name) ? 70 : UNLIKELY_NAME.test(name) ? 15 : 45 }
      : { rank: 0 };
  }
  if (parent.type === "expression_list") return { rank: 40 };
  if (!/argument/.test(parent.type)) return { rank: 0 };
  // C++ builds an object with `Queens queens(8)` or `Queens<8> queens`.
  const call = parent.parent!;
  const called = calledName(call) || (call.parent!.field("type")?.text ?? "");
  const callee = functions.find(({ name, owner }) => name === called || owner === called);
  if (!callee)
    return { rank: /^(toFixed|repeat|seed|srand|round|set|exit|sleep)/.test(called) ? 0 : 20 };
  const parameter = callee.parameters.at(argumentsOf(call).indexOf(node));
  return { rank: USUAL_NAME.test(parameter?.name ?? "") ? 65 : 60 };
}

/** A square of zeros that is written out in full must change with the size. */
function blankBoards({ root }: ParsedFile, value: number, size: number): Edit[] {
  return root.findAll(LIST).flatMap(({ children: rows, start, end, text }) => {
    const cell = rows.at(0)?.children.at(0)?.text;
    const isBlank = ({ type, children }: SyntaxNode): boolean =>
      LIST.test(type) && children.length === value && children.every((each) => each.text === cell);
    if (rows.length !== value || !rows.every(isBlank) || size > 1000) return [];
    // Java and C++ resize their own zeros, without compiling again.
    if (text.startsWith("{") && cell === "0") return [];
    const repeat = (item: string | undefined): string =>
      text[0] + Array(size).fill(item).join() + text.at(-1);
    return {
      start,
      end,
      text: repeat(repeat(cell)).replace(/.$/, `${text.replace(/[^\n]/g, "")}$&`),
    };
  });
}
