"""A table of two sides, whose players sit in turns."""


def side_of(seat: int) -> int:
    return seat % 2


def opponent(side: int) -> int:
    return 1 - side
