"""Logs a Python program's writes. src/record/log.rs describes the log and the settings.

It runs on Python 3.6 and later, and imports little, since every run pays for it.
"""

import atexit
import builtins
import marshal
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_PATH = 3
ITEM_FIELDS = 6
# A dict with no more names than this stands for an object, and each name for a field.
MAX_FIELDS = 16
FAR = 2**31 - 1

*_limits, _muted = os.environ["GRIDSTEP_RECORD"].split()
BUDGET, SIDE, SITE_ROOM, _room = map(int, _limits)
_steps = 0
_since = 0.0
_lines: "list[str]" = []
_site_room: "list[int]" = []
_depth_known: "set[int]" = set()
# Each place keeps its object alive, so that no id is used twice.
_places: "dict[tuple[int, Any], tuple[int, object]]" = {}


def flush(*last: str) -> None:
    _lines.extend(last)
    data = "".join("\n\1" + line for line in _lines).encode() + b"\n"
    del _lines[:]
    while data:
        data = data[os.write(2, data) :]


def tick(site: int) -> None:
    """Counts one pass of a loop, or one call of a recursive function."""
    global _steps, _since
    _steps += 1
    if _steps % 256 == 0:
        # Steps that grow slow, as when each copies a longer path, spend half the budget a second.
        if _steps == 256:
            _since = time.process_time()
        elif time.process_time() - _since > 1:
            _since, _steps = time.process_time(), BUDGET // 2 if _steps < BUDGET // 2 else BUDGET
    if _steps == BUDGET // 2:
        _depth_known.clear()
        flush("?")
    if site not in _depth_known:
        _depth_known.add(site)
        depth, frame = 0, sys._getframe()
        while frame.f_back:
            depth, frame = depth + 1, frame.f_back
        _lines.append(f"^ {site} {depth}")
    if _steps >= BUDGET:
        flush("!")
        os._exit(0)
    if _site_room[site] > 0:
        _site_room[site] -= 1
        _lines.append(f"+ {site}")


def number(value: "Any") -> "int | None":
    """A character is its code, and `None` is 0."""
    if isinstance(value, (int, float)):
        return int(max(-FAR, min(FAR, value)))
    if isinstance(value, str):
        return ord(value) if len(value) == 1 else 0
    return 0 if value is None else None


def indices(owner: "Any", key: "Any") -> "tuple[int, ...]":
    if isinstance(key, int):
        return (key + len(owner) if key < 0 and isinstance(owner, list) else int(key),)
    return key if isinstance(key, tuple) and all(type(part) is int for part in key) else ()


class Target:
    """Stands for the container in `container[key] = value` and `container.append(value)`."""

    def __init__(self, site: int, owner: "Any", path: "tuple[int, ...]") -> None:
        caller = sys._getframe(2).f_back
        self.site, self.owner, self.path = site, owner, path
        self.caller = caller.f_lineno if caller and caller.f_back else 0

    def __getitem__(self, key: "Any") -> "Any":
        return self.owner[key]

    def __setitem__(self, key: "Any", value: "Any") -> None:
        owner, old, at = self.owner, None, indices(self.owner, key)
        if isinstance(owner, list) and len(at) == 1:
            old, key = number(owner[key]), at[0]
        elif isinstance(owner, dict):
            old = number(owner.get(key, ()))
            if isinstance(key, str) and key in owner and len(owner) <= MAX_FIELDS:
                at = (list(owner).index(key),)
        owner[key] = value
        if at:
            self.log(owner, key, self.path + at, old, value)

    def append(self, value: "Any") -> None:
        self.owner.append(value)
        if isinstance(self.owner, list):
            last = len(self.owner) - 1
            self.log(self.owner, last, (*self.path, last), None, value)

    def log(self, owner: "Any", key: "Any", path: "tuple[int, ...]", old: "int | None", value: "Any") -> None:
        """Logs a number, or every number inside a list, a tuple, a dict or an object."""
        global _room, _steps
        too_far = len(path) > MAX_PATH or (
            len(path) > 1 and (path[1] > SIDE or path[0] > (SIDE * SIDE if path[1] < ITEM_FIELDS else SIDE))
        )
        if too_far or _room <= 0 or _site_room[self.site] <= 0:
            return
        new = number(value)
        if new is not None:
            place = _places.setdefault((id(owner), key), (len(_places) + 1, owner))[0]
            before = "-" if old is None else old
            after = f"{new}." if isinstance(value, float) and new < value < FAR and value > 0 else new
            _lines.append(f"= {self.site} {self.caller} {place} {before} {after} {' '.join(map(str, path))}")
            _site_room[self.site] -= 1
            _room, _steps = _room - 1, 0
            if _room == 0:
                flush("~")
        elif isinstance(value, (list, tuple)):
            for at, item in enumerate(value[: SIDE if path else SIDE * SIDE]):
                self.log(value, at, (*path, at), None, item)
        elif isinstance(value, dict):
            for at, (name, item) in enumerate(value.items()):
                self.log(value, name, path + (indices(value, name) or (at,)), None, item)
        else:
            for at, name in enumerate(getattr(value, "__slots__", None) or getattr(value, "__dict__", ())):
                item = getattr(value, name, None)
                if number(item) is not None:
                    self.log(value, name, (*path, at), None, item)


class Fields:
    """Stands for the object in `object.name = value`."""

    def __init__(self, target: Target) -> None:
        object.__setattr__(self, "target", target)

    def __getattribute__(self, name: str) -> "Any":
        return getattr(object.__getattribute__(self, "target").owner, name)

    def __setattr__(self, name: str, value: "Any") -> None:
        target = object.__getattribute__(self, "target")
        old = number(getattr(target.owner, name, ()))
        setattr(target.owner, name, value)
        target.log(target.owner, name, target.path, old, value)


def write_to(site: int, is_field: bool, owner: "Any", *keys: "Any") -> "Any":
    """What `owner[keys[0]][keys[1]]...` is, ready to be written to."""
    wanted = _site_room[site] > 0 and _room > 0
    path: tuple[int, ...] = ()
    for key in keys:
        if wanted:
            path += indices(owner, key)
        owner = owner[key]
    if not wanted or not (is_field or isinstance(owner, (list, dict))):
        return owner
    target = Target(site, owner, path)
    return Fields(target) if is_field else target


def assign(site: int, value: "Any") -> "Any":
    """Passes on the value of `name = value`."""
    if _site_room[site] > 0 and isinstance(value, (list, dict)):
        Target(site, None, ()).log(None, None, (), None, value)
    return value


def start(script: str) -> "Any":
    """The program's code, with its hooks. The first run rewrites it for all the others."""
    cache = script + ".code"
    if not os.path.exists(cache):
        from gridstep_rewrite import rewrite

        with open(cache, "wb") as output:
            marshal.dump(rewrite(script), output)
    with open(cache, "rb") as stored:
        code, sites = marshal.load(stored)
    _lines.extend("@ " + site for site in sites)
    _site_room.extend(0 if flag == "1" else SITE_ROOM for flag in _muted.ljust(len(sites)))
    vars(builtins).update(_gridstep_tick=tick, _gridstep_write_to=write_to, _gridstep_assign=assign)
    atexit.register(flush, ".")
    return code
