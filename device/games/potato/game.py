"""What hot potato hands to the box, and to the referee."""

from typing import Any

from device.engine.game import Act, Game, Screens
from device.games.potato import COVER, board, rules, screens, text
from device.games.potato.state import MOST_ROUNDS, ROUNDS, Catcher, Potato


def player_view(game: Potato, player: Catcher) -> dict[str, Any]:
    return {"stars": player.stars, "lives": player.stars, "out": game.sits_out(player)}


def upgrade(state: dict[str, Any], version: int) -> dict[str, Any]:
    """Version 1 had lives. They become stars, and everybody is in again after the open round."""
    for player in state.get("players") or ():
        if isinstance(player, dict):
            player["stars"] = player.pop("lives", 0)
    return state | {"for_lives": True}


GAME = Game(
    id="potato",
    seats=range(2, 9),
    state=Potato,
    player=Catcher,
    props=(),
    setup=rules.setup,
    turn=rules.turn,
    acts={"join": Act(rules.join), "leave": Act(rules.leave)},
    rejoin=rules.rejoin,
    view=lambda game: {"rounds": ROUNDS, "direction": game.direction},
    player_view=player_view,
    # With no clock to play against, anybody may be left holding it.
    bot=lambda game, question, luck: luck.choice(question.possible()),
    version=2,
    upgrade=upgrade,
    takes={"category": MOST_ROUNDS},
    used=lambda game: game.stock.used(),
    used_items=lambda game: game.stock.used_items(),
    show=Screens(
        title=COVER.title,
        blurb=text.BLURB,
        scene=screens.scene,
        what_now=screens.what_now,
        message=screens.message,
        scores=board.scores,
        lights=board.lights,
        story=board.story,
        lessons=text.LESSONS,
    ),
)
