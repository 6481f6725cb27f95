"""The names and passwords of the hotspot and of the venue's Wi-Fi, in a file that no backup holds.

The settings have one name and one password for both, so the pair that is not in use waits here.
"""

from pathlib import Path

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from device.files.backups import durable
from device.files.backups.layout import KNOWN_NETWORKS
from device.files.settings.model import Network
from hal.journal import log

VERSION = 1
MOST_VENUES = 5


class Login(Struct, frozen=True):
    """What it takes to join one Wi-Fi."""

    name: str = ""
    password: str = ""
    is_in_the_file: bool = False
    """The password stands in the settings file, so it goes when the owner deletes it there."""

    def __repr__(self) -> str:
        return f"Login({self.name!r})"


class KnownNetworks(Struct, frozen=True):
    """The contents of the file."""

    version: int = VERSION
    venues: tuple[Login, ...] = ()
    """The latest first. One with no name is the cable."""
    hotspot: Login = Login()
    """As far as the owner has set it."""
    drawn: Login = Login()
    """By lot, for what the owner has not set."""
    taken_out: str = ""
    """The password that the box last took out of the settings file."""

    def __repr__(self) -> str:
        return f"KnownNetworks({self.venues}, {self.hotspot}, {self.drawn})"

    def passwords(self) -> set[str]:
        logins = (*self.venues, self.hotspot, self.drawn)
        return {self.taken_out, *(login.password for login in logins)} - {""}

    def venue(self, name: str) -> Login:
        return next((venue for venue in self.venues if venue.name == name), Login(name))

    def with_venue(self, venue: Login) -> "KnownNetworks":
        others = (other for other in self.venues if other.name != venue.name)
        return replace(self, venues=(venue, *others)[:MOST_VENUES])

    def for_guests(self, login: Login) -> Login:
        """Less whatever is a venue's, since a hotspot shows its name and password to the room."""
        if any(login.name == venue.name for venue in self.venues):
            login = replace(login, name="")
        if any(login.password == venue.password for venue in self.venues):
            login = Login(login.name)
        return login

    def learning(self, settings: Network, is_certain: bool = True) -> "KnownNetworks":
        """With the pair of the settings. A missing password counts only if that `is_certain`."""

        def updated(known: Login) -> Login:
            if settings.password or (known.is_in_the_file and is_certain):
                return Login(settings.name, settings.password, bool(settings.password))
            return replace(known, name=settings.name)

        if settings.mode == "hotspot":
            own, given = self.hotspot, updated(self.hotspot)
            safe = self.for_guests(given)
            # The mode alone was edited, and the venue's pair was left standing under it.
            if safe.name != given.name:
                safe = replace(safe if safe.password else own, name=own.name)
            elif safe.password != given.password:
                safe = replace(own, name=given.name)
            return replace(self, hotspot=safe)
        is_the_hotspots = bool(settings.name) and settings.name in (
            self.for_guests(self.hotspot).name,
            self.drawn.name,
        )
        if settings.mode == "off" and is_the_hotspots:
            return replace(self, hotspot=updated(self.hotspot))
        if is_the_hotspots and settings.password in ("", self.hotspot.password):
            return self
        if settings.mode == "venue":
            return self.with_venue(updated(self.venue(settings.name)) if settings.name else Login())
        # Nothing says whose a pair is while the network is off, and a venue's is never shown.
        is_new = settings.name and settings.password not in ("", self.taken_out)
        return self.with_venue(updated(Login())) if is_new else self

    def taking_out(self, password: str) -> "KnownNetworks":
        """The settings file is about to lose its password, which is then known here alone."""
        return replace(
            self,
            venues=tuple(replace(venue, is_in_the_file=False) for venue in self.venues),
            hotspot=replace(self.hotspot, is_in_the_file=False),
            taken_out=password or self.taken_out,
        )


class _Version(Struct):
    """All that can be read of a file from any release."""

    version: int = VERSION


def read(folder: Path) -> KnownNetworks:
    """Never raises. If the file is damaged, passwords are drawn and asked for anew."""
    try:
        return json.decode((folder / KNOWN_NETWORKS).read_bytes(), type=KnownNetworks)
    except FileNotFoundError:
        pass
    except (OSError, DecodeError, UnicodeError) as error:
        log.warning(f"{folder / KNOWN_NETWORKS} cannot be read ({type(error).__name__})")
    return KnownNetworks()


def write(folder: Path, known: KnownNetworks) -> bool:
    """Whether it could. A file from a newer release, or one that is out of reach, is left alone."""
    path = folder / KNOWN_NETWORKS
    try:
        if path.exists() and _version_of(path.read_bytes()) > VERSION:
            return False
        durable.put(path, json.encode(known), mode=0o600)
    except OSError as error:
        log.warning(f"{path} cannot be written ({error.strerror})")
        return False
    return True


def _version_of(data: bytes) -> int:
    try:
        return json.decode(data, type=_Version).version
    except (DecodeError, UnicodeError):
        return VERSION
