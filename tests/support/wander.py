"""Random legal play, for any game."""

from contextlib import suppress
from itertools import islice

from device.engine.scenes import Spell
from device.errors import Refused
from tests.support.box import routes, scene_of
from tests.support.tapping import typed


def any_answer(match, rng):
    """Free answers come from what the screen offers, unless they must be typed."""
    if match.prompt.options:
        return rng.choice(match.prompt.options)
    if isinstance(scene := scene_of(match), Spell):
        return typed({"figures": scene.figures}, rng)
    # A host mostly goes on, which is the first of thousands of choices.
    most = 1 if match.question.for_the_host and rng.random() < 0.7 else 60
    return rng.choice([answer for _, answer in islice(routes(scene), most)])


def sensible_answer(match, rng):
    """Mostly the bot's, so that games reach their later stages, with blunders thrown in."""
    if match.game.bot and not match.prompt.chance and rng.random() < 0.75:
        return match.bot_answer()
    return any_answer(match, rng)


def try_an_act(match, rng):
    act = rng.choice(list(match.game.acts))
    name = (
        f"Late{len(match.state.players)}" if act == "join" else rng.choice(match.state.seated).name
    )
    with suppress(Refused):
        match.act(act, name)
        return lambda: match.act(act, name)
    return None


def steps(match, rng, most, acts=0.03):
    """Take steps, yielding after each a function that takes it again."""
    for _ in range(most):
        if match.prompt is None:
            return
        again = try_an_act(match, rng) if rng.random() < acts else None
        if again is None:
            answer = sensible_answer(match, rng)
            match.answer(answer)
            again = lambda answer=answer: match.answer(answer)  # noqa: E731
        yield again
