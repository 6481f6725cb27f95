"""The season's table on the box, after a quiz night and from the owner's menu."""

from collections.abc import Sequence

from device.box import season_text
from device.box.screens.screen import Flow, show
from device.box.screens.standings import Standings
from device.engine.scenes import Score
from device.session.backdrop import Backdrop
from device.session.view import Words


def show_the_table(scores: Sequence[Score]) -> Flow[None]:
    backdrop = Backdrop(scores, [score.player.seat % 8 for score in scores])
    return show(Standings("season", Words(season_text.TABLE(), picture="night/podium"), backdrop))
