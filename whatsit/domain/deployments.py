"""A camera trap's deployment: one camera at one site, from its start to its end."""

from datetime import date, datetime, timedelta

from pydantic import BaseModel, ConfigDict


class TrapDeployment(BaseModel):
    """A time with no offset is that of the place."""

    model_config = ConfigDict(frozen=True)

    name: str
    site: str
    camera: str | None = None
    source: str | None = None  # If the sheet names it.
    latitude: float | None = None
    longitude: float | None = None
    start: datetime
    end: datetime
    outages: list[tuple[date, date]] = []  # The first and last day of each.

    @property
    def days(self) -> list[date]:
        """Those on which it worked, the first and the last included."""
        first, last = self.start.date(), self.end.date()
        every = (first + timedelta(n) for n in range((last - first).days + 1))
        return [day for day in every if not any(a <= day <= b for a, b in self.outages)]

    def covers(self, moment: datetime) -> bool:
        """`moment` has the offset of the place."""
        start, end = (
            at.replace(tzinfo=at.tzinfo or moment.tzinfo) for at in (self.start, self.end)
        )
        return start <= moment.replace(microsecond=0) <= end

    def is_replaced_by(self, other: "TrapDeployment") -> bool:
        """Whether it is the same row, perhaps with other dates."""
        is_there = (self.site, self.camera) == (other.site, other.camera)
        return self.name == other.name or (is_there and self.overlaps(other))

    def overlaps(self, other: "TrapDeployment") -> bool:
        """One may end on the day that the next starts."""
        return self.start.date() < other.end.date() and other.start.date() < self.end.date()
