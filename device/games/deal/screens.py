"""How each question of Deal or No Drink is put."""

from collections.abc import Sequence
from typing import assert_never

from device.engine.dealer import WhichCard
from device.engine.measure import Measure, Serving
from device.engine.messages import Countdown, Message, names_of, picture_for
from device.engine.scenes import Choice, Choose, Scene, Spell, Spot, Squares
from device.games.deal import messages, steps, text
from device.games.deal.board import CELLS, MARKS
from device.games.deal.lists import RULES
from device.games.deal.state import Deal, Drinker
from device.games.deal.tiles import TILES
from device.language import Extra, by_part, lines, listed, translated

CATEGORY_SECONDS = 30
WATERFALL_SECONDS = 3
LONGEST_IN_A_ROW = 40
SCATTER = 37
"""Any number larger than the board will do: the tiles are shuffled anyway."""


def scene(deal: Deal, question: steps.DealQuestion | steps.RealTile, say: Measure) -> Scene:
    match question:
        case steps.PickTile(_, numbers):
            return _tiles(deal, numbers)
        case WhichCard(about=number):
            tiles = [deal.kinds[key] for key in question.possible()]
            choices = [
                Choice(translated(t.title), t.key, picture=picture_for(say.word, t.picture))
                for t in tiles
            ]
            return Choose(text.WHICH_TILE(number=number), choices)
        case steps.Target(player, rivals, tile):
            choices = [_target(deal, rival, tile.drinks) for rival in rivals]
            alike = {say.cost(rival, tile.drinks) for rival in rivals}
            title = (
                text.WHO_GETS(name=player.name, drinks=alike.pop())
                if len(alike) == 1
                else text.WHO_GETS_IT(name=player.name)
            )
            picture = picture_for(say.word, tile.picture)
            return Choose(title, choices, picture=picture, retells=not tile.own)
        case steps.DrinkOrDodge():
            return _drink_or_dodge(deal, question, say)
        case steps.DoActivity(player, _, activity):
            headline = text.ACTIVITY(name=player.name)
            return Message(headline, translated(activity), "deal/activity", "good", about=player)
        case steps.Waterfall():
            return _waterfall(deal, question, say)
        case steps.WhoLost(_, circle, category):
            return Choose(
                text.NAME_SOME(category=translated(category)),
                [Choice(player.name, player, about=player) for player in circle],
                text.AGAINST_A_BOT() if any(player.bot for player in circle) else text.IN_TURN(),
                lesson="categories",
                picture="deal/categories",
                seconds=CATEGORY_SECONDS,
            )
        case steps.WhoIsNamed(_, circle, tile):
            choices = [Choice(player.name, player, about=player) for player in circle]
            picture = picture_for(say.word, tile.picture)
            return Choose(tile.title, choices, text.WHO_IS_NAMED(), picture=picture)
        case steps.MakeRule(player, _, suggested):
            return _rule(player, suggested)
        case _:
            assert_never(question)


def what_now(question: steps.DealQuestion | steps.RealTile) -> str:
    match question:
        case steps.PickTile():
            return text.HELP_PICK
        case WhichCard():
            return text.HELP_TILE
        case steps.Target():
            return text.HELP_TARGET
        case steps.DrinkOrDodge():
            return text.HELP_DRINK_OR_DODGE
        case steps.DoActivity():
            return text.HELP_ACTIVITY
        case steps.Waterfall():
            return text.HELP_WATERFALL
        case steps.WhoLost():
            return text.HELP_CATEGORIES
        case steps.WhoIsNamed():
            return text.HELP_NAMED
        case steps.MakeRule():
            return text.HELP_RULE
        case _:
            assert_never(question)


def _tiles(deal: Deal, numbers: Sequence[int]) -> Squares:
    """All are alike, so the box suggests one from somewhere on the board, and nobody need steer."""
    spots = [Spot(text.PICK(number=n), text.FLIP(), n, CELLS[n], MARKS[n]) for n in numbers]
    if deal.real_cards:
        return Squares(spots)
    if len(spots) == 1:
        return Squares([spots[0]._replace(label=text.LAST_TILE())])
    flipped = len(deal.tiles) - len(numbers)
    start = flipped * SCATTER % len(spots)
    lucky = text.LUCKY_TILE(number=numbers[start])
    spots[start] = spots[start]._replace(label=by_part(Extra.LID, lucky, spots[start].label))
    return Squares(spots, start)


