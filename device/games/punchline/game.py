"""What Punchline hands to the box, and to the referee."""

from device.engine.game import Act, Game, Screens
from device.games.punchline import COVER, MOST_ROUNDS, board, bot, messages, rules, screens, text
from device.games.punchline.state import FEWEST_PLAYERS, MAY_SPEAK, MOST_PLAY_OFFS, Punchline, Wit

GAME = Game(
    id="punchline",
    seats=range(FEWEST_PLAYERS, 9),
    state=Punchline,
    player=Wit,
    props=(),
    options=COVER.options,
    setup=rules.setup,
    turn=rules.turn,
    acts={"join": Act(rules.join), "leave": Act(rules.leave)},
    rejoin=rules.rejoin,
    view=lambda game: {"played": game.turns, "rounds": game.rounds},
    player_view=lambda game, player: {"stars": player.stars},
    bot=bot.answer,
    box_options={MAY_SPEAK: True},
    takes={"prompt": MOST_ROUNDS + MOST_PLAY_OFFS},
    used=lambda game: game.stock().used(),
    used_items=lambda game: game.stock().used_items(),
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
    ),
)
