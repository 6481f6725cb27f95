"""What Dungeons & Drinking hands to the box, and to the referee."""

from typing import Any

from device.engine.game import Act, Game, Screens
from device.engine.stock import latest_last
from device.games.dungeon import COVER, board, bot, messages, rules, screens, text, touch
from device.games.dungeon.state import Adventurer, Dungeon


def view(dungeon: Dungeon) -> dict[str, Any]:
    dropped = {square: len(treasures) for square, treasures in dungeon.dropped.items()}
    return {"board": dict(dungeon.board), "dropped": dropped}


def player_view(dungeon: Dungeon, player: Adventurer) -> dict[str, Any]:
    return {
        "at": player.at,
        "treasures": len(player.treasures),
        "favours": player.favours,
        "wounded": player.wounded,
    }


def used(dungeon: Dungeon) -> dict[str, list[int]]:
    earlier = dungeon.variant.used.get("questions", ())
    return {"questions": latest_last(earlier, dungeon.questions_used)}


GAME = Game(
    id="dungeon",
    seats=range(3, 9),
    state=Dungeon,
    player=Adventurer,
    options=COVER.options,
    setup=rules.setup,
    turn=rules.turn,
    acts={
        "dragon": Act(
            rules.dragon, text.DRAGON, text.DRAGON_QUESTION, at_once=True, shortcut=text.RUDE
        ),
        "join": Act(rules.join),
        "leave": Act(rules.leave),
    },
    view=view,
    player_view=player_view,
    bot=bot.bot,
    reserved_names=("no", "later"),
    used=used,
    takes={"question": 30},
    used_items=lambda dungeon: dungeon.variant.items[: dungeon.items_used],
    show=Screens(
        title=COVER.title,
        blurb=text.BLURB,
        scene=screens.scene,
        what_now=screens.what_now,
        message=messages.message,
        scores=board.scores,
        lights=board.overview,
        story=board.story,
        lessons=text.LESSONS,
        chart=board.chart,
        key=board.KEY,
        touch=touch.TOUCH,
    ),
)
