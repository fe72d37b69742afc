"""What a write does to a tournament: the difference between two snapshots of it."""
