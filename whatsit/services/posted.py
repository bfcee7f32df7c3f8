"""Taking in the frames that were posted, in one transaction for those that came together."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from whatsit.domain.errors import FullError, UnavailableError
from whatsit.domain.frames import Frame
from whatsit.domain.tokens import Token
from whatsit.media.image_file import check_header
from whatsit.services.intake import Receipt, accept
from whatsit.services.sources import owns
from whatsit.services.traps.repeats import reread
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.lanes import pending_among

Wake = Callable[[], None]  # Tells a worker that frames are waiting.


class Sent(NamedTuple):
    frame: Frame
    token: Token


class Taken(NamedTuple):
    receipt: Receipt
    is_pending: bool = False  # If not, it may have a result already.


def take_frame(deployment: Deployment, wake: Wake, sent: Sent) -> Taken:
    frame, token = sent
    if frame.card and owns(deployment.database, token, frame.source):
        check_header(frame.data)
        if known := reread(deployment, frame, is_remote=True):
            wake()
            return Taken(Receipt(known[0]))
    elif frame.is_masked:
        frame = replace(frame, is_masked=False)  # Then other bytes are refused, and not ignored.
    return _accept(deployment, wake, [Sent(frame, token)])[0]


def take_frames(
    deployment: Deployment, wake: Wake, group: Sequence[Sent]
) -> Sequence[Taken | Exception]:
    """An outage fails the whole group. After any other error, each frame is tried alone."""
    try:
        return _accept(deployment, wake, group)
    except Exception as error:
        is_outage = isinstance(error, UnavailableError) and not isinstance(error, FullError)
        if is_outage or len(group) == 1:
            return [error] * len(group)
    return [answer for each in group for answer in take_frames(deployment, wake, [each])]


def _accept(deployment: Deployment, wake: Wake, group: Sequence[Sent]) -> list[Taken]:
    first_tokens = {each.frame.source: each.token.name for each in reversed(group)}
    receipts = accept(deployment, [each.frame for each in group], first_tokens)
    with deployment.database.read() as db:
        pending = pending_among(db, [frame_id for frame_id, _ in receipts if frame_id])
    if pending:
        wake()
    return [Taken(receipt, receipt.frame_id in pending) for receipt in receipts]
