"""Which network the owner has chosen, with its name and password.

The mode, the name and the country are ordinary settings. A password that did not come from the
settings file is kept only among the known networks, and so is a name that was drawn by lot.
"""

from functools import cached_property
from pathlib import Path
from typing import cast

from msgspec.structs import replace

from device.box.owner.preferences import Preferences
from device.files.backups import known_networks
from device.files.backups.known_networks import KnownNetworks, Login
from device.files.settings import network as checks
from device.files.settings.limits import COUNTRY, MODE, NETWORK_NAME, PASSWORD, SHOW_PASSWORD
from device.files.settings.model import Network
from device.network.messages import Mode, Wish

EASY_LETTERS = "abcdefghjkmnpqrstuvwxyz"
EASY_DIGITS = "23456789"
"""None of them is taken for another on a small screen."""
PASSWORD_LENGTH = 10


class NetworkChoice:
    """`folder` is the data folder. Use one of these for a box, and only on the loop's thread."""

    def __init__(self, preferences: Preferences, folder: Path) -> None:
        self._preferences, self._folder = preferences, folder
        self._is_saved = True
        self._unsaved: tuple[tuple[str, str, str], str, str] | None = None
        """What the settings said, and the mode and name that the disk would not take instead."""

    @property
    def mode(self) -> Mode:
        """As chosen. Without a country, the wish is for none all the same."""
        return cast(Mode, self._settings.mode)

    @property
    def country(self) -> str:
        return self._settings.country

    @property
    def shows_password(self) -> bool:
        """Whether guests may be shown the code of the venue's Wi-Fi. A hotspot's always is."""
        return self._settings.show_password

    def wish(self) -> Wish:
        settings = self._settings
        if settings.mode == "off":
            return Wish()
        self._learn()
        if settings.lacks_a_country:
            return Wish()
        if settings.mode == "venue":
            password = settings.password or self._known.venue(settings.name).password
            return self._wish("venue", Login(settings.name, password if settings.name else ""))
        own = self._known.for_guests(self._known.hotspot)
        drawn = own if own.name and own.password else self._drawn()
        return self._wish("hotspot", Login(own.name or drawn.name, own.password or drawn.password))

    def venue(self) -> Wish | None:
        """The venue's Wi-Fi that was last joined, whichever mode is in force."""
        self._learn()
        wifis = (venue for venue in self._known.venues if venue.name)
        return next((self._wish("venue", venue) for venue in wifis), None)

    def set_country(self, code: str) -> None:
        """Raises Refused."""
        self._preferences.change(COUNTRY, checks.country(code))

    def show_password(self, shown: bool) -> None:
        self._preferences.change(SHOW_PASSWORD, shown)

    def switch_off(self) -> None:
        self._learn()
        self._unsaved = None
        self._preferences.change(MODE, "off")

    def start_hotspot(self) -> None:
        self._learn()
        self._choose("hotspot", self._known.for_guests(self._known.hotspot), self._known)

    def join(self, wish: Wish) -> None:
        """For a venue's Wi-Fi or the cable, once it has been joined. Raises Refused."""
        venue = Login(checks.name(wish.name), checks.password(wish.password if wish.name else ""))
        if wish.country not in ("", self.country):
            self.set_country(wish.country)
        self._learn()
        self._choose("venue", venue, self._known.with_venue(venue))

    def new_hotspot_password(self) -> None:
        """It also takes the place of one that the owner set."""
        self._learn()
        settings, known = self._settings, self._known
        is_in_the_file = bool(settings.password) and settings.password == known.hotspot.password
        own = Login(known.for_guests(known.hotspot).name)
        drawn = Login(known.drawn.name or _drawn_name(), _drawn_password())
        known = replace(known, hotspot=own, drawn=drawn)
        if settings.mode == "hotspot" or (settings.mode == "off" and is_in_the_file):
            self._choose(settings.mode, own, known)
        else:
            self._keep(known)

    @cached_property
    def _known(self) -> KnownNetworks:
        return known_networks.read(self._folder)

    @property
    def _settings(self) -> Network:
        settings = self._preferences.settings.network
        if self._unsaved and self._unsaved[0] == settings[:3]:
            return settings._replace(mode=self._unsaved[1], name=self._unsaved[2], password="")
        return settings

    def _drawn(self) -> Login:
        """Drawn once, and again only if the venue's network turns out to have the same."""
        while not ((drawn := self._known.for_guests(self._known.drawn)).name and drawn.password):
            new = Login(drawn.name or _drawn_name(), drawn.password or _drawn_password())
            self._keep(replace(self._known, drawn=new))
        return drawn

    def _wish(self, mode: Mode, login: Login) -> Wish:
        return Wish(mode, login.name, login.password, self.country)

    def _learn(self) -> None:
        """From the settings file, which the owner may have edited."""
        whole = self._preferences.settings
        if not (self._settings.mode == "off" and MODE in whole.doubts):
            self._keep(self._known.learning(self._settings, is_certain=not whole.problems))

    def _keep(self, known: KnownNetworks) -> None:
        if known != self._known:
            self._known = known
            self._is_saved = known_networks.write(self._folder, known)

    def _choose(self, mode: str, login: Login, known: KnownNetworks) -> None:
        """The file keeps its password only if it is still the one in use."""
        settings = self._preferences.settings.network
        values = {MODE: mode, NETWORK_NAME: login.name}
        if not settings.password or settings.password != login.password:
            values[PASSWORD], known = "", known.taking_out(settings.password)
        if known != self._known or not self._is_saved:
            self._known, self._is_saved = known, known_networks.write(self._folder, known)
        if self._is_saved or PASSWORD not in values:
            self._unsaved = None
            self._preferences.change_together(values)
        else:
            # The settings stay as they are, or a power cut would leave them without a password.
            self._unsaved = settings[:3], mode, login.name


def _drawn_name() -> str:
    from secrets import choice

    return f"Tavern-{choice(EASY_DIGITS)}{choice(EASY_LETTERS).upper()}"


def _drawn_password() -> str:
    from secrets import choice

    return "".join(choice(EASY_LETTERS + EASY_DIGITS) for _ in range(PASSWORD_LENGTH))
