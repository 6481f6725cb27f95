"""How each question of Trading Card Dungeon is put. The cursor starts on the bot's choice."""

from collections.abc import Mapping
from typing import assert_never

from device.engine.dealer import WhatTotal, WhichCard
from device.engine.measure import Measure
from device.engine.scenes import Choice, Choose, Obvious, Scene
from device.games.cards.bot import advice
from device.games.cards.rules import pile, questions
from device.games.cards.rules.board import opens_up
from device.games.cards.rules.state import Quest
from device.games.cards.screens import board, faces, lessons, real_props, text, turn
from device.language import lines, listed, translated

AnyQuestion = questions.QuestQuestion | questions.RealProp
_AS_DRAWN = {"tee": "ESW", "corner": "ES", "straight": "NS"}
"""The open sides in each tile's picture."""
_A_QUARTER_ON = str.maketrans("NESW", "ESWN")


def scene(quest: Quest, question: AnyQuestion, say: Measure) -> Scene:
    if isinstance(question, WhichCard | WhatTotal):
        return real_props.scene(quest, question)
    best = advice(quest, question)
    put = _scene(quest, question, best)
    if isinstance(put, Choose) and not isinstance(question, questions.Turn):
        return put._replace(start=[choice.then for choice in put.choices].index(best))
    return put


def _scene(quest: Quest, question: questions.QuestQuestion, best: object) -> Scene:
    hero = question.player
    match question:
        case questions.Turn():
            return turn.scene(quest, question, best)
        case questions.AttackOrFlee():
            return _fight(question)
        case questions.WhichItems():
            return _items(quest, question)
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
            return turn.squares(quest, spots, best)
        case questions.WhichShrine(_, rooms):
            spots = [turn.spot(text.JUMP_TO(room=room), text.JUMP(), room, room) for room in rooms]
            return turn.squares(quest, spots, best)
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
            return lessons.HELP_FIGHT
        case questions.WhichItems():
            return lessons.HELP_ITEMS
        case questions.Keep():
            return lessons.HELP_KEEP
        case questions.Rotate():
            return lessons.HELP_ROTATE
        case questions.WhichItemIsLost():
            return lessons.HELP_EXPLOSION
        case questions.WhichTileToTurn():
            return lessons.HELP_WAND
        case questions.WhichShrine():
            return lessons.HELP_POTION
        case questions.Vote():
            return lessons.HELP_VOTE
        case questions.Trade():
            return lessons.HELP_TRADE
        case WhatTotal():
            return lessons.HELP_REAL_DICE
        case WhichCard():
            return lessons.HELP_REAL_CARD
        case _:
            assert_never(question)


def _fight(question: questions.AttackOrFlee) -> Choose:
    """A bar for each choice, under what is at stake."""
    hero, foes, odds = question.player, question.prospects.foes, question.prospects.odds
    helpers = [helper.name for helper in question.prospects.helpers]
    can_attack = "attack" in question.possible()
    if not can_attack:
        aside = text.CANNOT_ATTACK()
    elif helpers:
        aside = text.HELPS(name=listed(helpers)) if len(helpers) == 1 else text.PARTNERS_HELP()
    else:
        items_help = _items_help(odds.attack) or _items_help(odds.defend)
        aside = text.ITEMS_COUNTED() if items_help else ""
    stakes = text.LOSE_AND_DIE() if hero.life == 1 else text.LOSE_A_LIFE(life=hero.life)
    unhurt = 1 - (1 - odds.escape) * (1 - max(odds.defend.values()))
    wins = max(odds.attack.values())
    choices = [Choice(text.ATTACK(), "attack", share=wins)] if can_attack else []
    choices.append(Choice(text.FLEE(), "flee", share=unhurt))
    foe = translated(foes[0].name) or text.KINDS["creature"]()
    title = text.MANY_FOES(count=len(foes)) if len(foes) > 1 else foe
    return Choose(
        title, choices, lines(stakes, aside), "fight", picture=faces.picture(foes[0], foes[0].name)
    )


def _items_help(chances: Mapping[questions.Use, float]) -> bool:
    return max(chances.values()) > chances["none"]


def _items(quest: Quest, question: questions.WhichItems) -> Scene:
    chances = question.chances
    if not _items_help(chances):
        return Obvious("none")
    labels = {"none": text.USE_NONE(), "both": text.USE_BOTH()}
    for item, card in question.player.items.items():
        labels[item] = faces.name(*pile.shown(quest, card))
    choices = [Choice(labels[use], use, share=chances[use]) for use in question.options]
    return Choose(text.SPEND_AN_ITEM(), choices)


def _keep(quest: Quest, question: questions.Keep) -> Scene:
    hero, card = question.player, question.card
    held = hero.holding(card.kind)
    if card.mana and card.mana in hero.mana and quest.shortfall(hero, card.mana) <= 0:
        choices = [Choice(text.KEEP(), True), Choice(text.DISCARD(), False)]
        return Choose(faces.name(card), choices, text.A_SPARE(), picture=faces.picture(card))
    if card.mana or not held:
        return Obvious(True)
    both = [(True, card, question.name), (False, *pile.shown(quest, held))]
    choices = [
        Choice(
            faces.name(face, name), answer, faces.numbers(face), picture=faces.picture(face, name)
        )
        for answer, face, name in both
    ]
    if choices[0].label == choices[1].label:
        if choices[0].note == choices[1].note:
            return Obvious(True)
        labels = (text.THE_NEW_ONE(), text.THE_OLD_ONE())
        choices = [c._replace(label=label) for c, label in zip(choices, labels, strict=True)]
    return Choose(text.KEEP_WHICH(), choices)


def _rotate(quest: Quest, question: questions.Rotate) -> Choose:
    """The picture of the tile turns with the cursor."""
    room, tile, choices = question.room, question.tile, []
    for sides in question.options:
        drawn, turns = _AS_DRAWN[tile], 0
        while set(drawn) != set(sides):
            drawn, turns = drawn.translate(_A_QUARTER_ON), turns + 1
        label = text.LEADS_TO(count=len(opens_up(quest, room, sides)))
        lit = board.turning(room, sides)
        choices.append(Choice(label, sides, lights=lit, picture=f"cards/{tile}", turns=turns))
    return Choose(text.TURN_THE_TILE(), choices, turntable=True)
