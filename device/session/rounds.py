"""OpenRound a round's answers: from phones, against the clock, and on the box for the rest."""

from math import inf
from typing import NamedTuple

from device.engine.match import Mark, Match
from device.engine.measure import Measure
from device.engine.messages import Message
from device.engine.scenes import Choose, Number, Sealed, Spell
from device.engine.state import Player
from device.session.context import Context


class Unasked(NamedTuple):
    """An answer that the box gives in somebody's place."""

    answer: object
    mark: Mark | None = "by_box"
    player: Player | None = None


class OpenRound:
    """One round, from when the rules open it to its last answer."""

    def __init__(self, name: str, match: Match, context: Context, say: Measure) -> None:
        self.name, self._match, self._context = name, match, context
        self._has_teams = match.game.is_hosted
        self._word(say)
        self.began: float | None = None
        """When it came on screen, which starts its clock."""
        self.is_replaced = False
        """The table has seen it before, so the box answers for all and the rules put another."""
        self._waits_for_phones, self._is_late = True, False
        # After a power cut the phones come back one by one, and the first must not end the round.
        self._awaited = self._with_a_phone() if self.has_a_persons_answer else set()

    def follow(self, say: Measure) -> None:
        """An act may have changed who is in it, and a limit how it is worded."""
        if self._round is not self._match.round or say != self._say:
            self._word(say)

    def _word(self, say: Measure) -> None:
        match = self._match
        assert match.round is not None
        self._round, self._say = match.round, say
        asked = {*self._round.sealed, *self._round.waiting}
        self.scenes = {
            player: _sealed(match.game.show.scene(match.state, question, say))
            for player, question in self._round.questions.items()
            if not player.bot and player in asked
        }

    @property
    def scene(self) -> Sealed | None:
        """For what is the same in all of them. None if only bots are asked."""
        return next(iter(self.scenes.values()), None)

    @property
    def waiting(self) -> list[Player]:
        return self._round.waiting

    @property
    def missing(self) -> list[Player]:
        """Those who are named as holding it up. A team with no phone answers afterwards."""
        if self._has_teams and self.scene and self.scene.without_a_phone is not None:
            return [*filter(self._is_awaited, self.waiting)]
        return self.waiting

    @property
    def answered(self) -> list[Player]:
        return [player for player in self._round.questions if player in self._round.sealed]

    @property
    def has_a_persons_answer(self) -> bool:
        return any(not player.bot for player in self._round.sealed)

    @property
    def seconds(self) -> int:
        """0 if no clock runs."""
        return self.scene.seconds if self.scene and self._waits_for_phones else 0

    @property
    def due(self) -> float:
        return self.began + self.seconds if self.began is not None and self.seconds else inf

    def stop_waiting(self, is_late: bool) -> None:
        """If `is_late`, silent phones get the answer `too_late`. If not, they answer at the box."""
        self._waits_for_phones, self._is_late = False, is_late

    def unasked(self) -> Unasked | None:
        """The next of the answers that nobody need be asked for."""
        if self.is_replaced and self.scene:
            return Unasked(self.scene.if_seen, player=self.waiting[0])
        if bot := next((player for player in self.waiting if player.bot), None):
            return Unasked(self._match.bot_answer(bot), None, bot)
        joined, waiting = self._with_a_phone(), self.waiting
        if self.began is None and any(player.name in joined for player in waiting):
            return None  # a phone may yet wake up while the news is read
        if self._has_teams:
            # A team's phone sleeps between questions, and the team sits far from the box.
            self._awaited = connected = joined
        else:
            connected = set(self._context.connected())
            self._awaited |= connected
        are_phones_done = not any(map(self._is_awaited, waiting))
        for player in waiting:
            scene = self.scenes[player]
            if scene.too_late is not None and player.leaving:
                return Unasked(scene.too_late, player=player)
            if scene.too_late is not None and self._is_late and player.name in connected:
                return Unasked(scene.too_late, "timed", player)
            if scene.without_a_phone is not None and are_phones_done:
                return Unasked(scene.without_a_phone, player=player)
        return None

    def answering(self, seat: int | None) -> Player | None:
        """Whose answer that seat gives now. The box, which is None, is passed round."""
        if seat is not None:
            return next((p for p in self.waiting if p.id == seat and not p.bot), None)
        at_the_box = (p for p in self.waiting if p in self.scenes and not self._is_awaited(p))
        return next((p for p in at_the_box if self.scenes[p].without_a_phone is None), None)

    def answer_of(self, seat: int) -> str:
        """In the words that its player chose it by. Empty if there is none yet."""
        for player, answer in self._round.sealed.items():
            if player.id == seat and player in self.scenes:
                return _in_words(self.scenes[player].own, answer)
        return ""

    def _with_a_phone(self) -> set[str]:
        """By name, whether or not it is connected."""
        return {phone.name for phone in self._context.evening.phones}

    def _is_awaited(self, player: Player) -> bool:
        return self._waits_for_phones and player.name in self._awaited and not player.leaving


def _sealed(scene: object) -> Sealed:
    if isinstance(scene, Sealed):
        return scene
    assert isinstance(scene, Choose | Number | Spell), f"a round cannot be put as {scene}"
    return Sealed(scene, Message(scene.title, picture=getattr(scene, "picture", "")))


def _in_words(scene: Choose | Number | Spell, answer: object) -> str:
    choices = scene.choices if isinstance(scene, Choose) else getattr(scene, "instead", ())
    typed = str(answer) if isinstance(answer, int if isinstance(scene, Number) else str) else ""
    labels = (choice.label for choice in choices if choice.then == answer)
    return next(labels, "" if isinstance(scene, Choose) else typed)
