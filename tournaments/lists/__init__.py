"""Reading a sign-up list, as it was typed in a chat or saved from a spreadsheet."""
