"""What a tournament puts on paper or in a file."""
