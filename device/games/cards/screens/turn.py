"""A turn on the box: a cursor on the map, and a short list for the moves that have no room."""

from collections.abc import Sequence
from functools import partial

from device.engine.scenes import Choice, Choose, Outcome, Scene, Spot, Squares, percent
from device.games.cards import route
from device.games.cards.rules import pile
from device.games.cards.rules.fights import side_of
from device.games.cards.rules.moves import TurnSoFar
from device.games.cards.rules.odds import chance_to_beat
from device.games.cards.rules.questions import Go, Mill, Move, Pass, PlainMove, Reroll, Try, Turn
from device.games.cards.rules.state import Hero, Quest
from device.games.cards.screens import board, cursor, faces, fighting, text
from device.language import Extra, by_part


def scene(quest: Quest, turn: Turn) -> Scene:
    first = cursor.harmless_move(quest, turn)
    # Nobody would look for these on the map, so their list comes before it.
    if "redeal" in turn.options or first == "exit" or isinstance(first, Pass):
        return _other_moves(quest, turn, first, before_map=True)
    return _map(quest, turn, first)


def spot(label: str, verb: str, then: Outcome, space: str) -> Spot:
    return Spot(label, verb, then, board.CELLS[space], board.MARKS[space])


def squares(quest: Quest, spots: Sequence[Spot], first: object = None) -> Squares:
    """The cursor starts on the spot that leads to `first`, or else on the last."""
    start = next((n for n, each in enumerate(spots) if each.then == first), len(spots) - 1)
    return Squares(spots, start, partial(board.close_up, quest))


def passes(offers: Sequence[Pass]) -> list[Choice]:
    """Spare lands come first, and somebody's only one says so."""
    choices = []
    for offer in sorted(offers, key=lambda each: each.giver.mana.count(each.what) == 1):
        what = text.KINDS[offer.what]()
        if offer.giving:
            label = text.GIVE(what=what, name=offer.taker.name)
        else:
            label = text.TAKE_FROM(what=what, name=offer.giver.name)
        note = text.SWAP_NOTE() if offer.what in offer.taker.items else ""
        if offer.giver.mana.count(offer.what) == 1:
            note = text.ONLY_ONE(name=offer.giver.name)
        choices.append(Choice(label, offer, note, picture=f"cards/{offer.what}"))
    return choices


def _map(quest: Quest, turn: Turn, first: Move) -> Squares:
    hero = turn.player
    label = text.USE_THE_SHRINE if quest.is_shrine(hero.at) else text.STAY_OR_MORE
    if first in ("descend", "vote"):
        label = text.GO_DOWN
    # Otherwise ending the turn would look like the box's advice.
    said = by_part(Extra.LID, text.STEER(), label()) if _has_to_steer(quest, turn) else label()
    others = partial(_other_moves, quest, turn, first, before_map=False)
    return squares(quest, [*_spots(quest, turn), spot(said, text.MORE(), others, hero.at)], first)


def _has_to_steer(quest: Quest, turn: Turn) -> bool:
    """Whether the cursor stays put although there is somewhere worth going."""
    return cursor.must_steer(quest, turn.player) and isinstance(
        route.next_move(quest, turn), Go | Try
    )


def _spots(quest: Quest, turn: Turn) -> list[Spot]:
    """One for each room that can be tried, and each space that can be walked to."""
    hero, spots = turn.player, []
    near = TurnSoFar(quest, hero, turn.moves, turn.sick, False).ways()
    for move in turn.options:
        match move:
            case Try(room):
                spots.append(_room(quest, hero, move, near.before[room]))
            case Go(space):
                kind = quest.tiles.get(space, "corridor")
                label = text.WALK_TO.get(kind, text.WALK_TO_A_ROOM)
                spots.append(
                    spot(label(count=near.walks[space], room=space), text.WALK(), move, space)
                )
    return spots


