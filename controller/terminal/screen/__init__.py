"""What the live controller looks like."""
