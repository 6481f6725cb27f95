"""A bot for Trading Card Dungeon. Its choice is also the hint that a person may ask for."""

from collections.abc import Sequence
from typing import assert_never

from device.engine.luck import Luck
from device.games.cards import route
from device.games.cards.card import Card
from device.games.cards.rules import pile, questions
from device.games.cards.rules.board import BEYOND, EDGE, OPPOSITE, TURNINGS
from device.games.cards.rules.fights import USES
from device.games.cards.rules.state import Hero, Quest


def bot(quest: Quest, question: questions.QuestQuestion, luck: Luck) -> object:
    move = advice(quest, question)
    # A look at the next room costs nothing while a move is left to try it with.
    if isinstance(question, questions.Turn) and isinstance(move, questions.Try) and move.next_door:
        look = questions.Mill(move.room)
        return look if question.moves > 1 and look in question.options else move
    return move


def advice(quest: Quest, question: questions.QuestQuestion) -> object:
    hero = question.player
    match question:
        case questions.Turn():
            return route.next_move(quest, question)
        case questions.AttackOrFlee(prospects=prospects):
            if question.is_flight_futile:
                return "attack"
            return max(
                question.possible(), key=lambda choice: _fight_worth(hero, prospects.odds, choice)
            )
        case questions.WhichItems(_, uses):
            # An item is spent only if it adds this much to the chance of winning.
            price = 0.03 if hero.life == 1 else 0.12
            return max(uses, key=lambda use: question.chances[use] - price * len(USES[use]))
        case questions.Keep(card=card):
            return _wants(quest, hero, card)
        case questions.Rotate(_, turnings, room):
            return _best_turning(quest, room, turnings)
        case questions.WhichItemIsLost(_, items):
            return min(items, key=lambda item: _strength(pile.face(hero.items[item])))
        case questions.WhichTileToTurn():
            return max(reversed(question.possible()), key=lambda room: _wand_gain(quest, room))
        case questions.Vote():
            return quest.cooperative or route.is_stuck(quest, hero)
        case questions.WhichShrine() | questions.Trade():
            return question.possible()[0]
        case _:
            assert_never(question)


def _fight_worth(hero: Hero, odds: questions.Odds, choice: str) -> float:
    wins = max((odds.attack if choice == "attack" else odds.defend).values())
    fought = 1 if choice == "attack" else 1 - odds.escape
    return fought * (wins - (1 - wins) * route.cost_of_losing(hero))


def _strength(card: Card) -> float:
    """Attack counts for more, since the player chooses when to attack."""
    return 1.5 * card.attack + card.defence


def _wants(quest: Quest, hero: Hero, card: Card) -> bool:
    if card.mana:
        return card.mana not in hero.mana or quest.shortfall(hero, card.mana) > 0
    held = hero.holding(card.kind)
    return held is None or _strength(card) > _strength(pile.face(held))


def _best_turning(quest: Quest, room: str, turnings: Sequence[str]) -> str:
    return max(turnings, key=lambda sides: _openness(quest, room, sides))


def _openness(quest: Quest, room: str, sides: str) -> float:
    """How much of the dungeon these doors lead to."""
    worth = 0.0
    for side in sides:
        there = BEYOND[room][side]
        if there in EDGE:
            worth += 0.5 + 0.3 * sum(edge not in quest.tiles for edge in EDGE[there])
        elif there in quest.doors:
            worth += 1.2 * (OPPOSITE[side] in quest.doors[there])
        else:
            worth += 0.6 if there in quest.face_up else 1
    return worth


def _wand_gain(quest: Quest, room: str | None) -> float:
    if room is None:
        return 0
    best = _best_turning(quest, room, TURNINGS[quest.tiles[room]])
    return _openness(quest, room, best) - _openness(quest, room, quest.doors[room])
