"""A course on the real board. Internal: import from `colonialab` itself."""

__all__: list[str] = []
