"""How a shared lowest count is played off. Nobody is handed anything in it."""

from collections.abc import Sequence

from device.engine.state import Player
from device.engine.steps import Flip, Shuffle
from device.games.turning import steps
from device.games.turning.cards import HIGH_CARDS
from device.games.turning.state import PlayOff, Turning
from device.games.turning.steps import Steps

PLAYS_OFF = "play_off"
"""The option that the box sets. Without it, as for the referee, a win may be shared."""
WON_A_PLAY_OFF = "play-off"
DECK = "play-off"


def begin_a_play_off_if_due(game: Turning) -> list[Player]:
    """Returns the finalists, if the last card has left more than one on the lowest count."""
    was_the_last = game.is_closed or not game.cards_left
    if not (game.options.get(PLAYS_OFF) and was_the_last and len(game.lowest) > 1):
        return []
    # The counts are final, so no rule can be broken any more.
    game.rule, game.play_off = None, PlayOff()
    return game.lowest


def draw_for_the_win(game: Turning, finalists: Sequence[Player]) -> Steps[None]:
    """Each draws in turn, and the highest card wins. Whoever leaves meanwhile gives theirs up."""
    ranks, drawn = list(HIGH_CARDS), dict[Player, str]()

    def leader() -> Player | None:
        staying = [player for player in drawn if not player.leaving]
        return max(staying, key=lambda player: ranks.index(drawn[player]), default=None)

    yield Shuffle(DECK, ranks)
    yield steps.DrawingBegins(None, finalists)
    for player in (player for player in finalists if not player.leaving):
        game.current = player
        yield from steps.DrawACard(player, [steps.FLIP]).ask()
        drawn[player] = yield Flip("draw", DECK, None, player)
        if best := leader():
            game.play_off = PlayOff(drawn[best])
            yield steps.Drew(player, drawn[player], best)
            if drawn[best] == ranks[-1]:
                break
    if best := leader():
        game.finish([best], WON_A_PLAY_OFF)
