"""The launcher's New chase page."""

from collections.abc import Callable

from ...characters import Character, CharacterSheet
from ...engine.errors import ChaseError
from ...engine.game import Game
from ...engine.setup import SIDES, Setup
from ...odds.jobs import Steps, result_of
from ...routes import RouteSetup
from ...storage import shelf, shelved
from ..channel import Channel, handles
from ..forms import FormField, Values
from ..loading import ruleset_named
from ..messages import Command, Message
from ..route_kit import Dealing, dealing_for
from ..shelf import OnShelf
from . import casting, fairness, plans
from .plans import Found, Plan


class GetPlanForm(Command, frozen=True):
    ruleset: str


class PlanForm(Message, frozen=True):
    ruleset: str
    fields: list[FormField]
    """The two sides, and then the rest."""
    own: list[str]
    """The fields of a row that only these rules have."""
    skills: dict[str, str]
    """Those of them that hold a skill's bonus, each with its skill."""
    unused: list[str]
    """The fields of a character that are not on these rules' sheet."""
    common: list[str]
    """The fields of the scene that all rules have."""
    scene: Values
    """The fields of the scene that are picked unless they are typed, with their usual values."""
    dealing: Dealing


class PreviewPlan(Command, frozen=True):
    """The odds follow, as `Fairness` with this ticket."""

    plan: Plan
    ticket: str


class PlanPreview(Message, frozen=True):
    fleeing: list[dict[str, Found]]
    chasing: list[dict[str, Found]]
    problem: str = ""
    """Why it cannot start yet."""
    notes: tuple[str, ...] = ()


class StartPlan(Command, frozen=True):
    plan: Plan


class KeepPlan(Command, frozen=True):
    plan: Plan
    replaces: str | None = None


class GetPlan(Command, frozen=True):
    key: str


class KeptPlan(Message, frozen=True):
    plan: Plan


class StartPrepared(Command, frozen=True):
    key: str


class NewChase:
    def __init__(self, channel: Channel, play: Callable[[Game], None]) -> None:
        self.channel, self.play = channel, play
        self._latest: tuple[Plan, Setup] | None = None
        """Saves balancing a plan again when it is started."""

    @handles
    def form(self, command: GetPlanForm) -> PlanForm:
        ruleset = ruleset_named(command.ruleset)
        kind = casting.sheet_type(ruleset, "pursuit")
        return PlanForm(
            ruleset=ruleset.name,
            fields=plans.form_for(ruleset),
            own=[*[name for name in kind.model_fields if name not in Character.model_fields], plans.AS_TYPED],
            skills=dict(kind.skill_fields) if issubclass(kind, CharacterSheet) else {},
            unused=[name for name in Character.model_fields if name not in kind.model_fields],
            common=list(RouteSetup.model_fields),
            scene=plans.usual_scene(ruleset),
            dealing=dealing_for(ruleset),
        )

    @handles
    def preview(self, command: PreviewPlan) -> PlanPreview:
        self.channel.jobs.stop("fairness")
        plan = command.plan
        fleeing, chasing = (plans.found_for(plan, side) for side in SIDES)
        try:
            setup = plans.setup_of(plan)
        except ChaseError as error:
            return PlanPreview(fleeing, chasing, str(error))
        fairness.weigh(self.channel, command.ticket, ruleset_named(plan.ruleset), self._balanced(plan), plan.level)
        adapted = [note for side in SIDES for note in plans.adaptations(plan, side)]
        return PlanPreview(fleeing, chasing, notes=(*adapted, *_who_rides_with_whom(setup)))

    @handles
    def start(self, command: StartPlan) -> None:
        self.channel.jobs.stop("fairness")
        self.play(Game(ruleset_named(command.plan.ruleset), result_of(self._balanced(command.plan))))

    @handles
    def keep(self, command: KeepPlan) -> OnShelf:
        setup = result_of(self._balanced(command.plan))
        file = shelved.shelved(setup, casting.name_of(setup), command.plan.ruleset)
        return OnShelf(shelf.write(file, command.replaces))

    @handles
    def edit(self, command: GetPlan) -> KeptPlan:
        entry = shelf.entry_at(command.key)
        setup = shelf.get(entry, find=ruleset_named)
        return KeptPlan(plans.plan_of(ruleset_named(entry.ruleset), setup.but(title=entry.name)))

    @handles
    def start_prepared(self, command: StartPrepared) -> None:
        entry = shelf.entry_at(command.key)
        setup = shelf.get(entry, find=ruleset_named)
        self.play(Game(ruleset_named(entry.ruleset), setup))

    def _balanced(self, plan: Plan) -> Steps[Setup]:
        if self._latest and self._latest[0] == plan:
            return self._latest[1]
        setup = plans.setup_of(plan)
        setup = yield from fairness.made_fair(ruleset_named(plan.ruleset), setup, plan.level, held=plan.scene)
        self._latest = plan, setup
        return setup


def _who_rides_with_whom(setup: Setup) -> list[str]:
    crews = [casting.characters_on(sheet) for side in SIDES for sheet in setup.sheets(side)]
    return [
        f"{driver.name} drives, with {', '.join(each.name for each in others)} aboard."
        for driver, *others in crews
        if others
    ]
