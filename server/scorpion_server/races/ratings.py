"""Openskill's Plackett-Luce model, shown on a 1500-centred scale."""

from openskill.models import PlackettLuce

from scorpion_core.wire.server_messages import Rating
from scorpion_server.races.events import Skill

PROVISIONAL_RACES = 10
CENTRE = 1500
# As in chess, a settled player who is 400 points ahead then wins about ten times in eleven.
_POINTS_PER_MU = 30

_model = PlackettLuce()
NEWCOMER = Skill(_model.mu, _model.sigma, 0)


def rating_of(skill: Skill) -> Rating:
    return Rating(round(CENTRE + _POINTS_PER_MU * (skill.mu - NEWCOMER.mu)), skill.races < PROVISIONAL_RACES)


def after_race(skills: list[Skill], winner: int | None) -> tuple[Skill, ...]:
    teams = [[_model.rating(skill.mu, skill.sigma)] for skill in skills]
    ranks = [1.0 if winner in (seat, None) else 2.0 for seat in range(len(skills))]
    rated = _model.rate(teams, ranks=ranks)
    return tuple(Skill(new.mu, new.sigma, old.races + 1) for old, (new,) in zip(skills, rated, strict=True))
