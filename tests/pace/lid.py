"""A table with no phones, which hands the box round."""

from device.box.screens.hints import TOP as HINTS
from device.box.screens.message import Notice
from device.engine.scenes import Choose, Relay
from device.language import Viewer
from tests.pace import people
from tests.pace.record import Action
from tests.support.box import PAGES, SimBox, scene_of


class MovedOn(Exception):
    """A clock ran out before the press."""


class TimedBox(SimBox):
    """Once it has a `record`, each press takes as long as a person would, and is noted."""

    record = rng = None
    trusted = ()
    _holder = _studied = _counted = None
    _last_lines = ()

    @property
    def now(self):
        return self.sim.clock.time

    @property
    def lines(self):
        return [line.text for line in self.written if line.y < HINTS]

    @property
    def animation(self):
        """The seconds for which the matrix plays news, on its page or under a question."""
        screen = self.box.showing.screen
        return sum(clip.seconds for clip in getattr(screen, "opening", screen.timeline().clips))

    @property
    def is_over(self):
        return self.screen in ("celebration", "over")

    def begin(self, record, rng):
        self.record, self.rng, record.began = record, rng, self.now
        self.watcher = lambda box, press: self.watch()

    def watch(self):
        record, showing = self.record, self.box.showing
        record.note_display("lid", self.now, self.lines, self.screen == "news")
        if self.screen == "count" and showing is not self._counted:
            self._counted = showing
            self._note_a_count(showing.screen.seconds)
        if self.is_over and not record.ended:
            record.ended = self.now

    def _note_a_count(self, seconds):
        """It is for those who can then be named, as in a battle, or else for everybody."""
        prompt, everybody = self.match.prompt, self.record.names
        named = [name for name in everybody if prompt and name in (prompt.options or ())]
        self._note_acting(named or everybody, self.now, self.now + seconds)

    def _note_acting(self, names, began, ended):
        self.record.actions += [Action(n, began, ended, self.match.state.turns) for n in names]

    def _to_hear(self, speakers, seconds):
        """All think of a line at once, and then each says it. Returns when that is over."""
        seconds += max((people.varied(people.INVENT, self.rng) for _ in speakers), default=0)
        for speaker in speakers:
            began = self.box.showing.stirred + seconds
            seconds += people.SAY_A_LINE
            self._note_acting([speaker.name], began, began + people.SAY_A_LINE)
        return seconds

    def play(self):
        """Gives the next answer, or turns the next page."""
        self.script.settle()
        if self.is_over:
            return
        try:
            if self.screen in PAGES or isinstance(scene_of(self.match), Relay):
                self.press("a")
            else:
                scene = scene_of(self.match)
                self.give(people.choice_of(self.match, scene, self.rng, self.trusted)[0])
        except MovedOn:
            pass

    def press(self, *buttons):
        if self.record is None:
            return super().press(*buttons)
        for button in buttons:
            self._press_in_time(button)
        return self

    def _press_in_time(self, button):
        showing, session, record = self.box.showing, self.box.session, self.record
        hint, page = showing.screen.hint, session.view(Viewer()).page
        if self.screen != "news":
            page = getattr(page, "question", None) or page
        scene = getattr(page, "scene", None)
        is_a_page = isinstance(showing.screen, Notice) or self.screen in PAGES
        if isinstance(scene, Choose) and len(scene.choices) == 1 and not is_a_page:
            hint = scene.choices[0].label
        has_a_choice = not is_a_page and _has_a_choice(scene)
        only_goes_on = str(hint) in people.GOING_ON and not has_a_choice
        name = None if only_goes_on else self._whose_press(page)
        seconds = 0.0
        if showing is not self._studied:
            self._studied = showing
            seconds = self._to_take_in(is_a_page)
            if getattr(scene, "counts_in", False):
                seconds = max(seconds, showing.screen.timeline().seconds)
                self._note_a_count(seconds)
            if getattr(page, "awaits_a_press", False) and str(hint) != "More":
                seconds = self._to_hear(getattr(self.match.question, "speakers", ()), seconds)
            if has_a_choice:
                seconds += people.varied(people.THINK if name else people.AGREE, self.rng)
            if isinstance(scene, Choose):
                seconds = max(seconds, scene.seconds)
        if name and name != self._holder:
            seconds, self._holder = seconds + people.HAND_OVER, name
        # The box has run on since the screen appeared, while it guarded against double presses.
        began = showing.stirred + seconds
        self.script.wait(began + people.PRESS - self.now)
        if self.box.showing is not showing:
            raise MovedOn
        label = str(hint) if button == "a" else str(button)
        record.note_press(self.now, name or "", label, self.page, only_goes_on)
        if name:
            self._note_acting([name], self.now, self.now)
        super().press(button)

    def _whose_press(self, page):
        """None if it is the whole table's."""
        clock, judge = getattr(page, "clock", None), getattr(page, "scene", None)
        player = (clock and clock.holder) or getattr(judge, "judge", None)
        player = player or getattr(page, "player", None)
        return player and player.name

    def _to_take_in(self, is_a_page):
        """A page is read whole, and its animation is watched. On a question, only what is new."""
        lines, last = self.lines, self._last_lines
        self._last_lines = lines
        if is_a_page:
            return max(people.to_read(lines), self.animation)
        opening = self.animation if hasattr(self.box.showing.screen, "opening") else 0
        new = [line for line in lines if line not in last]
        return max(people.to_read(people.without_the_scores(new, self.record.names)), opening)


def _has_a_choice(scene):
    for entries in ("choices", "spots"):
        if hasattr(scene, entries):
            return len(getattr(scene, entries)) != 1
    return scene is not None
