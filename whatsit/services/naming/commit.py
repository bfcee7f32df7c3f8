"""Committing a batch. Votes, results, things and sightings share one transaction."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from whatsit.language.lexicon import load_lexicon
from whatsit.services.naming.bursts import Burst, Group, read_bursts
from whatsit.services.naming.memory import Evidence, Memory
from whatsit.services.naming.namer import Namer, Taught
from whatsit.services.naming.results import as_empty, as_trapped, in_burst, result_of
from whatsit.services.sightings import regroup
from whatsit.services.things.also import draw_also
from whatsit.services.things.committing import Findings, evidence_of, name_things, store_things
from whatsit.services.traps.judging import add_clues, trap_concepts
from whatsit.storage.frames import claims
from whatsit.storage.frames.claims import Claim, ClaimedFrame
from whatsit.storage.frames.finished import write_relabelled
from whatsit.storage.frames.results import Provenance, Result, write_results
from whatsit.storage.tracks.queue import enqueue
from whatsit.vision.lessons.frames import Context, FrameLessons
from whatsit.vision.lessons.things import Origin
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.corpus import Corpus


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


def commit(
    namer: Namer,
    claim: Claim,
    frames: Sequence[ClaimedFrame],
    batch: Predictions,
    corpus: Corpus,
    findings: Findings,
) -> list[Result]:
    """Store a row of `batch`, and the things, for each of `frames` that the claim still holds."""
    encoder, captioner = namer.pipeline.encoder, namer.pipeline.captioner
    made_by = Provenance(
        encoder.identity, captioner.identity if captioner else None, corpus.version
    )
    origins = {frame.id: Origin(frame.source, frame.image) for frame in frames}

    def weigh(lessons: Taught) -> tuple[Evidence, _Bursts, Evidence | None]:
        of_things, contents = evidence_of(findings.things, lessons.things, origins)
        contexts = [
            Context(
                origins[f.id],
                contents.get(f.id, []) if f.id in findings.searched else None,
                f.box,
                f.is_tracked,
            )
            for f in frames
        ]
        evidence = lessons.weigh(batch, contexts)
        bursts = _search_bursts(namer, frames, contexts, evidence, corpus, lessons.frames)
        return evidence, bursts, of_things

    while True:
        with namer.memory(corpus, weigh) as (db, memory, (evidence, bursts, of_things)):
            if bursts.are_current(db, encoder.identity):
                held = claims.finish(db, claim, [frame.id for frame in frames])
                results = [_with(findings, r) for r in _vote(memory.frames, frames, held, evidence)]
                voters = {frame.id: frame.source for frame in frames if frame.id in held}
                new = name_things(db, memory.things, findings.things, of_things, voters)
                ours = [row for row, thing in enumerate(new) if thing.frame_id in held]
                thing_ids = store_things(db, new, ours, encoder.identity)
                enqueue(db, held, findings.snapshots_with(thing_ids), may_be_news=True)
                clues = {i: each for i, each in findings.clues.items() if i in held}
                if clues:  # A trap's labels get their kinds by a rule of their own.
                    trap_concepts(db, {r.label for r in results if r.frame_id in clues and r.label})
                written = _write(db, results, bursts.name(memory.frames, frames), made_by)
                add_clues(db, clues, {f.id: f.source for f in frames}, encoder.identity)
                return written


def _with(findings: Findings, result: Result) -> Result:
    things_by = findings.things_by if result.frame_id in findings.searched else None
    if clues := findings.clues.get(result.frame_id):
        result = as_trapped(result, clues)
    return replace(result, size=findings.sizes.get(result.frame_id), things_by=things_by)


def _search_bursts(
    namer: Namer,
    frames: Sequence[ClaimedFrame],
    contexts: Sequence[Context],
    evidence: Evidence,
    corpus: Corpus,
    lessons: FrameLessons,
) -> _Bursts:
    """A frame that is blank, empty or named from a region stays out of its burst."""
    batch = evidence.predictions
    members = {
        row: (frame.source, frame.burst)
        for row, (frame, taught) in enumerate(zip(frames, evidence.settled, strict=True))
        if frame.burst
        and not frame.is_from_card
        and not (frame.is_empty or batch.is_blank[row] or (taught and taught.from_region))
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
    return _Bursts(groups, Evidence.of(named, lessons.match(named, [fullest[x] for x in groups])))


def _vote(
    memory: Memory, frames: Sequence[ClaimedFrame], held: Container[int], evidence: Evidence
) -> list[Result]:
    ours = {row: frame for row, frame in enumerate(frames) if frame.id in held}
    voters = {row: f.source for row, f in ours.items() if not (f.is_empty or f.is_from_card)}
    namings = memory.name(evidence, voters)
    results = []
    for row, frame in ours.items():
        result = result_of(frame.id, frame.box, evidence.predictions, row, namings[row])
        results.append(as_empty(result) if frame.is_empty else result)
    return results


def _write(
    db: sa.Connection, own: list[Result], by_burst: dict[int, Result], made_by: Provenance
) -> list[Result]:
    """A burst's earlier frames are named again, now that it has more."""
    new = [in_burst(r, by_burst.pop(r.frame_id)) if r.frame_id in by_burst else r for r in own]
    kinds_of = load_lexicon().kinds_of
    write_results(db, new, made_by, kinds_of)
    write_relabelled(db, [*by_burst.values()], made_by.corpus_version, kinds_of)
    regroup(db, added=[result.frame_id for result in new], changed=by_burst)
    if searched := [*(result.frame_id for result in new if result.things_by), *by_burst]:
        draw_also(db, searched)
    return new
