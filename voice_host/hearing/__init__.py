"""Sound to judged readings: voice activity, the end of speech, and the recognisers."""
