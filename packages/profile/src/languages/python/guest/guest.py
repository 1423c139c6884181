"""Runs a Python program plan after plan, as run/protocol.ts describes. It also runs in Pyodide."""

from __future__ import annotations

import ast
import builtins
import contextlib
import copy
import importlib
import importlib.machinery
import io
import itertools
import json
import operator
import os
import random
import sys
import threading
import time
import types
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sized
from typing import Any

clock: Callable[[], float] = (
    time.perf_counter if sys.platform == "emscripten" else time.process_time
)
MOST_FUEL = 2048
LARGEST = 1e300
# What LeetCode imports for an answer.
PRELUDE = "typing collections itertools functools heapq bisect math copy sys".split()
# The guard finds its names among the built-in ones, whichever module it is in.
SHARED: dict[str, Any] = builtins.__dict__

# The body stands twice, so that a call which is not watched pays for one test and no more.
GUARD = """
if _qs_next(_qs_fuel, True):
    _qs_call = _qs_run.enter({id}, ({names}), _qs_run.is_watching() and ({solution}))
    if _qs_call:
        if _qs_call.is_skipped:
            return _qs_call.value
        try:
            return _qs_call.leave(None)
        finally:
            _qs_call.close()
"""


class Stop(BaseException):
    """Unwinds a program whose run is over."""


class Watched(ast.NodeTransformer):
    """Has a body tell its call what it returns and yields."""

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)):
            return node
        self.generic_visit(node)
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            return ast.copy_location(ast.Pass(), node)
        if isinstance(node, ast.Return):
            node.value = self.tell("leave", node.value or ast.Constant(None))
        if isinstance(node, ast.Yield):
            items = ast.Tuple([node.value or ast.Constant(None)], ast.Load())
            return ast.copy_location(ast.YieldFrom(self.tell("relay", items)), node)
        if isinstance(node, ast.YieldFrom):
            node.value = self.tell("relay", node.value)
        return node

    def tell(self, method: str, value: ast.expr) -> ast.expr:
        return ast.Call(
            ast.Attribute(ast.Name("_qs_call", ast.Load()), method, ast.Load()), [value], []
        )


class Guarded(ast.NodeTransformer):
    """Puts the guard at the top of the functions on the given lines."""

    def __init__(self, functions: dict[int, dict]) -> None:
        self.functions = functions

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        function = self.functions.get(node.lineno)
        if not function or not isinstance(node.value, ast.Lambda):
            return node
        named: Any = ast.copy_location(ast.parse(f"def {function['name']}(): pass").body[0], node)
        named.args, named.body = node.value.args, [ast.Return(node.value.body)]
        return self.visit_FunctionDef(named)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        function = self.functions.get(node.lineno)
        if function:
            guard: Any = ast.parse(GUARD.format(**function)).body[0]
            for part in ast.walk(guard):
                ast.copy_location(part, node)
            watched = [Watched().visit(copy.deepcopy(each)) for each in node.body]
            guard.body[1].body[1].body[:0] = watched
            node.body = [*take_declarations(node), guard, *node.body]
        return node


def take_declarations(node: ast.AST) -> Iterator[ast.stmt]:
    """Removes a scope's `global` and `nonlocal`, which must come before both copies of its body."""
    for _, statements in ast.iter_fields(node):
        for place, each in enumerate(statements if isinstance(statements, list) else []):
            if isinstance(each, (ast.Global, ast.Nonlocal)):
                statements[place] = ast.copy_location(ast.Pass(), each)
                yield each
            elif isinstance(each, ast.AST) and not isinstance(
                each, (ast.FunctionDef, ast.ClassDef)
            ):
                yield from take_declarations(each)


def describe(value: Any, room: int) -> str:
    """Like repr, without looking at more of a value than there is room for."""
    if isinstance(value, (list, tuple, set, frozenset, dict)):
        text = ""
        for item in value:
            if len(text) > room:
                break
            text += (", " if text else "") + describe(item, room - len(text) - 2)
            if isinstance(value, dict):
                text += ": " + describe(value[item], room - len(text) - 2)
        text = (
            "[%s]" if isinstance(value, list) else "(%s)" if isinstance(value, tuple) else "{%s}"
        ) % text
    elif isinstance(value, (int, float, str, range)) or value is None:
        text = "…" if isinstance(value, int) and value.bit_length() > 4000 else repr(value)
    else:
        text = describe(value.tolist(), room) if hasattr(value, "tolist") else type(value).__name__
    return text if len(text) <= room else text[: max(0, room - 1)] + "…"


def key_of(value: object) -> object:
    is_scalar = isinstance(value, (int, float)) or (isinstance(value, str) and len(value) == 1)
    return value if is_scalar else len(value) if isinstance(value, Sized) else None


