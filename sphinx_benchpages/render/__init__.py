"""Records to docutils nodes. Nothing here knows Sphinx's environment, or any file."""
