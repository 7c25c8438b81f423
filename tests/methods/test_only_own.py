"""With `own`, the wiki is context. It hides an entity only where the text means something else."""

from linker import Entity, Linker

ENTITIES = [
    Entity("Jaguar", type="product", description="Our billing service, which sends invoices.", id="billing"),
    Entity("Google", type="organisation", id="watched"),
    Entity("Telescope", type="concept", description="An instrument with a lens or mirror.", id="term"),
    Entity("Carbon", type="concept", id="element"),
    Entity("Freddie", type="product", description="Our chat bot.", id="bot"),
    Entity("Bill Gates", type="person", description="Our plumber, who mends drains.", id="plumber"),
]
EXPECTED = {
    "Jaguar sends the invoices.": ["billing"],
    "The jaguar hunts capybara in the rainforest.": [],
    "Google and Microsoft make software.": ["watched"],  # the wiki's article is about the same thing
    "Galileo Galilei saw Jupiter through a telescope.": ["term"],
    "The atmosphere of Venus is carbon dioxide.": ["element"],  # inside a longer term
    "Freddie Mercury sang in Queen.": [],  # inside a longer name
    "Bill Gates founded Microsoft.": [],
}


def test_what_is_linked(sample, sample_copy):
    with Linker(sample_copy) as linker:
        linker.add(ENTITIES)
        found = {
            a.document.text: [m.kb_id for m in a.mentions] for a in linker.annotate_many(EXPECTED, own=True)
        }
        assert found == EXPECTED
        text = "Google and Microsoft make software."
        assert [m.kb_id for m in linker.explain(text, own=True).mentions] == ["watched"]
        assert "article on the same thing" in linker.explain(text, own=True).decisions[0].rule
        assert [m.title for m in linker.annotate(text).mentions] == [
            m.title for m in sample.annotate(text).mentions
        ]
