"""How a question is put to everybody: on their phones, and on the box for those with none."""

from collections.abc import Iterable, Mapping
from functools import partial

from device.engine.items import Item
from device.engine.messages import Countdown, Message, names_of
from device.engine.scenes import ON_THE_ARROWS, Choice, Choose, Sealed, Spell, Ticks
from device.engine.state import Player
from device.games.quizzing import steps, text
from device.games.quizzing.steps import ByTheBox
from device.games.quizzing.wording import for_the_table
from device.language import Verbatim, lines


def in_secret(question: steps.Chosen | steps.Typed, progress: str, has_a_pad: bool) -> Sealed:
    """With no clock. `has_a_pad` says whether a number pad will do for a guess."""
    wording = for_the_table(question.entry)
    asked = wording.question
    if isinstance(question, steps.Chosen):
        answers = wording.in_order(question.order)
        choices = [*map(Choice, answers, ON_THE_ARROWS), Choice(text.PASS(), "pass")]
        shown = Message(asked, arrows=answers, lesson="phones")
        return Sealed(Choose(asked, choices, progress), shown, 0, "late", ByTheBox.NO_PHONE)
    if isinstance(question, steps.Guessed):
        said, no_idea = lines(progress, text.CLOSEST_WINS()), Choice(text.PASS(), "pass")
        own = Spell(asked, steps.LONGEST_GUESS, "", said, has_a_pad, [no_idea])
        shown = Message(asked, text.CLOSEST_WINS(), "quiz/target")
        return Sealed(own, shown, 0, ByTheBox.LATE, ByTheBox.NO_PHONE)
    no_idea = Choice(text.PASS(), ByTheBox.PASS)
    own = Spell(asked, steps.LONGEST_ANSWER, "", progress, False, [no_idea])
    return Sealed(own, Message(asked, picture="quiz/cover"), 0, ByTheBox.LATE, ByTheBox.NO_PHONE)


def need_only_figures(items: Iterable[Item]) -> bool:
    """A pad may have no minus or point. All the venue's numbers count, so it gives none away."""
    return all(item.answer.isdecimal() for item in items if item.closest)


def in_the_open(question: steps.Commit) -> Message:
    wording = for_the_table(question.entry)
    if question.order:
        answers, count = wording.in_order(question.order), Countdown(text.POINT())
        return Message(wording.question, arrows=answers, countdown=count, lesson="point")
    if question.is_a_number:
        first = text.EACH_GUESS(name=question.players[0].name)
        return Message("", lines(wording.question, first), "quiz/target", lesson="closest")
    said = lines(wording.question, text.SAY_ON_THREE())
    return Message("", said, "quiz/cover", countdown=Countdown(text.SAY_IT()))


def help_in_the_open(question: steps.Commit) -> str:
    if question.is_a_number:
        return text.HELP_GUESS
    return text.HELP_POINT if question.order else text.HELP_SAY


def who_was_right(question: steps.WhoWasRight) -> Ticks | Choose:
    if question.is_a_number:
        return _who_was_closest(question)
    picture = f"quiz/{question.arrow}-way" if question.arrow else "quiz/cover"
    ticks = Ticks(_the_answer(question), question.players, text.WHO_WAS_RIGHT(), picture)
    typed = {p: text.WROTE(answer=Verbatim(given)) for p, given in question.typed}
    return ticks._replace(notes=[typed.get(player, "") for player in question.players])


def _who_was_closest(question: steps.WhoWasRight) -> Choose:
    """It is nearly always one, who is picked in fewer presses than ticked."""
    answer, asked = _the_answer(question), text.WHO_WAS_CLOSEST()
    ticks = partial(Ticks, answer, question.players, asked, "quiz/target")
    names = [Choice(player.name, (player,), about=player) for player in question.players]
    title = lines(answer, by_what(dict(question.typed)))
    return Choose(title, [*names, Choice(text.A_TIE(), ticks)], asked, picture="quiz/target")


def _the_answer(question: steps.WhoWasRight) -> str:
    return text.THE_ANSWER(answer=for_the_table(question.entry).answers[0])


def by_what(theirs: Mapping[Player, str]) -> str:
    """A line for each thing, with the names of those whose it is."""
    names = {what: names_of(p for p in theirs if theirs[p] == what) for what in theirs.values()}
    return lines(*(text.NAMED(names=who, what=what) for what, who in names.items()))
