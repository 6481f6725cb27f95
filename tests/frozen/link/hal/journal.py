"""Lines for whoever looks after the box: standard error, which systemd puts in its journal.

`logging` would add nothing to that but start-up time and half a megabyte.
"""

import sys
from contextlib import suppress


def note(message: str, error: BaseException | None = None) -> None:
    with suppress(OSError):  # a full disk must not turn a warning into a crash
        sys.stderr.write(f"{message}\n")
        if error:
            sys.excepthook(type(error), error, error.__traceback__)
        sys.stderr.flush()
