"""Many games at once, and figures. Internal: import from `colonialab` itself."""

__all__: list[str] = []
