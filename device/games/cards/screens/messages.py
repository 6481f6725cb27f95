"""How each event of Trading Card Dungeon is told. Only what hurts or matters waits for a press."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from device.engine.dealer import Rolled
from device.engine.measure import Measure
from device.engine.messages import Joins, Message, Sound, Throw, names_of, with_chore
from device.games.cards.card import MANA, Card
from device.games.cards.rules import events
from device.games.cards.rules.questions import QuestEvent, RollFor
from device.games.cards.rules.state import Hero, Quest
from device.games.cards.screens import board, faces, fighting, news, text
from device.games.cards.screens.lessons import LESSONS
from device.language import lines, listed, translated
from device.lights import SEAT_COLOURS, WHITE

MOST_LANDS_NAMED = 2
_TILE_SOUNDS: dict[str, Sound] = {
    "shrine": "magic",
    "passage": "sneak",
    "trap": "bad",
    "treasure": "good",
}


def message(quest: Quest, event: QuestEvent, say: Measure) -> Message | None:
    if isinstance(event, Rolled):
        return _dice(quest, event)
    if isinstance(event, events.PartyEvent):
        return _party(quest, event)
    if isinstance(event, events.RoomEvent):
        return _room(quest, event)
    if isinstance(event, events.FightEvent):
        return fighting.message(quest, event)
    return _chart(quest, event)


def _news(hero: Hero, headline: str, said: str, picture: str, sound: Sound = "") -> Message:
    return Message(headline, said, picture and f"cards/{picture}", sound, about=hero)


def _card_news(hero: Hero, card: Card, printed: str, said: str, sound: Sound) -> Message:
    return Message(faces.name(card, printed), said, faces.picture(card, printed), sound, hero)


def _held(told: Message) -> Message:
    """It waits for a press, unless it is about a bot."""
    return told._replace(hold=not (told.about and told.about.bot))


def _outcome(told: Message) -> Message:
    return told._replace(joins=Joins.PREVIOUS)


def _dice(quest: Quest, event: Rolled[RollFor]) -> Message | None:
    """The dice lead up to whatever they decide. A life's die shows with its character."""
    hero, about = event.player or quest.current, event.about
    colour, label = (
        (WHITE, news.FOE()) if about.is_the_foes else (SEAT_COLOURS[hero.seat], hero.name)
    )
    throws = [Throw(event.faces, event.total, colour, label)]
    if about.purpose in ("trap", "treasure"):
        # Beside the trap's own words, this die would be taken for the roll that they call for.
        return _outcome(Message(about=hero, throws=throws)) if event.faces else None
    # A fight's two totals are typed one at a time, and told together.
    if about.purpose in ("first", "life") or (about.foe and not event.faces):
        return None
    return Message(about=hero, throws=throws, joins=Joins.NEXT)


def _life_die(quest: Quest, hero: Hero, life: int) -> list[Throw]:
    return [] if quest.real_dice else [Throw([life], life, SEAT_COLOURS[hero.seat], news.LIFE())]


