"""The case of who, where and with what, for any cast: its rules, guide, bots and interviews.

A game stands on it by bringing a box of cards, and whatever follows the case.
"""
