"""What a section of the owner's page is, and the parts of the box that it may work on."""

from collections.abc import Callable
from datetime import datetime
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

from device.box.inbox import Inbox
from device.box.language_choice import LanguageChoice
from device.box.network.network import Network
from device.box.owner.backups import Backups
from device.box.owner.drop_folder import DropFolder
from device.box.owner.health import Health
from device.box.owner.own_pictures import OwnPictures
from device.box.owner.packs import Packs
from device.box.owner.preferences import Preferences
from device.box.owner.settings_file import SettingsFile
from device.box.owner_page import sections
from device.box.owner_page.sheet import Sheet
from device.box.owner_page.worker import Worker
from device.box.phones.clients import Phones
from device.files.backups.layout import Home
from device.session.saves import Saves
from device.store.store import Counter, Store
from hal.parts import Hardware


class Parts(NamedTuple):
    """Only the loop's thread may use them."""

    hardware: Hardware
    store: Store
    home: Home
    inbox: Inbox
    worker: Worker
    preferences: Preferences
    settings_file: SettingsFile
    languages: LanguageChoice
    saves: Saves
    packs: Packs
    pictures: OwnPictures
    drop_folder: DropFolder
    health: Health
    faults: Counter
    backups: Backups
    phones: Phones
    network: Network | None


class Section(NamedTuple):
    """Its key, which begins each place in it, is the name of its module."""

    title: str
    picture: str
    order: int
    """The page opens at the lowest."""
    draft: Callable[[Sheet, Parts], None]
    """Called after each action, when the game moves, and every second. It must be quick."""
    is_shown: Callable[[Parts], bool] = lambda parts: True
    told_the_time: Callable[[Parts, datetime], None] = lambda parts, time: None
    """A browser that was let in has connected. The time is its own, in its own zone."""


def find_sections() -> dict[str, Section]:
    names = [module.name for module in iter_modules(sections.__path__)]
    modules = {name: import_module(f"{sections.__name__}.{name}") for name in names}
    found = {name: module.SECTION for name, module in modules.items() if hasattr(module, "SECTION")}
    return dict(sorted(found.items(), key=lambda entry: entry[1].order))
