"""Short facts, set on one line."""


def dotted(*parts: object) -> str:
    """As in "Mesa 3 · Final". Empty parts are left out."""
    return " · ".join(str(part) for part in parts if part)
