"""Sources to a catalogue."""
