// What a recursion does to state that outlives a call, as far as its text shows. Runs find out that
// a tree changes; this says where to look.
import type { SourceLine } from "../program-error.js";
import { CALL, type FunctionInfo, boundName, calledName, reachedBy } from "./functions.js";
import type { SyntaxNode } from "./parse.js";

/** A variable, and a line that uses it. */
export interface Suspect extends SourceLine {
  name: string;
}

interface Write {
  node: SyntaxNode;
  /** The variable or field that is changed: `board` for `board[row] = column`. */
  name: string;
  /** Whether it changes a part of a collection. */
  isPart: boolean;
}

export const RANDOM = /\b(random[.(]|Random\(|rand\(|mt19937|shuffle\(|randint\(|nextInt\(\w)/;
const MUTATOR =
  /^(push|pop|(push|pop|emplace)_back|(add|remove)(Last)?|append|insert|erase|discard|delete|shift|unshift|splice|set|reset|put|clear)$/;
const BLOCK = /^(block|statement_block|compound_statement)$/;
const BRANCH =
  /^(if|for|while)_statement$|^(elif_clause|ternary_expression|conditional_expression)$/;
const JUMP = /^(return|break|continue)_statement$/;
const ORDERING = /[^-<>=][<>]=?[^<>]/;

export class SharedState {
  /** Its recursive calls. */
  private readonly calls: SyntaxNode[];
  private readonly writes: Write[];
  private readonly branches: { node: SyntaxNode; test: string }[];

  constructor(
    private readonly member: FunctionInfo,
    recursion: readonly FunctionInfo[],
  ) {
    this.calls = member.calls
      .filter(({ callee }) => recursion.includes(callee))
      .map(({ node }) => node);
    this.writes = findWrites(member);
    this.branches = member.body
      .findAll(BRANCH)
      .map((node) => ({ node, test: testOf(node)?.text ?? "" }));
  }

  get firstCall(): SourceLine {
    return this.suspect("", this.calls[0]);
  }

  /** Whether a table of results could stand in for its calls. */
  get isPure(): boolean {
    return (
      !this.writes.some(({ isPart }) => isPart) &&
      !/print|console\.|cout|yield/.test(this.member.body.text)
    );
  }

  /** Whether it draws random numbers, so that skipping a call changes those drawn after it. */
  get isRandom(): boolean {
    return [...reachedBy(this.member.calls)].some(({ body }) => RANDOM.test(body.text));
  }

  /** `best`, where `best = cost` at a leaf and `if (cost >= best) return` above it. */
  bound(): Suspect | undefined {
    for (const { node, name } of this.records()) {
      const pruning = this.pruning(node).find(
        ({ test }) => ORDERING.test(test) && mentions(test, name),
      );
      if (pruning) return this.suspect(name, pruning.node);
    }
    return undefined;
  }

  /** A table that the function both fills and consults, or a wrapper that does. */
  memo(): Suspect | undefined {
    const { node, body } = this.member;
    const outer = node.parent!.type === "arguments" ? node.parent!.parent! : node.parent!;
    const wrapper =
      /^(call_expression|decorated_definition)$/.test(outer.type) &&
      /^@?[\w.]*(cache|memo)\w*/i.exec(outer.text);
    if (wrapper) return this.suspect(wrapper[0], outer);
    const returned = body.findAll(/^return_statement$/);
    for (const { node: write, name, isPart } of this.writes) {
      const isLate =
        this.calls.every(({ start }) => start < write.end) &&
        !this.writes.some(
          (other) =>
            other.name === name &&
            other.node.end < this.calls[0].start &&
            other.node.parent!.parent === write.parent!.parent,
        );
      const lookup = returned.find(({ text }) => mentions(text, name) && /[[(]/.test(text));
      if (isPart && isLate && lookup) return this.suspect(name, lookup);
    }
    return undefined;
  }

  /** The first recursive call before which something is changed, and after which it is not. */
  missingUndo(): Suspect | undefined {
    for (const call of this.calls) {
      const left = this.writes.filter(({ node, name, isPart }) => {
        const block = node.closest(BLOCK);
        const isUndone = this.writes.some(
          (later) =>
            later.name === name && later.node.start >= call.end && block?.contains(later.node),
        );
        return (
          (isPart || /[|^]=/.test(node.text)) &&
          node.end <= call.start &&
          block?.contains(call) &&
          !isUndone
        );
      });
      // `queens[row] = column` needs no undo, since the next try overwrites it.
      const marks = left.filter(({ node }) => !/\]\s*=\s*(?!true|True)[a-z_]\w*$/.test(node.text));
      const names = new Set((marks.length > 0 ? marks : left).map(({ name }) => name));
      if (names.size > 0) return this.suspect([...names].join(" and "), call);
    }
    return undefined;
  }

  /** Whether a call's result can end its caller, as in `if (solve(row + 1)) return true`. */
  stopsByResult(): boolean {
    return this.calls.some((call) => {
      const either = call.closest(/^(binary_expression|boolean_operator)$/);
      const [left, right] = [either?.field("left"), either?.field("right")];
      const isShortCut =
        /^(\|\||or)$/.test(either?.field("operator")?.text ?? "") &&
        this.calls.some((each) => right!.contains(each)) &&
        (left!.type === "identifier" || left!.contains(call));
      const around = call.closest(CALL);
      if (isShortCut || (around && /^(any|some|find|anyMatch|any_of)$/.test(calledName(around))))
        return true;
      const holder = call.parent!.field("value", "right") === call ? boundName(call.parent!) : "";
      return this.branches.some(
        ({ node, test }) =>
          node.type === "if_statement" &&
          (testOf(node)!.contains(call) ||
            (holder !== "" &&
              node.start > call.end &&
              mentions(test, holder) &&
              !ORDERING.test(test))) &&
          node.findAll(/^(return|break)_statement$/).length > 0,
      );
    });
  }

  /** Whether it sets a flag that ends the search, or exits, or throws its answer. */
  stopsByState(): boolean {
    const { body } = this.member;
    return (
      this.records().some(({ node, name }) =>
        this.pruning(node).some(({ test }) => mentions(test, name) && !ORDERING.test(test)),
      ) ||
      body.findAll(CALL).some((call) => /^(_?exit|quit|longjmp)$/i.test(calledName(call))) ||
      body
        .findAll(/^(throw|raise)_statement$/)
        .some(({ text }) => !/Error\b|Illegal|invalid/.test(text))
    );
  }

  /** Variables that are set in one place only, and there only sometimes, as a record is. */
  private records(): Write[] {
    return this.writes.filter(
      ({ node, name, isPart }) =>
        (!isPart || /^[\w.]+\[0\] *=/.test(node.text)) &&
        /^[^=]*[^-+*|^&]=/.test(node.text) &&
        this.writes.every((other) => other.node === node || other.name !== name) &&
        (node.closest(/^if_statement$/) !== undefined || /\b(min|max)\(/.test(node.text)),
    );
  }

  /** The branches that decide whether a recursive call is made, but not that in which a record is set. */
  private pruning(record: SyntaxNode): SharedState["branches"] {
    return this.branches.filter(({ node }) => {
      const isAround = this.calls.some((call) => node.contains(call));
      const skips =
        node.findAll(JUMP).length > 0 &&
        !node.contains(record) &&
        this.calls.some((call) => node.parent!.contains(call));
      return isAround || skips;
    });
  }

  private suspect(name: string, { line }: SyntaxNode): Suspect {
    return { name, file: this.member.file.name, line };
  }
}

function testOf(branch: SyntaxNode): SyntaxNode | undefined {
  return (
    branch.field("condition") ??
    (branch.type === "conditional_expression" ? branch.children[1] : undefined)
  );
}

function mentions(text: string, name: string): boolean {
  return text
    .split(/(?:[^\w.>-]|-(?!>)|(?<!-)>)+/)
    .some((word) => word === name || word.startsWith(`${name}.`));
}

function findWrites({ body, parameters }: FunctionInfo): Write[] {
  // Python declares what is not local, and the others what is.
  const outer = body
    .findAll(/^(global|nonlocal)_statement$/)
    .flatMap(({ children }) => children.map(({ text }) => text));
  const locals = body
    .findAll(/^(variable_declarator|init_declarator|declaration|assignment)$/)
    .filter((node) => node.type !== "assignment" || node.field("left")!.type === "identifier")
    .map(boundName)
    .filter((name) => !outer.includes(name));
  return body
    .findAll(
      /assignment(_expression)?$|^(update_expression|call|call_expression|method_invocation)$/,
    )
    .flatMap((node) => {
      const isCall = CALL.test(node.type);
      const isSwap = isCall && calledName(node) === "swap";
      if (isCall && !isSwap && !MUTATOR.test(calledName(node))) return [];
      const target = isSwap
        ? node.field("arguments")!.text
        : node.text.replace(/(\.|->)\w+\s*\(.*/s, "");
      const name = /[\w$]+((\.|->)[\w$]+)*/.exec(target)?.[0] ?? "";
      const isPart = isCall || /^[^=]*\w\[/.test(node.text);
      const isOwn =
        locals.includes(name.split(".")[0]) ||
        (!isPart && parameters.some((each) => each.name === name && !each.node.text.includes("&")));
      return isOwn ? [] : { node, name, isPart };
    });
}
