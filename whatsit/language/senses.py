"""Names that mean several things, and the label that each sense goes by. It is model-written.

A sense is recognised by its anchors: names that a picture of it resembles, and that lack the word.
"""

_CAR, _DIGGER = ("car", "convertible", "sports car"), ("excavator", "wheel loader", "bulldozer")

SENSES: dict[str, dict[str, tuple[str, ...]]] = {
    "bat": {"bat": ("mammal", "bird", "rodent"), "baseball bat": ("baseball", "sports equipment")},
    "beetle": {"beetle": ("insect",), "VW Beetle": _CAR},
    "bobcat": {"bobcat": ("lynx", "wild cat", "animal"), "skid steer": _DIGGER},
    "caterpillar": {"caterpillar": ("insect", "worm"), "construction vehicle": _DIGGER},
    "cobra": {"cobra": ("snake",), "sports car": _CAR},
    "crane": {
        "crane": ("bird", "heron", "stork"),
        "construction crane": ("construction site", "machine", "construction vehicle", "hoist"),
    },
    "cricket": {"cricket": ("insect",), "playing cricket": ("athlete", "playing baseball")},
    "impala": {"impala": ("antelope",), "car": _CAR},
    "jaguar": {"jaguar": ("leopard", "big cat"), "Jaguar car": _CAR},
    "keyboard": {"keyboard": ("computer", "laptop"), "musical keyboard": ("piano",)},
    "kite": {"kite": ("toy", "paragliding", "balloon"), "bird of prey": ("hawk", "eagle")},
    "kiwi": {"kiwi": ("bird",), "kiwi fruit": ("fruit",)},
    "mouse": {"mouse": ("rodent", "rat"), "computer mouse": ("computer", "device", "keyboard")},
    "mustang": {"mustang": ("horse",), "Ford Mustang": _CAR},
    "nail": {"nail": ("screw", "hardware"), "fingernail": ("finger", "hand")},
    "pitcher": {
        "pitcher": ("teapot", "vase", "carafe"),
        "baseball pitcher": ("baseball player",),
        "pitcher plant": ("carnivorous plant",),
    },
    "speaker": {"speaker": ("device", "amplifier"), "public speaker": ("giving a presentation",)},
    "turkey": {"turkey": ("bird", "pheasant"), "roast turkey": ("roast chicken", "food")},
    "viper": {"viper": ("snake",), "sports car": _CAR},
}

# Of the senses that the lexicon does not list, by their `spelling_key`.
KINDS = {
    "baseball pitcher": "baseball player",
    "ford mustang": "car",
    "musical keyboard": "musical instrument",
    "volkswagen beetle": "car",
    "vw beetle": "car",
}
