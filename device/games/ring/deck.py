"""The 52 cards. A rank has one meaning, and each of its suits has words of its own."""

from typing import NamedTuple

from device.engine.items import Who
from device.games.ring import text
from device.games.turning.cards import Card, CardSet, Contest
from device.language import phrase

SUITS = ("hearts", "diamonds", "clubs", "spades")
MOST_TURNS = 30
"""The kings are shuffled to lie among this many, which keeps a game under ten minutes."""
RULE_TURNS = 6
RACE = Contest(text.WHO_WAS_LAST, text.YOU_WERE_LAST)
GOING_ROUND = Contest(text.WHO_IS_STUCK, text.YOU_GOT_STUCK, seconds=15)


class Rank(NamedTuple):
    """The four cards of one rank. Its texts and reminders are in the order of the suits."""

    key: str
    title: str
    who: Who
    picture: str
    texts: tuple[str, str, str, str]
    contest: Contest = Contest()
    reminders: tuple[str, str, str, str] | None = None
    """Only for a rank whose cards are rules."""


RANKS = (
    Rank(
        "ace",
        phrase("Ace is All"),
        "everyone",
        "ring/all",
        (
            phrase("{me} leads a cheer for old friends."),
            phrase("{me} leads a cheer for the bar staff."),
            phrase("{me} leads a cheer for new friends."),
            phrase("{me} leads a cheer for tonight."),
        ),
    ),
    Rank(
        "2",
        phrase("Two is You"),
        "choose",
        "deal/choose1",
        (
            phrase("{me}, pick someone. Be sweet about it."),
            phrase("{me}, pick someone who looks too lucky."),
            phrase("{me}, pick someone. Revenge is allowed."),
            phrase("{me}, pick someone. Pause for drama."),
        ),
    ),
    Rank(
        "3",
        phrase("Three is Me"),
        "me",
        "ring/me",
        (
            phrase("This one is all yours."),
            phrase("You turned it, so you keep it."),
            phrase("There is nobody else to blame."),
            phrase("Take a bow."),
        ),
    ),
    Rank(
        "4",
        phrase("Four is Floor"),
        "loser",
        "ring/floor",
        (
            phrase("All point at the floor! The last one loses."),
            phrase("All look under the table! The last one loses."),
            phrase("All lay a hand on the table! The last one loses."),
            phrase("All duck! The last one loses."),
        ),
        RACE,
    ),
    Rank(
        "5",
        phrase("Five is Jive"),
        "loser",
        "ring/jive",
        (
            phrase("All do jazz hands! The last one loses."),
            phrase("All play air guitar! The last one loses."),
            phrase("All dance like a robot! The last one loses."),
            phrase("All copy {me}'s dance move! The last one loses."),
        ),
        RACE,
    ),
    Rank(
        "6",
        phrase("Six Kicks Left"),
        "left",
        "ring/kick",
        (
            phrase("It lands on {me}'s left."),
            phrase("That is what you get for sitting by {me}."),
            phrase("{me} passes it to the left."),
            phrase("A gift from your neighbour, {me}."),
        ),
    ),
    Rank(
        "7",
        phrase("Seven is Heaven"),
        "loser",
        "ring/heaven",
        (
            phrase("All point at the sky! The last one loses."),
            phrase("All look up! The last one loses."),
            phrase("All flap your wings! The last one loses."),
            phrase("All give yourself a halo! The last one loses."),
        ),
        RACE,
    ),
    Rank(
        "8",
        phrase("Eight is Mates"),
        "others",
        "ring/mates",
        (
            phrase("Three cheers for {me}!"),
            phrase("Give {me} a round of applause."),
            phrase("Give {me} a big wave."),
            phrase("Give {me} a thumbs up."),
        ),
    ),
    Rank(
        "9",
        phrase("Nine is Rhyme"),
        "loser",
        "ring/rhyme",
        (
            phrase('Take turns to rhyme with "cat". {me} starts.'),
            phrase('Take turns to rhyme with "night". {me} starts.'),
            phrase('Take turns to rhyme with "cake". {me} starts.'),
            phrase('Take turns to rhyme with "king". {me} starts.'),
        ),
        GOING_ROUND,
    ),
    Rank(
        "10",
        phrase("Ten is Topics"),
        "loser",
        "ring/topics",
        (
            phrase("Take turns to name a fruit. {me} starts."),
            phrase("Take turns to name a capital city. {me} starts."),
            phrase("Take turns to name a sport. {me} starts."),
            phrase("Take turns to name a sea creature. {me} starts."),
        ),
        GOING_ROUND,
    ),
    Rank(
        "jack",
        phrase("Jack's Rule"),
        "nobody",
        "ring/jack",
        (
            phrase("Nobody may say anyone's name."),
            phrase('Nobody may say "yes" or "no".'),
            phrase("Nobody may touch their own face."),
            phrase("Everyone must talk like a pirate."),
        ),
        reminders=(
            phrase("Say no names"),
            phrase("Never say yes or no"),
            phrase("Hands off your face"),
            phrase("Talk like a pirate"),
        ),
    ),
    Rank(
        "queen",
        phrase("Queen's Rule"),
        "nobody",
        "ring/queen",
        (
            phrase("Bow whenever you speak to {me}."),
            phrase("Thank {me} before you turn a card."),
            phrase("When {me} puts a thumb on the table, copy it."),
            phrase("When {me} waves, everyone must wave back."),
        ),
        reminders=(
            phrase("Bow to {me}"),
            phrase("Thank {me}"),
            phrase("Copy {me}"),
            phrase("Wave to {me}"),
        ),
    ),
)


def _cards_of(rank: Rank) -> list[Card]:
    return [
        Card(
            f"{rank.key}-{suit}",
            rank.title,
            rank.texts[number],
            rank.who,
            picture=rank.picture,
            face=f"faces/{rank.key}-{suit}",
            turns=RULE_TURNS if rank.reminders else 0,
            reminder=rank.reminders[number] if rank.reminders else "",
            contest=rank.contest,
            is_brief=True,
        )
        for number, suit in enumerate(SUITS)
    ]


KINGS = [
    Card(f"king-{suit}", text.KING, who="nobody", picture="ring/king", face=f"faces/king-{suit}")
    for suit in SUITS
]
"""A king costs nobody anything. What is said of one depends on how many have come before."""
_CARDS = [*(card for rank in RANKS for card in _cards_of(rank)), *KINGS]
_KINGS = [king.key for king in KINGS]
CARD_SET = CardSet({card.key: card for card in _CARDS}, MOST_TURNS, certain=_KINGS, closing=_KINGS)
