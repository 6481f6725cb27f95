"""Makes a whole game out of a set of cards, a cover and a board."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from device.engine.game import Act, Cover, Game, Screens
from device.engine.luck import Luck
from device.engine.measure import Measure
from device.engine.messages import Message
from device.engine.scenes import Lesson
from device.engine.state import Player
from device.engine.touch import Touch
from device.games.turning import board, messages, rules, screens, steps, text
from device.games.turning.play_off import PLAYS_OFF
from device.games.turning.state import G, Turning
from device.games.turning.touch import TOUCH
from device.lights import Layer


def view(game: Turning) -> dict[str, Any]:
    rule = None
    if game.rule:
        turned = game.card_of(game.rule)
        words = turned.worded(turned.card.text or turned.card.title)
        rule = {"card": game.rule.card, "text": words, "turns": game.rule.turns_left}
    return {"turned": list(game.turned), "rule": rule}


def bot(game: Turning, question: steps.TurningQuestion, luck: Luck) -> object:
    """It hands drinks to whoever is winning. All else is luck."""
    if isinstance(question, steps.Target):
        return min(question.options, key=lambda other: other.drinks)
    return luck.choice([answer for answer in question.possible() if answer is not None])


def turning_game(
    id: str,
    cover: Cover,
    blurb: str,
    lessons: Mapping[str, Lesson],
    state: type[G],
    lights: Callable[[G], Sequence[Layer]],
    message: Callable[[G, Any, Measure], Message] = messages.message,
    has_rules: bool = True,
    progress: Callable[[G], str] = board.cards_left,
    touch: Touch[G] = TOUCH,
) -> Game[G]:
    """A game that `has_rules` teaches them, and lets the table report who breaks one."""
    acts: dict[str, Act[G]] = {"join": Act(rules.join), "leave": Act(rules.leave)}
    if has_rules:
        # At once, since the rule may have lifted by the end of the turn.
        acts["breach"] = Act(
            rules.breach, text.BREACH, text.WHO_BROKE_IT, at_once=True, refusal=rules.no_breach
        )
        lessons = {**lessons, "rules": text.RULES_LESSON}
    return Game(
        id=id,
        seats=range(2, 9),
        state=state,
        player=Player,
        options=cover.options,
        setup=rules.setup,
        turn=rules.turn,
        acts=acts,
        rejoin=rules.rejoin,
        view=view,
        bot=bot,
        props=(),
        box_options={PLAYS_OFF: True},
        reserved_names=(steps.NOBODY,),
        show=Screens(
            title=cover.title,
            blurb=blurb,
            scene=screens.scene,
            what_now=screens.what_now,
            message=message,
            scores=board.scores,
            lights=lights,
            story=board.story,
            lessons={**lessons, "play-off": lessons.get("play-off", text.PLAY_OFF_LESSON)},
            banner=lambda game: board.banner(game, progress),
            touch=touch,
        ),
    )
