"""The shapes of file that hold scores."""
