"""Reasoning about an envelope and hidden hands, from what one seat has seen. It knows no board or turn."""
