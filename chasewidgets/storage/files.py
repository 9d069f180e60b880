"""Reading and writing whole files, with failures as `ChaseError`."""

import os
import secrets
import stat
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from zlib import crc32

from ..engine.errors import MAX_FILE_BYTES, ChaseError, shown

PathLike = str | os.PathLike[str]


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or not Path(path).name or "\0" in str(path):
        raise ChaseError(f"path must name a file, not {shown(path)}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 - pathlib's raises on a name such as ~draft.json.


def check_size(size: int, limit: int | None = None) -> None:
    limit = limit or MAX_FILE_BYTES
    if size > limit:
        raise ChaseError(f"The file is too large: {size:,} bytes, where the limit is {limit:,}.")


def read(path: PathLike, limit: int | None = None, *, last: int | None = None) -> bytes:
    """The whole file, or its `last` bytes."""
    source = as_path(path)
    try:
        found = source.stat()
        if not stat.S_ISREG(found.st_mode):
            raise ChaseError(f"Cannot read {source}: it is not a file.")
        check_size(found.st_size, limit)
        with source.open("rb") as file:
            file.seek(max(0, found.st_size - last) if last else 0)
            return file.read()
    except OSError as error:
        raise ChaseError(f"Cannot read {source}: {error.strerror}.") from None


def write(path: PathLike, content: bytes) -> Path:
    """Replaces the file all at once, so that a crash leaves the old one or the new. Its mode and links to it stay."""
    given = as_path(path)
    try:
        target = Path(os.path.realpath(given))
        _replace(target, content, _mode(target))
    except OSError as error:
        raise ChaseError(f"Cannot write {given}: {error.strerror}.") from None
    return given


def _mode(target: Path) -> int | None:
    """The permissions of the file that is about to be replaced, if there is one."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise ChaseError(f"Cannot write {target}: it is not a file.")
    if not os.access(target, os.W_OK):
        raise ChaseError(f"Cannot write {target}: it is read-only.")
    return stat.S_IMODE(mode)


def _replace(target: Path, content: bytes, mode: int | None) -> None:
    prefix = f".chasewidgets-{crc32(os.fsencode(target.name)):08x}"
    for left_by_a_kill in target.parent.glob(f"{prefix}-*.tmp"):
        with suppress(OSError):
            left_by_a_kill.unlink()
    draft = target.with_name(f"{prefix}-{secrets.token_hex(4)}.tmp")
    first_mode = 0o666 if mode is None else 0o600
    try:
        try:
            _write_then_name(draft, content, first_mode)
        except (AttributeError, OSError):  # Only Linux has files with no name, and not on every disk.
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, first_mode)) as file:
                _fill(file, content)
        if mode is not None:
            with suppress(PermissionError):  # A memory stick may have no modes.
                draft.chmod(mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _write_then_name(draft: Path, content: bytes, mode: int) -> None:
    """A file that has no name while it is written vanishes if the process is killed."""
    descriptor = os.open(draft.parent, os.O_TMPFILE | os.O_WRONLY, mode)
    with os.fdopen(descriptor, "wb") as file:
        _fill(file, content)
        # Python follows the link in /proc only when it is given a `src_dir_fd`.
        os.link(f"/proc/self/fd/{descriptor}", draft, src_dir_fd=descriptor)


def _fill(file: BinaryIO, content: bytes) -> None:
    file.write(content)
    file.flush()
    os.fsync(file.fileno())
