"""What only the user knows of a study, from a file that begins as a template."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from whatsit.domain.validation import OneOrMore, checked, read_toml
from whatsit.storage.views import Row

TEMPLATE = """\
# Fill this in, and run the export again. whatsit never writes over it.

title = ""
description = ""  # The data set's abstract. If it is blank, the title serves.

# One of simpleRandom, systematicRandom, clusteredRandom, experimental, targeted, opportunistic.
sampling_design = ""

# What made the cameras fire: "activityDetection", "timeLapse" or both.
capture_method = []

# Optional, but give both or neither. GBIF takes CC0-1.0, CC-BY-4.0 and CC-BY-NC-4.0.
data_license = ""
media_license = ""

# Repeat this table for each person or organization.
[[contributor]]
name = ""
role = ""  # Optional: contact, principalInvestigator, rightsHolder, publisher or contributor.
email = ""  # Optional.
organization = ""  # Optional.
"""
Design = Literal[
    "simpleRandom",
    "systematicRandom",
    "clusteredRandom",
    "experimental",
    "targeted",
    "opportunistic",
    "",
]
Method = Literal["activityDetection", "timeLapse"]
Role = Literal["contact", "principalInvestigator", "rightsHolder", "publisher", "contributor", ""]


class Contributor(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    name: str = ""
    role: Role = ""
    email: str = ""
    organization: str = ""


class Project(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    title: str = ""
    description: str = ""
    sampling_design: Design = ""
    capture_method: OneOrMore[Method] = []
    data_license: str = ""
    media_license: str = ""
    contributor: list[Contributor] = []

    @property
    def blanks(self) -> list[str]:
        """The keys that must still be filled in."""
        needed = ["title", "sampling_design", "capture_method"]
        if self.data_license or self.media_license:
            needed += ["data_license", "media_license"]
        has_contributor = any(each.name for each in self.contributor)
        blanks = [key for key in needed if not getattr(self, key)]
        return blanks if has_contributor else [*blanks, "a contributor's name"]

    def properties(self) -> Row:
        """Return its part of the package's descriptor. What is blank is left out."""
        project = {
            "title": self.title,
            "description": self.description,
            "samplingDesign": self.sampling_design,
            "captureMethod": sorted(set(self.capture_method)),
        }
        people = [
            _filled({"title": each.name, **each.model_dump(exclude={"name"})})
            for each in self.contributor
            if each.name
        ]
        licences = {"data": self.data_license, "media": self.media_license}
        ours = {"individualAnimals": False, "observationLevel": ["media", "event"]}
        return _filled(
            {
                "title": self.title,
                "description": self.description or self.title,  # R's write_eml needs one.
                "contributors": people,
                "licenses": [{"name": name, "scope": of} for of, name in licences.items() if name],
                "project": _filled(project) | ours,
            }
        )


def read_project(path: Path) -> Project:
    """Write the template, if there is no such file."""
    if not path.exists():
        path.write_text(TEMPLATE, encoding="utf-8")
    return checked(Project, read_toml(path), str(path))


def _filled(fields: Row) -> Row:
    return {name: value for name, value in fields.items() if value}
