"""Print what Linker and its users' extras require, each pinned to its lower bound.

A resolver's own "lowest" would silently pass over a bound that another package rules out. A pin fails.
"""

import sys
import tomllib
from itertools import chain
from pathlib import Path

from packaging.requirements import Requirement

project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
extras = [lines for extra, lines in project["optional-dependencies"].items() if extra not in ("all", "dev")]
for requirement in map(Requirement, chain(project["dependencies"], *extras)):
    bounds = [bound.version for bound in requirement.specifier if bound.operator == ">="]
    if not bounds:
        sys.exit(f"Give {requirement.name} a lower bound in pyproject.toml.")
    requirement.specifier &= f"=={bounds[0]}"
    print(requirement)
