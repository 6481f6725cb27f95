"""What Deal or No Drink hands to the box, and to the referee."""

from typing import Any

from device.engine.game import Act, Game, Screens
from device.engine.stock import latest_last
from device.games.deal import COVER, board, bot, messages, rules, screens, text, touch
from device.games.deal.own_tiles import MOST_OWN
from device.games.deal.state import Deal, Drinker


def view(deal: Deal) -> dict[str, Any]:
    tiles = {str(number): tile for number, tile in enumerate(deal.tiles, 1) if tile}
    return {"direction": deal.direction, "rule": deal.rule_in_english, "tiles": tiles}


def player_view(deal: Deal, player: Drinker) -> dict[str, Any]:
    return {"alts": player.alts, "immune": player.immune, "skips": player.skips, "out": player.out}


def used(deal: Deal) -> dict[str, list[int]]:
    done = {"activities": deal.activities_done, "categories": deal.categories_done}
    return {name: latest_last(deal.variant.used.get(name, ()), done[name]) for name in done}


def upgrade(state: dict[str, Any], version: int) -> dict[str, Any]:
    """Version 1 kept a spoken rule as the English words that the screen showed for it."""
    for id, player in enumerate(state.get("players") or ()):
        if isinstance(player, dict) and state.get("rule") == f"{player.get('name')}'s rule":
            return state | {"rule": "", "rule_maker": id}
    return state


GAME = Game(
    id="deal",
    seats=range(2, 9),
    state=Deal,
    player=Drinker,
    options=COVER.options,
    setup=rules.setup,
    turn=rules.turn,
    acts={
        "breach": Act(rules.breach, text.BREACH, text.WHO_BROKE_IT, refusal=rules.no_breach),
        "join": Act(rules.join),
        "leave": Act(rules.carry_on),
    },
    rejoin=rules.rejoin,
    view=view,
    player_view=player_view,
    bot=bot.bot,
    version=2,
    upgrade=upgrade,
    is_out=lambda deal, player: player.out,
    used=used,
    takes={"tile": MOST_OWN, "activity": 16, "category": 8, "rule": 8},
    used_items=lambda deal: [deal.variant.items[place] for place in deal.items_done],
    show=Screens(
        title=COVER.title,
        blurb=text.BLURB,
        scene=screens.scene,
        what_now=screens.what_now,
        message=messages.message,
        scores=board.scores,
        lights=board.lights,
        chart=board.chart,
        story=board.story,
        lessons=text.LESSONS,
        banner=board.banner,
        touch=touch.TOUCH,
    ),
)
