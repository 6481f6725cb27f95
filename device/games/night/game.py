"""What a quiz night hands to the box."""

from device.engine.game import Act, Game, Screens
from device.engine.items import MOST_IN_A_NIGHT
from device.engine.state import MAX_TEAMS
from device.games.night import COVER, board, rules, screens, text
from device.games.night.results import results
from device.games.night.state import Night, Team

GAME = Game(
    id="night",
    seats=range(1, MAX_TEAMS + 1),
    state=Night,
    player=Team,
    setup=rules.setup,
    turn=rules.turn,
    acts={"join": Act(rules.join), "leave": Act(rules.leave)},
    props=(),
    drinking=False,
    view=lambda night: {"asked": night.asked, "questions": night.length},
    player_view=lambda night, team: {"points": team.points},
    takes={"question": MOST_IN_A_NIGHT},
    of_one_pack=True,
    is_hosted=COVER.is_hosted,
    results=results,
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
        crib=screens.crib,
    ),
)
