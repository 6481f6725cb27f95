"""The rules of Deal or No Drink: set-up, a turn, the tiles, shots, and the endings."""

from typing import Literal, assert_never

from device.engine.items import Kind, with_names
from device.engine.state import leaders_by
from device.engine.steps import GO_ON, Flip, Pick, Shuffle, drink
from device.engine.stock import due, history_of, met_earlier
from device.games.deal import steps, text
from device.games.deal.own_tiles import own_mix
from device.games.deal.state import Deal, Drinker
from device.games.deal.steps import Steps, Why
from device.games.deal.tiles import Tile


def setup(deal: Deal) -> Steps[None]:
    variant = deal.variant
    for player in deal.players:
        player.alts = variant.alts
    deal.oldest_first = True
    tiles = tiles_for(deal)
    deal.tiles = [None] * len(tiles)
    # An owner's tiles are all laid out, so as many standard ones stay in the pile, by lot.
    own = own_mix([*deal.own_tiles.values()], room=len(tiles))
    places = [str(number) for number in deal.face_down]
    yield Shuffle("tiles", [*tiles, *own], onto=places, including=own)


def tiles_for(deal: Deal) -> list[str]:
    tiles = [tile for tile, count in deal.variant.tiles.items() for _ in range(count)]
    # Five and seven players cannot share 24 tiles evenly.
    if len(tiles) == 24 and len(deal.players) == 5:
        tiles.append("safe")
    if len(tiles) == 24 and len(deal.players) == 7:
        for tile in ("safe", "take1", "categories"):
            tiles.remove(tile if tile in tiles else max(tiles, key=tiles.count))
    if deal.variant.allow_waterfall:
        return tiles
    return ["safe" if tile == "waterfall" else tile for tile in tiles]


def turn(deal: Deal) -> Steps[None]:
    player = deal.current
    number = yield from steps.PickTile(player, deal.face_down).ask()
    kinds = [key for key in deal.kinds if key != "waterfall" or deal.variant.allow_waterfall]
    key = yield Flip("tile", "tiles", str(number), player, kinds=kinds, about=number)
    deal.tiles[number - 1] = key
    tile = deal.kinds[key]
    tile = tile._replace(words=(yield from with_names(tile.words, player, deal.rivals(player))))
    yield steps.Flipped(player, number, tile)
    yield from obey(deal, player, tile)
    if not ended(deal):
        yield from pass_turn(deal)


def pass_turn(deal: Deal) -> Steps[None]:
    while (player := deal.rivals(deal.current)[0]).skips:
        player.skips = False
        deal.current = player
        yield steps.Skipped(player)
    deal.current = player


def obey(deal: Deal, player: Drinker, tile: Tile) -> Steps[None]:
    match tile.effect:
        case "me":
            yield from give_shots(deal, player, tile.drinks, tile)
        case "left" | "right":
            neighbour = deal.after(player, deal.direction * (1 if tile.effect == "left" else -1))
            if neighbour.out:
                yield steps.Missed(neighbour)
            else:
                yield from give_shots(deal, neighbour, tile.drinks, tile)
        case "choose":
            target = yield from steps.Target(player, deal.rivals(player), tile).ask()
            yield from give_shots(deal, target, tile.drinks, tile)
        case "everyone" | "others":
            drinkers = deal.standing if tile.effect == "everyone" else deal.rivals(player)
            if tile.own:
                yield from give_a_round(deal, drinkers, tile)
            else:
                for drinker in drinkers:
                    yield from take_shots(deal, drinker, tile.drinks, tile)
        case "loser":
            circle = [*deal.rivals(player), player]
            named = yield from steps.WhoIsNamed(None, circle, tile).ask()
            yield from give_shots(deal, named, tile.drinks, tile)
        case "nobody":
            pass
        case "reverse":
            deal.direction = -deal.direction
        case "skip":
            player.skips = True
        case "immunity":
            player.immune = True
        case "waterfall":
            if chain := [p for p in (player, *deal.rivals(player)) if not p.bot]:
                yield from steps.Waterfall(None, GO_ON, chain).ask()
        case "categories":
            loser = yield from categories(deal, player)
            yield from give_shots(deal, loser, tile.drinks, tile)
        case "rule":
            yield from make_rule(deal, player)
        case _:
            assert_never(tile.effect)


def make_rule(deal: Deal, player: Drinker) -> Steps[None]:
    suggested = []
    for item in (item for item in deal.variant.items if item.kind == "rule"):
        suggested.append((yield from with_names(item.text, player, deal.rivals(player))))
    deal.rule = yield from steps.MakeRule(player, None, suggested).ask()
    deal.rule_maker, deal.own_rule = player.id, deal.rule in suggested
    yield steps.MadeRule(player, deal.rule_in_english or "")


def from_a_pack(deal: Deal, kind: Kind, player: Drinker, unseen: bool = False) -> Steps[str | None]:
    """An owner's activity or category, half the time by lot, until they run out."""
    items = deal.variant.items
    left = [n for n, item in enumerate(items) if item.kind == kind and n not in deal.items_done]
    if not left or (yield Pick("list", ["pack", "built in"], unseen)) != "pack":
        return None
    deal.items_done.append(left[0])
    return (yield from with_names(items[left[0]].text, player, deal.rivals(player)))


