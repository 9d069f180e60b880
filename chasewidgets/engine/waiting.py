"""Changes that wait for a round to stop, because the rules are holding lists of who is in the chase."""

from contextlib import suppress

from . import overrides
from .errors import ChaseError
from .journal import Override
from .ruleset import AnyRuleset
from .state import RUNNING, AnyState
from .table import Table

WAITS = ("status", "add", "name", "end", "reopen")


class _Rehearsal(Table):
    """A table on a copy of the state, which keeps the game master's notes."""

    def __init__(self, state: AnyState) -> None:
        self.state = state.copy()
        self.state.outcome = None  # The rules may have ended the chase, and still be finishing its round.
        self.notes: list[str] = []

    def note(self, text: str) -> None:
        self.notes.append(text)


class Waiting:
    """The changes made partway through one round. The state is left alone until they are `made`."""

    def __init__(self, ruleset: AnyRuleset, table: Table) -> None:
        self.ruleset, self.table = ruleset, table
        self.changes: list[Override] = []
        self.end_the_chase = False
        """Whether they would, in which case the round stops where it is."""

    def add(self, change: Override) -> None:
        """Checks a change on a copy of the state, and keeps it."""
        was_ended = self.end_the_chase
        if change.action == "reopen":
            if not was_ended:
                raise ChaseError("The chase has not ended, so there is nothing to reopen.")
            self._drop_ending()
        elif change.action == "status" and change.who in [who.name for who in self.table.state.everyone]:
            self._set_status(change)
        else:
            self.changes.append(change)
        rehearsal = self._rehearsed()
        self.end_the_chase = rehearsal.state.outcome is not None
        if was_ended and not self.end_the_chase:
            overrides.tell_reopened(self.table)
        elif not self.end_the_chase:
            waits = bool(self.changes) and self.changes[-1] is change
            self.table.note(
                f"When this round ends: {rehearsal.notes[-1]}" if waits else f"{change.who} stays as before."
            )

    def make(self) -> None:
        for change in self.changes:
            # Each has passed its rehearsal. The rest of the round may since have made it pointless.
            with suppress(ChaseError):
                overrides.apply(self.ruleset, self.table, change)

    def _set_status(self, change: Override) -> None:
        """A status replaces any that is waiting for the same person."""
        who = self.table.state.named(change.who)
        status = overrides.status_named(self.ruleset, who, change.value)
        self.changes = [each for each in self.changes if (each.action, each.who) != ("status", who.name)]
        if status == RUNNING:
            self.changes = [each for each in self.changes if each.action != "end"]
        if status != (who.fate or RUNNING):
            self.changes.append(change)

    def _drop_ending(self) -> None:
        """Drops the latest changes, until those that are left no longer end the chase."""
        while self._rehearsed().state.outcome:
            self.changes.pop()

    def _rehearsed(self) -> _Rehearsal:
        rehearsal = _Rehearsal(self.table.state)
        for change in self.changes:
            overrides.apply(self.ruleset, rehearsal, change)
        return rehearsal
