"""Every node label that Linker writes. A node with any other is the user's, and Linker never deletes it."""

from linker.graph.tables import ARTICLES, NODES

WIKI = [table.label for table in NODES]
# What commands store beside the wiki. These nodes may have relationships with the wiki's.
STORED = [
    "LinkerDocument",
    "LinkerMention",
    "LinkerExploration",
    "LinkerWinner",
    "LinkerRival",
    "LinkerBlock",
    "LinkerLostLink",
    "LinkerLostType",
    "LinkerLabelDocument",
    "LinkerLabel",
]
LOST_ARTICLE = "LinkerLostArticle"
# What `attach` writes. A :LinkerExtract is also a :WikiArticle.
ATTACHED = ["LinkerAttachRun", "LinkerUnlinked", "LinkerExtract", LOST_ARTICLE]
REPLACED_BY_A_LOAD = [*WIKI, *STORED, *ATTACHED, "LinkerModel", "LinkerCopy"]
ALL = [*REPLACED_BY_A_LOAD, "LinkerGraph", "LinkerStash", "LinkerLock"]

# The properties that are Linker's, by label, with the key first.
DECLARED = {table.label: [column.name for column in table.columns] for table in NODES}
DECLARED[LOST_ARTICLE] = [*DECLARED[ARTICLES.label], "wiki"]
