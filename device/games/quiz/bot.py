"""How a bot answers: right three times in five, and with numbers about as far out as people are."""

from device.engine.luck import Luck
from device.engine.scenes import ON_THE_ARROWS
from device.games.quiz import steps
from device.games.quiz.in_turns import BOTS_LUCK
from device.games.quiz.state import Quiz
from device.games.quizzing.marking import is_right
from device.games.quizzing.steps import LONGEST_ANSWER, Chosen, Guessed, Typed, WhoWasRight
from device.games.quizzing.wording import in_english, number_of

YEARS, YEARS_OUT = range(1000, 2100), 40
PERCENT_OUT, LEAST_OUT = 50, 3


def bot(quiz: Quiz, question: steps.QuizQuestion, luck: Luck) -> object:
    """In a playtest it stands in for people too, so it also ticks."""
    verdict = luck.choice(BOTS_LUCK)
    match question:
        case steps.WhichAnswer(order=order) | Chosen(order=order):
            answer = 0 if verdict == "right" else luck.shuffled(range(1, len(order)))[0]
            return ON_THE_ARROWS[order.index(answer)]
        case Guessed(entry=entry):
            return str(_guess(round(number_of(entry)), luck))
        case Typed(entry=entry):
            [right] = in_english(entry).answers
            typed = right[:LONGEST_ANSWER]
            # A wrong answer of its own would only be one more for the table to judge.
            return typed if verdict == "right" and is_right(typed, right) else "pass"
        case WhoWasRight(players=players, is_a_number=True):
            return (luck.choice(players),)
        case WhoWasRight(players=players):
            lots = (BOTS_LUCK[n % len(BOTS_LUCK)] for n in luck.numbers(len(players)))
            return tuple(p for p, lot in zip(players, lots, strict=True) if lot == "right")
        case steps.WhoPassed():
            return ()
        case steps.Judge():
            return verdict
    return None


def _guess(answer: int, luck: Luck) -> int:
    out = YEARS_OUT if answer in YEARS else max(LEAST_OUT, abs(answer) * PERCENT_OUT // 100)
    guess = answer + out * luck.choice(range(-100, 101)) // 100
    return abs(guess) if answer >= 0 else guess
