"""How each question of Dungeons & Drinking is put."""

from collections import Counter
from typing import assert_never

from device.engine.dealer import WhichCard
from device.engine.items import Item
from device.engine.measure import Measure, Serving
from device.engine.messages import Message
from device.engine.scenes import Aside, Choice, Choose, Scene
from device.games.dungeon import battles, bot, cursor, questions, text
from device.games.dungeon.board import CELLS
from device.games.dungeon.grid import OUTSIDE
from device.games.dungeon.state import Dungeon
from device.language import lines, listed, parts_of, translated
from device.lights import WHITE, Light

AnyQuestion = questions.DungeonQuestion | questions.RealCard


def scene(dungeon: Dungeon, question: AnyQuestion, say: Measure) -> Scene:
    player = question.player or dungeon.current
    name, drinks = player.name, say.cost(player, 1)
    match question:
        case questions.WhoStarts(_, players):
            choices = [Choice(p.name, p, about=p) for p in players]
            return Choose(text.WHO_STARTS(), choices, text.WHO_STARTS_TEXT())
        case questions.Turn(_, moves):
            return cursor.turn(dungeon, moves, say)
        case WhichCard(about=square):
            lit = [Light(CELLS[square], [WHITE, None])]
            choices = [Choice(_name_of_a_real(c), c, lights=lit) for c in question.possible()]
            return Choose(text.WHICH_CARD(square=square), choices)
        case questions.Dig():
            return _dig(dungeon, say)
        case questions.Befriend():
            choices = [Choice(text.BEFRIEND(drinks=drinks), True), Choice(text.WALK_ON(), False)]
            return Choose(text.A_THIEF(), choices, text.THIEF_OFFER(), picture="dungeon/thief")
        case questions.WhomToRob():
            victims = question.possible()
            choices = [Choice(text.ROB(name=p.name), p, about=p) for p in victims if p]
            choices.append(Choice(text.LATER(), None, text.LATER_NOTE()))
            start = victims.index(bot.best_victim(dungeon, victims))
            return Choose(text.STEAL_NOW(name=name), choices, start=start, picture="dungeon/thief")
        case questions.RightOrWrong():
            return _crone(dungeon, question)
        case questions.WhomToBattle():
            return battles.offer(dungeon, question, say)
        case questions.WhoWon():
            return battles.who_won(question)
        case questions.WhichThrow():
            return battles.throw(dungeon, question)
        case questions.Loot():
            return battles.loot(question, say)
        case _:
            assert_never(question)


def what_now(question: AnyQuestion) -> str:
    match question:
        case questions.WhoStarts():
            return text.HELP_START
        case questions.Turn():
            return text.HELP_TURN
        case WhichCard():
            return text.HELP_CARD
        case questions.Dig():
            return text.HELP_DIG
        case questions.Befriend():
            return text.HELP_BEFRIEND
        case questions.WhomToRob():
            return text.HELP_ROB
        case questions.RightOrWrong():
            return text.HELP_CRONE
        case questions.WhomToBattle():
            return text.HELP_BATTLE
        case questions.WhoWon():
            return text.HELP_WINNER
        case questions.WhichThrow():
            return text.HELP_THROW
        case questions.Loot():
            return text.HELP_LOOT
        case _:
            assert_never(question)


def _name_of_a_real(card: str) -> str:
    return text.PLAYING_CARDS_FOR[card](card=translated(text.LESSONS[card].title))


def _dig(dungeon: Dungeon, say: Measure) -> Choose:
    """Under what the wall has cost so far: the bump, and perhaps the way in."""
    player = dungeon.current
    # With real cards, the way in was told before the card was turned.
    count = 1 + (player.at == OUTSIDE and not dungeon.real_cards)
    words = Counter(say.word_for(player, more) for more in range(1 - count, 1))
    paid = [Serving(player, amount, word) for word, amount in words.items()]
    wording = text.BUMPED if count == 1 else text.ENTERED_AND_BUMPED
    got = wording(name=player.name, drinks=listed(map(str, paid)))
    choices = [Choice(text.DIG(drinks=say.cost(player, 1)), True), Choice(text.STAY(), False)]
    start = 0 if bot.worth_digging(dungeon, player) else 1
    wall = Choose(text.FOUND["wall"](), choices, got, start=start, picture="dungeon/wall")
    return wall._replace(offer=paid[-1], retells=True)


def _crone(dungeon: Dungeon, question: questions.RightOrWrong) -> Choose:
    meeting, name = question.meeting, question.player.name
    first_try = question.player is dungeon.current
    choices = [Choice(text.RIGHT(), "right"), Choice(text.WRONG(), "wrong")]
    title = text.ASK_ANYTHING(crone=meeting.crone.name, name=name)
    said = text.WAS_IT_RIGHT(name=name)
    if meeting.spare_question is not None:
        asked, answer = _spare(dungeon, meeting.spare_question)
        reveal = [Message(answer, asked, "dungeon/crone")]
        if first_try and meeting.second:
            # Once the answer is on the screen, nobody can guess at it.
            guess = text.BOTH_GUESS(name=name, second=meeting.second.name)
            reveal.insert(0, Message(text.GUESS_FIRST(), guess, "common/question"))
        choices.append(Choice(text.SHOW_ANSWER(), Aside(reveal)))
        if meeting.crone.bot:
            title = text.BOT_ASKS(name=name, question=asked)
        else:
            borrow = Aside([Message(text.ASK_THIS(), asked, "dungeon/crone")])
            choices.insert(2, Choice(text.LEND_QUESTION(), borrow))
    if not first_try:
        title = text.SAME_QUESTION(name=name)
    judge = None if meeting.crone.bot or meeting.crone.left else meeting.crone
    return Choose(title, choices, said, picture="dungeon/crone", judge=judge)


def _spare(dungeon: Dungeon, question: int | Item) -> tuple[str, str]:
    """The question and its answer. "Which of these?" is no question without its wrong answers."""
    if isinstance(question, int):
        asked, answer = parts_of(translated(dungeon.variant.questions[question]), most=2)
        return asked, answer
    among = sorted([question.answer, *question.wrong], key=str.casefold) if question.wrong else []
    among.sort(key=lambda answer: answer in question.last)
    return lines(question.text, listed(among)), question.answer
