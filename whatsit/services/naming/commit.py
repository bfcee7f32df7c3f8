"""Committing a batch. Votes, results, things and sightings share one transaction."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import sqlalchemy as sa

from whatsit.language.lexicon import load_lexicon
from whatsit.services.attributes.extractor import Attributes
from whatsit.services.attributes.settling import settle_zones
from whatsit.services.naming.bursts import Burst, Group, read_bursts
from whatsit.services.naming.findings import Findings
from whatsit.services.naming.memory import Evidence, Memory
from whatsit.services.naming.namer import Namer, Taught
from whatsit.services.naming.results import in_burst, on_trap, result_of
from whatsit.services.naming.things import evidence_of, name_things, store_things, with_thing_ids
from whatsit.services.refresh import refresh
from whatsit.services.traps.labels import trap_concepts
from whatsit.storage.attributes.answers import NewAnswer, add_answers
from whatsit.storage.attributes.texts import NewText, add_texts
from whatsit.storage.attributes.versions import write_versions
from whatsit.storage.database import ContendedError, Database, lock
from whatsit.storage.frames import claims
from whatsit.storage.frames.claims import Claim, ClaimedFrame
from whatsit.storage.frames.finished import write_relabelled
from whatsit.storage.frames.results import Provenance, Result, write_results
from whatsit.storage.labels.pending_votes import add_pending_votes, with_pending_votes
from whatsit.storage.labels.prototypes import share_memory
from whatsit.storage.tracks.queue import enqueue
from whatsit.storage.traps.scores import write_scores
from whatsit.vision.lessons.frames import Context, match_frames
from whatsit.vision.lessons.matcher import Matcher
from whatsit.vision.lessons.things import Origin
from whatsit.vision.retrieval.corpus import Corpus

New = TypeVar("New", NewAnswer, NewText)


@dataclass(frozen=True)
class _Bursts:
    """The bursts that a batch adds to, each with a row of `evidence`."""

    groups: dict[Burst, Group]
    evidence: Evidence | None

    def are_current(self, db: sa.Connection, encoder: str) -> bool:
        """False if another worker has added a frame to one since they were read."""
        latest = read_bursts(db, self.groups, encoder)
        return all(latest[key].vectors.keys() <= g.vectors.keys() for key, g in self.groups.items())

    def name(self, memory: Memory, new: Sequence[ClaimedFrame]) -> dict[int, Result]:
        """Return what its burst makes of each frame, new or stored."""
        if not self.evidence:
            return {}
        namings, batch = memory.name(self.evidence), self.evidence.predictions
        boxes = {frame.id: frame.box for group in self.groups.values() for frame in group.stored}
        boxes |= {frame.id: frame.box for frame in new}
        return {
            frame_id: result_of(frame_id, boxes[frame_id], batch, row, namings[row])
            for row, group in enumerate(self.groups.values())
            for frame_id in group.vectors
        }


def commit(namer: Namer, claim: Claim, findings: Findings, corpus: Corpus) -> list[Result]:
    """Store the findings for each of the frames that the claim still holds."""
    frames, things, encoder = findings.frames, findings.things, namer.pipeline.encoder.identity
    captioner = namer.pipeline.captioner
    made_by = Provenance(encoder, captioner.identity if captioner else None, corpus.version)
    origins = {frame.id: Origin(frame.source, frame.image) for frame in frames}

    def weigh(lessons: Taught) -> tuple[Evidence, _Bursts, Evidence | None]:
        of_things = evidence_of(things, lessons.things, origins)
        contexts = [
            of_things.context(f, is_searched=f.id in findings.detector_version) for f in frames
        ]
        evidence = lessons.weigh(findings.predictions, contexts)
        bursts = _search_bursts(namer, frames, contexts, evidence, corpus, lessons.frames)
        return evidence, bursts, of_things.evidence

    def attempt() -> list[Result] | None:
        sources = {frame.id: frame.source for frame in frames}
        with namer.memory(corpus, weigh, {*sources.values()}) as (db, memory, weighed):
            evidence, bursts, of_things = weighed
            if not bursts.are_current(db, encoder):
                return None
            held = claims.finish(db, claim, sources)
            own = _vote(memory.frames, findings, held, evidence)
            voters = {frame_id: sources[frame_id] for frame_id in held}
            named = name_things(db, memory.things, things, of_things, voters) if of_things else []
            for row, name in findings.attributes.names.items():
                named[row]["taught"] = name
            ours = {row: each for row, each in enumerate(named) if each["frame_id"] in held}
            thing_ids = store_things(db, ours, encoder)
            tracker_inputs = with_thing_ids(findings.tracker_inputs, things, thing_ids)
            enqueue(db, held, tracker_inputs, may_emit_events=True)
            results = _write(db, findings, own, bursts.name(memory.frames, frames), made_by)
            _write_attributes(db, findings.attributes, held, thing_ids)
            return results

    while True:
        try:
            if (results := attempt()) is not None:
                return results
        except ContendedError as contended:
            with namer.deployment.database.write() as db:
                share_memory(db)
                lock(db, *contended.locks)


def settle_votes(database: Database) -> None:
    """Add the votes that commits have left pending."""
    with database.read() as db:
        ids = with_pending_votes(db)
    if ids:
        with database.write() as db:
            share_memory(db)
            add_pending_votes(db, ids)


def _search_bursts(
    namer: Namer,
    frames: Sequence[ClaimedFrame],
    contexts: Sequence[Context],
    evidence: Evidence,
    corpus: Corpus,
    lessons: Matcher,
) -> _Bursts:
    """A frame that is blank, a trap's, or named from a region stays out of its burst."""
    batch = evidence.predictions
    members = {
        row: (frame.source, frame.burst)
        for row, (frame, settled) in enumerate(zip(frames, evidence.settled, strict=True))
        if frame.burst
        and not (frame.is_from_card or batch.is_blank[row])
        and not (settled and settled.taught and settled.taught.needs_image)
    }
    if not members:
        return _Bursts({}, None)
    with namer.deployment.database.read() as db:
        groups = read_bursts(db, set(members.values()), namer.pipeline.encoder.identity)
    for row, burst in members.items():
        groups[burst].vectors[frames[row].id] = batch.vectors[row]
        groups[burst].things[frames[row].id] = [x.thing for x in contexts[row].contents or ()]
    by_fullness = sorted(members, key=lambda row: len(contexts[row].contents or ()))
    fullest = {members[row]: contexts[row] for row in by_fullness}
    named = namer.predict([*groups.values()], corpus)
    matches = match_frames(lessons, named, [fullest[burst] for burst in groups])
    return _Bursts(groups, Evidence.of(named, matches))


