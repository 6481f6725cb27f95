"""A script's phones and its TV. They need no server and no code."""

from collections.abc import Callable
from functools import partial
from typing import Any

from device.box.loop import Box
from device.engine.answers import quoted
from device.errors import Refused
from hal.journal import log

PHONE_LINES = {"phone": "NAME [LANGUAGE]", "tap": "NAME N", "type": "NAME TEXT", "away": "NAME"}
TV = "the TV"
"""No phone's name has a space."""


class ScriptedPhones:
    """Each sends what a browser would, and keeps the latest page that it was sent."""

    def __init__(self, box: Callable[[], Box], settle: Callable[[], None]) -> None:
        self._box, self._settle = box, settle
        self._served: Box | None = None
        self.pages: dict[str, dict[str, Any]] = {}
        """By name. One that is away has an empty page."""
        self._taps = 0

    def obey(self, command: str, line: str) -> None:
        name, _, rest = line.strip().partition(" ")
        rest, page = rest.strip(), self.pages.get(name, {})
        if not name or (command == "away" and rest) or (command == "tap" and not rest.isdecimal()):
            raise Refused(f"{command} needs {PHONE_LINES[command]}, not {quoted(line.strip())}")
        if command == "phone":
            self.join(name, rest)
        elif name not in self.pages:
            raise Refused(f"no phone is called {quoted(name)}: first write: phone {name}")
        elif command == "away":
            self.pages[name] = {}
            self._post(partial(self._box().phones.drop, name))
        elif command == "type" and "field" in page:
            self.tap(name, page["field"]["id"], text=rest)
        elif command == "tap" and 0 < int(rest[:9]) <= len(page.get("choices", ())):
            self.tap(name, page["choices"][int(rest) - 1]["id"])
        else:
            lacks = f"has no choice {rest}" if command == "tap" else "wants no text"
            log.warning(f"{name}'s phone {lacks}, so that did nothing")

    def join(self, name: str, language: str = "") -> None:
        box = self._box()
        code = box.preferences.settings.library.find(language) if language else ""
        if box is not self._served:
            self._served = box
            box.phones.serve(self._receive, "")
            self._post(partial(box.phones.receive, TV, "127.0.0.1", {"hello": {"role": "tv"}}))
        self._post(partial(box.phones.admit, name, name, code))

    def tap(self, name: str, button: int, **more: str) -> None:
        self._taps += 1
        tap = {"tap": button, "number": self.pages[name]["number"], "id": f"t{self._taps}", **more}
        self._post(partial(self._box().phones.receive, name, "", tap))

    def report(self) -> dict[str, Any]:
        if not self.pages:
            return {}
        from device.box.phones.draft import strings_on

        phones = {
            name: {
                "text": list(strings_on(page)),
                "choices": [choice["label"] for choice in page.get("choices", ())],
                "types": "field" in page,
                "secret": [
                    *(card["name"] for card in page.get("secret", ())),
                    *filter(None, [page.get("sealed")]),
                ],
            }
            for name, page in self.pages.items()
            if name != TV
        }
        return {"phones": phones, "tv": list(strings_on(self.pages.get(TV, {})))}

    def _post(self, job: Callable[[], object]) -> None:
        box = self._box()
        box.inbox.post(job)
        box.handle(None)
        self._settle()

    def _receive(self, client: str, message: dict[str, Any]) -> None:
        self.pages[client] = page = message["page"]
        if "notice" in page:
            log.warning(f"{client}'s phone was told: {page['notice']}")
