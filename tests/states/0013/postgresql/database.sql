--
-- PostgreSQL database dump
--

\restrict gNtWoD5mOeaO3zK9qe9QGQFay5aTnguAIF5cHEsbSv2Yi6A4V7hNly0TzrSpmKG

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: absences; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.absences (
    object_id bigint NOT NULL,
    frame_id bigint NOT NULL,
    map text NOT NULL,
    source text NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: annotated_frames; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.annotated_frames (
    frame_id bigint NOT NULL,
    source text NOT NULL,
    decided_at timestamp with time zone NOT NULL,
    complete_for jsonb
);


--
-- Name: frames; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.frames (
    id bigint NOT NULL,
    source text NOT NULL,
    key text NOT NULL,
    image text,
    path text,
    offset_s double precision,
    captured_at timestamp with time zone NOT NULL,
    utc_offset_s integer NOT NULL,
    time_origin text NOT NULL,
    time_suspect boolean NOT NULL,
    seen_at timestamp with time zone,
    local_date date NOT NULL,
    received_at timestamp with time zone NOT NULL,
    metadata jsonb NOT NULL,
    box_left double precision,
    box_top double precision,
    box_right double precision,
    box_bottom double precision,
    burst text,
    has_motion_box boolean DEFAULT false NOT NULL,
    is_sealed boolean DEFAULT false NOT NULL,
    pace text NOT NULL,
    turn bigint NOT NULL,
    state text NOT NULL,
    attempts integer NOT NULL,
    lease text,
    leased_until timestamp with time zone,
    reason text,
    is_live boolean DEFAULT false NOT NULL,
    is_best boolean DEFAULT false NOT NULL,
    quiet_s double precision
);


--
-- Name: questions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.questions (
    id bigint NOT NULL,
    source text NOT NULL,
    name text NOT NULL,
    zone text,
    kind text,
    answers jsonb NOT NULL,
    version bigint NOT NULL,
    is_removed boolean DEFAULT false NOT NULL
);


--
-- Name: stored_answers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.stored_answers (
    id bigint NOT NULL,
    frame_id bigint NOT NULL,
    question_id bigint NOT NULL,
    thing_id bigint,
    track_id bigint,
    raw_answer text,
    shares jsonb NOT NULL,
    merit double precision NOT NULL,
    is_hidden boolean DEFAULT false NOT NULL,
    taught text,
    taught_by bigint,
    answer text,
    confidence double precision NOT NULL,
    is_verified boolean DEFAULT false NOT NULL
);


--
-- Name: stored_things; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.stored_things (
    id bigint NOT NULL,
    frame_id bigint NOT NULL,
    concept_id bigint NOT NULL,
    named_id bigint NOT NULL,
    prototype_id bigint,
    captured_at timestamp with time zone NOT NULL,
    seen_at timestamp with time zone,
    confidence double precision NOT NULL,
    box_left double precision NOT NULL,
    box_top double precision NOT NULL,
    box_right double precision NOT NULL,
    box_bottom double precision NOT NULL,
    is_verified boolean DEFAULT false NOT NULL,
    source text NOT NULL,
    raw_label text NOT NULL,
    is_confirmed boolean DEFAULT false NOT NULL,
    verified_by bigint,
    part_of bigint,
    is_added boolean DEFAULT false NOT NULL,
    moved_from jsonb
);


--
-- Name: track_things; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.track_things (
    thing_id bigint NOT NULL,
    track_id bigint NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


--
-- Name: answers; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.answers AS
 SELECT a.frame_id,
    a.thing_id,
    f.source,
    f.captured_at,
    q.name AS question,
    a.answer,
    a.confidence,
    a.is_verified AS verified,
    q.zone,
    a.track_id
   FROM ((public.stored_answers a
     JOIN public.questions q ON ((q.id = a.question_id)))
     JOIN public.frames f ON ((f.id = a.frame_id)))
  WHERE ((NOT q.is_removed) AND (a.track_id IS NULL) AND ((a.thing_id IS NULL) OR (EXISTS ( SELECT 1
           FROM public.stored_things t
          WHERE (t.id = a.thing_id)))))
UNION ALL
 SELECT t.frame_id,
    t.id AS thing_id,
    t.source,
    t.captured_at,
    q.name AS question,
    a.answer,
    a.confidence,
    a.is_verified AS verified,
    q.zone,
    k.track_id
   FROM (((public.stored_things t
     JOIN public.track_things k ON ((k.thing_id = t.id)))
     JOIN public.stored_answers a ON ((a.track_id = k.track_id)))
     JOIN public.questions q ON ((q.id = a.question_id)))
  WHERE ((NOT q.is_removed) AND (a.id = ( SELECT max(b.id) AS max
           FROM public.stored_answers b
          WHERE ((b.track_id = a.track_id) AND (b.question_id = a.question_id)))));


--
-- Name: appends; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.appends (
    id bigint NOT NULL,
    origin text NOT NULL,
    added_at timestamp with time zone NOT NULL,
    complete boolean NOT NULL,
    version bigint
);


--
-- Name: appends_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.appends_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: appends_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.appends_id_seq OWNED BY public.appends.id;


--
-- Name: batches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.batches (
    id bigint NOT NULL,
    append_id bigint NOT NULL,
    captions integer NOT NULL,
    segment_id bigint,
    was_damaged boolean DEFAULT false NOT NULL
);


--
-- Name: batches_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.batches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: batches_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.batches_id_seq OWNED BY public.batches.id;


--
-- Name: cameras; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cameras (
    source text NOT NULL,
    url text NOT NULL,
    is_insecure boolean DEFAULT false NOT NULL,
    lease text,
    leased_until timestamp with time zone
);


--
-- Name: captions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.captions (
    digest bytea NOT NULL,
    batch_id bigint NOT NULL,
    text text NOT NULL,
    is_name boolean NOT NULL
);


--
-- Name: card_frames; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.card_frames (
    frame_id bigint NOT NULL,
    source text NOT NULL,
    file_name text,
    original text,
    root text,
    frame_rate double precision,
    masks jsonb,
    is_compared boolean DEFAULT false NOT NULL,
    foreground_score double precision,
    animals integer,
    counted integer,
    has_people boolean DEFAULT false NOT NULL,
    is_example boolean DEFAULT false NOT NULL,
    queued integer DEFAULT 0 NOT NULL,
    subject jsonb,
    imported jsonb,
    entry_id bigint
);


--
-- Name: card_scores; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.card_scores (
    frame_id bigint NOT NULL,
    scores jsonb NOT NULL,
    vectors bytea NOT NULL,
    embedded_by text NOT NULL,
    box_labels jsonb
);


--
-- Name: changed_frames; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.changed_frames (
    id bigint NOT NULL,
    frame_id bigint NOT NULL,
    changed_at timestamp with time zone NOT NULL
);


--
-- Name: changed_frames_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.changed_frames_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: changed_frames_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.changed_frames_id_seq OWNED BY public.changed_frames.id;


--
-- Name: changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.changes (
    id bigint NOT NULL,
    kind text NOT NULL,
    state jsonb NOT NULL
);


--
-- Name: changes_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: changes_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.changes_id_seq OWNED BY public.changes.id;


--
-- Name: checkpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoints (
    frame_id bigint NOT NULL,
    source text NOT NULL,
    sequence bigint NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    tracks bytea NOT NULL,
    notes text NOT NULL
);


--
-- Name: concept_kinds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.concept_kinds (
    concept_id bigint NOT NULL,
    kind text NOT NULL
);


--
-- Name: concepts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.concepts (
    id bigint NOT NULL,
    name text NOT NULL,
    shown_as bigint
);


--
-- Name: concepts_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.concepts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: concepts_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.concepts_id_seq OWNED BY public.concepts.id;


--
-- Name: passages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.passages (
    id bigint NOT NULL,
    track_id bigint NOT NULL,
    shape_id bigint NOT NULL,
    frame_id bigint NOT NULL,
    direction text NOT NULL,
    passed_at timestamp with time zone NOT NULL,
    entered_at timestamp with time zone
);


--
-- Name: shapes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shapes (
    id bigint NOT NULL,
    source text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    points jsonb NOT NULL,
    loiter_s double precision,
    first_id bigint,
    is_removed boolean DEFAULT false NOT NULL
);


--
-- Name: stored_tracks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.stored_tracks (
    id bigint NOT NULL,
    source text NOT NULL,
    concept_id bigint NOT NULL,
    first_seen timestamp with time zone NOT NULL,
    last_seen timestamp with time zone NOT NULL,
    frames bigint NOT NULL,
    best_thing_id bigint NOT NULL,
    best_merit double precision NOT NULL,
    best_seen_at timestamp with time zone NOT NULL,
    votes jsonb NOT NULL,
    is_open boolean DEFAULT false NOT NULL,
    is_long boolean DEFAULT false NOT NULL
);


--
-- Name: crossings; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.crossings AS
 SELECT p.track_id,
    s.source,
    s.name AS line,
    shown.name AS label,
    p.direction,
    p.passed_at AS crossed_at
   FROM ((((public.shapes s
     JOIN public.passages p ON ((p.shape_id = COALESCE(s.first_id, s.id))))
     JOIN public.stored_tracks t ON ((t.id = p.track_id)))
     JOIN public.concepts c ON ((c.id = t.concept_id)))
     JOIN public.concepts shown ON ((shown.id = COALESCE(c.shown_as, c.id))))
  WHERE ((s.kind = 'line'::text) AND (NOT s.is_removed));


--
-- Name: deployment; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deployment (
    store_id text,
    encoder text,
    corpus_version bigint NOT NULL,
    fed_back_to bigint NOT NULL
);


--
-- Name: deployment_days; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deployment_days (
    deployment_id bigint NOT NULL,
    local_date date NOT NULL
);


--
-- Name: edits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.edits (
    id bigint NOT NULL,
    description text NOT NULL,
    made_at timestamp with time zone NOT NULL,
    before jsonb NOT NULL,
    is_undone boolean DEFAULT false NOT NULL,
    dropped_at timestamp with time zone
);


--
-- Name: edits_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.edits_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: edits_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.edits_id_seq OWNED BY public.edits.id;


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    id bigint NOT NULL,
    source text NOT NULL,
    receiver text,
    frame_id bigint,
    made_at timestamp with time zone NOT NULL,
    payload jsonb NOT NULL
);


--
-- Name: events_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: events_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.events_id_seq OWNED BY public.events.id;


--
-- Name: failures; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.failures AS
 SELECT frames.id AS frame_id,
    frames.source,
    COALESCE(frames.path, frames.key) AS name,
    frames.reason,
    frames.received_at
   FROM public.frames
  WHERE (frames.state = 'failed'::text);


--
-- Name: other_labels; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.other_labels (
    frame_id bigint NOT NULL,
    concept_id bigint NOT NULL,
    role text NOT NULL,
    confidence double precision NOT NULL,
    box_left double precision,
    box_top double precision,
    box_right double precision,
    box_bottom double precision
);


--
-- Name: results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.results (
    frame_id bigint NOT NULL,
    raw_label text,
    arrival_label text,
    concept_id bigint,
    corrected_id bigint,
    confidence double precision,
    caption text,
    embedding bytea NOT NULL,
    embedded_by text NOT NULL,
    needs_image boolean NOT NULL,
    prototype_id bigint,
    forgotten_by bigint,
    encoder text NOT NULL,
    captioner text,
    corpus_version bigint NOT NULL,
    finished_at timestamp with time zone NOT NULL,
    width integer,
    height integer,
    detector_version text,
    is_thinned boolean DEFAULT false NOT NULL,
    answered_by text,
    read_by text
);


--
-- Name: frame_labels; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.frame_labels AS
 SELECT t.frame_id,
    t.role,
    shown.name AS label,
    t.confidence,
    t.box_left,
    t.box_top,
    t.box_right,
    t.box_bottom
   FROM ((( SELECT r.frame_id,
            'subject'::text AS role,
            COALESCE(r.corrected_id, r.concept_id) AS concept_id,
                CASE
                    WHEN (r.corrected_id IS NULL) THEN r.confidence
                    ELSE (1)::double precision
                END AS confidence,
            f.box_left,
            f.box_top,
            f.box_right,
            f.box_bottom
           FROM (public.results r
             JOIN public.frames f ON ((f.id = r.frame_id)))
        UNION ALL
         SELECT o.frame_id,
            o.role,
            o.concept_id,
            o.confidence,
            o.box_left,
            o.box_top,
            o.box_right,
            o.box_bottom
           FROM (public.other_labels o
             JOIN public.concepts own ON ((own.id = o.concept_id)))
          WHERE ((NOT (EXISTS ( SELECT 1
                   FROM (public.results r
                     JOIN public.concepts c_1 ON ((c_1.id = COALESCE(r.corrected_id, r.concept_id))))
                  WHERE ((r.frame_id = o.frame_id) AND (COALESCE(c_1.shown_as, c_1.id) = COALESCE(own.shown_as, own.id)))))) AND (NOT (EXISTS ( SELECT 1
                   FROM (public.other_labels a
                     JOIN public.concepts c_1 ON ((c_1.id = a.concept_id)))
                  WHERE ((a.frame_id = o.frame_id) AND (COALESCE(c_1.shown_as, c_1.id) = COALESCE(own.shown_as, own.id)) AND (ROW((a.role = 'also'::text), a.confidence, c_1.id) > ROW((o.role = 'also'::text), o.confidence, own.id)))))))) t
     JOIN public.concepts c ON ((c.id = t.concept_id)))
     JOIN public.concepts shown ON ((shown.id = COALESCE(c.shown_as, c.id))));


--
-- Name: frames_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.frames_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: frames_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.frames_id_seq OWNED BY public.frames.id;


--
-- Name: geometries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.geometries (
    frame_id bigint NOT NULL,
    map text NOT NULL,
    cell bigint NOT NULL,
    mapped_at timestamp with time zone,
    pose jsonb NOT NULL,
    intrinsics jsonb NOT NULL,
    has_depth boolean DEFAULT false NOT NULL,
    depth bytea
);


--
-- Name: heads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.heads (
    source text NOT NULL,
    fitted_to text NOT NULL,
    weights bytea NOT NULL,
    report jsonb NOT NULL
);


--
-- Name: image_candidates; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.image_candidates (
    image text NOT NULL,
    made_by text NOT NULL,
    data bytea NOT NULL
);


--
-- Name: images; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.images (
    digest text NOT NULL,
    bytes bigint NOT NULL,
    received_at timestamp with time zone NOT NULL,
    standing integer DEFAULT 0 NOT NULL,
    source text DEFAULT ''::text NOT NULL
);


--
-- Name: index_blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.index_blocks (
    id bigint NOT NULL,
    after bigint NOT NULL,
    last bigint NOT NULL,
    encoder text,
    vectors integer NOT NULL,
    data bytea
);


--
-- Name: index_blocks_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.index_blocks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: index_blocks_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.index_blocks_id_seq OWNED BY public.index_blocks.id;


--
-- Name: jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.jobs (
    name text NOT NULL,
    ran_at timestamp with time zone NOT NULL
);


--
-- Name: label_kinds; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.label_kinds AS
 SELECT c.name AS label,
    k.kind
   FROM (public.concepts c
     JOIN public.concept_kinds k ON ((k.concept_id = c.id)))
  WHERE (c.shown_as IS NULL)
UNION
 SELECT c.name AS label,
    shown.name AS kind
   FROM (((public.concepts c
     JOIN public.concept_kinds k ON ((k.concept_id = c.id)))
     JOIN public.concepts renamed ON ((renamed.name = k.kind)))
     JOIN public.concepts shown ON ((shown.id = renamed.shown_as)))
  WHERE (c.shown_as IS NULL);


--
-- Name: lessons; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.lessons (
    id bigint NOT NULL,
    concept_id bigint NOT NULL,
    edit_id bigint NOT NULL,
    image text NOT NULL,
    box_left double precision,
    box_top double precision,
    box_right double precision,
    box_bottom double precision,
    vector bytea NOT NULL,
    scene bytea,
    least_match double precision NOT NULL,
    of_things boolean DEFAULT false NOT NULL,
    about text DEFAULT 'individual'::text NOT NULL,
    sources jsonb,
    is_counter boolean DEFAULT false NOT NULL,
    kind text,
    holds jsonb,
    thing jsonb,
    thing_vectors bytea,
    appearance bytea,
    removed_by bigint,
    text text
);


--
-- Name: prototypes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.prototypes (
    id bigint NOT NULL,
    concept_id bigint NOT NULL,
    vector bytea NOT NULL,
    weight double precision NOT NULL,
    frames bigint NOT NULL,
    corpus_version bigint NOT NULL,
    first_seen timestamp with time zone NOT NULL,
    last_seen timestamp with time zone NOT NULL,
    of_things boolean DEFAULT false NOT NULL
);


--
-- Name: label_memory; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.label_memory AS
 WITH remembered AS (
         SELECT prototypes.concept_id,
            prototypes.vector,
                CASE
                    WHEN prototypes.of_things THEN (0)::bigint
                    ELSE prototypes.frames
                END AS frames,
                CASE
                    WHEN prototypes.of_things THEN prototypes.frames
                    ELSE (0)::bigint
                END AS things,
            0 AS taught,
            prototypes.first_seen,
            prototypes.last_seen
           FROM public.prototypes
          WHERE (prototypes.frames > 0)
        UNION ALL
         SELECT l.concept_id,
            l.vector,
            0,
            0,
            1,
            e.made_at,
            e.made_at
           FROM (public.lessons l
             JOIN public.edits e ON ((e.id = l.edit_id)))
          WHERE ((l.removed_by IS NULL) AND (NOT l.is_counter) AND (l.text IS NULL))
        ), ranked AS (
         SELECT m.concept_id,
            m.vector,
            m.frames,
            m.things,
            m.taught,
            m.first_seen,
            m.last_seen,
            COALESCE(c.shown_as, c.id) AS shown_id,
            first_value(m.vector) OVER (PARTITION BY COALESCE(c.shown_as, c.id) ORDER BY m.taught DESC, m.frames DESC, m.things DESC) AS prototype
           FROM (remembered m
             JOIN public.concepts c ON ((c.id = m.concept_id)))
        )
 SELECT shown.id AS concept_id,
    shown.name AS label,
    ( SELECT string_agg(a.name, ', '::text) AS string_agg
           FROM public.concepts a
          WHERE (a.shown_as = shown.id)) AS aliases,
    r.prototype,
    count(*) AS prototypes,
    sum(r.taught) AS taught,
    (sum(r.frames))::bigint AS frames,
    min(r.first_seen) AS first_seen,
    max(r.last_seen) AS last_seen,
    (sum(r.things))::bigint AS things
   FROM (ranked r
     JOIN public.concepts shown ON ((shown.id = r.shown_id)))
  GROUP BY shown.id, shown.name, r.prototype;


--
-- Name: last_commit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.last_commit (
    ordered_at timestamp with time zone,
    made_at timestamp with time zone
);


--
-- Name: last_things; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.last_things (
    source text NOT NULL,
    concept_id bigint NOT NULL,
    thing_id bigint NOT NULL,
    frame_id bigint NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    captured_at timestamp with time zone NOT NULL
);


--
-- Name: last_seen; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.last_seen AS
 SELECT shown.name AS label,
    t.source,
    t.captured_at,
    t.frame_id,
    t.thing_id,
    f.metadata
   FROM (((public.last_things t
     JOIN public.concepts c ON ((c.id = t.concept_id)))
     JOIN public.concepts shown ON ((shown.id = COALESCE(c.shown_as, c.id))))
     JOIN public.frames f ON ((f.id = t.frame_id)))
  WHERE (( SELECT count(*) AS count
           FROM (public.concepts other
             JOIN public.last_things o ON (((o.source = t.source) AND (o.concept_id = other.id))))
          WHERE (((other.id = shown.id) OR (other.shown_as = shown.id)) AND (ROW(o.seen_at, o.thing_id) > ROW(t.seen_at, t.thing_id)))) = 0);


--
-- Name: lesson_origins; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.lesson_origins (
    image text NOT NULL,
    source text NOT NULL,
    captured_at timestamp with time zone NOT NULL
);


--
-- Name: lessons_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.lessons_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: lessons_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.lessons_id_seq OWNED BY public.lessons.id;


--
-- Name: live_frames; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.live_frames (
    frame_id bigint NOT NULL,
    source text NOT NULL,
    tier integer NOT NULL,
    bytes integer NOT NULL,
    seen_at timestamp with time zone
);


--
-- Name: live_states; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.live_states (
    source text NOT NULL,
    state jsonb NOT NULL,
    version bigint NOT NULL,
    wakes_at timestamp with time zone
);


--
-- Name: map_zones; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.map_zones (
    id bigint NOT NULL,
    map text NOT NULL,
    name text NOT NULL,
    points jsonb NOT NULL,
    area double precision NOT NULL
);


--
-- Name: map_zones_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.map_zones_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: map_zones_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.map_zones_id_seq OWNED BY public.map_zones.id;


--
-- Name: mapping_queue; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mapping_queue (
    id bigint NOT NULL,
    frame_id bigint NOT NULL,
    map text NOT NULL,
    source text NOT NULL
);


--
-- Name: mapping_queue_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.mapping_queue_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: mapping_queue_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.mapping_queue_id_seq OWNED BY public.mapping_queue.id;


--
-- Name: name_lists; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.name_lists (
    id bigint NOT NULL,
    source text NOT NULL,
    segment bytea NOT NULL
);


--
-- Name: name_lists_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.name_lists_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: name_lists_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.name_lists_id_seq OWNED BY public.name_lists.id;


--
-- Name: object_views; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.object_views (
    id bigint NOT NULL,
    thing_id bigint,
    frame_id bigint NOT NULL,
    map text NOT NULL,
    source text NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    object_id bigint,
    place_id bigint,
    x double precision NOT NULL,
    y double precision NOT NULL,
    z double precision NOT NULL,
    extent jsonb NOT NULL,
    origin jsonb NOT NULL,
    box jsonb NOT NULL,
    concept_id bigint NOT NULL,
    confidence double precision NOT NULL,
    verified_by bigint
);


--
-- Name: object_views_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.object_views_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: object_views_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.object_views_id_seq OWNED BY public.object_views.id;


--
-- Name: stored_objects; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.stored_objects (
    id bigint NOT NULL,
    map text NOT NULL,
    cell bigint NOT NULL,
    concept_id bigint NOT NULL,
    confidence double precision NOT NULL,
    x double precision NOT NULL,
    y double precision NOT NULL,
    z double precision NOT NULL,
    extent jsonb NOT NULL,
    place_id bigint NOT NULL,
    first_seen timestamp with time zone NOT NULL,
    last_seen timestamp with time zone NOT NULL,
    views bigint NOT NULL,
    votes jsonb NOT NULL,
    best_thing_id bigint,
    best_merit double precision NOT NULL,
    vector bytea,
    embedded_by text NOT NULL,
    appearance bytea NOT NULL,
    is_whole boolean DEFAULT false NOT NULL,
    is_verified boolean DEFAULT false NOT NULL,
    is_listed boolean DEFAULT false NOT NULL,
    missing_since timestamp with time zone,
    moved_at timestamp with time zone,
    arrived_at timestamp with time zone NOT NULL
);


--
-- Name: zone_edges; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.zone_edges (
    zone_id bigint NOT NULL,
    x1 double precision NOT NULL,
    y1 double precision NOT NULL,
    x2 double precision NOT NULL,
    y2 double precision NOT NULL
);


--
-- Name: object_zones; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.object_zones AS
 SELECT o.id AS object_id,
    z.map,
    z.name AS zone
   FROM (public.map_zones z
     JOIN public.stored_objects o ON (((o.map = z.map) AND o.is_listed)))
  WHERE (( SELECT (count(*) & (1)::bigint)
           FROM public.zone_edges e
          WHERE ((e.zone_id = z.id) AND ((e.y1 > o.y) <> (e.y2 > o.y)) AND ((e.x1 + (((o.y - e.y1) * (e.x2 - e.x1)) / (e.y2 - e.y1))) > o.x))) = 1);


--
-- Name: objects; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.objects AS
 SELECT t.id AS object_id,
    t.map,
    shown.name AS label,
    t.confidence,
    t.x,
    t.y,
    t.z,
    t.first_seen,
    t.last_seen,
    t.views,
    t.best_thing_id,
    t.missing_since,
    t.moved_at,
    t.is_verified AS verified
   FROM ((public.stored_objects t
     JOIN public.concepts c ON ((c.id = t.concept_id)))
     JOIN public.concepts shown ON ((shown.id = COALESCE(c.shown_as, c.id))))
  WHERE t.is_listed;


--
-- Name: observations; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.observations AS
 SELECT f.id AS frame_id,
    f.source,
    f.captured_at,
    shown.name AS label,
    r.raw_label,
        CASE
            WHEN (r.corrected_id IS NULL) THEN r.confidence
            ELSE (1)::double precision
        END AS confidence,
    r.caption,
    f.metadata,
    r.arrival_label,
    f.path,
    f.offset_s,
    f.received_at,
    f.local_date,
    f.utc_offset_s,
    f.time_origin,
    f.time_suspect,
    f.burst,
    f.key,
    r.encoder,
    r.captioner,
    r.corpus_version,
    r.width,
    r.height,
    (r.corrected_id IS NOT NULL) AS verified,
    (EXISTS ( SELECT 1
           FROM public.annotated_frames a
          WHERE ((a.frame_id = f.id) AND (a.complete_for IS NOT NULL)))) AS complete
   FROM (((public.frames f
     JOIN public.results r ON ((r.frame_id = f.id)))
     LEFT JOIN public.concepts c ON ((c.id = COALESCE(r.corrected_id, r.concept_id))))
     LEFT JOIN public.concepts shown ON ((shown.id = COALESCE(c.shown_as, c.id))));


--
-- Name: passages_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.passages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: passages_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.passages_id_seq OWNED BY public.passages.id;


--
-- Name: pending_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pending_events (
    id bigint NOT NULL,
    source text NOT NULL,
    receiver text,
    frame_id bigint,
    made_at timestamp with time zone NOT NULL,
    payload jsonb NOT NULL
);


--
-- Name: pending_events_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.pending_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: pending_events_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.pending_events_id_seq OWNED BY public.pending_events.id;


--
-- Name: pending_votes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pending_votes (
    id bigint NOT NULL,
    prototype_id bigint NOT NULL,
    total bytea NOT NULL,
    weight double precision NOT NULL,
    frames bigint NOT NULL,
    concept_id bigint,
    corpus_version bigint NOT NULL,
    cast_at timestamp with time zone NOT NULL
);


--
-- Name: pending_votes_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.pending_votes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: pending_votes_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.pending_votes_id_seq OWNED BY public.pending_votes.id;


--
-- Name: prototypes_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.prototypes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: prototypes_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.prototypes_id_seq OWNED BY public.prototypes.id;


--
-- Name: question_examples; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.question_examples (
    id bigint NOT NULL,
    question_id bigint NOT NULL,
    edit_id bigint NOT NULL,
    answer text NOT NULL,
    image text NOT NULL,
    frame_id bigint,
    thing_id bigint,
    captured_at timestamp with time zone,
    crop bytea NOT NULL,
    vector bytea NOT NULL,
    embedded_by text NOT NULL,
    is_in_use boolean DEFAULT false NOT NULL
);


--
-- Name: question_examples_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.question_examples_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: question_examples_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.question_examples_id_seq OWNED BY public.question_examples.id;


--
-- Name: questions_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.questions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: questions_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.questions_id_seq OWNED BY public.questions.id;


--
-- Name: receivers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.receivers (
    name text NOT NULL,
    watch jsonb NOT NULL,
    sent_to bigint NOT NULL,
    heard_at timestamp with time zone NOT NULL,
    url text,
    secret text,
    lease text,
    leased_until timestamp with time zone,
    failures integer DEFAULT 0 NOT NULL,
    error text,
    is_disabled boolean DEFAULT false NOT NULL,
    refused bigint DEFAULT '0'::bigint NOT NULL,
    lost bigint DEFAULT '0'::bigint NOT NULL
);


--
-- Name: removed_things; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.removed_things (
    id bigint NOT NULL,
    frame_id bigint NOT NULL,
    concept_id bigint,
    named_id bigint,
    prototype_id bigint,
    verified_by bigint,
    part_of bigint,
    track_id bigint,
    captured_at timestamp with time zone,
    seen_at timestamp with time zone,
    tracked_at timestamp with time zone,
    confidence double precision,
    box_left double precision,
    box_top double precision,
    box_right double precision,
    box_bottom double precision,
    is_verified boolean,
    is_confirmed boolean,
    is_added boolean,
    source text,
    raw_label text,
    embedded_by text,
    vector bytea,
    appearance bytea,
    moved_from jsonb,
    scores jsonb,
    taught_names jsonb,
    is_rejected boolean DEFAULT false NOT NULL
);


--
-- Name: review_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.review_entries (
    id bigint NOT NULL,
    source text NOT NULL,
    verified boolean NOT NULL,
    is_plain boolean NOT NULL,
    confidence double precision NOT NULL,
    first_frame_id bigint NOT NULL,
    concept_id bigint,
    pictures integer NOT NULL
);


--
-- Name: review_entries_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.review_entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: review_entries_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.review_entries_id_seq OWNED BY public.review_entries.id;


--
-- Name: scientific_names; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.scientific_names (
    label text NOT NULL,
    source text NOT NULL,
    is_users boolean NOT NULL,
    name text NOT NULL
);


--
-- Name: segments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.segments (
    id bigint NOT NULL,
    file text NOT NULL,
    captions integer NOT NULL,
    is_starter boolean NOT NULL
);


--
-- Name: segments_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.segments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: segments_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.segments_id_seq OWNED BY public.segments.id;


--
-- Name: shapes_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.shapes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: shapes_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.shapes_id_seq OWNED BY public.shapes.id;


--
-- Name: visits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.visits (
    id bigint NOT NULL,
    source text NOT NULL,
    concept_id bigint NOT NULL,
    first_seen timestamp with time zone NOT NULL,
    first_frame_id bigint NOT NULL,
    last_seen timestamp with time zone NOT NULL,
    last_frame_id bigint NOT NULL,
    local_date date NOT NULL,
    frames bigint NOT NULL,
    is_sealed boolean DEFAULT false NOT NULL,
    is_cut boolean DEFAULT false NOT NULL
);


--
-- Name: sightings; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.sightings AS
 SELECT v.source,
    shown.name AS label,
    v.first_seen,
    v.last_seen,
    v.frames,
    v.local_date,
    v.first_frame_id,
    v.last_frame_id
   FROM ((public.visits v
     JOIN public.concepts c ON ((c.id = v.concept_id)))
     JOIN public.concepts shown ON ((shown.id = COALESCE(c.shown_as, c.id))));


--
-- Name: source_states; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.source_states (
    source text NOT NULL,
    timezone text,
    gap_s double precision NOT NULL,
    accepted bigint NOT NULL,
    skipped bigint NOT NULL,
    dropped bigint NOT NULL,
    last_frame_at timestamp with time zone,
    last_heard_at timestamp with time zone,
    error text,
    began_by text,
    things boolean DEFAULT true NOT NULL,
    clock jsonb,
    finds_everyday boolean DEFAULT false NOT NULL,
    is_shared boolean DEFAULT false NOT NULL,
    named_zone text,
    unplaced bigint DEFAULT '0'::bigint NOT NULL,
    position_error text,
    reads boolean DEFAULT false NOT NULL
);


--
-- Name: totals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.totals (
    name text NOT NULL,
    part text NOT NULL,
    amount bigint NOT NULL
);


--
-- Name: vocabularies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.vocabularies (
    id bigint NOT NULL,
    source text NOT NULL,
    name text NOT NULL,
    edit_id bigint
);


--
-- Name: sources; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.sources AS
 SELECT s.source,
    s.last_frame_at,
    s.last_heard_at,
    (date_part('epoch'::text, clock_timestamp()) - date_part('epoch'::text, s.last_frame_at)) AS silent_s,
    ( SELECT COALESCE((date_part('epoch'::text, clock_timestamp()) - min(date_part('epoch'::text, f.received_at))), (0)::double precision) AS "coalesce"
           FROM public.frames f
          WHERE ((f.state = 'pending'::text) AND (f.source = s.source))) AS lag_s,
    s.accepted,
    ( SELECT count(*) AS count
           FROM public.frames f
          WHERE ((f.state = 'pending'::text) AND (f.source = s.source))) AS waiting,
    s.skipped,
    s.dropped,
    COALESCE(( SELECT totals.amount
           FROM public.totals
          WHERE ((totals.name = 'failed'::text) AND (totals.part = s.source))), (0)::bigint) AS failed,
    s.error,
    s.timezone,
    s.gap_s,
    s.things,
    ( SELECT string_agg(names.name, ', '::text) AS string_agg
           FROM ( SELECT DISTINCT v.name
                   FROM (public.vocabularies v
                     LEFT JOIN public.edits e ON ((e.id = v.edit_id)))
                  WHERE ((v.source = s.source) AND (e.is_undone IS NOT TRUE))
                  ORDER BY v.name) names) AS find,
    s.finds_everyday AS find_everyday,
    s.is_shared AS shared,
    s.unplaced,
    s.position_error,
    s.reads AS read
   FROM public.source_states s;


--
-- Name: stored_answers_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.stored_answers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: stored_answers_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.stored_answers_id_seq OWNED BY public.stored_answers.id;


--
-- Name: stored_deployments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.stored_deployments (
    id bigint NOT NULL,
    source text NOT NULL,
    site text NOT NULL,
    start_s double precision NOT NULL,
    end_s double precision NOT NULL,
    given jsonb NOT NULL
);


--
-- Name: stored_deployments_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.stored_deployments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: stored_deployments_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.stored_deployments_id_seq OWNED BY public.stored_deployments.id;


--
-- Name: stored_objects_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.stored_objects_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: stored_objects_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.stored_objects_id_seq OWNED BY public.stored_objects.id;


--
-- Name: stored_texts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.stored_texts (
    id bigint NOT NULL,
    frame_id bigint NOT NULL,
    thing_id bigint,
    track_id bigint,
    raw_text text NOT NULL,
    text text NOT NULL,
    key text NOT NULL,
    format text NOT NULL,
    confidence double precision NOT NULL,
    box_left double precision NOT NULL,
    box_top double precision NOT NULL,
    box_right double precision NOT NULL,
    box_bottom double precision NOT NULL,
    place jsonb
);


--
-- Name: stored_texts_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.stored_texts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: stored_texts_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.stored_texts_id_seq OWNED BY public.stored_texts.id;


--
-- Name: stored_things_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.stored_things_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: stored_things_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.stored_things_id_seq OWNED BY public.stored_things.id;


--
-- Name: taken_files; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.taken_files (
    ledger text NOT NULL,
    path_digest bytea NOT NULL,
    size bigint NOT NULL,
    modified_ns bigint NOT NULL
);


--
-- Name: tallies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tallies (
    prototype_id bigint NOT NULL,
    source text NOT NULL,
    total bytea NOT NULL,
    frames bigint NOT NULL,
    is_stale boolean DEFAULT false NOT NULL
);


--
-- Name: taught_names; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.taught_names (
    id bigint NOT NULL,
    frame_id bigint NOT NULL,
    thing_id bigint,
    lesson_id bigint,
    label text,
    confidence double precision,
    needs_image boolean DEFAULT false NOT NULL
);


--
-- Name: taught_names_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.taught_names_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: taught_names_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.taught_names_id_seq OWNED BY public.taught_names.id;


--
-- Name: texts; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.texts AS
 SELECT x.id AS text_id,
    x.frame_id,
    t.id AS thing_id,
    f.source,
    f.captured_at,
    x.text,
    x.format,
    x.confidence,
    x.box_left,
    x.box_top,
    x.box_right,
    x.box_bottom,
    x.track_id,
    x.raw_text
   FROM ((public.stored_texts x
     JOIN public.frames f ON ((f.id = x.frame_id)))
     LEFT JOIN public.stored_things t ON ((t.id = x.thing_id)));


--
-- Name: thing_vectors; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.thing_vectors (
    thing_id bigint NOT NULL,
    vector bytea NOT NULL,
    embedded_by text NOT NULL,
    scores jsonb NOT NULL,
    appearance bytea
);


--
-- Name: things; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.things AS
 SELECT t.id AS thing_id,
    t.frame_id,
    t.source,
    t.captured_at,
    k.track_id,
    shown.name AS label,
    t.raw_label,
        CASE
            WHEN t.is_verified THEN (1.0)::double precision
            ELSE t.confidence
        END AS confidence,
    t.box_left,
    t.box_top,
    t.box_right,
    t.box_bottom,
    (t.is_verified OR t.is_confirmed) AS verified,
    t.part_of,
    v.x,
    v.y,
    v.z,
        CASE
            WHEN o.is_listed THEN o.id
            ELSE NULL::bigint
        END AS object_id,
    v.map
   FROM (((((public.stored_things t
     JOIN public.concepts c ON ((c.id = t.concept_id)))
     JOIN public.concepts shown ON ((shown.id = COALESCE(c.shown_as, c.id))))
     LEFT JOIN public.track_things k ON ((k.thing_id = t.id)))
     LEFT JOIN public.object_views v ON ((v.thing_id = t.id)))
     LEFT JOIN public.stored_objects o ON ((o.id = v.object_id)));


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    name text NOT NULL,
    digest text NOT NULL,
    scopes text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    sources jsonb
);


--
-- Name: tracker_inputs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tracker_inputs (
    frame_id bigint NOT NULL,
    sequence bigint NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    data bytea NOT NULL,
    removed bytea
);


--
-- Name: tracking_queue; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tracking_queue (
    frame_id bigint NOT NULL,
    source text NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    emits_events boolean NOT NULL,
    queued_at timestamp with time zone NOT NULL
);


--
-- Name: tracks; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.tracks AS
 SELECT t.id AS track_id,
    t.source,
    shown.name AS label,
    t.first_seen,
    t.last_seen,
    t.frames,
    best.id AS best_thing_id,
    (NOT t.is_open) AS ended
   FROM (((public.stored_tracks t
     JOIN public.concepts c ON ((c.id = t.concept_id)))
     JOIN public.concepts shown ON ((shown.id = COALESCE(c.shown_as, c.id))))
     LEFT JOIN public.stored_things best ON ((best.id = t.best_thing_id)));


--
-- Name: trap_effort; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.trap_effort AS
 SELECT DISTINCT d.source,
    worked.local_date,
    d.site
   FROM (public.stored_deployments d
     JOIN public.deployment_days worked ON ((worked.deployment_id = d.id)));


--
-- Name: trap_observations; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.trap_observations AS
 SELECT numbered.frame_id,
    numbered.source,
    numbered.captured_at,
    numbered.local_date,
    numbered.time_suspect,
    numbered.category,
    numbered.label,
        CASE
            WHEN (numbered.category = 'animal'::text) THEN ( SELECT n.name
               FROM public.scientific_names n
              WHERE ((n.label = lower(numbered.label)) AND (n.source = ANY (ARRAY[numbered.source, ''::text])))
              ORDER BY n.is_users DESC, n.source DESC
             LIMIT 1)
            ELSE NULL::text
        END AS scientific_name,
        CASE
            WHEN (numbered.category = 'animal'::text) THEN numbered.animals
            ELSE NULL::integer
        END AS count,
    numbered.confidence,
    numbered.verified,
        CASE
            WHEN (numbered.category <> 'empty'::text) THEN first_value(COALESCE((- numbered.thing_id), numbered.frame_id)) OVER (PARTITION BY numbered.source, numbered.label, numbered.time_suspect, numbered.visit ORDER BY (numbered.thing_id IS NOT NULL), numbered.seen_at, numbered.frame_id)
            ELSE NULL::bigint
        END AS visit_id,
        CASE
            WHEN (NOT numbered.time_suspect) THEN ( SELECT d.site
               FROM public.stored_deployments d
              WHERE ((d.source = numbered.source) AND ((round((numbered.seconds + (numbered.utc_offset_s)::double precision)) >= d.start_s) AND (round((numbered.seconds + (numbered.utc_offset_s)::double precision)) <= d.end_s)))
              ORDER BY d.start_s DESC
             LIMIT 1)
            ELSE NULL::text
        END AS site,
    numbered.thing_id
   FROM ( SELECT begun.frame_id,
            begun.source,
            begun.thing_id,
            begun.shown_id,
            begun.category,
            begun.animals,
            begun.confidence,
            begun.verified,
            begun.captured_at,
            begun.seen_at,
            begun.local_date,
            begun.time_suspect,
            begun.label,
            begun.gap_s,
            begun.seconds,
            begun.utc_offset_s,
            begun.is_timed,
            begun.shot,
            begun.begins,
            sum(begun.begins) OVER (PARTITION BY begun.source, begun.label, begun.time_suspect ORDER BY begun.seen_at, begun.frame_id ROWS UNBOUNDED PRECEDING) AS visit
           FROM ( SELECT named.frame_id,
                    named.source,
                    named.thing_id,
                    named.shown_id,
                    named.category,
                    named.animals,
                    named.confidence,
                    named.verified,
                    named.captured_at,
                    named.seen_at,
                    named.local_date,
                    named.time_suspect,
                    named.label,
                    named.gap_s,
                    named.seconds,
                    named.utc_offset_s,
                    named.is_timed,
                    named.shot,
                        CASE
                            WHEN ((abs((named.seconds - lag(named.seconds) OVER own)) <= (named.gap_s + (0.001)::double precision)) AND (named.is_timed OR ((named.shot - lag(named.shot) OVER own) <= 5))) THEN 0
                            ELSE 1
                        END AS begins
                   FROM ( SELECT seen.frame_id,
                            seen.source,
                            seen.thing_id,
                            seen.shown_id,
                            seen.category,
                            seen.animals,
                            seen.confidence,
                            seen.verified,
                            f.captured_at,
                            f.seen_at,
                            f.local_date,
                            f.time_suspect,
                            shown.name AS label,
                            s.gap_s,
                            date_part('epoch'::text, f.captured_at) AS seconds,
                            f.utc_offset_s,
                            ((f.time_origin <> 'file'::text) OR (NOT f.time_suspect)) AS is_timed,
                            dense_rank() OVER (PARTITION BY seen.source ORDER BY seen.frame_id) AS shot
                           FROM (((( SELECT k.frame_id,
                                    k.source,
                                    NULL::bigint AS thing_id,
                                    COALESCE(c.shown_as, c.id) AS shown_id,
                                    COALESCE(( SELECT min(concept_kinds.kind) AS min
   FROM public.concept_kinds
  WHERE ((concept_kinds.concept_id = ANY (ARRAY[c.id, c.shown_as])) AND (concept_kinds.kind = ANY (ARRAY['animal'::text, 'empty'::text, 'person'::text, 'vehicle'::text])))),
CASE
 WHEN ((k.animals IS NULL) AND (r.corrected_id IS NULL)) THEN 'unknown'::text
 ELSE 'animal'::text
END) AS category,
                                    COALESCE(k.counted,
CASE
 WHEN (k.animals > 1) THEN ( SELECT (GREATEST((k.animals - count(*)), (1)::bigint))::integer AS "greatest"
    FROM public.stored_things t,
     public.concepts own
   WHERE ((t.frame_id = k.frame_id) AND (t.raw_label = 'animal'::text) AND (own.id = t.concept_id) AND (COALESCE(own.shown_as, own.id) <> COALESCE(c.shown_as, c.id))))
 ELSE NULL::integer
END, 1) AS animals,
CASE
 WHEN (r.corrected_id IS NULL) THEN r.confidence
 ELSE (1)::double precision
END AS confidence,
                                    (r.corrected_id IS NOT NULL) AS verified
                                   FROM ((public.card_frames k
                                     JOIN public.results r ON ((r.frame_id = k.frame_id)))
                                     LEFT JOIN public.concepts c ON ((c.id = COALESCE(r.corrected_id, r.concept_id))))
                                UNION ALL
                                 SELECT k.frame_id,
                                    k.source,
                                    min(t.id) AS min,
                                    COALESCE(own.shown_as, own.id) AS "coalesce",
                                    'animal'::text,
                                    (count(*))::integer AS count,
                                    max(
CASE
 WHEN t.is_verified THEN (1)::double precision
 ELSE t.confidence
END) AS max,
                                    (count(*) FILTER (WHERE t.is_verified) > 0)
                                   FROM ((((public.card_frames k
                                     JOIN public.results r ON ((r.frame_id = k.frame_id)))
                                     LEFT JOIN public.concepts c ON ((c.id = COALESCE(r.corrected_id, r.concept_id))))
                                     CROSS JOIN public.stored_things t)
                                     CROSS JOIN public.concepts own)
                                  WHERE ((k.animals > 1) AND (t.frame_id = k.frame_id) AND (t.raw_label = 'animal'::text) AND (own.id = t.concept_id) AND (COALESCE(own.shown_as, own.id) <> COALESCE(c.shown_as, c.id)) AND (COALESCE(( SELECT min(concept_kinds.kind) AS min
   FROM public.concept_kinds
  WHERE ((concept_kinds.concept_id = ANY (ARRAY[c.id, c.shown_as])) AND (concept_kinds.kind = ANY (ARRAY['animal'::text, 'empty'::text, 'person'::text, 'vehicle'::text])))), 'animal'::text) = 'animal'::text) AND (COALESCE(( SELECT min(concept_kinds.kind) AS min
   FROM public.concept_kinds
  WHERE ((concept_kinds.concept_id = ANY (ARRAY[own.id, own.shown_as])) AND (concept_kinds.kind = ANY (ARRAY['animal'::text, 'empty'::text, 'person'::text, 'vehicle'::text])))), 'animal'::text) = 'animal'::text))
                                  GROUP BY k.source, k.frame_id, COALESCE(own.shown_as, own.id)) seen
                             JOIN public.frames f ON ((f.id = seen.frame_id)))
                             JOIN public.source_states s ON ((s.source = seen.source)))
                             LEFT JOIN public.concepts shown ON ((shown.id = seen.shown_id)))) named
                  WINDOW own AS (PARTITION BY named.source, named.label, named.time_suspect ORDER BY named.seen_at, named.frame_id)) begun) numbered;


--
-- Name: trap_events; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.trap_events AS
 SELECT trap_observations.visit_id,
    trap_observations.source,
    trap_observations.label,
    trap_observations.scientific_name,
    min(
        CASE
            WHEN (NOT trap_observations.time_suspect) THEN trap_observations.captured_at
            ELSE NULL::timestamp with time zone
        END) AS first_seen,
    max(
        CASE
            WHEN (NOT trap_observations.time_suspect) THEN trap_observations.captured_at
            ELSE NULL::timestamp with time zone
        END) AS last_seen,
    min(
        CASE
            WHEN (NOT trap_observations.time_suspect) THEN trap_observations.local_date
            ELSE NULL::date
        END) AS local_date,
    max(trap_observations.count) AS count,
    count(*) AS pictures,
    max(trap_observations.confidence) AS confidence,
    (count(*) FILTER (WHERE trap_observations.verified) > 0) AS verified,
    min(trap_observations.site) AS site
   FROM public.trap_observations
  WHERE (trap_observations.category = 'animal'::text)
  GROUP BY trap_observations.source, trap_observations.visit_id, trap_observations.label, trap_observations.scientific_name;


--
-- Name: trap_pictures; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.trap_pictures AS
 SELECT trap_observations.frame_id,
    trap_observations.source,
    trap_observations.captured_at,
    trap_observations.local_date,
    trap_observations.time_suspect,
    trap_observations.category,
    trap_observations.label,
    trap_observations.scientific_name,
    trap_observations.count,
    trap_observations.confidence,
    trap_observations.verified,
    trap_observations.visit_id,
    trap_observations.site
   FROM public.trap_observations
  WHERE (trap_observations.thing_id IS NULL);


--
-- Name: usage; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.usage (
    source text NOT NULL,
    tier integer NOT NULL,
    shard integer NOT NULL,
    bytes bigint NOT NULL
);


--
-- Name: visits_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.visits_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: visits_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.visits_id_seq OWNED BY public.visits.id;


--
-- Name: vocabularies_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.vocabularies_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: vocabularies_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.vocabularies_id_seq OWNED BY public.vocabularies.id;


--
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    name text NOT NULL,
    role text NOT NULL,
    corpus_version bigint,
    seen_at timestamp with time zone NOT NULL,
    runs_on text
);


--
-- Name: zone_visits; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.zone_visits AS
 SELECT p.track_id,
    s.source,
    s.name AS zone,
    shown.name AS label,
    p.passed_at AS entered_at,
    COALESCE(way_out.passed_at,
        CASE
            WHEN (NOT t.is_open) THEN t.last_seen
            ELSE NULL::timestamp with time zone
        END) AS left_at,
    date_part('epoch'::text, (COALESCE(way_out.passed_at, t.last_seen) - p.passed_at)) AS dwell_s,
    (date_part('epoch'::text, (COALESCE(way_out.passed_at, t.last_seen) - p.passed_at)) >= s.loiter_s) AS loitered
   FROM (((((public.shapes s
     JOIN public.passages p ON (((p.shape_id = COALESCE(s.first_id, s.id)) AND (p.direction = 'in'::text))))
     JOIN public.stored_tracks t ON ((t.id = p.track_id)))
     JOIN public.concepts c ON ((c.id = t.concept_id)))
     JOIN public.concepts shown ON ((shown.id = COALESCE(c.shown_as, c.id))))
     LEFT JOIN public.passages way_out ON (((way_out.track_id = p.track_id) AND (way_out.shape_id = p.shape_id) AND (way_out.entered_at = p.passed_at))))
  WHERE ((s.kind = 'zone'::text) AND (NOT s.is_removed));


--
-- Name: appends id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.appends ALTER COLUMN id SET DEFAULT nextval('public.appends_id_seq'::regclass);


--
-- Name: batches id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batches ALTER COLUMN id SET DEFAULT nextval('public.batches_id_seq'::regclass);


--
-- Name: changed_frames id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changed_frames ALTER COLUMN id SET DEFAULT nextval('public.changed_frames_id_seq'::regclass);


--
-- Name: changes id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes ALTER COLUMN id SET DEFAULT nextval('public.changes_id_seq'::regclass);


--
-- Name: concepts id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.concepts ALTER COLUMN id SET DEFAULT nextval('public.concepts_id_seq'::regclass);


--
-- Name: edits id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.edits ALTER COLUMN id SET DEFAULT nextval('public.edits_id_seq'::regclass);


--
-- Name: events id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events ALTER COLUMN id SET DEFAULT nextval('public.events_id_seq'::regclass);


--
-- Name: frames id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.frames ALTER COLUMN id SET DEFAULT nextval('public.frames_id_seq'::regclass);


--
-- Name: index_blocks id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.index_blocks ALTER COLUMN id SET DEFAULT nextval('public.index_blocks_id_seq'::regclass);


--
-- Name: lessons id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lessons ALTER COLUMN id SET DEFAULT nextval('public.lessons_id_seq'::regclass);


--
-- Name: map_zones id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.map_zones ALTER COLUMN id SET DEFAULT nextval('public.map_zones_id_seq'::regclass);


--
-- Name: mapping_queue id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mapping_queue ALTER COLUMN id SET DEFAULT nextval('public.mapping_queue_id_seq'::regclass);


--
-- Name: name_lists id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.name_lists ALTER COLUMN id SET DEFAULT nextval('public.name_lists_id_seq'::regclass);


--
-- Name: object_views id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.object_views ALTER COLUMN id SET DEFAULT nextval('public.object_views_id_seq'::regclass);


--
-- Name: passages id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passages ALTER COLUMN id SET DEFAULT nextval('public.passages_id_seq'::regclass);


--
-- Name: pending_events id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pending_events ALTER COLUMN id SET DEFAULT nextval('public.pending_events_id_seq'::regclass);


--
-- Name: pending_votes id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pending_votes ALTER COLUMN id SET DEFAULT nextval('public.pending_votes_id_seq'::regclass);


--
-- Name: prototypes id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prototypes ALTER COLUMN id SET DEFAULT nextval('public.prototypes_id_seq'::regclass);


--
-- Name: question_examples id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.question_examples ALTER COLUMN id SET DEFAULT nextval('public.question_examples_id_seq'::regclass);


--
-- Name: questions id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.questions ALTER COLUMN id SET DEFAULT nextval('public.questions_id_seq'::regclass);


--
-- Name: review_entries id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.review_entries ALTER COLUMN id SET DEFAULT nextval('public.review_entries_id_seq'::regclass);


--
-- Name: segments id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.segments ALTER COLUMN id SET DEFAULT nextval('public.segments_id_seq'::regclass);


--
-- Name: shapes id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shapes ALTER COLUMN id SET DEFAULT nextval('public.shapes_id_seq'::regclass);


--
-- Name: stored_answers id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_answers ALTER COLUMN id SET DEFAULT nextval('public.stored_answers_id_seq'::regclass);


--
-- Name: stored_deployments id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_deployments ALTER COLUMN id SET DEFAULT nextval('public.stored_deployments_id_seq'::regclass);


--
-- Name: stored_objects id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_objects ALTER COLUMN id SET DEFAULT nextval('public.stored_objects_id_seq'::regclass);


--
-- Name: stored_texts id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_texts ALTER COLUMN id SET DEFAULT nextval('public.stored_texts_id_seq'::regclass);


--
-- Name: stored_things id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_things ALTER COLUMN id SET DEFAULT nextval('public.stored_things_id_seq'::regclass);


--
-- Name: taught_names id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.taught_names ALTER COLUMN id SET DEFAULT nextval('public.taught_names_id_seq'::regclass);


--
-- Name: visits id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.visits ALTER COLUMN id SET DEFAULT nextval('public.visits_id_seq'::regclass);


--
-- Name: vocabularies id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vocabularies ALTER COLUMN id SET DEFAULT nextval('public.vocabularies_id_seq'::regclass);


--
-- Data for Name: absences; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.absences (object_id, frame_id, map, source, seen_at) FROM stdin;
2	19	map	robot	2026-03-02 22:00:00+09
2	20	map	robot	2026-03-02 22:00:00.5+09
2	21	map	robot	2026-03-02 22:00:01+09
\.


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0013
\.


--
-- Data for Name: annotated_frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.annotated_frames (frame_id, source, decided_at, complete_for) FROM stdin;
1	house	2027-01-02 08:16:38.377131+09	\N
4	yard	2027-01-02 08:16:38.833743+09	\N
3	house	2027-01-02 08:16:39.157831+09	\N
2	house	2027-01-02 08:16:39.567387+09	["cup", "dining table", "spoon"]
\.


--
-- Data for Name: appends; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.appends (id, origin, added_at, complete, version) FROM stdin;
1	garage	2027-01-02 08:16:06.465399+09	t	2
\.


--
-- Data for Name: batches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.batches (id, append_id, captions, segment_id, was_damaged) FROM stdin;
1	1	1	2	f
\.


--
-- Data for Name: cameras; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cameras (source, url, is_insecure, lease, leased_until) FROM stdin;
dock	rtsp://127.0.0.1:1/dock	f	\N	\N
\.


--
-- Data for Name: captions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.captions (digest, batch_id, text, is_name) FROM stdin;
\\x67299d3b9f225d9b8e44eff44c573e2e	1	motorcycle	t
\.


--
-- Data for Name: card_frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.card_frames (frame_id, source, file_name, original, root, frame_rate, masks, is_compared, foreground_score, animals, counted, has_people, is_example, queued, subject, imported, entry_id) FROM stdin;
13	north	\N	103b252a113a3c280fa6d19bb08c6e700432abd537f768b6b1754a8f83e26f30	/cards/north	\N	[]	t	\N	1	\N	f	f	0	\N	\N	\N
14	north	\N	e62b04007d71c18564aab901751314878ab10b5ba6df0b54f74ad2a53fad3041	/cards/north	\N	[]	t	\N	1	\N	f	f	0	\N	\N	\N
15	north	\N	19a12cb75644360b92f9cf5dffe6d2996336e6865a77546f0a3fe7f042627f9e	/cards/north	\N	[]	t	\N	1	\N	f	f	0	\N	\N	\N
\.


--
-- Data for Name: card_scores; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.card_scores (frame_id, scores, vectors, embedded_by, box_labels) FROM stdin;
13	{"odds": 11.64, "marks": [[[0.0, 0.0006, 0.9142, 1.0], "animal", 1.0, 132, null, null]], "clarity": 1.0, "classes": {"cat": 0.112, "tiger": 0.004, "zebra": 0.027, "kitten": 0.013, "giraffe": 0.006, "leopard": 0.003, "raccoon": 0.004, "armadillo": 0.003}, "species": {"cat": 0.0}, "human_odds": -14.33, "person_odds": -250.39}	\\x0301fafe000200fe03f8fb0102020c04fefd020209fd050007fa0504fe03faf8fffef705f8fa00ff0209fcfa0a080003fff0f7fcfdfff9eaf9fb04f9f8050301fcff0001fff90503f902ff0602047ff9080001fb08f3fd0004fe06ff010006fffe0603fe01fc010208fc00fa0101f804fafe0509050200fa020403040007000023fe08fc02fbfbff00fb0907000505ff05fbfc040100fa01fa4efdfc01020806fafb100203ff0a050208fd03feff0601fdfdfdf4f0fb01fefa09f206fcfc07fb01ff04fcf3ff030701fd00040301fff000ff00f706fc0402fc02ff0103f5fa01fc0001fffeffff010203fe03050002fd060204ff0c03f9040404fe00fefe03fdf9020301f804fffafefb07fb0001f805fcf802fa0302fcfbfbfffa0209fa05fffc0e0204ff03010404fe0cee0247050106010002fe0504fafe030201030bfffffd07ff04f00202ff07f506fbff0000040001fc07ff03fffef9fc071108fb01fa030204fefa02fb02f8fdf4fb01faffff090100fc080009fd0304f7fc0203fdfefef70204040301000807f101fe0101ff0017fcfff607ff0806fe00f8fcff000401fefe0a03070200eff90504f302010307fcfd07f700fe01fcf500fbfffc0605fbfbfefbfb03110401fd050002fd0109fcf90100f1010804fffd070004fafe0202ff04fcf50605010204fa00fafe00fc02fd0009fefd03000007020700fd03ff12010303fffffffc0503000d070306f603fee50702f4fb06faf90a0afdfd09fefcfcf600fa02f9fefc040c03f9110bfb09fdfdfa04fffbff0407fbff0201faf701fe02030001050407fe01fefd02fd030106f4fe02ff0002fefffe0bff04f30102100bfa06030800fa03fe04fd030305fb040afbfe0004fef40004fc010702fb0002f7010403e5f903fe2d000200ff08fd06ff06fe030208f61001fefefef9f9fb06070bf90005fd01f9fd040df9070105faff00ff02ff03010e00040900fe0104fcfe040f06fbfdfb06ff0500fc0000fcff01f9ff04f801101a030308fe02ff02020301fe01f9fff903f9f601f9f9000102f901fc03007900f800f804020a04	siglip-becc61cc2cc9	\N
14	{"odds": 11.64, "marks": [[[0.0, 0.0006, 0.9142, 1.0], "animal", 1.0, 132, null, null]], "clarity": 1.0, "classes": {"cat": 0.112, "tiger": 0.004, "zebra": 0.027, "kitten": 0.013, "giraffe": 0.006, "leopard": 0.003, "raccoon": 0.004, "armadillo": 0.003}, "species": {"cat": 0.0}, "human_odds": -14.33, "person_odds": -250.39}	\\x0301fafe000200fe03f8fb0102020c04fefd020209fd050007fa0504fe03faf8fffef705f8fa00ff0209fcfa0a080003fff0f7fcfdfff9eaf9fb04f9f8050301fcff0001fff90503f902ff0602047ff9080001fb08f3fd0004fe06ff010006fffe0603fe01fc010208fc00fa0101f804fafe0509050200fa020403040007000023fe08fc02fbfbff00fb0907000505ff05fbfc040100fa01fa4efdfc01020806fafb100203ff0a050208fd03feff0601fdfdfdf4f0fb01fefa09f206fcfc07fb01ff04fcf3ff030701fd00040301fff000ff00f706fc0402fc02ff0103f5fa01fc0001fffeffff010203fe03050002fd060204ff0c03f9040404fe00fefe03fdf9020301f804fffafefb07fb0001f805fcf802fa0302fcfbfbfffa0209fa05fffc0e0204ff03010404fe0cee0247050106010002fe0504fafe030201030bfffffd07ff04f00202ff07f506fbff0000040001fc07ff03fffef9fc071108fb01fa030204fefa02fb02f8fdf4fb01faffff090100fc080009fd0304f7fc0203fdfefef70204040301000807f101fe0101ff0017fcfff607ff0806fe00f8fcff000401fefe0a03070200eff90504f302010307fcfd07f700fe01fcf500fbfffc0605fbfbfefbfb03110401fd050002fd0109fcf90100f1010804fffd070004fafe0202ff04fcf50605010204fa00fafe00fc02fd0009fefd03000007020700fd03ff12010303fffffffc0503000d070306f603fee50702f4fb06faf90a0afdfd09fefcfcf600fa02f9fefc040c03f9110bfb09fdfdfa04fffbff0407fbff0201faf701fe02030001050407fe01fefd02fd030106f4fe02ff0002fefffe0bff04f30102100bfa06030800fa03fe04fd030305fb040afbfe0004fef40004fc010702fb0002f7010403e5f903fe2d000200ff08fd06ff06fe030208f61001fefefef9f9fb06070bf90005fd01f9fd040df9070105faff00ff02ff03010e00040900fe0104fcfe040f06fbfdfb06ff0500fc0000fcff01f9ff04f801101a030308fe02ff02020301fe01f9fff903f9f601f9f9000102f901fc03007900f800f804020a04	siglip-becc61cc2cc9	\N
15	{"odds": 1.6, "marks": [[[0.0, 0.1208, 0.0558, 0.9866], "animal", 0.828, 30, null, null]], "clarity": 0.134, "classes": {"coral": 0.001, "crane": 0.001, "snake": 0.001, "cricket": 0.002, "gorilla": 0.001, "octopus": 0.001, "peacock": 0.001, "dinosaur": 0.001}, "species": {"cat": 0.0}, "human_odds": -1.88, "person_odds": -249.62}	\\xfff803050604fdfdfc0003fc04fcfdff03fd0b02fe01fbfdfcfcfd02fe08fc03ff0501fc01fa030afef90702040309f310fafe0dfd0403fb02fafcfb0004040207f904ff01fe0603fe04050608007f0204f90301ff0708fa0201fe0801ff0c01f9fefd000107fd0004f9fdf70c06fc0502fd00ffff03fe0500040704020600fc2403fd0203fdfdfcfc040d02f900070413f701fd05f802fffb3e02fefc11fe00fe020afa000401fdfe0802fcf7fe0702fafc0001f609ff00f701f60906030307050cf504f7fbfa07ee06ff02fe040518fd05fff5fff80900f5f7fc050100fe04f907010401f7ff0604f502fcfff803060200040809050201fdfffa05ffff040405fd04fff604f50a00fa12f1050afefa04f607f8f1fefe05f40deef3fb0700fdfa040003fdf900fd05fa010cf74ffff901fffffcfdff0a0302fe030200fe040507060704fe03ff03fefa01fffd05fdfe000a02f60108ff07f709faf8f102f700f90302ff04fafe0404fc04fc05fffa020102ff05060301ff010500f701fffafa02feff03ff06fb05fc1107f9fbfcfd0500f206f3fbfbf8ff04fc02fe010006fd08fdfc0307fcff0101fef9fff20504fc0802040000fffdfd03feffef0207010403f802fa02fb0202f503fcfeff05f51303000103fe040203fefa0e060afbf9fdff08feffed030000f9faf601fb080a00fcfbf60efc02fdf402ffff0809fcfc0005fcfdf90003f709fafffecffb06fe0106000606fd06fcf5fcfd07040301ff010204fff7fdfaf3fffbfe04fd01fe01fafff9fbfcff06fb01ff05f20904fbfffbf9ff0dff00f5f6fdfbf801050203fcf8ff0607fd0000fbfd040c010405010304f617fcfefcfdf9f90a07fe00f811fe0af801f10201f6feffe1fffefe07fc00040cfffcff06f7ebf806fa1a0801fb09f9fe0301f8fcfbfe0501f6e8fff901f302ff100303fbfefc010305fbfe0e02f6faf7f9fe03f606ff00fffc04030bfbfc070aff0605020af902fae604e90a01f603fe00f90400fefc041bf9ff020902020101ff0500fb060109fc03fcea02fafc03f9fefef8fcff0279040201f6fbfc0105	siglip-becc61cc2cc9	\N
\.


--
-- Data for Name: changed_frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.changed_frames (id, frame_id, changed_at) FROM stdin;
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.changes (id, kind, state) FROM stdin;
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (frame_id, source, sequence, seen_at, tracks, notes) FROM stdin;
4	yard	52285487185519063	2027-01-02 08:16:24.510134+09	\\x020000000000000002000000000000000000803ecdcc4c3d3333333f0000403f0000803ecdcc4c3d3333333f0000403f3333f33ecdcccc3e0000000000000000a69b443c00000000000040407f6a4cbf62a1b6be00007042000070410000104100005842000010420000b84100007c42000000400000a040000060420000c0400000104100008c420000a0410000984100008642000090420000344200009242000000410000404100008242000060410000904100009a420000f0410000d841000092420000e042000074420000a4420000d0410000c04100009a420000e04100001442cdcc4c3e86e486e40000000000000000000000000000000000b81e453f	[[[2, [2]]], []]
3	house	22833241402559066	2026-03-02 21:00:00+09	\\x	[[], []]
21	robot	54437362051775504	2026-03-02 22:00:01+09	\\x18000000000000001a0000000000000000000000f9a0a73e3a922b3fd8f0643f00000000f9a0a73e3a922b3fd8f0643f0d71ac3e645d1c3f7958a8be17b7d13870ce883c33c4b13cc217a63d3a92cbbe3c4e11bfcdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a425839a43fb3dab3da000000000000000000000000010000000000000000	[[], []]
22	dock	48421278295598749	2027-01-02 08:16:40.520626+09	\\x1b000000000000001b0000000000000000910e3fb1e1a93efbcb5e3f58a8353f00910e3fb1e1a93efbcb5e3f58a8353f7dae363f984c053f0000000000000000a69b443c0000000000004040b68494bfbe3079bf0000784200004041000000410000ac42000000000000000000009242000000000000000000006842000030410000604100008e42000098410000a0410000c642000000000000803f0000bc4200004040000040400000844200008041000098410000a0420000e0410000f8410000d442000024420000a8410000d44200004041000080410000a8420000d84100001842cdcc4c3e86e486e40000000000000000000000000000000000e5f23f3f1c000000000000001c0000000000000024b92c3fa3017c3e295c3f3f355eba3e24b92c3fa3017c3e295c3f3f355eba3ea60a363ff6289c3e0000000000000000a69b443c000000000000404014ae27c05bd308c00000404200000000000000c100004c420000d8410000004200007842000030410000704100009842000020410000a040000086420000a0410000a84100008242000020420000544200009e420000b841000010420000a04200005041000060410000a842000040420000604200009a4200003c42000078420000c04200001042000084420000b4420000c0410000f841cdcc4c3e86e486e4000000000000000000000000000000000054e3c53e1d000000000000001d000000000000005b42fe3e1d5ac43e1904063fd93df93e5b42fe3e1d5ac43e1904063fd93df93e5c8f023f89d2de3e0000000000000000a69b443c0000000000004040fe6567c0524911c000002c4200002041000098c10000084200000000000060c100000c420000f0410000a04000000842000010410000c0c00000484200009041000040c100001442000050410000c0c00000204200001c420000204100003442000050410000004000008642000008420000a0c0000030420000044200000000000030420000584200005041000048420000a04100004040cdcc4c3e86e486e40000000000000000000000000000000000492ebf3e	[[[27, [27]], [28, [28]], [29, [29]]], []]
\.


--
-- Data for Name: concept_kinds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.concept_kinds (concept_id, kind) FROM stdin;
1	mammal
1	Tom
1	cat
1	animal
2	drink
2	coffee
4	vehicle
4	motorcycle
5	mammal
5	cat
5	animal
6	kitchenware
6	cup
6	tableware
7	table
7	dining table
7	furniture
8	person
9	yard
10	drink
10	espresso
10	coffee
11	mammal
11	Tom's twin
11	cat
11	animal
3	spoon
3	kitchenware
3	cutlery
3	tableware
12	table
12	furniture
13	mug
13	kitchenware
13	cup
13	tableware
14	vehicle
14	motorcycle
14	MC-07
15	bicycle
15	vehicle
15	the red bike
\.


--
-- Data for Name: concepts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.concepts (id, name, shown_as) FROM stdin;
1	Tom	\N
3	spoon	\N
4	motorcycle	\N
5	cat	\N
6	cup	\N
7	dining table	\N
8	person	\N
9	yard	\N
10	espresso	\N
2	coffee	10
11	Tom's twin	\N
12	table	\N
13	mug	\N
14	MC-07	\N
15	the red bike	\N
\.


--
-- Data for Name: deployment; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deployment (store_id, encoder, corpus_version, fed_back_to) FROM stdin;
e3ac242be9944e92b5eb90ff274d78947fe32c0cf1d965a929ab021b5e0fe273	siglip-becc61cc2cc9	2	0
\.


--
-- Data for Name: deployment_days; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deployment_days (deployment_id, local_date) FROM stdin;
1	2026-03-01
1	2026-03-02
1	2026-03-03
\.


--
-- Data for Name: edits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.edits (id, description, made_at, before, is_undone, dropped_at) FROM stdin;
1	teach Tom	2027-01-02 08:16:23.391625+09	{"kinds": {"1": []}, "lessons": {"1": false}}	f	\N
2	rename coffee to espresso	2027-01-02 08:16:38.168212+09	{"shown_as": {"2": null}}	f	\N
3	correct thing 1 to Tom's twin	2027-01-02 08:16:38.34654+09	{"kinds": {"11": []}, "things": {"1": [1, null, null]}, "lessons": {"3": false}}	f	\N
4	add spoon to frame 2	2027-01-02 08:16:38.563768+09	{"kinds": {"3": ["cutlery", "kitchenware", "tableware"]}, "statuses": {"17": [2, "removed"]}}	f	\N
5	move thing 2	2027-01-02 08:16:38.818425+09	{"boxes": {"2": [4, null]}}	f	\N
6	reject thing 6	2027-01-02 08:16:39.142918+09	{"statuses": {"6": [3, "shown"]}}	f	\N
7	verify frame 2	2027-01-02 08:16:39.554505+09	{"complete_for": {"2": null}}	f	\N
8	teach MC-07 by its text	2027-01-02 08:16:40.495241+09	{"kinds": {"14": []}, "lessons": {"8": false}}	f	\N
9	teach bay of dock: taken	2027-01-02 08:20:43.97201+09	{"examples": {"1": false}}	f	\N
10	correct frame 3 to the red bike	2027-01-02 08:20:44.099962+09	{"kinds": {"15": ["bicycle", "vehicle"]}, "frames": {"3": [null, null, false, null]}, "lessons": {"10": false}}	f	\N
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (id, source, receiver, frame_id, made_at, payload) FROM stdin;
1	yard	anyone	4	2027-01-02 08:16:33.481699+09	{"at": "2027-01-01T23:16:24.510134Z", "box": [0.5439, 0.3317, 0.8727, 0.6897], "kind": "vehicle", "count": 1, "event": "appeared", "kinds": ["motorcycle", "vehicle"], "label": "motorcycle", "texts": [], "source": "yard", "answers": {}, "caption": "a red motorcycle is parked on the gravel", "frame_id": 4, "last_seen": "2027-01-01T23:16:24.510134Z", "confidence": 0.922, "first_seen": "2027-01-01T23:16:24.510134Z"}
2	robot	\N	18	2027-01-02 08:16:39.970001+09	{"at": "2026-03-02T12:00:01Z", "map": "map", "zone": "kitchen", "event": "object_new", "kinds": ["cup", "kitchenware", "mug", "tableware"], "label": "mug", "texts": [], "source": "robot", "answers": {}, "frame_id": 18, "position": [-0.293, 1.54, 0.781], "last_seen": "2026-03-02T12:00:01Z", "object_id": 2, "confidence": 0.95, "first_seen": "2026-03-02T12:00:00Z"}
3	robot	\N	18	2027-01-02 08:16:39.970001+09	{"at": "2026-03-02T12:00:01Z", "map": "map", "zone": "kitchen", "event": "object_new", "kinds": ["furniture", "table"], "label": "table", "texts": [], "source": "robot", "answers": {}, "frame_id": 18, "position": [0.006, 1.3, 0.6], "last_seen": "2026-03-02T12:00:01Z", "object_id": 1, "confidence": 0.95, "first_seen": "2026-03-02T12:00:00Z"}
4	robot	\N	21	2027-01-02 08:16:40.275778+09	{"at": "2026-03-02T13:00:00Z", "map": "map", "zone": "kitchen", "event": "object_missing", "kinds": ["cup", "kitchenware", "mug", "tableware"], "label": "mug", "texts": [], "source": "robot", "answers": {}, "frame_id": 21, "position": [-0.293, 1.54, 0.781], "last_seen": "2026-03-02T12:00:01Z", "object_id": 2, "confidence": 0.95, "first_seen": "2026-03-02T12:00:00Z"}
\.


--
-- Data for Name: frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.frames (id, source, key, image, path, offset_s, captured_at, utc_offset_s, time_origin, time_suspect, seen_at, local_date, received_at, metadata, box_left, box_top, box_right, box_bottom, burst, has_motion_box, is_sealed, pace, turn, state, attempts, lease, leased_until, reason, is_live, is_best, quiet_s) FROM stdin;
5	yard	ecb5ddbc926e90d292a050935cdde2754721cc75a665cc031f3dda7670e52c84	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2027-01-02 08:16:24.610984+09	0	arrival	f	2027-01-02 08:16:24.610984+09	2027-01-01	2027-01-02 08:16:24.610984+09	{}	\N	\N	\N	\N	\N	f	f	prompt	1	failed	1	\N	2027-01-02 08:17:09.639166+09	the image is damaged: image file is truncated (0 bytes not processed)	t	f	\N
1	house	749fe47dcc5757ec0ea6e886073208b2bf4ee4afffed1a5cc1f8205d6fce462b	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	chelsea.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-02 08:16:24.368968+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	prompt	0	done	1	\N	2027-01-02 08:17:14.154114+09	\N	f	f	\N
4	yard	4eae089dd5b93432f5b2b0d7cee19daace8b0a9b8b471e8b33d3cdd22a69a6d4	29c5bebdee69da04a057a3590a10cbd5c187b13fe5c2afe0549d99b989d0a007	\N	\N	2027-01-02 08:16:24.510134+09	0	arrival	f	2027-01-02 08:16:24.510134+09	2027-01-01	2027-01-02 08:16:24.510134+09	{}	0.5	0.25	0.9	0.75	\N	f	f	prompt	0	done	1	\N	2027-01-02 08:17:14.154114+09	\N	t	f	\N
2	house	195ce3bd90f24a4037cd3e492646c5d65dca27850a0b6091c920e05a240abf63	8d208d93f9f891e5208d4bf5d4c17dbf76d1a17338fd70d4bda906c6c83e00ee	coffee.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-02 08:16:24.428577+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	prompt	1	done	1	\N	2027-01-02 08:17:14.154114+09	\N	f	f	\N
3	house	04ffd3c515108ca47916d545aadc279d3c09b29793436fbbb5e75d8feb43a9de	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	motorcycle_left.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-02 08:16:24.484838+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	prompt	2	done	1	\N	2027-01-02 08:17:14.161111+09	\N	f	f	\N
7	gate	cb8d5c01639849b6b6188cdd5907c2ac	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:00.5+09	0	sender	f	2026-03-02 21:00:00.5+09	2026-03-02	2027-01-02 08:16:33.313742+09	{}	\N	\N	\N	\N	\N	t	t	prompt	1	done	0	\N	\N	\N	t	f	\N
8	gate	6ff56f39f4484692a503b5285c89fcd7	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:01+09	0	sender	f	2026-03-02 21:00:01+09	2026-03-02	2027-01-02 08:16:33.313742+09	{}	\N	\N	\N	\N	\N	t	t	prompt	2	done	0	\N	\N	\N	t	f	\N
16	robot	0 0	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-02 08:16:39.701793+09	{}	\N	\N	\N	\N	\N	f	f	prompt	0	done	0	\N	\N	\N	f	f	\N
17	robot	0 1	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:00.5+09	0	sender	f	2026-03-02 21:00:00.5+09	2026-03-02	2027-01-02 08:16:39.701793+09	{}	\N	\N	\N	\N	\N	f	f	prompt	1	done	0	\N	\N	\N	f	f	\N
9	gate	9f14cb3f1dcc4a7fb8ebdd12d9ea37a9	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:01.5+09	0	sender	f	2026-03-02 21:00:01.5+09	2026-03-02	2027-01-02 08:16:33.313742+09	{}	\N	\N	\N	\N	\N	t	t	prompt	3	done	0	\N	\N	\N	t	f	\N
10	gate	b5130591f11748a0b0f7f0e0058a083c	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:02+09	0	sender	f	2026-03-02 21:00:02+09	2026-03-02	2027-01-02 08:16:33.313742+09	{}	\N	\N	\N	\N	\N	t	t	prompt	4	done	0	\N	\N	\N	t	f	\N
18	robot	0 2	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:01+09	0	sender	f	2026-03-02 21:00:01+09	2026-03-02	2027-01-02 08:16:39.701793+09	{}	\N	\N	\N	\N	\N	f	f	prompt	2	done	0	\N	\N	\N	f	f	\N
19	robot	1 0	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 22:00:00+09	0	sender	f	2026-03-02 22:00:00+09	2026-03-02	2027-01-02 08:16:40.040204+09	{}	\N	\N	\N	\N	\N	f	f	prompt	0	done	0	\N	\N	\N	f	f	\N
20	robot	1 1	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 22:00:00.5+09	0	sender	f	2026-03-02 22:00:00.5+09	2026-03-02	2027-01-02 08:16:40.040204+09	{}	\N	\N	\N	\N	\N	f	f	prompt	1	done	0	\N	\N	\N	f	f	\N
21	robot	1 2	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 22:00:01+09	0	sender	f	2026-03-02 22:00:01+09	2026-03-02	2027-01-02 08:16:40.040204+09	{}	\N	\N	\N	\N	\N	f	f	prompt	2	done	0	\N	\N	\N	f	f	\N
11	gate	b20e4b8076d54b509a4fde23b0f3b5d7	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:02.5+09	0	sender	f	2026-03-02 21:00:02.5+09	2026-03-02	2027-01-02 08:16:33.313742+09	{}	\N	\N	\N	\N	\N	t	t	prompt	5	done	0	\N	\N	\N	t	f	\N
12	gate	4c3e40d5ef6d4436a10eb94437202b88	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:03+09	0	sender	f	2026-03-02 21:00:03+09	2026-03-02	2027-01-02 08:16:33.313742+09	{}	\N	\N	\N	\N	\N	t	t	prompt	6	done	0	\N	\N	\N	t	f	\N
13	north	103b252a113a3c280fa6d19bb08c6e700432abd537f768b6b1754a8f83e26f30	103b252a113a3c280fa6d19bb08c6e700432abd537f768b6b1754a8f83e26f30	/cards/north/IMG_0001.JPG	\N	2026-03-02 21:00:00+09	0	exif	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-02 08:16:34.770986+09	{}	\N	\N	\N	\N	103b252a113a3c28	f	f	backfill	0	done	1	\N	2027-01-02 08:17:19.805713+09	\N	f	f	\N
14	north	e62b04007d71c18564aab901751314878ab10b5ba6df0b54f74ad2a53fad3041	e62b04007d71c18564aab901751314878ab10b5ba6df0b54f74ad2a53fad3041	/cards/north/IMG_0002.JPG	\N	2026-03-02 21:00:01+09	0	exif	f	2026-03-02 21:00:01+09	2026-03-02	2027-01-02 08:16:34.805766+09	{}	\N	\N	\N	\N	103b252a113a3c28	f	f	backfill	1	done	1	\N	2027-01-02 08:17:20.453616+09	\N	f	f	\N
15	north	19a12cb75644360b92f9cf5dffe6d2996336e6865a77546f0a3fe7f042627f9e	19a12cb75644360b92f9cf5dffe6d2996336e6865a77546f0a3fe7f042627f9e	/cards/north/IMG_0003.JPG	\N	2026-03-02 21:00:02+09	0	exif	f	2026-03-02 21:00:02+09	2026-03-02	2027-01-02 08:16:34.843838+09	{}	\N	\N	\N	\N	103b252a113a3c28	f	f	backfill	2	done	1	\N	2027-01-02 08:17:20.453616+09	\N	f	f	\N
22	dock	3e53dda63ac8fc0512fa1a24e22e2b3559b3ed613bf8e31892b180bf034d8432	d29fd567b0592376b3da5a3865248c1084f4c3c337a07d3cd306e211a395b640	/dev/shm/pytest-of-root/pytest-1/popen-gw1/test_keep_postgres_0/07.jpg	\N	2027-01-02 08:16:40.520626+09	0	file	f	2027-01-02 08:16:40.520626+09	2027-01-01	2027-01-02 08:16:40.57399+09	{}	\N	\N	\N	\N	\N	f	f	backfill	0	done	1	\N	2027-01-02 08:21:25.741097+09	\N	f	f	\N
23	house	left waiting	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	\N	\N	2027-01-02 08:20:44.184483+09	0	arrival	f	2027-01-02 08:20:44.184483+09	2027-01-01	2027-01-02 08:20:44.184483+09	{}	\N	\N	\N	\N	\N	f	f	prompt	0	pending	0	\N	\N	\N	t	f	\N
\.


--
-- Data for Name: geometries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.geometries (frame_id, map, cell, mapped_at, pose, intrinsics, has_depth, depth) FROM stdin;
16	map	-16777216	2026-03-02 21:00:00+09	[[1.0, 0.0, 0.0, -0.3], [0.0, -0.4226182617406995, 0.90630778703665, 0.0], [0.0, -0.90630778703665, -0.4226182617406994, 1.3], [0.0, 0.0, 0.0, 1.0]]	[0.8125, 1.0833333333333333, 0.5, 0.5, [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]	t	\\x89504e470d0a1a0a0000000d49484452000000a000000078100000000000597af00000051d49444154785eed9cbb6fd35014c6cf0da7754a932210030c30c0c05031a10a1610a8121b0b2024061818102a420c4848fc054cac2031c0042c4c0c880d2610e2fd56c5538078b7050a286e4b8293b624a96feceb1edfe3d8399daae69cefbbf7e7cfd7f1a35685c3203f0402083d846e69058485428142401248a1e7f54a02c900650d2421940492f0c92e4cc42700052099005140d640014824406c97040a40220162bb24900a50c9c5041242845e527fc737cb2e4c8c80002403945d988450d640123eb99840c4570528bb3009a20024e1930412f10940014826401490355000120910db258102904880d88e50202a7478bbecc2c4004802c900e55c9884501248c2573d9593830809a11c4448f8bc04aab64c60e9a47f5ef921e25cadb4abbea2155d23d1899dadcaca9acd9afb65244a2aeabe18b55df52d8fda1257fdc4d2d64ae565fecf729fe2720ed2e9fe16cd0521b10456ee060c7593ffb3c0fa68b30ea876c1e98f2296d851d83d0d0f0206daadf92ca83eca9c436addf300ce7e53c1c400c2a3c02176693e0dee309db1519d7bc8396b5498e0f7c0c78103d42530b8c36cbec655ee80f3cca438a135d01d87e0e1e91268342193499bd5b85e99137a84486a17be15328975c9eec2b3eede21654bf048134960e9446806f6688ec2cf43bb2c1494207f2448361180108e42b7068677590008503a00903fd74a3a8173e1d25a78193a531dc0f0ae50d9f9169436e45b7c0740b8325fd179f7999c7deb0e22afe7ed184363a990d79ee6a9e2440cea1124dc6346c5654d55cea8d36a91737caebc2a5eb6eae81377cff0fac5ede6ec6b5654c5a3715b04e9b9d738dd6c79399bebcaaab8de968d4ed77dcbe966cfcb5939abad0a93f66cfccaee024e379b5ecedf697584eb366d9ab5dd557c5eb69d6a277aafaa006fd8b66ad0cf337a3158b979e7aa2a6c6770aa59b87bb99c387d106eb3d96d6573623452bd5fb9dc262e713971fa20dc63b3d39d9eb199db3242b86f4bdaa7bb82cd89d108e1219bdb6a362746230cb9b913e75076c529d62e5a084fd88692cd35b0f2940de03b362746230cb93b16e350ba6072718c726d21d5358630cc3812cd031b8cee36ac8679010eda9843a29a1e40ce7b5dba5b4589ce9f66de75b07a35e6054d245277d68ec31e3bd5f327120252f114cb137ea421466a46ef294604efa220dbcf2236271ea3da05554e80acf75f6c33c49b55078437b68d1af437327ad9b7aa91e30598ada3700da0ead9617f53d51da62e70bad9f4c2ddd3ea08ac776a55763238900840c80ec099e0a93ceb8df572662e27e4c66613f8dee64ae1d3ce4802737760861bcefec284312300ebd4103e30a19bb6c90ac0ffd4b8013aac9bcb92596ea81e3b6e80d94860c35e8bf0d1d266d2cb660360033304de4b4cd900d8c08c19600eca4b58136fc12c370abfebb2089f2d7804496afe959a790454bb266258e106b88d3afea4fb9b89217c611e50ca574175aa99183fc0b47f139c133804b6072c67929ef204cee5c50f30d50954837e80115ff3415e31530d107cb4d0ff2732a2608174efc26d0030f42d049637204d5e037084a618b55b8d54d644ed69977aa579920d8119a00723bdaba08615c228fbf64d2f400d2b01689c1fa57dd788003406a8df57b132737bce5c875cd9f215226465ab027a5208fc00d3ba066a490940d3d4f6eba386f0dd5421b6ba74fedb750b4e49004ce77b13da08606c516e07a12412d80ef38e6d0c083f62d3ea48210148dcec02900cf02751a1c3db1104202902029084affa94be24908410619cd4dff1cd9240620424814480ff00d234bfeaf3da15100000000049454e44ae426082
17	map	0	2026-03-02 21:00:00.5+09	[[1.0, 0.0, 0.0, 0.0], [0.0, -0.4226182617406995, 0.90630778703665, 0.0], [0.0, -0.90630778703665, -0.4226182617406994, 1.3], [0.0, 0.0, 0.0, 1.0]]	[0.8125, 1.0833333333333333, 0.5, 0.5, [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]	t	\\x89504e470d0a1a0a0000000d49484452000000a000000078100000000000597af00000052749444154785eed9cbb8f1b5514c6cf5d4e3c4eb20e0252a401216858515090880e1145a2404a134529128104054220448140e22fa0a224458a4402918a8a48694905058fbc4310095a1ee2fd4c24e4eb041b1b09b4deb9f68ebfef4c3c333e5baeef771e3f7f73c773efcc84e597c4ff08022a9b09b54b45658b536008b803197a43ad3b9006e8732085d01d48e1f34398c4e7001d204d800ce073a0032409907277a0032409907277200b30f862028550652ba55f78b11fc2a4051c200dd00f610aa1cf81143e5f4c20f18d00fa214c417480143e772089cf013a409a0019c0e74007481220e5ee4007481220e52acb64840597fb214c1ac01d4803f46b610aa13b90c237ba94f3930885d04f2214bea103c32d7260f770bed2f6f364f51590876d9d72aae8ed1f8fdbcf7f512b4b1f95933b15b5f56e39b94a9a037bdbe5e3b505f77724ca5f191f534e83ff45eddddbfaa58c0c2a2538305ecc95fa68ee3f99c8e0d3325a9a14334af6a07dbe121c188fc8d95ca1ad64e9f971f61dae89188f67cf5a273007189f96f3892237250b4f8db4ee702c5e7c313b669bc018605c910bc902d30e4c8fb5ed705db4b82bfbcc3281e91c18afcba4e2d20e346da52896e15c6838ef1b3a30be3fa58587939f5d2edab4edb821c2dd5611cd1cd87d636a494fa63e1d7c61d5c6ac71bad27e79564d7abc11c0ee21990e233d07ce0da048f7b9f63b1608adae85af6e504c1ae0462a8b0e27c73059c80bdb1ee3abecaebb6c4b46cc9f3056f8cc5c84b6c1e55de8f4b82244e26b8522f473a3960ae94a1d94bdce860f9d935c887894d3cf5b9d3dc355103aaf3201e229465d0d6d464d62a1f308de46fc1ad7564999dd835713966fa0e2781baaac9e2efb1bad49e5034c1aefc374d5540daf4dbec42a53f91011c6ddf21da2abae26b6b36997a2130b0fcbfb666f2a3e35bba60e8aecadd9ab546859fdf1d913d54231b60d51ac621d7c526ce0d8a8f7004d0d24080b95d34067e9d53d2050c524000b9533401377039a3a4800162ae780ceee07347590002c34b905b451b307361a50d3cf814daeb05591667b271055b535adbd487d3ab884c8e41b48556911464227eea34d6ff68e4ab3c08a83f608553e87b2e56fd580c2544a04914001eea954eb36c54000c316d04b37deb4a9ba2a5136bd8055a27205134ad3ae46400e61f35f18c09b3f60baaaaa34750763816255c08544b9bd40f43a0d0139e00089bd944a728501ae62ede8eacde4fd2e58b479abf46db4021510e03061fa760db492f9ea600a2a5fc19537e93c0c535081f77643931cb80bb51101b05187306ea336bcb12ed26fc892c2d2efa8ff460f1b7e8b8b1be3418281031cf98702c8dc61d094d308c140a95b34868f6b35e28f0018daaf3008fae4ed994c6e2bedd2134c2495ef1979234e231401156e59aa09b3204580057827e5df6a8849803f525d80cb90544e6b31452064f9c70f662a70006d47cf94a2d4c181bc4540e527b2bebacf8264ff3cc0baff16a401febce00e24fb57210348dd1d48f6af42be0c243c3498d363d3e491f3af3c3cc0f64f03acf9de08699fd17a201da28c37cf58b8ab500cba7b955f0b259a36683b1d617e0156d9d41600eb7c1aa1ed13b29dec77307c85d3413ec63c2284e37c5695dff820b5fd2963d0bb0324fda303624befffdc262f10213b01e416bdab5800aceb69c4a07707083877ad24b490a735f349e99f03641f88fc2e44b45ea3f2874518a9e3fb134c3ab70268f22dd431880324bf35953fc9080b2e7780a4011c200df01a1961c1e52a0e90b28003a4f08d96f4dd81144295eb947ee1c5ee40d202ee4012e03fbb56cc0ca7d539db0000000049454e44ae426082
18	map	0	2026-03-02 21:00:01+09	[[1.0, 0.0, 0.0, 0.3], [0.0, -0.4226182617406995, 0.90630778703665, 0.0], [0.0, -0.90630778703665, -0.4226182617406994, 1.3], [0.0, 0.0, 0.0, 1.0]]	[0.8125, 1.0833333333333333, 0.5, 0.5, [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]	t	\\x89504e470d0a1a0a0000000d49484452000000a000000078100000000000597af00000056049444154785eed9ccb8f145514c6cf6d4e4ff50c3343342e74638c0b1e21ae8871e544e2cec495b331860417981816869090f017c0861d42c2828589b82144772c30ba1136be1591888f1882a03c9457ba66862e6f4dcfab1e97aaee73cfa9ae9a530bc254dff37de7fceadc5bd355356526df03dd080410c609d11a0a08134a8142403b9042cfc66a079201ea1a4842a81d48c2a75398884f012a403201a280ae810a90488018ae1da800890488e1da815480462f269010226c24c5affb609dc2c416508064803a854908750d24e1d38b09447c31409dc224880a90844f3b90884f012a403201a280ae810a90488018ae1da800890488e108934485751eae5398d800da816480fa5d9884503b90842ffe2aa7271112423d8990f0d90e34437760f758c6bbddd943cca776e1667a6ad09ce766e3885e167c005b5b5f0caae663fcd8691f2ac3690cbc06ce3d055f5a7c4f67ecc661b3dd673f93dfe69e1bbb29efda774418a803c38b71503403f77300c69f7c5d5121db2bf21de42c1c9eb0497eb798e89833ddfee7e25b782a7847dc74a9034b9e44c2b7e187e514cdeee84347ba2b63c4cb295987efbc4aae81e136f83161ede8c168b339e33bc5927a95012c5c03c37bb6844ba932daceb2d2234bd64f1d1642505809d5232fbeb003c3cf726d773893f99923cd529a3b4b8df23ca8e02cdc3de2f0dbe5ca23fac57386a5e5bad0d95f7ab0b7818f01d87dcbbab870b8cfc39501b4d9563089cdf4e1fc83d17da1e0207d92f97c1ab6c233de0eed50421df1df0210cee665da9d85df0b2ac83b8d740ba386c23240506e3503c40f3cd44ccda563c283a5547a9951ad5271cc838243cc0629798473c93de149d904bcbba5eaf1ae9f1234530756f7849f73db49e807af48b82c7b98a99796ff1bfe2969cce7153ccba79d553693f3fd9de106495b4eafe011a77a5a1be1bc85f7bca425b797fd52f71bb7c7aa3ec28570275c93331471ba20e2b26862da1fcb99c939051f4879215c97b212f511bbb580e0be30255ab15fb3e82bbf7a6eb58602846f14208dc0b7b4f0f2d1f8981b44e555466fe4f7522935750a8b5dd66a2ac0c5fbd7125b43a770f49304bcd803dbf7e79f903293f269dfc9dc4564b346b80c336cea55095f96338e01be2a6727e42408d04cd8fe9b7f5fa830219bf65e21a3780d842bf6dfa67d9d8b6b12daccf8438085865d50c0ecd38b6c3811e28b8f9bd8f4ab1116bda06acd101656ee8c5453b1675751807f2c26ffb2e712aa95ebd724b221f4cddccfba88a4e1d94410a0197fa39ffcc2479e8ba84c0edf94b44658ba1b6c9ad3832f5602b0419358f40101d359bab1de6bcc2585d61dc90e349d95c7d87aeec7762533227bb5c46e28c5a9225c5dc9b829abe06a45e483512c806b9e4a680a40d1e72cd6006cedeb65fffeb2f8108cde88aa0036e6d76961807fad69a1664ce2b515b1cf8fe4b331cd00287a712e01b005bd27d90f19b341eb363c60b648c823dc48fc2c782992a9cc643d4c26abb218250d5f6777643648d5c3ec661fb00c522b46f42ebb27ab8139ce2a9f1147f83bb52f904dc0bb5bba1eef064941847f520e753f13a7eb9106685e8b3e65f6e4951707987d6148bd27b1f00b5010b286f59ec42300b0823f5bf638abc501de4a276f6e455b3c16242a65041f2bea1786900168f7d67715ccab86f51022dcced1af2fc0bc6ae4019aa35105efbff052e76800acf124960718e5df0474bd1bcb4b9bf08938aae133b427917c80755d0545ef09c7c7c58cfdea383c627f69e1b53dc4df2388f0afa3808ed7c2a4c45cd5b0f9bb01d6f31d0a230490ed98354bd8dd81cdaa93ad1a84ffd8b4d785b002241e660548067897a8b0cec3111420a9051420095f7c41553b908410217e4bb46e4313d00e1c1a5d3f503b9008f07f92faccf1cfbb0fe20000000049454e44ae426082
20	map	0	2026-03-02 22:00:00.5+09	[[1.0, 0.0, 0.0, 0.0], [0.0, -0.4226182617406995, 0.90630778703665, 0.0], [0.0, -0.90630778703665, -0.4226182617406994, 1.3], [0.0, 0.0, 0.0, 1.0]]	[0.8125, 1.0833333333333333, 0.5, 0.5, [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]	t	\\x89504e470d0a1a0a0000000d49484452000000a000000078100000000000597af00000048d49444154785eed9c3b8c4c6114c7cfc7d9b9b3bb33231e0505050d514884e8c446a290684414848442a350088942ad526a1424844a45a2a5a221847825c87ac4fbbd89cc9d5d3b668847964d66feff3333dfbd73b6dedfff3be737e7de3bf77e33134afbc4ff08032a8304eda8a80cb905c6804f2063afc1fa04d202fd1c4829f409a4f4f9214cea73812e90364006f839d005920648dc27d005920648dc27901518fc6102a5506598e2fb1ef643981c0117480bf4439852e8e7404a9f3f4c20f53505fa214c497481943e9f40529f0b7481b40132c0cf812e903440e23e812e903440e22a2532a1cf713f84c901f009a405fabd30a5d02790d2d7bc95f38b08a5d02f2294bec604069f404a61c70ee1da16aa2e73b870ce3cf24760a82ce844706d5e2752b9ccc23b8eff3fad52b68f4defd867f289a924cbf994a909a1b2d23a343d6e9d689797ecb1cbfa99142a6b6d23d35db679d669c949dbc450d96819982eb34ceb4c5672cf32d7f41c988e896971968dfec96a9c0b0dcffb866f63d24b9d69d83eb5a170c42ad56c02ab47ad4aea464e558afb6dd60995c31641d5ed1629ddcd289eb158cfea5ef89145315dce307990172aebf8b2ab91ddb6b5da51d1e0f62e946bad2e37ddffa587d884def1c91176ed50bec845a42738bed774b29bab20940f3201e965868e834da8935828afc1db489fe26c4c64b208af2694c651389d8992f171c937b426952b189a2ec6b838a9c6bdc963ac3295ab08988ec80b848b97498b09742b1a4a9bdb6f2addd93e93052239d57e952ad7da876403c06401015c68fd3ad0d97980c90082b850b90174360030594000172a3781ce16024c1610c085ca2da0b3250093050470a1721be86c2bc06401015c8461453aab5d40a8b899c226a43eaddf45307906515143980905f7d16647ed022b0eda51547900ad66bc1d0fd5600d41265081ebadab8f200f121886c0591a3f1641cb86250cecc5c2541e62a0e4ed6e04f41006bf6202275e615cac94cec72a53011f24ca2c6cc16829d0032e90d84b8952222c70146b4747277660648c949e46ab52010536162ca08b46c8c116549ec0ede4e93a0c5b5081f776439e2670353a4684c05c1dc2f81815e18d7591c99c3c5298f1119dbfe6970d9fe3706e669070e0029bf34309643e619097cb08e140a98f6824c4e11f134a080cc5034c2793e4c73399b5add819d4578d545e5285e4e120a60ca8708fa5f2209032c00a9c43cd6f1c3029f035d505f818925ad31aa60c846492aba70e6d47736b5ad281fc8880ca1bb29cac9f05c9fe7981597f2f480b7cdbe71348f6af420648d62790ec5f85fc3190b0a27e9f9ce11ee26129db3f2d30e37b23e4f8349f07d2119df8e599ae0d25ddbdca7bbad8087fa5a8e59ee0ddb85f2b5808ccf265841e9f90ac6af9d59af61febdbf88c5e2484b3fcaa2a1ff890ccbe9531e8dd0592f3a375624beff7da263f20427602e016bdab5808ccea65c4a07717084ceedf482820dfd6fc7751faed00d90782cf45a0a98cca278b18c9e2ef2798746e25d0e455c862880b245f3595cf64429fe32e901c0017480bfc4226f439aee202a911708194bee6237d9f404aa1ca18c5f73dec13488e804f2029f03b9ae9aff60caec8d40000000049454e44ae426082
21	map	0	2026-03-02 22:00:01+09	[[1.0, 0.0, 0.0, 0.3], [0.0, -0.4226182617406995, 0.90630778703665, 0.0], [0.0, -0.90630778703665, -0.4226182617406994, 1.3], [0.0, 0.0, 0.0, 1.0]]	[0.8125, 1.0833333333333333, 0.5, 0.5, [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]	t	\\x89504e470d0a1a0a0000000d49484452000000a000000078100000000000597af0000004be49444154785eed9cbb8b13511487cf8d3799ecba59512cb4b1b011111b45b4515cec042b6dc4ca46100b1141f02fb0b2f301161682d858f807285ab98da2f864f18988efddf54d6677dd38d9ac9b9d49622639737e93b9392904c3bde7bbe79b73ef64eecc8e193a4afa6118b034c0e8ad5dc9d2a05ae018d00ae4d80bfa6a05b205ea1ac852a815c8d2a75398a94f05aa40b60166005d035520d300b3bb56a00a641a6076d70ae40a34ba99c052686929ab7fdf77d629cc2c0115c816a85398a550d740963edd4c60eaab0ad429cc92a80259fab40299fa54a00a641b6006d0355005320d30bb6b05aa40a60166774b43cc087dde5da730b300b402d902f55a98a5502b90a5af7a29a7271196423d89b0f4051568b402590abb98c253fb584481ce85ab0241638634c3ab63b69c6f36b5b2b3f698d6852f184e23c552a913b4ffb893d6c0b61b80ac10ca0c6f8a8bf62fc46d99463bef501ad40e7ec6f807e9613a438c494de96418f324e2afa747311349ab596a02dbae81fe8fc0c9d3b4bcc4e5fae4b5cd246eac4edab5ad40ff6627e1526d3b9206bdcd59b87c3a8d4175c72c53f178773d39bdfe23b07c2008fc8c131cde378549dcf25ab8bc915ec0053081e56d45f82f0533bcb3d9a8cb3d77b916cf6d117e51674a53d1a1f927e30db6375b79a7b0e3b2743d0cf42f620790382d924fe2f123014de944fd1bff96340e11df6bba2849914d69ebbfd0fe1b290836aeb706c93343d3359cbf04899564797f24a347635bba1dc85b8b444ab3828bba97d28c7a7c4ba3fe08bdc30121a45108650e62f2d770301cc9bb846259fa804241397750344b79140ac9a9dc45d11c1548f75420cfc07d5ef7f8bd2d15e237ce50cb07a8b1ba3a8561db5aae0a84ddbf76740a579ec0a670fee7f472140cc5c94fe2ee225a1aa31da8c4609c31182978c0728c76e170201250a0190cea6ffa2c283110267f04040a30969e07ffba763957cd09f43103bf89661cdb50b0ab40f6e62ab0baf9b80c078490a01baa01ccd2ccc29d114882d210a8c0d773d96c97ce091abf9613e463a906736b4b0128d00cecad1da8992b90030680d8fd00c802c2d2fcdd60e34e0d6e4945a0439318fa808029cedf589f75664b213789ac40537cf50f37bb19099663e5603794aa39587abb908a2bab603d23b9a3b4e824527f2ac11581d0e72c6cfdb18edcb1d9738043268f484ba0333fa7c102df2f2a093726f1e28cc4eb3dfc6c8c1b02a19b732181399a5d217ec88401b909fa258c0885b7f431f47fe056a4509ae17c8420f5b0b61206ee11270a0322f908d382072cbdc88a51392cce140598f3a2e11b825bfa14f9cec30e20715a349fc401e180963e4708593f1347f3410b34bb2b378499b2e1e1021b5f1892ed490c7e018aa54660b627710f084ce1cf96139cd57081e3d1c19bf1caba0413828632c0c78a6a89596a10187c9bdd55b05936a287d0d24493f8d915d82c1bbc4073a692c2fb2f12c9b33704667812e305569adf04bc9c483dc083b4c846701c969a0bccea2a08bd275c3d2ea6d0eaed30b0bfb448b43ce0ef11b4f4b54502c5441343056b958d18bfb5c06cbe43a187048a1d33b702b7ae40b7f214cbc6d237b1d87d115805320fb30a640bfcce8cd0e7dd2da9405609a84096beea86aa56204ba1a5ea5ba2f5d3b501adc0aed5d53a6a053205fe052bdfb091a24bd4490000000049454e44ae426082
19	map	-16777216	2026-03-02 22:00:00+09	[[1.0, 0.0, 0.0, -0.3], [0.0, -0.4226182617406995, 0.90630778703665, 0.0], [0.0, -0.90630778703665, -0.4226182617406994, 1.3], [0.0, 0.0, 0.0, 1.0]]	[0.8125, 1.0833333333333333, 0.5, 0.5, [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]	t	\\x89504e470d0a1a0a0000000d49484452000000a000000078100000000000597af00000049d49444154785eed9cbb6b145114c6cf5d4f321bb3ab28165a68a18545b01182368a12b0b351116c2c2c4414b11004ff022b6bc1422bb1b1b2103bad14f1894f820f44c5771235283b9b9875f61177373b496638f77eb3337bb60ac93ddf77ef6fbe7b67e7ce644ce104e9474080694050ada5c4b454294808680225f4825a4da018a0ae8122849a40113e9dc2427c0a50018a090805740d54804202c2724da002141210966b02a5008d6e268810320d8aea7bbe58a7b030020a500c50a7b008a1ae81227cba9920c45705a853580451018af0690285f814a0021413100ae81aa800850484e59a40052824202c672a08157abc5ca7b030009a403140bd161621d4048af0552fe5f4242242a8271111be20814613284298e8142eef13f5dd4171ff95b8a266d99ab825b6da9757d952b2a9d3ff3d9e1a53315e81bdd69507f6b4ec29f9e40dc55133cb36c7696eafad7fde9e967d25ef7054cde4d6c02751bb98443bffb877319a6f72009f46eb6052adfc61ef4514ef84d6407f9222752fca105cb5f103616fd133445209bceb6ad876758353cace8515134960e9acdd61ba542b51fee442fa8900a4972e876c5bbb7484287f693ed504ae854b9be8b5ed41bad62b6dcdcff3ad81e9ba6bf30efd545e7d970af9d0cb3c532c6301faa7b17e76ddbc3373f54cf19a5d8bc5d4fc0b8bb5e8eebf7b87dafb678aa7901df66f22dd5c79793b9acaa6b8c5954d98aeff0ee9e6cecb5b37ab6d0a53ee6c3a95fd254837975ededfba3ad32d9736eddafe7a9c976ba7da85de9b2ac0dbaead5af4f3402f80959ff76e98c21e8053cdc23f887242fa30dd83d9ed8239018dcce037945bf92aca09e9c3f41066d70773021a313d82b9ad8539018d981ec3dc36c09c80464cb89b3bfb81e38259313d837965730dac3c87017c0f73021a31eeee581f4dad008e0c62d537c1340a71aa9b6c077a61ac46b1004730a302ba04009177c8fa81430358f51dabeec6bc0238cd5a64ed3c1cb033037f7000a73fe3bc104ebcba9ac0605310f6590e73c218d536549100a1f75f5c33e43b5507a6b7ae8d5af4b701bddc5bd5c8610166eb2c5c036806f6ba3f544d87e9cb4837975e7ca0aece04bd536bb293c1e14400527600368267f2d01beb3399d94ec84dcc26f083cb95a2433b2309ccdda706379efd01843123009bd4983e82d0d56db202f03f3534400f7ab81c99e58e36638706988d04b6cc5aa64f8e0e53b86c3600b63063c26e316503600b3330c01ccdac8426de81596e9c7e376599be38f0584832d8844cf9a78d1857d00077a71c1fb51363fa0a1e50ca574173ae9d181e60dabf09ce091c13ec01cb46d2539ec0b9bcf000539d4033d20930e66b3ec42b66aa0152072deefc9518d1c202e99ec25d0070d1b710383e8032f910806332c5b8d566acb2316e4db7b437214fb23181010630d2bb0a86b0621a871fdff4020c61a50023e7c784be6b44014606183e57b9d2b83d175d47dc72de578888959d0a849362c2034ceb1a184a4a01464ded5078d4987e4455b0d62e9dff763d0fa72400a6f3bd095d04d05a94bb4128890476c3b8adf581e9a735ad9e145280c2c3ae00c5007f09157abc9c49018a22a00045f8aa4fe96b024508992645f53d5fac09144640132804f80fe57bab4a47a6cb9b0000000049454e44ae426082
\.


--
-- Data for Name: heads; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.heads (source, fitted_to, weights, report) FROM stdin;
\.


--
-- Data for Name: image_candidates; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.image_candidates (image, made_by, data) FROM stdin;
\.


--
-- Data for Name: images; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.images (digest, bytes, received_at, standing, source) FROM stdin;
eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	3368	2027-01-02 08:16:24.394067+09	0	
8d208d93f9f891e5208d4bf5d4c17dbf76d1a17338fd70d4bda906c6c83e00ee	3972	2027-01-02 08:16:24.435627+09	0	
29c5bebdee69da04a057a3590a10cbd5c187b13fe5c2afe0549d99b989d0a007	3016	2027-01-02 08:16:24.51755+09	0	yard
103b252a113a3c280fa6d19bb08c6e700432abd537f768b6b1754a8f83e26f30	4399	2027-01-02 08:16:34.785606+09	0	
e62b04007d71c18564aab901751314878ab10b5ba6df0b54f74ad2a53fad3041	4399	2027-01-02 08:16:34.813505+09	0	
19a12cb75644360b92f9cf5dffe6d2996336e6865a77546f0a3fe7f042627f9e	3094	2027-01-02 08:16:34.8465+09	0	
1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	13	2027-01-02 08:16:40.047371+09	0	
d29fd567b0592376b3da5a3865248c1084f4c3c337a07d3cd306e211a395b640	12227	2027-01-02 08:16:40.578834+09	0	
245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	4939	2027-01-02 08:20:44.188117+09	0	
\.


--
-- Data for Name: index_blocks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.index_blocks (id, after, last, encoder, vectors, data) FROM stdin;
\.


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.jobs (name, ran_at) FROM stdin;
RETENTION	2027-01-02 08:20:40.869218+09
\.


--
-- Data for Name: last_commit; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.last_commit (ordered_at, made_at) FROM stdin;
2027-01-02 08:16:37.73594+09	2027-01-02 08:20:43.835335+09
\.


--
-- Data for Name: last_things; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.last_things (source, concept_id, thing_id, frame_id, seen_at, captured_at) FROM stdin;
gate	8	13	12	2026-03-02 21:00:03+09	2026-03-02 21:00:03+09
north	5	16	15	2026-03-02 21:00:02+09	2026-03-02 21:00:02+09
house	11	1	1	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09
yard	4	2	4	2027-01-02 08:16:24.510134+09	2027-01-02 08:16:24.510134+09
house	7	3	2	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09
house	3	17	2	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09
house	6	4	2	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09
robot	13	23	18	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09
robot	12	26	21	2026-03-02 22:00:01+09	2026-03-02 22:00:01+09
dock	14	27	22	2027-01-02 08:16:40.520626+09	2027-01-02 08:16:40.520626+09
dock	4	29	22	2027-01-02 08:16:40.520626+09	2027-01-02 08:16:40.520626+09
\.


--
-- Data for Name: lesson_origins; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.lesson_origins (image, source, captured_at) FROM stdin;
\.


--
-- Data for Name: lessons; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.lessons (id, concept_id, edit_id, image, box_left, box_top, box_right, box_bottom, vector, scene, least_match, of_things, about, sources, is_counter, kind, holds, thing, thing_vectors, appearance, removed_by, text) FROM stdin;
1	1	1	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	\N	\N	\N	\N	\\x04225c3c6d6c043b466da7bc4e3a80bb51ae36bb1b05ee3bdcba93bb6ff0f1bb4798403ccd5de8bc8ba8d5bcbef1d5b9f887273cefeabebb58e3193de8593d3bbf4e2abc909548bcbc2676baad1d5e3b62b8113df41c7bbc783b573c37c126bb803bae3c3f0000bd4bd7903c8116413c483386bb770f373cfc4f97bcacc99abc480be6bbb5eaf7bbf77306bdb913373cffb6c1bcad438abcd79e88bbb52ee0bbf6443a3ce8e6003d77fd69bc7fa1c3bc829f2d3dbc99e53cc475fbb80ebb293ca5ed3e3b5fb189bda82306bd58c9b0bb791051bcefcc923ad021b5bce41f91bd4bb1febc6604f3bc2b88143c4c0692bcf895f5bc8262893c387a943cf96f1c3bfd117fbc0e567cbb3b75273a6aa918bb8069bcbbe031cfbc59f0b73c9930813c43ebcdbc74b10d3b76c043bb1e96753ced104c3c7a684f3ce57ef73e42e5f4bca389003d445ac23a0299073c157f32bc4c06a43c1b4147bd76a16dbc51fa98bb6a33ae3c369a0ebc9feece3c389f37bcfc38ca3af0ebd3b9ac470b3d185db1b94a590ebcb0d4ee3ce99ef93bad3a5ebb971a173cadb07ebc97efeab81ef8683bebece73ce77aaabce966ecbb08a5abbccf2e1e3bc8d7d23b673df1bc7d0fc53cff2f72bc63aec4bba27c6b3c0394cb3c1cf0843caa75283cc444f43af5bf91bc82a0ec3bf21f943cd6cd453c0da7213c51fd4d3c4e5c033de1892abc34413439c7db0a3e3fbee2bbc97e053d133367bc5636263bfc3442bcebe3a1bc9eca7fba341ad2bbd7cb38bc3a11de3cc69edc3cf534a7ba967b3d3cacf0a53c450c1dbc29abb03c1bb487bc7fc705bc9fa72c3c3240053ccb9383bb14f938bc381ff33bf710bcbc8c90953e595a2abc79691bbccccf9a3b7efe0b3be9e4cc3c3d66a83c3868b9bc2093e9bcf1ae4b3d56bf533c43b5ee3bf43fe7bbda52013d190c6b3c532ac73b71c8f73c571048bcffc2703cc32bc3bb29b118bb8a75eb3c6a2797ba500336bc4dd02ebca7b808bc606f38bd6b1289bd5b25a5bc30ee183c320b20bc1d8a9abc5ea30c3d9a9861bdfd9c603cdf2353bc398e63bc1a4aae3ce57de9bc7b7fd93b089fae3b8ee4833cffd135bc005782bde2e19dbaf898133c31e50c3df8f9473b63ec80bc4c00a2bbc652983b6d6a4a3c4f57b1baefbd2c3a5e8e1bbdccaf283c403a183b954af0bbf24308bd1487ba3cafd154bc487dcc3cd47f393b1b7534bc95ed0c3cd49607bb6655023cf9fd123c02cf34bde39b9dbc21187e3b5a0c88bcb814e83ad834433c986b0abc37c32cbbca64f0ba38a420bb73dab13b477d7d3c00e6713cdd5254bcb403c73b232f413cd51f9bbbadf0c83be6c4fdbbf7ca9b3c2ca2543b5f36983cca26f3ba424d2c3d624a7c3c3400c0bc6ea05f3cf53a993c72cf623c0388e039edfaa83b7950cabbfd1febbb3c3a5b3c85f0c9bb3c29d9bc9d0fac3b303afd3bccae4a3bba2ed5bc64c7183cbe6223bbbf1090bc438fe5bbba5ab0bce60ed33cd7db87bc4b46d4ba3cc4d23a92af0abdcd74833cc2236bbc0aafd6bc6da50c3cdabd81bc50fe073c7aeba63be2b89dbc739d74bc27b1d5bc965018bafcda38bc734be03b5374103df34cb3bcd241883cdb0a28bb9a6877bc5757163d0afccc3b45d18a3ca63c74bbaf89c83cbb99ad3b2609683c6f069d3ccf270bbcf066343d12669bbd3988543c5af5873ed4e1aa3c6140e33b17ec773c38c85fbbc594bfba2d33823bd42ed7bbd71bc73ccd2c903c02817ebcb6373dbcad2e423c8b454e3b3db33fbbafb79a3b0d59183d568985bbdf0504bcc66c5ebc82bbf13cdd124638155c7d3c9a3185bdf8df183cd279653c736d9d3a7e55be3c4ae73cbd2804ea3cc88763bc7035273b06e0a7bb180326bc7dd8993c4b96523b11edeb39380f9abc79d9c03c2624e2ba78fe093c08db20bba7ad843aa145debc42a398bae556c93cb9608f3d8e7f1b3d2aef33bc7b57e3ba38d74ebc245b873c64c96d3b436e553c0fe912bc2784a0bc304cc63bd53c80bc8600913bd6e6fabc5aef59bc42451cbdb3952cbce75a543b69ed17bda0d619bc0d3cbabbda47353d6b01df3a22b30e3b3d1622bc06d5e63c51beb0b930abfc3c89fa6abc39a1ea3b55778e3caaf9f0bc3dbeafbc88ac3fbc4c30b93bd95135bc98bc1dbcefa4bf3b1481febcff92973b4c6f683c3128553cfe96853c6b62333cabcd2838afd1d23cd2dfe33cbc4b6bbdfd0c85b9bbcf3bbcf309cd3a24b9283ca9df9bbb6c92ebbb5b08a83d5cca3cbcee5e02bc5b050fbdec81943cf5641bbce157023d90b57c3c0700aabbc2bbc93a63a2e3bcfbc49fbc4671efbb635f043bc6d6f43cf2cd533bc96071bc3c6faebb3bb91a3dc4f8893c24b5a73cbb33133c65ac953b74b666bd4a46cbbced4e9f3c234e093c33265abd6d98a3ba070dee3be43b653c5f33033d85f598bc23739cbb0463cf3cc26309bd6314c63bf36996bbbc73a63b678a08bc40571abdf1a18e3b0f65b4bc1fe21bbab7f2adbc2ef3f83ce6018c3c98c776bc9197d4bcafbda4bb15fe8cbce9638fbce467533c8c81343df62d903cb3de05bc4a8f513a43d9ab3cfbff13ba8f1b2d3cdfee8abcd97429baa4e3123d477556bc7872b4bc4c24ac3b056d13bc0bb34abd3952423c7b7bf83cdbfff33b2dd8103ca1fe1cbcd326d93c3602413c8b497a3ce34ff6bceccc63bc3738983b4ae83c3bf41b2e3b33d6493c3c7311bc168130bdfb74ad3c8ddd983c108e293bfa665b3cb5e89d3c0395b3bc07813eba0d41a2bca62616bc181bd1ba601498bcd241633c2103d0bbeb068abb50b32c3d3ebf26bc2dce11bcb71dc63b572fffbaa3dec73b8208a53c639fdf3ba12cf43c177eb839471660bc419b553c18ead3bb9dbf9c3d8eb6ad3b06c9653c94fdd13b130e7aba6c9c9b3abe66aa3bd043fbbb60e0aa3c0c8c1d3c01488d3bb689d63cbceeeb3c98bd203c6e14d03c39760fbdb149363c808e2dbc5bfcc8bd5468093d4719e63ba2f034bde57d6bbc25bbab3c875f91bc2da5c9bc693c233dd0160f3de70f1cbc8de452bca8c4123d06c65cbb18fc45bc75f131bc26de26bd81a4a4bb166764bc12c10b3c7bb89bbc70ac8cbb3ce538bc92921b3c4d5c1b3d2c58523c2ebeaabcfceb573d472c2d3dc20b8abcd5e3f63c332306bc300b52bcb7a3aebc02c19a3c1760d6bb76002fbc95241abcef066e3c626b153d6d8cd1bca4895338137ea33bb9449cba96e489bcdf2a1dbd078984bbf320ffbb6577713ca20e943c8019103bae71113b8d6f203c8aa6883cfff4c43c6d5600bb0da52c3bdd80b5bb9dffbabbf05f293cad7505bcf0a05c3c9010ee3bb798bc3cb3b138bd31c809bcf42935bba8052fbb380d3a3bf228343c3c37c5bbb101d33add1ccdbbe65b633d41411c3b05825c3c76254bbd79b98037bd6a123cf153873d4c40253d6917a9bcb084d13c2877193c6743993cd1e4a13b5116c3bcc3d68f3c11b831bcbe5b433c86b754bc2625aa3b833e523cbc63873c61ee8ebc2630053d6829003d8c6371bc495ec3bbe53b14bcda42a93c218b3cbb2ee062bd6621433aa6da273cb8cb45bc1ba1133cec27bd3c9c3e843b8b99c0bc7d8440bcca8cda3b491bf9bc36c54639bacab33ac470da3b5e65d2bd442b95bc52bc0b3c8eaae7bbef321f3e585c9fb96f26f83b28239739f373b739afea043d7a901ebc3c00ca3ca22e9fb8670b923cdae674bc46a4613c726be43b3645ca3c8b6c25bdb224373dfbc6a7bbd02480bbdb457ebbbd6ff4bb17e2adbcd626dbbcae0c85bc12bcbd3ca269cc3c4b89203d322aaebc7f831c3bc027a73c33779cbb94d7003c3c37bebc39b142bc9d1cb53cc43e7d3de5779cbcd196c93c62d6cc3b4a21353c09e387bcb7a289bb35bb2dbb00eeb4bb43f96a3c52ff5dbbed55633cd5ea083881624e3ddd361fbb604f9a3c30c3023d999d04bbd5bb93bb7d13f33bc2e96c3cb9f607bcaf9423bbeb10893cf4bc4a3ddddba43ce17a96bcb02b2ab9b337d6bc2fb5b53c1e71493b41fb7b3c0165773aee3db5bc674f40bb6f6174bb43ad45bc5016aeb9626d253bf9e1a7bc4ca0ddbbf46f293c3759cabc8264a43a513d6f3d20add63db8c6ae3bd7033e3c36030c3d4b4b5fbc6111373cb1885cbb242b083be699f03a3d326e3c905d5b3c3fc101bc75ae3d3c912dd5bcd069afbb09d6dcbc86030f3cd4fcf7bc46481abd26afc03b451892bc5cd50cbdf835963a26f1a63b7445363cd8d7edbc10d7613bdebd79bcf1c12d3c3466c3bbe638ef3e1fe8b63bce29ebbc199e66bba25ba0bc11a5803cfb1b1f3cc48a223d91208f3c	\N	0.82	f	individual	\N	f	animal	{"animal": 1}	[[0.0, 0.0005, 0.9171, 1.0], 0.77, true, ["cat", "cat"]]	\\xb0b1cb3c66cf443c3b42debced299e390f4206bc915cfc3bf30b943ba08089bca558003c4c2a16bddf506ebbaba21e3cfd3e3f3cbdf4b6bb9b0ecc3ca7b03d3c098a14bcaf47c3bb534d4d3a8675bbbb61822a3d0a9cc1bcb997803c2e06913b4a48ed3ce095acbcbe4aa63c28336a3ce2f767bc8b32203bb1930bbdf9b7f5bcc9e39abb09eaa4bc4ecb21bd4b29b63cf80bf8bc36a6c7bcd650283ce5cd3ebc39cbdb3bc0184e3d441a5dbb9c4ae8bce09b223dae95ab3c1de665bb002e2d3c2a4fa6bbf9d080bdda1f1bbd232ee5bc60c65abc81dea5bbaea80cbdcbf797bd605fe5bcee9cbdbcad9b553c375e3cbc51bdf8bc9283503c41369a3c8aec56babf61c3bc50adcd399e1a83bb80e02db88d0b5cbc1a5120bd5d579e3c1f15913cc03801bd826f473bb19f03bcee1cde3c639de03a4ad50c3c8d4ce93e74d0b0bc6c98083d3f35e8bb2cdfe43a11bb96bc96a6be3c3d4b67bd126078bcd7a1333cbcc96e3c3cfe993b1b72ad3c6531843a5870b43ae8140d3a195c623c2720edba5c66343c735ce03c29ba8d3b33b908bcf9232b3b713ca6bca6c1aa3cb327683cea4a123d7e4d90bc2de3f13b5665ffbb2492603b05459d3b00eac7bc7f15073d0b9185bcd10bf3bbaed48e3cd57da23ce5548a3c59d1233c9e62ebbb9020a4bc43e8233bf23ceb3c420a573c373e453ccf50fa3b8c69a83c6c82b339a223073cdc4ce03dbfd7d83a9222dd3c11d360bc6a26383ccc0494bc9433ccbccc36feb95ca61b3bccf6c0bb4fbb513d8a7dab3c591c833c83cc983c9ce8a73b75372bbc616c713c729ac2bc0ac09cbabf58b63cf851a13ba331793a8e3701bdfdf6213cf9a5dabc355f9d3e3e9148bca831faba1a95a13b04639abc91f7fd3c50b1c33ca0010fbd3cf8d6bc0fa5fa3c8c698c3bbdd8ae3bdcaca6ba79e41d3d5789243ce6ab203c35182d3dceb272bcd1025b3c02fd1ebc206702bc88ff193cba66813bd31a3dbc5aa1ebbc9929e5bb59c555bdf80aaebd428944bc0c38f03ba034033bd647d7bc8924ea3cc41660bd3aa9af3cb66089bcc97f48bc3783ad3c40268dbccd1f26bbf6d4cbba1bfe873c19da86bce0681cbd8e8940bb6c34a63ca69c263df20ed239def7c6bb93c626bcc833013c44be8d3b5fc2323bbe3ac339461c22bd8cf7273cfee558ba3ee393ba44cbf1bc1eaf913c15cb89bc2d96003bd517ffbb669e59bcbf4def3a8511663cae46373cf4ef643c4e1c3bbda320a6bc5da65e3ba7d857bc701db6bb94fc123cc70376bbee1a303b70c449bbb026dbbb2c6db4bbcaa1953cab5ca43c5da30a3bf6b82b3c6296df3c5e9017bc171d513cfac760bc7b7f873c9f31ff3bb59eab3cb6a536bb25a9733dfcc4ac3c1db09fbcb9ac713c17df903cfcd0863cf90efabb09dae93ad98bedbbb61a073bb4878e3bec9a89bc69481cbd11b2b93c6772ee3bcba93ebace99b6bc6c7d853cf318373c7378a6bc0c10d5bb827786bcb1d1da3cc7c599bc7afca33b1c9cda3bbbda87bc0125943c931597bcb49e0dbd90103a3c8682c7bc690ce73c96412aba2bd378bcaa9283bcf5fe85bc921c6f3bc6afbcbc15f36c3cd3d1333d82ffa5bce683bf3c44b62c3bc23f99bc6952253ddfd1c63bcc70fa3cf760beb90662d73c77defa3b757b393c0100a53c9c63ffbbd183253dd40f88bd79e3743c55936b3e71318d3c2eaf7b3b3fc0413c6bd89ebbff0e94bbefac6b3b577e98bc45459a3b50fbb13c79458bbc5e1fa3bc7ea1243ccbf1f13bfddaaebcdd1b273b2d963d3d9eece1bbbdffc738ad9c45bc3de4823c4bf9493c193d043c881562bdc7eb4d3c9b94f93b998c87bb976de53c447771bdcf57d43c4f64d4bc2d7db7bb47e6a7bb8e1e61bc2637883c988e95396a13093b8c0283bc5b16df3cb19305ba214f4f3b0f0075ba58d648bbd13097bc12118abc7e17093c119ba73dcda4f83cba8793bcb9172a3b4f29d8bcd5d44c3c38fece3b0938373b13368c3ba33ba4bc511c7f3be298bcbb3f3912bc134a14bd022f1ebc497733bd9ea9c9bcdfce793c1528e2bc2a34cabbd5adacbbe05f023df209513b51871b3c24b57cbc0fd9d03cf312033c9e92043da582a1bc3193d33bee02ba3c3b3b21bd66c597bc063efd3b20c45d3c5b56d9bc087507bcae26dc3b93fb24bd67aab23a2e8b303c5ac2583c7ab5903c82808c3bbc3708ba297de43cc042ee3c8ee54abd2b4419ba4eeb9fbb57789f3b308a9d3b3f9a1c3b921e393c846d993d3fdb5fbcc83c8d3b6d6506bd75fad63c3133debc6600c13c9b4eb23ca2e717bc34fc153b16ba0cbdcd5f34bce80912bcde23e0bb57b5243d52cffabbc73386bcd13e2b3c20a6243de934233c83f0cf3c1ee11a3c5b50d33b0abe7cbdab96d0bc2849c33c8988a03cbe2d8cbdcba510bb66d34d3c71a7c23a0cf4813c89c08dbc3afa74bc4fedff3c2c1427bd882638bc132d963a53b608bb6d81c1bceb282cbdd14d55bab136203c9621473b2a1be2bc17c8513cbfc3613c227d72bcf05c89bc4ee92fbc1761a6bc11c3e6bce907aa3c94ac823def3a073cecf4cdbca18188bc399ba23ccf81a33b07e8423c356eaeb9b0ca023cc524d83c95376fbc976dcfbcb0cf8c3afe3f143b479181bd05ca3c3c9019233d2ab35f3c4409ab3a4696b6bb959ad43cbb5a9bbb9a5b983ce515cbbcce495abc3372cc3bafedb13a0c97cfb8c0bca23c10eef9bc5d570abd32fd9a3cfa03933c1e471dba6eef833b7dd7853cd72110bd2b2596bb1958a1bc92d1beba2b769dbb205e6cbc6d677d3bab779dbcd291a1bc4c12833c64071bbc12e9abbcec0f7dbad48986bb807f8f3a3fa2cd3cce1e6a3be069123d12749bbb1b892cbcaa94d53c57d12fbc64da8b3d4e2a313c471d9a3bba7ca93a21462a3be82f2fbb1fa1d23b76b33dbcc6c99d3c6fd3fe3bc9fc803b66ad773db50bc63ccc2ada3b0e37113c991455bd11ac0e3cd699923abe84d1bd82aa0c3d1de7143cac39d6bced196ebc5b00e53c96eba1bc29e6d4bc1f45063dd3b9313d1dfaa8bcf3445abc21a41a3dbfee963beffbadbc9e433fbc7d0ceebce1a4beb8516db0bcc0b5a33aa20ce8bb8659e93bb03b3abc439c693c8655503d39f21d3bf17ff6bc2f0e853de471283dcf34b6bc2ccac43cf024e7ba7baf98bc280b30bcf915893c393513bc1f2ca6bcd7e085ba13f5593cbbbd193dd220ddbcf77360bcca241b3c23e7e1b81fe053bc763820bd6e169dbbb62c0abcd2275739a1a40b3ce7c7363c0fe8ed3b47dae83c2e2c393c8cc3bc3c3ce8893bec46cb3bcc9797bbfa6b6fbcfb10a73aaff998bc7bb1283cc23fe03ba225f73cf586f7bc74c072bc522342ba3efd8fbab7bd713bcba7533cf5cfd8bb0596293b665d04bcfc97693db0820abceb906a3b9fa82ebdf1a1263b9785e83b81657e3db0fc1d3dcaacb6bc8929713c8319143c4242f13c4da561bc9b2500bd0f5b713c429172bc7148953c5b789bbce8cc373c76cacb39b8bc123c82241cbd37f09f3c95e9143d3219b1bca7ce10bc9bd713bca19f213cce4159baf6d35fbd0fdf273cd4072d3c74c465bce117263cb54ce13cc88e6fbb73f8cdbc5bd0debbd49e173c03f812bd60d4133cbf613a3c3b185c3c8505dabdb1ada9bcb0a8e53c37dc82bbec56333e11f5ba3b17ac773bc7137dbb4d17b0bbd23d6f3cf5955839b663c73c55a4c73beac9ad3c721605bc597e5d3c15b3763cb825103d6c9643bda9998c3d58de8d3c3dee3cbcd1fd65bcc0a9ecbac916e2bce1f7b5bca2738fbcfb905f3c52f7043dffb93e3d5b3cdcbc30fe3e3b068a6e3c5d399ebc8c5c863bdf0390bce2a58dbc4864903c6a177b3d44af41bc6785ea3c9f46f43b135d1f3d25459abc92eb78bb9771a13a9eb105bc21eab33c71f701bc95d3143cac09e7b97f1f443dddad463cfc3c863b9d6bc83c240806bcfa99dfbb6549273c0532823cd4de86bc8c4e693bcd005f3cc042503d7440683cb8ff7bbc9cef1dbcad31c1ba289bd33c8aae09bc108eba3c148854bb9a12b7bbf75785ba2b0b1539dbcb39bcb5ff7ebbf6978f3b6955d1bc553b31bcc201533c9438fcbcea6ff039492b0b3db1e8f03d1fa21d3cb6ab003c67cd233d6ae13bbccaf4413bf8290abcad537b3abd6e6abbd968d13be5cc6c3b611fa2b9eba0fabbb2270bbd8bf56ebc77d3b1bcc9f7453b5a89d8bc6ef2dfbc3bb8153bf66303bd57cf09bca8acd13acce089bb1781c33b932cb3bc08ce8bbb25ec7bbc739d2e3bbe337abc0196e83edee2043ccd83f0bc31cea4bb7c1ae8bc06cd823c97207e3ccc86103dc866b23c5947463c4b83033caae8cbbc31e395bbf63bdebbcd84e43b25b2953bd29744bcf5b98c3be2f8ecbc16ac7cbca0d8023c85879f3bc7ad05bb060b013dfd99af3be15e01bc07af6dbc4759e03b8dc4033c9c9a023d1e0ea7bcb043743c3c434f3c2c7be13c2b38d6bc120e413cebdcdf3c4d200ebc5df8063cf16ce0bc191fb5bc2608e6bb80bd06bc31f609bd5e9ea43c2d2a0bbd88b6b5bc5dada43b3413ac3a8e6408bb964e4b3d841b28bc00ffeabc09e31a3d748c9d3c0ff1a2bb64902e3c1b8655bbb7a18ebd49ce22bd7031f7bb5f72fcbb3f2eea3a155b17bd140e8abd5b3002bd87eacebc6a0dde3b4c635dbc58fee9bc65cc3a3cd5949c3ce517dd3af7410cbdd7f0bdb81049aebb35b2a7ba445753bc556fedbce566873cc3684f3cd960b5bc391f953c18731d3b4405ab3c1fc0fe3ac318893c3604ef3e3848c4bcdd1b043d1b2b473bdfeb893bcc55c0bc26d7d63cce865ebd286e7bbc46f78cbb8176b23ce6d8a83aced5c53c2d76ac3b1e5e85bbe05fc03bb401843c9b23ceba332fba3a5a2c013d5d8807bb433e2ebb5973a2bb01c57fbc6628523c2920403c3fe1da3cb2d2cdbc45062eba2597dfbbe6f669bb4fdab93b3e26a2bc1dd2e93cdf54c0bc81f0cebad300323cc519bd3cf283b03cf3ee083c86f1edbbd62fbfbcaa4e64babd06ae3c5b06453c44fd0c3c7420da3b4997cf3c46aab2bbd58daa3bd8f3e63d200932bc0045133d617c2cbcbb33973c018977bcda19a0bc5bab39bbb602e1bbd99c87bb5d92363d3560e03ce427dc3b0e6dbb3c1604a63cb94c11bca39d813c9e7d84bcbd2f21bc5e818f3c9e023e3ca31494bbb393a6bce030cd3bb692bbbc80ad9c3e109967bc35d6d6baa9630b3c5fd3afbb2c33c03ca764833c3d7707bdc4b006bd253c0c3d6054d53b12cfdb3b351a5abb9cf3273d4263233c8ea6443cd747ed3cadf1bfbb6834763c683415bcaaf230bc331b1f3c54168d3bde3199bb4c7389bcdd9b12bb228e3ebd2805bebd00fd78baa78e313c9dae33bb56079ebc1e14113d427389bdcf31873cfe1b80bc3cc0a2bcff34d03ca1589fbc7527a03be832adbadc625a3c72baeabbf90166bdf7b98fbbab0b7c3c7443133dcb7b373ba4bb9fbc9fe581b973adc33b399c5fba873e023cecbfb5b9bad331bd232ca43c3965523b0f66d43ab645e3bca216a93c597458bb6e63753cd399f03b934e06bc04ff223c148de73b95ad973cbe1194baa9990fbd3c6395bc0e17a5bbbab345bc7ecb29bc1ff23d3cedf71dbbda34313b1edb41bb461313bcd56a553b3685393c7c48733cb40c603893a41d3cf2758a3cd4f0b0bbd8cf853c3dcf0cbcf48e753cf02a613cfca8823cae71b1bb99cf533d270ec23cbc68b1bc36c8913cea6bd83c910a033c4c3e25bc6a6a883bb70934bc8ec4cfba78ec1e3c11476bbc54571ebdeada0d3cab7dfc3b85890abc1aeb0dbd2fac6b3cad650a3bdd4e94bcb276ddbb397da6bc8439b33cc8127ebcaeecd03b376b693a97bf04bd2024683c1d0e93bcf08912bd4ecf633c2ba994bcdafcf83b6f5e983be3b9a4bc52a521bcbe77dcbbb4d791ba1ef7c7bc5c0f563c9080143dad8c9abc1c3d3f3cc861363b8f588ebc0591183deb84043c1b82e43cffc194bb41208c3c4dfc303cd3de003cc7d4d23c8b3031bc420c1a3d1a6992bd6d360d3c6aec7d3e35238b3cbacbfa3b9188303cea263fbbc896533b39499d3b0cc37bbc5513863c6df6813c2917afbc7f6c25bcabba6b3c4ba11c3cdf0cd5bb1d37dc3ac5fb1e3d2e37e6bb225edeba8f1d78bc67e2a43c8e74e83afd69ca3b47338cbd0adb4e3b148c0e3c990ea4bb8116e23ca2d95abd5df0dc3c0691d3bcfcc52fbb851fc6bbce59fcbbe57e2c3cfb0d01bba60061bbf2f6a6bc4242983bb7e90b3ae8b4693ab37412bb309420bb7350a8bc3e80e1bb708e953ca53d7e3d1610233d785b6abc31524fbad8d6d9bc9d154c3c9931ed3bb9649a3b583981bb22f593bcd001963ba9534fbc449865bb2e1f0ebdf46e90bcff7a28bd37cca4bc48e7863c3d6bdbbc5382e6bb70d187bb156f063dba252a3cbc85913b3bc7eebb7256123d74f60f3b12b2073db6e391bc61a0bd3bc72f733ca4dc09bd057497bc1502193a8a0d493caf0a9bbc37b5f7bbcc48853b1be204bdddbb71baa3138f3c214cb13c54896e3cefd5b53b5a353e3b408cbf3c0a0ba23c0c996bbd15132dbbbccf94390c326b3b18dfe63a304b473adc32203c8799a63d935657bce9bff3baf8c4ffbc1ae5983cf97e92bc6b2de93c7918eb3c01d058bbfede283c60aeeabc5a2398bc46522cbc15c9babb00bea13ce1cbadbb0fbe2fbc55f5973b2cf7393d6057aa3ce468023d907ec03b8159053c5adf87bdf09fa9bcd765c53c74799c3c521f6cbdd4dc08bb4026453c66317a3c73a7af3c1a0011bceb8c8dbc2097ea3c6ab13fbd729bc5bb4b9544bc2a53dc3b123343bc17fb2fbde62c8ebb0376433b8166dbbad58399bcc696bd3c7522923c72d53bbcd4838abcf28210bc35f2a0bc5c21e0bc8275653cf7c60a3d8980533ca41172bc732bf0bbdabada3c6836b23ac458433cc8ade2b811a5d83b5047d23c252e54bceedc9ebcdab19c3aa572fbbb671d2dbda77ebb3bc3cde33c5a39103cebb62e3b744317bc90ff003d00dac4ba3026983c232abcbc6e6138bc91fb243c3b630b3c33f3353c1918733cc084a5bc70714fbd8c94773c00004f3ca277b7ba17191c3b82f2a53ca3e2aabcebbb51bb44dbd6bc7a35e0bba30a593aa4ec74bcb618143c20523ebc43d7babc26a5f53c930648bc1cb99bbcf5b69b3b7cda673b88140a3a58a5f43c43cba23b20590e3d29e5da3a505059bcf86ffe3b018a79bb7fdd873d4833583ccc381b3c278f263cd655723a37bb80bb590d853b3bce89bb6ddab93c4adc853c7213863b505d4e3d5588ed3c44e4a93bb2a2da3c9af526bd40776e3cde40c83885b5d5bdead0013d8d33903b04f24abddec331bc5e92cb3c0977aabc4eacc3bcffa33d3dba45233dd2641fbc74af5dbc0ac1003d89defbbba0d8cfbc2e3416bc832d24bd6ef00abb7c59c4bce0823c3c3be2a0bc4005df398b9f93bc9a33a93ce3104e3dd85a683b6d41febcd0c3863d3360103d56cab7bc4472193d7f9ccfbbd343aabc006e9abcdafb423cf19eb0bb4f6c9dbc67fe49bb1093a53c178c013d5cf5babcc042cabb787e6c3cd9b6cfba5b0a12bc25ce36bdc8183dbb040749bb4b3daebb946fd33b32d2cb3b2e1d943b3a949e3cf9118a3c7828d53c19194f3ba92b0d3bbc6209bb95847fbcd7dd5b3c0f4e35bc7fd2c93b303c263c736fcd3c74bcd0bcf6f815bc85bd943befc4aa3b73bef63b9b07073ccc761fbcf06b2b3b038b163a3905723dffd4e6bb2ccb3f3c786b3cbdd8e6fb3b43be223c9a255b3ddf1a2e3d58b2a3bcee16773cc44f063bfc5bd13ca06a323a68b2cdbcee584d3c546a5ebceec8963c86c65dbcaa40f13a1e67fa3b1ad28e3c65e7d0bcad8ed23c9385163d014389bca661dabb3df926bc95fd843c844b823a80cd8abd2e6d803b10c2ca3b64d57ebc2ccc6e3c4b5beb3c8d6ac53b77e7d7bc7a3d92bb97e7143bf782c5bcd44aef3b2d38153c2aa5023cb22cd0bd670287bccd77883cfb79c8bb48cc2f3ec26bcb3bcd4a093c3a132bbbce380b3a96f4923cc71a9fbbcad6ce3c22ea7dbb5378b03c049b62bc7ae95b3c9ef3013c5633f03caa6d24bd5511303da638f03b5d448dbc23ef12bc76df3ebca877c0bc8658a9bcf02587bcbd61a93b4ab2a03c54383b3d032418bd175554babd65283c7f3709bccba8bf3b0946cebc131fc3bbe35e9c3ca877733dbee083bc5e400a3d8fbe183b314c923cbda09fbc9c6b50bb5fd982ba64e981bc221c663cd52129bc48680b3c9a72a6b879f3483d4d7c3d3c7a5b5e3cc90cad3c196187bb3e6db1bbb986783ca66db13cd273fbbbc69197bb69fe6f3c4f603f3d6b5d593c783989bc7ac1de3ad0f029bc039ea93c00a6eebb7a660f3d11f54dbbba8cabbb6014c7b99c56f0bb0b1d7ebca2bfb83b24ce453c71f58abcff5c3cbb0ba5173cdeb8aabca277053b0b61533d1986d43df8786a3c3aac473c11480f3dcb5015bc718b443c7c9c92bb2d467fbba6d2863b7a7c8a3bc2b8353cbd3b96ba5916d03bfff30cbd6f3f46bc131994bc43410d3b8a8c03bd041d18bdb128b13badf1d3bc748057bc1aa248ba536f863b4f181d3c35b6dfbc20fceab8c8f570bcc5e61f3cbe2392bc4819ed3ebf541b3cd9ead7bc148846bb157a85bc32445f3ce1c4893c8bac223d667c823c	\\x3e1e28371c2a3c222d3d1b2040202c41202f40273a441f26432231462435432a47482937	\N	\N
2	11	3	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	0	0.0005	0.9171	1	\\x612fcd3c78df2f3c4a7feabc000000004a7feabb4a7fea3b4a7f6a3b8e8f92bc4a7fea3b8e8f12bd4a7f6abb78df2f3c78df2f3c4a7feabb612fcd3c78df2f3c78df2fbc4a7feabb000000004a7feabb78df2f3d612fcdbc4a7f6a3c4a7f6a3b4a7fea3c78dfafbc78dfaf3c4a7f6a3c4a7f6abc4a7f6a3b9ae703bd4a7feabc4a7f6abb78dfafbc833721bd78dfaf3c4a7feabc612fcdbc78df2f3c78df2fbc4a7fea3b612f4d3d4a7f6abb4a7feabc8337213d78dfaf3c4a7f6abb78df2f3c4a7f6abb9ae783bd833721bd4a7feabc4a7f6abc4a7f6abb8e8f12bd89e399bd4a7feabc78dfafbc4a7f6a3c78df2fbc4a7feabc4a7f6a3c8e8f923c00000000612fcdbc000000004a7f6abb000000004a7f6abc833721bd8e8f923c8e8f923c9ae703bd4a7f6a3b4a7feabb4a7fea3c000000004a7fea3b4caae83e78dfafbc9ae7033d4a7feabb000000008e8f92bc78dfaf3c4a7f6abd4a7f6abc78df2f3c4a7f6a3c4a7f6a3b78dfaf3c0000000000000000000000004a7f6a3c4a7f6abb78df2f3c4a7fea3c4a7f6a3b4a7feabb4a7f6a3b78dfafbc78dfaf3c4a7f6a3c8e8f123d8e8f92bc4a7fea3b4a7feabb4a7f6a3b4a7f6a3b612fcdbc9ae7033d8e8f92bc4a7feabb8e8f923c78dfaf3c8e8f923c78df2f3c4a7feabb78dfafbc4a7f6a3b4a7fea3c4a7f6a3c78df2f3c4a7fea3b78dfaf3c000000004a7fea3b502be33d000000004a7fea3c4a7f6abc78df2f3c8e8f92bc612fcdbc000000004a7f6a3b4a7feabb612f4d3d78dfaf3c4a7f6a3c8e8f923c4a7f6a3b78df2fbc4a7f6a3c612fcdbc0000000078dfaf3c4a7f6a3b000000009ae703bd78df2f3c612fcdbc868d9d3e78df2fbc4a7f6abb4a7f6a3b8e8f92bc9ae7033d612fcd3c8e8f12bd612fcdbc9ae7033d4a7f6a3b4a7f6a3b000000008337213d78df2f3c78df2f3c78df2f3d4a7f6abc4a7f6a3c78df2fbc4a7feabb78df2f3c4a7f6a3b78df2fbc4a7feabc4a7feabb56d75bbd78dfafbd78df2fbc4a7fea3b4a7f6a3b612fcdbc4a7fea3c56d75bbd78dfaf3c8e8f92bc78df2fbc78dfaf3c8e8f92bc4a7f6abb000000008e8f923c8e8f92bc833721bd4a7f6abb78dfaf3c8337213d000000004a7feabb78df2fbc4a7fea3b4a7f6a3b4a7f6a3b00000000833721bd78df2f3c00000000000000004a7feabc8e8f923c8e8f92bc4a7f6a3b4a7feabb4a7f6abc4a7f6a3b4a7f6a3c78df2f3c4a7f6a3c6c873ebd78dfafbc4a7f6a3b4a7f6abc4a7feabb78df2f3c4a7f6abb4a7f6a3b4a7f6abb4a7feabb4a7feabb8e8f923c78dfaf3c4a7f6a3b78df2f3c4a7fea3c78df2fbc4a7f6a3c4a7f6abc8e8f923c4a7fea3b78dfaf3c4a7f6abb3f27793d78dfaf3c8e8f92bc4a7f6a3c8e8f923c8e8f923c4a7feabb000000004a7feabb4a7f6a3b4a7f6a3b8e8f92bc833721bd78dfaf3c4a7fea3b0000000078dfafbc8e8f923c78df2f3c78dfafbc4a7feabb8e8f92bc612fcd3c8e8f92bc4a7f6a3b4a7fea3b8e8f92bc8e8f923c8e8f92bc8e8f12bd78df2f3c612fcdbc4a7fea3c000000004a7f6abc4a7f6abc8e8f92bc4a7f6a3b78dfafbc4a7f6a3c78df2f3d78dfafbc612fcd3c4a7f6a3b8e8f92bc8337213d4a7fea3b9ae7033d00000000612fcd3c4a7fea3b78df2f3c78dfaf3c4a7feabb8337213d943b8bbd4a7f6a3c4a7f6a3e8e8f923c4a7f6a3b78df2f3c4a7f6abb4a7f6abb4a7f6a3b8e8f92bc4a7f6a3b78dfaf3c8e8f92bc78dfafbc78df2f3c4a7fea3b78dfafbc4a7f6a3b6c873e3d4a7feabb0000000078df2fbc4a7f6a3c78df2f3c4a7fea3b56d75bbd4a7f6a3c4a7fea3b4a7f6abb4a7fea3c4a7f6abd612fcd3c612fcdbc4a7feabb4a7f6abb4a7f6abc8e8f923c000000004a7f6a3b4a7f6abc4a7fea3c000000004a7f6a3b000000004a7f6abb8e8f92bc8e8f92bc4a7fea3b7d8ba83d4a7fea3c8e8f92bc4a7f6a3b612fcdbc78df2f3c4a7fea3b4a7f6a3b4a7f6a3b78dfafbc4a7f6a3b4a7feabb4a7feabb8e8f12bd78df2fbc78df2fbd612fcdbc4a7f6a3c4a7feabc4a7feabb4a7f6abb9ae7033d4a7f6a3b78df2f3c4a7f6abc612fcd3c4a7fea3b9ae7033d8e8f92bc4a7fea3b78dfaf3c833721bd8e8f92bc4a7fea3b4a7f6a3c612fcdbc4a7feabb4a7fea3b833721bd0000000078df2f3c4a7f6a3c8e8f923c4a7f6a3b000000004a7fea3c4a7fea3c612f4dbd000000004a7f6abb4a7f6a3b4a7f6a3b4a7f6a3b78df2f3c89e3993d4a7f6abc4a7f6a3b9ae703bd612fcd3c4a7feabc612fcd3c78dfaf3c78df2fbc4a7f6a3b8e8f12bd78df2fbc4a7feabb4a7feabb8337213d4a7feabb8e8f92bc78df2f3c8337213d78df2f3c612fcd3c78df2f3c4a7fea3b3f2779bd612fcdbc612fcd3c8e8f923c943b8bbd4a7f6abb4a7f6a3c000000004a7f6a3c8e8f92bc4a7f6abc9ae7033d833721bd78df2fbc000000004a7f6abb612fcdbc78df2fbd0000000078df2f3c4a7f6a3b4a7feabc4a7f6a3c4a7f6a3c4a7f6abc8e8f92bc78df2fbc78dfafbc4a7feabc78dfaf3c9ae7833d4a7fea3b612fcdbc8e8f92bc78dfaf3c4a7f6a3b78df2f3c000000004a7fea3b612fcd3c4a7f6abc612fcdbc000000004a7f6a3b9ae783bd78df2f3c8337213d4a7f6a3c000000004a7feabb612fcd3c4a7f6abb8e8f923c612fcdbc4a7f6abc4a7fea3b000000000000000078dfaf3c9ae703bd9ae703bd8e8f923c8e8f923c000000004a7f6a3b8e8f923c8e8f12bd4a7f6abb8e8f92bc000000004a7f6abb4a7f6abc4a7f6a3b8e8f92bc8e8f92bc4a7f6a3c78df2fbc78dfafbc000000004a7f6abb00000000612fcd3c4a7f6a3b8e8f123d4a7f6abb78df2fbc612fcd3c78df2fbc943b8b3d78df2f3c4a7f6a3b000000004a7f6a3b4a7f6abb4a7fea3b78df2fbc8e8f923c4a7fea3b4a7f6a3b3f27793d612fcd3c4a7fea3b4a7fea3b612f4dbd4a7fea3b000000005b83d4bd8e8f123d78df2f3c612fcdbc4a7f6abc4a7fea3c78dfafbc612fcdbc9ae7033d78df2f3d78dfafbc4a7f6abc8337213d4a7f6a3b78dfafbc78df2fbc4a7feabc0000000078dfafbc000000004a7feabb4a7fea3b78df2fbc4a7f6a3c612f4d3d4a7f6a3b4a7feabc9ae7833d8337213d78dfafbc612fcd3c000000008e8f92bc78df2fbc8e8f923c78df2fbc78dfafbc000000004a7f6a3c8e8f123d4a7feabc4a7f6abc78df2f3c000000004a7f6abc833721bd4a7f6abb4a7feabb000000004a7fea3b78df2f3c4a7fea3b4a7fea3c78df2f3c78dfaf3c4a7f6a3b4a7fea3b4a7f6abb4a7f6abc000000008e8f92bc78df2f3c4a7fea3b4a7fea3c4a7feabc4a7f6abc00000000000000004a7f6a3b4a7f6a3c4a7feabb4a7f6a3b4a7feabb4a7f6a3d4a7feabb4a7f6a3b78df2fbd4a7f6a3b4a7fea3b3f27793d8337213d78dfafbc4a7f6a3c78df2f3c4a7fea3c4a7f6abc9ae703bd4a7f6a3c4a7f6abc8e8f923c8e8f92bc78df2f3c000000004a7fea3b833721bd8e8f923c8e8f123d78dfafbc4a7feabb78df2fbc78df2f3c0000000056d75bbd78df2f3c78df2f3c4a7f6abc78df2f3c4a7fea3c4a7f6abb612fcdbc4a7feabb78df2f3c8e8f12bd78df2f3c78df2f3c4a7f6a3c56d7dbbd78dfafbc4a7fea3c4a7f6abb7589333e4a7fea3b4a7f6a3b4a7f6abb4a7f6abb4a7f6a3c00000000612fcd3c4a7fea3b78dfaf3c4a7feabb4a7f6a3c4a7f6a3c8e8f123d6c873ebd943b8b3d8e8f923c78df2fbc4a7f6abc4a7f6abb4a7feabc78dfafbc8e8f92bc4a7f6a3c9ae7033d6c873e3d612fcdbc4a7f6a3b4a7f6a3c8e8f92bc4a7f6a3b8e8f92bc8e8f92bc8e8f923c3f27793d78df2fbc4a7fea3c4a7fea3b8337213d8e8f92bc4a7f6abb000000004a7feabb78dfaf3c4a7feabb78df2f3c000000006c873e3d78df2f3c4a7f6a3b612fcd3c4a7feabb4a7feabb78df2f3c4a7f6a3c8e8f92bc4a7f6a3b4a7f6a3c612f4d3d4a7f6a3c4a7f6abc78df2fbc00000000612fcd3c4a7feabb78dfaf3c4a7f6abb4a7feabb000000000000000078df2fbc4a7f6abb4a7f6a3b612fcdbc78df2fbc4a7f6a3c9ae703bd000000009ae7033d45d3f13d78df2f3c4a7fea3b8337213d78df2fbc4a7f6a3b4a7feabb000000004a7f6abb4a7fea3b4a7f6a3b000000004a7feabb9ae703bd4a7f6abc78dfafbc4a7f6a3b612fcdbc4a7feabc4a7f6a3b9ae703bd4a7feabb000000004a7f6abb4a7fea3b78dfafbc4a7f6abb4a7f6abc4a7f6a3b4a7f6abc4caae83e4a7fea3b4a7feabc4a7f6abb4a7feabc4a7f6a3c4a7f6a3c8e8f123d78dfaf3c	\N	0.9	t	correction	\N	f	animal	\N	[[0.0, 0.0005, 0.9171, 1.0], 0.9, true, []]	\\x612fcd3c78df2f3c4a7feabc000000004a7feabb4a7fea3b4a7f6a3b8e8f92bc4a7fea3b8e8f12bd4a7f6abb78df2f3c78df2f3c4a7feabb612fcd3c78df2f3c78df2fbc4a7feabb000000004a7feabb78df2f3d612fcdbc4a7f6a3c4a7f6a3b4a7fea3c78dfafbc78dfaf3c4a7f6a3c4a7f6abc4a7f6a3b9ae703bd4a7feabc4a7f6abb78dfafbc833721bd78dfaf3c4a7feabc612fcdbc78df2f3c78df2fbc4a7fea3b612f4d3d4a7f6abb4a7feabc8337213d78dfaf3c4a7f6abb78df2f3c4a7f6abb9ae783bd833721bd4a7feabc4a7f6abc4a7f6abb8e8f12bd89e399bd4a7feabc78dfafbc4a7f6a3c78df2fbc4a7feabc4a7f6a3c8e8f923c00000000612fcdbc000000004a7f6abb000000004a7f6abc833721bd8e8f923c8e8f923c9ae703bd4a7f6a3b4a7feabb4a7fea3c000000004a7fea3b4caae83e78dfafbc9ae7033d4a7feabb000000008e8f92bc78dfaf3c4a7f6abd4a7f6abc78df2f3c4a7f6a3c4a7f6a3b78dfaf3c0000000000000000000000004a7f6a3c4a7f6abb78df2f3c4a7fea3c4a7f6a3b4a7feabb4a7f6a3b78dfafbc78dfaf3c4a7f6a3c8e8f123d8e8f92bc4a7fea3b4a7feabb4a7f6a3b4a7f6a3b612fcdbc9ae7033d8e8f92bc4a7feabb8e8f923c78dfaf3c8e8f923c78df2f3c4a7feabb78dfafbc4a7f6a3b4a7fea3c4a7f6a3c78df2f3c4a7fea3b78dfaf3c000000004a7fea3b502be33d000000004a7fea3c4a7f6abc78df2f3c8e8f92bc612fcdbc000000004a7f6a3b4a7feabb612f4d3d78dfaf3c4a7f6a3c8e8f923c4a7f6a3b78df2fbc4a7f6a3c612fcdbc0000000078dfaf3c4a7f6a3b000000009ae703bd78df2f3c612fcdbc868d9d3e78df2fbc4a7f6abb4a7f6a3b8e8f92bc9ae7033d612fcd3c8e8f12bd612fcdbc9ae7033d4a7f6a3b4a7f6a3b000000008337213d78df2f3c78df2f3c78df2f3d4a7f6abc4a7f6a3c78df2fbc4a7feabb78df2f3c4a7f6a3b78df2fbc4a7feabc4a7feabb56d75bbd78dfafbd78df2fbc4a7fea3b4a7f6a3b612fcdbc4a7fea3c56d75bbd78dfaf3c8e8f92bc78df2fbc78dfaf3c8e8f92bc4a7f6abb000000008e8f923c8e8f92bc833721bd4a7f6abb78dfaf3c8337213d000000004a7feabb78df2fbc4a7fea3b4a7f6a3b4a7f6a3b00000000833721bd78df2f3c00000000000000004a7feabc8e8f923c8e8f92bc4a7f6a3b4a7feabb4a7f6abc4a7f6a3b4a7f6a3c78df2f3c4a7f6a3c6c873ebd78dfafbc4a7f6a3b4a7f6abc4a7feabb78df2f3c4a7f6abb4a7f6a3b4a7f6abb4a7feabb4a7feabb8e8f923c78dfaf3c4a7f6a3b78df2f3c4a7fea3c78df2fbc4a7f6a3c4a7f6abc8e8f923c4a7fea3b78dfaf3c4a7f6abb3f27793d78dfaf3c8e8f92bc4a7f6a3c8e8f923c8e8f923c4a7feabb000000004a7feabb4a7f6a3b4a7f6a3b8e8f92bc833721bd78dfaf3c4a7fea3b0000000078dfafbc8e8f923c78df2f3c78dfafbc4a7feabb8e8f92bc612fcd3c8e8f92bc4a7f6a3b4a7fea3b8e8f92bc8e8f923c8e8f92bc8e8f12bd78df2f3c612fcdbc4a7fea3c000000004a7f6abc4a7f6abc8e8f92bc4a7f6a3b78dfafbc4a7f6a3c78df2f3d78dfafbc612fcd3c4a7f6a3b8e8f92bc8337213d4a7fea3b9ae7033d00000000612fcd3c4a7fea3b78df2f3c78dfaf3c4a7feabb8337213d943b8bbd4a7f6a3c4a7f6a3e8e8f923c4a7f6a3b78df2f3c4a7f6abb4a7f6abb4a7f6a3b8e8f92bc4a7f6a3b78dfaf3c8e8f92bc78dfafbc78df2f3c4a7fea3b78dfafbc4a7f6a3b6c873e3d4a7feabb0000000078df2fbc4a7f6a3c78df2f3c4a7fea3b56d75bbd4a7f6a3c4a7fea3b4a7f6abb4a7fea3c4a7f6abd612fcd3c612fcdbc4a7feabb4a7f6abb4a7f6abc8e8f923c000000004a7f6a3b4a7f6abc4a7fea3c000000004a7f6a3b000000004a7f6abb8e8f92bc8e8f92bc4a7fea3b7d8ba83d4a7fea3c8e8f92bc4a7f6a3b612fcdbc78df2f3c4a7fea3b4a7f6a3b4a7f6a3b78dfafbc4a7f6a3b4a7feabb4a7feabb8e8f12bd78df2fbc78df2fbd612fcdbc4a7f6a3c4a7feabc4a7feabb4a7f6abb9ae7033d4a7f6a3b78df2f3c4a7f6abc612fcd3c4a7fea3b9ae7033d8e8f92bc4a7fea3b78dfaf3c833721bd8e8f92bc4a7fea3b4a7f6a3c612fcdbc4a7feabb4a7fea3b833721bd0000000078df2f3c4a7f6a3c8e8f923c4a7f6a3b000000004a7fea3c4a7fea3c612f4dbd000000004a7f6abb4a7f6a3b4a7f6a3b4a7f6a3b78df2f3c89e3993d4a7f6abc4a7f6a3b9ae703bd612fcd3c4a7feabc612fcd3c78dfaf3c78df2fbc4a7f6a3b8e8f12bd78df2fbc4a7feabb4a7feabb8337213d4a7feabb8e8f92bc78df2f3c8337213d78df2f3c612fcd3c78df2f3c4a7fea3b3f2779bd612fcdbc612fcd3c8e8f923c943b8bbd4a7f6abb4a7f6a3c000000004a7f6a3c8e8f92bc4a7f6abc9ae7033d833721bd78df2fbc000000004a7f6abb612fcdbc78df2fbd0000000078df2f3c4a7f6a3b4a7feabc4a7f6a3c4a7f6a3c4a7f6abc8e8f92bc78df2fbc78dfafbc4a7feabc78dfaf3c9ae7833d4a7fea3b612fcdbc8e8f92bc78dfaf3c4a7f6a3b78df2f3c000000004a7fea3b612fcd3c4a7f6abc612fcdbc000000004a7f6a3b9ae783bd78df2f3c8337213d4a7f6a3c000000004a7feabb612fcd3c4a7f6abb8e8f923c612fcdbc4a7f6abc4a7fea3b000000000000000078dfaf3c9ae703bd9ae703bd8e8f923c8e8f923c000000004a7f6a3b8e8f923c8e8f12bd4a7f6abb8e8f92bc000000004a7f6abb4a7f6abc4a7f6a3b8e8f92bc8e8f92bc4a7f6a3c78df2fbc78dfafbc000000004a7f6abb00000000612fcd3c4a7f6a3b8e8f123d4a7f6abb78df2fbc612fcd3c78df2fbc943b8b3d78df2f3c4a7f6a3b000000004a7f6a3b4a7f6abb4a7fea3b78df2fbc8e8f923c4a7fea3b4a7f6a3b3f27793d612fcd3c4a7fea3b4a7fea3b612f4dbd4a7fea3b000000005b83d4bd8e8f123d78df2f3c612fcdbc4a7f6abc4a7fea3c78dfafbc612fcdbc9ae7033d78df2f3d78dfafbc4a7f6abc8337213d4a7f6a3b78dfafbc78df2fbc4a7feabc0000000078dfafbc000000004a7feabb4a7fea3b78df2fbc4a7f6a3c612f4d3d4a7f6a3b4a7feabc9ae7833d8337213d78dfafbc612fcd3c000000008e8f92bc78df2fbc8e8f923c78df2fbc78dfafbc000000004a7f6a3c8e8f123d4a7feabc4a7f6abc78df2f3c000000004a7f6abc833721bd4a7f6abb4a7feabb000000004a7fea3b78df2f3c4a7fea3b4a7fea3c78df2f3c78dfaf3c4a7f6a3b4a7fea3b4a7f6abb4a7f6abc000000008e8f92bc78df2f3c4a7fea3b4a7fea3c4a7feabc4a7f6abc00000000000000004a7f6a3b4a7f6a3c4a7feabb4a7f6a3b4a7feabb4a7f6a3d4a7feabb4a7f6a3b78df2fbd4a7f6a3b4a7fea3b3f27793d8337213d78dfafbc4a7f6a3c78df2f3c4a7fea3c4a7f6abc9ae703bd4a7f6a3c4a7f6abc8e8f923c8e8f92bc78df2f3c000000004a7fea3b833721bd8e8f923c8e8f123d78dfafbc4a7feabb78df2fbc78df2f3c0000000056d75bbd78df2f3c78df2f3c4a7f6abc78df2f3c4a7fea3c4a7f6abb612fcdbc4a7feabb78df2f3c8e8f12bd78df2f3c78df2f3c4a7f6a3c56d7dbbd78dfafbc4a7fea3c4a7f6abb7589333e4a7fea3b4a7f6a3b4a7f6abb4a7f6abb4a7f6a3c00000000612fcd3c4a7fea3b78dfaf3c4a7feabb4a7f6a3c4a7f6a3c8e8f123d6c873ebd943b8b3d8e8f923c78df2fbc4a7f6abc4a7f6abb4a7feabc78dfafbc8e8f92bc4a7f6a3c9ae7033d6c873e3d612fcdbc4a7f6a3b4a7f6a3c8e8f92bc4a7f6a3b8e8f92bc8e8f92bc8e8f923c3f27793d78df2fbc4a7fea3c4a7fea3b8337213d8e8f92bc4a7f6abb000000004a7feabb78dfaf3c4a7feabb78df2f3c000000006c873e3d78df2f3c4a7f6a3b612fcd3c4a7feabb4a7feabb78df2f3c4a7f6a3c8e8f92bc4a7f6a3b4a7f6a3c612f4d3d4a7f6a3c4a7f6abc78df2fbc00000000612fcd3c4a7feabb78dfaf3c4a7f6abb4a7feabb000000000000000078df2fbc4a7f6abb4a7f6a3b612fcdbc78df2fbc4a7f6a3c9ae703bd000000009ae7033d45d3f13d78df2f3c4a7fea3b8337213d78df2fbc4a7f6a3b4a7feabb000000004a7f6abb4a7fea3b4a7f6a3b000000004a7feabb9ae703bd4a7f6abc78dfafbc4a7f6a3b612fcdbc4a7feabc4a7f6a3b9ae703bd4a7feabb000000004a7f6abb4a7fea3b78dfafbc4a7f6abb4a7f6abc4a7f6a3b4a7f6abc4caae83e4a7fea3b4a7feabc4a7f6abb4a7feabc4a7f6a3c4a7f6a3c8e8f123d78dfaf3c	\\x3e1e28371c2a3c222d3d1b2040202c41202f40273a441f26432231462435432a47482937	\N	\N
3	14	8		\N	\N	\N	\N	\\x	\N	1	t	individual	\N	f	motorcycle	\N	\N	\N	\N	\N	07
4	15	10	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	\N	\N	\N	\N	\\x00c0563c000052bc00e02cbc0060e1ba00408c3900000c3b00e0363c0000033d0000a03c0020f2bb00c0dbbc0080be3c00a01dbc00a038bc0080463b00c00fbc00805d3c004084bc0020a83d00a0163d00c0073d0020e5ba00e02d3d00a0883c00c099bb0060d7bb00c0fd3c0000223d0020b43c0000933c0020063d00c0253d0000fbbb0060aab900a03c3b00c08fbb00e0fc3b0040c4bb004083bc00003e3d00a04ebc00a035bc00c04b3c004008bd00c0debc0040f6ba0080fbbc00e0bdbc00a0673d00c061bc0060b63a00a0c73c0020713c00c0473c008030bd00c040bc0000173c0040c23b00a063bc0040113c0060b8ba00c01d3a0040673d0000473d00c0723d0060e0bb0060fbbc00e020bd00a03b3c0060d83b0040d5bc00601e3b00c02c3d00a08d3d00e0703c00c000bd0080aa3c00a0383c00a0b43e00a09fbc0020873c00a0053d00600c3b00203ebb00e0033d0040a9bc00408fbd00c02dbb00e063bc0060783b00a0903c0060e1bc00a0dcbc0000ab3c0000ba3c00408c3b0040adba00a05bbd0080e2bb00a0f33b00c021bb0020613c0020a13c0000923c0040cf3b00203dbb00a055bb0020f83c00200b3d000002bd0020ea3a0000a5bc006037bc00800abd00606bbc0060483d00e003bd00400d3c00801a3c00603dbc0080f9bc00a017bd00009e3c0000063d00e0443c00e0b4bc00e0fb3c000022bc00209c3d0040593a0080d43c0020dabb0080123c0040863c00e015bd0060dd3c00003cbd00a099bc0020c93d00a0d53c00e0a5bc00e0583b00805ebc00c013bc00a0aabc0000a7bc0060cbbb00a081bc00e07a3b0060993c0020b93c0040563c00e05dbc0000823e00c09f3c00a0593c008049ba00001e3c00a0a9bc0080373c00c047bc0040ca3d00e0543d0040aa3b00403cbd0020653c002005bc0040acbb00000f3c008019bc00a0113d0020463c006076bc0020b03c0020bc3c00209bbc004089bc0000afbc00a0d6bb006002bc002022bd00c02ebd0020793b00a0e63b00609ebc00603e3b00c0e3bc00002abc00c0f3ba00c0943c0040b23b008059bc0000023d00a0bf3c00808bbc00e044bc00e0f9bc0080d03c0040eaba006051ba00c08ebc002000be0000fbbc00c0b5bc00605cbc002094bb00c03a3c0020273d00003c3c00a0dd3c00204f3d008009bc00c0ec3b002038bd0040a1bc00e09f3c0020053d0000c1bc0080243c00c0373c0040cebc00c016bc008081bb0080e33c0040a23c00e0c3bb0020ce3c00c0b93b00003a3d00405e3c00a0413d00c0bcbb0060f03c00802a3c002012bc00e0803c00e08cbc008094bd0000fabb00a05c3c00c0333900a05fbb00a04a3b0000293c0040913b0080123c00802abd0000483d0080663d00801bbc00800cbd000054bc00e04b3c0000993c00e0f7b900e03c3c00c0d6bb0000fbbc00e0013b002060bd00e09bbd00a00abd00c0943c00e084bc00007c3a006027bb00e0f53c006050bc00e0b0bb00400ebd0080dbbc004087bb00e000bd0040e2bc000016bc0020d7bb0040b73b002027bc00a0a0bc0080e7bb00e08bbc00e076bc00a01a3d0080d13c0000743d004026bc0060d23c00a0cdbb00a0ab3c0060303d00e0b9bc0000153c00e0b13c00c0e2bb00c0f33c00e0863d00607cbc00a002bb00c0c23c0020b6bd0060593c00a02c3e002084bc00202abc0080d8bc00408bbc0080363c00e08c3c004006bd00a0363d00a0dabb00c0e23a0020833c0020dfbc00a0053d0000223d0040aabc00207b3d0080babb004090bc00402fbc00a0223c00e06e3c0060bdbc000027bd00c0ad3b008053bb0000f43b0020063d00006fbd0040ba3b0000893d0020213c0020083d00c0983c000009bd00a0a23c00809abc00a0823c00201dbd00e003bc0060113d00e011bd00e0a03c0040c6bc00800e3d00a0e23b00e0a6bb0080d0bb0020bfbc008096bc00c0d83b00a05bbc00c0103d00c0bbbc0040593c00a0c33c0020783b0060efbc000081bc00c05b3d00a02cbc00c0a03c0000b53b006095bc00205a3c006095bc00a0aaba0020543d0020523d00c0c3bc0080ecbb0060b8ba00c0c3bc00e0de3b00e0f13b00e02fbb006001bd00c08d3c00a01abc0020fbbb00e00a3c00c0b03c0000b93b00a00abd000014bd00e09b3c00c0d1bb00e0e1bc00c018bd0080063d00e0e13c00e061bd00a0dabc006085bb0080adbb008058bd0080373c00c013bc002072bc00e01bbb00406a3d00a02d3d00c0883b00e0123d0060193d00c008bc00a0c73c0020cbbc0000203d0060fbba00a01f3d0040f53b00807d3c00a05bbc0060253d00c0433c00604ebc0000083c0000d23c0040133c000067bb0020c53c00e094bb0020933c00c0e0bb00c0bb3c0020293d0080cfbd00209bbc0060193a00600b3d0020183d00409ebb00a060ba00e0b33b0060373c00608e3b00e0c0bc00202c3d00a054bd0000ffbc00002a3d006082bd00a000bc0080af3c00a0ef3c00a0b53c0020b9bc00e0b2bc0080e3ba00600c3c004086bb00c0533c00a0ce3c00207a3c00c0b3bc0080ff3c00c0eabc0000b03c006089bc00a03fbd00a051bc0020e9bc0020b63b0060303c0080063c006083bc00e00cbc00c0a6bc0040a2bc00801bbd00004e3c006071ba00609c3d00e0213d000088bc00e0b0bc0080c6bc0060443c00606abd00c06c3d00403abd00a0d4bc00601f3c00e0bf3c00e028bc006052bc0080c5bc0040eeb800e0233d0080c8bb00a03b3d006094bb00c03b3d0040b9bc00808a3a004015bc006031bc0040813c006046bc0080663c00000f3d00200e3d000035bb0000963c0040c9bb00a030bd00c0e7bc002064bc00a0a0bd0060a1bc00209b3c0000e63b0040bdbc000013bd00c0dbbc00009b3c00a04ebd00c0b3bb0000b1bc0000e1bc006000bc00c00e3e00e0883c000050bb000007bd00e0ce3a0040483c00007cbc00c0a2bc00c0263d006000bc00e05ebd000002bd004098bd0000793c00c06a3d0040adbc0040b2ba00409a3a00003b3b0020e4bc0000573c00004fbd0060ffba0040963c00e06dbd00a0d9bb00c0c73b00c060bd0060b03b0080e4bc0000f6bb00c0913d00a086bc006051bc002082bd0020813c00a026bc00802b3d0040ecbc0000843c00e0e23c0060f3ba0040813b004022bc00c0c3bc00e04e3d00e0283c0080853d006027bc0060a33c00e0bb3c008006bc00809fbb0060463c00e0163b00e022bd0000b03c006054bc0000edbb008028bc0040acbc00c07f3b00e017bd0000b7bc000053bc00a01f3c00802d3c00a0b43c0040453d00400e3d00000b3d0000d7bc0060523c0020dc3c0040253c008085bc0040a4b90020bf3c00e0a9bc000082bc00804c3d00c0bebc00c071bd002053bd00e0043d00a0163b00c0bbb90020a1ba0000383c00200a3c00c0cc3c000081bd00202dbc0020393c00603c3d0060753c00404b3d0060a03c0080adbc00807d3a00a0d5bc00c0cb3c004010bd0060c93c00e0693c0040c23c00a0633d00c00f3b00c02a3c0040b6bc00e01f3d0000323b00e0afbc0040203c0020d13c00e0b43c00e06c3d00a0f1bb00a02d3c00806b3d0060b7bc00c01f3c00602b3d008008be0000173b0020dcbc0040313b00a03a3e0040273d0000d7bc0060a53d00a09e3c00e04c3c004002be00a0b8bc0020e2bc0000e4bb00600d3d0040e93c00008dbc0020d9bb00009bbd00a034bd0020033d0000fabc000015bd0000d7bb008081bc00a0ae3c00c066bd0000123d0060643c00e0cc3a00603f3d000000bc00a004bd008040bc0080fa3b00c0fd3c00405cbc00204abd0040053d0060053c00a091bb00c01e3d0040c5bc00801f3c0040763c0060943c00c0273d00601fbc00a00abc00607abb00203fbb00e0c2bb0080f13c00e06e3c00a0f43c00401b3c0040eaba0060893c0060333d00a018bc0040593c004018bb00e0f1ba0060993d00e009bd00a0d23a00009cbc00c064bd002045bc0020483d0020703c00a0c93c00605e3d00802fbd0020323a0000133d00c0a53c00a0683c006062bb00201dbc0000283d00a0343c0040e03d00c0a93d0080e4bb0080903a00e08ebc0060843b00a0b3bc00209ebc0080aa3c002014bc00c085bc006004bc0040733c00005abd00604abd00a087bc00006f3c00e047bc008013bd0060c23d00a062bc00004abb00e035bd00e0c63b0040d33c002063bd00a03dbc0080623d0060703d0000463c004017bd0020843e00c0a5bb004097ba00c0a1bc0060c7bb00e02abd00a090bc00e0453c00604b3c	\N	0.93	f	correction	\N	f	\N	{}	\N	\N	\N	\N	\N
\.


--
-- Data for Name: live_frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.live_frames (frame_id, source, tier, bytes, seen_at) FROM stdin;
5	yard	5	902	\N
7	gate	6	1935	\N
8	gate	6	1935	\N
9	gate	6	1935	\N
10	gate	6	1935	\N
11	gate	6	2575	\N
12	gate	6	5596	\N
4	yard	5	6896	\N
23	house	4	0	\N
\.


--
-- Data for Name: live_states; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.live_states (source, state, version, wakes_at) FROM stdin;
yard	{"ended": {}, "texts": {}, "zones": {}, "tracks": {}, "untold": {}, "live_at": "2027-01-01T23:16:33.434071Z", "present": {"anyone": [{"box": [0.5439, 0.3317, 0.8727, 0.6897], "zone": null, "count": 1, "kinds": ["motorcycle", "vehicle"], "label": "motorcycle", "misses": 0, "tracks": [], "caption": "a red motorcycle is parked on the gravel", "frame_id": 4, "asked_for": "vehicle", "last_seen": "2027-01-01T23:16:24.510134Z", "confidence": 0.922, "first_seen": "2027-01-01T23:16:24.510134Z", "is_in_doubt": false, "is_of_things": true, "missed_since": null}]}, "seen_at": "2027-01-01T23:16:24.510134Z", "frame_id": 4, "late_span": null, "questions": {}, "is_offline": false, "finished_at": "2027-01-01T23:16:33.033907Z", "received_at": "2027-01-01T23:16:24.510134Z"}	5892333935176542171	2027-01-02 08:20:44.15584+09
\.


--
-- Data for Name: map_zones; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.map_zones (id, map, name, points, area) FROM stdin;
1	map	kitchen	[[-1.0, 1.0], [1.0, 1.0], [0.0, 3.0]]	2
\.


--
-- Data for Name: mapping_queue; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mapping_queue (id, frame_id, map, source) FROM stdin;
\.


--
-- Data for Name: name_lists; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.name_lists (id, source, segment) FROM stdin;
1	yard	\\x80010000000000007b22737461727473223a7b226474797065223a22493634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b302c32345d7d2c226c6f77223a7b226474797065223a22463332222c227368617065223a5b3736385d2c22646174615f6f666673657473223a5b32342c333039365d7d2c2273746570223a7b226474797065223a22463332222c227368617065223a5b3736385d2c22646174615f6f666673657473223a5b333039362c363136385d7d2c2261626f7574223a7b226474797065223a225538222c227368617065223a5b3132325d2c22646174615f6f666673657473223a5b363136382c363239305d7d2c22636f646573223a7b226474797065223a225538222c227368617065223a5b322c3736385d2c22646174615f6f666673657473223a5b363239302c373832365d7d2c226c696e6573223a7b226474797065223a225538222c227368617065223a5b3132375d2c22646174615f6f666673657473223a5b373832362c373935335d7d7d2020202020000000000000000044000000000000007f0000000000000075e31abc108175bcdff91cbd8785f7bc1c9dc23bf3f18f3b0bfba6bc995653bc4ceaa7bc6835973c06c83dbcce913fba9940d03c92ab16bd55f403bc80522abc45c06a3b8387b8bb37a1933c18f58fbbfba5133d320eafbca3131ebb4dbe17bc56aaadbb12fbb43b636d97bcf39f293c42d7013dbe0d833cbdcfe63c6637253c504cbe3b9e2c97bb69b182bb9bd4273ca6a688bc40523f3c822a203cbd2594bb831ebe3c935727bcb2d96f3cbdf0b6bceadf653cbc29963c9ebe79bb1600b4bc8a21e83cfde364bd50d11b3c5ce3683b097fedbb22f1c3bcdd4ae63cfb579dbb7ee62ebcda6201bcf3a6efbcb07af7bc2923b5ba9792103c5890a43c93cec13ca998393c16f8393c6abfefbc91e1f0bc9352dbbbb76461bbd549bc3cd952b5ba86cb1d3dd182fc3bc94882bb7a2a20bccdd365bb0dd8f2bc85d2573ba97a7abc727f39bc3f29bfbb71a0ffbc7a8e123b79b1f7bb0af1efbbb8eb78bc3c0fdbbbd4b1ffbcfe8ad73c99024dbc86b68abcb069a73c0459b9bbab9dcd3b12fa25bc8c9cd1bc4f914ebc916f32bdc63beebc31e98e3a98c112bc889fe93cc958dcbb22a0f53cd8cfb5bcc43b463b230b013dcf6ada3c1a4f25bbf7c7863cd49277bc346816bcc1a5093cde69823c5a6b4cbc0f7285bc847989bb1bcb4bbcde43593cdf55dabb7b657fbc427025bfa121ebbca3469fbd55ff923bd95f573c0b6ec7badb70c53ccec903bd63ea4f3c88131d3c96f7453c14014ebc5bc3a9bc6bbce73c44dbefbcb5f9cdbc380a3bbcecf53abb36fdfaba1bafe5bcb40638bc6a6d93bc665866bb86b74cbc20fe82bb729b0fbcdaa0ddbbf5784dbaeef585bc8a1829bb3fab89bc2922b9bb6cbf25bc58d702bd208e54bc8b6bac3ccd71133c99303bbc47c05d3cf75fecbc6fd0b13ac0e31cbb2cd6903a66cb7bbcba4293bccf4f5cbc8f3e95bceca166bcf5cc1bbd1a45d93cd55b7abcfbbc9c3cc1cfb2bb8ac1043c568612bd4060d0bc3d42bcbcd87aa6bb9c4181bcfc9ad7bcc639463ce88f5dbcff8cc63cb620d93aa82a37bc159dc4bcd759053d7bab64bcaa31d13b3ffb943b0c44883c6f561abd0da01339ec3207bb6bd6d13a4f77bbba06978fbc8c6e71bc1c67f53c255364bd2b514cbdb47549bb9c9ec83bef33b4bb73293fbcc3b6dcb90bdb223c9d40d13ca167853c0ac2acbcf0643ebaf5b33c3b00854ebbdd8c9bbb157b32bd0b0febba6aa08a3cd99e0abd899202bc5e0fb83b7e00a23c160deabc81440fbd304bd63c335969bce0ebd4bb1beb9f3cd5a82d3c861c3dbcf8ccb6baffbea7bbe47d74bcd363c2bbec15debaaf083c3c9b5ea4bc71907a3c2f5d39bc6191eb3cd623883b2953a53c369c073dac943c3c846d5a3c933fe0bcd3ebbc3c70c1a93ab95a90bcc150043c48ebc13be152d73c1fb993bbb57ecebcba2bcabc673b833bd14889bc0dead9bccf9a3b3b5fac863c1e0124bd63b8fcbc315309bdd62b29ba941f29bc5176cdbce57f72bc024f953c749a863cc0a231bd2d16573b5453a83c93d0e5bc02cd55bb518b60bca7db2c3dabca92bc88c1f53b5410e13afeb69dbc03014fbdb3b24c3c3e2b1b3b9092cdbaaa2fa9bc06fae8bb62b004bda9ad813c431ba53c6021adbc6808263cda92b4bbd474e9bb14a410bde9159b3c724fb03ce4eb77bca94560bcb4abf7bcfaa5a9b9da3041bc3bd0a03ba9ba973c3edc35bbf3a8acbc96c714bdd29365bcc732ebbc629d09bca1c32abba70e873bede7ecbc8d63173c6baac3bc4806023d6212e3bc68ee10bbd6e88fbc9eb031bd63b028bc0cfcea3c626c56bdba5339bce3d4463b311976bb4ca03d3ce1dfb8bc93249dbbe6b83d3ba70d8abcf16db83c66212a3d60cda03c5801bfbcecfe01bd3723c03bb340b03a9aa73abcff8704bdcd653c3b508bbd3cfcfe08bc2692d2bcd1c78dbc7287d33cd2097fbc21389f3cc84de3ba764c03bceb2529bcdbf581bc1cb1abbbeeff77bb1fc09b3b7c0200bce36d703be778afbbb4f29cbcc36613bbd0d7273d022eb93a33788e3b42ca13bcc0b63abc20bacabb752b2ebbe4156fbb4e445e3d5ce540bc63ecb4bc0fbd8fbc298f2cbc60696dbb3d25b7bb08f4983b0fa329bbcb6672bc90d000bcd4a350bc7e239dbcfbf7ab3caf2cccbb40dc43bc1e36263b52af3b3c8ab21fbb169d953c0b7e473b04761b3ce14698bc74a0c83a4d9676bcf6080cbc2ea0023d6fc5963ccdf8953c7adb29bbc18d82bcf26d033a1128e0bcfc5a5bbc00776a3c56d4a0bc89df0abd6674883cbb144e3b69c7c13c0923e9bc0943d9ba6df7053d2ae497bbe15c9f3c02a447bc9eb222bcff455dbc1ac6093dd12334bb0b00a33cabf0c3bcfc68f8bbc3d3883c747e53bb10e74d3c21821b3cb55f5d3c1b53493a0061d83969ed96bd88571fbd9359c23cab3390bc3c9c5a3d0c40a0bc9fae04bd2f905b3b94f019bd3cb1073df8f8bcbcec2d13bcc6d808bda5c682bc6c8fba3a86e54dbddec7813c0b46653c0660db3c392b223bc8d7c5bc0634383c2f4b6ebbf85c3c3bf7e32dbb3d46f73b0f6407bd880e8fbc6eb0133dfaceea3c945ae5bcd3da6f3b2666413c90dccbbc96a0d1bc1523153d315ea9bc569fa2bc846b263dce66203ce2b2b9bcc43d7fbb6f62d8bc2a31613c312f683ca9def4bcffa3553d7ee21d3c92f250bca9b19ebbbdf405bd0da9bbb9d97ecabb6023b2bc6f719abc836605bd9a4fccbb0b8836bd97294dbc416b5c3c019af8ba0d8c2a3cca866f3c380c6fbc1f55853cb0ba1d3c3fe7013dbe23b6bc885214bc8cd82f3c7fc9e03c3f6d2c3b4fbfa5bc9ae0c63bb60601ba69707abc8b17913acccf20bc771b143ca8e0e93c4194cebb78ef1c3c8c261cbd704b8a3ced31063b8091f5b9f284383c0e277cbcf8b784bad930aebb29f88d3ca9dde83b31b490bce2ef2dbb6bddab3c36324f3c055296bc9f1f31bd473135bc54e5793b588ca43ca8ebd5bb274a9cbc7bd18f3b9906e9ba254623bd504c07bd75cacabc7864763ba6ea9a3c0963273c9eeb28bcb90c42bb7e3b45bcf0c3d6bb31428dbb7579b3bb0b5eeabb1f560cbd5ecb45bc173cbe3c1907d8bc114d37bda4fca1bcc14cce3c83845fbcd15e2bbde17600bcc3e6c6bc4c275abb833b63bc049785ba03c3f9bcd92007bd8024853b875c98bc2b627a3c85b70b3c978ae5bb8897b8ba2e6a86bc70cfd9bcd77ee3bc2679f3bcc890553b13927e3c6906c13bc652edbc1ed5d3bcd99c343c739b1dbc18477d3cb0889dbc449b4bbc824f8f3c7e8f84bcaaab623c730258bccab68c3cb91022bcb905eabb9499cd3c315797bc111f60bc6a085cbc8bc229bc373698b9cd0893bb22b46b3bc50ec53caf85753bffd1cf3cd0f091bc767287bca1fc9ebc776bc5bcad24c53c983827bd5d1a71bb1347263c53c0adbcb36ac5bc8c025b3ce20b573b56942a3cfe0fbebc0faef3bc971d883cb4e09c3b7d82b7bb28beab3cb8300e3cc135d1bc99ef04bdbc9e0e3dfbd5cd3b5a39aa3ca9ed7bb995df15bde094e33c520c103d8ee4cdbb802ca43abfa6fdbb89ae0fbdfd0a583c6e087a3c6685053f3501cebb890aa83b0d95a3bc5afd923cb2a9edbc0185dabc5fe7bdbcc02368bc74598dbb4bc9473b0273223dbe49cf3c5a91a33c0010913bea1b1abc934395bb13ab6a3c8e9c3e3df8c8913cb3619a3cc6bc27bdbc67eebb02ad7cbc096636bcbeeb28bdfa05db3b57ca29bcc4b6c1bb77480abd627704bc4b64cf3b71ba51bcd232f1bcb6c756bc0837913a1500983c41dc6e3a8221193cb1df533c41e490bb3446df3c79f0073defcc35bb54c7063c27172ebae29e42bc10cf12bc870d593b120f3cbd4c9217bca31e443b827bc6bc5b4de73aee879ebb19e4e03bf29a3e3c96294ebce5542dbd71530ebba785bbbc467123bceaab82bbf20828bc88c6003c65d42bbc42a8e23bd68f8b3cffb74cba54e3c13bc9bcc53b5a7c4a3cb9df443c68588a3cbfd0a13cca9c75bbcea5d13c6f29b6bca521edbbbcd9ae3b15f6683d142b40bc095b89ba471fe53cac32c1bb003b8b3b6d62a93c808563baa22a013b944d4a3c17c645bcebb3d73c123317bbb6f70dbd83dc533d89ae44398b45143c19dec7bc80df0b3cc92c383ad80854bc271d5c3ca648a9bc7780563c33e4aa3c68c3bbbcbea443bd88066abc5354823cac1a73bc4b0b4cbcb3dc513a290aba3b11784bbce064353c1a138cbc73400abd30951eba1d1792bbfc849bbc0616113d0328933cb9d793bbcfc289bc9b0afbbbefe4c73cbd55e1bb37a439bda76d81bc26173fba8ace0abbd2a1e33bcfad993c451e0838aad51237dfb69737ff84813850d51a386ca443368e8d9a36c8310b38f0052e38986bb237d544a038dc5b9637206e40384ec81638cc2336386b6baf35c9c28e37b9e10938f6c6883861d0c3382636cd37d564ea389cd2023722a89a38ba36a737eda447374676cd38b2561738ec038337433b53386804c63753a593379893df38380418378554fb37e5001d37f3e214387010f13722afb838ae4fce36b7be0337cd848636a60181371d058237b9823538c7fecc37cb824f378a19cf36f261cc37d37c9e3850a45638e58a25371432d43709d882382f9893384c423038576231381bd7c737d5543438058df137af518938e9dc773792139938419d97373eaf413860ec1b389a19713700a08436faeb12384afcbf365101c236c5eb27381f5f683662e5be3761e9653860e643383a2e9237403a01383042f636e82fae3850f784380d431f3789a07d383d4764373777a83851bbcb37205ef73707546d37b6fdaf379b2ad03619906d38010d42381e3649388d4cf537d920153865d4933891a88a37da42f53786215038f7b2a43787404a38daf90e386373ec363acc003891b85c38f97c1039da97c63733832037d9bb9838a885e3380a44063845d03b382b160f38079a063818383d37e8b4cb3751cdca37d0cdc337f0e3c537d699023792610c3808341c3749495a3770cf14390c2ca3381b84f337e6014337bb653138c15a2a38c61b233875eddb3611ad05386c1e0038270d003834ec7b37c611a437f4d36338a1585737a928fb34acf63038cde31738f45aa5388e7eff37027d1038c29cf937c4d38f3654dcf63725035c38dde69838bf89a038b293143862dcb937afb32938a13c9036f9ba7c375cc21e386adbee370d00e03853ab8f36a2ff1a3805d1393787ee653755370838629ebd3757468838984d58382e6c8637a2958937e0ac2b3862f0c337b204f038a9700b37e3bde738de95743726da52387f1ff9373d9b32388b728a386b2b2836a220a337645ee23721614d36c9ac00383f29cb378dd24e38169f563855894937627d5238da497737ec6dd7372ce6b53750c5d138ec6bae36c5067d380db92e36e19a0b382d0d2f351b578a381623e138b73eba38cc83203898b7bf38d6d5ab38b66290382d0d4b36842de237c3140638d4789738431a23388ed72c382fdba037d9d80b3786362338599fb53868cce137f08321386999263879533037b6b70d3887e61a37d8594b37b8f18137a0bf31362622ce381e2614387e76f637ddb28938137b543833b35037ffef1238e47b603738f23e38cfe1843874620c38e2a44337bfc45238d6c43238472201394f27fa3609d3ae38f42d15387f9f85353afec4379615c9379bd6e23793ac3e3871f444386d1dfe36b85848383e7aa5379a69da362a124437e1a0f735ffdbd338b75c2b38c526093836503b38987e8c38044d8c389b290c37d638a33825635e38a46bbc37cf565c382e91593826448b3897488438fdf8e4387474c036f93a413867114f3873299e3736d2db37b13c1239b0bb143604b4943692915337c5c4c636b94c39380165293723ea8038f39290367fedba37dedb4d37ee006837c06fd5377f952b37d655ad3678be5c386d55cc37bc61c637abea2a35f4b90c38ee8dea3868ec8138ac831a37901ff73760609635a88643385999d8364848a436a7324537471aa83743c35a35a039ad3787fc1d38f0e95d389a555d376fff69377d8f463861d94538c4ab5d36980ed73891935f384363863718d80e388cb50c38ceb76038b3889b3828589237796d8338df020a38157d4338c17796373bd7093990bb1836bfde2937b1fa7538bc0f7137981f5a38ff236b3819e59d37de414d3860901338bef12b386c04ba3783100c37f78284375f4ecd374c48843805568c38ae0d0638021c6e383612a737975ee436a42358365bb5e437b1ca5638669ace37bf0a90385397963871f1c736ff36ac3689786238835c4338ca43e638f9309f37690b693864cc2c370e3701380be76e380ffc2b3713ab4638ee0b5538de00203869661c381b7fad37438fea374850b8378f1175387b874a38f72a5337fed0a6379e638537e4101337de0df1379415e237eb521d38b2695e38c9b08f3820fd9438bd0d8f38dfc39738bd6bd03704538d37d2d1133459533b38cc133b376f8d873783458338dd2c6538a9e84e34a2d5ce3879615336032b8a370da72438b63ad838ad6a6a38d392aa38c3051b38a9d81737a928c43675154c388c9d54383a2e0f38e1388237e8f66237131d14385da9cb37b3ad00387363ce37865322381f89493819a646383a051e38dc2dc237dc0b643833f26238e261c1351bdbd337c02ef2388b3a4737653f243891da69386630fc37ca19bd36e7ae1638712ddf38a03f23385cfcb23638388335df8b813894130d3728479f384bdf6d38727e0f36c11016378be26638ab0f33382836cd38ef0808392e26d136d2db2b3813d33137eaa9ad36bca02538055d53373ab85438ce6665386b73e6364ec48238313226383dc09c3805ecb737ccad013975234838e9406038df1ed13796d5593710210437417dd9375d9dfc3586fb26384a52fa375567c13814246438df123f3868ce1e38da8daf37210bb138dba08a3848ecc937c2354237c9acb0384f4f4a37a07b1b37bf554d385ef808381179f037a1d71538fe01aa38abc15838252f6538763ea737c69d7d3628fcaa38be095638ab9cf937db0e5d3758841c3782018237bb6771383a52c437027217379af59a385c271a3836942b3821396c38f122103845458f37afc4c2373c18dc36004627386561443782d717386da92537f7d2ab38c34a87388c41a6374490bf37a66d8437c0af6737447b373730a10d38247c1b3816371238d262233746210638bf3a073877c6dd379abc8038e177e8366b611138cfe8183853f738380ff15c38f615aa35a475823892919735eed9c1363fdfb938b2318d355f795137d2b18c36353571368f82b638d325823863874838dde82537d02738384aac32386608c138a9d4f637b1a12d374868a336a4b169382ae272387dc13b377fafe0366454c1376f6f4337450e7d38523efb3721e10037984fb73720c63938e41bd537d85b9b38c7d6b8365fc8e03711f59b372161d936bd482b37da79d936575fec38c9443d37dfdf86381a038d37a0c1e237feaf173858c83a37c34e4138246c8138c18c3d37a8615e3831496b3853824538dda88e373da79d38832e8a387ab57e38cc91f038253148380e8a9237ecf3d2362799ac38f5d43d37ffed263809092f38969574387d31ba37ad165c3885c82737529dc43726bee9384ff33f37c03e8a38c201f836d4ebfa350f9bef37cc3fe1374ddf63388a448c3898dc7638faf959345e6b833819f8093878f8a53613818838b3d20e37c5707d3856a5ab3731eb5938d493ef3666de9337cfc61538b1bc5437960fab37ad8c8d3655250437ae966b380cccc937f2c11937cbb2473684735e37280b8938d73313396ad6b3385741c738ad3a883781d40f383f87cb370fefd036ea6fb637c0d32938aaa95c379049093766ce1836a6a58e3733b78c37dbc1753899138638e766f93617bbcf372bdf4f36712c3337c4f3993733cf37380a86db37b8ee06383e359a3717e730379948d3385747a6386a7a5138a887ca36d53c1e398582883874a29e385dcb703891783a387464f437c9aa8d378365e0387050dd36e783db383b96bf37f19533387f3ff73727479738b03f49387d2d5b37ddefa53889c2cb375a853b38f9a40038f675b83685a4d637f570ea37dd1c9b36851ebc36e8c78b377fe9c837c98d4c37fc3b81377fee263839978d37603cbf38919680381c50a7362e5bd13742b29a3765ef65384bab51379c3f513891bc6738168a0237f31c2938526e7138859eb837ab98e837dff667373fefeb3749929e38c83e09389c3f1f38037fee370208ac37169ed5384161763605469b3889e843366a82c737545b0d38c52819371fb7b23790230438f256f437a29118372919e63545a13738c7c6143479196f3845a97937a4f347365eb8b83829f143373ca20337fd14e8377d23ba383e56fd377eb17e38570b443896bb0038e53c7035f9015e386d24143846f60c372f49f938d554183592174138cccb3837d23f6e387c08dd372ee78d38504b9d38360b5838f1b886360f5f6b37bd14f637e11eb038f35886387f587737360fa8375745d237848397368cf6993896d491372243af38d17201373d8dc036d2620b38976e21382e20d0372566e5378d56bd37e8eba83753f314381f8b08000000000002034d8d410a83401004bf22738ee0e620e85744c2da8eb2e8ee84512222feddf110f0d64515f4418368f42bd5997b65c409d2b31ad112c6397cf38e81d2016fa0222b54b6c5f441515651ec98d9b030d3853fb9d3700c3f4e9fe423df7df3ec1f716b3b7a9dee473a2f931380aa8e00000000ff00ffffffffffff00ff0000ff00ffff00ffffff00ffff00ff00ff000000000000000000ff00ffffffff00ffff00ff00ff00ffffff0000ff00ffff00ffffffff00ffffffffff0000ff0000ff000000ffff00ffffff0000000000ff00ffffffff00ff00ffff00ffffff00ff0000000000ff00ff00ff0000ffff00ff0000ff00ffff0000ff00ffff000000ffffff00ff00ffff00000000000000ff0000ffffffff00ffffffffffffffffff0000ff00ffffffffffffffff00ffff000000ffff0000ffff00ffffff00ff00000000ffffffffff0000ff00ffff00ffff00ff00ffff00ffff00ffff00ff00ff0000ff00ff00ff00ff00ff0000ffff00ffffffffffffff0000ffffffffff00000000ff0000ffff00ff00ff0000ff0000ffff0000ff00ffffff00ff00ff0000ffffff0000ff000000ff0000ff0000ffff000000ff00ff0000ffff00ffff00ff0000000000000000ffff00ffff00ffff00ff000000ff0000ff00ff00ffff00ff00000000ffff0000ff00ff000000ff00ff0000ff000000ffffffffffffff00000000ff0000ffff00ffffffff00ff00ff00ffff0000ff0000ff00ffff00ff00ff0000ffffff00ff00ffff00000000ff00ff00000000ff00ffffffffff00ff00000000ffff0000ff00ff00ffff0000ff00ff000000ffff000000ff00ffffff00000000ffff00ffff00ff0000ff0000ff00ffffff0000ffff00ff00ffff00ffff0000000000ff00ffff0000ffffff0000ffffff0000ff000000ffffffff0000000000ff0000000000ffffffff000000ffffffffffff0000ffffff0000000000ff0000ff00ff00ff0000ff0000ffff0000000000ff000000ffff00ffff0000ff00ffff00ffff00ff000000ffff00ffffff00ff00ffffff0000ffff0000ffff00ffffffffffffffffff00ffff00ff0000ffff0000ff00ffff00ffffff00ffff0000ffffff0000ffff00ff0000ffff00ffffff00ffffff00ffff00000000000000ffffff00ff00ffff000000ffff0000ff00ffffffffff00ffff00ff00ff000000ffff0000ff000000ff0000ff00ffff0000ffff00ff0000ffffff00ff000000000000ff00ffff00ff0000ff000000ff0000ff00ff00ffffffffffffffffff00ff00000000ff0000ff00ff00ff000000ffff00ff0000ff00000000ff0000000000ffff00ffff00ffffff0000ff000000ffffffffff00ff00000000ff00ff0000ff000000ff00ffffffffff00ff00ff00ffff0000ff00ffff00ff0000ffff00ff0000ffffff000000ff00ff0000ffffffffffffff00ffff00000000ff000000000000000000ffff00ff0000000000000000ff0000ffffff0000ffff0000ff000000ff00ffffffff0000000000ffff00ff0000ff0000ff00ff0000ff0000ff0000ff00ff00ffff00ff00ff00ff00ff00ffff0000ff00000000000000ffff0000000000ffffffff00ffff0000ff00ff00ffff00ffff0000ffff00ff000000ff00ff00ffff000000ffff00ffffff00ffff00ffff0000ffffff00ff00ffff0000ff0000ff00ffffffffffffffff0000ff0000ff0000ff00ffffff00ffff00ff00ff0000ff00ffffffff0000ffff00ff00ffffff00ff00ffff00ffffff00000000000000ffffffff00ffff0000ff00000000ff00ff00ff0000ffff00ffff00ff0000ff00ff00ffff000000ff00ff0000ffffffff00ff00ffffffff00ff0000000000ff00ffffffff0000ffff00ff00ff0000ffff00ff00ffffff0000ffffff00ff000000ffffffff0000ff0000ff00ffff00ffff00ff000000ffff0000ff00ff0000ff0000ffffffffff00ff0000ffff000000ffff000000ffff00ffffff00000000ffffffffff00ffffffffff00000000ffffff000000000000ffff000000ffffffffff00ffff00ff00ff00ffff00ffff0000ffffffffff00ffffff0000ff0000ffff00ff0000ff0000ff00ffffff0000ff000000ff00ff000000ffff0000ffff0000ff000000000000000000ff0000ff00ffff0000ffff00ff0000ff000000ff0000ffff000000ffff0000ff00ffff0000ff000000ff000000ff0000ffffffffffffff000000ff00ff0000ffffff0000ffff00ff0000000000ff0000ff00ff00ffffff0000ffff00ffffff00ffff00ff0000ffff0000ff00ffff00005b22612070686f746f206f662061206d6f746f726379636c65222c205b226d6f746f726379636c65225d2c205b226d6f746f726379636c65225d2c20226e616d65225d0a5b22612070686f746f206f6620612062696379636c65222c205b2262696379636c65225d2c205b2262696379636c65225d2c20226e616d65225d0a
\.


--
-- Data for Name: object_views; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.object_views (id, thing_id, frame_id, map, source, seen_at, object_id, place_id, x, y, z, extent, origin, box, concept_id, confidence, verified_by) FROM stdin;
1	18	16	map	robot	2026-03-02 21:00:00+09	1	18	0	1.3	0.6	[[-0.447, 1.3, 0.307], [0.46, 1.413, 0.7]]	[-0.3, 0.0, 1.3]	[0.3298, 0.3274, 1.0, 0.8943]	12	0.95	\N
2	19	16	map	robot	2026-03-02 21:00:00+09	2	19	-0.306	1.54	0.781	[[-0.344, 1.54, 0.728], [-0.256, 1.601, 0.84]]	[-0.3, 0.0, 1.3]	[0.4693, 0.3185, 0.5307, 0.4297]	13	0.95	\N
3	20	17	map	robot	2026-03-02 21:00:00.5+09	1	18	0.006	1.3	0.6	[[-0.463, 1.3, 0.307], [0.459, 1.413, 0.7]]	[0.0, 0.0, 1.3]	[0.1595, 0.3274, 0.8405, 0.8943]	12	0.95	\N
4	21	17	map	robot	2026-03-02 21:00:00.5+09	2	19	-0.293	1.54	0.781	[[-0.348, 1.54, 0.723], [-0.241, 1.601, 0.84]]	[0.0, 0.0, 1.3]	[0.3161, 0.3185, 0.3891, 0.4297]	13	0.95	\N
5	22	18	map	robot	2026-03-02 21:00:01+09	1	18	-0.001	1.3	0.6	[[-0.457, 1.3, 0.307], [0.453, 1.413, 0.7]]	[0.3, 0.0, 1.3]	[0.0, 0.3274, 0.6702, 0.8943]	12	0.95	\N
6	23	18	map	robot	2026-03-02 21:00:01+09	2	19	-0.282	1.54	0.781	[[-0.348, 1.54, 0.714], [-0.24, 1.602, 0.84]]	[0.3, 0.0, 1.3]	[0.1628, 0.3185, 0.2504, 0.4297]	13	0.95	\N
7	24	19	map	robot	2026-03-02 22:00:00+09	1	18	0.003	1.3	0.6	[[-0.447, 1.3, 0.307], [0.46, 1.413, 0.7]]	[-0.3, 0.0, 1.3]	[0.3298, 0.3274, 1.0, 0.8943]	12	0.95	\N
8	25	20	map	robot	2026-03-02 22:00:00.5+09	1	18	0.006	1.3	0.6	[[-0.463, 1.3, 0.307], [0.459, 1.413, 0.7]]	[0.0, 0.0, 1.3]	[0.1595, 0.3274, 0.8405, 0.8943]	12	0.95	\N
9	26	21	map	robot	2026-03-02 22:00:01+09	1	18	-0.001	1.3	0.6	[[-0.457, 1.3, 0.307], [0.453, 1.413, 0.7]]	[0.3, 0.0, 1.3]	[0.0, 0.3274, 0.6702, 0.8943]	12	0.95	\N
\.


--
-- Data for Name: other_labels; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.other_labels (frame_id, concept_id, role, confidence, box_left, box_top, box_right, box_bottom) FROM stdin;
12	8	also	0.95	0.86	0.45	0.94	0.7
1	11	also	1	0	0.0005	0.9171	1
2	7	also	1	0	0.0004	0.9997	1
2	6	also	1	0.2802	0.0456	0.6983	0.7648
2	3	also	1	0.55	0.15	0.7	0.8
16	12	also	0.95	0.3298	0.3274	1	0.8943
16	13	also	0.95	0.4693	0.3185	0.5307	0.4297
17	12	also	0.95	0.1595	0.3274	0.8405	0.8943
17	13	also	0.95	0.3161	0.3185	0.3891	0.4297
18	12	also	0.95	0	0.3274	0.6702	0.8943
18	13	also	0.95	0.1628	0.3185	0.2504	0.4297
19	12	also	0.95	0.3298	0.3274	1	0.8943
20	12	also	0.95	0.1595	0.3274	0.8405	0.8943
21	12	also	0.95	0	0.3274	0.6702	0.8943
22	14	also	0.8743	0.5569	0.3318	0.8703	0.7096
\.


--
-- Data for Name: passages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.passages (id, track_id, shape_id, frame_id, direction, passed_at, entered_at) FROM stdin;
1	7	1	11	out	2026-03-02 21:00:01.5+09	\N
2	7	2	11	in	2026-03-02 21:00:01.875+09	\N
\.


--
-- Data for Name: pending_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pending_events (id, source, receiver, frame_id, made_at, payload) FROM stdin;
\.


--
-- Data for Name: pending_votes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pending_votes (id, prototype_id, total, weight, frames, concept_id, corpus_version, cast_at) FROM stdin;
\.


--
-- Data for Name: prototypes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.prototypes (id, concept_id, vector, weight, frames, corpus_version, first_seen, last_seen, of_things) FROM stdin;
1	2	\\x99567eba749523bddf13253cb3a803bcb2dccc3c3846993ba2bf8a3c497cc53c7025b33b2c76fa3c6c91cf3c428e82bbb6bf133ad4f09d3c08bcae3aff5c5a3bc0b707bb9ae699bc7b71dc3c3cc382bb7780ed3c773cd2bb106db1ba0889bf3baf4f483c815818bb8493183cebcc233bdfc1523c4113b53ccaa606bc5695b13cd8c9cc3a4a34d3bc19f1a5bc438783bce698f7bbe89a9bbc71ac39bc0280a43cd8b682bc7b83dd3ced2da23bfd59423c7c001d3d1618fa3cd28db03c9a0e353c8619f0b95f7c2e3c07cc2fbcfac42a3d91c48a3be74789bb5547873c61ec90bd9dd7abbcc1ef0dbda46513bd0cbf16bd1fd69ebc8fcc78bcf45b083d5af4c2bc9c0c9abc9030c8bbb8c22f3c72e187bcae6f0bba0ec7853ce852733cbb464a3b6737c8bcf08cfd3bcb0536b94be17e3c63d2fbbc6dfd053bfbffef3eb316edbca620863cc194a23ad79ba53bbe3a82bbca36343c3ddc78bd343e85bcb280873c4c50683b39a54ebd81177c3ba93d53bcdcf43ebc19fe983cd65394ba6f28e53aba9f243b81de0bbc517b8abcb7be11bc96e2483c81f188bb5c867b3b8744073ba17dddbba4dc1a3da2d791bb9cbda03c2093a2bb5e382cbcdffc3cbbf8eba43c6e14dcbb037c153a97f0babcf01611bce8acecbb94388b3813cb30bc2665b93ce2df933c18e820bddeb9943c30c210bc85d72abcfd42c1bcfe898abc6bb2bcbc00f6af3ded7b00bc55556abcfce8d73ab72364bc18347d3c82672ebc0e09883b3069ecba87f810bdd451ac3d13ba2a3d361c573c108b3dbd2198cf3c2caa78bc999082bdf073c93cc8dc8cbc5b1e023ca7e92fbbccc53abb075f6b3d48aac5bc3b6ddbbcff9f6c3e31eebf3bb5cbf43b3791263a9f24afbccb89bb3c0d9f323c4b0a2cbcf139653db077763bb355883c6b4259bc18f5d2bbd528d2bb23cef83ced9a79bc3341913bb924eebb6b732cbcbeef8abdd1e64d3b425e503dacd902baa8cf4a3c38007abc8ba11abc354f0f3ba8bc91bce1455e3b0988293c8b512cbb3c586e3c9b0ec93c1705d23b1085e13c338cd93a765f97bbecd271bc87648dbbdc6b263c8945773bea08b63bdbed12bd674ea6bbdbb8813c0d8a4dbcb32657bc58e1263d424086bb77dcd23c5d74cebcad4a823c96b0ebbb88e48abc25b2673dbc28083cb6ec023db220123c0c3a1b3b59583c3c3d792c3a6cf4c93cd0472fbc3ec254bba33436bc72c3b33cc817b33c2f9a95bc5043c73c8d7fe6bb04401fbba111553bdf9b80bced7bc33cf62ea2bc142d4138f3cf743cdb7abfbbf4dbff3af571c3bb4f3633bcdb9b593c9d050bbcebc23ebc70ed0abd6a3b92bb457701bbfb98153d29b49e3cf194933cd0683e3d2671b7bbac86023cc0d52bbcfd29283d8d7218397d78973a7f6fc0ba6c4a863cb40cd5bb712e8a3b6fc3a9bb094ca4bb5ccf72bc73c9a2bcb18ca73ac80f8fbcf561f3bd2c9a2e3b13035cbcaa17d3bca16a39bdd26d04bd1c5a9abbc02234bc3b25603b7079383c58ce43bdd4ce0bbc7e17c4bc7bef02bc679f4f3cd0b0af3b7a8481bd8aeda53bb9c6a53a5c1906bde0f6f6bce54d923c2eb698bd6e9b103d6616f83b920febbc32d02f3c7f0602bd8c6c21bb5b1e9e3bf3b3203c215f423c640b9cbc20d3b13df98643bc257dcd3b1e2d163d836285bc3ba6813c608f4abd13640abb11c68a3e99b9653c6b1f43bc5fa9083cb07702bdfb6860bcaf82e3bc2d42ecbc67a0cabb859a473caa939ebc651e8b3cab5307bd1a2379bbc5710e3def31073c813cb7bc5e1d8d3ca64a96bad60c5d3cde83273cf652323c049b61bc93d784bd104672bcf82b3fbb34650a399ee9983c2143983cd06f653ca80dc53c1514033dc939f13c540785bb3a2145bc1377c2bc41f0ccbc1b0ce23b1d54e73ded2b8cbc764fca3c8b6025bd60e917bb4bc522bdd2d3fc3c185ebebcf9ca93bc803c1a3df36d1a3db791243cdb28823cf1888b3c214617bcf336dc3c276e98bc6993d13c9f7db83cf4469cbcaa4905bd83e122bc8db6863b43872cbb839a7bbcbc6245bc35f95bbcbc6a3bbce89acebcbbfc1f3d471daabbef46f7bbd8c837bce64d3d3c5035df3b928943bc2f0a833c2944063c417f763b8db168bcaf46dcbcbab2c1bc2632123d190013bddab4b2bcc7a639bc78bed43a32a83d3cb50da23cb3afd2ba9aab04bce417903b7933cc3a12d80c3dd3142b3d6288db3cd64b343cd15291bc71527c3c759b923c48cc14bc0575dbbca3a63e3d2f25723ad0541ebc8fb37abd15e90d3c108412bdb614e03c27e8063d0226863cb0cb0d3dcdf845bd3cbe293ccb1df53b6a6e21ba6d92833d4c66aa3cf597e1bbb509f5bb00d458bb63f0bb3c39a7773a7ba8803972ed443d31d361bbc5b3cd3c1570ad3c596a923caa0ec9bc21558ebbdb177bbb98b13fbcc1a0a0bb45403a3c67a698bbb409acbcb5e583bd8596863cde270bbdd17cb03baf6a383cbcc53abcb392653cc126aab96fe4623cc4bc2fbcbf45203db83b1b3d8faa283c6c3729bba8a2efbb07864dbc061ba23cbd93493bf6494d3dffe6c43c51d5d3bbd1581a3d9865abbc26d2ddb917d538bce237093d22e04dbce46a09bdb419e23b0a71e73b5ecb10bcc6967e3bc45bb6bbbe93383d7b3942bca069e53b70760b3d4ffbad3c10a948bca8098a3c65ff493aa67babbb9d335ebb9b8b20389cbc4b3bffd50d3c0800d7bc244c0e3db23ec1bd9286a33c8cb2ccbb3f1b8c3c240904bc7ec140bc6527acbc4aee4f3a416112bdc9ee40bce254743b13133a3cf096543c59239b3c95fe15baceec373cba1bf9bcde57963b81da9e3cee1b623b7f7149bb50e38cbc8d58c2bba58a99bad96ee13cddeb01bddcf146bc858f803c8f23833d5cf0ad3caeed1e3c39a3a23ce162a0bc929787bbe51bbb3cb71421bc0229013d77a6dc3c8eb3f1bba9b6aa3d4d523c3cbcf79fbc6818863c91f7813c21e88b3c004f9cbc271cf53c01b8b93b7ab9c23b32ad98bde5aa4b3b8d483bbd38085abc02bc1fbc19995b3d5681f7bc56b285ba4cccf23c525b4f3c0aac18bb40c2593df24663bc313196bc8ab283bcdd71243b2673d63cbe7e23bcb3c5a3bb040788bbbbbc76bcf400e83cd4763a3b37dafcbbb84a043d84a935bcccfb123d89afc43a434521bd572097bc5c75af381ca61d3c4e776a3c37f60ebb1f357dbb6271853c0439713ce8682d3d22d9793daa4361bb515b90bac21931bc53eca03caea0203d84179b3c57aaba3aee16d23b534cdc3baa72b5bb1a34b13b79d6c33ca6f8c43c6c2ee0bc21a0a6bb862b70bc90a6c13c6f4aba3c4a29ac3c058ed63c5caa6e3cb3ab3b3c3a6f85bd439d82bc3a2f77bc2dd05b3c4c47363cab9f33bc07fb9dbb51d988bc4a6d623b6cb850bcfb3db8bb3cca92bcddd62bbd747e523ceacd5d3b5d64a43b3f0e15bb83cbb33ce5f40e3dba051d3de714473ba36428bc3683e3bb86ba863cd8d9ad3c4b45053d36783f3ce9022ebcd6f7213c0ec2c83bf1054fbcc010723cb6d23c3bfd159a3c995d823a2c3b24bda58d443a44a6c53bb24c0d3da7c5ca3a635a2e3c94fb71bc90178b3c4872a13b428d11bc07f397bc7111e7bc42a598372df32dbc928cd93b501db8bcd10a8b3b8366b1bddba98ebcad7f0ebc9115f6bc99ad133e0177e2bc6bf977bcac81103d13014c3d9ef48e3cdd1699bd43d2b63b0b4dbbbcaaaeb8bc9d57133dcb61993c32d7593ae7af23bd9e0a273dd6b2523c14f867bd2a54ce3b3b7ddd3b36889f3bce0462bbec6a443be78bd3bcc41e7bbcfb4b5b3c749dc73c36b7d53cefc292bbaf51da3c84fd2abbb56cd43c88d774bbfd4e46bc23f77c3cce70123dc3b672bb9345773c1dd160bbd80bd13922dc7abc084548bc81a173bc3940f63c9c5d22bcecefc9bc0ec07c3c5f2ffebb1d0d3a3b3ac6f3bc3df80d3d3e4c98bcfeecf6bb749a673b36a7fdbccb5ee13c9afea4ba02ff3e3cbec2dd3c011c7a3de2e86f3c978ae2bb492468bcba86c4bc5d66923cbe82c63b7d4e08bcb698d73c491c493c0bb58f3cc71fbabc029c0abde50300bd57c32abd842249bc0aa182bcf40d0dbb28d59b3b62dc1cbc3438863d87a3d33d50c22c3c4aa509bb07f33dbbc89bbbbce7d2f2b9a7dbe3bcdeb8393c9a3a05bc78bba1bc87e693bc9b2aa1bb2ba4943c236817bd4046243df4cf91bc55e1353d33f449bc5c5b543d7b1e563b845b0c3d1a96a53baac59b3cca83653c3a4aee3b046b563a49a2fc3b2256b53a9213fbbb0fb1cb39328fdc3ec92ca8bb6d51793bc2616bbb05c5b9ba983947bc6f1910bd2703c1bc763c083c	0.5	1	2	2027-01-02 08:16:32.945048+09	2027-01-02 08:16:32.945048+09	f
3	4	\\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000	0	0	0	2027-01-02 08:16:33.164387+09	2027-01-02 08:16:33.164387+09	t
2	4	\\xa317da3b8eea33bb50de6cbc869d7b3bf51ab13cd6a7603b605f9f398d4b493c17bc723c6de133bc422a3abc5433963c6fa5873bc4ec61bc1f8a633c7e3594bc7799aa3c158e86bc910d863d2a122e3cfa57343d521cbebb4460a23b4e3d3d3c8a0491bcea93163b869eab3c0bf59f3c3c48a13cc1f11b3c8e8e873b9e1b3b3d1c4dd73a9473cfbb1b98a43bc8bbadbc409ead3a703d16ba8afe7abc2a8c553db9ef2b3ca030f3bb0ce99f3c59940dbdb41f29bd44d6ab3990f109bdbad5ebbc92a70e3df67317bca8b17d3b87941e3cda779a3cfbb22d3c6cab0fbd3c1404bc24d30c3d44b90fba6c6f88bbd060d7ba50a76dbcb6947abc86e24d3df1aa493d4e57833d568a723cc7197cbcc11321bd844e27bb48b44f3b0e6ee0bb8595f03bad00c03c6a044a3dc61da7bb80ed6dbc4ff4693ca01805bbd60fc33e2ceed0bcecd4523c161fba3b786e2c3b085121bbc6ffe73ca45f1e3b603e8ebd9c4ea43b3816eebaf7a5ffbbe49bf93bfdcbb0bc88b6eebb606199ba85ec543dd20ac33bac52d3bc280deebc10622abc6e9d7fbc5a73ad3c77ede33ba1bf9b3ca741223c5e02babbd006a6bbccc8b2bc9a69043c99e4823c3ea6b2bc495f25bc1e0b05bc8d6baf3ba4fa07bdc6c64fbb65c54a3ca4482fbd2fcb2c3b2d8a2b3c06ad9bbcb2dfb2bbc621dcbc11b9833cc875103dca18163c8ae316bc75e8b23ca032d1bcb752e83d8e5a4dbca855573c64ffc9bb2c0c863bbbf0953cc68537bc959b373c92fa17bd5826cfbb1c0ac33ddbd9d33ca335bdbb877e103ca542b0bcaccebb3b4f42a8bc4da181bc77ad1fbc0a974dbcd8120eba7cd9d13cde3b1a3de0d4df3a301aa73a028d7c3eaafa433ca6bcbabb6dc7a9b9c0f7d139d0d7a5bc84b0023c5977a1bcbd09bb3d1c0b2e3d15ed85bcea86cbbcda1744bbb85c29bc10ec62bc2316b63bc4f7073c0846303b3af4c43b2885ebbc3af0a33c03f89a3c002d843887229ebb6ec20ebd2e8119bc5ecbbcbb10180dbd2af24abde65d91bc2613b4ba254e1cbc63374d3af0b1f6bcb2a433bc908444bc80aed839b31309bb811fd9bb908b353ba09d953c286eb73a70b3a2b9be0835bdfa176d3cec3c2fbcbb583bbcb2ce1ebd72eb97bd362725bce28fbabc1ec85c3b5aa9c2bb4218cf3c181c743df0fec7ba117b033d28793b3d7c44933cb5e3403c2cfa22bd93e296bc5e94623c90601c3cf0f5d83b4491b53cf3578abb982497bc857ca0bca11123bc98448f3ae40037bbc305a8bbdec1b43b2a4d61bc508e263d1c1e89ba7a5ffb3cbb86b63c15a0153c800914b8636ca43c9d41283ce1f076bc0f9787bd6ede38bcae7e523c30afa93cea62823c7dd487bbea3d9f3cbb2993bb52e8963cdb5113bd2e870a3d8726143d8c1418bc63d6bcbcdef5253bd45c293c87c44ebc906c353b9050c23ae50562bca6bc9bbcee78073be4e7f7bc224d9abddbb9b2bcc059c3bbae3336bbd4957dbcfc519abbca35123d2a6645bcd24c2fbcda7497bcb3a75bbdc28251bb19f375bc7df423bd1d19b2bb456486bbfc0d683ca85a30bcb45464bc333b473b69121fbd143c63bc488e1c3d1c30e73c6ce0b43c1bc8ce3b661efc3ccc997ebbc03ad83c9ac3743da002cabc50ba51ba2455ff3c0e812dbc50685f3c9a27113d2fd5bcbbe0c8eabb5dc5fb3b80bdb9bdc0bd063ac739353edb1cc3bbb8b6993cb6801dbcf39d0dbd3062023c3e6fc53bb03a9ebce847853ce8d95fbc2e88d1bb746cfb3c890582bca6757c3c84f8203dbed0a8bca874183d3465e83bcc2399bc89a890bbcdca8c3bc704433c2931acbc6c626cbd8e6bbabb8c64c1bb7f1cabbb163a563c28a962bc5cd8a13c64878f3d2eaf223c6855563c6a74b53bba76d2bcea41173c7e38bebb0071693bc4de3ebd7862dbbac939d33c3917d5bc6688b03ba0260fbd32942b3d87ac09bc338dba3ba4ce16bae89090bc50000fbaa6699dbac053433a4174a53ce41142bb0f88083d314a123c98978c3c322d4bbc2ec79dbcfe763c3dc0be0f3904450b3c060a0b3c26dd90bc18b0493a2f47febc286ffb3a3ed24c3d4749343dd3b6eebb2cfa94bc3fed10bca1a3e5bb439ffe3c8b75853c36b1c7bc53c7a1bc6dd61c3cd43e2cbc5a99f7bbe09443bb0040ad39694766bc433dc1bcc893cbbc24ef5b3c0abbd7bb24b920bc3dc0a7bcf61c2a3dc8eeca3c9c232fbdf20b90bc665730bacc5fd3bae0db92bc196df5bb65ec153c8e9c66bb1e9a33bc8890d33c374c5f3dc4d2613beb042a3d4666dc3c67e6cabc8fb8483deb3849bc020bf63c8a600f3ced88173d1547293c61ff9c3ce499dbbb86780d3d2485f53be6edf53bf41bdf3ca439ed3c2e12b03c1cbaba3b677dd73b125714bb40a6f13c383e97bc18d0623cb5f3d93c9fe39bbd817d07bd40a160bcfe5ea53c4a3ee03c06e160bb4950993cdd134e3cc0ac32ba08e1733cb0a9f9ba34e31d3d67e0e6bcb80fa2bb624add3cb204d0bd9ec0073c2081fb3b92e6f93c1a28c43c319ab1bce8483ebcbbdd053c0d04213c90a87b3c21d8513b5c21913c9af64d3c40531dbd3ed8153da20b85bc9872a03c9cd1e13b2a4922bcfcc602bb300c5f3b67a56ebbd043073b857ecc3ce4abaabc7f38833c206736bcb0accfbc0c862fbc2814a13b7ed6d03b78f7853d7106003c6bd065bc4a1444bb657f51bc51895a3b9aa824bd184fe33c5161f2bca0b470bc32ffc23be410fa3cb9d08abc20088fbc0609b4bca6e8e93cc2528b3c765f13bb3a7e253d970632bb9c96023d3f0783bbd9f7fc3bb1152dbcd86890bcb40337bbdfdfe9bc7529843cf1540a3d37ae833caf60c0bc1599d83b1019493ca2d1b6bc801137b938c9c4bc446d55bdc30aafbb70bf4b3adf269a3b13cd1cbc62c0cbbc323d52bc54fe66bb90720fbd575202bd64c424bbccebe5bc6be81ebb1f64b23d6c253a3bf41ae13b9c6fddbc8ffff13c470dd03b9ec7fa3bb21744bc5152cc3cfcf8ee3a82c691bdded727bd7c0c63bd3034213c98bf4a3d82c88dbc3c651fbc878727bc581ee83ba97603bd5a814b3c3d1b47bd2bf88b3c566c163c925a28bdeadc20bcd00b25bc88d366bd5a332cbc5029d5bc762e70bc0acd803d7022cabac064603b413d14bd8d51193cc49096bc4a5e2e3d08f94ebd40ae963b1aa1673c4a195e3c1cf2f339349bb0bc126f06bca9a00e3d38ab9a3cfcf6833d526bc6bc0cc1a03c95109c3c7c7591bc861a48bcba45063ce718f93b7e260bbd86f2ee3cdc9d80baa30933bccb9723bb441cfabb812c32bb5eb911bdd9fd99bc8c16c9bcf03eea3b8951a83c294afd3b1fe2353db0708b3c5437183de4a5d03ce4305a3c20444bbc86fe3d3c385da5bc8cdc37bbe23e9c3c00d83b3c84dcb7bbc2880e3da706a9bc69152abd53872dbcd1530f3d51cb5d3cc3ed353d9ff9e13b8128ac3c0ee033bb1c17253c6cc83ebde4ae763b64c5093cdddf293db6c7583ce219463d08dcea3b1414e3bcec430cbc833f9abc70ac9f3ce9a298bc5024033c0b97993cacca47bb7d710e3d30e1903bd844ed3ca6d2a2bcc9b72e3cb3d20d3ceee354bc5bc046bcf77b693c8f39813c237be33cf8a7633c3e25443c249c9c3c33688bbcbcfc4d3b200a813bfa34e5bd2388ea3bb8dcc6bcc9c5313c3634003e238cce3c9455f0bb133b823dbb2e233cde950ebc58d9dfbd89f68dbc465e1dbd830004bc0423cdbb7bc2663cd4fd52bc6269e1bcc2386bbdbe4afcbc56fa67bc6c4dc1bc248970bc441951bc05a475bc88df623b7819f2bc3e35353dc421cd3c54ea0c3c0dd0303dff2915bc0853e8bc23bb2abcfa45cd3b94cc873cb60a053b3c0439bd97dff53c4c7e133c62d0c3bc0d7a393caa847dbc2a6a7f3be0ca603b016d0d3daeb6ec3c7e69bbbcdaf78dba9bf5a6bcd63289ba24b667ba5603f53c40c850398e8c323c36d7bb3cae5bab3ba280ca3cd8024c3de22e393b3544113c36f48f3c7cfa413a69b8433db4ecbbbc91f6723bf9b4c0bc51f02bbd20ed35bc373f013da2c4403c9c4dc83c2508d53ca247f4bc2a2fb23a60312a3df78e843cdb76993c9fcf8dbb297fed3b426d093d50ebb23b6b1bad3de8e5813d2254b8bcf2a51bbbf823a2bcd457d93bf51d6ebc582068bb0a9f803b85b26abc96c771bb20eac4bbacd185bbcb3335bd63f45abd69b0233c92ef973c10c4cfb9b416fbbcee677f3d446a9dbc53be8abaccadc4bc7a329f3b2626273c74e849bdda21193b44e2f43c4ead583d76c97c3c44ac0cbd5f69963e2522a03c04e0163b160340bc544aa8bc200319bc2db388bcc3f1f43c98f7853c	1	2	2	2027-01-02 08:16:33.164045+09	2027-01-02 08:20:43.804696+09	f
4	4	\\x68d169bd5c2d313cd3c987bdaf25a03bf37e583ddeb58f3cedf89cbdd5d1afbc70f7e63b1cf324bc17324f3d5d721c3c2509bfbb5eaf38bd237a0bbd6e7500bd025184bb968814bd906b0a3dfa0b8c3cae712f3da79560bb4a97a7bcfc98643c75e42bbcf53b3c3ddc5e86bd9b846cbc5b0d883c913731bdd57826bdd2f9ac3cfec38cbc776044bdbed0a53c550783bcdcbb95bcf18204bd3277723b1cf2473cba81123d12513dbc183b653a0d71113c9fdd1abd6f6aaabcf7ce22bd468a0bbdc451f4ba05693ebbf4302ebc83d3ea3ca5ad45bae5f3d93cbfea87bdc547883c7909713d3a6073bb76b9b83be2f0e2bb870180bc38007a3b35b7833c09c40ebc64a8123dc696813b900b90bc8a90d73ce736a23c3f2064bcb5c06abd4b78703c7828813cda5a07bd166180bdeba5b13c22fffcbc01a348bb1b134e3e07211ebd9fb6373dbbde18bcb94301bdcc881bbbb3353b3ce25eceba798331bd168e833cf6943ebcae52383c02e257bcb8cf12bd7c09d2bcaf3e033d418a883d6edf10bcc99f943c5cb24fbdcb2d163b15a110bb39621a3b2039e83bf7cd9bbb7d3c9b3b611389bd561b983ca1478dbc626bb8bc07a482bcc2505cbc1a1f163daa82b4bc9189893c33f723bd2ada023d334f5ebc5b6995bc79d8a9bc7a3f72bcaee67d3c19e8a73cbc72c7bb5b80fc3b673be13c80aa0b3df9700ab9884548bcbe4e81bd56a02dbd74f8f0bc81692abdbe9ea53c509c0a3c0f4ce23ca756533db4cd2cbda179143db662493dbb1a073e8a72023d27d63e3d20bdf4bc69cd55bd465a803b312506bdc22e80bc8316e2bc9a1b713c9b3112bd7baa3e3d50b1eebcad56b33a00c817bdbe323b3e8ce5773c194d68bde7b8d13c6d21c6bc5e3a9c3c2a5bac3c4a8404bd7069363ef0c7ccbc334ed1bc71ab04bde0b88abc490639bd666c2fbc928f9fbc777db2bc4a3742bd7e02633c7af978bd601cb73c0bb3fabc0225b73c6fd1193d8540b33bd0dc97bcad4ee1bb7f63003d2439c7bdfaa2ffbc8093383c7708e1bcd1fdf7ba67a9c73c781576bcf72b843a174def3cfa8293bb34b5ec3c9c92b33ca77a98bb8092573da8cbb73c47ce403cd5353fbd7ee31e3b8227d2bcc75d05bd9a13063ae57953bcd8eb89bc3828713d70a172bcd478123d9031e73d82d3dc3cb58b9b3ddbf9fabbcc13873dad7d003d43b57fbc211cf5bb4db987bb63314ebb72e4ac3c3b9d6d3d6a19b8bbf89f423cf70e1bbdf853febc1ec38fbc85bbda3cd2ae853c4d17203cab5ed5bca6f1073d697032bd497482bcd86e573d300f08bb1da58c3a4cba223d504228bcd974203d6f4f72bd2f4163bd068907bd2389443d00a3df3cdf02b2bd7d0e9d3bb99c30bd85a1603d0d47ba3c7f417e3cc143a9bcf96c2ebbfced1e3cc2ace1bc7ce99e3d7c558ebce28a5cbd06b2873cdff646bc036d34bd8605a6bc5e5828bc4d6d4abdb78e73bcccdf9c3c0800153d470a83bc95297e3cfba85cbc7455c83cc154063db595e3bc4f4d93bcc812273c4694133de05f09bdc6762e3be646e4bcd3925d3d2ef7a1bbc57fa53c8863da3c2acc9ebd9a97bd3cb8a4973d72bd313d45496f3c5fed74bc2512cd3cebaae8bc0016f53c67bb033c5e5a253bc1d398ba78356b3c752608bda788823d1ad8ae3bdc73cabb522b243c71f930bd512a00bd6f31cb3c86dbdb3deb68d6bc108c6cbc9249cabcaaa12abcaaf38e3b0bde053d9e6ccfbcb3ed3dbd96ec66bdb127273d655bf1bce2c446bd918412bd40c10c3dd808febc5eff5a3ad96b8a3c0869d4bc596c35bd32c78e3cb6a497bbfbd206bd4c11cf3b2c92c8bcb421bbbbbf99f5bca6bc243b3710623d04089b3d9b59db3df73f53bd40e819bdb3d3623c1f552bbdcaa2ccbbe66bc2baed2ce3bcf3b645bd83f900bbd0c577bc2130a0bc4a8e61bdd5ab71bd09dc1e3dda178dbdd362703b10a4a53c147278bd8065c3ba31ee7cbbe2a3f03cf364ed3ce8098fbcfbd13c3d25cadcbc0f05143d313fae3b3abd00bd062af4bbc34b33bc9970c2bcd54fdb3b9e318b3b0b9d4c3c8080a63bed14a2bcf71c203d4b53ae3c529d953c0b5ec1bb3d488fbc292c583cf02a323d1fcf883d4a84bfbc4afa4bbdc623c53b93d7913cba81083bed86f6bac5f2983ca94bb0bdabeab1bc5e1fff3be6c0f8bc45f947bd630d45bc0eb7b63c83e52d3de3151e3d54c5a03bec5357bd3295f5bc022189bcbb764a3dd6230a3c588790bb8ea0d0bce93ba6bd0ddcd23b7a94323d98252b3ddd9b8e3ddfdb263d7df32f3dd009c43c19013abdcb57d13bc305663d46a67cbc8506c33acdb0f1bb4efd56bd5bb45f3d3e1588bb7301453b7157423d1d57b5bc1442573cf3e0833c6bd73f3cf7cda1bb09f2033c9a6026bc74b4113ded6c49bc9950f23b6ddb2fbde5c65bbb709e6abc98b52c3d02f0a4bcba08273d2dc5333c9eb91dbd0817d43b72861b3dca7a24bcf824fbbc7ed9b43b6a4980bc43760c3d0b37bb3c3894003d943526bce5cb8b3c29c1b6bcf000b8bbf6b8cfbcd292233c3a8d673c60ec01bdecfb2a3c403383bc2b703cbd2296b03c84afc2bc5f1d663d44b686bd890ad73c2414163dc0dd16bc971784b92013a63d0fad223d11a5c2bc45d8123da776873ce58928bdacd355bd9db5e53c31539c3c3c48ec3c7cccaebdd28baabc4454883dcac597bc577a0dbda4b416bd813f463c702594bca397453c9e818d3db5bbc03b9c99babd6eab16bd25e83bbdb473fb3c60f9a33cd4b7edbca055d13cb76ac1bc47c7cebc08643d3da11074bcd11557bdac3c1b3d1a973dbd82ce2fbc5e066e3ced91573d9c8a2e3d53ea14bdc3240d3d72aaf13a61a5963c48fe053b7e1656bc133a23bd84d7113d25f242bd5424043d6f7fd83cc36bc03cec78baba770df1bc5cb834bc40ab71bb7224333defb75dbd47baf43c9ce7c33d845b02bcfad3e63c3ce486bdac9d9a3b6adf8d3c075b193d5cca92bd2c6c53bd1e1cefb950dda0bc77d5863c840b20bcc7e5413c71d54f3df454f7b9ea6583bc5541573ca9339139945c1dbd0758d2bb6e394abd6c84df3c478eac3b25a76dbc24adf2ba68dfe5bc84b3b0bdc8d43f3c50ee33bcb58fdebcf4b12b3d2f2d7ebd6d32b0bb360272bd1d643b3d8ac109bd7472023c6f260cbd7b1edc3cd652cebc4ceeda3bb1a3473c582953bdc8bbf4bb5f0e853d0ca9013b92a96b3d33008d3a6ae6c53c2dda313d290391bb917d9abcc0fc2cbcb8593fbca07874bc80b60b3ca8c08bba962b16bc8ef236baed3f06bc56340ebced9ab23ad7bb553c4ef021bd8c5550bdc1a5ffbcbd5b14bcd3e599bc24fb10bd4cd17f3be7924f3dfcf2ea3947a000bc2e53bc3c736d29bc509a21bd70f417bc294421bd55115a3d1fae7d3d31549ebb44c6aabca8fa323d20004d3d2b9e99bcdfb2253da0a7c13cd35f0e3d2d1284bb9a2c583d44be863c27a195bb897fa43c52aabdbb28b4ab3c22a252bc9b0aaf3c3fc220bd265f3e3cdee4ed3a99080c3de6dd1abca0dd07bdec9fe03b26f9823cd115b8bba7a3c3bc1a43f83ca7dfab3ba05df03cfe14893c3f7130bd2174b1bc91fc8fbc9bb33f3a3e676a3cb4c525bd08dfa8ba49094a3c7cab9e3cd4a12b3b7284bb3ca3d79abd79d7aa3b28411f3b0cdf27bc7dd6ec3d2e81243df4a5043a51622a3c3e0d213d119b28bd006799bd92c381bc5447a83c7369adbc9f1bb3bcd303cabba0d2713cbeccb1bc489cf3bc1480da3b17e28b3b4dfa28bcc507bbbc1902eabc6318853b9c2088bd670717bcbd09853d45b27c3a64c40d3d0dcd9f3cf0d00bbdab252cbd258a06bde2a1fd3951703a3cac2d7c39413d4abd5a9e49bc40df9a3bcacf70bc6f3f373bcbb37e3d8e5a1ebdd49b40bcdae26b3c6697b53c8d75bc3c4f151fbde41119bd56c903bdd52a43bc1cdf343d6acd16bdf1724c3bfe12f93c876813bd389babbc193887bb7a7d4fbd849ddd3a8499283d52260d3cc8ef6bbde7c9263d8d96713d31c6b43ce1b534bd97e436bca365e93cb237403dd056063daf6abc39a644903c2c16d03c0312013dafdc393cdaf2173cbb2f79bb81fa863c67c61f3d54d3cc3b416957bd2aad9e3d100f8c3b65ad11bdb8d676bc5d0ccfbba6aec5bcd3d6b53b88b31936ffc0b8bcc49277bdb43eb7ba9a17083ca42c98bc915560bde1a465bc8538383da00d46bb837788bb0deb843c661c4dbd7b8971bb4339e2bc3d06b43ce2a1b4bcea589ebc1bbc0b3d0ff8bfbcfc15103d284017bc15e780bcf490653e7850123d2bc1913b29a276bcab0c0fbd111a903cc1a7e83c88b3863acb28c63c	0.5	1	2	2027-01-02 08:20:43.804927+09	2027-01-02 08:20:43.804927+09	t
\.


--
-- Data for Name: question_examples; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.question_examples (id, question_id, edit_id, answer, image, frame_id, thing_id, captured_at, crop, vector, embedded_by, is_in_use) FROM stdin;
1	1	9	taken	d29fd567b0592376b3da5a3865248c1084f4c3c337a07d3cd306e211a395b640	\N	\N	\N	\\xffd8ffe000104a46494600010100000100010000ffdb0043000302020302020303030304030304050805050404050a070706080c0a0c0c0b0a0b0b0d0e12100d0e110e0b0b1016101113141515150c0f171816141812141514ffdb00430103040405040509050509140d0b0d1414141414141414141414141414141414141414141414141414141414141414141414141414141414141414141414141414ffc00011080180018003012200021101031101ffc4001f0000010501010101010100000000000000000102030405060708090a0bffc400b5100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9faffc4001f0100030101010101010101010000000000000102030405060708090a0bffc400b51100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00f1d17dfbe9085f9335685f4010b34bb79c01542ea55855f6e36b552b7920bbb88e220939c93401be915ac921694ef67e41f6aa77fa4ec265824da7a7e1564aa17654e0271cd56927265452dc0e4d00559a34b38d649df703d6944c9793214384153eaa8b796c631b40c6066b334fb468d8873c0feed006e4973146a40fbcfc5410e991202d20c9a924b784a6704b0e86a24bb3b8ac8471d2801efba3cba1c28aae753db967e5473514d7525ec8628c1403d7bd59b7d32311e26cb03f780a00822dbacc21ba286e292f2d1b4989de39002f4dd302c33cd121db1a9cae69f776c355644cb10bd48e8680134f76bbb69d64901db5674bd45518dac84053c03505adadada2c82372c738351dce9724f721e1650074cd006fc918642a3a01815991adbc2ec9d651cd5d8a1992dd4b3ab30eb8aa1756a44a678c7ef08c1cd002492cdcee3f20ed5422ba965b82aa38ab11b49718de40e718f4a7da85899a455ce28027b3582ea79194fef48e6961d36391a48c1e878a64f67f65b8fb4c1f2a138653d696fe7fb34f1b4593bf920751400e5d3a5442aa46d14d976d8c264db97e829cd7b2e093c0ef9aa5757897822467dbb5f27f2a005b479ee1b2c9b77f19f4a5bf468e028c3766af448a570ad9007cb8a8eee4d9b188f94f1cd00535d4120821825e1f1566158e4407775ed59d3456f7f7e1b76d29ebde9e13c9766426802e4b14711dd8a77d8e1bb8f122e41e95405c4f3b6c084e3b8e95a56d2c912852bcff002a00c8b5b6db7ad0c7f2aa9ef5a467860bef2a4f9778fbd55dd7cbb9909392dfdda8ae157500a241feafa95ea680354c9e49605837d2996d0f98c64e9bb9aaf6b1a2cb92c5855e13471b6d53f850032f2416ebb88cf6aadf618de16688ed771c9a96f661e5ec6c004f19a669f73b519461987e5401069b036e78a57e474cd4b91612978d77a7f11a9afe50b1f9b80ae075a834dba63132e03a1ea4d00692dcc21032b72fc55c5f2e2b178cf248eb58725e2a4b1ac716e19ed57aeae9cbc60c67e6fd2802082d231e6301f363155ae1ada10a8c9ba43dab5466356e99e958faaed3749b78703af6a00b96960891b49b429ea2a5b72d22b63a8aa16774c40f377601c7b52497c45d0311da9dc1a00b63cc33b30ef517db7ecae576fcc4f26a7b6999971fc5524f6e92801d7e63de802b349b3e6ce777350df2b98014192c707e94d602de4dac722a56b8f28a952186791ed40169a6c46a00e4260d541235dbf967a0a926bc0d1928324f18ef556513280ca8518fad003ecf4e2f1112b6e34e5d156d6659e33f51e9526910dc2dcb1958941dab4679111589e067934018b7577e4a4cc87e73c62a959199caf9b90d8cd6bae8d1c93b4c24dc8c7216a6bdb3062deb85751807da80293a94c1ce6acd9796118bf069618c315c80c31d6a1b950de608d7a7a5003adc359ae253bcd42d6df6ab967fbaa7902aec50131ee90ee6f53448ea9102579f5a0065a2c68ce71f303814e9ae730b05fbe78ace82466bb9190fca38a9edbe42de636651ce4f714015660225e4e1dbad3acc4b159bed6c313c536489a59cc8cbb80fba29555d10ab0e4f4a009cdbc502e10ee2dcd362d45edce36fd69b6a5532e6466207ca0d47b5ee8b052559e8035edee8dc2e51b8cf3f5a74b2ac6a4b9e9d31eb58d6d6d3d8498321604f2b57a4462c307731e79ed400cb3b28ee2379439049e47a5305a0b32df3b10696d2e24b233064ca9eb8a7ddea909b6dee4a1a00bde57996a14b7279aa01409031f988a7d9c3737364b2642b0a44492362a6203d5877a004bb812e21ddb8abe7a0aaeba59701980f2cf191eb5749e3629ebdaa090dc5adbca110364702802cda011c662c636fdd6aa7ac48e10a282c57d28b79aee6837488115453ad7ccdceee37e7ae68022b7d3b10aca31bfb8a749fbc38230475149166dee5e15fde87e53daa68620c031c2b1ea2802bcf78d6080469b99b9a7add4ac09906c2477a92ee486dc2330c906a19353b6ba3b0a6e763819ed401655a19a0db18dd201c9aad020b18419f8321e335a3a669a96ca4a3618f503bd67f89516e600b1333ca9d07a5003828b9388385f5a996c191d496c91d6abe872ec83ca61873deac5d5e2c259237cc98c71eb400cd421fb5ed20e369c556b6516c5b9c9cf35359cd2345878fe6cf2d535c592790cea7e73d68021d411aed136fddef50794da6a88e3f995f926ae2ccb6d6ecafce56981bce80ed268026d3f6e76b2e187ad26a57cf6ecadf786eed5288d6ea349237fde01f31f5aa889e6485a6fbaa7ee9ef401a09722e0640c679350cd62b24be6e727155e4d52247091ae01e73e9435c4a1418fd7ad003ed8c6236597839aaf3db2eecc63229f716d2cc8b2803e5e48ab96685a0c606fa00cfb45c38667607d2b49a525037a5416e9224a7cf5ce29b7f3aa90aae32c3a5004d24092aa961c9ef51dde9c89192ad8278a92d6e56585412372f18f5a65d06bc6450db406c9a004d3a28ede3cc9cb7626ab5d6b0d79aa2428008d78a9f50b591620236c71daa96916f1dc444ed0b3eee64ef4017a4d44d800cc37293d69b35e3de2380876919c545a6967591654dc14f19ad3de0a06da132718a00a563a9f9312ab447238e699a8cd25cae51b6fb55e7863321590054f51593a819010b08cc28776ef5a00b1a306fb3b095b0f9e86934eb96596e0b2e549c03eb51c172c63528bf355e819a48a35541927934013a4cb21d81867d2a2bb9a28542b10483cad55b9b46dccaafb58f71596914ab75e4c8c580e727bd005bbcb59ae2ec490298e3c74f534c82de77bd02452bea4f715a113928a17040a9a656b988e3e57ec6801ccab9da001b4707d6a95da79f1e4380fd85579ef6748fca7180bd5aa457fb3dbc528c393da8029dc493330283660e08ad35b52d0a64849f1f9d655c492796ec14f27356ad6f4cb92e48618c50038457161379b266507afb523ccd248a637c1ce4d68831888163bb359f751627dd1a9208c628027b4323cc773039f5ef4eba8126429228154c0f2245760ca54e6b4e0945c20da327de802256c31446200ed534536de1dc05ed9aa77c92c732947073d6acac314a7e724b0ee28012ede3823dc186e63c7bd456226bd7c31f917ad4f77630cb6ce7049419150c3a844912a5ba1dd8f98d004f2db81190d2f9601e87d2a340634214ee1eb4c30bde2962d8f6a75bc9b9bc9c74ef4014e5b96b26dea84b2f0a7d68b4324f3333fcbbb9c55ab8845f18a05186cf26b427d01ed212c928dcbda802a2da2b2b1386c7ad57b8b28ed6559d5437182076a623ddc32798e4327a0a805e9bebcf2d6168c7f78f43401785c1257c97c3b71f4a9a2b662a49c090ff0011ef51d9d8fd9a7662720722ac5c6a16f00fde1c1a006359a2b2c8085014e6b36c2d85c8798f2fbbf315a0cc2f155d5b08474ac96b89b499fe539849a00dc6b7d89b874354ae2e638c2a061bd8e314d8f5a3bb2e32a7d2aa4b6d25eea2268fee28ce2802d6a68a5e21d411c81566031448bf2f1deab4b3bcb2aee4fb95249398532403ed400f9e648918db0cb93f74546a0cd3a9618c7f0fad32cc8c02dd58669b032de48e8afb5fb1a0092e218e666544db27f76a2375f658b64a84007ad45660c33ca924b8943719ee2acdedcab5ae193cc2ad9e2802cdbb6f8d762939aa3a84971a7ce1e305b3d855a8758882a9f24aaa8e4d3c471ea4a6543903b5002c57f3c8ac648493550da2df3b3794cb36dfbb5a1330b446ee6a9e9b3b99ccc4601e280332d74abcb79cca55d107506b46da2775323360fa56c300cbec78ac21ab0b7bb68826406c5005f62c633fc471c5665adca43132b308dc31c8ab3f6b9a591c2a718e2b36df472d2492cd9009e9401d1ba441ca8f90b73c5739ad4d3972bbd9006dc365685fde17be876679ad1834f4762d20dc58d0065d8996fd6391cb6dc6187bd68ca51e0f2554633c9a364b6d34910401474aa6b765252ac3140139b7090144186ec6ab5bb4b696ec189dc0f157958b8c8a8ae64536cd230e94011d93995724ee7f7a5bbb07324728c0f9769c541a6c914972db4f02b4266f9396e1ba50054b6b16818b076231d0d3adef249015650067a8a8ae751088110e71c532ded5e58cb07f2fb93eb4013cb67fda394490003d7a9a41e1e96008165dea3b1a7456a6dd03202c4f7a9adf5268c1f310f1401318e31ba20aa42f7ef59fab5aadb4293281d781eb55acda7bcd5a7da7118ad4b8b06b824336540c8140142dd8dc2160080bdaa592e0a4d1f9432a47cc4d68db246b120da06460d2daac2a8e0005c373f4a00a535f42ee11949fad56967fb2b0684e33d8d49addb72b242306aa180385f34e0d005fb5923b9b5f3641b77f4a84cc2da4d85b95ea7b516f6af770ecfb88bd2a1b9b47403cc391ebeb4017a4be098284364743d2934184496f39651b99ff002aa51daac913f964ee02add85da5844b1bfde3cd0043ab07d3e41b5be56eb9a9ec08601c60b1ef535dd826acf1333623cf353a68a6365101c8a006d8aeebc6655f9bbfb55c964fdc4aae493d88eb584dacbe9173731b2e5c9c022adc57a70bbc65d864d0046e0c51ee61f274e6a37993602c4fb6ded497e2ee675caed8475a99a0b6b983e5936301401527ba7821251839f46eb4e8acc6a306f9179f414b0dac4008dc6f76fbad5a968a20848f4a00866b516b047e58ca0f5a46b18aee3da4039f5eb562ee71f6758fb9aa3716b3c2a1e26e9d45003db458163084b019a6c0c90cad1237ddf5f4a6db6a4f7385906194e2a87ef23d424651b877a00d19c8f3015c73d6b2ae84b1dd8049319ab973249395f2e3c63a9a47b86740aebf30a0060f9a4551fc2302a24b17b58de64277a9ef56e24125c165abce91c907964fcc7ef50063ee82fa58a6618755da71eb9a964bab74cc51f32370335a506976d045f28ce79aa4fe1f325c09a2eabcd00115cc6dfbb751bc0c153d0d390fd8f260e50f51e950dc5a9dec586d6c7cc6a0b1bf314c6db1bc9e9401a4acd771897695cf50dd2a568d628f6ff0939c8aa7235e5a47c0f3507514db2d47ed0e448bb09fe1f4a00d38589c648001c8ac6b8b545bb72a417639a9f50b916d1673c93c63d2aadb5b32cff697625197005006b24820443c6e1d698196512ee90851c8acfbc94c6dbd0e49e829ba65bc93e249c90ac7a5004d732f9671e86ba0b395a58832f422b02e42caaca0fccdd0d5cd36e64b289a39474180dd8d001a8de0b79c21e58f34d91cdd47b80e56a8daba5edd4cf31c953851ed57444f00f314868fa951d71401142e4672704d17b2848bf78372d47680de6a00ff00cb12795ee2aecf0286d8c3e5ec0f5a00cc8eee2b465936eddf5a4a45dc7b1132acbc3556d42c85e41b4e015f4aa96467b680fef46157017b81401542b593b24b90b9ed57ed6f93c868633f3374cd5ad3e28ee6d09931212d939ea2a64b0b77b85754da1391f5a00a56fa991fe8eebfbc5eb566557b88ff0072c03d4f25b4225670b876e39a5b6b5591c846c3d0057d26c3ec96f2313b8e6af990152ed1fca2abb29b45608c0827354ee2e67b8936a9c45fc43d7e94016c34b72c76a7964fdd3ed518d3a1865f318eeb81df34e174eaab1f41d07a8a8ff78d261065bb134011c974f7321890618f0c7d2a1b84925bb4f25c1551f31a8e532db3c80e03bf04d5f834d1159b18c92e7934015a5bc9ad221ba1ddf4a6b196fedfcc2bb0afdd5ab9b85c445d4fdd3ca9eb4c9e5643b1707d31400fb44dd000402c7afd6aa5d40212cc4559b4b593793212849e9497f642456f99c81e94013e964cb06410b8ef57a5d5a22192d86491866ae696de48dcc2b210319357b4c430db98d71d7249ea6802dfd86dc1793197f7a82c64963964db6fbb07a9ef578852382334e8e558dc2ee2ac7afa50056376f72e52e63f293a62a1fece8edc6eb73bb27919ed4baccc278cc6992e3f8fb566c6d342027983df1e94ec2b922c770f782418d887245693445194bbeec8fba2b12791ac992e1199816fbb5a2658c886f431e7aa9ed48ab116ad77293146899407935a9a748661b0f0a3a530b2c916d1b58fad32ccb2ca57aed3ce295c2ccae20097577ff3cc1c9fae2ab59de44e92388cfca715a65435cc9fdd7e4d40d1c76ead1a20c7534c4663eabe64e046842e793534fa65ec96e5e33806abc8f9dc9044416ee6b6e7d500d3e38f051d460934ec4f3239fd2e2984e7cd04015a8cce18b29e0d5c99229e0c44543af53eb59e4810990f0a38c521dd172db5031a329197edf4a96d2f7642ef23e07a7ad65c73800ecf4ea696c901566918313d3d282ad71355b8fed020c1950bd47ad51b1ba31ca791b856f2942155a31f55aa92e990c5b8af0ec7ad3b362eb62cdb5e2dc26d359b340f1ea0ed10c8ef52c416dee3cb3d6ae4922c049037161d476a40664d61e644af9f9c1dd5767ba0d60acfc32f155bcc679022fde1fad26a36b3342aa108e793da80228ae62b98f737057a569425238414aa7068caf0829229f5f6a90dbbc384de31eb40069f10be8439f91fdea7ba76b1dbe67ef158741da96488d9c41b00e7a508a66405b924f39a005d36d209667957a11d3d2b467b72f0308fe5c2d51d3da3b39a74da003cfe95a0b7d07ca1a4e31d0d0073f6367358ced233ee04fcc076ab33dcacf2876dcacbd07ad426e6483509180df137415726943b2bb2805ba1f4a006d886922f31c727b553bd46fb56d45c6e1f356b60448a07cdef5957b732c57adc1656340136956c6c246dedb95867e956a3b9448dce7e6ce6ab3f16ecf9e31c2fa545690090ee763f7738a009a367bc9c1ced00d4f2c6f6bf346f96f4a8ef48b6b4678c947032314b62cb285776fae6802a0bd97cd025435763b9891d4803a73514b8d425251f02a34d399599998914015aeae2f2599cc280c5eb53e93712441a408cf263041ed52c73c71b000e1b38adb81c40163541b5fab7ad00733aadc4b2bac82238079e2b62df51899060852179156ef22552770ca1fd2b366d2219f2d1b18cb75228022b6559e46951f6ac83a5559acc3cc8d0ce58c7f7b1538d34303143284c0ec6974cb45b26650dcf7c77a0094dddd4485826e03b9a743797175f2b20507a9ab13dd22dbc99f9b038155b4eb8f3230d8da3a66800b8b6f2ee048ad9e306aae248b7301c55f7d9189188e3d696631a5b0624107b50065c17f2dd9c282b56c42ee06e6f99075a86db6f0cc3cb61c15c8ab1752a4116e5cb283f31ec2a7ddee6ae135d0625b4af148e4f00d665e5df97097084b03835d0893fe254c1194ca46463af3d2b122905cbac4f1ae090cc3d4524e2ddae4724ed7b0b232dde9e88062423229eda33a5918cc984ea4fa548811a784440b63710aa849c0c7b56a5dc47fb3987913b16ea3cb6ff000abb25b11ef752bac2b6c876b657d6aacb23a3ee85b21aaa5b4d776ee63b98a6f29b80044dc7e9572decde24919526619dcbba3238f4e94d5ba87bdd0b502ba8c1e49e49a8e66447209e4f069627b88eefc90a3cc2eabe513ce4f602aa4f6d2deb0601e3ebb8046dc0e78cf18c54c539ec54bdddcb1184851bcb1b89a8ee2d7ed6986f96a2097965b4b42db09c29553cfd6ad2dc991984b0ba3aee50a17ef9ed57ec9f7279976282ce6ce42a467754f294302ee1c31e9505cd9ddcd74ae0101a4c8523a2d062919c02b216ce490bc7b7f2a2c1634cdbdbc917c8b8238359d737315810854924e2afdb24edf703303ce08a46d0c4f279b70c777618a90d46dab9c07230bd706ae4b244c47cb54c5c22c862c37cbed561b821b071f4345da1d9ee665d69b1bea1b967381515e8165301b99d1ba9a9574eba2b2dc02c515b66c1c303ef9e2add96c9210b7215ce395ea053ba62b4b7666c571b5f740a5c8e39ad65bbb836ecd2c7c118c629f0d8a439784ec04e428a93ed8cede54cb807f8e90cc810cc6369a0c855e593d6ac59ea697d198da22245abb637112bb2820953f7aa8b8fecfb962854339ce4500563333482092400af6ad08654f219830217a9acc5b5886a6ce7241abf2450c48ecad84c72b40156dfccb8bb918292aff77dc55a9211095f3a07ab96291fd9a368f1923f2ab6265c15750c680323ed56ad1c81576b28e33eb55248e5bab5899dbcb607bfa549ac5b08678e48b939e56aa2ccf31f325ca2aff0d005db1bd16f6c04edb73dcd4ad7514afc6197b35519ecdb512a4831b0ed57e0d2e52807008140103a1321c1f94f6a65fc86d995e12080b8353be9928947cdc62a536fb51b919c77a00a315dc9a947b5f031d452dd218ad86d6c31e83d6a4b746fb531111ce3ad4b736a65b98c3fcaabc9a00a7a5dcfd9a42aca413eb5a46e3ed127969cbf751daaacfa598e4dc0d3e2c5949e7139cf14013369e8a858f2e4f4f4a62ea325b9f28fccbd7754d2ea3fbac88cb1f6a8ac6486fe6d92445303767d6803417504962550c189ebed55aeeeda25f970054efa4c2efba3c8c76acad59c05f29636dc3bd0041146b13b306624f5e6a68655404afcd552d21de18337356f4e8e3459031cb86a002dee12f2665276ed3820d4f15c25bc52205ca86e0d12428936557049e714f9915658c63e5279a00ced44cd204232233d6ac5b5b4b731046c84f5ab73043c11c01c543f6b1171d0527b0d6e8f2cf17de476de28b9b78d82337cc91ee3d3a935d8e83e2451e099ad1809028281c75078c0af22f1d6b31dc78f6764539495a11ff7c9af54d53401a37812c2e2dc1863bd559a527f8ce71c7e55f2759ce9c6f73efe9c69d7d2c68e937a3fe1234b762c2353129cff00d73527f9d6669722b78b1619d89c596fd9c9208239a82cae8af8aa023fd5931e3fef85aec3e0cea763a7fc6e56d41e28ede4d25d434df7412c2b284e6ef2e626ac234f922a3b9f4d7ece0a12eb4d8ca093f70ec51914f71d735f4adb5b412ca375b4047a796bfe15f39fc189624f89f2db4522c83cb7915d3ee95e3815f485a9db29afa3c1372a776cf9dc6c62aa59234adece170aa6188e3bb449fe15e6df1f6348bc3b2031c5b55437cb181fc4a31c0fad7a6dab735e69f1f834be1ebc488664f223233ebbebb2b5a34dc8e2a493a8a27e705e5c087f6a14d45234682d75880ac4e4ed38c6463d335d66a5fb6e6bf3dbeade678734c92489d1618910e593ee9c7e245705e288b52b7fda6238e76096b737cb2a607501b04fe95e73169d235c6b5aa4c00b1f336267afcc78c7d0e2b1f6fecf0ce71dd8fd93a98a5096c7d8baa78b7c46df0f60f17dae8f6725a4b6e247b5553b9589c607e7fa57293f8dfc556fab269afe1557b85b08eff70038dc323bd7736f653e8ffb2bd92b4df68ba4b1cb2bf5da5c104557b4317fc279248e77c87c376391e9b9057cdcb35ad14db5b3b1f50b2ba12b28b392d6fc57adf86f47bcd5b51f0d7eea18b71c01803b9eb5ada878de7d23c17f6d1a24e2f4cb6c7ec68abb915d6423f3e0d6b7c664117c33d7005d98b72a0b77c903fad1e17f0b6afe33b3b110bc493dedec13dbc87b24508183f89af6a18e938b6d1e2bc153524ae7995a7c749ef3573a5c7e18d416f153732045c81534bf1bfec5aaea3a4de7876fe1bfd3dc47708cab94909c043efcd7b869ff0003752b5f176a5ada5e4536b57309468245fdcaf6ec339af01f89fae5c7817c7dae693ac442f6ff0055ba8a7985b01b10860c48cf39e2bce8e695272b72a3d39e554611d1b3a16f88b7b121797c1ba9a9fe2f913ebeb4b69f1816f9c245e14d45c81d917fc6bacd2fe3f784ef7c3d7504a26b3d8be5059557e760055bf0e78974bd4f61d3ee209e3442ce8a391f2ff8e6bb638da96b5b73cf9e0a9d9bb9e2df1afc59ff0009bfc32805b595dd8c8ba8292b200a150ab0c8c73d71547c2bbf47d2f4ab5919e5cc23323f53c9e6bd07c4d1c72786b6bdba3333217403a735cb69eb15c451f48c4436aa9edcd7451a8e555c7c8e3af4d468292ee6badda46a4af3e951cb7e92c6e2401463ef7a5312cb71197cfd2a3d574f682d1a589beef2d9f4aef3ca295869af297c4bfbbce73ea2aecba5a34ca5d8e17ad57b0bf5f2f706fbc3016a7b4ba79eea40e3e5c500477301b352e4961eb55eddc5f6594e00e30ddea6bc170e876fccb4ba769ab3c3ba53e5e7a628018679628f6c3daa34d42e51d77004938ab53c26d001d4638aaaa5da456519c1c9a00d98972bbe551b8f414c9ad61bab987f849eaa3a5472de897601feb07414db2bb4b3bb78eebfd6755a00d87810472a851b9470ddeb1edf5091d5e256cb270c6aeea57f1dbc2403f3c83154b4ad38dac52331cbc9ce6802b477d2a4e5082e0f39f4ab3f6943281283b7da9b1af9459588ce6b392395f51215b7ee18c7a500750268db0c9f20c74f5aa3797d0a8753f316efe950a24924be474715621d2155f74c7340157ce6b994aa1ca7a9eb50dd248cd1c447eef392ddeae5cdbfd854491e36d324b91716a428f988eb40172158d22c0e4f6a5108cab2e14839c0ac18afe5b56dae32beb5ab1ea10491a9ce1a802dcb7e2370589503b8aa82ed2e1c9c03ef4e72b38da47c87a9a6da5b4041504d00567b258d95a32093d41a25b7f28191477c9a5d4e06b5904cadf21a843bde1548cfcbeb40162ce789a4ce4bb37507a0ab1323329181c1cf1d6a9ada359a961c8079a905c0914157c313cd0046f7b860ad19c83daabea2167002654d68166e318626a25b632077718c0a4c68f9875f763e3f9b9ce6e837e791fd6bdaa2d52e355f8777515dcbe68b3916de056ff966a7278fcabc475a7c78cfcef508ff00ad7b0f87a78eefc21ab26cce258d8fe4d5f338e56823edf2c7ef3b90e8d7024beb16c976de80b1fa0150ea5006f1da23e42a599070706ade9325badb594c8bb4aba03f5dd50788f8f8853856da3eca00f7f96b822ed067a5563cf5608faebf644b937dae58cec413e448801ec06dafafadd034d5f157ec83accf0f8a746b04b5fdcbc52ee97d3eed7daf6dfebabe8b2e77a47cc6651e5acd1a16bf78579bfc70d4bec515bc4515d26091b6eec0927fa0af48b4fbd5e7bf1b6c12e74d33bffcb18b70fc187f8d77e2b5a123cdc3abd789f1378af4eb4bff008b7e1b78ad2396ea2b7bc9dc91d079b20527f115c57c1bf8489f14fc53a9ac70dc5e5969e9705a2800f2a3b819dbbb3ce01e2bd06e653a5fc5bb9b82bb82e853041ea5a7940fd6bd53fe09f577650fc4bf19db4707d96caf34c5bc6423812175dc4fe26bc7c2a75a9460cf43153546ab923c6b50ff0084eb46f859e23d1efb469755b5d28793fda0831e4a939c9ce381c0e9deba8f094d6da9c09e215955f4dbbd06d201724f2924280480ff00c081fc2bea0fdab6eedadbe1eebb269681ad9eda486616aa36bcac171bb3ed9af86348d360d3fc0fa569b7ed3e982eda18e0b153feb4e7137e6067f1af0a851fad622743b48f5beb2e842355f53bcf8bba82f893e17dec913b3d836026a08418642245e3d7ad7a97c2cb0b3b1f1b68967683ccb7b5b6f989eeed1a1cd7cbdf0f3e26d85c7822e7c0175a6cb038b996489ad796dab26ff9b71e985ed5f447ecf1e2cb0f1dfc449352d3e5dc814ac917f7595557ff0065afa1ab47d9c2478d0a8e5389f465ed8a23028a8b2b0f9997e9c7e35f9c5fb4e3a5dfc7dd55f700f0dc2ef8bfbadb0fe99e2bf45fed915e4b711a022640415f420673fcabc6bc19f0c7c21f10fc6fe2697c41a12ea57771ac5e0fb591f75622dc75f6af93a73e4773ea5c5c8f83aef625ade46034c77161d30bcae4d7a47ece88b6f3f892e47ca238501dfdb2e738aeff00f685fd9d98788dedfc03a096863b55926080923739f7ff0062bc5b518bc75f046217f369c6d2cf540d1bacaa47dd25bfad7b342b7b4b1e7e229722676fe37bf37b2dbe9b6f726de6b94694329fee29383f9555b1d01af2ca1b8b79c31650cdb8f04d72965a9af8b25875a9418a34d327b993d54f4c7eb5b7f0e2fcdd782b48965240788907d7e76af7694396ab9791f3b5e77a0a3e6753a459caa9279a5721bb7d2acddc2af6b2ab7dd618acf9259003b0ed18e39eb59cfa8dccb889bee83926bbcf28bd65a55b0858a821874f6a99952d41908013b9ef511bc58e24dbd475aaf24a6fdb0388475a00513e6731a2e66ee2a68e5923665d87d6aa5a5cfd8ef1ae651b8b7071dab6e3b859646da036e5c0228033b51ccf1412053b83540b7a2390a6d21c9c9fa55bb7b92eef01c192338c7ad36e1424a6e1154b630c0d00546bcc4e15321db807157a35448c337cd25436f2add4adba30ac075a6de432c58f28824f6340124a89392cb16765496d3e06d23183d2a1d1965b46b88ae5b25feeb0e957feccae370eb9e68032a4ba2d7728db90a335069445ecf24f8daebc7eb5a6e238e77d986c9c1aacd6e6c2512a0cc6dc155ea3de802dca861db20ea69acef2a8f9aacaa7da61ce3e5238aa6910dd919eb8c50036efcd7b4638f9739aa0b33cf01f257a8eb5b723a88d95986c0304567dabac70ec8f18a00ab6d6eeb0b07e72726a6b6b9b7493cb65db819c9ab50440b631cf539a6ea1648f6acdb70c0f045003dae92552909c37f09f7a8835cc16ed9f9b27b5555b6f22d16507eef26afdbcfe7daee4e71d41eb4008192e20749a4c6e34d861168328d984f7a97ece279233850a0734ff00b0ef88ae7098ce2802ac978b6c091f306e86a8dc81b77c526d73c8157c408b1142a4a1e41f4aa01224936ae5e42700761ee68025d36f801b246fde9e2b42799161247cc71daa82428bbd6451b88e587f4a40e620db46e5c1eb40d1f30dd21bad611b3c08e21f90af6cd26d4587853568b0d978206047d5ebc26d9dd983891412849273f2614e33f53c7e35f4be81a3dbea5e0cb6bb9e6950dcd9c0be52e33905f27e9cd7cf63a0e5147d665f5fd9c99c3c00b5b5a825c61863d2a7d50ffc5c58524d997b765079cfdd35e8567e06d0d6040f7172ee983b06dc66b75fc1fa2dc6a46f2dac7cfbf44dbcf2471d0d707b36b43d19622f52150ecff66cd46e348bb86780a09a10e833f857d3761f107588dcf9aa8c179af9e7c3919d0b4cdf65a7aacfcb1c76e07f81ad9d1fc7dab9bd9964b54689946c3cf39ed5eb60ab42845a92b9e26394f1359ce2ec7d1d67f112f51c836a85bf89ab9bf8c1e257d5be1eea9342424b145b78e9cbad7934ff001235f85dd2dec03a65c3800e40009fd71c5747e29be33fc19d46798ec90ac41b1fc24c8a79fcabb6789a75a338c55b4670428d4a5560e4efa9e27ac16baf8c3a6306f2fcbd15526cf46c4f26735e8ff0ff00c6763f0c22963d274eb546bac3398dbe76e33eb5e37e36d760b1f88d25c993ca825d1dd3ce3ca20fb44a771c7d715c54d65a378862d2d61bfd4e0b24947da750b6c6ec0539db9f5e9cd7160aca8414b6b33b711073acd2dcfb127f8e56faee93369fa8692b7b0ccade645274ce3033cd72ba75ef81923d352efc316f39b221fcbe4e1c81ef5e69a5f80a2f1168fadd8af8965d3ed74a9added6f988f36e0ca182c6fc63231938af2ef8dede2df047c41d37c39a2788559e1b38c5ddc39f94ce4920f4e84115dd4b0786c3bf6d7dce5956af53f73d8f77f891e1cf87173e1fbfd4bc2da35a68fab5ac53481a00d96dc8c1fa9f7af16fd9bfc4f7bf063c781fca5d4e292dda7d4eddcfef0293f2edf7e735c5d97c46f1c595c59a6b5776b796773033ed60c0b2b0c1fd4d53bef175c6b9e38bfd7f43b65b7d561685becf9c6f7c6d6451fddc2a9e7d69ce8d3ab1d599c275294b43f483c35e39d2353597528eeff007576a93c4adc32820654fb81c562fc23bc5f0cc7e216b8b80925eeb37776bc8c947662bfa1af8ab4bf8f5e35bcba58af3c230c003481640182bed62180e7af18abde1bf8f9acf8a44ed0f84aedfc8cc12bc3c00ca0e7a9af16796e126f4a9a9ebc330ad4d5e71d0fd0af85bac59daf8f35dbdbcb98ede29ed6dd230e46188690ff005af20ff8281cb2f8bed3c2f63a25936a0231299cdb85e0126be5b83e3f5b5d5fc562349be6ba9cec540c37123d39f5ae9757f8817fa169ff006fbfb0d52cedd223e6c8e0111e0918faf15b7d45528251773078f8d59f32563c03c74b7fe15d4edac8c86d2e16c5d64847b8aed7e16bf99f0d342c8dcc6dce4ffc0dab87f8b9e268bc43e36fb5432a48b3da460f980ee5ce38af43f86312e9be04d1e365ca884e17b8f99abd4a5a4b94f3f17ef2e746dae9ef2c5856daa7920d330200612324735a0ce9310172ac7a1ed55e188c9728720ed6c37bd759e6144daed915b69c93566dd3cf7f2fd2b4e478e499d40006383e9546222deed7247cff00c5d85005049d668a4475c0638069e125d34c7b5b2b9c53d2d99d1477cf43525d233b2abfca17ad0046d1b5b5efdad4ee2c30455cf3a275c6739e4d574923395273cf5355e380c65ce723391f4a00bd88e2badc0f18e69f6ecd35f0900cc62a930f94bb311c55bd26e5edaddf7c6c109e1b14013eaca6484151b42739154ad7582d6a401939c559bdd4966b73181815810b2ade2c6870a4f2a3a668036e1d2d943dc6fe4fcdb69f05eacc85644c0e84d3e798c710c1c33fc8bed51b98e2b678dc6e38e587ad0055b9d4e4b293cb504c47a1a54b98c7dddc5c738ab38b7bdf22355c6ce48a75cc4b148e6250ac463228031af2f1c9008237559b2b7291ab03daa54f225952395439fef1a9e585ecd186ddcbd8d0039263bb18e7a54f724987cac7279a86ccabb296619f7a59ee0c97c5223bb03391400c863d9198e45f97d2a9e970482e24c1db1e7bd6a15948c91cd5732a5b931be558d003e688c122428f97039a6f9ce23525b0aab835111b5dae19be7c5655ddfbba79606d57efeb401bf1c88f0aed3b830cd519b4e2d26e8be47f5355f4e0d6eab18908c73ffd6ad57be17106d0a0329ea6802adec0b15a7ef491c7ccc2a9c30dbc88db2473c1ad29a31776f2465d72cb81f5a82da47b2528b02be07dea00f33f0478134fbff04dfe99246afaedee893dd27aa98dd655fcd50d6b7872e6f60d03c3c66240fb189b1db0b201b7f5ae37c35e329744f1bda5f44774896c74d651d83c6d1ffecd5dde9adf68d2f44883830c50488b8fe2225427f98fcab8731828c558fa0c0c2edbb90fc4df13dddbefd734b42ba7c13343750afde470c403fcabbbf829adc56fe20b4d32e9ccb79776f1df5c994ffab1e6a607e46bcef4bb953e3bd7adef10be8f7172c2f0cbfeaf3bb8fd6bb4f08fc34d53c4ff00113c5faf4d7221d3345b785eee443812c264450a3f307f0af3a1152475ca2e9a77e87bd7874c2de33b7b78fe68e32d839f95fa91fccfe55a173e25d1ec2591c461d4dc2c2a89fc06bc8f42f1ff0087fc3fe38b1d361d504d6fe62cd04ec781190ca57f027f5ad0f07594f77e2cf138f34c96ac59e22878dfd9866bae17a7a58f3aa72546a4776bf1084a27fb1471bf9648793b1d873fa815e79f13fe246b371a7cda1c337936d32798d10ebc735a9a5787ecbc2fa735a0bafb587fdf39ce4f2a7835cc78be55b5f135dea1344316761e7edc750485ae49d57ef7a1d10a71e7835dcf2ff0378c2e3fe128b95d7649668a7b1dd6f1b018702672579aeffc19f162cb4ed3fed3a8e98924cd2bac36781b2288b60bfd7191f8d72be2d934ef1178b3c0bf67090c32c5244e1382a7278fceb36e7e1edcf8775fb5d32ca437fa95c122285b27cb63cfcdec064fe15df828425463193d8c31529ac4c9c3a15bc5df196f66f17dec3e14b196df4991ccd6f183ca4830be69e7b65b159badea6de34d104dac6a817c5ba6b16ba7b827f7d027dd3c77c0ad5d2fe0dea70db6ada169d731cf7f73701af2e5cfcb1ede42a9f72dff008ed737a82cbe00f1009b5ab58b56b80c127b47cec1b4ed2dc7ae2b5ad085ac4e1238aaadce302f2788ac3c5de10d0e5bcbb10dd58db4b6b26debb554b83f9a8aa5f07fe1f6a1e25b69bc4924134d1cf315b575e30148cb9fd0559d463d25ef742d4742d19a1b6be81fccd31bee4a4a9dc0f3db93f857d1bf0ad5fc51a6783bc21a258c36662d3a582e669388a42d20393df2b44e31953bc19cf49d4f6ae15558ceb3f87fe2af16c96da3691a74baed9334976f63001be22fc6ecf1fc409eb5f6069df0a7c17a0e896da76a1f0e352d22e0c0239af2d9530cdb76c8cdf31f526b13e0af86af7e107ed1ede1bd4af52f2c9b4661f6f5fb85cae40cd7d3be37f10d9695e11f10dd1b989bc8b29dd9073bb08d8c7be715c142872cbda5af73d4ab8da9382a305a23e39d1bc27fb27e91e278e08b59d221d7b4b9be5fed12fb8b93920ede2bdb3c4da6fc3ef16782751b1964d26f74b922926c06c239619503bf715f8e1fd8516b5a8ea1aa4eb7b14b7f7f2cafc1ced0ff0076baef1af88175c7b1b5b06bbb0b3b354e048402ca0007afb57a3272934ad63cb95dc5b92d512ebda9db5bc9afd898e0ba29244619b1c84da471fa5769e0b9a3b7f0a6991baf2b17f535e29e2e37379afea655d8a4491a320ef819fe62bda7e18c51dd780b4296eb0656b7cb6eebf79aabd9b855bdfa194eb2a94524ba9b17173b62dc8a481cd59b42a2dcbfdd6237548d35a47be338c1e8beb59d23cccc62236a9fba7fa56e71958ddbfda9817e18e29b76933831f20af20d322d225b9b8c2361d4e41ad60cac87cd1b644e09f5a00aa3ccb890c8a7cb03a03556ee69dd581392bcf1dc56acd66b727606d82ab3e9725a06e77a83807d450056d3217d49010a546319f5ad3bb805888803b94f04fbe2afdb88d2d635840400649aafa8491dd6195f714eab4014f4bc5edf9dc3e58ce403deba359e38d36611d07f08ae5ae95ad504f1e401cb014ba6dc7f699328dcaabc11401b1a9e9d04b0c8ea447c719ae66cad17cc5527e71c6ef5ae89a2f390a33f06b1e7b7fb1cd29ce541f94d00692e96242af24e1557a7d6a96a425d22e96203ce5946e0688b598d22c005a46e369f5a9d2c05e159ee24fde2ff000fa0a00b76f1ec5dd80accbcfb555b9b911bc4aa7748e7eefad25d40caeaeb2fca3ad55bdb6331b7bc8c9db09e6802c4f125adb1971c83d6b46dae9658413875c7e559d7318bc8c42cdb777351c2c6d1da0ff966380deb4015da31777b2306288bc715a36925ac49f230128eac7d2a14b18adfcc757cee19acbbc8e65962f94f964f51401bd25f337fab7181dfd2b2e58ef6e253215dd8e86ae5bc5146884025aae23165014014018f3c33c88a769507ad1776bb6ca36032c8dd3dab42e670ec46381e950d8dcfda9e44d9fbb4e067bd005662b37faa3f375e2a4dc664c142b274da2a6b7b2115cb337018e547b56846815836de2803074fb6324323b9652ad800d5b4b98b615dc40e466a741e4c7286c2f39a9ed4ac3195daac4026803e5304d8dd6e8959e44ba2fbf3f7f69ddfd2bd77e1fdda5cfc35d1f08df6d792ef0c47dd1e6427fa9af239ed5a61079cad1c80949ffd96c1af77d475b97c2eda61d1f4f596d24b62648f1f71c2ae7f3e0d79b8dbce291f41857f57578ea6178e66bf8357fecdd3ad5a779a4796ea403e4218fc993fad7a2fc1cf10eaf6fe18f16437b13437c9651433b37fabb848ee239491dfa4657f1ac2f873a5eabe3196e2ff005f9e4b3d2edfe79e1b603cd751c83cf1edf8569f812d356bdd6ad750b1b39e7d02eae64b592194032342411b8e38c03835cd41d38cf964cf531581c654c2fd6631d24757f137f66bbbd7fc551ebde04b31a868f7089726ce0396b7ca8241f6dc2b9b9e0f19783ada7b8bbd3eeac25f983c7800e7a015d5fc11fda06f7e11f89350b5bc9248d6067544947fac40480c3d86714ef8a9f1ca7f888b247bdfcb9e40434617d6be879684d2b33e4a74f134a1cd3457f87dfb3afed1365e2c99f56f873abff66dea6c2cef1910fca7afcd5e877dfb34fc5a9f51bb96e3c07a8dda5c5bc76a7063fbbb8927ef7b0afd4cb727c9404ff08fe55267ad79d3c2c257348636a249f63f1747ec71f1b61f899677917c3cd57fb320b92e92168f6a2eecff007abe9ed3ff00665f1658788757f12c5e0fba3aa5f4237249b3e40a325579fbc48c7e35fa09da918f6acbea9151514cd96366e7ced267e52ea1fb307c60d5d6e6cadbc13a8691a75b96b9660c9e6ddb939550431e95cdebff00b17fc4cd4f4d0b2780b55bbbdb880b4b36532ae4671f7bae4915fafadc8db9c508bb3deb0965f4a5ab9b3e870bc4d5b0b49c214a1f73ff0033f22ef3f649f8b1e03f0d69034ef87baaf8935ab1692f63923316d56951a3311cb0fba2427f0ae7be1c43a87c27f16e9fe13f8a5a5cbe12d5e6827d44c5230f3956521637c8246ddd1b8fc0d7ecb2b6efa57e497fc158742b7b4fda034cd756e192f64d1aced9510ff0acb704ff00e855d4e8469c2cd9e07d6de2710aa5ad7ec75369e2ad7a7b3b6b94d765bc8812a93a905d947ca0e71d3005676bff001635bd174c71aa6b4e6ce43b5cdd1f97e871ebd2b85f81ba55ee9df0d218f5177798c8f34658f3b18e47f3ae7fe3a48b1f85e219397b98c7fe3c2be79e31d3a8e9c6da1fb12e15c2d5cb163b9e5ccd5fa1e9373aac9f67586e7c37632dbb812852870411c038f5eb5ccea71f866fe322f3c23a7a02c14ed0c393d075af525d6d0e996d1244859608b391e8a3fc6bc67f697d694f80ed92d40b6b89754850491f1f2ee15e951c629d93dcfcc2ae11423269b6bccf982eb571ff000b5b52b46c0b696ea48fdb203003f3c57b6f86602fa0d846a7cb448c803f135f33eaf7d25978b66bf5f9992f5e427d7e6afa7fe1cdc9d7fc11a55c6446f73097c7a7ccc3fa57aa94bdaf33ec78d371f62a2b7b96ed6cccf719662769c66b72f610604c7de5e6a9aa0b40636605d4f5ab3792ff00a296ce302b7388cf86e0c25a456c12719a92e9d679d0819e39c5448abf67dbdcf350d96fb491a59b95ec2802cc538917760835612e0181bcc2471b40148f861845a6ada9218bf1e94016618d22b540589c773d48aad34b0453ef44396f9481d2ab19879a518e0a8e0532199e489c8e36f434017a5f9d0bb00aa3b1e94e8ed1a38ffd1cae1ba8aaa6d8df5baef9708782294c4f66556190914012a34ed70d0ed518ea68fb36e9f2edb93d0d36d2ec432347727136393532982edd160624af5a00635b40cc5a3880653d6ab3315660c4827a9f6ad730a152aafb1bf9d66ea3a781013e612c3ad00566df716ec226dc01e7d6b4b4611cf66f0b290de9599a75bb5bc84ab7ca064d4f0ac8d704432609a0096dad3cbbc91dd8b4719c27bfd6addf40278f1b42ede98aa96b1cd6770de79ca3f4a9ee2611b202796ed40091c1be068c8ed9c8a72e1a0c15f99477a8a4b85b7907ef36961d2aa5b4f3cf23e5b281b028025cb0bf1144770c64e6ada5abf5672a7fd9aa514d1d95c48f2f4718cd5a9af4345984e6802b58958eee68813228e32f561d7ec8c1e350107deac9d3d6e92791e61804d6eee578f9fb807340082fe12036324fe9522481943292466b2feca6476f2fee678ab0af246a2302803335bb974d4955033c67a81deaf40fbedda67c47f2f41530837c225200933804d5193081b6fef9fb8a00f9cf55d7ad7538563b7f33fb426fdd4aa47cbd71bbeb5eef6d6fa943a9a29b62f671c31c8f2f1b4811367f338fcab8e7b3b3b2538b6804c771df8e95d5dcf88e6d3629218a18e7130592476ce3ee818fd2b8717f0ab1ebe1746cd9f85b737771f0d7c55a8ea1776f0c37313c9144f90db50659457d0dfb325bd8685f09b499ee23df7faac6658940198d4f21573ebd0fb135f271d6e7d5f4fb8b18ece182c5992397c9ce218dce19bf2aedb5bf8f69a278f342b3d32e56dbc3fa4ba430ec07e78c0c06c7d703f1af0f17425292953dcfd1b2bce153c0ca96325eec7647b578eb48f0bf8d2ef52d43fb0e0db031b4927518589b83b179ef824fd2bc1bc53e05b7d1956eb497792dbcc185ea41cd7a2ea7e04f13f8b96f92cb569746d16e9c5f110f0ecffde1918e8d5e396b7be27f007c4d3e1ed72ee49b4795d4c3737b8da7a771deb68e1b150e56a45e0b3bc9f1ede0f15414534ed23f76ada42f145ee80fe95e4bfb4e7ed29a07ecbff0ea7f146bc8d792caeb6d61a75be3ceba9ce70a01edc67f0af59b71e55bc0bdf628fd2bf3dbf6cd8a0f8b5fb7f7c02f86da9279fa45923eab716f27dc7de491c7d6dc57d1dacac7e3d669b1975fb7efed09e03d32dbc6de3df814ba67c3490a4af7f685bed31c2f831b10642064107a57d5fe30f8c9aff89ff67897c7ff000734bb3f18eb17b05b5c69361725bcb983ca8240fb4839542e700f502bd03c7fe0cd3bc7fe07d77c33a9dbc73e99a9d949692c2ebf26d65238af8c7fe090de299af3e057897c2972c6493c2faecb6ea49e079bb9b8f6e0d319027ed1bfb6c4818ffc284f0fae0640679b9ffc8b59ff000f7f6dff00da1750fda57c1ff0a3c69f0dbc39a0de6ad245717a9119ccd05993fbc907ef080c141233c74afbe357d62dbc3da35fea97b2b47696703dc4aee400a88a59bf415f0b7fc13e74abaf8d5f16be2b7ed11acc324875ad45f4bd0bcf1f347691801597ea9b50fba9a0363ef7dc5b683c7ad7e5e7fc143bc13ff09cfed52166b964b6d33c2f6775e50eff00beb9c9fd057ea1104cbf857e777edc962961fb47cb7f206cdef8456d902827252590ff00ecf5c78d972d26cfa5e1da146be634a8e2358b3c8fc0571e6f872280b96758410be831902bcfbe38b192cb4285c8ccf7f6e98f526451fcabb2f0fcd1595c583a131a4da7c4ccbfed6d03fa579c7c69d46da6f16781ec6394b3bead6b953d8798b5f214e0e552337d4fde2788a786caabe1a32d21a2f33eb9d1f46b1f3ee236b647f26d3249ff0075457cdbfb5069d0c1e10d1c22e0bea712e3fe07d6be8b97527d3a7b955ff96a046c7db1ff00d6af9e7f6a59bfe247e1a8fb36a99fc8035d5465195648fc76bc5fd5f9b9af73e29f13a0df1ca090d26f91b1eb9cd7d29f0c2e522f86fe1e6c6c636dc6dff79abe6cd5275ba108c748d7f5afa43e16cb03fc37f0fac83fd5db63ff001f6afad8df767c54dad91d0cd73e632c8bc91d454d7174b721212db011924525b5ba9676c7ca79ab371a5c370227076b76f735a1890a9559047c85c6031ef53cf8b950a00c0feed549d6491bca946d29d08a9b4f98dbca571bbeb4011ff69a07648973331f98569bdb916fb8fcbc77aab696d0473c97180aedd0354d71746ee0f2430dc4e38ed40110d3d44264601c9fe2f4155e1b22a0fd9a70ca782be95ab1580480445ce71ce3a1aa22d92c1d917e5ddd3eb4010da4b25ac6f1cfc153906a0ba9a596e22fb3c6658d7ef1ad29c0dca5b19231cf43525b1f2ddd42f96ae2802a4764d7a80dec623dbcf1524321b57758466027ad45a88996e2311bb3a93c8357d808e361b70a073eff004a006171260bff00ab038fad45732ba459db9cf03e955f4b86e27965f37fe3dc3656b49dd581c1181c60d0063bdd25bc7b9cf3fdda65b6e3a924f9da98ab3aad8c4d089f0415e71eb50bb2aaac721da719140176ea755e777cf5966e19afd4b31e07352dd5af989e62b1cfbd3ad6210dbb4d328618ea2801d3dbc37cb8ceec0c83ef53e9570821f2e4c2caa78fa552b458eeb950e0e71f2d5e8343532194c9f3e3a5004b7d6915d5bbacbd08eb5567b38ece25f2c122a5bd82e9616452a78e0d2db5d09a211b0c3afad003dca4c863f300aad0c4819d0c9f2a702962d352459591ce4718a8ad2da42d2404aa18f82cfde801d05d4264619dc41c66b48a8922f940c9e2b37fb044adbc3804f3f2f4ad1b3b736f191924f419a00af66c11e54978c74aabe5bc734b267f76dd2b47c8496492390fcf8c961d2993c11c96de4a1f990f3ef402389ff842e6b95762c7ef66abeb1a4ce7c47059a3030a5a86727b124ff857a65c5fc302809b0e7b572baa787e3d5f53bbb992e7ca9521dfe5a756500f4fcebcfadef2491ecd3f75b390d3a3b88d358b0d397ed22e1445f6a1ff002c71d45769f037e1c5a5d78c352d7758850e9fa2a2488d38f965998839fe9f8d63f802fecf4df07a2421aef559259258e084649cb900be7b74e95e87aedcea1e15f87b6f6f3794356d5271c439f91dbe54c7bae73cfa5744611dd9cf3a8e0ad3d53fc0eaae3e24eade2bd75f4bd16cde5860054c208510c6c46ec9ce33c0efd2b3fe367c2ed5fc57f0e6e24beb6fb528026b5bab360cb1043d0739cf1deb89f0fe8d3f88a1bed3619b1a3e92db6eed5090fa94e002f293ea0100723a1ac0f86bf1e2e3c21f1096cb41b56b9d2e6d520b1b8d186e6177148c1760cff1673deb6751c95ac70c959a72d9f4ec7ee6c00886318ce147f2afcf7f8d3b2cbfe0ae1f0ae7b91fbabbf0f45041ef2ab5c93fa31afd082aec2320e0606457c13ff0528f0c6b5e00f1cfc26f8f5e1eb57bb93c1f7ed6fa9a44a59fc97da55863b01e683fef0aa6ba99a563ef79c1f2989e46d3fcabf3e3fe0917fe97a57c6bbf8062caefc4b1b40ddb0124ff00102bd03e337fc1493e1559fc0dd4757f07789e2d5fc5ba8d8bc7a668f6eac6e52e1d70a1c638dac467e95bff00f04d9f839a87c1dfd99f485d62dfecdae6bd3c9ab5cc6460c6b21cc6adee14f3ef4156b1cfff00c14e3e2a5df85fe0c597c3fd0a432789bc7f7e9a55bc687e610e479c4639e098c7fc08d7d0ff00b3ff00c29b2f81ff00073c27e0ab389228f4ab28e294a7fcb49d86e95ff19198fe35f1c780bfe32eff00e0a2dadf8b15bed9e06f85b6c2c6c24439864be2c7e619f5f9f3ff005cd6bf42f630cfcdb813ce7b7d28b8844c85c9ea0d7c97fb406b5a2e8ffb435b7f6e790f613f878c2e928ce1cb3ed3fa1afad5727ad7c09fb7079be29f8f56be14d091ee3c4327877ed8ca48f2e18d246c3377e727a572e262aa5368edc0b74eb45276f33cfbe297c4ef847045e1eb5d116d935bb18f75d49167610235ddbbf1cd75fe2ef837f07fe32e9b67f12743b8b496ef45896ea4b7b26203ca183f21b9ce457c6ff0fbc33a0f8c34bb9b19ae23b3f105bdccd14f2487e50dbdb3f98c62aa4727887e18f89aea0b2bc923763e4b156f9655cf2be9c7f4af9472f673517a247ed0b20a95708b1142af3df5b773e9ad675dd975970ead2c80ae7a2a11d0d78c7ed2b74b7da7684a645cc134f2e7d95001fcab3ae7e267881a2495e169140fdeaca3a11d0fd3fc2b93f1a7c407f117876e23bdb24fb588dd227c1c02d9c9aeda34396a29ad8fcff17514632a4d59add1f39cd32176b6fbccb0267f4dff00d6be98f8789bbe14f875e35ff576fd3db7b57846b7e1392c6f2d6e2d636b8f3ed2294ecff6f191f5e6be82f06a5cd9f84749b2f24c4041b4c6dd5793d6be921352d11f21520e3ab35edef88c3aa70cbcfd6b4e1757b32cec060e714d8628a3b758400587defad46d6f10fbc481d87bd68624858dec58846d41d73deab436b2cb772313f7455b8dc0017217d3145c38494ba1e08e6801dab1856132a8c11dab37455f3d64b82782d902a6b843a8c6115f60ee451142963098e262dedda802fcb7a17711f7fb566b69b35e4c26924f941c802a716ce90b4929f9ba8c7a54d0ea36f120264c718e3d68021b9d3bed7180242aca38a845db88b0cb974e07bd4b77acc5181b50907bd32d499e3257ef1e8de9400cb4be2bfbc987cddc1ed5665bf8e5859d5811d80acfd56de482252bf3bbf048a65a58ac3005c64fad005ab7d5e2946d76f2883803d6ad4b78b6e8a0e1949e08f5aa634789c299b93d40f6a73d9c71a92178419c9a008a6bc7ba9406e230795f5a9b54845eaf98ab8741802aa083738983e467a55b5badff0079c2b74cd003e1d3d2dad42c921734c9f1b1628c31f6353cd3aac4cfbf183d2addb309e20e39f4a00cf6826b58964540ac38da3bd58b5bd370a370d9277ab572a77a3741b7a55792046f9ba31e062802d79c570461bdaa19d51a41222a83dc5665ecb7166cbe5b17cf51e94c5bc756c98f19eb401652ec477bb17e50dcd26a45a4de54e303a8ef517cb3618a0320e8dde94453ca9e5e30bd33eb400eb4bf4fb347b9886031566391c138248c679a82d74a8ed8e1cef3d467b55e466705154018c66802b42c672f32f2471814b6f079b7cec1b6f1c8aad6574da5ccc927cd96c83e95727ba889f32188066ea477a009352d3e679637318d99fe1acdd42cb52d42fa4d36dadfcbb7ba8c2b5d91ca2f715d7786219a75314c9865ee6ba3874e99db010346ad9e95c563d6b993e1af00d9786f4f862d39517e41899c7cc7d7f5cd731e3fbc587c51a579d98e0b559ee5e46ee6281e4503f1515ec10e98f2f9512602ecc8c7639af15f8976d25c78d9610b897cabb8501e858dacbb41fc715b2d8c2a1ed5fb3978774abdf056993eb4a26d3ae17ed7314ff5936e7248fd05761e2ef86bf0d3e166bb2fc57482087c2fe1a945e0b151f3bdfb36f87f00596bc8fe184bab6a5f0a3c373e8f72b6d3dadbf92ea4feee4903370fedf4ad34d42f7c49a45f7877c63a632585c32457108ff5328ddc94e73c75e6ad3b1938a68fd5d8c878d1bd40354f53d3edb55b79adeee25b9b4950a4b04aa19181e0820fd6a58af2dfcb4559a2202819122e3f9d37ed30ca5b6cf13b0e9b5c703fc8aab9cb63c87c3dfb1e7c13f07f8a13c4ba3fc39d1acb5b8e432a5e223921f39c80588ebed5ebcd02b42f0bfcf1382a51863e5c11818a4b7beb69309f6985e5eae8245254f71d69e2f2dd70a278b279e5c73fad170d59c7fc33f831e09f83d1ea30782fc3767e1e8b52b9fb5de0b5ddfbf971f798924e79fd6bbbaa82f2dd7a4f08c75f9c7e14d5d423030d3c4589c65641c7e668e643b16f757e5f7edabe371e07ff008287784af1599527d02cac2e821eb6f34d721b3f42a2bf4d5754b5e8d776dbbd04a3fc6bf24ffe0a52d1bfeda5657e85665b0f08da5c02ac0a975b8b82a38ff3d2a66e2d58d28f34677678778ebc1ade1bf8a5e2ed121fb45ba5aeb1e725d6309b090c8c7d4104038f4ae93c6fa1cda50b68a6bc4bed2eed166d3b50b73985a36c65909e7af5cf35d2fc7af1ecbe209bc0bad32c71437ba6406e1a35c6f9590060ff00ee9c8fa0af37f0cf896df4d95be1fcf0bc9a75c48d35a480e4432caa59704f6270bf8d792e8c2b2941ad51f7397e7b532eab0aea578c77468bebda8ddeb692dfa47048b0084c6a3e568d7eeb7d4e6b4a7bad2ae620275888efc5626a5a74769a7493e2e06a1a7cbe54b1391f347d379fa1cfe759f22c815f6b79ab8c83ebed5c7ecea61d59938fc7c337c44b1118f2dcdabcd2346bc9a57b322299915421e8aa3d2b6f418134cb586232fda022e03b753cd7136f28565dcc4051b47b0aebf4b8dae5227473f3ae41af4f092e66d9f338d87224695ced826137456a73a4775229dd81d6a85f19e68c46e0e14e326886710154619fa57a67925cbcb660331f38aaf04ee8db5d0fe35a115da228650722a32e670cc383eb40147eccda7c7b51fcd1d188ed53c61a18d8e43a761dea9b4cd7531894e377356a3b59146d2720d003a2bd5b91e50538ef9acf8ed7ecef24920fddeec02699704424f2432b73f4ad586382fadd654fde0230ca3b7bd0045711adc41188c0657e38abb6f682ca0f2c724f24fa566df2dce9b1a9b520c67b1ed565e6bb5b179d88ce2801d24aa8adbbe673d07a552926fb3c6bbced27a67bd588668268c48bc93eb55b52b696e9e2d8385a00bd14d3488a7660018c9a64f1492a10f28453562dae3722c6c447b460e68b9915d1a3521dba8c50062b6fb6992ddd4ed3fc556d6ca04e58166eb4cb91723ca2f1e431da5bd2b685a2f924f7c50060eb0b888919049e055fd33568e2b28e27fddb6dc73de87d3e57468e5719ec4d471e9c12040c41751c9a00d201a54f99baf4fa554ba59add77a44d263a6296dae1548121c11c0cfa55b9599e27239503340156c119819a51866fe03da9678d65561c2b7a5430ea76fb48909561d054ef39d4a31185f2d3fbf400f8a28d132d804f4a8de4662429c28aca9751fb3ddcaae728bc0ab304f25f232c430077f5a00b02409d7e627bd4877c70b61be7c671593770cd095f30e233c123d6b46da44b74452dbd7aeea00cd8e757bd2256057bd6a02ad0858b1b8f41555228ae2e647030a2a7bcb2748d2589bb8e2803dbb48f08cb1cc19e2c161c8ae923d0a3b4210c64ee1f31f4adab0b15f2c313ce056bd9582b02cfceee45735cf48e28694f6aefb41500ee5cf7af24f8a5a3ad87c42d32eee509b6696295d47565de0363f026be919348d9223e46c2d8c57997c6df0eb5df87975054f35ad98070a39f2cf04fe19cfe156b53299cefc29f0b4fe00bbf157c3b3324ab24ab7d653ca7e592de4258853ec48aeb75558a68e0d4dafd5e0bdb69965d29bfd6235b96898c7eede5e793deb37e1b0b6f8a3a56996f0de2daf8a349522d2e9ce3ed16e0f084fa839fcc575ebfb3278c3c4b25fdc8b987c3e8892c91deeee3cd91705475ff007bf1ab71ec63776b9e4de0df1fe87aa6a02ce1bd934bbadcf0bd8df4edbc3ae770c838e31eb5e81e15d62ebc25accb6d35dcb3d95d10c53cd25214218000e7b120fe35f2a7ed39f086d7c1b67a259e91abbdf1d390c53156c379cdf79b3c67bd65f813e396b5e18d2ec6c7508e2d5aced94a4af9266c718f6ed584e5c86b4973dee7ade97790f80fe3aeb3a8dd5d5c5948ac96f22cd33e0ee456f300ce30dbb35eb53da3dfea7fda4fa8c8b18b662922c8ff003e471ed5f3978cfc7ba47c6cf12e98d26b0fa65d58592c6d1cb80f21524af41cf040fc2bd2b52f889aa7863e1d5a681a05b5d6b335c3e65bb97691101c7cb8eff5a994d5871835d0e8f4af12b4697ce97d3c93b3a471fef1bef739fcab06e26d5b51d5754d6af3549eef4ed06095a7b979980f3482163183827a1fc6b9cb2bff00105d886d2dac67d352e1b64d737b8e4e0e4ae3db349f12753834ff008747c21e1e671a6c40ddcccc7f797131e4e7d466b95d448e88c1be8792c1e22b8fb60992faf060f469dbfc6a9c10378b3e2fdac52c8f2cd7ba5b22348e4b2ed39ea7b1edf8d635b37976e064f99ef552eaee4b0f13f87af8ca625599a16957a8de3007e9fad614dfbfb9d95a0b96e8f62f19589d57f67ed0ee25b8375a9f87f5a169a974c88647cc6063d1194579dfc4d817c27e318e0923ff004693cb6b2b91d02075c73ea073f8576bf032c46b3e18f893a15ccb25c497e8e52d4f24cb0e7711ee502e2b97d734d8f59f8776d6f35cbde49a5982f209cf2c22246633ee01c1aed9697b753cf859b5746b6bf72b3c963acaa867be81e0ba23a6e18cfe7f27e46b2f41b932d88873992190eef5a9acef62d5fc21791425cc800be8811d147ca47f2ae73c35ab81aa5e47d9d378fad6559f352d7a1db0f72aa48ea678a274e060d751a532d9693652e7958fa7e26b9392e15dbcc1f7476aebfc3a22bab04f30fca4703d2b2c03f79a1e63f0265a174daac2085db8e09a8ce9ed0bee53bfd6a68e0fb0487cbf991b9ad053e747b8003dabda3c0333ed461da1b0054a93868c9040a6ea3242a52303329385fad3e5b4471182db3239c50066c3115d543272a3ad6cc85630ae1b2a07e359da70f233249c96e2a690c36f2aabbf327207a50040f124b70c5973bba52db69f259cbbe091954f553d08ab2e0ef0140e0f14d96594ddf947e50a3766802d01e602d2aaeec70a3a5472ee68846aa087e083da87210abe738ed50492bfda5b6f402802cc9a74091ed53b557a114919528087076f5a2dace4bab6ccac573501d23ec976a564251ba8a0087558ccb6ccebf29ec451a4daada4292c92132376356eeeca76c228fdd96cd361b65695b77cc14631e94004d30c0cbe5739c56929de808e847354de38548053155cdcbc00b67e4078a00d1b98e3b88cecdc1c74cd618d4c5bdcb4571847071c74abe2f65bb0b22aed06a59b4b82fa2c4917ef9b90d4019f3c96f73921c820755a7e9fe6344c43ee1d306a5b4b2b48b3004cba9c1fad4f732436116d098c9ed40152ff004f85aee0c01ea6af46cb1da9e3a76159d05dc77056663f75aa41234d0b88864668032eea25bb91d4007737515bd0402ce2541f2f18f7aa3fd9a6c912643bbbf353c7a9c4f17993f0c7b5004d2aaeddb2fce879e6b36ee08d862069194fe94a75852ccc0653eed5ab1ca963c0461d4d005488496ec88c9c67a8feb561242a46d7dca48c86a98bc7bf6abef46386f6aaf2c08974912b63711fce803ec9b5b2c46b918e055eb75107dfce0f4a8e262db40f41529672c508e17a5729e916a38d65c971c74159d7ba2a5c40f04b187b57468dff00bc5581071efcd5d8bcc1cb70bdaae5bc52bc81b188c73bbfbbef4264b47ca1e2bf0bea5f07bc44ad0c12be9b2beeb59d38d9ea09fcbf2adfbcf8fbad7f653dacb7af05b24782e641b49fef75ebdbf0afa1bc5be13b2f14e8b75a7ea118b8b2ba8cc6d163e64cff0018af9375cfd86350b599bfb235dfb6e9af21923b7958e464f4ad5cec8cada1e722d17e3a78b9e0b9d5e0d1744b7cbfda2ec91e71f6c77ac4f8b7e09f0f781adad86917b36a33370cf211e5fe18e71f5af4b4fd96fc7760367f64ac918e8ec70bf860d57d53f64ff1deb5672462c22497ac4d293c0fcebcf949d4763ae0942373c07c3be0d1e2ab3bfbc8a5315ed9c883cd1c1393f28fcf8adaf08ebbafdade22d95e4eb6ed85950f42075af75d1bf675f13e81a35b68d70d6d1ea77d32cd9873cac3f3907355afbe0df893c27a54f3de5bc4896c36b151d79eb58d5ba46f4da6557f196a534115b4c2368f82a833807155a589aecf9b21ccb8c6ef6f4aa9696ac4aca433230eb83c569089634dc5b1f5af3e4d9d715138cf12782248d3ed968a08232cbd8579a788ad5ee34bb88303ce8c79abb7a860473f863f5afa0e1b98d814624c25483c579cf89fc29146d737b6477fce5dd7fd9231574e7ef0e6af132be15f8c6fb49f12413d84ab05deb56fe5473b748e71c1fcc62b7348d2b54b3d77c4d613c4d6b6d15a98f6b0f90c87927f1c5705e08f0c4de23f15c7e128e736d25fceb2584d9c18e6cf033f957aafc4ed53c53e1bb1bcd2f5bb2f2f546221be70a41054850c3d735ecbd6099e54749b39ff0001d84d6d753db5f5ce5a589e08a28fa156049cff00df22b80d10341e2278d8709b9011dc75feb5dffc3c335cebd608f113344923ccc7f8630a403f99ae3344b67bef184f1c3c80edfcab1de93366ff007d13a132f99f71485f7aeebc39b06956e5b8f979fceb9b6f0ade86e64554fad75ba6692c9a5c102b65f675fc6a704ad265e3dde08b37170b0189865958e0fd292f2554981864668cf18a5d223dab3c37037056e09fa55f8ace188e57e6dc3a1af5cf08cffb3acbb271ccb1f2a0f7a8d8c9248e47dc51d7bd5fbab3222778ce1c0c8159f0fda1edc4807ca4e1a802d5cc31989a2271e6fcd55e2b182f60065ebdaa2d5c4ac914918c153ca9eb8a96d26f39e35552a14720f5a009a18962411af0c0f04fa5432de4715d185d0b123efd6a158df3b8638c71eb5cfdede9b594c6ea1b072185005eb8ba10dbb884ed6c71ed5159de35c59bc6901697fbc6a2d3c91701e55dcadc8f41f5ade7993ec9fbb40a7fd8eb401521bb120c27514c6b969e4000e45258e9f2db7984e39e94b6f1f9523364139e71400db9d56e2dc6d03daa1ba79a2b5f3070cd56a4024721c0507904d67dc79ed1947fba0e462801eaf26d0e5bf7a4702abea515d2a42bb7706e78a4d2c996edda524851c28eb5a3abdf18122890a97ec4d004da64816cc452ae1979ab324e1941e8739acbb4bf6b94f319761ef9a599def72202030183ef400ac277b9675e84d4c96f70ae5b23046296d2e84112c772a6371c6e3d0d5e695369e728470e3a1a00e785a3c69306383d6ae58c919b44456f9b34b7e104ec7964dbc91daa7b1d3edcc2bb09dfd680269656718f2eb1f53893cc42061bb8abd756f2ac8a04a031fe1ef4efb22610c9f3b91ce280321ad0ce1429c1069f68b7533323b6d406acb2aa5c6075073f855799889db0df29e768eb401b36f6eb001b4824f53515bdb4524e4c9f373d6a819dd6031a124b8c03e953c4cd69082df3b13da803ebab3d524f340603710315b76d870a646c2ff157070473081246760fc715b30eb3710c3146cbb830e7d6b0ba3d03aefb421380d98c700d695a5d8d9853c5716daaaac787f900eddcd59b7d694226c9368271cd4b651d6c9333c8a3b1a712cab58d16a25d71b813ea2b52df73c6097503dea1b2248b0679c4b863c5598d52e03857dae3a9f5aae1d258f255b355d46e24e4a81f9d6726248f34f89baddc786bc53e1ebab7b29ef1a37930910c97246302a6b9f05ea5f122de2bef12cdfd99a66176e8d6fd59f1ff002d33df19e86bd203847490aaee1c676e491e9cd4d269ed3c5e65b8f298f191d71e9f4a8b5cb4acce417e1f7876cac96cd34c8a3802e16241c8f735c8ebbf02341d66e37aa7919ec2bd1ee2ce61231d9e5e0619c7534cf2dc4caa0ee1fdf3d2a7d9a35b9f3878d7e156a5e1188ada4864b76eaa066bcda1f87baa6b93cf15adbc80afdec8eb5f6c911de5c1175147328f6e289f4e82df12db59c31eeea5579ac7d89d1ed4fcf893e0a78a87896deeb4db2759ade4dcad820c6e39debefdbf0afa4752f1c7857e3d681a6693e3580f87fc6ba4c5f671785428bb40304bfbd7b51b38e275911515f76ece3907d6bc7be31fc1b87c541efec5c5b6a80719e1666f438af470ef91599c5513949b3c87c55a5787be15f87af6c34cd45357d67510563b8073f67b5c82c01f5c815e19e0cb63ff00139d6f129b779cc08f8ea7a7f2c56cf8df41f10e812cba7dde8d7367b8e1eea619551ff4cf04feb4cd2751934ad093485942d916f30ee1f36fe99fcb158622a5a2d234c353bcf998f82dee2fde47598fcbc9e6bb6f0cdd85d32d63e5b098cfe26b8d82f4db2b08c6dddc331e95d9f8753c9d2209421910ae411f5358e09b72699d3984528268b574c52fa1319c64723f1abb124d186c73ce6aac76e2e1c4f2ab061c2814fb49ae599fa6ccf15eb9e0924d7b20c93d4536197ed08ca3efaf2454b2dbb7988c70c33c814969104b8b861f2e4719a00b1e4c535c3ef61ec2a011a5acbb8724f5ac5bcbd31ddf9aac4c67a0a1b529244e3209fe2a00da37f0e491cf3cd51d62da3bd81ca7cac06734d82148e1c632cff31aa97977291e588f680725bda802cdb8115a2c6cdf305e4d6a6900468ccc72b5808ad700103681d4fad5fb6ba755f2d73b475140172eefe428fb6aa69774d2c33a30fde13d686494c6708b9a92ce1f2620c701b1c8a0046b7799115df6ed39cd4d344d285c1e00c555ba90dd9288761c6063d6a4d3a7f322646259d3e53f5a006dae967cd690374abada6c3e72cb28de6a15b85b662083cd4275c792e3cb8e1fc6802fce238d79555159497220b995a1e84f14eb885a603cd72d9fe0a9a0d3e18d02840001c1a008a3b837f7012e1772fb56879524414c40340a7ee9aa11aad9dca9dd9c9c6dad4f37036850ca4f5f4a00cb6b75bed45d9d8c5181ca7634fb8b47b671e54b85ed56352085571feb4f008ed59f7a922c2e0b96723e5f6a00b335ace2e62b9dfbc91cad486e94a929f7bb8f4a669b7fbe21e6a9597d2ac8b48d1a594205321ce076a00ce9ad6428661d7d29b6fa28bafdebc850d690942b846e84676d451dc9594a88f0adc0228023b4b196d77ab61a36e84f5a92450980dd33561e4f35d107241e4fa536e2cd66033291401f4258f88ede5004672c0701aad43746fa5790920e7a0e95c5436df68be8ff0078220a3e6c30f9abb5d28a5b5aaed312a91c658571d99df74684768b72b96058f4ab10da21608ea405e45322d55217445787919cee157e0bf8e797634918e3a871c52b32b9911899a39084240ad1d3f53998ec9090a3bd54b68ed65ba74f394b0e8de62d5c0b06761910ff00c0d7fc6a5a61746dda6a0597157a199761caf35ccc3771c72713c407fbc2b660d4e2488e658db3d0ef5ff1a9698d34691919e021106df53512ccd00528cd9ce08a816f8e46d962d98e41917fc6957518907cd2a16cf237af4fcea5a762ae8b8255911ddb2c40fbbeb54ee74a745f3a39331b7257d2a65b98914cbe6c718238fde2ff008d537d5e2c98e329cf52241cfeb51ef0ee886191114291f3f7ab2976cacd81b90f414e9ad2dc2197ed112cbfddf3179fd6ab5b3aed7dcd1c6477122ff8d69a8f41e6783e60d1fce79aa17f10961dce762138071525c4d147997ce4618db9322f5fcea397502f6c6dbcc8d432fde671549306d58e1f5cb28e697cb9ede296dcf04ccb9245701aefc06f0aeb85ae1e13a64cdcf9cbd0d7a1eab108dbcbf3a21cf0c1c5477920385de8703aee144927b8e2f97667cffadfecdb736aa64d275459507f0bff00faab3458cfe1cb48b4cbbda6e201b1c8e99ebfd6be86b99a092628194aff00bc2bc1be2144c9e2bd4d95b7c4b36001d0702b4a314a4da32c4cdca093302faee4860e0f25b8a34dbb96346f3070c692ea149605908c9c640a8ed67dc0c6c39c719aec3cd369eec471295e6aa4b29db2bf4c8a646b2361780bed486294310e4ba1ec68007b18248f6a0dfb6a348e393316dda4703de952e4440b03c1a83edd11b8083efb1eb40166d93ecec43a6707afa559789270db8008c319f4a62e1c6d1d7b9acebc92481f19f94f031400f8255499edf1841d1bd6ae59c6b1dbbc9806aacb1b2c31145f99fa9a8eea1681d56190b3b0e56802e4b346adb54e4d51ba4955cbee2a87d7b55e8ad4c27e7e4fad43a94325f3470c7f2aaf04d0040bb6d62321705b191ef4cb08a685d9d07320dc7357c69e9144558ee0ab4eb7b8531aa05c15a00ccbc9e68dd1a5c004e00f5353d9b3bcc309b0fa9a9b558c4e8898c107359d3ca6d1a1604fcdc5006bdada7fa599a47dc1870b57254568b038f51e9542391ef5a274f94629b776d74675646c45de800314625524ee24e3e94c8ccd04f247bb2a79cfa54d34a2d1779209c600f7a874905a39269e400b3719a00b731458377df603f2a8adadcca8af27faccfdca9ee1f303ec652b8e6aac172db0903e61d2802e3490a4ff0032f5e8f52e7738f9b7563c86e2e6e4b38da83a55f8667f2f1e593e87d6801d13477370d9fbebf2814ff323425598061c81486de255cb9f2d98678aca792442dfbb3247fc2475cd005e86616f70c58fdfe86a48f5385980d85f270315953bdc4b10c6141ec7ad6a58e9c2de24dfc91cd0066179ae7519012f1221e0ee3cd69ce1a4f93ce9060766353dc441a32ca8039e4d525d4e1f3446fc1e84d1a073333d05cc33b06926249cafce7a53ae6d2f275e24979ea4b9e07af5ad3cc12ce0a367031524cac07cbd3bd1ee8b99952cacbecb1a2c8cff0037fcb4dedfe3568db24477891dbdfcc6ff001a62ced2feec8e3b1aacf319a26543920f6a2c994a4cbc6e240b9134bff7d9aa52bcb2ce09924ebce643fe352c91322a8aafa8c0d6e20954fde3f30a4e287ccc92f58c0564679b2381891b1fceab34f30b88d8c8fb09c63cc6ff001ad87db3443728359d77a7c9349e60e154640a9e441ccc356b99ae11563924545ee246ff001ab1a6968b6a48cfbcf4cc8dcfeb4b088aea10878c7deaa72497104a629176aff0bd3f6685ed245bd45b8ddbe507fbde6363f9d4304d3dc4413ce908c75f31b9fd6ad342c57e600ad67df4db2545838655c1a5ca839d8ebf5778238c492050d963e637f8d5d8eef6c1b55e400705d5cf4fcea9d8c6f758926e36fcb8f5ad1b8803dac81060638ab5141ed2467dec86ea58c4734c5d0e73bcd5f82f199192491c1c704b1aa5656b98f79386e953aba4679e6a5c509ce4f626824915981918fbee34e6ff0055b5be7dfd49ac5686ee2ba2b1b6e156a596e62b36c8ccabda9a496c2bc9ee4b736de5aab27cc076154ae56179e37ddb4679c559b2bc98c61ae531f2f155acecdee6e26661f26d24034c64d1de40afb437c8fc06ed5756621b601b8d6745621ada3dddb352c5771ab10d90c780680281dc629232080a70a7b9ab30592c032c32e3b9a2eed556e02897be4d4d3ce0ae41c83de8012def30cd16d01fafe153db5b8b9977b8ca0e9f5acc8e43f691b476e4d6cdb4892aec88fcc78e7d68023966492628a71b7d2a1000b8076e3fdaef515dc121ba55806655396f7a635eb432859d706803655c3478703eb509b6d9b995c952327daab35c165e29f15c0485c672ccbd280105c065087396e41a2e617588ba050c06062a95bea52b48a041b82fcb9c569b2cb71193b36e680339bcc17e825e9b7a0a92f2d22b94b56ce101f98d4125d3db5da99465b38152dcc66e2dc400ed2791401a5b123200c2aaf4c77accd5f52c46218589666c71dab40408ab1abbf55ac548d9e665b75f324ea33da80362d2c2368d0cade6328c61a9d3e9abe5950b8563c63b567826009e6b91291922aca5fcf3a34483391d7d280224d23c8b911f9e5b77606b560d3c2e082323b563dbdb3da5ee5e42ec4568ab3a1ddbbad0056bf945b6304be292cee66bf566c88a3438c0eb56d6d36c7961b8fbd323658a37611fcbbbe6140112a456d725ee267914f4cf4ab6934050b23a81fdd15957b24d7713c71c398f39cd3ad2d22683925185005ad4605787cd5c6e5e4014ff00b5e02b4a0a8231c5539d45b2ab87dc179c56a3491de5aa02a3a5004475183972c7918017a56347a3092e9a5690ed078f7a9a7b33632ff7ad7b1a91ef1762ac684a8e84d2b20258f48901f323603dbb55a30dcb42ca420e38db4f8ae70918d9d454be76490063eb459018d7d34ba75ba965cbd56d32396dbf78d86329ce0f415b17929bb89a3950631d6b2ac99cc7b1fa83f2d3d80b726a293ddc117003f5357eeed3ed766d18fbca33915cdea30112432c2790715bd07da92d832f24af340ee51b23709f7c138e3156dee0a619b233c63b53ed6532443710a7b8a9a4811d46f60c3b52b08cbdd340cf2468acadd73da94c73ea8b90e81d7f84d59965f25c7194ee2b1a067374ecb9519e94c0dc48a636e43381f5ac89acdccb94625c7048ab0f233aed924da2a7b7758225da7771d695808ec03c00c72f39e41ad21bd616909f917b5529a4063c9fbe4f1f4aa06f668a61139cc6dd69817a722d064b1113f20f7cd55328642e0e7eb57262b7715b96ff00561b02b1b794d40c7ff2ce81dcbab7acb2ef2083537dacdc37cbb8ff0078d5af2a39e3385c5456be5da4ceacc06f3d280b8d6bc509b1812ddb357ecb74b19936aa0da460542d0c6ed91862054104d7123490af000cd0225b37fb4407381b18af1dc53351822f2e172bb483fc3de96c20361148253c1e49a6de4e2e618d221919a00c96827b9bb5b93f2c27aa9ad89a7b7b6b72b19c6e5e95244ab34aca48217b2f4a46d3e0ba604860c463da802944b1c7681b3963cd56b4479ee891d31578d87d9f087919e2a2b799609df0a401c1a00d0b78c23124fcc3bd65ea4d25c5e8008c0abaf711ec672d82474a9ecf4f8e51e66e049e68033cc450a82a466b43ecf1c61727b545ae5c1486311ae58771515ab35d6c32305c8e87b500286413b94fba463f1abf132f96aa0fcc2b3efec5e192378a45d9bbe61deac3a607eed83b75c8e9400fbad3d2eb97187ec6a8dc5bb5a3803e7a7497f70b94908c1e38eb4a2f826d6241fad00568a52c11dcedec54d6ae9f1c76f0f031b8679ac5588df4a6720ae4e5476ad98d259216de5718e02f6a00c7b87373aa2a81bc28c66b616216d2f9846ccae322a9ad825adc897240239fad5c0e1f86cb03d33da802bddddc42457493320e9f5a82e266823b7919ce41c9a91e0844e08505c1c8a5bc5f3d40655da3b5006c165d9bf70c95ae57edc22d5d237932a73f2d68433a3c60f99c2f057b9a8e5d005f13328c15e14f7a00d049901d9b703a8c5413343738327ca01aa6b14d64a11b733038c9a92481ef6320623c74ddeb401716d2cdc001f9fad50d2e730cb35bb9f933c5411695736b27cedbd73d56b4d2d2de62a46430ea3bd004f73b6400301b3b5472c20aa2138ddd40aa57f68f1a0cbb145e462a1b1bfb86de0a6e55e149eb401af1d8220f925c11eb55aeee65b21ba4cca87800763562caf924e26428fea7a5417babc4f88c282d9e9fd6802b9bb6ba9d502150c292eed26b62268c67dab41248b114bb7ef7031daad17c26c72307a1a00e7ad81badac07efc7515b76fe763e7fb9d855758a286f0491b052cdb79ab37770b1e15412c7b50055bc02125a05cc8067159f0ea8f72acacbb46706a49efa482f15ce318c11ea29f790c78c81b15c647d6802bdcc0f77728236fdda8e6920d2e4131dad56ac6487710af8ecd9a73a4a970c2339039cd0046b62a8b966dd4926238c6c1c0a9becb288c9e9fef516b0b3960ff367b8e828033c5ded62366e6a9e380dc425e44d817906a587481f6c264900f402a7bf26dede4895189c714010bce258e248f920d50bf888bcdea3f7647268d31da265f31583678ab77799235455ef96a00b50ab8801dd556f74e9ef644994f0951477a3ecc061b26afda5cb471282d90474a0073473470a33f6a7d9131b33af57e0d437b7fe640625e18f0335269cc52d8061f303b4d0068611d0c6fd1c60d738266b595a2fe00d5d010850ee6c719cfa57317b3ee91a5452e8c701475a00dab3b6fb2233139269e97e219143af1d8d52b6bf7bd072bb280c67bb8a36f9d5477a007eb92cd70a2481768518a8ad54a59891c83237506b45dcf96c98f6aa474f2eca59ced1da80239a64101dd1823d4549a7dd9689997e5506ac490a2a05540c3d2b3ec6291c4b9262407ee5004b705936ee6cd1e746b3a9c819a885a49733b02c768e82a3b5d3c2dd49e7c85829e01ed401a17b771476537f13baed5a21b67fece804670e06589a89ed207cfcdd3a558b5bf8041e43365c1c834014c6f0dfbd197ed4971090bb98002ad4e9f6b0550fef07434eb8d377da80e77b500526bc8e0658e16057d6b52d2ed15ca13c1ae6acac5637781d71203c135aa2d84403f9b820500685dc88c8e8473d4567db5d4a57cb74dad9c0cd5cb12932a9770cd9fe2ab77ab1412acb36318c291eb40152cec99642f275ed51cae0cc52ad26a70ccc08078fd6b1bedc25bc7c2739a00b5a722349280a320f4ada59123b72c72ad9e57d2b9cd0dd86af32baf18ef5b73dd88236dc3764d0052d42e965bd8803818e7353055c139efc544b6b1dd48b238dcddb356dedc2a6162033dfd2802bbdc35ba33120a8ed4cb481b7f9ea720f38a66a112ca8110069476f5a8ad6fe588f94ebe501de802fccde6db904735931ceb049e5ed39ef57e1b9caed65fc692d9e196e264cfce8d806802369a268c9d872b59d6d0c7733195be473c73e95d1fd993cac9f9bb926b36e218cc52b7943701c3500529a195c46903eec376abdbe58ed87980b30aa96114ba712ec37230c8f6a91f544446dee40f4a008e3bb5bf7c6d31ec7c8a7d8ccf35cc8f27ad3e3b549edd2443b7273c53fec725a3b1e1e3233cd0058b88ada442d27071c1aa33466f248511bf742a6b6b61a88db23ec07800540d666cae05bc52e08e4b7b7a5004f736d6f6ec122fbeddfd2a0fed99ada555daa43719abb20b444c4ac324726b2fec9032b02dbce7e527b500699967ba1b471525adc7d858c332e03756350e95389a1243fef22e1b3de9d787ed4a217f99dbf4a00b2eea48f2c8719eb5977f725f53c2b1c6de41e9576df4a167182ce430ed49756a8d199081bc7dd3de801a8f1ce555976b0ef4cbdc595c27cc0834af1b431866f9b70e47a538e9f1dfc5ba62438e99ed400eb58637f976af14f748d9cae36e3bd66c5134129705997d2aec71b5dc21c7ee947403a9a00ce78cade92877e0678ed5a96b14f1a9931bb70e9e951410a5a7cc884b39f9b753a7d45ed5181e8780476a00a77d35c00ccc4041d40a82d9824b19e883939a6cf28ba23692493cd3665e1c63b714016ecadd8390ac197d455836de45dc726fc022b3eccab7dc72454976d285e0923b50069492184907e6ddce6a39eed6187739c0aa5a523cfbdae588c1c2fd2acdcda068195d8609f96802cd89dd197770b9e541ef52cae88e188e7fba3bd538ed278d550619714d2eb049bae14ed14016d40d99e8698eb1aaef23ead55c6a62594054c2d5994249030270a6801aad6e4820e6aabc50cb7ac50636ae69b1ac38c2bf4e0d47e48b690ccaf9e3045006aab7d9903a26e66a85ae1d5b79e7daa80b994e5c1e0f41e94f16374ae33202afcd00335166fb524caa46e1cd42b24929d8c0e48e95bb3c3088f0d824566cc6dda5560a41ef4010c7e446aa8d215947f08ab4b1bcf70a85f2073834476b6d6f3899f90477f5a73ce904e0a724f7f6a00b97482dd570a00ee6a9d9da032349b3ad477772f3dc45d4a67902a73701d3cb44208a0048e00f7d2bc6c323ae296690a290df313505c426d5725f05fae29ab2c313a924b6680251a9c76aa031fc7d2a41717578998b3b3b1a485212c652a19b3c2fb55869256c32a8403b0a00a1630c96d74cced96279f6abd77189932719f51504e19c14e85f8c8ed50aa4f10c0f9c7a9a0099ad5c407e6e3fbd556d2178242e8e1f3d4d586bf49138ce3d29b1c8252a2321077cd005c92e2531ed61c1e84564cf7cf228b55187dd93f4ab1f6bb813e000e578007a54ff6359dcdc2afeff1865f6a002eee12dad363b03f2e0557b25b6b91b258f2c7a0a54b3177700cc76f9673b4d5b9c436966665fbc3a500360db02f9728f2d3b1345ddca430b6017661f281dea0b8d41671c2e7774f6a643a4cc089246f9474cd00416f70d6d08678d90f5e6ad69f247ab4cccc0ab2ae73ed45d8f35362ae78eb59fa6acd617acd2022265c7eb401b9269d6b20c142c7d699369d0f93ba3e08ed4f495189239c8e29b35e478de236dabd47ad0052b5b35fb4332b79424e483daad25a4b05c89705c8aa177a8c8d76984dab9ad95b90154ab824f506802bcb79279858c4cf9fd2a19565bb2b8f93073b7d6b4da42e01c023b9155a49a01c13b5bb1a00cf925912ec80c18e318f4a96e6d6e6e54324a157b9aceb8b6b8b5bb33265d3ad69daeebd41962a3bd00541792d8caab232857fba4f7a916e6596ea3685b017afa1a4bdd2e49ee23feec638a6e9acd6921575cf3401ad279b2b024091bafcbd85548ed3ca9de299b7993955f4f7ab913329665e770acebf177757e925b7f0ae09a0092dac218669178e39fa531ed4332e39e79a86c12e04b706e1b048e94e5997cd237500334a54b2051d013fed54b75324b2c6a0633e9546d647b92659be551e9535bdcc534fb93911f1401a7792c696815902b0e857ad66077ba04392ac0640156a590cf228232bf7aa09ede796f56e6218880da68021babbb9b14122333003e6ddd854875092f6c5048ab863d7bd5d7956e22914a0208c1aa50c498457e133401661b9b609b029c9ef4c335bc640677c9fba0d5c304289e66da8a3b58ef2649b6f0bda8028dc5a3ac65e35c03cd416b6aee46f6201ea2b72e4332900616a93b2247e8450032ce2559664277607ca2aeda9021657fbfdaa8084c6567439279c53a1fb44c4cc0702801f77e64477939cf6a8cb225ba3f3bd9b007b556babb76baf25aaed85b2c8ff00bce550e40a009aee154880396cfad4161b258dd1c7dd3f7aafcaab21c9e84f15950f33cb129c67826800b9b95b090020bee3f291565269258f746b83ef57534b56b50235f30af249ed51437096cfb1d718a00cd8c4ed7005cafcabd2b462b25962c845caf153dcbc7344c318916aad9492f92083c13cd0053b990c264c1dacbd0d3ad64b93165dbef0a9b51b6fb54c4a71b579fad2acdfb945ee062802a4d24d0c88080cb9ea6af2df042a840008eb52dbda6f53e6739e955a4b40d2f1da802cc76c865e5404ed535cdb5bc90ec2be57fb69d4d532b25d11146704541776f2e9f3c334f2ee84754a00b16fa1c9bff752927b1356a13fd964f9dcca3927b11572daf2de7801506353c8355b57916e6d891ca8fe2f5a00a17d28b9bc575c22b7a77a8f50455b2db23364f61517d827d4dd3ecc71e58cd477ab73c0947dde2803474f810a17da08ed9ab52ef689a339e995c56369da8ecb4119ea2b45efdfecd1b01969385a008525f2a350473fc59ec699757b1cb2081766dea59ba8a81a7905f8b761c11b8d5e3a5d9cf32862779a007068ade250586d1fc5deaacda82dc5ff0091080c98fceb6e4d3ed446b188f7605667f63412dd23c4fe43938a00a1783cb4503e67f7a92d6199d398c038eb497532596a0209796ad58e72e0055c276a00c8769eccb79c5963ea0ad4f044b3aab92369e99eb5acf0a5cc2e8e32a0649ac49acb75d422372b167005004f737a91da3af05fa0a974f436d664b721f9e7b566dcda886e5549dc3756b436eed00c9f97b5005c82659d25ceddc3d2abb46ac58b2807b62b1f46f3034ecee48cd5d7bd0ccaa3a0a00cf3aadc5add3421010dd09f4ad7b01e4c20b312c4e4d509a601b2a80b7ad4d6da94659636fbd4016ae9448fb9146e359b25b6cb8dddbbe6a6d4b50163346dfc3dea95d5cbdcdd2469c6f19a00ffd9	\\x649c753a6afd5b3c607683bcf3c7b53a9791383d4d064f3c4c8f78bce8bc37bb7666ae3bf03785bba924ebba3696373c0ad2563c741c86bce6ebad3c8e9cabbc8983cc3c933e7bbc9bc52e3de7da94bc2ca93b3d3dd56cbc6d852fbd558d133c1d4aebbc19eda13cbf04963b74267b3b90b7293cecc749bc6535cebcab044a3d2220bc3b49f148bc42d0963b1e7708bddbab97bc71463f3bb8ec76bcc32f7d3d54770e3dce066fbb4d24f03c4f1bfcbc103f43bdb20118bbe087f6bc431820bdc508a03cade28ebcccff3d3c401548bbea6ad83c3984633b025eeebc924bf5bb9fec863d12ff36bbe91da3bb511487bc631c27bd9a02ddbc5f782f3d00bd1c3daefa883d6649ee3c4d6a003cd54c1dbdac64aabc124bfebbfd35893c30a0e83b56e6f13b422dd83c4a0c01bd1befdcbb290c7aba4802a2bc4258cc3e2cf500bdf7d4713c8423d3bcf28e043bf22d883b90bfc33cf403d03c0d779bbd52bd803c3f38423c0ee187bc4f5b1cbb07438bbc6d1b8c3c7538e5bc48f19f3dea34ff3b474b3abd63d3e4bacfd095bcc4ab2bbda573333d56b25cba5e29983cf0d9693b26165abcaf5995bacbed2abdd05581bcf089a53bf89109bc6f5f9bbcb080133b47a3bd3c651626bd0b96913b443303bdd51c65bdccb2e3bbc7b5693c8d8dbbbc691aa63ce5319ebcf516693c4f73373d7ede083c2df9b03b6d85ac3c492fe1bc23191a3eda14cabc19e5083b04bc58bba31ec23bc12a6e3cc4e3073c95844ab9cf8ecbbcb7c286394ca0bf3d1d45c13cbdb6ac39c782213c3f16e9bcf0e4b53c2a0c89bc4eff23bcb9d036bc2c4541bc8bf0f83a2541083d7c91673d0cadc4bbeee69d3cadff733ec0f0273c3de6edbcf0e3f33b4b56aeba5896a7bc28cf343ca1d3dabcfb50b83d6872fa3c598432bd138a5fbc757abebc498152bcbd5aa4bcd97be339ae4ade3cc47eeabc26687ebb8a9264bdc1384b3c14c2ba3cb1369f3ccc39df3adbb440bdf35da1bc17e545bbc97cb0bc788061bd35eb29bd776817bce784e7bb85e06dbae41240bd884205bc8cddc5bc226553bcdb0b12bc56c9e43b18bbc7bc04ae4e3c9ceecb3cd7136e3c4a7484bd4c538ab7644b50bc16c574bc0600a1bd2c5088bc77d8973c2d0eb7bc6d28a63c2a5a37bccd9d283d4317aa3d7b42a7bcd912503d4f111d3d4c0dec3c7c11833c6e70f6bc607195bc0798f13ae0ce8cbcc9af1b3d36062f3d543679bcda3592bc389bddbc1ba59abc31d4fabc2b5ff5bc83dbbb3ae1835cbca91005bd195a113d227372bc9bae7b3cfe15563d3234d1bb905908bcf71a473db83e493c1e8a80bcf1954cbd18dc6bbc2a608d3cc1542d3d97ac133d73fee9bb37f3003d29438ebc0b43cf3c4ffc0cbd69b37e3c95f6ba3bed8898bb0b969dbb0bdebf3c2db2f23b1a6742bdcab8e83b11b405bcacf1a4bc270598bb37289d3b396ae5bb5de694bd375919bcf9a224bd957ac93cf23007bd6d8497bba629443d4a725fbc714595bcdd18a8bb134aacbdcae72fbb10ebb23b47ab40bdab5404bc9b6b80bc81f13d3c4aa842bcb3acdbbbfbb36c3cecab97bda53611bcbe995f3db64f063d38a817bca5fbf03c3779163dd50c8a39cd86ee3cda22a93ddff386bc77ec89bbfe8b093d2ced8fbc96db853a51027e3c60ab5e3c8e8441bc898f8dbce36eaebdb15ad1bc75353a3ea589203c45d4543dae7f233c183143bd5dbbdeb9fa0f35bc08b506bc81f861bc46d496bcf896f2bb465a433d6f1561bc47353cbc6812113d9dc6aabcf1a2b33c1b7dae3c8727d0bcd69a21395451073bfcdf5e3c74aa98bc10f598bd09a599bc32e9b6bbeb7585bc2a5747bc051f153d5065083dd5b2743dd5bd443c51fd0fbc55b53abb0317babc2a5587ba02816b3c008d62bc2f7985bdacd6ea3b85cb343c44c880bc4e1f5abcc1b56ebd2d08413d3111c0bcf5b3913c761b60baad204abcb4510f3c15eb0fbc2b34723cb61a9a3b0ed6be3c1b59393dcbc4ddbb1eb7003d63fd193cab7373bcb758273d28bf173bb9896739043a283c178f93bc8bf239bc7c6c59bd9eff813bdc16563dcf8f1e3d4622103c4bed17bd766f22bc0e2a9c39b289813d413cc63c523032bde1520fbbc61603ba480457bcc138abbb9faedcbc6836a1bc9f4f17bd98018fbc70919fbc1499363c233adeb916efee3b0586dababa28453d644ab83ca1f6b7bc86cfdabb0b6e96baa56b703bbfb68f3c516891bc0895d33c3331123cc1abcdbc46407ebc46c8943de42e28bbe785383d3625bc3c2ad931bdf8758d3d05cd02bc43baaa3c57ad3c3c07fa183da0aa863c9bb90a3d1822adba7d39c53c30c73d3c6504b93c1e613c3d1a35e73c41edd93cd941543cd9ce73bcafd312bcfbcc123d3aa3d2bc1cae373ccd246a3cdda026bd4a3239bd1fafbfbc8100d73a3171303cc47c02bc4718193d18cbae3cd23d9abcc179f23c236b843c54af323dd3ea1fbc5856833ccc18a13b12af1bbe4fd4003daa27c8bbf163323d72aa953c5e428dbc8c7db5bb3b020d3c6570183cea15173d76cabcbbb0d4b4bb4787a33acc1a69bd7d67343dcac39bbb4f9d8a3c4765003d9101073dbb3575399a87043d6b6286bcd7b9e1bb6fab413d5124e6bcb87a533d9e19cebb01fbebbc92e3523c63c61abbfaef403cf6f4403d64c5cfbc668cadbb4269843ca81f9bb9fd1a89bbf424fdbceb0dbabbd5e027bc98a983bb2b375bbb0fff3f3d525ed4bccb51a6bc6c48c1bcd7294b3d256317bc5918ddb9e9260f3d9950a8bbdc3c803c6c36773c3cf3143c45c13bbcb206e3bc630c30bc10d753bd0436943cb344fe3c3b3afd3a9b1f1abd23e904bb4a67c63ca61012ba0503d43c378efcbcafc70bbd9b807a3cfa957cbc9aa8e13af3bb363b84a4c4bc0ef5923b697ee8bcced0a3bcf5c364bd5f323f3c16e5d5bcee0b83bb7e2a9d3cef2e62bc502d9f3ce35c2abc063f633d8d4eeab9e6b6163d4bf013bcd79e1d3c27a5983cc30b93bd58eb57bd02b00abd87d2b33b761f183d7a9bb4bc478de0bc278190bc2debf93b33a50ebd801adf3b99de22bdd72d173df601f13b86c2e3bc1549adbcc4db04bd6f6f73bd3830d7bcc56accbcff83a4bc25b1423daca8933ca771533c4cf62f3b5ba6463a9ea6c9bc7bee173d55b097bdd779e4bbbf71c6bb2205c53c04da0cbb34ebc7bc9a1d3a3c1340db3cc3c5d53c6a438f3df1a915bd9c20a33c2ee9483c832dcbbcae79acbc1c1c24bb36a5a53ce77cabbcafb5173d6960493c5a92203b7196243bcbb61f3ca5411fbce25819bdbd9401bca2b2debcb71e323b74b2d73c191f9cbb41a52f3df6b2aaba4c8e063df1dfad3d6df88f3cb75a22bd578bca3ca8a195bcf67a1fbcd106c33c8fdc2f3d8b90173c1a631a3da87a56bc65d2a6bcb9cc233d0d762c3d5375d03cb5b8b23de5d52e3c80e4093de3d89abcb1fe06bcccb4b5bc145ea83cd1b02e3c1f621b3d740b9b3c130d513df0764abc5c99a9bca63c87bc4bc7cbbbdabc833c49d9cdbbe4e4f8bbb4e5aa3ca3e7adbc21352a3c94e3f63b06b6393dc2a617bc3ad370bc653c543c601586ba0d7a23bd783b51bb664c3c3ca4f431bc9af9063d12e3723c4993a7bc7028a4bcbf74c23a0e02febcb550a8bda25b0f3c5d86c2bc039c863cd1ed663dae6f2c3c07a1673c9a30233d7b81633a0346fcbc96739fbd3cec44bc79d233bd1c0709bcdef84abd1a20e7bb723312bb40c14fbd09bf36bd7e2f8abc0f566fbd648843bc83b5693b154177bc522e50bc6d236bbc545c55b93901773ddb5d2e3d60f6b43cc3c2353dc41984bc4227f3bcf085adbb85b31e3ae564e4ba231efa3c9d2324bd2868aa3c3d97843b672568bde2bdadbc71f36abc498960bbabd4abbb4c78613d55d6a93c3a2b2abd4d0c1f3b94652ebd85ef5cbba4d2ff3a4d289b3ce6466abc5a06e3baa952003d0fceb33bed2f133d4f3f6e3dcde3da3b0af9463c21450c3deddcab3cf124c43c25e441bc496ee63a9164febc791b05bdcfe309bc8984cd3b0b78803cd6e6f63ca2d1dcbbc3fb60bc973681ba4cab203dd0204c3b5ba7a93cc6d210ba883ea53c4291eb3cd6f2feba5b59623dc7c3213d56b323bdd2c6cabbaaf83fbc37770b3c3e1014bc9a7a3d3c648f91bc77edbfbcf441b33b21650dbc2e410bbd0f5bf5bc19e94ebdbfbc0a3d4226823c45efbf3b467ad1bc908ce93c510cb0bcd3f6a4b96688dfbae100cd3b62e5cfbb8a6f2fbdba0f473c068b083938da343d7871623c346517bd9ab8a23e2109313d7360ee3a029c4a3ba3d927bd5969b03cde918dbc80e13a3d3723b73c	siglip-becc61cc2cc9	t
\.


--
-- Data for Name: questions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.questions (id, source, name, zone, kind, answers, version, is_removed) FROM stdin;
1	dock	bay	\N	\N	[{"name": "free", "words": "gravel"}, {"name": "taken", "words": "a motorcycle"}]	263532864431649	f
\.


--
-- Data for Name: receivers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.receivers (name, watch, sent_to, heard_at, url, secret, lease, leased_until, failures, error, is_disabled, refused, lost) FROM stdin;
\.


--
-- Data for Name: removed_things; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.removed_things (id, frame_id, concept_id, named_id, prototype_id, verified_by, part_of, track_id, captured_at, seen_at, tracked_at, confidence, box_left, box_top, box_right, box_bottom, is_verified, is_confirmed, is_added, source, raw_label, embedded_by, vector, appearance, moved_from, scores, taught_names, is_rejected) FROM stdin;
6	3	4	4	3	\N	\N	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	\N	0.8581	0.1323	0.169	0.9299	0.9108	f	f	f	house	motorcycle	siglip-becc61cc2cc9	\\x01f900f40401fd13fdfc030d00f60b0800f02d1508f818fffefc061b0407fe1c03000401fffb070efcf80cf7f2f2f3ea15fd0107ff08e4fe0510fb02f702170a1c00f3f102f9f70820190cef04107ffb0210fbf80cece10ff4060df3f50516f808e80c00fc0e0c0501fd08190afc0ff3fafbfb17ef070af5f4f3041108f60dfbf90605030b00ecfefaf53809fc01effef7e602fe0706f806fb76090bf6f3f407f14008ffe70ff702faf90d04f10b07f0fbf203fc03d70800f8faedfafe0af6011211fdfd00070204ffcdef02f5fd0225021518f7fee8f1090af10907f1f9fa12040a130b1cf816010cff0aff00d3f605fb05fe09ff00ec0a1afaebfd0908fc0501e605e8e6ea08f804f812000becfffaf7f5fe020c01ff00f50306151ef90d030218ed070e06131cf30403ea0a46f9f8f0f4030ce60ffd0dfffa0610ff1c01f2f9090ef9f404fd0d13f40207f20004eb05fcf9e3010ff2fef8040504fdf0f9faf814ef0b0f06f3fd17f906fdf80204001021fcf8f90309fcf0f106f7fd010d07eff600f7f7f40912ebeefa02f306f8f8030f0d05121bff0cea060e080506f51006fc040509f50d0403fc090ff1f70b1514fcf4060505fa12dbf80ffc0410090afbf4fd070005fe02f713f106f7e6fcf9f80c02f202fbfae502fa1807e9f9f4ffea31e5f90d01f8f7f4fa190104fa17fbedf70504090215160207fdecef02d9f8030ceff0f20aee08faf5fd3c03fee6001206e80ffeecfae6071bedfb0000e602e8030cea01feeefff60121edf8ea0cf6fbed0409f908f5f31f071bf80b1002fb04fbe2070003fefbfff701fbfbfa101c0315ee02050bfe020ef6fb19f9e4ed05fb120607f910e4f9050e07180afafcf012f2fc0a141aff04fd1701edfe0d061bea0518fb0f0fc507f8075e12f32910fbb9fffcf71100f2fce1ed1bf7ed05fc00e3170aff11fae6fbff1506ea1c06fa101008100c11fefaff03fe0dfd03fa000618ec07fdfa0cf40600e6fa170b1224f3fa0d0408fcf719022532fefcf905f0f310f7f6fd0be2eff30ef3f031f8fdee0900e705171d08e3680506f202edfe0211	\\x380b09351413380504350a0c3f12113f422a47090a3e10124c201f45733f4d15144e1924	\N	[1.8, {"motorcycle": 1.0}, true, 107, false, null]	\N	t
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.results (frame_id, raw_label, arrival_label, concept_id, corrected_id, confidence, caption, embedding, embedded_by, needs_image, prototype_id, forgotten_by, encoder, captioner, corpus_version, finished_at, width, height, detector_version, is_thinned, answered_by, read_by) FROM stdin;
1	cat	Tom	1	\N	1	a brown and white cat	\\xe12223183ba5029cb599701f9e9c909f052243a7ada6b08e3c21f79dcf28eb1952a145a2b193f11a8e28d9a3ba223699722500a887240922329cb821baa4d6a4309fbf9f34a8b9210ea652a4459c019fd221072850a31da66d292d27dc874e21f7194eac31a8869d89a29614a9a589acf6a798a7a42090a4ada74b24a424e318f9a3e39b3c11c598e39d7aa6c0250a246fa66e181e9aad2361227b22bc37a7a7042813163d2094a120253aaa6da3c89c722575a07726bda152169f8e5a288b8d73a07727cd1ff29ab920f6a35887481b3f2754a5639f5da5f118971e8aa7282692a3259e5c235d2628244421a2178ea4651fa1242e220d2170221b2854a1a2095730169f2c283aa3321912a20fa5fe93919ec6a1f126e5263a95ec213025e8a085253ea42ea065212a201d9cc8a1991fe1a5ad3453a1dba0d61c601867264325cba54da75d2a9e22761f3a9f0b285823391ebe2741a28623199ec6985c27b994b0a177a146a0c3a949ac29a5c72000a1d4a465280dab052399a21ca372254ca7cc1e751d1f24afa113acef949d206728401a07a4109dc31c53228b956611dca84521c218829f42a8d425a7a26426cc19a4a167203d9813209820a6a9eda4f11b40a441171a2253a06699839705998f1dec238f23a3a2381e0922d99c481eee9fde24a51ac22499976229e22300a6fd22ca241623040f481d539e599fda22509ec9a6601dea1f551aa9a6c6201b9981a42c9f83a598263fa4a296961655a81c2459a3b5a665200ea44020371deea4a5a3aea6c290c7a1021f84289aa542244099bba3b328681e5724a29b44266d1d4023e82459a0a329dbaca422403457251a1fbf23fe9afd95121cb99e39268124f4a3eaa11122721afe99d61cc3282c9c20a0f3a28e271803eb232aacc7202c23eb14f325e7a950271ca33a193f9d30a1cf24951a5f0fd0a407261197502007992514f2a6c5944b267b2cdc289fa11b9777a23b246e1bab2297a004a5321e02a4881cd7a7cfa2e2a865a1a31abfa8cfa0d29daa29f816761811a13727868de52758a3551f742488a77ea5fda1ca1daba1eea0fd1df4a7bd1c4323a9222d249b21a40297261f275aab288cdea168164621df9c5d9f402de6a113a078a8a424dba01328e623509d4e161da7fea47c9f2318a7279e1a8ba3739dd62850243e259a20ad1c36ab5aa6fa244a20d1aa1d95701f2a231a28c8a4e49c7b264ba8311eb39c341d44a0d3a8751ca3a5df9070a5c8276024b6a3a5a6269d68a47ba49b22a42981242fa08c125f25a090692157a44c919728b4a2a4a5611d9ba056aa1322c427a01f8720e8a0c9260822d223b2a71ea3c21ce71971194f228ca084a96c25c7244c19db22ef249da5f49112a5b1a08996c1a41a23809e509c662936a18ea0311ef9973f1e2825fd1ea127c40d01a3ad229f9ee62c6e1d2e23901ed093dd14531dda9f5725ec206a1cb4265f27062181267ca8b2216ca148ae4b28311fa8a95ca35e258ba44da61a297928e0a097a29628e69a30a290a137a9259d23a35e20dea4659cc7a1dd20db28932256a5bf2a692950a4b72731a090a275a5d624b39e78a1d1a07023ab288ca64e031c1de2944fa4e9a8249cf99f8c23a02481188c1803214524282603986519ac9dd89d4b212ca0e522711fe525c6a94ea0a9997899d019a1212a9e9816699e1b2be218e42259aa020193203b2c2a2949a58c26cc20ca240f1d19a67f248ea11b22a6a2511d92223b2477a42a2801288ba31b9ea2a04a25e49917ab19123f212ea29d20e925221c05a604a2d41ec9a7360a9e15d41e93aea9a45e203d9ffa30fb8cc11fb90cbc0d2728f5a05026f9849024a7a30d23231f52262ba9b9293e9d019cf29ba39f6fa5d9a628a4ee256326042971a5e4183925e49c0720f2a516a2a925ea2be4a44d26671ea9213fa44d9c6e99a79d5823f09a1b232402732afa98d224162825989e9c991f672340a01d994924562a2725b4a45189b2a6ae254c1ae023bb13aaa5029aa39b2da2718d2b193fa5ed9e4b2153a623157a2bb52e761df0216028faa2b921e49a411885177223db220ea0ed21a9a67b9de7a67820c0a7d2a8051e91a467a8b214381db2216fa70f1bcea36e211b9e7a37b71d59a7359b03a50524f92014297924	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-02 08:16:33.033907+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f	\N	\N
4	motorcycle	motorcycle	4	\N	0.9978436764612252	a red motorcycle is parked on the gravel	\\x499d81a798a26f219422e222da1beea461a3751bb69ff21bb3a644a198a26490562162a7a72a769bbf239720a9a4e29c79a2749d8898060f3621c41d94982f255ea4b020de217ea23e9c4aa0f39c052cd126bea5229c59a86d1ef88aa11c67a7d22308aae5a50e9c9326ef204fab1ca36727c3a6de05e614eba64117452a61251129aca7569827ab1ca6fda05627e814be27cd986a8322217623b5a24937a5a861a428a46625781c3028bf25c1ad5da2a3a335a53824a9a90f1c581d802ce21dfca8bfa340a3e68cce202a271b275e23da1c33a1a4a0112180281a9ce3a65d9e499c52ab24a57e1d4bad4ea13ea502a573a27a9be126492b7916ec1aa5276ea81130fda3a29e75a3aa21701f95a337958ea8d49ea62ca5263ca49aa55c2304190ba5129ee2a593a87d220120bb284a1a811d5534ef25d4228e1571262da1e998cfa21a2c362a7d9d0aa5e921f6a22e94832521249b1d33961da8a99bfa2b3e23039cf625c6a6382534a8f6add9a489a112a30aa8b6a9119b01a7b01d46264ea598246124109986173da88c1f232439a289aabcac56a61da7a7a113a4f523292b47a4ea2bbe2599224c271ba466a191256ba0ba241a2566a60ba93ca542a4e4229f24cb28e325179fa42114a060226f2196264aa1011d7ea3d9a312adaba1a5207e286422571a6f9f1da09d9d9ea5ab2aa422fca951a1af246fa33524d524912685a460aaad22e7a6b4aaa82234a5d61e61a47aa360273a96da1ec19adaacee9ec51d81a5b21a52a4cf2886a407a8e21daea9c5a00128dda507a19c200d2408a8179c8e26111d35985a2ab7a4b62436258d2044a9771885adc3a07a3377230e24a2a265a81517a81a6ea4e2267e2302a1ee28b71dbb1e9b27b18d382a669e3523f1251c25ea1acaa094ac061812a5d4247d269e9e6d201f27e724d42211a4179855269526859f1badc1a4f52817a1b4a4e3a52329e4a40b28f6a8cea9c21c73a423217d1a939c7a26839ef52578a0ffa1df2765a537268a2021a8a425bf9e1e14662b162831a23e9db21b91a26128702aeca434a24d26afa83c1f9ca9e4a4f49c7618bba5af1c32216aa621241d281726fda2b99de423641fe0a5f7a1ce23ab24738e8024d7283b2606a6f01b98a51a27bba9288e0729f4245d9a1d245422772bfe293f164f285325fb24bd243915baa47522699b1d24c92843a883a76ea6f225fc2aff20f7205725f81f3923a5a52f28381f18a3372603af2c21839d7d299012451f03a5961dbda058a9761d5ea41d22e8a84126341c2d252f2021a9140ae8260ba40398851a15a54d29339bd99ef19ae627ef23312c4b24a5a3aba1b3998c1043a293214397c1a66a2a63273824eaa876177128bb224ea505223fa240237ba5641aeca1f22698a068a72f282a28641dcfa0d29ca59870a07020c2a23caa749c7225fe1a2a9b50a82aa0e5a503a277a5fca2c7a52c28b39af49a18250ca6f11ffd9e8e1a84a8602664245fabe00765abdb202a278a258ca51d9c98239aa81503dfa8b3285a2545a7429ce2a81fa95ca68190afa54a2568212ba34ca51126589bc11fc8a8b5a3b9a402219f99ac1c109e3c1c3e24d61e1b1400a3f225979d09951d99531f1da51c23c8a4d6a7c4a0dda458a4eda7bd98d7a41a1f02257424d62876a0c3272b9fca211ca655216fa5ab180c1e712014a71125a1a66ca9a49b8729ae238228ba2671238f1ca0a4f4a8321ced212e294822dc240ba686a69da438a63624598e3c1da9228c9cf21fb11827286fab1e999d21ff1de2200e20ffa2fc27239f151a1718439f819c5a24c1ad832058a1cc1c5e2f009c599866284922602505ad3ba934a44fa06aa6aa218da035a841a93fa87ca8b0232c9f2ea560a4579d16a7b8285229af9c382878221321bd9d0d269e9c4724381e5e265ba0929cd320dca791a10295f2232b2697a7b1208ea64c287523d9a72a183022cc2109232123d52895225d200b9fa1989a282ca5bba342a812a6a018451df724c9226a2ac1a337a5192782a66724d29302a13f22c91d4c2b102c79a8471a622510a461159da895a108a07921921720a8f59c29abbf2779a6c7247ea80928249d0f958ba4eca24d1211a99e1f0e254920a0225a1774363e2458a0bca282a3a29d52a22828d31a	siglip-becc61cc2cc9	f	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-02 08:16:33.033907+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2/c8474ad2	f	\N	\N
10	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-02 08:16:33.377874+09	160	120	none	t	\N	\N
11	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-02 08:16:33.377874+09	160	120	none	t	\N	\N
7	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-02 08:16:33.377874+09	160	120	none	t	\N	\N
8	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-02 08:16:33.377874+09	160	120	none	t	\N	\N
9	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-02 08:16:33.377874+09	160	120	none	t	\N	\N
12	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-02 08:16:33.377874+09	160	120	none	f	\N	\N
13	cat	cat	5	\N	1	a cat	\\x5821701c6ea551a01e1677206399ca9f7521aea7bea57314941efc1f072a3123bc9d5ca2661e9820552858a11f24e197052618a660240823c69c4b21dea4c4a6c49dbc9d32a82a24faa684a5e1992d9cc120b127bfa32ba5a32870278212a6213892bdab15a859a159a1fa8ed5a54cad5aa692a4842328a722a740257322321d10a31a9c01115e1d429b00a6dd247321c3a6bf1fad98cb24bf1f7824b737f7a642279b8c521c64a476273eaab3a10c983024cba0bf257c9e9118e096ad26319e15a23726492205a0571de6a2d709831ff82647a39414d3a6291cb818bba7f422e1a5499eda24a8288f244820151420a66f1e98233e21422334104927f7931b99563040a0fe27fba3f01d73a4bda4069a3d98e0a4b7273d27699c76241a26009c2c2584a4f7a30a24961cc09452a52b1ce5a5a734d0a14da46915d121ba27aa257aa5f9a4e22b532158229d9ed128b1245b1e23279ca11f215d9e0a9b6f26b91b29a28ea07aa29aa935abcca4361c5fa115a54728c0aa7625dea33ba37726c3a5331e38987b23c6a3b8aa1f9ad221cb26891a9aa20b9558235822ae10519caeab7188379be29556a814269aa2052556212da4192174a0471bdc2186a944a53b1c27a47a891a1d2b9d40a02899c098ff1ec01eab21e1a08021f623c217341f2fa1f8250f1f0024e89c5f29c920eba64424a1243b234b9d3e8c18a0ae9fb521aca1e9a5e41d3b21661c73a81b23ce9e6ba5ed9e64a59227bea4de8e9c1a69a84924bca30fa7a11eb2a5f020d7210ba49da4dfa4dd9aeaa4531c2e2840a54624079dd8a3f82a0e1d2d23f19c1422831a1024b12335a09c2993ac2f1f6c3468247f1ce525ec1c4219cd1d2c9e6725d7236ca57a9f8a218c1d332048223629cb9bcb9ab5a14f27ae9cec2497ab6f1f1320159542264ca9fa2574a4129aab97ff921824b40dde1d27a4c926cf9aaf21789c4c9c0ca7d1a17b27162c222714a558196ca51023041e5924caa09da55b1fa1a598208ca762a29fa925a4121c45a6d69cf6975e28391d4c0b76a21728f194352854a1b020782267a8aca3ee1c2b21f59e9fa0969ff3a7f61f1f24fb2280215e1fe3886227402641ab69183ba1231cc81de5998d94882d10a4bb9e3ea9fa25c997df27732541a0fc14a0a755a4b49b068bc620181d889f93a0a328ce213b269f20869820aca2a622246022f7a925200f1b9a2173278ba3aca0ac2623a8741a29a02f1df2a142a95c1820a6f59bf6a21627b92478a486a5859dc6a4bfa46121ca2b7724621f1c9fd6248196241f21a27516972825a4c0a6cb1df79621ab8c1c8627d022ad9984a13726151d37237aa6729f2f209920c098582365a17ca9a525b024b8194f211c242fa57311e7a5bda11a954da3421f48a0d11bdc284da070a160228d92c20f9c261d1fdf2605195ea119212d9c8b2cdb194322b222109d5c9735991fa43825bd22ed17a32913277122da2615a815223fa08aaecf26af1f54aa47a4fb256ea55ca7c828ee281da103a10028ce9fa3a3f9a22ea91c9159a5211f5aa70da005a40c246d29d4221fa6cb2b3a2935a4ec2858a35ea0e0a54e24709deba3359c3b249a2600a52793b01fc21dbaa5fba7a618ad9e84200c232498a3158424af23a926f99f3a1c3c9f58a1441f68a10522b11a4a2503aacb9d841f5d9c3806b11fc89d97973b9e36296d9a11246faa021d091ed42b36295ba51026a221ee26511937a5be21c59dcb2317a1c1209521032575a42a249b286da4189ea5100724c09d67a9099b39240aa303162026162083a41b882c1f29a8791cd9223a216cae48a6a01f0da04231d81432217f956094e827e7a2e725829b1325bca0f620791e2b27aba82e2b6d89d29c03a02c9fc1a688a63aa50126e426282909a70614582528a0e819fba6c2a09023392ad6a66926d71c4d2369a59099548f129ae61fab9af421af1ddd2a9d9596244928d116d89e2419582480a2c19f0424082b9425d7a4f8a1efa54f258a97782477173ba4be141394faa24e9c4d1a13a62399302303a72218262c172e29218f21bb272ca08621119852200f2153225f19059fa01e16a6b19888a7e922faa62ba98a1d8ca6f4a7b0118a1c581f45a7f91d98a3f022241648374514c0a7f49617a75724671c55294023	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-02 08:16:35.32156+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f	\N	\N
14	cat	cat	5	\N	1	a cat	\\x5821701c6ea551a01e1677206399ca9f7521aea7bea57314941efc1f072a3123bc9d5ca2661e9820552858a11f24e197052618a660240823c69c4b21dea4c4a6c49dbc9d32a82a24faa684a5e1992d9cc120b127bfa32ba5a32870278212a6213892bdab15a859a159a1fa8ed5a54cad5aa692a4842328a722a740257322321d10a31a9c01115e1d429b00a6dd247321c3a6bf1fad98cb24bf1f7824b737f7a642279b8c521c64a476273eaab3a10c983024cba0bf257c9e9118e096ad26319e15a23726492205a0571de6a2d709831ff82647a39414d3a6291cb818bba7f422e1a5499eda24a8288f244820151420a66f1e98233e21422334104927f7931b99563040a0fe27fba3f01d73a4bda4069a3d98e0a4b7273d27699c76241a26009c2c2584a4f7a30a24961cc09452a52b1ce5a5a734d0a14da46915d121ba27aa257aa5f9a4e22b532158229d9ed128b1245b1e23279ca11f215d9e0a9b6f26b91b29a28ea07aa29aa935abcca4361c5fa115a54728c0aa7625dea33ba37726c3a5331e38987b23c6a3b8aa1f9ad221cb26891a9aa20b9558235822ae10519caeab7188379be29556a814269aa2052556212da4192174a0471bdc2186a944a53b1c27a47a891a1d2b9d40a02899c098ff1ec01eab21e1a08021f623c217341f2fa1f8250f1f0024e89c5f29c920eba64424a1243c234b9d3d8c18a0ae9fb521aca1e9a5e41d3b21661c73a81b23ce9e6ba5ed9e64a59227bea4de8e9c1a69a84924bca30fa7a11eb2a5f020d7210ba49da4dfa4dd9aeaa4531c2e2840a54624079dd8a3f82a0e1d2d23f19c1422831a1024b12335a09c2993ac2f1f6c3468247f1ce525ec1c4219cd1d2c9e6725d7236ca57a9f8a218c1d332048223629cb9bcb9ab5a14f27ae9cec2497ab6f1f1320159542264ca9fa2574a4129aab97ff921824b40dde1d27a4c926cf9aaf21789c4c9c0ca7d1a17b27162c222714a558196ca51023041e5924caa09da55b1fa1a598208ca762a29fa925a4121c45a6d69cf6975e28391d4c0b76a21728f194352854a1b020782267a8aca3ee1c2b21f59e9fa0969ff3a7f61f1f24fb2280215e1fe3886227402641ab69183ba1231cc81de5998d94882d10a4bb9e3ea9fa25c997df27732541a0fc14a0a755a4b49b068bc620181d889f93a0a328ce213b269f20869820aca2a622246022f7a925200f1b9a2173278ba3aca0ac2623a8741a29a02f1df2a142a95c1820a6f59bf6a21627b92478a486a5859dc6a4bfa46121ca2b7724621f1c9fd6248196241f21a27516972825a4c0a6cb1df79621ab8c1c8627d022ad9984a13726151d37237aa6729f2f209920c098582365a17ca9a525b024b8194f211c242fa57311e7a5bda11a954da3421f48a0d11bdc284da070a160228d92c20f9c261d1fdf2605195ea119212d9c8b2cdb194322b222109d5c9735991fa43825bd22ed17a32913277122da2615a815223fa08aaecf26af1f54aa47a4fb256ea55ca7c828ee281da103a10028ce9fa3a3f9a22ea91c9159a5211f5aa70da005a40c246d29d4221fa6cb2b3a2935a4ec2858a35ea0e0a54e24709deba3359c3b249a2600a52793b01fc21dbaa5fba7a618ad9e84200c232498a3158424af23a926f99f3a1c3c9f58a1441f68a10522b11a4a2503aacb9d841f5d9c3906b11fc89d97973b9e36296d9a11246faa021d091ed42b36295ba51026a221ee26511937a5be21c59dcb2317a1c1209521032575a42a249b286da4189ea5100724c09d67a9099b39240aa303162026162083a41b882c1f29a8791cd9223a216cae48a6a01f0da04231d81432217f956094e827e7a2e725829b1325bca0f620791e2b27aba82e2b6d89d29c03a02c9fc1a688a63aa50126e426282909a70614582528a0e819fba6c2a09023392ad6a66926d71c4d2369a59099538f129ae61fab9af421af1ddd2a9d9596244928d116d89e2419582480a2c19f0424082b9425d7a4f8a1efa54f258a97782477173ba4be141394faa24e9c4d1a13a62399302303a72218262c172e29218f21bb272ca08621119852200f2153225f19059fa01e16a6b19888a7e922faa62ba98a1d8ca6f4a7b0118a1c581f45a7f91d98a3f022241648374514c0a7f49617a75724671c55294023	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-02 08:16:37.73594+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f	\N	\N
15	cat	cat	5	\N	0.832	a black and white image of a cup of coffee	\\xde18a5a68120da20de255f202aa49ea28ca1d1127a20b3a2ce2206a51b9f081ebf1fe4a25528798f5c15be1f75a225a16fa37da059a3439fca9f4c270ca4222366922f251d202ca5809d1aa42c2006291b9d59a88626fc2012199322202731aa4a2a21a1c1a1be2a9ba3a223bb22b1a1732358a4a9a38ea51292da18f8205c130f272fa595242499101ebb989426cd1a87a29124a2234324ac2662106a37219a49212da96f219b9b631de128e3257ca51121e020c1a15c27611629107a2a449320a7231c0a996c0fc51cbc287d9da19d572358a7afa11aa864283d2583a6e41c0022ba9c709a17a0b5a15d247fa08f2463192e23d925ce23aa23df25c404c2a36130a520fda0148e2d213ca0f0a2fca46ea4f91f4b29f41e41a6831d11281023a12c80a8ed1c85a44d2457a86c255999dda2a3329a206d9b32a6f02a93a05b1b6912b91d102aeaa30d95a4230b1f33a4279a3426f621819d3ba92fa30c266f2389a6c4a162999d17b5a865283913861d3da8712071a86926f72429214124e7264d244a2851a911219fa8b1a1fda65d2459ab1728b716c7207aa12b21ee254d2d14a24325c79c4fa9d8983ba82728259caaa8d3a6879d3026ff1ce49d269e822681a6d72596188a23db1df0a7fe8f382665242aa97b12aaa297a3f6a8e4243927aa1b4d9950235628062893230b1fbb202fa3f08beca51f26759e189db02426232625a7a4b624560fd6a87722d4a9b027e59754a5cc2c5faac421e427c19e09a5661f1aa7ce2673a7c8aa05a23a9f732067a9bc2959acc1aae8a44628e39c8ea052a338248c177c225fa2b3a547a013a2382366a6e9200c29b6a78b349c1ce3a7f92020a07d9a81a430a2a69d3728501ed322699e3324101c1c99c79e112574257627aa25d0244c2552a4c12167991c21189ed2a48d1e8b1aeda1e0223da2ed9fbb1c5629072010a72f22e127a49c982789a89a28b4a496a776aad82348a8910e37a623202721c69dfa2439a3749e1424a22470a5dd24ec9f921c17a07ea719209d24741776a16620a926c8219b90461987122824b92076a87014a0a19ba619a5cf200f97889f6b24e996d4254fa0432790a25a2c53255aa5a0a66ea343a2f6219d9d3ca94e2464ab66a028a3d6a74b9737244da28a14fb9d591e571a9a2485a15525139428a4fd20c82658a4fa9e6217fb9ddf15dca54ba121aa0822472253a35c287022b823b518d59e2f9ff0a04f9e2f21dd17bd9adfab1421d224cb20f324a91bd0a6b41d40a5e421c0a4c621c318b1a8612188a016a32394b224aea9e52c5421479953892c218aa107249b209121279e1da69c29c925fa26b1a371a62da2e50331264ca1ed1d47ad05231f1c389880a54da481a8d51a77a535278628ed1a53a435a1baa8b92a15a4b11c7ea06fa8822183a1129cc627652842a2339d39a0522583a38c9fada204932c235ba63a2598a3c18c699fa9b199a446263f9ad6141e27d62033244125cba1572180a184a83da4b79e77277c248a1ff71da2a154210b211525869994a87da11aa59da9d91205a41c9ea526129e831c24a48d230fa2f30f9fa81ea735a3339249245fa5881bda1aff2501abc728f4231aa47fa0f8a28aa7a31c83284e9c51151da75ca6239e719fcda71e1e33254d1ff023e2a435a5561d2b2441245ca3df1a259971a60ba04722ad280ca0fc23bc21c81f821e322209a7dd2d95a199a16ca0c8a08ba820a46f289127910fe996c5a7282b3da0272816a6b51c20ab481dcf174fa9e29db1171daf34a11b9ad0a036278ba3378c9c23112a589e37a35394c6216fa6f2acb9a73026ffa54f2e4227b11d66a02426e4a6dda1da21bd1f2ca62ca27ca592a09e24801fd0a82dae8789dda33090f7a9e81d0d134a2bd1244021b2a4389e93a45e1bee1fbc2403a5599d9f2a411e71a968a429a812a68e990a1daaa74822e29e71180a9cf3a5d096c31c2928dea4f0a1f0211a295499e727ed225322b12830a4cc2213a700ae7e2421adaa28dc9e13a94e2395a4e9921da61d21341264989ba2c823062e6ea5ca16bc1d1c26dc1f1424d313531dd09f1924721902a56825bd1e5f28b4a466249ca449add820ffa620a33e225aa2399fb29f5aa625a18e162d20fe3652232b20f51968a90da4ffa2b2228724	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-02 08:16:37.73594+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f	\N	\N
2	coffee	coffee	2	\N	0.999931291255928	a cup of coffee sitting on a wooden table	\\xf3931da929211da06726ca1c56242c26991dd4277d26149c9e10f0247615d31a3e98cfa4e426169c6c27929e8b95fc1d4222c398c5201e199622a92535a08d2566169aa630a51ca4bd9fdda4cda1242516a4ec26111d1322e828d1278425a821818f74217ea15629561c4a9c3a2487ac5fa56fa89ba8b6a8f7a4c6a3432818a6d0a4429e7e213fa45b902e249b23521a42a6ec1fb089f723dfa73018803769a7312415152d1d129ca221c7ab2aa43c24431b75aae11b9aa2f8a1c824a394291725195fa054a48ea04722489cdc1b3a18ec9ed7288f9c0625159d62a1e8992725e19eac10d8a589a0659f5a0486a1cb259f2407a9a62486a057a10aa654a4e6a5802d04a053a3bf1621a3ea2373a1401c639788a8632d5629b922eca97d26c5a315ac4c2667a411207f99d6995b2b2da6dba66533ff1da61f351179a5dc25952160a12a2bb41b4324caa2989e919ec627cda38a1c719f64a157ac6f1a832a17905622d0a3d5a07a188ea4f21a4c21639973234826901e0c27cc16bb9c8fa36b9c3321ba1bb01d97a8329d0e246ca2b9a23729329c972674a612245e9f57a43e2b412017289120da18e321641150267aa1a69ab2a19e259925ada43a26349ffa98a91a05a41c2611a50503a623fc9dff171c9e9aa1cd2258a0f6a157a8929c0c98ad28f6249d24f329bc9d14205fa14129c408bc1403963224a89e511c4e9d229d96a316a53c1578a49baf7519e0a299a6cba923a8d39ca1a1011bc4211eaa5ea021a617a07d227e1d0cac2f1d2e1531a8b8a79224c6ac8528c11f58a77f2110a80b99f11c06211322e0a48f2d1ca26c1eb1282ba40d2454aa539856342e2319a2452014a803a31ca762a7559e3d22f5a459243ba8c99b74283a20baa56924b294e8223c2193210da327ac92a3f9995308c724c2242b23282619288a27289c29a214a668a6101f3b2f61a452262ba9bf9816a9e727f3a59ea4d228d328252111245c24baa0e226c3a48d26c425e2a42aa817a1361c6499dda32ba2e0a2dba175a60029519dba9fbea1ea21fa1e1ca218243220b41b46a3e2a60ea6922898a896a5cda1a616ed211025959625a0811c621667285929dc26a2218ba4e3239524a6a0dca6f5299113f3a0d6ab6f2094a80127372831246e2830aa4e21a91f0b911d2c53250d9fa89fc79ae025bd13050c272a0f9b6e266c25932448a6739cd99bfea1059dd221c59c60a51fac352459a8841dc321d6a12d23518d17237ea10229da2845214a997d9f6ca211254d1a6a2a27269f9ed3285ba5ef8ec7a14a286fa24ba8111f3c1f86a0f51bb39dc52912a22b1f5c28702545a2502450125c9df29a82025e1a6f20b8a672280aae1c25669e612420a006a261a57f1293a807a2a31bd121a522d924b090bf21c9a7b31cf724111b4c9a67a4139ecc940b270fa838a20424192c7025f720152503a53d9cd92509a10928e5268e9f562de32100a5312410245f24e2a4a927ce1d161ec5ac5d1adaa9d0a2fea0dd2abca72e9496277b22c598ce2a1aa3b2a41ea42419b4261ca11e9d409cb6a34027d419e79f2228ada1982825160aa9b9a47c05ed2054237898ea9b2c248a236b29cf2b0a9b839489a107250529d924d515911ee21eac9d8a1d1f26282601a7359d81a30d26d2256125b4267523dd212bac15a4b9a3df22b2219da1f09c47a4131b86a2c29d96a45fa99422ee1a231da8989e257828e828391a43a11c9f36246f252a28fc2170a11021461e78a29123e719d124131422a924122d1e6a285616732190a359240c1d8ca0c0a439a7310170a1cc1ec1a5581c8bad75a474a0b1a79d3014a7c0a38428602a7824c9acb71ddaa5c5a59b28cb24cf121da93829962240ab731eec1efc1c109b231a9ca6d9a3da223d26ae26969cd3265899a326a79b32a2e8239428969bba23079b880ed7a342a29da3b22713a14fa6e623f19fd0199ea77028c2a4b79f3d1beda70b272895f821ee26d12b7f23149f41a324a69324341e42a0bd2649227e24d1a555a800a856a949a215a46898df1ce7a0322c9d2e66214d98f099dda5978f1fa7ce212aa00ea59fa4099da524bba822298ea4af2950a2a32ab11a63282d1dde242c23721fb312e51fab15d99f5e0ee436419dcb1b5b9bce953aa281a808a64220	siglip-becc61cc2cc9	f	1	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-02 08:16:33.033907+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f	\N	\N
3	motorcycle	motorcycle	4	15	0.9999962002877875	a motorcycle	\\xb62290a267a10b97620c6018b72118280025919fdea6f425eda0c5a1341a7ea0ec2222a4412db5283e2829976f294524ce9cbb9eee271029a125982431282e29d89f538de5197e9ce71f229e1aa4f02975a2ada15e2242a8f6a6b297dca7efa53d2b0ea3b3153d2689233e2284a906a2b820121e1da38a20c395ee103a2b382a962b039fdba707a9dd21c31eaaa6f31866296d2c872306a85425c521a535fda439242d286318f1991f284aa57aac6e991fa3c31b85240ba7e5a65825d025621c6a95ddaa149f9d1f0e990923092590247a1ee999ad9ac127592810a8511728a5bba154a85ba3432a1fa86a20d420eba1cca7bda8f02430282722a7a5df2710a1e12cca12a426d19e94203224afa8eb26e0a9cda4492ead262fa5c71af4a29ea055a538a55b9e0da4d71bcb24c925b222efa21034fe24cd224c92f0204da5bc213ea2522ea72a521de2a9292329a0629d7820cca08d283122b3a38125e125d9a44aa478a5b59e13a011a976a9c91b351ff3a4f3191ea750a19e97a624921dcca21028fd255ca427a2cfa7842652978b9276a401b0d8a7aea5e3a2a19cd6213929e021ed26792a4ca0661fc1a90aa5ff24292808a62421be2172a6b6a00c9c1c2712251f9e7126ce1dd029f2220d2ae69d8327542191a0072467a4a4acd09fe5229e09fd9a551a48218a1c942054a9402a342bdca064a8a0a25f22c824bf8fe721b69ed8a70f1801abdfac55a8a62427a4e0133b99af2783a2879d72a8dca63a9c07a812a7b0a0b99eba1d39a105a53c9f5fa4b7a3d5288c26a02b32a193266d9e5d258329cfa5a8208f25169f9e27372ce3a315981626b1adcb22653121a451a1c4a65aa4b421672432a8b529d59e16171924f9a62d28102952a5d92bd49d82a47aa115217723eba538a96e1d9c9aa01f312878abd21d482c09214128c62448a81525d4a41524e9a81fa08b288fa8072532a67428151f379d849ef9a5b4a4c61edda28628dea5ca221d26c11b7ba708a4de2a65a10625a81daba4d122aba45595a12a912a1ea6649fc3951ea6f71e8f1f7f990ba86e24d5a0d99f57208625c81d55a8a0a8df248e9e0fa7c6a834280f270fabd5a62b9c6c9dc4aabc219ea091a3df98522b6d29461c9728cb2846a03d2659a60029db97fd28aa1fec23dda22b291e2273a2402090269a20389b2926a79c9924069fde2549297caed9a4cb105b28c128f29c05939f1dbb21731c07a66129a5aaf8a7502913ac05a07c257d27ad25c9a597a51c976320329c9e227526d1239ea5fc2756a780254ba4fda98da249a7b11d832134201ba467a036a512a5dca870228b93e32c0f2940a487a534a6232253ab662bd2a9a5a6fb20ff2547a193a22ca672871f29449edd29a39cde29caa55414aaa08ba10a2433a2342378287128a899b0244a9e85a93ea721a305ad0ba5d924301feaa598a8dea6d82475aa9e9d88a508a703a076304724809a38a877164222e0a316a5362903a0f7aa10a8c2acc823562b6aa59295d214d81921a7b82278aafb97b2246fabcd9e3e1e06ab831d24a7b09f8e2c35a48ba211ac092435a15c2962a7202417279b970a1c12a11ea6772a47212c2c3ba11b25df2534a0fc9c3322b71817a98025a3a2689f44a162a5fe1bbfa8b8a598a2fd206c21a5252a2a72285828b8a69322e1262a212ca4228df9254fa510a4642af6a58eab99aa2728b518de8d0995c0215120662608ac69a1c921e329ab235a2a03256ca5ec13ada65e2682a84b264f2312261d2b7e185621b2a5ff2890197fa502218926a725672b8d9f6d215c2bbba5fe205b2944b0b818e1a68a19d5313a29b8a62b2df524672212b0c5a511a7209f6b284a2768a4c99ed8aca5a91928d0a7a8a8b89e0ca4752536ab902823236716fb2900a025a804a2d41fee27e2a251aa2a282b208d9cf6282aa6fc20b223a3243e29fba055a0d39bf999179e8c277723a527da2052974b249b29c5a0ca22c2988f97cb2c4fa89516e0a426ab29a2412a81234d26f32a7ca9911198282e254523139be9a04029a521022f4e2d249f841477a4231c9da5f1a45425a1a02ea423a09a23d0aa53aa3da478233fa29ca8132e15a3509aafa9371e9a2619abeda1142b832b3022baa821342e9dba940ea53b9e57a985a42f225b22	siglip-becc61cc2cc9	f	2	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-02 08:16:33.182711+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f	\N	\N
16	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-02 08:16:39.748975+09	160	120	none	f	\N	\N
17	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-02 08:16:39.748975+09	160	120	none	f	\N	\N
18	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-02 08:16:39.748975+09	160	120	none	f	\N	\N
19	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-02 08:16:40.080109+09	160	120	none	f	\N	\N
20	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-02 08:16:40.080109+09	160	120	none	f	\N	\N
21	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-02 08:16:40.080109+09	160	120	none	f	\N	\N
22	motorcycle	motorcycle	4	\N	0.9999715187922832	a red motorcycle	\\xa90a801fb4a4d0208029d51c67a1969f2b2175a3331cdf2295242da4562604a7332747a4402af5a3072b0ca12ba8931edda7b8219921189074247f1444a6842a9a2151a2571fdea8309df51c7ca3692b4d28b19bd02697a817ab3119b1a867a8b722d39c811e219de3259d20eea6769c9f2b329fb31d38a211a7fca7a429632a6a2caa284e860aa93da4508c51224822d41c8e2760a6e818ef1fd9a38c3609a8bc2072a5641a2498422687266aac7e224321f7a4f69802a45422f2a5332dcf1f6faa9e9c1ca3f2a8bc299a09b324121886a46c9f2ba93ba3219816a2a0a5fa1b9b252ba81c2031a6d5aadd9ae421c5a6012548a49822d728761e7c1b9f2246a9d230a1a6b50dcf9d3e922d254223b89c3fa7431ee72d9026752056238aa73e252fa5c5a1cda2c0a0079d2a28bf2af2a01e24a933891c51a6f00787a011a5de1cf8a65e2d3a28daa8a59b1da56da2bfa5e518a626b9a796846fa9be249d23e224481f30aa3ea24e9b81a739ab07a903a1340c7c9527a8eba1aaa570a4eda09d01b4a6b9221325d62169ab231b05a5a6a5b2abf2a55f21fba52b25899f0329042d70a3c1283e29ad292e246fa864a42c20dca2b628642808a501a2ada716a48da680a6629c3da33fa8992802a43723712aaca15da1482aec1ca1a2ababa6a3432248298328d4a15027dea22427c2a7d0241d24a5a00ba29c2437209fa9271e63a063a5909f6818f29dc6ac03a1b3a7742116a8089f4c29d4a119a4979826ada598e715b6aa0497b396d225cda13ba0bb22c2ab7da2f428e727e6a3d425972820961328e42cd1a679a133294da31699281def1b51a24da0ebad44a2ee31531c222a5f1fadaae41c469dfe9d2ba24aa56fa3cf299e9c729700293ba5bb22172511a5a9177795b920d8a4c7ac45a464a094a4bf9edb275528b12c22213a9fc29f98a4af956b1f83a005abd01c1e2433a489a0d9a9452a13a63824571d20a26c249ea0a0232f1d5a24d62a2b9ed127871cd4a5ea2889215b99dc2163a407a29da9431d2c2ab328c52077a72ba40e21162b7426e6a90ea08517efa1a09f65a35aa552a8d2a2f4a20120ee9e1220819b6d2aa025c7a757a095193d185a24b3a6fe26ec1f01a5ae9d442c9219092a2f2446a9b62c870b6025f9247c28bf22da254a005a27371a1127e92922285a28a42396a1f3004129b2a7e01c1c2285aa0baa2ba77c1e81242b98e72809256ea282260e257d288e9c7025682277b04126369e1128962651a5bb95a124ae217528ae9e3a210e2106ab5f29d29b8724d227e9268220832893a2cb9e57298fa63429ce97e9a73c249e99ff22f82a1ea6dea1fe237b95739df0a5b89803a3089b7318d1280aa6a7a514a5532b279ea6167b28679398247c235d2327a241a678a5c2a9a8242d283799a9a9359ddb27229627275ea89ba69f2073a4e6180f1c19a3be14a6a604a571ab3e2457a71e1a7328a5a1542467a55c2bc20fdb272b9cb020e121a1ad6daaaca8971c5629e6a2a2a489a5cb21a7a80022faa9a02803012ca6a7a2b8a667abc2a62fa695a5ff2ad52206258aa0101acfa68a299fac159fc7106a272c9a40a8aa1fe6240727132ce5a8f124c423fda602a5631c9b2236a7b828a2217da36c1de61dc8a05da8cfa3a3a8a91ccf27c09e3429a4912c29f12c10239daab6222aa66d9d95239729c21c08259ba426a6c627ce285826b52db123e32720a3f49cbaa7a224a71dbb28e221072a609d62a8a2a4eda13a23389864a0f225a2a72923cf1e152a7ba489a47923a29c5ca81a1ad920ae988028d622eea4f8a1179b59a8cbad26228da5dd245c2ceb20ee21f1299d10a8a7d9ad34a24daab0a005aa058d60a032aa04a97aa4b9ab45a42b1fdba442a35ea3b499c42aa0280124122953a13ba6a7a0001d76187b243fa90b270d218da921a4079ff0972fa0852a4f249da8721ebaa8bc12481cc42743a322a0a82845222f28252baa23941ccc28cf1a4b2541a2f21d2ba732a736a14a238b203826ae984ca42d180c2a3522f525549d2a26ae26f7869f2ba129dea8fe9daca5b920519f4222a3a205a59420089ce4a583a85dabad28c325d72179a6a1274ca6e813669b791b829d86a929249a1c072ace2411a84635a729e51d939b7ba8e62506a41c2a3225	siglip-becc61cc2cc9	f	2	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-02 08:20:43.835335+09	320	240	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f	siglip-becc61cc2cc9@263532864431649	rapidocr-3.10.0+zxing-3.2.3
\.


--
-- Data for Name: review_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.review_entries (id, source, verified, is_plain, confidence, first_frame_id, concept_id, pictures) FROM stdin;
\.


--
-- Data for Name: scientific_names; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.scientific_names (label, source, is_users, name) FROM stdin;
cat		f	Felis catus
\.


--
-- Data for Name: segments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.segments (id, file, captions, is_starter) FROM stdin;
1	695cfd4dd35455b81b1038ceddd601629175c5782e82b6ccb64b4a9985f79c9a	2	t
2	f5e44714866bad099dd68a1f2c0c3b7e9e4bbbe58990ce05150d5d1dd2fdb404	1	f
\.


--
-- Data for Name: shapes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shapes (id, source, kind, name, points, loiter_s, first_id, is_removed) FROM stdin;
2	gate	zone	bay	[[0.6, 0.0], [1.0, 0.0], [1.0, 1.0], [0.6, 1.0]]	60	\N	f
3	gate	line	door	[[0.55, 0.0], [0.55, 1.0]]	\N	1	f
\.


--
-- Data for Name: source_states; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.source_states (source, timezone, gap_s, accepted, skipped, dropped, last_frame_at, last_heard_at, error, began_by, things, clock, finds_everyday, is_shared, named_zone, unplaced, position_error, reads) FROM stdin;
dock	\N	300	1	0	0	2027-01-02 08:16:40.581262+09	2027-01-02 08:16:40.581262+09	\N		t	\N	f	f	\N	0	\N	t
house	\N	300	4	0	0	2027-01-02 08:20:44.190133+09	2027-01-02 08:20:44.190133+09	\N	\N	t	\N	f	f	\N	0	\N	f
yard	\N	300	2	0	0	2027-01-02 08:16:24.615465+09	2027-01-02 08:16:24.615465+09	\N	\N	t	\N	f	f	\N	0	\N	f
gate	\N	300	7	0	0	2027-01-02 08:16:33.31904+09	2027-01-02 08:16:33.31904+09	\N		t	{"run": [1772452800.0, 1798845393.313742, -26392593.313741922, -26392590.313741922, 7, false, false], "skew_s": null, "stuck_at": null, "may_expire": false}	f	f	\N	0	\N	f
north	\N	1800	3	0	0	2027-01-02 08:16:34.849582+09	2027-01-02 08:16:34.849582+09	\N	\N	t	\N	f	f	\N	0	\N	f
robot	\N	300	6	0	0	2027-01-02 08:16:40.054228+09	2027-01-02 08:16:40.054228+09	\N	\N	t	{"run": [1772456400.0, 1798845400.040204, -26389000.04020405, -26388999.04020405, 3, false, false], "skew_s": null, "stuck_at": null, "may_expire": false}	f	f	\N	0	\N	f
\.


--
-- Data for Name: stored_answers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_answers (id, frame_id, question_id, thing_id, track_id, raw_answer, shares, merit, is_hidden, taught, taught_by, answer, confidence, is_verified) FROM stdin;
2	22	1	\N	\N	taken	{"free": 0.0828, "taken": 0.9172}	1	f	\N	\N	taken	0.9172	f
\.


--
-- Data for Name: stored_deployments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_deployments (id, source, site, start_s, end_s, given) FROM stdin;
1	north	North	1772323200	1772582399	{"end": "2026-03-03T23:59:59", "name": "North_2026-03-01", "site": "North", "start": "2026-03-01T00:00:00", "camera": null, "source": null, "outages": [], "latitude": 60.0, "longitude": 10.0}
\.


--
-- Data for Name: stored_objects; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_objects (id, map, cell, concept_id, confidence, x, y, z, extent, place_id, first_seen, last_seen, views, votes, best_thing_id, best_merit, vector, embedded_by, appearance, is_whole, is_verified, is_listed, missing_since, moved_at, arrived_at) FROM stdin;
1	map	0	12	0.95	0.006	1.3	0.6	[[-0.463, 1.3, 0.307], [0.459, 1.413, 0.7]]	18	2026-03-02 21:00:00+09	2026-03-02 22:00:01+09	6	[[12, 2858]]	20	0.59027	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	\\x000000000000000000000000000000000000000000000000000000000000000000000000	t	f	t	\N	\N	2026-03-02 21:00:00+09
2	map	-16777216	13	0.95	-0.293	1.54	0.781	[[-0.348, 1.54, 0.723], [-0.241, 1.601, 0.84]]	19	2026-03-02 21:00:00+09	2026-03-02 21:00:01+09	3	[[13, 1722]]	23	0.08621837745347943	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	\\x000000000000000000000000000000000000000000000000000000000000000000000000	t	f	t	2026-03-02 22:00:00+09	\N	2026-03-02 21:00:00+09
\.


--
-- Data for Name: stored_texts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_texts (id, frame_id, thing_id, track_id, raw_text, text, key, format, confidence, box_left, box_top, box_right, box_bottom, place) FROM stdin;
1	22	27	\N	07	07	07	text	1	0.61	0.42083	0.78063	0.59	[0.16943203573707732, 0.23565378507146637, 0.713880025526484, 0.6834303864478559]
\.


--
-- Data for Name: stored_things; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_things (id, frame_id, concept_id, named_id, prototype_id, captured_at, seen_at, confidence, box_left, box_top, box_right, box_bottom, is_verified, source, raw_label, is_confirmed, verified_by, part_of, is_added, moved_from) FROM stdin;
13	12	8	8	\N	2026-03-02 21:00:03+09	2026-03-02 21:00:03+09	0.95	0.86	0.45	0.94	0.7	f	gate	person	f	\N	\N	f	\N
14	13	5	5	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	1	0	0.0006	0.9142	1	f	north	animal	f	\N	\N	f	\N
15	14	5	5	\N	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09	1	0	0.0006	0.9142	1	f	north	animal	f	\N	\N	f	\N
16	15	5	5	\N	2026-03-02 21:00:02+09	2026-03-02 21:00:02+09	0.832	0	0.1208	0.0558	0.9866	f	north	animal	f	\N	\N	f	\N
1	1	11	1	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.8494	0	0.0005	0.9171	1	t	house	cat	f	3	\N	f	\N
2	4	4	4	\N	2027-01-02 08:16:24.510134+09	2027-01-02 08:16:24.510134+09	0.9223	0.25	0.05	0.7	0.75	t	yard	motorcycle	f	\N	\N	f	[0.5439, 0.3317, 0.8727, 0.6897]
3	2	7	7	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.7721	0	0.0004	0.9997	1	t	house	dining table	f	\N	\N	f	\N
4	2	6	6	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.6059	0.2802	0.0456	0.6983	0.7648	t	house	cup	f	\N	\N	f	\N
5	2	3	3	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.3452	0.5242	0.1762	0.7041	0.8243	t	house	spoon	f	\N	\N	f	\N
17	2	3	3	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	1	0.55	0.15	0.7	0.8	t	house	spoon	f	\N	\N	t	\N
18	16	12	12	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.95	0.3298	0.3274	1	0.8943	f	robot	table	f	\N	\N	f	\N
19	16	13	13	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.95	0.4693	0.3185	0.5307	0.4297	f	robot	mug	f	\N	\N	f	\N
20	17	12	12	\N	2026-03-02 21:00:00.5+09	2026-03-02 21:00:00.5+09	0.95	0.1595	0.3274	0.8405	0.8943	f	robot	table	f	\N	\N	f	\N
21	17	13	13	\N	2026-03-02 21:00:00.5+09	2026-03-02 21:00:00.5+09	0.95	0.3161	0.3185	0.3891	0.4297	f	robot	mug	f	\N	\N	f	\N
22	18	12	12	\N	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09	0.95	0	0.3274	0.6702	0.8943	f	robot	table	f	\N	\N	f	\N
23	18	13	13	\N	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09	0.95	0.1628	0.3185	0.2504	0.4297	f	robot	mug	f	\N	\N	f	\N
24	19	12	12	\N	2026-03-02 22:00:00+09	2026-03-02 22:00:00+09	0.95	0.3298	0.3274	1	0.8943	f	robot	table	f	\N	\N	f	\N
25	20	12	12	\N	2026-03-02 22:00:00.5+09	2026-03-02 22:00:00.5+09	0.95	0.1595	0.3274	0.8405	0.8943	f	robot	table	f	\N	\N	f	\N
26	21	12	12	\N	2026-03-02 22:00:01+09	2026-03-02 22:00:01+09	0.95	0	0.3274	0.6702	0.8943	f	robot	table	f	\N	\N	f	\N
28	22	4	4	\N	2027-01-02 08:16:40.520626+09	2027-01-02 08:16:40.520626+09	0.3427	0.6747	0.2461	0.7475	0.364	f	dock	motorcycle	f	\N	\N	f	\N
29	22	4	4	\N	2027-01-02 08:16:40.520626+09	2027-01-02 08:16:40.520626+09	0.3296	0.4966	0.3835	0.5235	0.4868	f	dock	motorcycle	f	\N	\N	f	\N
27	22	14	14	4	2027-01-02 08:16:40.520626+09	2027-01-02 08:16:40.520626+09	0.8743	0.5569	0.3318	0.8703	0.7096	f	dock	motorcycle	f	\N	\N	f	\N
\.


--
-- Data for Name: stored_tracks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_tracks (id, source, concept_id, first_seen, last_seen, frames, best_thing_id, best_merit, best_seen_at, votes, is_open, is_long) FROM stdin;
7	gate	8	2026-03-02 21:00:00+09	2026-03-02 21:00:03+09	7	13	0.13435	2026-03-02 21:00:03+09	[[8, 6279]]	f	f
18	robot	12	2026-03-02 21:00:00+09	2026-03-02 21:00:01+09	3	20	0.59027	2026-03-02 21:00:00.5+09	[[12, 2853]]	f	f
19	robot	13	2026-03-02 21:00:00+09	2026-03-02 21:00:01+09	3	23	0.093762	2026-03-02 21:00:01+09	[[13, 1722]]	f	f
24	robot	12	2026-03-02 22:00:00+09	2026-03-02 22:00:01+09	3	25	0.59027	2026-03-02 22:00:00.5+09	[[12, 2853]]	f	f
\.


--
-- Data for Name: taken_files; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.taken_files (ledger, path_digest, size, modified_ns) FROM stdin;
\.


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tallies (prototype_id, source, total, frames, is_stale) FROM stdin;
1	house	\\x99567eba749523bddf13253cb3a803bcb2dccc3c3846993ba2bf8a3c497cc53c7025b33b2c76fa3c6c91cf3c428e82bbb6bf133ad4f09d3c08bcae3aff5c5a3bc0b707bb9ae699bc7b71dc3c3cc382bb7780ed3c773cd2bb106db1ba0889bf3baf4f483c815818bb8493183cebcc233bdfc1523c4113b53ccaa606bc5695b13cd8c9cc3a4a34d3bc19f1a5bc438783bce698f7bbe89a9bbc71ac39bc0280a43cd8b682bc7b83dd3ced2da23bfd59423c7c001d3d1618fa3cd28db03c9a0e353c8619f0b95f7c2e3c07cc2fbcfac42a3d91c48a3be74789bb5547873c61ec90bd9dd7abbcc1ef0dbda46513bd0cbf16bd1fd69ebc8fcc78bcf45b083d5af4c2bc9c0c9abc9030c8bbb8c22f3c72e187bcae6f0bba0ec7853ce852733cbb464a3b6737c8bcf08cfd3bcb0536b94be17e3c63d2fbbc6dfd053bfbffef3eb316edbca620863cc194a23ad79ba53bbe3a82bbca36343c3ddc78bd343e85bcb280873c4c50683b39a54ebd81177c3ba93d53bcdcf43ebc19fe983cd65394ba6f28e53aba9f243b81de0bbc517b8abcb7be11bc96e2483c81f188bb5c867b3b8744073ba17dddbba4dc1a3da2d791bb9cbda03c2093a2bb5e382cbcdffc3cbbf8eba43c6e14dcbb037c153a97f0babcf01611bce8acecbb94388b3813cb30bc2665b93ce2df933c18e820bddeb9943c30c210bc85d72abcfd42c1bcfe898abc6bb2bcbc00f6af3ded7b00bc55556abcfce8d73ab72364bc18347d3c82672ebc0e09883b3069ecba87f810bdd451ac3d13ba2a3d361c573c108b3dbd2198cf3c2caa78bc999082bdf073c93cc8dc8cbc5b1e023ca7e92fbbccc53abb075f6b3d48aac5bc3b6ddbbcff9f6c3e31eebf3bb5cbf43b3791263a9f24afbccb89bb3c0d9f323c4b0a2cbcf139653db077763bb355883c6b4259bc18f5d2bbd528d2bb23cef83ced9a79bc3341913bb924eebb6b732cbcbeef8abdd1e64d3b425e503dacd902baa8cf4a3c38007abc8ba11abc354f0f3ba8bc91bce1455e3b0988293c8b512cbb3c586e3c9b0ec93c1705d23b1085e13c338cd93a765f97bbecd271bc87648dbbdc6b263c8945773bea08b63bdbed12bd674ea6bbdbb8813c0d8a4dbcb32657bc58e1263d424086bb77dcd23c5d74cebcad4a823c96b0ebbb88e48abc25b2673dbc28083cb6ec023db220123c0c3a1b3b59583c3c3d792c3a6cf4c93cd0472fbc3ec254bba33436bc72c3b33cc817b33c2f9a95bc5043c73c8d7fe6bb04401fbba111553bdf9b80bced7bc33cf62ea2bc142d4138f3cf743cdb7abfbbf4dbff3af571c3bb4f3633bcdb9b593c9d050bbcebc23ebc70ed0abd6a3b92bb457701bbfb98153d29b49e3cf194933cd0683e3d2671b7bbac86023cc0d52bbcfd29283d8d7218397d78973a7f6fc0ba6c4a863cb40cd5bb712e8a3b6fc3a9bb094ca4bb5ccf72bc73c9a2bcb18ca73ac80f8fbcf561f3bd2c9a2e3b13035cbcaa17d3bca16a39bdd26d04bd1c5a9abbc02234bc3b25603b7079383c58ce43bdd4ce0bbc7e17c4bc7bef02bc679f4f3cd0b0af3b7a8481bd8aeda53bb9c6a53a5c1906bde0f6f6bce54d923c2eb698bd6e9b103d6616f83b920febbc32d02f3c7f0602bd8c6c21bb5b1e9e3bf3b3203c215f423c640b9cbc20d3b13df98643bc257dcd3b1e2d163d836285bc3ba6813c608f4abd13640abb11c68a3e99b9653c6b1f43bc5fa9083cb07702bdfb6860bcaf82e3bc2d42ecbc67a0cabb859a473caa939ebc651e8b3cab5307bd1a2379bbc5710e3def31073c813cb7bc5e1d8d3ca64a96bad60c5d3cde83273cf652323c049b61bc93d784bd104672bcf82b3fbb34650a399ee9983c2143983cd06f653ca80dc53c1514033dc939f13c540785bb3a2145bc1377c2bc41f0ccbc1b0ce23b1d54e73ded2b8cbc764fca3c8b6025bd60e917bb4bc522bdd2d3fc3c185ebebcf9ca93bc803c1a3df36d1a3db791243cdb28823cf1888b3c214617bcf336dc3c276e98bc6993d13c9f7db83cf4469cbcaa4905bd83e122bc8db6863b43872cbb839a7bbcbc6245bc35f95bbcbc6a3bbce89acebcbbfc1f3d471daabbef46f7bbd8c837bce64d3d3c5035df3b928943bc2f0a833c2944063c417f763b8db168bcaf46dcbcbab2c1bc2632123d190013bddab4b2bcc7a639bc78bed43a32a83d3cb50da23cb3afd2ba9aab04bce417903b7933cc3a12d80c3dd3142b3d6288db3cd64b343cd15291bc71527c3c759b923c48cc14bc0575dbbca3a63e3d2f25723ad0541ebc8fb37abd15e90d3c108412bdb614e03c27e8063d0226863cb0cb0d3dcdf845bd3cbe293ccb1df53b6a6e21ba6d92833d4c66aa3cf597e1bbb509f5bb00d458bb63f0bb3c39a7773a7ba8803972ed443d31d361bbc5b3cd3c1570ad3c596a923caa0ec9bc21558ebbdb177bbb98b13fbcc1a0a0bb45403a3c67a698bbb409acbcb5e583bd8596863cde270bbdd17cb03baf6a383cbcc53abcb392653cc126aab96fe4623cc4bc2fbcbf45203db83b1b3d8faa283c6c3729bba8a2efbb07864dbc061ba23cbd93493bf6494d3dffe6c43c51d5d3bbd1581a3d9865abbc26d2ddb917d538bce237093d22e04dbce46a09bdb419e23b0a71e73b5ecb10bcc6967e3bc45bb6bbbe93383d7b3942bca069e53b70760b3d4ffbad3c10a948bca8098a3c65ff493aa67babbb9d335ebb9b8b20389cbc4b3bffd50d3c0800d7bc244c0e3db23ec1bd9286a33c8cb2ccbb3f1b8c3c240904bc7ec140bc6527acbc4aee4f3a416112bdc9ee40bce254743b13133a3cf096543c59239b3c95fe15baceec373cba1bf9bcde57963b81da9e3cee1b623b7f7149bb50e38cbc8d58c2bba58a99bad96ee13cddeb01bddcf146bc858f803c8f23833d5cf0ad3caeed1e3c39a3a23ce162a0bc929787bbe51bbb3cb71421bc0229013d77a6dc3c8eb3f1bba9b6aa3d4d523c3cbcf79fbc6818863c91f7813c21e88b3c004f9cbc271cf53c01b8b93b7ab9c23b32ad98bde5aa4b3b8d483bbd38085abc02bc1fbc19995b3d5681f7bc56b285ba4cccf23c525b4f3c0aac18bb40c2593df24663bc313196bc8ab283bcdd71243b2673d63cbe7e23bcb3c5a3bb040788bbbbbc76bcf400e83cd4763a3b37dafcbbb84a043d84a935bcccfb123d89afc43a434521bd572097bc5c75af381ca61d3c4e776a3c37f60ebb1f357dbb6271853c0439713ce8682d3d22d9793daa4361bb515b90bac21931bc53eca03caea0203d84179b3c57aaba3aee16d23b534cdc3baa72b5bb1a34b13b79d6c33ca6f8c43c6c2ee0bc21a0a6bb862b70bc90a6c13c6f4aba3c4a29ac3c058ed63c5caa6e3cb3ab3b3c3a6f85bd439d82bc3a2f77bc2dd05b3c4c47363cab9f33bc07fb9dbb51d988bc4a6d623b6cb850bcfb3db8bb3cca92bcddd62bbd747e523ceacd5d3b5d64a43b3f0e15bb83cbb33ce5f40e3dba051d3de714473ba36428bc3683e3bb86ba863cd8d9ad3c4b45053d36783f3ce9022ebcd6f7213c0ec2c83bf1054fbcc010723cb6d23c3bfd159a3c995d823a2c3b24bda58d443a44a6c53bb24c0d3da7c5ca3a635a2e3c94fb71bc90178b3c4872a13b428d11bc07f397bc7111e7bc42a598372df32dbc928cd93b501db8bcd10a8b3b8366b1bddba98ebcad7f0ebc9115f6bc99ad133e0177e2bc6bf977bcac81103d13014c3d9ef48e3cdd1699bd43d2b63b0b4dbbbcaaaeb8bc9d57133dcb61993c32d7593ae7af23bd9e0a273dd6b2523c14f867bd2a54ce3b3b7ddd3b36889f3bce0462bbec6a443be78bd3bcc41e7bbcfb4b5b3c749dc73c36b7d53cefc292bbaf51da3c84fd2abbb56cd43c88d774bbfd4e46bc23f77c3cce70123dc3b672bb9345773c1dd160bbd80bd13922dc7abc084548bc81a173bc3940f63c9c5d22bcecefc9bc0ec07c3c5f2ffebb1d0d3a3b3ac6f3bc3df80d3d3e4c98bcfeecf6bb749a673b36a7fdbccb5ee13c9afea4ba02ff3e3cbec2dd3c011c7a3de2e86f3c978ae2bb492468bcba86c4bc5d66923cbe82c63b7d4e08bcb698d73c491c493c0bb58f3cc71fbabc029c0abde50300bd57c32abd842249bc0aa182bcf40d0dbb28d59b3b62dc1cbc3438863d87a3d33d50c22c3c4aa509bb07f33dbbc89bbbbce7d2f2b9a7dbe3bcdeb8393c9a3a05bc78bba1bc87e693bc9b2aa1bb2ba4943c236817bd4046243df4cf91bc55e1353d33f449bc5c5b543d7b1e563b845b0c3d1a96a53baac59b3cca83653c3a4aee3b046b563a49a2fc3b2256b53a9213fbbb0fb1cb39328fdc3ec92ca8bb6d51793bc2616bbb05c5b9ba983947bc6f1910bd2703c1bc763c083c	1	f
2	house	\\x13c3563c64f451bc9dd22cbc226ee1ba08348c3989fa0b3bf5d9363c03fe023ddc08a03c6e2bf2bb1ac1dbbc0c7dbe3cbd9a1dbce49a38bc7876463b43c70fbccc8a5d3cbc3584bc3e13a83d1caf163dc7c5073d3726e5ba3aec2d3d0fa8883c7bc499bb3c6ad7bbf2b1fd3c3d01223d9919b43c9ff4923c8423063db3b3253de4f6fabbab67aab94da23c3b44b08fbb1addfc3bf73bc4bb704083bc2a063e3d36974ebc43aa35bc97c24b3ccd4708bd33c3debc944ff6ba9c8bfbbc8be5bdbcc093673d29b061bcda62b63a7e9ec73cf518713c40b9473c537a30bd29ca40bcbc0d173c2849c23b3ba463bc0f32113c5e66b8ba76c81d3aff38673db2f4463d49cc723d6250e0bb0250fbbc8ad920bdb0ab3b3c1e55d83bfe49d5bc41541e3babb22c3d2e938d3dfad6703c95c600bde07daa3ca4a0383c02aeb43ef7939fbc4418873c01a9053dad600c3b821c3ebbafe6033d034ea9bcf6488fbd3db22dbb64e163bc1c6d783be1a6903cc861e1bcf5a1dcbc730bab3cc501ba3cd7308c3bb040adbab4965bbda186e2bb5091f33b2ac921bb5b20613c8e28a13cf4f7913cad30cf3b8f2f3dbbd2a555bb071af83cee260b3d97f601bd6f1bea3a54f3a4bcff5737bc0c890abdae686bbc016f483d00e603bd944e0d3ce78e1a3ceb603dbcd982f9bceaa417bd94f89d3c2e06063d8ed9443c4cd3b4bcd2e3fb3c220622bc6e139c3d6c4c593a2b7bd43c5f1fdabb9888123c5f38863c0ed115bd945fdd3c7c003cbdc3a999bc8826c93d6aaad53c96eda5bcdce7583b4f7e5ebceec913bcbba9aabca8f2a6bce96ccbbb9f9581bc0cd67a3b6f52993c6625b93cfa34563c20d75dbc98f7813e6eb39f3c00a1593cdf8549ba79f01d3c6b93a9bc997d373ca1c447bc8444ca3db6e3543d8a42aa3b983c3cbd532f653c4c2805bcd23facbbe4f10e3c9d7219bc7c99113dd219463c8e5d76bcb221b03ca221bc3cf5299bbc534d89bc52f2aebcd0a1d6bb6e5902bc9d1a22bd5bc12ebdfc18793b1b98e63b50689ebc9d5d3e3bb5bae3bcd1f829bcc0b4f3ba0dcf943cf14ab23bc98659bc93f5013d58a8bf3c557d8bbcdce344bc8ee2f9bc9d8bd03cc849eaba206d51baacc48ebc4b2400be550ffbbc9cc8b5bc1f5f5cbcd72f94bb5ece3a3c2d1d273d97093c3c2b96dd3cfc264f3d588109bcf8b8ec3b592038bd6a3aa1bc12d79f3ced10053dcef9c0bc5a77243ca7be373c9d34cebcbab716bcf07581bbe48ae33c0b4fa23c6fd6c3bb2a2ace3c1eb3b93b5efa393de9385e3c65aa413db2bdbcbb8767f03c17712a3c941612bc97e4803c72db8cbccf7794bd95fef9bb41905c3c4dc23339ada65fbb879f4a3b7efe283cac3a913b7c89123c90892abda40e483d1a78663d4a8e1bbc0c7b0cbd85f153bcddd94b3c150a993c7fd9f7b9c0e53c3ca0b1d6bb2cf7fabc46eb013b8f1e60bd9ee99bbddda10abd15b1943c12d184bc08037c3a4f6627bbbcd6f53c0f5b50bc24dbb0bb1d470ebd377adbbcb83587bbabe000bdba3fe2bc860716bc8f2fd7bb864fb73bdb1d27bcd3aba0bcef8fe7bbdbd88bbc6bdd76bc6e961a3d5c8dd13c1b0e743d7d3826bcc960d23c0f97cdbb10aaab3ce16b303ddae3b9bc3bf6143ca8deb13cc0cbe2bbefc0f33c97d8863d01517cbcdf9402bba0b0c23c6816b6bd9560593c14ac2c3e9c2484bc772f2abcd87bd8bc26328bbc6082363c4de68c3cb74106bdd39c363d22a5dabbccb1e23a922f833c3218dfbc61ac053d7cfd213d8e41aabc2d107b3d7f89babb2b3190bc8e4d2fbcb7a5223c21e86e3cd561bdbc5c0c27bd2fbaad3b367753bb26fef33bfd17063d7f026fbddc37ba3b5cf9883da418213c3214083de6cd983c1afe08bd5fa0a23c76739abc8e90823c7e221dbd2ed403bcab58113deae111bd0cd9a03c5646c6bccc7b0e3def92e23b02dea6bb9a8cd0bb0d27bfbc067f96bc43b7d83b02955bbc2fba103dbfbebbbcb543593cf99fc33c012c783b3864efbcc4fe80bc24b35b3d8cac2cbcaab1a03c040db53bfa5d95bc88115a3c966495bc199aaabaed25543df62e523d7ab2c3bc2683ecbb1966b8baebb2c3bcb0dbde3bc5d2f13b0dd72fbb1f5701bdfccc8d3cac961abc9224fbbb26d10a3c02b2b03c8bfcb83bc9ae0abd1df513bd40d89b3c85c2d1bb6cd1e1bcaabe18bdd18e063dbcece13c62d161bd67a8dabcf96485bb5d7aadbbec7d58bde970373c62bb13bcb01172bc1cd81bbbc1476a3d409e2d3db5b5883b5fe2123d486f193dcbbf08bcafa8c73c911acbbc950a203ded6efbba92961f3d933ef53b0b8c7d3c5aac5bbcc754253dd5cd433c4e604ebc100d083ceb0bd23c8237133c0c0c67bb561ec53cb3d094bbe61c933c63b6e0bb87cdbb3c3e15293d7275cfbd4d209bbcf15f193af16e0b3d3d2f183d8f339ebb13a560ba1dd9b33b2b63373c28638e3bf6e9c0bc9b2e2c3df9a654bde40affbc610a2a3dcf5482bd27aa00bc7074af3cf3aaef3c5094b53cf021b9bc15d3b2bc4d7fe3ba6b520c3c563386bb55c6533c1f9fce3c3a2b7a3cc4b6b3bcba81ff3c8eceeabcc00ab03cb35789bc95af3fbdd9a651bca414e9bc6317b63bce57303c3589063c746e83bcdbe60cbc14cca6bcf934a2bce97f1bbd71054e3c5b5f71ba5d6f9c3d51dd213d32f187bcf4e4b0bc3e89c6bcd86f443c63526abde0be6c3d1a463abda094d4bc72671f3c56debf3c3fd528bce76552bc368bc5bc9e48eeb8d8ed233dc58cc8bbd9aa3b3d956994bb99b43b3de742b9bcbe748a3ab03c15bc905631bc7d43813c4b6546bcd18f663c180f0f3dc31b0e3d20f134bbacf0953c8544c9bb3caf30bdb3c3e7bca52e64bc5992a0bd856fa1bcf1119b3c9cf2e53b1643bdbcddf512bdd2b8dbbc67089b3c1ea64ebdc7b7b3bbbef8b0bcb206e1bc6f6400bc35cb0e3e5fe0883c0af04fbbcefe06bdd1e4ce3ac34b483cb4ff7bbcfbbea2bcfbce263d935d00bcf2db5ebd150002bdf64998bd7cf1783c46b66a3dae38adbc0647b2bab2359a3a81f13a3b6518e4bc4c0a573c40f24ebdfc6affbaf84b963cd1ee6dbdb29dd9bba9c5c73b58c560bd405db03be970e4bcfc02f6bb74b0913dfe9686bc2c6951bc771382bd3211813c279d26bc60802b3d8f33ecbc1f01843c58dae23c745cf3ba8738813b064322bce4c1c3bc75de4e3da1d4283c118d853d4e5327bc1b67a33cd8e5bb3c6d8006bccd739fbb6654463c8ce4163bc3e522bdc303b03c506d54bc8600edbb538b28bc743eacbc6eb87f3b9ad617bde60bb7bc090153bca6aa1f3c4f8f2d3ca6a3b43cef3f453dc2420e3dc1f80a3d3d0dd7bc3f56523cb610dc3ce242253c3e7585bc9f49a4b9622ebf3cc0e5a9bce90082bce78d4c3df9b5bebc7bcb71bd041d53bd3eec043db39c163b7cc6bbb99825a1ba73f0373cb01e0a3c68b5cc3c08f780bdfe2e2dbc311c393c996d3c3d4a54753c344c4b3d486da03cfd8cadbcde8a7d3aeeacd5bcfbbecb3c013210bd1160c93c4ad3693cfc4fc23c299b633dd9cf0f3be8ba2a3c0b39b6bc94eb1f3d9f0c323b12d4afbc1a43203cb613d13c74dbb43cc6d66c3d79a1f1bb7a942d3cd4836b3d7d50b7bc00b51f3c496a2b3d487d08be1708173b591cdcbcbd41313b4ca13a3e6637273d9803d7bc3867a53d29929e3cf6df4c3c934e02be27a5b8bcdc23e2bc8ff4e3bb26530d3dc944e93c04ff8cbca921d9bb55009bbde8a434bd7b28033d3703fabcf7f114bd1001d7bb1f7c81bc6d96ae3cdcb066bd80f6113de65e643c1dd3cc3a3c5a3f3d88feffbb4fa404bd0b8f40bc007efa3b3bc0fd3c51335cbcbe274abd9233053dc665053cb59591bb17c61e3d174fc5bcc6741f3cb44f763c2f64943c7ec7273def5e1fbc9f9f0abc446d7abb61153fbb83dfc2bb237ff13c77e56e3cefabf43c023e1b3c4549eaba7b54893cf657333d9e9d18bcbe4e593cf94718bb1cd2f1bad85f993d2be409bd489cd23aeb029cbce5bd64bdc61d45bc7f2c483de223703c539bc93c4f645e3d80832fbdfc27323a52f2123d5bcda53c99ad683c795962bb85151dbc78f4273df2a8343caa41e03d86b9a93db587e4bb5c78903a65d58ebc4967843b6992b3bc17209ebc6a87aa3c362814bc41b585bcab6e04bc823b733cd50e5abdf9554abdd59387bce70c6f3c0dd447bc368d13bdc160c23dfd9262bc0e024abb22e235bdd9d6c63b7538d33ce62063bdfd913dbca678623dc86f703d57f3453c744717bd7d10843ec6bfa5bb003197ba78b5a1bccc60c7bb55dc2abd1bac90bc17e0453c88594b3c	1	f
3	house	\\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000	0	f
2	dock	\\x1c2455393afeef3b017596bc87fc193c8d02303d91aa9a3bffe32cbce4c1f2bb7666253c23ad6ebc5e5b863b36d35b3c16a0923c529f85bc50bbca3c5a87e0bc886de63c6ee688bcc90f483d1b987ebc2dea603d8b7721bc295405bdfa54d23bf697fbbc13ff363c3516333c700c03bae0768e3c1dd28f3ac17fc8bc8883503db94e333c57204abc0fdfea3bc0c51bbdfa0da6bb9bac9e3b357c6fbc2a126d3daa9d093d761976bbcdf0d93ce5e012bdcedd62bd5b1d263b521d16bdf5e20cbd90ed563c876f9abbf218d03bdb27a4bb3963bc3cb6ac133c0cb9ddbc9ebc8ebbd9e2733d7937e6bb9d69b63b430a47bcea20e2bcfa82ffbc0d8c343d30614c3d77488d3d374f153d7cc5c9b8f84d21bd79a987bc630d8ab9ee254a3c7500493c0e709a3beec4f13c60facbbc51fd1c3bbdd9fd3bf42c7bbcab71d13e302401bd5079173c7742aebc447c4c3b8f8504bb2e32c83cece5d03ccb338dbd2bbb4f3cd65b283c9fe09ebc79c71ebb323680bc628d4a3c9f37bebc146ca63dcce4f93ba7e84dbd9eb393bbcf8063bce1401ebded8f373de3463339b456963c984d023b5acd90bcd875edbb6f6e25bdd96067bc502504bb9dbe42bc0001b4bcae417f3bc661b33c3c6c05bd4b85033c9d18c6bc49ab5abdf2a35bbb73853c3c96a9d8bc0013a03cb8f988bc1bf3523c63e51a3d0bb0ce3b117e6f3b30da533c17b128bd00491a3ef124d4bc529fb6396adfb9bbc0c647ba17a9a53cac38683cfd0f97bb51e9e7bc5d5ac83bb1edbc3d4c09d23c89a50e3c17c36a3c2346f1bc4dcca73ce3daa5bce59f38bc79a459bcd70218bcbcefa0bb4530053d0ae5573dc23f1ebcd6ce833cd42a753ef11c913bd32ecabc8ef3fd38fdd010bc351ca2bcdfc69b3b620cdfbcf6ceab3d8332073d66351bbd1fa574bba09da3bc23914dbc1bdcb7bcfb901c3b13b1d43c7621f7bcc2cb92b8c5ed2dbdc3be973cc89c733c4f329c3c3ef0e83bb40b46bd74b147bcc2c769bb082bf0bcf82267bd76ef20bdd75020bca68a8639d783afba96d404bd94503dbc4449b5bc99098ebc52af1dbc4c8fce374288d6bcd025573c1a6ba23ca5b83a3c35206dbdeb62643b4f98a0bc52cdb4bc0d3b76bd3a39bebc3ed02b3c2957bfbc9761a53cde22f1bbaa64203d828da03d53096ebc0d2b183d55cb273dd2a4353d77b5853cffd30dbdbc8a8cbc987a053c95825bbc63ba163d6d730c3d4d0ba1bc282940bc2d9df5bc25b482bc51a2d1bc440fd0bc17358cbb769267bcf9dc07bd4322133d384080bc54d4663c711e4e3de48e35bc2a992bbc08f2483d17749d3bde2a54bc9f6c75bd92bd74bc1c6d483c6efb283d555d103d5f7c3abc96fce93c11c75bbce68be43c4c34f8bc70ff993ce7a9833ccf9a14bc5d6d41bc3a76933ccadf063c4ee733bd28eac43b9c510cbc7d59acbc7d08f2bb95060d3bac4abebba7b098bdf75f20bcf55df6bc4d882e3cf6ba02bdd1f0e0bb3680293d45713abc091683bcd5db12bb25c9a4bd149a14bbc9e3bc3a1dc956bdb98ce0baed63d6ba1b3aba3c759739bcc15107bc9165573c653878bdbc9a4fbc21861e3ddbd2fc3cbeb67cbc4c80ba3c01ee123df60ac4bab865023da98d9c3d6521dabc852d2fbcd065263d3b9c69bcf4c422bb33f0a43b47ef7d3ba8234abce39b09bc9964bdbddd8848bc7ac73d3eba588a3b9642443d87eceb3bd3a255bd02849c3bb8baa8bbc4c7bfbbac5345bc9f30a9bc68de6dbcabd4393d82cb93bbb831eeba8df31f3dee5fa7bc8d64573cfad4a23c6c16a2bc2928f53a4dd7aeba6d21173c7d009bbc3edc98bd53a488bcbf860cbcc98d92bc90d7d7bbd65bfb3c61910a3d6c15963db845243cee4be7bbc54ef8bb3ff192bc4ae7b5badb5ced3b9c6810bc0b9b60bd20f7993b3cc2833c9e6a86bcb22911bc162a3bbd99ac483d4351c2bc1afe863cf1d8aa3b86f543bc018f8d3c0bb613bc7aff733c8dd0a53b463a8b3c30bf5a3d2157c5bbaf29fa3c18dc903b988fbabcd83a1d3d822a313c2e652bbb8b8d3b3c515c8cbc85db40bce49433bd1a5ea83b8f7e453d9863163d21ae183c8fd3eebcdd6685bc35c2213ccdc3623d6476ce3cc5b33cbdd0c001bc0f97f03afbe63dbc230ef4bb969b6cbc0248abbc46430abde9395abcaa7a5ebcc82d003c8fb3ddbb9030023c2e1970bb1aab4d3dd4f0b33cadebf8bcfbde0abc3f9e323bee94073b18448b3c016fd6bc16cadf3cd286fd3b1a1fa0bcccb9b5bb177d883d1f3a323b7727413dfded853c74b628bd63ce963dd7d27039db00ac3c79179f3c487b0f3de1ee573cbc38bb3cb0b193368b38eb3c3ddd463b1a27e23cb0183d3dae33043d4e440b3d1f7d743c45bf32bc3d427337cd17283dd74ef6bc450a9c3bdd79433c98a350bddb6a41bd406ce5bc6980cf3b1b1e903ced5a05bbddd21c3d961da13cc3b84dbc3e48d03cc0b4a13ccc970f3d70cb91bb0803ae3c02004d3c4ada0ebeb215c83c81cfc6bb1811023de5bbd23c7212aabc2d5db7bab015943cafb5353cb39a0e3d89b4d5bb3447273cfac1213c1ecb60bd9eef2b3db8457abb70da903c8140fa3c0016dd3c5b43103cd86b103d655e52bccc6bd9bb38dc2a3d54e9d1bc3672263dc0b0f9ba6824fdbcc679873c22c533bb74ec5f3c27ff5e3d31b4c3bc72be3bbcc3bf7f3c7762afba5f56aebba4fdbdbc86fc16bbdb6c60bc030061bbfe5e0e3bb9211a3dd236c1bc4cddb4bcd786a2bcca5f6a3dacd8c4bb3db5d43a9b510f3d0fe86cba40f1923c8f7e6f3c41a96b3cb2ee44bc6926c8bc6a04afbc8c4638bd010b953cca9a053dc3d826bb9d1135bd8690a6bb316afb3cba4cc4ba6de7e43c8fbd0bbdaa6bd3bc47d4133cfa558ebc44b61c3b0cd8813b142a63bc00ba973afcc7d4bc027ea0bcb52d6ebda5c7873ce7d0eabce6c0433ba7630e3d08ae34bc7b8b8a3c9ce1acbc68886b3d7b30f839a963fb3cde6285bb580d163cd21b3c3c0a1fb4bda8af4dbd0d8515bdc7ed923bebc82a3dadb05cbccc4094bce22ab1bcf861393c20e114bd69f83f3c3a443fbd83f3133d8f798137a88cc5bcfbea54bc3afdd6bcb7e16cbdaa4ad8bcb8e1c5bcb7adb2bc3fd35f3d60a55a3cc6cda03c514e11bcda02423bf4d2d9bc333c313d24ec93bdfca7e2bb31d8183a114fed3c877445bb720a08bd484bf53bb9c59c3c20ece03ce760823d7e961cbdfc1a9e3ca576783cc1aadfbc933da0bc1a6e8c3bc45f533c72cee6bca4f0163dd945343c03936fbcdb7ead3b47c1bc3b5c0419bc239c0bbd97df79bc4a5614bd9428953b6adbf93c46fad7bb4f84263d8d8434bae875253d41169e3d880b623c6baa53bd29ba563c3145c5bcf297adbbc69e723ce0de323d9b4a983b3c07a13c555793bcadbec4bcb5b2f83c64bb193dbbf7ca3c89a9b63d521e763cc958fc3cb70e64bc2e799ebb9245f7bc3843943c2eddb43b2152173d213b3c3c90e7403d0ffdabbb954d0cbd433094bc30a43dbcca33673c7b0e07bb83770cbc7144be3ca742f4bc461f653c74dad93b1e96423d426c8fbc5f1f91bc3e226f3c723f94bbf4700bbd0642433b552f1b3c2eba15bb2b08103d02b65a3c5fcf9dbcd3ff3ebc88da62bbc1270bbd656fb9bd1dc6443c189db1bc919d9b3c408e8b3df3521d3c9cb13d3cdb1d3e3d4992133ad905f5bc8915bbbdd58f46bc9faa49bdbe0616bce79b40bd7593a0b9a0fd0bbc2d4546bdd97020bdad4b8fbca62577bda19788bc296be53b00599bbccc4f68bc16bd6bbcc08936bbfc73583d0a0a143d221d803cde45223dba542abc725dc7bc3be714bcf40da03b65c70e3b565c8f3cbae027bd0a58e13cd296213cab9d31bd211284bc4dd6e0bb8afdfdba44ea05bceba7503d61de893cc29113bd5143ce3bc74e17bd2b8a573afaf1883b8a87f83c355f68bcc33e04bcb507153dd7a4483c64d6053dbaad643d0f35753c5973923bb678193d4ce6593b4362a93c232248bc7f4fbe3b0767e5bc7b45e6bc7bbc26bcbe47693c6265113ce4ffc63c9dc215bb458889bc2ba5053b6e70413d27a1463ce996be3c8172aabb574ac53c19ccd53c08d1deb859ea733d9524343d2bc31bbd09c4bfbb8c72b5bc3024173c2f2eeabb0230483cca6f54bc6a9ea0bcb786123ce9f680bb9786bcbcc15810bdcd926bbd1fa2153db058b83cccd73a3cfb12cfbcb51cf43c0a8bc9bceb0e7d3aa5ba6cbb361c6f3b3d49b0bb02b030bd7511853cf04c933bd3ea403dcacf993c151102bd41c2a83e1eda343d44acbc3bf16c72bb3a5e0fbd8ab5bc3c3fba80bcbd79433d6d42a63c	1	f
4	dock	\\x68d169bd5c2d313cd3c987bdaf25a03bf37e583ddeb58f3cedf89cbdd5d1afbc70f7e63b1cf324bc17324f3d5d721c3c2509bfbb5eaf38bd237a0bbd6e7500bd025184bb968814bd906b0a3dfa0b8c3cae712f3da79560bb4a97a7bcfc98643c75e42bbcf53b3c3ddc5e86bd9b846cbc5b0d883c913731bdd57826bdd2f9ac3cfec38cbc776044bdbed0a53c550783bcdcbb95bcf18204bd3277723b1cf2473cba81123d12513dbc183b653a0d71113c9fdd1abd6f6aaabcf7ce22bd468a0bbdc451f4ba05693ebbf4302ebc83d3ea3ca5ad45bae5f3d93cbfea87bdc547883c7909713d3a6073bb76b9b83be2f0e2bb870180bc38007a3b35b7833c09c40ebc64a8123dc696813b900b90bc8a90d73ce736a23c3f2064bcb5c06abd4b78703c7828813cda5a07bd166180bdeba5b13c22fffcbc01a348bb1b134e3e07211ebd9fb6373dbbde18bcb94301bdcc881bbbb3353b3ce25eceba798331bd168e833cf6943ebcae52383c02e257bcb8cf12bd7c09d2bcaf3e033d418a883d6edf10bcc99f943c5cb24fbdcb2d163b15a110bb39621a3b2039e83bf7cd9bbb7d3c9b3b611389bd561b983ca1478dbc626bb8bc07a482bcc2505cbc1a1f163daa82b4bc9189893c33f723bd2ada023d334f5ebc5b6995bc79d8a9bc7a3f72bcaee67d3c19e8a73cbc72c7bb5b80fc3b673be13c80aa0b3df9700ab9884548bcbe4e81bd56a02dbd74f8f0bc81692abdbe9ea53c509c0a3c0f4ce23ca756533db4cd2cbda179143db662493dbb1a073e8a72023d27d63e3d20bdf4bc69cd55bd465a803b312506bdc22e80bc8316e2bc9a1b713c9b3112bd7baa3e3d50b1eebcad56b33a00c817bdbe323b3e8ce5773c194d68bde7b8d13c6d21c6bc5e3a9c3c2a5bac3c4a8404bd7069363ef0c7ccbc334ed1bc71ab04bde0b88abc490639bd666c2fbc928f9fbc777db2bc4a3742bd7e02633c7af978bd601cb73c0bb3fabc0225b73c6fd1193d8540b33bd0dc97bcad4ee1bb7f63003d2439c7bdfaa2ffbc8093383c7708e1bcd1fdf7ba67a9c73c781576bcf72b843a174def3cfa8293bb34b5ec3c9c92b33ca77a98bb8092573da8cbb73c47ce403cd5353fbd7ee31e3b8227d2bcc75d05bd9a13063ae57953bcd8eb89bc3828713d70a172bcd478123d9031e73d82d3dc3cb58b9b3ddbf9fabbcc13873dad7d003d43b57fbc211cf5bb4db987bb63314ebb72e4ac3c3b9d6d3d6a19b8bbf89f423cf70e1bbdf853febc1ec38fbc85bbda3cd2ae853c4d17203cab5ed5bca6f1073d697032bd497482bcd86e573d300f08bb1da58c3a4cba223d504228bcd974203d6f4f72bd2f4163bd068907bd2389443d00a3df3cdf02b2bd7d0e9d3bb99c30bd85a1603d0d47ba3c7f417e3cc143a9bcf96c2ebbfced1e3cc2ace1bc7ce99e3d7c558ebce28a5cbd06b2873cdff646bc036d34bd8605a6bc5e5828bc4d6d4abdb78e73bcccdf9c3c0800153d470a83bc95297e3cfba85cbc7455c83cc154063db595e3bc4f4d93bcc812273c4694133de05f09bdc6762e3be646e4bcd3925d3d2ef7a1bbc57fa53c8863da3c2acc9ebd9a97bd3cb8a4973d72bd313d45496f3c5fed74bc2512cd3cebaae8bc0016f53c67bb033c5e5a253bc1d398ba78356b3c752608bda788823d1ad8ae3bdc73cabb522b243c71f930bd512a00bd6f31cb3c86dbdb3deb68d6bc108c6cbc9249cabcaaa12abcaaf38e3b0bde053d9e6ccfbcb3ed3dbd96ec66bdb127273d655bf1bce2c446bd918412bd40c10c3dd808febc5eff5a3ad96b8a3c0869d4bc596c35bd32c78e3cb6a497bbfbd206bd4c11cf3b2c92c8bcb421bbbbbf99f5bca6bc243b3710623d04089b3d9b59db3df73f53bd40e819bdb3d3623c1f552bbdcaa2ccbbe66bc2baed2ce3bcf3b645bd83f900bbd0c577bc2130a0bc4a8e61bdd5ab71bd09dc1e3dda178dbdd362703b10a4a53c147278bd8065c3ba31ee7cbbe2a3f03cf364ed3ce8098fbcfbd13c3d25cadcbc0f05143d313fae3b3abd00bd062af4bbc34b33bc9970c2bcd54fdb3b9e318b3b0b9d4c3c8080a63bed14a2bcf71c203d4b53ae3c529d953c0b5ec1bb3d488fbc292c583cf02a323d1fcf883d4a84bfbc4afa4bbdc623c53b93d7913cba81083bed86f6bac5f2983ca94bb0bdabeab1bc5e1fff3be6c0f8bc45f947bd630d45bc0eb7b63c83e52d3de3151e3d54c5a03bec5357bd3295f5bc022189bcbb764a3dd6230a3c588790bb8ea0d0bce93ba6bd0ddcd23b7a94323d98252b3ddd9b8e3ddfdb263d7df32f3dd009c43c19013abdcb57d13bc305663d46a67cbc8506c33acdb0f1bb4efd56bd5bb45f3d3e1588bb7301453b7157423d1d57b5bc1442573cf3e0833c6bd73f3cf7cda1bb09f2033c9a6026bc74b4113ded6c49bc9950f23b6ddb2fbde5c65bbb709e6abc98b52c3d02f0a4bcba08273d2dc5333c9eb91dbd0817d43b72861b3dca7a24bcf824fbbc7ed9b43b6a4980bc43760c3d0b37bb3c3894003d943526bce5cb8b3c29c1b6bcf000b8bbf6b8cfbcd292233c3a8d673c60ec01bdecfb2a3c403383bc2b703cbd2296b03c84afc2bc5f1d663d44b686bd890ad73c2414163dc0dd16bc971784b92013a63d0fad223d11a5c2bc45d8123da776873ce58928bdacd355bd9db5e53c31539c3c3c48ec3c7cccaebdd28baabc4454883dcac597bc577a0dbda4b416bd813f463c702594bca397453c9e818d3db5bbc03b9c99babd6eab16bd25e83bbdb473fb3c60f9a33cd4b7edbca055d13cb76ac1bc47c7cebc08643d3da11074bcd11557bdac3c1b3d1a973dbd82ce2fbc5e066e3ced91573d9c8a2e3d53ea14bdc3240d3d72aaf13a61a5963c48fe053b7e1656bc133a23bd84d7113d25f242bd5424043d6f7fd83cc36bc03cec78baba770df1bc5cb834bc40ab71bb7224333defb75dbd47baf43c9ce7c33d845b02bcfad3e63c3ce486bdac9d9a3b6adf8d3c075b193d5cca92bd2c6c53bd1e1cefb950dda0bc77d5863c840b20bcc7e5413c71d54f3df454f7b9ea6583bc5541573ca9339139945c1dbd0758d2bb6e394abd6c84df3c478eac3b25a76dbc24adf2ba68dfe5bc84b3b0bdc8d43f3c50ee33bcb58fdebcf4b12b3d2f2d7ebd6d32b0bb360272bd1d643b3d8ac109bd7472023c6f260cbd7b1edc3cd652cebc4ceeda3bb1a3473c582953bdc8bbf4bb5f0e853d0ca9013b92a96b3d33008d3a6ae6c53c2dda313d290391bb917d9abcc0fc2cbcb8593fbca07874bc80b60b3ca8c08bba962b16bc8ef236baed3f06bc56340ebced9ab23ad7bb553c4ef021bd8c5550bdc1a5ffbcbd5b14bcd3e599bc24fb10bd4cd17f3be7924f3dfcf2ea3947a000bc2e53bc3c736d29bc509a21bd70f417bc294421bd55115a3d1fae7d3d31549ebb44c6aabca8fa323d20004d3d2b9e99bcdfb2253da0a7c13cd35f0e3d2d1284bb9a2c583d44be863c27a195bb897fa43c52aabdbb28b4ab3c22a252bc9b0aaf3c3fc220bd265f3e3cdee4ed3a99080c3de6dd1abca0dd07bdec9fe03b26f9823cd115b8bba7a3c3bc1a43f83ca7dfab3ba05df03cfe14893c3f7130bd2174b1bc91fc8fbc9bb33f3a3e676a3cb4c525bd08dfa8ba49094a3c7cab9e3cd4a12b3b7284bb3ca3d79abd79d7aa3b28411f3b0cdf27bc7dd6ec3d2e81243df4a5043a51622a3c3e0d213d119b28bd006799bd92c381bc5447a83c7369adbc9f1bb3bcd303cabba0d2713cbeccb1bc489cf3bc1480da3b17e28b3b4dfa28bcc507bbbc1902eabc6318853b9c2088bd670717bcbd09853d45b27c3a64c40d3d0dcd9f3cf0d00bbdab252cbd258a06bde2a1fd3951703a3cac2d7c39413d4abd5a9e49bc40df9a3bcacf70bc6f3f373bcbb37e3d8e5a1ebdd49b40bcdae26b3c6697b53c8d75bc3c4f151fbde41119bd56c903bdd52a43bc1cdf343d6acd16bdf1724c3bfe12f93c876813bd389babbc193887bb7a7d4fbd849ddd3a8499283d52260d3cc8ef6bbde7c9263d8d96713d31c6b43ce1b534bd97e436bca365e93cb237403dd056063daf6abc39a644903c2c16d03c0312013dafdc393cdaf2173cbb2f79bb81fa863c67c61f3d54d3cc3b416957bd2aad9e3d100f8c3b65ad11bdb8d676bc5d0ccfbba6aec5bcd3d6b53b88b31936ffc0b8bcc49277bdb43eb7ba9a17083ca42c98bc915560bde1a465bc8538383da00d46bb837788bb0deb843c661c4dbd7b8971bb4339e2bc3d06b43ce2a1b4bcea589ebc1bbc0b3d0ff8bfbcfc15103d284017bc15e780bcf490653e7850123d2bc1913b29a276bcab0c0fbd111a903cc1a7e83c88b3863acb28c63c	1	f
\.


--
-- Data for Name: taught_names; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.taught_names (id, frame_id, thing_id, lesson_id, label, confidence, needs_image) FROM stdin;
1	1	1	\N	cat	0.8494	f
2	1	1	1	Tom	0.8494	f
3	1	\N	\N	cat	0.9999537569054947	f
4	1	\N	1	Tom	1	t
5	22	27	\N	motorcycle	0.8743	f
6	22	27	8	MC-07	0.8743	f
\.


--
-- Data for Name: thing_vectors; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.thing_vectors (thing_id, vector, embedded_by, scores, appearance) FROM stdin;
1	\\x0703f800fe0201fb02f6ff0303fe0703fdfe00fe0cf9040108fa0604fc01f7f8fffaf506f8f903fd020efff80b06ff03ffeef5f8fcfff6ebf8fa04fdf8040500f900ff00fcf50505f701fe0800027ffa09fe00fb06f0fc0304010600000004ff030801fe01fa06040afb02fe0101f909fbfe05060503fefa01080403020600021f0008fc03fbf90001fe0e06040501fd04f900060100f703f956fdff01fb0907f6f9090101000b03030cfc04fdfe0301fdf8fef1e8fd0201f908f106fbfd06fbff0005fbf5ff060b00fefd02010100f5030000f805fb01fefc01040304f3fa01fcfe03ff01fffefe0506010308fd04fc050206ff1106fb040505fe00fe0101fbf5060200fa0503fafefb07fb0102fb05fbf603f90800fcfcfb01fa040cfa0701fb0b02090007020306fe0bed0440050103ffff01fb0106fbfa0302fa010dfe00fd040302f10402ff08f007f9fefffc050001fc08000100fffbfb021708fb01f903020101fa01fefef6fdf4f904f8feff090103fc070209fb0206f5fb0204f9fe02f50003040501000808f200ff0101010315fc01f707f80706fd01f6fdfefe0bfefb030b03070302eff90705edff040004fbfc09f5fd00fff9f4000301f80404fcfbfdfaf8061202f9fb060103000207fcf90001ee030b0400fe07ff05f9fc02000006f7f70505000105f6fffb00fffc01fbfb04fdfa00ff0007010afffd07fd1303010001ff02fd05020111070202f20200e30a03f9fc08faf9090cfafc0b01fafdf800fa00fe02fd040e01f8120bfa0700fbfd05fdfa00040af8fc0300fcf5fffe000203020803060102fffc00fb030208f8fc00000104fe01fe10fe01f40102110bfa040308fcf704fc05fb030002f5050afafefd0300f10303fc0308fff9fe03f6030304e2fa08ff310201ffff0400070206fe04040af31305fdfcfff8fafb04090df90104fb01fbfb0511fd08020bfbff00fe06fe03000d030107fefe0304fb01040e04fcfd0007fe06fffe0000fdff01f9fd04f700092103020bfd01fe00ff020100fef7fcfa01f9f801f7fe00ff02fafffc01fc7f02f8fff804040a06	siglip-becc61cc2cc9	[1.73, {"cat": 1.0}, true, 133, false, null]	\\x3e1e28371c2a3c222d3d1b2040202c41202f40273a441f26432231462435432a47482937
2	\\xf4f4ff011206f801fd0909fcfef2f41405f815f8f8f3fc11fc03040500fae109f8fe0ef8fbfffefd110d120407fdf2e90705f3020007c712fbfb090ff6020b0219efea02f5f5f70209f10100fbfd7ff5f5f7f5e80305e11100f2fdee01f92df5effe0b02f8071504f411031304fd07f7f0edff01ee06eefb02ed060efafe0deef801f30ffff5fdf406073e080eee0502fefbf3fcfbf6fcfcef6ff60bfa020009e84807ebf902f7070907fff9ec0a050c050af206e9b0fe010403f80bfff704f81bf7060214ee09fafafcf4fbf7fc061b0826fe15fcf005fded06110afff9f3fe080e10fe06eb07030af713e900dbf4f10c0af20aeafefa1108ebf9030a24fd0cf5f5fbfaf8001001fcfdfc0b0f00f9fd0504fbf90afa0200fefd1afffef91cf306faf7f814f1f9090206ebe20330fbfbf5fc0cfae90b0701fefef4f6f40d000a14ff08f0ed05ee01121afd18e5f501fa06fef5d2fe0cf4e6f1f9eefef0fafdeff904eb14fb02f5fbfce8fc04fb1a06f7fe17fff90504070ff4f0060304f2ec05fb0ff6f3f313050bfbde0e07fd03fbfdfbf606031f1d0105ec051dfc030ff81e03060d010f0efcfffb01ff0608f0041d1808f309f50efa13edfff7ff0006fdfe04effe01f20af0f8f0fbfafcf3ea00f402fef7fd09fffbf80d091801f80ff3f80113f8fa20f6fefff7001dfefc070f06e4f203f9fa0a1316040205fef703e60b030c05f7ff00fcff07f21628fd09e1f50f0bf5fdfde30eeb021700f6fe01fcfcf21215fffffefaf0fff615f5e7ee0cf7ebf9eee8ee08f4fa0a0d1205f9210dfe0004ec000bef08f306f60ff8f3020b11fa0707fe1108030efeff04f8fce40d02ea1b020dfef7f7ef010b0209f9fcf7f40e08fdf609fdf213090403ed0601f814f2ff0ffa040fd909f1f85cf9ff0f14ffdcecf708f9f702ebfaf90403f20300f4f202ff00f8fa03f4f60411f3ec0b01f530feeff809f1eeff040e0c08fc06fffd0feb07f3f8e204fafef200130c08180ef8fbed0efaf003fa023cfceff5f406eafafcf6f805f7e304fd00f037f90d0b05e8fb13fc0708fd7c0a03f604f90e0d08	siglip-becc61cc2cc9	[2.48, {"motorcycle": 1.0}, true, 48, false, null]	\\x3c0f093624173f020538060946141343482d49080c410e124d1e1b49703d521a184d1c25
3	\\x00f503fe07010507010807ff00050001fffb07ff08fe000203ff03010306fe0600f9fbfcfefbfd05fc0701030a0806030003fd0b01ff04edfaf7f6f6fbfc09fafbfe03fc00040401f9020004f8017ff8040001ff03f0fc0401f201fdfd05000001fefbfe03ff0101fe0aff05fffdff05fe00fafefe00fd0605f505fefdfafbfa17fefc00fc04fd0100f6170b04f307fcef07fb02ffff10f9f93f020200fa0603fd0f0105fcfefe08fc01fefdee010e0003fcfd01fb0103ff0407020700fffcff030102f6ff04fdfc0bff07f904fefb0f02090201030007fdfffd0606fb07feff01fc06fb0004fe01fefd04fefdf7ffff0a05050dfe02fd0b00000004fe01fffffcfb00fbe001fcf9f4f7fffd0103f3fefafe0301ef0100f7f805ec0a02f803f7ff010303fb18fd020afc04f3ff4904fd02f7fcf8f8fe03fb05f7ff0902fa0500040303fceefcff00050504070908fffdfaf9021ffb07f5fff508fafb0a0a030405fe07fb0706fbf7fd01fffcfdfcfdf90bfffefd0302fd040201fcf9fa0af6fafd00030500fe0100090b0703fb0405fef90d00fdef02f607090409f30302001106fefeff0600000dff070605f9fffffdff03fffaef04f70103fd040004fd0b0a03fffefd05010e07fe0afa00fd09fdf70202fe01fe0cfd020906fd0500ffff000102f909e605fe05fefdfa00f6fd010304050003f8010501fffbfe0007f7fd0411060305fbff06fd0907fe1703fb040405fb080202ec01f4fcfd0ff8000803ff0efcfbfc0107fdfffffc0801fe09fd0a00f5fb000304ffff04040b11ff00fd050b05000202fe010607f9fffc060606070403eefcfc0403fdfffb01fdfefbf5030101ff06090a01fdfe04060903fd0302fd04010500f50002090003fc0501fefbf800fd02fa01e9fbfef827f9fc0a0d05ec02fafa0a0500f50b03f1020201ff01f9fc040707ff07ff07fffd040aff04ff00fcfdfc08fdf904fe01f809fbfe01f8070003071104fefcfa0502fe070305faf7f8f5fdfcff01fd121c03fffffa00f803fefbfbff05f60bfb0cfd0e010901050402000200fe0075ff01ff00fdf6fa02	siglip-becc61cc2cc9	[1.22, {"dining table": 1.0}, true, 139, true, null]	\\x41222d393a3f2b4e3a1f3f2f4c394c48456034655a2f564a574b5e4e68713a716437705d
4	\\xfcfbfd0402040009ff090e020e11fd0009f515000df9010e01fc04fdfe04f90601f805fffeef0208fe11090e16030cfff60004eefef8f1e7f6eef004fdef16f7fb03000507fbfc0002f9070aee0a6ff8f7fbeb06fee70a0e04f80002f6f50afdfbf603f708fd02f9f50a0207fcfc08100102070d03fef30a09f7020005f7f3faf20af6fdfe0502fbfd05381609f00008fefcf70506fef3fcf854fe0dfb021105ed32e00b0902fe10fd06f200f5f8fefef9fbfc0b06030cfd080af11901f701fdfe090cff1302fe020a0605f0ffeff022fd0b04fef7f8fffdf5fa0405050ffefd000afcfe02f3fcfb030410f206f4ff0b0703010ff20d020503fcedeef402f7fce9080101f3ff05f7f9eefcfa080507f500fe0a04f800fcffec05fc0208f500fa00fdfd0afd1d08fc01f600f9064104f6fcf9ff00f5fbf900fafafa04fd0205fafc0706fc00eff2fffb020510040a01faf2f5061c06f7e700fcf9f0030efc06090001fffc0900f7f5f504f6f505040bec080ffe080407f90502fdfdf8f817eefbff0300f4020cf7fc0c0a0800060302f9f7fdf90af104fafa17fe10eefb03ff0dfff709f6f5f60009fb08fb0a00fe08f90300f7fdea08f1fb1601061509030a0205fe07fcfbff11fb0305f0fcfb0502ef000dfd07000ef9010506fffe01fef4f80100fd05eafef4fd04f9f1f8f7fe070afefe0df302000f03fbf7f9fb0bfd050008060a01fcfa060205fdfa2a00ff10090301f10402eff6e902f415e9fb0bfcfc1309fcee02fbfffc09f7fceff40f0600f2f702fcfb09fd0301050d0ffb00fb051501fe0605fa02f701f7020107f9080dff04f009f7040c0801f502f5fef9fc070d08f20d051dfbf8fff4080d0400fa01d604e70cfcf4fafe100506f10a07f7fff400f80d0200e6f7fcfe40f8030c0bfedf02fcf914fd00fa1a1efe06fe0af805020908040b0405fd070cfb070a1002fa1cee02020f06f1fdf1fbfe04f807f7fafffe00080bf209fefdff04fa020dfef4f6f5ecfafe090a04fb1c06f60afff403060400f7fafef005fd050d0d00090006f80407fe02fcf97ffefb06fef6f1dc05	siglip-becc61cc2cc9	[0.43, {"cup": 1.0}, true, 76, false, null]	\\x4e191f3c3a5b2d1c23192d2b581f2f4a43734d3d4a2752395d2d474e567c5b6568366248
5	\\xfcff040607010106fa0011fc0c15fcfe08f411fb1401f70d03fb06f60203f20708f605fffde60509fb100f030c0c0a02f80a08f100faeceff2edf00102f20af8faffff0905fa0303f7fb0707f50671f1fafaee16f9e6090f07f10502f3f709f9f4f8fd00020804f5eb06ff01f4f7fd12fafe06110602f10204f1ff0001f5faf9f309f608fe0203f8fafb421308ea070607fbf40600f6f5fbf152fa1002fd1101f140d2090afffe11fe0deefbfef5feffff05fa0705ec0dff090af11efdfa05fcf80905fb1105f90b0f0a10eafbedf71bfb130501f6f60001f4fe00fffd0dfbf5fe0a01fa08f5f8f3ff050deb04fdfa02050a0b14fb08fe030200f1ebf904f1f9e80103fdfb0204f6faf2fff5060901f7f4040902f5090108ee07fefa03f8fef8fe01fe0eff140400fef4f7fa063a03fafdf9ff01f7f6fa02fafa0009040803f8fd050bfc0ff2f5030204fe0d030d02f0eef9001c00f4ecfcf8f0e8040901ff06020705f70afbfdfbf30af5ff03000fedfb0afd0a0715f60202fcfff9f314f703fcfe03f10a11f7fc050113fc0afafcef01fcf50bf008f9f811f909eefc07fc0efff507f6f7f20006f507fe0700fd04fe010cfb04e804f2fc15faf613090000ff03fc09faf4fa14fef30cf2fefa0205f6fb09fd090dfffdf7010106fff5f9f4edff03fe08e807f1fe04f700fbf703040efd0119f6fff6060dfbf0fcf8fefdfef6fc0c0d05fbf90b05fe04002f04ff1707000bfd0502f2f9e8fef214e6fc0efff9160604f1fbf605fb0dfaf2f5f609fd01f4fefa00fc09f3ff03001406f9fe0503110af70a09f4fff7fefe090401fb0606fa0eef09fa05130a00f8fcf2fc02fa04070af207fe16f5fe0101060afb08fcf8ef05ed07fcfff503080703f10afbf106fd08f60f07fef6f8f90031fc10180b04ea06fafb0ff8faf7150f0209fd10ef08fe0f040a07fffef50910fb09001202f70fec0bfb1103ed06f7ff0307ee08fc020602fc0414f707f9fafc05ef070709f5f6f0eef5fb040d08061a06fb0f00f2080506fdf2f302ec03f3fc020c06020609f8fe03fe02fef87ffdfc0a07f3e8dc05	siglip-becc61cc2cc9	[-0.64, {"spoon": 1.0}, true, 47, false, null]	\\x4c101737111c2831362719225724394e3447314644372a34623a5b5e4b723a66524a4945
13	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
14	\\x0301fafe000200fe03f8fb0102020c04fefd020209fd050007fa0504fe03faf8fffef705f8fa00ff0209fcfa0a080003fff0f7fcfdfff9eaf9fb04f9f8050301fcff0001fff90503f902ff0602047ff9080001fb08f3fd0004fe06ff010006fffe0603fe01fc010208fc00fa0101f804fafe0509050200fa020403040007000023fe08fc02fbfbff00fb0907000505ff05fbfc040100fa01fa4efdfc01020806fafb100203ff0a050208fd03feff0601fdfdfdf4f0fb01fefa09f206fcfc07fb01ff04fcf3ff030701fd00040301fff000ff00f706fc0402fc02ff0103f5fa01fc0001fffeffff010203fe03050002fd060204ff0c03f9040404fe00fefe03fdf9020301f804fffafefb07fb0001f805fcf802fa0302fcfbfbfffa0209fa05fffc0e0204ff03010404fe0cee0247050106010002fe0504fafe030201030bfffffd07ff04f00202ff07f506fbff0000040001fc07ff03fffef9fc071108fb01fa030204fefa02fb02f8fdf4fb01faffff090100fc080009fd0304f7fc0203fdfefef70204040301000807f101fe0101ff0017fcfff607ff0806fe00f8fcff000401fefe0a03070200eff90504f302010307fcfd07f700fe01fcf500fbfffc0605fbfbfefbfb03110401fd050002fd0109fcf90100f1010804fffd070004fafe0202ff04fcf50605010204fa00fafe00fc02fd0009fefd03000007020700fd03ff12010303fffffffc0503000d070306f603fee50702f4fb06faf90a0afdfd09fefcfcf600fa02f9fefc040c03f9110bfb09fdfdfa04fffbff0407fbff0201faf701fe02030001050407fe01fefd02fd030106f4fe02ff0002fefffe0bff04f30102100bfa06030800fa03fe04fd030305fb040afbfe0004fef40004fc010702fb0002f7010403e5f903fe2d000200ff08fd06ff06fe030208f61001fefefef9f9fb06070bf90005fd01f9fd040df9070105faff00ff02ff03010e00040900fe0104fcfe040f06fbfdfb06ff0500fc0000fcff01f9ff04f801101a030308fe02ff02020301fe01f9fff903f9f601f9f9000102f901fc03007900f800f804020a04	siglip-becc61cc2cc9	[11.64, {"animal": 1.0}, true, 132, false, null]	\N
15	\\x0301fafe000200fe03f8fb0102020c04fefd020209fd050007fa0504fe03faf8fffef705f8fa00ff0209fcfa0a080003fff0f7fcfdfff9eaf9fb04f9f8050301fcff0001fff90503f902ff0602047ff9080001fb08f3fd0004fe06ff010006fffe0603fe01fc010208fc00fa0101f804fafe0509050200fa020403040007000023fe08fc02fbfbff00fb0907000505ff05fbfc040100fa01fa4efdfc01020806fafb100203ff0a050208fd03feff0601fdfdfdf4f0fb01fefa09f206fcfc07fb01ff04fcf3ff030701fd00040301fff000ff00f706fc0402fc02ff0103f5fa01fc0001fffeffff010203fe03050002fd060204ff0c03f9040404fe00fefe03fdf9020301f804fffafefb07fb0001f805fcf802fa0302fcfbfbfffa0209fa05fffc0e0204ff03010404fe0cee0247050106010002fe0504fafe030201030bfffffd07ff04f00202ff07f506fbff0000040001fc07ff03fffef9fc071108fb01fa030204fefa02fb02f8fdf4fb01faffff090100fc080009fd0304f7fc0203fdfefef70204040301000807f101fe0101ff0017fcfff607ff0806fe00f8fcff000401fefe0a03070200eff90504f302010307fcfd07f700fe01fcf500fbfffc0605fbfbfefbfb03110401fd050002fd0109fcf90100f1010804fffd070004fafe0202ff04fcf50605010204fa00fafe00fc02fd0009fefd03000007020700fd03ff12010303fffffffc0503000d070306f603fee50702f4fb06faf90a0afdfd09fefcfcf600fa02f9fefc040c03f9110bfb09fdfdfa04fffbff0407fbff0201faf701fe02030001050407fe01fefd02fd030106f4fe02ff0002fefffe0bff04f30102100bfa06030800fa03fe04fd030305fb040afbfe0004fef40004fc010702fb0002f7010403e5f903fe2d000200ff08fd06ff06fe030208f61001fefefef9f9fb06070bf90005fd01f9fd040df9070105faff00ff02ff03010e00040900fe0104fcfe040f06fbfdfb06ff0500fc0000fcff01f9ff04f801101a030308fe02ff02020301fe01f9fff903f9f601f9f9000102f901fc03007900f800f804020a04	siglip-becc61cc2cc9	[11.64, {"animal": 1.0}, true, 132, false, null]	\N
16	\\xfff803050604fdfdfc0003fc04fcfdff03fd0b02fe01fbfdfcfcfd02fe08fc03ff0501fc01fa030afef90702040309f310fafe0dfd0403fb02fafcfb0004040207f904ff01fe0603fe04050608007f0204f90301ff0708fa0201fe0801ff0c01f9fefd000107fd0004f9fdf70c06fc0502fd00ffff03fe0500040704020600fc2403fd0203fdfdfcfc040d02f900070413f701fd05f802fffb3e02fefc11fe00fe020afa000401fdfe0802fcf7fe0702fafc0001f609ff00f701f60906030307050cf504f7fbfa07ee06ff02fe040518fd05fff5fff80900f5f7fc050100fe04f907010401f7ff0604f502fcfff803060200040809050201fdfffa05ffff040405fd04fff604f50a00fa12f1050afefa04f607f8f1fefe05f40deef3fb0700fdfa040003fdf900fd05fa010cf74ffff901fffffcfdff0a0302fe030200fe040507060704fe03ff03fefa01fffd05fdfe000a02f60108ff07f709faf8f102f700f90302ff04fafe0404fc04fc05fffa020102ff05060301ff010500f701fffafa02feff03ff06fb05fc1107f9fbfcfd0500f206f3fbfbf8ff04fc02fe010006fd08fdfc0307fcff0101fef9fff20504fc0802040000fffdfd03feffef0207010403f802fa02fb0202f503fcfeff05f51303000103fe040203fefa0e060afbf9fdff08feffed030000f9faf601fb080a00fcfbf60efc02fdf402ffff0809fcfc0005fcfdf90003f709fafffecffb06fe0106000606fd06fcf5fcfd07040301ff010204fff7fdfaf3fffbfe04fd01fe01fafff9fbfcff06fb01ff05f20904fbfffbf9ff0dff00f5f6fdfbf801050203fcf8ff0607fd0000fbfd040c010405010304f617fcfefcfdf9f90a07fe00f811fe0af801f10201f6feffe1fffefe07fc00040cfffcff06f7ebf806fa1a0801fb09f9fe0301f8fcfbfe0501f6e8fff901f302ff100303fbfefc010305fbfe0e02f6faf7f9fe03f606ff00fffc04030bfbfc070aff0605020af902fae604e90a01f603fe00f90400fefc041bf9ff020902020101ff0500fb060109fc03fcea02fafc03f9fefef8fcff0279040201f6fbfc0105	siglip-becc61cc2cc9	[1.6, {"animal": 0.828}, true, 30, false, null]	\N
18	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
19	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
20	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
21	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
22	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
23	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
24	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
25	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
26	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
27	\\xe006da031e0ad5f404fa1d05fde6edeefeeb130a18fef408fa1adbf809e7e90cf6e50bf7f6ee020714f90005ebf4e9edfffefa10000fda0921fe03fcf70209fb1402f60f0bf8e00809eddc0ceffe72ea19fbeeff06ffe709f906f9ecf11226fb0ae301ff0104fd03da0bf6f3f7f815f40ae912f8f6f4f8090cfd04101300f9dce8efe80b05101de8151c4b121aefe202edf7f008ec1aef01eb6809e00ff20b0cee65f2f2eef6e6faf5f4e508de0def0d1503f5fc12c9ee06f0ff0ef70111fd100cfd1e0d07e601f1ee00f9f621f814400f2bfc2512f7fcfefe0c21fd07ebeef60f0906f113e7f71eff0117fa16dee1ed1b0fcf03e81f0d09f4fe05f02cf6e109f9e7f5fae4f80b15f709f80e13f0f60614ed02f01ffd0b0fd40d2a1908f80ef0110501ff08ed2403fc06e8ee0e3df1f8f2fa0213f2e6e017efe5ec13ee000af1e70afded04f2fdef011f2b3de3eb08e8fcfff0e5fff7f5e1df16d9020bdefffe1110f61af11403eefcfaf304020703f5160c0afdf6071926f3e4030a01ff0bcff404efe4f90d181603e2eff71c05fef2d20419182717180ee60420f701fce21ffe021bf3070907fd05fa14f904e8fef818f51706ea0416faef03f7130d12fa0af3fdf20608ee06f7e60cf320db0f15fb002e16f31409e9e2100b10d0f426f6eceb07f6072703ccebe6110bf00ef3f21af8e215e6fa081e18eb14010a01f9e914e5120f0dffeffafe19e11136fb10db030a15d7e300f509fa071d00f70700eafce40f03f8fff0cf07faf118ddfddf1aed05ed0ff20407e3fc250121010e19fdf5faf9f805fffb00fbfb0107eae3eefbf5ec021d00fc0dfaeafbea1e23fdf4191cf5170d14fe1e09fd0bfd0cf90cea070113fbed0409fdf211031109e8f4f60008e9ff070b010dd50301fa4217000616e9d6f70cf4f4fd08f4ef0402faf3f002dafb2501140bede8ed000600e4f903f80223eaf9080d0deaebeef919eb0211ecf4fee3011705df17210de7fa101b13000a0e120605fe091604e22c02ecf7fcf20300f3deff05f5e1f819fefe09e4fef00cf4f513f314fbf77f1403f7ec0a10010e	siglip-becc61cc2cc9	[1.94, {"motorcycle": 1.0}, true, 95, false, null]	\\x3e0c085600004900003a0b0e4713146300015e0303421013501c1f6a29156a0c10541b26
28	\\xedfef500040603fd0a01fef9f6f306fb05fc070a02f30707fef1fc0b05fb06fdf9f90400fdf9f9fc090206010a02f5fff8fdfaf9faf8f3f9fef50903030e06fb0a0cf8f6ff06f806010700fe04057ff608f607fbf300fafefc0cf6f8040e0d10faf2020202fe0d04f1000ff3fc0309edf6080205fb01f0fbfe080604ed03f7fee9f7010009fcf001fb06200c0806fe03f60102f9fe0afd00f553fe0df9fd0cf7f63b03f8050c02fafbf4fa00f9030800fef9fc0ce5f40dfa020502f908fc09000c05edfcfef3fdfd0bfbeefe04edfff20514f8f4f7030009fa090309fd0902fd051610f5fbf60507fdfbfbf603fb02ec02f5fdf8fb02f7fd09eb0805fb160ef10303f7f0070b15f7feff02fdfff908fb09e4fff60a060101f0fd100409f003f7fcf9fefffb2c04150f0ff002054503feeff7070af4faf30904f9f903fa08fbfe06fe08f9f30bfb04fe0c000af7fa02fc03f6f8f30bf7f90cfb0b07f91408f600fe03f608000606fd05f8fb0201fc0106131701fbf4fefd07f4f20907f102dffcfb0c03fbf406fa0403f3060b0204f6faf801f6ffe9fdffec0409140011fdff1e00fe03f80407fbfb03f8030d0d08f6070efcfe00fdfaec10f208000007080a0006f904fbeef7f400f901f6f9f307fe02fc05faffff12080307000a0df008eff20302fcf50cf204ff06f713f70003030104fefbfb00040506f5f9010df40efa07ff03faff0401fbfcf7f7fefef6021a050efbff0af7010de8fe0119f3fef60503fafffefd010efbfd0a0301fcfbe604f507f203f3f808fef90305030e060d09fffc0105f301f604f4f9fb0afffc0603fb03f10b0bf804fd07fe03ef0007fefc04f1f6fa03fb10fafc0d0cfd020ee9020000fd01020701fbfd0a0bf6f60504ed0ffef804f8fd04ecf5fffc4a08f9fd0405effdf903fffff603f402020c0001fff40610f7fe0c04fcfafa05fff9fa1a07fff809fff810fdfc03fa0408f610fefe10e9ed0404fe0605fe12fd000b0601080a02faf20803fc0901ea2ff802fbed05010303fc0303f8f1fe04080126f1fc0308f6f40ffcfcf7fc78f4030af6f2fdf1f9	siglip-becc61cc2cc9	[-0.65, {"man": 0.09, "woman": 0.02, "driver": 0.04, "person": 0.32, "worker": 0.03}, false, 26, false, null]	\\x3000f8331b203e0b0f4c0a054314154128354f1724500d0e5430384d2f3e6024425a181f
29	\\x01f1ecf70e0cf00afc1828010bf1ee0af9f9faf6f3f70916f1f3ff0807ecfaf0edf9f7ff0cf708f8160716081bf412e00a150104e9f2de1cf4f9100bf206f6fa15edea03f8f7e5010bef0b1bf31671fb0e0ffeedfd10ec0efdfbfbfef3ff1605f8f0f6f5ec171f13de0510f40701fddff9fa00f502fe08fdfbed05090209f6f8f9faeffdfdec0afb0f0237040b01f409fe0df0050c12e604fd54e911f0e8fe07ef3514fbff160b0f03fa1cfaf00a1004120e0cfdf7b810060ae70d06041505f20af4f8e615f7f20ad70afa03fb090817141f0825f7f00bfbe713081df2eff901160407ff06e704f312e8100a0df1fffa1efddb17e10d0303f5daf30a0f12f619f205eceef302f20e14fbdc0d0aee071608fceaf115f40dfbf904ffeb15eb13f5eee4f3f818f40d0a0c0bdaecfa23ef19edf51c04edfa070201fef901f3060505100c04000aeff8040f190340f20dff100ef3eddd010afce1f514f00bfbe90006010ff70310071af2f7d7f0060a2318fffafe05e2060014f1f90210ff17010af8090cf9eeee1904ef04ee0407fa08f3f9eff911e31f0510f3efef1d1209f4ff2506f40df111f30704e7e6fdfe0603fc09fa1808fdf703f4dbf1fcf62cf321fb00eff0f1e5fdfae1f9fbf9e5f0ecf307f00d1503ef0119f1f4fd09fc0ce60ffbdf0617e9f11eeffa01fff415f6fd080cefebec28fff10b03230b030501f514df0604070f06f3fe00021705243f0602c4ec180cf6f4e8ea0e03eef20810fdf817fbf30603f81603f1f309f826ede5cf15fe030affdfedff00f8050d0c0eef1701f91203fbe309e90ff40b02effd0b03010dfbfff9050308f61203f5ff0f16ef030bf5fe0204f41c15fa0007f9ef05f6f3eef31beefb17e4ee05221bffe8f6e2fdf5ed1b0f03f509d50bebfd49f600010feddbf904f8ebf106e2ec1edb01f4e3faef02f90f04f90006eff20405f3f104f9103ffcf4e80d02f71213ff110600e4fdd812f206ea07eefeefffebfb25f8f9fd0dfafef0f70bfc07fcf026efd5f6f71af40900f1ff030901fc0812e914ef0002ebf5081dfef9f2017f1209fef6010a06ec	siglip-becc61cc2cc9	[-0.7, {"shoe": 0.07, "tire": 0.06, "wheel": 0.32, "person": 0.03, "steering wheel": 0.04}, false, 15, false, null]	\\x2b0aed2200f2231e052209fa3212f4250dfa28270a2d0d024322fb2c21002c360d321403
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tokens (name, digest, scopes, created_at, revoked_at, sources) FROM stdin;
\.


--
-- Data for Name: totals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.totals (name, part, amount) FROM stdin;
frames	yard	2
failed	yard	1
sightings 13	1	1
sightings 13	2	1
sightings 13	4	1
sightings	4	1
frames	gate	7
sightings 13	9	1
tracks	gate	1
peak_row_bytes		53124
thinned_frames		7
sealed_sightings		1
frames		-1
expired_frames		1
frames	north	3
sightings 1	5	1
sightings 6	9	1
frames	robot	6
sightings 15	9	1
tracks	robot	3
frames	dock	1
sightings 2	4	1
learning_changes		11
sightings 15	15	1
sightings 15	4	-1
lesson_changes		3
frames	house	4
\.


--
-- Data for Name: track_things; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.track_things (thing_id, track_id, seen_at) FROM stdin;
13	7	2026-03-02 21:00:03+09
18	18	2026-03-02 21:00:00+09
19	19	2026-03-02 21:00:00+09
20	18	2026-03-02 21:00:00.5+09
21	19	2026-03-02 21:00:00.5+09
22	18	2026-03-02 21:00:01+09
23	19	2026-03-02 21:00:01+09
24	24	2026-03-02 22:00:00+09
25	24	2026-03-02 22:00:00.5+09
26	24	2026-03-02 22:00:01+09
\.


--
-- Data for Name: tracker_inputs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tracker_inputs (frame_id, sequence, seen_at, data, removed) FROM stdin;
1	22833241402559066	2026-03-02 21:00:00+09	\\xa0000000780000008686897e7565657a968f857a766c5c596269766657614a4a516b76777f828889857d77492c2a29299b8f8971695e6a858f887973726c6565676d7a6a4f6d4d51464f676d7a838a8982806b46403d3c3caca08d66545977867a79776e67656b6967666d736177595352575d607c8d8b828177584e4d4c4a4aa8a38c625f6d7e7b747c6d646e72625b626f736f5b7073535e695f5f72898b7b7b6a5c5959575555a7a2905d687f80757a7468717262625d6b79786679606e55665f5a68768885757870676462605f5fb5b09a686b81837a766e72776a5e625a657b73597f6d655e635a70738485847884716c6c6b696969c0bb9d777d82837f74727a7f79727264687f755e877a62676b5b7f70848189837761646d706f6f6fbfba9b80796e757d7b7a80868f8b7f7a7684726394856a64726c8a6e828784856a5f636c72737374bcb59074726c5c4c5a6a7d88756359596d86726f968d7b738a839175828f858783817b726f717577b7b28d6c6c654f515e7585733f584f2a2b5d7a7f8c8b8a859596967e83908989959b907460657278b3a57b6c634957766d7b9780557657272f39628b8a7f878e95938c8281838d9396a0946d51596a74997a66594c5476857b718a885a703b153e47418b8d7d7d8b988e86694747588a8d91855f4c5a666c5c5c6b5a6a828c8c7f6f7187626a4725524f368894827a88968b7534325a5676858e8467575a5d5b42647976878d98937a68626a786368605e392c809a887b8793895e1f316a6f949daaa89c8d7f6d5d4c6b7c737a939c97827469666c7a624b38302c739c8d8183898461344a687f9d9faeb2b4b4afa1914b65756f5d869996866e706d6e70808681603b63948b858584845d58595892867f88888d9ba5a4a154676f765c5f787d715d626a6f6e72797d664b4d7883878d8c75595a66847b6c6f6e6560696c6b726c6d6f776a61665d53546166696c6f74766f5849687b89929c6c628784776a696663635d5a5d626570737a7a7664787b716c68675f646a737f77625159708091a0785e71706f6d7068626665667e8e8e706e86827e6a677a817f7f80757177767b7565574a5e75889b765d716b6a787c7170756e7a9caaab676b888e867966627581898d8a8a877d7a7a75674c506d839a6c586c6770909b939996838ba5adae5f667f9290857a6b6d808a91928f8880786c7d6f5049657a8d6b5f6a78818da2aeb1aa9490a2a8ac5f5f738f968b7d736369849195998c78696c7f7e493a4a61715e6468827e7a829faeac918d9fa6ac59556d8e9a978d847c6b70879599918d817080936e393c47494b6b6982827a70899ca084899ea9ad59565d83989d99908a7b6b7a93968a7c727384999b652b3943737a788b89858586838c7a879facae63585c7b979f9e9b99938374808d857c767a889498873d346787717989827b808278707691a5adae645c5b7c9ba3a4a29c9691887e86837870747b7e7e79414e7a796f7a877b738294907281a0abadaf646668859da4a5a3a19c948c8887837f756d6b6a666150656d6b727d7b7d89a0a99e8290a4a6a4a75c6b72869ba3a5a4a19a96918d8887827d756c676261657278787c808194a5acab9b75768c90929b5168768596a0a3a2a09b97958f8a8683817d76746f737a808179758199aaaeada891605587a1a4a2c48b1ab410cd8427235ee8aa698d3efda836994f3bd20252e39acb5961daedf274252c1a77af966c77a9d538e508eac4bfc645a39f339523076927b9e7c092faf6fe9932047688d83fa5c35def57626e5caf5740769b85d99c7825faf449d58f0100000000000000000000006f12033a11c76a3f0000803f6c53703f1f231f233e1e28371c2a3c222d3d1b2040202c41202f40273a441f26432231462435432a47482937	\N
2	22833241402559066	2026-03-02 21:00:00+09	\\xa0000000780000001016181a1c1d1d1e2338587273716d5e626f6f71727177767d7c7c7b80828282898e93999da5b5b81217191b1a1b1e253d5d6f74716d5e7096adbabdb19d8678787a7b7a7d7b7d81888e918f96a5b8b5151518191a1c2748636d70706a6891cbdcd4d0d2d9dfd5a97b767d817d767f878c8b868b9a9da4b4151517181b2950686e706f656baadcc7b5b3b7bdc0c7d2e3c2847e7c7e7d81848486898f979ea0b21515151931566b73756e696c9dddbca5a5a9afb7bdc2c4ccdfc0817a7f8286817b7f8188949aa4b016151e3c606c72796d63627dcdcb9e9a9a9a9ca1a9b7c3c6cce1ae9d8f8888827a787d848d949eaf192248636a73756a65616187deb29897938e8b8d929eafc0c3d7dcb392898580797b828a9296a4b22d526c716a70615a5f5e5490dda2958572655e616c7f96a8bdcbe4b98a87847a7580868b929eabab607b706c69615e6159555293de9e805e52565d605d5d7192abc3e3ae867e817b7e86838993a0abaa78736b65585f6c5c504f5780de9b665b6c7f85898b8269799abadd787885797f8684868991a4aeaf64675b57677867554d4c505ecda46b7f8f979a9c999a937c90bccf5a59837c80838991919b9aa0a6665a5f72837657544e4d4e4a94cd9899a1a4a2a1a2a0a19396d1a04c54648b8481878e949387868c606a7c827f68514c4d4d4e4953b5d0ada5a4a3a2a3a5a7a4bcca5d4e52557a8a86878b898b88807b7788867d7e624f4b4d4d524f3f53b5d8beaca4a3a6a9b3ccc96f414d525362827e7b7a81858683818e8d838386604f4a4b546b5a45444187cbd7d0cacbd1d0a45549404d5153586e7370737b7d7c7980908b888a8b63544b516762534b433e2f4466859590744933506649505253556573716e746b6f717b889190948a6a614c5a5b4c45343e392e252323222021314b44494951535556657b796c626668686c978f8b8d7c696c4c4f4b3f341f1d2e2b201e24272b393e30263c465053555764766d62625e6563667e7b898b7356734c4b4134281717444f2c1513181b375a51312f3e4e5354565f68645c5e60686b6f7d8c8b8a76447458443a3122182b606d230e0e121222456640212a4b54585a5b5b61585a6268707483948a887a3557503e393020173c4c38130e0f0e0c2279b566312050595a5c535e59565c606774748c8c8d8c8c36324b3e3a322118334823160f0f0d0c2f87875e44254e59585841595d60646767706c89918f979644184a453b3426171f281d1b13110f0e267491632b334b575a483e565f5d6365696b6a8e92939d996b152c5743392e1d1413141611100f0d11676332363d4f59532f495f5c5f606262626d8e959b9aaa982f0f3b5d44362a1a120e0e0d0e0d0e0c182d2b2f4855572f294f5a606261655e666b96a3a3a9a9a86012124260483626140d0d0e0e0d0f13141a2d445258301a3951666c6465646767679a9ea3a9aeb398350c0f305f542b130f1315151619232e3a47504d280f2542526d6f6866686d68699baca8abc2bbb17f1f0b0c1d413720222b2d2c2b323f4a514f37160b1b374a5b736a6b6d71696b69a1a6b0c2c9bfb8b96f1d0a090c1621384e53545356544730190a0a132747627678696774766665609aa9bdc5c9c7c6c8b95a1a0c0a0a0c0d121920211a130d0a080810263b626672716e6e77716466592fef29bd817f5a022756e9a58b5145a0953a527b714696f8e4a9fe34ad20f5d4240c365a75a6829ae1fc344fac408dc473f665ed8f7045ab8f44d5d9d513d709f2dbba268c359cf1fb8fc621de7b7bec54274edd3a9a8952bc6e02e0855ffb4103000000000000000000000017b7d13957ec7f3f0000803f84eb663fb3dab3da41222d393a3f2b4e3a1f3f2f4c394c48456034655a2f564a574b5e4e68713a716437705d040000000000000060768f3e11c73a3dcac3323fefc9433f16914e3f7d587d584e191f3c3a5b2d1c23192d2b581f2f4a43734d3d4a2752395d2d474e567c5b65683662480500000000000000f931063fc66d343ee63f343f5305533f5bcb163f7d587d584c101737111c2831362719225724394e3447314644372a34623a5b5e4b723a66524a49451100000000000000cdcc0c3f9a99193e3333333fcdcc4c3f0000803f7d587d58000000000000000000000000000000000000000000000000000000000000000000000000	\\x
4	52285487185519063	2027-01-02 08:16:24.510134+09	\\xa0000000780000005a5c5f5b575b5b595858575b5e59585c5d5c585855585a57585a5d5b5a595e615d595b5d5b5a5b59585a585a595a595b595658595e5a5b5c5a59595a5758575a57585c585a585b5d5c58585b5d5c5b575c5d5c595c5e5c575958575859595b5b5c5b5b5a5859575a5a59595b59595b5a595a5b5c595b5c56595a5c585a5b585b5a59575959595a5b5d5b5b5b5c5e58595d5b59595958575759595c5d5d5c5a575c5b5c5c5a5b5c585a5b5b5c5c5c585a59595c5d5d5f5a585e5f5c5a5a57585b5a58575a5c59585959605a595a5758585a595d5e5e5a5959595b595f5d5e5b595c5d5e5b5759585a5b5b565858575558595a5e5a5b5b575d5c5c5b5a595c5b59595c5b5a5a5c57565a5c5b5e595a585859595d57575a5b5a58595d5b5a5b59595a585a5c5c615e585a5b5b584d555368929576596464626160626558575f5b5b56595d5b57595b5b5b5c595b5c5f5c565a5c5b553646497ac6d293436172737f7456665e565c595b5859575a5d5f5c595c5e5d5a5c5e5d5c5a5b5b532b414266c3d19d6b966f6b9b9d6a564c575d5c5c5b5e5a595b5c5d575c5d5b5858595b5c5b5857522b4549659faf946d86745c688991813e545a5a5a575a59595c5d5b5c5d5b585b5e5b5a5c5b5b59513b4d50738282685354443b5185827f42565c5a57585759595f5c575c5b5b5a5b5a5d5a5855585a5334474a65646057545a474570a3755632555b585b5b5b5f5a5c5e595b5a5a5a5c5a5a5d5b5b5d5b54314758705e373f597347454a70756525535c59595c5d5b5b5a5c5e5c585a5d5e5a5b5c5a5c5c5b533e4a5b74563a3e5152475b66707b67214f5a59595c5e5b5a5a5c5d5f5b5859575a5d5b5a595d5e5a5447516764554f3b61747b77717557224f5c5d5b5a5c5e5d5b5b5a5c5b5a5b5b5c5f5d5b595c5e5d605f68697f5f4d6a8e807256504d4b43585c5e5b595a5a5b5c5a585b58595a5f5f5c5c5c5d5d595e77857c6d83757787907850464b47444958595c5d5859585b5d5c5a5b5b5e5c5c5e5c5e595c59596294a39b7d8a59505a68623f374d423b46585e5c5b595b5a5d5c5d5c5a5d5e5f5b5c5b5c5a5b585b649fabad9f7a665a595e6156394b483844585d5e5a5a5c5c585c5c5d5b58595d5e5d5b5b5d58565b6496a6abb1b2b1afa1a29c8a78795f3f46575c5f5c5b5d5b555d5b5c5c5a5c5b5a5e5d5b5c5c595b628a999fa2a9b1b6b7b8b3b0b0aa8c72635d595e5d59595a575a5a58585a595c5c5c5d5b5c5f5e5d606e797a7d8184878787878685837e7b756058595c5a5a5a5a5a5d5a5b5a575c5b5c5c5c5b5e5c595d5e5a5d5d5b5d5c5c595a5b585e5b5d5a5b5a5a5b5859595c585d5c5c59595c595d5c5f5e5d5b5c5d5b5c605e57585e5f5c5759595b5b575a5b5c5e5d5a5b585c5b5b5c5d5e5a595d5c5d5b5d595b595a5c5d605c5d5b5f5a59595a595857585a5d5d625a5d5e5a595a5a5b5b5b57585f5d5e5c5b605c5c5c5c5a5a585d5a5c5a5b5a5c5d5c595b5a5b5a5b54595b5b5b5c5c5a595c5c56585d5e5a5a5c5d5c5c5a5b5c58595b5a5a5d5a5b5d5d5b5c595c5c58565858595a5c5c5a57585a5a585a5b5a5a5a5b5a5b5b5b5a5b5a5a5a575c5c595e5c5a5a5a5c5d5b5a57595958585b5b58585a575a5a5a5c5b5d585a5b5d5d615b575a5d595e5a595e5b585b5d5b595e581e50ac1d618a8cb7839a3c2f0f98103e8c330ffc64e35006d6037961eba1e1972528a9266ba736f5e5bcc452d4b5cb28b7337537feb1fdaba57b28f14eeaa708c0255ae560328af4500f55d1f9f0b73d656704106eb91adfe43e53da3150bf8302000000000000000000803ecdcc4c3d3333333f0000403ff554783f86e486e43c0f093624173f020538060946141343482d49080c410e124d1e1b49703d521a184d1c2500000000000000004dcb543f7d2bbf3e61dd613fa15e083f000000001bec1bec2c050449190e441f284118273e0b074c1b1452222d4e1b2c68130d512721572932521f2f	\\x
3	22833241402559066	2026-03-02 21:00:00+09	\\xa000000078000000443443584d504f476799c7cccfd4d7c3883a5c66627b6e65656c666f725f5e64626569686a6b622a3b25414a46474d537f93c6ccd1d5d9c485364229327f776b728267656f6466674d667d6e706c6449271a4e4f40424a426c8dc9cdd0d3d7c2904e4b37437b716f7d8b6a6d92acab8b38414e486475654e21183a4d3a434a354e8cc8ced0d3d8bd8f67645298876a667375707898bebc9246483c32546c52472117354c3d454b344a7fc5cdd1d3d8c494656868d2cf8561604c636195bbba989ba56c5c4c3c443a1d19374b3a3f46334b7babb2bac0c5be8f696f81a1a7978a8c886a3d6fa5b193aaafb1d18c463724171b4150464c554d617f8d939a9b9dae876565625c6e706951575a4c41637270777a7c887866341e1f2b41575d52576b7b8087848b888a986c52585e6d676d5e3243372a36494c59776a6188925d372b394d454d4d3d40537a7a897d78787a634e3d4849513630383b3738395f6b83bdcc997b98a66c352c2831464e44404e5c6b5a6968767477615a4c4c4c4c484b3c334239597b95a4e2dc663747403824201e1e35534c383c6e7651555b4b3f6562583456797f645c5542564a3f7189878f8974716c664b1c301f1d404d47484a56678296713e2535554e4345757d816a4c3a664c24324e7c785d6a888069331122292447454065547f7d605c4d40342d3335394a7686785439272a4e4f35527f78566b8d8661250f0b2a294a50456261948f7c665946362f2c2e446363555044382b335849556379774f799c956828150a3d3c4c48424957486f73613f4f412c3751574b424f475648537a7e62696e7277427c938e6524130d48464b3e3e453c527b757a6c3344556a5640313163627b687a777968929f8195888984835e22110f6362574740575970595c61686e6c534e493e2a2c63597d6e887c8a73735756546a6d676455271315615b5a5549606f5d537673519381243d5d4e315e83808c88765a956961514d58464d4a4c4b3f37336462615f747b74505894a79f62683f45504782b9a49da781736a8f4536704556554a454e514f4e4f6372787b8485795052847a7e7b7283957c49a0b8a48ea3935a5764352c6f4d4144504c43464444487a858e90908f885b5f8190887977848a9053818c877c86746747453f365b59473049493e47494643949aa0a1a09e9c7573868b856f4d41617660558476696d785e3839373140654c3d394c373a4747469fa4a6abacaba8996b799aa9955734383433415456676968524039352a2e5a4e4a3847382d404140a9aaaaacacafaeada079605c4e4762512b3841384857585d5c5c503b2e27384f4e414840283c3d3fa9aaabababadafb3b7b09279716f6f6e666f716c5f5c60605e5e6153412d34624e3647452b4545479fa3a8acaeb0b2b6b7b4b5b5b6b6b7b9b79d919a959e9e92867c6b5d5b4c437c8366643d374442449497a0a4a6a6a8acafb2b3b5b7b8b7b6b8afa8b3b4b1afb0b1aea19c9d99978f715d463147424445959898979b9c9b9da2a6aaafb4b7b6b6b7b8b6b8bab7b5b1b0afb1b5b4b1b0aca0866a5a50494643868b8f989ca0a19fa2a0a2a5a9aeb2b6b8b8b7b6b6b8b9b8b4afb0b1b1b1afb0aea29693938b8176808290999c9da0a2a3a4a8a8a7a8aeb3b4b4b5b5b4b7b6b3b2b6b4afb1b0acacaca39998989592928f92bb3f2920bcd78deee867179a163aed340f7574b60346c403e9b1bed1bd8d22a0083adb2c35b465bea5615cb4c32723047d5dbab39d271750e0b14c2a9740c41990cd2522b4ecd08fdc919cfabf6f6d770c2178cd783da51ef3d488919d03000000000000000000000000b20d713e51de693da965e73e0000000086e486e42409f3260de12117f3210f09360d022e19eb26220029151248140c3a23f9282a102c1d170000000000000000f16f733f8e2f0c3e0000803f32f0173f0000000076d176d122111120170c110d0d16030d281d18291e171520211a1813302a223128241e31401d261a	\\x0600000000000000a779073e560e2d3eed0d6e3f302a693f3253713f86e486e4380b09351413380504350a0c3f12113f422a47090a3e10124c201f45733f4d15144e1924
16	54437362051775504	2026-03-02 21:00:00+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa77736b65585f6c5c514f557fde9162535d6c87bdc2825b6f879cb77273736e72767373787d8d939764675c58677767564d4d505ecc7b4f4f505082f9f9824f505152534f505050505050505051525252675a6173837557544d4d4e4a90784f4f4f4f80f9f9804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5f6a7c828069514b4d4d4e484f584f4f4f4f7be4e47b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7788857d7d624f4b4d4d514e404a4f4f4f4f556464554f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8f8d8383845f4f4b4c546a59454c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f908b858b8b61544b516762534c4c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f899291958a6a614d5a5b4c4534474f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f988f8b8d7c6a6e4b504c4034213f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7d7b898b7257754d4a4135281a3e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7b8c8b8b7643755944393122193e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f84948b897a3457503e38301f163f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8c8c8d8c8c35314c3e3a322118404f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8791909795431649453c3526193e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8f92939d986b142a5743392e1f3f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8e959b9aaa982f0e3a5d42372c424f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f97a3a3a9aaa760110e3f5f4737474f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f9a9da2a9adb398340d0e2e5c54413e3e404141414246494c4f50463c3d464c5059575755575656579baca7abc1bbb07f1e0b091a403920242d2e2d2d33404b524f35140c1c384b5b716a6a6c71686968a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc12000000000000008cdba83ef9a0a73e0000803fd8f0643f3333733fb3dab3da426231427f49427f49427f49427f49427f49427f49427f49527f49427f49427f49427f4913000000000000001748f03e6f12a33ef5db073fa301dc3e3333733f7d587d587a00007a00007a00007a00007a00007a00007a00007a00007a00007a00007a00007a0000	\N
17	54437362051775504	2026-03-02 21:00:00.5+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa77736b65585f695951505375c7ccb67e5d6c7274786d5b6f879cb77273736e72767b868991a5adb064675c586777604f4f4f4f5084f9ffa75050505150514f505152534f50505050506f91919999a0a6675a61738375554f4f4f4f4f80f9ffa74f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f6c90959386858d5f6a7c828069514f4f4f4f4f7be4e99c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f6c8a898b87807b7788857d7d62514f4f4f4f4f5564655a4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f647980848582808f8d8383845f514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e737c7d7c7a80908b858b8b61564f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e6f746b71727c899291958a6a634f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f626d636668686d988f8b8d7c6a6f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5b63635e6663667d7b898b7257724f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f595d5e5f666b6f7b8c8b8b76435e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5859596168707484948b897a344a4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f54565e606774748c8c8d8c8c35344f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5661646768706d8791909795432d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f575d6264696b6b8f92939d986b364f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f545e606363626d8e959b9aaa984e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f586161645e666b97a3a3a9aaa7704f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e6465646768679a9da2a9adb38c503d3c3c495a463e3e404141414246494c4f50463c3d464c5059636865686d696a9baca7abc1bbb080210d0a193f3920242d2e2d2d33404b524f35140c1c384b5b716a6b6d71696a68a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc1400000000000000f853233ef9a0a73e022b573fd8f0643f3333733fb3dab3da3c5a2d3c7f433c7f433c7f433c7f433c7f433c7f433c7f434b7f433c7f433c7f433c7f431500000000000000dcd7a13e6f12a33e1d38c73ea301dc3e3333733f7d587d58700000700000700000700000700000700000700000700000700000700000700000700000	\N
18	54437362051775504	2026-03-02 21:00:01+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa6f6d646257558bafa99d5e75b68662535d6c7274786d5b6f879cbf77788579808683868991a5adb05050504f4f4fa8ffffe9655053514f4f5050505150514f505152635658837c81838991919999a0a64f4f4f4f4f4fa7ffffe9654f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4a54648a83828890959386858d4f4f4f4f4f4f9ce9e9d6634f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4a4d52557a8a86888a898b87807b4f4f4f4f4f4f5a656562514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4c4d515363817e7b7980848582804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e4e5154586e7370737c7d7c7a804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e505253556673716f746b71727c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f51535456657b796d636668686d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e4f53545664776f63635e6663664f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4d4e5254576069655d5e5f666b6f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4b53585a5b5b625959616870744f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4751585a5c525e5a565e606774744f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f494f5858573f585d61646768706d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4b575b483d575f5d6264696b6b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4d4f58532f485e5c5e606363626d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f54562c294e5a606161645e666b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f52582d173950666c646564676867646768686b6a67503d3c3c495a463e3e404141414246494c4f5047260e2443526d6e6865686d696a98aaa5a8beb7ae80210d0a193f3920242d2e2d2d33404b524f35140a1a374b5b736b6b6d71696a68a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc160000000000000000000000f9a0a73e3a922b3fd8f0643f3333733fb3dab3da3f68343f7f463f7f463f7f463f7f463f7f463f7f463f7f464b7f463f7f463f7f463f7f4617000000000000000bb5263e6f12a33e6e34803ea301dc3e3333733f7d587d58750000750000750000750000750000750000750000750000750000750000750000750000	\N
19	54437362051775504	2026-03-02 22:00:00+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa77736b65585f6c5c514f557fde9162535d6c7274786d5b6f879cb77273736e72767373787d8d939764675c58677767564d4d505ecc7b4f4f5050505150514f505152534f505050505050505051525252675a6173837557544d4d4e4a90784f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5f6a7c828069514b4d4d4e484f584f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7788857d7d624f4b4d4d514e404a4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8f8d8383845f4f4b4c546a59454c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f908b858b8b61544b516762534c4c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f899291958a6a614d5a5b4c4534474f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f988f8b8d7c6a6e4b504c4034213f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7d7b898b7257754d4a4135281a3e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7b8c8b8b7643755944393122193e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f84948b897a3457503e38301f163f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8c8c8d8c8c35314c3e3a322118404f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8791909795431649453c3526193e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8f92939d986b142a5743392e1f3f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8e959b9aaa982f0e3a5d42372c424f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f97a3a3a9aaa760110e3f5f4737474f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f9a9da2a9adb398340d0e2e5c54413e3e404141414246494c4f50463c3d464c5059575755575656579baca7abc1bbb07f1e0b091a403920242d2e2d2d33404b524f35140c1c384b5b716a6a6c71686968a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc18000000000000008cdba83ef9a0a73e0000803fd8f0643f3333733fb3dab3da427f49427f49427f49427f49427f49427f49427f49427f49427f49427f49427f49427f49	\N
20	54437362051775504	2026-03-02 22:00:00.5+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa77736b65585f695951505375b68662535d6c7274786d5b6f879cb77273736e72767b868991a5adb064675c586777604f4f4f4f5053514f4f5050505150514f505152534f50505050506f91919999a0a6675a61738375554f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f6c90959386858d5f6a7c828069514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f6c8a898b87807b7788857d7d62514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f647980848582808f8d8383845f514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e737c7d7c7a80908b858b8b61564f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e6f746b71727c899291958a6a634f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f626d636668686d988f8b8d7c6a6f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5b63635e6663667d7b898b7257724f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f595d5e5f666b6f7b8c8b8b76435e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5859596168707484948b897a344a4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f54565e606774748c8c8d8c8c35344f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5661646768706d8791909795432d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f575d6264696b6b8f92939d986b364f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f545e606363626d8e959b9aaa984e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f586161645e666b97a3a3a9aaa7704f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e6465646768679a9da2a9adb38c503d3c3c495a463e3e404141414246494c4f50463c3d464c5059636865686d696a9baca7abc1bbb080210d0a193f3920242d2e2d2d33404b524f35140c1c384b5b716a6b6d71696a68a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc1900000000000000f853233ef9a0a73e022b573fd8f0643f3333733fb3dab3da3d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f44	\N
21	54437362051775504	2026-03-02 22:00:01+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa6f6d64625755625951505375b68662535d6c7274786d5b6f879cbf77788579808683868991a5adb05050504f4f4f504f4f4f4f5053514f4f5050505150514f505152635658837c81838991919999a0a64f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4a54648a83828890959386858d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4a4d52557a8a86888a898b87807b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4c4d515363817e7b7980848582804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e4e5154586e7370737c7d7c7a804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e505253556673716f746b71727c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f51535456657b796d636668686d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e4f53545664776f63635e6663664f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4d4e5254576069655d5e5f666b6f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4b53585a5b5b625959616870744f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4751585a5c525e5a565e606774744f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f494f5858573f585d61646768706d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4b575b483d575f5d6264696b6b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4d4f58532f485e5c5e606363626d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f54562c294e5a606161645e666b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f52582d173950666c646564676867646768686b6a67503d3c3c495a463e3e404141414246494c4f5047260e2443526d6e6865686d696a98aaa5a8beb7ae80210d0a193f3920242d2e2d2d33404b524f35140a1a374b5b736b6b6d71696a68a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc1a0000000000000000000000f9a0a73e3a922b3fd8f0643f3333733fb3dab3da407f47407f47407f47407f47407f47407f47407f47407f47407f47407f47407f47407f47	\N
22	48421278295598749	2027-01-02 08:16:40.520626+09	\\x40010000f00000005a5c5f5a575c5c5a5858585c5f59575b5d5b595a56585958575a5d5a5a5a5e615c595c5d5b5a5b5a595a5859595c5a5b585759595e5a5a5c5b595a5a5757585958595b5859575b5c5d59595b5d5c5a585d5d5c5a5b5e5b575958565759595a5b5c5b5a5a5859585a5b595a5b5a5a5c59595b5b5c585a5b565b5b5b585b5b575b5a5856595a585b5a5d5a5b5b5c5d59595d5c59595959585858595c5c5d5b5a575b5b5c5c5b5b5c595a5c5b5c5d5c575a58595d5d5e5f5a595d5f5c5a5a57585b5a58575a5b595858595f5b5a5b5758575a5c5d5e5e5b595a595b595f5e5e5b595c5c5e5a5759585a5b5b555958575558595a5e5a5b5b575c5c5d5a5a595b5b5b5a5d5b5a5b5d5956595b5b5d595b58595a5a5d58575a5a5a595a5d5b595b59585959595b5c615d585a5b5c594d5554699194755a6564626261626558575e5a5a575a5d5c57595b5a5a5b595b5d605c56595c5b563546497ac5d293436273747f7456655e565e585b5758575b5d5f5b585c5e5c5a5c5f5d5b595b5b542c414265c3d09c6b97706b9b9c6a554c585d5b5b595d5a595b5c5d585c5d5b5859595b5c5b5856522b4549659fae926d85745d688991803c545a5a5957595a5a5c5d5b5c5c5b585a5e5b5a5c5b5b59513b4d50748282685254443b5086838142565c5957585659595f5c575c5b5c5a5c5b5e5a5955595a5333474a6667766d696b5b5976a4765732545b585a5a5a5f5a5c5e595b5b5a5b5b595a5d5b5b5d5c543146577075d3dcdcd9d4d96a70756624535c5a595c5c5a5a5a5b5e5d575a5d5d5b5b5c595d5c5b543d4a5b756ddeb6b3d0b0eb84707b68204f5959595b5e5b5a5b5b5d5f5a585958595d5b5a595c5e5b5447516679dcb5b5c4d7f49270755723505c5d5c5b5c5e5c5b5a5a5c5a595a5a5c5f5d5b595c5e5e615f68698eebd9d8e0f9ef74504d4c44575c5d5b595b5a5a5b5a585b57595a5f5f5c5b5b5b5d5a5e76867c6c8bb1bcbabdb599594b47454958585b5c585a575b5c5b595c5a5e5c5b5e5c5d585b59596294a49c7e8a59505967623e394d413b46585d5c5b595b5b5d5c5d5d5b5d5e5f5b5c5b5c595c595b649eacaea0786659585d6156384a473a44585d5e5b5a5c5c585b5d5d5b58595c5d5e5a5b5d58565a6496a6acb2b2b1aea0a29c8a77785f4047595c5f5d5c5d5c565d5d5c5b5a5d5c595e5d5b5c5c595a6289989ea3aab2b7b7b7b3b0b1ab8c72645d595e5e58585a575a5b59585a595c5c5c5e5b5d5f5e5e606d787b7d8284868688878785847e7a7560585a5d595a5b5a5a5d5a5b5a575c5b5a5c5c5b5e5d5a5c5e5a5d5c5a5c5b5c5b5a5c585d5c5c5a5b5a5a5b56585a5c595c5c5c5a595c585c5c5f5e5d5b5c5e5b5c605e57585d5e5c575a595a5b56595b5c5d5d595a585c5b5b5c5c5e5b595c5b5d5b5d595b5a5b5c5c5f5c5c5b5f5a59585a595858575a5c5c61595d5e595a5b5a5b5b5b59585e5d5e5c5c605c5c5c5c5a5a585c5a5b5a5a595c5d5d595a5a5b5a5c55595b5c5c5b5b5b5a5c5c56585c5e595a5d5e5c5b5b5c5c59595b5a595c595a5d5e5a5b595c5c585757585a595a5b5b57575a5b585a5a5b5a5a5b5b5b5b5a5a5b5b5b5b575c5d595d5d595a5a5b5d5a5956595958575b5b59575a585b5a5a5b5b5c585a5a5c5d625b575b5d5a5e5b595d5b585b5d5b595d57dcbaa96da5a4aca3c3daad8b0f01a2bea67d06e960c78081742b79600b31d59a21208936c987a096a0784c5af6d1e7202b3b3dfffdb1b76b3b5f29640c5b862968b5d8c5603a99ecdb0d74f3f1f09726c17e000878ec1ae7fd1cf6c521d53dcb1b0000000000000000910e3fb1e1a93efbcb5e3f58a8353ffe24733f86e486e43e0c085600004900003a0b0e4713146300015e0303421013501c1f6a29156a0c10541b261c0000000000000024b92c3fa3017c3e295c3f3f355eba3e9425163f86e486e43000f8331b203e0b0f4c0a054314154128354f1724500d0e5430384d2f3e6024425a181f1d000000000000005b42fe3e1d5ac43e1904063fd93df93e40cb123f86e486e42b0aed2200f2231e052209fa3212f4250dfa28270a2d0d024322fb2c21002c360d321403	\N
\.


--
-- Data for Name: tracking_queue; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tracking_queue (frame_id, source, seen_at, emits_events, queued_at) FROM stdin;
\.


--
-- Data for Name: usage; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.usage (source, tier, shard, bytes) FROM stdin;
	0	7	3368
	0	3	3972
yard	0	0	3029
gate	5	-1	0
gate	6	-1	15911
gate	7	-1	0
	0	14	9338
	0	11	7493
	0	13	13
yard	0	13	-13
	0	8	12227
yard	5	-1	7798
\.


--
-- Data for Name: visits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.visits (id, source, concept_id, first_seen, first_frame_id, last_seen, last_frame_id, local_date, frames, is_sealed, is_cut) FROM stdin;
8	gate	9	2026-03-02 21:00:00+09	6	2026-03-02 21:00:03+09	12	2026-03-02	7	t	f
10	north	5	2026-03-02 21:00:00+09	13	2026-03-02 21:00:02+09	15	2026-03-02	3	f	f
17	yard	4	2027-01-02 08:16:24.510134+09	4	2027-01-02 08:16:24.510134+09	4	2027-01-01	1	f	f
25	robot	9	2026-03-02 21:00:00+09	16	2026-03-02 21:00:01+09	18	2026-03-02	3	f	f
26	robot	9	2026-03-02 22:00:00+09	19	2026-03-02 22:00:01+09	21	2026-03-02	3	f	f
27	dock	4	2027-01-02 08:16:40.520626+09	22	2027-01-02 08:16:40.520626+09	22	2027-01-01	1	f	f
28	house	1	2026-03-02 21:00:00+09	1	2026-03-02 21:00:00+09	1	2026-03-02	1	f	f
29	house	2	2026-03-02 21:00:00+09	2	2026-03-02 21:00:00+09	2	2026-03-02	1	f	f
30	house	15	2026-03-02 21:00:00+09	3	2026-03-02 21:00:00+09	3	2026-03-02	1	f	f
\.


--
-- Data for Name: vocabularies; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vocabularies (id, source, name, edit_id) FROM stdin;
1	house	spoon	4
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (name, role, corpus_version, seen_at, runs_on) FROM stdin;
\.


--
-- Data for Name: zone_edges; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.zone_edges (zone_id, x1, y1, x2, y2) FROM stdin;
1	1	1	0	3
1	0	3	-1	1
\.


--
-- Name: appends_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.appends_id_seq', 1, true);


--
-- Name: batches_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.batches_id_seq', 1, true);


--
-- Name: changed_frames_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.changed_frames_id_seq', 1, false);


--
-- Name: changes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.changes_id_seq', 5, true);


--
-- Name: concepts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.concepts_id_seq', 15, true);


--
-- Name: edits_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.edits_id_seq', 10, true);


--
-- Name: events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.events_id_seq', 4, true);


--
-- Name: frames_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.frames_id_seq', 23, true);


--
-- Name: index_blocks_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.index_blocks_id_seq', 1, false);


--
-- Name: lessons_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.lessons_id_seq', 4, true);


--
-- Name: map_zones_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.map_zones_id_seq', 1, true);


--
-- Name: mapping_queue_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.mapping_queue_id_seq', 6, true);


--
-- Name: name_lists_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.name_lists_id_seq', 1, true);


--
-- Name: object_views_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.object_views_id_seq', 9, true);


--
-- Name: passages_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.passages_id_seq', 2, true);


--
-- Name: pending_events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.pending_events_id_seq', 1, false);


--
-- Name: pending_votes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.pending_votes_id_seq', 1, false);


--
-- Name: prototypes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.prototypes_id_seq', 4, true);


--
-- Name: question_examples_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.question_examples_id_seq', 1, true);


--
-- Name: questions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.questions_id_seq', 1, true);


--
-- Name: review_entries_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.review_entries_id_seq', 1, false);


--
-- Name: segments_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.segments_id_seq', 2, true);


--
-- Name: shapes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.shapes_id_seq', 3, true);


--
-- Name: stored_answers_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.stored_answers_id_seq', 2, true);


--
-- Name: stored_deployments_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.stored_deployments_id_seq', 1, true);


--
-- Name: stored_objects_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.stored_objects_id_seq', 2, true);


--
-- Name: stored_texts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.stored_texts_id_seq', 1, true);


--
-- Name: stored_things_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.stored_things_id_seq', 29, true);


--
-- Name: taught_names_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.taught_names_id_seq', 6, true);


--
-- Name: visits_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.visits_id_seq', 30, true);


--
-- Name: vocabularies_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.vocabularies_id_seq', 1, true);


--
-- Name: absences absences_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.absences
    ADD CONSTRAINT absences_pkey PRIMARY KEY (object_id, frame_id);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: annotated_frames annotated_frames_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.annotated_frames
    ADD CONSTRAINT annotated_frames_pkey PRIMARY KEY (frame_id);


--
-- Name: appends appends_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.appends
    ADD CONSTRAINT appends_pkey PRIMARY KEY (id);


--
-- Name: batches batches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (id);


--
-- Name: cameras cameras_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cameras
    ADD CONSTRAINT cameras_pkey PRIMARY KEY (source);


--
-- Name: captions captions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.captions
    ADD CONSTRAINT captions_pkey PRIMARY KEY (digest);


--
-- Name: card_scores card_clues_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.card_scores
    ADD CONSTRAINT card_clues_pkey PRIMARY KEY (frame_id);


--
-- Name: card_frames card_frames_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.card_frames
    ADD CONSTRAINT card_frames_pkey PRIMARY KEY (frame_id);


--
-- Name: changed_frames changed_frames_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changed_frames
    ADD CONSTRAINT changed_frames_pkey PRIMARY KEY (id);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);


--
-- Name: checkpoints checkpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (frame_id);


--
-- Name: concept_kinds concept_kinds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.concept_kinds
    ADD CONSTRAINT concept_kinds_pkey PRIMARY KEY (concept_id, kind);


--
-- Name: concepts concepts_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.concepts
    ADD CONSTRAINT concepts_name_key UNIQUE (name);


--
-- Name: concepts concepts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.concepts
    ADD CONSTRAINT concepts_pkey PRIMARY KEY (id);


--
-- Name: deployment_days deployment_days_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deployment_days
    ADD CONSTRAINT deployment_days_pkey PRIMARY KEY (deployment_id, local_date);


--
-- Name: edits edits_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.edits
    ADD CONSTRAINT edits_pkey PRIMARY KEY (id);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);


--
-- Name: frames frames_identity; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.frames
    ADD CONSTRAINT frames_identity UNIQUE (source, key);


--
-- Name: frames frames_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.frames
    ADD CONSTRAINT frames_pkey PRIMARY KEY (id);


--
-- Name: geometries geometries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.geometries
    ADD CONSTRAINT geometries_pkey PRIMARY KEY (frame_id);


--
-- Name: heads heads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.heads
    ADD CONSTRAINT heads_pkey PRIMARY KEY (source);


--
-- Name: image_candidates image_candidates_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.image_candidates
    ADD CONSTRAINT image_candidates_pkey PRIMARY KEY (image);


--
-- Name: images images_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.images
    ADD CONSTRAINT images_pkey PRIMARY KEY (digest);


--
-- Name: index_blocks index_blocks_last_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.index_blocks
    ADD CONSTRAINT index_blocks_last_key UNIQUE (last);


--
-- Name: index_blocks index_blocks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.index_blocks
    ADD CONSTRAINT index_blocks_pkey PRIMARY KEY (id);


--
-- Name: jobs jobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (name);


--
-- Name: last_things last_things_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.last_things
    ADD CONSTRAINT last_things_pkey PRIMARY KEY (source, concept_id);


--
-- Name: lesson_origins lesson_origins_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lesson_origins
    ADD CONSTRAINT lesson_origins_pkey PRIMARY KEY (image, source);


--
-- Name: lessons lessons_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lessons
    ADD CONSTRAINT lessons_pkey PRIMARY KEY (id);


--
-- Name: live_frames live_frames_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.live_frames
    ADD CONSTRAINT live_frames_pkey PRIMARY KEY (frame_id);


--
-- Name: live_states live_states_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.live_states
    ADD CONSTRAINT live_states_pkey PRIMARY KEY (source);


--
-- Name: map_zones map_zones_identity; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.map_zones
    ADD CONSTRAINT map_zones_identity UNIQUE (map, name);


--
-- Name: map_zones map_zones_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.map_zones
    ADD CONSTRAINT map_zones_pkey PRIMARY KEY (id);


--
-- Name: mapping_queue mapping_queue_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mapping_queue
    ADD CONSTRAINT mapping_queue_pkey PRIMARY KEY (id);


--
-- Name: name_lists name_lists_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.name_lists
    ADD CONSTRAINT name_lists_pkey PRIMARY KEY (id);


--
-- Name: name_lists name_lists_source_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.name_lists
    ADD CONSTRAINT name_lists_source_key UNIQUE (source);


--
-- Name: object_views object_views_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.object_views
    ADD CONSTRAINT object_views_pkey PRIMARY KEY (id);


--
-- Name: other_labels other_labels_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.other_labels
    ADD CONSTRAINT other_labels_pkey PRIMARY KEY (frame_id, concept_id, role);


--
-- Name: passages passages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passages
    ADD CONSTRAINT passages_pkey PRIMARY KEY (id);


--
-- Name: pending_events pending_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pending_events
    ADD CONSTRAINT pending_events_pkey PRIMARY KEY (id);


--
-- Name: pending_votes pending_votes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pending_votes
    ADD CONSTRAINT pending_votes_pkey PRIMARY KEY (id);


--
-- Name: prototypes prototypes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prototypes
    ADD CONSTRAINT prototypes_pkey PRIMARY KEY (id);


--
-- Name: question_examples question_examples_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.question_examples
    ADD CONSTRAINT question_examples_pkey PRIMARY KEY (id);


--
-- Name: questions questions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.questions
    ADD CONSTRAINT questions_pkey PRIMARY KEY (id);


--
-- Name: receivers receivers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receivers
    ADD CONSTRAINT receivers_pkey PRIMARY KEY (name);


--
-- Name: removed_things removed_things_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.removed_things
    ADD CONSTRAINT removed_things_pkey PRIMARY KEY (id);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (frame_id);


--
-- Name: review_entries review_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.review_entries
    ADD CONSTRAINT review_entries_pkey PRIMARY KEY (id);


--
-- Name: scientific_names scientific_names_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scientific_names
    ADD CONSTRAINT scientific_names_pkey PRIMARY KEY (label, source, is_users);


--
-- Name: segments segments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.segments
    ADD CONSTRAINT segments_pkey PRIMARY KEY (id);


--
-- Name: shapes shapes_identity; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shapes
    ADD CONSTRAINT shapes_identity UNIQUE (source, kind, name);


--
-- Name: shapes shapes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shapes
    ADD CONSTRAINT shapes_pkey PRIMARY KEY (id);


--
-- Name: tracker_inputs snapshots_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tracker_inputs
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (frame_id);


--
-- Name: source_states source_states_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.source_states
    ADD CONSTRAINT source_states_pkey PRIMARY KEY (source);


--
-- Name: stored_answers stored_answers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_answers
    ADD CONSTRAINT stored_answers_pkey PRIMARY KEY (id);


--
-- Name: stored_deployments stored_deployments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_deployments
    ADD CONSTRAINT stored_deployments_pkey PRIMARY KEY (id);


--
-- Name: stored_objects stored_objects_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_objects
    ADD CONSTRAINT stored_objects_pkey PRIMARY KEY (id);


--
-- Name: stored_texts stored_texts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_texts
    ADD CONSTRAINT stored_texts_pkey PRIMARY KEY (id);


--
-- Name: stored_things stored_things_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_things
    ADD CONSTRAINT stored_things_pkey PRIMARY KEY (id);


--
-- Name: stored_tracks stored_tracks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_tracks
    ADD CONSTRAINT stored_tracks_pkey PRIMARY KEY (id);


--
-- Name: taken_files taken_files_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.taken_files
    ADD CONSTRAINT taken_files_pkey PRIMARY KEY (ledger, path_digest);


--
-- Name: tallies tallies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (prototype_id, source);


--
-- Name: taught_names taught_names_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.taught_names
    ADD CONSTRAINT taught_names_pkey PRIMARY KEY (id);


--
-- Name: thing_vectors thing_vectors_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.thing_vectors
    ADD CONSTRAINT thing_vectors_pkey PRIMARY KEY (thing_id);


--
-- Name: tokens tokens_digest_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_digest_key UNIQUE (digest);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (name);


--
-- Name: totals totals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.totals
    ADD CONSTRAINT totals_pkey PRIMARY KEY (name, part);


--
-- Name: track_things track_things_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.track_things
    ADD CONSTRAINT track_things_pkey PRIMARY KEY (thing_id);


--
-- Name: tracking_queue unfollowed_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tracking_queue
    ADD CONSTRAINT unfollowed_pkey PRIMARY KEY (frame_id);


--
-- Name: usage usage_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.usage
    ADD CONSTRAINT usage_pkey PRIMARY KEY (source, tier, shard);


--
-- Name: visits visits_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.visits
    ADD CONSTRAINT visits_pkey PRIMARY KEY (id);


--
-- Name: vocabularies vocabularies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vocabularies
    ADD CONSTRAINT vocabularies_pkey PRIMARY KEY (id);


--
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (name, role);


--
-- Name: absences_by_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX absences_by_source ON public.absences USING btree (source, seen_at);


--
-- Name: annotated_frames_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX annotated_frames_in_order ON public.annotated_frames USING btree (source, decided_at, frame_id);


--
-- Name: answers_by_track; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX answers_by_track ON public.stored_answers USING btree (track_id, question_id, id);


--
-- Name: answers_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX answers_in_order ON public.stored_answers USING btree (question_id, id);


--
-- Name: card_examples; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX card_examples ON public.card_frames USING btree (source, is_example) WHERE (is_example = true);


--
-- Name: card_frames_by_entry; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX card_frames_by_entry ON public.card_frames USING btree (entry_id, source, frame_id);


--
-- Name: card_frames_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX card_frames_by_name ON public.card_frames USING btree (file_name) WHERE (file_name IS NOT NULL);


--
-- Name: card_frames_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX card_frames_in_order ON public.card_frames USING btree (source, frame_id);


--
-- Name: card_frames_queued; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX card_frames_queued ON public.card_frames USING btree (source, frame_id) WHERE (queued > 0);


--
-- Name: checkpoints_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoints_in_order ON public.checkpoints USING btree (sequence, seen_at, frame_id);


--
-- Name: frames_best; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX frames_best ON public.frames USING btree (source, is_best, seen_at) WHERE (is_best = true);


--
-- Name: frames_by_date; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX frames_by_date ON public.frames USING btree (local_date, source);


--
-- Name: frames_by_image; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX frames_by_image ON public.frames USING btree (image, state);


--
-- Name: frames_by_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX frames_by_source ON public.frames USING btree (source, id);


--
-- Name: frames_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX frames_by_time ON public.frames USING btree (captured_at);


--
-- Name: frames_failed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX frames_failed ON public.frames USING btree (state, id) WHERE (state = 'failed'::text);


--
-- Name: frames_in_burst; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX frames_in_burst ON public.frames USING btree (burst);


--
-- Name: frames_in_lane; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX frames_in_lane ON public.frames USING btree (state, source, pace, turn);


--
-- Name: frames_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX frames_in_order ON public.frames USING btree (source, seen_at, id);


--
-- Name: frames_in_turn; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX frames_in_turn ON public.frames USING btree (state, turn, id);


--
-- Name: geometries_by_place; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX geometries_by_place ON public.geometries USING btree (map, cell, mapped_at);


--
-- Name: images_in_line; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX images_in_line ON public.images USING btree (standing, source, received_at);


--
-- Name: ix_absences_frame_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_absences_frame_id ON public.absences USING btree (frame_id);


--
-- Name: ix_appends_origin; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_appends_origin ON public.appends USING btree (origin);


--
-- Name: ix_batches_append_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_batches_append_id ON public.batches USING btree (append_id);


--
-- Name: ix_batches_segment_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_batches_segment_id ON public.batches USING btree (segment_id);


--
-- Name: ix_captions_batch_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_captions_batch_id ON public.captions USING btree (batch_id);


--
-- Name: ix_card_frames_original; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_card_frames_original ON public.card_frames USING btree (original);


--
-- Name: ix_changed_frames_frame_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_changed_frames_frame_id ON public.changed_frames USING btree (frame_id);


--
-- Name: ix_checkpoints_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_checkpoints_source ON public.checkpoints USING btree (source);


--
-- Name: ix_concepts_shown_as; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_concepts_shown_as ON public.concepts USING btree (shown_as);


--
-- Name: ix_edits_dropped_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_edits_dropped_at ON public.edits USING btree (dropped_at);


--
-- Name: ix_events_frame_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_events_frame_id ON public.events USING btree (frame_id);


--
-- Name: ix_last_things_frame_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_last_things_frame_id ON public.last_things USING btree (frame_id);


--
-- Name: ix_lessons_image; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_lessons_image ON public.lessons USING btree (image);


--
-- Name: ix_mapping_queue_frame_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_mapping_queue_frame_id ON public.mapping_queue USING btree (frame_id);


--
-- Name: ix_mapping_queue_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_mapping_queue_source ON public.mapping_queue USING btree (source);


--
-- Name: ix_object_views_frame_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_object_views_frame_id ON public.object_views USING btree (frame_id);


--
-- Name: ix_object_views_thing_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_object_views_thing_id ON public.object_views USING btree (thing_id);


--
-- Name: ix_other_labels_concept_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_other_labels_concept_id ON public.other_labels USING btree (concept_id);


--
-- Name: ix_passages_frame_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_passages_frame_id ON public.passages USING btree (frame_id);


--
-- Name: ix_passages_track_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_passages_track_id ON public.passages USING btree (track_id);


--
-- Name: ix_pending_votes_prototype_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_pending_votes_prototype_id ON public.pending_votes USING btree (prototype_id);


--
-- Name: ix_prototypes_concept_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_prototypes_concept_id ON public.prototypes USING btree (concept_id);


--
-- Name: ix_prototypes_last_seen; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_prototypes_last_seen ON public.prototypes USING btree (last_seen);


--
-- Name: ix_question_examples_edit_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_question_examples_edit_id ON public.question_examples USING btree (edit_id);


--
-- Name: ix_question_examples_frame_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_question_examples_frame_id ON public.question_examples USING btree (frame_id);


--
-- Name: ix_question_examples_image; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_question_examples_image ON public.question_examples USING btree (image);


--
-- Name: ix_question_examples_question_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_question_examples_question_id ON public.question_examples USING btree (question_id);


--
-- Name: ix_questions_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_questions_source ON public.questions USING btree (source);


--
-- Name: ix_removed_things_frame_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_removed_things_frame_id ON public.removed_things USING btree (frame_id);


--
-- Name: ix_results_corrected_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_results_corrected_id ON public.results USING btree (corrected_id);


--
-- Name: ix_results_finished_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_results_finished_at ON public.results USING btree (finished_at);


--
-- Name: ix_results_prototype_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_results_prototype_id ON public.results USING btree (prototype_id);


--
-- Name: ix_stored_answers_frame_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_stored_answers_frame_id ON public.stored_answers USING btree (frame_id);


--
-- Name: ix_stored_deployments_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_stored_deployments_source ON public.stored_deployments USING btree (source);


--
-- Name: ix_stored_objects_best_thing_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_stored_objects_best_thing_id ON public.stored_objects USING btree (best_thing_id);


--
-- Name: ix_stored_texts_frame_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_stored_texts_frame_id ON public.stored_texts USING btree (frame_id);


--
-- Name: ix_stored_texts_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_stored_texts_key ON public.stored_texts USING btree (key);


--
-- Name: ix_stored_texts_track_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_stored_texts_track_id ON public.stored_texts USING btree (track_id);


--
-- Name: ix_stored_things_frame_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_stored_things_frame_id ON public.stored_things USING btree (frame_id);


--
-- Name: ix_stored_tracks_best_thing_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_stored_tracks_best_thing_id ON public.stored_tracks USING btree (best_thing_id);


--
-- Name: ix_stored_tracks_first_seen; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_stored_tracks_first_seen ON public.stored_tracks USING btree (first_seen);


--
-- Name: ix_taught_names_frame_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_taught_names_frame_id ON public.taught_names USING btree (frame_id);


--
-- Name: ix_taught_names_thing_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_taught_names_thing_id ON public.taught_names USING btree (thing_id);


--
-- Name: ix_visits_first_seen; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_visits_first_seen ON public.visits USING btree (first_seen);


--
-- Name: ix_vocabularies_edit_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_vocabularies_edit_id ON public.vocabularies USING btree (edit_id);


--
-- Name: ix_zone_edges_zone_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_zone_edges_zone_id ON public.zone_edges USING btree (zone_id);


--
-- Name: last_things_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX last_things_in_order ON public.last_things USING btree (captured_at, thing_id);


--
-- Name: lessons_by_edit; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX lessons_by_edit ON public.lessons USING btree (edit_id, concept_id);


--
-- Name: live_frames_in_line; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX live_frames_in_line ON public.live_frames USING btree (tier, source, frame_id);


--
-- Name: mapping_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mapping_in_order ON public.mapping_queue USING btree (map, id);


--
-- Name: object_views_by_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX object_views_by_source ON public.object_views USING btree (source, seen_at);


--
-- Name: object_views_expired; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX object_views_expired ON public.object_views USING btree (object_id, seen_at) WHERE (thing_id IS NULL);


--
-- Name: object_views_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX object_views_in_order ON public.object_views USING btree (object_id, seen_at, id);


--
-- Name: object_views_verified; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX object_views_verified ON public.object_views USING btree (object_id, verified_by);


--
-- Name: objects_by_arrival; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX objects_by_arrival ON public.stored_objects USING btree (map, is_listed, arrived_at);


--
-- Name: objects_by_concept; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX objects_by_concept ON public.stored_objects USING btree (concept_id);


--
-- Name: objects_by_place; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX objects_by_place ON public.stored_objects USING btree (map, cell);


--
-- Name: objects_missing; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX objects_missing ON public.stored_objects USING btree (map, is_listed, missing_since);


--
-- Name: passages_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX passages_by_time ON public.passages USING btree (shape_id, passed_at);


--
-- Name: results_by_concept; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_by_concept ON public.results USING btree (concept_id, frame_id);


--
-- Name: results_forgotten; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_forgotten ON public.results USING btree (forgotten_by, frame_id) WHERE (forgotten_by IS NOT NULL);


--
-- Name: review_by_concept; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX review_by_concept ON public.review_entries USING btree (source, concept_id, verified, pictures);


--
-- Name: review_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX review_in_order ON public.review_entries USING btree (source, verified, is_plain, confidence, first_frame_id);


--
-- Name: search_captions; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX search_captions ON public.results USING gin (to_tsvector('english'::regconfig, caption));


--
-- Name: search_labels; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX search_labels ON public.results USING btree (COALESCE(corrected_id, concept_id));


--
-- Name: search_metadata; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX search_metadata ON public.frames USING gin (metadata jsonb_path_ops);


--
-- Name: snapshots_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX snapshots_in_order ON public.tracker_inputs USING btree (sequence, seen_at, frame_id);


--
-- Name: tallies_stale; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tallies_stale ON public.tallies USING btree (is_stale) WHERE (is_stale = true);


--
-- Name: taught_names_by_lesson; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX taught_names_by_lesson ON public.taught_names USING btree (lesson_id, frame_id);


--
-- Name: things_by_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX things_by_source ON public.stored_things USING btree (source, id);


--
-- Name: things_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX things_by_time ON public.stored_things USING btree (concept_id, captured_at);


--
-- Name: things_last_seen; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX things_last_seen ON public.stored_things USING btree (concept_id, source, seen_at, id);


--
-- Name: things_voting; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX things_voting ON public.stored_things USING btree (prototype_id) WHERE (prototype_id IS NOT NULL);


--
-- Name: track_things_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX track_things_in_order ON public.track_things USING btree (track_id, seen_at);


--
-- Name: tracks_by_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tracks_by_source ON public.stored_tracks USING btree (source, first_seen);


--
-- Name: tracks_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tracks_in_order ON public.stored_tracks USING btree (source, id);


--
-- Name: tracks_long; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tracks_long ON public.stored_tracks USING btree (source, last_seen) WHERE (is_long = true);


--
-- Name: unfollowed_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX unfollowed_in_order ON public.tracking_queue USING btree (source, emits_events, seen_at, frame_id);


--
-- Name: visits_by_concept; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX visits_by_concept ON public.visits USING btree (concept_id, last_seen);


--
-- Name: visits_by_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX visits_by_source ON public.visits USING btree (source, last_seen);


--
-- Name: visits_cut; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX visits_cut ON public.visits USING btree (is_cut) WHERE (is_cut = true);


--
-- Name: vocabularies_by_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX vocabularies_by_source ON public.vocabularies USING btree (source, name);


--
-- Name: absences absences_object_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.absences
    ADD CONSTRAINT absences_object_id_fkey FOREIGN KEY (object_id) REFERENCES public.stored_objects(id) ON DELETE CASCADE;


--
-- Name: annotated_frames annotated_frames_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.annotated_frames
    ADD CONSTRAINT annotated_frames_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


--
-- Name: batches batches_append_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_append_id_fkey FOREIGN KEY (append_id) REFERENCES public.appends(id);


--
-- Name: batches batches_segment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_segment_id_fkey FOREIGN KEY (segment_id) REFERENCES public.segments(id);


--
-- Name: captions captions_batch_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.captions
    ADD CONSTRAINT captions_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES public.batches(id) ON DELETE CASCADE;


--
-- Name: card_scores card_clues_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.card_scores
    ADD CONSTRAINT card_clues_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


--
-- Name: card_frames card_frames_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.card_frames
    ADD CONSTRAINT card_frames_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


--
-- Name: concept_kinds concept_kinds_concept_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.concept_kinds
    ADD CONSTRAINT concept_kinds_concept_id_fkey FOREIGN KEY (concept_id) REFERENCES public.concepts(id);


--
-- Name: concepts concepts_shown_as_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.concepts
    ADD CONSTRAINT concepts_shown_as_fkey FOREIGN KEY (shown_as) REFERENCES public.concepts(id);


--
-- Name: deployment_days deployment_days_deployment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deployment_days
    ADD CONSTRAINT deployment_days_deployment_id_fkey FOREIGN KEY (deployment_id) REFERENCES public.stored_deployments(id) ON DELETE CASCADE;


--
-- Name: geometries geometries_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.geometries
    ADD CONSTRAINT geometries_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


--
-- Name: image_candidates image_candidates_image_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.image_candidates
    ADD CONSTRAINT image_candidates_image_fkey FOREIGN KEY (image) REFERENCES public.images(digest) ON DELETE CASCADE;


--
-- Name: lesson_origins lesson_origins_image_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lesson_origins
    ADD CONSTRAINT lesson_origins_image_fkey FOREIGN KEY (image) REFERENCES public.images(digest) ON DELETE CASCADE;


--
-- Name: lessons lessons_concept_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lessons
    ADD CONSTRAINT lessons_concept_id_fkey FOREIGN KEY (concept_id) REFERENCES public.concepts(id);


--
-- Name: lessons lessons_edit_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lessons
    ADD CONSTRAINT lessons_edit_id_fkey FOREIGN KEY (edit_id) REFERENCES public.edits(id);


--
-- Name: other_labels other_labels_concept_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.other_labels
    ADD CONSTRAINT other_labels_concept_id_fkey FOREIGN KEY (concept_id) REFERENCES public.concepts(id);


--
-- Name: other_labels other_labels_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.other_labels
    ADD CONSTRAINT other_labels_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


--
-- Name: passages passages_track_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passages
    ADD CONSTRAINT passages_track_id_fkey FOREIGN KEY (track_id) REFERENCES public.stored_tracks(id) ON DELETE CASCADE;


--
-- Name: pending_votes pending_votes_prototype_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pending_votes
    ADD CONSTRAINT pending_votes_prototype_id_fkey FOREIGN KEY (prototype_id) REFERENCES public.prototypes(id) ON DELETE CASCADE;


--
-- Name: prototypes prototypes_concept_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prototypes
    ADD CONSTRAINT prototypes_concept_id_fkey FOREIGN KEY (concept_id) REFERENCES public.concepts(id);


--
-- Name: question_examples question_examples_edit_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.question_examples
    ADD CONSTRAINT question_examples_edit_id_fkey FOREIGN KEY (edit_id) REFERENCES public.edits(id) ON DELETE CASCADE;


--
-- Name: question_examples question_examples_question_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.question_examples
    ADD CONSTRAINT question_examples_question_id_fkey FOREIGN KEY (question_id) REFERENCES public.questions(id) ON DELETE CASCADE;


--
-- Name: removed_things removed_things_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.removed_things
    ADD CONSTRAINT removed_things_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


--
-- Name: results results_concept_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_concept_id_fkey FOREIGN KEY (concept_id) REFERENCES public.concepts(id);


--
-- Name: results results_corrected_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_corrected_id_fkey FOREIGN KEY (corrected_id) REFERENCES public.concepts(id);


--
-- Name: results results_forgotten_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_forgotten_by_fkey FOREIGN KEY (forgotten_by) REFERENCES public.edits(id);


--
-- Name: results results_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


--
-- Name: tracker_inputs snapshots_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tracker_inputs
    ADD CONSTRAINT snapshots_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


--
-- Name: stored_answers stored_answers_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_answers
    ADD CONSTRAINT stored_answers_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


--
-- Name: stored_answers stored_answers_question_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_answers
    ADD CONSTRAINT stored_answers_question_id_fkey FOREIGN KEY (question_id) REFERENCES public.questions(id) ON DELETE CASCADE;


--
-- Name: stored_objects stored_objects_concept_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_objects
    ADD CONSTRAINT stored_objects_concept_id_fkey FOREIGN KEY (concept_id) REFERENCES public.concepts(id);


--
-- Name: stored_texts stored_texts_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_texts
    ADD CONSTRAINT stored_texts_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


--
-- Name: stored_things stored_things_concept_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_things
    ADD CONSTRAINT stored_things_concept_id_fkey FOREIGN KEY (concept_id) REFERENCES public.concepts(id);


--
-- Name: stored_things stored_things_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_things
    ADD CONSTRAINT stored_things_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


--
-- Name: stored_tracks stored_tracks_concept_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_tracks
    ADD CONSTRAINT stored_tracks_concept_id_fkey FOREIGN KEY (concept_id) REFERENCES public.concepts(id);


--
-- Name: tallies tallies_prototype_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_prototype_id_fkey FOREIGN KEY (prototype_id) REFERENCES public.prototypes(id) ON DELETE CASCADE;


--
-- Name: taught_names taught_names_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.taught_names
    ADD CONSTRAINT taught_names_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


--
-- Name: taught_names taught_names_thing_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.taught_names
    ADD CONSTRAINT taught_names_thing_id_fkey FOREIGN KEY (thing_id) REFERENCES public.stored_things(id) ON DELETE CASCADE;


--
-- Name: thing_vectors thing_vectors_thing_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.thing_vectors
    ADD CONSTRAINT thing_vectors_thing_id_fkey FOREIGN KEY (thing_id) REFERENCES public.stored_things(id) ON DELETE CASCADE;


--
-- Name: track_things track_things_thing_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.track_things
    ADD CONSTRAINT track_things_thing_id_fkey FOREIGN KEY (thing_id) REFERENCES public.stored_things(id) ON DELETE CASCADE;


--
-- Name: tracking_queue unfollowed_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tracking_queue
    ADD CONSTRAINT unfollowed_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


--
-- Name: visits visits_concept_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.visits
    ADD CONSTRAINT visits_concept_id_fkey FOREIGN KEY (concept_id) REFERENCES public.concepts(id);


--
-- Name: vocabularies vocabularies_edit_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vocabularies
    ADD CONSTRAINT vocabularies_edit_id_fkey FOREIGN KEY (edit_id) REFERENCES public.edits(id) ON DELETE CASCADE;


--
-- Name: zone_edges zone_edges_zone_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.zone_edges
    ADD CONSTRAINT zone_edges_zone_id_fkey FOREIGN KEY (zone_id) REFERENCES public.map_zones(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--

\unrestrict gNtWoD5mOeaO3zK9qe9QGQFay5aTnguAIF5cHEsbSv2Yi6A4V7hNly0TzrSpmKG

