"""Neo4j's jars: fetched by Maven coordinates, checked against pinned sums, and shared by all homes."""

import hashlib
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from linker.core.console import progress
from linker.core.errors import LinkerError
from linker.core.folders import cache_folder

NEO4J_VERSION = "5.26.30"


@dataclass(frozen=True)
class Jar:
    coordinates: str  # group:artifact:version, and perhaps :classifier
    size: int
    sha256: str

    @property
    def file_name(self) -> str:
        return "-".join(self.coordinates.split(":")[1:]) + ".jar"

    def is_at(self, path: Path) -> bool:
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == self.sha256


def pinned_jars() -> list[Jar]:
    lines = files(__package__).joinpath("jars.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return [Jar(coordinates, int(size), sha256) for coordinates, size, sha256 in rows]


def jar_folder() -> Path:
    return cache_folder() / f"neo4j-{NEO4J_VERSION}"


def install(jars: list[Jar], folder: Path) -> list[Path]:
    """Fetch whichever jars are missing from the folder or damaged, and return the class path."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        wanted = [jar for jar in jars if not jar.is_at(folder / jar.file_name)]
        if wanted:
            size = sum(jar.size for jar in wanted)
            label = f"Downloading Neo4j Community {NEO4J_VERSION} ({size / 1e6:.1f} MB)"
            with progress(label, size, in_bytes=True) as advance, ThreadPoolExecutor(8) as pool:
                for fetched in pool.map(lambda jar: _fetch(jar, folder), wanted):
                    advance(fetched)
    return [folder / jar.file_name for jar in jars]


def _fetch(jar: Jar, folder: Path) -> int:
    from jgo.maven import MavenContext

    group, name, version, *classifier = jar.coordinates.split(":")
    mirror = os.environ.get("LINKER_MAVEN_MIRROR")
    with TemporaryDirectory(dir=folder) as scratch:
        maven = MavenContext(
            repo_cache=Path(scratch),
            remote_repos={"mirror": mirror.rstrip("/")} if mirror else None,
            timeout=60,
        )
        component = maven.project(group, name).at_version(version)
        try:
            download = component.artifact(classifier="".join(classifier)).resolve()
        except (OSError, RuntimeError) as error:
            # The error's own text holds the mirror's URL, and so perhaps its password.
            cause = getattr(error, "strerror", None) or type(error).__name__
            raise LinkerError(
                f"Could not download {jar.coordinates} ({cause}). "
                "Check the network, or set LINKER_MAVEN_MIRROR to a Maven repository that you can reach."
            ) from error
        if not jar.is_at(download):
            raise LinkerError(
                f"The download of {jar.coordinates} does not match its pinned SHA-256, so it was discarded. "
                "Try again, and check any proxy or mirror."
            )
        download.replace(folder / jar.file_name)
    return jar.size
