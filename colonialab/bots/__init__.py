"""Computer players. They name no game. Internal: import from `colonialab` itself."""

__all__: list[str] = []
