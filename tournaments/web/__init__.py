"""The pages.

A view reads a request and calls a service. A presenter, which is a frozen dataclass, decides what a
page says. Its template, named in `template`, only shows it.
"""
