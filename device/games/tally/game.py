"""What Tally hands to the box."""

from device.engine.game import Act, Game, Screens
from device.engine.state import Player
from device.games.tally import COVER, rules, screens, text

GAME = Game(
    id="tally",
    seats=range(1, 9),
    state=rules.Tally,
    player=Player,
    setup=rules.setup,
    turn=rules.turn,
    acts={"join": Act(rules.join), "leave": Act(rules.leave)},
    props=(),
    show=Screens(
        title=COVER.title,
        blurb=text.BLURB,
        scene=screens.scene,
        what_now=screens.what_now,
        message=screens.message,
        scores=screens.scores,
        lights=screens.lights,
        story=screens.story,
        lessons=text.LESSONS,
    ),
)
