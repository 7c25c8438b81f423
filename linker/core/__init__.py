"""What every other package builds on: errors, records, settings, arrays, compiling, files, the terminal."""
