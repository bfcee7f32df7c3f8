"""Which part of the world a camera trap is in."""

import sqlalchemy as sa

from whatsit.domain.trap_regions import Region, region_at, region_of_zone
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.sources import read_source
from whatsit.storage.traps.deployments import read_deployments
from whatsit.storage.traps.visits import trap_sources


def region_of(db: sa.Connection, source: str, setting: Region | None) -> Region:
    """Go by its deployments' coordinates, else by the setting, else by its time zone."""
    places = [
        region_at(each.latitude, each.longitude)
        for _, each in read_deployments(db, source).values()
        if each.latitude is not None and each.longitude is not None
    ]
    if places:
        return Region().union(*places)
    if setting is not None:
        return setting
    state = read_source(db, source)
    zones = filter(None, [state.timezone, state.named_zone] if state else [])
    return next(filter(None, map(region_of_zone, zones)), Region())


def trap_regions(deployment: Deployment) -> dict[str, Region]:
    """Return those of the sources that have a card's pictures."""
    with deployment.database.read() as db:
        return {x: region_of(db, x, deployment.settings.region) for x in trap_sources(db)}
