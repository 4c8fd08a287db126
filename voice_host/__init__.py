"""An offline voice host for tabletop mystery games. Every module is internal: see docs/compatibility.md."""

import os

# Both libraries read these once, on import, and would otherwise report usage to their makers.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
# NumPy's matrices here are small, and its threads would spin on the recogniser's cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
