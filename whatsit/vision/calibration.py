"""The weights and thresholds of finding and naming, which were tuned to the default models.

What depends on a checkpoint is in its own calibration, at the top. The rest serves for any CLIP or
SigLIP checkpoint, and any detector.
A nat is the unit of a cosine once it is multiplied by the encoder's own scale.
"""

from pathlib import Path
from typing import NamedTuple

from whatsit.domain.shipped import PROPOSER


class EncoderCalibration(NamedTuple):
    """How a box gets its vector. The defaults suit any checkpoint: a full-size crop of each box."""

    pools_boxes: bool = False  # From the frame's patches. Only a few then get a crop too.
    scene_weight: float = 0  # Of the frame's vector, taken away since every patch knows the scene.
    crop_weight: float = 1  # Against the pooled vector.
    crop_side: int | None = None


class DetectorCalibration(NamedTuple):
    """The defaults suit any checkpoint."""

    proposer: Path | None = None  # A head that was trained on this checkpoint's backbone.
    is_quantisable: bool = False  # The 8-bit graph of DETR has been checked against it.
    sums_classes: bool = False  # A box's score for a kind is the sum over the classes of that kind.
    untrained: frozenset[str] = frozenset()  # Classes in its list that it never finds.


# By the identity of the weights. SigLIP names as well at 160 pixels as at 224, but not at 144.
ENCODERS = {"siglip-becc61cc2cc9": EncoderCalibration(True, 0.25, 1.5, crop_side=160)}
_UNUSED_IN_COCO = frozenset({
    "blender", "desk", "door", "eye glasses", "hat", "mirror", "plate", "shoe",
    "street sign", "window",
})  # fmt: skip
DETECTORS = {"detr-d4ddcac57ee8": DetectorCalibration(PROPOSER, True, True, _UNUSED_IN_COCO)}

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
MAX_SHORTFALL, SHORTFALL_PENALTY = 1.5, 3.0  # Such a name's, behind the best-fitting known one.
ASPECT_PENALTY = 2.0  # For a material, a pattern or an activity.
MIN_PEOPLED = 0.3  # The share of a frame that people fill, for what they wear not to name it.

# Choosing a label, by its confidence.
BACK_OFF_BELOW = 0.25  # Below this, a broader kind is given instead,
MIN_KIND_CONFIDENCE = 0.7  # if one reaches this.
MIN_CONFIDENCE = 0.15  # Below this, no label is given.
MIN_RUNNER_UP = 0.05
MIN_HINT_CONFIDENCE = 0.4  # Below this, a caption is not made to say the label.

# Grounding a caption. The weights of its words are fitted: see `captioning/grounding.py`.
MIN_WORD_LOGIT = -0.7  # That another caption would say the word too. Many true words are in none.
MIN_SETTING_LOGIT = 0.5  # The same, of a noun after a name that the decoder was given.
MIN_COLOUR_ODDS = 0.5  # Against a thing's likeliest colour. A search holds to it too.
MIN_SUBJECT_CONFIDENCE = 0.4  # Of a label, to take the place of a caption's doubtful subject.
CLAIMING_CAPTIONS, MIN_CLAIMING = 5, 4  # Of the nearest, those that must say "satellite" too.

# Search. A text's weights are fitted: see `search/matches.py`.
MIN_IMAGE_MATCH, MIN_REPEAT = 0.7, 0.8  # Cosines: to an image, and between frames of a sighting.
MIN_INDEXED_REPEAT = 0.9  # The same, for any two of a source that are stored close together.

# Keeping and naming a box. The weights of its scores are fitted: see `things/box_scores.py`.
MIN_KEPT_CONFIDENCE = 0.2  # F1 is highest at about half of its own value.
USUAL_AGREEMENT = 0.3  # The proposer's with a detection, for a detector that has no proposer.
OWN_CLASS_BONUS = 2.0  # Nats for a detector's class against narrower names, which no truth checks.
COVERED_KIN_WEIGHT = 3.4  # Added for a covered box, since a laid table looks like food.
MIN_THING_CONFIDENCE = 0.45  # Below this, a broader kind is given instead.
MIN_BLUR_CONFIDENCE = 0.7  # The same, for a box that is too small to look at.
MIN_INHERITED = 0.9  # Of a kind, among the other names, for a user's name to take it.

