"""The JSON files that the program writes for itself, each headed by its format and version."""

import json
from typing import Any

from game.core.errors import BadFile, Fault


def parse(
    text: str, name: str, form: str, newest: int, noun: str, short: str = ""
) -> dict[str, Any]:
    """The contents, known to be of a version that we can open. Raises BadFile.

    `noun` is what the file should hold, and `short` a shorter word for it.
    """

    def refusal(message: str, line: int = 1) -> BadFile:
        return BadFile([Fault(name, line, message)])

    this = f"this {short or noun}"
    if not text.strip():
        raise refusal(f"this file is empty, so it holds no {noun}")
    try:
        record = json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"{this} is cut off or damaged" if form in text[:200] else f"not a {noun}"
        raise refusal(f"{cause} ({error.msg})", error.lineno) from None
    except (RecursionError, ValueError):
        raise refusal(f"not a {noun} (too deeply nested, or too large)") from None
    if not isinstance(record, dict) or record.get("format") != form:
        raise refusal(f"not a {noun} of Ringbearer")
    version = record.get("version")
    if type(version) is not int or version < 1:
        raise refusal(f"{this} is damaged (it has no version)")
    if version > newest:
        raise refusal(f"saved by a newer Ringbearer (format {version}); upgrade to open it")
    return record
