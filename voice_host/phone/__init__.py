"""The web server and its page: each seat's private channel."""
