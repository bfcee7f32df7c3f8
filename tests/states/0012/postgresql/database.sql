--
-- PostgreSQL database dump
--

\restrict tAX7XC28bQSC9srm0BOJ8uWrJPZNgIOLwCb2s7ajQ8BJLgOMhIAw1L6wSyrLqii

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
0012
\.


--
-- Data for Name: annotated_frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.annotated_frames (frame_id, source, decided_at, complete_for) FROM stdin;
1	house	2027-01-01 20:11:05.151754+09	\N
4	yard	2027-01-01 20:11:05.443253+09	\N
3	house	2027-01-01 20:11:05.539408+09	\N
2	house	2027-01-01 20:11:05.679329+09	["cup", "dining table", "spoon"]
\.


--
-- Data for Name: appends; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.appends (id, origin, added_at, complete, version) FROM stdin;
1	garage	2027-01-01 20:11:03.022529+09	t	2
\.


--
-- Data for Name: batches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.batches (id, append_id, captions, segment_id, was_damaged) FROM stdin;
1	1	1	2	f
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
13	north	\N	c835126736658267ee2154bc2e3b975b375ffc8aea93e843a02df89c2ddf6be8	/cards/north	\N	[]	t	\N	1	\N	f	f	0	\N	\N	\N
14	north	\N	2f7ef724e85fa0bad98fdfe73d691b40d0a424c8bed042f9ee72b509c6524dbb	/cards/north	\N	[]	t	\N	1	\N	f	f	0	\N	\N	\N
15	north	\N	92bf3993b1eb677d149195231cbc9d44c35d128da323725e84777a7dcf002edb	/cards/north	\N	[]	t	\N	1	\N	f	f	0	\N	\N	\N
\.


--
-- Data for Name: card_scores; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.card_scores (frame_id, scores, vectors, embedded_by, box_labels) FROM stdin;
13	{"odds": 11.67, "marks": [[[0.0, 0.0006, 0.9141, 1.0], "animal", 1.0, 132, null, null]], "clarity": 1.0, "classes": {"cat": 0.111, "tiger": 0.004, "zebra": 0.028, "kitten": 0.013, "giraffe": 0.006, "leopard": 0.003, "raccoon": 0.004, "armadillo": 0.003}, "species": {"cat": 0.0}, "human_odds": -14.33, "person_odds": -250.41}	\\x0301fafe010200fe03f8fb0102020c04fefd020209fd040006fa0404fe03faf9fffef705f8fa00ff0209fdfa0a08000200f0f7fcfdfffaebfafb04f9f8050301fcff0001fff90503f902000602047ff9080001fb07f3fd0004fe06ff000006fffe0703fe01fc010207fc00fa0101f804faff0509050200fa010403040007000023fe08fc02fbfbff00fb0907000506ff05fbfc0501fffa01fa4efdfc01020806fafb100203ff0a050208fd03feff0601fdfdfdf4f0fb01fefa09f305fbfc07fa02ff03fcf3ff030701fc00040301fff000ff00f706fc0502fc02fe0103f5fb00fc0001fffe00ff010203fe03050002fd060204ff0c03f9040504fffffefe03fdfa020201f704fffbfefb08fb0001f805fcf802f90403fcfbfcfffa0209fa05fffc0e0104ff03010404fe0cee0248040106010002fe0504fafe030201030bfffffd07ff04f00202ff07f507fbff0000040001fc07ff0300fff9fd071107fb01fa030204fefa02fb02f8fdf4fb02faff00090100fc080009fd0304f7fc0203fefefef70204040301000807f201fe0101ff0016fcfef507ff0805fe00f8fcff000300fefe0a03070200eff90404f302010306fcfd07f700fe01fcf500fbfffc0605fbfbfefbfb03110401fe050002fe0109fcf80200f1010804fffd070104fafe02020004fcf50605010204fa00fafe00fc01fd0008fefd03000007020700fd03ff12010303ff0000fc0503000d070407f703fee50702f4fc06faf8090afdfd08fffcfcf600fb02f9fffc050c03f9100bfb0afdfdfb04fefcff0507fbff0201fbf801fe02030000050407ff01fefd02fd030106f4fe02ff0002fffffe0bff04f30102100bfa06030800fa03fe04fd020305fb040afbff0004fff50004fc010602fb0002f8010403e5fa02fe2d0002000007fd06ff05fe020207f61001fffdfef9f9fb05070bf90005fd01f9fe040df9070105faff00ff02ff03010e00040900fe0104fcfe040f05fbfdfb06ff0600fc01fffcff01faff04f800101a040208fe03ff02030301fe02f9fff803f9f601f9f8000102f901fc03007800f8fff804010b04	siglip-becc61cc2cc9	\N
14	{"odds": 11.67, "marks": [[[0.0, 0.0006, 0.9141, 1.0], "animal", 1.0, 132, null, null]], "clarity": 1.0, "classes": {"cat": 0.111, "tiger": 0.004, "zebra": 0.028, "kitten": 0.013, "giraffe": 0.006, "leopard": 0.003, "raccoon": 0.004, "armadillo": 0.003}, "species": {"cat": 0.0}, "human_odds": -14.33, "person_odds": -250.41}	\\x0301fafe010200fe03f8fb0102020c04fefd020209fd040006fa0404fe03faf9fffef705f8fa00ff0209fdfa0a08000200f0f7fcfdfffaebfafb04f9f8050301fcff0001fff90503f902000602047ff9080001fb07f3fd0004fe06ff000006fffe0703fe01fc010207fc00fa0101f804faff0509050200fa010403040007000023fe08fc02fbfbff00fb0907000506ff05fbfc0501fffa01fa4efdfc01020806fafb100203ff0a050208fd03feff0601fdfdfdf4f0fb01fefa09f305fbfc07fa02ff03fcf3ff030701fc00040301fff000ff00f706fc0502fc02fe0103f5fb00fc0001fffe00ff010203fe03050002fd060204ff0c03f9040504fffffefe03fdfa020201f704fffbfefb08fb0001f805fcf802f90403fcfbfcfffa0209fa05fffc0e0104ff03010404fe0cee0248040106010002fe0504fafe030201030bfffffd07ff04f00202ff07f507fbff0000040001fc07ff0300fff9fd071107fb01fa030204fefa02fb02f8fdf4fb02faff00090100fc080009fd0304f7fc0203fefefef70204040301000807f201fe0101ff0016fcfef507ff0805fe00f8fcff000300fefe0a03070200eff90404f302010306fcfd07f700fe01fcf500fbfffc0605fbfbfefbfb03110401fe050002fe0109fcf80200f1010804fffd070104fafe02020004fcf50605010204fa00fafe00fc01fd0008fefd03000007020700fd03ff12010303ff0000fc0503000d070407f703fee50702f4fc06faf8090afdfd08fffcfcf600fb02f9fffc050c03f9100bfb0afdfdfb04fefcff0507fbff0201fbf801fe02030000050407ff01fefd02fd030106f4fe02ff0002fffffe0bff04f30102100bfa06030800fa03fe04fd020305fb040afbff0004fff50004fc010602fb0002f8010403e5fa02fe2d0002000007fd06ff05fe020207f61001fffdfef9f9fb05070bf90005fd01f9fe040df9070105faff00ff02ff03010e00040900fe0104fcfe040f05fbfdfb06ff0600fc01fffcff01faff04f800101a040208fe03ff02030301fe02f9fff803f9f601f9f8000102f901fc03007800f8fff804010b04	siglip-becc61cc2cc9	\N
15	{"odds": 1.64, "marks": [[[0.0, 0.1293, 0.0545, 0.9881], "animal", 0.832, 30, null, null]], "clarity": 0.138, "classes": {"coral": 0.001, "crane": 0.001, "snake": 0.001, "cricket": 0.002, "gorilla": 0.001, "octopus": 0.001, "peacock": 0.001, "dinosaur": 0.001}, "species": {"cat": 0.0}, "human_odds": -1.85, "person_odds": -249.63}	\\x00f803050604fcfcfcff03fc04fbfdfe03fc0a02fe00fcfcfcfdfe02fe08fc03ff0501fc00fa030afef80601040409f310fbff0dfd0404fc02fafdfc0003030208f904ff01fe0603fd04050609007f0104f70401000808fa0301fc0801000d01fafefd010207fdff04fafdf70c06fc0502fd0000fe03ff0500050703020600fb2503fd0203fcfdfcfb040d02f800070414f701fd05f702fffa3e02fffb12fe00fe030af9000500fcfe0702fcf8fe0702fafc0001f609ff01f701f60806040307060bf504f7fbfa07ee060002fe030519fd04fff7fff80900f4f7fc050000fe05f907010401f7ff0604f501fcfef703060300030809060102fefffa05feff050405fe0500f603f40afffa13f1050afefa04f707f9f1fefe05f30eedf3fb0700fdfa040002fdf900fc05fa010cf750fff901fffffcfd000a0202fe0302fffe040607060603fd03ff03fefa0100fd05fcfe000b03f60108ff07f70af9f8f003f700f80301ff05fbfe0404fc04fc04fffa020202ff04060302ff010600f6fffff9fa02feff03ff06fb06fc1107f9fbfcfe05fff206f2fcfbf9ff05fd03fe000106fd08fdfb0307fcff0102fff8fef20504fc0803040000fffdfc0200ffed0107020402f702fa03fc0303f503fbfdff05f51403000103fe040204fffb0d060afbf8fdff08feffed030000f9fbf601fb090b00fcfbf60efb02fdf501ff000809fcfc0006fcfdf9ff03f709fafffed0fa07fe0206000606fd06fcf6fbfd06030201fe010204fff6fdfaf3fffbfd05fe00fd01fafff9fafcff06fb010005f30904fbfefaf9000dff00f5f6fdfbf901050203fcf9ff0408fdff00fbfd040d010505020304f618fdfefcfcf9f90a08fe00f811fe0bf700f00201f6fe00e0fffefe07fc01050dfefcff07f7ebf807fb1a0801fb0af9ff0300f8fbfbfe0501f5e8fff902f302ff100403fbfefc010305fbfe0f02f5faf8f9fd02f6060000fffb03030afbfc0709ff0604010af803fae604e80a01f502fdfff904fffefc041cf8fe020a02020102ff0500fb06010afb05fceb03fafc03f9fefef8fcff0279040201f5fbfd0105	siglip-becc61cc2cc9	\N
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
4	yard	52285487185519063	2027-01-01 20:11:03.332264+09	\\x020000000000000002000000000000000000803ecdcc4c3d3333333f0000403f0000803ecdcc4c3d3333333f0000403f3333f33ecdcccc3e0000000000000000a69b443c00000000000040407f6a4cbf62a1b6be00007042000070410000104100006042000008420000b04100007c42000040400000a040000060420000c0400000104100008c420000a04100009841000084420000904200002c4200009242000000410000404100008442000070410000904100009a420000e0410000d841000092420000e042000074420000a4420000d8410000c04100009a420000e84100001442cdcc4c3e86e486e400000000000000000000000000000000009d11453f	[[[2, [2]]], []]
3	house	22833241402559066	2026-03-02 21:00:00+09	\\x	[[], []]
21	robot	54437362051775504	2026-03-02 22:00:01+09	\\x18000000000000001a0000000000000000000000f9a0a73e3a922b3fd8f0643f00000000f9a0a73e3a922b3fd8f0643f0d71ac3e645d1c3f7958a8be17b7d13870ce883c33c4b13cc217a63d3a92cbbe3c4e11bfcdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a425839a43fb3dab3da000000000000000000000000010000000000000000	[[], []]
22	dock	48421278295598749	2027-01-01 20:11:06.018141+09	\\x1b000000000000001b000000000000008d970e3fb1e1a93e89d25e3fe6ae353f8d970e3fb1e1a93e89d25e3fe6ae353f0bb5363f2653053f0000000000000000a69b443c0000000000004040b68494bf151d79bf0000784200004041000000410000ac42000000000000000000009242000000000000000000006842000030410000604100008e42000098410000a0410000c642000000000000803f0000bc4200004040000040400000844200008041000098410000a0420000e0410000f8410000d442000024420000a8410000d44200004041000080410000a8420000d84100001842cdcc4c3e86e486e40000000000000000000000000000000000e5f23f3f1c000000000000001c0000000000000024b92c3fa3017c3e9b553f3f1a51ba3e24b92c3fa3017c3e9b553f3f1a51ba3ea60a363ff6289c3e0000000000000000a69b443c000000000000404005c527c019e208c00000404200000000000000c100004c420000d8410000004200007842000030410000704100009842000020410000a040000086420000a0410000a84100008242000020420000544200009e420000b841000010420000a04200005041000060410000a842000040420000604200009a4200003c42000078420000c04200001042000084420000b4420000c0410000f841cdcc4c3e86e486e4000000000000000000000000000000000002bcc53e1d000000000000001d000000000000005b42fe3e1d5ac43e1904063fd93df93e5b42fe3e1d5ac43e1904063fd93df93e5c8f023f89d2de3e0000000000000000a69b443c0000000000004040fe6567c0524911c000002c4200002041000098c10000084200000000000060c100000c420000f0410000a04000000842000010410000c0c00000484200009041000040c100001442000050410000c0c00000204200001c420000204100003442000050410000004000008642000008420000a0c0000030420000044200000000000030420000584200005041000048420000a04100004040cdcc4c3e86e486e40000000000000000000000000000000000f706bf3e	[[[27, [27]], [28, [28]], [29, [29]]], []]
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
3	mammal
3	cat
3	animal
5	motorcycle
5	vehicle
6	dining table
6	table
6	furniture
7	cup
7	tableware
7	kitchenware
8	person
9	yard
10	drink
10	espresso
10	coffee
11	mammal
11	cat
11	Tom's twin
11	animal
4	spoon
4	cutlery
4	tableware
4	kitchenware
12	table
12	furniture
13	cup
13	tableware
13	kitchenware
13	mug
14	motorcycle
14	vehicle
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
3	cat	\N
4	spoon	\N
5	motorcycle	\N
6	dining table	\N
7	cup	\N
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
15b1e87495c041ca2521a80a0a964950b62d7b0275f35316d71471007fb79413	siglip-becc61cc2cc9	2	0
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
1	teach Tom	2027-01-01 20:11:03.23919+09	{"kinds": {"1": []}, "lessons": {"1": false}}	f	\N
2	rename coffee to espresso	2027-01-01 20:11:05.092613+09	{"shown_as": {"2": null}}	f	\N
3	correct thing 1 to Tom's twin	2027-01-01 20:11:05.142437+09	{"kinds": {"11": []}, "things": {"1": [1, null, null]}, "lessons": {"3": false}}	f	\N
4	add spoon to frame 2	2027-01-01 20:11:05.311608+09	{"kinds": {"4": ["cutlery", "kitchenware", "tableware"]}, "statuses": {"17": [2, "removed"]}}	f	\N
5	move thing 2	2027-01-01 20:11:05.438932+09	{"boxes": {"2": [4, null]}}	f	\N
6	reject thing 6	2027-01-01 20:11:05.534297+09	{"statuses": {"6": [3, "shown"]}}	f	\N
7	verify frame 2	2027-01-01 20:11:05.672578+09	{"complete_for": {"2": null}}	f	\N
8	teach MC-07 by its text	2027-01-01 20:11:06.002233+09	{"kinds": {"14": []}, "lessons": {"8": false}}	f	\N
9	teach bay of dock: taken	2027-01-01 20:11:06.815705+09	{"examples": {"1": false}}	f	\N
10	correct frame 3 to the red bike	2027-01-01 20:11:06.901534+09	{"kinds": {"15": ["bicycle", "vehicle"]}, "frames": {"3": [null, null, false, null]}, "lessons": {"10": false}}	f	\N
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (id, source, receiver, frame_id, made_at, payload) FROM stdin;
1	yard	anyone	4	2027-01-01 20:11:03.926084+09	{"at": "2027-01-01T11:11:03.332264Z", "box": [0.5441, 0.3316, 0.873, 0.6899], "kind": "vehicle", "count": 1, "event": "appeared", "kinds": ["motorcycle", "vehicle"], "label": "motorcycle", "texts": [], "source": "yard", "answers": {}, "caption": "a red motorcycle is parked on the gravel", "frame_id": 4, "last_seen": "2027-01-01T11:11:03.332264Z", "confidence": 0.922, "first_seen": "2027-01-01T11:11:03.332264Z"}
2	robot	\N	18	2027-01-01 20:11:05.856086+09	{"at": "2026-03-02T12:00:01Z", "map": "map", "zone": "kitchen", "event": "object_new", "kinds": ["cup", "kitchenware", "mug", "tableware"], "label": "mug", "texts": [], "source": "robot", "answers": {}, "frame_id": 18, "position": [-0.293, 1.54, 0.781], "last_seen": "2026-03-02T12:00:01Z", "object_id": 2, "confidence": 0.95, "first_seen": "2026-03-02T12:00:00Z"}
3	robot	\N	18	2027-01-01 20:11:05.856086+09	{"at": "2026-03-02T12:00:01Z", "map": "map", "zone": "kitchen", "event": "object_new", "kinds": ["furniture", "table"], "label": "table", "texts": [], "source": "robot", "answers": {}, "frame_id": 18, "position": [0.006, 1.3, 0.6], "last_seen": "2026-03-02T12:00:01Z", "object_id": 1, "confidence": 0.95, "first_seen": "2026-03-02T12:00:00Z"}
4	robot	\N	21	2027-01-01 20:11:05.961994+09	{"at": "2026-03-02T13:00:00Z", "map": "map", "zone": "kitchen", "event": "object_missing", "kinds": ["cup", "kitchenware", "mug", "tableware"], "label": "mug", "texts": [], "source": "robot", "answers": {}, "frame_id": 21, "position": [-0.293, 1.54, 0.781], "last_seen": "2026-03-02T12:00:01Z", "object_id": 2, "confidence": 0.95, "first_seen": "2026-03-02T12:00:00Z"}
\.


--
-- Data for Name: frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.frames (id, source, key, image, path, offset_s, captured_at, utc_offset_s, time_origin, time_suspect, seen_at, local_date, received_at, metadata, box_left, box_top, box_right, box_bottom, burst, has_motion_box, is_sealed, pace, turn, state, attempts, lease, leased_until, reason, is_live, is_best, quiet_s) FROM stdin;
16	robot	0 0	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-01 20:11:05.764008+09	{}	\N	\N	\N	\N	\N	f	f	prompt	0	done	0	\N	\N	\N	f	f	\N
17	robot	0 1	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:00.5+09	0	sender	f	2026-03-02 21:00:00.5+09	2026-03-02	2027-01-01 20:11:05.764008+09	{}	\N	\N	\N	\N	\N	f	f	prompt	1	done	0	\N	\N	\N	f	f	\N
18	robot	0 2	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:01+09	0	sender	f	2026-03-02 21:00:01+09	2026-03-02	2027-01-01 20:11:05.764008+09	{}	\N	\N	\N	\N	\N	f	f	prompt	2	done	0	\N	\N	\N	f	f	\N
5	yard	ecb5ddbc926e90d292a050935cdde2754721cc75a665cc031f3dda7670e52c84	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2027-01-01 20:11:03.338578+09	0	arrival	f	2027-01-01 20:11:03.338578+09	2027-01-01	2027-01-01 20:11:03.338578+09	{}	\N	\N	\N	\N	\N	f	f	prompt	1	failed	1	\N	2027-01-01 20:11:48.349623+09	the image is damaged: image file is truncated (0 bytes not processed)	t	f	\N
1	house	749fe47dcc5757ec0ea6e886073208b2bf4ee4afffed1a5cc1f8205d6fce462b	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	chelsea.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-01 20:11:03.283396+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	prompt	0	done	1	\N	2027-01-01 20:11:48.349623+09	\N	f	f	\N
2	house	195ce3bd90f24a4037cd3e492646c5d65dca27850a0b6091c920e05a240abf63	8d208d93f9f891e5208d4bf5d4c17dbf76d1a17338fd70d4bda906c6c83e00ee	coffee.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-01 20:11:03.302682+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	prompt	1	done	1	\N	2027-01-01 20:11:48.349623+09	\N	f	f	\N
4	yard	4eae089dd5b93432f5b2b0d7cee19daace8b0a9b8b471e8b33d3cdd22a69a6d4	29c5bebdee69da04a057a3590a10cbd5c187b13fe5c2afe0549d99b989d0a007	\N	\N	2027-01-01 20:11:03.332264+09	0	arrival	f	2027-01-01 20:11:03.332264+09	2027-01-01	2027-01-01 20:11:03.332264+09	{}	0.5	0.25	0.9	0.75	\N	f	f	prompt	0	done	1	\N	2027-01-01 20:11:48.349623+09	\N	t	f	\N
3	house	04ffd3c515108ca47916d545aadc279d3c09b29793436fbbb5e75d8feb43a9de	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	motorcycle_left.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-01 20:11:03.32498+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	prompt	2	done	1	\N	2027-01-01 20:11:48.533771+09	\N	f	f	\N
7	gate	1edecd5407b2453cb52da3d378f8f0de	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:00.5+09	0	sender	f	2026-03-02 21:00:00.5+09	2026-03-02	2027-01-01 20:11:03.866522+09	{}	\N	\N	\N	\N	\N	t	t	prompt	1	done	0	\N	\N	\N	t	f	\N
19	robot	1 0	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 22:00:00+09	0	sender	f	2026-03-02 22:00:00+09	2026-03-02	2027-01-01 20:11:05.881387+09	{}	\N	\N	\N	\N	\N	f	f	prompt	0	done	0	\N	\N	\N	f	f	\N
20	robot	1 1	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 22:00:00.5+09	0	sender	f	2026-03-02 22:00:00.5+09	2026-03-02	2027-01-01 20:11:05.881387+09	{}	\N	\N	\N	\N	\N	f	f	prompt	1	done	0	\N	\N	\N	f	f	\N
21	robot	1 2	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 22:00:01+09	0	sender	f	2026-03-02 22:00:01+09	2026-03-02	2027-01-01 20:11:05.881387+09	{}	\N	\N	\N	\N	\N	f	f	prompt	2	done	0	\N	\N	\N	f	f	\N
23	house	left waiting	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	\N	\N	2027-01-01 20:11:06.960229+09	0	arrival	f	2027-01-01 20:11:06.960229+09	2027-01-01	2027-01-01 20:11:06.960229+09	{}	\N	\N	\N	\N	\N	f	f	prompt	0	pending	0	\N	\N	\N	t	f	\N
8	gate	1ad94181d1fa446c96cbcb25451aa637	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:01+09	0	sender	f	2026-03-02 21:00:01+09	2026-03-02	2027-01-01 20:11:03.866522+09	{}	\N	\N	\N	\N	\N	t	t	prompt	2	done	0	\N	\N	\N	t	f	\N
9	gate	ff8adc0fdb0c40aa97892b8687e31f16	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:01.5+09	0	sender	f	2026-03-02 21:00:01.5+09	2026-03-02	2027-01-01 20:11:03.866522+09	{}	\N	\N	\N	\N	\N	t	t	prompt	3	done	0	\N	\N	\N	t	f	\N
10	gate	10f809d3c69c4384b184b606782c747e	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:02+09	0	sender	f	2026-03-02 21:00:02+09	2026-03-02	2027-01-01 20:11:03.866522+09	{}	\N	\N	\N	\N	\N	t	t	prompt	4	done	0	\N	\N	\N	t	f	\N
11	gate	eaf606f2ff1d49908fc56edf1cd59165	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:02.5+09	0	sender	f	2026-03-02 21:00:02.5+09	2026-03-02	2027-01-01 20:11:03.866522+09	{}	\N	\N	\N	\N	\N	t	t	prompt	5	done	0	\N	\N	\N	t	f	\N
12	gate	bd3d3e2821684c838d51c2e1290871fc	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:03+09	0	sender	f	2026-03-02 21:00:03+09	2026-03-02	2027-01-01 20:11:03.866522+09	{}	\N	\N	\N	\N	\N	t	t	prompt	6	done	0	\N	\N	\N	t	f	\N
13	north	c835126736658267ee2154bc2e3b975b375ffc8aea93e843a02df89c2ddf6be8	c835126736658267ee2154bc2e3b975b375ffc8aea93e843a02df89c2ddf6be8	/cards/north/IMG_0001.JPG	\N	2026-03-02 21:00:00+09	0	exif	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-01 20:11:04.369789+09	{}	\N	\N	\N	\N	c835126736658267	f	f	backfill	0	done	1	\N	2027-01-01 20:11:49.397109+09	\N	f	f	\N
14	north	2f7ef724e85fa0bad98fdfe73d691b40d0a424c8bed042f9ee72b509c6524dbb	2f7ef724e85fa0bad98fdfe73d691b40d0a424c8bed042f9ee72b509c6524dbb	/cards/north/IMG_0002.JPG	\N	2026-03-02 21:00:01+09	0	exif	f	2026-03-02 21:00:01+09	2026-03-02	2027-01-01 20:11:04.395395+09	{}	\N	\N	\N	\N	c835126736658267	f	f	backfill	1	done	1	\N	2027-01-01 20:11:49.617778+09	\N	f	f	\N
15	north	92bf3993b1eb677d149195231cbc9d44c35d128da323725e84777a7dcf002edb	92bf3993b1eb677d149195231cbc9d44c35d128da323725e84777a7dcf002edb	/cards/north/IMG_0003.JPG	\N	2026-03-02 21:00:02+09	0	exif	f	2026-03-02 21:00:02+09	2026-03-02	2027-01-01 20:11:04.41092+09	{}	\N	\N	\N	\N	c835126736658267	f	f	backfill	2	done	1	\N	2027-01-01 20:11:49.617778+09	\N	f	f	\N
22	dock	e476211ba8237eb03bd3b77830e2362ebbfb5b166ee9e1593ea404b338df76c2	d29fd567b0592376b3da5a3865248c1084f4c3c337a07d3cd306e211a395b640	/dev/shm/pytest-of-root/pytest-4/test_keep_postgres_0/07.jpg	\N	2027-01-01 20:11:06.018141+09	0	file	f	2027-01-01 20:11:06.018141+09	2027-01-01	2027-01-01 20:11:06.064601+09	{}	\N	\N	\N	\N	\N	f	f	backfill	0	done	1	\N	2027-01-01 20:11:51.079934+09	\N	f	f	\N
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
eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	3368	2027-01-01 20:11:03.28875+09	0	
8d208d93f9f891e5208d4bf5d4c17dbf76d1a17338fd70d4bda906c6c83e00ee	3972	2027-01-01 20:11:03.306047+09	0	
29c5bebdee69da04a057a3590a10cbd5c187b13fe5c2afe0549d99b989d0a007	3016	2027-01-01 20:11:03.334794+09	0	yard
c835126736658267ee2154bc2e3b975b375ffc8aea93e843a02df89c2ddf6be8	4399	2027-01-01 20:11:04.376659+09	0	
2f7ef724e85fa0bad98fdfe73d691b40d0a424c8bed042f9ee72b509c6524dbb	4399	2027-01-01 20:11:04.400371+09	0	
92bf3993b1eb677d149195231cbc9d44c35d128da323725e84777a7dcf002edb	3094	2027-01-01 20:11:04.4128+09	0	
1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	13	2027-01-01 20:11:05.883993+09	0	
d29fd567b0592376b3da5a3865248c1084f4c3c337a07d3cd306e211a395b640	12227	2027-01-01 20:11:06.069992+09	0	
245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	4939	2027-01-01 20:11:06.962449+09	0	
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
RETENTION	2027-01-01 20:11:03.956943+09
\.


--
-- Data for Name: last_commit; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.last_commit (ordered_at, made_at) FROM stdin;
2027-01-01 20:11:04.865104+09	2027-01-01 20:11:06.679377+09
\.


--
-- Data for Name: last_things; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.last_things (source, concept_id, thing_id, frame_id, seen_at, captured_at) FROM stdin;
gate	8	13	12	2026-03-02 21:00:03+09	2026-03-02 21:00:03+09
north	3	16	15	2026-03-02 21:00:02+09	2026-03-02 21:00:02+09
house	11	1	1	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09
yard	5	2	4	2027-01-01 20:11:03.332264+09	2027-01-01 20:11:03.332264+09
house	6	3	2	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09
house	4	17	2	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09
house	7	4	2	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09
robot	13	23	18	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09
robot	12	26	21	2026-03-02 22:00:01+09	2026-03-02 22:00:01+09
dock	14	27	22	2027-01-01 20:11:06.018141+09	2027-01-01 20:11:06.018141+09
dock	5	29	22	2027-01-01 20:11:06.018141+09	2027-01-01 20:11:06.018141+09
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
1	1	1	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	\N	\N	\N	\N	\\x398e413c34a79a3a42509dbc2ed356bb5a13fbba2e3f123c295db3bb2464eebb5b873e3c9052d7bc3f1fcdbcadbf15ba41df1f3c0e5be0bbc1ba173d263e363bd2b72abc5bc158bc4136cbbae311323b2e5c143d27e772bc1cd3773c24fb5cbb09f5aa3cd7d3f2bcb92a933cf18b4f3c364e5abb99ec313ce79290bc8ee098bc958205bca483f5bbccc805bd9626313ce8bec4bca92190bc342e66bb606dcdbb762a3e3cbb89013d9bef81bc87a5bebc5790303d65f7ee3c6c67303a3ce42d3c5492223bcdfe88bd051d07bdb8fc82bbf1f764bc5028ed3adc57aebcda9e93bd29d3f9bcb37cf4bc18bd173c3cb698bcf6adfbbc339b863c349d903cc0db2a3b01a372bc665766bbe070713a524c13bb0238b0bbc21edbbc317bb43c5350803c2bcecabc8e56f63adc888cbb00e8813c795c463c066d4d3cfd58f73ecff3f8bc7373fa3c533c213b8054173c37c81fbcf700a33ce56b40bd60bc5fbcc007cabbac00ac3c310405bc9aaccb3c8b9750bc354db03ad84559b90007093dbeb179bab0e311bc8273e73cf750023cea8227bae117203c325481bc51fb1ebab41d863ba494ef3cf09fa3bc9bb8e3bbb78cabbc452c283bdbaca63b919eedbce473be3cfc4975bcc89ec9bb2324603cadf8da3c9d3d6e3c6c7d323c78d8473bc74e8abceefadf3b23938c3cc1b7413c95a91b3c88933d3cce20023df81c2fbcae25533a5c1e0b3e9b78dbbb7cc8043dbc5161bc7138d03ac6d155bccfad9fbc4d0dc8b9da37d7bb771027bcc235da3c7e2bd93c864acbba70b3443c34d8b53ccc1417bc5591ad3c84c385bce4d405bc8688283c43d8ef3b54c36bbb766f28bc80c7e73bf74ab6bcf714953e635e36bcab821bbc99e1a73bbcfbf33a8bf1ca3c71bb9d3c3a8fb2bc9b60e7bcfc804c3d5dbc583cf951f23b4669eebbd1dc003d69fd7b3c25c7c43b4b8bef3cd10f20bca59b643c0b5ac5bb8b10e1ba6c12ec3c675105ba1b5b2fbc992125bccf2134bcec8838bd3c658abd90d0a5bc7eb51e3c777019bca45c91bc5ab90b3dc0f75dbdbcc8753c7cad4dbca73751bc6f99b33c5b53e2bc2434dd3bda71c93b49597e3c9c3834bcbe8d82bd9146e0ba1f97103c5f490b3da6d5823bc8a780bc4f7c9fbb1124a63b894d463ce34caaba1054ad3a5f7f1cbdd0f5353c469c173b03be04bc37bc0cbd5707c03c0fd455bc3f21c63c8477343be4eb3abc41e8f83bbd678eba35f41e3cf0e31d3c8f4736bd325d94bc346b593b270e8bbc40d6313b4970603c160a14bcc36d00bb1f4b1dbb5bbf05bb7488ad3b91e4783cc3cf5c3c6c9f60bc930bca3b234f3f3c7f8276bbccfdb63b77d0e7bb4e17983c646d243b659f9b3c508626bb3a46323dabfe873c0f98c1bc89b35d3cf32f9b3cc51c5e3cf4cc1d3a2ea7b93b277acbbb5939adbb4eb8553cfb39b0bb0731d9bcec318e3bb94dee3b00ef1b3bdf7ad1bcd70d023c5c7406bb768d8ebc1a93fdbbb8e1aabc5f36bf3c6fad8abc850312bb18e4193a0fc710bdc5b0823cabf466bc9df9d1bc3868013cf46375bc60add03b488ec33b4027a6bc77266abc66a4d7bc61a6cdb9668a49bc9581ce3bd90e143d43e7bcbcc4eb7c3c4f772ebb4a4d77bce7fd113de65ec73b7e84883c45295ebb4ee8cf3c090dc93ba4486b3c2af7a33c119a0cbc8f0b323d1b3e9dbdbd56583c7029883e2f32ab3c624fe43bc126793cc54659bb317ccfbad6988f3bda24d4bba897c33c2aa48b3cd0ff71bcc6d934bc18a6303cb9f45e3b44f947bb19a2b43bb72f123dd21983bbf8fdfbbba8fa68bc363ef53c128a14b9211c7e3cd40e84bdfc5c003c465f633ca817fa3a07e2be3c9dd03dbd17e4e43c1a6f5abc0249463b70d2b5bb853221bcc4279a3cbc933e3b16d1983a092995bc335dd23c0becc3ba0feb243ca2b372bbf5bb6d3aea5be7bc6998a3b86783c83c20fe903d1156153d6a7e2dbc1aee00bb9fa044bccf75813c2c87503b2314463c350510bcb310a0bc95fcd53ba8b078bc91a8a93b8d6500bd135255bc61fe13bd311b1ebc12cc3c3bf9191abda6e127bcece496bbbfa02f3db749053b20e5d23aa27a1cbcb6e9ee3c670b10b9fe8ff93cb90360bce904ed3bacff933c6680e9bc1b59a6bc4b2b50bc9e2aa33bc54d49bc3e2b15bc04d7e83b233efebc702ba03b43ad683cc3625d3c88c3843c08302b3c0fe8393aa8fed63c1878f43c1beb6abd537f4cbafb7f23bcdaf71e3b9ed43b3c5395b4bbc562ccbbd1bea83d787544bccd14efbb04c605bddfd5863c6ba514bcfffe043d65ff823c2778b7bb92305139e213d4bc3bf0a8bcaef605bc55f9153b07def63cce8b2e3b316080bcdf05a0bb1041163dd692893cc3d8a73c5ec4143c0695553bc72b62bdc7e1c0bc4359aa3c96feff3ba38b57bd2298a1ba600f003cbd7c4e3c0007093d207f9dbca0a5b3bb57c9cc3c5a0808bd8a52ac3be3c5a2bb38fb8c3bcfce1bbcf70319bdad61803bbdefb5bc6172d5ba35caa4bcf577f63cfaf7963c2e0076bc6ae0dabce51aa7bb11668dbccd4192bcd2e65f3cd16b2f3db78c953c9840f2bb33eedd3a5087a03c628281b9fa960b3c8afb8fbcd4b912bb1aba153d01eb51bc4c6fb6bc7db3b83bca08f6bb10a94ebd1e38553ccd87f73c0af8f03bd4e31b3ca8f331bc6196d73c3f94503c89a6893ca119f6bc349462bc8c75bc3b359d593a79b58a3af7b9363cadf200bc0c7e35bdc419b03cc60a9a3cd854943be0dc693cb236a03c2635b9bc76f743ba6e74a4bc1aee28bc245c45bbee3297bc4ac5463c5e40bfbbb1b492bb7b18363d662c15bc0e2a0dbc1205ca3b68bc47bb6bf9e03b7b32a63c1f32bb3b436df73c36ba4739e77a6cbcb5633b3cd84af7bb46ef9d3d0b5dbd3be33e713c2108dd3b3dc986ba7b0bfd3acfa8c33b57ff00bc79f8a93c1761233c5de9993bcbc0c43cf6dde63c5ece303c5695c73cb60011bddbfa293cd2ab37bcaec8c3bdaba4043d1e65e53b7da036bd199d6cbc0940ab3cef6591bc716cc4bceb68233d2ea30a3d8c7b0ebc1cf24ebce0be1e3d4be288bbc66131bcc5a72abcf1ed27bdca0f8bbba60861bc1f6f0c3c30bf8fbcdb0997bb503a53bc83a3223cfad0133d97c8523cb1589dbc57b2513d71672b3d1e7683bc5540f93c6d2115bcf75e40bc6bcfb4bcfcc0a43c10e4efbbc4121bbc3e021cbc41db663c5385193d8fd4d8bc69a28cba82248d3b489181ba4d3587bc61ab17bd6fa76ebb830cfdbbc281823c8345a63ce5dd033b6c9e803bbf7d2a3c8a538b3cb2a6bb3cd5092ebafb94353b861184bb8fc2b8bb16eb153c419eefbb9a4e583c3ba9fa3bfad8c43cbfa238bd0a8800bc98ab20bb375fd4ba8e83803b5ff92b3c3d09b7bb88c8833a4b5cb0bb2d53683dfd271c3bc53f473c6ab94bbdc9e918b8f072ff3b542c893dd904263d7d83a6bc430fce3c1df01f3c0ebd9b3c5cecd33b83cac9bc864b8a3c653d25bc3a643f3c744674bc50f9993bab5d653c1e50813ce3e986bcf181033d1fd7063d211263bcf278e7bb876527bc54c5ab3c584071bbccf569bd3f0842390b1f293ca3eb51bc8904163ce992c13cf3f9683b070abdbc6cb447bca851df3bc1b100bdc2b39e3a149dc1397e98af3b6679d4bd5aa890bcd972043c2d38edbbda06203ebde28b3a0bf30d3cfb56feba7eb45c395fc60b3d67a31ebca35cc83c0796eb39f5708f3c68c677bc2b0f673c3e29c43bab0ec73cd6f124bd72c02a3df8f578bb0f9f8abb3d0e97bb9a68ebbbcbc5a7bc6739eabc38af83bc84b0d23cc1d8c83c6d44233d3ebea6bc9de80f3b0da7b33c6ab283bb5282063cbb3bbcbc365b3cbc286bb53ca38e7b3daf379dbc69cbc63c358bd43b9427473c7aa690bc9daa68bb4cf00abb7752a6bb5317693c70126bbb5d52663cc7c4833916e44e3dc8240fbbb193a33cd928083de677a8ba260badbb8dcfbf3b053d6d3ce5db0abce35063bb5f65853c6b4f443d8af5a73c907c94bcce0f9a3a0b67ddbcf6cbb33c890e543bf0bb693c3bc1463a112bbcbcf68021bbdb61a1bb03ee4bbc8d08453ab2c7103b4625a0bc3861fcbb3a4d353cae75c1bc5cd8083b62406d3dbfd2da3d815bca3b54ea3a3c7b95093dbbb65dbcdf3a553c015210bb52fb1d3bf39a083bc454723cf7f8523c695304bcef734c3c96aec6bc21c0b3bb06a4d3bc4f251c3c5f8902bd1c811dbd6876c43bb7c295bc32620cbd76a38a3974f39b3be72d463cd32ef0bca7ee863bf2b780bc57283c3cdd78c2bbda76ef3e30a79f3b542becbc2b6365bbdb519fbcb0ee7d3c5335143ced011b3dd41c853c	\N	0.82	f	individual	\N	f	animal	{"animal": 1}	[[0.0, 0.0005, 0.9171, 1.0], 0.77, true, ["cat", "cat"]]	\\x9069cb3c8fdb3e3c697dd5bc381e6f38e0a100bcc344033c6ec2823b833c90bc435f003c8cd31bbd41ab81bab2951f3c8154233ca041a0bbfc09ce3c8393443c6c5115bcd8c8cbbbfdb8123a3136aabb802d263da201c3bcc0f6883c0ee5253b3631f73c5ee19bbc027eaf3cc314703c93616dbc80201d3bf5220bbda169f9bc1605a4bbc43e99bc07c121bd9b9fc13c555300bd502ccdbc65d9293c75a249bc99a5f43bff124e3df0a583bb6a75e7bc8fe6203d8303b33cafd430bb1ee33e3ca1aebbbbaa6e82bdee111ebd9ecaeabc879962bc576ea9bb4c0e0bbd66ca99bdc9e9e5bc20afb5bced9e4e3c18ea3fbc6c6ffcbce0e5523c21e3993c2569f139fa4abebc6b8b283ac8c448bb901ef739d6375bbc6dba28bde85eac3cb081973cb4e903bdd815313bb29026bcca37e13c5edbd93a707a153c5c63e93ec578b0bc3f5a083d7ad9e7bb9a1cd13abbd59bbca4f1c13c1b376ebd7a2e62bc5d04343c7be0663c5edf953bc92ba23cf7238c39a844103b182db4babf3b713c5af050bb02e8203c435ed83cd07ad23b2b6ed1bbd0b57f3b9168a4bc4823aa3c9ab9583cb43f113dea8584bc3978f23b914f23bce4ba493ba1c4143b5f05c9bc5014053df2a087bc4249dfbb07f08c3c59a6973c930a843c3a8a2f3c337ff3bb3fb8a8bc9806c33a255ce23c35764d3c19d74a3cb6b4f63b4688a53cf1515a3aa95ae53b39bedc3d2cf0e33a137ddb3c881e5bbcbb12343cccc797bcc7abc7bc0c081eb9ed84fc3a49f5aebb4bca4b3da567ab3ce9f5843c80938f3c229bf53b8c3015bc18f47a3ce476c0bced6de0ba5b22b13c0c02903b19c783ba2b2200bd7fb01b3cdc3ed6bcbe8e9c3e0ee954bcc9edf1ba3d94a03b1d16a2bc9ac9fd3c90b4c03c9c000dbd70e2cbbc7700e83c92bd9e3b8850bb3baf1077ba21f51d3d30971b3c6b39273c10592f3deb3570bc53d3493cba7720bcf990f0bb1b68163c2e4da93b7a2427bccb13e9bc24a408bc2c3158bd6eddaebdb08160bc63e5c63ba402783b2941d9bccbfede3c372c59bdb7c3bc3c9bee88bccdaf4dbc379da53c2e9598bc5f6b30bb7c8e5abae03e8c3cd3438bbcab8818bdd4b38abbff959e3c2ddb253d8b5b4e391869adbb7f612fbcb5fb073c9b15523b2189263bc0d98738848d24bd35182d3c51a143ba6aff11bbdaa2e0bc953e8c3c637289bc83cba83ad88801bc92995cbcd4473a3b97125c3c40c23e3c9c8f653c5a863bbd2730a2bc6b5b503bcbfe5ebc637084bbcf66263c72c396bb6dd4503b4fc43bbbfb3ce6bb31909cbbc25e9a3c1263a03c29ad203afc79293c4c9ee53c8ec3f4bb5c5f4e3cd9395ebc4074683c9717f93b1582af3c35f875bb231b733de0d5ad3c38c4a2bccaa55c3c61f0853ce7c88c3c337307bcafdb2f3b862c0fbcebbc693a1c82883bcc1491bc65341fbd2374ac3cf41fdf3b30de97bac95ab2bcd0e7833c4f0d343c8266a7bcaee004bc0ec27bbc2873de3c9d9aa3bc8a31f23b11b1c03b8c1c8dbcae48963c896fa6bc0c080bbdb3513a3c53c3c9bcf2dbd63ca1a5fa39122581bc23f181bce0ac87bc9591803b9602cbbc31b6603cba11373d5514b9bc3ff9bc3c79d44a3b158a9dbc9928213d716fb23b190dfc3c059d973a2143e23c3ab8f23b3d84443ca76ea73cd85a07bce7aa233d5eb784bd1819873c20176c3e6146933c3bb4a13b8d64423c21c3bdbb7947aebb0a6d973b46ac89bcdf6d693b6eddae3c096381bccdd99bbc00a61e3c4b91003c629bafbca4c27a3bfb5f373d3a5ff0bbc8975b3af0ca43bc000a843cffa15d3c7bfb003cd3e263bda7e6393c0c600b3c007551bb3a50e13cddd577bdcc18d13cca1ad5bc3dcfa6bbda6eb3bbc2f560bc5013833c02fa2e39d7495f3bc34483bca0a6e13c9745afb9d4f38b3be16de4bab31f96bba90b8ebcac3693bcd0421d3c1b79aa3d6367ef3cceaa8bbc9d3fbf3a7150d8bc672d573ce602da3be248ca3aac37a63b52e3a5bc45d1a73b8e758ebb29780ebc89e21abdad0a1cbc31ef2cbd1936c8bcd79c773cedfcedbcabd6dcbb25c890bb751b033d8c3f493bcfe61c3c50f27ebccc8bc53c83e30d3c79d6073db2939bbc50f8e83b6a1fb53cd9ad1fbd0cbb91bc2b02eb3b13da653ce2d1ebbc944e0dbc5f05c93b7af221bd92cf6d3addd1263c5be65e3c2eac953ca4c45c3b1e67c9390ee1e63c31dff53cff224ebd682d92b8c6888bbba653e93b25ddd23b92d9123bf1e5483c0464983d19fe6cbc9e09793b223902bd173dd93cde67d7bcdf7dc13ca661c13c13c11bbc26dbf03a92e306bdd7c32ebc0e2b11bca424dabb95da263d9b270bbc9e3c83bc4a90343cbf42253de60e2e3ce46ed23c8f1d1f3c0abddf3bfbad7bbd5d4ecbbc9243cf3c736d9a3c99b587bd5e5e02bbc81b473c92fd7cb903c08f3c29dc97bc5f0e6ebcd7defc3cefc526bd0a9155bc04c1a03adfca6bbae2e4bcbc867a2ebd3c2510bb38982a3c15c0053bbfbcdfbce7c54f3cc010693cc14280bc382593bc8ccc2fbcadf2adbc5a1ae8bcaa75a33c13de823d93150b3ce45ed2bc5fb28fbc2ec18e3c9e68b93b5f392d3c92f74638a6590a3c9e27d33cdfbb60bc5cdbd6bc03a2b93a9969333bbcbb84bdeabe4f3cf4bc213dbf05623cc5f9d2399bb0b2bb3afdc83c7637c0bbe452933c49b6c3bcc6335abca7d6dd3bd50c8d3a5744b7bad55fa53cafebf6bc94170fbdb7859d3c1b38963c50e73e397eeba33ba59e843cc2c00cbd17da9bbba050afbc531f1fbbd9e3d0bbe1ca6ebcf12c803b14e99abcb24c9dbc02f5893c65a0f0bb73f6aebc57b56aba60f5a3bb4de7b33a3461d43ce10a273b71b80f3d165d91bb4d2846bcac05d93ca20143bc174b8c3d79e53b3cf171673b78e24d3a40684b3b3d6e36bbb77adf3b057d3dbc9b769b3cae240e3c4e42933bc43d713da0d8c13ca42bd93bd0da0b3cb0c250bd8a99183cfa2a173b3576cdbde5d70b3d1848173c6f8adfbcf44e6fbc554aea3c48369fbc6fa6d5bcdce1023d2e8f2e3da31bb5bc3fa84cbc0bc3243d94af1f3bd17aaebc4e7123bcad0fdebc19a283b85465a9bc19ecad39fe53c0bb2d98d43bfd204bbc815b693c5d974d3d1a74333b8c66ebbc1bf8833dfdf9283d1080acbc96bbbb3c1dfcc3baf33f97bcd91129bc9b478b3cae2119bc74ee9bbc80d9a0ba8bca503cbc551b3d9c34dfbc51b349bcc0cc163cd43fa53a7fca56bcf5d11abd42df80bbfdaffebba4daa53af5dc213c640e243ce4570c3cc3bcef3c85f3313c3780be3cdf778e3bff0fd93b61439ebb4f316bbcb2b9d03a7c6a8fbc372d263c1928df3bea40f83cbe98fbbc1ade6bbce25dbfba07be2cbbd4d2be3be907523ca978bdbbf4631f3b024ef7bba4e1653d0c4f1abc71031f3a3c8c32bd59c65e3b672dd73ba31b7e3d7610203db97ababc86a4693c2372283cef6ef13c514d3cbca76dffbceeb8643cdd0463bcd318973c069aa4bc9e7a223c9736263a42fcf93b915b19bdb8f3983c3f04203d02e0a1bcde170fbce41b15bc24c9263c15eca2bae3f664bd736e1c3cdf19373cf10075bc6329073cdae8ed3c2f3e60bb7aead8bc8d4fedbb1a81183c106412bd8cbf243c96bf433c0cc7503c0d2ddebda39bb4bc16ece93c05286abb0459353e1d7ae13b0596653b144e82bb23e1dbbbfacb773cdb2428b8e968c23cb0fea23bc468b03c6ef811bcf658603c4704803c1f78133d6a7542bd1d43893d77cba53c0eaa44bce64765bc2b57a0ba6673e4bc9781c8bc1e548bbc33bb6c3c3586043d5dd1403d5fa1e3bc579ece3ad278853c856098bc2341943b9f9585bc427e90bc912a853cd8b8823d38c964bccabff33ca089fa3bbdad2c3d488296bcc22a36bbe1952c3b1735ebbb7c33b63cd1c600bcddd1263cc3771bbaecc8403d44293a3c89dc593b3ec8cd3cf01cebbb8740e0bb8280193cb48b883c0f0b90bc72eba73b816b693ca4e9533dcb57613c250679bc9d7505bc5e571bbab0bae23cae8906bc7207b13c7bbf50bb4d35afbb9c28a0baa1693fb9bca33abc9fae86bb9538473bf884d6bc388f4dbcbe126d3cccf8f4bc842d803a46b7103d2dddf23d5051223c8ff1033c7c191f3d432f48bce3d2393b5ec0f3bbfc09ce3a46232bbbc2ecdf3bf5e28b3b82cf6b3a3c4f02bc75d404bdfa7781bc8186a8bca103493b537fe4bc09a4debc06ab153b0ae504bdbbba15bc1077723a7952a2bbcde9e43bf9e0a8bc518d5fbbe65c84bc8bfe363b682b80bcc1f0e73eace7ef3b630eedbceedfbdbb5cf5edbc6a367b3cb1de6a3cb296103d2124ae3ce7305a3c6d63093cf77dcabc806a8ebbb3f6b6bb7e05d83bc7869b3ba52f49bceaa8a23b460bf9bc5c2f7fbc2c59f53b2c00853b5d3fd1ba27a6003d9a26d33b302508bc62b574bc7c82fc3bcddd083c5b63073da00da6bcb7f6813ccd7d353c5a08e93ccb53d5bcc263503c07e7e13c1f980abcc5b3173c0c85dfbc3f5dc1bc2cb7fdbb771004bc24850abdda8aa83cae380bbd537cb5bc559b7c3b4e0f193a2df9e9ba3686483de63720bcf065e8bc35381a3d9801a93c506795bb64014b3ca010feba6d018fbd442f23bd2ea20fbcba480bbce9e30d3bf2aa0dbdfda18cbdbdccfcbce887c9bcd652cc3bd17a50bc1cf7e6bc286e523c6acd953c8b8a213b6cc305bd7753d0b93adec9bb2feea4ba04594abc3046f0bc4f65853c64225c3c5a09b7bc165e913c959305b95427b63c0e0e113bbf138c3cf03fef3e2db9c2bcdb03063d66863b3b8530a43be38cc4bc2f2fd63c57dd5dbdb6547cbccda95cbb0fd7b03c697c023be512c03c261e8d3b562158bbfc00933bf608853cecb828bb208b5bbae6e5013d205eedbae613d3ba301d7ebb242a82bc6b91473c01d42e3c96eada3ce214c5bc0714beb871ba0cbca2384dbb6a159f3b940fa3bc42aeea3ca707bdbc467291ba972c3d3c1fecad3c0cffad3ca066103c5aa0efbbad3bc4bc3ecc3dbada16b53cac223c3c84c6043c971ad63bdf32c43cf4d19abb334d7e3b233ee73da96e2bbc26f5123d9a3536bc9f6b8a3c7a7d7ebcff9da0bc557415bbc9ecccbbcc0f8abb13b3313d4f1edb3cead00a3c57d4aa3c477aaf3cf19408bca623793ca82181bcbefc20bc7c47903cbe53333c4c50c3bbe6b2a5bc73ffa53b6014bbbc57529c3e57b75abc712402bbd181103cb9ee9bbb74f7ba3cec858a3c8afb04bd952400bdd1520b3dca020a3c3f62b53b5ae4a6bb4b72243d2f071f3cf27e4f3c4612fb3cea3fd9bbb9a7683c3678ffbb097e2fbc42461e3cec1da03bb4fc8abb31898abca88b56bb7ef042bd8840bdbde4600dbbac844e3cd8ac18bbf1119ebc77de0a3d7a8085bd6d0c9d3ce66984bc2c7ca5bca623da3cd46aaebc0e9ea33bc002d3ba898d5e3cd52201bcdc5d6abd3049a0bb35205f3cb976143d0c5d7c3b709a9fbc74e6fdba2b0ee53baec539baa0d8de3b8c2451babdb32fbd18c3a13c538bfa3a5e34a23add15dabc1b52a63cffb83dbbe5ab6c3cde71dc3b53d82abcd6433d3cecc7c33baefb933c841eaeba90fe11bd6a7189bc5f5f93bbd10957bc3e8dfebbd0104d3c223669bbb3f1073b705139bbd86b0bbcaaf1823b86dc373cac617c3cd02bee39dbf1273cdabb923c106186bb98fb883ce9b607bc67c76a3c9c3e493cced9873c77accfbb0194583dbc18c13c9055bdbcb93b963c9c55da3cfe8c1e3c3d3135bc4f7a833b02d431bc94bd46bbb486213cfda76ebcfbbc1fbd369f1a3c0a8fea3b42a60abc20c006bdf3d66c3c052f5b3a42309fbc247111bc376595bc80bdbc3ca6de87bc6261db3bcd24af39ae2309bdd872673c198d93bc194911bd271e5f3c541a97bcce6ccc3b5a14c23bfa12a2bc6ad625bc8448c7bb47fe07ba861dc9bc66bb3d3c7b6f163def4ca8bc4f96413c8d75263b48f68bbc93ed173d0675003c53cfdf3c87294dbb82f3853cebc7343c2254163c9e3ad23c610b31bc079e183d96d898bdcb89073c64cd7e3e28b4913c56dd083c2fd43f3c2d2077bbe6fc643bc5fe9a3b853a67bc623d8a3c3426893c03859dbcda3233bc5041573c5777183ca4f1dabbe226f43ad4f01c3d793ce3bb9908ebba93296ebc45c0a43cd8382d3b6c91e23b51ce8bbdf59c8a3bcdb5023c3d1e89bbd858e23c0d175dbd82c2db3ca3f7d3bc938725bb62fbcebbc49402bc3c11313c3be100bbaf4921bbc0a5a0bcd922d43b30b797baf9d46a3a92fa73bbd11b07bb8b13a9bcb585dabbe81a9e3c6b03813d58fb1d3d78a073bce21dc4badb9ed0bc4747543c2901e23bd63f823b3d0c96bbf85e9ebc1215bc3bb4d949bc13d35abb6bd112bd2d7a92bcefc323bdbdaba5bc8ee07f3c504bd7bcec9bebbbcd516cbb7f12083d94be173c6ad09b3be9c4e2bb30b2153dab80033b3fdc083d97558cbc8c4dc53bf18e873c81460bbd39bd8fbca081343957e25f3c4a37a2bcf666f8bb81ad833b6ab005bd6317dcb9c6eb813c1dfab13cf9e2733c6488a73bccf86e3be558c13c852bab3c64d871bd25e33ebbf630bab9a53b9e3b8c71313bbe1b8839b251323c51dda13d78f86abc1ea125bb58a8fabc99cc983cc8588fbc2092ed3c56bff33c384669bb4b60113ca362ebbc92fa97bcf36a2fbc868cb0bb7bd8a53c51d1bbbbd95421bc42959d3b87be3d3d0a18a83c9030013d86eeb03bef35083cca9785bda7c2aabca309bf3c7623973c24fc70bd76c017bbc216483c1abb713cddc4b33c76d21ebcb2d689bcea3ce83c3d613cbdc8ec8abbeddc32bc1a15023c1b733abcd14631bd81cfa4bbc928be3a17b905bb696c94bcdc69c43ccead923c7ac14ebc9e0b91bc9cff09bcf61da4bcd9c2e1bc6d25643c615d143dbe81633c50747dbcbc35edbb3561d63c1966013ae7cf333c5f2ba8bafa21ce3bfd83d53cd1fd68bc67df9fbc7d25833a9e9df2bba14437bd3419af3b21c2e53c217b103c629f083b4f771cbceb75053de1d667ba8af49e3cee31b4bc748143bc9bac163c22befd3bd9e4163cb17e7f3c08cda6bc50ac4cbd8b8c6d3c7cb64f3ceab4233ad36e383bff3aa23cee34a8bccaa64dbb9e4dd4bccd4a0abce60a293a57ea84bc3682333c4dd246bc6d16b8bcf600013d2e8a32bccf71a0bcee69a03b14861b3b3afb6b3adb27f43ca2e19c3bc5ec0f3d5517da3af8e35abccda81a3c1394d7bba1e7893dda625f3c9f2d293c94d3233c5c88f339108478bb1bf56c3b9a2da7bb37eebb3cdfd7863cd2614c3b03504b3d5970e43ca369a83ba6b4cd3cde3722bd49786d3c49c5a53a34f9cfbdcbdcff3c2e9b8d3b5ad04bbd89ef29bc44aed13c2cfba4bc5f68c4bc7de3353d4882203dada23abc221651bc003c0d3d300015bc17c1ddbcef7708bc105f1fbd8b7c08bb0845b5bcecfc313cc4069fbc13beeb3953549bbc31a1aa3c265f4b3d7534843b7621f7bcefa3853d52e30f3d1340b6bcf5d2163d6ae9cbbba216a9bcafba9abc4d6e483c06e1a9bb4c658cbcf3656fbb8a37963c7da1013dee06c0bc2c61acbb174c693c521a91ba988718bc425732bdc944e2baa00955bb7bb0a8bb4968e03bc8bde73b551f983bc27e9f3cfaca863c509ed23c4367273b6580603b3179f9baa6b083bcc57c543c817d35bc54f6bf3b2efe0b3c9d7fcb3c2192d1bc571524bc7b5da93b9df8643b458bf93bb7f5023c8da80cbc700d093bd47d5d3ab4196e3d3ef600bcd232313ca06841bd5378023cab882e3ca25f673d35442c3dfe169fbc70c9713c3d89693bda9fd53c46bac03a4324d3bc617b553c631757bc7792933c12d367bc5b98e53a0916e53b8fd3873ca42ed2bcca46c63c49291d3dfb8e76bc0fc7dfbbf5a133bcb8d1823caea3223938f88dbd3da8553b1103c03baf6e85bc82455d3cc156e93cd7feb43bfe00ddbc034071bbdcc6973a46bfcebc44f3e73beb5f143ca594083caf04d4bd94d190bc1828883caf2bd8bb7bed2e3eb6c5e13bd49f0a3c33b735bb8dec4e39f1bd993c6a9ab7bb67f6ce3c8e064dbbb8c7ab3c90ad64bc09a16d3c6900193cda5aee3c8dad24bd4f96383d660e023c14ae86bc7a851cbcbbc723bcf3d9c2bca0abacbc55fc8dbc6795d23b9679a03c0c623a3d188f15bd5058a9ba0a20283c0e8907bc7ec0b03bd2abc5bcf9f9e2bbc830963c742c783de91989bcd5a80a3d8a4ef63a7114a73c6802a5bc295a1dbb49bd81b93b736fbcf96e5b3c5a5a21bc37bb173c5fcc74b7216f493d9c635d3c0745543c2807bc3c2cef80bbbc1bbcbbb4595e3cb64eb93c7e650fbcd10c86bb48a2723ca924423d3b1d473cb87d8fbc22b2cf3a868719bcbc6db23c1c81e9bbd128113dc8f81abbd319d1bb426c13babe80dfbb270f80bc8eafc13b06b33a3c82a792bc7e669dbbfe5f223c7435a7bcecd1f33a786b563db44bd53d32c16d3c942c703c0970103d51b513bc4b6c3c3c545083bb565560bb266b863b0ce8a63be904333c3feb073abc14b03b427807bdfeed4bbc59b19abc1910233b58fe02bdb42712bda2e6cb3b9e70d5bc465686bceae2a9ba704a583bffc82a3c72abe5bc472ab23ac90e69bc32f21f3c2f0f94bc711aec3e4f2c0f3c0990d8bc97c390bb083b87bc3bb6583cf794863c62ed243d67a4803c	\\x3e1e28371c2a3c222d3d1b2040202c41202f40273a441f26432231462435432a47482937	\N	\N
2	11	3	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	0	0.0005	0.9171	1	\\xadc6cd3c2761303cadc6cdbc00000000342cebbb342ceb3b342c6b3ba0fb92bc342ceb3b64ae21bd000000002761303c2761303c342c6bbbadc6cd3c2761303c276130bc342cebbb00000000342c6bbb64ae213dadc6cdbca0fb923c342c6b3b342ceb3ca0fb92bc2761b03c342c6b3c342c6bbc342c6b3bdd4804bd342cebbc342c6bbba0fb92bc64ae21bdadc6cd3cdd4804bdadc6cdbc2761303c276130bc342ceb3badc64d3d342c6bbb342cebbc64ae213d2761b03c342c6bbb2761303c342cebbbdd4884bd64ae21bd342cebbc342c6bbc342c6bbbdd4804bd02559abd342cebbc2761b0bc342c6b3c276130bcdd4804bd342c6b3ca0fb923c000000002761b0bc00000000342c6bbb00000000342c6bbc64ae21bd2761b03ca0fb923cdd4804bd342c6b3b276130bc342ceb3c000000002761303cdb55e93e2761b0bcdd48043d342cebbb00000000a0fb92bcadc6cd3c342c6bbd342c6bbc2761303c342c6b3c342c6b3b2761b03c00000000342c6b3b00000000342c6b3c342c6bbb2761303cadc6cd3c342ceb3b342cebbb342c6b3b2761b0bc2761b03c342c6b3ca0fb123da0fb92bc342ceb3b276130bc342c6b3b342c6b3badc6cdbcdd48043da0fb92bc342cebbba0fb923ca0fb923c342c6b3c2761303c342cebbb2761b0bc00000000342ceb3c2761303c2761303c342ceb3b2761b03c00000000342ceb3b7079dc3d00000000adc6cd3c342c6bbc2761303ca0fb92bcadc6cdbc00000000342c6b3b342c6bbbadc64d3d2761b03ca0fb923ca0fb923c342ceb3b276130bc342c6b3cadc6cdbc000000002761b03c342c6b3b00000000dd4804bd2761303cadc6cdbc5a2b9c3e342c6bbc342c6bbb342c6b3b2761b0bcdd48043dadc6cd3ca0fb12bdadc6cdbc342ceb3c342c6b3b342ceb3b0000000064ae213d2761303c2761303c2761303d342c6bbc2761303c276130bc342cebbb2761303c342c6b3b276130bc342cebbc342cebbb70795cbd2761b0bd342c6bbc342ceb3b342c6b3badc6cdbc342ceb3c70795cbd2761b03ca0fb92bc276130bc2761b03ca0fb92bc342c6bbb00000000a0fb923ca0fb92bca0fb12bd342c6bbba0fb923c64ae213d00000000342c6bbb276130bc342ceb3b342c6b3b342c6b3b0000000064ae21bd2761303c00000000342c6bbb342cebbca0fb923ca0fb92bc00000000342cebbb342c6bbc342c6b3b342c6b3c2761303c342c6b3cea133fbd2761b0bc342c6b3b342c6bbc342c6bbb2761303c342c6bbb342c6b3b342c6bbb342cebbb342c6bbba0fb923ca0fb923c000000002761303c342ceb3c342cebbb342c6b3c342c6bbc342c6b3c342ceb3b2761b03c342c6bbbf7de793d2761b03c2761b0bc342c6b3ca0fb923ca0fb923c342cebbb342c6b3b342cebbb00000000342c6b3ba0fb92bc64ae21bd2761b03c342ceb3b000000002761b0bc342c6b3c2761303c2761b0bc342cebbb342c6bbc342ceb3c2761b0bc342ceb3b342ceb3ba0fb92bca0fb923c2761b0bcdd4804bd2761303cadc6cdbcadc6cd3c00000000342c6bbc342c6bbca0fb92bc342c6b3badc6cdbc342c6b3c2761303d2761b0bc2761b03c342c6b3ba0fb92bc64ae213d342ceb3bdd48043d00000000342ceb3c342ceb3b2761303c2761b03c342cebbb64ae213ddd4884bda0fb923c342c6b3ea0fb923c342c6b3b2761303c342cebbb342c6bbb342c6b3ba0fb92bc342c6b3b2761b03c342c6bbca0fb92bc2761303c342ceb3b2761b0bc342c6b3b2761303d342cebbb00000000276130bc342c6b3c342c6b3c342ceb3b342c6bbd2761303c342ceb3b342c6bbb342ceb3cf7de79bdadc6cd3cadc6cdbc342c6bbb342cebbb342c6bbc342c6b3c00000000342c6b3b342c6bbc342ceb3c00000000342c6b3b00000000342c6bbba0fb92bca0fb92bc2761303cc507a93d342ceb3ca0fb92bc00000000adc6cdbc342c6b3c342ceb3b00000000342c6b3b2761b0bc342c6b3b342c6bbb342cebbb64ae21bd276130bc276130bdadc6cdbc342c6b3c342cebbc342cebbb342c6bbbdd48043d342c6b3b2761303c342c6bbcadc6cd3c342ceb3bdd48043da0fb92bc342ceb3b2761b03c64ae21bda0fb92bc342ceb3b342c6b3c342cebbc342cebbb342ceb3b64ae21bd000000002761303c342c6b3ca0fb923c342c6b3b00000000342ceb3c342ceb3cadc64dbd00000000342c6bbb342ceb3b342ceb3b342c6b3b2761303c02559a3d342c6bbc342c6b3bdd4804bdadc6cd3cadc6cdbcadc6cd3cadc6cd3c276130bc342c6b3bdd4804bd276130bc342cebbb342cebbb64ae213d342cebbb342c6bbc2761303c64ae213d2761303cadc6cd3c2761303c342ceb3bf7de79bdadc6cdbcadc6cd3ca0fb923cdd4884bd342c6bbb2761303c00000000a0fb923ca0fb92bc342c6bbcdd48043d64ae21bd342c6bbc00000000000000002761b0bc276130bd342c6bbb2761303c342c6b3b342cebbc342c6b3c342c6b3c342c6bbca0fb92bc276130bc2761b0bc342cebbc2761b03cdd48843d342ceb3badc6cdbca0fb92bca0fb923c342ceb3b2761303c00000000342ceb3badc6cd3c342c6bbcadc6cdbc00000000342c6b3bdd4884bd342c6b3c64ae213d342c6b3c00000000342cebbbadc6cd3c342cebbba0fb923cadc6cdbc342c6bbc342ceb3b00000000000000002761b03c342cebbca0fb12bda0fb923ca0fb923c00000000342c6b3ba0fb923ca0fb12bd342c6bbb2761b0bc342c6bbb342cebbb342c6bbc342c6b3ba0fb92bca0fb92bca0fb923c342cebbb2761b0bc00000000342c6bbb00000000adc6cd3c342c6b3ba0fb123d342c6bbb276130bcadc6cd3c276130bc3fa28b3d2761303c342c6b3b00000000342c6b3b342c6bbb342ceb3b276130bca0fb923c342ceb3b342c6b3b342c6b3dadc6cd3c342ceb3b342ceb3badc64dbd2761303c342c6b3badc6cdbda0fb123d2761303c342cebbc342c6bbc342ceb3ca0fb92bcadc6cdbcdd48043d2761303d2761b0bc276130bc64ae213d342c6b3b2761b0bc276130bc342cebbc000000002761b0bc00000000342cebbb342ceb3b276130bc342c6b3cadc64d3d342c6b3b342cebbcdd48843d64ae213d2761b0bc2761b03c00000000a0fb92bc276130bca0fb923c276130bca0fb92bc00000000342c6b3c64ae213d342cebbc276130bc2761303c00000000342c6bbc64ae21bd342c6bbb342cebbb000000002761303c2761303c342ceb3b342ceb3c2761303c2761b03c342c6b3b342ceb3b342c6bbb342c6bbc00000000a0fb92bc2761303c342ceb3b342ceb3cdd4804bd342c6bbc00000000342c6bbb342ceb3b342c6b3c342cebbb342c6b3b342cebbb342c6b3d276130bc00000000276130bd342c6b3b342ceb3bf7de793d64ae213d2761b0bc342c6b3c2761303c342ceb3c276130bcdd4804bd342c6b3c342c6bbca0fb923c2761b0bc2761303c00000000342ceb3ba0fb12bda0fb923c64ae213d2761b0bc342cebbb276130bc2761303c00000000342c6bbd2761303c2761303c342c6bbc342ceb3b342ceb3c342c6bbbadc6cdbc342cebbb2761303ca0fb12bd2761303c2761303c342c6b3c7079dcbd2761b0bc342ceb3c342c6bbbd80d343e342ceb3b342c6b3b342c6bbb342cebbb342c6b3c00000000adc6cd3c342c6b3b2761b03c342cebbb342c6b3c342c6b3ca0fb123dea133fbd3fa28b3d2761b03c276130bc342c6bbc00000000342cebbcadc6cdbca0fb92bc342c6b3cdd48043dea133f3d342cebbc00000000a0fb923ca0fb92bc342c6b3ba0fb92bca0fb92bca0fb923cdd48843d342c6bbc342ceb3c342ceb3b2761303da0fb92bc342c6bbb342c6b3b342cebbb2761b03c342cebbb2761303c00000000ea133f3d2761303c342c6b3badc6cd3c342cebbb342cebbb2761303ca0fb923ca0fb92bc342c6b3b342c6b3cadc64d3d342c6b3c342c6bbc342cebbb00000000342ceb3c342cebbb2761b03c342c6bbb342c6bbb0000000000000000276130bc342c6bbb342c6b3badc6cdbc276130bc342c6b3c342cebbc00000000a0fb123d9585f23d2761303c342ceb3b64ae213d276130bc342c6b3b342cebbb00000000342c6bbb342ceb3b342c6b3b00000000342cebbbdd4804bd342c6bbc2761b0bc342c6b3b342cebbc342cebbc342c6b3bdd4804bd276130bc00000000342c6bbb342ceb3b2761b0bc342c6bbba0fb92bc342c6b3b342c6bbc837fe73e342ceb3b342cebbc342cebbb342cebbc342c6b3c342c6b3ca0fb123d2761b03c	\N	0.9	t	correction	\N	f	animal	\N	[[0.0, 0.0005, 0.9171, 1.0], 0.9, true, []]	\\xadc6cd3c2761303cadc6cdbc00000000342cebbb342ceb3b342c6b3ba0fb92bc342ceb3b64ae21bd000000002761303c2761303c342c6bbbadc6cd3c2761303c276130bc342cebbb00000000342c6bbb64ae213dadc6cdbca0fb923c342c6b3b342ceb3ca0fb92bc2761b03c342c6b3c342c6bbc342c6b3bdd4804bd342cebbc342c6bbba0fb92bc64ae21bdadc6cd3cdd4804bdadc6cdbc2761303c276130bc342ceb3badc64d3d342c6bbb342cebbc64ae213d2761b03c342c6bbb2761303c342cebbbdd4884bd64ae21bd342cebbc342c6bbc342c6bbbdd4804bd02559abd342cebbc2761b0bc342c6b3c276130bcdd4804bd342c6b3ca0fb923c000000002761b0bc00000000342c6bbb00000000342c6bbc64ae21bd2761b03ca0fb923cdd4804bd342c6b3b276130bc342ceb3c000000002761303cdb55e93e2761b0bcdd48043d342cebbb00000000a0fb92bcadc6cd3c342c6bbd342c6bbc2761303c342c6b3c342c6b3b2761b03c00000000342c6b3b00000000342c6b3c342c6bbb2761303cadc6cd3c342ceb3b342cebbb342c6b3b2761b0bc2761b03c342c6b3ca0fb123da0fb92bc342ceb3b276130bc342c6b3b342c6b3badc6cdbcdd48043da0fb92bc342cebbba0fb923ca0fb923c342c6b3c2761303c342cebbb2761b0bc00000000342ceb3c2761303c2761303c342ceb3b2761b03c00000000342ceb3b7079dc3d00000000adc6cd3c342c6bbc2761303ca0fb92bcadc6cdbc00000000342c6b3b342c6bbbadc64d3d2761b03ca0fb923ca0fb923c342ceb3b276130bc342c6b3cadc6cdbc000000002761b03c342c6b3b00000000dd4804bd2761303cadc6cdbc5a2b9c3e342c6bbc342c6bbb342c6b3b2761b0bcdd48043dadc6cd3ca0fb12bdadc6cdbc342ceb3c342c6b3b342ceb3b0000000064ae213d2761303c2761303c2761303d342c6bbc2761303c276130bc342cebbb2761303c342c6b3b276130bc342cebbc342cebbb70795cbd2761b0bd342c6bbc342ceb3b342c6b3badc6cdbc342ceb3c70795cbd2761b03ca0fb92bc276130bc2761b03ca0fb92bc342c6bbb00000000a0fb923ca0fb92bca0fb12bd342c6bbba0fb923c64ae213d00000000342c6bbb276130bc342ceb3b342c6b3b342c6b3b0000000064ae21bd2761303c00000000342c6bbb342cebbca0fb923ca0fb92bc00000000342cebbb342c6bbc342c6b3b342c6b3c2761303c342c6b3cea133fbd2761b0bc342c6b3b342c6bbc342c6bbb2761303c342c6bbb342c6b3b342c6bbb342cebbb342c6bbba0fb923ca0fb923c000000002761303c342ceb3c342cebbb342c6b3c342c6bbc342c6b3c342ceb3b2761b03c342c6bbbf7de793d2761b03c2761b0bc342c6b3ca0fb923ca0fb923c342cebbb342c6b3b342cebbb00000000342c6b3ba0fb92bc64ae21bd2761b03c342ceb3b000000002761b0bc342c6b3c2761303c2761b0bc342cebbb342c6bbc342ceb3c2761b0bc342ceb3b342ceb3ba0fb92bca0fb923c2761b0bcdd4804bd2761303cadc6cdbcadc6cd3c00000000342c6bbc342c6bbca0fb92bc342c6b3badc6cdbc342c6b3c2761303d2761b0bc2761b03c342c6b3ba0fb92bc64ae213d342ceb3bdd48043d00000000342ceb3c342ceb3b2761303c2761b03c342cebbb64ae213ddd4884bda0fb923c342c6b3ea0fb923c342c6b3b2761303c342cebbb342c6bbb342c6b3ba0fb92bc342c6b3b2761b03c342c6bbca0fb92bc2761303c342ceb3b2761b0bc342c6b3b2761303d342cebbb00000000276130bc342c6b3c342c6b3c342ceb3b342c6bbd2761303c342ceb3b342c6bbb342ceb3cf7de79bdadc6cd3cadc6cdbc342c6bbb342cebbb342c6bbc342c6b3c00000000342c6b3b342c6bbc342ceb3c00000000342c6b3b00000000342c6bbba0fb92bca0fb92bc2761303cc507a93d342ceb3ca0fb92bc00000000adc6cdbc342c6b3c342ceb3b00000000342c6b3b2761b0bc342c6b3b342c6bbb342cebbb64ae21bd276130bc276130bdadc6cdbc342c6b3c342cebbc342cebbb342c6bbbdd48043d342c6b3b2761303c342c6bbcadc6cd3c342ceb3bdd48043da0fb92bc342ceb3b2761b03c64ae21bda0fb92bc342ceb3b342c6b3c342cebbc342cebbb342ceb3b64ae21bd000000002761303c342c6b3ca0fb923c342c6b3b00000000342ceb3c342ceb3cadc64dbd00000000342c6bbb342ceb3b342ceb3b342c6b3b2761303c02559a3d342c6bbc342c6b3bdd4804bdadc6cd3cadc6cdbcadc6cd3cadc6cd3c276130bc342c6b3bdd4804bd276130bc342cebbb342cebbb64ae213d342cebbb342c6bbc2761303c64ae213d2761303cadc6cd3c2761303c342ceb3bf7de79bdadc6cdbcadc6cd3ca0fb923cdd4884bd342c6bbb2761303c00000000a0fb923ca0fb92bc342c6bbcdd48043d64ae21bd342c6bbc00000000000000002761b0bc276130bd342c6bbb2761303c342c6b3b342cebbc342c6b3c342c6b3c342c6bbca0fb92bc276130bc2761b0bc342cebbc2761b03cdd48843d342ceb3badc6cdbca0fb92bca0fb923c342ceb3b2761303c00000000342ceb3badc6cd3c342c6bbcadc6cdbc00000000342c6b3bdd4884bd342c6b3c64ae213d342c6b3c00000000342cebbbadc6cd3c342cebbba0fb923cadc6cdbc342c6bbc342ceb3b00000000000000002761b03c342cebbca0fb12bda0fb923ca0fb923c00000000342c6b3ba0fb923ca0fb12bd342c6bbb2761b0bc342c6bbb342cebbb342c6bbc342c6b3ba0fb92bca0fb92bca0fb923c342cebbb2761b0bc00000000342c6bbb00000000adc6cd3c342c6b3ba0fb123d342c6bbb276130bcadc6cd3c276130bc3fa28b3d2761303c342c6b3b00000000342c6b3b342c6bbb342ceb3b276130bca0fb923c342ceb3b342c6b3b342c6b3dadc6cd3c342ceb3b342ceb3badc64dbd2761303c342c6b3badc6cdbda0fb123d2761303c342cebbc342c6bbc342ceb3ca0fb92bcadc6cdbcdd48043d2761303d2761b0bc276130bc64ae213d342c6b3b2761b0bc276130bc342cebbc000000002761b0bc00000000342cebbb342ceb3b276130bc342c6b3cadc64d3d342c6b3b342cebbcdd48843d64ae213d2761b0bc2761b03c00000000a0fb92bc276130bca0fb923c276130bca0fb92bc00000000342c6b3c64ae213d342cebbc276130bc2761303c00000000342c6bbc64ae21bd342c6bbb342cebbb000000002761303c2761303c342ceb3b342ceb3c2761303c2761b03c342c6b3b342ceb3b342c6bbb342c6bbc00000000a0fb92bc2761303c342ceb3b342ceb3cdd4804bd342c6bbc00000000342c6bbb342ceb3b342c6b3c342cebbb342c6b3b342cebbb342c6b3d276130bc00000000276130bd342c6b3b342ceb3bf7de793d64ae213d2761b0bc342c6b3c2761303c342ceb3c276130bcdd4804bd342c6b3c342c6bbca0fb923c2761b0bc2761303c00000000342ceb3ba0fb12bda0fb923c64ae213d2761b0bc342cebbb276130bc2761303c00000000342c6bbd2761303c2761303c342c6bbc342ceb3b342ceb3c342c6bbbadc6cdbc342cebbb2761303ca0fb12bd2761303c2761303c342c6b3c7079dcbd2761b0bc342ceb3c342c6bbbd80d343e342ceb3b342c6b3b342c6bbb342cebbb342c6b3c00000000adc6cd3c342c6b3b2761b03c342cebbb342c6b3c342c6b3ca0fb123dea133fbd3fa28b3d2761b03c276130bc342c6bbc00000000342cebbcadc6cdbca0fb92bc342c6b3cdd48043dea133f3d342cebbc00000000a0fb923ca0fb92bc342c6b3ba0fb92bca0fb92bca0fb923cdd48843d342c6bbc342ceb3c342ceb3b2761303da0fb92bc342c6bbb342c6b3b342cebbb2761b03c342cebbb2761303c00000000ea133f3d2761303c342c6b3badc6cd3c342cebbb342cebbb2761303ca0fb923ca0fb92bc342c6b3b342c6b3cadc64d3d342c6b3c342c6bbc342cebbb00000000342ceb3c342cebbb2761b03c342c6bbb342c6bbb0000000000000000276130bc342c6bbb342c6b3badc6cdbc276130bc342c6b3c342cebbc00000000a0fb123d9585f23d2761303c342ceb3b64ae213d276130bc342c6b3b342cebbb00000000342c6bbb342ceb3b342c6b3b00000000342cebbbdd4804bd342c6bbc2761b0bc342c6b3b342cebbc342cebbc342c6b3bdd4804bd276130bc00000000342c6bbb342ceb3b2761b0bc342c6bbba0fb92bc342c6b3b342c6bbc837fe73e342ceb3b342cebbc342cebbb342cebbc342c6b3c342c6b3ca0fb123d2761b03c	\\x3e1e28371c2a3c222d3d1b2040202c41202f40273a441f26432231462435432a47482937	\N	\N
3	14	8		\N	\N	\N	\N	\\x	\N	1	t	individual	\N	f	motorcycle	\N	\N	\N	\N	\N	07
4	15	10	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	\N	\N	\N	\N	\\x00a0723c000042bc00403cbc0040d7ba0060bd3900e0b03a0060253c0020f93c0080a63c0020edbb00a0e0bc00e0ae3c00602cbc004022bc0000033b00a01bbc0020673c00607ebc0060a53d0040173d00200d3d004048ba0080263d00e0843c00a001bc0060d0bb0020003d00401c3d00e09f3c00a08d3c0040093d00802a3d006004bc000047ba00c04b3b004058bb0020e53b00a0dfbb00e08cbc00a03f3d00005cbc00c050bc00e05c3c00c0fcbc00a0e3bc0000cbba0080f1bc0020b5bc0040643d00405cbc00c0263b00a0be3c0020823c0000443c00402dbd00c02fbc00201d3c0020e33b00a04ebc0040173c00e00eb9004007bb00805f3d00c0443d00a0783d008008bc00e0ecbc00e01cbd00a0413c0000b63b0020c9bc00e0983b0020293d0020913d0040663c00a0f9bc00c09c3c00602e3c0020b43e0080aebc00207d3c0000f93c0060453b00a08cba0040003d00a09ebc002094bd0040a9ba006056bc00200f3b0040a43c002000bd00e0cdbc0040a23c0020ba3c0060d53b000023bb00e056bd0020e0bb00a0eb3b0080943800c0693c0000ab3c00608d3c0000cf3b00401dbb00a0b4bb00a0ee3c0080053d00e007bd00a0543a00408ebc008032bc008003bd00a07dbc0040463d008007bd00601c3c00c0263c00602abc0020f1bc006018bd00c0a33c00e0033d00e0683c00a0b9bc0000013d004011bc00809a3d00a0763a00e0d43c0040fdbb0080083c0060483c00e011bd0080d33c008041bd00408fbc00e0c73d00a0bf3c00409bbc00e0693b002064bc00e005bc00e0b0bc0080a8bc000003bc008078bc00a00e3b0040a83c0080bd3c00c05b3c00a04ebc0080823e00e09e3c00605a3c0060deb900802c3c0000a6bc00404d3c00602cbc0080c73d0020543d0000d93b00e03dbd00405f3c00c00bbc00a0babb00e0143c008013bc0040183d00e04a3c00808abc0060ad3c0060a23c00209dbc00008abc0020a6bc0020cabb00a0efbb00a018bd00402ebd00202e3b0060ec3b00e09bbc00603e3b00a0f0bc00e036bc008098ba0080953c0020963b00e044bc0060033d00c0c53c008088bc004052bc0020efbc00a0d93c00408ebb00a0943a00809cbc0040fdbd00e0f7bc0060bbbc002071bc006096bb00e01d3c0040373d00204b3c0020e33c00c0533d000003bc00e0063c006037bd006099bc0060973c00600b3d0060b7bc0000423c00002b3c00e0e0bc004004bc00009bbb0000ea3c0020bb3c0040d9bb0020cc3c0000b63b00a02a3d00e05b3c00c03a3d00a0d7bb00c0f53c0000513c00e033bc0000783c00e098bc006093bd00a0e5bb00405b3c00800f3a000030bb00c0023b0020323c00c0993b00e0113c00002bbd0020443d0080693d000022bc006010bd002064bc0080333c00a0933c00e0443a00e0453c0080f4bb00c0f7bc0000b3ba00c056bd00c09abd004014bd00a0923c008089bc00206b3b00a0faba0040e83c000055bc00a0cabb00000dbd00c0cebc00a09abb000004bd0060d9bc0000ffbb00e0edbb00e0aa3b002040bc00e0adbc0080b9bb00c09bbc004083bc00c0223d00a0c23c00e0733d00600ebc0000d13c000000bc0080b43c0080333d0020b5bc00802e3c0000b43c006017bc00c0ff3c00a0883d00c097bc00809cbb00a0ce3c0060aebd00206d3c00002d3e00208abc00601fbc00a0d5bc002085bc0060313c00c09c3c002009bd00803a3d0000ccbb00e0693a0020833c00a0e6bc0080043d0020213d00e0a6bc00807c3d00e0debb00a08fbc008014bc00a02d3c00e03e3c0020c4bc00a02bbd00c0b13b00409bbb00a0d83b0080053d008071bd00c0c53b00a0893d0020263c00a00e3d0060903c0080f5bc00208e3c00c094bc00c0883c00a017bd00e011bc00e0133d00400bbd0020903c0020babc00a00c3d00e0033c004081bb00e097bb0060aebc00609bbc00e0c73b00a061bc0040113d0020b0bc00e0573c0000b73c00803d3b0040eabc006083bc0060633d00403dbc00e0a43c00a0bb3b00e097bc0000783c00808dbc000050b80000513d0080593d00e0c5bc0060d3bb00e00ebb00e0d0bc00a00a3c00600f3c00202bbb00a003bd0020743c004018bc000025bc00802a3c0000ae3c0060df3b00e013bd00e017bd00e0a73c0040a1bb0080e1bc006013bd00200c3d0000d63c00206ebd0040e3bc00601dbb004099bb000057bd0080333c000015bc002069bc004051bb00c06e3d00e0323d00c0e03b0000153d00a0143d00400dbc00e0c03c0060bbbc0040203d008050ba0060203d00e0263c00a07c3c004056bc00e0203d0040483c00203abc00a0073c00a0d63c00e0fe3b002071bb00a0c13c00a098bb00e0873c0060d7bb0040c73c00602e3d0060d6bd00209abc00e00f3900e0103d00801a3d00e07cbb00c0bf3a00e08e3b0000363c00c0d23b0000b1bc0000223d000054bd00a000bd0020283d00407bbd004015bc00e0a23c0080f93c0080ad3c0060a9bc0060bcbc0000c0ba00e0f63b002041bb0080773c0080d83c0060803c00a0aabc0020fe3c0020f4bc0040ad3c00c082bc00a042bd00405dbc00c0f5bc00e0073c0000053c0060b03b002081bc00800fbc00c0a4bc0000abbc00c014bd0040413c00408b3a00009a3d00002a3d00408fbc0060c2bc00a0b8bc00405d3c00c067bd0060663d00c03dbd0000debc00802e3c0000b13c00e02dbc00e021bc00e0bcbc0040913a00e01f3d0000b2bb00e0393d006079bb00c02e3d0020bcbc00805cba00c000bc00e02bbc00c09b3c00c046bc0060653c00200e3d00200f3d00a081bb0060913c0020f5bb00c034bd0020d8bc006061bc0060a1bd0000b5bc00a0a53c0020c63b00c0a9bc006017bd00c0dcbc00c08e3c006047bd00c001bc0000b2bc00e0dcbc0000adbb00a00d3e00e0873c00e01dbb006008bd0020963a0040443c004095bc00a0a9bc00e0253d00c0e1bb00405ebd00a001bd00a09dbd0060833c00406a3d0020b0bc008040b90020d13a00604d3b0000edbc00805c3c002048bd0080ccba00a0923c00a073bd000016bc0080de3b004069bd0020923b00c0ecbc002006bc00c0933d00608abc002059bc002083bd0000813c00a044bc0040313d00e0f7bc0020893c0020d53c0060ecba0000bc3b006037bc0020c7bc00c0583d0020293c0040893d00c04cbc00209d3c0040b33c0020fcbb00a061bb00a0483c00003d3a002025bd00e0b03c008065bc00601ebc00203fbc0060b0bc0020983b00200dbd0040bbbc008054bc0020133c00001d3c0000ac3c00804d3d00a00b3d00a0103d0080dfbc00c0293c0020dc3c0040393c008080bc0020893a0080b33c0000a6bc000085bc0040463d0060c4bc000074bd002059bd0060033d0000463b002087bb00a00dbb0040123c0040293c0080d03c000084bd00a01fbc00a03f3c0000513d0060673c00a0483d0060aa3c0080bdbc0000373b0000d8bc0000c83c006014bd0060bb3c00a0613c0040bf3c00805d3d0060ba3a00e02b3c0040c5bc00401d3d00a03b3b0000b0bc00400c3c0080db3c00a0ae3c0040693d0040d9bb0000123c00206c3d0060c0bc00400b3c0060283d00e009be00e0d63a00e0cbbc00203c3b0080393e00802b3d0080e5bc0040a53d0060a63c00a03f3c002002be0080dfbc00e0d8bc008002bc00e0083d0060fc3c000088bc00e0acbb00409abd008027bd00e0e63c0020ffbc00000fbd0060e4bb00c08fbc0000bd3c00206cbd00000d3d0000563c00e0383b00603c3d00e0ecbb0080fcbc002040bc00e0073c0040ee3c002083bc002046bd00400f3d0060133c00c099bb00401d3d00e0c2bc00002f3c00c0773c00e0913c00c0223d00400bbc008012bc00c06fbb00a09ebb00200dbc00a0f33c00405b3c0060f23c00001d3c000071b800c08e3c00402f3d00803cbc00c06a3c00a09d390020d9ba00a0993d00a016bd0060a73900c0a2bc008063bd00e051bc00c0413d00a0803c0020c33c00a0603d00a030bd00608e3900e0113d00e09b3c00e06a3c002091bb00c016bc00c0283d00c0433c00c0e23d00e0aa3d00e013bc0040423a006077bc0060a93b0020b1bc00c0a2bc0020ad3c008022bc002091bc00c0dfbb00e0553c00c062bd008043bd00407abc00e0523c008052bc00200fbd0080c03d00807fbc00c0babb00e039bd0060f83b00a0ce3c00e060bd00001fbc00e05c3d0020743d00a0423c00e010bd00e0833e00809abb00e0eaba00e0abbc00c0ccbb00a027bd008082bc00a02b3c00e06f3c	\N	0.93	f	correction	\N	f	\N	{}	\N	\N	\N	\N	\N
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
4	yard	4	0	\N
23	house	4	0	\N
\.


--
-- Data for Name: live_states; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.live_states (source, state, version, wakes_at) FROM stdin;
yard	{"ended": {}, "texts": {}, "zones": {}, "tracks": {}, "untold": {}, "live_at": "2027-01-01T11:11:03.911585Z", "present": {"anyone": [{"box": [0.5441, 0.3316, 0.873, 0.6899], "zone": null, "count": 1, "kinds": ["motorcycle", "vehicle"], "label": "motorcycle", "misses": 0, "tracks": [], "caption": "a red motorcycle is parked on the gravel", "frame_id": 4, "asked_for": "vehicle", "last_seen": "2027-01-01T11:11:03.332264Z", "confidence": 0.922, "first_seen": "2027-01-01T11:11:03.332264Z", "is_in_doubt": false, "is_of_things": true, "missed_since": null}]}, "seen_at": "2027-01-01T11:11:03.332264Z", "frame_id": 4, "late_span": null, "questions": {}, "is_offline": false, "finished_at": "2027-01-01T11:11:03.737406Z", "received_at": "2027-01-01T11:11:03.332264Z"}	4090136474804079657	2027-01-01 20:11:15.488674+09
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
1	yard	\\x80010000000000007b22737461727473223a7b226474797065223a22493634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b302c32345d7d2c226c6f77223a7b226474797065223a22463332222c227368617065223a5b3736385d2c22646174615f6f666673657473223a5b32342c333039365d7d2c2273746570223a7b226474797065223a22463332222c227368617065223a5b3736385d2c22646174615f6f666673657473223a5b333039362c363136385d7d2c2261626f7574223a7b226474797065223a225538222c227368617065223a5b3132325d2c22646174615f6f666673657473223a5b363136382c363239305d7d2c22636f646573223a7b226474797065223a225538222c227368617065223a5b322c3736385d2c22646174615f6f666673657473223a5b363239302c373832365d7d2c226c696e6573223a7b226474797065223a225538222c227368617065223a5b3132375d2c22646174615f6f666673657473223a5b373832362c373935335d7d7d2020202020000000000000000044000000000000007f0000000000000032c61abc3a9975bc652e1cbde97cf8bc957ac43b54bf8f3bbb95a7bc01ed52bc9307a9bccaf5973c36b33ebc3df33dbadc3dd03c9f3f16bdc4da02bc6a792abc1fb67f3b3df3bdbb04a3923c54bf8fbbef5b133d38e1afbc855c20bb626a18bc38e1afbb8d6bb23bcaf597bc1a5d2d3caa26023df742843c17c1e63ccf07263c6e52b83bcaf597bbdd8e83bb1c24283cac2f89bc86cf3b3cb34a1e3cb38695bb36b3be3ca74e28bc03606e3c3beab6bcf5b4653c9f3f963c4d326fbb64ddb3bc4a29e83c1e4364bd32c61a3c1e43643b8ab5f2bbbd08c3bc4a29e83c99969dbb1a5d2dbc76be00bcdbd1efbc110bf7bc0782b5ba4078103c20f9a33ce596c13ceb32383ca2ba393c0360eebcb343f1bce709ddbb7c0a6abb86cfbb3c0370a7bab34a1e3d70d2fc3bdd8e83bbcdfe1ebcf5b465bbe86af3bc46175a3b51447dbceb3238bc86cfbbbb5c0a00bddb14143be97cf8bb547cebbb83a377bc15b8dfbb85acfebcdf46d73ca9d54ebccd698bbc0370a73c3c4fb5bba325cd3b20f923bc2a7bd1bcdc3d50bc8d6b32bde561ecbc26959a3adb1414bc7e91e93c3826dabb6227f43c3c4fb5bcd82b423bfc93003d12afd83ce4a918bb455f863cb60b79bcb14117bc0a3f093cc4da823ccbb34bbc455f86bc32cd87bb0e9d4abc12af583c3826dabb1fb67fbcb55325bf7c0aeabccdfe9ebdae38903b8842573c7a7fdbba957ac43cbfbe02bd756d4d3c18121a3c6cec453ca9d54ebcbb95a7bccd26e73c4d32efbca9d5cebcd6223bbc5e413dbb6e5fe1ba1e43e4bc6e5238bc2c3191bce14f5ebb7a974ebcab7783bbae3810bcade7dcbb736446ba455f86bc05792ebb927b88bca2bab9bb344023bcc4da02bd440e53bc42ebab3cef5b133c86cf3bbc0f985b3cb2f9eabc86cfbb3afe061cbbd305823ae97c78bcef5b93bce7095dbcdb1494bca59868bcfe061cbd12afd83c1edc7bbc26959a3cebc4adbb32cd073c04a312bd2a7bd1bc86cfbbbcbb95a7bbd30582bcb1d0d5bc957a443c482061bcbd08c33cb1d0d53aa2ba39bc7364c6bc2bab053d46d162bc8842d73b2fbd933b455f863c3adc19bdf5f7893913000cbba325cd3ab1d0d5ba54bf8fbc809a70bc6227f43ce35865bd756d4dbd756d4dbb756dcd3bd7ebb8bb5e413dbcd7ebb8b9855c203c01edd23c2bab853cd110adbc445e47ba3bea363ba3254dbb9f3f96bbba6533bd46d1e2baf5f7893cf94b0bbdab7703bc6e52b83b4887a23c7c0aeabc94840fbdb1d0d53ca59868bcabded5bb99a39f3cc940303c3df33dbc3440a3bab553a5bb110b77bc3ffcc4bb4820e1ba86cf3b3c9b9fa4bcc1ee793c6e5238bc547ceb3c5f13873b0cb2a43c78c7073d36b33e3c7a7f5b3c15b8dfbc5e41bd3c54bf8f3ac8ec90bc6ea2053c6cecc53b8842d73c68068fbba325cdbccbb3cbbcfc93803bc6e389bc4617dabc957a443b32cd873c20f923bd9860fbbc1e8608bd3df33dbab75c2cbc756dcdbc4d326fbcdb14943c2bab853c6c4931bd8842573ba74ea83c17c1e6bc520950bbe14f5ebc2ea42c3d2fbd93bc4f3bf63b2ceeec3a7fe29cbcdc3d50bda3254d3c5cce213b3ffcc4ba508ca9bc2ceeecbb11f704bdd305823c20f9a33c42ebabbc1c24283c64ddb3bbe561ecbb2c3111bd4b7a9b3c86fdb13c110b77bcbf7b5ebc110bf7bcea737ab9715b3fbc5ccea13be4a9983cba6533bbebc4adbcdb1414bd17c166bcb2f9eabc1e8608bcd31934bb2bab853b2ceeecbc26951a3c0c94c3bc9072013d7c88e2bc26951abbae3890bc8d6b32bd508c29bce561ec3cb1d055bd280836bc7364463b7c0a6abb86cf3b3c6e52b8bc124e9bbba6cc473bc6e389bc6e52b83c84f42a3d4e83a23c715bbfbcaa2602bd0c94c33b6a79aa3a280836bcf74204bd0e25403b36b3be3c927b08bcd95ed4bc68068fbc7776d43c48447ebccdfe9e3c15b8dfbaaa2602bccfdc26bcaa2682bc9da8abbb48447ebbcaf5973bfc9300bc1bd3743b64ddb3bbfe069cbce2a011bbbb95273d0782b53ae0978a3bb14117bc6e5238bc6cecc5bb6a792abbe86a73bbe14f5e3d36b33ebc0782b5bc7d4d8ebc05792ebc17c166bb0782b5bb9f3f963b81eb23bbdbd16fbc76be00bc777654bcfe069cbc84f4aa3c7364c6bba4c340bc7ec0293b86cf3b3c701521bbc7cd943c7a974e3b26951a3c8bf896bca6ccc73ae86a73bce0970abcdd8e033db386953cb141973c037027bbe74c81bce323263a4820e1bc60b458bc547c6b3c5ccea1bcf5f709bd927b883c7a974e3b715bbf3ca598e8bce14fdeba83e9043d8bf896bbcdfe9e3ca6cc47bc344023bcade75cbcc6e3093d64dd33bb6837a33c957ac4bcb343f1bb78c7873cbf7b5ebba9d54e3c124e1b3cade75c3c1edc7b3aa598e8398bf896bd99a31fbdd82bc23c54bf8fbc7a7f5b3d99a39fbc973004bd7c88623b18121abd5f13073d098bbcbc18ea11bcac2f09bdbfbe82bcb75cac3a756d4dbdaa26823c17c1663ce709dd3cb553253b6cecc5bc5096343c2cee6cbb5096343b2ea42cbbb402f23b461407bd94848fbc4971143d7e91e93c17c1e6bc3a99753b957a443c4105ccbc440ed3bcb386153d36d8a8bc5ccea1bccf07263dd5781d3ceb32b8bc11f784bb12afd8bc96ed5f3c4a29683c3a99f5bcabde553d7fe21c3ca9d54ebcfe069cbb6ea205bda2ba39b90e9dcabbd319b4bc3adc99bc455f06bd7a97cebb280836bda3254dbc7a7f5b3c907201bb9da82b3c19ca6d3c547c6bbc9730843c99961d3ce74c013d2808b6bc2fbd13bc1a5d2d3c4820e13c05792e3be323a6bca6ccc73bae3810ba110b77bc1f2daf3a20f923bcdb14143ca598e83ca9d5cebbb34a1e3c124e1bbdcd698b3cf742043bf1ceaeb9a2ba393c70d27cbcfc9380bab75cacbbcd698b3c7c0aea3bfc5492bc1c2428bb84f4aa3c756d4d3c7dd995bcdd872fbd3bea36bce97c783b0cb2a43cdf46d7bb7fe29cbc4078903b8842d7ba344023bd78c707bd0e9dcabce97c783bfe069c3cbb95273c6a402abcd82b42bbbd0843bc7776d4bb7bd08ebb6e52b8bb547cebbbcd690bbd445e47bc5e41bd3cdf46d7bc3bea36bd4e83a2bca9d5ce3c15b85fbc56322bbd907201bca6ccc7bc7a7f5bbb7c8862bc1a1ba1bac1eef9bc461407bd6ea2853b4e2399bcea737a3c611c0e3c7e91e9bbd7ebb8ba5a5b86bc3826dabc46d1e2bc6227f4bce7095d3baa26823cd82bc23b2ceeecbcd95ed4bc5096343c18121abc5c0a803c7fe29cbc756d4dbc94848f3c973084bcb0f0633c12af58bcb9228c3c1a1b21bc7c0aeabb4105cc3cb38695bc482061bcade75cbccfdc26bc7dd995b9b14197bb7c0a6a3b957ac43cb2f96a3b10a6d13cae3890bc455f86bccdfe9ebc957ac4bc957ac43c1c2428bde86a73bb0cb2243c0616aebc7364c6bce7095d3cd95e543bd1102d3c3df3bdbc6227f4bc78c7873c124e9b3baf5dbabbd110ad3c91940d3c2a7bd1bcf74204bd7d4d0e3d756dcd3b6a40aa3cb75c2cb99f3f16bdf5b4e53cc8ec103da325cdbb36b3be3a4844febb7bd00ebd38265a3c83a3773c6ea2053f01edd2bbe323a63b81eba3bc1609933c0360eebc3826dabc3df3bdbc7e9169bccd698bbb86cf3b3b4e83223d7a97ce3c3440a33cef5b933b3adc19bc9f3f96bba598683c5e413d3d04a3923c626a983c037027bd46d1e2bb70d27cbcd31934bc930729bde14fde3b84f42abc5e41bdbbf5f709bd2bab05bc10a6d13b2a7b51bcb402f2bcb1d055bcc7cd943acaf5973ccbb34b3a626a183c01ed523c7dd995bbe709dd3c0a3f093d098b3cbb5f13073c91940dbabd0843bc68060fbce14f5e3b098b3cbdc7cd14bc86cf3b3ba6ccc7bc8842d73ab34a9ebbb0f0e33b36b33e3c7a974ebcebc42dbddb1414bb86cfbbbc344023bcc6e389bb930729bc4844fe3b2ea42cbc15b8df3be1b08a3ce1b00abad82bc23b3ffcc43b756d4d3c3ffc443ce0978a3c0067a03cb60b79bb2a7bd13c2808b6bccd26e7bbebc4ad3ba598683d715b3fbc855ca0ba46d1e23cd82bc2bb51447d3b6a40aa3c01ed52ba4844fe3ada34493c736446bcb1d0d53c99961dbb68060fbd01ed523d60b45839db14143c445ec7bcf94b0b3c8842573a520950bc7a7f5b3ca74ea8bcdf46573c84f4aa3cd622bbbc3ffc44bdb2f96abce74c813cb34371bc756d4dbc1c24283ac940b03b41054cbc3bea363c13008cbcf5f709bde9bb26baae3890bb3adc99bce2a0113def5b933c2c3191bb927b88bc1edcfbbb445ec73cf5b4e5bba2ba39bdfc9380bc4d326fbae0970abb96eddf3b3adc993cfa9d0838055d1037c6459237f6198238a9a21b384cc47636c6459536065c0b38a91d2e38f2c5b2376568a138b904963729093f380682143817ae343822c28e3574ca873794380b38de1f8a3886fdc2388675ce37264feb38a1170537e9509c38ba30a63762c84e375bdbcd38896e1538376784379328523844d8c637155b8e379a81df3800a61637e42dfd37b79a1437504415389d14fa377e82b838badbad3612e20c3717978e36f86d863707478037d1db35380448d237ef514f37d150bc365999d23750da9e3865e95738f72e2937bde1d937af2c8338c8059038161a2e38a3dc31386adec037ff0e36387d91f037fe918938430b8037199f9a3878e49a37cca44138bb601a3861695b37de3d77364aea1438ff21e0366c2cd736f2c52638a36233363014b83764206038cdc84438dc7e8e37378102386094f9363f71b0381f038438ec251e3762ba80381ee7653748b8a938cd36cb37b3f4f1378d49633791e0a93729c9e7362aa76c38afee44382472483817e1f437c94817382149933864688f37926cf8374c224d387d3da037675f4a38ba5b1038a271d836a3650338a1b45d3892551039a6dbc7371fdf20375ec29938458fe238156705386f1b3d3889751138bdd6063874c43837be01cf37315dd23754a9c3377583c437408405378bd00d385f5f22374b4b2237d81515399ec1a23832b6f937e2794b372b0236384b592d38869720386068f13619d90838036d02386e8003384131633745e9a7379f746238c39a583777b73c35fadd323876e11738d3e2a43858ee0138f1150d382f93f33761419c36fe47f437b3345c3856e497380eb0a03852de16382fadb337610f2b38877a8e363aec7537dba01b3875d8ee3763bfe138920185361e961938d5b83f375b5b58371a5807388b34bd37f2a088389dcb5538ace7883726868d378ee62a386edeca374d0fee38b7660b378306e938ec5f8837dff45338c853f437c3343338f2f78a38a7461d362d939e37e124e737ae0d33364de00338acced13717cd57385c8a593802325137c1b15438dd1c7337eaddd5379b3cb637697bd1389766b93609977a3836841836e4490c385c5c4235c08b8c38a8d3e0388f50b9381034253860a0c1380f28ad387ab590388958cc351c51e3372d150438b4a198382b7c2238ba972c3823679f37ca711437bf102538108cb53865a1dd3712681e3804442938813d2e3722ec0f385ec63737ff845337ca3b8037cf4e343626d3cd3889ea1538b77afe37b3bc8a386b815438d2895137f387123861256237d8673f380c818438335d0d38c42a4937d6b85338a8b73238a26801393f0b0437c977ae38d5b414382e760536f477c537fb3acb371054e337c1a43c3866d444385b2bed367dbb4b3819dfaf371555d1363a864937662608364977d43884f128387b070e386e4e3c3830498d3867a08c3889b3063717b7a13887925c389bdeb237f5b259384bc55c383e188b3866fd8438e464e338ffcee736ffba4338b4334f38554599373c84de37c3d4123926f6f6352676953679395237cfae0237d5e03738fdb431376ef18138f4d391361032b8378edf3b37e5285e3762bcd837fb042c37f958bb3661075e38ea51d937f053be37d3524435b1c80c38e28beb3807c981384b73153747afec3733f36835ca744038c8d7c136c1e29c36cdfc4437ba45a537c8c773345e42af37f5cd2138e4bb5d3814dc5a37b6f5633727ea41380e3746382a9233369e7ed838138d5c38f5848a377b8b0d38237710382d416138e3709a3802029c371b9b84382d6f0938a7b64238968b923716aa0939f31af1352919323788bb713814ac7337fed15538bd3e6e38ac0b9f37ab1e4938fa9d0f38a2e92d3839adba37f746f736095f84378ba2c93731da8438b6098b384a460338dbea6a381af6ab378564e53618186536ff30e1375a9853389129d1374d039038d8da9638fc83de361ce6af3692ca653898f04238a4a2e83813079d37d6a8693858f81c37cfd20238325e7238b79a253742a649387d7d5538ad062038ecca1a38fb8fae378c23e937736baf37326b743857b94a386c4c473764bea93772ae8737cf2e0a3753daf1379dc4e43755e31938a2b55d38e889903809269338681a8f38675197384ca5d037d6cc8c373f3f3c34ae553b382bdb423727328437c0768338d88d6338b5345a34837ecc3882792c36efce7d3719eb253843a4d53864056838e779a838a2f61c389e7520374caca936ef4e4c384395543841bf0a38b7b282371bd76037af8415382981c7372ef2ff373a22d737b83d213897e44a38e2394638b3931a38d187c337557965389599673810103e3575d9d1374ea7f038fb3a4b374e6e2738245d66381c6c013860b8ba362ed01438415cde38c88f213829499c36c3c2dd3448af8038a524eb3637399e38cc9b6b386888c73512d22537e82b6538a3832f38cf32cb38b76e08396ea6c93606b82c3872f22637acfbab367ebd253896554a378ade5238b82f633813a705371e06823879622938ef719a383226c03737e60039ecc64838f0e75d38e3f2cc37fedd6437520ef736f38cda377ede43360cf429388f8ef5373a13c138d4d364386be33f38878f223866d6ab37b8dbb338ca368b3844d0cd37d231413717b3b138aaf94f37fd641337828a4c38689608380909ed37696615386c3bab38fa9358382c1e65389b2aae37df0e6036078faa38ace55538bca7f937d9ad61376c7c2337c9ce803746dd6c3842b2cb37ef5e163731ad9b38a89b193803e32b383c6c6e387da10e38c57a9037885fc337be51c93639b0253804c42c37860f1838a48b2c372274ab38cc9488383aafa2378619b537c8378637c3126137db19403759350f38db06163890751238bbb62237e5a7053850320a38230fd937d99682385113ec36b5f81238f0741938b74b3a3801f55a38db9aa7353cd98138ee2db0356a1ecb367f3bbb385b6bc73552ee4e3796b58836df9e6636191bb638da428338e43d43383eea2837f0993a380d4433386d8ac0388ea4fa37cecb2f379b0abd365b726b385d5d6c38bb0644375b2bed36ab6ac2378b3a3c37ccb17c387baff23714980437b118b1373bf83b389b62d8379b739a38e55cb7362955e937a07796375f1fe236b8392f37b706d3363f6ceb3845513d37b1208738eba38b370599e7375aac18383f173737fc9541386759803863032d370b9d5d383eff6c38f82844387b478c3705059c38b2df8838dfb87d38abe6f03815294738189e92377b3bbc3612c5aa38d75e3937302d27381ab02e38d1d278382e82b337f9055d381b9b2a37ad6dc73750f5e838c65137379f048a381525ea36de1513369362e737d25bde3741eb6338ff7d8c385a7975382c2c82343ba68338c0390d388b3ab436cd46883818000f3760e379389c15ad37edf356384303dc36c1dc95375ffb1338034b5b3760e6b037cd6c5a36e6150437758f6b383e06c037dd6c2637fffe42364e3e5e379baf89389f0a13399608b338da55c4387cbc88378b560d38f9c2c637b615ca3665ddb1373918293895943d3744680e375e06123600ec8d37d1888c37835f7838c59a8638f837f336b427d737b817303691043e3766f69637b71e38388138dc37fb1607386bf59a373ef52f3773f5d238dbe6aa383e725038a817c4360ef11d396ff88638da0a9f380d5f6d3849333b38a8eef037b24c8937a211e038f1f0cd36c9a8da384cd4bd3758b23238f85bff37820e96380d194b381aea6537bfa5a6380cf8d237b5693d38088204388ddcdf36f239d637263aee373d45a836637aad361cc08a3717e3c63773524837bc8385371cc72338c97290375078c03830de8138df868e365646ce3720e099374c356538be5d573786ca50387b0369388a910a378bea2c38cfca72382074b9370265e53775476e379017ea3739e89c380e7e093821491f38d24bed3763edaf37274dd538d3f27d36e7fb9b38d1303a36dcafca377c740d38d73810375050b1377bd10638afe4f737213927375898ce35bbe53938e5e4e433563e6f3868487537f8874a36f957b7389e255737bc4507375000ef37deb7ba385e49fa372d547f38c27a43389025fb37adec2335f5315938f8211138324a03374147f7384040f833ed173e38fdfc583795dd6e388699e2378cff8b38dc6a9c38e1b45738aec18b36d1886337b3fcee376ae5b13846f08438d3e574372f5da5372690ca37af6e7a3699599a38e8f79137f82eae385e8003378655d2363c330c38a1c822385864d0379a84ea372b39bd37d988ad37aabd14381f8b08000000000002034d8d410a83401004bf22738ee0e620e85744c2da8eb2e8ee84512222feddf110f0d64515f4418368f42bd5997b65c409d2b31ad112c6397cf38e81d2016fa0222b54b6c5f441515651ec98d9b030d3853fb9d3700c3f4e9fe423df7df3ec1f716b3b7a9dee473a2f931380aa8e00000000ff00ffffffffffff00ff0000ff00ffff00ffffff00ffff00ff00ff000000000000000000ff00ffffffff00ffff00ff00ff00ffffff0000ff00ffff00ffffffff00ffffffffff0000ff0000ff000000ffff00ffffff0000000000ff00ffffffff00ff00ffff00ffffff00ff0000000000ff00ff00ff0000ffff00ff0000ff00ffff0000ff00ffff000000ffffff00ff00ffff00000000000000ff0000ffffffff00ffffffffffffffffff0000ff00ffffffffffffffff00ffff000000ffff0000ffff00ffffff00ff00000000ffffffffff0000ff00ffff00ffff00ff00ffff00ffff00ffff00ff00ff0000ff00ff00ff00ff00ff0000ffff00ffffffffffffff0000ffffffffff00000000ff0000ffff00ff00ff0000ff0000ffff0000ff00ffffff00ff00ff0000ffffff0000ff000000ff0000ff0000ffff000000ff00ff0000ffff00ffff00ff0000000000000000ffff00ffff00ffff00ff000000ff0000ff00ff00ffff00ff00000000ffff0000ff00ff000000ff00ff0000ff000000ffffffffffffff00000000ff0000ffff00ffffffff00ff00ff00ffff0000ff0000ff00ffff00ff00ff0000ffffff00ff00ffff00000000ff00ff00000000ff00ffffffffff00ff00000000ffff0000ff00ff00ffff0000ff00ff000000ffff000000ff00ffffff00000000ffff00ffff00ff0000ff0000ff00ffffff0000ffff00ff00ffff00ffff0000000000ff00ffff0000ffffff0000ffffff0000ff000000ffffffff0000000000ff0000000000ffffffff000000ffffffffffff0000ffffff0000000000ff0000ff00ff00ff0000ff0000ffff0000000000ffff0000ffff00ffff0000ff00ffff00ffff00ff000000ffff00ffffff00ff00ffffff0000ffff0000ffff00ffffffffffffffffff00ffff00ff0000ffff0000ff00ffff00ffffff00ffff0000ffffff0000ffff00ff0000ffff00ffffff00ffffff00ffff00000000000000ffffff00ff00ffff000000ffff0000ff00ffffffffff00ffff00ff0000000000ffff0000ff000000ff0000ff00ffff0000ffff00ff0000ffffff00ff000000000000ff00ffff00ff0000ff000000ff0000ff00ff00ffffffffffffffffff00ff00000000ff0000ff00ff00ff000000ffff00ff0000ff00000000ff0000000000ffff00ffff00ffffff0000ff000000ffffffffff00ff00000000ff00ff0000ff000000ff00ffffffffff00ff00ff00ffff0000ff00ffff00ff0000ffff00ff0000ffffff000000ff00ff0000ffffffffffffff00ffff00000000ff000000000000000000ffff00ff0000000000000000ff0000ffffff0000ffff0000ff000000ff00ffffffff0000000000ffff00ff0000ff0000ff00ff0000ff0000ff0000ff00ff00ffff00ff00ff00ff00ff00ffff0000ff00000000000000ffff0000000000ffffffff00ffff0000ff00ff00ffff00ffff0000ffff00ff000000ff00ff00ffff000000ffff00ffffff00ffff00ffff0000ffffff00ff00ffff0000ff0000ff00ffffffffffffffff0000ff0000ff0000ff00ffffff00ffff00ff00ff0000ff00ffffffff0000ffff00ff00ffffff00ff00ffff00ffffff00000000000000ffffffff00ffff0000ff00000000ff00ff00ff0000ffff00ffff00ff0000ff00ff00ffff000000ff00ff0000ffffffff00ff00ffffffff00ff0000000000ff00ffffffff0000ffff00ff00ff0000ffff00ff00ffffff0000ffffff00ff000000ffffffff0000ff0000ff00ffff00ffff00ff000000ffff0000ff00ff0000ff0000ffffffffff00ff0000ffff000000ffff000000ffff00ffffff00000000ffffffffff00ffffffffff00000000ffffff000000000000ffff000000ffffffffff00ffff00ff00ff00ffff00ffff0000ffffffffff0000ffff0000ff0000ffff00ff0000ff0000ff00ffffff0000ff000000ff00ff000000ffff0000ffff0000ff000000000000000000ff0000ff00ffff0000ffff00ff0000ff000000ff0000ffff000000ffff0000ff00ffff0000ff000000ff000000ff0000ffffffffffffff000000ff00ff0000ffffff0000ffff00ff0000000000ff0000ff00ffffffffff0000ffff00ffffff00ffff00ff0000ffff0000ff00ffff00005b22612070686f746f206f662061206d6f746f726379636c65222c205b226d6f746f726379636c65225d2c205b226d6f746f726379636c65225d2c20226e616d65225d0a5b22612070686f746f206f6620612062696379636c65222c205b2262696379636c65225d2c205b2262696379636c65225d2c20226e616d65225d0a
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
2	6	also	1	0	0.0004	0.9997	1
2	7	also	1	0.2803	0.0457	0.6981	0.7636
2	4	also	1	0.55	0.15	0.7	0.8
16	12	also	0.95	0.3298	0.3274	1	0.8943
16	13	also	0.95	0.4693	0.3185	0.5307	0.4297
17	12	also	0.95	0.1595	0.3274	0.8405	0.8943
17	13	also	0.95	0.3161	0.3185	0.3891	0.4297
18	12	also	0.95	0	0.3274	0.6702	0.8943
18	13	also	0.95	0.1628	0.3185	0.2504	0.4297
19	12	also	0.95	0.3298	0.3274	1	0.8943
20	12	also	0.95	0.1595	0.3274	0.8405	0.8943
21	12	also	0.95	0	0.3274	0.6702	0.8943
22	14	also	0.8743	0.557	0.3318	0.8704	0.7097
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
1	2	\\xf5ec5ebadead20bdeeab163cf8be13bcb0a5bf3c53c36e3b2c20913cf3dec13c08f4943b86b8ea3c5793e03c48e0a5bba2ae86badf43a13c15fd093a88ef503bddb3a6ba396e95bc2cd3d23ced188bbb00c0f63c6501c1bb9ef23abaff1e023c95b54f3c1641e33ab5800c3c0cb0fd3a094d493cd7e0c33c694f19bca0d0b83ce354073b61afd2bc5b179fbc008590bcca2bddbb85259dbc09c014bce408ad3cb3048abc4f4ddc3cf876b83b77a6413c42bc253d7128f83c11abb73c726e383c5fae6bb94bba653c2ff737bcc14d3a3df41f613bcd8f4dbb0299803c2c8695bd7058b5bc43e40dbd9b9613bdb04611bdcb0a8ebcf17183bcc17f083d44becdbcd79799bc0ae904bc70e7273c207a84bcf8bca9baae64803c66a9823c0c5b203ba905d2bc5ea9023caa2dd63acd44613c38d503bd3a80033bdee9ee3e9649eebcc7d77e3c87727eba86479c3ba826bcbab807363cf1d671bd905e58bcc70f943c7b4a9c3b7db14dbd537b0d3b10933bbc633e46bca691903c0ee355bb67088b3aba11c83af94ef5bb59af84bc95ec19bc16cb433ca1d990bbfd245f3b49be543b560b09bce5e02a3d4a5325bb4196953c73feb3bbe5e12fbcd6cf9dbae599a03c88c1dabba85d0eb854b0b8bc0ffb0fbcceb80fbc1a1c29ba2f673dbce05a9d3ce818963cbc1f21bd1eb3963ce36e14bc915af8bbff3dcbbc918280bca08acabccbd1ab3d07cb04bcd1a04bbcb8582c3bd8335cbc9cb8743ca29a2cbcbd51703bdf6e35bb39e20dbd5d0fb53d9b3f323d8c255a3cda5c27bd5316cd3cf68f81bc469582bd39fbce3c18fc78bca3951c3c405500bb35253cbb0f566b3d9ad4cdbc5a17d1bc2a57693efd18003cb509053c1706673a2fd0b8bc1d23af3c83072f3c25393abccc33653d0641a33a63f4873c59374cbc7322c0bb59a6ecbb332afc3cf6437bbc9d8e823bbdd3eebb7ef625bcec6e8abdd6ad263b711e433d8341333ad4f0533ce5f678bc3a6010bccdaa503bfdff9fbc1fac273b8997273c59a771bb4df2603c6b51c73ccb59c53bc14fe13cb9c8f23adb0ca9bb10027cbc0f323dbb8cd41d3c034fc53b3435c03b6e2111bdd16196bb1afc863c0ded61bcfb703dbc12412a3de2f3a2bba6afd13c3cbbcebcb6626c3cc576e0bbaf4093bcc6e9723d7c66133ce6910b3de2950d3c7a1bd23ac758503cbcceb63a034db83cd5623fbc3ca136bb363032bcc692b93cdc56b33c7fa48cbcc7b9d33cd6ee0abc12cababa7c88db3a436b81bcc79bd33c1aeb9fbc17c2df3902e96b3c6e91bcbbd2a11f3bc2d5c8bb6e9d33bcc284823c6d2620bc981e45bc41f80dbd4ffe49bb83b8fcba2ada113dd3429d3c05229a3c57c8403d9165fcbbad1ee83bf13e2cbc924c243dc0c46c3af002e7397ba61ebbbae9843cd3e201bc4d3b143c553693bb3001c1bb5c5682bc48ec9fbccf1be53a1c498fbc1250f6bd5e875e3b4eea45bc6f9cd6bcf7ce34bd2ba102bd78c806bb7a633ebc16ad903b17dd343c52883fbd98170abc07bad3bcaed3a3bbe50a413c209ba43bcaf489bd4b23b63b65e8f03ad9e90bbd9a2bd6bcaaa8913c9e149fbdae76203db4eb833b3726e1bc138b303ca9dd00bddecd85bb00f0bf3b6f74213ce150453cb5e998bc2448b43d173443bc28f8eb3bc3f3153dfb3795bc262e6a3c20fb43bd55fc3ebbcfb0893e2979813c22c32ebc7da0063cdd0604bd26386ebcf9a2e9bca7f6fcbc5b86e5bbda457b3c96d1a3bc07cb853c0bee05bd85b4b4bb5ec2153d337e0a3c5d3db0bc68ca8c3c66caeab9b431553c8e5c223ceadf323c90dc65bcde118abd36d186bc228183bb312d0dbadd7a983caa769b3c43d3433cb171c53cf6e6043de920f03cde559ebb26fb62bce688dbbc3a6ebfbc37ebdd3bb9a3e33d815987bcda48ce3c9e372abd6aafb7ba7b691bbd34a0ea3c3d5bc1bc5c36a7bcf905193dd700103dd6044c3c7b49713ccb318d3cac3906bcee3ad33cae8287bca7fec93c4ebbba3c910b88bc6c6c06bd278815bc38c5a23b118860bb96f37ebc1ac925bc385224bccdda1ebcb7bbd1bc1a89203d68998ebb0098d5bbe3fe07bc3d245a3c1a12f23b3e132ebc9b7a803c0b300a3c90ac843b37d17bbc2dfedbbc1a57aebc09291a3d50010dbd9c33aabcfe0f3ebc52fe0d3be5a1433c5c04a63c71f01abb27990cbcae5f973b7d16143b43e90a3d380b293d6854ca3c67ad4a3ca85f95bc77ec8b3c2ed69c3cc1510ebcbee4d5bcfc593d3d94138ab9d029fbbb1bc37abd4bdee13b170018bdd505d43c22230d3db2b2843ca2fb0b3d7a004dbda98f423c887f263c254403b814c9823de29bad3cd2d9dfbb5932c7bb1b4246bb75adc83caa3ecf383ac5783accd0453d1f0d3cbb865dde3c1c02b33cbfb8943cc57ba8bce5c981bb62a25ebb9cff4ebc29b9b2bbdec0343cdfb3c1bbd546a8bcbf8683bde38c763c7fd908bd540f0d3c4e935c3cc47946bc27a86b3c5304043a151e5d3cf60c33bcd7371b3d2ec31a3d8109223cf6997abb5eace8bb05ca4cbc5736963c7b34cf3b40a2423de7e2ca3c930500bc0b001c3d5d51bcbc4939dabaf03c43bc0232173de4593bbc35200dbd9006e43b8524d53bd6ce0abcafa0a13b3ab289b9f44f3c3d2a7243bcc110e13bb3330b3dd8fcae3c686f78bc9fb18e3cbc6c0a3af9e691bb4e2178bb1056cbb9c78c903b2527273cf9acd5bcd103053da811c3bd9210a73c35b203bc56eb913ce19ce9bb6dc53ebc60cfa6bc4e75673a58bb0ebd138453bc47c9b93b44a8383c0688563c60cf933c1999d63a42ea5f3c151dfbbc22b9833bf234a43c3caa923b32de85bb400e87bc07f19ebb02c2a3bad4a9e63c013a04bdfb1e48bc8ada5b3c4da8873db1fdaa3cfe48ea3b97d0953cb2e69cbc6e8f8fbb8e9ec03c44981ebcbb39023d8b76d33cc88906bcdb71a93dea0f4e3ccb9aa5bc9f238e3cdb90593cabb87a3cc6629ebcc94adf3c8bdee13b643aad3b0c9d9dbdd4052c3b160342bdbf8244bc9bd240bc0a195d3d71bc00bddbdd10bbda58f03c18466c3c8aee85bbe0d25c3db6ce5bbc10d891bc1bce91bca7e9ea3a0a82d13cf04b24bc6384afbb06fc8bbbf85b78bc2950f53cbcaac43a14a2e4bbc1c1073d832837bc9a661a3d3e824cba867630bd06098dbc1614bf3a57f31a3c7bb1803c75e141bbf29d44bb3e27923c1b47683c933d2c3d0806763da284e0ba146839bbc3fc22bc91a5a73cf901203d6f4ca53c29578fba487df23b4dc8083c0e4481bb07b9f83bec5ebd3cd5fec53c4f49efbc011d6bbb2e4d65bc8a09c73c0609bc3ca69ca43c7109d33c2622653c2279123cd5c987bdf79e79bc725b74bc07af523c8053573cc0f311bc55b59dbb2c8884bc39b2593b597461bc75a0afbbb8e595bc5c6730bdfbb0673c76bf7e3b2b528a3ba79741bb339fb93c6597083d21a7113d2498123be2ae1bbc7485f0bb99a4823ce322b63c9370103d17b5463cde3526bcd281223ca740ea3bab4e6dbc51a25f3c4fa7b639d05d943cc67cad3a79e72ebd62ba803a175bbd3be4f00b3dca07db3a82ff313c97d47dbc10728c3ca3f3993b9ce019bcd8e5a0bcbbc0f3bc2640af3a29331cbc7306f93bc9c3afbc7239aa3b85f4b1bdcf2894bc8025f7bbaf38f8bc4f92123e6ff8e7bc4f3d66bc06f7123d4a8e523deea1913c3f8491bd4f64b03bf83ec5bc65c6c0bc746e123d24df783c2c5ba03aaddb2cbdb60a2b3d89db493c999c68bd728ad73b6d7ceb3b3723693bd6118abb8c13663bd2b7d0bc3b8f83bc2865543c41cccc3c72afde3c02b173bb03c3da3c7b5206bb3394c33c0dce81bbab0e51bc41ee6e3c7a0b063d9ce1c2bba8ac5e3c3dae6cbb394223bbad4285bc17e41bbcd50663bc0fd6033df7e431bce228c6bca0bf7c3cfaf90dbcd5742a3bb86cf7bcd4ea073d36cfacbcfd1e6bbb623ca23bebf0f1bc6fd0d83cb74852ba688a163c0169d93c37a1803da0f36e3c50defdbb189b6ebc6db1cbbc57ed8c3c43c7083c432709bc7e35e03cab01533c74d0943c1ca6bcbc520f05bd4162f8bc3ded2ebd67543cbcb48c80bcfcd51fbb36db8d3b8aaa1bbcafd4833d23c6ce3d8fcd383c4511fbba4f495aba1b31c3bc3774d43aeb06e8bc78f1433c46e707bcfd1e94bc240290bca47debbba5a37e3cae2421bd456e213d8a4698bc588e403dee2535bcec395c3d5087933b6270023d4534c23b05d99d3c4d23633cadbcff3b58cf843a965dfd3b88228c36bdeb10bca36214b97af1dc3e79e293bbecab613bca2218bb955efbba0e7e48bc000618bd1463a2bca91a123c	0.5	1	2	2027-01-01 20:11:03.703158+09	2027-01-01 20:11:03.703158+09	f
3	5	\\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000	0	0	0	2027-01-01 20:11:03.802353+09	2027-01-01 20:11:03.802353+09	t
2	5	\\x571e083cd44febba1c6f75bc5abb323b09edb83c68bd873bc8a911ba020e363c7af8743c22ab2ebc569e3dbcf8bc8e3c7eea833bb4524cbc76ff5d3ce3ad9bbc34cab23ca61f81bcfd4a833ddd393a3cf3f8353d313890bb38fc5e3bca6d423c8145a3bc84d6a33b2a8ca53c7fb99b3cc847973c0c78fb3bd45ca63b6ecd3b3d00da88b7f982ccbba04ca23b579ba3bc005c55b6a4e008bbc8e867bcd82c573d50be2e3cc22b07bc6b1f9b3cf6c808bd9a6527bdf697a1b99b5707bd177fe7bc16780a3d46c40abca6257b3bbba3113c781caf3c2833293c0a8d11bd4011ffbbead00e3db0d35339a073f6ba40f771baaf5551bc844882bc84a5443dde2e4c3d1b20823d5afe543cbf9f5fbce20321bd588a17bb0cd8713b7c73bcbbf0be0e3c9cf7ba3c1094513d87facfbbd6325abc36e7593c00be37bbb4a0c23ea223ddbc365d483c683e8d3b32f4303b0eac04b92f35ee3c700a193bcbc591bd2427d63b1a3307bb51880bbc24b50f3c96aabcbc4f22d4bb50a849bbd0a34a3d6778f23b616dccbc20e8edbc945034bcc8cf88bc71d3b23c169aae3b77ac983cc3f3363c5cf6a2bb62c36bbb2a62b3bcf2d4083ce7f2843c7695c8bc2ff72bbcfb3ce2bb0da7cc3b579b08bd2528a0bbfc46413c270b35bd977d123b02271a3c3d778fbc98196cbbc86dd9bcd58f873cf8e10f3db3c84b3ca23319bcec8ab43c69ccccbc422ae13d912061bc2d59613c083ccebb0217243b30af893c7ed52fbca123323c21de1fbd3081d6bb8c8fc03d2433d23cbd74b0bbc5ed153c2a96aebcb272b43b8e8ebbbcef0980bc0c4626bc282749bcc83f9cba1e72e13c47ca203d3474e43ab4978e3aacb97e3ece8e543c28b7bbbbedd828b9f034f1b951a89abc96a5243cca9494bc3a8db93d50e7273d6aa06bbcccc7cabc5de381bb33c138bc4c725abc60c6d63b0215013c088f8e3b2fd0c53bfcbc02bd46509d3c5bc58f3c90af323a65aca4bb867e03bd76c61cbc8a69d5bbff3e06bd04fb4ebd1148a3bc00da74b707411ebc0dfd673a91c8f3bc1e7043bc52ba47bcc0ec31b901c80bbbe827e8bb6037633b0726983c58e28b3a285cc8ba79c72dbd3446823c3ee251bc698536bcc29a22bd991899bd284926bc0285b1bc424f443b4e9adebb9a11c83caf347d3dd2c031bb76ef0a3d8e443a3d5d4f913c6c45503c82c723bdf27c98bc0298533c7aef213ce3e30c3c504bbc3cd3ae82bb31f49fbc1ad5a3bc27eb3abcf816ea3a70be66ba34e09bbbd391e23b00ef5abcd6c2183d98115bba6e0b003d0901bc3c9a20283c0010f3360efc953ccab50a3c1ac787bcde2289bd6c0c41bcee54573cbf7fac3ce9758d3cd1e097bbddd6a43c3e949ebb4654923c7aff10bd6038063de2f4173d96d21abcc9f5b6bc84d9bc3a9b2e183cbfe65bbcd4ca253b5c58b73a4b7b58bcfe85a2bca84244baf24ceabcc8b997bd2cfab5bcc642a5bb74002abb58545fbc5843a2bbe6940a3d468634bcd7d931bc344e8fbcab444fbd81f21bbb280690bcf1551fbde30080bb69b691bb6489833c52033ebcb84f6dbcf895633bb56c27bde42e75bce2032b3dacc9db3c0eb6ba3c737fc93b3f37003d94e876bbb3a3d83c8776763d3ef1cabcb0e3c939a662f23c964c4abca531803ce66a133ddcb2eabb714fedbbe64e2a3c089ab6bda308623ba7d0343e7ab5cabb18128f3ce09143bc2cbf08bd2413043c9e50fb3be5cba4bc9b6e883c1b826abc9c9ed2bb65bcf53cf2f688bc6449603c5a0c213d585eadbc1eaf193da83ddd3beec388bc46aa7ebbf415873b8cce1b3c780db1bc366771bdb56ec6bbc22707bca802cabbc692633c4dbc8abcbc4f8f3ccafc8e3db49e133ced99613c064baf3bce37c9bccd9fe93b00dfd5bbc7d6a23bfc2734bd2e33c2baf6dcd33ce52fcabcce3e633be79511bdf6cb2b3d824cd2bb3ccdf13b5cb9f63ad33c94bc009003b880213bbad02c563a3407a53c508d3dbb95740f3d4076063ca115903ca4894fbca011a5bc05523d3d045393bae8b1263c167d0a3ced538bbc386d353adb9bf7bcdd1a163bed7b4e3dcdac363d75f20cbc96c89cbc5fbc14bc4a73ebbb41b6043db893943c5104cdbc653fa6bc336d123c0c150ebca66438bc28a41bbbc0e73f3982bf76bcb727cdbc194ec8bce636673cc03ebfbb44c735bc7dad9abc00a22a3d98b9c03cca9b35bd02d292bcdc17ddb98caccdbaa85f88bccfe9ffbb1acc153c9888d5ba5dd141bc0b7ef73c9e5f623d569be03bf53c303d1009e43c92c7bcbcf6cb483d51514bbc618efc3c26a12c3ce8a6173dfab1393c7d479a3cfc92dabb92960f3dd94adc3b36b7093cdeb5db3c604af43c1a02ad3c507e6b3b034fc03b40add2bafb7ded3c4ae191bc26117a3c7c7bdf3cfb4a9ebdc68301bd188260bcef31a43cbe30ef3c9ba5e3ba3135a33c82fd4a3c6e0209bb5e87653cc0a045bae8b1143d529ce8bc26dac4bb101cca3ca67fccbdccc11f3c26d8e93b82d6f73c12ccb63caa0eb4bc74bb46bc508cdf3b0a3d153c493e853c12e9ab3ba855923cb3fc4c3c773f19bdfada183d69d493bc38d3b43c908dba3be6fa3cbca0e01dba00e7f43aec4c2ebb00d49638b684cb3c64ada4bc8458873c5f952ebc3e7dd6bcc7d332bcb1b1bc3b9cd3053cafcb863d18fb123cafa986bce4ce34bb444236bc9428913ba9cd1ebdcc54e03cf67bf3bce69b71bcc2010b3c72d2ed3c3da596bc022d87bc311fabbcdcb4f03cb368863cfe4ac4bad40e213d702b18bbcdb9ee3cf03897bbec3ad33bca601bbcb9bd8dbc20b1c8b92f9ee9bcc1fa823cbf860a3d4d5b8b3c4e52cdbc7399fa3bc645333cf6aab4bcc0c8c9394c88c8bcf21a56bd03a2d5bb1010b53af6a4a43b70310bbcdf56d9bcd01442bca23a98bb6fef0fbdb87004bdb4a445bb8e97e3bcfac3acbaeeb0b43d7a73503b2eca153c831bcdbc8cebf83c52f0cb3be678a83be42475bc79becc3ce4693e3b0c5590bd2b7c26bd08a969bd189d173c008c413d0faa8abcaa820dbcdd5322bcfd60d23bf36409bdaadc593cafc444bdd48e773c6c0e123c394c28bd867337bc59be19bca8ed6abd4af22cbc86dad2bc28306ebcaa7e7d3d6c4a1cbb72dc643b701719bd187f263c29ecadbca6772f3d95e452bdcbe1c13b404d373cb3246b3c0845e03ad338b3bc17740dbc566e163d7dd59d3c8f9b833df8cfcfbc44009b3cbb89993cec2995bcfe832abc4d88133c27eddc3b4cee0cbd24c2f23c70c1d4ba9e875dbcb0169abb8ccfd6bba96465bbeaa104bdde9e97bc4a9acbbc1956b63b278aa43c23b1c53ba63e353d4a94863c754e143d9886be3cf761403cef724cbceec22c3cee13a4bcda2c11bb944a8d3ce1e7443c9e57a4bbddff143d26fcaebcdadb2ebd0e0151bcceb1113d6342583c06a8363d0813f43bf0f99e3ce8e75f3af6db2d3c26dc43bd6c079e3b9a5d0a3c0b8e383daced663c34a8493d249c0e3c50ace8bcc4f2ddbbc1aa9ebcde31ab3c4a709dbc29d0ea3b90c7933c1013d0ba35b10e3dc4e6793bfa46ee3c8993b3bcf1143f3c9f8b203c564f52bc9c675ebc4546663cf302673cafade83c1134673c54e4293c7e5aa93c246c90bc585de73a9824373b2ed6e8bd693bf53b6173b9bc8f021b3c8954013e9e9fcf3c596410bc6d5e813d2c9e2f3c003c06bc3cc5debd70fd9ebc101e1abdce0907bc84de9dbbbe4b673c826a4bbcccf3e9bc9c3068bde6a5efbc77d880bc3ed0c6bcf50954bc426558bc843f8dbc15a5823bb976fdbcec0c3a3d9f0cd03c418d123c20212d3d0e710cbcd25fdebc682f3dbc7368e13b23e8823c08ee2bba0c3438bd0588fe3cb608063c2f94c1bc84bd413cba2376bc06ab993b2885913b5fd1083de6d3f93c13b7acbc8a0eb1babe16a9bc475a0bbba74406bb75f9ed3ce63708bb140a293c1f18b53ca2dad03b098dbd3c9eb0413dc02b2e3964063e3cc42ba03ca1e8003a8626463d685bb9bc4e1a223b2c02c7bc864f25bd9b4840bc578afb3c36db503c5126c43c377be63c68a0f8bcc6c6413b32072e3de02f893cf84a9c3cffacb0bb7956d23bf95f093db1e7cd3bccf6ad3dc0ca863d3946c7bc9bb501bb448a91bc016af93b72ea75bc376c8abbb8b2ad3bd8f26dbc66538ebb5fc78cbbc767bcbbf2413abdf3b85cbddeef343c70d58e3c68ea85ba0faef5bc4eab813df7f3a9bc11991ebb7884c6bc7bf9ae3b8642223ca8344cbd68c2693bd4b6f13c8618533da3ec793c46fa06bd1afe963e13f9a73c662a223bfeef4fbc4a999cbc32511fbcda1380bc1e18f43ccdda983c	1	2	2	2027-01-01 20:11:03.802221+09	2027-01-01 20:11:06.654433+09	f
4	5	\\x20336fbd989a423c80c387bdc9da8f3a3476513d7453993ca85898bda26f91bc0c5a133cabdcf9bb927c543d9f28f83b7eebcaba2e512cbdb02d09bd36d802bd67ff2ebb71e012bdaa2b063da5eb953c649e333dd18193bb0eb097bc0f4b7f3cede849bc782a313df08a82bd125b6bbc9ed9713cefbe27bde9252fbd7698a93c6a5275bc61683ebd2f069b3c5f6b75bcdeaaabbcb9a218bd9b4c2f3b56d01c3cb6f6153dbaf43abcee02e53a655a033ce1f01fbdba7fd9bc15ab1ebdcbc010bd8d0b8eb9d67fbcba739a35bc4026cb3cdd18ce3a02dfc83c45e487bda5fd623cc6e1813d3aba39b92f37a63b93347ebb25c296bc7abc8c3aa231893c909c0dbc3b79073dd2079b3b60dd9dbc86e2d83c0aa0a33c9f9c47bc76bd68bd3250803c8567843cd80ff6bc54567ebd6490b33cdc31e8bc39e22cbbb343503ebe2a1dbd8cf43c3dc3fb31bc946f05bd63e88ebb6764683c99248db6f6b530bd212b8c3c7c7412bc23202b3c404e53bc17e10fbdd3a8c4bc2d32ed3c6acf853d5d1b00bc9bbd903cec024cbdb577083b5bdcc5bbc9b5653bace8a03b249fc3bba234603b207d86bd0703a73c2ebb8dbceb99bfbc86dd72bc7b9b38bc0b781d3d30cab7bc790d7d3c376a21bd3883fc3c779164bc11bd8dbc6363b0bcd48d30bc47d57e3c0387b43c4aac1bbc6ad7ee3bbab3f13cda32f43cbc100a3ae1517bbc60c979bd3b5d28bdb94dddbc6ca227bd31b4a03c44d9cd3b8346ec3ca333523d472c32bd99310e3d62174c3d1a1b073e146f023d3afc3d3de588e7bc8a0853bda0823a3bccc200bd0da297bcc913bbbc4565763c8d1912bd5c683a3dff02d5bcc4e79a3a925a1abd4b623c3eca493f3c34e86fbd40f1d23c4c9fbcbc32cea83cfcdeb13c0d6007bd04d2323e7ebdd9bc8a89c2bc2722ecbc8c5694bc638d39bd2db40fbccf3181bc8782bcbc30d73ebd693b2e3c9def75bde7abaa3c084df8bc5a22a63ce45d1d3dfd18dd3b3e32a0bccd70bdbb6f75003d3c76c4bd235100bd4c15123cfffff2bc3be4a13a88c7c63c19436cbc133b603ab674f73ca531c2bb9937e13c1fc0c23cefc091bb7b01493d20b8be3cf488433cca2c39bdc016083b0535cdbc4f1102bdaeb07b3bc4ba81bc6e3a84bca290763dd1db74bc4619153d58b1ec3d98dcce3c5bfa9d3d1cf30bbc08bb803d0c5b0a3d135090bc4c9c0bbc9ecd80bbedf7cfbb986eba3ce3df603d1c5d9fbb5789603c68c31bbd2978f0bcd3c997bc87ffde3c05aa633c71b94b3c61aae3bcdc241b3dd00439bd885075bcc0f04f3d5d43843b0939da39c516203dd1880dbcbbd6193d0a816ebd90236bbdeac404bd41f7483da43bde3ccc56b1bd3ed0fa3b42d523bd52c1653d82a2a33c0693593c6dc2a4bce40ebcba235e4b3c7a99fbbce9629c3d1725a7bceb125cbd9346853c930c4ebcd0fb37bdf1ee93bcd49d44bcc1134abdc2928ebcd8ea9e3c15820c3d974b44bc438a493c1f6057bc9d72cf3c25a0003d8926dfbca9cd81bc10c1443c1745fc3c70a716bd2e7bff3bf48803bd18dc4d3db28849bb74ccb53c222dd93c2a7da1bdfd23ba3c20549c3d015c323d7433503c3cd681bc0afed73c3133d7bccb6bd33c22b32b3ccd65873b031b17ba7bd1643cc82502bd6d35853df690a23ba2a2f4bb3f460e3c71572ebd4943f2bc7e4eb73c1538d53d0763c5bccd2783bce651dbbcaf835fbcb63f243cbb1cfa3cdc30e0bcf16034bd6b1f6fbdb065213df4d1fdbcdf3a47bdb1d410bd4b14fd3c031704bd5890ac3a8f86803c4059d7bc2e0738bd6a59753ccd85ecbbffab05bdd8330d3c3fc5c8bc491b89bbbef608bda1560b3ba4a0643db3b6973df3e4d63d95c942bd215219bd48a91b3cdfa223bdf3b0c2bb44ce47bba90cc9bcc9fe40bd156137bba3b664bc939aabbcbccb63bd1cb672bd86af1d3d8c7f91bd8bfd9d3b5941bc3c7c7a78bdf6c082bbcca208bb1339db3c8ec3dd3c3dcd81bc48bd353d25c8e5bc8d9b1e3d6f7e843baee506bd3cc6f7bb7fc812bc007ec2bcf65edf3b8783fb3b9098353c648ba63b7fce9abc71e5223da14aab3cc2a28d3c3381cabb2b748fbcbdc7613c3c012c3d0afc863ddb6bbdbca93d50bd8e59c73bca11a53c0a705cb9df3ddabbb17f603c1c0fb4bd99b1aebc88e8cc3baaa2e9bcb69d3fbdd8e263bcf60ea93c8a96343d6c5a243d6f50733b45645bbd4b22f5bcc9ab92bcd12e423d7f75373c6d33afbbcde3bfbce46aa2bd7601b23b7f06373de9d81a3d5af2953dc6862a3d0973313d036cca3c5a4b34bd976e013c95b3643de33e59bcde0832baf55cbbbb2d8648bd0e5b563df8b4dbbb57d79a3b04c13c3dc0f6abbc5b0e3a3c67d8743c5bb03a3c94e076bbac18e93bed93d7bb34330f3dae6368bc32d3f03bdae41ebdaff075bafe995ebc8a371e3d2e3ea0bc745f273d8f17743c9cb722bd2563043c70e11c3d29b413bce1a309bd7e12953a4bcc83bca9cf153dafc2c93c73ed043de8f112bc32438e3cb33ccebcf785d7bb6101eabce200303c953d483c0a0305bdd4c9503c3f836dbce8113fbd2ac7bd3cb689bcbcc0696c3d922889bdd24fcc3c0a57173dc82a7abc6a44993af64ea33dfda82f3d0dc7a5bc08ec1a3d63c14b3ce0d129bda70156bd80ffed3cdd1f8d3c4984f43cf395aebddca5c1bc43a68c3dacca94bc70c215bd7fef24bd22c4263c471f89bccba8513c32778d3d130b0a3cf39abcbdee8611bdfe313abda8fef43c07b3873ca9fdc0bc5efdd43ccf07c4bc3f38cbbcd119463d19244ebc7f8852bd5ae8193d9e874dbdb3807abc8c406d3c166a513d7eed323daed814bdfb57153def44acba427fa23c05c80d3ae8fb3ebcf1342abd6adc083dd01a50bd3f60f73c8714ca3c1eb2c63cfdbc1bbb85f3c1bc6a6848bc3d9796bb8bae283d2b765cbd5767063d46ebd13ded3e0dbc7b2edf3c4a7f83bd8276ff3bf522853cf7f1263d8c7690bd238359bdd8b54bba502494bc3f688f3c036c4abc2acd2d3c3d873c3d4bb9403adefd59bc36ff433c0fe7303ad77816bdffc136bbd4c252bd4a29be3c886c273a8bac3cbca31b85bb9e6acbbcb9e5b4bd5fd5203c4d29ffbbb822dbbc1cb4253d5fbe73bd6f2d9bbbfb115ebddf7a413d933a0dbd92a4fd3b349808bd76a1ee3ca56bc6bcfe1c0b3c99fc4e3ca9035bbd3cece2bbeacb843d58cce43af77c6b3d5aace3bad3d2e23c265b313de9a2a4bbf43c90bc1eab48bc054d3dbc7e9092bc5b6fec3bc65649bb8d7614bc0c4e83bbc67ba2bb5c1a1ebc15cd603b8d8e843c25d11cbd02f656bdaf180dbd733ceabbc2d995bcb14d09bdd26eb93bb4615c3dced630b87cd0b1bb0f92c03cab20e9bbf8aa2cbd522774bc904a19bd4751643dc781793dd463c4bbbc04abbc0ce2373de1855a3da1749bbc7913383d4dbad03c1f13163de455aabb9d63493d32dd633c3acfd8bbb358c63cdaeca7bbd5e8c43c3f8e5dbcef68a73c22661ebdcc9c413c4853d33acf5a133d3afc3dbc8bd418bd642cf83b0ede8b3c36307bbb21d5c0bc9a50e73cd18fbc3b0d0ef93cf345a23c712e2fbd84e5c5bc22488ebcc02997b83184233ce36130bd5defd0b948483c3c80129b3cbb05853a5d3ed33ca02199bda805f33bb40553392a910dbcbbd7f13d09642d3d9dfbf0b99b833c3c0a391a3de1ed23bd0a229fbd4abd6ebc9852923c3e56a2bcb73fa8bc49d9adbbe0be9b3cf8c9a4bc529608bd8f2a193c7e9431bad4ac4ebc3338c1bc8388fcbca501b9ba9c8c8fbd509924bc02f7853db3f64bbaa71c203d5bc3933c85780dbdc99618bde8eefdbcf21c0abb8981363c5743233bceec55bdcf4085bcab98983be95a55bc810098395ab0833d17e41abd93405ebcd12a893cdf09c23c2fd5b63c8c1819bdb86114bdc67efdbcf54345bc8295353d42820abd81b39c3977aff03ccce70abde82a6ebcb58cb3bb96ae54bd60e4853a82502b3d77644a3ce42a5dbd6921243d22ab723d0e209c3cf96d3fbd623a33bc6630d03cdfec3b3d1ec4113d8babaaba092c933c1b7bde3c4cfdee3c45cd0c3c61931c3c7aef8fbb6772643c935f193db848123c507c55bda154a13dc4001e3bd9900abdab2e80bcf6ca57bb5e02bdbc0609c53b288dc4396142bbbc03b47fbd15e5cf390b77c23be4177fbc34a153bdea7c6abcde69253d92f31bbb929e80bbf57a9e3ce88149bd6843b6bbea2df0bcce4d9f3cc8aaacbc1725a7bcebe50e3db9e8acbcc615163dd1c107bc936d3fbc609c673e35f01c3d112ea03b5a0179bc1d830bbddc57a53c280f033d216e613b0204d73c	0.5	1	2	2027-01-01 20:11:06.654568+09	2027-01-01 20:11:06.654568+09	t
\.


--
-- Data for Name: question_examples; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.question_examples (id, question_id, edit_id, answer, image, frame_id, thing_id, captured_at, crop, vector, embedded_by, is_in_use) FROM stdin;
1	1	9	taken	d29fd567b0592376b3da5a3865248c1084f4c3c337a07d3cd306e211a395b640	\N	\N	\N	\\xffd8ffe000104a46494600010100000100010000ffdb0043000302020302020303030304030304050805050404050a070706080c0a0c0c0b0a0b0b0d0e12100d0e110e0b0b1016101113141515150c0f171816141812141514ffdb00430103040405040509050509140d0b0d1414141414141414141414141414141414141414141414141414141414141414141414141414141414141414141414141414ffc00011080180018003012200021101031101ffc4001f0000010501010101010100000000000000000102030405060708090a0bffc400b5100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9faffc4001f0100030101010101010101010000000000000102030405060708090a0bffc400b51100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00f1d17dfbe9085f9335685f4010b34bb79c01542ea55855f6e36b552b7920bbb88e220939c93401be915ac921694ef67e41f6aa77fa4ec265824da7a7e1564aa17654e0271cd56927265452dc0e4d00559a34b38d649df703d6944c9793214384153eaa8b796c631b40c6066b334fb468d8873c0feed006e4973146a40fbcfc5410e991202d20c9a924b784a6704b0e86a24bb3b8ac8471d2801efba3cba1c28aae753db967e5473514d7525ec8628c1403d7bd59b7d32311e26cb03f780a00822dbacc21ba286e292f2d1b4989de39002f4dd302c33cd121db1a9cae69f776c355644cb10bd48e8680134f76bbb69d64901db5674bd45518dac84053c03505adadada2c82372c738351dce9724f721e1650074cd006fc918642a3a01815991adbc2ec9d651cd5d8a1992dd4b3ab30eb8aa1756a44a678c7ef08c1cd002492cdcee3f20ed5422ba965b82aa38ab11b49718de40e718f4a7da85899a455ce28027b3582ea79194fef48e6961d36391a48c1e878a64f67f65b8fb4c1f2a138653d696fe7fb34f1b4593bf920751400e5d3a5442aa46d14d976d8c264db97e829cd7b2e093c0ef9aa5757897822467dbb5f27f2a005b479ee1b2c9b77f19f4a5bf468e028c3766af448a570ad9007cb8a8eee4d9b188f94f1cd00535d4120821825e1f1566158e4407775ed59d3456f7f7e1b76d29ebde9e13c9766426802e4b14711dd8a77d8e1bb8f122e41e95405c4f3b6c084e3b8e95a56d2c912852bcff002a00c8b5b6db7ad0c7f2aa9ef5a467860bef2a4f9778fbd55dd7cbb9909392dfdda8ae157500a241feafa95ea680354c9e49605837d2996d0f98c64e9bb9aaf6b1a2cb92c5855e13471b6d53f850032f2416ebb88cf6aadf618de16688ed771c9a96f661e5ec6c004f19a669f73b519461987e5401069b036e78a57e474cd4b91612978d77a7f11a9afe50b1f9b80ae075a834dba63132e03a1ea4d00692dcc21032b72fc55c5f2e2b178cf248eb58725e2a4b1ac716e19ed57aeae9cbc60c67e6fd2802082d231e6301f363155ae1ada10a8c9ba43dab5466356e99e958faaed3749b78703af6a00b96960891b49b429ea2a5b72d22b63a8aa16774c40f377601c7b52497c45d0311da9dc1a00b63cc33b30ef517db7ecae576fcc4f26a7b6999971fc5524f6e92801d7e63de802b349b3e6ce777350df2b98014192c707e94d602de4dac722a56b8f28a952186791ed40169a6c46a00e4260d541235dbf967a0a926bc0d1928324f18ef556513280ca8518fad003ecf4e2f1112b6e34e5d156d6659e33f51e9526910dc2dcb1958941dab4679111589e067934018b7577e4a4cc87e73c62a959199caf9b90d8cd6bae8d1c93b4c24dc8c7216a6bdb3062deb85751807da80293a94c1ce6acd9796118bf069618c315c80c31d6a1b950de608d7a7a5003adc359ae253bcd42d6df6ab967fbaa7902aec50131ee90ee6f53448ea9102579f5a0065a2c68ce71f303814e9ae730b05fbe78ace82466bb9190fca38a9edbe42de636651ce4f714015660225e4e1dbad3acc4b159bed6c313c536489a59cc8cbb80fba29555d10ab0e4f4a009cdbc502e10ee2dcd362d45edce36fd69b6a5532e6466207ca0d47b5ee8b052559e8035edee8dc2e51b8cf3f5a74b2ac6a4b9e9d31eb58d6d6d3d8498321604f2b57a4462c307731e79ed400cb3b28ee2379439049e47a5305a0b32df3b10696d2e24b233064ca9eb8a7ddea909b6dee4a1a00bde57996a14b7279aa01409031f988a7d9c3737364b2642b0a44492362a6203d5877a004bb812e21ddb8abe7a0aaeba59701980f2cf191eb5749e3629ebdaa090dc5adbca110364702802cda011c662c636fdd6aa7ac48e10a282c57d28b79aee6837488115453ad7ccdceee37e7ae68022b7d3b10aca31bfb8a749fbc38230475149166dee5e15fde87e53daa68620c031c2b1ea2802bcf78d6080469b99b9a7add4ac09906c2477a92ee486dc2330c906a19353b6ba3b0a6e763819ed401655a19a0db18dd201c9aad020b18419f8321e335a3a669a96ca4a3618f503bd67f89516e600b1333ca9d07a5003828b9388385f5a996c191d496c91d6abe872ec83ca61873deac5d5e2c259237cc98c71eb400cd421fb5ed20e369c556b6516c5b9c9cf35359cd2345878fe6cf2d535c592790cea7e73d68021d411aed136fddef50794da6a88e3f995f926ae2ccb6d6ecafce56981bce80ed268026d3f6e76b2e187ad26a57cf6ecadf786eed5288d6ea349237fde01f31f5aa889e6485a6fbaa7ee9ef401a09722e0640c679350cd62b24be6e727155e4d52247091ae01e73e9435c4a1418fd7ad003ed8c6236597839aaf3db2eecc63229f716d2cc8b2803e5e48ab96685a0c606fa00cfb45c38667607d2b49a525037a5416e9224a7cf5ce29b7f3aa90aae32c3a5004d24092aa961c9ef51dde9c89192ad8278a92d6e56585412372f18f5a65d06bc6450db406c9a004d3a28ede3cc9cb7626ab5d6b0d79aa2428008d78a9f50b591620236c71daa96916f1dc444ed0b3eee64ef4017a4d44d800cc37293d69b35e3de2380876919c545a6967591654dc14f19ad3de0a06da132718a00a563a9f9312ab447238e699a8cd25cae51b6fb55e7863321590054f51593a819010b08cc28776ef5a00b1a306fb3b095b0f9e86934eb96596e0b2e549c03eb51c172c63528bf355e819a48a35541927934013a4cb21d81867d2a2bb9a28542b10483cad55b9b46dccaafb58f71596914ab75e4c8c580e727bd005bbcb59ae2ec490298e3c74f534c82de77bd02452bea4f715a113928a17040a9a656b988e3e57ec6801ccab9da001b4707d6a95da79f1e4380fd85579ef6748fca7180bd5aa457fb3dbc528c393da8029dc493330283660e08ad35b52d0a64849f1f9d655c492796ec14f27356ad6f4cb92e48618c50038457161379b266507afb523ccd248a637c1ce4d68831888163bb359f751627dd1a9208c628027b4323cc773039f5ef4eba8126429228154c0f2245760ca54e6b4e0945c20da327de802256c31446200ed534536de1dc05ed9aa77c92c732947073d6acac314a7e724b0ee28012ede3823dc186e63c7bd456226bd7c31f917ad4f77630cb6ce7049419150c3a844912a5ba1dd8f98d004f2db81190d2f9601e87d2a340634214ee1eb4c30bde2962d8f6a75bc9b9bc9c74ef4014e5b96b26dea84b2f0a7d68b4324f3333fcbbb9c55ab8845f18a05186cf26b427d01ed212c928dcbda802a2da2b2b1386c7ad57b8b28ed6559d5437182076a623ddc32798e4327a0a805e9bebcf2d6168c7f78f43401785c1257c97c3b71f4a9a2b662a49c090ff0011ef51d9d8fd9a7662720722ac5c6a16f00fde1c1a006359a2b2c8085014e6b36c2d85c8798f2fbbf315a0cc2f155d5b08474ac96b89b499fe539849a00dc6b7d89b874354ae2e638c2a061bd8e314d8f5a3bb2e32a7d2aa4b6d25eea2268fee28ce2802d6a68a5e21d411c81566031448bf2f1deab4b3bcb2aee4fb95249398532403ed400f9e648918db0cb93f74546a0cd3a9618c7f0fad32cc8c02dd58669b032de48e8afb5fb1a0092e218e666544db27f76a2375f658b64a84007ad45660c33ca924b8943719ee2acdedcab5ae193cc2ad9e2802cdbb6f8d762939aa3a84971a7ce1e305b3d855a8758882a9f24aaa8e4d3c471ea4a6543903b5002c57f3c8ac648493550da2df3b3794cb36dfbb5a1330b446ee6a9e9b3b99ccc4601e280332d74abcb79cca55d107506b46da2775323360fa56c300cbec78ac21ab0b7bb68826406c5005f62c633fc471c5665adca43132b308dc31c8ab3f6b9a591c2a718e2b36df472d2492cd9009e9401d1ba441ca8f90b73c5739ad4d3972bbd9006dc365685fde17be876679ad1834f4762d20dc58d0065d8996fd6391cb6dc6187bd68ca51e0f2554633c9a364b6d34910401474aa6b765252ac3140139b7090144186ec6ab5bb4b696ec189dc0f157958b8c8a8ae64536cd230e94011d93995724ee7f7a5bbb07324728c0f9769c541a6c914972db4f02b4266f9396e1ba50054b6b16818b076231d0d3adef249015650067a8a8ae751088110e71c532ded5e58cb07f2fb93eb4013cb67fda394490003d7a9a41e1e96008165dea3b1a7456a6dd03202c4f7a9adf5268c1f310f1401318e31ba20aa42f7ef59fab5aadb4293281d781eb55acda7bcd5a7da7118ad4b8b06b824336540c8140142dd8dc2160080bdaa592e0a4d1f9432a47cc4d68db246b120da06460d2daac2a8e0005c373f4a00a535f42ee11949fad56967fb2b0684e33d8d49addb72b242306aa180385f34e0d005fb5923b9b5f3641b77f4a84cc2da4d85b95ea7b516f6af770ecfb88bd2a1b9b47403cc391ebeb4017a4be098284364743d2934184496f39651b99ff002aa51daac913f964ee02add85da5844b1bfde3cd0043ab07d3e41b5be56eb9a9ec08601c60b1ef535dd826acf1333623cf353a68a6365101c8a006d8aeebc6655f9bbfb55c964fdc4aae493d88eb584dacbe9173731b2e5c9c022adc57a70bbc65d864d0046e0c51ee61f274e6a37993602c4fb6ded497e2ee675caed8475a99a0b6b983e5936301401527ba7821251839f46eb4e8acc6a306f9179f414b0dac4008dc6f76fbad5a968a20848f4a00866b516b047e58ca0f5a46b18aee3da4039f5eb562ee71f6758fb9aa3716b3c2a1e26e9d45003db458163084b019a6c0c90cad1237ddf5f4a6db6a4f7385906194e2a87ef23d424651b877a00d19c8f3015c73d6b2ae84b1dd8049319ab973249395f2e3c63a9a47b86740aebf30a0060f9a4551fc2302a24b17b58de64277a9ef56e24125c165abce91c907964fcc7ef50063ee82fa58a6618755da71eb9a964bab74cc51f32370335a506976d045f28ce79aa4fe1f325c09a2eabcd00115cc6dfbb751bc0c153d0d390fd8f260e50f51e950dc5a9dec586d6c7cc6a0b1bf314c6db1bc9e9401a4acd771897695cf50dd2a568d628f6ff0939c8aa7235e5a47c0f3507514db2d47ed0e448bb09fe1f4a00d38589c648001c8ac6b8b545bb72a417639a9f50b916d1673c93c63d2aadb5b32cff697625197005006b24820443c6e1d698196512ee90851c8acfbc94c6dbd0e49e829ba65bc93e249c90ac7a5004d732f9671e86ba0b395a58832f422b02e42caaca0fccdd0d5cd36e64b289a39474180dd8d001a8de0b79c21e58f34d91cdd47b80e56a8daba5edd4cf31c953851ed57444f00f314868fa951d71401142e4672704d17b2848bf78372d47680de6a00ff00cb12795ee2aecf0286d8c3e5ec0f5a00cc8eee2b465936eddf5a4a45dc7b1132acbc3556d42c85e41b4e015f4aa96467b680fef46157017b81401542b593b24b90b9ed57ed6f93c868633f3374cd5ad3e28ee6d09931212d939ea2a64b0b77b85754da1391f5a00a56fa991fe8eebfbc5eb566557b88ff0072c03d4f25b4225670b876e39a5b6b5591c846c3d0057d26c3ec96f2313b8e6af990152ed1fca2abb29b45608c0827354ee2e67b8936a9c45fc43d7e94016c34b72c76a7964fdd3ed518d3a1865f318eeb81df34e174eaab1f41d07a8a8ff78d261065bb134011c974f7321890618f0c7d2a1b84925bb4f25c1551f31a8e532db3c80e03bf04d5f834d1159b18c92e7934015a5bc9ad221ba1ddf4a6b196fedfcc2bb0afdd5ab9b85c445d4fdd3ca9eb4c9e5643b1707d31400fb44dd000402c7afd6aa5d40212cc4559b4b593793212849e9497f642456f99c81e94013e964cb06410b8ef57a5d5a22192d86491866ae696de48dcc2b210319357b4c430db98d71d7249ea6802dfd86dc1793197f7a82c64963964db6fbb07a9ef578852382334e8e558dc2ee2ac7afa50056376f72e52e63f293a62a1fece8edc6eb73bb27919ed4baccc278cc6992e3f8fb566c6d342027983df1e94ec2b922c770f782418d887245693445194bbeec8fba2b12791ac992e1199816fbb5a2658c886f431e7aa9ed48ab116ad77293146899407935a9a748661b0f0a3a530b2c916d1b58fad32ccb2ca57aed3ce295c2ccae20097577ff3cc1c9fae2ab59de44e92388cfca715a65435cc9fdd7e4d40d1c76ead1a20c7534c4663eabe64e046842e793534fa65ec96e5e33806abc8f9dc9044416ee6b6e7d500d3e38f051d460934ec4f3239fd2e2984e7cd04015a8cce18b29e0d5c99229e0c44543af53eb59e4810990f0a38c521dd172db5031a329197edf4a96d2f7642ef23e07a7ad65c73800ecf4ea696c901566918313d3d282ad71355b8fed020c1950bd47ad51b1ba31ca791b856f2942155a31f55aa92e990c5b8af0ec7ad3b362eb62cdb5e2dc26d359b340f1ea0ed10c8ef52c416dee3cb3d6ae4922c049037161d476a40664d61e644af9f9c1dd5767ba0d60acfc32f155bcc679022fde1fad26a36b3342aa108e793da80228ae62b98f737057a569425238414aa7068caf0829229f5f6a90dbbc384de31eb40069f10be8439f91fdea7ba76b1dbe67ef158741da96488d9c41b00e7a508a66405b924f39a005d36d209667957a11d3d2b467b72f0308fe5c2d51d3da3b39a74da003cfe95a0b7d07ca1a4e31d0d0073f6367358ced233ee04fcc076ab33dcacf2876dcacbd07ad426e6483509180df137415726943b2bb2805ba1f4a006d886922f31c727b553bd46fb56d45c6e1f356b60448a07cdef5957b732c57adc1656340136956c6c246dedb95867e956a3b9448dce7e6ce6ab3f16ecf9e31c2fa545690090ee763f7738a009a367bc9c1ced00d4f2c6f6bf346f96f4a8ef48b6b4678c947032314b62cb285776fae6802a0bd97cd025435763b9891d4803a73514b8d425251f02a34d399599998914015aeae2f2599cc280c5eb53e93712441a408cf263041ed52c73c71b000e1b38adb81c40163541b5fab7ad00733aadc4b2bac82238079e2b62df51899060852179156ef22552770ca1fd2b366d2219f2d1b18cb75228022b6559e46951f6ac83a5559acc3cc8d0ce58c7f7b1538d34303143284c0ec6974cb45b26650dcf7c77a0094dddd4485826e03b9a743797175f2b20507a9ab13dd22dbc99f9b038155b4eb8f3230d8da3a66800b8b6f2ee048ad9e306aae248b7301c55f7d9189188e3d696631a5b0624107b50065c17f2dd9c282b56c42ee06e6f99075a86db6f0cc3cb61c15c8ab1752a4116e5cb283f31ec2a7ddee6ae135d0625b4af148e4f00d665e5df97097084b03835d0893fe254c1194ca46463af3d2b122905cbac4f1ae090cc3d4524e2ddae4724ed7b0b232dde9e88062423229eda33a5918cc984ea4fa548811a784440b63710aa849c0c7b56a5dc47fb3987913b16ea3cb6ff000abb25b11ef752bac2b6c876b657d6aacb23a3ee85b21aaa5b4d776ee63b98a6f29b80044dc7e9572decde24919526619dcbba3238f4e94d5ba87bdd0b502ba8c1e49e49a8e66447209e4f069627b88eefc90a3cc2eabe513ce4f602aa4f6d2deb0601e3ebb8046dc0e78cf18c54c539ec54bdddcb1184851bcb1b89a8ee2d7ed6986f96a2097965b4b42db09c29553cfd6ad2dc991984b0ba3aee50a17ef9ed57ec9f7279976282ce6ce42a467754f294302ee1c31e9505cd9ddcd74ae0101a4c8523a2d062919c02b216ce490bc7b7f2a2c1634cdbdbc917c8b8238359d737315810854924e2afdb24edf703303ce08a46d0c4f279b70c777618a90d46dab9c07230bd706ae4b244c47cb54c5c22c862c37cbed561b821b071f4345da1d9ee665d69b1bea1b967381515e8165301b99d1ba9a9574eba2b2dc02c515b66c1c303ef9e2add96c9210b7215ce395ea053ba62b4b7666c571b5f740a5c8e39ad65bbb836ecd2c7c118c629f0d8a439784ec04e428a93ed8cede54cb807f8e90cc810cc6369a0c855e593d6ac59ea697d198da22245abb637112bb2820953f7aa8b8fecfb962854339ce4500563333482092400af6ad08654f219830217a9acc5b5886a6ce7241abf2450c48ecad84c72b40156dfccb8bb918292aff77dc55a9211095f3a07ab96291fd9a368f1923f2ab6265c15750c680323ed56ad1c81576b28e33eb55248e5bab5899dbcb607bfa549ac5b08678e48b939e56aa2ccf31f325ca2aff0d005db1bd16f6c04edb73dcd4ad7514afc6197b35519ecdb512a4831b0ed57e0d2e52807008140103a1321c1f94f6a65fc86d995e12080b8353be9928947cdc62a536fb51b919c77a00a315dc9a947b5f031d452dd218ad86d6c31e83d6a4b746fb531111ce3ad4b736a65b98c3fcaabc9a00a7a5dcfd9a42aca413eb5a46e3ed127969cbf751daaacfa598e4dc0d3e2c5949e7139cf14013369e8a858f2e4f4f4a62ea325b9f28fccbd7754d2ea3fbac88cb1f6a8ac6486fe6d92445303767d6803417504962550c189ebed55aeeeda25f970054efa4c2efba3c8c76acad59c05f29636dc3bd0041146b13b306624f5e6a68655404afcd552d21de18337356f4e8e3459031cb86a002dee12f2665276ed3820d4f15c25bc52205ca86e0d12428936557049e714f9915658c63e5279a00ced44cd204232233d6ac5b5b4b731046c84f5ab73043c11c01c543f6b1171d0527b0d6e8f2cf17de476de28b9b78d82337cc91ee3d3a935d8e83e2451e099ad1809028281c75078c0af22f1d6b31dc78f6764539495a11ff7c9af54d53401a37812c2e2dc1863bd559a527f8ce71c7e55f2759ce9c6f73efe9c69d7d2c68e937a3fe1234b762c2353129cff00d73527f9d6669722b78b1619d89c596fd9c9208239a82cae8af8aa023fd5931e3fef85aec3e0cea763a7fc6e56d41e28ede4d25d434df7412c2b284e6ef2e626ac234f922a3b9f4d7ece0a12eb4d8ca093f70ec51914f71d735f4adb5b412ca375b4047a796bfe15f39fc189624f89f2db4522c83cb7915d3ee95e3815f485a9db29afa3c1372a776cf9dc6c62aa59234adece170aa6188e3bb449fe15e6df1f6348bc3b2031c5b55437cb181fc4a31c0fad7a6dab735e69f1f834be1ebc488664f223233ebbebb2b5a34dc8e2a493a8a27e705e5c087f6a14d45234682d75880ac4e4ed38c6463d335d66a5fb6e6bf3dbeade678734c92489d1618910e593ee9c7e245705e288b52b7fda6238e76096b737cb2a607501b04fe95e73169d235c6b5aa4c00b1f336267afcc78c7d0e2b1f6fecf0ce71dd8fd93a98a5096c7d8baa78b7c46df0f60f17dae8f6725a4b6e247b5553b9589c607e7fa57293f8dfc556fab269afe1557b85b08eff70038dc323bd7736f653e8ffb2bd92b4df68ba4b1cb2bf5da5c104557b4317fc279248e77c87c376391e9b9057cdcb35ad14db5b3b1f50b2ba12b28b392d6fc57adf86f47bcd5b51f0d7eea18b71c01803b9eb5ada878de7d23c17f6d1a24e2f4cb6c7ec68abb915d6423f3e0d6b7c664117c33d7005d98b72a0b77c903fad1e17f0b6afe33b3b110bc493dedec13dbc87b24508183f89af6a18e938b6d1e2bc153524ae7995a7c749ef3573a5c7e18d416f153732045c81534bf1bfec5aaea3a4de7876fe1bfd3dc47708cab94909c043efcd7b869ff0003752b5f176a5ada5e4536b57309468245fdcaf6ec339af01f89fae5c7817c7dae693ac442f6ff0055ba8a7985b01b10860c48cf39e2bce8e695272b72a3d39e554611d1b3a16f88b7b121797c1ba9a9fe2f913ebeb4b69f1816f9c245e14d45c81d917fc6bacd2fe3f784ef7c3d7504a26b3d8be5059557e760055bf0e78974bd4f61d3ee209e3442ce8a391f2ff8e6bb638da96b5b73cf9e0a9d9bb9e2df1afc59ff0009bfc32805b595dd8c8ba8292b200a150ab0c8c73d71547c2bbf47d2f4ab5919e5cc23323f53c9e6bd07c4d1c72786b6bdba3333217403a735cb69eb15c451f48c4436aa9edcd7451a8e555c7c8e3af4d468292ee6badda46a4af3e951cb7e92c6e2401463ef7a5312cb71197cfd2a3d574f682d1a589beef2d9f4aef3ca295869af297c4bfbbce73ea2aecba5a34ca5d8e17ad57b0bf5f2f706fbc3016a7b4ba79eea40e3e5c500477301b352e4961eb55eddc5f6594e00e30ddea6bc170e876fccb4ba769ab3c3ba53e5e7a628018679628f6c3daa34d42e51d77004938ab53c26d001d4638aaaa5da456519c1c9a00d98972bbe551b8f414c9ad61bab987f849eaa3a5472de897601feb07414db2bb4b3bb78eebfd6755a00d87810472a851b9470ddeb1edf5091d5e256cb270c6aeea57f1dbc2403f3c83154b4ad38dac52331cbc9ce6802b477d2a4e5082e0f39f4ab3f6943281283b7da9b1af9459588ce6b392395f51215b7ee18c7a500750268db0c9f20c74f5aa3797d0a8753f316efe950a24924be474715621d2155f74c7340157ce6b994aa1ca7a9eb50dd248cd1c447eef392ddeae5cdbfd854491e36d324b91716a428f988eb40172158d22c0e4f6a5108cab2e14839c0ac18afe5b56dae32beb5ab1ea10491a9ce1a802dcb7e2370589503b8aa82ed2e1c9c03ef4e72b38da47c87a9a6da5b4041504d00567b258d95a32093d41a25b7f28191477c9a5d4e06b5904cadf21a843bde1548cfcbeb40162ce789a4ce4bb37507a0ab1323329181c1cf1d6a9ada359a961c8079a905c0914157c313cd0046f7b860ad19c83daabea2167002654d68166e318626a25b632077718c0a4c68f9875f763e3f9b9ce6e837e791fd6bdaa2d52e355f8777515dcbe68b3916de056ff966a7278fcabc475a7c78cfcef508ff00ad7b0f87a78eefc21ab26cce258d8fe4d5f338e56823edf2c7ef3b90e8d7024beb16c976de80b1fa0150ea5006f1da23e42a599070706ade9325badb594c8bb4aba03f5dd50788f8f8853856da3eca00f7f96b822ed067a5563cf5608faebf644b937dae58cec413e448801ec06dafafadd034d5f157ec83accf0f8a746b04b5fdcbc52ee97d3eed7daf6dfebabe8b2e77a47cc6651e5acd1a16bf78579bfc70d4bec515bc4515d26091b6eec0927fa0af48b4fbd5e7bf1b6c12e74d33bffcb18b70fc187f8d77e2b5a123cdc3abd789f1378af4eb4bff008b7e1b78ad2396ea2b7bc9dc91d079b20527f115c57c1bf8489f14fc53a9ac70dc5e5969e9705a2800f2a3b819dbbb3ce01e2bd06e653a5fc5bb9b82bb82e853041ea5a7940fd6bd53fe09f577650fc4bf19db4707d96caf34c5bc6423812175dc4fe26bc7c2a75a9460cf43153546ab923c6b50ff0084eb46f859e23d1efb469755b5d28793fda0831e4a939c9ce381c0e9deba8f094d6da9c09e215955f4dbbd06d201724f2924280480ff00c081fc2bea0fdab6eedadbe1eebb269681ad9eda486616aa36bcac171bb3ed9af86348d360d3fc0fa569b7ed3e982eda18e0b153feb4e7137e6067f1af0a851fad622743b48f5beb2e842355f53bcf8bba82f893e17dec913b3d836026a08418642245e3d7ad7a97c2cb0b3b1f1b68967683ccb7b5b6f989eeed1a1cd7cbdf0f3e26d85c7822e7c0175a6cb038b996489ad796dab26ff9b71e985ed5f447ecf1e2cb0f1dfc449352d3e5dc814ac917f7595557ff0065afa1ab47d9c2478d0a8e5389f465ed8a23028a8b2b0f9997e9c7e35f9c5fb4e3a5dfc7dd55f700f0dc2ef8bfbadb0fe99e2bf45fed915e4b711a022640415f420673fcabc6bc19f0c7c21f10fc6fe2697c41a12ea57771ac5e0fb591f75622dc75f6af93a73e4773ea5c5c8f83aef625ade46034c77161d30bcae4d7a47ece88b6f3f892e47ca238501dfdb2e738aeff00f685fd9d98788dedfc03a096863b55926080923739f7ff0062bc5b518bc75f046217f369c6d2cf540d1bacaa47dd25bfad7b342b7b4b1e7e229722676fe37bf37b2dbe9b6f726de6b94694329fee29383f9555b1d01af2ca1b8b79c31650cdb8f04d72965a9af8b25875a9418a34d327b993d54f4c7eb5b7f0e2fcdd782b48965240788907d7e76af7694396ab9791f3b5e77a0a3e6753a459caa9279a5721bb7d2acddc2af6b2ab7dd618acf9259003b0ed18e39eb59cfa8dccb889bee83926bbcf28bd65a55b0858a821874f6a99952d41908013b9ef511bc58e24dbd475aaf24a6fdb0388475a00513e6731a2e66ee2a68e5923665d87d6aa5a5cfd8ef1ae651b8b7071dab6e3b859646da036e5c0228033b51ccf1412053b83540b7a2390a6d21c9c9fa55bb7b92eef01c192338c7ad36e1424a6e1154b630c0d00546bcc4e15321db807157a35448c337cd25436f2add4adba30ac075a6de432c58f28824f6340124a89392cb16765496d3e06d23183d2a1d1965b46b88ae5b25feeb0e957feccae370eb9e68032a4ba2d7728db90a335069445ecf24f8daebc7eb5a6e238e77d986c9c1aacd6e6c2512a0cc6dc155ea3de802dca861db20ea69acef2a8f9aacaa7da61ce3e5238aa6910dd919eb8c50036efcd7b4638f9739aa0b33cf01f257a8eb5b723a88d95986c0304567dabac70ec8f18a00ab6d6eeb0b07e72726a6b6b9b7493cb65db819c9ab50440b631cf539a6ea1648f6acdb70c0f045003dae92552909c37f09f7a8835cc16ed9f9b27b5555b6f22d16507eef26afdbcfe7daee4e71d41eb4008192e20749a4c6e34d861168328d984f7a97ece279233850a0734ff00b0ef88ae7098ce2802ac978b6c091f306e86a8dc81b77c526d73c8157c408b1142a4a1e41f4aa01224936ae5e42700761ee68025d36f801b246fde9e2b42799161247cc71daa82428bbd6451b88e587f4a40e620db46e5c1eb40d1f30dd21bad611b3c08e21f90af6cd26d4587853568b0d978206047d5ebc26d9dd983891412849273f2614e33f53c7e35f4be81a3dbea5e0cb6bb9e6950dcd9c0be52e33905f27e9cd7cf63a0e5147d665f5fd9c99c3c00b5b5a825c61863d2a7d50ffc5c58524d997b765079cfdd35e8567e06d0d6040f7172ee983b06dc66b75fc1fa2dc6a46f2dac7cfbf44dbcf2471d0d707b36b43d19622f52150ecff66cd46e348bb86780a09a10e833f857d3761f107588dcf9aa8c179af9e7c3919d0b4cdf65a7aacfcb1c76e07f81ad9d1fc7dab9bd9964b54689946c3cf39ed5eb60ab42845a92b9e26394f1359ce2ec7d1d67f112f51c836a85bf89ab9bf8c1e257d5be1eea9342424b145b78e9cbad7934ff001235f85dd2dec03a65c3800e40009fd71c5747e29be33fc19d46798ec90ac41b1fc24c8a79fcabb6789a75a338c55b4670428d4a5560e4efa9e27ac16baf8c3a6306f2fcbd15526cf46c4f26735e8ff0ff00c6763f0c22963d274eb546bac3398dbe76e33eb5e37e36d760b1f88d25c993ca825d1dd3ce3ca20fb44a771c7d715c54d65a378862d2d61bfd4e0b24947da750b6c6ec0539db9f5e9cd7160aca8414b6b33b711073acd2dcfb127f8e56faee93369fa8692b7b0ccade645274ce3033cd72ba75ef81923d352efc316f39b221fcbe4e1c81ef5e69a5f80a2f1168fadd8af8965d3ed74a9added6f988f36e0ca182c6fc63231938af2ef8dede2df047c41d37c39a2788559e1b38c5ddc39f94ce4920f4e84115dd4b0786c3bf6d7dce5956af53f73d8f77f891e1cf87173e1fbfd4bc2da35a68fab5ac53481a00d96dc8c1fa9f7af16fd9bfc4f7bf063c781fca5d4e292dda7d4eddcfef0293f2edf7e735c5d97c46f1c595c59a6b5776b796773033ed60c0b2b0c1fd4d53bef175c6b9e38bfd7f43b65b7d561685becf9c6f7c6d6451fddc2a9e7d69ce8d3ab1d599c275294b43f483c35e39d2353597528eeff007576a93c4adc32820654fb81c562fc23bc5f0cc7e216b8b80925eeb37776bc8c947662bfa1af8ab4bf8f5e35bcba58af3c230c003481640182bed62180e7af18abde1bf8f9acf8a44ed0f84aedfc8cc12bc3c00ca0e7a9af16796e126f4a9a9ebc330ad4d5e71d0fd0af85bac59daf8f35dbdbcb98ede29ed6dd230e46188690ff005af20ff8281cb2f8bed3c2f63a25936a0231299cdb85e0126be5b83e3f5b5d5fc562349be6ba9cec540c37123d39f5ae9757f8817fa169ff006fbfb0d52cedd223e6c8e0111e0918faf15b7d45528251773078f8d59f32563c03c74b7fe15d4edac8c86d2e16c5d64847b8aed7e16bf99f0d342c8dcc6dce4ffc0dab87f8b9e268bc43e36fb5432a48b3da460f980ee5ce38af43f86312e9be04d1e365ca884e17b8f99abd4a5a4b94f3f17ef2e746dae9ef2c5856daa7920d330200612324735a0ce9310172ac7a1ed55e188c9728720ed6c37bd759e6144daed915b69c93566dd3cf7f2fd2b4e478e499d40006383e9546222deed7247cff00c5d85005049d668a4475c0638069e125d34c7b5b2b9c53d2d99d1477cf43525d233b2abfca17ad0046d1b5b5efdad4ee2c30455cf3a275c6739e4d574923395273cf5355e380c65ce723391f4a00bd88e2badc0f18e69f6ecd35f0900cc62a930f94bb311c55bd26e5edaddf7c6c109e1b14013eaca6484151b42739154ad7582d6a401939c559bdd4966b73181815810b2ade2c6870a4f2a3a668036e1d2d943dc6fe4fcdb69f05eacc85644c0e84d3e798c710c1c33fc8bed51b98e2b678dc6e38e587ad0055b9d4e4b293cb504c47a1a54b98c7dddc5c738ab38b7bdf22355c6ce48a75cc4b148e6250ac463228031af2f1c9008237559b2b7291ab03daa54f225952395439fef1a9e585ecd186ddcbd8d0039263bb18e7a54f724987cac7279a86ccabb296619f7a59ee0c97c5223bb03391400c863d9198e45f97d2a9e970482e24c1db1e7bd6a15948c91cd5732a5b931be558d003e688c122428f97039a6f9ce23525b0aab835111b5dae19be7c5655ddfbba79606d57efeb401bf1c88f0aed3b830cd519b4e2d26e8be47f5355f4e0d6eab18908c73ffd6ad57be17106d0a0329ea6802adec0b15a7ef491c7ccc2a9c30dbc88db2473c1ad29a31776f2465d72cb81f5a82da47b2528b02be07dea00f33f0478134fbff04dfe99246afaedee893dd27aa98dd655fcd50d6b7872e6f60d03c3c66240fb189b1db0b201b7f5ae37c35e329744f1bda5f44774896c74d651d83c6d1ffecd5dde9adf68d2f44883830c50488b8fe2225427f98fcab8731828c558fa0c0c2edbb90fc4df13dddbefd734b42ba7c13343750afde470c403fcabbbf829adc56fe20b4d32e9ccb79776f1df5c994ffab1e6a607e46bcef4bb953e3bd7adef10be8f7172c2f0cbfeaf3bb8fd6bb4f08fc34d53c4ff00113c5faf4d7221d3345b785eee443812c264450a3f307f0af3a1152475ca2e9a77e87bd7874c2de33b7b78fe68e32d839f95fa91fccfe55a173e25d1ec2591c461d4dc2c2a89fc06bc8f42f1ff0087fc3fe38b1d361d504d6fe62cd04ec781190ca57f027f5ad0f07594f77e2cf138f34c96ac59e22878dfd9866bae17a7a58f3aa72546a4776bf1084a27fb1471bf9648793b1d873fa815e79f13fe246b371a7cda1c337936d32798d10ebc735a9a5787ecbc2fa735a0bafb587fdf39ce4f2a7835cc78be55b5f135dea1344316761e7edc750485ae49d57ef7a1d10a71e7835dcf2ff0378c2e3fe128b95d7649668a7b1dd6f1b018702672579aeffc19f162cb4ed3fed3a8e98924cd2bac36781b2288b60bfd7191f8d72be2d934ef1178b3c0bf67090c32c5244e1382a7278fceb36e7e1edcf8775fb5d32ca437fa95c122285b27cb63cfcdec064fe15df828425463193d8c31529ac4c9c3a15bc5df196f66f17dec3e14b196df4991ccd6f183ca4830be69e7b65b159badea6de34d104dac6a817c5ba6b16ba7b827f7d027dd3c77c0ad5d2fe0dea70db6ada169d731cf7f73701af2e5cfcb1ede42a9f72dff008ed737a82cbe00f1009b5ab58b56b80c127b47cec1b4ed2dc7ae2b5ad085ac4e1238aaadce302f2788ac3c5de10d0e5bcbb10dd58db4b6b26debb554b83f9a8aa5f07fe1f6a1e25b69bc4924134d1cf315b575e30148cb9fd0559d463d25ef742d4742d19a1b6be81fccd31bee4a4a9dc0f3db93f857d1bf0ad5fc51a6783bc21a258c36662d3a582e669388a42d20393df2b44e31953bc19cf49d4f6ae15558ceb3f87fe2af16c96da3691a74baed9334976f63001be22fc6ecf1fc409eb5f6069df0a7c17a0e896da76a1f0e352d22e0c0239af2d9530cdb76c8cdf31f526b13e0af86af7e107ed1ede1bd4af52f2c9b4661f6f5fb85cae40cd7d3be37f10d9695e11f10dd1b989bc8b29dd9073bb08d8c7be715c142872cbda5af73d4ab8da9382a305a23e39d1bc27fb27e91e278e08b59d221d7b4b9be5fed12fb8b93920ede2bdb3c4da6fc3ef16782751b1964d26f74b922926c06c239619503bf715f8e1fd8516b5a8ea1aa4eb7b14b7f7f2cafc1ced0ff0076baef1af88175c7b1b5b06bbb0b3b354e048402ca0007afb57a3272934ad63cb95dc5b92d512ebda9db5bc9afd898e0ba29244619b1c84da471fa5769e0b9a3b7f0a6991baf2b17f535e29e2e37379afea655d8a4491a320ef819fe62bda7e18c51dd780b4296eb0656b7cb6eebf79aabd9b855bdfa194eb2a94524ba9b17173b62dc8a481cd59b42a2dcbfdd6237548d35a47be338c1e8beb59d23cccc62236a9fba7fa56e71958ddbfda9817e18e29b76933831f20af20d322d225b9b8c2361d4e41ad60cac87cd1b644e09f5a00aa3ccb890c8a7cb03a03556ee69dd581392bcf1dc56acd66b727606d82ab3e9725a06e77a83807d450056d3217d49010a546319f5ad3bb805888803b94f04fbe2afdb88d2d635840400649aafa8491dd6195f714eab4014f4bc5edf9dc3e58ce403deba359e38d36611d07f08ae5ae95ad504f1e401cb014ba6dc7f699328dcaabc11401b1a9e9d04b0c8ea447c719ae66cad17cc5527e71c6ef5ae89a2f390a33f06b1e7b7fb1cd29ce541f94d00692e96242af24e1557a7d6a96a425d22e96203ce5946e0688b598d22c005a46e369f5a9d2c05e159ee24fde2ff000fa0a00b76f1ec5dd80accbcfb555b9b911bc4aa7748e7eefad25d40caeaeb2fca3ad55bdb6331b7bc8c9db09e6802c4f125adb1971c83d6b46dae9658413875c7e559d7318bc8c42cdb777351c2c6d1da0ff966380deb4015da31777b2306288bc715a36925ac49f230128eac7d2a14b18adfcc757cee19acbbc8e65962f94f964f51401bd25f337fab7181dfd2b2e58ef6e253215dd8e86ae5bc5146884025aae23165014014018f3c33c88a769507ad1776bb6ca36032c8dd3dab42e670ec46381e950d8dcfda9e44d9fbb4e067bd005662b37faa3f375e2a4dc664c142b274da2a6b7b2115cb337018e547b56846815836de2803074fb6324323b9652ad800d5b4b98b615dc40e466a741e4c7286c2f39a9ed4ac3195daac4026803e5304d8dd6e8959e44ba2fbf3f7f69ddfd2bd77e1fdda5cfc35d1f08df6d792ef0c47dd1e6427fa9af239ed5a61079cad1c80949ffd96c1af77d475b97c2eda61d1f4f596d24b62648f1f71c2ae7f3e0d79b8dbce291f41857f57578ea6178e66bf8357fecdd3ad5a779a4796ea403e4218fc993fad7a2fc1cf10eaf6fe18f16437b13437c9651433b37fabb848ee239491dfa4657f1ac2f873a5eabe3196e2ff005f9e4b3d2edfe79e1b603cd751c83cf1edf8569f812d356bdd6ad750b1b39e7d02eae64b592194032342411b8e38c03835cd41d38cf964cf531581c654c2fd6631d24757f137f66bbbd7fc551ebde04b31a868f7089726ce0396b7ca8241f6dc2b9b9e0f19783ada7b8bbd3eeac25f983c7800e7a015d5fc11fda06f7e11f89350b5bc9248d6067544947fac40480c3d86714ef8a9f1ca7f888b247bdfcb9e40434617d6be879684d2b33e4a74f134a1cd3457f87dfb3afed1365e2c99f56f873abff66dea6c2cef1910fca7afcd5e877dfb34fc5a9f51bb96e3c07a8dda5c5bc76a7063fbbb8927ef7b0afd4cb727c9404ff08fe55267ad79d3c2c257348636a249f63f1747ec71f1b61f899677917c3cd57fb320b92e92168f6a2eecff007abe9ed3ff00665f1658788757f12c5e0fba3aa5f4237249b3e40a325579fbc48c7e35fa09da918f6acbea9151514cd96366e7ced267e52ea1fb307c60d5d6e6cadbc13a8691a75b96b9660c9e6ddb939550431e95cdebff00b17fc4cd4f4d0b2780b55bbbdb880b4b36532ae4671f7bae4915fafadc8db9c508bb3deb0965f4a5ab9b3e870bc4d5b0b49c214a1f73ff0033f22ef3f649f8b1e03f0d69034ef87baaf8935ab1692f63923316d56951a3311cb0fba2427f0ae7be1c43a87c27f16e9fe13f8a5a5cbe12d5e6827d44c5230f3956521637c8246ddd1b8fc0d7ecb2b6efa57e497fc158742b7b4fda034cd756e192f64d1aced9510ff0acb704ff00e855d4e8469c2cd9e07d6de2710aa5ad7ec75369e2ad7a7b3b6b94d765bc8812a93a905d947ca0e71d3005676bff001635bd174c71aa6b4e6ce43b5cdd1f97e871ebd2b85f81ba55ee9df0d218f5177798c8f34658f3b18e47f3ae7fe3a48b1f85e219397b98c7fe3c2be79e31d3a8e9c6da1fb12e15c2d5cb163b9e5ccd5fa1e9373aac9f67586e7c37632dbb812852870411c038f5eb5ccea71f866fe322f3c23a7a02c14ed0c393d075af525d6d0e996d1244859608b391e8a3fc6bc67f697d694f80ed92d40b6b89754850491f1f2ee15e951c629d93dcfcc2ae11423269b6bccf982eb571ff000b5b52b46c0b696ea48fdb203003f3c57b6f86602fa0d846a7cb448c803f135f33eaf7d25978b66bf5f9992f5e427d7e6afa7fe1cdc9d7fc11a55c6446f73097c7a7ccc3fa57aa94bdaf33ec78d371f62a2b7b96ed6cccf719662769c66b72f610604c7de5e6a9aa0b40636605d4f5ab3792ff00a296ce302b7388cf86e0c25a456c12719a92e9d679d0819e39c5448abf67dbdcf350d96fb491a59b95ec2802cc538917760835612e0181bcc2471b40148f861845a6ada9218bf1e94016618d22b540589c773d48aad34b0453ef44396f9481d2ab19879a518e0a8e0532199e489c8e36f434017a5f9d0bb00aa3b1e94e8ed1a38ffd1cae1ba8aaa6d8df5baef9708782294c4f66556190914012a34ed70d0ed518ea68fb36e9f2edb93d0d36d2ec432347727136393532982edd160624af5a00635b40cc5a3880653d6ab3315660c4827a9f6ad730a152aafb1bf9d66ea3a781013e612c3ad00566df716ec226dc01e7d6b4b4611cf66f0b290de9599a75bb5bc84ab7ca064d4f0ac8d704432609a0096dad3cbbc91dd8b4719c27bfd6addf40278f1b42ede98aa96b1cd6770de79ca3f4a9ee2611b202796ed40091c1be068c8ed9c8a72e1a0c15f99477a8a4b85b7907ef36961d2aa5b4f3cf23e5b281b028025cb0bf1144770c64e6ada5abf5672a7fd9aa514d1d95c48f2f4718cd5a9af4345984e6802b58958eee68813228e32f561d7ec8c1e350107deac9d3d6e92791e61804d6eee578f9fb807340082fe12036324fe9522481943292466b2feca6476f2fee678ab0af246a2302803335bb974d4955033c67a81deaf40fbedda67c47f2f41530837c225200933804d5193081b6fef9fb8a00f9cf55d7ad7538563b7f33fb426fdd4aa47cbd71bbeb5eef6d6fa943a9a29b62f671c31c8f2f1b4811367f338fcab8e7b3b3b2538b6804c771df8e95d5dcf88e6d3629218a18e7130592476ce3ee818fd2b8717f0ab1ebe1746cd9f85b737771f0d7c55a8ea1776f0c37313c9144f90db50659457d0dfb325bd8685f09b499ee23df7faac6658940198d4f21573ebd0fb135f271d6e7d5f4fb8b18ece182c5992397c9ce218dce19bf2aedb5bf8f69a278f342b3d32e56dbc3fa4ba430ec07e78c0c06c7d703f1af0f17425292953dcfd1b2bce153c0ca96325eec7647b578eb48f0bf8d2ef52d43fb0e0db031b4927518589b83b179ef824fd2bc1bc53e05b7d1956eb497792dbcc185ea41cd7a2ea7e04f13f8b96f92cb569746d16e9c5f110f0ecffde1918e8d5e396b7be27f007c4d3e1ed72ee49b4795d4c3737b8da7a771deb68e1b150e56a45e0b3bc9f1ede0f15414534ed23f76ada42f145ee80fe95e4bfb4e7ed29a07ecbff0ea7f146bc8d792caeb6d61a75be3ceba9ce70a01edc67f0af59b71e55bc0bdf628fd2bf3dbf6cd8a0f8b5fb7f7c02f86da9279fa45923eab716f27dc7de491c7d6dc57d1dacac7e3d669b1975fb7efed09e03d32dbc6de3df814ba67c3490a4af7f685bed31c2f831b10642064107a57d5fe30f8c9aff89ff67897c7ff000734bb3f18eb17b05b5c69361725bcb983ca8240fb4839542e700f502bd03c7fe0cd3bc7fe07d77c33a9dbc73e99a9d949692c2ebf26d65238af8c7fe090de299af3e057897c2972c6493c2faecb6ea49e079bb9b8f6e0d319027ed1bfb6c4818ffc284f0fae0640679b9ffc8b59ff000f7f6dff00da1750fda57c1ff0a3c69f0dbc39a0de6ad245717a9119ccd05993fbc907ef080c141233c74afbe357d62dbc3da35fea97b2b47696703dc4aee400a88a59bf415f0b7fc13e74abaf8d5f16be2b7ed11acc324875ad45f4bd0bcf1f347691801597ea9b50fba9a0363ef7dc5b683c7ad7e5e7fc143bc13ff09cfed52166b964b6d33c2f6775e50eff00beb9c9fd057ea1104cbf857e777edc962961fb47cb7f206cdef8456d902827252590ff00ecf5c78d972d26cfa5e1da146be634a8e2358b3c8fc0571e6f872280b96758410be831902bcfbe38b192cb4285c8ccf7f6e98f526451fcabb2f0fcd1595c583a131a4da7c4ccbfed6d03fa579c7c69d46da6f16781ec6394b3bead6b953d8798b5f214e0e552337d4fde2788a786caabe1a32d21a2f33eb9d1f46b1f3ee236b647f26d3249ff0075457cdbfb5069d0c1e10d1c22e0bea712e3fe07d6be8b97527d3a7b955ff96a046c7db1ff00d6af9e7f6a59bfe247e1a8fb36a99fc8035d5465195648fc76bc5fd5f9b9af73e29f13a0df1ca090d26f91b1eb9cd7d29f0c2e522f86fe1e6c6c636dc6dff79abe6cd5275ba108c748d7f5afa43e16cb03fc37f0fac83fd5db63ff001f6afad8df767c54dad91d0cd73e632c8bc91d454d7174b721212db011924525b5ba9676c7ca79ab371a5c370227076b76f735a1890a9559047c85c6031ef53cf8b950a00c0feed549d6491bca946d29d08a9b4f98dbca571bbeb4011ff69a07648973331f98569bdb916fb8fcbc77aab696d0473c97180aedd0354d71746ee0f2430dc4e38ed40110d3d44264601c9fe2f4155e1b22a0fd9a70ca782be95ab1580480445ce71ce3a1aa22d92c1d917e5ddd3eb4010da4b25ac6f1cfc153906a0ba9a596e22fb3c6658d7ef1ad29c0dca5b19231cf43525b1f2ddd42f96ae2802a4764d7a80dec623dbcf1524321b57758466027ad45a88996e2311bb3a93c8357d808e361b70a073eff004a006171260bff00ab038fad45732ba459db9cf03e955f4b86e27965f37fe3dc3656b49dd581c1181c60d0063bdd25bc7b9cf3fdda65b6e3a924f9da98ab3aad8c4d089f0415e71eb50bb2aaac721da719140176ea755e777cf5966e19afd4b31e07352dd5af989e62b1cfbd3ad6210dbb4d328618ea2801d3dbc37cb8ceec0c83ef53e9570821f2e4c2caa78fa552b458eeb950e0e71f2d5e8343532194c9f3e3a5004b7d6915d5bbacbd08eb5567b38ece25f2c122a5bd82e9616452a78e0d2db5d09a211b0c3afad003dca4c863f300aad0c4819d0c9f2a702962d352459591ce4718a8ad2da42d2404aa18f82cfde801d05d4264619dc41c66b48a8922f940c9e2b37fb044adbc3804f3f2f4ad1b3b736f191924f419a00af66c11e54978c74aabe5bc734b267f76dd2b47c8496492390fcf8c961d2993c11c96de4a1f990f3ef402389ff842e6b95762c7ef66abeb1a4ce7c47059a3030a5a86727b124ff857a65c5fc302809b0e7b572baa787e3d5f53bbb992e7ca9521dfe5a756500f4fcebcfadef2491ecd3f75b390d3a3b88d358b0d397ed22e1445f6a1ff002c71d45769f037e1c5a5d78c352d7758850e9fa2a2488d38f965998839fe9f8d63f802fecf4df07a2421aef559259258e084649cb900be7b74e95e87aedcea1e15f87b6f6f3794356d5271c439f91dbe54c7bae73cfa5744611dd9cf3a8e0ad3d53fc0eaae3e24eade2bd75f4bd16cde5860054c208510c6c46ec9ce33c0efd2b3fe367c2ed5fc57f0e6e24beb6fb528026b5bab360cb1043d0739cf1deb89f0fe8d3f88a1bed3619b1a3e92db6eed5090fa94e002f293ea0100723a1ac0f86bf1e2e3c21f1096cb41b56b9d2e6d520b1b8d186e6177148c1760cff1673deb6751c95ac70c959a72d9f4ec7ee6c00886318ce147f2afcf7f8d3b2cbfe0ae1f0ae7b91fbabbf0f45041ef2ab5c93fa31afd082aec2320e0606457c13ff0528f0c6b5e00f1cfc26f8f5e1eb57bb93c1f7ed6fa9a44a59fc97da55863b01e683fef0aa6ba99a563ef79c1f2989e46d3fcabf3e3fe0917fe97a57c6bbf8062caefc4b1b40ddb0124ff00102bd03e337fc1493e1559fc0dd4757f07789e2d5fc5ba8d8bc7a668f6eac6e52e1d70a1c638dac467e95bff00f04d9f839a87c1dfd99f485d62dfecdae6bd3c9ab5cc6460c6b21cc6adee14f3ef4156b1cfff00c14e3e2a5df85fe0c597c3fd0a432789bc7f7e9a55bc687e610e479c4639e098c7fc08d7d0ff00b3ff00c29b2f81ff00073c27e0ab389228f4ab28e294a7fcb49d86e95ff19198fe35f1c780bfe32eff00e0a2dadf8b15bed9e06f85b6c2c6c24439864be2c7e619f5f9f3ff005cd6bf42f630cfcdb813ce7b7d28b8844c85c9ea0d7c97fb406b5a2e8ffb435b7f6e790f613f878c2e928ce1cb3ed3fa1afad5727ad7c09fb7079be29f8f56be14d091ee3c4327877ed8ca48f2e18d246c3377e727a572e262aa5368edc0b74eb45276f33cfbe297c4ef847045e1eb5d116d935bb18f75d49167610235ddbbf1cd75fe2ef837f07fe32e9b67f12743b8b496ef45896ea4b7b26203ca183f21b9ce457c6ff0fbc33a0f8c34bb9b19ae23b3f105bdccd14f2487e50dbdb3f98c62aa4727887e18f89aea0b2bc923763e4b156f9655cf2be9c7f4af9472f673517a247ed0b20a95708b1142af3df5b773e9ad675dd975970ead2c80ae7a2a11d0d78c7ed2b74b7da7684a645cc134f2e7d95001fcab3ae7e267881a2495e169140fdeaca3a11d0fd3fc2b93f1a7c407f117876e23bdb24fb588dd227c1c02d9c9aeda34396a29ad8fcff17514632a4d59add1f39cd32176b6fbccb0267f4dff00d6be98f8789bbe14f875e35ff576fd3db7b57846b7e1392c6f2d6e2d636b8f3ed2294ecff6f191f5e6be82f06a5cd9f84749b2f24c4041b4c6dd5793d6be921352d11f21520e3ab35edef88c3aa70cbcfd6b4e1757b32cec060e714d8628a3b758400587defad46d6f10fbc481d87bd68624858dec58846d41d73deab436b2cb772313f7455b8dc0017217d3145c38494ba1e08e6801dab1856132a8c11dab37455f3d64b82782d902a6b843a8c6115f60ee451142963098e262dedda802fcb7a17711f7fb566b69b35e4c26924f941c802a716ce90b4929f9ba8c7a54d0ea36f120264c718e3d68021b9d3bed7180242aca38a845db88b0cb974e07bd4b77acc5181b50907bd32d499e3257ef1e8de9400cb4be2bfbc987cddc1ed5665bf8e5859d5811d80acfd56de482252bf3bbf048a65a58ac3005c64fad005ab7d5e2946d76f2883803d6ad4b78b6e8a0e1949e08f5aa634789c299b93d40f6a73d9c71a92178419c9a008a6bc7ba9406e230795f5a9b54845eaf98ab8741802aa083738983e467a55b5badff0079c2b74cd003e1d3d2dad42c921734c9f1b1628c31f6353cd3aac4cfbf183d2addb309e20e39f4a00cf6826b58964540ac38da3bd58b5bd370a370d9277ab572a77a3741b7a55792046f9ba31e062802d79c570461bdaa19d51a41222a83dc5665ecb7166cbe5b17cf51e94c5bc756c98f19eb401652ec477bb17e50dcd26a45a4de54e303a8ef517cb3618a0320e8dde94453ca9e5e30bd33eb400eb4bf4fb347b9886031566391c138248c679a82d74a8ed8e1cef3d467b55e466705154018c66802b42c672f32f2471814b6f079b7cec1b6f1c8aad6574da5ccc927cd96c83e95727ba889f32188066ea477a009352d3e679637318d99fe1acdd42cb52d42fa4d36dadfcbb7ba8c2b5d91ca2f715d7786219a75314c9865ee6ba3874e99db010346ad9e95c563d6b993e1af00d9786f4f862d39517e41899c7cc7d7f5cd731e3fbc587c51a579d98e0b559ee5e46ee6281e4503f1515ec10e98f2f9512602ecc8c7639af15f8976d25c78d9610b897cabb8501e858dacbb41fc715b2d8c2a1ed5fb3978774abdf056993eb4a26d3ae17ed7314ff5936e7248fd05761e2ef86bf0d3e166bb2fc57482087c2fe1a945e0b151f3bdfb36f87f00596bc8fe184bab6a5f0a3c373e8f72b6d3dadbf92ea4feee4903370fedf4ad34d42f7c49a45f7877c63a632585c32457108ff5328ddc94e73c75e6ad3b1938a68fd5d8c878d1bd40354f53d3edb55b79adeee25b9b4950a4b04aa19181e0820fd6a58af2dfcb4559a2202819122e3f9d37ed30ca5b6cf13b0e9b5c703fc8aab9cb63c87c3dfb1e7c13f07f8a13c4ba3fc39d1acb5b8e432a5e223921f39c80588ebed5ebcd02b42f0bfcf1382a51863e5c11818a4b7beb69309f6985e5eae8245254f71d69e2f2dd70a278b279e5c73fad170d59c7fc33f831e09f83d1ea30782fc3767e1e8b52b9fb5de0b5ddfbf971f798924e79fd6bbbaa82f2dd7a4f08c75f9c7e14d5d423030d3c4589c65641c7e668e643b16f757e5f7edabe371e07ff008287784af1599527d02cac2e821eb6f34d721b3f42a2bf4d5754b5e8d776dbbd04a3fc6bf24ffe0a52d1bfeda5657e85665b0f08da5c02ac0a975b8b82a38ff3d2a66e2d58d28f34677678778ebc1ade1bf8a5e2ed121fb45ba5aeb1e725d6309b090c8c7d4104038f4ae93c6fa1cda50b68a6bc4bed2eed166d3b50b73985a36c65909e7af5cf35d2fc7af1ecbe209bc0bad32c71437ba6406e1a35c6f9590060ff00ee9c8fa0af37f0cf896df4d95be1fcf0bc9a75c48d35a480e4432caa59704f6270bf8d792e8c2b2941ad51f7397e7b532eab0aea578c77468bebda8ddeb692dfa47048b0084c6a3e568d7eeb7d4e6b4a7bad2ae620275888efc5626a5a74769a7493e2e06a1a7cbe54b1391f347d379fa1cfe759f22c815f6b79ab8c83ebed5c7ecea61d59938fc7c337c44b1118f2dcdabcd2346bc9a57b322299915421e8aa3d2b6f418134cb586232fda022e03b753cd7136f28565dcc4051b47b0aebf4b8dae5227473f3ae41af4f092e66d9f338d87224695ced826137456a73a4775229dd81d6a85f19e68c46e0e14e326886710154619fa57a67925cbcb660331f38aaf04ee8db5d0fe35a115da228650722a32e670cc383eb40147eccda7c7b51fcd1d188ed53c61a18d8e43a761dea9b4cd7531894e377356a3b59146d2720d003a2bd5b91e50538ef9acf8ed7ecef24920fddeec02699704424f2432b73f4ad586382fadd654fde0230ca3b7bd0045711adc41188c0657e38abb6f682ca0f2c724f24fa566df2dce9b1a9b520c67b1ed565e6bb5b179d88ce2801d24aa8adbbe673d07a552926fb3c6bbced27a67bd588668268c48bc93eb55b52b696e9e2d8385a00bd14d3488a7660018c9a64f1492a10f28453562dae3722c6c447b460e68b9915d1a3521dba8c50062b6fb6992ddd4ed3fc556d6ca04e58166eb4cb91723ca2f1e431da5bd2b685a2f924f7c50060eb0b888919049e055fd33568e2b28e27fddb6dc73de87d3e57468e5719ec4d471e9c12040c41751c9a00d201a54f99baf4fa554ba59add77a44d263a6296dae1548121c11c0cfa55b9599e27239503340156c119819a51866fe03da9678d65561c2b7a5430ea76fb48909561d054ef39d4a31185f2d3fbf400f8a28d132d804f4a8de4662429c28aca9751fb3ddcaae728bc0ab304f25f232c430077f5a00b02409d7e627bd4877c70b61be7c671593770cd095f30e233c123d6b46da44b74452dbd7aeea00cd8e757bd2256057bd6a02ad0858b1b8f41555228ae2e647030a2a7bcb2748d2589bb8e2803dbb48f08cb1cc19e2c161c8ae923d0a3b4210c64ee1f31f4adab0b15f2c313ce056bd9582b02cfceee45735cf48e28694f6aefb41500ee5cf7af24f8a5a3ad87c42d32eee509b6696295d47565de0363f026be919348d9223e46c2d8c57997c6df0eb5df87975054f35ad98070a39f2cf04fe19cfe156b53299cefc29f0b4fe00bbf157c3b3324ab24ab7d653ca7e592de4258853ec48aeb75558a68e0d4dafd5e0bdb69965d29bfd6235b96898c7eede5e793deb37e1b0b6f8a3a56996f0de2daf8a349522d2e9ce3ed16e0f084fa839fcc575ebfb3278c3c4b25fdc8b987c3e8892c91deeee3cd91705475ff007bf1ab71ec63776b9e4de0df1fe87aa6a02ce1bd934bbadcf0bd8df4edbc3ae770c838e31eb5e81e15d62ebc25accb6d35dcb3d95d10c53cd25214218000e7b120fe35f2a7ed39f086d7c1b67a259e91abbdf1d390c53156c379cdf79b3c67bd65f813e396b5e18d2ec6c7508e2d5aced94a4af9266c718f6ed584e5c86b4973dee7ade97790f80fe3aeb3a8dd5d5c5948ac96f22cd33e0ee456f300ce30dbb35eb53da3dfea7fda4fa8c8b18b662922c8ff003e471ed5f3978cfc7ba47c6cf12e98d26b0fa65d58592c6d1cb80f21524af41cf040fc2bd2b52f889aa7863e1d5a681a05b5d6b335c3e65bb97691101c7cb8eff5a994d5871835d0e8f4af12b4697ce97d3c93b3a471fef1bef739fcab06e26d5b51d5754d6af3549eef4ed06095a7b979980f3482163183827a1fc6b9cb2bff00105d886d2dac67d352e1b64d737b8e4e0e4ae3db349f12753834ff008747c21e1e671a6c40ddcccc7f797131e4e7d466b95d448e88c1be8792c1e22b8fb60992faf060f469dbfc6a9c10378b3e2fdac52c8f2cd7ba5b22348e4b2ed39ea7b1edf8d635b37976e064f99ef552eaee4b0f13f87af8ca625599a16957a8de3007e9fad614dfbfb9d95a0b96e8f62f19589d57f67ed0ee25b8375a9f87f5a169a974c88647cc6063d1194579dfc4d817c27e318e0923ff004693cb6b2b91d02075c73ea073f8576bf032c46b3e18f893a15ccb25c497e8e52d4f24cb0e7711ee502e2b97d734d8f59f8776d6f35cbde49a5982f209cf2c22246633ee01c1aed9697b753cf859b5746b6bf72b3c963acaa867be81e0ba23a6e18cfe7f27e46b2f41b932d88873992190eef5a9acef62d5fc21791425cc800be8811d147ca47f2ae73c35ab81aa5e47d9d378fad6559f352d7a1db0f72aa48ea678a274e060d751a532d9693652e7958fa7e26b9392e15dbcc1f7476aebfc3a22bab04f30fca4703d2b2c03f79a1e63f0265a174daac2085db8e09a8ce9ed0bee53bfd6a68e0fb0487cbf991b9ad053e747b8003dabda3c0333ed461da1b0054a93868c9040a6ea3242a52303329385fad3e5b4471182db3239c50066c3115d543272a3ad6cc85630ae1b2a07e359da70f233249c96e2a690c36f2aabbf327207a50040f124b70c5973bba52db69f259cbbe091954f553d08ab2e0ef0140e0f14d96594ddf947e50a3766802d01e602d2aaeec70a3a5472ee68846aa087e083da87210abe738ed50492bfda5b6f402802cc9a74091ed53b557a114919528087076f5a2dace4bab6ccac573501d23ec976a564251ba8a0087558ccb6ccebf29ec451a4daada4292c92132376356eeeca76c228fdd96cd361b65695b77cc14631e94004d30c0cbe5739c56929de808e847354de38548053155cdcbc00b67e4078a00d1b98e3b88cecdc1c74cd618d4c5bdcb4571847071c74abe2f65bb0b22aed06a59b4b82fa2c4917ef9b90d4019f3c96f73921c820755a7e9fe6344c43ee1d306a5b4b2b48b3004cba9c1fad4f732436116d098c9ed40152ff004f85aee0c01ea6af46cb1da9e3a76159d05dc77056663f75aa41234d0b88864668032eea25bb91d4007737515bd0402ce2541f2f18f7aa3fd9a6c912643bbbf353c7a9c4f17993f0c7b5004d2aaeddb2fce879e6b36ee08d862069194fe94a75852ccc0653eed5ab1ca963c0461d4d005488496ec88c9c67a8feb561242a46d7dca48c86a98bc7bf6abef46386f6aaf2c08974912b63711fce803ec9b5b2c46b918e055eb75107dfce0f4a8e262db40f41529672c508e17a5729e916a38d65c971c74159d7ba2a5c40f04b187b57468dff00bc5581071efcd5d8bcc1cb70bdaae5bc52bc81b188c73bbfbbef4264b47ca1e2bf0bea5f07bc44ad0c12be9b2beeb59d38d9ea09fcbf2adfbcf8fbad7f653dacb7af05b24782e641b49fef75ebdbf0afa1bc5be13b2f14e8b75a7ea118b8b2ba8cc6d163e64cff0018af9375cfd86350b599bfb235dfb6e9af21923b7958e464f4ad5cec8cada1e722d17e3a78b9e0b9d5e0d1744b7cbfda2ec91e71f6c77ac4f8b7e09f0f781adad86917b36a33370cf211e5fe18e71f5af4b4fd96fc7760367f64ac918e8ec70bf860d57d53f64ff1deb5672462c22497ac4d293c0fcebcf949d4763ae0942373c07c3be0d1e2ab3bfbc8a5315ed9c883cd1c1393f28fcf8adaf08ebbafdade22d95e4eb6ed85950f42075af75d1bf675f13e81a35b68d70d6d1ea77d32cd9873cac3f3907355afbe0df893c27a54f3de5bc4896c36b151d79eb58d5ba46f4da6557f196a534115b4c2368f82a833807155a589aecf9b21ccb8c6ef6f4aa9696ac4aca433230eb83c569089634dc5b1f5af3e4d9d715138cf12782248d3ed968a08232cbd8579a788ad5ee34bb88303ce8c79abb7a860473f863f5afa0e1b98d814624c25483c579cf89fc29146d737b6477fce5dd7fd9231574e7ef0e6af132be15f8c6fb49f12413d84ab05deb56fe5473b748e71c1fcc62b7348d2b54b3d77c4d613c4d6b6d15a98f6b0f90c87927f1c5705e08f0c4de23f15c7e128e736d25fceb2584d9c18e6cf033f957aafc4ed53c53e1bb1bcd2f5bb2f2f546221be70a41054850c3d735ecbd6099e54749b39ff0001d84d6d753db5f5ce5a589e08a28fa156049cff00df22b80d10341e2278d8709b9011dc75feb5dffc3c335cebd608f113344923ccc7f8630a403f99ae3344b67bef184f1c3c80edfcab1de93366ff007d13a132f99f71485f7aeebc39b06956e5b8f979fceb9b6f0ade86e64554fad75ba6692c9a5c102b65f675fc6a704ad265e3dde08b37170b0189865958e0fd292f2554981864668cf18a5d223dab3c37037056e09fa55f8ace188e57e6dc3a1af5cf08cffb3acbb271ccb1f2a0f7a8d8c9248e47dc51d7bd5fbab3222778ce1c0c8159f0fda1edc4807ca4e1a802d5cc31989a2271e6fcd55e2b182f60065ebdaa2d5c4ac914918c153ca9eb8a96d26f39e35552a14720f5a009a18962411af0c0f04fa5432de4715d185d0b123efd6a158df3b8638c71eb5cfdede9b594c6ea1b072185005eb8ba10dbb884ed6c71ed5159de35c59bc6901697fbc6a2d3c91701e55dcadc8f41f5ade7993ec9fbb40a7fd8eb401521bb120c27514c6b969e4000e45258e9f2db7984e39e94b6f1f9523364139e71400db9d56e2dc6d03daa1ba79a2b5f3070cd56a4024721c0507904d67dc79ed1947fba0e462801eaf26d0e5bf7a4702abea515d2a42bb7706e78a4d2c996edda524851c28eb5a3abdf18122890a97ec4d004da64816cc452ae1979ab324e1941e8739acbb4bf6b94f319761ef9a599def72202030183ef400ac277b9675e84d4c96f70ae5b23046296d2e84112c772a6371c6e3d0d5e695369e728470e3a1a00e785a3c69306383d6ae58c919b44456f9b34b7e104ec7964dbc91daa7b1d3edcc2bb09dfd680269656718f2eb1f53893cc42061bb8abd756f2ac8a04a031fe1ef4efb22610c9f3b91ce280321ad0ce1429c1069f68b7533323b6d406acb2aa5c6075073f855799889db0df29e768eb401b36f6eb001b4824f53515bdb4524e4c9f373d6a819dd6031a124b8c03e953c4cd69082df3b13da803ebab3d524f340603710315b76d870a646c2ff157070473081246760fc715b30eb3710c3146cbb830e7d6b0ba3d03aefb421380d98c700d695a5d8d9853c5716daaaac787f900eddcd59b7d694226c9368271cd4b651d6c9333c8a3b1a712cab58d16a25d71b813ea2b52df73c6097503dea1b2248b0679c4b863c5598d52e03857dae3a9f5aae1d258f255b355d46e24e4a81f9d6726248f34f89baddc786bc53e1ebab7b29ef1a37930910c97246302a6b9f05ea5f122de2bef12cdfd99a66176e8d6fd59f1ff002d33df19e86bd203847490aaee1c676e491e9cd4d269ed3c5e65b8f298f191d71e9f4a8b5cb4acce417e1f7876cac96cd34c8a3802e16241c8f735c8ebbf02341d66e37aa7919ec2bd1ee2ce61231d9e5e0619c7534cf2dc4caa0ee1fdf3d2a7d9a35b9f3878d7e156a5e1188ada4864b76eaa066bcda1f87baa6b93cf15adbc80afdec8eb5f6c911de5c1175147328f6e289f4e82df12db59c31eeea5579ac7d89d1ed4fcf893e0a78a87896deeb4db2759ade4dcad820c6e39debefdbf0afa4752f1c7857e3d681a6693e3580f87fc6ba4c5f671785428bb40304bfbd7b51b38e275911515f76ece3907d6bc7be31fc1b87c541efec5c5b6a80719e1666f438af470ef91599c5513949b3c87c55a5787be15f87af6c34cd45357d67510563b8073f67b5c82c01f5c815e19e0cb63ff00139d6f129b779cc08f8ea7a7f2c56cf8df41f10e812cba7dde8d7367b8e1eea619551ff4cf04feb4cd2751934ad093485942d916f30ee1f36fe99fcb158622a5a2d234c353bcf998f82dee2fde47598fcbc9e6bb6f0cdd85d32d63e5b098cfe26b8d82f4db2b08c6dddc331e95d9f8753c9d2209421910ae411f5358e09b72699d3984528268b574c52fa1319c64723f1abb124d186c73ce6aac76e2e1c4f2ab061c2814fb49ae599fa6ccf15eb9e0924d7b20c93d4536197ed08ca3efaf2454b2dbb7988c70c33c814969104b8b861f2e4719a00b1e4c535c3ef61ec2a011a5acbb8724f5ac5bcbd31ddf9aac4c67a0a1b529244e3209fe2a00da37f0e491cf3cd51d62da3bd81ca7cac06734d82148e1c632cff31aa97977291e588f680725bda802cdb8115a2c6cdf305e4d6a6900468ccc72b5808ad700103681d4fad5fb6ba755f2d73b475140172eefe428fb6aa69774d2c33a30fde13d686494c6708b9a92ce1f2620c701b1c8a0046b7799115df6ed39cd4d344d285c1e00c555ba90dd9288761c6063d6a4d3a7f322646259d3e53f5a006dae967cd690374abada6c3e72cb28de6a15b85b662083cd4275c792e3cb8e1fc6802fce238d79555159497220b995a1e84f14eb885a603cd72d9fe0a9a0d3e18d02840001c1a008a3b837f7012e1772fb56879524414c40340a7ee9aa11aad9dca9dd9c9c6dad4f37036850ca4f5f4a00cb6b75bed45d9d8c5181ca7634fb8b47b671e54b85ed56352085571feb4f008ed59f7a922c2e0b96723e5f6a00b335ace2e62b9dfbc91cad486e94a929f7bb8f4a669b7fbe21e6a9597d2ac8b48d1a594205321ce076a00ce9ad6428661d7d29b6fa28bafdebc850d690942b846e84676d451dc9594a88f0adc0228023b4b196d77ab61a36e84f5a92450980dd33561e4f35d107241e4fa536e2cd66033291401f4258f88ede5004672c0701aad43746fa5790920e7a0e95c5436df68be8ff0078220a3e6c30f9abb5d28a5b5aaed312a91c658571d99df74684768b72b96058f4ab10da21608ea405e45322d55217445787919cee157e0bf8e797634918e3a871c52b32b9911899a39084240ad1d3f53998ec9090a3bd54b68ed65ba74f394b0e8de62d5c0b06761910ff00c0d7fc6a5a61746dda6a0597157a199761caf35ccc3771c72713c407fbc2b660d4e2488e658db3d0ef5ff1a9698d34691919e021106df53512ccd00528cd9ce08a816f8e46d962d98e41917fc6957518907cd2a16cf237af4fcea5a762ae8b8255911ddb2c40fbbeb54ee74a745f3a39331b7257d2a65b98914cbe6c718238fde2ff008d537d5e2c98e329cf52241cfeb51ef0ee886191114291f3f7ab2976cacd81b90f414e9ad2dc2197ed112cbfddf3179fd6ab5b3aed7dcd1c6477122ff8d69a8f41e6783e60d1fce79aa17f10961dce762138071525c4d147997ce4618db9322f5fcea397502f6c6dbcc8d432fde671549306d58e1f5cb28e697cb9ede296dcf04ccb9245701aefc06f0aeb85ae1e13a64cdcf9cbd0d7a1eab108dbcbf3a21cf0c1c5477920385de8703aee144927b8e2f97667cffadfecdb736aa64d275459507f0bff00faab3458cfe1cb48b4cbbda6e201b1c8e99ebfd6be86b99a092628194aff00bc2bc1be2144c9e2bd4d95b7c4b36001d0702b4a314a4da32c4cdca093302faee4860e0f25b8a34dbb96346f3070c692ea149605908c9c640a8ed67dc0c6c39c719aec3cd369eec471295e6aa4b29db2bf4c8a646b2361780bed486294310e4ba1ec68007b18248f6a0dfb6a348e393316dda4703de952e4440b03c1a83edd11b8083efb1eb40166d93ecec43a6707afa559789270db8008c319f4a62e1c6d1d7b9acebc92481f19f94f031400f8255499edf1841d1bd6ae59c6b1dbbc9806aacb1b2c31145f99fa9a8eea1681d56190b3b0e56802e4b346adb54e4d51ba4955cbee2a87d7b55e8ad4c27e7e4fad43a94325f3470c7f2aaf04d0040bb6d62321705b191ef4cb08a685d9d07320dc7357c69e9144558ee0ab4eb7b8531aa05c15a00ccbc9e68dd1a5c004e00f5353d9b3bcc309b0fa9a9b558c4e8898c107359d3ca6d1a1604fcdc5006bdada7fa599a47dc1870b57254568b038f51e9542391ef5a274f94629b776d74675646c45de800314625524ee24e3e94c8ccd04f247bb2a79cfa54d34a2d1779209c600f7a874905a39269e400b3719a00b731458377df603f2a8adadcca8af27faccfdca9ee1f303ec652b8e6aac172db0903e61d2802e3490a4ff0032f5e8f52e7738f9b7563c86e2e6e4b38da83a55f8667f2f1e593e87d6801d13477370d9fbebf2814ff323425598061c81486de255cb9f2d98678aca792442dfbb3247fc2475cd005e86616f70c58fdfe86a48f5385980d85f270315953bdc4b10c6141ec7ad6a58e9c2de24dfc91cd0066179ae7519012f1221e0ee3cd69ce1a4f93ce9060766353dc441a32ca8039e4d525d4e1f3446fc1e84d1a073333d05cc33b06926249cafce7a53ae6d2f275e24979ea4b9e07af5ad3cc12ce0a367031524cac07cbd3bd1ee8b99952cacbecb1a2c8cff0037fcb4dedfe3568db24477891dbdfcc6ff001a62ced2feec8e3b1aacf319a26543920f6a2c994a4cbc6e240b9134bff7d9aa52bcb2ce09924ebce643fe352c91322a8aafa8c0d6e20954fde3f30a4e287ccc92f58c0564679b2381891b1fceab34f30b88d8c8fb09c63cc6ff001ad87db3443728359d77a7c9349e60e154640a9e441ccc356b99ae11563924545ee246ff001ab1a6968b6a48cfbcf4cc8dcfeb4b088aea10878c7deaa72497104a629176aff0bd3f6685ed245bd45b8ddbe507fbde6363f9d4304d3dc4413ce908c75f31b9fd6ad342c57e600ad67df4db2545838655c1a5ca839d8ebf5778238c492050d963e637f8d5d8eef6c1b55e400705d5cf4fcea9d8c6f758926e36fcb8f5ad1b8803dac81060638ab5141ed2467dec86ea58c4734c5d0e73bcd5f82f199192491c1c704b1aa5656b98f79386e953aba4679e6a5c509ce4f626824915981918fbee34e6ff0055b5be7dfd49ac5686ee2ba2b1b6e156a596e62b36c8ccabda9a496c2bc9ee4b736de5aab27cc076154ae56179e37ddb4679c559b2bc98c61ae531f2f155acecdee6e26661f26d24034c64d1de40afb437c8fc06ed5756621b601b8d6745621ada3dddb352c5771ab10d90c780680281dc629232080a70a7b9ab30592c032c32e3b9a2eed556e02897be4d4d3ce0ae41c83de8012def30cd16d01fafe153db5b8b9977b8ca0e9f5acc8e43f691b476e4d6cdb4892aec88fcc78e7d68023966492628a71b7d2a1000b8076e3fdaef515dc121ba55806655396f7a635eb432859d706803655c3478703eb509b6d9b995c952327daab35c165e29f15c0485c672ccbd280105c065087396e41a2e617588ba050c06062a95bea52b48a041b82fcb9c569b2cb71193b36e680339bcc17e825e9b7a0a92f2d22b94b56ce101f98d4125d3db5da99465b38152dcc66e2dc400ed2791401a5b123200c2aaf4c77accd5f52c46218589666c71dab40408ab1abbf55ac548d9e665b75f324ea33da80362d2c2368d0cade6328c61a9d3e9abe5950b8563c63b567826009e6b91291922aca5fcf3a34483391d7d280224d23c8b911f9e5b77606b560d3c2e082323b563dbdb3da5ee5e42ec4568ab3a1ddbbad0056bf945b6304be292cee66bf566c88a3438c0eb56d6d36c7961b8fbd323658a37611fcbbbe6140112a456d725ee267914f4cf4ab6934050b23a81fdd15957b24d7713c71c398f39cd3ad2d22683925185005ad4605787cd5c6e5e4014ff00b5e02b4a0a8231c5539d45b2ab87dc179c56a3491de5aa02a3a5004475183972c7918017a56347a3092e9a5690ed078f7a9a7b33632ff7ad7b1a91ef1762ac684a8e84d2b20258f48901f323603dbb55a30dcb42ca420e38db4f8ae70918d9d454be76490063eb459018d7d34ba75ba965cbd56d32396dbf78d86329ce0f415b17929bb89a3950631d6b2ac99cc7b1fa83f2d3d80b726a293ddc117003f5357eeed3ed766d18fbca33915cdea30112432c2790715bd07da92d832f24af340ee51b23709f7c138e3156dee0a619b233c63b53ed6532443710a7b8a9a4811d46f60c3b52b08cbdd340cf2468acadd73da94c73ea8b90e81d7f84d59965f25c7194ee2b1a067374ecb9519e94c0dc48a636e43381f5ac89acdccb94625c7048ab0f233aed924da2a7b7758225da7771d695808ec03c00c72f39e41ad21bd616909f917b5529a4063c9fbe4f1f4aa06f668a61139cc6dd69817a722d064b1113f20f7cd55328642e0e7eb57262b7715b96ff00561b02b1b794d40c7ff2ce81dcbab7acb2ef2083537dacdc37cbb8ff0078d5af2a39e3385c5456be5da4ceacc06f3d280b8d6bc509b1812ddb357ecb74b19936aa0da460542d0c6ed91862054104d7123490af000cd0225b37fb4407381b18af1dc53351822f2e172bb483fc3de96c20361148253c1e49a6de4e2e618d221919a00c96827b9bb5b93f2c27aa9ad89a7b7b6b72b19c6e5e95244ab34aca48217b2f4a46d3e0ba604860c463da802944b1c7681b3963cd56b4479ee891d31578d87d9f087919e2a2b799609df0a401c1a00d0b78c23124fcc3bd65ea4d25c5e8008c0abaf711ec672d82474a9ecf4f8e51e66e049e68033cc450a82a466b43ecf1c61727b545ae5c1486311ae58771515ab35d6c32305c8e87b500286413b94fba463f1abf132f96aa0fcc2b3efec5e192378a45d9bbe61deac3a607eed83b75c8e9400fbad3d2eb97187ec6a8dc5bb5a3803e7a7497f70b94908c1e38eb4a2f826d6241fad00568a52c11dcedec54d6ae9f1c76f0f031b8679ac5588df4a6720ae4e5476ad98d259216de5718e02f6a00c7b87373aa2a81bc28c66b616216d2f9846ccae322a9ad825adc897240239fad5c0e1f86cb03d33da802bddddc42457493320e9f5a82e266823b7919ce41c9a91e0844e08505c1c8a5bc5f3d40655da3b5006c165d9bf70c95ae57edc22d5d237932a73f2d68433a3c60f99c2f057b9a8e5d005f13328c15e14f7a00d049901d9b703a8c5413343738327ca01aa6b14d64a11b733038c9a92481ef6320623c74ddeb401716d2cdc001f9fad50d2e730cb35bb9f933c5411695736b27cedbd73d56b4d2d2de62a46430ea3bd004f73b6400301b3b5472c20aa2138ddd40aa57f68f1a0cbb145e462a1b1bfb86de0a6e55e149eb401af1d8220f925c11eb55aeee65b21ba4cca87800763562caf924e26428fea7a5417babc4f88c282d9e9fd6802b9bb6ba9d502150c292eed26b62268c67dab41248b114bb7ef7031daad17c26c72307a1a00e7ad81badac07efc7515b76fe763e7fb9d855758a286f0491b052cdb79ab37770b1e15412c7b50055bc02125a05cc8067159f0ea8f72acacbb46706a49efa482f15ce318c11ea29f790c78c81b15c647d6802bdcc0f77728236fdda8e6920d2e4131dad56ac6487710af8ecd9a73a4a970c2339039cd0046b62a8b966dd4926238c6c1c0a9becb288c9e9fef516b0b3960ff367b8e828033c5ded62366e6a9e380dc425e44d817906a587481f6c264900f402a7bf26dede4895189c714010bce258e248f920d50bf888bcdea3f7647268d31da265f31583678ab77799235455ef96a00b50ab8801dd556f74e9ef644994f0951477a3ecc061b26afda5cb471282d90474a0073473470a33f6a7d9131b33af57e0d437b7fe640625e18f0335269cc52d8061f303b4d0068611d0c6fd1c60d738266b595a2fe00d5d010850ee6c719cfa57317b3ee91a5452e8c701475a00dab3b6fb2233139269e97e219143af1d8d52b6bf7bd072bb280c67bb8a36f9d5477a007eb92cd70a2481768518a8ad54a59891c83237506b45dcf96c98f6aa474f2eca59ced1da80239a64101dd1823d4549a7dd9689997e5506ac490a2a05540c3d2b3ec6291c4b9262407ee5004b705936ee6cd1e746b3a9c819a885a49733b02c768e82a3b5d3c2dd49e7c85829e01ed401a17b771476537f13baed5a21b67fece804670e06589a89ed207cfcdd3a558b5bf8041e43365c1c834014c6f0dfbd197ed4971090bb98002ad4e9f6b0550fef07434eb8d377da80e77b500526bc8e0658e16057d6b52d2ed15ca13c1ae6acac5637781d71203c135aa2d84403f9b820500685dc88c8e8473d4567db5d4a57cb74dad9c0cd5cb12932a9770cd9fe2ab77ab1412acb36318c291eb40152cec99642f275ed51cae0cc52ad26a70ccc08078fd6b1bedc25bc7c2739a00b5a722349280a320f4ada59123b72c72ad9e57d2b9cd0dd86af32baf18ef5b73dd88236dc3764d0052d42e965bd8803818e7353055c139efc544b6b1dd48b238dcddb356dedc2a6162033dfd2802bbdc35ba33120a8ed4cb481b7f9ea720f38a66a112ca8110069476f5a8ad6fe588f94ebe501de802fccde6db904735931ceb049e5ed39ef57e1b9caed65fc692d9e196e264cfce8d806802369a268c9d872b59d6d0c7733195be473c73e95d1fd993cac9f9bb926b36e218cc52b7943701c3500529a195c46903eec376abdbe58ed87980b30aa96114ba712ec37230c8f6a91f544446dee40f4a008e3bb5bf7c6d31ec7c8a7d8ccf35cc8f27ad3e3b549edd2443b7273c53fec725a3b1e1e3233cd0058b88ada442d27071c1aa33466f248511bf742a6b6b61a88db23ec07800540d666cae05bc52e08e4b7b7a5004f736d6f6ec122fbeddfd2a0fed99ada555daa43719abb20b444c4ac324726b2fec9032b02dbce7e527b500699967ba1b471525adc7d858c332e03756350e95389a1243fef22e1b3de9d787ed4a217f99dbf4a00b2eea48f2c8719eb5977f725f53c2b1c6de41e9576df4a167182ce430ed49756a8d199081bc7dd3de801a8f1ce555976b0ef4cbdc595c27cc0834af1b431866f9b70e47a538e9f1dfc5ba62438e99ed400eb58637f976af14f748d9cae36e3bd66c5134129705997d2aec71b5dc21c7ee947403a9a00ce78cade92877e0678ed5a96b14f1a9931bb70e9e951410a5a7cc884b39f9b753a7d45ed5181e8780476a00a77d35c00ccc4041d40a82d9824b19e883939a6cf28ba23692493cd3665e1c63b714016ecadd8390ac197d455836de45dc726fc022b3eccab7dc72454976d285e0923b50069492184907e6ddce6a39eed6187739c0aa5a523cfbdae588c1c2fd2acdcda068195d8609f96802cd89dd197770b9e541ef52cae88e188e7fba3bd538ed278d550619714d2eb049bae14ed14016d40d99e8698eb1aaef23ead55c6a62594054c2d5994249030270a6801aad6e4820e6aabc50cb7ac50636ae69b1ac38c2bf4e0d47e48b690ccaf9e3045006aab7d9903a26e66a85ae1d5b79e7daa80b994e5c1e0f41e94f16374ae33202afcd00335166fb524caa46e1cd42b24929d8c0e48e95bb3c3088f0d824566cc6dda5560a41ef4010c7e446aa8d215947f08ab4b1bcf70a85f2073834476b6d6f3899f90477f5a73ce904e0a724f7f6a00b97482dd570a00ee6a9d9da032349b3ad477772f3dc45d4a67902a73701d3cb44208a0048e00f7d2bc6c323ae296690a290df313505c426d5725f05fae29ab2c313a924b6680251a9c76aa031fc7d2a41717578998b3b3b1a485212c652a19b3c2fb55869256c32a8403b0a00a1630c96d74cced96279f6abd77189932719f51504e19c14e85f8c8ed50aa4f10c0f9c7a9a0099ad5c407e6e3fbd556d2178242e8e1f3d4d586bf49138ce3d29b1c8252a2321077cd005c92e2531ed61c1e84564cf7cf228b55187dd93f4ab1f6bb813e000e578007a54ff6359dcdc2afeff1865f6a002eee12dad363b03f2e0557b25b6b91b258f2c7a0a54b3177700cc76f9673b4d5b9c436966665fbc3a500360db02f9728f2d3b1345ddca430b6017661f281dea0b8d41671c2e7774f6a643a4cc089246f9474cd00416f70d6d08678d90f5e6ad69f247ab4cccc0ab2ae73ed45d8f35362ae78eb59fa6acd617acd2022265c7eb401b9269d6b20c142c7d699369d0f93ba3e08ed4f495189239c8e29b35e478de236dabd47ad0052b5b35fb4332b79424e483daad25a4b05c89705c8aa177a8c8d76984dab9ad95b90154ab824f506802bcb79279858c4cf9fd2a19565bb2b8f93073b7d6b4da42e01c023b9155a49a01c13b5bb1a00cf925912ec80c18e318f4a96e6d6e6e54324a157b9aceb8b6b8b5bb33265d3ad69daeebd41962a3bd00541792d8caab232857fba4f7a916e6596ea3685b017afa1a4bdd2e49ee23feec638a6e9acd6921575cf3401ad279b2b024091bafcbd85548ed3ca9de299b7993955f4f7ab913329665e770acebf177757e925b7f0ae09a0092dac218669178e39fa531ed4332e39e79a86c12e04b706e1b048e94e5997cd237500334a54b2051d013fed54b75324b2c6a0633e9546d647b92659be551e9535bdcc534fb93911f1401a7792c696815902b0e857ad66077ba04392ac0640156a590cf228232bf7aa09ede796f56e6218880da68021babbb9b14122333003e6ddd854875092f6c5048ab863d7bd5d7956e22914a0208c1aa50c498457e133401661b9b609b029c9ef4c335bc640677c9fba0d5c304289e66da8a3b58ef2649b6f0bda8028dc5a3ac65e35c03cd416b6aee46f6201ea2b72e4332900616a93b2247e8450032ce2559664277607ca2aeda9021657fbfdaa8084c6567439279c53a1fb44c4cc0702801f77e64477939cf6a8cb225ba3f3bd9b007b556babb76baf25aaed85b2c8ff00bce550e40a009aee154880396cfad4161b258dd1c7dd3f7aafcaab21c9e84f15950f33cb129c67826800b9b95b090020bee3f291565269258f746b83ef57534b56b50235f30af249ed51437096cfb1d718a00cd8c4ed7005cafcabd2b462b25962c845caf153dcbc7344c318916aad9492f92083c13cd0053b990c264c1dacbd0d3ad64b93165dbef0a9b51b6fb54c4a71b579fad2acdfb945ee062802a4d24d0c88080cb9ea6af2df042a840008eb52dbda6f53e6739e955a4b40d2f1da802cc76c865e5404ed535cdb5bc90ec2be57fb69d4d532b25d11146704541776f2e9f3c334f2ee84754a00b16fa1c9bff752927b1356a13fd964f9dcca3927b11572daf2de7801506353c8355b57916e6d891ca8fe2f5a00a17d28b9bc575c22b7a77a8f50455b2db23364f61517d827d4dd3ecc71e58cd477ab73c0947dde2803474f810a17da08ed9ab52ef689a339e995c56369da8ecb4119ea2b45efdfecd1b01969385a008525f2a350473fc59ec699757b1cb2081766dea59ba8a81a7905f8b761c11b8d5e3a5d9cf32862779a007068ade250586d1fc5deaacda82dc5ff0091080c98fceb6e4d3ed446b188f7605667f63412dd23c4fe43938a00a1783cb4503e67f7a92d6199d398c038eb497532596a0209796ad58e72e0055c276a00c8769eccb79c5963ea0ad4f044b3aab92369e99eb5acf0a5cc2e8e32a0649ac49acb75d422372b167005004f737a91da3af05fa0a974f436d664b721f9e7b566dcda886e5549dc3756b436eed00c9f97b5005c82659d25ceddc3d2abb46ac58b2807b62b1f46f3034ecee48cd5d7bd0ccaa3a0a00cf3aadc5add3421010dd09f4ad7b01e4c20b312c4e4d509a601b2a80b7ad4d6da94659636fbd4016ae9448fb9146e359b25b6cb8dddbbe6a6d4b50163346dfc3dea95d5cbdcdd2469c6f19a00ffd9	\\xdf554f3bc5f4583c8f118bbcf5cb6b3b1cab313d3ac9553c5d9364bcf5a70cbb95aca33b80ac9cbbd4b344bbac024d3cb024823c137a86bc25e8af3c4dc3b2bc9655cc3c51d65bbc064e303d9347a5bc14a1413d0cd765bcc0a62bbde400293c85f1c8bc6e8c9c3cfaa1a73b4ee2b83a8e41463ca8ba3fbcbb5ff9bcde67463df368953b88cb53bc608f003cf0cd03bd506088bcd59a483b22dc71bc2650863dd7fc0e3d1845d5bb579ddb3c16ea0abd20db4fbd09fc91bb4859febcea1d1abd3881913cf6fc8dbc8dcd0b3c9d9c29bb81fdc63ce78ee03b02a9e4bc5413efbb4f17843d42fce0bb06be0cbb292a89bcc9d220bdf6a1e7bc0601353daba61e3df082843d9213dc3c66872a3cdd901ebd344ca7bc6be90fbc86676d3ced13c93b732c8e3b61cdfa3ce2dd06bd229a3abba3c199bab5a496bc9b65ce3ea8f504bdb2b3683c08efbfbc68414b3ab0307d3b56a7d33c9ff0b53c6f9994bd5b5c873c3a7c493c66087ebcb23199bbef389bbcf438953cc4bad4bcfe9e9e3d4f9b0d3ced0836bd126312bb86448dbcaf612bbdca912c3d538d55bbf9c59b3c0c32363b05d963bc30520aba50072bbd536a87bc3ef7ca3bb5390dbca23fa9bcd418583b98bfc43c25fa20bd41cd943b369002bd0e7265bdbd8715bccdbe323cf2bfc2bc63dfa33c8bfc8ebc293f713cd5b5313d993fd83b5cde9f3be256a93c1455efbcf93d1a3ee872e8bce799023bea46e5ba17847b3b8cee823c25a4173c49ed31b8897ce6bc69e9eab8be3dbd3df59eca3c6e0ae23ab54f163c9056e0bc5b28b23ceb364abca93001bcbf8c5dbc4f811bbc9251193bf3e8fe3c46a3693dc05a65bbef6b943c6d0f743e10a1013cf31ddabc4653ee3b7bef563ab14aabbccf902e3c51bed3bc3a89ab3de287fc3c9c0037bd7bdd7ebc0450cbbcbd6d74bc1673b2bc17abc23afd2fe23ce7d8e9bc11fc21bb85ae53bd6d39543ca401b53c2ada9f3c9f62b83ac4e03cbd925c71bcb99d42bb16a0a1bc1be655bd633b25bdbec519bc468d37bc14fc14ba9ff83dbd1641b9bb988db6bc6e5074bca566dbbbcb25933bfb9ebebc8e75633cd5afcb3ceac65e3c3e538cbdc5d00bbba6664fbcf50d74bcfe849bbdc9478dbc5a74853c3637bbbc312bb43cea9138bc95b6273d2a7eb03d5deaa7bcc9fd5b3d54641e3d2655eb3c27b4683c0d71fbbcfc019fbc2e22493b6baf84bc96801d3da4f4273d8ef98ebc825184bce635e8bc58e2a1bc2405f8bc03b0e1bc3e6134ba563168bc5362febcd2b7fe3cba636cbcb9ac6c3ce22b5c3d20a6f3bb5a9716bc8aa1403d6948343ca9c663bc031f54bd5da884bccbf36b3c98532e3d553e173da31b03bcdd5dec3c611d53bcfb35ef3c2c7e13bd42e1913c5de8d33bebedc3bbb5dae4ba4f2fb13ce60d043cf3ac3dbd633bcd3ba5a812bc971b8fbc93317cbbcbb5ab3b22c108bb2e0b93bd9b5421bc8c0c23bd5305cd3c82c80abd542d0bbba744363d645e80bc09e277bcc11977bb412daebd8808a7bbc3c4083b85b63dbd0cddcfbb61e93bbc3db83a3c1c935fbc0ac511bc0e5b833c18788ebdf2a71ebc6c8d5d3dd4d9fc3c7c682bbcaa87da3cd7d1153d45cebfbae7dbf43cc24ba83d568774bc634f97bbc91d0c3da99f59bc1bd368394d54a93c582a4a3ce2dd52bc8c897cbca0b0a5bdf87cb0bca7c63d3e82c8213c3dbe423ddb27fa3b76693fbd73142cba2a4515bc430b16bc4bc049bc20af8dbcbca206bcfad63b3d8e2540bcaf7559bc01aa083d2d9fafbcfaacb93c653da33c9f22bebc0ce1203b0eaa083bc57c703cff7c8cbc03d998bd703e9fbce73409bcd06d96bcaa3a22bc5f380d3d6c9c0d3dd5e06b3d8bfc3c3c38bf0bbc427c50bb8a1c99bc0494de39d7ac7d3c2d3d4bbce3328bbdb3b6753b0923343c439787bc6ead59bcb17c6ebd53fb463d9bedcbbc834d833c028d503a869f57bc44ecfc3b141f19bce3d5753c100f8b3bf2e8cb3c8d98433d1b6fa2bb1bc3f83c7563023c486e67bc648b273d9492883b5d9d04ba80a0083c34d49fbc824f51bc8fa350bdb922913b507d5b3dda341a3d4228163cd68d1dbd8af6d8bb92b41d3b85d4793d6586c83cd4d620bdcb33f0ba0ea64d3bec8b87bc1932f8bb1bcccebc4387b4bcb6fd20bd93f983bc6959aebc6224373cb2f2adb9d07b0b3c718b16ba6f4d353d8a76ae3cd32dd9bcaca8e1bbb2ac713ad990c53b6b70373c92c394bc9c6dd93c53c12a3cc896c1bc2ad131bc2a0a903d9cc69a39fbc5293da940b63c652a37bd4aa5883dfdbbb1bbff90bb3c307f4f3cbc75133d93d48e3c305ffa3c5b9d8c3a3311d83c9a44303c23a1c23c3a0e403df944ea3ce90fdc3c6735663c7cc273bc807d3cbcaa2b143de494d3bc38310c3c60417e3c2f3729bd196e3bbd0024bcbc5d4b213ba094413cb06b8dbba52f203de4c1a03c085f89bcad47f73c232e873c9975273dc95ee3bb73d4773c69e9883bf61317be08e9ff3c7935efbb1475323d5f4b973ce13d7ebc82a19bbbc760223cfc00273cec56243d70e487bb0e5160bb1258e93978226dbdacf0343df635bdbb4a64703cbcbdf53cf1d0073da672813b19a0123d0bcd7bbcf09321bce7663c3d2ec4e6bcd04c583d751b96bbacbee0bc5a81363c45233ebb3643433c014d453da696d3bcd74cb9bb4f94813c081ff13945091fbbbbb1f0bc5689febba65707bc6b4e17bb795406bbc172403d210fdfbc2e25a5bc6813afbcf026543ddd1e36bcf73a31babb44083decefdbbb6fb06a3c881b6d3c43ab163c8f0528bcf7e7e4bcd02710bcc35955bdb331a63cc086f03ca29b4d3b34901ebd396e21ba3bf4d83c3e5dbdbad1d2d53c8b530dbdc9fe04bde858683ce4928dbc1661af3a435b6a3b2154c4bcd5c1103c396df1bc402aa5bcf67a63bdf3a56c3c3505f2bc3b5528ba38528e3cb7f15fbcb3cf9e3c97ad2dbcb958623da7c18f38e609123db72451bc2963193cc9ff9f3c957296bd6eb953bd188720bd6eb0e03b326c173db9c8a2bca846d5bc28ff91bc8db6e03b23a11fbdbb12113c0a0e1cbd2189123d0105273c26a0edbc8b3f9dbcc3a903bd5fd06ebd9031d3bca91cbcbcf51ea8bc3b39453ddd9c913c2f3b563c2feddc3afec1023b9dcfc9bc0af6133d5899a0bde0450abc973e10bc0f48b63cc4c36ebbc452dabcfd1a223c3b64f03c6ffdc33c7447893d5ff613bd3559903ccbf7433c7352d9bca9039dbc2ed4acbbe006b23cf46495bceeb81a3d2c96673cb02b28bae667553bc07efa3bf41a0abc3f8011bdc0e511bc3c12e8bc1800893bae32ca3c83729fbb033c353d374a64bb8e2a033dbf11ac3d6da3863c5df029bd6091bd3c37efa9bc97a124bcf482b33c55e62c3d757a063c5504113dd5484abcaceaacbcf278173dd804313d6caedd3ca603bf3d6d592b3c3765ef3c48787dbc24381dbca2e5abbc78d3a33c60703c3c69cc143dbeaaad3c37df503d173b3bbc718dd0bccd6941bc83efa0bb79ee593c85be86bb0607b7bbd6119e3c26d4aabce2510a3c0664083caebd373d22a615bce17184bccbc9763c0ffae8b925421cbd358f18bb4f1f253cd4a220bc7f30093d884b763cf2beaabc58e99bbc7598e839cb6a02bdae84a8bd177f163cf07cbdbcbe6c7d3c84de6f3d2684143ceecc783c87f2233d9ecea2b93ab5f6bc4b7d9ebdc47544bca8472cbd0c2423bcd08e48bd0bb024bccba4973806a04abd36513fbdbb25aebc812271bdc4eb48bc2e678f3b02ff88bcafb05fbc452550bcda77eab95dd1703d25a72a3d5ff1a33cd8f42c3db9ed54bcaadef5bcd3588cbb6be26e3a532d16ba87f4df3c3ba724bd4c65b73c040cb43bdf445fbd903bb3bcf29182bcba8ebdbb84ebb1bb84dd523db3b9a23cb5b01fbde3845c3b8b6626bd0e3a8abb1bcf103a0101b23c19ea87bc15eb88bbebdeed3cca64903bf6730b3dfaf46b3d8d49dd3ba6054a3c43e90b3d23f9b23c63c5d03c092e5bbc1fe014ba83a017bd7f56f7bc339bebbb39fc523b6a35973c838be43c6081afbbc3a653bc51dc3cb8ae9b2c3d5974143b0d24ab3cfaaef8baae9db73cfb64f73c8fdc80ba444c693df0741b3d6f5a26bd4dc19fbb7b582dbc6665163cf0f516bcd5ff263c92fc8dbcc29fb8bc0224ac3b20501ebc286e0abd91cbfebc8d2150bdd48c073dd90a863c26e8fb3b9a00babcc7e9bc3ca9f4a3bc7d9e24b9b81eb1bba4b10f3c0c40dbbb712732bdadfc583cff26213a49e8303debb5663ccaa214bdfea5a53e3f7b2c3d6be59f3b9fea883b976528bd017ea93cdda98cbcf8ac453d1df2ba3c	siglip-becc61cc2cc9	t
\.


--
-- Data for Name: questions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.questions (id, source, name, zone, kind, answers, version, is_removed) FROM stdin;
1	dock	bay	\N	\N	[{"name": "free", "words": "gravel"}, {"name": "taken", "words": "a motorcycle"}]	90602464190229	f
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
6	3	5	5	3	\N	\N	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	\N	0.8594	0.1323	0.1685	0.9297	0.9108	f	f	f	house	motorcycle	siglip-becc61cc2cc9	\\x01f801f60401fd12fefb040d00f60a0801f02d1507f917fffefd05190306fe1d03010302fffb070dfbf80cf7f2f2f4ea15fd00070008e5fe0410fc01f701170a1cfef4f102f9f70821180bf004107ffb0110fbf90bede20ff3050df1f40616f908e80cfffd0e0c0401fe081a09fc0ff2fafcfb16ef070af5f5f3041007f60dfbf90505030cfeecfefaf63907fc00f000f6e502fe0706f707fb760a0bf7f4f506f13f08ffe710f802fbf90c04ef0b07f1fbf204fd04d608fff7faecfaff0af5011211fdfd01070105ffcdf001f4fc0027031519f7ffe7f2080bf30a06f1fafa12050a130c1bf815010cff09ff00d3f605fb05fd09ff00ed091afaeafe0808fc0601e603e8e8e908f804f811010aecfefaf7f5ff020c00fe00f40306141dfb0d030418ee080d06131df20404ed0a45faf8eff4030de60ffd0dfff90610ff1c01f3f9090cf9f304fd0d13f40208f20005ec04fdf9e4010ef2fcf9030404fef1fafaf814ef0a0d05f2fd18f906fdf80304010f22fcf8f9020afdf0f007f7fc000d08eef601f7f7f50911eaeffa02f306f9f703100d07121aff0ceb060f080705f41005fc050509f50d0402fb0a0feff60b1513fcf4070505fb11dbf90efc030f090afcf4fd070006ff02f812f205f7e7fcf8f90b01f202fcfae601fc1709eaf8f500ea2fe6f90c01f8f9f5fa190203fa16fbecf706050a0214160106fcebf001d9f6020bf1eff20aef08faf6fe3d03fee5001205e80efeecfae5081bedfc0100e602e7020cea00feeefff60121edf7ea0cf6fbed0408f809f4f320081cf80a1002fb05fbe208ff02fdfafef800fbfbfa0f1b0318ef02060bfd030cf6fb18f9e4ed05fb100507f910e4f9061007180af9fdf012f2fc091319ff03fd1600edfd0d051aeb0519fc0e0ec508f9075d12f22910fbb8fdfdf71100f2fde2ee1af6ee06fc00e2170aff11fae7fbfe1404eb1c06fa101209100b10fdfbff02fc0efd03fa000718ec07fefb0bf305fee7f9170b1224f3f90d0409fcf71a032332fdfcf906f0f30ff8f6fd0be2f0f30cf3f030f7fbee0900e905151e08e4670505f202eeff0111	\\x380b09351413380504350a0c3f12113f422a47090a3e10124c201f45733f4d15144e1924	\N	[1.81, {"motorcycle": 1.0}, true, 107, false, null]	\N	t
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.results (frame_id, raw_label, arrival_label, concept_id, corrected_id, confidence, caption, embedding, embedded_by, needs_image, prototype_id, forgotten_by, encoder, captioner, corpus_version, finished_at, width, height, detector_version, is_thinned, answered_by, read_by) FROM stdin;
1	cat	Tom	1	\N	1	a brown and white cat looking at the camera	\\x0c22d514eba4b79ad99792209b9d739ff421bba669a6ae90ff20039fbe28b21956a1c6a25a969119a32897a3bf23e89a582597a799247c22d29a8f2185a4c7a42ca0ac9f2ea8892126a681a4319b6b9ef1210c280fa4f5a58529782783116f21151948ac39a8189c28a3691773a59daccfa7a4a7be20c6a4dda735248524571995a3339b8c139a98829dd9a6a425032456a6b317649c0f2433226b22bb37c8a7d4270a19bb20fea0182503aafea2509e602528a05d2685a28215ca8a4828ce938fa03c2713203c9101210ba4f890311c7d271da51e9f5ca54119351d6da7f425aaa34d9e0123d826722394213f1a52a4001f65240e22dd20ed21112879a199125930dc9e26280ba38216afa2fda4408eba9e39a1d226c9265a962622af25b9a06d252ea42fa044217f1f5e9b43a13e1fb2a5a934b3a1dca03f1da0175826ee2494a53ba7642ac622931f739f0728e023261e7c2700a125232b9e099761272b907ba129a1a1a1c4a953ac2fa5f620cca08ba45e28f0aaae236da28aa29d2513a7ea1e4c1ef323a2a114ac029785205a28171c05a4fc9c311d322252956b15e4a8b021bd1826a066a80026afa23126a419d7a1c71f7394f820ef20b2a9a3a4cb1a58a48f190423a0a00398ea982e986c1dc723e62205a3501efa21b49bb81d3f9fc1242319dd243499922940240da6ee22d924f122ee10cd1d5c9e6a9dae22829dcaa6721c721fdf188ca61020349874a4ed9f57a5fa2555a49098cf1086a8162438a390a60b20aba3851e1c1e31a551a3bda66d8e4ca2741ea028e7a5e7237499baa390283b1e4424f19a7f26481e5a23202565a09029eaacc32241345a25221fc923ca9a7c967d1ca19e1d265d2490a3a7a18521f81a409aa51d9128199ce09f48a3aa27a488f12320ac03201b23d117f725efa92727d3a2321aaf9d0aa1d124f519c714a9a493261f962721969b6e133ba71d854426882cab286ca1079825a20c24841a312280a001a5b01ec6a34d1d03a8aba2a0a8f1a0e619d1a83fa1b79c7d292a189716e4a077278088cd2700a3681fa0244ca733a581a2191d4aa2a9a0471ff2a7011d4523eb2226245921cf11b826a42757ab64921ca1f818df21a59d639e462d24a2799f2ea83724a5a028281824bc9d8a0aa1a648a530a0b018b727741903a4009db2284d243f25a620ad1a11ab07a653250020bcaa0d95002074224828eca49d9d662640a8631d169d681cdea0c8a8031cafa5ac9626a5b427b824b0a3d7a6399d6ba492a4ff227b29ac24929fef1604250c8c5d2080a49698ae288fa2b3a5c61db09f75aaaa22bc27881fdf2090a1bd2685224d24b1a715a3e41dcd125614b62108a0aca98125d024a31c4f230225caa5209224a547a12b9abaa43622fa9d969cb129a9a069a0501e3e9a081f3225da1dbb273e0a64a3db21ba9fef2ceb1d8a23e81e3694e8171d1e08a050251b21cf1c2626372786213d2688a85021bda11eae25282b1fb5a965a35a258ba423a61b29552874a078a2f628479c8ba155a13fa9589c08a363207ea4b89c9aa215219f289622eba48e2a5b291ca4ca27a9a003a2a6a526257f9fd9a0e0a03723cc28c7a66594691c0d943aa4bda8759be89f142432251f18051c54215b24dd257091ad19219cc69daf207d9fc222d51f2726c5a904a00599a396041c6021b89d1e14839d432be1183a225eaa6382fc1f492c302934a570260021de249f1e4ea652242aa1fb21a2a3d01c2b230b2437a41c28372819a33c9f3ba15e258a9b50ab100a49218fa2b0200d26481be8a53ea2fb1e06a8f6140d0e7d1da4ae85a424206a9f00315f147020f397e60a5e28f5a043265d0f7c24bea33823211e382628a95629c89b559cb89c5b9f3ea552a71da4962647261a2936a57f189d251e9c3420e2a5e3a1ab25dc2beaa43626a41e392285a4459b5898339d4923599b33231e0c772a79981d2541284495689dfe1d6a2357a01b9b2b24222a4025a4a4d114eba69e25a01a4e233612e1a50c990b9d5fa22812861801a5e39faa210ca647186a2bd72e531ed7214d28eea2aa228398f01845189323982223a0642235a69e9d9da6e12014a8eca8241eaea463a8550ce01c312281a7371c06a4e121149e7c37fd1c61a72b9bfba4ef23a220d8282924	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 20:11:03.737406+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f	\N	\N
4	motorcycle	motorcycle	5	\N	0.9977531717821265	a red motorcycle is parked on the gravel	\\x6e9ddba7e3a1f2216f210022671cc6a466a40f1d29a16c1df4a6f4a09ca2bf98b42009a7d42a199d2c246d1f08a5409d53a3bf9c8d964c15ac20cc1d2c96da2410a45c2074227ba2959a869fd29c2f2c5d261ca5299ca5a8d81e5511731c1ba7162431aad3a5179aab26b4212aab6ba33327a4a7fa99ca14bba6bd1c492ab125b02825a7b69a48ab3ba6be9fe526bb10f827ec0720984021b22240a24c37cea89aa437a339254d1d3328f825bcad41a263a486a511247aa9aa19021d3d2ccf1d98a8d0a160a4d6943320202702279d23731e48a22aa1b420ca28339b6da6bc9f4c9b68ab36a5b62058ad25a1b4a4daa425a3129cd926292be888a91d0a2881a815304ea4039e40a45421012087a36e93baa8d8a0942c7a261ca581a5aa23140ebda40c9ce5a589a86c225a20b828f8196c1f5134a1259421b80f9d26cea02a9a5ca2e02b822a539e60a455203da2c3906325a4223f1f829527a8069a242c67230c9bc32596a6b724c5a7dcad4fa587a396a300a8c7a9ca98c4a6191bb426fea4ba233b24809bbe198ea80621362496a1a6aabdac5fa6b4a640a16aa3da22352bc9a4042cad25c021c027a5a3d8a1462561a17424a424aea6cea80fa51da48a237024f0285825c29fe422f59fba220821312698a0541e27a358a230ad81a152208a285523421c659ea19e899cbca5ba2a032411aaeaa1452473a377233525762669a421aaad210ca77daa542232a5101fcea3c1a38f278496d21ec29bedac029f8f1e22a5d7174ba4b8285aa4d4a7e31c8ba9c4a1ed270aa641a00721e8221fa875996027101df198af2af7a4fa24ea2414217ea928866fad139f8f33c822232472a237a89f8b6718daa4b426dc2278a1eb28841ce01d1c28af1b022ae79fd622a12571252418d8a07aacd318cfa422256a262ca0d920b226f724e32241a382975626f626afa01fad9ca4e028c9a07da41ca6432910a5e527a5a805aa761effa33f218d1bd699de25539de425b79fa8a0ac27fea43226702048a86425bb9cb3164a2bed277ca2d59b901be4a15d28472a13a53fa26c2669a8192092a9aca5879e3e19cca5ac1987219aa608242b28da25a4a3a99d2f245920bea5a6a2122307257c14ec24f528012684a6bd1cbba5e427f9a97d011b29e0248a9a2624df215b2bb32996181c28ff25b2249624f514a6a40622179b3924cf28f5a73fa7c3a5a725182bfc2181200f25bb2081238fa5cb27291ebca35826e1ae67209b9d3a294c1958200aa5bf1d4ea02aa9d01d55a5d72210a92726ad1f8225622117a90490ea2602a44e9a771b6ca532290a9c279f519dc82790232d2c072489a229a15d961f870ba23921b09777a6652a4327b424cea8ca176528d421aca4c22114a21523d9a54b1aaba203283ba048a747284a28211d949f0a9c7399989e9b20cda249aa879b0625471a6e976da8a6a008a6e5a083a57da235a525280c9e719c2e250da6f41d739f711875a89825a7242fab409470ab67202427d5256aa5a79a202489a81c11b0a83128b124bca6029deea8eda882a6d819cea50825ab20e9a214a51526cb9c991fdba8b3a391a47a1f2d97c11e629c2a1c7f24d91d761860a3c725b69b13167495302075a4d42267a587a74ca084a471a483a78f8ed4a49f20492596247f2840a10328b3a0ea2148a56c2172a51e178d1d6820e7a7c2246fa6b0a93e9c64290c244128de266e23021dc8a426a9ca1cf622c828dd22232558a6f8a67ea43aa61d246619e61cbf236d9efc1eb9181b2874abe89c8d213a1e4321a41f00a401280fa00b1cb70989a0199d8f23bcad7320e89fac1a702f889b38947e282e22372615ad1aa915a412a0dfa50f22eea01ea85aa922a8b5a8122358a014a539a4259b10a70a295429299a0a28ae215c21829d7d26fe9e73249c1d1d264fa043956821d3a783a139940a241726cca7a820bea64d282724b7a7fb19a32175218b232922a8284123fb20359e9f9817292da535a442a8e9a5a8179e1d7e25d3233d2a70a3faa456272ea64d247e990ba11722991c792bca2b64a83c1795252da4080d8da878a1e79e0022e51353a8c49cbeaab427eea50a258ba86b27829df19a4fa407a46a1722a96d1de524ee1f2a2174107d365a2408a163a21ca4529ecba2f426c919	siglip-becc61cc2cc9	f	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 20:11:03.737406+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2/c8474ad2	f	\N	\N
10	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 20:11:03.889404+09	160	120	none	t	\N	\N
11	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 20:11:03.889404+09	160	120	none	t	\N	\N
7	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 20:11:03.889404+09	160	120	none	t	\N	\N
8	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 20:11:03.889404+09	160	120	none	t	\N	\N
9	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 20:11:03.889404+09	160	120	none	t	\N	\N
12	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 20:11:03.889404+09	160	120	none	f	\N	\N
13	cat	cat	3	\N	1	a brown and white cat looking at the camera	\\xdb20001954a514a0e51937200998da9f9321dfa7a0a58211871e4020162ac0224d9e36a2e71ef9205428d0a00324249bcd2543a654248b22379ddf2118a56fa6519d4b9c37a80f241aa771a5049c729c0121bd2725a380a5a528b127a511e020de0bddab35a834a220a1889522a511ad53a69ca4f2233aa7eca63825de21901e26a39b9d0713821c6b9c00a61225c520f2a68f1ec48ec22416207b24bf37afa64d271914b31aa2a45e2730aa9ea16b973c24d5a194252a9e081832987c26599d5ea27e26ec21b9a06c1dfda20e0d8e1fcc26bea25316dba6041c4c18caa70b2251a5cf9d0a25a028e124c120551805a6ed1cec2330213323e78c6b27a1974f985f304ba0f02703a4141eaea451a4189a5b9814a52f275e27839c25245526a69aa725a7a40ba42224911c21990aa5361cdaa5a634a5a154a42a139d22a727d72524a5e7a4fe2bb521bf22529eac289424041e3c277fa130217c9f819a0127c61913a260a0bfa2a3a9f9aad4a43b1c7ca10fa52d2864aa232541a402a37b26daa5631ec590cb2204a4e4aa8b9a7921fc26311c1ea3f593472375221111379dcbab3594259b9b9461a80826cea2652588211da4dc2043a11b1900228da9fda4671b20a4730b001d459e39a052956098891f331eb9216ca148217b23d014091eb6a02a26b91fb823eb9c7129b220dda63c24be241323749c6598e29ff9a07f2107a2aea5fa1d9220dd1b9ca83523a89f56a5d59f52a5ab27dfa4da94991c45a8822445a332a73a1f0aa63a217f2206a481a49da4ec9af0a4c71c25287fa541245a9baea2282b6a1c8622d79ce0210c1b6823d12230a04f2994ac662079343a24461dc825c01c7c15451f009e262551233ea5c59e5122901d9820272236292a9b809b94a15127e99ce124e3abf91edb1ed8975d266ea940269aa4f1979a9851072624010f5a1d2ca4b6265c9c10220c99ec9b6da75ca16c27df2bf726b3a4f81a4ca5a322ce1e8e24c2a041a5791fcea5c82089a70ba285a904a4071da5a5959ceb947428301d5f13c0a20928e4923a28afa19f20f62150a81fa3981eb220be9c9ca0e39edba7581fd823c922af21f61d078ed927302603ab071aa5a03c1b901c129bd1917b2d4ca4e7a06da93d269e99d727152540a0d900aea799a4779ce088bd1f3a1a349f34a09e2814212c265820cf9808ace7a659231f22f4a9e81eca14c621f42690a391a0c626f6a7171acb9f2d1e83a159a9fa186ca6b29b26a30b27a12465a473a5f79cbea4b9a4a120032c88243020259efc244298aa1fcfa17018c028d3a332a7e71e219810ab9a1a2d276423ee98b6a15026ce1d382323a6b59e6a1eff2015951623f6a007a9ad25c124a519632121248ba4f5151ca6bfa1cc111fa44e1e29a0311c7d2824a024a16722ec94f4124e263120922633196ba11c213d9c922c851a25225622d89c9c93e09742a4f3241322de129129df26f0223c27f7a7012286a08faef3261a2053aa46a4cf257ca580a7b628f928f4a09da10d27c89ed2a301a329a9ab8dffa4381fa7a7749f7ba33a246a296a2238a6bf2b192921a42e290ea30aa08ba55124cc9da8a36f9c8d245f26aaa431831c1e751d8ba59ba75f1ad79d4b20e4227f9a9580c224bd23e4262d9f061ca4a016a0c92085a136216f192f25eaa9a79c3e1f6e9d36956a20669d37967d9e5529f1997c2489aa601dc41ddd2b312950a5de259321e426721896a54922bf9d88235ca149203c223c254ba42224882865a4259cff14d323a09c44a9de9a0824fba29b150326f01f71a4580d58200ca8f1185f237e2166ae21a6261e04a13e31ff116621a1961190a82703a32926a79cfe24fda031202b1ed92676a8282bbe951b9c63a05a9f94a67ca6fea47525ce261629a2a60a14242547a0d418eea68fa0e723152ad6a63a26021d582346a5719998091e9bf31f149cac21ba1ddc2a3694792440288016b29fb21824244da26d9e18242b2b5325cfa4d0a1f5a567258b9511252c154da41b17509688a2309cb319cea5939b7d234aa72216382c012e27225f215427409f8121e399d11f4921cc22ac191b9fe31ff1a51299a2a72823baa60ba99a1d3ba640a80016411dc11f4aa7711d67a351230d1947376216a0a797992aa74f24421a78292923	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 20:11:04.566069+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f	\N	\N
14	cat	cat	3	\N	1	a brown and white cat looking at the camera	\\xdb20001954a514a0e51937200998da9f9321dfa7a0a58211871e4020162ac0224d9e36a2e71ef9205428d0a00324249bcd2543a654248b22379ddf2118a56fa6519d4b9c37a80f241aa771a5049c729c0121bd2725a380a5a528b127a511e020de0bddab35a834a220a1889522a511ad53a69ca4f2233aa7eca63825de21901e26a39b9d0713821c6b9c00a61225c520f2a68f1ec48ec22416207b24bf37afa64d271914b31aa2a45e2730aa9ea16b973c24d5a194252a9e081832987c26599d5ea27e26ec21b9a06c1dfda20e0d8e1fcc26bea25316dba6041c4c18caa70b2251a5cf9d0a25a028e124c120551805a6ed1cec2330213323e78c6b27a1974f985f304ba0f02703a4141eaea451a4189a5b9814a52f275e27839c25245526a69aa725a7a40ba42224911c21990aa5361cdaa5a634a5a154a42a139d22a727d72524a5e7a4fe2bb521bf22529eac289424041e3c277fa130217c9f819a0127c61913a260a0bfa2a3a9f9aad4a43b1c7ca10fa52d2864aa232541a402a37b26daa5631ec590cb2204a4e4aa8b9a7921fc26311c1ea3f593472375221111379dcbab3594259b9b9461a80826cea2652588211da4dc2043a11b1900228da9fda4671b20a4730b001d459e39a052956098891f331eb9216ca148217b23d014091eb6a02a26b91fb823eb9c7129b220dda63c24be241323749c6598e29ff9a07f2107a2aea5fa1d9220dd1b9ca83523a89f56a5d59f52a5ab27dfa4da94991c45a8822445a332a73a1f0aa63a217f2206a481a49da4ec9af0a4c71c25287fa541245a9baea2282b6a1c8622d79ce0210c1b6823d12230a04f2994ac662079343a24461dc825c01c7c15451f009e262551233ea5c59e5122901d9820272236292a9b809b94a15127e99ce124e3abf91edb1ed8975d266ea940269aa4f1979a9851072624010f5a1d2ca4b6265c9c10220c99ec9b6da75ca16c27df2bf726b3a4f81a4ca5a322ce1e8e24c2a041a5791fcea5c82089a70ba285a904a4071da5a5959ceb947428301d5f13c0a20928e4923a28afa19f20f62150a81fa3981eb220be9c9ca0e39edba7581fd823c922af21f61d078ed927302603ab071aa5a03c1b901c129bd1917b2d4ca4e7a06da93d269e99d727152540a0d900aea799a4779ce088bd1f3a1a349f34a09e2814212c265820cf9808ace7a659231f22f4a9e81eca14c621f42690a391a0c626f6a7171acb9f2d1e83a159a9fa186ca6b29b26a30b27a12465a473a5f79cbea4b9a4a120032c88243020259efc244298aa1fcfa17018c028d3a332a7e71e219810ab9a1a2d276423ee98b6a15026ce1d382323a6b59e6a1eff2015951623f6a007a9ad25c124a519632121248ba4f5151ca6bfa1cc111fa44e1e29a0311c7d2824a024a16722ec94f4124e263120922633196ba11c213d9c922c851a25225622d89c9c93e09742a4f3241322de129129df26f0223c27f7a7012286a08faef3261a2053aa46a4cf257ca580a7b628f928f4a09da10d27c89ed2a301a329a9ab8dffa4381fa7a7749f7ba33a246a296a2238a6bf2b192921a42e290ea30aa08ba55124cc9da8a36f9c8d245f26aaa431831c1e751d8ba59ba75f1ad79d4b20e4227f9a9580c224bd23e4262d9f061ca4a016a0c92085a136216f192f25eaa9a79c3e1f6e9d36956a20669d37967d9e5529f1997c2489aa601dc41ddd2b312950a5de259321e426721896a54922bf9d88235ca149203c223c254ba42224882865a4259cff14d323a09c44a9de9a0824fba29b150326f01f71a4580d58200ca8f1185f237e2166ae21a6261e04a13e31ff116621a1961190a82703a32926a79cfe24fda031202b1ed92676a8282bbe951b9c63a05a9f94a67ca6fea47525ce261629a2a60a14242547a0d418eea68fa0e723152ad6a63a26021d582346a5719998091e9bf31f149cac21ba1ddc2a3694792440288016b29fb21824244da26d9e18242b2b5325cfa4d0a1f5a567258b9511252c154da41b17509688a2309cb319cea5939b7d234aa72216382c012e27225f215427409f8121e399d11f4921cc22ac191b9fe31ff1a51299a2a72823baa60ba99a1d3ba640a80016411dc11f4aa7711d67a351230d1947376216a0a797992aa74f24421a78292923	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 20:11:04.865104+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f	\N	\N
15	cat	cat	3	\N	0.8375	a black and white image of a coffee	\\x7f1929a62720372009263f1f73a4d9a14ba1e4946b20ada1cd22e0a4e79ec41e601f1ea32c28ab96f8172a1f8da1c9a1fea36d9ff8a2ac9edd9fa727caa384233e989a2539207ea5759e93a31720fa28da9c77a8cd264021c01a6b231f2743aa472aa5a016a1a92ab4a394234b21afa1e3239ea4e1a3a4a55f8dec156820fe934e2718a5c724c096931e8296db26b71bd0a27224e0230c24f526c90c6037899ccc216ea94d21189db61e30297f25d5a41f21112150a3a72730197c15602a95952aa71c1b2a939c0dcd1cc428699cf49e06230da783a132a862287625b9a6ac1d00235a9cea9aae9d93a2702492a0ab24101b7e23c92506243324b925651466a470308a20cba0529594218ea029a3f5a480a42d202929b11d7da6dd1e1128f622702c97a8271c89a441246ea84c250597b4a29b32a921be974fa6e82a5aa0241c2814331d562a03a41b0e1b243c1e85a44d9a0926bb21089c3ba9f7a31b267023b6a61aa1409cda1b65a83f283a12e71e20a8332084a818267f25f620ca23c926b924272867a99a2097a82ca261a719246eab5228321a32213ca1ca20ef25712dc2a12a25169e03a91d9c0da831286d9bb8a8a4a64f9df5252d1cb79de29fdd26a0a67b25e410e623d51f08a82e987926642428a9d51533a354a411a950258e2763192b962a247228e9278323bf1e062186a2cc8f29a64e26729f399db8243d234f2599a4eb243d0c9aa82a221faa562707984ca5de2c51aafb21202802a1c9a4a61ec9a6262701a7e6aa01a3fd9ed22057a9c7296eaca3aa2fa54b282f9c18a1caa34724f61bbe2105a2d5a523a023a26a2257a62021fa28f9a78534e21ec4a7df206ca0bd9ba9a453a2ac9e22280e1ddc22639d9a236c1be2999f9f53258725d72790252d2421255da4b821e8977d20859e94a4bc1d141953a1b42206a3e59f4f1c8d292f20f0a65123b7278d9a9a2763a8ab287ca45aa754aa192435a8490c25a6e02012214e9fdc242ca3c89e8924e22491a58024c29fe2196ba1bca77c1f3925ab11c3a14b208226fb21c28bf919c21366241f21a7a87d9876a1e6a627a5da20c20f19a09e246e93b025af9fdd272aa3532c4f2567a57ba640a305a2de219a9d50a9de2342ab689f22a34ea7d19882242fa1b717ab9c8f1e451cf32444a1aa257797e4a36421182724a4139fd61adb9c8119baa5f3a111aac621402227a38028222309243918ba9f089f58a1579e0221f11c3f9b09acb42094240c212625cb17d2a61d1e01a53c2295a475219116dca86221e7a002a3b994ae24cea9d32c9221d09ce096382125a211245d206221c39e35a655292526a02665a351a6caa2b6162b2676a113204aad0723241db4998da580a4c5a84a1979a56d2789282a1a8da453a18ba8dd2a48a4ce1cf5a054a8632061a10f9a07289d2894a2c29ca89f9c259da2489e63a27097c82224a61c25e2a37c927d9fbab1e2a49526149b511b11278b2114246025c9a0492116a156a8dca3669d052736244c1e091dcda1fe208c215e25a598d9a851a098a551a99a12f4a33c9f5227369d871caea40f24f8a11118eea855a796a348864824a8a53a1b3d1d1626f3aac32802242ea4afa097a357a769186828dd9c8f16daa662a69e9cea9da8a77d1d5f257d1e6923e2a4daa4471df623cf2315a37a14e198a2a6fb9fd122c72846a006246721a6201b1e5422c8a6f12de2a033a232a03ea1c6a8f9a367287227a309029393a7592b54a05328e8a5fa1c23ab901d901824a9e99c591921af08a11c9710a1b0261fa47312c9230f2a979fc0a25a9953220ea60eadf4a77a26eda5032e2827051f6ea07b26cea6d4a07820bc1d0ba654a27ca5e2a08224001fd8a837ae570482a3168dfea9a11c3b08612b1325592103a5379fd6a4581ca31fec2404a5579bd62a5d1da8a9a4a46fa826a67b99111ed1a77722269dd319e49cf6a5079de3191428dea459a18d224f29fa99ef27f22267218f2847a41623f4a612aedf242dadb228dd9e25a93423cca40999b4a50920fc124b9859a32a241a2e6fa54b14541d5a26f61ef5236a0e9f1d979f56249a1a7ba53e25bb1d672802a5c124bfa433adac200aa7eba2432252a2649f72a043a6e0a15b123720f736f5225420ad185ba90aa4faa2b3230425	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 20:11:04.865104+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f	\N	\N
2	coffee	coffee	2	\N	0.9999333815906798	a cup of coffee sitting on a wooden table	\\xf79205a9b5209ea0fd25761b89240f26a81c562705272f9d35940a255010871a3695aba49726599cb627089ed89111207e221a176420ee174a221f26caa0c7253b1895a6f9a484a4e99ee9a4a6a0682550a4e226c41d0d222e29c127bd25c3215d8b2e23c0a1d229091b6c9a0524acacaba56fa89da88aa870a41ca444286ea6cda427a03f2124a44e9503241524031990a61520b1160a231fa81c18773772a7f723f493e21ce195b0218fabc3a2a024e21c6eaa6c18dda132a28524af9a58144116aa9f25a4cfa01e22879cf91aa61a48a057292b99ad24a09d7fa1ee940525d69e3982c6a580a07ea04991eba1eb24b12409a9b624a3a0c39f5aa604a454a65f2d26a05da26319e2a2a62365a1831bab996fa8a82d9229d1223ba969260ca415ac7826c8a3e5200398e1995b2b6fa689a64b33012028203813c7a579257821d2a12a2b1a15402462a2019e659fe127daa3141c779f30a153ac3519192a9a11a022c8a383a0851a00a53d193d218d9b08233b262b1e0a279617489de0a3ea99ef202a1e021e89a8b39c38240fa3eca15229189d8d2676a66323049f9aa4972b9b205d286d2091168322b615c225fba1b59992a1cd259b2565a49e2657a0d695dc160ba49d26ffa4fe0e5f23e59dfd18479e9da1142401a129a270a8509ae6978f28ea24d124062ae39f411f62a122296613380ff59827240fa0a2209a9c089e13a4ffa429177aa4b3aff41a2fa2b5a6a6a915a83698f3a1851ca721fca951a09ea61f9d0822251d50acb11d87175fa8b1a68d24f9ac04291f1c09a7842107a82e9c001e0c212b22c7a4a22d1aa2601fb028aaa4512320aaf8994e340c2476a1352020a872a34da7e8a72c9fda231fa52e242fa8a69dae28542082a56624568faa22132197212fa351ac37a41c9c6990c424dc241f222c2627288127f39c18a3dca6fba5ef1e1d2f3ba4722652a9bd95dba855270ba63aa5c828802860228a236a2432a09a263ca45026d62540a433a8aca0161d049bf8a32ea123a1f7a08ea60429759cad9e40a0d122911f71a104245220251cdfa3e0a673a5d12868a852a5f0a170181d223025d89865a0bb1ca1185728482953265522aba45f24e72473a0afa6eb29518cd99fd6ab0f1fc0a8a02669282624602868aa142234210d82162c6d25ff9e3a9e329a45267a06c6132f2ae099f3269825a62444a50e9cf59a78a2969da6210e9e42a51cacb42347a86820e52234a25d232010e92298a1da28d6281021d59b459f66a2b2247a1e152a572600a0e028e3a5d2961aa2ba28dba169a8201fa91e56a00d1d4e8ce2291ca2091f5a287825c3a3762453108f9cc19b5b8e841c3921ada6282819ae39251ea08f244d9ff6a136a53c1376a89ca2ce1dc521b4229e24b516ff22d9a71e1c2225951c2f9c38a4f89c1e95352722a841a2df223d2c5825521faf24e7a47c9c0526f5a012289c2634a04c2d70222da57124cd22d623f3a4fa260f1f6a1dedac601910aa24a207a2e92a06a88798832762232f9ce72adea28fa48ea457178c2622a17c9d609cc3a3ab272516259f3e28b9a1d328649284a968a4f915d82006240f9a259a912442236229b02b0497cb9918a13d2500292a257b94941f46200a9cc61feb2530267aa7599b2aa33826e02525259826292394203eaccda3a3a39522bb2290a0ee9c24a4ce1a0ca37d9dafa483a93e23f61b531c0d9acd2545288d289518dda0849f1524b1258428362232a11421521f6aa3fd22b50da3246c1577a90614eb1d6028d8169021efa36424d01ccfa007a59ea77a15e2a0c81f7ea5521d90ada1a4b99fc2a7953040a732a39828942a8d248cac831d2aa606a69328c723031567a958294f2245abbc1e5c1f491b519c311b86a61ca4a3226626f5269e9bd62633981d260e9c88a277233028179ef522659b1a992aa4dfa018a31f288fa131a6e62370a05419bba73f2866a5599b121d90a7c7269292b420cb26052c7823ef9f75a35ea66724462049a002279822a724e5a528a8c3a777a9e3a104a4ff986f1cdda01f2c762ec621d997d2921aa6a41640a720223fa0a1a480a45c9ff52309a90b29c2a4042aa9a1e22a9c1c1428121eef241923fe1f2614eb1f460087a0a388e8369f9c0d1bc198db9744a2c0a813a59120	siglip-becc61cc2cc9	f	1	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 20:11:03.737406+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f	\N	\N
3	motorcycle	motorcycle	5	15	0.9999957267814787	a red motorcycle parked in front of a brick wall	\\x952310a2e2a1ba96eb0d87152b21c9273425699f05a7772563a112a11818dda03923f3a32b2dba2869284292342927240da0839e0128e228ff246d244a28542923a038925e1ac29a291ffd9e67a4fd29e0a286a2e722e6a71da758968ca7a9a5222be2a23619f525112420226aa97ea1e920191f75a2ba2077883a98fc2a262ac52b44a067a7e7a80d22b01d49a6c71c4929892c3223cda7e6247321a13574a5e923c8272b1a65940228f5a4a1ac4a95b3a27918222501a86fa61225d125ab1e1899b7aa019f5d1fa4044e2358256b24781eea98a59d75272c283fa8a51272a494a11ca8eda3322a3ca8e320362153a189a7c3a81e251f284723cda508288aa0d42cb513a726ea9f442043228fa89c260caa7aa43f2efd25daa44f1b21a32fa087a544a518a0c4a375184225ec25de2275a21434f724d322f38e642130a56a2263a13c2ea12ac81eefa9fa225ea0d59da7209ca0c228572254a46b251325e9a450a431a5519e7d9fc5a872a97119631fdfa4f31985a7b7a1c494ac24b11c27a21b282e2644a492a279a7cd26729ca514e4a4eaafbfa7dba589a3b39cef20ba29592219279e2a18a03720bba9cba4bb245b28bba51022582107a722a0d89c5027d925ca9e6126b01d5529df22d629bd9eae2788229fa1c023c7a49bac2d9fda227c10809916189121ce1c8f2058a9212a4c2b10a183a821a39c219d2427122f22a49fbea79895b6aad6aca2a895244ca4591bd5974227a8a2559e68a876a6d59c20a8cba6f89f6f9f571d01a26fa5cc9ddea41aa4162915269f2b73a0882600a0a4259c29a9a57421a025bba0fe27452cbea4e49c752673ad6923683151a4fba0ada629a48b21e62449a8d429609e4f13192435a72428092937a5e42bf79e7da4a4a06d21f72121a65da98e1dda9cc51e2c288cab2e1e4d2c312175288324aca77124a6a44624bda88fa09f285aa88124d1a565281f200a9cbf9c73a5dba43f1e0da38a2881a5bf22b825ec1952a71ba41b2beaa12725dd1dbfa4c0236ca44083882acc2a2fa69b9e779887a655207b2059991da8a123c2a028a154217025fb1e9fa8bfa83f250a9d0ca79ba86128b02671ab1aa7eb98ca9cb8aa9c21a8a049a38a9a762b9729061fa828a5286aa00726dba50229849203293721e523b2a207294222d1a13d20b526f71f899b0d26c59c3f24bb9e3a267329b3aed1a47f088728d428e79bfe15771cb021961e88a51029a0aa05a84129daabaaa01725cc276c254ba5e3a50096b71f099abc23c426032455a5f127a1a76a2516a415aaeaa2aea73f202820831d09a47ca026a558a5a6a80a225a14d02c50297aa413a6c5a5ea223eab332beea9f0a6742188256fa10fa1e7a58a14ff28909dcf29cb9b7629e1a5e49206a05fa1de2436a22b23712879280d9c8b24a99fa6a9c1a60ba30bada8a52d25311e4ea5bba8e6a676243baa0ea090a5e7a6689d6d303f24ef9843a8b1142222aaa44da52f290e9ff2aa0da8edac1b24522b81a5048a89166b1a68a7e42241aa649695249dabb0a0f41e4aab911c66a731a09e2c53a4c9a219ac082425a28a29bfa74924a9266397e01dbba139a6c62a49214a2c66a2e9249a25e19f0d9b4522e81129a987252ca3f3a0f9a183a5c11c69a8daa5a4a29920e82060256c2a5d288528fca64e21e126ca2104a449149c2530a528a4322a23a6a0abc9aa1b28301a399c6d9892204a21842620acfda0fd21882a3b23452a5325eca5b819c0a64026a3a8db250d23fa25ec2ad3155f212aa6ea28dd1980a56220dc2675254a2bca9e9020612b03a65a2043294fb0b7165fa6e119cc315c292ca72a2d3325fd2111b0fca6c7a614a04728e32740a4679dd2ac3ca93727f9a778a8239f7ea4e82561ab6828b022c719e329679fe4a701a23f20722719a431aa7a289b20ce9cea2817a67821be238f2416295aa094a07e9bf59c69a09d27da229327e820c48376247a29e4a15623ed0cc996cd2cb5a83b0d16a51cab8fa20e2a05241926052b85a9730c8f28df245723899cb6a046291e22162f572d9fa01212bba34b1d89a516a5692514a189a4fe9eaf2216ab1caad2a3972294a279a8042efca3d69dcfa9c31f752607abf8a0e72aa12b152287a81f34d49c57975fa5669e3da914a45d217f23	siglip-becc61cc2cc9	f	2	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 20:11:03.814993+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f	\N	\N
16	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-01 20:11:05.784965+09	160	120	none	f	\N	\N
17	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-01 20:11:05.784965+09	160	120	none	f	\N	\N
18	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-01 20:11:05.784965+09	160	120	none	f	\N	\N
19	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-01 20:11:05.896934+09	160	120	none	f	\N	\N
20	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-01 20:11:05.896934+09	160	120	none	f	\N	\N
21	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-01 20:11:05.896934+09	160	120	none	f	\N	\N
22	motorcycle	motorcycle	5	\N	0.9999748759630752	a close up of a motorcycle parked on a wall	\\x64173920baa4441fbc291a1fbda132a0e82036a3621ce922c124b3a36d264da7902718a4132a45a3f62a1ea055a8b31f17a83024ac2071887524f797faa5692a1f2001a2f61eb1a82b9f6d19b2a1762b7328b39b3e269aa8e8aaa213afa867a81622289b3e1da09de12673205da7f59cb32baf9e8820aca182a69da74e299d2a402c65289c162aa936a47c17ae228922791c0728d9a6da1ba61f29a489362fa89d2093a5e418b812e02627267cac5b239620eba4269993a33c22a5a6e12c3e2012aac39dc5a332a99429639b3324331d2aa4e99ce6a85ca2b7880ba495a54b1bfd256ea8d81d59a615ab329d6d204ea6b12510a4b722df2876210f1c702244a9a03047a73616fa9cd09a79253f232a9ce5a7821cc92d262730208b2359a7e92432a679a14ca2cfa0ab9c6a28162b15a19323c333b61e58a6b006dca17ba4c01f98a65d2dbb2788a8739a85a52ea35ea51e1c562649a71c8d02aa6a24d2234325f61e9fa9a4a2d99d3da77eab71a96b9fe18ca594b8a780a2f2a5c3a488a06a986fa6a822d024012120ab5c1d72a5fea5b8ab9da619213ea54d259ba005290c2d90a4222906299129672481a8bda4851f4da311295e28b7a4f1a116a8a1a466a64da6e999ada122a83728baa35624b82adaa086a2182a59176ba3eeab3da49b225229c428c5a185275ca3de2670a7852466249da0d3a04d24ce1fbea9691cc0a0dba4d5a04e88e39ca6ac37a02aa7f121e6a718a00929a0a0f3a3ba90ddacc582049a90aa1782b296e326e0a1ed9f742204ac1fa39a29a82725a35f25c028870ce627e62c06a70fa1c328eaa32505691d4e1cf8a08b9cf6adc29fe531971cb729861877aa6c1dc49beb9e43a2bca50aa3a229689d199d08299ea5dd2233250fa44815d0988b1ff0a4ddac7da406a2d9a4ef9c6d266927a32c0920739f179fe8a4519a391dea9e85aa151e0024dda375a131aa582a59a5ca244d20a1a3d724b69fe323ef1c0624472b109e2228ac1a36a6ba28c320350bb921eca30aa387a9be1c602a9f281d1f13a817a4b321362b0c2713aa54a0181a20a05ea2c3a358a5baa82aa30ea2eb1fea9e771d4c97492a5b25d2a727a061164d16ea24cda602279e213da56418472c041f5c2af724cca8c52cf297c425992577286422b225518ce62700153627ce2948286928902118a2ea154d296fa75a1e252264aab0a90da7d71c4c254c0eea283a25d4a3872525253b28289df82440206eb05327bd9db1270126f6a52b95bc2378218a28b99cc320c920e9aa9529719ee325002742264c225228f9a215a0ac2942a65a29e59408a86c23828cd2233a2b09a6e0a3a924c00cc19c5ea51596b9a2ea98781eab28b3a6eba5cba4612b5e9efd184228de92fe2308230823b0a12ca610a5c0a99a2438286a93e9a9049984271d02f32682a896a6a32078a4191ca71b1fa4a71ad7a688a544ab052452a76919e3283da14c254ba4a22bb20f4c27b9a0db2081228cad5baac2a80d19c72853a260a47ba5f820e2a8b9220baa1128b984cfa5c7a28ba665ab8ca6c8a559a59b2a34222e257ba1af1ccca76e29a7ac089d769bcf27bf982ba8351f41253927e02be5a8c724fc235aa772a4e81d89224ca7d228822173a4a0184f20f6a1c2a740a3b4a86518d52792a0e8280295c028b92cb822a2aa03213ea69c9d7222ab295b1e3c26cda49ca609270129fc25f92d5e24a7276aa0559cfda7f724521d01293423552aee9a50a82fa455a273248e9860a0b625caa6fd235a1e1b2a0fa5b7a34924489c92a869150d1fdd8876280e222ca408a2179d8ca8efadd32238a51c24932c85205221d8299c1430a7caade9a13eaa5ca083a9429936a0a3aadfa882a4a2ab74a49e20faa456a4bba3529c392bd428b723ef2814a102a6d2a1981de319862352a9f4268c1f73a98ba36a9e5295649e462a70254fa8631ed1a8d210a11c43277da495a06f288e226227a12a10228a20f8286819932558a0bd1c5aa771a676a13a2305212926d8157fa4c71d512a67231926829ea425a0261011932b2c2a12a9d09c3ba526214da0d92165a1e6a4a020399749a68ea8afabc828a225882169a62d28a1a60913589a5a1a8d9dbda95024331d9129c524d1a75135da29e71e829c18a87f25dba34a2ace25	siglip-becc61cc2cc9	f	2	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 20:11:06.679377+09	320	240	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f	siglip-becc61cc2cc9@90602464190229	rapidocr-3.10.0+zxing-3.2.3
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
1	afb961078762738fa0e5d1191fbea56479b85e56dc4ef49153e380dd5a7d7576	2	t
2	e384fa287c5417a810f3c477b0b77c577abc41a63cf96dcea479b61282934a3d	1	f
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
dock	\N	300	1	0	0	2027-01-01 20:11:06.072445+09	2027-01-01 20:11:06.072445+09	\N		t	\N	f	f	\N	0	\N	t
house	\N	300	4	0	0	2027-01-01 20:11:06.963706+09	2027-01-01 20:11:06.963706+09	\N	\N	t	\N	f	f	\N	0	\N	f
yard	\N	300	2	0	0	2027-01-01 20:11:03.341166+09	2027-01-01 20:11:03.341166+09	\N	\N	t	\N	f	f	\N	0	\N	f
gate	\N	300	7	0	0	2027-01-01 20:11:03.870454+09	2027-01-01 20:11:03.870454+09	\N		t	{"run": [1772452800.0, 1798801863.866522, -26349063.866522074, -26349060.866522074, 7, false, false], "skew_s": null, "stuck_at": null, "may_expire": false}	f	f	\N	0	\N	f
north	\N	1800	3	0	0	2027-01-01 20:11:04.414397+09	2027-01-01 20:11:04.414397+09	\N	\N	t	\N	f	f	\N	0	\N	f
robot	\N	300	6	0	0	2027-01-01 20:11:05.886324+09	2027-01-01 20:11:05.886324+09	\N	\N	t	{"run": [1772456400.0, 1798801865.881387, -26345465.881386995, -26345464.881386995, 3, false, false], "skew_s": null, "stuck_at": null, "may_expire": false}	f	f	\N	0	\N	f
\.


--
-- Data for Name: stored_answers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_answers (id, frame_id, question_id, thing_id, track_id, raw_answer, shares, merit, is_hidden, taught, taught_by, answer, confidence, is_verified) FROM stdin;
2	22	1	\N	\N	taken	{"free": 0.0694, "taken": 0.9306}	1	f	\N	\N	taken	0.9306	f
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
1	22	27	\N	07	07	07	text	1	0.61	0.42083	0.78063	0.59	[0.16911295469049123, 0.2355914263032548, 0.7135609444798982, 0.6832495369145276]
\.


--
-- Data for Name: stored_things; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_things (id, frame_id, concept_id, named_id, prototype_id, captured_at, seen_at, confidence, box_left, box_top, box_right, box_bottom, is_verified, source, raw_label, is_confirmed, verified_by, part_of, is_added, moved_from) FROM stdin;
13	12	8	8	\N	2026-03-02 21:00:03+09	2026-03-02 21:00:03+09	0.95	0.86	0.45	0.94	0.7	f	gate	person	f	\N	\N	f	\N
14	13	3	3	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	1	0	0.0006	0.9141	1	f	north	animal	f	\N	\N	f	\N
15	14	3	3	\N	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09	1	0	0.0006	0.9141	1	f	north	animal	f	\N	\N	f	\N
16	15	3	3	\N	2026-03-02 21:00:02+09	2026-03-02 21:00:02+09	0.8375	0	0.1293	0.0545	0.9881	f	north	animal	f	\N	\N	f	\N
1	1	11	1	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.852	0	0.0005	0.9171	1	t	house	cat	f	3	\N	f	\N
2	4	5	5	\N	2027-01-01 20:11:03.332264+09	2027-01-01 20:11:03.332264+09	0.9216	0.25	0.05	0.7	0.75	t	yard	motorcycle	f	\N	\N	f	[0.5441, 0.3316, 0.873, 0.6899]
3	2	6	6	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.7721	0	0.0004	0.9997	1	t	house	dining table	f	\N	\N	f	\N
4	2	7	7	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.6035	0.2803	0.0457	0.6981	0.7636	t	house	cup	f	\N	\N	f	\N
5	2	4	4	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.343	0.5238	0.176	0.7041	0.8242	t	house	spoon	f	\N	\N	f	\N
17	2	4	4	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	1	0.55	0.15	0.7	0.8	t	house	spoon	f	\N	\N	t	\N
18	16	12	12	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.95	0.3298	0.3274	1	0.8943	f	robot	table	f	\N	\N	f	\N
19	16	13	13	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.95	0.4693	0.3185	0.5307	0.4297	f	robot	mug	f	\N	\N	f	\N
20	17	12	12	\N	2026-03-02 21:00:00.5+09	2026-03-02 21:00:00.5+09	0.95	0.1595	0.3274	0.8405	0.8943	f	robot	table	f	\N	\N	f	\N
21	17	13	13	\N	2026-03-02 21:00:00.5+09	2026-03-02 21:00:00.5+09	0.95	0.3161	0.3185	0.3891	0.4297	f	robot	mug	f	\N	\N	f	\N
22	18	12	12	\N	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09	0.95	0	0.3274	0.6702	0.8943	f	robot	table	f	\N	\N	f	\N
23	18	13	13	\N	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09	0.95	0.1628	0.3185	0.2504	0.4297	f	robot	mug	f	\N	\N	f	\N
24	19	12	12	\N	2026-03-02 22:00:00+09	2026-03-02 22:00:00+09	0.95	0.3298	0.3274	1	0.8943	f	robot	table	f	\N	\N	f	\N
25	20	12	12	\N	2026-03-02 22:00:00.5+09	2026-03-02 22:00:00.5+09	0.95	0.1595	0.3274	0.8405	0.8943	f	robot	table	f	\N	\N	f	\N
26	21	12	12	\N	2026-03-02 22:00:01+09	2026-03-02 22:00:01+09	0.95	0	0.3274	0.6702	0.8943	f	robot	table	f	\N	\N	f	\N
28	22	5	5	\N	2027-01-01 20:11:06.018141+09	2027-01-01 20:11:06.018141+09	0.3421	0.6747	0.2461	0.7474	0.3639	f	dock	motorcycle	f	\N	\N	f	\N
29	22	5	5	\N	2027-01-01 20:11:06.018141+09	2027-01-01 20:11:06.018141+09	0.3289	0.4966	0.3835	0.5235	0.4868	f	dock	motorcycle	f	\N	\N	f	\N
27	22	14	14	4	2027-01-01 20:11:06.018141+09	2027-01-01 20:11:06.018141+09	0.8743	0.557	0.3318	0.8704	0.7097	f	dock	motorcycle	f	\N	\N	f	\N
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
1	house	\\xf5ec5ebadead20bdeeab163cf8be13bcb0a5bf3c53c36e3b2c20913cf3dec13c08f4943b86b8ea3c5793e03c48e0a5bba2ae86badf43a13c15fd093a88ef503bddb3a6ba396e95bc2cd3d23ced188bbb00c0f63c6501c1bb9ef23abaff1e023c95b54f3c1641e33ab5800c3c0cb0fd3a094d493cd7e0c33c694f19bca0d0b83ce354073b61afd2bc5b179fbc008590bcca2bddbb85259dbc09c014bce408ad3cb3048abc4f4ddc3cf876b83b77a6413c42bc253d7128f83c11abb73c726e383c5fae6bb94bba653c2ff737bcc14d3a3df41f613bcd8f4dbb0299803c2c8695bd7058b5bc43e40dbd9b9613bdb04611bdcb0a8ebcf17183bcc17f083d44becdbcd79799bc0ae904bc70e7273c207a84bcf8bca9baae64803c66a9823c0c5b203ba905d2bc5ea9023caa2dd63acd44613c38d503bd3a80033bdee9ee3e9649eebcc7d77e3c87727eba86479c3ba826bcbab807363cf1d671bd905e58bcc70f943c7b4a9c3b7db14dbd537b0d3b10933bbc633e46bca691903c0ee355bb67088b3aba11c83af94ef5bb59af84bc95ec19bc16cb433ca1d990bbfd245f3b49be543b560b09bce5e02a3d4a5325bb4196953c73feb3bbe5e12fbcd6cf9dbae599a03c88c1dabba85d0eb854b0b8bc0ffb0fbcceb80fbc1a1c29ba2f673dbce05a9d3ce818963cbc1f21bd1eb3963ce36e14bc915af8bbff3dcbbc918280bca08acabccbd1ab3d07cb04bcd1a04bbcb8582c3bd8335cbc9cb8743ca29a2cbcbd51703bdf6e35bb39e20dbd5d0fb53d9b3f323d8c255a3cda5c27bd5316cd3cf68f81bc469582bd39fbce3c18fc78bca3951c3c405500bb35253cbb0f566b3d9ad4cdbc5a17d1bc2a57693efd18003cb509053c1706673a2fd0b8bc1d23af3c83072f3c25393abccc33653d0641a33a63f4873c59374cbc7322c0bb59a6ecbb332afc3cf6437bbc9d8e823bbdd3eebb7ef625bcec6e8abdd6ad263b711e433d8341333ad4f0533ce5f678bc3a6010bccdaa503bfdff9fbc1fac273b8997273c59a771bb4df2603c6b51c73ccb59c53bc14fe13cb9c8f23adb0ca9bb10027cbc0f323dbb8cd41d3c034fc53b3435c03b6e2111bdd16196bb1afc863c0ded61bcfb703dbc12412a3de2f3a2bba6afd13c3cbbcebcb6626c3cc576e0bbaf4093bcc6e9723d7c66133ce6910b3de2950d3c7a1bd23ac758503cbcceb63a034db83cd5623fbc3ca136bb363032bcc692b93cdc56b33c7fa48cbcc7b9d33cd6ee0abc12cababa7c88db3a436b81bcc79bd33c1aeb9fbc17c2df3902e96b3c6e91bcbbd2a11f3bc2d5c8bb6e9d33bcc284823c6d2620bc981e45bc41f80dbd4ffe49bb83b8fcba2ada113dd3429d3c05229a3c57c8403d9165fcbbad1ee83bf13e2cbc924c243dc0c46c3af002e7397ba61ebbbae9843cd3e201bc4d3b143c553693bb3001c1bb5c5682bc48ec9fbccf1be53a1c498fbc1250f6bd5e875e3b4eea45bc6f9cd6bcf7ce34bd2ba102bd78c806bb7a633ebc16ad903b17dd343c52883fbd98170abc07bad3bcaed3a3bbe50a413c209ba43bcaf489bd4b23b63b65e8f03ad9e90bbd9a2bd6bcaaa8913c9e149fbdae76203db4eb833b3726e1bc138b303ca9dd00bddecd85bb00f0bf3b6f74213ce150453cb5e998bc2448b43d173443bc28f8eb3bc3f3153dfb3795bc262e6a3c20fb43bd55fc3ebbcfb0893e2979813c22c32ebc7da0063cdd0604bd26386ebcf9a2e9bca7f6fcbc5b86e5bbda457b3c96d1a3bc07cb853c0bee05bd85b4b4bb5ec2153d337e0a3c5d3db0bc68ca8c3c66caeab9b431553c8e5c223ceadf323c90dc65bcde118abd36d186bc228183bb312d0dbadd7a983caa769b3c43d3433cb171c53cf6e6043de920f03cde559ebb26fb62bce688dbbc3a6ebfbc37ebdd3bb9a3e33d815987bcda48ce3c9e372abd6aafb7ba7b691bbd34a0ea3c3d5bc1bc5c36a7bcf905193dd700103dd6044c3c7b49713ccb318d3cac3906bcee3ad33cae8287bca7fec93c4ebbba3c910b88bc6c6c06bd278815bc38c5a23b118860bb96f37ebc1ac925bc385224bccdda1ebcb7bbd1bc1a89203d68998ebb0098d5bbe3fe07bc3d245a3c1a12f23b3e132ebc9b7a803c0b300a3c90ac843b37d17bbc2dfedbbc1a57aebc09291a3d50010dbd9c33aabcfe0f3ebc52fe0d3be5a1433c5c04a63c71f01abb27990cbcae5f973b7d16143b43e90a3d380b293d6854ca3c67ad4a3ca85f95bc77ec8b3c2ed69c3cc1510ebcbee4d5bcfc593d3d94138ab9d029fbbb1bc37abd4bdee13b170018bdd505d43c22230d3db2b2843ca2fb0b3d7a004dbda98f423c887f263c254403b814c9823de29bad3cd2d9dfbb5932c7bb1b4246bb75adc83caa3ecf383ac5783accd0453d1f0d3cbb865dde3c1c02b33cbfb8943cc57ba8bce5c981bb62a25ebb9cff4ebc29b9b2bbdec0343cdfb3c1bbd546a8bcbf8683bde38c763c7fd908bd540f0d3c4e935c3cc47946bc27a86b3c5304043a151e5d3cf60c33bcd7371b3d2ec31a3d8109223cf6997abb5eace8bb05ca4cbc5736963c7b34cf3b40a2423de7e2ca3c930500bc0b001c3d5d51bcbc4939dabaf03c43bc0232173de4593bbc35200dbd9006e43b8524d53bd6ce0abcafa0a13b3ab289b9f44f3c3d2a7243bcc110e13bb3330b3dd8fcae3c686f78bc9fb18e3cbc6c0a3af9e691bb4e2178bb1056cbb9c78c903b2527273cf9acd5bcd103053da811c3bd9210a73c35b203bc56eb913ce19ce9bb6dc53ebc60cfa6bc4e75673a58bb0ebd138453bc47c9b93b44a8383c0688563c60cf933c1999d63a42ea5f3c151dfbbc22b9833bf234a43c3caa923b32de85bb400e87bc07f19ebb02c2a3bad4a9e63c013a04bdfb1e48bc8ada5b3c4da8873db1fdaa3cfe48ea3b97d0953cb2e69cbc6e8f8fbb8e9ec03c44981ebcbb39023d8b76d33cc88906bcdb71a93dea0f4e3ccb9aa5bc9f238e3cdb90593cabb87a3cc6629ebcc94adf3c8bdee13b643aad3b0c9d9dbdd4052c3b160342bdbf8244bc9bd240bc0a195d3d71bc00bddbdd10bbda58f03c18466c3c8aee85bbe0d25c3db6ce5bbc10d891bc1bce91bca7e9ea3a0a82d13cf04b24bc6384afbb06fc8bbbf85b78bc2950f53cbcaac43a14a2e4bbc1c1073d832837bc9a661a3d3e824cba867630bd06098dbc1614bf3a57f31a3c7bb1803c75e141bbf29d44bb3e27923c1b47683c933d2c3d0806763da284e0ba146839bbc3fc22bc91a5a73cf901203d6f4ca53c29578fba487df23b4dc8083c0e4481bb07b9f83bec5ebd3cd5fec53c4f49efbc011d6bbb2e4d65bc8a09c73c0609bc3ca69ca43c7109d33c2622653c2279123cd5c987bdf79e79bc725b74bc07af523c8053573cc0f311bc55b59dbb2c8884bc39b2593b597461bc75a0afbbb8e595bc5c6730bdfbb0673c76bf7e3b2b528a3ba79741bb339fb93c6597083d21a7113d2498123be2ae1bbc7485f0bb99a4823ce322b63c9370103d17b5463cde3526bcd281223ca740ea3bab4e6dbc51a25f3c4fa7b639d05d943cc67cad3a79e72ebd62ba803a175bbd3be4f00b3dca07db3a82ff313c97d47dbc10728c3ca3f3993b9ce019bcd8e5a0bcbbc0f3bc2640af3a29331cbc7306f93bc9c3afbc7239aa3b85f4b1bdcf2894bc8025f7bbaf38f8bc4f92123e6ff8e7bc4f3d66bc06f7123d4a8e523deea1913c3f8491bd4f64b03bf83ec5bc65c6c0bc746e123d24df783c2c5ba03aaddb2cbdb60a2b3d89db493c999c68bd728ad73b6d7ceb3b3723693bd6118abb8c13663bd2b7d0bc3b8f83bc2865543c41cccc3c72afde3c02b173bb03c3da3c7b5206bb3394c33c0dce81bbab0e51bc41ee6e3c7a0b063d9ce1c2bba8ac5e3c3dae6cbb394223bbad4285bc17e41bbcd50663bc0fd6033df7e431bce228c6bca0bf7c3cfaf90dbcd5742a3bb86cf7bcd4ea073d36cfacbcfd1e6bbb623ca23bebf0f1bc6fd0d83cb74852ba688a163c0169d93c37a1803da0f36e3c50defdbb189b6ebc6db1cbbc57ed8c3c43c7083c432709bc7e35e03cab01533c74d0943c1ca6bcbc520f05bd4162f8bc3ded2ebd67543cbcb48c80bcfcd51fbb36db8d3b8aaa1bbcafd4833d23c6ce3d8fcd383c4511fbba4f495aba1b31c3bc3774d43aeb06e8bc78f1433c46e707bcfd1e94bc240290bca47debbba5a37e3cae2421bd456e213d8a4698bc588e403dee2535bcec395c3d5087933b6270023d4534c23b05d99d3c4d23633cadbcff3b58cf843a965dfd3b88228c36bdeb10bca36214b97af1dc3e79e293bbecab613bca2218bb955efbba0e7e48bc000618bd1463a2bca91a123c	1	f
2	house	\\xd7ab723c3f0342bc564f3cbc9c36d7bae25bbd3929edb03aaf6f253c7a2ff93cc270a63cb416edbbb3aee0bcd1e2ae3cbe5e2cbc0c3722bcbe07033b4c971bbc7527673ce7687ebcef62a53de248173d782a0d3dc64948ba5487263dc4d7843c7bab01bc6159d0bb3f2c003da2471c3dfae29f3c46aa8d3c2b33093dd5842a3da26804bc83f046ba76c34b3b0d3758bb702be53bcfa9dfbb11d08cbc269e3f3d35035cbc0ac150bc2dee5c3cb1bbfcbc1193e3bc64f1caba4785f1bc962fb5bc8740643d324a5cbc5ab7263be6a4be3c571d823c9e01443cfb4f2dbd51c52fbc93111d3c9516e33b88ab4ebc5c3e173c0ceb0eb9404407bbe7855f3d28ca443d9f9f783d6b8c08bc41d8ecbca3d01cbdc6a6413c9ef8b53beb13c9bc39d8983b9012293d4b2a913d5b31663c1799f9bc0bb59c3c9a6e2e3c971ab43e8988aebc94187d3cd402f93c0459453b54af8cbaf13a003d9bac9ebc991394bd3c49a9bac95456bc611a0f3b0f4fa43c361000bdf3d5cdbcea33a23cbb2eba3c8a63d53bea0123bb70dc56bdb31be0bb0594eb3b7d7b9438d6b4693c83feaa3c8d5b8d3c50fbce3b57471dbbc79fb4bb1f99ee3cd189053d6be407bdfd95543a55498ebc5f7b32bc057e03bd60a97dbcf630463d987c07bdd55c1c3c6ab2263c655f2abcb11df1bc1b6e18bd6bb0a33ccbe2033d3bdf683ce6aeb9bcdb0a013d174711bc7f709a3d299e763a12edd43c3c45fdbb8b89083c2265483c70e211bd4f77d33ceb7141bddb4f8fbc4aefc73dc4a5bf3caa3b9bbc03d7693b5a2564bc44d905bc73dab0bced80a8bc7b0d03bc937a78bc68980e3b174da83c618dbd3cd1c35b3c44ae4ebc3d8d823ea1e29e3cce545a3cf65adeb9dc732c3c52fba5bc754f4d3cbc6f2cbc478ac73d5918543d7606d93bbde13dbdf93c5f3ce7c10bbc0697babb13df143c487413bcf237183dc8eb4a3cf57a8abc136aad3cd864a23cb62e9dbc260a8abc382ba6bc7926cabb3ba6efbbebaf18bddc352ebd02262e3bc26eec3bbcd09bbc19513e3b3a90f0bc21e736bc148998ba038a953cb721963b8bda44bcc253033d65c9c53cd78d88bcf43152bceb18efbc2aabd93cea4e8ebb3797943a747f9cbc234bfdbd72d4f7bc0654bbbc252a71bcd06396bbeee01d3c584d373dcf104b3c5020e33c4ec0533dcb0e03bccae5063ca26f37bd736899bc486c973c89600b3de369b7bc2e0b423c3b012b3ccedee0bcf44d04bc3f089bbb01fee93c8129bb3c1838d9bb2912cc3c270eb63b67af2a3d09d15b3ca5b23a3df99cd7bbd7b8f53c28f7503cd5e733bc8208783c46e498bcaf6d93bd8197e5bbab445b3cdc750f3a440d30bbc9cd023bee1a323ca1c0993b0fdc113c94fc2abd6321443da88c693df10a22bc995c10bda31464bcb382333c659d933c62d9443afbdb453c3c72f4bbaabbf7bcb50ab3ba9bbf56bdb2b49abdc24314bd19a0923c5e8989bca9186b3b9e97fabade31e83cb10055bc279bcabb55f10cbd79cccebc1f909abb84fd03bd1a6bd9bc5ff6febbd9deedbb70e5aa3b5f1440bcb6e8adbc4e75b9bb25c69bbc444683bcd2b8223df392c23ceadc733de3560ebce6f3d03c63f7ffbb4380b43c027e333d692cb5bc1c762e3cbbf1b33c1c5017bcafbeff3cb798883d8cc797bcec8c9cbbe0a4ce3c7b6baebdfa206d3cb2f32c3ec9138abcde651fbc1aabd5bcca2685bcba69313c9db79c3c821e09bd70833a3de305ccbbb0e0693a0e16833ceda9e6bcfc87043d2910213dc1eea6bc5d737c3dfbe3debb74a28fbca57414bc99972d3c39ee3e3c1027c4bcc8972bbdf6bfb13b84329bbb8faed83bf386053de88d71bd9bc5c53b1ca2893d2211263cbf9a0e3d045d903cfa74f5bc28158e3c5ebb94bc73be883cf0ad17bd77dd11bcf6dc133dea4a0bbd141b903c3412babcd39a0c3d7cee033cdf4b81bbccec97bbb963aebcf16a9bbc88efc73beea061bca44a113d9d28b0bce6e7573c10fab63ca2833d3bd33aeabc266083bc2260633d50313dbc9ee4a43c81a9bb3b24e897bc3ffa773c1e798dbca6f64fb899f7503dc375593d67dac5bc6c66d3bbf1e40ebbc7e8d0bcf69c0a3c23520f3cff1e2bbb789b03bdf117743c3c3218bc300825bcfd7d2a3c11fbad3cee6fdf3b89d613bdf9df17bd81dca73c0b39a1bbaf7ee1bca76113bdff240c3d030dd63cfa126ebd5730e3bc26541dbb9b3b99bbe1f956bd5373333c43ff14bcf51d69bcb73651bbf2b66e3d71ef323d23b4e03bf9ff143d449e143d324b0dbc47dcc03cd36dbbbca54d203d6b7c50ba9263203defee263c60a17c3c104256bc68d3203d6e4b483ce1293abc74aa073c2b96d63cdbddfe3bf01971bbfca3c13ccaa798bbfcd1873c556bd7bb7f3ec73c61502e3de859d6bdc1239abc82ed0f3926d4103d90711a3d08d47cbbdabcbf3a1ed38e3bdd0c363cd1b6d23bfaf6b0bc23f5213d27fc53bd71af00bd261e283d5d397bbdd34a15bcf9d5a23c858ff93ce671ad3c4550a9bc1265bcbc1606c0ba54e8f63b801341bb5976773cd67fd83c4b67803ce3a5aabc001cfe3c651df4bcd844ad3c59c082bcde9e42bda43a5dbc5ccdf5bc98ef073c93fc043c3169b03b162981bc5d760fbc77caa4bc310aabbcd4c914bdb733413cf23f8b3a29f5993d52062a3dc04e8fbc0959c2bc13a2b8bc9f3e5d3c57b367bdf969663d84b13dbdc3f3ddbccd842e3c84f8b03c3fef2dbc55d421bc93dfbcbcf148913a31e21f3db2fbb1bb74d5393d686479bbc4cb2e3d5a17bcbcd17d5cbaf8ba00bc3ce12bbc87c19b3c07b246bc4853653c7d180e3d88100f3d359e81bbc45a913ce217f5bbbfcc34bdaa1ed8bc2e5261bc5c69a1bd5800b5bc3695a53c6d2cc63be7cba9bcdd6117bd4ab1dcbcbdc08e3ce16347bd50c301bcc105b2bca5ecdcbc99f4acbb739a0d3e1ae5873cc8ec1dbb026b08bdde14963a8a3e443c3e3a95bc4e95a9bcf5e8253de8b8e1bb8f425ebd84a201bda2909dbd6c68833ce3416a3d3b27b0bc3a8d40b92d16d13a31574d3bd30dedbce68e5c3cd62f48bd788cccba93a5923c49ab73bdf60916bcb978de3bf43f69bd0a23923b0dbeecbcd82a06bcd2c6933d07518abc751359bc022c83bdb606813c36a044bc6f38313d27dff7bc702d893cc223d53c415eecba310dbc3b4c6937bc7d1bc7bc3aca583d2c24293c2a39893d42bf4cbc65289d3c434db33cc014fcbb99ae61bb3e95483cc6f53c3ad21a25bd53ecb03c027365bcd7531ebc3c173fbc2555b0bccb2b983b281d0dbd8d38bbbc278054bc7f2b133cdcf41c3ca4f6ab3c567b4d3dc0960b3d10a4103dd97adfbcd4c7293cdb21dc3c3e33393cea7380bc971a893a6377b33c13f1a5bc9f0385bc313b463d7c64c4bca9fc73bd111659bd1e53033dbfff453b791e87bbc89e0dbb5a3d123c5b44293cee86d03ccbf383bd6e9e1fbc54a13f3c09f3503d6161673c8aa4483d5253aa3c5b70bdbc4800373b1100d8bc5601c83c745314bd5c62bb3c14a6613cef38bf3c637e5d3dc66eba3a30db2b3c5c46c5bcb4411d3dad9a3b3b970bb0bc38420c3cc174db3cb297ae3c4149693d9d4ed9bb66fa113ced1e6c3d7b59c0bc484c0b3cb157283d68eb09be50ead63a19e5cbbc7d1d3c3ba280393ebd782b3df78be5bc7d39a53d2366a63c64a23f3cf82c02be1a70dfbc3aead8bc6e8b02bc37dd083dec54fc3ce20a88bc40d3acbb37449abd928327bd10e0e63cf123ffbc2af70ebddd5be4bb20c38fbc1a02bd3c712e6cbd7cf50c3d75fc553cdde0383b675d3c3dfcdeecbbfd7efcbce72140bc8ae0073ce544ee3c2f2483bc1a2c46bd77480f3daf53133c1fcd99bbb2341d3d7cd0c2bc53f32e3cbaca773c15d1913c59ce223d014e0bbc437212bc2db06fbbf1a19ebb142d0dbc23a2f33ccb415b3c7b56f23cc5071d3cc21671b84ecc8e3c133f2f3d28853cbc7bbe6a3c40a59d39932fd9babf90993d429916bd5665a7390dcda2bcf28d63bd66dd51bc81bd413d2e93803cfd27c33c79a3603d34ad30bd595b8e398fe4113deeeb9b3cecea6a3ce71291bbfbc416bccbb9283d51c8433c26b9e23de7d8aa3d07dc13bcce30423ada6b77bcae52a93bfb20b1bc7fc6a2bce428ad3c3e7422bce52791bc24c3dfbb93ef553c3ec262bde98e43bd7f4b7abc8ae1523ca08252bcac180fbd268ec03d977f7fbcf0bebabb14d539bd6851f83b51acce3cecd660bd58011fbca2eb5c3d041c743db0ac423c45de10bd67e0833e6d869abb22dbeaba32e0abbc59ceccbb3b9b27bdb87782bc649a2b3c56e96f3c	1	f
3	house	\\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000	0	f
2	dock	\\xb786ec3a4a2f073c714797bc0189e83b5172373d853fe33be8a437bcf04206bc700f1d3ceaca66bc75418c3b3e2e5d3c9e24983c5b6e76bc7e9ecd3c2090e9bcae00f23cd90a83bc1766423dceaf68bc6ec75e3d95b303bccda70abd1658f63ba2da02bd9a01863cae7f153ce5220eb995ac8e3cfce3febaec37bfbc06164d3dc8df033cf11340bc84b7de3be61716bdc760e5bb57922d3b6f3136bc8abb6e3df55f0e3de95976bbc0c7c73c143413bdab015dbdd24a743a92ec15bd4ce70cbd96be423c6bf964bbf9c9a73bad04b4bb991bdc3cb3640e3c3194ebbcde979ebb705d763d5ad9d5bba00e113c447d35bcd937d0bc80a8f3bc22c5293d9593533d67f0873d48a20c3d2788d33a213725bdf9b586bcb67def3a5ab4553cc311513c62288f3b89d3003df115dbbc08327b3baac8f43bcd2685bcd126d13e5edf05bdd7a1133ca063b2bc618f1c3ba108573a7cf4db3c37efc43cfd778fbd4b506b3c3cbb123c9d6b9dbc5ccf24bb806972bc9789473cfe9dd4bc21189c3da2c6073c423d42bd805db8bb4e9378bc494226bd3389323dfe6a6cbb6b5a863cd760a63b023a85bcb61f9dbb31ce1cbd59884bbc19ea16b9176281bcdf9bb2bcbb56693b3691bf3ca9b80dbd7602bb3bf01acbbcb69962bd133ca6bb9a9b0d3cc7bec9bc4b17b63c59ff81bc7ede563c24e11b3d2bb22e3c0fed813b46004e3ca37a28bd03f2133e82d5e8bcabc1c63ad5329fbb29f859bbcf2baf3cc3de673cb94e85bbad94fcbc0c3d903bcf2fb93d85c0e43c9702063cc965713ca819ebbcfb259d3ca842c6bce1252fbc9c7e49bcbcd319bc186c95bb924b0d3ddecd623dc4a622bc3154723cdf58783eb3b0d63bfb05cbbc2508d6382b873bbc50558fbc6df7f73bb5f1d2bc2c90ab3d8e6cf73c04f110bdea604ebb2b90b0bc7fc065bc8bccabbc9bce833b26cfca3c6028e9bc1573a3b97d3c40bd79368d3cbb4b7a3caf59a83ccecfde3b70e733bdaf7954bcd92cbbbb269ce7bc2cc06fbd712a2ebd9c63edbbc1129cb925a594bae800f7bc1bf94fbcc131bebcb65198bcdcf410bc75350dbbacd9cdbc5105553c220a9a3cea1a203c7d0264bdfc84ab3b844eaebcdccebfbccaf576bd3a98d3bc9316233cfdb5a7bce3a8a93c666813bc5f99203d038ea13d9cf891bcc54e243dcfc8203d1013323d87d28c3c621f10bd719197bce9aef03b31a369bce326223d85c80b3d07d896bc27133ebc9dc102bd172994bc22bbccbc6895c9bca1103dbb7f9235bc453904bd45d6063d3c3377bc70c88a3ca8f4563d79301bbc64ba50bc03f6423d8918eb3adc536dbc19b07dbd8ca687bc3165533ce8412a3dbd76183d439438bc43a0f03c8f746bbc84badb3cc004eebcbb9e903c36ba8c3c3c9a13bcc0641abc82a5893c07b5f93b12c237bda82f8d3be40518bcbc5e9bbca3a01abc94bf09b9b66a9cbbdebe94bda8d906bc7c41e5bc82123e3c6db7fcbc64f002bcde10213ddc0b14bc1b667ebcb83717ba8d919bbdd13031b8468a40bb55f651bd9fb305b8e337d6ba6d59dc3c45f23bbc069cfdbba3854e3c2c7b80bd40d163bcf14e333d6500f53c719b64bc2bebab3c8bf4173dedec903923c7fc3c86b79c3d14b6e0bce1d721bcc969183d0f497dbc609aa438f622ad3b77b8893bfb081fbce95791bb94c8bebd5139f8bb9cad3c3e31e4923b8feb363dcec9103bf2ea4ebd1d79ad3b707a78bb166bddbb555348bca280b7bca73c61bc5e31343dda0fadbb521aa3bb8b08213defcdb3bc7eab5b3cd357a63c69e581bc10fca83a92061abbbe5df13be0f39dbc529b9bbd58a78fbc41b640bcf82c9bbc82ec9dbb36a3cd3c122eed3c7757943d472c013c436eeebb04dee2bba3fa9cbc0b2a4abb792fa73b3e4cddbb07a250bd57a1c23bfeff7f3cec937bbcc1962ebcb42246bd19fd4a3d7f1dabbc9639993cbda4093cdb2b74bc61e79a3ce8b7f6bb88667c3c7fe49d3b49c5803c31ef683d410fc2bb673d043d7b89553b1bc3c6bce843173d8f5c183cd2a466396b25373c6b7f7dbc984c61bc4cdf30bdcaba973b41004c3dd7e3133dc89fe33bc85b02bdc1df82bc445e363c44c5663d5f7ee13c615242bdb48f0abcd609433bdcf703bc1cc14bbc115078bc72fbaabcbf4d17bdb74465bc81b841bc9269fd3b7544ddbbabddae3bb67ae9ba001f493d2e66ab3c3449fabc5be704bc5e1ccc3a5395c93a73349d3c91aed9bcbb4be03ccfbb333c86aaa7bc8c710c3be6e7883d8a82e03bf1794b3d98d59e3cc57419bde494983de337feba7881b83c0925b33c3dea0e3d05754c3c4a3eb63c861d8ab976b3fc3c57fb9f3a26cce63c41cb393d4bff083d5f260d3da405323cf5f842bca844bd3afd94293dbfe7edbc9c4acb3b6aac443c1c784cbdacf535bdf3a1e1bc4aee9a3b5d7ea93c6b73c9394a371d3dba48a73c148e7abcaad9b03cee9ca43cae6e073d5c01a5bbcff19e3ca8f7073c4fb10dbe3567ea3c97a7b7bb7f1df63c3f26c03c10cdbebc2866a5ba138d773ceb052f3c814f113d8f1a97bbf456183cd02a193cfd2b5dbdf5a7323db32dcebb9961bc3c2107e03cd642c83c907e493c1e350a3d0e165fbc43a102bc9077353db231c8bc1b362b3d7eae9cba26f800bdc27f6d3cca4090b9393f7a3c6944673d8c11c1bc3c097cbc5025953cd2f39739152c98bbf7cfabbc98a5c2bac82957bc1a411dbb70fdce3b3056153ddb52d6bcda6fbdbccf5e99bc942a6c3dedcbcbbb66ac1f3b3548083de3c95bba23b87f3cc4f5603cc902613c9b0636bcd48ac5bc1007a2bcadf137bdde4b933c01f5063db44e6dba871e3dbd537020bbbe8bf03c18250738f06cde3cc03310bd58c6d2bcad5e143c34f38ebc7f1d833bb9d3743b04ea83bcd3e3543b0ededabcf9f5b0bc9b7068bd949c803c7842eabc38252d3beb591c3d779027bcc787a93c026189bce53a743df938f639b176e93c2d1f17bc10561b3c6611503cd188b1bdd2554bbdcd3018bd62a5213b1ed6183dc5594abc90018cbc4065afbc310b1f3cfd421cbd6e2a573c885941bdce2b023dd22697b851dab9bc16dd58bc875cd1bc5d9b6cbd0c7bd1bc00f7b8bcbc1aabbcb16f533dd87c463cd7c0a53c715b2fbc86e1953b3788f9bcdeb62d3dcbec94bd2af2a0bb13b46ebb97eaf93c5ad517bb805e05bd979de63be624a83ce418e73ce8fb7b3d28a01cbd23d8983c658c7f3ca84eebbc2b4e8ebcb8f6bc3bcb1d513c8c83e9bcfb4b1a3da642303cb25d8ebc3102143bbeda093c3ac83ebc594df8bc600a68bc407a16bd67aa0c3be099fa3c253c12bcf7011d3dcc4ea0badaf8173d0222973d1afc563c654a54bd9e52203cf1b3c7bc8073b3bb893b4e3c7a6c353d3f5fcb3b1189c73ccf9399bc1576d3bc142be13c7d10203d6b82bf3cee19bf3d5dbd8b3c32d5f43c5e470dbcdfab8abb6da1ffbcedd29e3cc033aa3b0d29203df779663cdeab4a3d73b95dbb23f409bd6bd985bce3aa4abc66628e3c5ecd11bb8ff40bbc15bcb63c513bd9bc1a907f3c124bcb3b2e50433db6e0a1bceedc76bc4918893cfa0e89bb5c4412bd4218ad3a04ade13bcc911bb9dcc30e3d43ce413cdd8885bc98fd40bce4e9a2bb1e7311bd8cd5bdbd1f5e5a3ca901a7bcdf7e833ce150923d839b103c3c4f2a3cbb063b3d9280933a320de6bc8830b9bd8b153dbc04c747bd2d880bbcd85430bd6e4928bb41bf06bc645954bdcad81bbda84490bc7f4874bd8c7c8ebcbec8133c4b4e9fbce7bb8abc1f5f77bc3f428abb5b24673d828d1a3d4ae2763cd8e41d3d9f7222bca840c0bce83c3abcd20fb33b045b3c3b9dca703cff3b2abd1c7fde3c787bf13b8b5a2ebdc15771bcf84ccdbb6942aaba248bccbb34ba483d1a0bae3c93e309bd415dcc3bbb1b1abd523d1a3a8115943bc750e83cdfae8fbccf9812bc2ed60d3db9cb513cc44dec3c2822543d86f6413c4d4e113c7af01e3d1a0c2d3b1c57b23c99080bbcf9a3973b4c37ebbc3222cebcd0b32ebc5933673c0f90203ca524c53cc1f7ba3a69e68fbc10e1b83bd4294a3da6e76c3c7b20c33c1747d0bbba8db43c4e0cd43c02f6213ae468723d3079453d374f22bdb5fb99bb9c5ea7bcaac0243cef9209bcc7203b3c109f2cbcb9b89cbc64fc133c682ee7baad2bc9bca6c111bdfde275bdcf0a193d1a3ab43c0608313cc62acdbceb90053d2228d4bcfa2e613a39f64abb1b434b3b2ea7b1bb649237bd46f1893c9359a63b0715323d4b96983c902cfabccd1baa3ee1493b3d2ee1dc3b2e3f90bb7fff02bd44e5af3cf75f7bbc8531493defc0b93c	1	f
4	dock	\\x20336fbd989a423c80c387bdc9da8f3a3476513d7453993ca85898bda26f91bc0c5a133cabdcf9bb927c543d9f28f83b7eebcaba2e512cbdb02d09bd36d802bd67ff2ebb71e012bdaa2b063da5eb953c649e333dd18193bb0eb097bc0f4b7f3cede849bc782a313df08a82bd125b6bbc9ed9713cefbe27bde9252fbd7698a93c6a5275bc61683ebd2f069b3c5f6b75bcdeaaabbcb9a218bd9b4c2f3b56d01c3cb6f6153dbaf43abcee02e53a655a033ce1f01fbdba7fd9bc15ab1ebdcbc010bd8d0b8eb9d67fbcba739a35bc4026cb3cdd18ce3a02dfc83c45e487bda5fd623cc6e1813d3aba39b92f37a63b93347ebb25c296bc7abc8c3aa231893c909c0dbc3b79073dd2079b3b60dd9dbc86e2d83c0aa0a33c9f9c47bc76bd68bd3250803c8567843cd80ff6bc54567ebd6490b33cdc31e8bc39e22cbbb343503ebe2a1dbd8cf43c3dc3fb31bc946f05bd63e88ebb6764683c99248db6f6b530bd212b8c3c7c7412bc23202b3c404e53bc17e10fbdd3a8c4bc2d32ed3c6acf853d5d1b00bc9bbd903cec024cbdb577083b5bdcc5bbc9b5653bace8a03b249fc3bba234603b207d86bd0703a73c2ebb8dbceb99bfbc86dd72bc7b9b38bc0b781d3d30cab7bc790d7d3c376a21bd3883fc3c779164bc11bd8dbc6363b0bcd48d30bc47d57e3c0387b43c4aac1bbc6ad7ee3bbab3f13cda32f43cbc100a3ae1517bbc60c979bd3b5d28bdb94dddbc6ca227bd31b4a03c44d9cd3b8346ec3ca333523d472c32bd99310e3d62174c3d1a1b073e146f023d3afc3d3de588e7bc8a0853bda0823a3bccc200bd0da297bcc913bbbc4565763c8d1912bd5c683a3dff02d5bcc4e79a3a925a1abd4b623c3eca493f3c34e86fbd40f1d23c4c9fbcbc32cea83cfcdeb13c0d6007bd04d2323e7ebdd9bc8a89c2bc2722ecbc8c5694bc638d39bd2db40fbccf3181bc8782bcbc30d73ebd693b2e3c9def75bde7abaa3c084df8bc5a22a63ce45d1d3dfd18dd3b3e32a0bccd70bdbb6f75003d3c76c4bd235100bd4c15123cfffff2bc3be4a13a88c7c63c19436cbc133b603ab674f73ca531c2bb9937e13c1fc0c23cefc091bb7b01493d20b8be3cf488433cca2c39bdc016083b0535cdbc4f1102bdaeb07b3bc4ba81bc6e3a84bca290763dd1db74bc4619153d58b1ec3d98dcce3c5bfa9d3d1cf30bbc08bb803d0c5b0a3d135090bc4c9c0bbc9ecd80bbedf7cfbb986eba3ce3df603d1c5d9fbb5789603c68c31bbd2978f0bcd3c997bc87ffde3c05aa633c71b94b3c61aae3bcdc241b3dd00439bd885075bcc0f04f3d5d43843b0939da39c516203dd1880dbcbbd6193d0a816ebd90236bbdeac404bd41f7483da43bde3ccc56b1bd3ed0fa3b42d523bd52c1653d82a2a33c0693593c6dc2a4bce40ebcba235e4b3c7a99fbbce9629c3d1725a7bceb125cbd9346853c930c4ebcd0fb37bdf1ee93bcd49d44bcc1134abdc2928ebcd8ea9e3c15820c3d974b44bc438a493c1f6057bc9d72cf3c25a0003d8926dfbca9cd81bc10c1443c1745fc3c70a716bd2e7bff3bf48803bd18dc4d3db28849bb74ccb53c222dd93c2a7da1bdfd23ba3c20549c3d015c323d7433503c3cd681bc0afed73c3133d7bccb6bd33c22b32b3ccd65873b031b17ba7bd1643cc82502bd6d35853df690a23ba2a2f4bb3f460e3c71572ebd4943f2bc7e4eb73c1538d53d0763c5bccd2783bce651dbbcaf835fbcb63f243cbb1cfa3cdc30e0bcf16034bd6b1f6fbdb065213df4d1fdbcdf3a47bdb1d410bd4b14fd3c031704bd5890ac3a8f86803c4059d7bc2e0738bd6a59753ccd85ecbbffab05bdd8330d3c3fc5c8bc491b89bbbef608bda1560b3ba4a0643db3b6973df3e4d63d95c942bd215219bd48a91b3cdfa223bdf3b0c2bb44ce47bba90cc9bcc9fe40bd156137bba3b664bc939aabbcbccb63bd1cb672bd86af1d3d8c7f91bd8bfd9d3b5941bc3c7c7a78bdf6c082bbcca208bb1339db3c8ec3dd3c3dcd81bc48bd353d25c8e5bc8d9b1e3d6f7e843baee506bd3cc6f7bb7fc812bc007ec2bcf65edf3b8783fb3b9098353c648ba63b7fce9abc71e5223da14aab3cc2a28d3c3381cabb2b748fbcbdc7613c3c012c3d0afc863ddb6bbdbca93d50bd8e59c73bca11a53c0a705cb9df3ddabbb17f603c1c0fb4bd99b1aebc88e8cc3baaa2e9bcb69d3fbdd8e263bcf60ea93c8a96343d6c5a243d6f50733b45645bbd4b22f5bcc9ab92bcd12e423d7f75373c6d33afbbcde3bfbce46aa2bd7601b23b7f06373de9d81a3d5af2953dc6862a3d0973313d036cca3c5a4b34bd976e013c95b3643de33e59bcde0832baf55cbbbb2d8648bd0e5b563df8b4dbbb57d79a3b04c13c3dc0f6abbc5b0e3a3c67d8743c5bb03a3c94e076bbac18e93bed93d7bb34330f3dae6368bc32d3f03bdae41ebdaff075bafe995ebc8a371e3d2e3ea0bc745f273d8f17743c9cb722bd2563043c70e11c3d29b413bce1a309bd7e12953a4bcc83bca9cf153dafc2c93c73ed043de8f112bc32438e3cb33ccebcf785d7bb6101eabce200303c953d483c0a0305bdd4c9503c3f836dbce8113fbd2ac7bd3cb689bcbcc0696c3d922889bdd24fcc3c0a57173dc82a7abc6a44993af64ea33dfda82f3d0dc7a5bc08ec1a3d63c14b3ce0d129bda70156bd80ffed3cdd1f8d3c4984f43cf395aebddca5c1bc43a68c3dacca94bc70c215bd7fef24bd22c4263c471f89bccba8513c32778d3d130b0a3cf39abcbdee8611bdfe313abda8fef43c07b3873ca9fdc0bc5efdd43ccf07c4bc3f38cbbcd119463d19244ebc7f8852bd5ae8193d9e874dbdb3807abc8c406d3c166a513d7eed323daed814bdfb57153def44acba427fa23c05c80d3ae8fb3ebcf1342abd6adc083dd01a50bd3f60f73c8714ca3c1eb2c63cfdbc1bbb85f3c1bc6a6848bc3d9796bb8bae283d2b765cbd5767063d46ebd13ded3e0dbc7b2edf3c4a7f83bd8276ff3bf522853cf7f1263d8c7690bd238359bdd8b54bba502494bc3f688f3c036c4abc2acd2d3c3d873c3d4bb9403adefd59bc36ff433c0fe7303ad77816bdffc136bbd4c252bd4a29be3c886c273a8bac3cbca31b85bb9e6acbbcb9e5b4bd5fd5203c4d29ffbbb822dbbc1cb4253d5fbe73bd6f2d9bbbfb115ebddf7a413d933a0dbd92a4fd3b349808bd76a1ee3ca56bc6bcfe1c0b3c99fc4e3ca9035bbd3cece2bbeacb843d58cce43af77c6b3d5aace3bad3d2e23c265b313de9a2a4bbf43c90bc1eab48bc054d3dbc7e9092bc5b6fec3bc65649bb8d7614bc0c4e83bbc67ba2bb5c1a1ebc15cd603b8d8e843c25d11cbd02f656bdaf180dbd733ceabbc2d995bcb14d09bdd26eb93bb4615c3dced630b87cd0b1bb0f92c03cab20e9bbf8aa2cbd522774bc904a19bd4751643dc781793dd463c4bbbc04abbc0ce2373de1855a3da1749bbc7913383d4dbad03c1f13163de455aabb9d63493d32dd633c3acfd8bbb358c63cdaeca7bbd5e8c43c3f8e5dbcef68a73c22661ebdcc9c413c4853d33acf5a133d3afc3dbc8bd418bd642cf83b0ede8b3c36307bbb21d5c0bc9a50e73cd18fbc3b0d0ef93cf345a23c712e2fbd84e5c5bc22488ebcc02997b83184233ce36130bd5defd0b948483c3c80129b3cbb05853a5d3ed33ca02199bda805f33bb40553392a910dbcbbd7f13d09642d3d9dfbf0b99b833c3c0a391a3de1ed23bd0a229fbd4abd6ebc9852923c3e56a2bcb73fa8bc49d9adbbe0be9b3cf8c9a4bc529608bd8f2a193c7e9431bad4ac4ebc3338c1bc8388fcbca501b9ba9c8c8fbd509924bc02f7853db3f64bbaa71c203d5bc3933c85780dbdc99618bde8eefdbcf21c0abb8981363c5743233bceec55bdcf4085bcab98983be95a55bc810098395ab0833d17e41abd93405ebcd12a893cdf09c23c2fd5b63c8c1819bdb86114bdc67efdbcf54345bc8295353d42820abd81b39c3977aff03ccce70abde82a6ebcb58cb3bb96ae54bd60e4853a82502b3d77644a3ce42a5dbd6921243d22ab723d0e209c3cf96d3fbd623a33bc6630d03cdfec3b3d1ec4113d8babaaba092c933c1b7bde3c4cfdee3c45cd0c3c61931c3c7aef8fbb6772643c935f193db848123c507c55bda154a13dc4001e3bd9900abdab2e80bcf6ca57bb5e02bdbc0609c53b288dc4396142bbbc03b47fbd15e5cf390b77c23be4177fbc34a153bdea7c6abcde69253d92f31bbb929e80bbf57a9e3ce88149bd6843b6bbea2df0bcce4d9f3cc8aaacbc1725a7bcebe50e3db9e8acbcc615163dd1c107bc936d3fbc609c673e35f01c3d112ea03b5a0179bc1d830bbddc57a53c280f033d216e613b0204d73c	1	f
\.


--
-- Data for Name: taught_names; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.taught_names (id, frame_id, thing_id, lesson_id, label, confidence, needs_image) FROM stdin;
1	1	1	\N	cat	0.852	f
2	1	1	1	Tom	0.852	f
3	1	\N	\N	cat	0.9999521008472458	f
4	1	\N	1	Tom	1	t
5	22	27	\N	motorcycle	0.8743	f
6	22	27	8	MC-07	0.8743	f
\.


--
-- Data for Name: thing_vectors; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.thing_vectors (thing_id, vector, embedded_by, scores, appearance) FROM stdin;
1	\\x0703f900fe0201fb02f5000303ff0703fdfe00ff0bf9050108fb0604fc01f7f8fffbf507f7f903fd020efff80b06ff03feeef5f8fcfff7ebf8fa04fdf7040500fa00ff00fcf50605f701fd0800037ffa09fe00fb07f0fc0304010600010004ff030702fe01fa06040afb02fd0101f909fbfe05050403fefa00080303020600021e0007fc03fbf90001ff0e06050502fd04f900060100f703f955fcff01fa0907f6f9080102000b03030cfc03fdfe0301fdf8fef1e8fc0201f908f106fbfd06fbff0005fbf6ff050b00fffd02010100f50300fff805fb00fefc01040304f3fa01fcff03ff01fffeff0505000308fe04fc040206ff1106fa040505fe01fe0001fbf5060200fa0403fafefc08fa0202fb05faf703f90700fcfcfb01f9040cfa0601fb0b02090008020306fe0bee0540050103feff01fb0106fcfb0302fa010cfe00fd040402f00302ff08ef07f9fffefc040001fc08000100fffbfb031708fb00f904020001fa01fffef5fdf4f904f8feff090103fc070209fb0206f5fb0204f8fe02f50003040501000808f200ff0202010315fc01f707f90707fd01f7fdfefe0bfefc030b03070302eff90705eeff030005fbfc09f5fc0000faf4ff0301f80404fcfbfdfaf8061202f9fb050203000207fcf90001ee040b0400fe07fe05f9fc02000006f8f60505000105f6fffafffefc01fbfb05fefa00ff0007010afffd07fd1303010001ff02fd05020110070202f20301e40a03f8fc08fbf9090cfafd0b01fafdf800fa00fe02fd040e01f8120bfa0600fbfd05fdfb00040bf8fd0300fcf5fffe000303020803060102fffc00fb030208f7fc00ff0204fe01fe10fd00f40102110bfa040308fdf704fc05fa030002f6050bfafefd0300f00303fc0208fff9fe03f6030304e2fa08ff310201fffe0400070106fe04040af31306fdfc00f8f9fb04090df80005fb01fbfb0512fc08020cfbff01fe06fe03000d030107fefe0305fb01040e04fcfe0008fe06ffff0000fdff01f9fd04f8000a2103020bfd01fe00ff020100fef7fcfa01f8f801f7fd00ff02fafffb01fc7e02f8fef804040a06	siglip-becc61cc2cc9	[1.75, {"cat": 1.0}, true, 133, false, null]	\\x3e1e28371c2a3c222d3d1b2040202c41202f40273a441f26432231462435432a47482937
2	\\xf3f401001106f903ff090afbfff2f51305fa16f8f8f3fc11fa04030301fae209fafe0cf9fbfdffff100d110305fef3ea0806f403ff07c911fcfa080ff6030a0019f0ea02f4f6f9030af40201fbfb7ff6f5faf6e90104e31000f2fded02fa2cf6f1ff0a01f9071403f214011205fe06f7f0eefe01ef07f0fb02ed050dfe010bf0f900f30e00f4fef508053c060cee0502fffcf5fafaf4fcfbee6df609fc04000ae94608ecfa03f807080700f8ed0b040c050af506e9b1fc000404f90cfff603f719f8070314ef09fcf9fcf4fbf8fe061908260014fdef04fced051109fdf9f3fe060f0ffd08ec070408f812ea00def2f10b0af10aecfffc1007ebfa020b23fc0af5f6fcfaf8000f00fdfbfd0a10fff9fe0403fcfa0bfc0201fffd19fefffb19f306fcf9f714f1f8060306ece20230fbfaf6fd0df9e90b07fffdfef4f5f70b0007130008f1ed05f1011216fe16e4f501fd04fef5d3fd0cf3e6f2f8edfff3fafff0fa04ec12fa02f5fcfce9fe05fb1a06f8fe16fefb0704070ff4f1050404f3ed04fb0ef6f3f411040afae00e08fe03fbfdf9f706021f1d0204ee051efa030df61e03050c020e0dfd00fa00010706f0051c180bf408f60dfa12effff600ff06fafd03eefd01f309f0f8effbfbfdf2ebfff302fdf6fd08fef9f70d091802f90ef2f80211faf91ff6fb00f7ff1dfffc071005e6f103f9fa091115040305fdf602e60b020c07f5fffefb0006f41626fd07dff4100bf4fbfde50fed011602f8fe03fef9f210120001fefaeffff713f4e7ef0bf9eaf9efe8ed09f4fb090c1007fa1e0affff02eb000cef07f305f70cf7f6020a0ffa0503fe1207040c000205f7fbe60b01ec19010dfef7f6f1030cff08fbfaf9f50e0afdf707fef3160a0402ee0601f715f1ff0cfa050cdb09f1f959f8010f14ffdfeef809fbf702edfafa0302f202fff4f202ff01f7fc03f5f60210f4ed0a00f52ffff0f90af2ee00040c0c09fd07fffc0eec08f3f8e401fbfdf300130b06170df6fcef0efaef04fa003afdeef5f607eafbfbf6f904f9e403fb00f033f80c0b04e8fb12fc0808fd790803f504fb0f0b08	siglip-becc61cc2cc9	[2.47, {"motorcycle": 1.0}, true, 48, false, null]	\\x3c0f093822163f030538060946141342482b49080c420f124d1c1b49703d521b184d1d25
3	\\x00f503fe06010506010807ff0005000100fb07ff08fe0002030002010307fd0601f9fbfbfefbfd06fb0701030b0806030004fd0c01ff04ecfaf7f6f6fbfc09f9fbfe03fc00040401f9020004f7017ff80400010003f0fc0501f201fdfd05ff0000fefcfd03ff0101fe0bff05fefd0005fe00fafefe00fd0505f505fefef9fcf917fefd01fc04fd01fff7180c04f507fcef07fc03ffff10f9f93e020200fa0603fd0f0005fdfefe08fc01fefdee010d0004fcfe01fb0103ff0407020801fffcff030202f6ff05fcfd0bff07f904fefb1002090200040006fdfffd0606fb07fe0000fc07fb0004fe01fefd04fdfdf7ffff0a05050dfe02fd0b0000ff04fe02fffefcfb01fbdf01fdf9f4f7fffd0103f3fef9ff0301ee0200f7f905eb0b01f903f7ff020303fb18fd020afb04f3ff4a04fd02f7fcf8f8fe04fb04f7ff0a02fa0500040303fceefbff00050503070908fffcf9fa021efb07f500f508fafa0a0a030405fe07fc0706fbf7fe01fffcfdfdfdf90bfffefe0402fd040201fcf9fa0af7fafd010306fffe0101090b0703fb0505fef90d00feef02f607090409f20303001106fefeff0700000dff070605fafffffdfe03fefaef04f70204fd040004fd0a0a03fffefd05020d07fe0afa00fd0afdf70202fe01000dfd020906fc0500ffff000103f909e606fe05fefdfa00f7fd020304050004f8010501fffbff0008f7fd0412060205fbff06fd0907fe1703fa050404fb080201eb01f3fdfd0ff7ff0804ff0ffcfbfb0107fdfffffc0800fe09fd0a00f4fb000304ffff05040c1000fffd060b06000202ff020607f8fffc070606070402eefcfc0404fefffc01fcfffbf4040101ff06090a01fdfe04060a03fd0302fc04000500f40002090003fc0501fdfbf800fd02fa01e8fbfef827f8fc0a0e05ed01f9fa0a0400f50b03f1020201ff01f9fc040707ff070007fffc0409fe04fffffcfdfc09fdf904fe01f809faff01f8070003071104fefcf90502fe070405faf7f8f4fdfcff01fd121c03ff00f900f803fefbfbfe04f50bfb0dfd0f010902050402000200fe0076ff01ff00fdf6fb02	siglip-becc61cc2cc9	[1.22, {"dining table": 1.0}, true, 139, true, null]	\\x41222d393a3f2b4e3a1f3f2f4c394c48456034655a2f564a574b5e4e68713a716437705d
4	\\xfdfbfe0502040109ff090d010d11fdff08f515010dfa000e01fc03fcfe03f80502f70500feee0308fe11090d16030dfef50104eefef8f0e7f6eef004fcf016f8fa02000506fbfc0001f9070aee0970f9f8fbeb07ffe60a0e04f70103f5f40afcfaf603f707fc01f9f40b0207fcfd08100102070e03fef40909f5010105f7f3faf30af5fdfe0503fafc04391609f00008fffcf80606fef3fdf755fe0dfb011205ee32e10b0902fe10fd06f1fff5f8fefefafafc0b07010cfd080af11901f702fefe0a0cff1302fd020a0505f000f0f022fd0c05fff8f800fdf5fa0404050ffefc000afdfe02f3fdfb030410f206f4ff0b0602010ff10d010402fcedeef502f6fce8070202f4ff05f7f9edfbfa090406f5fffe0b04f801fc00ed06fe0208f700f9fffdfd0afc1c08fc01f5fffa054104f6fcf8ff00f6fcf901fafbfa04fd0205f9fc0706fb01eff3fffb030511040a01faf2f5061b06f6e700fcf9ef030dfd06090002fffd0a00f7f5f404f6f506040bec0710ff090508f80502fdfcf8f918effbfe0300f4030cf6fc0c080800060402f8f7fdf90af305fbfa17fe0fedfb03ff0efef70af7f6f60108fb09fb0a00fe08f902fff6feea08f1fa1600061409030a0205fd07fcfbff13fc0306f1fbfb0502efff0cfd07030ef901040600fe00fff4f70101fd05eafff5fd04f9f3f8f7fe080afefe0df202ff0e03fbf8f8fa0bfd05ff07070a01fcf9060105fefa2b00ff10080302f00402f0f6e802f315e9fb0bfcfc1309fcee01fbfffb09f7fbeef40f0600f2f602fcfb09fd0301040e0ffbfffa051501fd0706fa01f801f7020207f8080dfe04f00bf6040c0801f502f5fef9fb070d09f30d041efbf9fff4080c0400fa01d704e70cfcf4f9ff0f0606f10a07f600f400f80d02ffe7f7fcfe3ef8030c0afedf01fcf914fcfffa1a1eff07fe0af804020907040b0504fd070cfb07091102fa1bee03020f06f1fef1fbfe04f708f8fb00fe00080bf209fefdfe05f9030dfdf3f5f6ecfbfe090b04fa1b06f60bfff403070300f8f9fef005fc050c0d00090007f90306fe01fdf97ffdfa06fff5f0dc04	siglip-becc61cc2cc9	[0.42, {"cup": 1.0}, true, 76, false, null]	\\x4e191f3c3a5b301c23192b2b581f2f4a43734d3a482854395d2d474e567c5b5d5f36654a
5	\\xfdfe050807010206f90011fc0b15fdfd07f511fc1403f50d02fc06f60203f20608f504fffee40608fa0f0f020b0b0b03f80c07f0fffaebf0f1edf00201f20af9f9fdff0b05fa0203f6fb0707f40671f3fbfbed17f9e5090f07f00503f2f709f8f4f8fd02000804f6e906fe01f4f8fd12f9fe06110703f10003f0ff0100f5faf9f40af609fe0204f8fafb441408ec080708faf507fff6f5faf053fb0f02fc1101f240d2090afffe11fe0fedfafff4feff0006fa0807ea0eff0809f11efdf905fef80b05fb1105f80c100811ebfbeef81bfa140601f7f50201f4fd00fefd0dfcf4fc0b01fa09f5f9f2ff050deb05fef90205090a12f907fe010300f1eaf903f1fae80204fefb0205f7fbf1fef4070801f7f2040a03f60a0209ef07fef902fbfdf7ff02fe0efd1303fffff4f5fb053904fafdf9fe01f8f7f902fafa0009040804f8fd050cfc0ff3f5020204fd0e030d02f1edfaff1bfff4edfcf8efe6040902ff06030805f70afbfdfaf30af5fe040210edfa0afd0b0717f50202fdfef9f414f803fbfe03f00b12f6fb060012fb0afafbee00fdf409f209f9f811f809edfc08fd0dfff607f6f7f30107f508fe0801fd04fe010cf904e905f1fc16f9f6130a00ff0003fd08faf4fa15fff40df3fef90306f6fb08fe0a0ffffef601ff07fff4f9f5edfd02fe08e907f3fe03f601fbf703050efe0119f4fff5050efceffcf8fdfcfef5fb0d0d04fbf70b05fd04013104ff1706ff0bfd0501f3f9e8fdf112e6fb0dfff9160605f0f9f604f90efbf2f4f609fd00f4fefa01fb09f20002011407fafc0403110af60c0bf3fff7fefe090402fa0607fa0fef0af905140900f8fdf2fb02fa05060af308fd15f5ff0000070afa08fdf7f005ed06fbfef503080703f10bfbf107fd09f71008fdf7f7f9012efa11190b04e906fafb0ff7faf716110209fd10ee07fe0f030a07fffdf40a10fa08fe1202f710ec0cfb1102ec07f7ff0307ed09fe040602fb0316f707fafafa07ee080608f5f5f0eef6fa050e09051907fb1101f2090705fdf3f202ee02f2fc010b0602050af9fd03fe03fff77ffcfb0b08f2e7dd03	siglip-becc61cc2cc9	[-0.65, {"spoon": 1.0}, true, 47, false, null]	\\x4c101737111c2831362719225724394e3447314644372a34623a5b5e4b723a66524a4945
13	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
14	\\x0301fafe010200fe03f8fb0102020c04fefd020209fd040006fa0404fe03faf9fffef705f8fa00ff0209fdfa0a08000200f0f7fcfdfffaebfafb04f9f8050301fcff0001fff90503f902000602047ff9080001fb07f3fd0004fe06ff000006fffe0703fe01fc010207fc00fa0101f804faff0509050200fa010403040007000023fe08fc02fbfbff00fb0907000506ff05fbfc0501fffa01fa4efdfc01020806fafb100203ff0a050208fd03feff0601fdfdfdf4f0fb01fefa09f305fbfc07fa02ff03fcf3ff030701fc00040301fff000ff00f706fc0502fc02fe0103f5fb00fc0001fffe00ff010203fe03050002fd060204ff0c03f9040504fffffefe03fdfa020201f704fffbfefb08fb0001f805fcf802f90403fcfbfcfffa0209fa05fffc0e0104ff03010404fe0cee0248040106010002fe0504fafe030201030bfffffd07ff04f00202ff07f507fbff0000040001fc07ff0300fff9fd071107fb01fa030204fefa02fb02f8fdf4fb02faff00090100fc080009fd0304f7fc0203fefefef70204040301000807f201fe0101ff0016fcfef507ff0805fe00f8fcff000300fefe0a03070200eff90404f302010306fcfd07f700fe01fcf500fbfffc0605fbfbfefbfb03110401fe050002fe0109fcf80200f1010804fffd070104fafe02020004fcf50605010204fa00fafe00fc01fd0008fefd03000007020700fd03ff12010303ff0000fc0503000d070407f703fee50702f4fc06faf8090afdfd08fffcfcf600fb02f9fffc050c03f9100bfb0afdfdfb04fefcff0507fbff0201fbf801fe02030000050407ff01fefd02fd030106f4fe02ff0002fffffe0bff04f30102100bfa06030800fa03fe04fd020305fb040afbff0004fff50004fc010602fb0002f8010403e5fa02fe2d0002000007fd06ff05fe020207f61001fffdfef9f9fb05070bf90005fd01f9fe040df9070105faff00ff02ff03010e00040900fe0104fcfe040f05fbfdfb06ff0600fc01fffcff01faff04f800101a040208fe03ff02030301fe02f9fff803f9f601f9f8000102f901fc03007800f8fff804010b04	siglip-becc61cc2cc9	[11.67, {"animal": 1.0}, true, 132, false, null]	\N
15	\\x0301fafe010200fe03f8fb0102020c04fefd020209fd040006fa0404fe03faf9fffef705f8fa00ff0209fdfa0a08000200f0f7fcfdfffaebfafb04f9f8050301fcff0001fff90503f902000602047ff9080001fb07f3fd0004fe06ff000006fffe0703fe01fc010207fc00fa0101f804faff0509050200fa010403040007000023fe08fc02fbfbff00fb0907000506ff05fbfc0501fffa01fa4efdfc01020806fafb100203ff0a050208fd03feff0601fdfdfdf4f0fb01fefa09f305fbfc07fa02ff03fcf3ff030701fc00040301fff000ff00f706fc0502fc02fe0103f5fb00fc0001fffe00ff010203fe03050002fd060204ff0c03f9040504fffffefe03fdfa020201f704fffbfefb08fb0001f805fcf802f90403fcfbfcfffa0209fa05fffc0e0104ff03010404fe0cee0248040106010002fe0504fafe030201030bfffffd07ff04f00202ff07f507fbff0000040001fc07ff0300fff9fd071107fb01fa030204fefa02fb02f8fdf4fb02faff00090100fc080009fd0304f7fc0203fefefef70204040301000807f201fe0101ff0016fcfef507ff0805fe00f8fcff000300fefe0a03070200eff90404f302010306fcfd07f700fe01fcf500fbfffc0605fbfbfefbfb03110401fe050002fe0109fcf80200f1010804fffd070104fafe02020004fcf50605010204fa00fafe00fc01fd0008fefd03000007020700fd03ff12010303ff0000fc0503000d070407f703fee50702f4fc06faf8090afdfd08fffcfcf600fb02f9fffc050c03f9100bfb0afdfdfb04fefcff0507fbff0201fbf801fe02030000050407ff01fefd02fd030106f4fe02ff0002fffffe0bff04f30102100bfa06030800fa03fe04fd020305fb040afbff0004fff50004fc010602fb0002f8010403e5fa02fe2d0002000007fd06ff05fe020207f61001fffdfef9f9fb05070bf90005fd01f9fe040df9070105faff00ff02ff03010e00040900fe0104fcfe040f05fbfdfb06ff0600fc01fffcff01faff04f800101a040208fe03ff02030301fe02f9fff803f9f601f9f8000102f901fc03007800f8fff804010b04	siglip-becc61cc2cc9	[11.67, {"animal": 1.0}, true, 132, false, null]	\N
16	\\x00f803050604fcfcfcff03fc04fbfdfe03fc0a02fe00fcfcfcfdfe02fe08fc03ff0501fc00fa030afef80601040409f310fbff0dfd0404fc02fafdfc0003030208f904ff01fe0603fd04050609007f0104f70401000808fa0301fc0801000d01fafefd010207fdff04fafdf70c06fc0502fd0000fe03ff0500050703020600fb2503fd0203fcfdfcfb040d02f800070414f701fd05f702fffa3e02fffb12fe00fe030af9000500fcfe0702fcf8fe0702fafc0001f609ff01f701f60806040307060bf504f7fbfa07ee060002fe030519fd04fff7fff80900f4f7fc050000fe05f907010401f7ff0604f501fcfef703060300030809060102fefffa05feff050405fe0500f603f40afffa13f1050afefa04f707f9f1fefe05f30eedf3fb0700fdfa040002fdf900fc05fa010cf750fff901fffffcfd000a0202fe0302fffe040607060603fd03ff03fefa0100fd05fcfe000b03f60108ff07f70af9f8f003f700f80301ff05fbfe0404fc04fc04fffa020202ff04060302ff010600f6fffff9fa02feff03ff06fb06fc1107f9fbfcfe05fff206f2fcfbf9ff05fd03fe000106fd08fdfb0307fcff0102fff8fef20504fc0803040000fffdfc0200ffed0107020402f702fa03fc0303f503fbfdff05f51403000103fe040204fffb0d060afbf8fdff08feffed030000f9fbf601fb090b00fcfbf60efb02fdf501ff000809fcfc0006fcfdf9ff03f709fafffed0fa07fe0206000606fd06fcf6fbfd06030201fe010204fff6fdfaf3fffbfd05fe00fd01fafff9fafcff06fb010005f30904fbfefaf9000dff00f5f6fdfbf901050203fcf9ff0408fdff00fbfd040d010505020304f618fdfefcfcf9f90a08fe00f811fe0bf700f00201f6fe00e0fffefe07fc01050dfefcff07f7ebf807fb1a0801fb0af9ff0300f8fbfbfe0501f5e8fff902f302ff100403fbfefc010305fbfe0f02f5faf8f9fd02f6060000fffb03030afbfc0709ff0604010af803fae604e80a01f502fdfff904fffefc041cf8fe020a02020102ff0500fb06010afb05fceb03fafc03f9fefef8fcff0279040201f5fbfd0105	siglip-becc61cc2cc9	[1.64, {"animal": 0.832}, true, 30, false, null]	\N
18	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
19	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
20	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
21	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
22	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
23	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
24	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
25	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
26	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
27	\\xdf07db011d0bd6f605fc1d04ffe8edeeffec120a19fdf609f918dcf808e9e80cf8e60bf8f4eb020515fa0105eaf1eaec00fffa0e010edb08240003fef60109fb1303f50f0bf9e00909efdd0cf0ff72ea1afaeefe0800e80afb06f9ecf31025fc0ae401fd0203fd02db0bf6f3f8fa16f309ea11f8f6f4fa090cfb04111100f7dee9f1e90b04101de8131c4a121af0e302eef6f308ec1af101eb6707df0ef30c0ced62f1f3f0f6e7fbf7f3e606de0cef0b1604f5fd12caee05ef010ef80011fd0f0dfe1c0d07e701f2ee02f7f722f814410e2bfb2313f6fbfefc0d1ffd08ebf0f60f0807f015e7f81d020016fb15dfe0ee1c0fcf04ea1f0b07f5ff07ef2bf5e209f9e7f6f9e4f60b13f907f90e12f1f70711eb04ee1cfe0c0fd40d2b1807f70ff10e06020008ee2503fc05e8ef0d3af2f7f1f80611f1e7df16efe5ec11ee0109f1e708fcee05f2feed011f2a3be5eb05eafdfef2e6fef8f4e1df16d8030ddefeff0f0ff719f01602eefcfbf304040603f5160c0afdf6081825f3e3030b00fc08cff404f0e6f80c191702e2eff61b06fdf3d30319152917180ee7041ff900fde51dfc031af4060806fe04fc14f804eafff816f51708ea0516fbed01f7150e12fb0af2fcf00607ee07f8e60df320da0e15f7012d18f51507e9e3100a11d0f327f6ebe906f7072705ccece61109f30ff3f21bf9e315e4f7081d19ec14ff0b00f9e913e3110e0efff3f9fd17e2123afb0fdc040917d8e200f60af9061a00f90700ebfee30d00fafef2ce06fcf117dffde21bed04ed10f20507e2fc240120ff1018fdf6f9faf604fefbfefdfb0209ebe3edfcf6ed031e00fd0dfce8f8eb1f22fdf4191ef5190e15fd1c08fc0efd0df80bea070114f9eb040afef31003110be8f2f60006e800060b010ed60400fb4218000615ead4f80af5f4fd0bf5ed0500f9f3efffd9fa2500160aedebefff0601e3f703f90024ebf8090d0debeceff919ed0010edf8fde3011707e216210be6fa0e1a14ff0a0f100505fe081505e32c01edf7fef30300f3dd0003f7e3f817fffe0be4fdf00bf4f514f415fbf97f1603f7ed0b12020f	siglip-becc61cc2cc9	[1.94, {"motorcycle": 1.0}, true, 95, false, null]	\\x3e0c085600004900003a0b0e4713146300015e0303421013501c1f6a29156a0c10541b26
28	\\xf0fdf400050703fd0b00fdfbf9f405fa04fc080a02f40708fdf0fc0c03fb06fdfafa0400fff8f9fc090106010b03f500f8f9faf7faf8f4f700f70802030e05fa0c0df8f9fb06f806020701ff04057ff608f506fbf4fdfafffc0cf6f6050d0b0ffaf4030101fd0b03f3ff0ef5fd030aeef5080405fc01f0fdfd090505f101f600e7f901fe06fdf1fefa061e0c0704ff03f40201f9ff08ff01f551fe0cf8fe0bf8f53c03f8040c03fdfcf7fc00f90208fffefafa0de8f60df9010500f806fb08010a05edfdfef5feff0bfdefff04eefef10413f7f2f7020108f909020afe0703fd041511f6fdf5070400fbfdf603fd04ec02f6fdfbfc03f8fe09ec0704fa150cf00204f6f1050a16f7ff0002fdfef907fe08e4fff709070000f1fd10030bf003f5fbfdfefffb2d02150e0eef00064803feeff70709f4faf50704f7f900f909fcff06fe09faf309fd03fd0cfe06f8fc01fc01f6f7f40af7fa0bfb0c09fa120bf401fd02f609020604fe03f8fa0102fc0206131402fcf7fdff06f5f30807ef04dffbf90c02fbf505fb0402f4050b0102f6fcf801f7ffe8fdfeee0409130011fdfe1f010001f90208fafb02fa020d0e07f9070ffdfc01fdfaef0ef307fffe0507090005f902fbeef9f400f702f7f9f507ff03fc05fb000111080307fe090def06edf20302fcf508f2040105f710f70001030204fffbfd00020604f6f9010df40efa060002faff0401fbfdf8f8fffaf8011c030efb000af9050de8ff0119f3fdf70304fc0000fd010ffdfe0a02fffcf8eb01f405f504f4f90803f80203040d050c0900fcff04f402f405f4f9fd0901fe0404fc02f00909f803fe07fe01f1ff07fdfc04f1f7fb02fb0efcfd0c0dfc020eea010200fe00000700fbfd0b0bf6f70404ee0cfef905f8fd03eff6fffc4409faff0506edfdfa03fffef704f404030b0001fff5050df6fe0c04fdfafb06fff9f91a08fff909fffa0ffffb03fb0408f70ffffc0cebed0505fd0504fe11feff0a0502090901faf10a03fc0902eb2cf902fbee03000302fc0303faf1ff02080225f0fb0309f7f50ffffdf9fe79f40308f5f2fdf0fa	siglip-becc61cc2cc9	[-0.65, {"man": 0.09, "woman": 0.02, "driver": 0.04, "person": 0.32, "worker": 0.03}, false, 26, false, null]	\\x3000f8331b203e0b0f4c0a054314154128354f1724500d0e5430384d2f3e6024425a181f
29	\\x00ecf0f70f0af10a021624050cf3f208faf4f7f6f6f40518f1f1010705f0fdf1e8f4f5010df508f5130815091dee12dd0a11fd05e9f2dc1ef4f7150bf709f8f915ebe608f6f5e6000ff00a1af3156ef90f0cfeeefd09f00b00fafefcf2fd1702fff2f8f7ee141f13e20510f80604fddef9fa01f203ff0c02feef04090504fbfafafdeefbfced0af7120233030c00f90a020df2050814e902fc4eee0cf3e6ff07f13318fdfe16090f02fb1dfbf30d1204150e0cfff4b80e050ee71109041702f20bf7fcea11f5f50ad80cfa03fd06041b101d0620f8f10c03e6110a1df2f0f6fd160007fd0ae705f314e8100b0decfcf921fedc1de40b0403f9dcf5081112f516f102eaf6f304f41013fbe00d0def0b1405ffe9f116f10bfdfa03ffef17ea13f8ede7f4f519f50a070a06dbecfc28f117edf11f02eef9090201fbfafef2070508100d02010df0f6040e18023bf40cff1010f4ebdcfc07fce2f113ee0af7e6fb07fc10f6070d091df2f8dcf307092316fbfcff07e202ff14eeff0111ff170206f8070cfceff21b05f204f00309fb0af2faf1fa0de5210a10eef5ee19100bf8022705f410f113f60407e7ecfbfc0905fe08fa1706fff801f2d5f1fff72af51efb02f0f2f3e4fbfce2f6f5f6e4f0ebf108f0111903f20215f4f5fb04fe09e40afee30619e8f31df0f803fcf41bf7ff0606edebf12700f00d042210040402f312e10505030f07f5ff04031702233e08fbc4e9160bf3f5e8e40f07eff3070efbf71400f50202f71807f2f907f728f0e2d517fdff0afce0f20100f6020d0a0aee1901fd1204fadf0aea10f90903eefd0903060efbfdf8000009f71200f9ff1318ef0309f4050305ef1a10f40007fcee05faf0f5f118f0fc14e3f1021d1a02e8f4dffef6eb1b1303f409d60eeb004bf6fe040defdbfc06f7ecf40be2eb20db00f6e6fff001f90d07f5fd07f0ef0505f2f006f70c40fbf3e50c02f4121603110401e0fadb15f204eb0aec00ed01effa21fdfafc0ffafdeff60df901fef527eed8f8f81cf60600f1030409fcfb0411ea17ee0003e8f3041cfdf6f1017f0e06fef8010706ee	siglip-becc61cc2cc9	[-0.7, {"shoe": 0.07, "tire": 0.06, "wheel": 0.32, "person": 0.03, "steering wheel": 0.04}, false, 15, false, null]	\\x2b0aed2200f2231e052209fa3212f4250dfa28270a2d0d024322fb2c21002c360d321403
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
sightings 12	1	1
sightings 12	2	1
sightings 12	5	1
frames	gate	7
tracks	gate	1
peak_row_bytes		53124
thinned_frames		7
sealed_sightings		1
frames		-1
expired_frames		1
frames	north	3
sightings 15	3	1
sightings 14	9	2
frames	robot	6
sightings 11	9	1
tracks	robot	3
frames	dock	1
sightings 5	5	1
learning_changes		11
sightings 3	15	1
sightings 3	5	0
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
1	22833241402559066	2026-03-02 21:00:00+09	\\xa0000000780000008686897e7565657a968f857a766c5c596269766657614a4a516b76777f828889857d77492c2a29299b8f8971695e6a858f887973726c6565676d7a6a4f6d4d51464f676d7a838a8982806b46403d3c3caca08d66545977867a79776e67656b6967666d736177595352575d607c8d8b828177584e4d4c4a4aa8a38c625f6d7e7b747c6d646e72625b626f736f5b7073535e695f5f72898b7b7b6a5c5959575555a7a2905d687f80757a7468717262625d6b79786679606e55665f5a68768885757870676462605f5fb5b09a686b81837a766e72776a5e625a657b73597f6d655e635a70738485847884716c6c6b696969c0bb9d777d82837f74727a7f79727264687f755e877a62676b5b7f70848189837761646d706f6f6fbfba9b80796e757d7b7a80868f8b7f7a7684726394856a64726c8a6e828784856a5f636c72737374bcb59074726c5c4c5a6a7d88756359596d86726f968d7b738a839175828f858783817b726f717577b7b28d6c6c654f515e7585733f584f2a2b5d7a7f8c8b8a859596967e83908989959b907460657278b3a57b6c634957766d7b9780557657272f39628b8a7f878e95938c8281838d9396a0946d51596a74997a66594c5476857b718a885a703b153e47418b8d7d7d8b988e86694747588a8d91855f4c5a666c5c5c6b5a6a828c8c7f6f7187626a4725524f368894827a88968b7534325a5676858e8467575a5d5b42647976878d98937a68626a786368605e392c809a887b8793895e1f316a6f949daaa89c8d7f6d5d4c6b7c737a939c97827469666c7a624b38302c739c8d8183898461344a687f9d9faeb2b4b4afa1914b65756f5d869996866e706d6e70808681603b63948b858584845d58595892867f88888d9ba5a4a154676f765c5f787d715d626a6f6e72797d664b4d7883878d8c75595a66847b6c6f6e6560696c6b726c6d6f776a61665d53546166696c6f74766f5849687b89929c6c628784776a696663635d5a5d626570737a7a7664787b716c68675f646a737f77625159708091a0785e71706f6d7068626665667e8e8e706e86827e6a677a817f7f80757177767b7565574a5e75889b765d716b6a787c7170756e7a9caaab676b888e867966627581898d8a8a877d7a7a75674c506d839a6c586c6770909b939996838ba5adae5f667f9290857a6b6d808a91928f8880786c7d6f5049657a8d6b5f6a78818da2aeb1aa9490a2a8ac5f5f738f968b7d736369849195998c78696c7f7e493a4a61715e6468827e7a829faeac918d9fa6ac59556d8e9a978d847c6b70879599918d817080936e393c47494b6b6982827a70899ca084899ea9ad59565d83989d99908a7b6b7a93968a7c727384999b652b3943737a788b89858586838c7a879facae63585c7b979f9e9b99938374808d857c767a889498873d346787717989827b808278707691a5adae645c5b7c9ba3a4a29c9691887e86837870747b7e7e79414e7a796f7a877b738294907281a0abadaf646668859da4a5a3a19c948c8887837f756d6b6a666150656d6b727d7b7d89a0a99e8290a4a6a4a75c6b72869ba3a5a4a19a96918d8887827d756c676261657278787c808194a5acab9b75768c90929b5168768596a0a3a2a09b97958f8a8683817d76746f737a808179758199aaaeada891605587a1a4a2c48b1ab410cf8427235ee8aa698d3efda836994f3bd20252e39acb5961daedf274252c1a77af966c57a9d538e508eac4bfc645a39f339523076927b9e7c092faf6fe9932047688c83fa5c35cef57626e5cbb7740769b85d99d7865faf449d58f0100000000000000000000006f12033a11c76a3f0000803f1b9e703f1f231f233e1e28371c2a3c222d3d1b2040202c41202f40273a441f26432231462435432a47482937	\N
2	22833241402559066	2026-03-02 21:00:00+09	\\xa0000000780000001016181a1c1d1d1e2338587273716d5e626f6f71727177767d7c7c7b80828282898e93999da5b5b81217191b1a1b1e253d5d6f74716d5e7096adbabdb19d8678787a7b7a7d7b7d81888e918f96a5b8b5151518191a1c2748636d70706a6891cbdcd4d0d2d9dfd5a97b767d817d767f878c8b868b9a9da4b4151517181b2950686e706f656baadcc7b5b3b7bdc0c7d2e3c2847e7c7e7d81848486898f979ea0b21515151931566b73756e696c9dddbca5a5a9afb7bdc2c4ccdfc0817a7f8286817b7f8188949aa4b016151e3c606c72796d63627dcdcb9e9a9a9a9ca1a9b7c3c6cce1ae9d8f8888827a787d848d949eaf192248636a73756a65616187deb29897938e8b8d929eafc0c3d7dcb392898580797b828a9296a4b22d526c716a70615a5f5e5490dda2958572655e616c7f96a8bdcbe4b98a87847a7580868b929eabab607b706c69615e6159555293de9e805e52565d605d5d7192abc3e3ae867e817b7e86838993a0abaa78736b65585f6c5c504f5780de9b665b6c7f85898b8269799abadd787885797f8684868991a4aeaf64675b57677867554d4c505ecda46b7f8f979a9c999a937c90bccf5a59837c80838991919b9aa0a6665a5f72837657544e4d4e4a94cd9899a1a4a2a1a2a0a19396d1a04c54648b8481878e949387868c606a7c827f68514c4d4d4e4953b5d0ada5a4a3a2a3a5a7a4bcca5d4e52557a8a86878b898b88807b7788867d7e624f4b4d4d524f3f53b5d8beaca4a3a6a9b3ccc96f414d525362827e7b7a81858683818e8d838386604f4a4b546b5a45444187cbd7d0cacbd1d0a45549404d5153586e7370737b7d7c7980908b888a8b63544b516762534b433e2f4466859590744933506649505253556573716e746b6f717b889190948a6a614c5a5b4c45343e392e252323222021314b44494951535556657b796c626668686c978f8b8d7c696c4c4f4b3f341f1d2e2b201e24272b393e30263c465053555764766d62625e6563667e7b898b7356734c4b4134281717444f2c1513181b375a51312f3e4e5354565f68645c5e60686b6f7d8c8b8a76447458443a3122182b606d230e0e121222456640212a4b54585a5b5b61585a6268707483948a887a3557503e393020173c4c38130e0f0e0c2279b566312050595a5c535e59565c606774748c8c8d8c8c36324b3e3a322118334823160f0f0d0c2f87875e44254e59585841595d60646767706c89918f979644184a453b3426171f281d1b13110f0e267491632b334b575a483e565f5d6365696b6a8e92939d996b152c5743392e1d1413141611100f0d11676332363d4f59532f495f5c5f606262626d8e959b9aaa982f0f3b5d44362a1a120e0e0d0e0d0e0c182d2b2f4855572f294f5a606261655e666b96a3a3a9a9a86012124260483626140d0d0e0e0d0f13141a2d445258301a3951666c6465646767679a9ea3a9aeb398350c0f305f542b130f1315151619232e3a47504d280f2542526d6f6866686d68699baca8abc2bbb17f1f0b0c1d413720222b2d2c2b323f4a514f37160b1b374a5b736a6b6d71696b69a1a6b0c2c9bfb8b96f1d0a090c1621384e53545356544730190a0a132747627678696774766665609aa9bdc5c9c7c6c8b95a1a0c0a0a0c0d121920211a130d0a080810263b626672716e6e77716466592fe729fd817f5a022776a9a58b5101a0953a527b714796f8e4a9fe34ad20f5d4240c365a75a6829ae0fc344fac408dc473f645ed8f7045bb8f44d5d8d513f709f2dbba268c351cf1db8fc621de7b7bec54274edd3a9a0952bc6e02e2855ff94103000000000000000000000017b7d13957ec7f3f0000803f84eb663fb3dab3da41222d393a3f2b4e3a1f3f2f4c394c48456034655a2f564a574b5e4e68713a716437705d04000000000000007b838f3eec2f3b3daeb6323f4a7b433fa92a4e3f7d587d584e191f3c3a5b301c23192b2b581f2f4a43734d3a482854395d2d474e567c5b5d5f36654a0500000000000000c217063f5839343ee63f343fc5fe523f922c163f7d587d584c101737111c2831362719225724394e3447314644372a34623a5b5e4b723a66524a49451100000000000000cdcc0c3f9a99193e3333333fcdcc4c3f0000803f7d587d58000000000000000000000000000000000000000000000000000000000000000000000000	\\x
4	52285487185519063	2027-01-01 20:11:03.332264+09	\\xa0000000780000005a5c5f5b575b5b595858575b5e59585c5d5c585855585a57585a5d5b5a595e615d595b5d5b5a5b59585a585a595a595b595658595e5a5b5c5a59595a5758575a57585c585a585b5d5c58585b5d5c5b575c5d5c595c5e5c575958575859595b5b5c5b5b5a5859575a5a59595b59595b5a595a5b5c595b5c56595a5c585a5b585b5a59575959595a5b5d5b5b5b5c5e58595d5b59595958575759595c5d5d5c5a575c5b5c5c5a5b5c585a5b5b5c5c5c585a59595c5d5d5f5a585e5f5c5a5a57585b5a58575a5c59585959605a595a5758585a595d5e5e5a5959595b595f5d5e5b595c5d5e5b5759585a5b5b565858575558595a5e5a5b5b575d5c5c5b5a595c5b59595c5b5a5a5c57565a5c5b5e595a585859595d57575a5b5a58595d5b5a5b59595a585a5c5c615e585a5b5b584d555368929576596464626160626558575f5b5b56595d5b57595b5b5b5c595b5c5f5c565a5c5b553646497ac6d293436172737f7456665e565c595b5859575a5d5f5c595c5e5d5a5c5e5d5c5a5b5b532b414266c3d19d6b966f6b9b9d6a564c575d5c5c5b5e5a595b5c5d575c5d5b5858595b5c5b5857522b4549659faf946d86745c688991813e545a5a5a575a59595c5d5b5c5d5b585b5e5b5a5c5b5b59513b4d50738282685354443b5185827f42565c5a57585759595f5c575c5b5b5a5b5a5d5a5855585a5334474a65646057545a474570a3755632555b585b5b5b5f5a5c5e595b5a5a5a5c5a5a5d5b5b5d5b54314758705e373f597347454a70756525535c59595c5d5b5b5a5c5e5c585a5d5e5a5b5c5a5c5c5b533e4a5b74563a3e5152475b66707b67214f5a59595c5e5b5a5a5c5d5f5b5859575a5d5b5a595d5e5a5447516764554f3b61747b77717557224f5c5d5b5a5c5e5d5b5b5a5c5b5a5b5b5c5f5d5b595c5e5d605f68697f5f4d6a8e807256504d4b43585c5e5b595a5a5b5c5a585b58595a5f5f5c5c5c5d5d595e77857c6d83757787907850464b47444958595c5d5859585b5d5c5a5b5b5e5c5c5e5c5e595c59596294a39b7d8a59505a68623f374d423b46585e5c5b595b5a5d5c5d5c5a5d5e5f5b5c5b5c5a5b585b649fabad9f7a665a595e6156394b483844585d5e5a5a5c5c585c5c5d5b58595d5e5d5b5b5d58565b6496a6abb1b2b1afa1a29c8a78795f3f46575c5f5c5b5d5b555d5b5c5c5a5c5b5a5e5d5b5c5c595b628a999fa2a9b1b6b7b8b3b0b0aa8c72635d595e5d59595a575a5a58585a595c5c5c5d5b5c5f5e5d606e797a7d8184878787878685837e7b756058595c5a5a5a5a5a5d5a5b5a575c5b5c5c5c5b5e5c595d5e5a5d5d5b5d5c5c595a5b585e5b5d5a5b5a5a5b5859595c585d5c5c59595c595d5c5f5e5d5b5c5d5b5c605e57585e5f5c5759595b5b575a5b5c5e5d5a5b585c5b5b5c5d5e5a595d5c5d5b5d595b595a5c5d605c5d5b5f5a59595a595857585a5d5d625a5d5e5a595a5a5b5b5b57585f5d5e5c5b605c5c5c5c5a5a585d5a5c5a5b5a5c5d5c595b5a5b5a5b54595b5b5b5c5c5a595c5c56585d5e5a5a5c5d5c5c5a5b5c58595b5a5a5d5a5b5d5d5b5c595c5c58565858595a5c5c5a57585a5a585a5b5a5a5a5b5a5b5b5b5a5b5a5a5a575c5c595e5c5a5a5a5c5d5b5a57595958585b5b58585a575a5a5a5c5b5d585a5b5d5d615b575a5d595e5a595e5b585b5d5b595e581e50ac1d618e8c9783da3c2f0f9810368c330ffc64e35006d6037961eba1e1972528a9266b8716fde5bcc452d4b5cb28b733f577feb1fdaba57928f04eeaa708c02558e560b28af5500f55d1f9f0f73d656704106eb91adfe43e53da3150bf8302000000000000000000803ecdcc4c3d3333333f0000403f0342783f86e486e43c0f093822163f030538060946141342482b49080c420f124d1c1b49703d521b184d1d25000000000000000015b6543f8234bf3e1fdc613f3564083f000000001bec1bec2c050449190e441f284118273e0b074c1b1452222d4e1b2c68130d512721572932521f2f	\\x
3	22833241402559066	2026-03-02 21:00:00+09	\\xa000000078000000443443584d504f476799c7cccfd4d7c3883a5c66627b6e65656c666f725f5e64626569686a6b622a3b25414a46474d537f93c6ccd1d5d9c485364229327f776b728267656f6466674d667d6e706c6449271a4e4f40424a426c8dc9cdd0d3d7c2904e4b37437b716f7d8b6a6d92acab8b38414e486475654e21183a4d3a434a354e8cc8ced0d3d8bd8f67645298876a667375707898bebc9246483c32546c52472117354c3d454b344a7fc5cdd1d3d8c494656868d2cf8561604c636195bbba989ba56c5c4c3c443a1d19374b3a3f46334b7babb2bac0c5be8f696f81a1a7978a8c886a3d6fa5b193aaafb1d18c463724171b4150464c554d617f8d939a9b9dae876565625c6e706951575a4c41637270777a7c887866341e1f2b41575d52576b7b8087848b888a986c52585e6d676d5e3243372a36494c59776a6188925d372b394d454d4d3d40537a7a897d78787a634e3d4849513630383b3738395f6b83bdcc997b98a66c352c2831464e44404e5c6b5a6968767477615a4c4c4c4c484b3c334239597b95a4e2dc663747403824201e1e35534c383c6e7651555b4b3f6562583456797f645c5542564a3f7189878f8974716c664b1c301f1d404d47484a56678296713e2535554e4345757d816a4c3a664c24324e7c785d6a888069331122292447454065547f7d605c4d40342d3335394a7686785439272a4e4f35527f78566b8d8661250f0b2a294a50456261948f7c665946362f2c2e446363555044382b335849556379774f799c956828150a3d3c4c48424957486f73613f4f412c3751574b424f475648537a7e62696e7277427c938e6524130d48464b3e3e453c527b757a6c3344556a5640313163627b687a777968929f8195888984835e22110f6362574740575970595c61686e6c534e493e2a2c63597d6e887c8a73735756546a6d676455271315615b5a5549606f5d537673519381243d5d4e315e83808c88765a956961514d58464d4a4c4b3f37336462615f747b74505894a79f62683f45504782b9a49da781736a8f4536704556554a454e514f4e4f6372787b8485795052847a7e7b7283957c49a0b8a48ea3935a5764352c6f4d4144504c43464444487a858e90908f885b5f8190887977848a9053818c877c86746747453f365b59473049493e47494643949aa0a1a09e9c7573868b856f4d41617660558476696d785e3839373140654c3d394c373a4747469fa4a6abacaba8996b799aa9955734383433415456676968524039352a2e5a4e4a3847382d404140a9aaaaacacafaeada079605c4e4762512b3841384857585d5c5c503b2e27384f4e414840283c3d3fa9aaabababadafb3b7b09279716f6f6e666f716c5f5c60605e5e6153412d34624e3647452b4545479fa3a8acaeb0b2b6b7b4b5b5b6b6b7b9b79d919a959e9e92867c6b5d5b4c437c8366643d374442449497a0a4a6a6a8acafb2b3b5b7b8b7b6b8afa8b3b4b1afb0b1aea19c9d99978f715d463147424445959898979b9c9b9da2a6aaafb4b7b6b6b7b8b6b8bab7b5b1b0afb1b5b4b1b0aca0866a5a50494643868b8f989ca0a19fa2a0a2a5a9aeb2b6b8b8b7b6b6b8b9b8b4afb0b1b1b1afb0aea29693938b8176808290999c9da0a2a3a4a8a8a7a8aeb3b4b4b5b5b4b7b6b3b2b6b4afb1b0acacaca39998989592928f92bb3f2920bcd38deee8671f9a163aed340f7574b60346c503e9b1bed1bd8f02a0083adb2c35b465bea5615cb4c32723047d5dbab3bd271750e0f14c6a1740c41990cd2522b4ecd08fdd919cfabf6f6d770c2178cd783db51ef3d488919d03000000000000000000000000675e713ec68d693d145be73e0000000086e486e42408f3230de02116f3210f093a0cfc2e17eb2521012a13124c140c3b23f9282a102c1d1700000000000000001c6f733fbcd70c3e0000803feef7173f0000000076d176d123151120170c110d0d16030d291e17291e191520211a1813322f233128241e31401d261a	\\x0600000000000000a779073e448b2c3ed2006e3f302a693f7476713f86e486e4380b09351413380504350a0c3f12113f422a47090a3e10124c201f45733f4d15144e1924
16	54437362051775504	2026-03-02 21:00:00+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa77736b65585f6c5c514f557fde9162535d6c87bdc2825b6f879cb77273736e72767373787d8d939764675c58677767564d4d505ecc7b4f4f505082f9f9824f505152534f505050505050505051525252675a6173837557544d4d4e4a90784f4f4f4f80f9f9804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5f6a7c828069514b4d4d4e484f584f4f4f4f7be4e47b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7788857d7d624f4b4d4d514e404a4f4f4f4f556464554f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8f8d8383845f4f4b4c546a59454c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f908b858b8b61544b516762534c4c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f899291958a6a614d5a5b4c4534474f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f988f8b8d7c6a6e4b504c4034213f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7d7b898b7257754d4a4135281a3e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7b8c8b8b7643755944393122193e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f84948b897a3457503e38301f163f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8c8c8d8c8c35314c3e3a322118404f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8791909795431649453c3526193e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8f92939d986b142a5743392e1f3f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8e959b9aaa982f0e3a5d42372c424f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f97a3a3a9aaa760110e3f5f4737474f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f9a9da2a9adb398340d0e2e5c54413e3e404141414246494c4f50463c3d464c5059575755575656579baca7abc1bbb07f1e0b091a403920242d2e2d2d33404b524f35140c1c384b5b716a6a6c71686968a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc12000000000000008cdba83ef9a0a73e0000803fd8f0643f3333733fb3dab3da426231427f49427f49427f49427f49427f49427f49427f49527f49427f49427f49427f4913000000000000001748f03e6f12a33ef5db073fa301dc3e3333733f7d587d587a00007a00007a00007a00007a00007a00007a00007a00007a00007a00007a00007a0000	\N
17	54437362051775504	2026-03-02 21:00:00.5+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa77736b65585f695951505375c7ccb67e5d6c7274786d5b6f879cb77273736e72767b868991a5adb064675c586777604f4f4f4f5084f9ffa75050505150514f505152534f50505050506f91919999a0a6675a61738375554f4f4f4f4f80f9ffa74f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f6c90959386858d5f6a7c828069514f4f4f4f4f7be4e99c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f6c8a898b87807b7788857d7d62514f4f4f4f4f5564655a4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f647980848582808f8d8383845f514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e737c7d7c7a80908b858b8b61564f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e6f746b71727c899291958a6a634f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f626d636668686d988f8b8d7c6a6f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5b63635e6663667d7b898b7257724f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f595d5e5f666b6f7b8c8b8b76435e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5859596168707484948b897a344a4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f54565e606774748c8c8d8c8c35344f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5661646768706d8791909795432d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f575d6264696b6b8f92939d986b364f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f545e606363626d8e959b9aaa984e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f586161645e666b97a3a3a9aaa7704f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e6465646768679a9da2a9adb38c503d3c3c495a463e3e404141414246494c4f50463c3d464c5059636865686d696a9baca7abc1bbb080210d0a193f3920242d2e2d2d33404b524f35140c1c384b5b716a6b6d71696a68a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc1400000000000000f853233ef9a0a73e022b573fd8f0643f3333733fb3dab3da3c5a2d3c7f433c7f433c7f433c7f433c7f433c7f433c7f434b7f433c7f433c7f433c7f431500000000000000dcd7a13e6f12a33e1d38c73ea301dc3e3333733f7d587d58700000700000700000700000700000700000700000700000700000700000700000700000	\N
18	54437362051775504	2026-03-02 21:00:01+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa6f6d646257558bafa99d5e75b68662535d6c7274786d5b6f879cbf77788579808683868991a5adb05050504f4f4fa8ffffe9655053514f4f5050505150514f505152635658837c81838991919999a0a64f4f4f4f4f4fa7ffffe9654f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4a54648a83828890959386858d4f4f4f4f4f4f9ce9e9d6634f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4a4d52557a8a86888a898b87807b4f4f4f4f4f4f5a656562514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4c4d515363817e7b7980848582804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e4e5154586e7370737c7d7c7a804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e505253556673716f746b71727c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f51535456657b796d636668686d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e4f53545664776f63635e6663664f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4d4e5254576069655d5e5f666b6f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4b53585a5b5b625959616870744f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4751585a5c525e5a565e606774744f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f494f5858573f585d61646768706d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4b575b483d575f5d6264696b6b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4d4f58532f485e5c5e606363626d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f54562c294e5a606161645e666b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f52582d173950666c646564676867646768686b6a67503d3c3c495a463e3e404141414246494c4f5047260e2443526d6e6865686d696a98aaa5a8beb7ae80210d0a193f3920242d2e2d2d33404b524f35140a1a374b5b736b6b6d71696a68a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc160000000000000000000000f9a0a73e3a922b3fd8f0643f3333733fb3dab3da3f68343f7f463f7f463f7f463f7f463f7f463f7f463f7f464b7f463f7f463f7f463f7f4617000000000000000bb5263e6f12a33e6e34803ea301dc3e3333733f7d587d58750000750000750000750000750000750000750000750000750000750000750000750000	\N
19	54437362051775504	2026-03-02 22:00:00+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa77736b65585f6c5c514f557fde9162535d6c7274786d5b6f879cb77273736e72767373787d8d939764675c58677767564d4d505ecc7b4f4f5050505150514f505152534f505050505050505051525252675a6173837557544d4d4e4a90784f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5f6a7c828069514b4d4d4e484f584f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7788857d7d624f4b4d4d514e404a4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8f8d8383845f4f4b4c546a59454c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f908b858b8b61544b516762534c4c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f899291958a6a614d5a5b4c4534474f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f988f8b8d7c6a6e4b504c4034213f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7d7b898b7257754d4a4135281a3e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7b8c8b8b7643755944393122193e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f84948b897a3457503e38301f163f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8c8c8d8c8c35314c3e3a322118404f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8791909795431649453c3526193e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8f92939d986b142a5743392e1f3f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8e959b9aaa982f0e3a5d42372c424f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f97a3a3a9aaa760110e3f5f4737474f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f9a9da2a9adb398340d0e2e5c54413e3e404141414246494c4f50463c3d464c5059575755575656579baca7abc1bbb07f1e0b091a403920242d2e2d2d33404b524f35140c1c384b5b716a6a6c71686968a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc18000000000000008cdba83ef9a0a73e0000803fd8f0643f3333733fb3dab3da427f49427f49427f49427f49427f49427f49427f49427f49427f49427f49427f49427f49	\N
20	54437362051775504	2026-03-02 22:00:00.5+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa77736b65585f695951505375b68662535d6c7274786d5b6f879cb77273736e72767b868991a5adb064675c586777604f4f4f4f5053514f4f5050505150514f505152534f50505050506f91919999a0a6675a61738375554f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f6c90959386858d5f6a7c828069514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f6c8a898b87807b7788857d7d62514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f647980848582808f8d8383845f514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e737c7d7c7a80908b858b8b61564f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e6f746b71727c899291958a6a634f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f626d636668686d988f8b8d7c6a6f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5b63635e6663667d7b898b7257724f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f595d5e5f666b6f7b8c8b8b76435e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5859596168707484948b897a344a4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f54565e606774748c8c8d8c8c35344f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5661646768706d8791909795432d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f575d6264696b6b8f92939d986b364f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f545e606363626d8e959b9aaa984e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f586161645e666b97a3a3a9aaa7704f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e6465646768679a9da2a9adb38c503d3c3c495a463e3e404141414246494c4f50463c3d464c5059636865686d696a9baca7abc1bbb080210d0a193f3920242d2e2d2d33404b524f35140c1c384b5b716a6b6d71696a68a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc1900000000000000f853233ef9a0a73e022b573fd8f0643f3333733fb3dab3da3d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f44	\N
21	54437362051775504	2026-03-02 22:00:01+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa6f6d64625755625951505375b68662535d6c7274786d5b6f879cbf77788579808683868991a5adb05050504f4f4f504f4f4f4f5053514f4f5050505150514f505152635658837c81838991919999a0a64f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4a54648a83828890959386858d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4a4d52557a8a86888a898b87807b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4c4d515363817e7b7980848582804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e4e5154586e7370737c7d7c7a804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e505253556673716f746b71727c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f51535456657b796d636668686d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e4f53545664776f63635e6663664f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4d4e5254576069655d5e5f666b6f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4b53585a5b5b625959616870744f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4751585a5c525e5a565e606774744f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f494f5858573f585d61646768706d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4b575b483d575f5d6264696b6b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4d4f58532f485e5c5e606363626d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f54562c294e5a606161645e666b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f52582d173950666c646564676867646768686b6a67503d3c3c495a463e3e404141414246494c4f5047260e2443526d6e6865686d696a98aaa5a8beb7ae80210d0a193f3920242d2e2d2d33404b524f35140a1a374b5b736b6b6d71696a68a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc1a0000000000000000000000f9a0a73e3a922b3fd8f0643f3333733fb3dab3da407f47407f47407f47407f47407f47407f47407f47407f47407f47407f47407f47407f47	\N
22	48421278295598749	2027-01-01 20:11:06.018141+09	\\x40010000f00000005a5c5f5a575c5c5a5858585c5f59575b5d5b595a56585958575a5d5a5a5a5e615c595c5d5b5a5b5a595a5859595c5a5b585759595e5a5a5c5b595a5a5757585958595b5859575b5c5d59595b5d5c5a585d5d5c5a5b5e5b575958565759595a5b5c5b5a5a5859585a5b595a5b5a5a5c59595b5b5c585a5b565b5b5b585b5b575b5a5856595a585b5a5d5a5b5b5c5d59595d5c59595959585858595c5c5d5b5a575b5b5c5c5b5b5c595a5c5b5c5d5c575a58595d5d5e5f5a595d5f5c5a5a57585b5a58575a5b595858595f5b5a5b5758575a5c5d5e5e5b595a595b595f5e5e5b595c5c5e5a5759585a5b5b555958575558595a5e5a5b5b575c5c5d5a5a595b5b5b5a5d5b5a5b5d5956595b5b5d595b58595a5a5d58575a5a5a595a5d5b595b59585959595b5c615d585a5b5c594d5554699194755a6564626261626558575e5a5a575a5d5c57595b5a5a5b595b5d605c56595c5b563546497ac5d293436273747f7456655e565e585b5758575b5d5f5b585c5e5c5a5c5f5d5b595b5b542c414265c3d09c6b97706b9b9c6a554c585d5b5b595d5a595b5c5d585c5d5b5859595b5c5b5856522b4549659fae926d85745d688991803c545a5a5957595a5a5c5d5b5c5c5b585a5e5b5a5c5b5b59513b4d50748282685254443b5086838142565c5957585659595f5c575c5b5c5a5c5b5e5a5955595a5333474a6667766d696b5b5976a4765732545b585a5a5a5f5a5c5e595b5b5a5b5b595a5d5b5b5d5c543146577075d3dcdcd9d4d96a70756624535c5a595c5c5a5a5a5b5e5d575a5d5d5b5b5c595d5c5b543d4a5b756ddeb6b3d0b0eb84707b68204f5959595b5e5b5a5b5b5d5f5a585958595d5b5a595c5e5b5447516679dcb5b5c4d7f49270755723505c5d5c5b5c5e5c5b5a5a5c5a595a5a5c5f5d5b595c5e5e615f68698eebd9d8e0f9ef74504d4c44575c5d5b595b5a5a5b5a585b57595a5f5f5c5b5b5b5d5a5e76867c6c8bb1bcbabdb599594b47454958585b5c585a575b5c5b595c5a5e5c5b5e5c5d585b59596294a49c7e8a59505967623e394d413b46585d5c5b595b5b5d5c5d5d5b5d5e5f5b5c5b5c595c595b649eacaea0786659585d6156384a473a44585d5e5b5a5c5c585b5d5d5b58595c5d5e5a5b5d58565a6496a6acb2b2b1aea0a29c8a77785f4047595c5f5d5c5d5c565d5d5c5b5a5d5c595e5d5b5c5c595a6289989ea3aab2b7b7b7b3b0b1ab8c72645d595e5e58585a575a5b59585a595c5c5c5e5b5d5f5e5e606d787b7d8284868688878785847e7a7560585a5d595a5b5a5a5d5a5b5a575c5b5a5c5c5b5e5d5a5c5e5a5d5c5a5c5b5c5b5a5c585d5c5c5a5b5a5a5b56585a5c595c5c5c5a595c585c5c5f5e5d5b5c5e5b5c605e57585d5e5c575a595a5b56595b5c5d5d595a585c5b5b5c5c5e5b595c5b5d5b5d595b5a5b5c5c5f5c5c5b5f5a59585a595858575a5c5c61595d5e595a5b5a5b5b5b59585e5d5e5c5c605c5c5c5c5a5a585c5a5b5a5a595c5d5d595a5a5b5a5c55595b5c5c5b5b5b5a5c5c56585c5e595a5d5e5c5b5b5c5c59595b5a595c595a5d5e5a5b595c5c585757585a595a5b5b57575a5b585a5a5b5a5a5b5b5b5b5a5a5b5b5b5b575c5d595d5d595a5a5b5d5a5956595958575b5b59575a585b5a5a5b5b5c585a5a5c5d625b575b5d5a5e5b595d5b585b5d5b595d57dcbaa969a5a4aca3e7dabd8b0b01a2bea67d06e960c78000742b79600b31d59a01200937cb87a096a0784c5af6f1e7202b3b7d7dfdb1f76b3b5f29660c5b863968b5d8c5403a89ecdb0d74f3f1f09726c17e000878ec1ae7fd1ef7c521d53dcb1b000000000000008d970e3fb1e1a93e89d25e3fe6ae353fef24733f86e486e43e0c085600004900003a0b0e4713146300015e0303421013501c1f6a29156a0c10541b261c0000000000000024b92c3fa3017c3e9b553f3f1a51ba3e5114163f86e486e43000f8331b203e0b0f4c0a054314154128354f1724500d0e5430384d2f3e6024425a181f1d000000000000005b42fe3e1d5ac43e1904063fd93df93e48b8123f86e486e42b0aed2200f2231e052209fa3212f4250dfa28270a2d0d024322fb2c21002c360d321403	\N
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
	0	9	3972
yard	0	0	3029
gate	5	-1	0
gate	6	-1	15911
gate	7	-1	0
	0	14	9338
	0	4	4399
	0	1	6462
yard	5	-1	902
	0	8	13
yard	0	8	-13
	0	10	12227
\.


--
-- Data for Name: visits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.visits (id, source, concept_id, first_seen, first_frame_id, last_seen, last_frame_id, local_date, frames, is_sealed, is_cut) FROM stdin;
8	gate	9	2026-03-02 21:00:00+09	6	2026-03-02 21:00:03+09	12	2026-03-02	7	t	f
10	north	3	2026-03-02 21:00:00+09	13	2026-03-02 21:00:02+09	15	2026-03-02	3	f	f
17	yard	5	2027-01-01 20:11:03.332264+09	4	2027-01-01 20:11:03.332264+09	4	2027-01-01	1	f	f
25	robot	9	2026-03-02 21:00:00+09	16	2026-03-02 21:00:01+09	18	2026-03-02	3	f	f
26	robot	9	2026-03-02 22:00:00+09	19	2026-03-02 22:00:01+09	21	2026-03-02	3	f	f
27	dock	5	2027-01-01 20:11:06.018141+09	22	2027-01-01 20:11:06.018141+09	22	2027-01-01	1	f	f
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

\unrestrict tAX7XC28bQSC9srm0BOJ8uWrJPZNgIOLwCb2s7ajQ8BJLgOMhIAw1L6wSyrLqii

