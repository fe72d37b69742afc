"""What a tournament shows off: its logos, and its news as pictures and texts."""
