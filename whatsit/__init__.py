"""Find, name and caption what is in images, with no list of classes.

>>> import whatsit
>>> whatsit.Describer().describe("cat.jpg").label
'cat'

Only the names in `__all__` are public.
"""

from whatsit.api.describer import Describer
from whatsit.api.descriptions import Description, Text, Thing
from whatsit.domain.errors import InputError, SettingError, WhatsitError

__all__ = [
    "Describer",
    "Description",
    "InputError",
    "SettingError",
    "Text",
    "Thing",
    "WhatsitError",
]
