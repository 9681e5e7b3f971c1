"""The screens. Each returns a transition, and none imports another."""
