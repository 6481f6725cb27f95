"""How each question of a card-turning game is put."""

from typing import assert_never

from device.engine.measure import Measure
from device.engine.messages import Message
from device.engine.scenes import Aside, Choice, Choose, Scene, Spot, Squares
from device.games.turning import steps, text
from device.games.turning.board import RULE_LIGHTS, place_of_card
from device.games.turning.cards import Card
from device.games.turning.messages import picture
from device.games.turning.state import Turned, Turning
from device.language import lines


def scene(game: Turning, question: steps.TurningQuestion, say: Measure) -> Scene:
    match question:
        case steps.TurnACard():
            return _resting(game, say)
        case steps.Target(player, others, card):
            alike = {say.cost(other, card.drinks) for other in others}
            title = (
                text.WHO_GETS(name=player.name, drinks=alike.pop())
                if len(alike) == 1
                else text.WHO_GETS_IT(name=player.name)
            )
            choices = [Choice(other.name, other, about=other) for other in others]
            return Choose(title, choices, _brief_text(game, card), picture=picture(game, card, say))
        case steps.WhoLost(asked, circle, card):
            # To name oneself acknowledges the drink, so that row says what it is.
            own = {asked: text.OWN_UP(drinks=say.cost(asked, card.drinks))} if asked else {}
            choices = [Choice(p.name, p, own.get(p, ""), about=p) for p in circle if p]
            return Choose(
                card.contest.question(),
                [*choices, Choice(text.NOBODY(), None)],
                _brief_text(game, card),
                picture=picture(game, card, say),
                seconds=card.contest.seconds,
            )
        case steps.DrawACard():
            return Squares([Spot(text.DRAW_YOURS(), text.DRAW_IT(), steps.FLIP, RULE_LIGHTS)])
        case _:
            assert_never(question)


def what_now(question: steps.TurningQuestion) -> str:
    match question:
        case steps.TurnACard():
            return text.HELP_TURN
        case steps.Target():
            return text.HELP_TARGET
        case steps.WhoLost():
            return text.HELP_LOSER
        case steps.DrawACard():
            return text.HELP_DRAW
        case _:
            assert_never(question)


def _brief_text(game: Turning, card: Card) -> str:
    """For whoever missed its page, and to see what to name or rhyme with while a clock runs."""
    return Turned(card, game.current, game.current).worded(card.text) if card.is_brief else ""


def _resting(game: Turning, say: Measure) -> Squares:
    next_card = place_of_card(game, len(game.turned))
    # A rule takes the banner, where the count of cards stands otherwise.
    counts = game.rule and not game.card_set.closing
    label = text.NEXT_CARD_OF(number=game.cards_left) if counts else text.NEXT_CARD()
    spots = [Spot(label, text.TURN_IT(), steps.FLIP, next_card)]
    if game.rule:
        turned = game.card_of(game.rule)
        rule = Message(
            turned.worded(turned.card.title),
            lines(turned.worded(turned.card.text), text.STILL_LASTS(count=game.rule.turns_left)),
            picture(game, turned.card, say),
        )
        spots.append(Spot(text.READ_THE_RULE(), text.READ(), Aside([rule]), RULE_LIGHTS))
    return Squares(spots)
