"""Clusters small enough to be held overhead without hiding their carrier."""

from lettering_tools import centred, outlined, recoloured
from sprite import Sprite, strip

from sprites.grapes import GOLD

RIPE, CROWNED = strip("""
    .Ll.e... z..zY..Y
    ..lGe... zYzRRYYy
    .WqPQqP. .pppppp.
    .qqPqqP. .WQpWQp.
    QqPWqPQq WQpWQpQq
    qqPqqPqP QqpQqpqP
    .PQqPQq. .pWQpQq.
    ..qqPqP. ..QqpqP.
    ...Qq... ...WQ...
    ...qP... ...qP...
""")


def sprites() -> list[Sprite]:
    return [
        centred("carried_ripe", [outlined(RIPE, "#W")]),
        centred("carried_golden", [outlined(recoloured(CROWNED, *GOLD), "#W")]),
    ]
