"""The draw, the bracket and the podium."""
