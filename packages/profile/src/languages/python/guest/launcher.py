"""Serves plans in a process of its own, in which the program can change only its working folder."""

from __future__ import annotations

import os
import sys

from guest import Guest

HOME = os.path.realpath(os.getcwd())
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# Audit events, and how many of their first arguments are paths that they change.
ONE_PATH = "remove rmdir mkdir truncate chmod chown utime chflags setxattr removexattr".split()
CHANGES = {f"os.{name}": 1 for name in ONE_PATH}
CHANGES.update({"os.rename": 2, "os.link": 2, "os.symlink": 2})
CHANGES.update({"shutil.rmtree": 1, "sqlite3.connect": 1})
PROCESSES = ("subprocess.", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.startfile")
ESCAPES = (*PROCESSES, "os.fork", "os.kill", "socket.connect", "socket.bind", "socket.send")


def audit(event: str, args: tuple) -> None:
    if event.startswith(ESCAPES):
        raise PermissionError(f"a program that is profiled may not use {event}")
    for path in args[: int(bool(args[2] & WRITING)) if event == "open" else CHANGES.get(event, 0)]:
        if isinstance(path, int) or path in (os.devnull, ":memory:"):
            continue
        name = os.fsdecode(path)
        if not os.path.realpath(name).startswith(HOME + os.sep):
            guest.wrote_files.append(name)
            raise PermissionError(f"a program that is profiled may not change {name}")


def send(message: str) -> None:
    print(mark + message, file=reports, flush=True)


build_path, mark = sys.argv[1:]
plans, reports = open(os.dup(0), encoding="utf-8"), open(os.dup(1), "w", encoding="utf-8")
for descriptor in (0, 1):
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
with open(build_path, encoding="utf-8") as build:
    guest = Guest(build.read(), send)
sys.path[0] = HOME
del sys.modules["guest"]
sys.addaudithook(audit)
for plan in plans:
    os.chdir(HOME)
    guest.run(plan)
