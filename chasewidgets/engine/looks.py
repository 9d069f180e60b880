"""A participant's own color and portrait, checked before any page shows them."""

import base64
import binascii
import re
from typing import Annotated

from pydantic import AfterValidator

from .errors import ChaseError, shown

MAX_PORTRAIT = 30_000
"""Characters. The page scales a picture down to a few thousand."""
SIGNATURES = {"png": b"\x89PNG\r\n\x1a\n", "jpeg": b"\xff\xd8\xff", "webp": b"RIFF"}
"""How each kind of picture begins. SVG is not among them, since it can hold a script."""


def _color(typed: str) -> str:
    if typed and not re.fullmatch(r"#?[0-9a-fA-F]{6}", typed):
        raise ChaseError(f"should be a color such as #0072B2; got {shown(typed)}.")
    return typed and f"#{typed.removeprefix('#').upper()}"


def _portrait(address: str) -> str:
    if len(address) > MAX_PORTRAIT:
        raise ChaseError(f"may have {MAX_PORTRAIT:,} characters at most. Choose it in Setup, which scales it down.")
    if address and not _is_picture(address):
        raise ChaseError("should be a PNG, JPEG or WebP picture, as a data: address.")
    return address


def _is_picture(address: str) -> bool:
    found = re.fullmatch(r"data:image/(png|jpeg|webp);base64,(.*)", address)
    try:
        return found is not None and base64.b64decode(found[2], validate=True).startswith(SIGNATURES[found[1]])
    except (binascii.Error, ValueError):
        return False


Color = Annotated[str, AfterValidator(_color)]
Portrait = Annotated[str, AfterValidator(_portrait)]
