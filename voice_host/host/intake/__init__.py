"""Turns what happens at the table into commands: words, taps, devices and silence."""
