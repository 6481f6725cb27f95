"""What the pub quiz hands to the box, and to the referee."""

from device.engine.game import Act, Game, Screens
from device.engine.touch import Touch
from device.games.quiz import COVER, board, rules, screens, text
from device.games.quiz.bot import bot
from device.games.quiz.state import MOST_QUESTIONS, WITH_NUMBERS, Quiz, Quizzer, upgrade

GAME = Game(
    id="quiz",
    seats=range(1, 9),
    state=Quiz,
    player=Quizzer,
    options=COVER.options,
    props=(),
    setup=rules.setup,
    turn=rules.turn,
    acts={"join": Act(rules.join), "leave": Act(rules.leave)},
    rejoin=rules.rejoin,
    view=lambda quiz: {"rounds": quiz.rounds},
    player_view=lambda quiz, p: {"stars": p.stars, "streak": p.streak, "asked": p.asked},
    bot=bot,
    takes={"question": MOST_QUESTIONS},
    used=lambda quiz: quiz.stock.used() | quiz.numbers.used(),
    used_items=lambda quiz: quiz.stock.used_items() + quiz.numbers.used_items(),
    box_options={WITH_NUMBERS: True},
    version=2,
    upgrade=upgrade,
    show=Screens(
        title=COVER.title,
        blurb=text.BLURB,
        scene=screens.scene,
        what_now=screens.what_now,
        message=screens.message,
        scores=board.scores,
        lights=board.lights,
        story=board.story,
        lessons=text.LESSONS,
        banner=board.banner,
        touch=Touch(hand=board.hand),
    ),
)
