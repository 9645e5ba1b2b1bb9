"""The `whirling-disk` command."""
