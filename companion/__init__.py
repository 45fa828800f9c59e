"""The command-line program. Its Python modules are private; `scorers` is the library."""

__version__ = "2.0.0"
