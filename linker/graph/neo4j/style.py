"""The style sheet for Neo4j Browser."""

import json
import re
from importlib.resources import files


def style_sheet() -> str:
    return files("linker.cypher").joinpath("style.grass").read_text(encoding="utf-8").strip()


def style_command() -> str:
    """The style sheet for `browser.post_connect_cmd`: as JSON, since a semicolon would end the command."""
    rules = {
        selector: dict(re.findall(r'([\w-]+): "?([^";]+)"?;', body))
        for selector, body in re.findall(r"(\S+) \{\n(.*?)\n\}", style_sheet(), re.DOTALL)
    }
    return f"style {json.dumps(rules)}"
