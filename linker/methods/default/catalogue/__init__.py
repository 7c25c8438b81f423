"""The default method on a catalogue, which has too few links for networks that learned on Wikipedia."""
