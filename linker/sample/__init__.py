"""The small model-written wiki inside the package, and gold for it."""

from pathlib import Path

DUMP = Path(__file__).with_name("wiki.xml")
GOLD = Path(__file__).with_name("gold.jsonl")
