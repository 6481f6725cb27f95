"""The rules of a card-turning game: a turn, who gets what, rules that last, and the endings."""

from typing import assert_never

from device.engine.state import Player
from device.engine.steps import Flip, Pick, Shuffle, drink
from device.games.turning import steps, text
from device.games.turning.cards import SOMEONE, Card
from device.games.turning.play_off import begin_a_play_off_if_due, draw_for_the_win
from device.games.turning.state import Rule, Turned, Turning
from device.games.turning.steps import Steps

DECK = "cards"


def setup(game: Turning) -> Steps[None]:
    cards = game.card_set
    places = [str(place) for place in range(cards.length)]
    yield Shuffle(DECK, cards.deck, onto=places, including=cards.certain)
    end_if_due(game)


def turn(game: Turning) -> Steps[None]:
    player = game.current
    yield from steps.TurnACard(player, [steps.FLIP]).ask()
    turned = yield from turn_a_card(game, player)
    card = turned.card
    if card.turns:
        yield from begin_rule(game, turned)
    elif card.drinks:
        for drinker in (yield from drinkers(game, player, card)):
            yield drink(drinker, card.drinks, card)
    if finalists := begin_a_play_off_if_due(game):
        yield from draw_for_the_win(game, finalists)
    end_if_due(game)
    if not game.over:
        if not card.turns:
            yield from age_rule(game)
        game.current = game.after(player)


def turn_a_card(game: Turning, player: Player) -> Steps[Turned]:
    card = game.card_set.cards[(yield Flip("card", DECK, str(len(game.turned)), player))]
    game.turned.append(card.key)
    someone = player
    if card.mentions(SOMEONE):
        someone = game.players[(yield Pick("someone", [p.id for p in game.others(player)]))]
    turned = Turned(card, player, someone)
    if card.face:
        yield steps.FaceShown(player, card)
    yield steps.CardTurned(player, turned)
    return turned


def drinkers(game: Turning, player: Player, card: Card) -> Steps[list[Player]]:
    match card.who:
        case "me":
            return [player]
        case "left":
            return [game.after(player)]
        case "right":
            return [game.after(player, -1)]
        case "choose":
            return [(yield from steps.Target(player, game.others(player), card).ask())]
        case "everyone":
            return game.seated
        case "others":
            return game.others(player)
        case "loser":
            loser = yield from contest(game, player, card)
            return [loser] if loser else []
        case "nobody":
            return []
        case _:
            assert_never(card.who)


def contest(game: Turning, player: Player, card: Card) -> Steps[Player | None]:
    circle = [*game.others(player), player]
    if any(p.bot for p in circle):
        # Bots cannot join in, so each loses by lot, as often as its share of the table.
        drawn: Player = game.players[(yield Pick("stumble", [p.id for p in circle]))]
        if drawn.bot:
            yield steps.Stumbled(drawn)
            return drawn
        circle = [p for p in circle if not p.bot]
    # The verdict is the people's, even on a bot's turn.
    loser = yield from steps.WhoLost(None if player.bot else player, [*circle, None], card).ask()
    if loser is player:
        yield steps.OwnedUp(player)
    return loser


def begin_rule(game: Turning, turned: Turned) -> Steps[None]:
    """There is one rule at a time, so that the resting screen can always show it."""
    yield from lift_rule(game, replaced=True)
    game.rule = Rule(turned.card.key, turned.me.id, turned.someone.id, turned.card.turns)


def age_rule(game: Turning) -> Steps[None]:
    if game.rule:
        game.rule.turns_left -= 1
        if game.rule.turns_left <= 0:
            yield from lift_rule(game)


def lift_rule(game: Turning, replaced: bool = False) -> Steps[None]:
    if rule := game.rule:
        game.rule = None
        yield steps.Lifted(None, game.card_of(rule), replaced)


def end_if_due(game: Turning) -> None:
    if game.over:
        return
    if game.is_closed:
        game.finish(winners(game), "closing card")
    elif not game.cards_left:
        game.finish(winners(game), "no cards left")
    elif len(game.seated) < 2:
        game.finish([], "too few players")


def winners(game: Turning) -> list[Player]:
    """With no play-off the lowest count is shared, and nobody wins if all are level."""
    return [] if game.all_level else game.lowest


def breach(game: Turning, player: Player) -> Steps[None]:
    assert game.rule is not None
    yield drink(player, game.card_of(game.rule).card.drinks, "breach")


def no_breach(game: Turning, player: Player) -> str | None:
    if game.rule is None:
        return text.NO_RULE()
    return None if game.card_of(game.rule).card.drinks else text.COSTS_NOTHING()


def join(game: Turning, player: Player) -> Steps[None]:
    return rejoin(game, player, missed_turns=True)


def rejoin(game: Turning, player: Player, missed_turns: bool) -> Steps[None]:
    """Nobody can win by coming late, or by staying away."""
    if missed_turns:
        player.catch_up(max(p.drinks for p in game.seated))
    yield steps.HeadStart(player, player.drinks)


def leave(game: Turning, player: Player) -> Steps[None]:
    end_if_due(game)
    if game.over:
        return
    if game.rule and game.card_of(game.rule).names(player):
        yield from lift_rule(game)
    if player is game.current:
        game.current = game.after(player)
