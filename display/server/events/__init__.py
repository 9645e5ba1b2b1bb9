"""The owner's saved events: a folder each, in the data folder."""
