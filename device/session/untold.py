"""What the table has yet to hear: the news of the latest steps, and the rules as they come up."""

from collections import deque
from collections.abc import Callable

from device.engine.game import AnyGame
from device.engine.match import Match
from device.engine.measure import Measure
from device.engine.messages import Message, picture_for
from device.engine.scenes import Choose, KeyEntry, Lesson, Scene, Sealed, Squares
from device.engine.state import Player
from device.errors import Damaged
from device.language import translated
from device.session.backdrop import Backdrop, backdrop_of
from device.session.counts import Counts
from device.session.narrator import Announcement, narrate
from device.session.view import MapKey, News
from device.session.wording import reminder_of, words_of

MAP_KEY = "key to the map"
RECENT = 3


class Untold:
    """How far the table has read is in the steps' notes. The queue is only worded from those."""

    def __init__(self, match: Match, counts: Counts, note_damage: Callable[[], None]) -> None:
        self._match, self._counts, self._note_damage = match, counts, note_damage
        self.queue: deque[Announcement] = deque()
        self.backdrop = Backdrop()
        """As the match stands."""
        self.reminder = ""
        self.recent: deque[str] = deque(maxlen=RECENT)
        """The headlines of what has been told."""

    def add_the_latest_step(self, say: Measure, by_box: bool) -> None:
        before, round, self.reminder = self.backdrop, self._match.round, ""
        if not (round and round.sealed):  # an answer that is still sealed has changed no state
            self.backdrop = self._backdrop_of(self._match)
        earlier = [self.queue.pop()] if by_box and self.queue else []
        self.queue += narrate(self._match, say, before, self.backdrop, earlier)
        self._note_if_all_is_told()

    def recall(self) -> None:
        """Word it afresh from the log: after a power cut, an undo, an act or a new limit."""
        notes = self._counts.notes
        self.backdrop, self.reminder = self._backdrop_of(self._match), ""
        self.queue = deque(self.of_the_latest(notes.untold)[notes.told :])
        self._note_if_all_is_told()

    def mark_one_read(self) -> None:
        read = self.queue.popleft()
        self.reminder = reminder_of(read)
        self.recent.extend(filter(None, [words_of(read).headline]))
        was_an_order = bool(read.servings) or read.must_be_read
        self._counts.mark_one_told(lasting=was_an_order and bool(self.queue))
        self._note_if_all_is_told()

    def of_the_latest(self, steps: int) -> list[Announcement]:
        announcements: list[Announcement] = []
        before = None
        try:
            for match, say, by_box in self._counts.relive(self._match, steps):
                after = self._backdrop_of(match)
                earlier = [announcements.pop()] if by_box and announcements else []
                announcements += narrate(match, say, before or after, after, earlier)
                before = after
        except Damaged:
            self._note_damage()
        return announcements

    def _note_if_all_is_told(self) -> None:
        if not self.queue and self._counts.notes.untold:
            self._counts.mark_told()

    def _backdrop_of(self, match: Match) -> Backdrop:
        return backdrop_of(match.game, match.state, self._match.log.peeks)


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
