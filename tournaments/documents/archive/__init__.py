"""The archive: one JSON document that holds a whole tournament."""
