"""The files of other alignment and annotation tools."""
