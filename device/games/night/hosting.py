"""The host's list between two questions, on the box and on the owner's page alike."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import partial

from device.engine.answers import quoted
from device.engine.items import Gap
from device.engine.messages import Message
from device.engine.scenes import Choice, Choose, Number
from device.games.night import board, text
from device.games.night.state import Night, Team
from device.games.night.steps import CORRECTIONS, Order, WhatNext
from device.games.quizzing import text as quizzing_text
from device.language import Extra, Phrase, Verbatim, by_part, lines

MOST_GAPS_NAMED = 6
MOST_TO_ACCEPT = 4
LONGEST_LABEL = 40
NEARLY = 0.75
"""The share of its letters that a misspelt answer has in common with the right one."""


def not_whole(gaps: Sequence[Gap]) -> Message:
    """By line, since a row's words could give an answer away."""
    rows, pictures = (_places([g for g in gaps if g.is_a_picture == k]) for k in (False, True))
    said = lines(rows and text.LEFT_OUT(places=rows), pictures and text.NO_PICTURE(places=pictures))
    return Message(text.NOT_WHOLE(), said, "common/warning")


def _places(gaps: Sequence[Gap]) -> str:
    def place(gap: Gap) -> str:
        wording = text.LINE if not gap.sheet else text.LINE_OF if gap.line else text.TAB
        return wording(line=gap.line, sheet=quoted(gap.sheet))

    return board.a_few([*map(place, gaps)], MOST_GAPS_NAMED)


def what_next(night: Night, question: WhatNext) -> Choose:
    title, said, first = _what_comes(night, question)
    choices = [Choice(text.STANDINGS() if night.owes_the_standings else first, str(Order("next")))]
    choices += _to_accept(night, night.settled[-1]) if night.settled else []
    if question.may_pick:
        choices.append(Choice(text.PICK_A_WINNER(), partial(_pick, question.may_pick)))
    if marked := [index for index in night.settled if _has_answers(night, index)]:
        choices.append(Choice(text.OVERRULE(), partial(_marks, night, marked[-1], marked[:-1])))
    choices.append(Choice(text.CORRECT(), partial(_which_team, night)))
    if night.asked and not night.owes_the_standings:
        choices.append(Choice(text.STANDINGS(), str(Order("standings"))))
    if question.may_end:
        choices.append(Choice(text.END_EARLY(), partial(_end_early, night)))
    return Choose(title, choices, said, picture="" if night.asked else "night/cover")


def _what_comes(night: Night, question: WhatNext) -> tuple[str, str, str]:
    """A title, a text, and the label of the choice that goes on."""
    if not night.is_played_out:
        round = night.round_of(night.asked)
        return board.title_of(night, round), board.progress(night), text.ASK_IT()
    if not night.leaders[1:]:
        return text.ALL_ASKED(), "", text.SHOW_THE_RESULT()
    level = text.LEVEL(names=board.a_few_names(night.leaders))
    if question.may_pick:
        title = text.NO_TIE_BREAK if night.tie_breaks else text.ALL_ASKED
        return title(), level, text.SHARE()
    return quizzing_text.TIE_BREAK(), level, text.ASK_IT()


def _has_answers(night: Night, index: int) -> bool:
    return any(team.has_answered(index) for team in night.players if not team.left)


def _nearest_misses_first(night: Night, index: int) -> list[list[Team]]:
    """A slip of spelling is the usual reason to look at the marks."""
    right = night.questions[index].answer.casefold()

    def place(teams: Sequence[Team]) -> tuple[bool, bool, int]:
        likeness = SequenceMatcher(None, teams[0].marks[index][1].casefold(), right).ratio()
        return teams[0].was_right(index), likeness < NEARLY, -len(teams)

    return sorted(night.alike(index), key=place)


def _to_overrule(teams: Sequence[Team], index: int, wording: Phrase) -> Choice:
    one = teams[0]
    label = wording(answer=_shortened(one.marks[index][1] or one.name))
    who = by_part(Extra.LID, text.TEAMS(count=len(teams)), board.a_few_names(teams))
    return Choice(label, str(Order("overrule", one.id, index)), who if teams[1:] else one.name)


def _to_accept(night: Night, index: int) -> list[Choice]:
    groups = _nearest_misses_first(night, index)
    in_doubt = [teams for teams in groups if night.is_in_doubt(index, teams[0])]
    return [_to_overrule(teams, index, text.ACCEPT) for teams in in_doubt[:MOST_TO_ACCEPT]]


def _marks(night: Night, index: int, earlier: Sequence[int] = ()) -> Choose:
    choices = []
    for teams in _nearest_misses_first(night, index):
        wording = text.MARKED_RIGHT if teams[0].was_right(index) else text.MARKED_WRONG
        choices.append(_to_overrule(teams, index, wording))
    if earlier:
        choices.append(Choice(text.EARLIER(), partial(_which_question, night, earlier)))
    answer = quizzing_text.THE_ANSWER(answer=_shortened(night.questions[index].answer))
    return Choose(answer, choices, text.PICK_TO_CHANGE(), picture="night/overruled")


def _which_question(night: Night, indexes: Sequence[int]) -> Choose:
    choices = [
        Choice(
            text.NUMBERED(number=index + 1, words=_shortened(night.questions[index].text)),
            partial(_marks, night, index),
        )
        for index in reversed(indexes)
    ]
    return Choose(text.EARLIER(), choices, picture="night/overruled")


def _shortened(words: str) -> str:
    return Verbatim(words if len(words) <= LONGEST_LABEL else words[: LONGEST_LABEL - 3] + "...")


def _which_team(night: Night) -> Choose:
    teams = sorted(night.seated, key=lambda team: team.name.casefold())
    choices = [Choice(team.name, partial(_by_how_much, team), about=team) for team in teams]
    return Choose(text.WHICH_TEAM(), choices)


def _by_how_much(team: Team) -> Number:
    def order(change: int) -> str:
        return str(Order("correct", team.id, change))

    return Number(team.name, CORRECTIONS, 0, text.BY_HOW_MUCH(), then=order, added_to=team.points)


def _pick(teams: Sequence[Team]) -> Choose:
    choices = [Choice(team.name, str(Order("pick", team.id)), about=team) for team in teams]
    return Choose(text.PICK_A_WINNER(), choices, text.OWN_QUESTION(), picture="night/podium")


def _end_early(night: Night) -> Choose:
    said = text.END_NOTE(count=night.length - night.asked)
    return Choose(text.END_EARLY(), [Choice(text.END_IT(), str(Order("end")))], said)
