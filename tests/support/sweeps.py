"""Which cases of a sweep a plain run takes.

`@pytest.mark.sweep` takes one case in four, and `sweep(one_in=8)` fewer. Where most cases would
miss the point, or some are far longer, `sweep(taking="quiz|liars")` takes those with such an id.
"""

import re
import zlib

import pytest


def sample_of(name, ids, one_in=4, taking=None):
    """Never empty, and the same whatever other tests there are."""
    if taking:
        if not (taken := [id for id in ids if re.search(taking, id)]):
            raise pytest.UsageError(f"{name} has no case that matches {taking!r}")
        return taken
    # Each sweep starts at another case, so that between them they take in every game. Each block
    # starts one further on, or a parameter with two or four values would always have the same.
    block, start = min(one_in, len(ids)), zlib.crc32(name.encode())
    return [id for at, id in enumerate(ids) if at % block == (start + at // block) % block]
