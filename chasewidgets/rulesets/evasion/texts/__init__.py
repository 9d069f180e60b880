"""The movement-score rules, in our own words."""

from ....engine import rulebook
from .acting import ACTING
from .advice import ADVICE
from .escaping import ESCAPING
from .moving import MOVING

RULES = rulebook(MOVING | ACTING | ESCAPING | ADVICE)
