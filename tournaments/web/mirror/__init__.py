"""Putting a laptop's tournament on a server, and taking a server's to a laptop."""
