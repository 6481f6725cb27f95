"""A quiz night from start to end. Each turn is one order of the host, such as to ask the next."""

from device.engine.steps import GO_ON
from device.games.night import steps
from device.games.night.asking import ask
from device.games.night.state import Night, Team
from device.games.night.steps import Steps


def setup(night: Night) -> Steps[None]:
    if night.gaps:
        yield from steps.NotWhole(None, GO_ON, night.gaps).ask()


def turn(night: Night) -> Steps[None]:
    is_deadlocked = not night.has_another and len(night.leaders) > 1
    may_end, may_pick = night.asked > 0 and not night.is_played_out, night.leaders * is_deadlocked
    spelt = yield from steps.WhatNext(None, None, night.seated, may_end, may_pick).ask()
    order = steps.order_in(spelt)
    match order.verb:
        case "next":
            yield from go_on(night)
        case "standings":
            yield standings(night)
        case "overrule":
            yield overrule(night, order.number, night.players[order.team])
        case "correct" if order.number:
            night.players[order.team].points += order.number
            yield steps.Corrected(night.players[order.team], order.number)
        case "pick":
            night.picked = order.team
            yield from finish(night)
        case "end":
            night.ends_early = True


def go_on(night: Night) -> Steps[None]:
    question = night.open
    if night.owes_the_standings:
        yield standings(night)
    elif not night.has_another:
        yield from finish(night)
    elif night.is_played_out:
        yield from ask(night, question, night.leaders)
        night.tie_breaks += 1
    else:
        yield from ask(night, question, night.seated)
        night.asked += 1
        night.has_ended_a_round = question == night.round_of(question).questions[-1]
        may_change = any(night.is_in_doubt(question, team) for team in night.seated)
        if night.owes_the_standings and not may_change:
            yield standings(night)


def standings(night: Night) -> steps.Standings:
    night.has_ended_a_round = False
    return steps.Standings(None)


def overrule(night: Night, question: int, one: Team) -> steps.Overruled:
    teams = next(group for group in night.alike(question) if one in group)
    is_right = not one.was_right(question)
    for team in teams:
        team.marks[question] = "right" if is_right else "wrong", team.marks[question][1]
        team.points += night.worth(question) * (1 if is_right else -1)
    return steps.Overruled(None, teams, question, one.marks[question][1], is_right)


def finish(night: Night) -> Steps[None]:
    """Teams that no tie-break has parted share the win, unless they have scored nothing."""
    leaders = night.leaders
    has_won = any(team.points > 0 for team in leaders) or len(leaders) < len(night.seated)
    yield steps.Standings(None, is_final=True)
    night.finish(leaders if has_won else [], "most points" if has_won else "no points")


def join(night: Night, team: Team) -> Steps[None]:
    """A late team starts from nothing, and one that comes back has what it had."""
    yield from ()


def leave(night: Night, team: Team) -> Steps[None]:
    """No team has a turn, but the engine wants `current` to be one that is there."""
    night.current = night.seated[0]
    yield from ()