def _target(deal: Deal, rival: Drinker, drinks: int) -> Choice:
    """On the box this list hides the counts, which are what the choice is about."""
    if rival.immune:
        note = text.STATUS_IMMUNE()
    elif deal.would_go_out(rival, drinks):
        note = text.COULD_GO_OUT(name=rival.name)
    else:
        note = by_part(Extra.LID, text.IS_ON(name=rival.name, total=rival.drinks), "")
    return Choice(rival.name, rival, note, about=rival)


def _drink_or_dodge(deal: Deal, question: steps.DrinkOrDodge, say: Measure) -> Choose:
    player, count, why = question.player, question.count, question.why
    if why == "breach":
        reason, picture = text.BROKE_THE_RULE(), "deal/breach"
    else:
        reason, picture = messages.reason(deal, deal.current, why), messages.picture(deal, why)
    goes_out = not player.immune and deal.would_go_out(player, count)
    if player.immune:
        take = text.USE_IMMUNITY()
    else:
        take = text.TAKE_AND_GO_OUT() if goes_out else text.TAKE()
    # A note replaces the reason, which must show where the cursor starts.
    dare = "" if goes_out else text.DODGE_NOTE()
    choices = [Choice(take, "drink"), Choice(text.DODGE(count=player.alts), "activity", dare)]
    offer = Serving(player, count, say.word_for(player, count))
    title = text.GETS(name=player.name, drinks=offer)
    # Only these come straight after their flip, whose words are the reason.
    retells = why != "breach" and not why.own and why.effect in ("me", "left", "right")
    return Choose(
        title,
        choices,
        reason,
        start=int(goes_out),
        picture=picture_for(offer.word, picture),
        offer=offer,
        retells=retells,
    )


def _waterfall(deal: Deal, question: steps.Waterfall, say: Measure) -> Message:
    order = question.order
    humming = [player.name for player in order if not say.may_drink(player)]
    if len(humming) == len(order):
        start = text.ALL_HUM()
    elif say.onlookers or any(player.out and not player.bot for player in deal.seated):
        drinking = listed(player.name for player in order if player.name not in humming)
        hum = text.THESE_HUM(names=listed(humming)) if humming else ""
        start = lines(text.ONLY_THESE_DRINK(names=drinking), hum)
    else:
        start = text.SOME_HUM(names=listed(humming)) if humming else text.ALL_DRINK()
    chain = text.STOP_IN_ORDER(names=names_of(order))
    return Message(
        translated(TILES["waterfall"].title),
        lines(start, text.STOPS_FIRST(name=order[0].name)),
        "deal/waterfall",
        countdown=Countdown(text.GO(), WATERFALL_SECONDS, chain),
    )


def _rule(player: Drinker, suggested: Sequence[str]) -> Choose:
    """The cursor starts between typing and the ready-made rules, so each is one press away."""
    choices = [
        Choice(text.TYPE_IT(), lambda: Spell(text.YOUR_RULE(), LONGEST_IN_A_ROW)),
        Choice(text.SAY_IT(), ""),
        *map(_suggestion, suggested),
        *(Choice(translated(rule), rule) for rule in RULES),
    ]
    return Choose(text.MAKE_A_RULE(name=player.name), choices, start=1, picture="deal/rule")


def _suggestion(rule: str) -> Choice:
    """A long one is listed by its first words, and read whole before it is chosen."""
    if len(rule) <= LONGEST_IN_A_ROW:
        return Choice(rule, rule)
    whole = Choose(rule, [Choice(text.USE_THIS_RULE(), rule)], text.IS_THAT_THE_RULE())
    return Choice(f"{rule[:LONGEST_IN_A_ROW].rsplit(' ', 1)[0]}...", lambda: whole)
