"""What a secure context adds: the home screen, and pages that open with no signal."""
