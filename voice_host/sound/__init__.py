"""Sound devices and files, and the two speech loops that run on them."""
