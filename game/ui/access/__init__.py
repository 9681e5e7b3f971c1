"""Screen readers and one-switch scanning. Both work from an outline of what the scenes already show."""
