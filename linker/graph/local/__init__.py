"""The Neo4j that Linker installs and runs for the user: `--graph local`."""
