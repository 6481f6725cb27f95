"""What is kept of a quiz night: each team's place, points and answers."""

from device.engine.results import Answer, Entrant, Put, Results
from device.games.night.state import Night, Team


def results(night: Night) -> Results:
    """A team that has left or was removed is in none of it."""
    settled = night.settled
    questions = [
        Put(item.round, item.text, item.answer) for item in (night.questions[n] for n in settled)
    ]
    teams = [
        Entrant(team.name, place, team.points, team.id in (night.winners or ()))
        for team, place in night.places.items()
    ]
    answers = [[_answer(night, team, n) for n in settled] for team in night.places]
    return Results(teams, night.over, questions, answers)


def _answer(night: Night, team: Team, question: int) -> Answer:
    mark, given = team.marks.get(question, ("", ""))
    return mark, given, night.worth(question) * team.was_right(question)
