"""From `override(...)`'s keywords to what the game is asked to do."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec

from ..engine.errors import ChaseError, shown
from ..engine.game import Game
from ..engine.journal import Override
from ..engine.model import Model
from ..engine.setup import Sheet, Side
from ..engine.state import LEFT
from ..engine.words import yes_or_no
from ..routes import Card, RouteRuleset
from ..routes.zones import Route
from . import repertoire


def truth(name: str, value: object) -> bool:
    try:
        return yes_or_no(value)
    except ChaseError as error:
        raise ChaseError(f"{name} {error}") from None


def override(game: Game, who: object, changes: Mapping[str, Any], *, carry_on: bool = False) -> str:
    """Makes the changes as one action, and gives a sentence that confirms them."""
    name = None if who is None else game.state.named(who).name
    if not changes:
        raise ChaseError("override needs a change, such as lead=5 or note='...'.")
    if len(changes) > 1 and (alone := changes.keys() & {"roll", "allow"}):
        raise ChaseError(f"{alone.pop()} cannot be combined with other changes: make them one after the other.")
    if "roll" in changes:
        return game.change_roll(changes["roll"], name)
    if "allow" in changes:
        if not game.prompt or game.prompt.kind != "choice" or name not in (None, game.prompt.actor):
            raise ChaseError(f"allow needs a pending choice{f' by {name}' if name else ''}.")
        confirmation = f"{game.prompt.actor} is allowed: {game.prompt.option(changes['allow']).label}."
        game.answer(changes["allow"], allowed=True)
        return confirmation
    return game.override(*_entries(game, name, dict(changes)), carry_on=carry_on)


def bring_in(game: Game, sheets: Sequence[Sheet], side: Side, *, hidden: bool) -> str:
    """Adds several newcomers as one action."""
    wishes = [{"add": sheet, "side": side, "hidden": hidden} for sheet in sheets]
    return game.override(*[entry for wish in wishes for entry in _entries(game, None, wish)])


def _entries(game: Game, who: str | None, changes: dict[str, Any]) -> list[Override]:
    for verb in ("remove", "reopen"):
        if changes.get(verb, True) is not True:
            raise ChaseError(f"{verb} can only be True, not {shown(changes[verb])}.")
    if changes.keys() & {"stunt", "card", "zones"} and not isinstance(game.ruleset, RouteRuleset):
        raise ChaseError(
            "These rules have no routes, cards or stunts. To add them, base the ruleset on "
            "chasewidgets.routes.RouteRuleset and its setup on RouteSetup."
        )
    if changes.pop("remove", False):
        changes["status"] = LEFT
    if "modifier" in changes:
        details = {key: changes.pop(key) for key in ("amount", "rounds", "on") if key in changes}
        changes["modifier"] = {"name": changes["modifier"], **details}
    if "stunt" in changes:
        changes["stunt"] = {"stunt": repertoire.stunt_from(changes["stunt"]), "targets": _targets(game, changes)}
        changes["stunt"]["free"] = yes_or_no(changes.pop("free", False))
    if "card" in changes:
        card = repertoire.card_from(changes["card"], _cards_on_route(game))
        changes["card"] = {"card": card, "targets": _targets(game, changes)}
    if "zones" in changes:
        route = Route(zones=changes.pop("zones"), difficulty=changes.pop("difficulty", game.state.setup.difficulty))
        changes["route"] = {"route": route}
    newcomers = _newcomers(game, who, changes) if "add" in changes else []
    return [
        Override(action, who, _as_data(action, each))
        for action, value in changes.items()
        for each in (newcomers if action == "add" else [value])
    ]


def _newcomers(game: Game, who: str | None, changes: dict[str, Any]) -> list[dict[str, Any]]:
    """An `add` for each participant that the sheet stands for. Takes the keywords that go with it out of `changes`."""
    setup, sheet = game.state.setup, changes["add"]
    side = setup.side_named(changes.pop("side", "pursuit"))
    if not isinstance(sheet, Mapping | Model):
        raise ChaseError(f"add: give the newcomer's sheet, such as {{'name': 'Guard'}}, not {shown(sheet)}.")
    arrival = {"side": side, "lead": changes.pop("lead", None)}
    if who is None and "hidden" in changes and truth("hidden", changes.pop("hidden")):
        arrival["hidden"] = True
    team = setup.sheets(side)
    return [{**arrival, "sheet": each} for each in setup.with_sheets(side, (*team, sheet)).sheets(side)[len(team) :]]


def _cards_on_route(game: Game) -> tuple[Card, ...]:
    return tuple([card for zone in game.state.setup.zones for card in (*zone.cards, *zone.pile)])


def _targets(game: Game, changes: dict[str, Any]) -> list[str]:
    target = changes.pop("target", None) or []
    several = isinstance(target, Iterable) and not isinstance(target, str)
    return [game.state.named(each).name for each in (target if several else [target])]


def _as_data(name: str, value: object) -> object:
    """A value as the journal keeps it, so that a saved chase replays the same."""

    def plain(other: Any) -> object:
        if isinstance(other, Model):
            return other.model_dump(mode="json")
        if hasattr(other, "item"):  # A NumPy number.
            return other.item()
        raise ChaseError(f"{name} cannot be {shown(value)}.")

    try:
        return msgspec.to_builtins(value, enc_hook=plain)
    except TypeError:
        raise ChaseError(f"{name} cannot be {shown(value)}.") from None
