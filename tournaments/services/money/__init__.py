"""Writing in the cash book."""
