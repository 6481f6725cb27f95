"""The end of a match: the winner is celebrated, then the night's champion, and then comes water."""

from collections.abc import Sequence

from device.box import text
from device.box.matrix import moments, seats
from device.box.matrix.timeline import Layers, Timeline
from device.box.screens import text as screen_text
from device.box.screens.ending import Ending, Footer
from device.box.screens.message import Moment, first_page
from device.box.screens.screen import Flow, show
from device.engine.state import MAX_SEATS, Player
from device.language import lines, listed
from device.session.backdrop import Backdrop
from device.session.view import Result, Words

CELEBRATION = 3.0
UNSKIPPABLE = 1.5
"""People have been pressing A through every page before this one."""


def words_of_the_result(result: Result) -> Words:
    winners, story = result.winners, text.EVERYONE_LEFT() if result.story is None else result.story
    if len(winners) > 1:
        headline = text.SEVERAL_WIN(count=len(winners))
        if len(winners) <= MAX_SEATS:
            story = lines(text.A_SENTENCE(words=listed(winner.name for winner in winners)), story)
    else:
        headline = text.WINS(name=winners[0].name) if winners else text.GAME_OVER()
    standing = champion_sentence(result.champions, result.wins)
    tonight = text.STANDING(standing=standing) if standing else ""
    return Words(headline, lines(story, tonight), result.picture)


def ending(result: Result, backdrop: Backdrop, rematch: bool) -> Flow[None]:
    winners, _, picture, names, _, suggests_water = result
    words = words_of_the_result(result)
    if winners:
        yield from _celebrate(Words(words.headline, picture=picture), backdrop, winners)

    if winners and len(names) == 1:
        champions = [score.player for score in backdrop.scores if score.player.name in names]
        yield from _celebrate(
            Words(names[0], picture="common/trophy", caption=text.CHAMPION()), backdrop, champions
        )

    footers = [Footer(text.MORE_GAMES())]
    if suggests_water:
        footers.insert(0, Footer(text.WATER(), "symbols/water"))
    about = winners[0] if len(winners) == 1 else None
    lights: Layers = [*seats.ring(backdrop, winners), moments.still(picture, backdrop, about)]
    yield from show(
        Ending(words, footers, text.AGAIN() if rematch else screen_text.GO_ON(), lights)
    )


def champion_sentence(names: Sequence[str], wins: int) -> str:
    if not 0 < len(names) <= MAX_SEATS:
        return ""
    return (text.LEADS if len(names) == 1 else text.SHARE_THE_LEAD)(names=listed(names), count=wins)


def _celebrate(words: Words, backdrop: Backdrop, players: Sequence[Player]) -> Flow[None]:
    clip = moments.confetti(words.picture, backdrop, players, CELEBRATION)
    moment = Moment("celebration", first_page(words), Timeline([clip]))
    moment.guard = UNSKIPPABLE
    yield from show(moment)
