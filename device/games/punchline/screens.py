"""How Punchline puts its questions, and how it stands."""

from collections.abc import Sequence
from functools import partial
from typing import assert_never

from device.engine.measure import Measure
from device.engine.messages import Message, Revealed, names_of
from device.engine.scenes import Choice, Choose, IfPhones, Scene, Score, Sealed, Spell
from device.games.punchline import board, messages, steps, text, themes
from device.games.punchline.state import Punchline, Wit
from device.games.punchline.steps import ALOUD, LONGEST_LINE, ON_PHONES, PASS, Entry
from device.games.punchline.wording import STAR, legible, unnamed
from device.language import Extra, Verbatim, by_part, lines

TO_WRITE, TO_VOTE, TO_PICK_A_THEME = 75, 45, 20
"""Seconds. Each round ends sooner if everybody has answered."""


def scene(game: Punchline, question: steps.PunchlineQuestion, say: Measure) -> Scene:
    match question:
        case steps.Write(opener=opener):
            passing = [Choice(text.PASS(), PASS)]
            own = Spell(opener, LONGEST_LINE, text=text.FINISH_IT(), instead=passing)
            hint = by_part(Extra.LID, text.NO_PHONE(), "")
            shown = Message(opener, hint, "punchline/write", lesson="write")
            return Sealed(own, shown, TO_WRITE, too_late=PASS, without_a_phone=ALOUD)
        case steps.SayAloud(opener=opener, speakers=speakers):
            notice = _say_aloud(game, opener, speakers)
            if question.opens_the_round:
                return IfPhones(game.seated, ON_PHONES, notice, one_will_do=True)
            return notice
        case steps.Vote():
            return _vote(question)
        case steps.Best(options=entries):
            return _best(entries, game.current)
        case steps.Theme(options=offered, reveal=counted):
            choices = [Choice(themes.NAMES[theme](), theme) for theme in offered]
            shown = messages.reveal(counted)._replace(text=text.PICKING_A_THEME())
            # The reveal has passed by itself, maybe while this player was looking elsewhere.
            picking = Choose(text.NEXT_THEME(), choices, shown.headline)
            return Sealed(picking, shown, TO_PICK_A_THEME, too_late=PASS, without_a_phone=PASS)
        case _:
            assert_never(question)


def _say_aloud(game: Punchline, opener: str, speakers: Sequence[Wit]) -> Message:
    first = speakers[0]
    is_everybody = all(player in speakers or player.bot for player in game.seated)
    said = (
        text.ALL_SAY(name=first.name) if is_everybody else text.SOME_SAY(names=names_of(speakers))
    )
    if is_everybody and 0 < game.turns < game.rounds:
        # The table knows what to do by now, and the OLED has no other place for the round.
        again = text.ALL_SAY_AGAIN(number=game.turns + 1, total=game.rounds, name=first.name)
        said = by_part(Extra.LID, again, said)
    # With no picture, the OLED has room for the longest opener.
    return Message(opener, said, sound="turn", about=first, lights=board.microphone(game, first))


def _vote(question: steps.Vote) -> Sealed:
    """The OLED has no room for the opener above a long line."""
    choices = [Choice(unnamed(entry), place) for place, entry in enumerate(question.ballot, 1)]
    own = Choose(
        by_part(Extra.LID, text.FUNNIEST(), question.opener),
        [*choices, Choice(text.NO_VOTE(), PASS)],
        by_part(Extra.LID, "", text.FUNNIEST()),
    )
    listed = [Revealed(unnamed(entry)) for entry in question.entries]
    shown = Message(question.opener, picture="punchline/vote", lesson="vote", reveal=listed)
    return Sealed(own, shown, TO_VOTE, too_late=PASS)


def _best(entries: Sequence[Entry | None], first: Wit) -> Choose:
    """People can point only at one another, so beside a written line they just agree."""
    can_point = not any(entry and entry.line for entry in entries)
    title = text.POINT_AT_THE_BEST() if can_point else text.FUNNIEST()
    choices = [*map(_to_pick, entries)]
    # The cursor favours nobody, since who speaks first goes round.
    start = next((n for n, choice in enumerate(choices) if choice.about is first), 0)
    return Choose(title, choices, lesson="aloud", start=start, counts_in=can_point)


def _to_pick(entry: Entry | None) -> Choice:
    """With no phones this list is the game's resting screen, so it has the speakers' stars."""
    if entry is None:
        return Choice(text.NOBODY(), None)
    if entry.line:
        return Choice(unnamed(entry), entry)
    [speaker] = entry.authors
    label = f"{speaker.name} {STAR}{speaker.stars}" if speaker.stars else speaker.name
    return Choice(label, entry, about=speaker)


def what_now(question: steps.PunchlineQuestion) -> str:
    match question:
        case steps.Write():
            return text.HELP_WRITE
        case steps.SayAloud():
            return text.HELP_ALOUD
        case steps.Vote():
            return text.HELP_VOTE
        case steps.Best():
            return text.HELP_BEST
        case steps.Theme():
            return text.HELP_THEME
        case _:
            assert_never(question)


def scores(game: Punchline) -> list[Score]:
    """A seat's bar is full at a star a round, or at the leader's count once that is more."""
    full = max([game.rounds, *(player.stars for player in game.seated)])
    return [
        Score(p, str(p.stars), partial(text.HAS_STARS, count=p.stars), STAR, gauge=(p.stars, full))
        for p in game.seated
    ]


def banner(game: Punchline) -> str:
    if game.over:
        return ""
    if game.is_play_off:
        return text.PLAY_OFF()
    return text.ROUND(number=game.turns + 1, total=game.rounds)


def story(game: Punchline, say: Measure) -> str:
    said = [text.TOO_FEW()] if game.ending == "too few players" else []
    said.append(text.WON_WITH(count=game.leaders[0].stars) if game.leaders else text.NO_STARS())
    if best := game.highlight:
        authors = names_of([game.players[author] for author in best.authors])
        said.append(text.HIGHLIGHT(line=legible(Verbatim(best.line)), names=authors))
    return lines(*said)
