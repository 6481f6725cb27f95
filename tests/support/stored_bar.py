"""A bar's box that is switched on from stored folders, and all that it then knows."""

import json
import random

from msgspec import to_builtins

from device.box.network.choice import NetworkChoice
from device.engine.report import report
from device.store.nights import Nights
from tests.support.party import Browser, Party
from tests.support.served_box import Bar
from tests.support.tapping import typed

OWNERS_CHANGES = ("venue.name", "venue.evening_cap", "venue.owner_code", "sound.volume")
MOST_MOVES = 1000


class StoredBar(Bar):
    """Each phone connects with the token that its browser kept, and sends no name or code."""

    def __init__(self, home, tokens):
        self.home, self.box = home, None
        self.party = Party(self.restart().box)
        self.phones = {
            name: Browser(self.party, token=token).connect() for name, token in tokens.items()
        }

    @property
    def tokens(self):
        return {name: phone.token for name, phone in self.phones.items()}

    @property
    def network(self):
        return NetworkChoice(self.preferences, self.home.data)

    def move(self, phone):
        if "field" in phone.page:
            phone.type(typed(phone.page["field"], random.Random(len(phone.messages))))
        else:
            phone.send(phone.message_for(phone.choices[0]))

    def play_until(self, has_come):
        """By the phones, and by A on the box when no phone can move."""
        for _ in range(MOST_MOVES):
            if has_come():
                return self
            able = [p for p in self.phones.values() if p.choices or "field" in p.page]
            if able and able[0].page["kind"] != "result":
                self.move(able[0])
            else:
                self.box.press("a")
        raise AssertionError(f"it never came: {self.box.screen}, {self.box.text}")

    def play_out(self):
        return self.play_until(lambda: self.box.screen == "over")

    def knows(self):
        """As JSON data, whose keys later releases keep."""
        saves, network = self.box.box.saves, self.network
        evening, season = saves.evening, saves.season
        known = {
            "match": report(self.box.match) | {"events": []},
            "secrets": {name: _secret(phone.page) for name, phone in self.phones.items()},
            "people": {
                person.name: [person.drinking, person.drinks, person.wins]
                for person in evening.people
                if person.name in self.phones
            },
            "phones": {phone.name: phone.language for phone in evening.phones},
            "table code": evening.code,
            "quiz nights": [_night(night, season.sheet_of(night)) for night in season.nights()],
            "season": [season.number, [line._asdict() for line in season.table()]],
            "asked": vars(saves.asked),
            "report": [
                {key: getattr(game, key) for key in ("night", "game", "players", "ending", "date")}
                for game in Nights(self.box.store).games()
            ],
            "settings": {key: self.value(key) for key in OWNERS_CHANGES},
            "network": [to_builtins(network.wish()), to_builtins(network.venue())],
        }
        return json.loads(json.dumps(known))


def _secret(page):
    """Their dice, or their answer in an open round."""
    return [*(card["name"] for card in page.get("secret", ())), *filter(None, [page.get("sealed")])]


def _night(night, sheet):
    return {
        "title": night.title,
        "date": night.date,
        "finished": night.is_finished,
        "teams": [team._asdict() for team in night.teams],
        "questions": [question._asdict() for question in sheet.questions],
        "answers": sheet.answers,
    }
