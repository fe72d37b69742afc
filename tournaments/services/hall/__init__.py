"""Tables, clocks and calls."""
