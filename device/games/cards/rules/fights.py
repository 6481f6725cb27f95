"""Combat: who stands on each side, attacking and fleeing, items, and the dice."""

from math import prod

from device.games.cards.rules import events, party, pile
from device.games.cards.rules.odds import ESCAPE, ESCAPES_ON, chance_to_beat, dice_for
from device.games.cards.rules.questions import (
    AttackOrFlee,
    Fighter,
    Odds,
    Prospects,
    RollFor,
    Steps,
    Use,
    WhichItems,
    roll,
)
from device.games.cards.rules.state import Hero, Quest

MOST_EXTRA_CARDS = 2
USES: dict[Use, tuple[str, ...]] = {
    "none": (),
    "instant": ("instant",),
    "artifact": ("artifact",),
    "both": ("instant", "artifact"),
}


def fight(quest: Quest, hero: Hero, room: str, known: bool) -> Steps[bool]:
    """Whether the hero takes the room."""
    extras = yield from draw_extras(quest, hero)
    foes = foes_of(quest, quest.face_up[room], extras)
    us = side_of(hero, quest.partners_beside(hero))
    flying = quest.variant.flying
    can_attack = not flying or us.flying or not any(foe.flying for foe in foes)
    out_of_reach = flying and us.flying and not any(foe.flying for foe in foes)

    prospects = _prospects(quest, hero, room, us, foes, escape=1.0 if out_of_reach else ESCAPE)
    question = AttackOrFlee(hero, ["attack", "flee"] if can_attack else ["flee"], prospects, known)
    attacking, won = (yield from question.ask()) == "attack", False
    use: Use = "none"
    if not attacking and (out_of_reach or (yield from roll(hero, RollFor("flee"))) in ESCAPES_ON):
        yield events.Fled(hero, room)
    else:
        if not attacking:
            yield events.Caught(hero)
        use = yield from WhichItems(hero, uses(hero), prospects, attacking).ask()
        us = armed(us, hero, use)
        pile.discard(quest, *(hero.items.pop(item) for item in USES[use]))
        won = yield from battle(quest, hero, us, foes, attacking)
    pile.discard(quest, *extras)
    yield events.FightOver(hero, won, USES[use], len(extras))
    return won


def draw_extras(quest: Quest, hero: Hero) -> Steps[list[str]]:
    """Drawn before the choice to fight, so that the odds on show are the true ones."""
    count = min(quest.level - 1, MOST_EXTRA_CARDS) if quest.house_rules else quest.level - 1
    extras = []
    for _ in range(count):
        if card := (yield from pile.draw(quest, hero, "extra")):
            extras.append(card)
            yield events.DrewExtra(hero, *pile.shown(quest, card))
    return extras


def foes_of(quest: Quest, monster: str, extras: list[str]) -> list[Fighter]:
    foes: list[Fighter] = []
    for card in (monster, *extras):
        face = pile.face(card)
        if face.kind == "creature":
            foes.append(Fighter(face.attack, face.defence, face.flying, pile.name_of(quest, card)))
        else:
            # A land has no numbers, so it adds nothing.
            foes[0] = foes[0].plus(face)
    return foes


def side_of(hero: Hero, helpers: list[Hero]) -> Fighter:
    us = Fighter(0, 0)
    for member in (hero, *helpers):
        assert member.character
        us = us.plus(pile.face(member.character))
    return us


def uses(hero: Hero) -> list[Use]:
    return [use for use, items in USES.items() if all(item in hero.items for item in items)]


def armed(us: Fighter, hero: Hero, use: Use) -> Fighter:
    for item in USES[use]:
        us = us.plus(pile.face(hero.items[item]))
    return us


def battle(
    quest: Quest, hero: Hero, us: Fighter, foes: list[Fighter], attacking: bool
) -> Steps[bool]:
    for beaten, foe in enumerate(foes):
        if beaten:
            yield events.BeatOne(hero)
        won = yield from clash(hero, us, foe, attacking, caught=not (attacking or beaten))
        if not won:
            yield events.Lost(hero, was=hero.life, life=hero.life - 1, caught=not attacking)
            yield from party.lose_life(quest, hero)
            return False
    was = hero.life
    party.gain_life(hero)
    hero.kills += len(foes)
    yield events.Won(hero, was, hero.life, caught=not attacking)
    return True


def clash(hero: Hero, us: Fighter, foe: Fighter, attacking: bool, caught: bool) -> Steps[bool]:
    attacker, defender = (us, foe) if attacking else (foe, us)
    for_attack = RollFor("attack", foe, attacking, caught=caught)
    for_defence = RollFor("defence", foe, attacking)
    while True:
        attack = yield from roll(hero, for_attack, dice_for(attacker.attack))
        defence = yield from roll(hero, for_defence, dice_for(defender.defence))
        yield events.Clashed(hero, foe.name, attacking, attack, defence)
        if attack != defence:
            return (attack > defence) == attacking
        for_attack = RollFor("attack", foe, attacking, again=attack)


def _prospects(
    quest: Quest, hero: Hero, room: str, us: Fighter, foes: list[Fighter], escape: float
) -> Prospects:
    attack, defend = {}, {}
    for use in uses(hero):
        side = armed(us, hero, use)
        attack[use] = prod(chance_to_beat(side.attack, foe.defence) for foe in foes)
        defend[use] = prod(chance_to_beat(side.defence, foe.attack) for foe in foes)
    helpers, numbers = quest.partners_beside(hero), (us.attack, us.defence)
    return Prospects(room, foes, helpers, numbers, Odds(escape, attack, defend))
