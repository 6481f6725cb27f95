"""What a player holds: keeping a find, and passing cards between partners."""

from collections.abc import Iterable

from device.engine.steps import YES_OR_NO
from device.games.cards.card import MANA
from device.games.cards.rules import events, pile
from device.games.cards.rules.questions import Keep, Pass, Steps
from device.games.cards.rules.state import ITEMS, Hero, Quest


def collect(quest: Quest, hero: Hero, card: str, forced: bool = False) -> Steps[None]:
    """A land or an item. From the magic box it may also be a new character."""
    found, name = pile.shown(quest, card)
    if found.mana and not may_keep(quest, hero, found.mana):
        pile.discard(quest, card)
        yield events.NotNeeded(hero, found, name)
    elif not forced and not (yield from Keep(hero, YES_OR_NO, found, name).ask()):
        pile.discard(quest, card)
        yield events.Discarded(hero, found, name)
    elif found.mana:
        hold(hero, card)
        yield events.GotMana(hero, found, name, hero.lacks, chosen=not forced)
        yield from shed_spares(quest, hero)
    else:
        if old := hero.holding(found.kind):
            pile.discard(quest, old)
        hold(hero, card)
        yield events.Kept(hero, found, name, swapped=bool(old))


def hold(hero: Hero, card: str) -> None:
    found = pile.face(card)
    if found.mana:
        hero.mana.append(found.mana)
    elif found.kind == "creature":
        hero.character = card
    else:
        hero.items[found.kind] = card


def may_keep(quest: Quest, hero: Hero, mana: str) -> bool:
    return not quest.house_rules or mana not in hero.mana or quest.shortfall(hero, mana) > 0


def shed_spares(quest: Quest, hero: Hero) -> Steps[None]:
    """House rule: a second land of one kind is held only for a partner who lacks it."""
    if not quest.house_rules:
        return
    for holder in quest.team(hero):
        for mana in MANA:
            while holder.mana.count(mana) > 1 and quest.shortfall(holder, mana) < 0:
                lose_mana(quest, holder, mana)
                yield events.Shed(holder, mana)


def lose_mana(quest: Quest, hero: Hero, mana: str) -> None:
    hero.mana.remove(mana)
    pile.discard(quest, pile.land(mana))


def lose_everything(quest: Quest, hero: Hero) -> None:
    pile.discard(quest, *pile.held_by(hero))
    hero.character, hero.mana, hero.items = None, [], {}


def trades(hero: Hero, partners: Iterable[Hero], items: Iterable[str] = ("instant",)) -> list[Pass]:
    """Giving an item to someone who has one swaps the two."""
    offers = []
    for partner in partners:
        gives = [mana for mana in partner.lacks if mana in hero.mana]
        gives += [item for item in items if item in hero.items]
        takes = [mana for mana in hero.lacks if mana in partner.mana]
        takes += [item for item in items if item in partner.items and item not in hero.items]
        offers += [Pass(hero, what, partner, giving=True) for what in gives]
        offers += [Pass(partner, what, hero, giving=False) for what in takes]
    return offers


def hand_over(giver: Hero, what: str, taker: Hero) -> Steps[None]:
    if what in ITEMS:
        card = giver.items.pop(what)
        if what in taker.items:
            giver.items[what] = taker.items[what]
        taker.items[what] = card
    else:
        giver.mana.remove(what)
        taker.mana.append(what)
    yield events.Gave(giver, what, taker)
