"""What `tento check` tries. Each part says how it is, or raises `Fault` or `NotTried`."""
