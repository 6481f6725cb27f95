"""Teaches each of a game's rules the first time that it comes up at a table."""

from collections.abc import Callable

from device.engine.game import AnyGame
from device.engine.match import Match
from device.engine.measure import Measure
from device.engine.messages import Message, picture_for
from device.engine.scenes import Choose, KeyEntry, Lesson, Scene, Sealed, Squares
from device.engine.state import Player
from device.language import translated
from device.session.narrator import Announcement
from device.session.view import MapKey, News
from device.session.wording import words_of

MAP_KEY = "key to the map"


class Teacher:
    """A lesson counts as taught once it has been read, so a power cut cannot lose one."""

    def __init__(self, match: Match, taught: list[str], keep: Callable[[], None]) -> None:
        self._game, self._taught, self._keep = match.game, taught, keep

    def news(self, told: Announcement, say: Measure) -> News:
        """With the words of the lessons that it brings up."""
        lessons = self._game.show.lessons
        new = {m.lesson: m.about for m in told.messages if self._is_new(m.lesson)}
        taught = {key: say.fill(lessons[key].text, about) for key, about in new.items()}
        # Each follows its own message, so a thing is explained before what came of it.
        explained: list[Message] = []
        for message in told.messages:
            explained += [message, Message(text=taught.pop(message.lesson, ""))]
        words = words_of(told._replace(messages=tuple(explained)))
        waits = told.must_be_read or bool(new)
        return News(words, told.messages, told.servings, told.before, told.after, waits)

    def teaches(self, told: Announcement) -> bool:
        return any(self._is_new(message.lesson) for message in told.messages)

    def before(self, scene: Scene, say: Measure, reader: Player) -> Lesson | MapKey | None:
        """What the table should read before it is given this choice."""
        if isinstance(scene, Squares) and self._game.show.key and self._is_new(MAP_KEY):
            return MapKey(key_of(self._game))
        if self._is_new(key := _lesson_of(scene)) and not isinstance(scene, Message):
            return lesson_for(self._game.show.lessons[key], say, reader)
        return None

    def note_read(self, page: Announcement | Scene) -> None:
        if isinstance(page, Announcement):
            keys = [message.lesson for message in page.messages]
        else:
            keys = [MAP_KEY if isinstance(page, Squares) else _lesson_of(page)]
        if new := [key for key in dict.fromkeys(keys) if self._is_new(key)]:
            self._taught += [f"{self._game.id}.{key}" for key in new]
            self._keep()

    def _is_new(self, key: str) -> bool:
        return bool(key) and f"{self._game.id}.{key}" not in self._taught


def _lesson_of(scene: Scene) -> str:
    if isinstance(scene, Sealed):
        return scene.shown.lesson or _lesson_of(scene.own)
    return scene.lesson if isinstance(scene, Choose | Message) else ""


def key_of(game: AnyGame) -> list[KeyEntry]:
    return [entry._replace(label=translated(entry.label)) for entry in game.show.key]


def lesson_for(lesson: Lesson, say: Measure, reader: Player | None) -> Lesson:
    """With the drinks that it names as this player would be handed them."""
    picture = picture_for(say.word_for(reader, 1) if reader else say.word, lesson.picture)
    return Lesson(translated(lesson.title), say.fill(lesson.text, reader), picture)
