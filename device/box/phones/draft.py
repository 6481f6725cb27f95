"""A page being put together for one viewer, with what each of its buttons does."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, cast

from device.box.phones.page import Button, Kind, Page, Picture, Score
from device.engine import scenes
from device.engine.scenes import tokens
from device.engine.state import Player
from device.language import Viewer
from device.lights import SEAT_COLOURS
from device.session.backdrop import Backdrop, is_same
from device.session.view import Words

Action = Callable[..., object]
"""A field's takes the text. Any may raise Refused."""


class Draft:
    """The actions stay on the box: a phone sends back only an index into them."""

    def __init__(self, viewer: Viewer, language: str) -> None:
        self.viewer = viewer
        self.page: Page = {"kind": "watching", "language": language, "title": ""}
        self.actions: list[Action] = []
        self.meaning: list[object] = []
        """All that the buttons' meaning depends on. When it changes, so does the page's number."""

    def say(self, kind: Kind, words: Words, about: Player | None = None) -> None:
        headline, text, picture, caption = self.viewer.word_fields(words)
        # A card that is all text, such as a question, has its first line for a headline.
        title, *lines = [headline, *text.splitlines()] if headline else text.splitlines() or [""]
        self.page["kind"], self.page["title"], self.page["text"] = kind, title, lines
        if caption:
            self.page["caption"] = caption
        if picture:
            self.page["picture"] = picture_of(picture, about)

    def button(self, label: str, action: Action, **more: Any) -> Button:
        """Empty fields of `more` are left out."""
        self.meaning.append(str(label))
        self.actions.append(action)
        button = {"id": len(self.actions) - 1, "label": self.viewer.word(label)}
        button |= {key: self.viewer.word(v) for key, v in more.items() if v not in ("", None)}
        return cast(Button, button)

    def choice(self, label: str, action: Action, **more: Any) -> None:
        self.page.setdefault("choices", []).append(self.button(label, action, **more))

    def row(self, label: str, action: Action, **more: Any) -> None:
        self.page.setdefault("rows", []).append(self.button(label, action, **more))

    def field(self, label: str, start: str, action: Action, **limits: int) -> None:
        self.page["field"] = cast(Any, {**self.button(label, action), "start": start, **limits})

    def show_scores(self, backdrop: Backdrop, me: str = "") -> None:
        letters = tokens([score.player for score in backdrop.scores])
        self.page["scores"] = [
            score_of(score, letters[score.player.id], is_same(score.player, backdrop.active))
            for score in backdrop.scores
        ]
        for score in (score for score in self.page["scores"] if score["name"] == me):
            self.page["me"] = score


def score_of(given: scenes.Score, letter: str, is_active: bool = False) -> Score:
    score = Score(
        name=given.player.name,
        seat=given.player.seat,
        letter=letter,
        figure=given.figure + given.mark,
        active=is_active,
        out=given.out,
        bot=given.player.bot,
    )
    if given.status:
        score["status"] = given.status
    if given.gauge:
        score["gauge"] = given.gauge
    if given.place:
        score["place"] = given.place
    return score


def picture_of(name: str, about: Player | None = None, turns: int = 0) -> Picture:
    picture = Picture(name=name)
    if about:
        picture["seat"] = about.seat % len(SEAT_COLOURS)
    if turns:
        picture["turns"] = turns
    return picture


def lines_to_read(page: Page) -> list[str]:
    """What it says, without its buttons and the scores."""
    revealed = [line["label"] for line in page.get("reveal", ())]
    return [page.get("caption", ""), page["title"], *page.get("text", ()), *revealed]


_NOT_WORDS = frozenset(
    ["number", "kind", "language", "picture", "photo", "face", "arrow", "doors", "modules", "show"]
)


def strings_on(part: object) -> Iterable[str]:
    """Every string that a page shows or reads out."""
    if isinstance(part, str):
        yield from filter(None, [part])
    elif isinstance(part, dict):
        for key in (key for key in part if key not in _NOT_WORDS):
            yield from strings_on(part[key])
    elif isinstance(part, Sequence):
        for each in part:
            yield from strings_on(each)
