"""Whisper on ONNX Runtime, with a search that keeps to the grammar."""
