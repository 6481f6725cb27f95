"""The settings in force: the file's, with what the owner changed on the box laid over them."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from device.box.owner.code_lock import CodeLock
from device.box.owner.stored_changes import OwnerRecord
from device.engine import codec
from device.engine.options import defaults_under, forbidden_by
from device.errors import Refused
from device.files.backups.wiring import MATTERS_OF_TASTE
from device.files.settings import sections, text
from device.files.settings.limits import (
    CAP,
    CODE,
    PASSWORD,
    WHICH_NETWORK,
    WORD,
    is_limit,
    stricter,
)
from device.files.settings.model import BY_WORD, PUBLISHED_CODE, USUAL_CAPS, Problem, Settings
from device.games import GAMES
from device.store import keys
from device.store.store import Store
from hal.parts import Hardware

LAST_READ = "last_read"
"""In the owner's record, beside the changes: the limits that the file gave when it last could."""
OVERRULED = keys.DOUBTS_OVERRULED
DEFAULTS = Settings()
MOST_EARLIER = 10


class Written(NamedTuple):
    """A change that has gone into the settings file."""

    value: Any
    revision: int
    earlier: list[Any]
    """What the box had written there before, and older copies of the file still say."""


class Preferences:
    """Each change remembers what the file said. Editing that line of the file later wins.

    Only a line that is read for certain counts as an edit. A limit or a code that is mistyped or
    has gone from the file stays as it was. Nor is an older copy of the file an edit.
    """

    def __init__(self, store: Store, file: Settings, hardware: Hardware) -> None:
        self._store, self._file, self._hardware = store, file, hardware
        self._record = OwnerRecord(store, _is_valid_entry)
        self.lock = CodeLock(store, hardware.clock, lambda: self.settings.venue.owner_code)
        self.edits = 0
        """Rises with each change."""
        self.load()

    def load(self) -> None:
        self._changes = dict(self._record.read())
        self._last_read: dict[str, Any] = self._changes.pop(LAST_READ, {})
        self._written = self._store.recall(keys.WRITTEN, dict[str, Written](), dict[str, Written])
        self._written_as_stored = dict(self._written)
        if self._record.lost:
            self._changes |= {WORD: ["point", self._in_file(WORD)]}
            self._changes.setdefault(CODE, [[], list(PUBLISHED_CODE)])
        self._follow_the_file()
        overruled = self._store.recall(OVERRULED, dict[str, Any]())
        self._doubts = {
            key: _plain(value)
            for key, value in self._file.doubts.items()
            if key not in self._changes or overruled.get(key) != _plain(value)
        }
        if self._record.out_of_reach:
            self._doubts |= {WORD: "point", CODE: []}
        # Without the disk, a write would later go over a record that could not be read.
        if self._store.db.saving:
            self._save()
        self.muted = self._store.recall("muted", False)
        self.pack_switches = self._store.recall(
            keys.PACK_SWITCHES, dict[str, bool](), dict[str, bool]
        )
        """By name, for the packs that the owner has switched on or off."""
        self._take_effect()

    def change(self, key: str, value: Any) -> None:
        """`key` is `section.name`, as in the settings file."""
        self.change_together({key: value})

    def change_together(self, values: Mapping[str, Any]) -> None:
        """A power cut leaves all of them or none. The Wi-Fi password can only be emptied."""
        if values.get(PASSWORD):
            raise ValueError("the Wi-Fi password may not go into the saves")
        for key, value in values.items():
            if key == CAP and value == USUAL_CAPS["sip"] == USUAL_CAPS[self.value(WORD)]:
                value = BY_WORD  # or a look round the menu would turn 40 sips into 40 shots
            was = self._last_read.get(key, self._in_file(key))
            self._changes[key] = [_plain(value), self._changes.get(key, [value, was])[1]]
            self._doubts.pop(key, None)
        self.edits += 1
        self._save()
        self._take_effect()

    def take_languages_from(self, file: Settings) -> None:
        """Read again, since a language file has come or gone which the settings may name."""
        keys = "venue.language", "venue.languages"
        problems = [problem for problem in self._file.problems if problem.key not in keys]
        problems += [problem for problem in file.problems if problem.key in keys]
        before = self._file
        self._file = before._replace(library=file.library, problems=tuple(problems))
        for key in keys:
            if any(problem.key == key for problem in (*before.problems, *file.problems)):
                self._file = self._file.with_value(key, file.value(key))
        self.load()

    def unwritten(self) -> dict[str, Any]:
        """The changes that the file does not have. The code is never put there."""
        return {
            key: value
            for key, (value, _) in self._changes.items()
            if key != CODE and value != self._in_file(key)
        }

    def begin_writing(self) -> tuple[dict[str, Any], int]:
        """The values to write, and the file's next revision.

        They are noted first, so that after a power cut the box does not take them for an edit.
        """
        self._lower_what_a_limit_rules_out()
        values = self.unwritten()
        revision = 1 + max([self._file.revision, *(w.revision for w in self._written.values())])
        for key, value in values.items():
            last = self._written.get(key)
            earlier = [last.value, *last.earlier] if last else []
            others = [each for each in earlier if each != value][:MOST_EARLIER]
            self._written[key] = Written(value, revision, others)
        self._save()
        return values, revision

    def follow(self, file: Settings, written: Iterable[str]) -> None:
        """The file has been read again. An edit of its wiring waits for a restart."""
        followed = file._replace(hardware=self._file.hardware, library=self._file.library)
        for key in (*written, *MATTERS_OF_TASTE, "sound.volume"):
            followed = followed.with_value(key, file.value(key))
        self._file = followed
        self.load()

    def _lower_what_a_limit_rules_out(self) -> None:
        """To what a table is given anyway. The file would count the higher value as a mistake."""
        for game, values in self.settings.games.items():
            options = sections.section(game).options
            for name, value in values.items():
                limit = forbidden_by(options, values, name, value)
                if limit and f"{game}.{limit.key}" in self._changes:
                    self.change(f"{game}.{name}", defaults_under(options, values)[name])

    def toggle_mute(self) -> None:
        self.muted = not self.muted
        self._store.keep("muted", self.muted)
        self.configure_hardware()

    def switch_pack(self, name: str, on: bool) -> None:
        self.pack_switches = self.pack_switches | {name: on}
        self._store.keep(keys.PACK_SWITCHES, self.pack_switches)

    @property
    def games_on_offer(self) -> list[str]:
        """In the box's own order. An owner who names none offers them all."""
        return [game for game in GAMES if game in self.settings.venue.games] or list(GAMES)

    def value(self, key: str) -> Any:
        """None for a game's option that nobody has set."""
        return self.settings.value(key)

    def configure_hardware(self) -> None:
        config = self.settings.hardware
        self._hardware.oled.configure(config.display)
        self._hardware.matrix.configure(config.matrix)
        silent = self.muted or config.pins.buzzer is None
        self._hardware.buzzer.configure(
            config.sound._replace(volume=0 if silent else config.sound.volume)
        )

    def _in_file(self, key: str) -> Any:
        """As it is noted in the saves."""
        if key == PASSWORD:
            return self._file.network.without_the_password().password
        return _plain(self._file.value(key))

    def _is_certain(self, key: str) -> bool:
        """Whether what the file now says of this setting is what the owner meant it to say."""
        if self._file.value(key) != DEFAULTS.value(key):
            return True
        if is_limit(key):
            return key in self._file.left_at_default
        return key != CODE and not self._file.problems

    def _has_a_new_password(self) -> bool:
        """The saves know only that the file had one, and not which."""
        password = self._file.network.password
        if not (password and PASSWORD in self._changes):
            return False
        from device.files.backups import known_networks

        return password != known_networks.read(self._store.db.folder).taken_out

    def _follow_the_file(self) -> None:
        of_the_network = self._changes.keys() & WHICH_NETWORK
        for key, (value, was) in list(self._changes.items()):
            now = self._in_file(key)
            written = self._written.get(key)
            has_it = written and self._file.revision >= written.revision
            known = [written.value] if written and has_it else [was]
            known += written.earlier if written and not has_it else []
            # Release 2.0.0 noted 0 for a file that gave no cap. And a code outlives its line.
            holds = key == CODE or ((key, was) == (CAP, 0) and not has_it)
            if holds and key in self._file.left_at_default:
                self._changes[key] = [value, now]
            elif now not in known and self._is_certain(key):
                del self._changes[key]
        # Half of the file's network and half of the box's could show a venue's password to guests.
        if not of_the_network <= self._changes.keys() or self._has_a_new_password():
            self._changes = {k: v for k, v in self._changes.items() if k not in WHICH_NETWORK}
        self._written = {key: note for key, note in self._written.items() if key in self._changes}
        limits = filter(is_limit, self._file.venue_and_game_keys())
        self._last_read = {
            **{key: was for key, was in self._last_read.items() if not self._is_certain(key)},
            **{
                key: self._in_file(key)
                for key in limits
                if self._file.value(key) != DEFAULTS.value(key) and self._is_certain(key)
            },
        }
        if self._is_certain(CODE):
            self._changes.setdefault(CODE, [self._in_file(CODE)] * 2)

    def _save(self) -> None:
        self._record.write(
            self._changes | ({LAST_READ: self._last_read} if self._last_read else {})
        )
        if self._written != self._written_as_stored:
            self._store.keep(keys.WRITTEN, codec.dump(self._written))
            self._written_as_stored = dict(self._written)
        overruled = {k: _plain(v) for k, v in self._file.doubts.items() if k not in self._doubts}
        if overruled != self._store.recall(OVERRULED, dict[str, Any]()):
            self._store.keep(OVERRULED, overruled)

    def _take_effect(self) -> None:
        settings = self._file
        for key, (value, _) in self._changes.items():
            settings = settings.with_value(key, tuple(value) if key == CODE else value)
        if CODE in self._doubts and settings.venue.owner_code == PUBLISHED_CODE:
            settings = settings.with_value(CODE, ())
        held = {
            key: value
            for key, value in self._last_read.items()
            if key not in self._changes and not self._is_certain(key)
        }
        unsure = [*held.items(), *self._doubts.items()]
        if settings.venue.evening_cap == BY_WORD:
            words = [settings.venue.word, *(value for key, value in unsure if key == WORD)]
            settings = settings.with_value(CAP, min(USUAL_CAPS[word] for word in words))
        for key, value in unsure:
            now = (
                sections.option(key).default if settings.value(key) is None else settings.value(key)
            )
            if key != CODE and stricter(key, now, value) != now:
                settings = settings.with_value(key, value)
        self.settings = settings._replace(problems=(*settings.problems, *self._warnings(held)))
        self.configure_hardware()

    def _warnings(self, held: dict[str, Any]) -> list[Problem]:
        warnings = []
        if self._record.lost or self._record.out_of_reach:
            warnings.append(Problem(None, "", text.CHOICES_LOST(), text.POINTS_FOR_NOW))
        if gone := [key.partition(".")[2] for key in held if key not in self._file.doubts]:
            cause = text.NO_LONGER_SET(keys=", ".join(gone))
            warnings.append(Problem(None, "", cause, text.LIMITS_HOLD))
        return warnings


