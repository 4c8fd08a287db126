// Tells a browser that is too old.
