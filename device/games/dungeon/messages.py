"""How each event of Dungeons & Drinking is told."""

from typing import assert_never

from device.engine.measure import Measure
from device.engine.messages import Countdown, Joins, Message, Sound, with_chore
from device.engine.steps import Drank
from device.games.dungeon import board, events, text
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
        """Waits to be read, unless it is only about a bot."""
        return Message(headline, said, f"dungeon/{picture}", sound, player, hold=not player.bot)

    def outcome(headline: str, said: str, picture: str, sound: Sound = "") -> Message:
        return news(headline, said, picture, sound)._replace(joins=Joins.PREVIOUS)

    match event:
        case events.LaidOut():
            return _lay_out(dungeon) if dungeon.real_cards else None
        case events.Starts():
            return news(text.STARTS(name=name), "", "cover", "turn")._replace(hold=False)
        case Drank():
            return _drink(event)
        case events.Turned(_, square, card):
            cells = () if dungeon.real_cards else board.CELLS[square]
            turned = news(text.FOUND[card](), "", card, _SOUNDS[card])
            # A question or an outcome explains each of the other cards.
            lesson = card if card == "path" and not player.bot else ""
            # The question that comes next shows what the way in has cost, until it is answered.
            asks = card in ("wall", "crone", "thief")
            return turned._replace(hold=False, agreed=asks, turn_over=cells, lesson=lesson)
        case events.Ran(runner, _, route):
            frames = board.footsteps(dungeon, runner, route) if len(route) > 2 else []
            ran = news(text.RUNS(name=name), "", "run")
            return ran._replace(walk=frames, hold=False, agreed=True)
        case events.Moved(mover, square, origin):
            frames = (
                board.footsteps(dungeon, mover, [origin, square])
                if square in BESIDE[origin]
                else []
            )
            return Message(about=mover, walk=frames, joins=Joins.PREVIOUS)
        case events.GotTreasure():
            got = outcome(text.HAS_TREASURE(name=name), text.TO_A_PORTAL(), "treasure", "good")
            return with_chore(
                dungeon, got._replace(hold=True, lesson="marks"), text.TAKE_THE_CARD()
            )
        case events.Befriended():
            friends = news(text.A_FRIEND(), text.OWES(name=name), "befriend", "sneak")
            friends = friends._replace(hold=False, agreed=True, lesson="marks")
            return with_chore(dungeon, friends, text.TAKE_THE_CARD())
        case events.Stole(_, victim) | events.Looted(_, victim):
            robbery = news(text.ROBS(name=name, victim=victim.name), text.TO_A_PORTAL(), "theft")
            robbery = robbery._replace(sound="sneak", hold=True, taken_from=victim)
            chore = text.THIEF_IS_SPENT if isinstance(event, events.Stole) else text.HAND_IT_OVER
            return with_chore(dungeon, robbery, chore())
        case events.MetCrone():
            return outcome(text.FOUND["crone"](), "", "crone", "magic")._replace(hold=False)
        case events.Passed():
            wording = text.GETS_PAST if player.bot else text.CRONE_PAYS
            return news(text.WAS_RIGHT(), wording(name=name), "right", "good")._replace(hold=False)
        case events.Barred():
            return news(text.WAS_WRONG(), text.STAYS_PUT(name=name), "wrong", "bad")
        case events.TooHard():
            return news(text.TOO_HARD(), text.NOBODY_KNEW(), "wrong", "bad")
        case events.Toasted():
            return outcome(text.FOUND["king"](), text.TOAST(), "king", "good")
        case events.ThrownOut():
            return outcome(text.FOUND["portal"](), text.THROWN_OUT(name=name), "thrown-out", "bad")
        case events.Attacked(_, rival):
            headline = text.ATTACKS(name=name, rival=rival.name)
            if player.bot or rival.bot:
                return news(headline, "", "battle", "clash")._replace(hold=False)
            return count_in(headline)._replace(about=player)
        case events.Threw(_, _, rival, drawn):
            said = text.THREW[drawn](name=rival.name)
            return news("", said, drawn, "clash")._replace(about=rival, joins=Joins.NEXT)
        case events.Tied(_, thrown):
            return news(text.A_TIE(), text.THROW_AGAIN(), thrown, "clash")
        case events.Wounded():
            lost = news(text.LOSES(name=name), text.MISSES_A_TURN(name=name), "wounded", "bad")
            return lost._replace(lesson="marks")
        case events.Rests():
            return news(text.RESTS(name=name), "", "wounded")._replace(hold=False)
        case events.Scorched():
            return news(text.DRAGON(), "", "dragon", "roar")
        case events.Dropped(_, square):
            dropped = news(text.DROPPED(square=square), text.FINDERS_KEEPERS(), "treasure")
            return with_chore(dungeon, dropped._replace(hold=True), text.PUT_THE_CARD_BACK())
        case events.Escaped():
            return outcome(text.ESCAPES(name=name), "", "escape", "magic")._replace(hold=True)
        case _:
            assert_never(event)


def count_in(headline: str) -> Message:
    countdown = Countdown(text.THROW())
    return Message(headline, text.HOW_TO_BATTLE(), "dungeon/battle", "clash", countdown=countdown)


def _drink(event: Drank[events.Why]) -> Message:
    drink = Message(about=event.player, joins=Joins.PREVIOUS)
    match event.why:
        case "courage":
            return drink._replace(text=text.FOR_COURAGE(name=event.player.name), joins=Joins.NEXT)
        case "trolls":
            return drink._replace(
                text=text.FOR_THE_TROLLS(), picture="dungeon/trolls", joins=Joins.NEXT
            )
        case "bump":
            return drink._replace(text=text.FOR_THE_BUMP())
        case "dig":
            return drink._replace(headline=text.DIGS(name=event.player.name), picture="dungeon/dig")
        case "sorrow":
            return drink._replace(text=text.IN_SORROW())
        case "run" | "thief" | "battle" | "crone" | "dragon" | "king":
            return drink
        case _:
            assert_never(event.why)


def _lay_out(dungeon: Dungeon) -> Message:
    mix = text.OUR_MIX(**dungeon.variant.tiles)
    said = lines(text.PLAYING_CARDS(), mix, text.LAY_OUT_TEXT())
    return Message(text.LAY_OUT(), said, "common/lay-out", hold=True)
