// Begin to write, or take over from a run that has not finished.
MERGE (run:LinkerAttachRun {label: $label, property: $property})
SET run.run = $run
