"""What people read: keys with arguments, and the catalogues that turn them into sentences."""
