"""What the games that are kept as a running count share: a board, sanctions and written scores."""
