"""The privacy notice, erasing a name, and exporting or closing an account."""
