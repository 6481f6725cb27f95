"""How each question of Trading Card Dungeon is put.

The cursor starts on a choice that gives nothing up, and a star marks the bot's as a hint.
"""

from typing import assert_never

from device.engine.dealer import WhatTotal, WhichCard
from device.engine.measure import Measure
from device.engine.scenes import Choice, Choose, Obvious, Scene
from device.games.cards.bot import advice
from device.games.cards.card import Card
from device.games.cards.rules import pile, questions
from device.games.cards.rules.board import opens_up
from device.games.cards.rules.state import Quest
from device.games.cards.screens import (
    board,
    cursor,
    faces,
    fighting,
    lessons,
    real_props,
    text,
    turn,
)
from device.language import lines

AnyQuestion = questions.QuestQuestion | questions.RealProp


def scene(quest: Quest, question: AnyQuestion, say: Measure) -> Scene:
    if isinstance(question, WhichCard | WhatTotal):
        return real_props.scene(quest, question)
    put = _scene(quest, question)
    if isinstance(question, questions.Turn | questions.Trade) or not isinstance(put, Choose):
        return put
    return _with_a_hint(_started(quest, question, put), advice(quest, question))


def _started(quest: Quest, question: questions.QuestQuestion, put: Choose) -> Choose:
    harmless: object
    match question:
        case questions.AttackOrFlee():
            safest = max(put.choices, key=lambda choice: choice.share or 0)
            harmless = "attack" if question.is_flight_futile else safest.then
        case questions.Keep(card=card):
            harmless = bool(card.mana)
        case questions.Vote(hero):
            harmless = cursor.has_run_out(quest, hero) and not quest.on_last_level
        case _:
            return put
    return put._replace(start=[choice.then for choice in put.choices].index(harmless))


def _with_a_hint(put: Choose, best: object) -> Choose:
    if len(put.choices) == 1:
        return put
    choices = [faces.starred(c) if c.then == best else c for c in put.choices]
    return put._replace(choices=choices, lesson=put.lesson or "star")


def _scene(quest: Quest, question: questions.QuestQuestion) -> Scene:
    hero = question.player
    match question:
        case questions.Turn():
            return turn.scene(quest, question)
        case questions.AttackOrFlee():
            return fighting.attack_or_flee(quest, question)
        case questions.WhichItems():
            return fighting.which_items(quest, question)
        case questions.Keep():
            return _keep(quest, question)
        case questions.Rotate():
            return _rotate(quest, question)
        case questions.WhichItemIsLost(_, items):
            held = [(item, *pile.shown(quest, hero.items[item])) for item in items]
            choices = [
                Choice(
                    faces.name(card, name),
                    item,
                    faces.numbers(card),
                    picture=faces.picture(card, name),
                )
                for item, card, name in held
            ]
            return Choose(text.LOSE_WHICH(), choices)
        case questions.WhichTileToTurn():
            # The finder's own room has no tile yet, so it is free to stand for turning none.
            rooms = [room for room in question.possible() if room]
            spots = [
                turn.spot(text.TURN_TILE(room=room), text.TURN(), room, room) for room in rooms
            ]
            spots.append(turn.spot(text.TURN_NO_TILE(), text.SKIP(), None, hero.at))
            return turn.squares(quest, spots, None)
        case questions.WhichShrine(_, rooms):
            spots = [turn.spot(text.JUMP_TO(room=room), text.JUMP(), room, room) for room in rooms]
            return turn.squares(quest, spots, rooms[0])
        case questions.Vote(caller=caller):
            title = text.VOTE_TO_GIVE_UP if quest.on_last_level else text.VOTE
            choices = [Choice(text.YES(), True), Choice(text.NO(), False)]
            return Choose(
                title(name=hero.name),
                choices,
                text.CALLED_BY(name=caller.name),
                picture="cards/vote",
            )
        case questions.Trade():
            offers = turn.passes([offer for offer in question.possible() if offer])
            return Choose(text.TRADE(), [Choice(text.DONE(), None), *offers])
        case _:
            assert_never(question)


def what_now(question: AnyQuestion) -> str:
    match question:
        case questions.Turn():
            return lessons.HELP_TURN
        case questions.AttackOrFlee():
            return lines(lessons.HELP_FIGHT, lessons.HELP_STAR)
        case questions.WhichItems():
            return lines(lessons.HELP_ITEMS, lessons.HELP_STAR)
        case questions.Keep():
            return lines(lessons.HELP_KEEP, lessons.HELP_STAR)
        case questions.Rotate():
            return lines(lessons.HELP_ROTATE, lessons.HELP_STAR)
        case questions.WhichItemIsLost():
            return lines(lessons.HELP_EXPLOSION, lessons.HELP_STAR)
        case questions.WhichTileToTurn():
            return lessons.HELP_WAND
        case questions.WhichShrine():
            return lessons.HELP_POTION
        case questions.Vote():
            return lines(lessons.HELP_VOTE, lessons.HELP_STAR)
        case questions.Trade():
            return lessons.HELP_TRADE
        case WhatTotal():
            return lessons.HELP_REAL_DICE
        case WhichCard():
            return lessons.HELP_REAL_CARD
        case _:
            assert_never(question)


def _keep(quest: Quest, question: questions.Keep) -> Scene:
    hero, card = question.player, question.card
    held = hero.holding(card.kind)
    if card.mana and card.mana in hero.mana and quest.shortfall(hero, card.mana) <= 0:
        choices = [Choice(text.KEEP(), True), Choice(text.DISCARD(), False)]
        return Choose(faces.name(card), choices, text.A_SPARE(), picture=faces.picture(card))
    if card.mana or not held:
        return Obvious(True)
    old, old_name = pile.shown(quest, held)
    if _is_as_good(quest, card, old):
        return Obvious(True)
    if _is_as_good(quest, old, card):
        return Obvious(False)
    found = faces.name(card, question.name)
    choices = [
        Choice(text.CARD_LINE(card=found, numbers=faces.figures(card)), True),
        Choice(text.CARD_LINE(card=faces.name(old, old_name), numbers=faces.figures(old)), False),
    ]
    picture = faces.picture(card, question.name)
    return Choose(text.FOUND(card=found), choices, text.KEEP_WHICH(), picture=picture, retells=True)


def _is_as_good(quest: Quest, one: Card, other: Card) -> bool:
    loses_wings = quest.variant.flying and other.flying and not one.flying
    return one.attack >= other.attack and one.defence >= other.defence and not loses_wings


def _rotate(quest: Quest, question: questions.Rotate) -> Scene:
    """The picture of the tile turns with the cursor."""
    if question.settled:
        return Obvious(question.settled)
    room, tile, choices = question.room, question.tile, []
    for sides in question.options:
        turns = board.CLOCKWISE[tile].index(sides)
        label = text.LEADS_TO(count=len(opens_up(quest, room, sides)))
        lit = board.turning(room, sides)
        choices.append(Choice(label, sides, lights=lit, picture=f"cards/{tile}", turns=turns))
    return Choose(text.TURN(), choices, turntable=True)
