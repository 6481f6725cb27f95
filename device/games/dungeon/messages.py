"""How each event of Dungeons & Drinking is told."""

from typing import assert_never

from device.engine.measure import Measure
from device.engine.messages import Joins, Message, Sound, names_of, with_chore
from device.engine.steps import Drank
from device.games.dungeon import battles, board, events, text
from device.games.dungeon.grid import BESIDE
from device.games.dungeon.state import Card, Dungeon
from device.language import lines

_SOUNDS: dict[Card, Sound] = {
    "path": "safe",
    "wall": "bad",
    "crone": "magic",
    "thief": "sneak",
    "king": "good",
    "treasure": "good",
    "portal": "magic",
}


def message(dungeon: Dungeon, event: events.DungeonEvent, say: Measure) -> Message | None:
    player = event.player or dungeon.current
    name = player.name

    def news(headline: str, said: str, picture: str, sound: Sound = "") -> Message:
        return Message(headline, said, f"dungeon/{picture}", sound, player)

    def outcome(headline: str, said: str, picture: str, sound: Sound = "") -> Message:
        return news(headline, said, picture, sound)._replace(joins=Joins.PREVIOUS)

    match event:
        case events.LaidOut():
            return _lay_out(dungeon) if dungeon.real_cards else None
        case events.Starts():
            return news(text.STARTS(name=name), "", "cover", "turn")
        case Drank():
            return _drink(dungeon, event)
        case events.Turned(_, square, card):
            cells = () if dungeon.real_cards else board.CELLS[square]
            turned = news(text.FOUND[card](), "", card, _SOUNDS[card])
            # A question or an outcome explains each of the other cards.
            lesson = card if card == "path" and not player.bot else ""
            # The question about a wall names what the bump has cost, until it is answered.
            return turned._replace(agreed=card == "wall", turn_over=cells, lesson=lesson)
        case events.Ran(runner, _, route):
            frames = board.footsteps(dungeon, runner, route) if len(route) > 2 else []
            # A person has just chosen it, and their turn goes on.
            ran = news(text.RUNS(name=name) if player.bot else "", "", "run")
            return ran._replace(walk=frames, agreed=True)
        case events.Moved(mover, square, origin):
            frames = (
                board.footsteps(dungeon, mover, [origin, square])
                if square in BESIDE[origin]
                else []
            )
            return Message(about=mover, walk=frames, joins=Joins.PREVIOUS)
        case events.GotTreasure():
            got = outcome(text.HAS_TREASURE(name=name), text.TO_A_PORTAL(), "treasure", "good")
            return with_chore(dungeon, got._replace(lesson="marks"), text.TAKE_THE_CARD())
        case events.Befriended():
            # A person has just read the thief's offer.
            owes = text.OWES(name=name) if player.bot else ""
            friends = news(text.A_FRIEND(), owes, "befriend", "sneak")
            friends = friends._replace(agreed=True, lesson="marks")
            return with_chore(dungeon, friends, text.TAKE_THE_CARD())
        case events.Stole(_, victim) | events.Looted(_, victim):
            robbery = news(text.ROBS(name=name, victim=victim.name), "", "theft", "sneak")
            robbery = robbery._replace(hold=player.bot and not victim.bot, taken_from=victim)
            chore = text.THIEF_IS_SPENT if isinstance(event, events.Stole) else text.HAND_IT_OVER
            return with_chore(dungeon, robbery, chore())
        case events.MetCrone():
            return outcome(text.FOUND["crone"](), "", "crone", "magic")
        case events.Passed() if player.bot:
            return news(text.WAS_RIGHT(), text.GETS_PAST(name=name), "right", "good")
        case events.Passed():
            # It stands beside the asker's drink, so it must say who was right.
            return news(text.KNEW_IT(name=name), text.CRONE_PAYS(), "right", "good")
        case events.Barred():
            return news(text.WAS_WRONG(), text.STAYS_PUT(name=name), "wrong", "bad")
        case events.TooHard():
            return news(text.TOO_HARD(), text.NOBODY_KNEW(), "wrong", "bad")
        case events.Toasted():
            # Only the one who steps there can have agreed to the round.
            return outcome(text.TOAST(), "", "king", "good")._replace(hold=True)
        case events.ThrownOut():
            return outcome(text.FOUND["portal"](), text.THROWN_OUT(name=name), "thrown-out", "bad")
        case events.Attacked(_, rival):
            # A person is asked to throw next, and that question says who attacks whom.
            attack = news(text.ATTACKS(name=name, rival=rival.name), "", "battle", "clash")
            return attack if player.bot and rival.bot else None
        case events.Showed():
            return battles.reveal(event)
        case events.Tied(_, thrown):
            return Message(text.A_TIE(), text.THROWN[thrown](), f"dungeon/{thrown}", "clash")
        case events.Wounded():
            return battles.wound(event)
        case events.Threw() | events.Rests():
            return None
        case events.PassedOver(_, [one]):
            return Message(text=text.MISSES_A_TURN(name=one.name), joins=Joins.PREVIOUS)
        case events.PassedOver(_, several):
            names = names_of(several)
            return Message(text=text.SEVERAL_MISS_A_TURN(names=names), joins=Joins.PREVIOUS)
        case events.Scorched():
            return news(text.DRAGON(), "", "dragon", "roar")._replace(hold=True)
        case events.Dropped(_, square):
            dropped = news(text.DROPPED(square=square), text.FINDERS_KEEPERS(), "treasure")
            return with_chore(dungeon, dropped._replace(hold=True), text.PUT_THE_CARD_BACK())
        case events.Escaped():
            return outcome(text.ESCAPES(name=name), "", "escape", "magic")._replace(hold=True)
        case _:
            assert_never(event)


def _drink(dungeon: Dungeon, event: Drank[events.Why]) -> Message:
    """One whose price was on the move that its drinker chose needs no press of its own."""
    player = event.player
    drink = Message(about=player, joins=Joins.PREVIOUS)
    priced = drink._replace(agreed=not player.bot)
    match event.why:
        case "courage":
            reason = text.FOR_COURAGE(name=player.name) if player.bot else ""
            # A real card has yet to be named, and that question has no room for the drink.
            told = drink if dungeon.real_cards else priced
            return told._replace(text=reason, joins=Joins.NEXT)
        case "trolls":
            return priced._replace(
                text=text.FOR_THE_TROLLS(), picture="dungeon/trolls", joins=Joins.NEXT
            )
        case "bump":
            return drink._replace(text=text.FOR_THE_BUMP())
        case "dig":
            return priced._replace(headline=text.DIGS(name=player.name), picture="dungeon/dig")
        case "sorrow":
            return drink._replace(text=text.IN_SORROW())
        case "run":
            # A bot's run has a headline that says so.
            return drink._replace(text="" if player.bot else text.FOR_THE_RUN(name=player.name))
        case "thief" | "battle" | "crone" | "dragon" | "king":
            return drink
        case _:
            assert_never(event.why)


def _lay_out(dungeon: Dungeon) -> Message:
    mix = text.OUR_MIX(**dungeon.variant.tiles)
    said = lines(text.PLAYING_CARDS(), mix, text.LAY_OUT_TEXT())
    return Message(text.LAY_OUT(), said, "common/lay-out", hold=True)
