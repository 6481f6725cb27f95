"""One open page of the box: it is sent the displays and tones, and sends presses and text."""

from collections.abc import Callable
from threading import Thread

from hal.parts import Button
from hal.sim.browser.feed import Feed, Message
from hal.sim.browser.fingers import Fingers
from hal.sim.browser.keyboard import BrowserKeyboard


class Tab:
    """While `send` blocks, the feed merges what happens, so a slow page skips pictures."""

    def __init__(
        self,
        send: Callable[[Message], None],
        feed: Feed,
        fingers: Fingers,
        keyboard: BrowserKeyboard,
        show_a_one_time_code: Callable[[], None],
    ) -> None:
        self._show_a_one_time_code = show_a_one_time_code
        self._feed, self._fingers, self._keyboard = feed, fingers, keyboard
        self._backlog = feed.follow()
        Thread(target=self._show, args=[send], name="browser tab", daemon=True).start()

    def receive(self, message: object) -> None:
        """Raises ValueError, which says why, for a message that does nothing."""
        match message:
            case {"button": str(name), "down": bool(down)} if name in list(Button):
                self._fingers.move(self, Button(name), down)
            case {"holding": True}:
                self._fingers.keep_holding(self)
            case {"text": str(text)}:
                self._keyboard.add_text(text)
            case {"owner": True}:
                self._show_a_one_time_code()
            case _:
                raise ValueError('A press looks like {"button": "a", "down": true}.')

    def close(self) -> None:
        self._feed.unfollow(self._backlog)
        self._fingers.lift_all(self)

    def _show(self, send: Callable[[Message], None]) -> None:
        for message in self._feed.messages(self._backlog):
            send(message)
