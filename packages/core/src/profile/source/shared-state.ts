// What a recursive function does to state that outlives a call, as far as its text shows. Runs find
// out that a tree changes; this says where to look.
import type { AnyNode, AssignmentExpression } from "acorn";
import type { SourceLine } from "../program-error.js";
import { lineOf, textOf } from "./parse.js";
import { type NamedFunction, type Recursion, recursiveCalls } from "./recursion.js";
import { type Found, boundNames, contains, findAll, lastName } from "./syntax.js";

/** A variable, and a line that uses it. */
export interface Suspect extends SourceLine {
  name: string;
}

interface Write extends Found {
  /** What is changed: `board[row]`. */
  target: AnyNode;
  /** The variable or field that holds it: `board`. */
  name: string;
}

const MUTATORS = /^(push|pop|shift|unshift|splice|fill|add|set|delete|clear)$/;

export class SharedState {
  readonly calls: readonly Found[];
  private readonly member: NamedFunction;
  private readonly writes: readonly Write[];
  /** The conditions that decide whether a recursive call is made. */
  private readonly guards: readonly { test: AnyNode; statement: AnyNode }[];

  constructor(member: NamedFunction, recursion: Recursion) {
    this.member = member;
    this.calls = recursiveCalls(member, recursion);
    this.writes = this.findWrites();
    this.guards = this.findGuards();
  }

  /** `best`, where `best = cost` at a leaf and `if (cost >= best) return` above it. */
  bound(): Suspect | undefined {
    for (const { node, name } of this.records()) {
      for (const { test, statement } of this.guards) {
        const isCompared = findAll(test, "BinaryExpression").some(
          ({ node: comparison }) =>
            /^[<>]=?$/.test(comparison.operator) && this.mentions(comparison, name),
        );
        if (isCompared && !contains(statement, node)) return this.suspect(name, test);
      }
    }
    return undefined;
  }

  /** Each `found = true` that, with `if (found) return`, ends the search at its first solution. */
  stopFlags(): AssignmentExpression[] {
    const isTested = (test: AnyNode, name: string): boolean => {
      if (test.type === "UnaryExpression") return isTested(test.argument, name);
      const isJoin = test.type === "LogicalExpression";
      if (isJoin || (test.type === "BinaryExpression" && /^[!=]==?$/.test(test.operator))) {
        if (!isJoin && !/^(true|false|null|undefined)$/.test(this.text(test.right))) return false;
        return isTested(test.left, name) || isTested(test.right, name);
      }
      return this.text(test) === name;
    };
    return this.records()
      .filter(({ node, name }) => !this.mentions(node.right, name) && !this.makesCall(node))
      .filter(({ name }) => this.guards.some(({ test }) => isTested(test, name)))
      .map(({ node }) => node);
  }

  /** A table that the function both fills and returns from. */
  memo(): Suspect | undefined {
    const { node: self, wrapper } = this.member;
    if (wrapper) return this.suspect(wrapper, self);
    const declarations = findAll(self.body, "VariableDeclarator").map(({ node }) => node);
    const returned = findAll(self.body, "ReturnStatement").flatMap(
      ({ node }) => node.argument ?? [],
    );
    for (const value of returned) {
      const source =
        declarations.find(({ id }) => this.text(id) === this.text(value))?.init ?? value;
      const lookup = source.type === "AssignmentExpression" ? source.left : source;
      const isGet = lookup.type === "CallExpression" && lastName(lookup.callee) === "get";
      if (!isGet && !(lookup.type === "MemberExpression" && lookup.computed)) continue;
      const name = this.holderOf(lookup);
      if (this.writes.some((write) => write.name === name)) return this.suspect(name, value);
    }
    return undefined;
  }

