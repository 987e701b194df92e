"""What pages ask of a catalogue."""