def categories(deal: Deal, player: Drinker) -> Steps[Drinker]:
    circle = [*deal.rivals(player), player]
    bots = [p for p in circle if p.bot]
    if bots:
        # Bots cannot speak, so each stumbles by lot, as often as its share of the table.
        drawn: Drinker = deal.players[(yield Pick("stumble", [p.id for p in circle]))]
        if drawn.bot:
            yield steps.Stumbled(drawn)
            return drawn
        people = [p for p in circle if not p.bot]
        circle = people if len(people) > 1 else [*people, bots[0]]
    category = (yield from from_a_pack(deal, "category", player)) or (yield from any_category(deal))
    return (yield from steps.WhoLost(None if player.bot else player, circle, category).ask())


def any_category(deal: Deal) -> Steps[str]:
    listed = deal.variant.categories
    if deal.oldest_first and (earlier := history_of(deal.variant.used, "categories", listed)):
        among = due([*map(listed.index, dict.fromkeys(listed))], [*earlier, *deal.categories_done])
    else:
        among = due(range(len(listed)), met_earlier(deal.variant.used, "categories", listed))
    category: str = yield Pick("category", [listed[n] for n in among])
    deal.categories_done.append(listed.index(category))
    return category


def give_shots(deal: Deal, player: Drinker, shots: int, why: Why) -> Steps[None]:
    if (yield from dodges(player, shots, why)):
        yield from do_activity(deal, player)
    elif player.immune:
        yield from block(player, shots)
    else:
        yield from take_shots(deal, player, shots, why)


def give_a_round(deal: Deal, players: list[Drinker], tile: Tile) -> Steps[None]:
    """Each may dodge or block it. All choose first, so that the rest drink together."""
    dodgers = []
    for player in players:
        if (yield from dodges(player, tile.drinks, tile)):
            dodgers.append(player)
    blockers = [player for player in players if player.immune and player not in dodgers]
    for player in (player for player in players if player not in dodgers + blockers):
        yield from take_shots(deal, player, tile.drinks, tile)
    for player in blockers:
        yield from block(player, tile.drinks)
    for player in dodgers:
        yield from do_activity(deal, player)


def dodges(player: Drinker, shots: int, why: Why) -> Steps[bool]:
    options: list[Literal["drink", "activity"]] = (
        ["drink", "activity"] if player.alts else ["drink"]
    )
    return (yield from steps.DrinkOrDodge(player, options, shots, why).ask()) == "activity"


def block(player: Drinker, shots: int) -> Steps[None]:
    player.immune = False
    yield steps.Blocked(player, shots)


def do_activity(deal: Deal, player: Drinker) -> Steps[None]:
    player.alts -= 1
    activity = yield from from_a_pack(deal, "activity", player, unseen=player.bot)
    activity = activity or (yield from any_activity(deal, unseen=player.bot))
    yield steps.Dodged(player, activity)
    if not player.bot:
        yield from steps.DoActivity(player, GO_ON, activity).ask()


def any_activity(deal: Deal, unseen: bool) -> Steps[str]:
    activities = deal.variant.activities
    if len(deal.activities_done) == len(activities):
        deal.activities_done.clear()
    unused = [n for n in range(len(activities)) if n not in deal.activities_done]
    earlier = history_of(deal.variant.used, "activities", activities) if deal.oldest_first else []
    drawn: int = yield Pick("activity", due(unused, earlier), unseen)
    deal.activities_done.append(drawn)
    return activities[drawn]


def take_shots(deal: Deal, player: Drinker, shots: int, why: Why) -> Steps[None]:
    player.out = deal.would_go_out(player, shots)
    yield drink(player, shots, why)
    if player.out:
        deal.knocked_out.append(player.id)
        yield steps.WentOut(player)


def ended(deal: Deal) -> bool:
    standing = [p for p in deal.standing if not p.leaving]
    if not standing:
        deal.finish([], "nobody left")
    elif len(standing) == 1:
        deal.finish(standing, "last standing")
    elif not deal.face_down:
        deal.finish(leaders_by(lambda p: -p.drinks, standing), "no tiles left")
    return deal.over


def breach(deal: Deal, player: Drinker) -> Steps[None]:
    yield from give_shots(deal, player, 1, "breach")
    yield from carry_on(deal, player)


def no_breach(deal: Deal, player: Drinker) -> str | None:
    if deal.rule is None:
        return text.NO_RULE()
    return text.ALREADY_OUT(name=player.name) if player.out else None


def join(deal: Deal, player: Drinker) -> Steps[None]:
    player.alts = deal.variant.alts
    yield from rejoin(deal, player, missed_turns=True)


def rejoin(deal: Deal, player: Drinker, missed_turns: bool) -> Steps[None]:
    """Whoever has missed turns is level with the highest count still in, at best."""
    if missed_turns and not player.out:
        player.catch_up(max(p.drinks for p in deal.rivals(player)))
    yield steps.HeadStart(player, player.drinks)


def carry_on(deal: Deal, player: Drinker) -> Steps[None]:
    """End the game or pass the turn on, if this player has just gone out or left."""
    if not ended(deal) and player is deal.current and (player.out or player.left):
        yield from pass_turn(deal)
