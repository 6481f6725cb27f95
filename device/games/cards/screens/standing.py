"""How a game of Trading Card Dungeon stands: the scores, the line of advice, and the story."""

from functools import partial

from device.engine.measure import Measure
from device.engine.scenes import Score
from device.games.cards import route
from device.games.cards.card import MANA
from device.games.cards.rules import hands, pile
from device.games.cards.rules.board import ROOMS
from device.games.cards.rules.state import FULL_LIFE, Hero, Quest
from device.games.cards.screens import cursor, faces, news, text
from device.language import Extra, by_part, lines


def scores(quest: Quest) -> list[Score]:
    return [
        Score(
            hero,
            str(hero.life),
            partial(_status, quest, hero),
            mark="♥",
            out=hero.deaths > 0 and not hero.life,
            icons=[_land_icon(mana, hero.mana.count(mana)) for mana in MANA],
            gauge=(hero.life, FULL_LIFE),
        )
        for hero in quest.seated
    ]


def _land_icon(mana: str, held: int) -> str:
    return f"symbols/{mana}" + ("-missing" if not held else "-spare" if held > 1 else "")


def _status(quest: Quest, hero: Hero) -> str:
    if hero.deaths and not hero.life:
        return text.DEAD_FOR(count=hero.dead_turns) if quest.variant.respawn else text.DEAD()
    spares = [mana for mana in MANA if hero.mana.count(mana) > 1]
    cards = [pile.shown(quest, card) for card in (hero.character, *hero.items.values()) if card]
    return lines(
        faces.still_missing(hero.lacks),
        text.SPARES(lands=faces.kinds(spares)) if spares else "",
        *(text.CARD_LINE(card=faces.name(*card), numbers=faces.numbers(card[0])) for card in cards),
        text.IN_ROOM(room=hero.at) if hero.at in ROOMS else "",
        text.IN_A_PIT() if hero.in_pit else "",
        text.SICK_FOR(count=hero.sick_turns) if hero.sick_turns else "",
    )


def banner(quest: Quest) -> str:
    """A phone shows it beside its owner's name, and so must say whose it is."""
    advice = _advice(quest)
    if not advice:
        return news.LEVEL(level=quest.level) if quest.level > 1 else ""
    return by_part(Extra.LID, advice, text.ADVICE_FOR(name=quest.current.name, advice=advice))


def _advice(quest: Quest) -> str:
    """What the player whose turn it is should do next, unless that is just to go on exploring."""
    hero = quest.current
    if hero.life and cursor.has_run_out(quest, hero) and cursor.is_time_to_go_down(quest):
        return text.ROOMS_RAN_OUT()
    if quest.goal_met(hero):
        advice = text.GO_TO_A_SHRINE if quest.rooms_with("shrine") else text.FIND_A_SHRINE
        return advice()
    if trade := route.useful_trade(hands.trades(hero, quest.partners(hero))):
        advice, partner = (
            (text.BRING_TO, trade.taker) if trade.giving else (text.GET_FROM, trade.giver)
        )
        return advice(name=partner.name, land=text.KINDS[trade.what]())
    if quest.cooperative and quest.has_enough(hero):
        return text.MEET_UP()
    if not hero.lacks:
        return text.HELP_THE_OTHERS()
    return "" if hero.entered or hero.mana else text.LANDS_TO_FIND()


def story(quest: Quest, say: Measure) -> str:
    ending = text.ENDINGS.get(quest.ending)
    return lines(
        ending(name=quest.current.name, level=quest.level) if ending else "",
        text.ROOMS_CLEARED(count=quest.rooms_cleared),
        text.FOES_BEATEN(count=sum(hero.kills for hero in quest.players)),
    )
