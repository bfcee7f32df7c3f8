"""Telling a user what a source has learnt."""

from whatsit.domain.annotations import Progress
from whatsit.domain.errors import ConflictError, NotFoundError
from whatsit.services.models import Models
from whatsit.storage.database import Database
from whatsit.storage.frames.sources import has_source


def learn_now(database: Database, models: Models, source: str) -> Progress:
    """Fit the source's model if no worker has yet."""
    with database.read() as db:
        if not has_source(db, source):
            raise NotFoundError(f"there is no source {source!r}; see `whatsit sources list`")
    if not models.finder:
        raise ConflictError("WHATSIT_THINGS is false, so there are no boxes to learn about")
    with (namer := models.detecting_namer).in_use:
        model, validation = namer.learner.fits_for([source])[source]
    f1 = validation.f1 if validation else {}
    return Progress(
        source=source,
        pictures=len(validation.images) if validation else 0,
        rejected_boxes=len(model.learnt.rejected or ()),
        kept=validation.kept if validation else None,
        f1_typed=f1.get("typed"),
        f1_old=f1.get("old"),
        f1_new=f1.get("new"),
    )
