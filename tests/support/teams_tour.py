"""The box's screens with 32 teams, for the gallery and the checks of every language."""

import pytest

from device.box import teams_text, text
from tests.support.teams import TEAMS, gather, list_the_stand_in


def tour_teams(album):
    with pytest.MonkeyPatch.context() as monkeypatch:
        list_the_stand_in(monkeypatch)
        box = album.box(seats_names=False)
        party, phones = gather(box, len(TEAMS) - 8)
        box.press("a").choose(teams_text.WITH_NO_PHONE).dial(8).press("a").choose(text.START)
        box.read_on().open_menu().choose(text.JOIN_OR_LEAVE, text.SOMEONE_JOINS)
        box.press("a", "b", "b").wait(2).press("a")
        phones[2].tap("Paris")
        box.wait(2).press("a", "a")
        party.restart()
        box.wait(2).read_on()
        phones[0].tap("Menu", "Leave this game")
        phones[0].tap("Join this game")
        while box.screen != "over":
            box.wait(2).press("a")
        box.wait(30).close()
