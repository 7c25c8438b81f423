// The stamps of texts in which nothing was found.
MATCH (note:LinkerUnlinked {label: $label, property: $property})
RETURN note.stamps AS stamps
