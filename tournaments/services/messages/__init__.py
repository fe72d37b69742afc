"""Mail, and notifications to phones. Jobs send them, so nobody waits for another's server."""
