"""Describes the exception that ended a run, as the `Failure` of protocol.ts."""

import traceback
from typing import Any

from .program import CODE_FILE
from .values import MAX_TEXT


def describe(error: BaseException, stopped: str | None, raises: set[int]) -> dict[str, Any]:
    """`line` is 0 when the fault lies in the call. `raises` holds the lines of `raise` and `assert`."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [0, *(number for frame, number in frames if frame.f_code.co_filename == CODE_FILE)]
    # The call that goes too deep is stopped on entry, and its caller is to blame.
    line = lines[-2 if stopped == "recursion" and len(lines) > 1 else -1]
    if stopped:
        return {"type": "Stop", "message": stopped, "line": line}
    message = str(error)
    if isinstance(error, SyntaxError):
        message = error.msg
        line = (error.lineno or 0) if error.filename == CODE_FILE else line
    return {
        "type": type(error).__name__,
        "message": message[:MAX_TEXT],
        "line": line,
        "raised": line in raises,
    }
