"""What liar's dice hands to the box, and to the referee."""

from typing import Any

from device.engine.game import Act, Game, Screens
from device.games.liars import COVER, board, bot, messages, rules, screens, text, touch
from device.games.liars.state import Bluffer, Liars


def _view(game: Liars) -> dict[str, Any]:
    return {
        "round": game.round,
        "dice": game.pool.dice,
        "bid": game.bid.key if game.bid else None,
        "bidder": game.bidder.name if game.bidder else None,
    }


GAME = Game(
    id="liars",
    seats=range(2, 9),
    state=Liars,
    player=Bluffer,
    props=("dice",),
    options=COVER.options,
    setup=rules.setup,
    turn=rules.turn,
    acts={"join": Act(rules.join), "leave": Act(rules.leave)},
    rejoin=rules.rejoin,
    view=_view,
    player_view=lambda game, player: {"stars": player.stars, "dice": player.dice},
    bot=bot.answer,
    show=Screens(
        title=COVER.title,
        blurb=text.BLURB,
        scene=screens.scene,
        what_now=screens.what_now,
        message=messages.message,
        scores=screens.scores,
        lights=board.lights,
        story=screens.story,
        lessons=text.LESSONS,
        banner=screens.banner,
        touch=touch.TOUCH,
        secret=touch.secret,
    ),
)