def _room(quest: Quest, hero: Hero, move: Try, via: str) -> Spot:
    room = move.room
    if room not in quest.face_up:
        return spot(text.EXPLORE(room=room), text.OPEN(), move, room)
    card = pile.face(quest.face_up[room])
    if card.kind != "creature":
        return spot(text.PICK_UP(card=faces.name(card)), text.TAKE(), move, room)
    us = side_of(hero, [p for p in quest.partners(hero) if p.at == via])
    if quest.variant.flying and card.flying and not us.flying:
        foe = spot(text.A_FLYER(), text.OPEN(), move, room)
    else:
        # Deeper down, the odds wait for the extra cards.
        label = text.A_FOE if quest.level == 1 else text.A_FOE_WITH_HELP
        odds = percent(chance_to_beat(us.attack, card.defence))
        foe = spot(label(numbers=faces.figures(card), odds=odds), text.FIGHT(), move, room)
    # Once the room is tried, not even fleeing is safe.
    return foe._replace(note=fighting.risk(hero))


def _plain(quest: Quest, move: PlainMove) -> Choice:
    label, note = text.MOVES[move]
    if move in ("descend", "vote") and quest.on_last_level:
        label, note = text.GIVE_UP
    elif move == "vote" and len(quest.seated) == 1:
        label, note = text.MOVES["descend"]
    return Choice(label(), move, note())


def _hint(quest: Quest, turn: Turn) -> Choose:
    """The bot's move, to take with A or to leave with B."""
    return Choose(text.A_BOT_WOULD(), [_bots_move(quest, turn)])


def _bots_move(quest: Quest, turn: Turn) -> Choice:
    move = route.next_move(quest, turn)
    if isinstance(move, Go | Try):
        [place] = [each for each in _spots(quest, turn) if each.then == move]
        lit = board.spotlight(move.space if isinstance(move, Go) else move.room)
        choice = Choice(place.label, move, place.note, lit)
    elif isinstance(move, Pass):
        [choice] = passes([move])
    else:
        assert isinstance(move, str), "a bot's route has no spying and no roll for lives"
        choice = _plain(quest, move)
    return choice


def _other_moves(quest: Quest, turn: Turn, first: Move, before_map: bool) -> Choose:
    def plain(move: PlainMove) -> list[Choice]:
        return [_plain(quest, move)] if move in turn.options else []

    def further(name: str, offered: object, scene: Outcome) -> list[Choice]:
        label, note = text.MOVES[name]
        return [Choice(label(), scene, note())] if offered else []

    rerolls = [Choice(text.KINDS[m.mana](), m) for m in turn.options if isinstance(m, Reroll)]
    trades = passes([move for move in turn.options if isinstance(move, Pass)])
    mills = [
        spot(text.SPY_ON(room=m.room), text.SPY(), m, m.room)
        for m in turn.options
        if isinstance(m, Mill)
    ]
    to_the_map = partial(_map, quest, turn, first)
    has_to_steer = _has_to_steer(quest, turn)
    choices = [
        *(trade for trade in trades if trade.then == first),
        *plain("exit"),
        *further("move", before_map, to_the_map),
        *([faces.starred(_bots_move(quest, turn))] if has_to_steer else []),
        *plain("end"),
        *further("hint", not has_to_steer, partial(_hint, quest, turn)),
        *plain("redeal"),
        *plain("descend"),
        *plain("vote"),
        *further("reroll", rerolls, lambda: Choose(text.PAY_WHICH(), rerolls, text.NEW_LIVES())),
        *further("pass", trades, lambda: Choose(text.PASS_WHICH(), trades)),
        *further("mill", mills, lambda: squares(quest, mills)),
    ]
    wanted = (first, to_the_map, "end")
    start = next(n for then in wanted for n, choice in enumerate(choices) if choice.then == then)
    title = text.AT_THE_SHRINE if quest.is_shrine(turn.player.at) else text.WHAT_NEXT
    return Choose(title(name=turn.player.name), choices, start=start)
