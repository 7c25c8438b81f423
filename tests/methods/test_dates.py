from linker import Document, Linker
from linker.graph.homes import home_of
from linker.graph.transfer import store
from linker.loaders.build import build_tables
from linker.methods.default.dates import are_dates
from tests.loaders.dumps import write_dump

SERIES = {
    "May {}": [*range(1, 32), 35, 68, 1968],
    "{} février": range(1, 30),
    "Route {}": range(1, 100),
    "{} Ceti": [*range(1, 32), *range(32, 90, 2)],
    "Chromosome {}": range(1, 24),
    "Season {}": range(1, 28),
    "Feb {}": [1, 2, 9, 13, 18, 23, 28],
}


def test_only_a_series_that_ends_where_a_month_does_is_taken_for_dates(tmp_path):
    links = " ".join(f"[[{form.format(n)}]]" for form, numbers in SERIES.items() for n in numbers)
    home, dump = home_of(str(tmp_path / "graph")), write_dump(tmp_path, {"Index": links})
    with home.reserve(replace=False), build_tables([dump], jobs=1, quiet=True) as tables:
        store(tables, home)
    dates = ["May 8", "May 1968", "3 février", "Feb 18"]
    others = ["Route 66", "Route 9", "9 Ceti", "Chromosome 21", "Season 2"]
    with Linker(str(tmp_path / "graph")) as linker:
        engine = linker.engine()
        batch = engine.batch([Document(text) for text in dates + others], engine.plan("learned"))
        assert are_dates(batch).tolist() == [True] * len(dates) + [False] * len(others)