def settings_of_a_backup(saves: Store, file: Settings) -> Settings:
    """What was in force on the box that made it."""
    from device.files.settings import form

    record = saves.recall(keys.OWNER, dict[str, Any]())
    changes = {key: entry for key, entry in record.items() if _is_valid_entry(key, entry)}
    for key, value in (*changes.pop(LAST_READ, {}).items(), *file.doubts.items()):
        if key != CODE:
            file = file.with_value(key, stricter(key, form.in_force(file, key), value))
    for key, (value, _) in changes.items():
        file = file.with_value(key, value)
    return file


def _is_valid_entry(key: str, entry: Any) -> bool:
    if key == LAST_READ:
        return isinstance(entry, dict) and all(
            _is_valid(limit, value) and is_limit(limit) for limit, value in entry.items()
        )
    if not (isinstance(entry, list) and len(entry) == 2):
        return False
    value, was = entry
    if key == PASSWORD and value:
        return False
    # The file need not say anything about a game's option.
    return _is_valid(key, value) and (was is None or _is_valid(key, was))


def _is_valid(key: str, value: Any) -> bool:
    """A stored value passes the same check as that line of the settings file would."""
    try:
        check = sections.option(key).check
        return (key, value) in ((CAP, BY_WORD), (CODE, [])) or _plain(check(value)) == value
    except (KeyError, Refused):
        return False


def _plain(value: object) -> Any:
    """As it would come back from the store."""
    return codec.from_json(codec.to_json(value))