def shallow(value: object) -> object:
    return value.copy() if isinstance(value, (list, set, dict)) else value


class Call:
    """A call that is watched."""

    def __init__(self, run: Run, function: int, is_solution: bool) -> None:
        self.run, self.function, self.parent = run, function, run.top
        self.depth: int = run.top.depth + 1 if run.top else 0
        self.weight: float = run.top.weight if run.top else 1.0
        self.is_skipped = False
        self.value: object = None
        self.place = -1
        self.key: tuple = ()
        self.total, self.solutions = 1.0, float(is_solution)

    def leave(self, value: object) -> object:
        run, self.value = self.run, value
        if self.place >= 0 and run.plan["room"] and value is not None:
            run.trace[self.place][4] = describe(value, run.plan["room"])
        if self.function not in run.nothing:
            run.nothing[self.function] = shallow(value)
        return shallow(run.nothing[self.function]) if run.plan["hidesResults"] else value

    def relay(self, items: Iterable[object]) -> Iterator[object]:
        """While a generator is suspended, its caller is the running call."""
        for item in items:
            if not self.run.plan["hidesResults"]:
                self.run.top = self.parent
                yield item
                self.run.top = self

    def close(self) -> None:
        run = self.run
        run.top = self.parent
        run.failed_inside = sys.exc_info()[1]
        if run.burst is self:
            run.end_burst()
        if self.key and not run.ending:
            run.remember(self)


