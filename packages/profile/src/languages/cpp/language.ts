import { ProgramError } from "../../program-error.js";
import {
  CALL,
  CLASS,
  FUNCTION,
  type FunctionInfo,
  boundName,
  calledName,
} from "../../source/functions.js";
import { type Edit, type SyntaxNode, applyEdits } from "../../source/parse.js";
import type { Instrumenting, Language } from "../language.js";

/** A size that the compiler must know, so that each needs compiling. */
export const FIXED_SIZE = "QS_SIZE";
/** Marks a program that does work before `main`, so that two sizes of it cannot share an executable. */
export const STARTS_EARLY = "/* qs_starts_early */";

const includes = (names: string): string => names.replace(/(\S+)\s*/g, "#include <$1>\n");
/** What LeetCode includes for an answer. */
const PRELUDES = {
  c: includes("limits.h math.h stdbool.h stdio.h stdlib.h string.h"),
  cpp: includes(`algorithm array bitset cassert climits cmath cstdint cstdio cstring deque functional
    iomanip iostream list map numeric queue set sstream stack string unordered_map unordered_set vector`),
};
/** Stand-ins for headers that only some compilers have. */
const FALLBACKS = {
  "fallback/bits/stdc++.h": PRELUDES.cpp + includes("chrono fstream memory random"),
  "fallback/conio.h": "#define getch() 0\n#define _getch() 0\n#define clrscr()\n",
};
/** Where a LeetCode answer in C puts the lengths of the list that it returns. */
const OUTPUTS = /^returnSize(,returnColumnSizes)?$/;
const SCOPE = /^(namespace_definition|(class|struct)_specifier)$/;
const WHOLE_NUMBER =
  /^(const )?((un)?signed|int|long|ll|short|(std::)?(size_t|u?int\d+_t))\b[^*[]*$/;

export const cpp: Language = {
  grammar: () => import("../../generated/cpp-grammar.js"),
  // C is parsed as C++, and Wirth's eight queens has a function called `try`.
  normalise: ({ text }, name) => (name === "c" ? text.replace(/\btry(?=\s*\()/g, "try_") : text),
  readsArguments: /\bmain\s*\([^)]*?\b(\w+)[\s[\]]*\).*\b\1\s*\[\s*\w/s,
  readsInput: /\b(cin|scanf(_s)?|stdin|getchar|gets)\b/,

  sizeExpression(literal) {
    const declaration = literal.closest(/^declaration$/);
    const isConstant = /^[^=]*\b(const|constexpr|static)\b/.test(declaration?.text ?? "");
    const isInType = literal.closest(
      /^(template_argument_list|array_declarator|enumerator|preproc_def)$/,
    );
    return literal.closest(FUNCTION) && !isConstant && !isInType ? "qs_size" : FIXED_SIZE;
  },

  callOf({ name, parameters, node, file }) {
    const scopes = (node.field("declarator")?.text.split("(")[0] ?? "").match(/\w+(?=::)/g) ?? [];
    const path: string[] = [...scopes];
    for (let scope = node.closest(SCOPE); scope; scope = scope.closest(SCOPE)) {
      path.unshift(scope.field("name")?.text ?? "");
    }
    const owner = file.root.findAll(CLASS).find((each) => each.field("name")?.text === path.at(-1));
    const [first, ...rest] = parameters;
    const takesSize = !!first && !first.isOptional && WHOLE_NUMBER.test(first.node.text);
    const outputs = rest.map((each) => each.name).join();
    if (takesSize && OUTPUTS.test(outputs)) return `${name}(n, &${outputs.replace(",", ", &")})`;
    if ((takesSize ? rest : parameters).some(({ isOptional }) => !isOptional)) return undefined;
    const call = `${name}(${takesSize ? "n" : ""})`;
    if (!owner || name === path.at(-1)) {
      return takesSize ? [...path.slice(0, owner && -1), call].join("::") : undefined;
    }
    const isSized = new RegExp(`\\b${path.at(-1)}\\s*\\(\\s*[\\w: ]+\\)`).test(owner.text);
    return takesSize || isSized ? `${path.join("::")}(${isSized ? "n" : ""}).${call}` : undefined;
  },

  async instrument(request) {
    const [{ text, root }] = request.files;
    const definitions = root.findAll(/^function_definition$/);
    const main = definitions.find((each) => boundName(each) === "main");
    const edits = [
      ...request.functions.flatMap((each, id) => guard(each, id, request)),
      ...definitions.flatMap(finalReturn),
      ...root.findAll(/^init_declarator$/).flatMap(zerosOfAnySize),
      ...root.findAll(CALL).flatMap(seeded),
    ];
    const isAnswer = !main && (!text.includes("#include") || /class Solution\b/.test(text));
    const prelude = request.language === "c" ? PRELUDES.c : `${PRELUDES.cpp}using namespace std;\n`;
    const program = [
      (isAnswer ? prelude : "") + (startsEarly(root, definitions) ? STARTS_EARLY : ""),
      "#define main qs_main\n#line 1",
      applyEdits(text, edits),
      '\n#undef main\n#line 1 "call"',
      // Contest programs redefine `int`.
      `void qs_start(signed qs_argc, char **qs_argv) { ${start(request.call, main)}; }\n`,
    ].join("\n");
    return { ...(await import("../../generated/cpp-guest.js")).files, ...FALLBACKS, program };
  },
};

function start(call: string | undefined, main: SyntaxNode | undefined): string {
  const result = call?.includes("&returnColumnSizes") ? "QS_TABLE" : "QS_RESULT";
  if (call) return `signed n = qs_size, returnSize, *returnColumnSizes; ${result}(${call})`;
  if (!main) return "";
  const declarator = main.field("declarator")!.text;
  const cast = /const\s+char|char\s+const/.test(declarator) ? "(const char **)" : "";
  return `qs_main(${declarator.includes(",") ? `qs_argc, ${cast}qs_argv` : ""})`;
}

/** A watched call passes its arguments to its own function again, so that it sees the return. */
function guard(info: FunctionInfo, id: number, { solution, tested }: Instrumenting): Edit[] {
  const { node, body, file, name } = info;
  const names = info.parameters.map((each) => each.name);
  if (names.includes("") || name === info.owner) {
    const reason = `${name} cannot be followed: it is a constructor, or has a parameter with no name.`;
    throw new ProgramError("unsupported", reason, { file: file.name, line: node.line });
  }
  const takesItself =
    node.type === "lambda_expression" &&
    body.findAll(CALL).some((call) => calledName(call) === names[0]);
  const shown = names.slice(takesItself ? 1 : 0);
  const isImplicit = takesItself && /^this\b/.test(info.parameters[0].node.text);
  const passed = (isImplicit ? shown : names).map((each) => `QS_PASS(${each})`);
  const call = `${takesItself ? names[0] : name + templateArguments(node)}(${passed.join(", ")})`;
  const isVoid =
    node.field("type")?.text === "void" && node.field("declarator")?.type === "function_declarator";
  const test = solution && tested.includes(id) ? `(${solution})` : "0";
  const watch = [
    ...shown.map((each) => `QS_ARGUMENT(${each})`),
    `QS_WATCH${isVoid ? "_VOID" : ""}(${test}, ${call})`,
  ];
  return [
    { start: body.start, text: deducedType(info) },
    { start: body.start + 1, text: ` if (QS_MEETS(${id})) { ${watch.join("; ")}; }` },
  ];
}

function templateArguments(node: SyntaxNode): string {
  const isOwn =
    node.parent?.type === "template_declaration" &&
    !/^[^(]*>\s*::/.test(node.field("declarator")!.text);
  const parameters = isOwn ? node.parent.field("parameters")!.children : [];
  const names = parameters.map(
    ({ text }) => /(\w+)\s*(=.*)?$/s.exec(text)![1] + (text.includes("...") ? "..." : ""),
  );
  return isOwn ? `<${names.join(", ")}>` : "";
}

/** The guard comes before the `return` from which the compiler would have deduced the type. */
function deducedType({ node, body, file }: FunctionInfo): string {
  const isDeduced = node.type === "lambda_expression" || node.field("type")?.text === "auto";
  if (!isDeduced || file.text.slice(node.start, body.start).includes("->")) return "";
  const value = body
    .findAll(/^return_statement$/, FUNCTION)[0]
    ?.children[0]?.text.replace(/\s+/g, " ");
  const name = boundName(node.parent!);
  const declared = new RegExp(`function\\s*<([^(;]+)\\([^;]*>\\s*${name}\\b`).exec(file.text)?.[1];
  return `-> ${declared ?? (value ? `std::decay_t<decltype(${value})>` : "void")} `;
}

/** Without optimising, and in `main`, a missing `return` does no harm. With it, the program would crash. */
function finalReturn(node: SyntaxNode): Edit[] {
  const type = node.field("type")?.text ?? "";
  const body = node.field("body");
  const isNumber =
    (type === "bool" || WHOLE_NUMBER.test(type)) &&
    node.field("declarator")?.type === "function_declarator";
  return isNumber && body?.text.endsWith("}") && !node.closest(FUNCTION)
    ? [{ start: body.end - 1, text: " return 0; " }]
    : [];
}

/** An empty board is often written out, for the size that the file had. */
function zerosOfAnySize(node: SyntaxNode): Edit[] {
  const value = node.field("value")!;
  const hasSize = /^[^[]*(\[[^\]]+\]\s*)+$/.test(node.field("declarator")!.text);
  if (!hasSize || !/^\{[\s{},0]*\}$/.test(value.text)) return [];
  return [{ start: value.start, end: value.end, text: `{${value.text.replace(/./g, "")}0}` }];
}

function seeded(call: SyntaxNode): Edit[] {
  const isClock = /^(std::)?srand\s*\(.*\btime\b.*$/.test(call.text);
  return isClock ? [{ start: call.start, end: call.end, text: "srand(qs_seed)" }] : [];
}

function startsEarly(root: SyntaxNode, definitions: SyntaxNode[]): boolean {
  const ownCode = new Set(definitions.map(boundName));
  return root
    .findAll(/^declaration$/, FUNCTION)
    .filter(
      (each) =>
        each.field("declarator")?.type !== "function_declarator" ||
        ownCode.has(each.field("type")?.text ?? ""),
    )
    .some(({ text }) => /\(.*<</.test(text) || text.split(/\W+/).some((word) => ownCode.has(word)));
}
