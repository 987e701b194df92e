"""Cards, cross-references and index pages for AI benchmarks."""

__version__ = "0.1.0"
