"""Reading and writing whole files, with failures as `ChaseError`."""

import os
import secrets
from pathlib import Path

from ..engine.errors import MAX_FILE_BYTES, ChaseError, shown

PathLike = str | os.PathLike[str]


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or not Path(path).name or "\0" in str(path):
        raise ChaseError(f"path must name a file, not {shown(path)}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 - pathlib's raises on a name such as ~draft.json.


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ChaseError(f"The file is too large: {size:,} bytes, where the limit is {MAX_FILE_BYTES:,}.")


def read(path: PathLike) -> bytes:
    source = as_path(path)
    try:
        check_size(source.stat().st_size)
        with source.open("rb") as file:
            return file.read(MAX_FILE_BYTES)
    except OSError as error:
        raise ChaseError(f"Cannot read {source}: {error.strerror}.") from None


def write(path: PathLike, content: bytes) -> Path:
    """Replaces the file all at once, so that a crash leaves either the old one or the new."""
    target = as_path(path)
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            try:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
                file.close()
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise ChaseError(f"Cannot write {target}: {error.strerror}.") from None
    return target
