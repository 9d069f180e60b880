"""A channel takes commands from the views of one widget, and emits messages for them."""

from collections.abc import Callable, Mapping
from threading import RLock
from typing import Any, TypeVar, get_type_hints

import msgspec
from msgspec import Struct

from ..engine.errors import ChaseError
from ..storage import files
from .background import Background, explained
from .messages import Check, Command, Done, Error, Message

Reply = Message | tuple[Message, ...] | None
Handler = TypeVar("Handler", bound=Callable[[Any, Any], Reply])


def handles(method: Handler) -> Handler:
    """Marks a method as a handler of the command that its argument is annotated with.

    It runs under the lock. What it returns, or the `ChaseError` that it raises, goes to the view that asked.
    """
    hints = get_type_hints(method)
    reply = hints.pop("return")
    [command] = hints.values()
    vars(method).update(command=command, reply=reply)
    return method


def handlers_of(owner: type) -> dict[str, type[Command]]:
    """The command that each of a class's handlers takes, by the method's name."""
    members = [member for base in reversed(owner.__mro__) for member in vars(base).items()]
    return {name: method.command for name, method in members if callable(method) and hasattr(method, "command")}


class CloseCompanion(Command, frozen=True):
    key: int


class ShowCompanion(Command, frozen=True):
    """Goes to the companion that takes this view's place, or back from it."""

    key: int
    shown: bool


class Companion(Struct, eq=False):
    """Another chase, view or lesson that is shown with this one, and closed with it."""

    key: int
    channel: "Channel"
    title: str = ""
    way_back: str = ""
    """If it takes this view's place, the label of the button that leads back. Otherwise it is shown below."""
    shown: bool = True


class Channel:
    """Subclasses and the features that they add declare their commands with `@handles`."""

    def __init__(self, lock: "RLock | None" = None) -> None:
        self.lock = lock or RLock()
        """Commands may arrive on another thread than the one that runs cells."""
        self.jobs = Background(lambda text: self.emit(Error(text)))
        self.companions: list[Companion] = []
        self.on_message: list[Callable[[dict[str, Any]], None]] = []
        self.on_companions: list[Callable[[], None]] = []
        self.on_close: list[Callable[[], None]] = []
        self._handlers: dict[type[Command], list[Callable[[Any], Reply]]] = {}
        self._emitted = 0
        """Each message carries this count, so that a view can tell when it has missed one."""
        self._opened = 0
        self.add_handlers(self)

    def add_handlers(self, owner: object) -> None:
        for name, command in handlers_of(type(owner)).items():
            self._handlers.setdefault(command, []).append(getattr(owner, name))

    def takes(self, command: type[Command]) -> bool:
        return command in self._handlers

    def handle(self, command: Command) -> list[Message]:
        """Carries out a command, and gives the replies for the view that sent it."""
        replies: list[Message] = []
        with self.lock:
            for handler in self._handlers[type(command)]:
                if reply := handler(command):
                    replies += reply if isinstance(reply, tuple) else [reply]
        return replies

    def receive(self, sent: Mapping[str, Any]) -> None:
        """Handles a command as the page sent it. The view always hears something, so it knows that we are here."""
        self.jobs.adopt_loop()
        with self.lock:
            emitted = self._emitted
            try:
                replies = self.handle(self._read(sent))
            except Exception as error:
                replies = [Error(explained(error), error.path if isinstance(error, ChaseError) else ())]
            request = sent.get("request")
            if not replies and (request is not None or emitted == self._emitted):
                replies = [Done()]
            for reply in replies:
                self._send(reply, to=sent.get("view"), request=request if reply is replies[-1] else None)

    def emit(self, message: Message) -> None:
        """Tells every view."""
        with self.lock:
            self._emitted += 1
            self._send(message)

    def open_below(self, channel: "Channel", title: str) -> None:
        """Shows a companion under this view, with a title and a button that closes it."""
        self._open(Companion(self._opened, channel, title))

    def open_instead(self, channel: "Channel", way_back: str) -> None:
        """Shows a companion in this view's place, and closes the one that was there before."""
        earlier = [each for each in self.companions if each.way_back]
        self._open(Companion(self._opened, channel, way_back=way_back))
        for companion in earlier:
            companion.channel.close()

    def close(self) -> None:
        self.jobs.stop_all()
        for companion in list(self.companions):
            companion.channel.close()
        self.on_message.clear()
        while self.on_close:
            self.on_close.pop()()

    @handles
    def _check(self, _: Check) -> Done:
        return Done()

    @handles
    def _close_companion(self, command: CloseCompanion) -> None:
        for companion in [each for each in self.companions if each.key == command.key]:
            companion.channel.close()

    @handles
    def show_companion(self, command: ShowCompanion) -> None:
        for companion in self.companions:
            if companion.key == command.key:
                companion.shown = command.shown
        self._companions_changed()

    def _open(self, companion: Companion) -> None:
        def forget() -> None:
            self.companions.remove(companion)
            self._companions_changed()

        self._opened += 1
        self.companions.append(companion)
        self._companions_changed()
        companion.channel.on_close.append(forget)

    def _companions_changed(self) -> None:
        for listener in self.on_companions:
            listener()

    def _read(self, sent: Mapping[str, Any]) -> Command:
        files.check_size(sent.get("fileBytes", 0))
        for command in self._handlers:
            if command.__struct_config__.tag == sent.get("type"):
                try:
                    return msgspec.convert(sent, command)
                except msgspec.ValidationError as error:
                    raise ChaseError(f"That could not be read: {error}.") from None
        raise ChaseError("That cannot be done from this view.")

    def _send(self, message: Message, **address: object) -> None:
        if self.on_message:
            data = msgspec.to_builtins(message, builtin_types=[bytes])
            data |= {key: value for key, value in address.items() if value is not None}
            data["count"] = self._emitted
            for listener in self.on_message:
                listener(data)
