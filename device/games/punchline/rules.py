"""The rules of Punchline. A turn is one round: an opener, everybody's line, and the best."""

from collections import Counter
from collections.abc import Mapping, Sequence

from device.engine.answers import fold
from device.engine.items import Item
from device.engine.steps import GO_ON, Pick, Together, drink
from device.engine.stock import OURS
from device.games.punchline import steps, themes
from device.games.punchline.bot import LINES
from device.games.punchline.state import FEWEST_PLAYERS, MOST_PLAY_OFFS, Highlight, Punchline, Wit
from device.games.punchline.steps import ALOUD, ON_PHONES, PASS, Counted, Entry, Outcome, Steps
from device.language import Verbatim, translated

THEMES_OFFERED = 3


def setup(game: Punchline) -> Steps[None]:
    yield from game.stock().shuffle()
    yield from draw_an_opener(game, "")


def turn(game: Punchline) -> Steps[None]:
    """It ends by drawing the next opener, so that people can still join when they see one."""
    scorers = game.scorers
    answers = yield from gather(game, scorers)
    counted = yield from judge(game, answers, scorers)
    game.bots_said += [LINES.index(a) for p, a in answers.items() if p.bot and a in LINES]
    game.current, played = game.after(game.current), game.turns + 1
    if is_decided(game, played):
        finish(game)
        yield from toast(game, [player for player, line in answers.items() if line != PASS])
        return
    theme = ""
    if counted:
        writers = [player for player, line in answers.items() if line != ALOUD]
        theme = yield from pick_a_theme(game, writers, counted)
    if played >= game.rounds:
        yield steps.PlayOff(None, game.leaders)
    yield from draw_an_opener(game, theme)


def draw_an_opener(game: Punchline, theme: str) -> Steps[None]:
    drawn = yield from game.stock(theme).draw(game.current, game.others(game.current))
    game.venues_opener = str(drawn.text) if isinstance(drawn, Item) else ""


def gather(game: Punchline, scorers: Sequence[Wit]) -> Steps[dict[Wit, str | int]]:
    """Those with no phone speak once the others have written, or at once if nobody has one."""
    circle = [p for p in (game.current, *game.others(game.current)) if not p.bot]
    spoken: dict[Wit, str | int] = {}
    if game.may_speak and circle:
        speakers = [player for player in circle if player in scorers] or circle
        opening = steps.SayAloud(None, GO_ON, game.opener, speakers, opens_the_round=True)
        if (yield from opening.ask()) != ON_PHONES:
            spoken = dict.fromkeys(circle, ALOUD)
    questions = [steps.Write(p, None, game.opener) for p in game.seated if p not in spoken]
    answers = yield from Together(questions).ask()
    if speakers := [p for p in circle if answers.get(p) == ALOUD and p in scorers]:
        yield from steps.SayAloud(None, GO_ON, game.opener, speakers).ask()
    return spoken | answers


def judge(
    game: Punchline, answers: Mapping[Wit, str | int], scorers: Sequence[Wit]
) -> Steps[Counted | None]:
    """By secret vote, unless most have no phone: handing the box to each would take too long."""
    without_phones = [player for player in game.seated if answers[player] == ALOUD]
    spoken = [Entry([player]) for player in without_phones if player in scorers]
    written = yield from list_by_lot(answers)
    few_phones = 2 * len(without_phones) > sum(not player.bot for player in game.seated)
    if not (written or spoken):
        yield steps.Silence(None)
    elif few_phones or (len(spoken) == 1 and not written):
        yield from ask_the_table(written, spoken, scorers)
    else:
        return (yield from hold_a_vote(game, written + spoken, scorers))
    return None


def list_by_lot(answers: Mapping[Wit, str | int]) -> Steps[list[Entry]]:
    """Lines that are the same become one. They are sorted first, so no seat shapes the order."""
    alike: dict[str, dict[Wit, str]] = {}
    for player, line in answers.items():
        if isinstance(line, str) and line != PASS:
            worded = translated(line) if player.bot else Verbatim(line)
            alike.setdefault(fold(line).strip(" .!") or line, {})[player] = worded
    left, entries = sorted(alike), list[Entry]()
    while left:
        same = alike[left.pop((yield Pick("order", range(len(left)), unseen=True)))]
        entries.append(Entry(list(same), min(same.values()), len(entries) + 1))
    return entries


