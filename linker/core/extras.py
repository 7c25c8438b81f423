"""Libraries that only some users need."""

from importlib.util import find_spec

from linker.core.errors import LinkerError

_MODULES = {
    "train": ("lightgbm",),
    "plots": ("matplotlib", "jinja2"),
    "serve": ("fastapi", "uvicorn"),
    "spacy": ("spacy",),
    "cluster": ("distributed",),
}


def require_extra(extra: str) -> None:
    for module in _MODULES[extra]:
        if find_spec(module) is None:
            raise LinkerError(
                f"This needs {module}. Install Linker again with its '{extra}' extra: "
                f"pip install '.[{extra}]' in its checkout."
            )