class Run(io.RawIOBase):
    """One run of the program. It is also where the program's printing goes."""

    def __init__(self, plan: dict, send: Callable[[str], None]) -> None:
        self.plan, self.send = plan, send
        self.ending = ""
        self.top: Call | None = None
        self.failed_inside: BaseException | None = None
        self.granted = self.fuel = self.printed = self.next_check = 0
        self.output = bytearray()
        self.nothing: dict[int, object] = {}
        self.skip = set(plan["skip"])
        self.random = random.Random(plan["draw"]).random
        # For each depth: the weights, the calls seen and kept, the mass, and the next point in it.
        self.depths: list[list[float]] = []
        self.trace: list[list] = []
        self.steps: list[list[int]] = []
        self.bursts: list[list[float]] = []
        self.burst: Call | None = None
        self.burst_start = (0, 0.0)
        self.table: dict[tuple, Call] = {}
        self.visits: Counter[tuple] = Counter()
        self.total = self.solutions = self.ms = 0.0
        self.refuel(0)
        self.began = self.checked = self.spoke = clock()

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.output += data[: max(0, self.plan["keepOutput"] - len(self.output))]
        self.printed += len(data)
        if 0 < self.plan["mostOutput"] < self.printed and not self.ending:
            self.stop("flood")
        return len(data)

    def refuel(self, calls: int) -> None:
        """Lets this many calls by unseen, in place of any that are still to pass."""
        self.granted += calls - (operator.length_hint(SHARED["_qs_fuel"]) if self.granted else 0)
        SHARED["_qs_fuel"] = itertools.repeat(False, calls)

    def end(self, ending: str) -> None:
        if not self.ending:
            self.ending, self.ms = ending, 1000 * (clock() - self.began)
            self.refuel(0)

    def stop(self, ending: str) -> None:
        self.end(ending)
        raise Stop

    def check_limits(self) -> None:
        now = clock()
        if (
            self.ending
            or self.granted >= self.plan["limitCalls"]
            or 1000 * (now - self.began) > self.plan["limitMs"]
        ):
            self.stop("limit")
        if now - self.spoke > 0.05:
            self.spoke = now
            self.send('"alive"')
        self.fuel = (
            min(2 * self.fuel + 1, MOST_FUEL) if now - self.checked < 0.01 else self.fuel // 2
        )
        self.checked = now
        self.next_check = min(self.granted + self.fuel + 1, self.plan["limitCalls"])

    def is_watching(self) -> bool:
        return self.plan["mode"] != "plain" and not self.burst

    def enter(self, function: int, args: tuple, is_solution: object) -> Call | None:
        if self.granted >= self.next_check or self.ending:
            self.check_limits()
        self.granted += 1
        plan = self.plan
        room = (
            self.burst_start[0] + plan["burstCalls"] - self.granted
            if self.burst
            else plan["limitCalls"]
        )
        if not self.is_watching() and room > 0:
            self.refuel(min(room, self.next_check - self.granted))
            return None
        call = Call(self, function, bool(is_solution))
        if plan["mode"] == "merge":
            self.look_up(call, args)
        elif self.burst or not self.watch(call, args):
            call.is_skipped, call.value = True, shallow(self.nothing.get(function))
        if not call.is_skipped:
            self.top = call
        return call

    def watch(self, call: Call, args: tuple) -> bool:
        """Counts a call, and says whether it is to run."""
        plan, depth = self.plan, call.depth
        if depth == len(self.depths):
            self.depths.append([0.0, 0, 0, 0.0, self.random()])
        level = self.depths[depth]
        level[0] += call.weight
        level[1] += 1
        self.solutions += call.weight * call.solutions
        if len(self.trace) < plan["trace"]:
            call.place = len(self.trace)
            shown = [describe(each, plan["room"]) for each in args] if plan["room"] else []
            self.trace.append([depth, call.function, bool(call.solutions), shown, None])
        if depth >= plan["cutDepth"] or self.granted - 1 in self.skip:
            return False
        weights = plan["weights"]
        if weights and call.function in self.nothing:
            chance = min(1, call.weight / weights[min(depth, len(weights) - 1)])
            chance *= min(1, plan["crowd"] / max(1, level[2]))
            if chance < 1:
                level[3] += chance
                hits = 0
                while level[4] < level[3]:
                    hits, level[4] = hits + 1, level[4] // 1 + 1 + self.random()
                if hits == 0:
                    return False
                call.weight = min(LARGEST, call.weight * hits / chance)
        level[2] += 1
        if depth == plan["burstDepth"]:
            self.burst, self.burst_start = call, (self.granted, clock())
        return True

    def end_burst(self) -> None:
        self.refuel(0)
        calls, began = self.burst_start
        self.bursts.append([self.granted - calls + 1, 1000 * (clock() - began)])
        self.burst = None

    def look_up(self, call: Call, args: tuple) -> None:
        call.key = (call.function, *map(key_of, args))
        visits = self.visits[call.key] = self.visits[call.key] + 1
        known = self.table.get(call.key)
        if known and visits & (visits - 1):
            call.is_skipped, call.value = True, shallow(known.value)
            self.add(known, call.parent)

    def remember(self, call: Call) -> None:
        call.value = shallow(call.value)
        known = self.table.setdefault(call.key, call)
        if (known.total, known.solutions) != (call.total, call.solutions):
            self.stop("mismatch")
        self.add(call, call.parent)

    def add(self, call: Call, parent: Call | None) -> None:
        into = parent or self
        into.total = min(LARGEST, into.total + call.total)
        into.solutions = min(LARGEST, into.solutions + call.solutions)

    def step(self, frame: types.FrameType, event: str, _: object) -> Callable | None:
        call = frame.f_locals.get("_qs_call")
        if event == "line" and call and call.place >= 0 and not self.ending:
            # The guard has the line of `def`, which is shown only as the call begins.
            first = frame.f_code.co_firstlineno
            is_new = not self.steps or self.steps[-1][2] < call.place + 1
            for line in [first] * is_new + [frame.f_lineno] * (frame.f_lineno != first):
                if len(self.steps) < self.plan["steps"] and (
                    is_new or self.steps[-1][:2] != [line, call.place]
                ):
                    self.steps.append([line, call.place, len(self.trace)])
        return self.step if "_qs_call" in frame.f_code.co_varnames else None

    def report(self) -> dict:
        levels, seen, kept = (
            [min(LARGEST, level[column]) for level in self.depths] for column in range(3)
        )
        return {
            **{
                name: getattr(self, name)
                for name in ["ending", "ms", "solutions", "trace", "steps", "bursts", "total"]
            },
            **{"levels": levels, "seen": seen, "kept": kept},
            "calls": self.granted,
            "distinct": len(self.table),
            "output": self.output.decode("utf-8", "replace"),
        }


