// What the last copy from each other graph brought here.
MATCH (copy:LinkerCopy)
RETURN copy.source AS source, copy.number AS number, copy.versions AS versions
