"""The host's own picture on the TV."""

import base64

from display.server.owner.requests.request import Answer, Context, OwnerRequest


class GetPicture(OwnerRequest, frozen=True):
    def answer(self, context: Context) -> Answer:
        picture = context.own.picture
        encoded = base64.b64encode(picture.data or b"").decode()
        return {"url": f"data:{picture.media_type};base64,{encoded}" if encoded else None}


class SetPicture(OwnerRequest, frozen=True):
    upload: str

    def answer(self, context: Context) -> Answer:
        context.own.picture.set(context.own.uploads.whole(self.upload))
        context.in_room(lambda room: None)  # Any job makes the TV redraw.
        return GetPicture().answer(context)


class RemovePicture(OwnerRequest, frozen=True):
    def answer(self, context: Context) -> Answer:
        context.own.picture.remove()
        context.in_room(lambda room: None)
        return GetPicture().answer(context)
