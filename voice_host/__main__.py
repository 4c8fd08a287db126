"""`python -m voice_host`."""

from voice_host.commands import main

if __name__ == "__main__":
    main()
