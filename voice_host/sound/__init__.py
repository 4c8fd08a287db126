"""Sound devices, sound files and echo."""
