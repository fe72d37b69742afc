"""Pictures to post in a chat, and the logos that go on them."""
