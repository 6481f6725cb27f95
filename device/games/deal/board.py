"""How a game of Deal or No Drink stands: the tiles on the matrix, the scores and the story."""

from functools import partial

from device.engine.measure import Measure
from device.engine.scenes import Chart, Score
from device.games.deal import text
from device.games.deal.state import Deal, Drinker
from device.language import Extra, by_part, lines, translated
from device.lights import Light, block

LONGEST_IN_THE_BANNER = 20
FACE_DOWN, FLIPPED = (1, 3, 22), (1, 1, 1)
CELLS = {n + 1: block(1 + 3 * (n % 5), 1 + 3 * (n // 5), 2, 2) for n in range(25)}
"""The cells of each tile on the matrix, by its number."""
MARKS = {n + 1: (n % 5, n // 5) for n in range(25)}
"""Each tile's column and row in the chart."""


def lights(deal: Deal) -> list[Light]:
    return [
        Light(CELLS[number], [FLIPPED if tile else FACE_DOWN])
        for number, tile in enumerate(deal.tiles, 1)
    ]


def chart(deal: Deal) -> Chart:
    squares = ["·" if tile else "symbols/face-down" for tile in deal.tiles]
    return [squares[first : first + 5] for first in range(0, len(squares), 5)]


def scores(deal: Deal) -> list[Score]:
    limit = deal.variant.max_shots
    rule = rule_in_force(deal) if _is_too_long_for_the_banner(deal) else ""
    return [
        Score(
            player,
            str(player.drinks),
            partial(_status, player, limit, rule if player.id == deal.rule_maker else ""),
            mark="♦" if player.immune else "",
            out=player.out,
            gauge=(player.drinks, limit) if limit else None,
        )
        for player in deal.seated
    ]


def _status(player: Drinker, limit: int, rule: str) -> str:
    made = text.RULE_BANNER(rule=rule) if rule else ""
    if player.out:
        return lines(text.STATUS_OUT(), made)
    return lines(
        text.STATUS_LIMIT(limit=limit) if limit else "",
        text.STATUS_ALTS(count=player.alts),
        text.STATUS_IMMUNE() if player.immune else "",
        text.STATUS_SKIPS() if player.skips else "",
        made,
    )


def rule_in_force(deal: Deal) -> str:
    return (deal.rule or "") if deal.own_rule else translated(deal.rule or "")


def _is_too_long_for_the_banner(deal: Deal) -> bool:
    """Such a rule is on its maker's page of the scores."""
    return deal.own_rule and len(deal.rule or "") > LONGEST_IN_THE_BANNER


def banner(deal: Deal) -> str:
    if deal.over:
        return ""
    if deal.rule is not None:
        whose = text.SPOKEN_RULE_BANNER(name=deal.players[deal.rule_maker].name)
        whole = text.RULE_BANNER(rule=rule_in_force(deal)) if deal.rule else whose
        return by_part(Extra.LID, whose, whole) if _is_too_long_for_the_banner(deal) else whole
    limit = deal.variant.max_shots
    return text.LIMIT_BANNER(limit=limit) if limit else ""


def story(deal: Deal, say: Measure) -> str:
    ending = text.ENDINGS[deal.ending](count=len(deal.tiles) - len(deal.face_down))
    if not deal.knocked_out:
        return lines(ending, text.NOBODY_OUT())
    return lines(ending, text.FIRST_OUT(name=deal.players[deal.knocked_out[0]].name))
