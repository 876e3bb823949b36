"""What every game stands on. Knows no game and no widget. Internal: import from `colonialab` itself."""

__all__: list[str] = []
