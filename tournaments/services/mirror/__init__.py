"""One tournament on two installations: a laptop that writes, and a server that shows it."""
