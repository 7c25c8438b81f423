"""Libraries that only some users need."""

from importlib.util import find_spec

from linker.core.errors import LinkerError

_MODULES = {
    "train": ("lightgbm",),
    "plots": ("matplotlib", "jinja2"),
    "serve": ("fastapi", "uvicorn"),
    "spacy": ("spacy",),
    "cluster": ("distributed",),
    "documents": ("pypdfium2", "docx"),
    "pandas": ("pandas",),
}


def has_extra(extra: str) -> bool:
    return all(map(find_spec, _MODULES[extra]))


def require_extra(extra: str) -> None:
    for module in _MODULES[extra]:
        if find_spec(module) is None:
            raise LinkerError(
                f"This needs {module}. Install Linker again with its '{extra}' extra: "
                f"pip install '.[{extra}]' in its checkout."
            )
