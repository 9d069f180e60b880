"""Pasted text without its markup and typography.

Every pattern in this package repeats a bounded number of times or possessively, so time grows only with the text.
"""

import html
import re
import unicodedata

# Footnote marks go before normalizing, which would turn a raised 1 into a digit of the number beside it.
TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012–—\u2015−", "-")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\ufeff¹²³⁴⁵⁶⁷⁸⁹⁰†‡*`\\", "")
    | {"’": "'", "\N{PRIME}": "'", "\N{FRACTION SLASH}": "/", "_": " "}
)
MARKUP = re.compile(r"<sup>[^<]{0,20}+</sup>|</?[a-z][^<>\n]{0,200}+>|\]\([^()\s]{0,300}+\)|\{\{[\w,]{0,60}+|\}\}|::")
LINE_BREAK = re.compile(r"<br ?/?>")
ENTITY = re.compile(r"&#?\w{1,8};")
LINE_START = re.compile(r"(?:[>#• ]|[-+] (?=[A-Za-z]))*+")
RULE = re.compile(r"[-=:~\s]{3,}+|:")
SPLIT_WORD = re.compile(r"(?<=[a-z])-\n(?=[a-z]{2})(?!hp)")
SPLIT_RATING = re.compile(r"(?<=CR)\n(?=\d)")
BRACKETS = re.compile(r"\((?:[^()]|\([^()]{0,200}+\)){0,400}+\)")


def plain_text(text: str) -> str:
    # The second pass is for the slash that normalizing puts in ½.
    return unicodedata.normalize("NFKC", text.translate(TYPOGRAPHY)).translate(TYPOGRAPHY)


def plain_lines(text: str) -> list[str]:
    """The lines that say something. A table's cells are parted by tabs."""
    text = ENTITY.sub(lambda found: html.unescape(found[0]), text)
    text = plain_text(MARKUP.sub("", LINE_BREAK.sub(" ", text))).replace("[", "").replace("]", "")
    lines = []
    for line in text.splitlines():
        line = LINE_START.sub("", line, count=1).strip().strip("|").replace("|", "\t")
        line = "\t".join(" ".join(cell.split()) for cell in line.split("\t")).strip()
        if line and not RULE.fullmatch(line):
            lines.append(line)
    return SPLIT_RATING.sub(" ", SPLIT_WORD.sub("", "\n".join(lines))).splitlines()


def masked(text: str) -> str:
    """The text with whatever is in brackets blanked out, and everything else where it was."""
    return BRACKETS.sub(lambda found: "\0" * len(found[0]), text)


def split_outside_brackets(text: str, separator: re.Pattern[str]) -> list[str]:
    parts, start = [], 0
    for found in separator.finditer(masked(text)):
        parts.append(text[start : found.start()].strip())
        start = found.end()
    return [part for part in (*parts, text[start:].strip()) if part]
