"""Two editions of a tiny wiki, and ways to compare graphs whatever their ids."""

from xml.sax.saxutils import escape

from linker.graph import transfer
from linker.graph.homes import home_of
from linker.graph.tables import NODES, RELATIONSHIPS, SENSES

# title: (page id, Wikidata id, text)
OLD = {
    "Mercury (planet)": (1, "Q1", "A planet near the [[Sun]] and [[Venus]]. [[Category:Planets]]"),
    "Mercury (element)": (2, "Q2", "A liquid metal, like no [[gold]] or [[iron]]. [[Category:Metals]]"),
    "Sun": (3, "Q3", "The star of [[Mercury (planet)|Mercury]], [[Venus]], [[Pluto]] and [[Ceres]]."),
    "Venus": (4, "", "A planet beyond [[Mercury (planet)|Mercury]], by the [[Sun]]. [[Category:Planets]]"),
    "Gold": (5, "", "A metal that [[Mercury (element)|mercury]] dissolves, unlike [[iron]]."),
    "Iron": (6, "Q6", "A metal for [[steel tools]], cheaper than [[gold]]. [[Category:Metals]]"),
    "Pluto": (7, "", "A dwarf like [[Ceres]], far from the [[Sun]]."),
    "Ceres": (8, "Q8", "A dwarf like [[Pluto]], nearer to the [[Sun]] than [[Venus]] is not."),
    "Steel tools": (9, "", "Hammers of [[iron]], not of [[gold]] or [[Mercury (element)|mercury]]."),
    "Morning star": (10, "", "#REDIRECT [[Venus]]"),
}
NEW = {
    # renamed, with the same page id
    "Planet Mercury": (1, "", "A planet near the [[Sun]] and [[Hesperus]]. [[Category:Planets]]"),
    # renamed, with only the same Wikidata id
    "Quicksilver": (22, "Q2", "A liquid metal, like no [[gold]] or [[iron]]. [[Category:Metals]]"),
    # renamed, with only a redirect
    "Hesperus": (24, "", "A planet beyond [[Planet Mercury|Mercury]], by the [[Sun]]."),
    "Venus": (4, "", "#REDIRECT [[Hesperus]]"),
    # Pluto is gone, another thing has the title Ceres, and Anvil is new
    "Ceres": (28, "Q28", "A goddess, with no [[Anvil]]."),
    "Anvil": (29, "", "A block of [[iron]]."),
    "Sun": (3, "Q3", "The star of [[Planet Mercury|Mercury]] and [[Hesperus]]."),
    "Gold": (5, "", "A metal that [[Quicksilver|mercury]] dissolves, unlike [[iron]]."),
    "Iron": (6, "Q6", "A metal for an [[anvil]], cheaper than [[gold]]. [[Category:Metals]]"),
}


def write_dump(folder, pages, wiki="tinywiki"):
    xml = "".join(
        f"<page><title>{title}</title><ns>0</ns><id>{page_id}</id>"
        + (f'<redirect title="{text[12:-2]}"/>' if text.startswith("#") else "")
        + f"<revision><text>{escape(text)}</text></revision></page>\n"
        for title, (page_id, _, text) in pages.items()
    )
    (folder / "tiny.xml").write_text(
        '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">'
        f"<siteinfo><dbname>{wiki}</dbname><base>https://wiki.example/wiki/Main</base>"
        '<case>first-letter</case><namespaces><namespace key="0"/><namespace key="14">Category</namespace>'
        f"</namespaces></siteinfo>\n{xml}</mediawiki>"
    )
    rows = ",".join(
        f"({page_id},'wikibase_item','{item}',NULL)" for page_id, item, _ in pages.values() if item
    )
    (folder / "tiny-page_props.sql").write_text(f"INSERT INTO `page_props` VALUES {rows};\n")
    return folder


def copy(source, target, **options):
    origin, home = home_of(source), home_of(target)
    with home.reserve(replace=True), origin.export() as tables:
        transfer.store(tables, home, origin.user_data(), **options)


def contents(tables):
    """Every row of every table, with keys in place of ids. It also checks what a TableSource promises."""
    rows = {
        table.name: [row for batch in tables.batches(table) for row in batch.to_pylist()] for table in NODES
    }
    keys = {table.name: [row[table.columns[0].name] for row in rows[table.name]] for table in NODES}
    for table in RELATIONSHIPS:
        found = rows[table.name] = [row for batch in tables.batches(table) for row in batch.to_pylist()]
        order = [[row[table.columns[0].name]] for row in found]
        if table is SENSES:
            order = [[row["anchor"], -row["count"], keys["articles"][row["article"]]] for row in found]
        assert order == sorted(order)
        for row in found:
            row |= {end.name: keys[end.refers_to][row[end.name]] for end in table.columns[:2]}
    assert all(tables.count(table) == len(rows[table.name]) for table in NODES + RELATIONSHIPS)
    return {name: sorted(found, key=repr) for name, found in rows.items()}


def contents_of(location):
    with home_of(location).export() as tables:
        return contents(tables)


def user_data_of(location):
    data = home_of(location).user_data()
    return data.models, {kind: sorted(rows, key=_name) for kind, rows in data.records.items()}


def _name(record):
    return record.get("key") or record.get("title") or repr((record.get("text"), record["article"]["title"]))
