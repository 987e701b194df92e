"""The Sphinx side: configuration, the domain, generated pages, and keeping builds up to date."""