  /** The first recursive call before which something is changed, and after which it is not. */
  missingUndo(): (SourceLine & { names: string[] }) | undefined {
    for (const { node: call, parents } of this.calls) {
      const names = this.writes.flatMap(({ node, name, parents: above }) => {
        const block = above[above.findIndex(({ type }) => type === "ExpressionStatement") + 1];
        const isUndone = this.writes.some(
          (later) =>
            later.name === name && later.node.start >= call.end && contains(block, later.node),
        );
        return node.end <= call.start && parents.includes(block) && !isUndone ? [name] : [];
      });
      if (names.length > 0)
        return { ...lineOf(this.member.file, call), names: [...new Set(names)] };
    }
    return undefined;
  }

  /** Variables that are set in one place only, and there only sometimes, as a record is. */
  private records(): { node: AssignmentExpression; name: string }[] {
    return this.writes.flatMap(({ node, target, parents }) => {
      if (node.type !== "AssignmentExpression" || node.operator !== "=") return [];
      const name = this.text(target);
      const isOnly = this.writes.every(
        (other) => other.node === node || this.text(other.target) !== name,
      );
      const isSometimes =
        parents.some(({ type }) => type === "IfStatement") ||
        /^Math\.(min|max)\(/.test(this.text(node.right));
      return isOnly && isSometimes && !/\[(?!\d+\])/.test(name) ? [{ node, name }] : [];
    });
  }

  private findWrites(): Write[] {
    const { body, params } = this.member.node;
    const locals = findAll(body, "VariableDeclarator").flatMap(({ node }) => boundNames(node.id));
    const parameters = params.flatMap(boundNames);
    const found = findAll(body, "AssignmentExpression", "UpdateExpression", "CallExpression");
    return found.flatMap(({ node, parents }) => {
      const isCall = node.type === "CallExpression";
      if (isCall && !MUTATORS.test(lastName(node.callee) ?? "")) return [];
      const whole = isCall ? node : node.type === "UpdateExpression" ? node.argument : node.left;
      const targets =
        whole.type === "ArrayPattern" ? whole.elements.flatMap((each) => each ?? []) : [whole];
      return targets.flatMap((target) => {
        const name = this.holderOf(target);
        const isOwn = locals.includes(name.split(".")[0]) || parameters.includes(this.text(target));
        return isOwn ? [] : [{ node, parents, target, name }];
      });
    });
  }

  private findGuards(): SharedState["guards"] {
    const kinds = [
      "IfStatement",
      "ForStatement",
      "WhileStatement",
      "ConditionalExpression",
    ] as const;
    return findAll(this.member.node.body, ...kinds).flatMap(({ node: statement, parents }) => {
      const { test } = statement;
      const exits = findAll(statement, "ReturnStatement", "ContinueStatement", "BreakStatement");
      const isInLoop = /^(For|While|DoWhile)/.test(parents.at(1)?.type ?? "");
      const skipsCall =
        exits.length > 0 &&
        this.calls.some(
          ({ node }) => (isInLoop || node.start >= statement.end) && contains(parents[0], node),
        );
      if (!test || !(skipsCall || this.makesCall(statement))) return [];
      // What the condition lets happen: setting a record there is not pruning by it.
      return [
        { test, statement: "consequent" in statement && skipsCall ? statement.consequent : test },
      ];
    });
  }

  /** `board` for `board[row][column]`, and `this.path` for `this.path.push(step)`. */
  private holderOf(node: AnyNode): string {
    if (node.type === "CallExpression") {
      return this.holderOf(
        node.callee.type === "MemberExpression" ? node.callee.object : node.callee,
      );
    }
    return this.text(node).split("[")[0];
  }

  private mentions(root: AnyNode, name: string): boolean {
    return findAll(root, "Identifier", "MemberExpression").some(
      ({ node }) => this.text(node) === name,
    );
  }

  private makesCall(root: AnyNode): boolean {
    return this.calls.some(({ node }) => contains(root, node));
  }

  private suspect(name: string, node: AnyNode): Suspect {
    return { name, ...lineOf(this.member.file, node) };
  }

  private text(node: AnyNode): string {
    return textOf(this.member.file, node);
  }
}
