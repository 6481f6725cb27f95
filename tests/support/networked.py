"""A simulated Pi with a pretend keeper and a web server, and a tour of its network's screens."""

from device.network.messages import HOTSPOT_PLACES, State, Status
from tests.support.box import PLAIN
from tests.support.keeper import HOTSPOT, VENUE, PretendKeeper
from tests.support.owners_page import Owner
from tests.support.party import Party

FAULTS = [state for state in State if state not in (State.OFF, State.STARTING, State.UP)]


def on(mode, name="", password="", country="GB", settings=PLAIN, **more):
    """Settings with this network."""
    given = {"mode": mode, "name": name, "password": password, "country": country, **more}
    return settings._replace(network=settings.network._replace(**given))


class Pi(Party):
    """`make` gives a box for these `surroundings` and `settings`."""

    def __init__(self, make, settings=PLAIN, **bar):
        self.keeper = PretendKeeper(**bar)
        super().__init__(make(settings=settings, surroundings=self.keeper.surroundings))
        self.post(int)

    def serve(self):
        self.phones = self.box.box.phones
        self.phones.serve(self._send, "")

    def tell(self, status=None, **changes):
        """From the keeper. Returns the box, once it has heard."""
        self.keeper.tell(status, **changes)
        self.post(int)
        return self.box

    def network_menu(self):
        return self.box.owners_menu().choose("Network")

    def phones_row(self):
        return self.box.open_menu().choose("Phones")

    def open_the_page(self):
        """From whichever step the box has come to on the way to its one-time code."""
        for _ in range(4):
            if code := self.box.box.one_time_code:
                return Owner(self).connect(code=code)
            self.box.press("a")
        raise AssertionError(f"no code on the screen {self.box.screen}: {self.box.text}")


def tour_network(album, names):
    """For the gallery and the checks of every language."""
    longest = f"{names[0]} {names[1]} 2345678923"
    box = Pi(album.box).phones_row().press("a").choose("Owner").enter_code()
    box.choose("Owner's page").press("b").choose("Network").close()
    pi = Pi(album.box, on("hotspot", names[0], "2345678923", country=""), answers=False)
    _tour_a_first_evening(pi, longest)
    logins = (names[0], "23456789"), (longest, "2" * 63), ("2" * 27, "2" * 8)
    for name, password in logins:
        pi = Pi(album.box, on("venue", name, password, show_password=True), answers=False)
        pi.tell(VENUE, short_name="tavernbox.local")
        pi.phones_row().press("a")
        pi.box.wait(46).wait(13)
        pi.phone(names[0])
        pi.box.close()
    pi = Pi(album.box, on("venue", longest), answers=False)
    pi.tell(VENUE)
    pi.phones_row().close()
    pi = Pi(album.box, on("venue", names[0], "23456789"), wifis={names[0]: "23456789"})
    pi.phones_row().close()


def _tour_a_first_evening(pi, wifi):
    box = pi.box
    box.press("a").owners_menu()
    box.choose("Network", "Join the bar's").press("a", "up", "a", *["up"] * 7, "a")
    box.press(*["down"] * 28, "b", "b", "down", "a")
    pi.tell(HOTSPOT)
    box.press("a").wait(20).press("b")
    owner = pi.open_the_page()
    for fault in (State.WRONG_PASSWORD, State.NOT_FOUND, State.STARTING, State.UP):
        owner.request({"do": owner.pieces("login")[0]["id"], "value": [wifi, "23456789"]})
        owner.send({"answer": 0, "ticket": owner.ticket})
        box.wait(2)
        pi.tell(VENUE if fault is State.UP else Status(fault)).wait(60).press("a")
    pi.network_menu().press(*["down"] * 8)
    for fault in FAULTS:
        pi.tell(Status(fault)).choose("State").press("a")
    pi.tell(VENUE).choose("Use the cable")
    pi.tell(VENUE).press("a").choose("Start the hotspot")
    pi.phones.stop_serving()
    pi.tell(HOTSPOT)
    pi.serve()
    pi.tell(HOTSPOT).press("a", "b", "b").choose("Phones").wait(46).wait(13)
    pi.tell(wrong_passwords=1).wait(13)
    pi.tell(guests=2).wait(46).wait(13)
    pi.phone(box.evening.playing[0].name)
    pi.tell(guests=HOTSPOT_PLACES).press("b", "b")
    pi.tell(Status(State.NO_FIRMWARE)).press("a")
    pi.phones_row().press("b").choose("Owner").enter_code()
    box.choose("Owner's page").press("b").choose("Network", "New hotspot").press("down", "a", "a")
    box.choose("Network off").close()
