// Holds a lock until the transaction ends. No row means that the run must stop.
MATCH (run:LinkerAttachRun {label: $label, property: $property})
SET run.label = $label
WITH run WHERE run.run = $run
RETURN run.run AS run
