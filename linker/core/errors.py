"""The errors that Linker raises. Each message is one line that names the cause and the remedy."""


class LinkerError(Exception):
    """The root of all errors that a user can mend."""


class UsageError(LinkerError, ValueError):
    """An option or argument that cannot be right, whatever the data."""


class InputError(LinkerError, ValueError):
    """A text or file that cannot be read as it is."""


class GraphError(LinkerError):
    """A graph that is missing, damaged, or unfit for what was asked."""


class UnavailableError(GraphError):
    """Neo4j cannot be reached now. The same call may work later."""


class LostWorkerError(LinkerError):
    """A worker or its cluster ended before its work did. The same call may work another time."""
