"""Putting characters into transports."""

from collections.abc import Sequence
from typing import cast

from ....engine import Sheet
from .chase import Person, Pilot
from .transports import Transport


def seated(side: Sequence[Sheet], transport: Transport) -> list[Pilot]:
    """A side's pilots. Whoever has no transport of their own shares this one, with the best driver at the wheel."""
    pilots = [each for each in side if isinstance(each, Pilot)]
    on_foot = [cast(Person, each.converted_to(Person)) for each in side if not isinstance(each, Pilot)]
    people = [member for each in on_foot for member in each.members()]
    if not people:
        return pilots
    best = max(range(len(people)), key=lambda place: people[place].skill)
    fields = people.pop(best).field_values() | {
        "transport": transport,
        "figure": transport.figure,
        "passengers": people,
    }
    return [*pilots, Pilot(**fields)]
