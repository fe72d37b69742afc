"""Who plays whom, and where winners go. Pure Python."""
