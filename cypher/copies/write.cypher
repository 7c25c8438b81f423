// Notes what a copy brought: a hash of each version of the user's data, with spaces between them.
// :param {source: '', number: 1, versions: ''}
CREATE (:LinkerCopy {source: $source, number: $number, versions: $versions})
