"""A battle on three screens: the challenge with its stake, the throw, and the result."""

from device.engine.measure import Measure
from device.engine.messages import Joins, Message, Revealed
from device.engine.scenes import Choice, Choose, IfPhones, Sealed
from device.games.dungeon import bot, events, questions, text
from device.games.dungeon.questions import Throwing
from device.games.dungeon.state import Dungeon
from device.language import lines

PICTURE = "dungeon/battle"


def offer(dungeon: Dungeon, question: questions.WhomToBattle, say: Measure) -> Choose:
    player, rivals = question.player, question.possible()
    # This list hides the counts, and with them who has a treasure.
    choices = [
        Choice((text.BATTLE_A_HOLDER if p.treasures else text.BATTLE)(name=p.name), p, about=p)
        for p in rivals
        if p
    ]
    choices.append(Choice(text.PEACE(), None))
    stakes = text.BATTLE_RISK(drinks=say.cost(player, 1))
    start = rivals.index(bot.best_victim(dungeon, rivals))
    return Choose(text.FIGHT_NOW(name=player.name), choices, stakes, start=start, picture=PICTURE)


def who_won(question: questions.WhoWon) -> Choose | IfPhones:
    def by_hand(title: str) -> Choose:
        choices = [Choice(p.name, p, about=p) for p in question.options]
        choices.append(Choice(text.A_TIE(), lambda: by_hand(text.TIED())))
        return Choose(title, choices, text.WHO_WON(), picture=PICTURE, counts_in=True)

    first = by_hand(text.ROCK_PAPER_SCISSORS())
    return (
        IfPhones(question.options, Throwing.ON_PHONES, first) if question.may_use_phones else first
    )


def throw(dungeon: Dungeon, question: questions.WhichThrow) -> Choose | Sealed:
    player, rival, attacker = question.player, question.rival, dungeon.current
    defender = rival if player is attacker else player
    attack = text.ATTACKS(name=attacker.name, rival=defender.name)
    headline = text.TIED() if question.after_a_tie else attack
    choices = [Choice(text.THROWS[t](), t, picture=f"dungeon/{t}") for t in question.options]
    if rival.bot:
        said = text.PICK_A_THROW(name=player.name)
        return Choose(headline, choices, said, retells=question.after_a_tie)
    shown = Message(headline, text.THROW_ON_PHONES(), PICTURE, "clash", attacker)
    return Sealed(Choose(headline, choices), shown, without_a_phone=Throwing.BY_HAND)


def reveal(event: events.Showed) -> Message:
    """Both throws lead up to the wound, on one screen. The matrix has them one after the other."""
    player, picture = event.player, f"dungeon/{event.thrown}"
    row = Revealed(text.THROWN[event.thrown](), [player], event.wins)
    loses = "" if event.wins else text.LOSES(name=player.name)
    return Message(loses, "", picture, "clash", player, joins=Joins.NEXT, reveal=[row])


def wound(event: events.Wounded) -> Message:
    """If a person may now loot, their question tells it instead, and their answer serves both."""
    loser, winner = event.player, event.winner
    is_retold = bool(loser.treasures) and not winner.bot
    lost = Message(picture="dungeon/wounded", sound="bad", about=loser)
    if event.attacked:  # they have just read the stake
        lost = lost._replace(headline=text.LOSES(name=loser.name))
    else:
        lost = lost._replace(text=text.MISSES_A_TURN(name=loser.name))
    # Against a bot there may be no drink to hold the page.
    hold = loser.bot != winner.bot and not is_retold
    return lost._replace(lesson="marks", hold=hold, agreed=is_retold)


def loot(question: questions.Loot, say: Measure) -> Choose:
    """It is the result as well, so that one press serves both."""
    loser, thrown = question.loser, question.won_with
    title = text.GETS(name=loser.name, drinks=say.got(loser, 1))
    said = lines(
        text.BEATS[thrown]() if thrown else "",
        text.MISSES_A_TURN(name=loser.name),
        text.LOOT(name=question.player.name),
    )
    choices = [Choice(text.TAKE_IT(), True), Choice(text.LEAVE_IT(), False)]
    return Choose(title, choices, said, picture="dungeon/treasure", retells=True)