def hold_a_vote(
    game: Punchline, entries: Sequence[Entry], scorers: Sequence[Wit]
) -> Steps[Counted]:
    """Each vote is a star for all of a line's authors. An only line has one vote unasked."""
    chosen = list(entries)
    if len(entries) > 1:
        ballots = {player: steps.ballot_of(player, entries) for player in game.seated}
        questions = [
            steps.Vote(player, (*range(1, len(ballot) + 1), PASS), game.opener, entries)
            for player, ballot in ballots.items()
        ]
        votes = yield from Together(questions).ask()
        chosen = [ballots[p][place - 1] for p, place in votes.items() if isinstance(place, int)]
    counted = Counted(None, [Outcome(entry, chosen.count(entry)) for entry in entries])
    for entry, count in counted.outcomes:
        for author in entry.authors:
            author.stars += count * (author in scorers)
        is_a_persons = isinstance(entry.line, Verbatim)
        if is_a_persons and count > (game.highlight.votes if game.highlight else 1):
            game.highlight = Highlight(str(entry.line), count, [p.id for p in entry.authors])
    yield steps.Counting(None, counted)
    yield counted
    return counted


def ask_the_table(
    written: Sequence[Entry], spoken: Sequence[Entry], scorers: Sequence[Wit]
) -> Steps[None]:
    """In a play-off it is all of the written lines or none, or they would name their authors."""
    entries = list(spoken)
    if any(author in scorers for entry in written for author in entry.authors):
        yield steps.ReadOut(None, written)
        entries += written
    best = yield from steps.Best(None, (*entries, None)).ask()
    for author in best.authors if best else ():
        author.stars += author in scorers
    yield steps.Picked(None, best)


def pick_a_theme(game: Punchline, asked: Sequence[Wit], reveal: Counted) -> Steps[str]:
    """The most picks decide, and a tie goes by lot."""
    stock = game.stock()
    offered, history = [themes.VENUES] * bool(stock.venues_left), stock.used()[OURS]
    while len(offered) < THEMES_OFFERED:
        others = [theme for theme in themes.PLACES if theme not in offered]
        offered.append((yield Pick("offer", themes.freshest(others, history), unseen=True)))
    questions = [steps.Theme(player, offered, reveal) for player in asked if not player.bot]
    picks = Counter((yield from Together(questions).ask()).values())
    most = max(picks[theme] for theme in offered)
    picked = [theme for theme in offered if picks[theme] == most]
    return str((yield Pick("theme", picked))) if most else ""


def is_decided(game: Punchline, played: int) -> bool:
    if len(game.leaders) > 1:
        return played >= game.rounds + MOST_PLAY_OFFS
    return played >= game.rounds


def finish(game: Punchline) -> None:
    game.finish(game.leaders, "most stars" if game.leaders else "no stars")


def toast(game: Punchline, took_part: Sequence[Wit]) -> Steps[None]:
    """The game's only drink. It is the same for the last as for the second."""
    winners = game.leaders
    guests = [p for p in took_part if not (p in winners or p.bot or p.leaving)]
    if winners and guests:
        yield steps.Toast(None, winners)
        for guest in guests:
            yield drink(guest, 1, "toast")


def join(game: Punchline, player: Wit) -> Steps[None]:
    """A latecomer starts level with whoever is last, but never joins a play-off's leaders."""
    stars = [other.stars for other in game.others(player)]
    player.stars = min(*stars, max(stars) - game.is_play_off)
    yield from ()


def rejoin(game: Punchline, player: Wit, missed_turns: bool) -> Steps[None]:
    """A leaver keeps their own stars, which may be enough to settle a play-off."""
    if is_decided(game, game.turns):
        finish(game)
    yield from ()


def leave(game: Punchline, player: Wit) -> Steps[None]:
    if player is game.current:
        game.current = game.after(player)
    if len(game.seated) < FEWEST_PLAYERS:
        game.finish(game.leaders, "too few players")
    elif is_decided(game, game.turns):
        finish(game)
    yield from ()
