// A label is stored once, however often it is copied.
CREATE CONSTRAINT linker_label_key IF NOT EXISTS FOR (node:LinkerLabel) REQUIRE node.key IS UNIQUE
