"""What reading a source has to tell the user."""

from collections import Counter
from dataclasses import dataclass, field

from linker.core.console import notice
from linker.documents.rows import BadRows


@dataclass
class Report:
    """Each worker fills one for its piece, and `add` sums them up."""

    trails: Counter[str] = field(default_factory=Counter)  # of links, as in `[[bus]]es`
    notices: dict[str, None] = field(default_factory=dict)
    bad: BadRows = field(default_factory=BadRows)  # what refuses the whole source
    passed_over: Counter[str] = field(default_factory=Counter)
    first_places: dict[str, str] = field(default_factory=dict)

    def tell(self, message: str) -> None:
        self.notices[message] = None

    def pass_over(self, what: str, place: str) -> None:
        """Count a flaw that spoils nothing else. `what` is in the plural."""
        self.passed_over[what] += 1
        self.first_places.setdefault(what, place)

    def add(self, later: "Report") -> None:
        """A notice is given at once, and only once."""
        for message in later.notices:
            if message not in self.notices:
                self.tell(message)
                notice(message)
        self.trails.update(later.trails)
        self.bad.extend(later.bad)
        self.passed_over.update(later.passed_over)
        self.first_places = later.first_places | self.first_places

    def conclude(self, outcome: str = "") -> None:
        """Raise what was bad, ending with `outcome`, or else say what was passed over."""
        self.bad.check(outcome)
        for what, count in self.passed_over.items():
            notice(f"Passed over {what}: {count:,}. The first is {self.first_places[what]}.")
