"""The tagger of the 2023 paper: a transformer with a CRF on top. It needs PyTorch."""
