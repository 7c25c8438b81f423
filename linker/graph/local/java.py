"""A Java that can run Neo4j, and the command line that does."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from linker.core.console import notice
from linker.core.errors import LinkerError
from linker.graph.local.jars import install, jar_folder, pinned_jars

SUPPORTED_VERSIONS = (17, 21)

_OPTIONS = [
    "--add-opens=java.base/java.nio=ALL-UNNAMED",
    "--add-opens=java.base/java.io=ALL-UNNAMED",
    "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
    "-XX:+UseParallelGC",
    "-XX:+ExitOnOutOfMemoryError",
    # Verifying bytecode slows the start, and every jar has just been checked against its sum.
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
    "-XX:-PrintWarnings",
    "-Dfile.encoding=UTF-8",
    "-Djava.awt.headless=true",
    "-Dlog4j2.disable.jmx=true",
]


def installed_java() -> Path | None:
    """The first supported `java` of `JAVA_HOME` and `PATH`."""
    home = os.environ.get("JAVA_HOME")
    for found in (home and shutil.which("java", path=Path(home, "bin")), shutil.which("java")):
        if found and _version(found) in SUPPORTED_VERSIONS:
            return Path(found)
    return None


def _version(java: str) -> int | None:
    report = subprocess.run([java, "-version"], capture_output=True, check=False).stderr
    match = re.search(rb'version "(\d+)', report)
    return int(match[1]) if match else None


def _fetched_java() -> Path:
    import cjdk

    notice("Found no Java 17 or 21, so using Temurin 21, which is downloaded once.")
    try:
        home = cjdk.java_home(vendor="temurin-jre", version="21", cache_dir=jar_folder().parent / "java")
    except cjdk.CjdkError as error:
        raise LinkerError(
            "Neo4j needs Java 17 or 21, and none could be found or downloaded. Install one, such as "
            "'apt install openjdk-17-jre-headless' or 'brew install --cask temurin@21', or set JAVA_HOME."
        ) from error
    return Path(home, "bin", "java")


@dataclass(frozen=True)
class Runtime:
    """Java with Neo4j's jars."""

    java: Path
    class_path: list[Path]

    @classmethod
    def prepare(cls) -> "Runtime":
        return cls(installed_java() or _fetched_java(), install(pinned_jars(), jar_folder()))

    def spawn(self, arguments: list[str], *, home: Path, log: Path, detach: bool) -> subprocess.Popen[bytes]:
        """Run Java on the Neo4j installation at `home`. A detached process outlives us and our Ctrl-C."""
        environment = os.environ | {
            "CLASSPATH": os.pathsep.join(map(str, self.class_path)),
            "NEO4J_HOME": str(home),
            "NEO4J_CONF": str(home / "conf"),
        }
        with log.open("wb") as output:
            return subprocess.Popen(
                [self.java, *_OPTIONS, *arguments],
                cwd=home,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=detach,
            )


def last_cause(log: Path) -> str:
    """The innermost cause of the last Java exception in a log, or else its last line."""
    text = log.read_text(encoding="utf-8", errors="replace").strip()
    causes = re.findall(
        r"^(?:Caused by:|Exception in thread \S+|Error:) (?:[\w.$]+: )?(.+)", text, re.MULTILINE
    )
    lines = [line for line in text.splitlines() if not line.startswith("\t")]
    return str((causes or lines or ["it gave no reason"])[-1]).strip().rstrip(".")