def _vote(
    memory: Memory, findings: Findings, held: Container[int], evidence: Evidence
) -> list[Result]:
    ours = {row: frame for row, frame in enumerate(findings.frames) if frame.id in held}
    voters = {row: frame.source for row, frame in ours.items() if frame.id not in findings.traps}
    namings, results = memory.name(evidence, voters), []
    for row, frame in ours.items():
        result = result_of(frame.id, frame.box, evidence.predictions, row, namings[row])
        if scores := findings.traps.get(frame.id):
            result = on_trap(result, scores)
        size, detector_version = (
            findings.sizes.get(frame.id),
            findings.detector_version.get(frame.id),
        )
        results.append(replace(result, size=size, detector_version=detector_version))
    return results


def _write(
    db: sa.Connection,
    findings: Findings,
    own: list[Result],
    by_burst: dict[int, Result],
    made_by: Provenance,
) -> list[Result]:
    """A burst's earlier frames are named again, now that it has more."""
    new = [in_burst(r, by_burst.pop(r.frame_id)) if r.frame_id in by_burst else r for r in own]
    kinds_of, traps = load_lexicon().kinds_of, [x for x in new if x.frame_id in findings.traps]
    if traps:  # Their labels get their kinds by a rule of their own.
        trap_concepts(db, {name for each in traps for name in each.names})
    write_results(db, new, made_by, kinds_of)
    write_scores(db, {x.frame_id: findings.traps[x.frame_id] for x in traps}, made_by.encoder)
    write_relabelled(db, [*by_burst.values()], made_by.corpus_version, kinds_of)
    refresh(db, by_burst, added=[result.frame_id for result in new])
    return new


def _write_attributes(
    db: sa.Connection, found: Attributes, held: set[int], thing_ids: Mapping[int, int]
) -> None:
    """`thing_ids` are by the things' rows."""
    if ids := held & {*found.answered_by, *found.read_by}:
        add_answers(
            db, [_stored(each, thing_ids) for each in found.answers if each.frame_id in ids]
        )
        add_texts(db, [_stored(each, thing_ids) for each in found.texts if each.frame_id in ids])
        write_versions(db, found.answered_by, found.read_by)
        settle_zones(db, ids & found.answered_by.keys())


def _stored(new: New, thing_ids: Mapping[int, int]) -> New:
    return new if new.thing_id is None else new._replace(thing_id=thing_ids[new.thing_id])
