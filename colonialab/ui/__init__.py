"""The table in a notebook. Holds no rule. Internal: import from `colonialab` itself."""

__all__: list[str] = []
