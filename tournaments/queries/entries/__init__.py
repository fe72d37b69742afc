"""Who takes part: lists, sign-ups, the desk and withdrawals."""