# A box's vector is pooled from the frame's patches, and a few boxes in each frame get a crop too.
CROP_SURROUND = 1.15
MAX_CROPS = 2
MIN_DOUBT = 0.1  # The chance, by its pooled vector, that a box is misnamed, for it to get one.

# When two boxes are one thing: their overlap, or the share of one that is inside the other.
SAME_BOX = 0.5
SAME_KIND, SAME_ANYWAY = 0.6, 0.75  # For two detections.
PART_OF_KIND, PART_OF_SAME = 0.6, 0.85  # With a proposal, and for two detections.
SURE_LOGIT = -0.7  # From one chance in three, a small thing may stand before another with its name.

# A camera trap's picture. These weigh logits. A weight beyond those named is a bias.
# Whether anything is there is fitted: see `scene/trap_presence.py`.
VIEW_WEIGHTS = (0.35, 0.5, 0.15)  # Of the whole picture, the box in its place, and its crop.
CLARITY_WEIGHTS = (0.3, 0.7, -0.5)  # The detector's and the encoder's, for an animal.
DEFAULT_LOGIT = -1.5  # For a model that was not run.
LOGIT_FLOOR = -1.0  # On the detector's logits, when choosing between animal and person.
DETECTED_SIDE_WEIGHT, HUMAN_SIDE_BIAS = 0.5, -0.5
CHANGED_BOX_LOGIT, POOLED_WEIGHT = -0.5, 0.5  # In choosing the animal's box.
ANIMAL_SURROUND = 1.3
SPECIES_CROP_WEIGHT = 2.0  # Against the whole picture, and against the box in its place.

# The memory's prototypes.
MIN_AFFINITY = 0.62
AGREEMENT_WEIGHT = 0.3  # Affinity lost for each nat by which frame and prototype disagree on names.
MAX_DOUBT = 4.0  # A frame joins only under a label within this many nats of its own best.
DOUBT_WEIGHT = 0.02  # Affinity lost for each of those nats.
LOYALTY = 2.0  # Nats by which another label must lead before a prototype takes it.

# Lessons, against frames.
MIN_WHOLE_MATCH = 0.82  # The affinity to a whole picture that was taught.
MIN_CLASS_MATCH = 0.66  # To the mean of a class's pictures.
MIN_CORRECTION_MATCH = 0.93  # A correction does not say where the thing is, so it must be closer.
MIN_EMPTY_MATCH = 0.93  # A cosine, for a frame that has no candidate names.
MIN_REGION_MATCH = 0.72  # A region's cosine to a thing that was taught with a box.
MIN_UNFOUND_MATCH = 0.85  # The same, if the detector boxes that thing, and found none of its kind.
SCENE_MARGIN = 0.05  # How much more like the thing than like its scene that region must be.
CLOSE_UP_WEIGHT = 0.5  # Of the thing's crop, against its vector in place.
MIN_NEWCOMER = 0.3  # The confidence of a thing, other than one that moves, that changes a scene.

# Lessons, against things. A similarity mixes those of vectors and of appearances.
APPEARANCE_WEIGHT, PERSON_APPEARANCE_WEIGHT = 0.5, 0.9
MIN_LIKENESS, MIN_PERSON_LIKENESS = 0.77, 0.63  # To an individual.
MIN_THING_MATCH = 0.9  # To a thing that was corrected, and for any blur.
MIN_THING_CLASS_MATCH, MIN_PERSON_CLASS_MATCH = 0.7, 0.78  # Affinities.
MIN_TWIN = 0.3  # The overlap of a person's box and that of the thing which they mean.
MIN_SUBJECT_AREA = 0.15  # Of a picture with no box, for a thing to be what it is a picture of.

# Cosines between captions.
MAX_CAPTION_SIMILARITY = 0.9  # Above this, two captions say the same.
MIN_IMPORT_AGREEMENT = 0.95  # Between an imported vector and our own for the same caption.
