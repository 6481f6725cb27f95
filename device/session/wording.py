"""The words of an announcement: who, what and how many."""

from collections import Counter
from collections.abc import Iterable, Sequence

from device.engine.measure import Serving
from device.engine.messages import Message, Revealed, Throw, names_of, picture_for
from device.language import Extra, by_part, lines, listed
from device.session import text
from device.session.narrator import Announcement
from device.session.view import Words

MOST_EXCEPTIONS = 1
MOST_LINES = 3


def words_of(told: Announcement) -> Words:
    """The last headline is the large one, and the one before it becomes the caption."""
    messages = told.messages
    headlines = [message.headline for message in messages if message.headline]
    said = [message.text for message in messages]
    revealed = [each for m in messages if not m.unveiling for each in m.reveal]
    if told.after.is_a_crowd:
        revealed = [*map(_counted, most_telling(revealed))]
    said += [by_part(Extra.LID, _line_of(each), "") for each in revealed]
    pictures = pictures_of(messages)
    if told.servings and any(message.keeps_headline for message in messages):
        gets = _by_name(told.servings)
        said.insert(0, _in_sentences(gets, dict.fromkeys(gets.values())))
    elif told.servings:
        headline, others = _who_gets_what(told)
        headlines.append(headline)
        said.insert(0, others)
        pictures = pictures or [picture_for(told.servings[0].word)]
    *earlier, headline = list(dict.fromkeys(headlines)) or [""]
    # Dice that decide nothing yet have a headline that their outcome makes needless.
    caption = earlier[-1] if earlier and told.servings else ""
    return Words(headline, lines(*dict.fromkeys(said)), pictures[-1] if pictures else "", caption)


def line_for_the_record(told: Announcement) -> str:
    """Its headline, with whom it was about. Out of its page, a bare "Skip" reads as an order."""
    headline = words_of(told).headline
    about = next((m.about for m in reversed(told.messages) if m.headline), None)
    names_somebody = any(score.player.name in headline for score in told.after.scores)
    if told.servings or names_somebody or not (headline and about):
        return headline
    return text.REVEALED(label=about.name, rest=headline)


def reminder_of(told: Announcement) -> str:
    """For drinks that needed no press. In the past tense, or it would be read as the next price."""
    return "" if told.must_be_read else in_the_past_tense(told.servings)


def in_the_past_tense(servings: Sequence[Serving]) -> str:
    """Empty unless they are all for one player."""
    gets = _by_name(servings)
    if len(gets) != 1:
        return ""
    [(name, drinks)] = gets.items()
    return text.GOT(name=name, drinks=drinks)


def pictures_of(messages: Sequence[Message]) -> list[str]:
    return list(dict.fromkeys(message.picture for message in messages if message.picture))


def throws_of(messages: Sequence[Message]) -> list[Throw]:
    """Single dice that one player rolls one after another lie in one row, and the last counts."""
    rows: list[Throw] = []
    for throw in (throw for message in messages for throw in message.throws):
        if (
            rows
            and throw.label
            and (rows[-1].label, rows[-1].colour) == (throw.label, throw.colour)
        ):
            throw = throw._replace(faces=[*rows.pop().faces, *throw.faces][-8:])
        rows.append(throw)
    return rows[-2:]


def most_telling(revealed: Sequence[Revealed], most: int = MOST_LINES) -> list[Revealed]:
    """Of a room's answers, those that won and then the commonest, in the order that they had."""
    ranked = sorted(enumerate(revealed), key=lambda each: (not each[1].wins, -len(each[1].players)))
    return [line for _, line in sorted(ranked[:most], key=lambda each: each[0])]


def _counted(revealed: Revealed) -> Revealed:
    label = text.REVEALED(label=revealed.label, rest=len(revealed.players))
    return Revealed(label, wins=revealed.wins) if len(revealed.players) > 1 else revealed


def _line_of(revealed: Revealed) -> str:
    """A page draws a table instead."""
    label, players, wins, faces, *_ = revealed
    rest = " ".join(map(str, faces)) or names_of(players)
    line = text.REVEALED(label=label, rest=rest) if rest else label
    return text.REVEALED_WINNER(line=line) if wins else line


def _who_gets_what(told: Announcement) -> tuple[str, str]:
    """A headline, and the sentences for anyone whom it does not cover."""
    gets = _by_name([s for s in told.servings if not s.player.bot] or told.servings)
    if len(gets) == 1:
        [(name, drinks)] = gets.items()
        return text.GETS(name=name, drinks=drinks), ""
    [(usual, _)] = Counter(gets.values()).most_common(1)
    seated = [score.player.name for score in told.after.scores if not score.player.bot]
    everyone = dict.fromkeys([*seated, *told.onlookers, *gets])
    exceptions = [name for name in everyone if gets.get(name) != usual]
    if len(exceptions) > MOST_EXCEPTIONS:
        headline, covered = text.A_ROUND(), ""
    else:
        wording = text.ALL_BUT if exceptions else text.EVERYONE
        headline, covered = wording(names=listed(exceptions), drinks=usual), usual
    others = [drinks for drinks in dict.fromkeys(gets.values()) if drinks != covered]
    return headline, _in_sentences(gets, others)


def _in_sentences(gets: dict[str, str], amounts: Iterable[str]) -> str:
    """One for each amount, with the names of those who get it."""
    names = {drinks: listed(name for name in gets if gets[name] == drinks) for drinks in amounts}
    return lines(*(text.GET(names=names[drinks], drinks=drinks) for drinks in names))


def _by_name(servings: Sequence[Serving]) -> dict[str, str]:
    """Two sips are "2 sips". If the cap falls between them, they are "1 sip, 1 water"."""
    added: dict[str, dict[str, Serving]] = {}
    for player, amount, word in servings:
        own = added.setdefault(player.name, {})
        own[word] = Serving(player, amount + (own[word].amount if word in own else 0), word)
    return {name: listed(map(str, own.values())) for name, own in added.items()}