def _party(quest: Quest, event: events.PartyEvent) -> Message | None:
    if isinstance(event, events.TiedToStart):
        again = news.ROLL_AGAIN(names=names_of(event.tied))
        return Message(news.A_TIE(), again, "common/dice", hold=True) if quest.real_dice else None
    hero, name = event.player, event.player.name
    match event:
        case events.LaidOut():
            table = Message(news.LAY_OUT(), _lay_out(quest, []), "common/lay-out", hold=True)
            return table if quest.real_cards else None
        case events.GotCharacter(_, card, printed, life):
            said = lines(news.PLAYS_AS(name=name, count=life), faces.numbers(card))
            return _card_news(hero, card, printed, said, "good")
        case events.Began():
            begins = _news(hero, news.STARTS(name=name), "", "hero", "turn")
            return begins._replace(lesson="partners" if len(quest.team(hero)) > 1 else "")
        case events.Died():
            after = (
                news.BACK_SOON() if any(p.life for p in quest.others(hero)) else news.BACK_AT_ONCE()
            )
            said = lines(news.LOSES_ALL(), after if quest.variant.respawn else "")
            return _news(hero, news.DIES(name=name), said, "death", "out")._replace(hold=True)
        case events.Respawned():
            return _news(hero, news.IS_BACK(name=name), "", "respawn", "magic")
        case events.CameBack(_, life):
            back = Message(text=news.AS_BEFORE(count=life), about=hero, joins=Joins.PREVIOUS)
            return with_chore(quest, back, news.TAKE_THEM_BACK()) if life else back
        case events.Gave(_, what, taker):
            headline = news.GIFT(name=taker.name, what=text.KINDS[what]())
            gift = _news(taker, headline, news.GIVEN_BY(name=name), what)
            return with_chore(quest, gift._replace(taken_from=hero), news.HAND_IT_OVER())
        case events.Shed(_, mana):
            shed = _news(hero, text.KINDS[mana](), news.SHEDS(name=name), mana)
            return shed._replace(hold=quest.real_cards)
        case events.Outvoted():
            return _held(_news(hero, news.OUTVOTED(), news.ALL_STAY(), "vote", "bad"))
        case events.Descended(_, level, why, lands):
            said = lines(
                news.DESCENTS[why](name=name), news.LAST_LEVEL() if quest.on_last_level else ""
            )
            down = _news(hero, news.LEVEL(level=level), said, "stairs", "magic")
            down = down._replace(lesson="descend", hold=True, figure=level)
            return with_chore(quest, down, _lay_out(quest, lands))
        case events.Rerolled(_, mana, was, life):
            rerolled = _news(hero, news.LIFE_CHANGES(was=was, life=life), "", "shrine", "magic")
            rerolled = _held(rerolled._replace(throws=_life_die(quest, hero, life)))
            return with_chore(quest, rerolled, news.DISCARD(what=text.KINDS[mana]()))
        case events.OutOfMoves():
            said = news.EXIT_NEXT_TURN() if quest.goal_met(hero) else ""
            return _news(hero, news.NO_MOVES_LEFT(name=name), said, "shrine")
        case _:
            assert_never(event)


def _lay_out(quest: Quest, lands: Sequence[str]) -> str:
    promised = [
        news.SO_MANY(number=n, what=text.KINDS[mana]()) for mana, n in Counter(lands).items()
    ]
    return lines(
        news.WHICH_CARDS() if quest.level == 1 else "",
        news.WITH_A_SHRINE() if quest.house_rules else "",
        news.WITH_LANDS(lands=listed(promised)) if promised else "",
        news.HOW_TO_LAY_OUT(),
        news.ROOM_NAMES(name=quest.seated[0].name) if quest.level == 1 else "",
    )


def _room(quest: Quest, event: events.RoomEvent) -> Message | None:
    hero, name = event.player, event.player.name
    match event:
        case events.Walked(_, path):
            return Message(about=hero, walk=board.footsteps(hero, path))
        case events.Met(_, room, known, card, printed):
            cells = () if known or quest.real_cards else board.CELLS[room]
            met = _card_news(hero, card, printed, "", "good")._replace(turn_over=cells)
            if card.kind == "creature":
                return met._replace(text=faces.numbers(card), sound="roar")
            if card.mana and (own := faces.land_name(quest, card, room)) != met.headline:
                return met._replace(text=own)
            return met
        case events.Milled(_, room, card, printed):
            said = lines("" if card.mana else faces.numbers(card), news.LIES_IN(room=room))
            milled = _card_news(hero, card, printed, said, "sneak")
            return _held(milled._replace(turn_over=() if quest.real_cards else board.CELLS[room]))
        case events.Redealt(_, rooms):
            redealt = _news(hero, news.REDEALT(), "", "redeal", "magic")
            return with_chore(quest, redealt, news.REDEAL(first=rooms[0], last=rooms[-1]))
        case events.GotMana(_, card, _, lacks):
            got = _card_news(hero, card, "", _lands_now(quest, event), "good")
            return _outcome(got._replace(figure=len(MANA) - len(lacks), lesson="land"))
        case events.Kept(_, card, printed):
            said = text.CARD_LINE(card=name, numbers=faces.figures(card))
            kept = _card_news(hero, card, printed, said, "good")
            kept = _outcome(kept._replace(lesson="" if card.kind == "creature" else "item"))
            return with_chore(quest, kept, news.DISCARD_THE_OLD()) if event.swapped else kept
        case events.Discarded(_, card, printed):
            gone = _card_news(hero, card, printed, news.DISCARDS(name=name), "")
            return _outcome(gone._replace(hold=quest.real_cards))
        case events.NotNeeded(_, card):
            spare = _card_news(hero, card, "", news.NOT_NEEDED(name=name), "")
            return _outcome(with_chore(quest, spare, news.DISCARD(what=faces.name(card))))
        case events.Entered(_, _, tile):
            entered = _news(
                hero, translated(LESSONS[tile].title), "", tile, _TILE_SOUNDS.get(tile, "")
            )
            if tile in ("shrine", "passage"):
                return entered._replace(lesson=tile)
            # A plain tile shows on the map, or in the question of how to turn it.
            return entered if tile in ("trap", "treasure") else None
        case events.Placed(_, _, tile, sides):
            if not quest.real_cards or len(sides) == 4 or (event.chosen and not hero.bot):
                return None
            order = news.LAY_TILE(sides=listed(news.SIDES[side]() for side in sides))
            return Message(translated(LESSONS[tile].title), order, about=hero, hold=True)
        case _:
            assert_never(event)


