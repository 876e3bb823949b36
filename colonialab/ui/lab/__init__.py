"""The statistics lab: a page for each question. Internal: import from `colonialab` itself."""

__all__: list[str] = []
