"""Sizes past which input is refused."""

MAX_IMAGE_BYTES = 128 * 2**20
MAX_PIXELS, MAX_SIDE = 120_000_000, 65_535
MAX_METADATA_BYTES = 64 * 2**10
MAX_METADATA_DEPTH = 64  # Objects and lists inside one another, the outermost included.
MAX_NAME_LENGTH = 200  # Characters in a source, key, origin or label.
MAX_CAPTION_LENGTH = 1000  # Characters kept; encoders read far fewer.
MAX_JSON_BYTES = 4 << 20  # Of a request, which is parsed before its token is checked.
MAX_HITS = 500  # Of one search.
MAX_LISTED_NAMES = 20_000  # In the list that a source is limited to.
MAX_VOCABULARY = 500  # Names that one source is given to find.
MAX_THINGS = 64  # In one frame. Past that, the surest are kept.
MAX_RESULTS_BYTES = 256 << 20  # Of another program's results for a camera trap.
MAX_COCO_BYTES, MAX_COCO_IMAGES = 128 << 20, 10_000  # Of one import, which is one edit.
MAX_UNPACKED_BYTES = 1 << 30  # Of a zip file that is posted.
MAX_SHAPES = 64  # The zones and lines of one source.
MAX_QUESTIONS, MAX_ANSWERS = 64, 32  # Of one source, and of one question.
MAX_ANSWER_EXAMPLES = 500  # The latest of a question's examples, which it learns from.
MAX_TEXTS = 200  # Lines and codes in one frame. Past that, the surest are kept.
MAX_MAP_ZONES = 1000  # Of one map.
MAX_CORNERS = 64  # Of a zone.
MAX_WEBHOOKS = 32  # Each has a thread in every process that delivers.
MAX_CAMERAS = 32  # That are added on the page. The server decodes each in a thread.
MAX_SHEET_BYTES = 8 << 20  # Of a spreadsheet of deployments or of species.
MAX_DEPLOYMENT_YEARS = 20
MAX_GROUP, MAX_GROUP_BYTES = 128, 32 << 20  # Of the frames that intake commits together.
