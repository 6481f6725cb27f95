"""Work that is shared among seats, languages and steps changes nothing that anybody is shown."""

import pytest

from device.box.phones.pages import Pages
from device.session.view import WATCHING
from tests.device.games.test_by_phone import LANGUAGES, begin, for_a_while
from tests.support.nights import WITH_THE_NIGHT


def made_afresh(session, viewer):
    kept = session._copiers, session._pages._shared
    session._copiers, session._pages._shared = {}, {}
    view = session.view(viewer)
    session._copiers, session._pages._shared = kept
    return view


@pytest.mark.parametrize("game", WITH_THE_NIGHT)
@pytest.mark.sweep(taking="dungeon|likely")
def test_a_shared_view_is_the_one_that_would_be_made_for_that_seat_alone(switch_on, game):
    party, phones, _ = begin(switch_on, game)
    pages, seen = Pages(party.phones.table), set()

    def check(session):
        for player, language in zip(session.match.state.players, LANGUAGES, strict=False):
            viewer = pages.viewer(language)._replace(seat=player.id)
            has_its_own = session.may_act(player.id) or session.has_a_secret(player.id)
            shared = session.view(viewer if has_its_own else viewer._replace(seat=WATCHING))
            assert shared == made_afresh(session, viewer)
            seen.add(type(shared.page))

    for_a_while(party, phones, game, check)
    assert len(seen) > 1
