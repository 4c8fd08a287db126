"""The table by voice: one loop for a live room, and one for a recording."""
