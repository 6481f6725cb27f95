"""A fight on three screens at most: the foe and the odds, any items, and the dice."""

from collections.abc import Mapping, Sequence
from typing import assert_never

from device.engine.messages import Joins, Message, with_chore
from device.engine.scenes import Choice, Choose, Obvious, Scene
from device.games.cards.rules import events, pile
from device.games.cards.rules.odds import dice_for
from device.games.cards.rules.questions import AttackOrFlee, Fighter, Use, WhichItems
from device.games.cards.rules.state import Hero, Quest
from device.games.cards.screens import faces, news, text
from device.language import Extra, by_part, lines, listed, translated

MOST_FOES_NAMED = 2


def attack_or_flee(quest: Quest, question: AttackOrFlee) -> Choose:
    """A bar for each choice, under the foes' numbers and what is at stake."""
    foes, odds = question.prospects.foes, question.prospects.odds
    attack, defence = map(dice_for, question.prospects.numbers)
    said = lines(_numbers_of(foes), _stakes(question))

    def note(how: str, chances: Mapping[Use, float]) -> str:
        # A page has room for it under the button. On the lid it would hide the foe.
        more = text.ITEMS_ADD_DICE() if _items_help(chances) else ""
        return by_part(Extra.LID, said, lines(how, more))

    fleeing = text.FLIES_AWAY() if odds.escape == 1 else text.HOW_TO_FLEE(count=defence)
    unhurt = 1 - (1 - odds.escape) * (1 - max(odds.defend.values()))
    wins = max(odds.attack.values())
    attacking = text.HOW_TO_ATTACK(count=attack)
    choices = [
        Choice(text.ATTACK(), "attack", note(attacking, odds.attack), share=wins),
        Choice(text.FLEE(), "flee", note(fleeing, odds.defend), share=unhurt),
    ]
    return Choose(
        text.MANY_FOES(count=len(foes)) if len(foes) > 1 else _name_of(foes[0]),
        [choice for choice in choices if choice.then in question.possible()],
        said,
        "extra" if quest.level > 1 else "fight",
        picture=faces.picture(foes[0], foes[0].name),
        retells=True,
    )


def risk(hero: Hero) -> str:
    return text.LOSE_AND_DIE() if hero.life == 1 else text.RISK()


def _name_of(foe: Fighter) -> str:
    return translated(foe.name) or text.KINDS["creature"]()


def _numbers_of(foes: Sequence[Fighter]) -> str:
    if len(foes) == 1:
        return faces.numbers(foes[0])
    if len(foes) > MOST_FOES_NAMED:
        return listed(map(faces.figures, foes))
    return lines(*(text.CARD_LINE(card=_name_of(foe), numbers=faces.figures(foe)) for foe in foes))


def _stakes(question: AttackOrFlee) -> str:
    """Several foes leave one line, which must say if the odds hold only with items."""
    at_risk = risk(question.player)
    if len(question.prospects.foes) == 1:
        return lines(at_risk, _aside(question))
    return listed([at_risk, _items_counted(question)], news.IN_ONE_LINE)


def _aside(question: AttackOrFlee) -> str:
    helpers = question.prospects.helpers
    if "attack" not in question.possible():
        return text.CANNOT_ATTACK()
    if helpers:
        return text.HELPS(name=helpers[0].name) if len(helpers) == 1 else text.PARTNERS_HELP()
    return _items_counted(question)


def _items_counted(question: AttackOrFlee) -> str:
    odds = question.prospects.odds
    return text.ITEMS_COUNTED() if _items_help(odds.attack) or _items_help(odds.defend) else ""


def _items_help(chances: Mapping[Use, float]) -> bool:
    """Whether an item can add enough to show in a percentage."""
    return max(chances.values()) - chances["none"] >= 0.005


def which_items(quest: Quest, question: WhichItems) -> Scene:
    if not _items_help(question.chances):
        return Obvious("none")
    labels = {"none": text.USE_NONE(), "both": text.USE_BOTH()}
    for item, card in question.player.items.items():
        labels[item] = faces.name(*pile.shown(quest, card))
    choices = [Choice(labels[use], use, share=question.chances[use]) for use in question.options]
    return Choose(text.SPEND_AN_ITEM() if question.attacking else text.CAUGHT_SPEND(), choices)


def message(quest: Quest, event: events.FightEvent) -> Message | None:
    """All that the box rolls in one fight is on one page, which has the dice that decided it."""
    hero, name = event.player, event.player.name
    result = Message(about=hero, hold=quest.real_dice, joins=Joins.PREVIOUS)
    match event:
        case events.DrewExtra(_, card, printed):
            # A person's question has every foe, with all that was added to it.
            said = news.EXTRAS[card.kind](attack=card.attack, defence=card.defence)
            drew = Message(
                faces.name(card, printed), said, faces.picture(card, printed), "bad", hero
            )
            return drew if hero.bot else None
        case events.Fled():
            return Message(news.GETS_AWAY(name=name), "", "cards/flee", "safe", hero, lesson="flee")
        case events.Caught():
            # The next question says so, or else the result.
            return None
        case events.Clashed(_, _, attacking, attack, defence):
            if not quest.real_dice or attack == defence:
                return None
            own, foes = (attack, defence) if attacking else (defence, attack)
            return Message(text=news.TOTALS(name=name, own=own, foes=foes), about=hero)
        case events.BeatOne():
            one_down = result._replace(headline=news.ONE_DOWN(), sound="clash")
            return one_down if quest.real_dice else None
        case events.Won():
            won = result._replace(headline=news.WINS(name=name), picture="cards/won", sound="good")
            return won._replace(text=_what_came_of_it(event))
        case events.Lost():
            lost = result._replace(
                headline=news.LOSES(name=name), picture="cards/lost", sound="bad"
            )
            return lost._replace(text=_what_came_of_it(event))
        case events.FightOver():
            return with_chore(quest, result, _clearing_up(event)) if quest.real_cards else None
        case _:
            assert_never(event)


def _what_came_of_it(event: events.Won | events.Lost) -> str:
    """Under two rows of dice there is room for one line."""
    life = faces.life_change(event.was, event.life) if event.was != event.life else ""
    return listed([news.CAUGHT() if event.caught else "", life], news.IN_ONE_LINE)


def _clearing_up(fight: events.FightOver) -> str:
    gone = listed(
        [
            news.FOE() if fight.won else "",
            news.EXTRA_CARDS(count=fight.extras) if fight.extras else "",
            faces.kinds(fight.spent),
        ]
    )
    return lines("" if fight.won else news.STAYS_FACE_UP(), gone and news.DISCARD(what=gone))
