"""The form in which a mystery is written, in a browser on this computer."""
