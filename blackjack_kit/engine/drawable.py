"""Lets an object draw itself in a notebook. This is the only import that points at the views."""


class Drawable:
    def _repr_html_(self) -> str:
        from blackjack_kit.views.pictures import picture

        return picture(self)
