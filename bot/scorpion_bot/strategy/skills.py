"""How well each level judges. Their names and their pace are in `scorpion_core.levels`."""

from msgspec import Struct


class Skill(Struct, frozen=True):
    #: How many winnable guesses at the unseen cards it weighs its choices against.
    guesses: int
    #: The chance that it plays on for a while without thinking.
    carelessness: float
    #: How many positions it looks through for moves that make a probe safer. With any, it also counts
    #: its actions when it has to go back.
    foresight: int = 0


#: The most that any level weighs while its worker is short of CPU.
HURRIED_GUESSES = 2

SKILLS: dict[int, Skill] = {
    1: Skill(guesses=1, carelessness=0.8),
    2: Skill(guesses=1, carelessness=0.45),
    3: Skill(guesses=2, carelessness=0.2),
    4: Skill(guesses=4, carelessness=0.07),
    5: Skill(guesses=30, carelessness=0.0, foresight=40),
}