def _lands_now(quest: Quest, got: events.GotMana) -> str:
    """The last few that are missing are named. Until then, the resting screen has them."""
    hero, lacks = got.player, got.lacks
    needy = [partner.name for partner in quest.partners(hero) if got.card.mana in partner.lacks]
    if needy and hero.mana.count(got.card.mana or "") > 1:
        return news.A_SPARE_FOR(names=listed(needy))
    if len(lacks) > MOST_LANDS_NAMED:
        return news.HAS_LANDS(name=hero.name, number=len(MANA) - len(lacks))
    said = news.LACKS if lacks else news.HAS_ALL
    return said(name=hero.name, lands=faces.kinds(lacks))


def _chart(quest: Quest, event: events.ChartEvent) -> Message:
    hero, name = event.player, event.player.name

    def result(said: str, sound: Sound) -> Message:
        return _outcome(_news(hero, "", said, "", sound))

    match event:
        case events.Trapped(_, kind) | events.Opened(_, kind):
            title = LESSONS[kind].title
            sound: Sound = "bad" if isinstance(event, events.Trapped) else "good"
            told = _news(hero, translated(title), "", kind, sound)
            if kind in ("mana", "box") and not quest.real_cards:
                # The card that it gives has the headline.
                return told._replace(headline="", text=told.headline)
            if kind == "pit":
                return told._replace(text=news.IS_STUCK(name=name), lesson=kind)
            # These are explained by the message that follows at once.
            explained = kind in ("poison", "explosion", "gem", "mana", "box")
            return told if explained else told._replace(lesson=kind)
        case events.Climbed(_, free):
            if free:
                return _news(hero, news.CLIMBS_OUT(name=name), "", "pit", "safe")
            return _news(hero, news.STILL_STUCK(name=name), news.IN_THE_PIT(), "pit")
        case events.Poisoned(_, lost) | events.Exploded(_, lost):
            if lost is None:
                return result(news.NOTHING_TO_LOSE(name=name), "safe")
            said = news.LOSES_A_CARD(name=name, what=text.KINDS[lost]())
            return result(said, "bad")._replace(hold=True)
        case events.Sickened(_, turns):
            said = text.SICK_FOR(count=turns)
            return _held(_news(hero, news.SICK(name=name), said, "disease", "bad"))
        case events.ShotAt(_, hit, was, life) | events.Squeezed(_, hit, was, life):
            if hit:
                return _held(
                    _news(
                        hero, news.IS_HURT(name=name), faces.life_change(was, life), "lost", "bad"
                    )
                )
            return _news(hero, news.UNHURT(name=name), "", "flee", "safe")
        case events.Healed(_, was, life):
            return result(faces.life_change(was, life), "good")
        case events.TurnedTile(_, room):
            return _news(hero, news.TURNS_A_TILE(name=name, room=room), "", "wand", "magic")
        case events.Jumped():
            return _news(hero, news.JUMPS(name=name), "", "shrine", "magic")
        case events.NoUse(_, treasure):
            return result(news.NO_USE[treasure](), "")
        case _:
            assert_never(event)
