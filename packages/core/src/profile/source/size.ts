import type { AnyNode } from "acorn";
import { type SourceFile, lineOf, parseFile } from "./parse.js";
import { findAll, isFunction, lastName } from "./syntax.js";

/** The number in a program's text that seems to set the size of its problem. */
export interface SizeSetting {
  /** Its variable, or `size` for a number in a call. */
  name: string;
  value: number;
  line: number;
  /** The program with another number there. */
  changedTo(value: number): SourceFile;
}

/** By preference: `const n = 8`; then the largest number in the last call; then any constant. */
export function findSize(file: SourceFile): SizeSetting | undefined {
  const numbers = findAll(file.tree, "Literal").flatMap(({ node, parents }) => {
    const isIndex = parents[0].type === "MemberExpression";
    const isData = parents.some(
      (parent) => isFunction(parent) || /^(Array|Object|For)/.test(parent.type),
    );
    if (!Number.isInteger(node.value) || node.value === 0 || isIndex || isData) return [];
    const holder = parents.find(({ type }) =>
      /^(VariableDeclarator|AssignmentExpression)$/.test(type),
    );
    const isArgument = /^(Call|New)Expression$/.test(parents[0].type);
    return [
      {
        node,
        value: Number(node.value),
        name: holder && variableOf(holder),
        isArgument,
        statement: parents.at(-2),
      },
    ];
  });
  const lastCall = numbers.findLast(({ isArgument }) => isArgument)?.statement;
  const usual = numbers.filter(({ name }) => /^(n|size|side|length|depth)$/i.test(name ?? ""));
  const inCall = numbers.filter(
    ({ isArgument, statement }) => isArgument && statement === lastCall,
  );
  const chosen =
    usual.findLast(({ name }) => name === usual[0].name) ??
    inCall.sort((first, second) => second.value - first.value).at(0) ??
    numbers.at(0);
  if (!chosen) return undefined;
  const { node, value, name, isArgument } = chosen;
  return {
    name: name === undefined || (isArgument && !usual.includes(chosen)) ? "size" : name,
    value,
    line: lineOf(file, node).line,
    changedTo: (other) =>
      parseFile(
        file.name,
        `${file.text.slice(0, node.start)}${other}${file.text.slice(node.end)}`,
        {
          isTypeScript: false,
          kind: "script",
        },
      ),
  };
}

function variableOf(holder: AnyNode): string | undefined {
  return "id" in holder && holder.id
    ? lastName(holder.id)
    : "left" in holder
      ? lastName(holder.left)
      : undefined;
}
