"""`python -m display` is `whirling-disk`."""

from display.cli.main import main

main()
