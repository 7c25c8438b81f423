// Remove the run and the notes for a label and a property. A null stands for any.
MATCH (note:LinkerAttachRun|LinkerUnlinked)
WHERE note.label = coalesce($label, note.label) AND note.property = coalesce($property, note.property)
DETACH DELETE note
