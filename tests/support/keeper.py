"""A network's keeper that only pretends, and a simulated box that has one."""

from msgspec.structs import replace

from device.box.surroundings import SIMULATED
from device.network.messages import HOTSPOT_ADDRESS, State, Status

VENUE_ADDRESS = "192.168.100.200"
HOTSPOT = Status(State.UP, HOTSPOT_ADDRESS, "tavern.box")
VENUE = Status(State.UP, VENUE_ADDRESS)


class PretendKeeper:
    """Give it to a box as `SimBox(folder, surroundings=keeper.surroundings)`.

    It answers each wish at once, as a bar would that has these Wi-Fis, by name with their
    passwords. With `answers` off it says nothing until `tell`. The box hears at its next turn.
    """

    def __init__(self, wifis=None, has_a_cable=True, answers=True):
        self.wifis, self.has_a_cable, self.answers = wifis or {}, has_a_cable, answers
        self.wishes, self.told, self.status = [], None, Status()

    @property
    def surroundings(self):
        return SIMULATED._replace(keeper=self)

    @property
    def wish(self):
        return self.wishes[-1]

    def ask(self, wish, told):
        self.wishes.append(wish)
        self.told, self.status = told, Status()
        if self.answers:
            self.tell(self._outcome_of(wish))

    def tell(self, status=None, **changes):
        self.status = replace(status or self.status, **changes)
        self.told(self.status)

    def _outcome_of(self, wish):
        if wish.mode != "venue":
            return HOTSPOT if wish.mode == "hotspot" else Status()
        if not wish.name:
            return VENUE if self.has_a_cable else Status(State.NO_CABLE)
        if wish.name not in self.wifis:
            return Status(State.NOT_FOUND)
        return VENUE if self.wifis[wish.name] == wish.password else Status(State.WRONG_PASSWORD)
