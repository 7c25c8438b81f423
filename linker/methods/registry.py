"""What a method is to the linker, and how one is found by its name or its file."""

import re
import runpy
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from linker.candidates.batch import Batch, Reading
from linker.core.errors import LinkerError, UsageError
from linker.core.settings import Settings
from linker.methods.problems import Links
from linker.methods.selection import Selection

DEFAULT_METHOD = "learned"
# A name with options, as in "hill:na=0.5", or a function that `graph_method` or `array_method` declared.
MethodChoice = str | Callable[..., Any]
# The folders in which every file is a method.
_FAMILIES = ("baselines", "kulkarni", "makris")

_FILE = re.compile(r"((?:[A-Za-z]:[\\/])?[^:]*\.py)(?::(.*))?", re.DOTALL)


@dataclass(frozen=True)
class Method:
    name: str
    function: Callable[..., Any]  # as written; its keyword-only parameters are the method's options
    on_graph: Callable[..., Any]  # takes a NetworkX candidate graph
    spot: Callable[[Reading], Batch]
    link: Callable[[Batch, Settings, Mapping[str, Any], Selection], Links]
    threshold: float  # the default, for links that the linker found itself
    given_threshold: float  # and for spans that the user gave
    settings: Mapping[str, Any]  # where its defaults differ from those of Settings
    needs: tuple[str, ...] = ()  # "edges", and the names of features
    model: str | None = None  # the name of a model that it reads itself


REGISTERED: dict[str, Method] = {}


@cache
def _modules() -> dict[str, str]:
    files = [file for folder in _FAMILIES for file in Path(__file__).parent.glob(f"{folder}/[!_]*.py")]
    modules = {file.stem.replace("_", "-"): f"{__package__}.{file.parent.name}.{file.stem}" for file in files}
    return modules | {DEFAULT_METHOD: f"{__package__}.default.{DEFAULT_METHOD}"}


def built_in_names() -> list[str]:
    return sorted(_modules())


def names() -> list[str]:
    """The built-in methods, and those that this program has declared."""
    return sorted(_modules().keys() | REGISTERED.keys())


def register(method: Method) -> None:
    vars(method.on_graph)["method"] = method
    module = method.function.__module__
    if _modules().get(method.name, module) != module:
        raise UsageError(f"'{method.name}' is the name of a built-in method. Give the function another.")
    # A method in a file is found by its path alone, so two files may use one name.
    if module != _FILE_MODULE:
        REGISTERED[method.name] = method


def text_of_method(choice: MethodChoice) -> str:
    if isinstance(choice, str):
        return choice
    if not isinstance(method := getattr(choice, "method", None), Method):
        raise UsageError(
            f"A method is a name, such as 'hill', or a function marked @graph_method(), not {choice!r:.60}."
        )
    REGISTERED[method.name] = method
    return method.name


def split(text: str) -> tuple[str, list[str]]:
    """The name or the file in `hill:na=0.5` or `mine.py:k=2`, and the options after it."""
    if match := _FILE.fullmatch(text.strip()):
        return match[1], match[2].split(":") if match[2] else []
    name, *options = text.split(":")
    return name.strip(), options


def check_built_in(text: str) -> None:
    """Call this on a method that a stranger names: a file would be run as Python."""
    if (name := split(text)[0]) not in _modules():
        raise _unknown(name, built_in_names())


def find(name: str) -> Method:
    if name.endswith(".py"):
        return _in_file(Path(name).expanduser().resolve())
    if name not in REGISTERED and (module := _modules().get(name)):
        import_module(module)
    if name not in REGISTERED:
        raise _unknown(name, names())
    return REGISTERED[name]


def _unknown(name: str, known: list[str]) -> UsageError:
    return UsageError(f"There is no method '{name:.80}'. Choose from {', '.join(known)}.")


_FILE_MODULE = "linker_method_file"


@cache
def _in_file(path: Path) -> Method:
    if not path.is_file():
        raise UsageError(f"There is no file {path} to read a method from.")
    try:
        defined = runpy.run_path(str(path), run_name=_FILE_MODULE)
    except (SyntaxError, ImportError) as error:
        raise LinkerError(f"{path} cannot be run: {error}") from error
    declared = [getattr(value, "method", None) for value in defined.values()]
    methods = {m.name: m for m in declared if isinstance(m, Method) and m.function.__module__ == _FILE_MODULE}
    if len(methods) == 1:
        return methods.popitem()[1]
    if (name := path.stem.replace("_", "-")) not in methods:
        raise UsageError(
            f"{path} has {len(methods)} functions marked @graph_method or @array_method. "
            "It needs one, or one named like the file."
        )
    return methods[name]
