"""The rules of hot potato. They have no clock: they are only told who was left holding it."""

from device.engine.steps import GO_ON, drink
from device.games.potato import steps
from device.games.potato.state import FIRST_STARS, MOST_ROUNDS, ROUNDS, Catcher, Potato
from device.games.potato.steps import Steps


def setup(game: Potato) -> Steps[None]:
    for player in game.players:
        player.stars = FIRST_STARS
    yield from game.stock.shuffle()


def turn(game: Potato) -> Steps[None]:
    starter = game.current
    yield from steps.Ready(starter, GO_ON).ask()
    category = yield from game.stock.draw(starter, game.others(starter))
    yield steps.Flipped(starter)
    holder = yield from steps.WhoHeldIt(None, game.circle(starter), category).ask()
    passer = None if game.for_lives else game.after(holder, -game.direction)
    loses_a_star = holder.stars > 0
    holder.stars -= loses_a_star
    if passer:
        passer.stars += 1
    yield steps.Burnt(holder, passer, loses_a_star)
    yield drink(holder, 1, "burnt")
    game.current = holder
    if game.for_lives:
        game.for_lives = False
    else:
        yield from after_round(game, game.turns + 1)


def after_round(game: Potato, number: int) -> Steps[None]:
    if number >= MOST_ROUNDS or (number >= ROUNDS and len(game.leaders) == 1):
        game.finish(game.leaders, "most stars")
    elif number == ROUNDS:
        yield steps.PlayOff(None, game.leaders)
    elif number == ROUNDS // 2:
        # Else whoever sits before the slowest player would win every game.
        game.direction = -game.direction
        yield steps.Reversed(None)


def join(game: Potato, player: Catcher) -> Steps[None]:
    player.stars = fewest_stars(game, beside=player)
    yield steps.HeadStart(player, player.stars)


def rejoin(game: Potato, player: Catcher, missed_turns: bool) -> Steps[None]:
    """Nobody can keep a lead by staying away."""
    if missed_turns:
        player.stars = min(player.stars, fewest_stars(game, beside=player))
    yield steps.HeadStart(player, player.stars)


def fewest_stars(game: Potato, beside: Catcher) -> int:
    return min((p.stars for p in game.others(beside) if not game.sits_out(p)), default=FIRST_STARS)


def leave(game: Potato, player: Catcher) -> Steps[None]:
    if len(game.circle(game.current)) < 2:
        game.for_lives = False
    staying = [p for p in game.circle(game.current) if not p.leaving]
    if len(game.seated) < 2 or not staying:
        game.finish(staying, "last standing")
    elif game.is_play_off and len(game.leaders) == 1:
        game.finish(game.leaders, "most stars")
    else:
        game.current = staying[0]
    yield from ()
