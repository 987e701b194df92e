"""What the ``benchpages`` command prints."""
