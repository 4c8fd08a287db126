"""Benchmarks of the running program: its wait, its echo, its CPU and its memory (docs/figures.md)."""

import voice_host  # noqa: F401  It turns telemetry off, before any library here loads onnxruntime.
