"""Making, measuring, rearranging and summing arrays."""
