"""What watchers get without costing Django anything: streams and ready pages."""
