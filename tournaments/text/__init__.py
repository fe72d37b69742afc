"""Names as people type them, and sentences in the reader's language."""
