"""The weights and thresholds of naming, which were tuned to an encoder.

The values were chosen with the default encoder, and serve as the defaults for any other CLIP or
SigLIP checkpoint. A nat is the unit of a cosine once it is multiplied by the encoder's own scale.
"""

# A frame with a box is also encoded from a square around that box.
CUT_OUT_SURROUND = 1.2  # The square's side, against the box's longer side.
MIN_CUT_OUT = 0.25  # And against the image's shorter side.
BOX_WEIGHT = 0.6  # The square's share of the frame's vector. A small box needs the scene's help.

# Scoring the candidate names.
RETRIEVED_CAPTIONS = 50
CENTROID_CAPTIONS = 10  # The nearest of them, whose mean is CaSED's centroid.
CENTROID_WEIGHT = 0.125
CAPTION_WEIGHT = 0.75  # How far a name's score moves up towards that of a caption about it.

# The candidates' priors, in nats.
FAMILIARITY_PRIORS = (0.0, 2.5, 3.5)  # For an obscure, a known and an everyday name.
NEW_PRIOR = 4.0  # For a name that only a user's caption has.
GIVEN_PRIOR = 5.0  # For one that a user gave as a name.
ASPECT_PENALTY = 2.0  # For a material, a pattern or an activity.

# Choosing a label, by its confidence.
BACK_OFF_BELOW = 0.25  # Below this, a broader kind is given instead,
MIN_KIND_CONFIDENCE = 0.7  # if one reaches this.
MIN_CONFIDENCE = 0.15  # Below this, no label is given.
MIN_RUNNER_UP = 0.05
MIN_HINT_CONFIDENCE = 0.4  # Below this, a caption is not made to say the label.

# Naming a frame's regions.
WHOLE_IMAGE_WEIGHT = 0.3  # Mixed into a region's vector, it damps names that do not fit the scene.
MIN_REGION_CONFIDENCE = 0.6

# The memory's prototypes.
MIN_AFFINITY = 0.62
AGREEMENT_WEIGHT = 0.3  # Affinity lost for each nat by which frame and prototype disagree on names.
MAX_DOUBT = 4.0  # A frame joins only under a label within this many nats of its own best.
DOUBT_WEIGHT = 0.02  # Affinity lost for each of those nats.
LOYALTY = 2.0  # Nats by which another label must lead before a prototype takes it.

# The memory's lessons.
MIN_WHOLE_MATCH = 0.82  # The affinity to a whole picture that was taught.
MIN_CORRECTION_MATCH = 0.93  # A correction does not say where the thing is, so it must be closer.
MIN_EMPTY_MATCH = 0.93  # A cosine, for a frame that has no candidate names.
MIN_REGION_MATCH = 0.72  # A region's cosine to a thing that was taught with a box.
SCENE_MARGIN = 0.05  # How much more like the thing than like its scene that region must be.
CLOSE_UP_WEIGHT = 0.5  # Of the thing's crop, against its vector in place.

# Cosines between captions.
MAX_CAPTION_SIMILARITY = 0.9  # Above this, two captions say the same.
MIN_IMPORT_AGREEMENT = 0.95  # Between an imported vector and our own for the same caption.
