"""The picture of a game that opens a lesson or a coached chase."""

from ..engine.game import Game
from ..engine.lessons import Idea
from ..engine.ruleset import AnyRuleset
from ..engine.setup import Setup
from ..engine.words import listed

TRIAL_CHASES = 6
TRIAL_ROUNDS = 30


def completed(idea: Idea, ruleset: AnyRuleset, setup: Setup) -> Idea:
    """The idea, with whatever its author left out drawn from the rules."""
    fleeing, chasing = (listed([sheet.name for sheet in setup.sheets(side)]) for side in ("quarry", "pursuit"))
    return Idea(
        wants=idea.wants or f"{fleeing} must get away, and {chasing} must catch up.",
        ends=idea.ends or _endings(ruleset, setup),
        round=idea.round or ruleset.steps,
    )


def _endings(ruleset: AnyRuleset, setup: Setup) -> str:
    """Nothing declares which rules end a chase, so a few are played to find one for each ending."""
    rules: dict[object, str] = {}
    for seed in range(TRIAL_CHASES):
        game = Game(ruleset, setup.but(seed=seed))
        game.play(TRIAL_ROUNDS)
        for event in game.latest_events:
            if event.kind == "end" and event.rule in ruleset.rules:
                rules.setdefault(game.outcome, ruleset.rules[event.rule].text)
    return " ".join(dict.fromkeys(rules.values()))
