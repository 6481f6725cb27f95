"""Tally: turn order, counts and dice for any other game."""

from device.engine.game import Act, Game, Show
from device.engine.state import Player, State
from device.games.tally import rules, show, words

GAME = Game(
    id="tally",
    seats=range(1, 9),
    state=State,
    player=Player,
    setup=rules.setup,
    turn=rules.turn,
    acts={"join": Act(rules.join), "leave": Act(rules.leave)},
    props=(),
    show=Show(
        title=words.TITLE,
        blurb=words.BLURB,
        scene=show.scene,
        beats=show.beats,
        scores=show.scores,
        lights=show.lights,
        story=show.story,
        lessons=words.LESSONS,
        what_now=words.WHAT_NOW,
    ),
)
