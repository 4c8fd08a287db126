"""The wiring: start-up, the event loop and the doctor."""
