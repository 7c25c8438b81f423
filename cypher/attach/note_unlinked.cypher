// Remember texts in which nothing was found.
CREATE (:LinkerUnlinked {label: $label, property: $property, stamps: $stamps})
