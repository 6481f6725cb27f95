"""Whether a view holds only what may leave a session."""

from device.engine.messages import Joins
from device.session.view import PlayerInView

_SCALARS = (type(None), bool, int, float, str, Joins)


def is_plain_data(value):
    """No function, no list that could change, no unworded phrase and no game's own player."""
    if type(value) is PlayerInView:
        return all(map(is_plain_data, vars(value).values()))
    if isinstance(value, tuple):
        return all(map(is_plain_data, value))
    return type(value) in _SCALARS
