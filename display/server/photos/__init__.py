"""The host's photos: preparing one as it arrives, and copying it for the TV and the phones.

Pillow is imported only when there is a photo, so that it costs a launch nothing.
"""
