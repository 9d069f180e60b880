"""Bringing what an older release saved up to today's format."""

from .rounds import open_round_for_today, round_from_format_1, state_from_format_1
from .setups import overrides_from_format_1, setup_from_format_1

__all__ = [
    "open_round_for_today",
    "overrides_from_format_1",
    "round_from_format_1",
    "setup_from_format_1",
    "state_from_format_1",
]
