"""From the entries that a list has to what it changes in a tournament."""
