"""Where a tournament is held, and how its other copy stands."""
