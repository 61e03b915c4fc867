"""Stands before every program. The whole script runs afresh for each call of a handler, so nothing can last in it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # interpreter.rs gives these.
    _lab_state = _lab_mode = ""

# The script tells the lab what it does by printing notes, which log.rs reads. That also copies the values.
_lab_note: Callable[[object], None] = print
_lab_watched: list[tuple[int, Callable[[], object], str]] = []
_lab_get, _lab_set, _lab_zip = getattr, setattr, zip

# These would read an address or a file, hide a variable from the lab, or run too long to be stopped.
id = hash = open = setattr = pow = None


def state() -> str:
    return _lab_state


def mode() -> str:
    return _lab_mode


def send(to: int, kind: str, **fields: object) -> None:
    _lab_note(f"s{(to, kind, fields)!r}")


def broadcast(kind: str, **fields: object) -> None:
    _lab_note(f"b{(kind, fields)!r}")


def enter() -> None:
    global _lab_state
    _lab_state = "HELD"
    _lab_note("e")


def set_timer(name: str, after: float) -> None:
    _lab_note(f"t{(name, after)!r}")


def cancel_timer(name: str) -> None:
    _lab_note(f"c{(name,)!r}")


def print(*values: object, sep: str = " ", end: str = "", flush: bool = False) -> None:
    _lab_note("p" + sep.join([f"{value}" for value in values]))


def _lab_look(get: Callable[[], object]) -> str:
    try:
        return f"{get()!r}"
    except (NameError, AttributeError):
        return ""


def _lab_watch(number: int, get: Callable[[], object]) -> None:
    _lab_watched.append((number, get, _lab_look(get)))


def _lab_default(number: int, value: object) -> object:
    _lab_watch(number, lambda: value)
    return value


def _lab_with_deques(value: Any) -> Any:
    """The interpreter takes no deque as input, so each comes as (..., items, maxlen)."""
    from collections import deque

    if isinstance(value, dict):
        return {key: _lab_with_deques(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_lab_with_deques(item) for item in value]
    if not isinstance(value, tuple):
        return value
    if value and value[0] is ...:
        return deque(_lab_with_deques(value[1]), value[2])
    return tuple([_lab_with_deques(item) for item in value])


def _lab_react(node: Any, names: tuple[str, ...], call: Any) -> object:
    method, arguments, fields, values = call
    for name, value in _lab_zip(names, values):
        if value is not ...:
            _lab_set(node, name, value)
    _lab_note("!")
    _lab_get(node, method)(*arguments, **fields)
    for number, get, before in _lab_watched:
        if _lab_look(get) != before:
            return number
    return [f"{_lab_get(node, name, ...)!r}" for name in names]
