"""Other tools' interfaces."""
