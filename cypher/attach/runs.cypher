// The run that has begun to write and has not finished, if there is one.
MATCH (run:LinkerAttachRun {label: $label, property: $property})
RETURN run.run AS run