class Guest:
    """Runs one program. It is also the importer of the program's other files."""

    def __init__(self, build: str, send: Callable[[str], None]) -> None:
        self.program: dict = json.loads(json.loads(build)["files"]["program.json"])
        self.files: dict[str, dict] = {file["name"]: file for file in self.program["files"]}
        self.modules: dict[str, str] = {
            file["module"]: file["name"] for file in self.program["files"][1:]
        }
        self.main: str = self.program["files"][0]["name"]
        self.send = send
        self.compiled: dict[tuple, types.CodeType] = {}
        self.watched: tuple[int, ...] = ()
        self.wrote_files: list[str] = []
        self.prelude: dict[str, object] = {}
        for name in PRELUDE if self.program["needsPrelude"] else []:
            module = self.prelude[name] = importlib.import_module(name)
            for key in getattr(module, "__all__", dir(module)) if name != "sys" else []:
                if not key.startswith("_") and not hasattr(builtins, key):
                    self.prelude.setdefault(key, getattr(module, key))

    def code(self, name: str) -> types.CodeType:
        if (name, self.watched) not in self.compiled:
            functions = [self.program["functions"][id] for id in self.watched]
            guarded = Guarded({each["line"]: each for each in functions if each["file"] == name})
            tree = ast.fix_missing_locations(
                guarded.visit(ast.parse(self.files[name]["text"], name))
            )
            # Nodes that were added have no true extent, and Python checks that ends follow starts.
            for node in ast.walk(tree):
                if getattr(node, "end_lineno", None):
                    vars(node).update(
                        end_lineno=vars(node)["lineno"], col_offset=0, end_col_offset=0
                    )
            self.compiled[name, self.watched] = compile(tree, name, "exec", dont_inherit=True)
        return self.compiled[name, self.watched]

    def find_spec(self, name: str, *_: object) -> importlib.machinery.ModuleSpec | None:
        loader: Any = self
        return importlib.machinery.ModuleSpec(name, loader) if name in self.modules else None

    def create_module(self, _: object) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        exec(self.code(self.modules[module.__name__]), vars(module))

    def run(self, plan_text: str) -> None:
        plan = json.loads(plan_text)
        self.watched, self.wrote_files = tuple(plan["functions"]), []
        saved = sys.stdin, sys.stdout, sys.stderr, sys.argv, sys.modules["__main__"]
        depth_limit = sys.getrecursionlimit()
        run = Run(plan, self.send)
        out = sys.stdout = io.TextIOWrapper(io.BufferedWriter(run), "utf-8", "replace")
        sys.stdin = io.TextIOWrapper(io.BytesIO(plan["input"].encode()), "utf-8")
        sys.stderr = open(os.devnull, "w", encoding="utf-8")
        sys.argv = [self.program["files"][0]["module"] + ".py", *plan["args"]]
        sys.meta_path.insert(0, self)
        sys.setrecursionlimit(depth_limit + 30)
        SHARED.update(_qs_next=next, _qs_run=run, _qs_size=plan["size"])
        random.seed(plan["seed"])
        extras: dict = {}
        try:
            extras = self.execute(run)
        except (Stop, SystemExit):
            pass
        except BaseException as error:
            if not run.ending:
                extras = {
                    "failure": {**self.explain(error), "isInside": run.failed_inside is error}
                }
                run.end("failed")
        with contextlib.suppress(Stop, ValueError):
            out.flush()
        run.end("finished")
        sys.settrace(None)
        sys.stdin, sys.stdout, sys.stderr, sys.argv, sys.modules["__main__"] = saved
        sys.meta_path.remove(self)
        sys.setrecursionlimit(depth_limit)
        for name in self.modules:
            sys.modules.pop(name, None)
        self.send(json.dumps({**run.report(), **extras, "wroteFiles": self.wrote_files}))

    def execute(self, run: Run) -> dict:
        call, code = self.program.get("call"), self.code(self.main)
        module = types.ModuleType("program" if call else "__main__")
        sys.modules[module.__name__] = module
        scope = vars(module)
        scope.update(self.prelude, __file__=sys.argv[0], input=read_line, open=open_file)
        if run.plan["steps"]:
            sys.settrace(run.step)
        thread_errors: list[Any] = []
        threading.excepthook = lambda event: thread_errors.append(event.exc_value)
        run.began = clock()
        exec(code, scope)
        start = eval(compile(f"lambda n: ({call})", "the call", "eval"), scope)
        value = start(run.plan["size"])
        value = list(value) if isinstance(value, Iterator) else value
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        if thread_errors:
            raise thread_errors[0]
        if value is None or not run.plan["keepOutput"]:
            return {}
        sys.stdout.flush()
        run.end("finished")
        text = json.dumps(
            value,
            skipkeys=True,
            default=lambda each: list(each) if isinstance(each, Iterable) else str(each),
        )
        return {"returned": text[: run.plan["keepOutput"]]}

    def explain(self, error: BaseException) -> dict:
        if isinstance(error, SyntaxError) and error.filename in self.files:
            return {
                "kind": "syntax",
                "text": f"Syntax error: {error.msg}",
                "file": error.filename,
                "line": error.lineno,
            }
        kinds = {RecursionError: "overflow", MemoryError: "memory", PermissionError: "denied"}
        failure: dict[str, object] = {
            "kind": kinds.get(type(error), "threw"),
            "text": f"{type(error).__name__}: {error}"[:500],
        }
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename in self.files:
                failure.update(file=trace.tb_frame.f_code.co_filename, line=trace.tb_lineno)
            trace = trace.tb_next
        return failure


def read_line(_prompt: object = "") -> str:
    """`input`, without its prompt, which is no part of what the program answers."""
    line = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.rstrip("\n")


def open_file(file: Any, mode: str = "r", *args: Any, **options: Any) -> object:
    streams = {0: sys.stdin, "/dev/stdin": sys.stdin, 1: sys.stdout, "/dev/stdout": sys.stdout}
    if file not in streams:
        return open(file, mode, *args, **options)
    return streams[file].buffer if "b" in mode else streams[file]
