"""The reward: text, a link or a picture, none of it plain in the source."""

from puzzlewright.core.errors import blaming
from puzzlewright.core.words import gettext
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.markup import Area, div, style, with_attribute
from puzzlewright.media.gadgets.pictures import lettering, secret_picture
from puzzlewright.media.photo import load_photo
from puzzlewright.publish.box.plan import Plan

_TEXT_SIZE = 20
_PHOTO_SIDE, _PHOTO_BYTES, _TALLEST_PHOTO = 800, 90_000, 480
_LINK_COLOUR = "#12479c"


def reward_card(plan: Plan, area: Area) -> tuple[str, float]:
    """The card, as wide as the area, and its height."""
    parts, height = [], 0.0
    if plan.reward_picture:
        with blaming(gettext("The key 'reward_picture'")):
            photo = load_photo(plan.folder / plan.reward_picture)
        height = min(_TALLEST_PHOTO, round(area.width * photo.size.height / photo.size.width))
        image = gettext(
            "url({photo_side}) center/contain no-repeat",
            photo_side=photo.data_url(_PHOTO_SIDE, _PHOTO_BYTES),
        )
        parts.append(div(height=height, background=image))
    if words := plan.reward or plan.reward_link:
        colour = _LINK_COLOUR if plan.reward_link else materials.NIGHT
        scene = lettering(words, area.width, _TEXT_SIZE, colour)
        parts.append(div(height=scene.height, background=secret_picture(scene)))
        height += scene.height
    content = "".join(parts)
    if plan.reward_link:
        address = "".join(f"&#{ord(char)};" for char in plan.reward_link)
        content = f'<a href="{address}" style="{style(display="block")}">{content}</a>'
    card = area._replace(height=height).div(
        content,
        visibility="visible",
        background=materials.PARCHMENT,
        border_radius=4,
        box_shadow=f"0 0 18px 4px {materials.LAMP}",
    )
    return with_attribute("data-reward", card), height
