from xml.sax.saxutils import escape

import pytest

from linker import Linker
from linker.graph.homes import home_of
from linker.graph.storage import UserData
from linker.loaders.build import build_tables
from tests.userdata.wikis import write_dump

TITLES = """
Norway|Oslo|Oslo, Norway|Lima|Peru|Lima, Peru|Bern|Bern, Ohio|Ohio|Portugal|Measles|Cholera
Costa Rica|Guinea-Bissau|Kim Jong-il|Frida Kahlo|Édith Piaf|Marks & Spencer|Macy's|C++|eBay|PlayStation
B6|MP4|Gemini 7|Channel|Channel 4|Salon.com|Vue.js|AC/DC|St. Helens|Mrs Dalloway|Warner Bros. Records
Sammy Davis, Jr.|Piano Sonata No. 14|Wham!|.NET|"Crocodile" Dundee|(Don't Fear) The Reaper|Oliver! (film)
Panic! at the Disco|Nike, Inc.|Sport utility vehicle|List of SUVs|Advanced Book|Alphabet song|UNESCO
Mount Fuji|Oliver|Ale
"""
LINKS = """
[[Sport utility vehicle|SUV]] [[Advanced Book|ABC]] [[Alphabet song|ABCs]] [[Mount Fuji|Mt. Fuji]]
[[Mrs Dalloway|Mrs. Dalloway]] [[Nike, Inc.|Nike]] [[Bern, Ohio|Bern, OH]] [[Oslo|Oslo, Norge]] [[Ale]]s
"""


@pytest.fixture(scope="session")
def wiki(linker_home, tmp_path_factory):
    """A Linker on a wiki of awkward names. Its pages all link each other, and most of them "Channel"."""
    titles = TITLES.strip().replace("\n", "|").split("|")
    common = [title for title in titles if title != "Channel 4"]
    text = f"It is based there, and then was. {' and '.join(f'[[{title}]]' for title in common)} {LINKS}"
    pages = {escape(title): (number, "", text) for number, title in enumerate(titles, 1)}
    pages["Measles"] = (pages["Measles"][0], "", "A rash, on [[Channel 4]].")
    folder = tmp_path_factory.mktemp("awkward")
    home = home_of(path := tmp_path_factory.mktemp("awkward-graph") / "graph")
    with home.reserve(replace=False), build_tables([write_dump(folder, pages)], jobs=1) as tables:
        home.write(tables, UserData())
    with Linker(path) as linker:
        yield linker
