"""Keep compiled functions on disk, in the folder that Numba picks.

Numba's own cache has three faults for us. Before its first load it imports all that compiling needs,
SciPy too, which takes longer than the rest of a short run. It looks only at a function's own file, so it
misses a change to a callee or a constant in another. And processes that compile at once overwrite each
other's entries. Here each entry is one file, named by a hash of everything that went into it.
"""

import hashlib
import pickle
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core import caching, serialize
from numba.core.runtime import rtsys

from linker.core.folders import write_atomically

_CHECKSUM_BYTES = 32


class CodeCache(caching.NullCache):  # type: ignore[misc]
    """What a Numba dispatcher asks before it compiles `function` with these `options`."""

    def __init__(self, function: FunctionType, options: dict[str, Any]) -> None:
        self._function, self._options = function, options

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            results, file = self._entry(signature, context.codegen())
            content = file.read_bytes()
        except OSError:
            return None
        checksum, code = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
        if hashlib.sha256(code).digest() != checksum:
            return None
        rtsys.initialize(context)
        return results.rebuild(context, pickle.loads(code))

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):  # a full or read-only disk costs the next start its speed, and no more
            results, file = self._entry(signature, compiled.codegen)
            if not results.check_cachable(compiled):
                return
            *parts, callees = results.reduce(compiled)
            # Loading a callee's environment imports its module, and one without constants is never read.
            code = serialize.dumps((*parts, tuple(callee for callee in callees if callee.consts)))
            write_atomically(file, hashlib.sha256(code).digest() + code)
            name, version, *_ = file.name.rsplit(".", 3)
            for other in file.parent.glob(f"{name}.*.code"):
                if not other.name.startswith(f"{name}.{version}."):
                    other.unlink(missing_ok=True)

    def _entry(self, signature: Any, codegen: Any) -> tuple[Any, Path]:
        try:
            results = caching.CompileResultCacheImpl(self._function)
        except RuntimeError as error:
            raise OSError("No folder can hold compiled code.") from error
        function = self._function
        version = _digest(
            numba.__version__, llvmlite.__version__, np.__version__, self._options, *_sources(function, set())
        )
        use = _digest(codegen.magic_tuple(), numba.config.BOUNDSCHECK, *map(_layout, signature))
        name = f"{function.__module__}.{function.__name__}.{sys.implementation.cache_tag}"
        return results, Path(results.locator.get_cache_path(), f"{name}.{version}.{use}.code")


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def _layout(kind: Any) -> object:
    """A Numba type, with the field names and the home of each named tuple, which its own name leaves out."""
    if isinstance(kind, numba.types.BaseTuple):
        return [*_sources(getattr(kind, "instance_class", None), set()), *map(_layout, kind)]
    return str(kind)


def _sources(value: Any, seen: set[int]) -> Iterator[object]:
    """What Numba bakes in for a value: a constant, or a function's code and all that the code names."""
    if isinstance(value := getattr(value, "py_func", value), FunctionType) and id(value) not in seen:
        seen.add(id(value))
        codes = list(_codes(value.__code__))
        names = [name for code in codes for name in code.co_names]
        named = [value.__globals__.get(name) for name in names]
        modules = [vars(module) for module in named if isinstance(module, ModuleType)]
        named += [module.get(name) for module in modules if module is not vars(np) for name in names]
        named += [cell.cell_contents for cell in value.__closure__ or ()]
        yield [(code.co_code, code.co_names, code.co_varnames) for code in codes]
        for part in (*named, value.__defaults__, *(code.co_consts for code in codes)):
            yield from _sources(part, seen)
    elif isinstance(value, tuple):
        yield len(value)
        for part in value:
            yield from _sources(part, seen)
    elif isinstance(value, np.ndarray):
        yield value.dtype.str, value.shape, hashlib.sha256(value.tobytes()).digest()
    elif isinstance(value, type):
        yield value.__module__, value.__name__, getattr(value, "_fields", ())
    elif isinstance(value, frozenset):
        yield sorted(map(repr, value))
    elif isinstance(value, int | float | str | bytes | range | np.generic | None):
        yield value


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)
