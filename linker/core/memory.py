"""How much memory this process may use, which in a container or a batch job is less than the machine's."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

import psutil

# Where control groups are mounted, and the file of a group's limit, by the controllers in /proc/self/cgroup.
_LIMITS = {"": ("sys/fs/cgroup", "memory.max"), "memory": ("sys/fs/cgroup/memory", "memory.limit_in_bytes")}
_ROOT = Path("/")


def usable_memory() -> int:
    return min([psutil.virtual_memory().total, *_group_limits()])


def _group_limits() -> Iterator[int]:
    """Those of the process's control group and of all above it. A container sees its own as the topmost."""
    memberships = _ROOT / "proc/self/cgroup"
    for line in memberships.read_text("utf-8").splitlines() if memberships.exists() else ():
        _, controllers, group = line.split(":", 2)
        for mount, file in filter(None, map(_LIMITS.get, controllers.split(","))):
            path = PurePosixPath(group.lstrip("/"))
            for folder in (path, *path.parents):
                with suppress(OSError, ValueError):  # it is not mounted here, or says "max"
                    yield int((_ROOT / mount / folder / file).read_bytes())
