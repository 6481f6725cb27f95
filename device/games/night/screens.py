"""How a quiz night puts its questions and tells what happened."""

from typing import assert_never

from device.engine.measure import Measure
from device.engine.messages import Message, Sound, Suspense
from device.engine.scenes import Choice, Choose, Quickfire, Scene, Sealed
from device.games.night import board, hosting, steps, text
from device.games.night.state import Night
from device.games.quizzing import reveal, scenes, towers
from device.games.quizzing import text as quizzing_text
from device.games.quizzing.steps import Chosen, Commit, Typed, WhoWasRight
from device.games.quizzing.wording import for_the_table
from device.language import Extra, Verbatim, by_part, lines


def scene(night: Night, question: steps.NightQuestion, say: Measure) -> Scene:
    match question:
        case steps.NotWhole(gaps=gaps):
            return hosting.not_whole(gaps)
        case steps.WhatNext():
            return hosting.what_next(night, question)
        case Chosen() | Typed():
            return _in_secret(night, question)
        case steps.Confer(entry=item, order=order):
            choices = tuple(Choice(each, None) for each in for_the_table(item).in_order(order))
            picture = item.picture or ("quiz/target" if item.closest else "quiz/cover")
            return Quickfire(item.text, choices, item.seconds, text.READY(), None, None, picture)
        case Commit(order=order):
            shown = scenes.in_the_open(question)
            picture = night.questions[night.open].picture or shown.picture
            return shown._replace(picture=picture, lesson=shown.lesson if order else "")
        case WhoWasRight():
            return scenes.who_was_right(question)
        case _:
            assert_never(question)


def _in_secret(night: Night, question: Chosen | Typed) -> Sealed:
    """It has no `if_seen`: after an undo or a power cut, the same question is put again."""
    item, said = night.questions[night.open], board.progress(night)
    sealed = scenes.in_secret(question, said, scenes.need_only_figures(night.questions))
    on_a_page = lines(by_part(Extra.LID, "", said), sealed.shown.text)
    own, shown = sealed.own, sealed.shown._replace(text=on_a_page, lesson="")
    if item.picture:
        shown = shown._replace(picture=item.picture)
        own = own._replace(picture=item.picture) if isinstance(own, Choose) else own
    return sealed._replace(own=own, shown=shown, seconds=item.seconds)


def crib(night: Night) -> str:
    return Verbatim(night.questions[night.open].answer) if night.has_another else ""


def what_now(question: steps.NightQuestion) -> str:
    match question:
        case steps.NotWhole():
            return text.HELP_GAPS
        case steps.WhatNext():
            return text.HELP_DESK
        case Chosen() | Typed():
            return text.HELP_PHONES
        case steps.Confer():
            return text.HELP_CONFER
        case Commit():
            return scenes.help_in_the_open(question)
        case WhoWasRight():
            return quizzing_text.HELP_TICK
        case _:
            assert_never(question)


def message(night: Night, event: steps.NightEvent, say: Measure) -> Message:
    match event:
        case steps.Answered():
            return _answered(night, event)
        case steps.Standings():
            return _standings(night, event)
        case steps.Overruled(teams=teams, given=given, is_right=is_right):
            names = board.a_few_names(teams)
            said = quizzing_text.NAMED(names=names, what=Verbatim(given)) if given else names
            if is_right:
                return Message(text.NOW_RIGHT(), said, "quiz/right", "good")
            return Message(text.NOW_WRONG(), said, "quiz/wrong", "bad")
        case steps.Corrected(team, change):
            said = text.NOW_HAS(name=team.name, count=team.points)
            sound: Sound = "good" if change > 0 else "bad"
            return Message(text.CORRECTED(), said, "night/overruled", sound, team)
        case _:
            assert_never(event)


def _answered(night: Night, event: steps.Answered) -> Message:
    settled, totals = event.settled, board.totals(night)
    right = [mark for mark in settled.marks if mark.is_right]
    names, won = board.a_few_names([mark.player for mark in right]), ""
    if right and event.is_a_tie_break:
        won = text.STILL_IN(names=names) if right[1:] else text.TAKES_IT(name=names)
    elif right:
        won = text.POINTS_FOR(count=right[0].won, names=names)
    has_guesses = any(mark.verdict == "wrong" for mark in settled.marks)
    is_unguessed = settled.is_a_number and not has_guesses
    why_not = quizzing_text.NOBODY_GUESSED() if is_unguessed else text.NOBODY_RIGHT()
    if not settled.is_known:
        return reveal.told(settled, totals, won, why_not)
    if not right:
        return Message(text.NO_POINTS(), why_not, "quiz/pass", "bad")
    if event.is_a_tie_break:
        return Message(quizzing_text.TIE_BREAK(), won, "night/podium", "good")
    return reveal.as_ticked(settled, totals, won)


def _standings(night: Night, event: steps.Standings) -> Message:
    """The towers rise from nothing, so the leader's is the last to stop."""
    headline, totals = text.FINAL() if event.is_final else text.STANDINGS(), board.totals(night)
    rising = towers.growing(totals, totals, spurts=towers.TALLEST)
    if rising and event.is_final:
        rising[0] = rising[0]._replace(sound="drum roll")
    suspense = Suspense(headline, "night/podium", rising) if rising else None
    return Message(headline, sound="magic", hold=True, suspense=suspense, standings=True)
