"""Without the one-time code, or after its time, nothing of the owner's can be read or changed.

The sections, their controls and the kinds of message are found here, so new ones are tried too.
"""

import ast
import inspect
import json
import re
from contextlib import closing

import pytest

from device.box.owner_page import clients, gate, tab, text
from device.box.owner_page.section import find_sections
from tests.support.box import OWN_CODE
from tests.support.keeper import PretendKeeper
from tests.support.owners_files import CARDS, DUTCH, OWN_DECK, BoxWithFolders, png
from tests.support.owners_page import Owner, pieces_in
from tests.support.party import Browser

SECRET = "Zanzibar"
MOST_PLACES = 60
VALUES = {
    "switch": [True, False],
    "field": ["1", SECRET],
    "login": [[SECRET, "23456789"]],
    "select": [0, 1],
    "game": [{"tap": 0}],
}
FOR_A_STRANGER = {"page", "words", "notice", "token", "close"}


@pytest.fixture
def box(tmp_path):
    """On a cable, since only a box with a network has that section."""
    (tmp_path / "settings.toml").write_text('[network]\nmode = "venue"\ncountry = "GB"\n')
    with closing(BoxWithFolders(tmp_path, surroundings=PretendKeeper().surroundings)) as box:
        yield box


@pytest.fixture
def owner(owner):
    """With a file of each kind, and with every section on show."""
    files = {f"{SECRET}.csv": CARDS, "mic.png": png("red"), f"{SECRET} deck.csv": OWN_DECK}
    for name, data in (files | {"nl.po": DUTCH}).items():
        assert owner.go("files").upload(name, data).said
    owner.party.box.box.preferences.change("venue.name", f"The {SECRET}")
    # Or that name would reach the file later, from its thread, and pass for a stranger's doing.
    owner.party.box.box.settings_file.catch_up()
    owner.party.box.box.settings_file.wait()
    sections = find_sections().items()
    owner.served.pages.sections = {k: s._replace(is_shown=lambda _: True) for k, s in sections}
    return owner


def walk(owner):
    """Each place that a link leads to, with its page."""
    pages, places = {}, [(key,) for key in find_sections()]
    while places and len(pages) < MOST_PLACES:
        if (place := places.pop(0)) not in pages:
            pages[place] = owner.go(*place).page
            assert owner.page["place"][0] == place[0]
            places += [tuple(link["place"]) for link in owner.pieces("link")]
    return pages


def all_that_an_owner_can_send(owner):
    """Each message, with the place that it is meant for."""
    others = [{"answer": 0, "ticket": 1}, {"more": 1}, {"cancel": 1}, b"chunk", {"leave": True}]
    messages = [(["files"], message) for message in others]
    for place, page in walk(owner).items():
        sent = [{"go": [*place]}]
        for _, piece in pieces_in(page["pieces"]):
            if piece["kind"] == "upload":
                sent.append({"upload": piece["id"], "ticket": 1, "name": "new.csv", "size": 5})
            elif "id" in piece:
                values = VALUES.get(piece["kind"], [None])
                sent += [{"do": piece["id"], "ticket": 1, "value": value} for value in values]
        messages += [([*place], message) for message in sent]
    return messages


def all_that_is_kept(box):
    tables = box.store.db.read("SELECT name FROM sqlite_master WHERE type = 'table'")
    rows = [box.store.db.read(f"SELECT * FROM {table}") for (table,) in tables]
    paths = [path for path in box.folder.rglob("*") if path.is_file()]
    return rows, {path: path.read_bytes() for path in paths if "tavernbox.db" not in path.name}


def test_the_messages_that_are_tried_are_all_that_the_box_takes(owner):
    taken = {
        node.keys[0].value
        for handler in (tab.Tab, clients.OwnersPage)
        for case in ast.walk(ast.parse(inspect.getsource(handler)))
        if isinstance(case, ast.match_case) and isinstance(node := case.pattern, ast.MatchMapping)
    }
    tried = [message for _, message in all_that_an_owner_can_send(owner)]
    assert {next(iter(each)) for each in tried if isinstance(each, dict)} == taken - {
        "hello",
        "code",
    }


