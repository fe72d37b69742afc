"""The page on which the plan of stages is edited, and its parts."""
