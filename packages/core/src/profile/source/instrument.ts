// Rewrites a copy of a program so that its recursive functions report to a probe. Nothing moves to
// another line, so a stack trace still points into the original.
import { type AnyNode, parseExpressionAt } from "acorn";
import MagicString from "magic-string";
import { QueensideError, describeValue } from "../../base/errors.js";
import { HOOKS } from "../probe/protocol.js";
import type { SourceFile } from "./parse.js";
import type { NamedFunction } from "./recursion.js";
import { boundNames, findAll } from "./syntax.js";

export interface Instrumenting {
  /** The probe knows each by its place in this list. */
  functions: readonly NamedFunction[];
  /** Only count the calls, at next to no cost. */
  onlyCount?: boolean;
  /** Report each statement's line too. */
  marksLines?: boolean;
  /** An expression that says whether a call is a solution. */
  solution?: string | undefined;
  /** Assignments to leave out, by file. */
  disabled?: readonly { file: SourceFile; node: AnyNode }[];
}

export function instrument(file: SourceFile, settings: Instrumenting): string {
  const text = new MagicString(file.text);
  settings.functions.forEach((member, id) => {
    if (member.file !== file) return;
    const [before, after] = settings.onlyCount ? COUNTING : routing(member, id, settings.solution);
    wrapBody(text, member, before, after);
    if (settings.marksLines) markLines(text, member.node.body);
  });
  for (const { file: where, node } of settings.disabled ?? []) {
    if (where === file) surround(text, node, "true || (", ")");
  }
  return text.toString();
}

const COUNTING = [`if (--${HOOKS}.fuel < 0) ${HOOKS}.refuel();`, ""];

/**
 * `function f(a, b = 1) { BODY }` becomes
 * `function f(a, b = 1) { return hooks.call(id, [a, b], (a, b) => { BODY }); }`.
 * So the probe meets every call however it is made, and can skip the body or run it again.
 */
function routing({ node }: NamedFunction, id: number, solution: string | undefined): string[] {
  const names = node.params.flatMap(boundNames).join(", ");
  const test = solution === undefined ? "" : `, (${names}) => (${solution})`;
  return node.generator
    ? [
        `return yield* ${HOOKS}.generate(${id}, [${names}], function* (${names}) {`,
        `}.bind(this)${test});`,
      ]
    : [`return ${HOOKS}.call(${id}, [${names}], (${names}) => {`, `}${test});`];
}

function wrapBody(
  text: MagicString,
  { node, file }: NamedFunction,
  before: string,
  after: string,
): void {
  const { body } = node;
  if (body.type === "BlockStatement") {
    const directive = body.body.findLast(
      (statement) => "directive" in statement && statement.directive,
    );
    text.appendLeft(directive?.end ?? body.start + 1, directive ? `;${before}` : before);
    text.prependRight(body.end - 1, after);
    return;
  }
  // The body's range leaves out brackets round it, so it is taken from the arrow on.
  const arrow = file.text.lastIndexOf("=>", body.start) + "=>".length;
  text.appendLeft(arrow, `{${before} return (`);
  text.prependLeft(node.end, `); ${after}}`);
}

function markLines(text: MagicString, body: AnyNode): void {
  const mark = (node: AnyNode): string => `${HOOKS}.reach(${node.loc!.start.line});`;
  const kinds = [
    ...(["ExpressionStatement", "VariableDeclaration", "ReturnStatement", "IfStatement"] as const),
    ...([
      "ForStatement",
      "ForOfStatement",
      "WhileStatement",
      "BreakStatement",
      "ContinueStatement",
    ] as const),
  ];
  for (const { node, parents } of findAll(body, ...kinds)) {
    const [parent] = parents;
    if ("directive" in node && node.directive) continue;
    if (parent.type === "BlockStatement" || parent.type === "SwitchCase") {
      text.appendRight(node.start, `;${mark(node)}`);
    } else if (
      parent.type === "IfStatement" ||
      ("body" in parent && parent.body === node && !("label" in parent))
    ) {
      surround(text, node, `{${mark(node)}`, "}");
    }
  }
}

/** Whatever is surrounded later goes inside, so outer nodes must come first. */
function surround(text: MagicString, node: AnyNode, before: string, after: string): void {
  text.appendRight(node.start, before).prependLeft(node.end, after);
}

/** A caller's test for a solution, checked, and on one line. */
export function requireExpression(solution: unknown): string {
  let cause = "";
  try {
    if (typeof solution === "string") {
      const options = {
        ecmaVersion: "latest",
        preserveParens: true,
        checkPrivateFields: false,
      } as const;
      const { end } = parseExpressionAt(solution, 0, options);
      if (/^[\s;]*$/.test(solution.slice(end)))
        return solution.slice(0, end).replace(/\s*\n\s*/g, " ");
    }
  } catch (error) {
    cause = ` ${(error as SyntaxError).message}.`;
  }
  throw new QueensideError(
    "invalid-option",
    `The test for a solution must be one JavaScript expression, such as "row === n", not ${describeValue(solution)}.${cause}`,
  );
}