def test_from_the_owner_those_messages_do_read_and_change(owner, box):
    before, messages = all_that_is_kept(box), all_that_an_owner_can_send(owner)
    assert SECRET in json.dumps(owner.messages)
    for place, message in messages:
        if place == ["files"] and isinstance(message, dict) and "do" in message:
            owner.go(*place).request(message)
    assert all_that_is_kept(box) != before
    assert not box.files()


def shut_out(how, owner, party, box):
    """The address and the token that the stranger comes with."""
    token = owner.token
    if how == "no token":
        return owner.address, None
    if how == "a phone's token":
        return owner.address, party.phone("Ada", address=owner.address).token
    if how == "the note's mark":
        return owner.address, (box.folder / gate.NOTE).read_text()
    if how == "another address":
        return "10.0.0.9", token
    if how == "time is up":
        box.wait(gate.UNUSED_SECONDS + 1).press("b")
    elif how == "closed at the box":
        box.press("menu", "a")
    else:
        party.restart()
    return owner.address, token


@pytest.mark.parametrize(
    "how",
    [
        "no token",
        "a phone's token",
        "the note's mark",
        "another address",
        "time is up",
        "closed at the box",
        "power cut",
    ],
)
def test_a_stranger_reads_nothing_and_changes_nothing(owner, party, box, how):
    messages, old_socket = all_that_an_owner_can_send(owner), owner.client
    address, token = shut_out(how, owner, party, box)
    served, heard, was_in = box.box.owners_page, [], len(owner.messages)
    was_open = served.is_open
    party.post(lambda: party.phones.code)
    before = all_that_is_kept(box)

    def try_all():
        for place, message in messages:
            hello = {"hello": {"token": token, "place": place, "time": 1_800_000_000, "zone": 0}}
            for greeting in ([], [hello], [hello, {"code": "BBBBBBBB"}]):
                served.connect("stranger", address, heard.append)
                for each in (*greeting, message):
                    served.receive("stranger", each)
                    served.publish()
                served.drop("stranger")
            if not was_open:
                served.receive(old_socket, message)

    party.post(try_all)
    Owner(party).settle()
    assert all_that_is_kept(box) == before
    assert served.is_open == was_open
    assert was_open or len(owner.messages) == was_in
    assert {key for message in heard for key in message} <= FOR_A_STRANGER
    assert {key for message in heard for key in message.get("page", ())} == {"language", "door"}
    assert not any(message.get("token") for message in heard)
    assert SECRET not in json.dumps(heard)


def test_a_phones_socket_takes_none_of_the_owners_messages_even_with_the_owners_token(
    owner, party, box
):
    messages = all_that_an_owner_can_send(owner)
    party.post(lambda: party.phones.code)
    before = all_that_is_kept(box)
    for _, message in messages:
        phone = Browser(party, address=owner.address, token=owner.token).connect()
        assert phone.send(message).messages[-1] == {"close": True}
    assert all_that_is_kept(box) == before


@pytest.mark.parametrize("name", ["own/mic.png", "still/own/mic.png", "photo/mic.png", "own/mic"])
def test_no_name_that_can_be_guessed_fetches_one_of_the_owners_pictures(owner, party, box, name):
    assert party.phones.picture(name, None) is None
    assert party.phones.picture(f"own/{box.folder}/packs/mic.png", None) is None


def test_no_page_holds_the_owners_code(owner, box):
    assert box.box.preferences.lock.code == OWN_CODE
    sent = json.dumps([*walk(owner).values()], ensure_ascii=False).lower()
    arrows = {"up": "(up|↑|▲)", "down": "(down|↓|▼)"}
    assert not re.search(r"\W*".join(arrows[arrow] for arrow in OWN_CODE), sent)


def test_every_section_outlasts_a_place_that_makes_no_sense(owner):
    for place in walk(owner):
        for nonsense in (["../.."], ["", "-1", "\0"], ["9" * 99] * 20):
            for kept in (place, place[:-1] or place):
                assert text.WENT_WRONG not in owner.go(*kept, *nonsense).text
