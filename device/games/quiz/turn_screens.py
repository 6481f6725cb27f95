"""How a question is put and its answer told when players take turns."""

from typing import assert_never

from device.engine.messages import Message
from device.engine.scenes import ON_THE_ARROWS, Choice, Choose, Quickfire, Scene
from device.games.quiz import steps, text
from device.games.quizzing import text as quizzing_text
from device.games.quizzing.wording import for_the_table
from device.language import lines


def scene(question: steps.TurnQuestion, seconds: int) -> Scene:
    match question:
        case steps.WhichAnswer(entry=entry, order=order):
            asked, answers = for_the_table(entry)
            choices = [Choice(answers[n], ON_THE_ARROWS[at]) for at, n in enumerate(order)]
            return Quickfire(
                asked, choices, seconds, quizzing_text.PASS(), "pass", "late", if_seen=steps.SEEN
            )
        case steps.SayIt(question=asked):
            title = text.SAY_IT(question=asked)
            return Quickfire(
                title, [], seconds, text.SHOW_ANSWER(), None, None, "quiz/cover", steps.SEEN
            )
        case steps.Judge(answered_by=player, answer=answer):
            return Choose(
                quizzing_text.THE_ANSWER(answer=answer),
                [Choice(label(), verdict) for verdict, label in text.JUDGEMENTS.items()],
                text.WAS_RIGHT(name=player.name),
                picture="quiz/cover",
            )
        case _:
            assert_never(question)


def answered(event: steps.Answered) -> Message:
    player, streak = event.player, event.streak
    answer = event.entry and quizzing_text.THE_ANSWER(answer=for_the_table(event.entry).answers[0])
    told = Message(text=answer or text.BOT_IS_WRONG(), about=player, hold=not player.bot)
    match event.verdict:
        case "right":
            won = text.WINS_STARS(name=player.name, count=event.stars)
            told = told._replace(text=lines(won, answer or text.BOT_KNOWS()))
            if streak == 1:
                return told._replace(
                    headline=quizzing_text.RIGHT(), picture="quiz/right", sound="good"
                )
            headline = text.IN_A_ROW(count=streak)
            return told._replace(headline=headline, picture="quiz/streak", sound="magic")
        case "wrong":
            return told._replace(headline=text.WRONG(), picture="quiz/wrong", sound="bad")
        case "pass":
            headline = text.PASSES(name=player.name)
            return told._replace(headline=headline, picture="quiz/pass", sound="sneak")
        case "late":
            return told._replace(headline=text.TOO_SLOW(), picture="quiz/late", sound="out")
        case _:
            assert_never(event.verdict)
