"""From a pasted text or a file to the entries that it lists."""
