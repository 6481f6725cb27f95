"""The screens that tell how the network is doing: its state, a trial, and news of a fault."""

from collections.abc import Callable

from device.box.drawing.canvas import WIDTH, Canvas
from device.box.drawing.layout import FLOOR
from device.box.matrix import moments
from device.box.matrix.timeline import Clip, Timeline
from device.box.network import text, wording
from device.box.network.network import TRIAL_SECONDS, Network, Trial
from device.box.screens import text as screen_text
from device.box.screens.message import first_page, read
from device.box.screens.screen import Chosen, Destination, Flow, Reply, Screen, T, Visit, show
from device.language import lines
from device.session.view import Words
from hal.parts import Button

BAR = 4


class Trying(Screen[bool]):
    """A bar fills as the trial's time runs out. The choice is whether to give it up."""

    name, hint, back_hint = "network trial", screen_text.GO_ON, text.CANCEL

    def __init__(self, network: Network, trial: Trial) -> None:
        self._now, self._trial = network.now, trial
        so_far = wording.of_a_fault(trial.fault, trial.wish).headline if trial.fault else ""
        said = lines(trial.wish.name, so_far or text.UP_TO_A_MINUTE)
        self._paint, lights = first_page(Words(text.STARTING, said)), moments.emblem("common/wait")
        self._timeline = Timeline([Clip(1, lights)] * TRIAL_SECONDS, lights)

    def press(self, button: Button) -> Chosen[bool] | Reply:
        return Chosen(button is Button.B) if button in (Button.A, Button.B) else Reply.IGNORED

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        self._paint(canvas, elapsed)
        share = max(0, self._now() - self._trial.begins) / TRIAL_SECONDS
        canvas.outline(0, FLOOR - BAR, WIDTH, BAR)
        canvas.fill(0, FLOOR - BAR, round(WIDTH * share), BAR)

    def timeline(self) -> Timeline:
        return self._timeline


def until(is_outdated: Callable[[], bool], flow: Flow[T]) -> Flow[T | Destination | None]:
    """None if B led back, and SAME_PLACE if the flow has become outdated."""
    result: T | Destination | None = yield Visit(flow, screen_text.BACK, is_outdated=is_outdated)
    return result


def tell(words: Words, name: str = "network") -> Flow[bool]:
    """Always returns True, which tells its end from the None of B leading back."""
    yield from read(name, words, moments.emblem(words.picture or "common/join"))
    return True


def tell_the_state(network: Network) -> Flow[None]:
    """It keeps up with the network for as long as it shows."""
    while (yield from _tell_it_as_it_is(network)) is Destination.SAME_PLACE:
        pass


def await_the_page(network: Network) -> Flow[bool]:
    """Tells the state until the page can be reached. False if somebody left before that."""
    while not network.address:
        if (yield from _tell_it_as_it_is(network)) is not Destination.SAME_PLACE:
            return False
    return True


def follow_the_trial(network: Network) -> Flow[None]:
    """After A the trial goes on unseen, and how it ends is news."""
    trial = network.trial
    while trial and trial is network.trial and not trial.is_over:
        changed = network.has_changed()
        outcome = yield from until(changed, show(Trying(network, trial)))
        if outcome is True:
            network.give_up_the_trial()
        if outcome is not Destination.SAME_PLACE:
            return
    if trial and trial is network.trial and not trial.is_told:
        yield from tell_news(network)


def tell_news(network: Network) -> Flow[None]:
    """That of a fault goes if the fault does."""
    trial, fault = network.trial, network.fault
    if trial and not trial.is_told:
        trial.is_told = True
        words = wording.of_a_success(network)
        if trial.fault:
            words = wording.of_a_failure(trial.fault, trial.wish)
        yield from until(lambda: network.trial is not trial, tell(words, "network tried"))
    else:
        network.note_as_told()
        yield from until(lambda: network.fault != fault, tell(wording.of_the_state(network)))


def _tell_it_as_it_is(network: Network) -> Flow[bool | Destination | None]:
    network.note_as_told()
    return until(network.has_changed(), tell(wording.of_the_state(network)))
