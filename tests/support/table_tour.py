"""The gallery's tour of what a table meets when people come and go, or the power does."""

from device.box import text
from device.games import cover
from device.games.deal.tiles import TILES
from tests.support.box import PLAIN, venue


def tour_table(album, names):
    for tour in (_seats_and_limits, _the_clocks, _a_waterfall_and_a_repeat):
        tour(album, names).close()


def _expect(box, screen):
    assert box.screen == screen, box.text
    return box


def _seats_and_limits(album, names):
    dry, capped, leaver, *_ = names
    box = album.box(settings=venue(evening_cap=3)).start("tally", 8)
    box.answer("drink").answer(capped).answer(3).press("menu").choose(text.WHO_DRINKS, dry)
    box.press("b").choose(text.JOIN_OR_LEAVE, text.SOMEONE_LEAVES, leaver).read_on()
    box.press("menu").choose(text.JOIN_OR_LEAVE, text.SOMEONE_JOINS, text.IS_BACK(name=leaver))
    box.read_on().press("menu").choose(text.END_GAME, text.END_GAME)
    _expect(box.restart().press("a"), "table").press("down", "up", "a")
    box.choose(cover("tally").title, text.WHO_DRINKS).press("a").choose(text.SWAP_SEATS)
    _expect(box, "swap").press(*["down"] * 7, "b", "a")
    box.choose(text.CHANGE_NAME).type("🍺\n").type("\b" + "W" * 11).type("\b" * 10 + "Bernadette\n")
    _expect(box, "same person").press("down", "up", "a", "a")
    box.choose(text.CHANGE_NAME).type(f"{dry}\n")
    box.press("b", "b", "menu").choose(text.NEW_TABLE, text.NEW_TABLE).read_on()
    box.choose(cover("tally").title).press("a").choose(text.TYPE_NAMES)
    for name in (dry, capped):
        _expect(box.type(f"{name}\n"), "same evening").press("down", "up", "a")
    return box


def _the_clocks(album, names):
    box = album.box().start("quiz", 8, Who_answers="In turns").press("a").restart().press("a")
    _expect(box, "news").read_on().press("a").wait(2).press("b")
    _expect(box, "undo").press("b", "menu").choose(text.END_GAME, text.END_GAME)
    box.choose(cover("potato").title, text.START).read_on().press("a", "a", "a")
    return _expect(box.restart().press("a"), "holder")


def _a_waterfall_and_a_repeat(album, names):
    options = {"tiles": dict.fromkeys(TILES, 0) | {"take1": 12}, "max_shots": 1, "alts": 0}
    box = album.box(settings=PLAIN._replace(games={"deal": options}))
    box.start("deal", 8, Cards=text.REAL).press("menu").choose(text.WHO_DRINKS, names[0])
    box.press("b", "b").answer(1).give("take1").restart().press("a")
    assert _expect(box, "news").remark
    return _expect(box.read_on().answer(2).answer("waterfall"), "waterfall").press("a")
