"""What a source's reader has to tell besides its frames."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, NaiveDatetime

from whatsit.domain.clocks import read_zone
from whatsit.domain.errors import InputError
from whatsit.domain.text import storable


def _zone_name(name: str) -> str:
    try:
        read_zone(name)
    except InputError as error:
        raise ValueError(str(error)) from None
    return name


GAP = 300  # Seconds without a frame that end a sighting, unless its source says otherwise.
QUIET_HEADER = "Whatsit-Quiet-S"  # A server refuses a field that it does not know, but no header.
CARD_HEADER = "Whatsit-Card"
VOCABULARY_FIELDS = ("find", "no_find", "find_everyday")

Count = Annotated[int, Field(ge=0, lt=2**40)]
Gap = Annotated[float, Field(gt=0, le=10**9)]
Remark = Annotated[str, AfterValidator(lambda text: storable(text[:2000]))]
ZoneName = Annotated[str, AfterValidator(_zone_name)]


class Unreadable(BaseModel):
    name: Remark | None
    reason: Remark


class Report(BaseModel):
    """Counts are since the last report. A field that is null changes nothing."""

    model_config = ConfigDict(frozen=True)

    skipped: Count = 0
    dropped: Count = 0
    unreadable: list[Unreadable] = []
    error: Remark | None = Field(default=None, description="Why it is down; empty once it is up.")
    timezone: ZoneName | None = None
    gap_s: Gap | None = None
    first_gap_s: Gap | None = Field(default=None, description="A default, for a new source.")
    things: bool | None = Field(default=None, description="Whether to find things in its frames.")
    # A spool's merged reports may pass the limit on names, so these are checked when applied.
    find: list[str] | None = Field(default=None, description="Names to add to those it looks for.")
    no_find: list[str] | None = Field(default=None, description="Names to stop looking for.")
    find_everyday: bool | None = Field(
        default=None, description="Whether to look for every everyday name too."
    )
    read: bool | None = Field(default=None, description="Whether to read text and codes.")
    share: bool | None = Field(
        default=None,
        description="Whether its names and corrections hold for all sources. Only for an admin.",
    )
    card_start: NaiveDatetime | None = Field(
        default=None, description="What a trap's clock showed at a card's first picture."
    )

    @property
    def settings(self) -> dict[str, Any]:
        """Those that it gives, which only the source's owner may change."""
        fields = {"timezone", "gap_s", "things", "read", "share", *VOCABULARY_FIELDS}
        return self.model_dump(include=fields, exclude_none=True)

    def without(self, fields: Iterable[str]) -> "Report":
        return self.model_copy(update=dict.fromkeys(fields))

    def followed_by(self, later: "Report") -> "Report":
        sums = {
            name: getattr(self, name) + getattr(later, name)
            for name in ("skipped", "dropped", "unreadable")
        }
        if self.find and later.find:
            sums["find"] = [*dict.fromkeys(self.find + later.find)]
        return self.model_copy(update=later.model_dump(exclude_none=True) | sums)

    def since(self, earlier: "Report") -> "Report":
        """Return what followed `earlier` to make this."""
        rest = {
            "skipped": self.skipped - earlier.skipped,
            "dropped": self.dropped - earlier.dropped,
            "unreadable": self.unreadable[len(earlier.unreadable) :],
        }
        return self.model_copy(update=rest)
