"""A table at which everybody has a phone, and nobody touches the box."""

from typing import NamedTuple

from device.engine.scenes import Number, Relay
from tests.pace import people
from tests.pace.record import Action
from tests.support.box import scene_of
from tests.support.party import Party

CHOICES_READ = 6
BUILD_UPS = ("walk", "flip", "roll", "unveil")
LONGEST_LULL = 600


class Plan(NamedTuple):
    """What somebody is about to send."""

    number: str
    begins: float
    ends: float
    button: dict
    typed: str | None = None


class TimedParty(Party):
    """People act side by side, each as soon as they have read their page and thought."""

    def __init__(self, box):
        super().__init__(box)
        self.by_name, self._plans, self._ways, self._last_lines = {}, {}, {}, {}

    def seat(self, names, languages):
        for name, language in zip(names, languages, strict=False):
            self.by_name[name] = self.phone(name, language=language)
        self.displays = {**self.by_name, "TV": self.tv()}

    def post(self, job):
        if self.box.record is None:
            super().post(job)
            return
        self.box.box.inbox.post(job)
        self.box.box.handle(None)
        assert self.box.screen != "apology", "a bug: see the captured log"

    def begin(self, record, rng):
        self.box.begin(record, rng)
        self.box.watcher = lambda box, press: self._watch()

    def _watch(self):
        box = self.box
        box.watch()
        for name, browser in self.displays.items():
            page = browser.page
            is_news = page["kind"] == "news"
            box.record.note_display(name, box.now, _lines_of(page), is_news)

    def play(self):
        """Lets time pass until somebody taps, or the box changes."""
        box = self.box
        for name, phone in self.by_name.items():
            plan = self._plans.get(name)
            if not (phone.choices or "field" in phone.page) or phone.page["kind"] == "result":
                self._plans.pop(name, None)
            elif not plan or plan.number != phone.page["number"]:
                self._plans[name] = self._plan(name, phone.page)
        name = min(self._plans, key=lambda name: self._plans[name].ends, default=None)
        due = self._plans[name].ends if name else box.now + LONGEST_LULL
        if name and (self.by_name[name].page["kind"] == "news" or box.screen in BUILD_UPS):
            due = max(due, box.box.showing.since + box.animation + people.PRESS)
        if box.now < due - 1e-6:
            box.box.turn(due)
            assert name or box.now < due, f"nobody can go on from {box.text!r}"
        else:
            self._tap(name)

    def _tap(self, name):
        box, phone, plan = self.box, self.by_name[name], self._plans.pop(name)
        label, words = plan.button["label"], " ".join(_lines_of(phone.page))
        only_goes_on = self._only_goes_on(phone.page)
        for _ in range(_taps_for(plan.button)):
            box.record.note_press(box.now, name, plan.typed or label, words, only_goes_on)
        if not only_goes_on and self._is_their_own():
            began = plan.begins if plan.typed else box.now
            box.record.actions.append(Action(name, began, box.now, box.match.state.turns))
        typed = {} if plan.typed is None else {"text": plan.typed}
        phone.send(phone.message_for(plan.button, **typed))

    def _only_goes_on(self, page):
        choices = page.get("choices", ())
        return len(choices) == 1 and choices[0]["label"] in people.GOING_ON

    def _is_their_own(self):
        """If several could give the one answer, it is the whole table's."""
        return len(self._plans) == 0 or bool(getattr(self.box.match, "round", None))

    def _plan(self, name, page):
        box, choices = self.box, page.get("choices", [])
        seconds, typing = self._to_take_in(name, page), 0.0
        button, typed = self._choose(name, page)
        if typed is not None:
            typing = len(typed) / people.LETTERS_A_SECOND
        if typed in people.LINES:
            seconds += people.varied(people.INVENT, box.rng)
        elif page["kind"] == "asked" and self._takes_thought(page, choices):
            is_the_tables = box.match.prompt.player is None and len(choices) > 2
            is_the_tables = is_the_tables and not isinstance(scene_of(box.match), Relay)
            seconds += people.varied(people.AGREE if is_the_tables else people.THINK, box.rng)
        if "clock" in page and "order" in button and not getattr(box.match, "round", None):
            seconds = max(seconds, page["clock"].get("seconds", 0) - page["clock"]["gone"])
        begins = box.now + seconds
        ends = begins + typing + people.PRESS * _taps_for(button)
        return Plan(page["number"], begins, ends, button, typed)

    def _takes_thought(self, page, choices):
        is_ticking = any(choice.get("ticked") for choice in choices)
        return (len(choices) > 1 or "field" in page or "clock" in page) and not is_ticking

    def _to_take_in(self, name, page):
        lines, last = _lines_of(page), self._last_lines.get(name, ())
        if page["kind"] == "asked":
            listed = [choice for choice in page.get("choices", ()) if "square" not in choice]
            lines += [choice["label"] for choice in listed[:CHOICES_READ]]
        self._last_lines[name] = lines
        if page["kind"] == "news":
            return people.to_read(lines)
        new = [line for line in lines if line not in last]
        return people.to_read(people.without_the_scores(new, self.box.record.names))

    def _choose(self, name, page):
        """A button, with any text for it. In a round they choose at random: all are as quick."""
        match, rng, choices = self.box.match, self.box.rng, page.get("choices", [])
        if page["kind"] != "asked" or (len(choices) == 1 and "field" not in page):
            return choices[0], None
        if getattr(match, "round", None):
            if "field" not in page:
                return rng.choice(choices), None
            field = page["field"]
            if "lowest" in field:
                return field, str(rng.randint(field["lowest"], field["highest"]))
            line = people.LINES[page["me"]["seat"]][: field["longest"]]
            return field, people.A_NUMBER if "figures" in field else line
        if isinstance(scene_of(match), Relay):
            return choices[0], None
        if "back" not in page or not self._ways.get(name):
            self._ways[name] = list(people.choice_of(match, scene_of(match), rng)[1])
        scene, at = self._ways[name].pop(0)
        if isinstance(scene, Number):
            is_offered = choices[0]["label"] == str(scene.values[at])
            return (choices[0], None) if is_offered else (page["field"], str(scene.values[at]))
        found = (choice for choice in choices if at in (choice.get("order"), choice.get("arrow")))
        return next(found, choices[-1]), None


def _taps_for(button):
    return 2 if "cost" in button else 1


def _lines_of(page):
    revealed = [line["label"] for line in page.get("reveal", ())]
    lines = [page.get("caption", ""), page["title"], *page.get("text", ()), *revealed]
    return [line for line in lines if line]
