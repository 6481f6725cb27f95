"""What the packs have to offer, and how a match is dealt its share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple
from zlib import crc32

from device import games
from device.engine import codec
from device.engine.asked import AskedBefore
from device.engine.game import AnyGame, Cover
from device.engine.items import GAPS, ITEMS, MOST_IN_A_NIGHT, PACK, TIE_BREAK, USED, Gap, Item, Kind
from device.engine.luck import Luck
from device.files.packs.topics import Topic
from device.language import Verbatim

EXAMPLE = "example-"
_ALWAYS_DEALT = ("tile", "card")
"""For the other kinds a game has words of its own, so an item that was asked can wait."""


class LoadedPack(NamedTuple):
    """The items of one pack that can be played."""

    name: str
    items: tuple[Item, ...]
    languages: tuple[str, ...] = ()
    """For each item, the languages that it is limited to, if any, with commas between them."""
    is_night: bool = False
    """Its questions are a game of their own, and go into no other."""
    gaps: tuple[Gap, ...] = ()

    def spoken(self, is_spoken: Callable[[str], bool]) -> "LoadedPack":
        """Without the items that are limited to some other language."""
        others = {
            names
            for names in set(self.languages)
            if names and not any(map(is_spoken, names.split(", ")))
        }
        if not others:
            return self
        pairs = zip(self.items, self.languages, strict=True)
        items = tuple(item for item, its in pairs if its not in others)
        return self._replace(items=items, languages=())

    @property
    def is_example(self) -> bool:
        """The installer's examples are there to be copied, so they start switched off."""
        return self.name.lower().startswith(EXAMPLE)

    def has(self, kinds: Iterable[Kind]) -> bool:
        wanted = set(kinds)
        return any(item.kind in wanted for item in self.items)

    @property
    def can_be_a_night(self) -> bool:
        rounds = [item.round for item in self.items if item.kind == "question"]
        return len(rounds) <= MOST_IN_A_NIGHT and bool(set(rounds) - {TIE_BREAK})

    def for_other_games(self) -> "LoadedPack":
        if not self.is_night:
            return self
        return LoadedPack(self.name, tuple(item for item in self.items if item.kind != "question"))

    def goes_into(self, game: AnyGame) -> bool:
        return self.has(_takes(game))

    @property
    def cover(self) -> Cover:
        """Of its own game."""
        return games.cover(self._game_id)._replace(title=Verbatim(self.name))

    def game(self) -> AnyGame:
        """Its quiz night, or else the game of its cards."""
        return titled(games.load(self._game_id), self.name)

    @property
    def _game_id(self) -> str:
        return games.NIGHT if self.is_night else games.OF_A_PACK


def _takes(game: AnyGame) -> dict[Kind, int]:
    """A pack's cards are a game of their own, and go into no other."""
    return {kind: n for kind, n in game.takes.items() if kind != "card" or game.of_one_pack}


def mark_of(item: Item) -> int:
    """What the box remembers an item by, however long its words are."""
    return crc32(item.key.encode())


def deal(
    game: AnyGame,
    packs: Sequence[LoadedPack],
    seed: int,
    asked: AskedBefore | None = None,
    topic: Topic | None = None,
) -> dict[str, Any]:
    """All that the box adds to a match's options. Its items are the new, and then the oldest."""
    if game.id == games.NIGHT:
        return _whole(packs[0])
    asked, dealt = asked or AskedBefore(), []
    age = {mark: place for place, mark in enumerate(asked.items)}
    for kind, most in _takes(game).items():
        items = [item for pack in packs for item in pack.items if item.kind == kind]
        if kind not in _ALWAYS_DEALT:
            waiting = set() if topic and topic.is_the_venues else asked.too_recent(game.id)
            distinct = {mark_of(item): item for item in items if not topic or topic.has(item)}
            items = [item for mark, item in distinct.items() if mark not in waiting]
        shuffled = Luck(seed, "packs", kind).shuffled(items)
        dealt += sorted(shuffled, key=lambda item: age.get(mark_of(item), -1))[:most]
    pack = packs[0].name if packs and game.of_one_pack else ""
    added = {USED: asked.used(game.id), ITEMS: codec.dump(dealt), PACK: pack, **game.box_options}
    return {key: value for key, value in added.items() if value}


def _whole(night: LoadedPack) -> dict[str, Any]:
    """In the order of its rows, whatever the seed and whatever has been asked before."""
    questions = [item for item in night.items if item.kind == "question"]
    return {ITEMS: codec.dump(questions), PACK: night.name, GAPS: codec.dump(night.gaps)}


def titled(game: AnyGame, name: object) -> AnyGame:
    """A pack's own game goes by the name of the pack."""
    if not game.of_one_pack or not isinstance(name, str):
        return game
    return game._replace(show=game.show._replace(title=Verbatim(name)))
