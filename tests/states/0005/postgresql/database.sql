--
-- PostgreSQL database dump
--

\restrict ENcIVvi4AFqPqL8dNCNyKk8t0bwnxAHu0ZnDx5tDziiosMxbYMbAiGaUlpabm0x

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
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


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
-- Name: card_clues; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.card_clues (
    frame_id bigint NOT NULL,
    clues jsonb NOT NULL,
    vectors bytea NOT NULL,
    embedded_by text NOT NULL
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
    surprise double precision,
    animals integer,
    counted integer,
    has_people boolean DEFAULT false NOT NULL,
    is_example boolean DEFAULT false NOT NULL
);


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
    loiter_s double precision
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
    is_open boolean DEFAULT false NOT NULL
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
     JOIN public.passages p ON ((p.shape_id = s.id)))
     JOIN public.stored_tracks t ON ((t.id = p.track_id)))
     JOIN public.concepts c ON ((c.id = t.concept_id)))
     JOIN public.concepts shown ON ((shown.id = COALESCE(c.shown_as, c.id))))
  WHERE (s.kind = 'line'::text);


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
    is_undone boolean DEFAULT false NOT NULL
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
    is_tracked boolean DEFAULT false NOT NULL,
    is_empty boolean NOT NULL,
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
    things_by text
);


--
-- Name: frame_labels; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.frame_labels AS
 SELECT n.frame_id,
    n.role,
    shown.name AS label,
    n.confidence,
    n.box_left,
    n.box_top,
    n.box_right,
    n.box_bottom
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
             JOIN public.results r ON ((r.frame_id = o.frame_id)))
          WHERE ((r.corrected_id IS NULL) OR (r.corrected_id <> o.concept_id))) n
     JOIN public.concepts c ON ((c.id = n.concept_id)))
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
-- Name: images; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.images (
    digest text NOT NULL,
    bytes bigint NOT NULL,
    received_at timestamp with time zone NOT NULL,
    is_live boolean DEFAULT false NOT NULL,
    standing integer DEFAULT 0 NOT NULL
);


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
    of_things boolean DEFAULT false NOT NULL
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
    things boolean DEFAULT true NOT NULL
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
    is_confirmed boolean DEFAULT false NOT NULL
);


--
-- Name: last_seen; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.last_seen AS
 SELECT shown.name AS label,
    s.source,
    f.captured_at,
    t.frame_id,
    t.id AS thing_id,
    f.metadata
   FROM (((public.concepts shown
     CROSS JOIN public.source_states s)
     JOIN public.stored_things t ON ((t.id = ( SELECT latest.id
           FROM (public.concepts c
             JOIN public.stored_things latest ON ((latest.id = ( SELECT stored_things.id
                   FROM public.stored_things
                  WHERE ((stored_things.concept_id = c.id) AND (stored_things.source = s.source) AND (stored_things.seen_at IS NOT NULL))
                  ORDER BY stored_things.seen_at DESC, stored_things.id DESC
                 LIMIT 1))))
          WHERE ((c.id = shown.id) OR (c.shown_as = shown.id))
          ORDER BY latest.seen_at DESC, latest.id DESC
         LIMIT 1))))
     JOIN public.frames f ON ((f.id = t.frame_id)))
  WHERE (shown.shown_as IS NULL);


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
-- Name: live_states; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.live_states (
    source text NOT NULL,
    state jsonb NOT NULL,
    version bigint NOT NULL,
    wakes_at timestamp with time zone
);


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
-- Name: observations; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.observations AS
 SELECT f.id AS frame_id,
    f.source,
    f.captured_at,
    shown.name AS label,
    r.raw_label,
    r.confidence,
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
    (r.corrected_id IS NOT NULL) AS verified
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
    is_disabled boolean DEFAULT false NOT NULL
);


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
-- Name: snapshots; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.snapshots (
    frame_id bigint NOT NULL,
    sequence bigint NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    data bytea NOT NULL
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
    s.things
   FROM public.source_states s;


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
-- Name: thing_vectors; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.thing_vectors (
    thing_id bigint NOT NULL,
    vector bytea NOT NULL,
    embedded_by text NOT NULL,
    clue jsonb NOT NULL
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
    (t.is_verified OR t.is_confirmed) AS verified
   FROM (((public.stored_things t
     JOIN public.concepts c ON ((c.id = t.concept_id)))
     JOIN public.concepts shown ON ((shown.id = COALESCE(c.shown_as, c.id))))
     LEFT JOIN public.track_things k ON ((k.thing_id = t.id)));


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
-- Name: trap_pictures; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.trap_pictures AS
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
            WHEN (numbered.category <> 'empty'::text) THEN first_value(numbered.frame_id) OVER (PARTITION BY numbered.source, numbered.label, numbered.time_suspect, numbered.visit ORDER BY numbered.seen_at, numbered.frame_id)
            ELSE NULL::bigint
        END AS visit_id,
        CASE
            WHEN (NOT numbered.time_suspect) THEN ( SELECT d.site
               FROM public.stored_deployments d
              WHERE ((d.source = numbered.source) AND ((round((numbered.seconds + (numbered.utc_offset_s)::double precision)) >= d.start_s) AND (round((numbered.seconds + (numbered.utc_offset_s)::double precision)) <= d.end_s)))
              ORDER BY d.start_s DESC
             LIMIT 1)
            ELSE NULL::text
        END AS site
   FROM ( SELECT begun.frame_id,
            begun.source,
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
            begun.animals,
            begun.confidence,
            begun.verified,
            begun.category,
            begun.begins,
            sum(begun.begins) OVER (PARTITION BY begun.source, begun.label, begun.time_suspect ORDER BY begun.seen_at, begun.frame_id ROWS UNBOUNDED PRECEDING) AS visit
           FROM ( SELECT named.frame_id,
                    named.source,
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
                    named.animals,
                    named.confidence,
                    named.verified,
                    named.category,
                        CASE
                            WHEN ((abs((named.seconds - lag(named.seconds) OVER own)) <= (named.gap_s + (0.001)::double precision)) AND (named.is_timed OR ((named.shot - lag(named.shot) OVER own) <= 5))) THEN 0
                            ELSE 1
                        END AS begins
                   FROM ( SELECT k.frame_id,
                            k.source,
                            f.captured_at,
                            f.seen_at,
                            f.local_date,
                            f.time_suspect,
                            shown.name AS label,
                            s.gap_s,
                            date_part('epoch'::text, f.captured_at) AS seconds,
                            f.utc_offset_s,
                            ((f.time_origin <> 'file'::text) OR (NOT f.time_suspect)) AS is_timed,
                            row_number() OVER (PARTITION BY k.source ORDER BY k.frame_id) AS shot,
                            COALESCE(k.counted, k.animals, 1) AS animals,
                                CASE
                                    WHEN (r.corrected_id IS NULL) THEN r.confidence
                                    ELSE (1)::double precision
                                END AS confidence,
                            (r.corrected_id IS NOT NULL) AS verified,
                            COALESCE(( SELECT min(concept_kinds.kind) AS min
                                   FROM public.concept_kinds
                                  WHERE ((concept_kinds.concept_id = ANY (ARRAY[c.id, shown.id])) AND (concept_kinds.kind = ANY (ARRAY['animal'::text, 'empty'::text, 'person'::text, 'vehicle'::text])))),
                                CASE
                                    WHEN ((k.animals IS NULL) AND (r.corrected_id IS NULL)) THEN 'unknown'::text
                                    ELSE 'animal'::text
                                END) AS category
                           FROM (((((public.card_frames k
                             JOIN public.frames f ON ((f.id = k.frame_id)))
                             JOIN public.results r ON ((r.frame_id = k.frame_id)))
                             JOIN public.source_states s ON ((s.source = k.source)))
                             LEFT JOIN public.concepts c ON ((c.id = COALESCE(r.corrected_id, r.concept_id))))
                             LEFT JOIN public.concepts shown ON ((shown.id = COALESCE(c.shown_as, c.id))))) named
                  WINDOW own AS (PARTITION BY named.source, named.label, named.time_suspect ORDER BY named.seen_at, named.frame_id)) begun) numbered;


--
-- Name: trap_events; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.trap_events AS
 SELECT trap_pictures.visit_id,
    trap_pictures.source,
    trap_pictures.label,
    trap_pictures.scientific_name,
    min(
        CASE
            WHEN (NOT trap_pictures.time_suspect) THEN trap_pictures.captured_at
            ELSE NULL::timestamp with time zone
        END) AS first_seen,
    max(
        CASE
            WHEN (NOT trap_pictures.time_suspect) THEN trap_pictures.captured_at
            ELSE NULL::timestamp with time zone
        END) AS last_seen,
    min(
        CASE
            WHEN (NOT trap_pictures.time_suspect) THEN trap_pictures.local_date
            ELSE NULL::date
        END) AS local_date,
    max(trap_pictures.count) AS count,
    count(*) AS pictures,
    max(trap_pictures.confidence) AS confidence,
    (count(*) FILTER (WHERE trap_pictures.verified) > 0) AS verified,
    min(trap_pictures.site) AS site
   FROM public.trap_pictures
  WHERE (trap_pictures.category = 'animal'::text)
  GROUP BY trap_pictures.source, trap_pictures.visit_id, trap_pictures.label, trap_pictures.scientific_name;


--
-- Name: unfollowed; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.unfollowed (
    frame_id bigint NOT NULL,
    source text NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    is_news boolean NOT NULL,
    queued_at timestamp with time zone NOT NULL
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
     JOIN public.passages p ON (((p.shape_id = s.id) AND (p.direction = 'in'::text))))
     JOIN public.stored_tracks t ON ((t.id = p.track_id)))
     JOIN public.concepts c ON ((c.id = t.concept_id)))
     JOIN public.concepts shown ON ((shown.id = COALESCE(c.shown_as, c.id))))
     LEFT JOIN public.passages way_out ON (((way_out.track_id = p.track_id) AND (way_out.shape_id = s.id) AND (way_out.entered_at = p.passed_at))))
  WHERE (s.kind = 'zone'::text);


--
-- Name: appends id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.appends ALTER COLUMN id SET DEFAULT nextval('public.appends_id_seq'::regclass);


--
-- Name: batches id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batches ALTER COLUMN id SET DEFAULT nextval('public.batches_id_seq'::regclass);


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
-- Name: lessons id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lessons ALTER COLUMN id SET DEFAULT nextval('public.lessons_id_seq'::regclass);


--
-- Name: name_lists id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.name_lists ALTER COLUMN id SET DEFAULT nextval('public.name_lists_id_seq'::regclass);


--
-- Name: passages id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passages ALTER COLUMN id SET DEFAULT nextval('public.passages_id_seq'::regclass);


--
-- Name: prototypes id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prototypes ALTER COLUMN id SET DEFAULT nextval('public.prototypes_id_seq'::regclass);


--
-- Name: segments id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.segments ALTER COLUMN id SET DEFAULT nextval('public.segments_id_seq'::regclass);


--
-- Name: shapes id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shapes ALTER COLUMN id SET DEFAULT nextval('public.shapes_id_seq'::regclass);


--
-- Name: stored_deployments id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_deployments ALTER COLUMN id SET DEFAULT nextval('public.stored_deployments_id_seq'::regclass);


--
-- Name: stored_things id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_things ALTER COLUMN id SET DEFAULT nextval('public.stored_things_id_seq'::regclass);


--
-- Name: visits id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.visits ALTER COLUMN id SET DEFAULT nextval('public.visits_id_seq'::regclass);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0005
\.


--
-- Data for Name: appends; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.appends (id, origin, added_at, complete, version) FROM stdin;
1	garage	2026-12-30 01:25:50.77075+09	t	2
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
-- Data for Name: card_clues; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.card_clues (frame_id, clues, vectors, embedded_by) FROM stdin;
13	{"odds": 10.83, "marks": [[[0.0, 0.0, 0.9121, 1.0], "animal", 1.0, 132]], "clarity": 1.0, "classes": {"cat": 0.103, "lemur": 0.003, "tiger": 0.003, "zebra": 0.017, "kitten": 0.012, "giraffe": 0.005, "leopard": 0.003, "raccoon": 0.003}, "species": {"cat": 0.0}, "human_odds": -14.33, "person_odds": -250.41}	\\x0301fafe000200fd03f8fb0102020c04fefd020209fd050007fa0404fe03faf9fffef705f8fa00ff0209fdfa0a08000200f0f7fcfdfff9eafafb04f9f8050301fcff0001fff90503f801000602047ff9080001fb07f3fd0004fe06ff000006fffe0603fe01fc020208fc00fa0101f804faff0509050300fa010503040007000023fe08fc02fbfbff00fb0907000505ff05fbfc0501fffa01fa4efdfc01020806fafb100204ff0a040208fd03feff0601fdfdfdf4f0fc01fefa09f305fbfc07fb01ff03fcf3ff030701fd00030301fff000fe00f706fc0502fc02ff0103f5fb00fc0001ffff00ff010203fe03050002fd060204ff0c03f9040404fffffefe02fcf9020201f704fffbfefb07fb0002f805fcf802f90403fcfbfcfffa0209fa05fffc0e0104ff04010404fe0cee0248040106010002fe0404fafe030201030cff00fd07ff04f00202ff07f507faff0000050001fc07ff0300fef9fc071107fb01fa030204fefa02fb02f8fdf4fb02faff00090101fc080009fd0304f7fc0203fdfefff70104040301000807f201fe0101ff0016fcfef607fe0805fe00f8fcff000300fdff0a03070200eff90404f202010206fdfd08f700fe01fcf500fcfffc0605fbfbfefbfa03110401fd050002fe0109fcf80100f1010804fffd070004fafe02020004fcf50605010204fa00fafe00fc01fd0008fefd03000007020700fd03ff12010303ff0000fc0503000e070307f603fee50702f4fb06faf9090bfdfd08fffcfcf600fb02f9fffc050c03f9110bfb0afdfdfb04fefbff0507fbff0201fbf801fe02030000060407ff01fefd02fd030106f4fe02ff0002fefffe0cff04f30102100bfa06030800fa03fe04fd030305fb030afbff0004fff40004fc010602fb0002f7010403e5f903fe2e0002000007fd06ff06fe020208f61001fefdfef9f9fb05070bf90005fd01f9fd040df9070106faff00ff03ff03010e00040900fe0104fcfe040f05fbfdfb06ff0600fd01fffcfe01faff04f800101a040208fe02ff02030301ff01f9fff803f9f601f8f9000102f901fc03007900f8fff804010a04	siglip-becc61cc2cc9
14	{"odds": 10.83, "marks": [[[0.0, 0.0, 0.9121, 1.0], "animal", 1.0, 132]], "clarity": 1.0, "classes": {"cat": 0.103, "lemur": 0.003, "tiger": 0.003, "zebra": 0.017, "kitten": 0.012, "giraffe": 0.005, "leopard": 0.003, "raccoon": 0.003}, "species": {"cat": 0.0}, "human_odds": -14.33, "person_odds": -250.41}	\\x0301fafe000200fd03f8fb0102020c04fefd020209fd050007fa0404fe03faf9fffef705f8fa00ff0209fdfa0a08000200f0f7fcfdfff9eafafb04f9f8050301fcff0001fff90503f801000602047ff9080001fb07f3fd0004fe06ff000006fffe0603fe01fc020208fc00fa0101f804faff0509050300fa010503040007000023fe08fc02fbfbff00fb0907000505ff05fbfc0501fffa01fa4efdfc01020806fafb100204ff0a040208fd03feff0601fdfdfdf4f0fc01fefa09f305fbfc07fb01ff03fcf3ff030701fd00030301fff000fe00f706fc0502fc02ff0103f5fb00fc0001ffff00ff010203fe03050002fd060204ff0c03f9040404fffffefe02fcf9020201f704fffbfefb07fb0002f805fcf802f90403fcfbfcfffa0209fa05fffc0e0104ff04010404fe0cee0248040106010002fe0404fafe030201030cff00fd07ff04f00202ff07f507faff0000050001fc07ff0300fef9fc071107fb01fa030204fefa02fb02f8fdf4fb02faff00090101fc080009fd0304f7fc0203fdfefff70104040301000807f201fe0101ff0016fcfef607fe0805fe00f8fcff000300fdff0a03070200eff90404f202010206fdfd08f700fe01fcf500fcfffc0605fbfbfefbfa03110401fd050002fe0109fcf80100f1010804fffd070004fafe02020004fcf50605010204fa00fafe00fc01fd0008fefd03000007020700fd03ff12010303ff0000fc0503000e070307f603fee50702f4fb06faf9090bfdfd08fffcfcf600fb02f9fffc050c03f9110bfb0afdfdfb04fefbff0507fbff0201fbf801fe02030000060407ff01fefd02fd030106f4fe02ff0002fefffe0cff04f30102100bfa06030800fa03fe04fd030305fb030afbff0004fff40004fc010602fb0002f7010403e5f903fe2e0002000007fd06ff06fe020208f61001fefdfef9f9fb05070bf90005fd01f9fd040df9070106faff00ff03ff03010e00040900fe0104fcfe040f05fbfdfb06ff0600fd01fffcfe01faff04f800101a040208fe02ff02030301ff01f9fff803f9f601f8f9000102f901fc03007900f8fff804010a04	siglip-becc61cc2cc9
15	{"odds": 0.42, "marks": [[[0.1257, 0.3621, 0.1839, 0.4661], "animal", 0.604, 11]], "clarity": 0.151, "classes": {"bat": 0.002, "coral": 0.001, "snake": 0.001, "python": 0.001, "cricket": 0.003, "gorilla": 0.001, "peacock": 0.001, "jellyfish": 0.001}, "species": {"cat": 0.0}, "human_odds": -2.53, "person_odds": -249.63}	\\xfcfc05030404fbfdff0301fc06fcff0104fe0501fc00fbfefafcfefdfe06fc06000504fb00fb0109fff40402000306f50bfd0105fd0005ff06fdfefbff0500010cfc0600fcfd0701fb0207ff07fe7ffe05f80500000d05fa0306fd0601040f00fb0104fe010700fe03f700fa0705fdfe03fc0201fe03fb07fd060701fe03fdfc2304fc0306fbfcfbf8030f02fd07040413f700fc01f9fe01003f05fffa17fdfd00060afcff0600fcfb050002f6010604f7ffff02fe0a0001f904f805060604070507f605fafcfb06f107fefffb050412fe0702f901f50502f7f8fd09fffbfc06fb06fe0404f8fc0603f802fcfbf6050703fe0107060404fffefef903fcfe020101fc0400fa03f50701fb14f6030600fd05fb07f7f5fe0101f40ceef5fb08fffcfa040003fafa0100fefc010cfa4f01fb02fcfdfcfc02030400fb02fefffe030709040603fc01fc02fdfa04ffff00fdff020a00fa0509fc03f707fcfbfa00f905fb0303fd05fb030401fd050201fcfb050002fe030502ff00000704fafffcf1fd0101ff02fc05ff04001103f9f7f9fd0601f106f400fef9010600fe00020201f9060200fd08fdff01ff01fcfef905030109040401fefefeffff01fef505050202fff902fa02fc0601f703f9fc0107f71301fbfe03fd04fb06fffc080507fcfdff0104fffff002fffcfbfcf601fe080501f9fdf707fa01fbf802fe000706ff010106fcfeffff00f808fa02fdd0fb0bfefe07030606fb04fcfafe0209070001fa030302fdf5fdfaf9fefeff070002fe04fb04fbfafbff03fb000106f40604fe05fbfafd06fdfff9fa0001fa05050200fdfa010302fdfd01fd000309fefd02010103fd18fffdf8fff7ff0b070000f80e0005f9fff0ff03f7fefbe50000fb06fbfd0309fefe0107faeaf804fd1e0500ff07f9ff0001fafd00000701f7e701f901f605011206fff9fdfcfffe05fbfd0f07f7fbfafbff02fafffe01fdfbff0309fc00070aff06010203fc02fce805e90600f603fd01f8030000fe0116f60102080105fefe040303fa05ff08fa01fbeffffafffef800fdf7fefc027a020104f5fdfe0002	siglip-becc61cc2cc9
\.


--
-- Data for Name: card_frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.card_frames (frame_id, source, file_name, original, root, frame_rate, masks, is_compared, surprise, animals, counted, has_people, is_example) FROM stdin;
13	north	\N	7da6580b4ca732b9ee3ce06bdd181f7abd3233caeb735855a8ae628a03b3ce87	/cards/north	\N	[]	t	\N	1	\N	f	f
14	north	\N	5cf08c066b543230110f9a95aa477141344ce4bfa9d3c7c67053b7689c65c1bd	/cards/north	\N	[]	t	\N	1	\N	f	f
15	north	\N	57ea46b01781bdf6cae8798b274e1f1d0b164dbd6c42439ccc9e21e3ef2d03a3	/cards/north	\N	[]	t	\N	1	\N	f	f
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
4	yard	52285487185519063	2026-12-30 01:25:52.220661+09	\\x0500000000000000050000000000000083c00a3fe7fba93ef2415f3f97ff303f83c00a3fe7fba93ef2415f3f97ff303ff4fd343fc5fe023f0000000000000000f4fd543c00000000000040400de08dbf7ffb82bf00007042000070410000204100005c4200000c420000a84100008042000040400000a040000064420000c0400000004100008c4200009841000090410000844200008e42000038420000944200001041000040410000824200006041000098410000a042000000420000d841000092420000e842000068420000a4420000d0410000b84100009a420000d04100000c42cdcc4c3e86e486e40000000000000000000000000000000000eb73453f	[[[5, [5]]], []]
12	gate	45152137433428084	2026-03-02 21:00:03+09	\\x07000000000000000d00000000000000f6285c3f6666e63ed7a3703f3333333ff6285c3f6666e63ed7a3703f3333333f6666663f3333133fe78c883e000000009fab2d3c26e4833cec51b83d12a521c04772b1bf0000c841000000000000fec20000c841000000000000fec20000c841000000000000fec20000c841000000000000fec20000c841000000000000fec20000c841000000000000fec20000c841000000000000fec20000c841000000000000fec20000c841000000000000fec20000c841000000000000fec20000c841000000000000fec20000c841000000000000fec214aeb34076d176d1000000000000000000000000010000000000000000	[[], [[7, 1, false, -0.53333, 0.7, 0.1633, 1772452803.0, null, true, null, 1772452801.5], [7, 2, true, 0.13333, 0.0, 0.1633, 1772452803.0, null, true, null, 1772452801.875]]]
3	house	22833241402559066	2026-03-02 21:00:00+09	\\x060000000000000006000000000000007368113efc18333e29ed6d3f7ac7693f7368113efc18333e29ed6d3f7ac7693fa323093f96430b3f0000000000000000f4fd543c00000000000040406abc74be3f579bbe000064420000404100003041000054420000a04100008041000064420000a0400000a04000005c42000020410000404100007c420000984100008841000074420000884200002842000090420000204100003041000078420000804100009041000094420000f84100000c4200008c420000e64200007842000098420000b0410000a84100009c420000c84100001042cdcc4c3e86e486e40000000000000000000000000000000000508d473f	[[[6, [6]]], []]
\.


--
-- Data for Name: concept_kinds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.concept_kinds (concept_id, kind) FROM stdin;
1	Tom
2	coffee
2	drink
3	animal
3	mammal
3	cat
4	dining table
4	table
4	furniture
5	motorcycle
5	vehicle
6	cup
6	tableware
6	kitchenware
7	cutlery
7	tableware
7	kitchenware
7	spoon
8	yard
9	person
10	coffee
10	espresso
10	drink
11	Tom's twin
11	animal
11	mammal
11	cat
12	the red bike
12	vehicle
12	bicycle
\.


--
-- Data for Name: concepts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.concepts (id, name, shown_as) FROM stdin;
1	Tom	\N
3	cat	\N
4	dining table	\N
5	motorcycle	\N
6	cup	\N
7	spoon	\N
8	yard	\N
9	person	\N
10	espresso	\N
2	coffee	10
11	Tom's twin	\N
12	the red bike	\N
\.


--
-- Data for Name: deployment; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deployment (store_id, encoder, corpus_version, fed_back_to) FROM stdin;
da39085be8657e8cc90cdfee96993b66cb2a69a7f20679fea010f7e10c999f8a	siglip-becc61cc2cc9	2	0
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

COPY public.edits (id, description, made_at, before, is_undone) FROM stdin;
1	teach Tom	2026-12-30 01:25:51.04555+09	{}	f
2	rename coffee to espresso	2026-12-30 01:25:54.80481+09	{"shown_as": [[2, null]], "new_kinds": []}	f
3	correct thing 1 to Tom's twin	2026-12-30 01:25:54.942829+09	{"verified": [[1, 1, null]], "new_kinds": [[11, "animal"], [11, "mammal"], [11, "cat"]]}	f
4	correct frame 3 to the red bike	2026-12-30 01:25:55.060968+09	{"corrected": [[3, null]]}	f
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (id, source, receiver, frame_id, made_at, payload) FROM stdin;
1	yard	anyone	4	2026-12-30 01:25:53.3249+09	{"at": "2026-12-29T16:25:52.220661Z", "box": [0.542, 0.332, 0.8721, 0.6914], "kind": "vehicle", "count": 1, "event": "appeared", "kinds": ["motorcycle", "vehicle"], "label": "motorcycle", "source": "yard", "caption": "a close up of a motorcycle parked on the ground", "frame_id": 4, "last_seen": "2026-12-29T16:25:52.220661Z", "confidence": 0.971, "first_seen": "2026-12-29T16:25:52.220661Z"}
\.


--
-- Data for Name: frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.frames (id, source, key, image, path, offset_s, captured_at, utc_offset_s, time_origin, time_suspect, seen_at, local_date, received_at, metadata, box_left, box_top, box_right, box_bottom, burst, is_tracked, is_empty, is_sealed, pace, turn, state, attempts, lease, leased_until, reason, is_live, is_best, quiet_s) FROM stdin;
5	yard	ecb5ddbc926e90d292a050935cdde2754721cc75a665cc031f3dda7670e52c84	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-12-30 01:25:52.235338+09	0	arrival	f	2026-12-30 01:25:52.235338+09	2026-12-29	2026-12-30 01:25:52.235338+09	{}	\N	\N	\N	\N	\N	f	f	f	prompt	1	failed	1	\N	2026-12-30 01:26:37.265728+09	the image is damaged: image file is truncated (0 bytes not processed)	t	f	\N
1	house	749fe47dcc5757ec0ea6e886073208b2bf4ee4afffed1a5cc1f8205d6fce462b	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	chelsea.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2026-12-30 01:25:51.196222+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	f	prompt	0	done	1	\N	2026-12-30 01:26:37.265728+09	\N	f	f	\N
2	house	195ce3bd90f24a4037cd3e492646c5d65dca27850a0b6091c920e05a240abf63	8d208d93f9f891e5208d4bf5d4c17dbf76d1a17338fd70d4bda906c6c83e00ee	coffee.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2026-12-30 01:25:52.161826+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	f	prompt	1	done	1	\N	2026-12-30 01:26:37.265728+09	\N	f	f	\N
4	yard	4eae089dd5b93432f5b2b0d7cee19daace8b0a9b8b471e8b33d3cdd22a69a6d4	29c5bebdee69da04a057a3590a10cbd5c187b13fe5c2afe0549d99b989d0a007	\N	\N	2026-12-30 01:25:52.220661+09	0	arrival	f	2026-12-30 01:25:52.220661+09	2026-12-29	2026-12-30 01:25:52.220661+09	{}	0.5	0.25	0.9	0.75	\N	f	f	f	prompt	0	done	1	\N	2026-12-30 01:26:37.265728+09	\N	t	f	\N
3	house	04ffd3c515108ca47916d545aadc279d3c09b29793436fbbb5e75d8feb43a9de	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	motorcycle_left.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2026-12-30 01:25:52.204833+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	f	prompt	2	done	1	\N	2026-12-30 01:26:37.535564+09	\N	f	f	\N
6	gate	42bd0f6d851d4de3b0227fbee453c4fe	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2026-12-30 01:25:53.198648+09	{}	\N	\N	\N	\N	\N	f	f	f	prompt	0	done	0	\N	\N	\N	f	f	\N
7	gate	d60fce244b9f4931bb8bc6e428bace47	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:00.5+09	0	sender	f	2026-03-02 21:00:00.5+09	2026-03-02	2026-12-30 01:25:53.198648+09	{}	\N	\N	\N	\N	\N	f	f	f	prompt	1	done	0	\N	\N	\N	f	f	\N
8	gate	3f6f62b2c83845dcb3d25602251835a1	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:01+09	0	sender	f	2026-03-02 21:00:01+09	2026-03-02	2026-12-30 01:25:53.198648+09	{}	\N	\N	\N	\N	\N	f	f	f	prompt	2	done	0	\N	\N	\N	f	f	\N
9	gate	7750d403573c4e97bbf9ac7c903e507b	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:01.5+09	0	sender	f	2026-03-02 21:00:01.5+09	2026-03-02	2026-12-30 01:25:53.198648+09	{}	\N	\N	\N	\N	\N	f	f	f	prompt	3	done	0	\N	\N	\N	f	f	\N
10	gate	ee7b98aa8b424a7f8446a3e6d38ce806	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:02+09	0	sender	f	2026-03-02 21:00:02+09	2026-03-02	2026-12-30 01:25:53.198648+09	{}	\N	\N	\N	\N	\N	f	f	f	prompt	4	done	0	\N	\N	\N	f	f	\N
11	gate	32265455b2864f98854b71bfcaa21922	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:02.5+09	0	sender	f	2026-03-02 21:00:02.5+09	2026-03-02	2026-12-30 01:25:53.198648+09	{}	\N	\N	\N	\N	\N	f	f	f	prompt	5	done	0	\N	\N	\N	f	f	\N
12	gate	38c2f49615934175913bcae0862f1741	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:03+09	0	sender	f	2026-03-02 21:00:03+09	2026-03-02	2026-12-30 01:25:53.198648+09	{}	\N	\N	\N	\N	\N	f	f	f	prompt	6	done	0	\N	\N	\N	f	f	\N
13	north	7da6580b4ca732b9ee3ce06bdd181f7abd3233caeb735855a8ae628a03b3ce87	7da6580b4ca732b9ee3ce06bdd181f7abd3233caeb735855a8ae628a03b3ce87	/cards/north/IMG_0001.JPG	\N	2026-03-02 21:00:00+09	0	exif	f	2026-03-02 21:00:00+09	2026-03-02	2026-12-30 01:25:53.602566+09	{}	\N	\N	\N	\N	7da6580b4ca732b9	f	f	f	backfill	0	done	1	\N	2026-12-30 01:26:38.626693+09	\N	f	f	\N
14	north	5cf08c066b543230110f9a95aa477141344ce4bfa9d3c7c67053b7689c65c1bd	5cf08c066b543230110f9a95aa477141344ce4bfa9d3c7c67053b7689c65c1bd	/cards/north/IMG_0002.JPG	\N	2026-03-02 21:00:01+09	0	exif	f	2026-03-02 21:00:01+09	2026-03-02	2026-12-30 01:25:53.631196+09	{}	\N	\N	\N	\N	7da6580b4ca732b9	f	f	f	backfill	1	done	1	\N	2026-12-30 01:26:39.02123+09	\N	f	f	\N
15	north	57ea46b01781bdf6cae8798b274e1f1d0b164dbd6c42439ccc9e21e3ef2d03a3	57ea46b01781bdf6cae8798b274e1f1d0b164dbd6c42439ccc9e21e3ef2d03a3	/cards/north/IMG_0003.JPG	\N	2026-03-02 21:00:02+09	0	exif	f	2026-03-02 21:00:02+09	2026-03-02	2026-12-30 01:25:53.692932+09	{}	\N	\N	\N	\N	7da6580b4ca732b9	f	f	f	backfill	2	done	1	\N	2026-12-30 01:26:39.02123+09	\N	f	f	\N
16	house	left waiting	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	\N	\N	2026-12-30 01:25:55.12913+09	0	arrival	f	2026-12-30 01:25:55.12913+09	2026-12-29	2026-12-30 01:25:55.12913+09	{}	\N	\N	\N	\N	\N	f	f	f	prompt	0	pending	0	\N	\N	\N	t	f	\N
\.


--
-- Data for Name: images; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.images (digest, bytes, received_at, is_live, standing) FROM stdin;
eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	3368	2026-12-30 01:25:52.134522+09	f	0
8d208d93f9f891e5208d4bf5d4c17dbf76d1a17338fd70d4bda906c6c83e00ee	3972	2026-12-30 01:25:52.166105+09	f	0
29c5bebdee69da04a057a3590a10cbd5c187b13fe5c2afe0549d99b989d0a007	3016	2026-12-30 01:25:52.225437+09	t	0
1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	13	2026-12-30 01:25:53.214847+09	f	0
7da6580b4ca732b9ee3ce06bdd181f7abd3233caeb735855a8ae628a03b3ce87	4399	2026-12-30 01:25:53.614284+09	f	0
5cf08c066b543230110f9a95aa477141344ce4bfa9d3c7c67053b7689c65c1bd	4399	2026-12-30 01:25:53.643027+09	f	0
57ea46b01781bdf6cae8798b274e1f1d0b164dbd6c42439ccc9e21e3ef2d03a3	3094	2026-12-30 01:25:53.713457+09	f	0
245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	4939	2026-12-30 01:25:55.132452+09	f	0
\.


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.jobs (name, ran_at) FROM stdin;
RETENTION	2026-12-30 01:25:50.868294+09
\.


--
-- Data for Name: last_commit; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.last_commit (ordered_at, made_at) FROM stdin;
2026-12-30 01:25:54.466396+09	2026-12-30 01:25:54.466396+09
\.


--
-- Data for Name: lessons; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.lessons (id, concept_id, edit_id, image, box_left, box_top, box_right, box_bottom, vector, scene, least_match, of_things) FROM stdin;
1	1	1	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	\N	\N	\N	\N	\\x398e413c34a79a3a42509dbc2ed356bb5a13fbba2e3f123c295db3bb2464eebb5b873e3c9052d7bc3f1fcdbcadbf15ba41df1f3c0e5be0bbc1ba173d263e363bd2b72abc5bc158bc4136cbbae311323b2e5c143d27e772bc1cd3773c24fb5cbb09f5aa3cd7d3f2bcb92a933cf18b4f3c364e5abb99ec313ce79290bc8ee098bc958205bca483f5bbccc805bd9626313ce8bec4bca92190bc342e66bb606dcdbb762a3e3cbb89013d9bef81bc87a5bebc5790303d65f7ee3c6c67303a3ce42d3c5492223bcdfe88bd051d07bdb8fc82bbf1f764bc5028ed3adc57aebcda9e93bd29d3f9bcb37cf4bc18bd173c3cb698bcf6adfbbc339b863c349d903cc0db2a3b01a372bc665766bbe070713a524c13bb0238b0bbc21edbbc317bb43c5350803c2bcecabc8e56f63adc888cbb00e8813c795c463c066d4d3cfd58f73ecff3f8bc7373fa3c533c213b8054173c37c81fbcf700a33ce56b40bd60bc5fbcc007cabbac00ac3c310405bc9aaccb3c8b9750bc354db03ad84559b90007093dbeb179bab0e311bc8273e73cf750023cea8227bae117203c325481bc51fb1ebab41d863ba494ef3cf09fa3bc9bb8e3bbb78cabbc452c283bdbaca63b919eedbce473be3cfc4975bcc89ec9bb2324603cadf8da3c9d3d6e3c6c7d323c78d8473bc74e8abceefadf3b23938c3cc1b7413c95a91b3c88933d3cce20023df81c2fbcae25533a5c1e0b3e9b78dbbb7cc8043dbc5161bc7138d03ac6d155bccfad9fbc4d0dc8b9da37d7bb771027bcc235da3c7e2bd93c864acbba70b3443c34d8b53ccc1417bc5591ad3c84c385bce4d405bc8688283c43d8ef3b54c36bbb766f28bc80c7e73bf74ab6bcf714953e635e36bcab821bbc99e1a73bbcfbf33a8bf1ca3c71bb9d3c3a8fb2bc9b60e7bcfc804c3d5dbc583cf951f23b4669eebbd1dc003d69fd7b3c25c7c43b4b8bef3cd10f20bca59b643c0b5ac5bb8b10e1ba6c12ec3c675105ba1b5b2fbc992125bccf2134bcec8838bd3c658abd90d0a5bc7eb51e3c777019bca45c91bc5ab90b3dc0f75dbdbcc8753c7cad4dbca73751bc6f99b33c5b53e2bc2434dd3bda71c93b49597e3c9c3834bcbe8d82bd9146e0ba1f97103c5f490b3da6d5823bc8a780bc4f7c9fbb1124a63b894d463ce34caaba1054ad3a5f7f1cbdd0f5353c469c173b03be04bc37bc0cbd5707c03c0fd455bc3f21c63c8477343be4eb3abc41e8f83bbd678eba35f41e3cf0e31d3c8f4736bd325d94bc346b593b270e8bbc40d6313b4970603c160a14bcc36d00bb1f4b1dbb5bbf05bb7488ad3b91e4783cc3cf5c3c6c9f60bc930bca3b234f3f3c7f8276bbccfdb63b77d0e7bb4e17983c646d243b659f9b3c508626bb3a46323dabfe873c0f98c1bc89b35d3cf32f9b3cc51c5e3cf4cc1d3a2ea7b93b277acbbb5939adbb4eb8553cfb39b0bb0731d9bcec318e3bb94dee3b00ef1b3bdf7ad1bcd70d023c5c7406bb768d8ebc1a93fdbbb8e1aabc5f36bf3c6fad8abc850312bb18e4193a0fc710bdc5b0823cabf466bc9df9d1bc3868013cf46375bc60add03b488ec33b4027a6bc77266abc66a4d7bc61a6cdb9668a49bc9581ce3bd90e143d43e7bcbcc4eb7c3c4f772ebb4a4d77bce7fd113de65ec73b7e84883c45295ebb4ee8cf3c090dc93ba4486b3c2af7a33c119a0cbc8f0b323d1b3e9dbdbd56583c7029883e2f32ab3c624fe43bc126793cc54659bb317ccfbad6988f3bda24d4bba897c33c2aa48b3cd0ff71bcc6d934bc18a6303cb9f45e3b44f947bb19a2b43bb72f123dd21983bbf8fdfbbba8fa68bc363ef53c128a14b9211c7e3cd40e84bdfc5c003c465f633ca817fa3a07e2be3c9dd03dbd17e4e43c1a6f5abc0249463b70d2b5bb853221bcc4279a3cbc933e3b16d1983a092995bc335dd23c0becc3ba0feb243ca2b372bbf5bb6d3aea5be7bc6998a3b86783c83c20fe903d1156153d6a7e2dbc1aee00bb9fa044bccf75813c2c87503b2314463c350510bcb310a0bc95fcd53ba8b078bc91a8a93b8d6500bd135255bc61fe13bd311b1ebc12cc3c3bf9191abda6e127bcece496bbbfa02f3db749053b20e5d23aa27a1cbcb6e9ee3c670b10b9fe8ff93cb90360bce904ed3bacff933c6680e9bc1b59a6bc4b2b50bc9e2aa33bc54d49bc3e2b15bc04d7e83b233efebc702ba03b43ad683cc3625d3c88c3843c08302b3c0fe8393aa8fed63c1878f43c1beb6abd537f4cbafb7f23bcdaf71e3b9ed43b3c5395b4bbc562ccbbd1bea83d787544bccd14efbb04c605bddfd5863c6ba514bcfffe043d65ff823c2778b7bb92305139e213d4bc3bf0a8bcaef605bc55f9153b07def63cce8b2e3b316080bcdf05a0bb1041163dd692893cc3d8a73c5ec4143c0695553bc72b62bdc7e1c0bc4359aa3c96feff3ba38b57bd2298a1ba600f003cbd7c4e3c0007093d207f9dbca0a5b3bb57c9cc3c5a0808bd8a52ac3be3c5a2bb38fb8c3bcfce1bbcf70319bdad61803bbdefb5bc6172d5ba35caa4bcf577f63cfaf7963c2e0076bc6ae0dabce51aa7bb11668dbccd4192bcd2e65f3cd16b2f3db78c953c9840f2bb33eedd3a5087a03c628281b9fa960b3c8afb8fbcd4b912bb1aba153d01eb51bc4c6fb6bc7db3b83bca08f6bb10a94ebd1e38553ccd87f73c0af8f03bd4e31b3ca8f331bc6196d73c3f94503c89a6893ca119f6bc349462bc8c75bc3b359d593a79b58a3af7b9363cadf200bc0c7e35bdc419b03cc60a9a3cd854943be0dc693cb236a03c2635b9bc76f743ba6e74a4bc1aee28bc245c45bbee3297bc4ac5463c5e40bfbbb1b492bb7b18363d662c15bc0e2a0dbc1205ca3b68bc47bb6bf9e03b7b32a63c1f32bb3b436df73c36ba4739e77a6cbcb5633b3cd84af7bb46ef9d3d0b5dbd3be33e713c2108dd3b3dc986ba7b0bfd3acfa8c33b57ff00bc79f8a93c1761233c5de9993bcbc0c43cf6dde63c5ece303c5695c73cb60011bddbfa293cd2ab37bcaec8c3bdaba4043d1e65e53b7da036bd199d6cbc0940ab3cef6591bc716cc4bceb68233d2ea30a3d8c7b0ebc1cf24ebce0be1e3d4be288bbc66131bcc5a72abcf1ed27bdca0f8bbba60861bc1f6f0c3c30bf8fbcdb0997bb503a53bc83a3223cfad0133d97c8523cb1589dbc57b2513d71672b3d1e7683bc5540f93c6d2115bcf75e40bc6bcfb4bcfcc0a43c10e4efbbc4121bbc3e021cbc41db663c5385193d8fd4d8bc69a28cba82248d3b489181ba4d3587bc61ab17bd6fa76ebb830cfdbbc281823c8345a63ce5dd033b6c9e803bbf7d2a3c8a538b3cb2a6bb3cd5092ebafb94353b861184bb8fc2b8bb16eb153c419eefbb9a4e583c3ba9fa3bfad8c43cbfa238bd0a8800bc98ab20bb375fd4ba8e83803b5ff92b3c3d09b7bb88c8833a4b5cb0bb2d53683dfd271c3bc53f473c6ab94bbdc9e918b8f072ff3b542c893dd904263d7d83a6bc430fce3c1df01f3c0ebd9b3c5cecd33b83cac9bc864b8a3c653d25bc3a643f3c744674bc50f9993bab5d653c1e50813ce3e986bcf181033d1fd7063d211263bcf278e7bb876527bc54c5ab3c584071bbccf569bd3f0842390b1f293ca3eb51bc8904163ce992c13cf3f9683b070abdbc6cb447bca851df3bc1b100bdc2b39e3a149dc1397e98af3b6679d4bd5aa890bcd972043c2d38edbbda06203ebde28b3a0bf30d3cfb56feba7eb45c395fc60b3d67a31ebca35cc83c0796eb39f5708f3c68c677bc2b0f673c3e29c43bab0ec73cd6f124bd72c02a3df8f578bb0f9f8abb3d0e97bb9a68ebbbcbc5a7bc6739eabc38af83bc84b0d23cc1d8c83c6d44233d3ebea6bc9de80f3b0da7b33c6ab283bb5282063cbb3bbcbc365b3cbc286bb53ca38e7b3daf379dbc69cbc63c358bd43b9427473c7aa690bc9daa68bb4cf00abb7752a6bb5317693c70126bbb5d52663cc7c4833916e44e3dc8240fbbb193a33cd928083de677a8ba260badbb8dcfbf3b053d6d3ce5db0abce35063bb5f65853c6b4f443d8af5a73c907c94bcce0f9a3a0b67ddbcf6cbb33c890e543bf0bb693c3bc1463a112bbcbcf68021bbdb61a1bb03ee4bbc8d08453ab2c7103b4625a0bc3861fcbb3a4d353cae75c1bc5cd8083b62406d3dbfd2da3d815bca3b54ea3a3c7b95093dbbb65dbcdf3a553c015210bb52fb1d3bf39a083bc454723cf7f8523c695304bcef734c3c96aec6bc21c0b3bb06a4d3bc4f251c3c5f8902bd1c811dbd6876c43bb7c295bc32620cbd76a38a3974f39b3be72d463cd32ef0bca7ee863bf2b780bc57283c3cdd78c2bbda76ef3e30a79f3b542becbc2b6365bbdb519fbcb0ee7d3c5335143ced011b3dd41c853c	\N	0.82	f
2	11	3	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	0	0	0.918	1	\\x3100363cecaaf23b3100b6bcecaa72bbecaaf2bbecaaf23b00000000310036bcecaa723becaaf2bcecaa72bcecaaf23becaa723b000000002580083decaa723b310036bcecaa72bcecaa723becaaf23b2580083dd4aa97bcecaa723c3100363c8f55d43c8f55d4bcecaa723c3100b63cecaaf2bb3100363c8f55d4bc3100b6bcecaaf2bbecaaf2bb258008bdd4aa973c258008bdd4aa97bcecaa723b00000000ecaa723b3100363d310036bc8f55d4bc82d5263d3100b63cecaa72bb3100363cecaa72bb258088bdd4aa17bd310036bcecaaf2bbecaa723b258008bd258088bdecaaf2bc8f55d4bcecaaf23becaa72bcecaaf2bc3100363cd4aa973cecaa723becaaf2bc00000000ecaa72bb00000000310036bcecaaf2bcd4aa973cecaa723c3100b6bcecaa723c000000003100b63cecaa723bd4aa973c96c5f03e8f55d4bc2580083decaa723becaaf23b3100b6bc8f55d43c3e8063bdecaa72bcecaa72bb3100b63c000000008f55d43c0000000000000000ecaaf23bd4aa973cecaa72bb00000000ecaaf23cecaa723b0000000000000000ecaa72bc3100363cecaaf23b8f55d43c3100b6bc00000000ecaaf2bbecaa72bbecaa723b3100b6bcecaaf23c3100b6bcecaa72bb3100363c3100b63c3100b63c3100363cecaaf2bb3100b6bc000000003100b63c3100363cecaaf23becaa723becaaf23cecaaf2bbecaa723b9515eb3decaaf2bbd4aa173d310036bcecaa723cecaa72bcd4aa97bc00000000ecaaf2bbecaaf2bb82d5263d8f55d43cecaa723bd4aa973cd4aa973cecaaf2bbd4aa973cd4aa97bcecaaf2bbecaa723c3100363cecaaf2bb3100b6bcecaa723b8f55d4bcd55a9d3eecaa72bcecaa72bbecaaf23becaaf2bb8f55d43cd4aa973cecaaf2bc258008bdd4aa173decaaf23becaa723becaa72bbd4aa173d3100363cecaa723cecaaf23cecaaf2bbecaa723cecaaf2bbecaaf2bbecaa723cecaa723becaa72bbd4aa97bcecaa72bbe02a45bd3100b6bdecaa72bb3100363cecaa72bb3100b6bcd4aa173dceea80bdecaa723cecaa72bcd4aa97bc8f55d43cd4aa97bcecaa723b00000000ecaa723cecaaf2bb3e8063bdecaa72bbecaa723c2580083decaa723bd4aa97bc00000000ecaaf23b00000000ecaa723b00000000310036bdd4aa973c0000000000000000ecaaf2bc3100b63cecaa72bbd4aa973cecaa723becaaf2bb3100363cecaa723bd4aa973cecaa723bd4aa17bdecaa72bcecaa72bb310036bcecaaf2bbecaa723cecaaf2bb00000000ecaa72bbecaaf2bbecaaf23becaa723cecaa723c000000003100363cecaa723cecaa72bbecaa723cecaaf2bbecaa723cecaa723cecaa723cecaa72bb8f55543d3100b63c3100b6bcecaa723c8f55d43c3100363c310036bcecaa723b310036bcecaa72bbecaaf23becaa72bcd4aa17bd3100363cecaaf23becaa72bbecaaf2bc3100363cecaa723bd4aa97bcecaaf2bbd4aa97bc8f55d43cecaa72bcecaa723b00000000258008bdecaa723cd4aa97bc258008bd3100363cd4aa97bcecaaf23becaaf23bd4aa97bc310036bc310036bc000000003100b6bcecaaf23b82d5263d3100b6bc3100363cecaa723becaa72bcd4aa173decaaf23b8f55d43cecaa72bbd4aa973c3100363cecaaf23b8f55d43c310036bcd4aa173dd4aa97bd3100363cceea803ed4aa973cecaaf23becaa723c0000000000000000ecaa723becaa72bcecaa723cecaa723c3100b6bc310036bcecaa723cecaaf23becaaf2bb00000000d4aa173decaaf2bbecaa72bbecaa72bc3100b63cecaa723becaaf23b258088bdecaa723becaaf23becaa72bb8f55d43c8f5554bd8f55d43c8f55d4bcecaa72bbecaaf2bb310036bc3100363c0000000000000000d4aa97bcecaaf23b00000000ecaa723becaa72bbecaa72bb3100b6bcecaaf2bb3100b63cceea803dd4aa173decaa72bc000000008f55d4bcecaa723cecaaf23becaa723becaa72bbd4aa97bcecaaf23becaa72bcecaa72bbd4aa17bdecaa72bc82d526bdd4aa97bcecaa723cecaaf2bcecaaf2bbecaa72bb2580083d3100363cecaa723becaaf2bb2580083decaa723b2580083decaa72bcecaa723becaa723c258008bdd4aa97bcecaa72bb3100363c3100b6bcecaaf2bbecaa723becaaf2bc00000000ecaa723cd4aa973cecaa723cecaaf23becaa723b3100b63c3100b63cecaa72bdecaa72bb00000000ecaa723becaa723b00000000ecaaf23b2b409f3decaa72bcecaa72bb258008bdd4aa973cecaa72bc8f55d43c8f55d43cecaa72bb3100363cecaaf2bcd4aa97bc310036bcecaa72bb3100b63cecaa72bb310036bcecaa723b3100363dd4aa973c8f55d43cecaaf23becaaf23b258088bd3100b6bc3100b63cd4aa973cecaa72bdecaa72bb3100363cecaa723c8f55d43c310036bcecaa72bcecaaf23c310036bdecaa72bb310036bcecaa723b310036bc310036bdecaa72bbecaa723b00000000d4aa97bc3100b63cd4aa973cecaa72bcd4aa97bcecaaf2bbd4aa97bc8f55d4bcecaa723cd4aa173decaa723cecaa72bcecaaf2bb8f55d43c000000003100363cecaa72bbecaa723becaaf23c310036bcd4aa97bc00000000ecaaf2bbe02a45bdecaaf23becaaf23c3100363cecaa723becaaf2bb2580083d00000000ecaa723c3100b6bc310036bcecaaf23becaaf23becaaf23becaa723cd4aa97bc310036bdecaa723cecaa723c00000000ecaa723bd4aa973c3100b6bc000000008f55d4bcecaaf2bb00000000ecaa72bc3100363c310036bcd4aa97bc2580083d310036bcd4aa97bcecaa723b0000000000000000ecaaf23cecaa723b2580083d00000000310036bc3100363cecaa72bb7c15903d3100363cecaa723c3100363c00000000ecaa72bbecaa723becaa72bb3100b63cecaa723cecaa723b3100363d8f55d43cecaaf23b8f55d43cd4aa17bdecaa723c0000000037c0ccbd2580083decaa723be02a45bd310036bc8f55d43c3100b6bc3100b6bc82d5263d82d5263d310036bcecaa72bc2580083decaaf2bb8f55d4bcecaaf2bbd4aa17bd000000003100b6bc3100363cd4aa97bc00000000d4aa97bcd4aa973ce02a453decaa723becaaf2bc2580883d2580083d3100b6bcd4aa173decaaf2bbd4aa97bcd4aa97bc3100363cecaaf2bbd4aa97bcecaaf2bbd4aa973cecaaf23c3100b6bcecaa72bb3100363c00000000310036bc310036bdecaa72bbecaa72bb00000000ecaaf23becaa723becaa723bd4aa973cecaa723c8f55d43c00000000ecaa723becaa72bbecaa72bc3100363c310036bcecaaf23becaaf23b8f55d43cecaaf2bc310036bcecaa723becaa723becaaf23becaaf23becaaf2bbecaa723becaa72bb3e80633decaa72bbecaaf23be02a45bdecaa723becaaf23b3e80633d82d5263d3100b6bcecaa723cecaa723b8f55d43cecaa723b3100b6bc3100363cecaa72bcd4aa973c310036bcecaa723becaaf23becaa723c3100b6bc8f55d43cd4aa173decaa72bcecaaf2bb310036bcd4aa973c00000000258088bdecaa723becaaf23becaa72bc3100363cecaaf23cecaaf23b8f55d4bcecaa72bbecaa723becaaf2bcecaaf23becaaf23becaaf23b8f55d4bd3100b6bcecaa723cecaa72bbda6a2e3eecaaf23becaaf23becaa72bb000000003100b63cecaa72bb8f55d43cecaa72bb3100b63c310036bc3100363cecaaf23becaaf23c82d526bde02a453d3100363cecaa72bc310036bcecaaf2bb3100b6bc3100b6bcd4aa97bcecaaf23b3100b63c3100363dd4aa17bd000000003100363cecaaf2bbecaaf23b8f55d4bcecaaf2bbd4aa973cecaa723decaa72bc2580083decaa723bd4aa973cd4aa97bcecaa72bb00000000ecaa72bcecaa723c310036bc3100363c00000000e02a453d3100363cecaa723c3100b63cecaa72bbecaa72bb3100363c3100b63c310036bcecaa72bbecaa723ce02a453decaa723cd4aa97bc00000000310036bc3100b63cecaaf2bb2580083decaa72bbecaaf2bb00000000ecaaf2bbecaa72bcecaa723b3100363cd4aa97bcecaaf2bb3100363c3100b6bc000000008f55543de6eadb3decaa723c3100363c2580083d310036bc3100363cecaa72bbecaa72bbecaa723becaaf23b3100363c00000000ecaa723becaaf2bc310036bcd4aa97bcecaa723b258008bdd4aa17bdecaa723b8f55d4bcd4aa97bcecaa72bbecaa723b3100363cecaaf2bc00000000310036bc3100363cecaa72bcebfaec3eecaaf23b8f55d4bcecaaf2bbecaa72bcecaa723cecaa723cd4aa173decaa723c	\N	0.93	t
3	12	4	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	\N	\N	\N	\N	\\x00a0723c000042bc00403cbc0040d7ba0060bd3900e0b03a0060253c0020f93c0080a63c0020edbb00a0e0bc00e0ae3c00602cbc004022bc0000033b00a01bbc0020673c00607ebc0060a53d0040173d00200d3d004048ba0080263d00e0843c00a001bc0060d0bb0020003d00401c3d00e09f3c00a08d3c0040093d00802a3d006004bc000047ba00c04b3b004058bb0020e53b00a0dfbb00e08cbc00a03f3d00005cbc00c050bc00e05c3c00c0fcbc00a0e3bc0000cbba0080f1bc0020b5bc0040643d00405cbc00c0263b00a0be3c0020823c0000443c00402dbd00c02fbc00201d3c0020e33b00a04ebc0040173c00e00eb9004007bb00805f3d00c0443d00a0783d008008bc00e0ecbc00e01cbd00a0413c0000b63b0020c9bc00e0983b0020293d0020913d0040663c00a0f9bc00c09c3c00602e3c0020b43e0080aebc00207d3c0000f93c0060453b00a08cba0040003d00a09ebc002094bd0040a9ba006056bc00200f3b0040a43c002000bd00e0cdbc0040a23c0020ba3c0060d53b000023bb00e056bd0020e0bb00a0eb3b0080943800c0693c0000ab3c00608d3c0000cf3b00401dbb00a0b4bb00a0ee3c0080053d00e007bd00a0543a00408ebc008032bc008003bd00a07dbc0040463d008007bd00601c3c00c0263c00602abc0020f1bc006018bd00c0a33c00e0033d00e0683c00a0b9bc0000013d004011bc00809a3d00a0763a00e0d43c0040fdbb0080083c0060483c00e011bd0080d33c008041bd00408fbc00e0c73d00a0bf3c00409bbc00e0693b002064bc00e005bc00e0b0bc0080a8bc000003bc008078bc00a00e3b0040a83c0080bd3c00c05b3c00a04ebc0080823e00e09e3c00605a3c0060deb900802c3c0000a6bc00404d3c00602cbc0080c73d0020543d0000d93b00e03dbd00405f3c00c00bbc00a0babb00e0143c008013bc0040183d00e04a3c00808abc0060ad3c0060a23c00209dbc00008abc0020a6bc0020cabb00a0efbb00a018bd00402ebd00202e3b0060ec3b00e09bbc00603e3b00a0f0bc00e036bc008098ba0080953c0020963b00e044bc0060033d00c0c53c008088bc004052bc0020efbc00a0d93c00408ebb00a0943a00809cbc0040fdbd00e0f7bc0060bbbc002071bc006096bb00e01d3c0040373d00204b3c0020e33c00c0533d000003bc00e0063c006037bd006099bc0060973c00600b3d0060b7bc0000423c00002b3c00e0e0bc004004bc00009bbb0000ea3c0020bb3c0040d9bb0020cc3c0000b63b00a02a3d00e05b3c00c03a3d00a0d7bb00c0f53c0000513c00e033bc0000783c00e098bc006093bd00a0e5bb00405b3c00800f3a000030bb00c0023b0020323c00c0993b00e0113c00002bbd0020443d0080693d000022bc006010bd002064bc0080333c00a0933c00e0443a00e0453c0080f4bb00c0f7bc0000b3ba00c056bd00c09abd004014bd00a0923c008089bc00206b3b00a0faba0040e83c000055bc00a0cabb00000dbd00c0cebc00a09abb000004bd0060d9bc0000ffbb00e0edbb00e0aa3b002040bc00e0adbc0080b9bb00c09bbc004083bc00c0223d00a0c23c00e0733d00600ebc0000d13c000000bc0080b43c0080333d0020b5bc00802e3c0000b43c006017bc00c0ff3c00a0883d00c097bc00809cbb00a0ce3c0060aebd00206d3c00002d3e00208abc00601fbc00a0d5bc002085bc0060313c00c09c3c002009bd00803a3d0000ccbb00e0693a0020833c00a0e6bc0080043d0020213d00e0a6bc00807c3d00e0debb00a08fbc008014bc00a02d3c00e03e3c0020c4bc00a02bbd00c0b13b00409bbb00a0d83b0080053d008071bd00c0c53b00a0893d0020263c00a00e3d0060903c0080f5bc00208e3c00c094bc00c0883c00a017bd00e011bc00e0133d00400bbd0020903c0020babc00a00c3d00e0033c004081bb00e097bb0060aebc00609bbc00e0c73b00a061bc0040113d0020b0bc00e0573c0000b73c00803d3b0040eabc006083bc0060633d00403dbc00e0a43c00a0bb3b00e097bc0000783c00808dbc000050b80000513d0080593d00e0c5bc0060d3bb00e00ebb00e0d0bc00a00a3c00600f3c00202bbb00a003bd0020743c004018bc000025bc00802a3c0000ae3c0060df3b00e013bd00e017bd00e0a73c0040a1bb0080e1bc006013bd00200c3d0000d63c00206ebd0040e3bc00601dbb004099bb000057bd0080333c000015bc002069bc004051bb00c06e3d00e0323d00c0e03b0000153d00a0143d00400dbc00e0c03c0060bbbc0040203d008050ba0060203d00e0263c00a07c3c004056bc00e0203d0040483c00203abc00a0073c00a0d63c00e0fe3b002071bb00a0c13c00a098bb00e0873c0060d7bb0040c73c00602e3d0060d6bd00209abc00e00f3900e0103d00801a3d00e07cbb00c0bf3a00e08e3b0000363c00c0d23b0000b1bc0000223d000054bd00a000bd0020283d00407bbd004015bc00e0a23c0080f93c0080ad3c0060a9bc0060bcbc0000c0ba00e0f63b002041bb0080773c0080d83c0060803c00a0aabc0020fe3c0020f4bc0040ad3c00c082bc00a042bd00405dbc00c0f5bc00e0073c0000053c0060b03b002081bc00800fbc00c0a4bc0000abbc00c014bd0040413c00408b3a00009a3d00002a3d00408fbc0060c2bc00a0b8bc00405d3c00c067bd0060663d00c03dbd0000debc00802e3c0000b13c00e02dbc00e021bc00e0bcbc0040913a00e01f3d0000b2bb00e0393d006079bb00c02e3d0020bcbc00805cba00c000bc00e02bbc00c09b3c00c046bc0060653c00200e3d00200f3d00a081bb0060913c0020f5bb00c034bd0020d8bc006061bc0060a1bd0000b5bc00a0a53c0020c63b00c0a9bc006017bd00c0dcbc00c08e3c006047bd00c001bc0000b2bc00e0dcbc0000adbb00a00d3e00e0873c00e01dbb006008bd0020963a0040443c004095bc00a0a9bc00e0253d00c0e1bb00405ebd00a001bd00a09dbd0060833c00406a3d0020b0bc008040b90020d13a00604d3b0000edbc00805c3c002048bd0080ccba00a0923c00a073bd000016bc0080de3b004069bd0020923b00c0ecbc002006bc00c0933d00608abc002059bc002083bd0000813c00a044bc0040313d00e0f7bc0020893c0020d53c0060ecba0000bc3b006037bc0020c7bc00c0583d0020293c0040893d00c04cbc00209d3c0040b33c0020fcbb00a061bb00a0483c00003d3a002025bd00e0b03c008065bc00601ebc00203fbc0060b0bc0020983b00200dbd0040bbbc008054bc0020133c00001d3c0000ac3c00804d3d00a00b3d00a0103d0080dfbc00c0293c0020dc3c0040393c008080bc0020893a0080b33c0000a6bc000085bc0040463d0060c4bc000074bd002059bd0060033d0000463b002087bb00a00dbb0040123c0040293c0080d03c000084bd00a01fbc00a03f3c0000513d0060673c00a0483d0060aa3c0080bdbc0000373b0000d8bc0000c83c006014bd0060bb3c00a0613c0040bf3c00805d3d0060ba3a00e02b3c0040c5bc00401d3d00a03b3b0000b0bc00400c3c0080db3c00a0ae3c0040693d0040d9bb0000123c00206c3d0060c0bc00400b3c0060283d00e009be00e0d63a00e0cbbc00203c3b0080393e00802b3d0080e5bc0040a53d0060a63c00a03f3c002002be0080dfbc00e0d8bc008002bc00e0083d0060fc3c000088bc00e0acbb00409abd008027bd00e0e63c0020ffbc00000fbd0060e4bb00c08fbc0000bd3c00206cbd00000d3d0000563c00e0383b00603c3d00e0ecbb0080fcbc002040bc00e0073c0040ee3c002083bc002046bd00400f3d0060133c00c099bb00401d3d00e0c2bc00002f3c00c0773c00e0913c00c0223d00400bbc008012bc00c06fbb00a09ebb00200dbc00a0f33c00405b3c0060f23c00001d3c000071b800c08e3c00402f3d00803cbc00c06a3c00a09d390020d9ba00a0993d00a016bd0060a73900c0a2bc008063bd00e051bc00c0413d00a0803c0020c33c00a0603d00a030bd00608e3900e0113d00e09b3c00e06a3c002091bb00c016bc00c0283d00c0433c00c0e23d00e0aa3d00e013bc0040423a006077bc0060a93b0020b1bc00c0a2bc0020ad3c008022bc002091bc00c0dfbb00e0553c00c062bd008043bd00407abc00e0523c008052bc00200fbd0080c03d00807fbc00c0babb00e039bd0060f83b00a0ce3c00e060bd00001fbc00e05c3d0020743d00a0423c00e010bd00e0833e00809abb00e0eaba00e0abbc00c0ccbb00a027bd008082bc00a02b3c00e06f3c	\N	0.93	f
\.


--
-- Data for Name: live_states; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.live_states (source, state, version, wakes_at) FROM stdin;
yard	{"zones": {}, "tracks": {}, "present": {"anyone": [{"box": [0.542, 0.332, 0.8721, 0.6914], "zone": null, "count": 1, "kinds": ["motorcycle", "vehicle"], "label": "motorcycle", "misses": 0, "tracks": [], "caption": "a close up of a motorcycle parked on the ground", "frame_id": 4, "asked_for": "vehicle", "last_seen": "2026-12-29T16:25:52.220661Z", "confidence": 0.971, "first_seen": "2026-12-29T16:25:52.220661Z", "is_in_doubt": false, "is_of_things": true, "missed_since": null}]}, "seen_at": "2026-12-29T16:25:52.220661Z", "frame_id": 4, "is_offline": false}	0	2026-12-30 01:26:03.275256+09
\.


--
-- Data for Name: name_lists; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.name_lists (id, source, segment) FROM stdin;
1	yard	\\x80010000000000007b22737461727473223a7b226474797065223a22493634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b302c32345d7d2c226c6f77223a7b226474797065223a22463332222c227368617065223a5b3736385d2c22646174615f6f666673657473223a5b32342c333039365d7d2c2273746570223a7b226474797065223a22463332222c227368617065223a5b3736385d2c22646174615f6f666673657473223a5b333039362c363136385d7d2c2261626f7574223a7b226474797065223a225538222c227368617065223a5b3132325d2c22646174615f6f666673657473223a5b363136382c363239305d7d2c22636f646573223a7b226474797065223a225538222c227368617065223a5b322c3736385d2c22646174615f6f666673657473223a5b363239302c373832365d7d2c226c696e6573223a7b226474797065223a225538222c227368617065223a5b3132375d2c22646174615f6f666673657473223a5b373832362c373935335d7d7d2020202020000000000000000044000000000000007f0000000000000032c61abc3a9975bc652e1cbde97cf8bc957ac43b54bf8f3bbb95a7bc01ed52bc9307a9bccaf5973c36b33ebc3df33dbadc3dd03c9f3f16bdc4da02bc6a792abc1fb67f3b3df3bdbb04a3923c54bf8fbbef5b133d38e1afbc855c20bb626a18bc38e1afbb8d6bb23bcaf597bc1a5d2d3caa26023df742843c17c1e63ccf07263c6e52b83bcaf597bbdd8e83bb1c24283cac2f89bc86cf3b3cb34a1e3cb38695bb36b3be3ca74e28bc03606e3c3beab6bcf5b4653c9f3f963c4d326fbb64ddb3bc4a29e83c1e4364bd32c61a3c1e43643b8ab5f2bbbd08c3bc4a29e83c99969dbb1a5d2dbc76be00bcdbd1efbc110bf7bc0782b5ba4078103c20f9a33ce596c13ceb32383ca2ba393c0360eebcb343f1bce709ddbb7c0a6abb86cfbb3c0370a7bab34a1e3d70d2fc3bdd8e83bbcdfe1ebcf5b465bbe86af3bc46175a3b51447dbceb3238bc86cfbbbb5c0a00bddb14143be97cf8bb547cebbb83a377bc15b8dfbb85acfebcdf46d73ca9d54ebccd698bbc0370a73c3c4fb5bba325cd3b20f923bc2a7bd1bcdc3d50bc8d6b32bde561ecbc26959a3adb1414bc7e91e93c3826dabb6227f43c3c4fb5bcd82b423bfc93003d12afd83ce4a918bb455f863cb60b79bcb14117bc0a3f093cc4da823ccbb34bbc455f86bc32cd87bb0e9d4abc12af583c3826dabb1fb67fbcb55325bf7c0aeabccdfe9ebdae38903b8842573c7a7fdbba957ac43cbfbe02bd756d4d3c18121a3c6cec453ca9d54ebcbb95a7bccd26e73c4d32efbca9d5cebcd6223bbc5e413dbb6e5fe1ba1e43e4bc6e5238bc2c3191bce14f5ebb7a974ebcab7783bbae3810bcade7dcbb736446ba455f86bc05792ebb927b88bca2bab9bb344023bcc4da02bd440e53bc42ebab3cef5b133c86cf3bbc0f985b3cb2f9eabc86cfbb3afe061cbbd305823ae97c78bcef5b93bce7095dbcdb1494bca59868bcfe061cbd12afd83c1edc7bbc26959a3cebc4adbb32cd073c04a312bd2a7bd1bc86cfbbbcbb95a7bbd30582bcb1d0d5bc957a443c482061bcbd08c33cb1d0d53aa2ba39bc7364c6bc2bab053d46d162bc8842d73b2fbd933b455f863c3adc19bdf5f7893913000cbba325cd3ab1d0d5ba54bf8fbc809a70bc6227f43ce35865bd756d4dbd756d4dbb756dcd3bd7ebb8bb5e413dbcd7ebb8b9855c203c01edd23c2bab853cd110adbc445e47ba3bea363ba3254dbb9f3f96bbba6533bd46d1e2baf5f7893cf94b0bbdab7703bc6e52b83b4887a23c7c0aeabc94840fbdb1d0d53ca59868bcabded5bb99a39f3cc940303c3df33dbc3440a3bab553a5bb110b77bc3ffcc4bb4820e1ba86cf3b3c9b9fa4bcc1ee793c6e5238bc547ceb3c5f13873b0cb2a43c78c7073d36b33e3c7a7f5b3c15b8dfbc5e41bd3c54bf8f3ac8ec90bc6ea2053c6cecc53b8842d73c68068fbba325cdbccbb3cbbcfc93803bc6e389bc4617dabc957a443b32cd873c20f923bd9860fbbc1e8608bd3df33dbab75c2cbc756dcdbc4d326fbcdb14943c2bab853c6c4931bd8842573ba74ea83c17c1e6bc520950bbe14f5ebc2ea42c3d2fbd93bc4f3bf63b2ceeec3a7fe29cbcdc3d50bda3254d3c5cce213b3ffcc4ba508ca9bc2ceeecbb11f704bdd305823c20f9a33c42ebabbc1c24283c64ddb3bbe561ecbb2c3111bd4b7a9b3c86fdb13c110b77bcbf7b5ebc110bf7bcea737ab9715b3fbc5ccea13be4a9983cba6533bbebc4adbcdb1414bd17c166bcb2f9eabc1e8608bcd31934bb2bab853b2ceeecbc26951a3c0c94c3bc9072013d7c88e2bc26951abbae3890bc8d6b32bd508c29bce561ec3cb1d055bd280836bc7364463b7c0a6abb86cf3b3c6e52b8bc124e9bbba6cc473bc6e389bc6e52b83c84f42a3d4e83a23c715bbfbcaa2602bd0c94c33b6a79aa3a280836bcf74204bd0e25403b36b3be3c927b08bcd95ed4bc68068fbc7776d43c48447ebccdfe9e3c15b8dfbaaa2602bccfdc26bcaa2682bc9da8abbb48447ebbcaf5973bfc9300bc1bd3743b64ddb3bbfe069cbce2a011bbbb95273d0782b53ae0978a3bb14117bc6e5238bc6cecc5bb6a792abbe86a73bbe14f5e3d36b33ebc0782b5bc7d4d8ebc05792ebc17c166bb0782b5bb9f3f963b81eb23bbdbd16fbc76be00bc777654bcfe069cbc84f4aa3c7364c6bba4c340bc7ec0293b86cf3b3c701521bbc7cd943c7a974e3b26951a3c8bf896bca6ccc73ae86a73bce0970abcdd8e033db386953cb141973c037027bbe74c81bce323263a4820e1bc60b458bc547c6b3c5ccea1bcf5f709bd927b883c7a974e3b715bbf3ca598e8bce14fdeba83e9043d8bf896bbcdfe9e3ca6cc47bc344023bcade75cbcc6e3093d64dd33bb6837a33c957ac4bcb343f1bb78c7873cbf7b5ebba9d54e3c124e1b3cade75c3c1edc7b3aa598e8398bf896bd99a31fbdd82bc23c54bf8fbc7a7f5b3d99a39fbc973004bd7c88623b18121abd5f13073d098bbcbc18ea11bcac2f09bdbfbe82bcb75cac3a756d4dbdaa26823c17c1663ce709dd3cb553253b6cecc5bc5096343c2cee6cbb5096343b2ea42cbbb402f23b461407bd94848fbc4971143d7e91e93c17c1e6bc3a99753b957a443c4105ccbc440ed3bcb386153d36d8a8bc5ccea1bccf07263dd5781d3ceb32b8bc11f784bb12afd8bc96ed5f3c4a29683c3a99f5bcabde553d7fe21c3ca9d54ebcfe069cbb6ea205bda2ba39b90e9dcabbd319b4bc3adc99bc455f06bd7a97cebb280836bda3254dbc7a7f5b3c907201bb9da82b3c19ca6d3c547c6bbc9730843c99961d3ce74c013d2808b6bc2fbd13bc1a5d2d3c4820e13c05792e3be323a6bca6ccc73bae3810ba110b77bc1f2daf3a20f923bcdb14143ca598e83ca9d5cebbb34a1e3c124e1bbdcd698b3cf742043bf1ceaeb9a2ba393c70d27cbcfc9380bab75cacbbcd698b3c7c0aea3bfc5492bc1c2428bb84f4aa3c756d4d3c7dd995bcdd872fbd3bea36bce97c783b0cb2a43cdf46d7bb7fe29cbc4078903b8842d7ba344023bd78c707bd0e9dcabce97c783bfe069c3cbb95273c6a402abcd82b42bbbd0843bc7776d4bb7bd08ebb6e52b8bb547cebbbcd690bbd445e47bc5e41bd3cdf46d7bc3bea36bd4e83a2bca9d5ce3c15b85fbc56322bbd907201bca6ccc7bc7a7f5bbb7c8862bc1a1ba1bac1eef9bc461407bd6ea2853b4e2399bcea737a3c611c0e3c7e91e9bbd7ebb8ba5a5b86bc3826dabc46d1e2bc6227f4bce7095d3baa26823cd82bc23b2ceeecbcd95ed4bc5096343c18121abc5c0a803c7fe29cbc756d4dbc94848f3c973084bcb0f0633c12af58bcb9228c3c1a1b21bc7c0aeabb4105cc3cb38695bc482061bcade75cbccfdc26bc7dd995b9b14197bb7c0a6a3b957ac43cb2f96a3b10a6d13cae3890bc455f86bccdfe9ebc957ac4bc957ac43c1c2428bde86a73bb0cb2243c0616aebc7364c6bce7095d3cd95e543bd1102d3c3df3bdbc6227f4bc78c7873c124e9b3baf5dbabbd110ad3c91940d3c2a7bd1bcf74204bd7d4d0e3d756dcd3b6a40aa3cb75c2cb99f3f16bdf5b4e53cc8ec103da325cdbb36b3be3a4844febb7bd00ebd38265a3c83a3773c6ea2053f01edd2bbe323a63b81eba3bc1609933c0360eebc3826dabc3df3bdbc7e9169bccd698bbb86cf3b3b4e83223d7a97ce3c3440a33cef5b933b3adc19bc9f3f96bba598683c5e413d3d04a3923c626a983c037027bd46d1e2bb70d27cbcd31934bc930729bde14fde3b84f42abc5e41bdbbf5f709bd2bab05bc10a6d13b2a7b51bcb402f2bcb1d055bcc7cd943acaf5973ccbb34b3a626a183c01ed523c7dd995bbe709dd3c0a3f093d098b3cbb5f13073c91940dbabd0843bc68060fbce14f5e3b098b3cbdc7cd14bc86cf3b3ba6ccc7bc8842d73ab34a9ebbb0f0e33b36b33e3c7a974ebcebc42dbddb1414bb86cfbbbc344023bcc6e389bb930729bc4844fe3b2ea42cbc15b8df3be1b08a3ce1b00abad82bc23b3ffcc43b756d4d3c3ffc443ce0978a3c0067a03cb60b79bb2a7bd13c2808b6bccd26e7bbebc4ad3ba598683d715b3fbc855ca0ba46d1e23cd82bc2bb51447d3b6a40aa3c01ed52ba4844fe3ada34493c736446bcb1d0d53c99961dbb68060fbd01ed523d60b45839db14143c445ec7bcf94b0b3c8842573a520950bc7a7f5b3ca74ea8bcdf46573c84f4aa3cd622bbbc3ffc44bdb2f96abce74c813cb34371bc756d4dbc1c24283ac940b03b41054cbc3bea363c13008cbcf5f709bde9bb26baae3890bb3adc99bce2a0113def5b933c2c3191bb927b88bc1edcfbbb445ec73cf5b4e5bba2ba39bdfc9380bc4d326fbae0970abb96eddf3b3adc993cfa9d0838055d1037c6459237f6198238a9a21b384cc47636c6459536065c0b38a91d2e38f2c5b2376568a138b904963729093f380682143817ae343822c28e3574ca873794380b38de1f8a3886fdc2388675ce37264feb38a1170537e9509c38ba30a63762c84e375bdbcd38896e1538376784379328523844d8c637155b8e379a81df3800a61637e42dfd37b79a1437504415389d14fa377e82b838badbad3612e20c3717978e36f86d863707478037d1db35380448d237ef514f37d150bc365999d23750da9e3865e95738f72e2937bde1d937af2c8338c8059038161a2e38a3dc31386adec037ff0e36387d91f037fe918938430b8037199f9a3878e49a37cca44138bb601a3861695b37de3d77364aea1438ff21e0366c2cd736f2c52638a36233363014b83764206038cdc84438dc7e8e37378102386094f9363f71b0381f038438ec251e3762ba80381ee7653748b8a938cd36cb37b3f4f1378d49633791e0a93729c9e7362aa76c38afee44382472483817e1f437c94817382149933864688f37926cf8374c224d387d3da037675f4a38ba5b1038a271d836a3650338a1b45d3892551039a6dbc7371fdf20375ec29938458fe238156705386f1b3d3889751138bdd6063874c43837be01cf37315dd23754a9c3377583c437408405378bd00d385f5f22374b4b2237d81515399ec1a23832b6f937e2794b372b0236384b592d38869720386068f13619d90838036d02386e8003384131633745e9a7379f746238c39a583777b73c35fadd323876e11738d3e2a43858ee0138f1150d382f93f33761419c36fe47f437b3345c3856e497380eb0a03852de16382fadb337610f2b38877a8e363aec7537dba01b3875d8ee3763bfe138920185361e961938d5b83f375b5b58371a5807388b34bd37f2a088389dcb5538ace7883726868d378ee62a386edeca374d0fee38b7660b378306e938ec5f8837dff45338c853f437c3343338f2f78a38a7461d362d939e37e124e737ae0d33364de00338acced13717cd57385c8a593802325137c1b15438dd1c7337eaddd5379b3cb637697bd1389766b93609977a3836841836e4490c385c5c4235c08b8c38a8d3e0388f50b9381034253860a0c1380f28ad387ab590388958cc351c51e3372d150438b4a198382b7c2238ba972c3823679f37ca711437bf102538108cb53865a1dd3712681e3804442938813d2e3722ec0f385ec63737ff845337ca3b8037cf4e343626d3cd3889ea1538b77afe37b3bc8a386b815438d2895137f387123861256237d8673f380c818438335d0d38c42a4937d6b85338a8b73238a26801393f0b0437c977ae38d5b414382e760536f477c537fb3acb371054e337c1a43c3866d444385b2bed367dbb4b3819dfaf371555d1363a864937662608364977d43884f128387b070e386e4e3c3830498d3867a08c3889b3063717b7a13887925c389bdeb237f5b259384bc55c383e188b3866fd8438e464e338ffcee736ffba4338b4334f38554599373c84de37c3d4123926f6f6352676953679395237cfae0237d5e03738fdb431376ef18138f4d391361032b8378edf3b37e5285e3762bcd837fb042c37f958bb3661075e38ea51d937f053be37d3524435b1c80c38e28beb3807c981384b73153747afec3733f36835ca744038c8d7c136c1e29c36cdfc4437ba45a537c8c773345e42af37f5cd2138e4bb5d3814dc5a37b6f5633727ea41380e3746382a9233369e7ed838138d5c38f5848a377b8b0d38237710382d416138e3709a3802029c371b9b84382d6f0938a7b64238968b923716aa0939f31af1352919323788bb713814ac7337fed15538bd3e6e38ac0b9f37ab1e4938fa9d0f38a2e92d3839adba37f746f736095f84378ba2c93731da8438b6098b384a460338dbea6a381af6ab378564e53618186536ff30e1375a9853389129d1374d039038d8da9638fc83de361ce6af3692ca653898f04238a4a2e83813079d37d6a8693858f81c37cfd20238325e7238b79a253742a649387d7d5538ad062038ecca1a38fb8fae378c23e937736baf37326b743857b94a386c4c473764bea93772ae8737cf2e0a3753daf1379dc4e43755e31938a2b55d38e889903809269338681a8f38675197384ca5d037d6cc8c373f3f3c34ae553b382bdb423727328437c0768338d88d6338b5345a34837ecc3882792c36efce7d3719eb253843a4d53864056838e779a838a2f61c389e7520374caca936ef4e4c384395543841bf0a38b7b282371bd76037af8415382981c7372ef2ff373a22d737b83d213897e44a38e2394638b3931a38d187c337557965389599673810103e3575d9d1374ea7f038fb3a4b374e6e2738245d66381c6c013860b8ba362ed01438415cde38c88f213829499c36c3c2dd3448af8038a524eb3637399e38cc9b6b386888c73512d22537e82b6538a3832f38cf32cb38b76e08396ea6c93606b82c3872f22637acfbab367ebd253896554a378ade5238b82f633813a705371e06823879622938ef719a383226c03737e60039ecc64838f0e75d38e3f2cc37fedd6437520ef736f38cda377ede43360cf429388f8ef5373a13c138d4d364386be33f38878f223866d6ab37b8dbb338ca368b3844d0cd37d231413717b3b138aaf94f37fd641337828a4c38689608380909ed37696615386c3bab38fa9358382c1e65389b2aae37df0e6036078faa38ace55538bca7f937d9ad61376c7c2337c9ce803746dd6c3842b2cb37ef5e163731ad9b38a89b193803e32b383c6c6e387da10e38c57a9037885fc337be51c93639b0253804c42c37860f1838a48b2c372274ab38cc9488383aafa2378619b537c8378637c3126137db19403759350f38db06163890751238bbb62237e5a7053850320a38230fd937d99682385113ec36b5f81238f0741938b74b3a3801f55a38db9aa7353cd98138ee2db0356a1ecb367f3bbb385b6bc73552ee4e3796b58836df9e6636191bb638da428338e43d43383eea2837f0993a380d4433386d8ac0388ea4fa37cecb2f379b0abd365b726b385d5d6c38bb0644375b2bed36ab6ac2378b3a3c37ccb17c387baff23714980437b118b1373bf83b389b62d8379b739a38e55cb7362955e937a07796375f1fe236b8392f37b706d3363f6ceb3845513d37b1208738eba38b370599e7375aac18383f173737fc9541386759803863032d370b9d5d383eff6c38f82844387b478c3705059c38b2df8838dfb87d38abe6f03815294738189e92377b3bbc3612c5aa38d75e3937302d27381ab02e38d1d278382e82b337f9055d381b9b2a37ad6dc73750f5e838c65137379f048a381525ea36de1513369362e737d25bde3741eb6338ff7d8c385a7975382c2c82343ba68338c0390d388b3ab436cd46883818000f3760e379389c15ad37edf356384303dc36c1dc95375ffb1338034b5b3760e6b037cd6c5a36e6150437758f6b383e06c037dd6c2637fffe42364e3e5e379baf89389f0a13399608b338da55c4387cbc88378b560d38f9c2c637b615ca3665ddb1373918293895943d3744680e375e06123600ec8d37d1888c37835f7838c59a8638f837f336b427d737b817303691043e3766f69637b71e38388138dc37fb1607386bf59a373ef52f3773f5d238dbe6aa383e725038a817c4360ef11d396ff88638da0a9f380d5f6d3849333b38a8eef037b24c8937a211e038f1f0cd36c9a8da384cd4bd3758b23238f85bff37820e96380d194b381aea6537bfa5a6380cf8d237b5693d38088204388ddcdf36f239d637263aee373d45a836637aad361cc08a3717e3c63773524837bc8385371cc72338c97290375078c03830de8138df868e365646ce3720e099374c356538be5d573786ca50387b0369388a910a378bea2c38cfca72382074b9370265e53775476e379017ea3739e89c380e7e093821491f38d24bed3763edaf37274dd538d3f27d36e7fb9b38d1303a36dcafca377c740d38d73810375050b1377bd10638afe4f737213927375898ce35bbe53938e5e4e433563e6f3868487537f8874a36f957b7389e255737bc4507375000ef37deb7ba385e49fa372d547f38c27a43389025fb37adec2335f5315938f8211138324a03374147f7384040f833ed173e38fdfc583795dd6e388699e2378cff8b38dc6a9c38e1b45738aec18b36d1886337b3fcee376ae5b13846f08438d3e574372f5da5372690ca37af6e7a3699599a38e8f79137f82eae385e8003378655d2363c330c38a1c822385864d0379a84ea372b39bd37d988ad37aabd14381f8b08000000000002034d8d410a83401004bf22738ee0e620e85744c2da8eb2e8ee84512222feddf110f0d64515f4418368f42bd5997b65c409d2b31ad112c6397cf38e81d2016fa0222b54b6c5f441515651ec98d9b030d3853fb9d3700c3f4e9fe423df7df3ec1f716b3b7a9dee473a2f931380aa8e00000000ff00ffffffffffff00ff0000ff00ffff00ffffff00ffff00ff00ff000000000000000000ff00ffffffff00ffff00ff00ff00ffffff0000ff00ffff00ffffffff00ffffffffff0000ff0000ff000000ffff00ffffff0000000000ff00ffffffff00ff00ffff00ffffff00ff0000000000ff00ff00ff0000ffff00ff0000ff00ffff0000ff00ffff000000ffffff00ff00ffff00000000000000ff0000ffffffff00ffffffffffffffffff0000ff00ffffffffffffffff00ffff000000ffff0000ffff00ffffff00ff00000000ffffffffff0000ff00ffff00ffff00ff00ffff00ffff00ffff00ff00ff0000ff00ff00ff00ff00ff0000ffff00ffffffffffffff0000ffffffffff00000000ff0000ffff00ff00ff0000ff0000ffff0000ff00ffffff00ff00ff0000ffffff0000ff000000ff0000ff0000ffff000000ff00ff0000ffff00ffff00ff0000000000000000ffff00ffff00ffff00ff000000ff0000ff00ff00ffff00ff00000000ffff0000ff00ff000000ff00ff0000ff000000ffffffffffffff00000000ff0000ffff00ffffffff00ff00ff00ffff0000ff0000ff00ffff00ff00ff0000ffffff00ff00ffff00000000ff00ff00000000ff00ffffffffff00ff00000000ffff0000ff00ff00ffff0000ff00ff000000ffff000000ff00ffffff00000000ffff00ffff00ff0000ff0000ff00ffffff0000ffff00ff00ffff00ffff0000000000ff00ffff0000ffffff0000ffffff0000ff000000ffffffff0000000000ff0000000000ffffffff000000ffffffffffff0000ffffff0000000000ff0000ff00ff00ff0000ff0000ffff0000000000ffff0000ffff00ffff0000ff00ffff00ffff00ff000000ffff00ffffff00ff00ffffff0000ffff0000ffff00ffffffffffffffffff00ffff00ff0000ffff0000ff00ffff00ffffff00ffff0000ffffff0000ffff00ff0000ffff00ffffff00ffffff00ffff00000000000000ffffff00ff00ffff000000ffff0000ff00ffffffffff00ffff00ff0000000000ffff0000ff000000ff0000ff00ffff0000ffff00ff0000ffffff00ff000000000000ff00ffff00ff0000ff000000ff0000ff00ff00ffffffffffffffffff00ff00000000ff0000ff00ff00ff000000ffff00ff0000ff00000000ff0000000000ffff00ffff00ffffff0000ff000000ffffffffff00ff00000000ff00ff0000ff000000ff00ffffffffff00ff00ff00ffff0000ff00ffff00ff0000ffff00ff0000ffffff000000ff00ff0000ffffffffffffff00ffff00000000ff000000000000000000ffff00ff0000000000000000ff0000ffffff0000ffff0000ff000000ff00ffffffff0000000000ffff00ff0000ff0000ff00ff0000ff0000ff0000ff00ff00ffff00ff00ff00ff00ff00ffff0000ff00000000000000ffff0000000000ffffffff00ffff0000ff00ff00ffff00ffff0000ffff00ff000000ff00ff00ffff000000ffff00ffffff00ffff00ffff0000ffffff00ff00ffff0000ff0000ff00ffffffffffffffff0000ff0000ff0000ff00ffffff00ffff00ff00ff0000ff00ffffffff0000ffff00ff00ffffff00ff00ffff00ffffff00000000000000ffffffff00ffff0000ff00000000ff00ff00ff0000ffff00ffff00ff0000ff00ff00ffff000000ff00ff0000ffffffff00ff00ffffffff00ff0000000000ff00ffffffff0000ffff00ff00ff0000ffff00ff00ffffff0000ffffff00ff000000ffffffff0000ff0000ff00ffff00ffff00ff000000ffff0000ff00ff0000ff0000ffffffffff00ff0000ffff000000ffff000000ffff00ffffff00000000ffffffffff00ffffffffff00000000ffffff000000000000ffff000000ffffffffff00ffff00ff00ff00ffff00ffff0000ffffffffff0000ffff0000ff0000ffff00ff0000ff0000ff00ffffff0000ff000000ff00ff000000ffff0000ffff0000ff000000000000000000ff0000ff00ffff0000ffff00ff0000ff000000ff0000ffff000000ffff0000ff00ffff0000ff000000ff000000ff0000ffffffffffffff000000ff00ff0000ffffff0000ffff00ff0000000000ff0000ff00ffffffffff0000ffff00ffffff00ffff00ff0000ffff0000ff00ffff00005b22612070686f746f206f662061206d6f746f726379636c65222c205b226d6f746f726379636c65225d2c205b226d6f746f726379636c65225d2c20226e616d65225d0a5b22612070686f746f206f6620612062696379636c65222c205b2262696379636c65225d2c205b2262696379636c65225d2c20226e616d65225d0a
\.


--
-- Data for Name: other_labels; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.other_labels (frame_id, concept_id, role, confidence, box_left, box_top, box_right, box_bottom) FROM stdin;
2	7	also	0.3745	0.5273	0.1777	0.707	0.8223
2	6	also	0.5946	0.2808	0.0448	0.6996	0.7213
2	4	also	0.8149	0	0	1	1
1	11	also	1	0	0	0.918	1
3	5	also	0.9795	0.142	0.1749	0.9294	0.9132
\.


--
-- Data for Name: passages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.passages (id, track_id, shape_id, frame_id, direction, passed_at, entered_at) FROM stdin;
1	7	1	11	out	2026-03-02 21:00:01.5+09	\N
2	7	2	11	in	2026-03-02 21:00:01.875+09	\N
\.


--
-- Data for Name: prototypes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.prototypes (id, concept_id, vector, weight, frames, corpus_version, first_seen, last_seen, of_things) FROM stdin;
1	2	\\xf5ec5ebadead20bdeeab163cf8be13bcb0a5bf3c53c36e3b2c20913cf3dec13c08f4943b86b8ea3c5793e03c48e0a5bba2ae86badf43a13c15fd093a88ef503bddb3a6ba396e95bc2cd3d23ced188bbb00c0f63c6501c1bb9ef23abaff1e023c95b54f3c1641e33ab5800c3c0cb0fd3a094d493cd7e0c33c694f19bca0d0b83ce354073b61afd2bc5b179fbc008590bcca2bddbb85259dbc09c014bce408ad3cb3048abc4f4ddc3cf876b83b77a6413c42bc253d7128f83c11abb73c726e383c5fae6bb94bba653c2ff737bcc14d3a3df41f613bcd8f4dbb0299803c2c8695bd7058b5bc43e40dbd9b9613bdb04611bdcb0a8ebcf17183bcc17f083d44becdbcd79799bc0ae904bc70e7273c207a84bcf8bca9baae64803c66a9823c0c5b203ba905d2bc5ea9023caa2dd63acd44613c38d503bd3a80033bdee9ee3e9649eebcc7d77e3c87727eba86479c3ba826bcbab807363cf1d671bd905e58bcc70f943c7b4a9c3b7db14dbd537b0d3b10933bbc633e46bca691903c0ee355bb67088b3aba11c83af94ef5bb59af84bc95ec19bc16cb433ca1d990bbfd245f3b49be543b560b09bce5e02a3d4a5325bb4196953c73feb3bbe5e12fbcd6cf9dbae599a03c88c1dabba85d0eb854b0b8bc0ffb0fbcceb80fbc1a1c29ba2f673dbce05a9d3ce818963cbc1f21bd1eb3963ce36e14bc915af8bbff3dcbbc918280bca08acabccbd1ab3d07cb04bcd1a04bbcb8582c3bd8335cbc9cb8743ca29a2cbcbd51703bdf6e35bb39e20dbd5d0fb53d9b3f323d8c255a3cda5c27bd5316cd3cf68f81bc469582bd39fbce3c18fc78bca3951c3c405500bb35253cbb0f566b3d9ad4cdbc5a17d1bc2a57693efd18003cb509053c1706673a2fd0b8bc1d23af3c83072f3c25393abccc33653d0641a33a63f4873c59374cbc7322c0bb59a6ecbb332afc3cf6437bbc9d8e823bbdd3eebb7ef625bcec6e8abdd6ad263b711e433d8341333ad4f0533ce5f678bc3a6010bccdaa503bfdff9fbc1fac273b8997273c59a771bb4df2603c6b51c73ccb59c53bc14fe13cb9c8f23adb0ca9bb10027cbc0f323dbb8cd41d3c034fc53b3435c03b6e2111bdd16196bb1afc863c0ded61bcfb703dbc12412a3de2f3a2bba6afd13c3cbbcebcb6626c3cc576e0bbaf4093bcc6e9723d7c66133ce6910b3de2950d3c7a1bd23ac758503cbcceb63a034db83cd5623fbc3ca136bb363032bcc692b93cdc56b33c7fa48cbcc7b9d33cd6ee0abc12cababa7c88db3a436b81bcc79bd33c1aeb9fbc17c2df3902e96b3c6e91bcbbd2a11f3bc2d5c8bb6e9d33bcc284823c6d2620bc981e45bc41f80dbd4ffe49bb83b8fcba2ada113dd3429d3c05229a3c57c8403d9165fcbbad1ee83bf13e2cbc924c243dc0c46c3af002e7397ba61ebbbae9843cd3e201bc4d3b143c553693bb3001c1bb5c5682bc48ec9fbccf1be53a1c498fbc1250f6bd5e875e3b4eea45bc6f9cd6bcf7ce34bd2ba102bd78c806bb7a633ebc16ad903b17dd343c52883fbd98170abc07bad3bcaed3a3bbe50a413c209ba43bcaf489bd4b23b63b65e8f03ad9e90bbd9a2bd6bcaaa8913c9e149fbdae76203db4eb833b3726e1bc138b303ca9dd00bddecd85bb00f0bf3b6f74213ce150453cb5e998bc2448b43d173443bc28f8eb3bc3f3153dfb3795bc262e6a3c20fb43bd55fc3ebbcfb0893e2979813c22c32ebc7da0063cdd0604bd26386ebcf9a2e9bca7f6fcbc5b86e5bbda457b3c96d1a3bc07cb853c0bee05bd85b4b4bb5ec2153d337e0a3c5d3db0bc68ca8c3c66caeab9b431553c8e5c223ceadf323c90dc65bcde118abd36d186bc228183bb312d0dbadd7a983caa769b3c43d3433cb171c53cf6e6043de920f03cde559ebb26fb62bce688dbbc3a6ebfbc37ebdd3bb9a3e33d815987bcda48ce3c9e372abd6aafb7ba7b691bbd34a0ea3c3d5bc1bc5c36a7bcf905193dd700103dd6044c3c7b49713ccb318d3cac3906bcee3ad33cae8287bca7fec93c4ebbba3c910b88bc6c6c06bd278815bc38c5a23b118860bb96f37ebc1ac925bc385224bccdda1ebcb7bbd1bc1a89203d68998ebb0098d5bbe3fe07bc3d245a3c1a12f23b3e132ebc9b7a803c0b300a3c90ac843b37d17bbc2dfedbbc1a57aebc09291a3d50010dbd9c33aabcfe0f3ebc52fe0d3be5a1433c5c04a63c71f01abb27990cbcae5f973b7d16143b43e90a3d380b293d6854ca3c67ad4a3ca85f95bc77ec8b3c2ed69c3cc1510ebcbee4d5bcfc593d3d94138ab9d029fbbb1bc37abd4bdee13b170018bdd505d43c22230d3db2b2843ca2fb0b3d7a004dbda98f423c887f263c254403b814c9823de29bad3cd2d9dfbb5932c7bb1b4246bb75adc83caa3ecf383ac5783accd0453d1f0d3cbb865dde3c1c02b33cbfb8943cc57ba8bce5c981bb62a25ebb9cff4ebc29b9b2bbdec0343cdfb3c1bbd546a8bcbf8683bde38c763c7fd908bd540f0d3c4e935c3cc47946bc27a86b3c5304043a151e5d3cf60c33bcd7371b3d2ec31a3d8109223cf6997abb5eace8bb05ca4cbc5736963c7b34cf3b40a2423de7e2ca3c930500bc0b001c3d5d51bcbc4939dabaf03c43bc0232173de4593bbc35200dbd9006e43b8524d53bd6ce0abcafa0a13b3ab289b9f44f3c3d2a7243bcc110e13bb3330b3dd8fcae3c686f78bc9fb18e3cbc6c0a3af9e691bb4e2178bb1056cbb9c78c903b2527273cf9acd5bcd103053da811c3bd9210a73c35b203bc56eb913ce19ce9bb6dc53ebc60cfa6bc4e75673a58bb0ebd138453bc47c9b93b44a8383c0688563c60cf933c1999d63a42ea5f3c151dfbbc22b9833bf234a43c3caa923b32de85bb400e87bc07f19ebb02c2a3bad4a9e63c013a04bdfb1e48bc8ada5b3c4da8873db1fdaa3cfe48ea3b97d0953cb2e69cbc6e8f8fbb8e9ec03c44981ebcbb39023d8b76d33cc88906bcdb71a93dea0f4e3ccb9aa5bc9f238e3cdb90593cabb87a3cc6629ebcc94adf3c8bdee13b643aad3b0c9d9dbdd4052c3b160342bdbf8244bc9bd240bc0a195d3d71bc00bddbdd10bbda58f03c18466c3c8aee85bbe0d25c3db6ce5bbc10d891bc1bce91bca7e9ea3a0a82d13cf04b24bc6384afbb06fc8bbbf85b78bc2950f53cbcaac43a14a2e4bbc1c1073d832837bc9a661a3d3e824cba867630bd06098dbc1614bf3a57f31a3c7bb1803c75e141bbf29d44bb3e27923c1b47683c933d2c3d0806763da284e0ba146839bbc3fc22bc91a5a73cf901203d6f4ca53c29578fba487df23b4dc8083c0e4481bb07b9f83bec5ebd3cd5fec53c4f49efbc011d6bbb2e4d65bc8a09c73c0609bc3ca69ca43c7109d33c2622653c2279123cd5c987bdf79e79bc725b74bc07af523c8053573cc0f311bc55b59dbb2c8884bc39b2593b597461bc75a0afbbb8e595bc5c6730bdfbb0673c76bf7e3b2b528a3ba79741bb339fb93c6597083d21a7113d2498123be2ae1bbc7485f0bb99a4823ce322b63c9370103d17b5463cde3526bcd281223ca740ea3bab4e6dbc51a25f3c4fa7b639d05d943cc67cad3a79e72ebd62ba803a175bbd3be4f00b3dca07db3a82ff313c97d47dbc10728c3ca3f3993b9ce019bcd8e5a0bcbbc0f3bc2640af3a29331cbc7306f93bc9c3afbc7239aa3b85f4b1bdcf2894bc8025f7bbaf38f8bc4f92123e6ff8e7bc4f3d66bc06f7123d4a8e523deea1913c3f8491bd4f64b03bf83ec5bc65c6c0bc746e123d24df783c2c5ba03aaddb2cbdb60a2b3d89db493c999c68bd728ad73b6d7ceb3b3723693bd6118abb8c13663bd2b7d0bc3b8f83bc2865543c41cccc3c72afde3c02b173bb03c3da3c7b5206bb3394c33c0dce81bbab0e51bc41ee6e3c7a0b063d9ce1c2bba8ac5e3c3dae6cbb394223bbad4285bc17e41bbcd50663bc0fd6033df7e431bce228c6bca0bf7c3cfaf90dbcd5742a3bb86cf7bcd4ea073d36cfacbcfd1e6bbb623ca23bebf0f1bc6fd0d83cb74852ba688a163c0169d93c37a1803da0f36e3c50defdbb189b6ebc6db1cbbc57ed8c3c43c7083c432709bc7e35e03cab01533c74d0943c1ca6bcbc520f05bd4162f8bc3ded2ebd67543cbcb48c80bcfcd51fbb36db8d3b8aaa1bbcafd4833d23c6ce3d8fcd383c4511fbba4f495aba1b31c3bc3774d43aeb06e8bc78f1433c46e707bcfd1e94bc240290bca47debbba5a37e3cae2421bd456e213d8a4698bc588e403dee2535bcec395c3d5087933b6270023d4534c23b05d99d3c4d23633cadbcff3b58cf843a965dfd3b88228c36bdeb10bca36214b97af1dc3e79e293bbecab613bca2218bb955efbba0e7e48bc000618bd1463a2bca91a123c	0.5	1	2	2026-12-30 01:25:52.797039+09	2026-12-30 01:25:52.797039+09	f
2	3	\\x29793e3c9e33fb3b41d7b7bc544ea1bb35d1bcbbb1c3023caf2ebb3a9de553bcb93ab43bd35df7bc403385bc3404f33b639e9d3b1fdbd0ba02aa0c3dc43bac3b13861abcdb8464bc2650a83b2558fa3b0bd3093d3f1390bc0151643c35db213cf786dc3c60add5bcb1e8593cf83fbe3ca928d1bb196c233ceba2cfbceb1fb7bcac0200bc170f0dbc699107bd49bc963cf4cf05bdde69a1bc9049293bfc70d5bad2f01c3be6be3d3d74d437bcdb83debca01c233d4a2eae3cb9278bbb13dc533ce8644bbb616a8cbd56131fbdf75420bc2a3812bcf88f093baa8908bd6ed68bbda35f00bd74f9ccbc3e53f73be0896ebcd274f8bcd6de4a3c69dd973cd0191c3b2a9ae5bc2fc1b73ae602a2bb4134c0b92d7332bc5f48febc6241983c5c77553cd884babced216a3cbdcf3539b816ab3cb010523b8ac98d3c3913f13ea67ac9bcd435033d59ee9e3b744ebb3b0cabb9bc29efd83c352866bd820473bc55945ebb16f9ad3c06f591ba3a7bcf3c27debe3a1622e8ba21ecc93b0ec39a3ccd7e2cbb02c6a8393e09fb3cb68c063b9bfbaaba3d51ccba93c578bc7974223c5775153c78d6de3cb7afc2bc13b59a384f5e17bc8fb256bbb7ab5e3b5f73b0bc1bd4e43c4777acbce53a80bbb7201d3c68c0c03c5adaa83c34041a3cb5b7babbe32bb5bc591c42ba99f8ac3ccb45463c11e1133ce6cba93b284de73c971dcbbb99a7923bcb78e93d9ae611bc9bcb123d6c552ebc8e1c6a3c279f80bccb1192bc563aebba1c1301bc4cfabfbb58bd233d4fbbd33c28719f3bc4938a3ca447a23c432d16bcbbb98a3cfd4689bc77d600bc8873843cc58d2a3cae20c0bbb254adbc66939d3bf9f1d4bc002f9d3e8e1b75bcf3144ebb13ad0b3c18f6bdbb6bf8c63c162a893ccd9900bdab5107bd11e11e3df1130d3c3ab9a13b3042a1bb7b451d3da7da3f3cfbc5573c6c07e93cd9e808bcfccf563ca3970abc07a711bc628b823c8b228b3be98f9abb87e488bc88f696bb2c0c3fbd6ff4b4bd44b8b4bbd63b493cf1e623bb8dd5aabc30c1193d820180bdfe847b3c30e487bcae1e9abcf971c73c9caaa5bc0ef54c3b8b95cfba1166633cd5b114bcfa7867bdbc1b88bbba2d753c7a030e3d2ef2783b61d595bc6a2ee9baa2bcfc3b8ba83b3ad7319b3b8833f23ab7df2fbdd5e8923cae6d453a0f6a94b9629fe4bccfe7ad3cff8f64bb2a838a3c2a4ba33bb84d11bcd04c273cbf408f3ba4fd8b3cd7e3453b44361abdffd985bc050150bb4d804bbcf7ee03bc0c365e3c376dc2bbcf68aeb8b6df5bbb6efa03bc2ab9b63b74ba6c3cb120773cc41f98bad2d0203c5301883c0c3997bb2cae5d3cb6b201bce036723c84205c3cdf66723c026747bb6b2e4f3de507b93c27d0b5bcc789813cd2cdc63c28981b3c54cc19bc5d9fa33b063826bc004a48bb22ceeb3b91096fbcf0ec16bd14353c3c3532cf3b7fe697bbecd6f3bcb267533c5a79f73a398195bc20c8f4bb456c9abc18a9c53c0d8f81bc0e92783b7e476e3ac5680abd40366e3c9fee90bc7da70fbdc7873c3c91ff9abc61ac163cd498bb3bcf5397bc1e8a47bcfd0227bc79e08dba51dab6bc1cdd163cfeba223db02bb1bc8e874f3c6297343b93cb5fbc54cc1d3d7aa2ec3b0df8dc3c737aa2bbea99903caa2d1a3c17d8123ceed3d13cc15420bcf98a143d205d96bdf2091f3cdb05813e5c3f983cb963f53b0d105b3c0591dcbaa549e83a726a8c3babcd60bc3ca5833c14187a3cddb9abbc40ba4abcfc955e3c98ae153c424103bcf2b79b3a14771e3dfa87c6bb59891dbb5b446ebcc852c33ce06c813b6899dd3b02d387bda506773b2ae4063ccae053bb245adb3cb7ef53bd3185c93c91b6e0bc02ff79bb7914c4bb0e6b1bbcedee4a3c5f1bbc3a2bf8daba4a55a4bc35b2fc3bbf7dcab9f9999f3b370b5abbdccc2dbb4fa6afbcf36de9bb3c6eb63c67f27d3db932143d925056bc6aedfcb9f291c9bccb0f653c03a6123c469f973b7b1b84bba4b197bccc07c83b696755bc90a647bbc84613bded8181bc9a7c2bbd830fa0bcda72623c930eeabc8327fbbba20493bbea64093d57c81c3c8091a63bf733dabb71a00d3d02141f3b5700043d670281bc7ebda33b5ad1673ce3e009bd3ad596bc18ac19bbc9f2393cd3a3b2bce53c00bc80116f3bf496f2bc0a9513b98aea833c07629b3c615f7d3cb46edf3ba4f2393b7030b53c5bd0bd3cad4477bd2ab449bba2c0463a83685d3b9009a33be8171fbacbb50f3cfdd1a03d497373bcc54491bbdd0b0cbd03b28e3c093680bc7fb5e33c42c8e03c27638dbb01ee373c4e5cf4bc0eaba4bca49829bcd29bb2bbbaeaba3ca89a01bb4cd41dbc72709b3b36bc343d2ab6a63c189ddd3c7d7dd13b62db083c55d685bded52adbc013dbd3c5ef4893cfd3c6dbdf5f034bb7a622a3c72b95e3ca9f4d73cda6536bc0a9d83bc0263ea3c44f134bd650b6fbbf68d1bbc23ed893bb23840bcd97a32bd594d4dbb87801d3b2516b3398d929dbcf092c23cebac993ca18570bcafcc92bcc7720abcf71b9bbc093dcfbc9463653cf1f31e3dd9ac6b3cb54955bccb7bd0bbe43ccb3c4d85e338eec8333cba9b6bbb637aa03bbc51f23cb1094dbcaadaa4bca45f583a2df4e4bbad973ebdfa1bd83b9016e83c9a77283c2140643b6aa706bcb272073db340c1ba0dcc843c0533c0bcf7644ebcc993103c24d5c33b241f083cdf606a3c65df8cbc06c83dbde372813c268f6b3cde45ec39b1a69f3b87cba53c1f37b7bccab98eba21dfc9bcee40d7bbb6e890baca5b5ebca8d12d3cf19338bc8f4da4bcc5ad013ddc7e35bc11889dbc9b86903b38485e3a4e26ae3a4e48f13c5797853b603b073df7e5f737f0f952bc4c62253c78d75ebb8a0e8e3df1944b3c7beb563cf3a5283c677c0c3a05d88abb1a73683b650babbbe114ae3c8ce6623c90a73e3b8ab43d3dfa17e23c362ce63bd59dd73c28061abd990f633c66a008ba1d5ecfbd1483023db16d9c3be67f49bd78dc36bc766dd33c413fa8bcbcb2c1bc0d942e3dd34a243d918d1bbc16db6abc0643083d0d25f6bb74add0bc21b604bc118f19bd473487bab4f2aebc2add253caad58fbc52a666385c5989bc5be08a3c43ae453d0e20983b1807f3bcf230863dd83e0b3db6b3bfbc5e79103d98c9babb742096bc9fd790bc53a1423cd730e6bbbe0689bc13e4d2bb0440973cee03013d4223bdbc403c98bb8cb04c3c6258d5baffd12abc48f634bd81fd51bbbb2892bbcfa3beba74bf0c3c4fdea83b31aba13b23ab923c74a1873ce675d73c8e2ed73a55b3203bf8c726bbda077abcbc0a463c5ffb42bc24edb63b692f0b3c282eca3c9315e5bc43ea27bc18f5093b0c3e5a3b8b5ee83bae20133c8c0bdfbb6d72983b38740bbbac53653dbadfb5bbe4ad143cefd443bd0e296c3b7bfa143c8076643d1bab2b3d6764acbc7af1763c2179a83bd902d13ce2c0fc3a69dfc3bc0f9a4d3cb5d760bc02ab8b3cce323ebc0527303b6c17ea3ba7a4873cd301b7bc130fd13cab54163d8fc77abceb57ffbb71ea2bbc8fd7893ca494beb9439785bde765693ba143d83b91627fbcfb564b3cfc59f23ced13b93b5d74cabced1782bbc272823b0bcae5bcf9a9cd3bb257073c7eedd73befd2d5bd34e4a8bc9916873c0c058cbbf2972f3eba10d73bfe55043cd3a04dbbee6a81bae34dad3cfdac96bb23abd33cc95803bb6bb7b43c342841bc11e3513c3e62f23b8f17ea3ce3e223bd1bc34a3d1f711f3c7e2a76bce98830bc7b7a01bcda7bb1bcea6ac3bc70c58fbc78ac0a3c23f6a73cdce5333da72011bdd71199b994bc383c4f2109bcc3fadc3bf2f1ccbce30f0cbcee7c9b3c496d6e3d896784bc760b073d764f653be421a13c517b8ebcfac889bbde9207baae3b5cbc95b8673c5b6826bcafb6343cb5839b3ac09c473d51aa193c7ecf5f3cfc55af3cc94794bb38c97dbb48ec513c2f34b23cc85823bcd14699bb3936693cc179453d9633653c31f58fbcacf1a03af47b38bcaf59b13c97ced5bb9fe7013d40a387bbbc4a15bce32ec8ba88c0cfbbd2866ebc6ace873b6195353ccede8ebcab19c4bbe8e1283c715aaabcd1b5ec3950e7503db94bda3d966c633cd671453cc6070b3d734625bc8cd5353c038a54bbc2b57bbbfec4393b8e30f83b4057373c38f1a739a51c9b3baad600bd8a084abc196094bc8a35a23b6dc204bdbd7317bd3926b13bc239c7bc147990bcc68713bbcba9883b34de3e3ce4efe5bc109ad33a4b584fbc0522213cd6e181bc0a15ed3effb5163c4feed0bc4980b6bbe90283bc9583633c488f833c228a1a3d5a48873c	0.5	1	2	2026-12-30 01:25:52.797328+09	2026-12-30 01:25:52.797328+09	t
3	5	\\xd7ab723c3f0342bc564f3cbc9c36d7bae25bbd3929edb03aaf6f253c7a2ff93cc270a63cb416edbbb3aee0bcd1e2ae3cbe5e2cbc0c3722bcbe07033b4c971bbc7527673ce7687ebcef62a53de248173d782a0d3dc64948ba5487263dc4d7843c7bab01bc6159d0bb3f2c003da2471c3dfae29f3c46aa8d3c2b33093dd5842a3da26804bc83f046ba76c34b3b0d3758bb702be53bcfa9dfbb11d08cbc269e3f3d35035cbc0ac150bc2dee5c3cb1bbfcbc1193e3bc64f1caba4785f1bc962fb5bc8740643d324a5cbc5ab7263be6a4be3c571d823c9e01443cfb4f2dbd51c52fbc93111d3c9516e33b88ab4ebc5c3e173c0ceb0eb9404407bbe7855f3d28ca443d9f9f783d6b8c08bc41d8ecbca3d01cbdc6a6413c9ef8b53beb13c9bc39d8983b9012293d4b2a913d5b31663c1799f9bc0bb59c3c9a6e2e3c971ab43e8988aebc94187d3cd402f93c0459453b54af8cbaf13a003d9bac9ebc991394bd3c49a9bac95456bc611a0f3b0f4fa43c361000bdf3d5cdbcea33a23cbb2eba3c8a63d53bea0123bb70dc56bdb31be0bb0594eb3b7d7b9438d6b4693c83feaa3c8d5b8d3c50fbce3b57471dbbc79fb4bb1f99ee3cd189053d6be407bdfd95543a55498ebc5f7b32bc057e03bd60a97dbcf630463d987c07bdd55c1c3c6ab2263c655f2abcb11df1bc1b6e18bd6bb0a33ccbe2033d3bdf683ce6aeb9bcdb0a013d174711bc7f709a3d299e763a12edd43c3c45fdbb8b89083c2265483c70e211bd4f77d33ceb7141bddb4f8fbc4aefc73dc4a5bf3caa3b9bbc03d7693b5a2564bc44d905bc73dab0bced80a8bc7b0d03bc937a78bc68980e3b174da83c618dbd3cd1c35b3c44ae4ebc3d8d823ea1e29e3cce545a3cf65adeb9dc732c3c52fba5bc754f4d3cbc6f2cbc478ac73d5918543d7606d93bbde13dbdf93c5f3ce7c10bbc0697babb13df143c487413bcf237183dc8eb4a3cf57a8abc136aad3cd864a23cb62e9dbc260a8abc382ba6bc7926cabb3ba6efbbebaf18bddc352ebd02262e3bc26eec3bbcd09bbc19513e3b3a90f0bc21e736bc148998ba038a953cb721963b8bda44bcc253033d65c9c53cd78d88bcf43152bceb18efbc2aabd93cea4e8ebb3797943a747f9cbc234bfdbd72d4f7bc0654bbbc252a71bcd06396bbeee01d3c584d373dcf104b3c5020e33c4ec0533dcb0e03bccae5063ca26f37bd736899bc486c973c89600b3de369b7bc2e0b423c3b012b3ccedee0bcf44d04bc3f089bbb01fee93c8129bb3c1838d9bb2912cc3c270eb63b67af2a3d09d15b3ca5b23a3df99cd7bbd7b8f53c28f7503cd5e733bc8208783c46e498bcaf6d93bd8197e5bbab445b3cdc750f3a440d30bbc9cd023bee1a323ca1c0993b0fdc113c94fc2abd6321443da88c693df10a22bc995c10bda31464bcb382333c659d933c62d9443afbdb453c3c72f4bbaabbf7bcb50ab3ba9bbf56bdb2b49abdc24314bd19a0923c5e8989bca9186b3b9e97fabade31e83cb10055bc279bcabb55f10cbd79cccebc1f909abb84fd03bd1a6bd9bc5ff6febbd9deedbb70e5aa3b5f1440bcb6e8adbc4e75b9bb25c69bbc444683bcd2b8223df392c23ceadc733de3560ebce6f3d03c63f7ffbb4380b43c027e333d692cb5bc1c762e3cbbf1b33c1c5017bcafbeff3cb798883d8cc797bcec8c9cbbe0a4ce3c7b6baebdfa206d3cb2f32c3ec9138abcde651fbc1aabd5bcca2685bcba69313c9db79c3c821e09bd70833a3de305ccbbb0e0693a0e16833ceda9e6bcfc87043d2910213dc1eea6bc5d737c3dfbe3debb74a28fbca57414bc99972d3c39ee3e3c1027c4bcc8972bbdf6bfb13b84329bbb8faed83bf386053de88d71bd9bc5c53b1ca2893d2211263cbf9a0e3d045d903cfa74f5bc28158e3c5ebb94bc73be883cf0ad17bd77dd11bcf6dc133dea4a0bbd141b903c3412babcd39a0c3d7cee033cdf4b81bbccec97bbb963aebcf16a9bbc88efc73beea061bca44a113d9d28b0bce6e7573c10fab63ca2833d3bd33aeabc266083bc2260633d50313dbc9ee4a43c81a9bb3b24e897bc3ffa773c1e798dbca6f64fb899f7503dc375593d67dac5bc6c66d3bbf1e40ebbc7e8d0bcf69c0a3c23520f3cff1e2bbb789b03bdf117743c3c3218bc300825bcfd7d2a3c11fbad3cee6fdf3b89d613bdf9df17bd81dca73c0b39a1bbaf7ee1bca76113bdff240c3d030dd63cfa126ebd5730e3bc26541dbb9b3b99bbe1f956bd5373333c43ff14bcf51d69bcb73651bbf2b66e3d71ef323d23b4e03bf9ff143d449e143d324b0dbc47dcc03cd36dbbbca54d203d6b7c50ba9263203defee263c60a17c3c104256bc68d3203d6e4b483ce1293abc74aa073c2b96d63cdbddfe3bf01971bbfca3c13ccaa798bbfcd1873c556bd7bb7f3ec73c61502e3de859d6bdc1239abc82ed0f3926d4103d90711a3d08d47cbbdabcbf3a1ed38e3bdd0c363cd1b6d23bfaf6b0bc23f5213d27fc53bd71af00bd261e283d5d397bbdd34a15bcf9d5a23c858ff93ce671ad3c4550a9bc1265bcbc1606c0ba54e8f63b801341bb5976773cd67fd83c4b67803ce3a5aabc001cfe3c651df4bcd844ad3c59c082bcde9e42bda43a5dbc5ccdf5bc98ef073c93fc043c3169b03b162981bc5d760fbc77caa4bc310aabbcd4c914bdb733413cf23f8b3a29f5993d52062a3dc04e8fbc0959c2bc13a2b8bc9f3e5d3c57b367bdf969663d84b13dbdc3f3ddbccd842e3c84f8b03c3fef2dbc55d421bc93dfbcbcf148913a31e21f3db2fbb1bb74d5393d686479bbc4cb2e3d5a17bcbcd17d5cbaf8ba00bc3ce12bbc87c19b3c07b246bc4853653c7d180e3d88100f3d359e81bbc45a913ce217f5bbbfcc34bdaa1ed8bc2e5261bc5c69a1bd5800b5bc3695a53c6d2cc63be7cba9bcdd6117bd4ab1dcbcbdc08e3ce16347bd50c301bcc105b2bca5ecdcbc99f4acbb739a0d3e1ae5873cc8ec1dbb026b08bdde14963a8a3e443c3e3a95bc4e95a9bcf5e8253de8b8e1bb8f425ebd84a201bda2909dbd6c68833ce3416a3d3b27b0bc3a8d40b92d16d13a31574d3bd30dedbce68e5c3cd62f48bd788cccba93a5923c49ab73bdf60916bcb978de3bf43f69bd0a23923b0dbeecbcd82a06bcd2c6933d07518abc751359bc022c83bdb606813c36a044bc6f38313d27dff7bc702d893cc223d53c415eecba310dbc3b4c6937bc7d1bc7bc3aca583d2c24293c2a39893d42bf4cbc65289d3c434db33cc014fcbb99ae61bb3e95483cc6f53c3ad21a25bd53ecb03c027365bcd7531ebc3c173fbc2555b0bccb2b983b281d0dbd8d38bbbc278054bc7f2b133cdcf41c3ca4f6ab3c567b4d3dc0960b3d10a4103dd97adfbcd4c7293cdb21dc3c3e33393cea7380bc971a893a6377b33c13f1a5bc9f0385bc313b463d7c64c4bca9fc73bd111659bd1e53033dbfff453b791e87bbc89e0dbb5a3d123c5b44293cee86d03ccbf383bd6e9e1fbc54a13f3c09f3503d6161673c8aa4483d5253aa3c5b70bdbc4800373b1100d8bc5601c83c745314bd5c62bb3c14a6613cef38bf3c637e5d3dc66eba3a30db2b3c5c46c5bcb4411d3dad9a3b3b970bb0bc38420c3cc174db3cb297ae3c4149693d9d4ed9bb66fa113ced1e6c3d7b59c0bc484c0b3cb157283d68eb09be50ead63a19e5cbbc7d1d3c3ba280393ebd782b3df78be5bc7d39a53d2366a63c64a23f3cf82c02be1a70dfbc3aead8bc6e8b02bc37dd083dec54fc3ce20a88bc40d3acbb37449abd928327bd10e0e63cf123ffbc2af70ebddd5be4bb20c38fbc1a02bd3c712e6cbd7cf50c3d75fc553cdde0383b675d3c3dfcdeecbbfd7efcbce72140bc8ae0073ce544ee3c2f2483bc1a2c46bd77480f3daf53133c1fcd99bbb2341d3d7cd0c2bc53f32e3cbaca773c15d1913c59ce223d014e0bbc437212bc2db06fbbf1a19ebb142d0dbc23a2f33ccb415b3c7b56f23cc5071d3cc21671b84ecc8e3c133f2f3d28853cbc7bbe6a3c40a59d39932fd9babf90993d429916bd5665a7390dcda2bcf28d63bd66dd51bc81bd413d2e93803cfd27c33c79a3603d34ad30bd595b8e398fe4113deeeb9b3cecea6a3ce71291bbfbc416bccbb9283d51c8433c26b9e23de7d8aa3d07dc13bcce30423ada6b77bcae52a93bfb20b1bc7fc6a2bce428ad3c3e7422bce52791bc24c3dfbb93ef553c3ec262bde98e43bd7f4b7abc8ae1523ca08252bcac180fbd268ec03d977f7fbcf0bebabb14d539bd6851f83b51acce3cecd660bd58011fbca2eb5c3d041c743db0ac423c45de10bd67e0833e6d869abb22dbeaba32e0abbc59ceccbb3b9b27bdb87782bc649a2b3c56e96f3c	0.5	1	2	2026-12-30 01:25:53.031342+09	2026-12-30 01:25:53.031342+09	f
4	5	\\x12b79fbb9b7582bcf807a0bbe7535dbc017d0a3cfd58a3bb36cdd93b6a04db3c11550a3c3a2c4bbce30bb5bc6dbec03ccbc819bcaabdb8bca0034a3ca1d3473b5b3cf63ba4060fbdff78c53d0b23133d65ecab3cdadbf0bb9d4a093d926a843cc9b00ebb54341cbcfadac23c4375193d94a87e3c83afd33c1b4e04bb6423243d8525fb3b07d4fa3b1bf482ba65ea9ebac29a57bbe31dc33b25572cbc623d2a3dd0547cbca2fb54bb6876ee3cc70b24bdcbc9cdbcf477b3bce201c8bcf6bb07bd4b9f2e3d4d99ccbc47df073cd095333c675e5f3c6ea2d83cbc7148bdc47d97bc85214e3ced00a63ce00b74bb35324a3ce17c7bbc448801b99157483d4558f33ccfae873d258bb7baf993c6bca11e18bdd9a5233c2ca5aebb3eda3ebcafa6a43b29487a3d4cb58d3d3135013dc34d03bd5dd4913c3409e83c6de8b13e8e1da1bca28fb83b14fa9d3cc42a45bb89a65abc010eff3c7374dfbca5308cbdfee85b3cac81cbbc6cb7d63ba173043d76f7dfbc8fb9fbbc30fa353c0134183d38d8f5bbd71b06b9db407abd424fc53bad3f113c3f3234bcdceada3cc6f56a3c0462963c82b4aeb977b847bc30db4cbb9fc6563d5f0ee73cc94997bc7e227d3c34c25ebc782809b896b33cbc4e54b3bb787a1a3d84ae2ebdbd372c3c9eb1303cd67efabc255d50bc4680ddbc2ee08b3c4853d83c1e06b33bd8efe4bcaea2fa3c8943acbc3b38e33ce126d43b1c9bc13c1aa862baacb46a3c8d960a3ced0f3bbdd100893b045ad2bceddf94bc027cc23d796d4b3c3d471ebce22e9e3b2a64e4bc5b01073c996293bc57a43ebd7d7c6abc8e64f9ba1dc6983b1539133c87125c3cc1729f3c3fca41bc7d64873ea5675e3c25cc863c7a339cbb48d1abbc5368b0bc1551f43b511391bc2dddc53d11a5223d7d88463bddc247bd2c64ae3c9e8959bc6c33793a475a333cd15f52bcb0cb363d54bf943cb146a0bcb98e983cfa74e13c53342ebc12454bbcb6f5dcbcbd7b7e3bb13f86ba176384bbc58f4dbd96e54d3c02cc46bb316b92bc8fc4cebb34aef9bc16573bbc318533bc60b1b03c161a7fbcde029dbb3e05143d5ec01c3d1a7061b95d96043b2fc0bcbc0d0bdc3ce6c3d7ba35dc343cf822a43b4a1dfdbd6537c0bc0df94abcca77cdbc0ac6bfbae264443bc7c6983df3a83b3c74553d3dc1d2503dd24ca4bc1726d83b82b053bde8b0bbbc8e77883c3cd8d73c29bbb8bcf9e8e63bd3d6053cc453d0bcc1be86bcfda1a2bb7c0bde3ce9d48a3cd4af243a931d083ded6e343ccb1b8e3db9db0c3c50513a3d42ce4b3bc567ed3c87a7343bd921af3ba30f153cfd7d65ba2cd2b2bde14c95bca98f16bba35a7ebb26e6b03c52e49c3b899a4f3c6686a7ba1285223c446b4cbd7aae213d4fbb5b3d5db754bc932505bd3f05d439af29203ceffd8a3c02a07dbcfeceae3c0410df3b75fc34bd96e51dbbb5ad42bd5d1e7fbd10f033bdafd4053c98efc8bc18e6923bf7f0fbbbbdeba63ccd5ab6bb22479e3c72422bbda9f4edbc4ad963bc277fcebc417aedbcd9d0833b08a7c3baf5ceaa3ca07e04bcc7975cbc64ec30bca614a8bcd6389bbb3a4bc23c8e9fbe3cde77143d598169bbd804de3ca5e1e6b8b6d4803c5bad233d7f8b0abda7d6763c9d599b3c3a39073cdae5023df1f1723d09a484bcef2e9bba475dbc3c1fc552bddfbe9c3cc4483e3e896496bcc97ba8bc6b6000bd4f80e1bc93233a3c630ea23c69ac1cbd530f1d3de713b7ba73ec2c3cdf35163c0bba8dbc4706af3c259aee3c49890fbcaada643d4cf3d6ba9065d1bc3beffdbbe8ad803c5230423ceee75cbc411312bd0e1c143c39d2d83ba1a6873c9aec273df78adebca7028a3be34c363d92b28fbb1d72113cc002fe3ba935d8bcc812723c7a0791bc3de5653b36c62ebd68d597bc56da023dc441d7bc481f9e3b0f6704bd3b41d23cd6a479bb5a809cbc363e293c09d496bc317596bc32b6ab3b1cdf0dbcfc6bfd3c84b0cabcf849833c7ae50d3da3024c3cb1181bbd35d090bcaeaa703df34d92bb58fcbf3c52ab79bbfeca49bc5040813ce8fc303acdcdabbb732ad83c9bbe5b3d3c168fbc6ce045bc5f4a543a1d631cbcec83c23aab8b913c1e4dc6bcfc1c03bddf8f613c0325b2bcb9c6efbc2d60f13bbc84a93c097b1f3cd4b719bdb3ae61bccc32be3b3347f2bbeabb60bcbb6e1abd707d013dc9b5f03c3c1135bd2881aebcd94b31bc097c5b3b4103fabcdf93423c1ac06abcb21c86bc91c9e6ba93e23f3d8cef483debdac93c2048043d26d1183dc06accbb0d8b063dddefe8bcbe0eca3c5fe9c93c8557763c9a88403c2ab5493b62d49cbc0634453da84d4b3c6d4860bc2a1a8e3c0013aa3cef72f33cbdda3ebc9094ce3c646ab63bcc1b773c3a7038bb4dec703c15bf0a3dd4c78abdeb5fc6bc4d447e3c90ae213d4640373d12c16a3a038a72bc75ed563c35862dbb06d4953c2227bcbce7fa0e3d9f6c4cbd071f16bd765c293d020304bd73a50bbb5a83963ca1adf53c50ead73cce7066bcfb6f90bc5352da3ae93d8f3c692171bbaca0c43c04f4183b0257863caa4cf6bc04e7f13cb760d9bce825623cbb7566bcb46047bdabcacd38fa098ebc880b963b406fea3c55fadc3b5736c9bc5db1a23cd7c269bcb5de25bc972d4cbdc6e31e3cfb6a98bcf5bb903d7aa1b13cf904e3bcd2f5a7bcf36fd1bca10bc23bbb7349bd232aa43d9f9c21bdcdcd0fbcd8bfa53c4702aa3bcdeb93bc392092bc16117dbceb25223bb4ea393d971c8cbc74d3103d726ae0bbfb7f403d111822bca9a0b0bc77c134bcd7e5803ba54c70bb4126cabb3b67273c61a4e43c68e10f3d0b2d18bc7ed6643ca6b5d1bbb161cebc75abc4bc23cc8fbc523090bdc3b7dcbc8949ad3c0a7d403cdea6c4bcdbb005bd6d66c9bc3734953c78a8cebc300215bb53cf5fbc2086a4bc82ebb5bbd8a30f3ec97e273c41469db9f04c67bdf5fb8b3bb632033df39fb1390f360ebd5f22de3c364b3aba451950bde17de1bc746797bd3235273c44ab713db6ccc1bcb6cb89bb53bf593b01c9c03b52dc0fbd4ed8cb3cd4312cbd3f2ff73bcbdd6b3c835b47bd5d7f36bbc25b20bc1f511fbd257e583c559cacbc58cca2bb4cc9973d88f9cbbce4f55fbc28b9e5bc496a953c792eaabcc1d7ca3bd05308bd6766bd3b8bcfd43c9ef33cbcf5459e3ce14285bc5778e5bc619d673d248c223cb7847e3d4f77c7bc0599423c2a65183d696e11b9b9e639bcd11b423c37a02ebc38d57abdae9c9b3cadd739bc610f43bc212b34bce653cabc8a88903ad56dd1bcff4114bc189494bc229f043b1539ffbb7b2b253df256293d6a1f543cc7e9113d6aae6ebcc883df3bfc41ddba4f0a9e3cf81a8fbcc44b413ab690283b8a3aadbcca3a99bcee0f043db79e59bc323b78bdf20710bd0a17d73c6c309dba6e815c3c0206703c88e9483cf5a49eba207ac33c418b5cbdde0f2fbcad93ed3cb909343d761a7e3c400f243d421ec83c6574dabcaa7ab13aa09dbebc1a9f163d4c5af7bcb9cbac3cbbdfdd3c4ec1cf3c6e82663d1930ba3b9e08203cf32b0dbc3ab3153d1fc8613c82a4dcbce6fe8bbb5ec7a53ce3ba003c4a14663ddb6a30bdab49963c74e3653d15accebc8e50c03b55521f3d2edd0ebe5066813c8554a6bcb6b80e3c0d6f553e212d013dfc8705bd90b6b13dbdac083db32df8bb7cc90fbee5e4b6bbfe7fb7bc0042cabce1a6023d583b5d3c9ea9fcbc955902bc6ecb8fbdca242fbd64db2b3d205198bc8bc607bd9fb7ad3b65af83bc6c29653b4dfa6ebdc5c0c83c3b789e3ccbf6ce3bc69c283d8df3c9bb3ee316bd60e36bbc4b92163c18cd073db554bf3bfe9507bdc1c66b3db699803c49cb10bcc883113dd556233c6e1b723c57da9b3c69099b3bb7e8c93cfc679ebc692f55bb40686fbb8a320d3cc500013c7de5bc3c419e75bb176707bbf6f4553bf457f23aa4102fbbb86a323dc8e6acbc2855803c0d9bd3bb44419abc341b523d8026bcbc03f9493b93446cbcc79033bdc86906bcdd5c533d97ae5f3caa2b023d532b4c3d740a05bd54c583bb83e6213d53fea23c065e5b3c769637bcbf0a73bcb63d5b3df04b893ce62c993d3ec5aa3dd18bb9bcc70258ba9eea90bc7dfcae3bd877afbc2bf3abbc3f56a43c7f7084bc63f6b8bc21a518bc30507e3c724777bddfd534bd934380bcc83f0b3d856aa0bcaa4dfdbcae18e13dcd4f80bce747bebbae7b12bdd26fc83bb9e5403cc15d7ebdb1d0b33a97db563d4b6c863daccdba3c2a2d3cbdac0e913e865df3b70779553acf73cdbc0768fa3b952401bd9480e9bbc2f27b3cee32c83c	0.5	1	2	2026-12-30 01:25:53.03168+09	2026-12-30 01:25:53.03168+09	t
\.


--
-- Data for Name: receivers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.receivers (name, watch, sent_to, heard_at, url, secret, lease, leased_until, failures, error, is_disabled) FROM stdin;
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.results (frame_id, raw_label, arrival_label, concept_id, corrected_id, confidence, caption, embedding, embedded_by, needs_image, prototype_id, forgotten_by, encoder, captioner, corpus_version, finished_at, width, height, things_by) FROM stdin;
1	cat	Tom	1	\N	1	a close up of a cat looking at the camera	\\x0c22d514eba4b79ad99792209b9d739ff421bba669a6ae90ff20039fbe28b21956a1c6a25a969119a32897a3bf23e89a582597a799247c22d29a8f2185a4c7a42ca0ac9f2ea8892126a681a4319b6b9ef1210c280fa4f5a58529782783116f21151948ac39a8189c28a3691773a59daccfa7a4a7be20c6a4dda735248524571995a3339b8c139a98829dd9a6a425032456a6b317649c0f2433226b22bb37c8a7d4270a19bb20fea0182503aafea2509e602528a05d2685a28215ca8a4828ce938fa03c2713203c9101210ba4f890311c7d271da51e9f5ca54119351d6da7f425aaa34d9e0123d826722394213f1a52a4001f65240e22dd20ed21112879a199125930dc9e26280ba38216afa2fda4408eba9e39a1d226c9265a962622af25b9a06d252ea42fa044217f1f5e9b43a13e1fb2a5a934b3a1dca03f1da0175826ee2494a53ba7642ac622931f739f0728e023261e7c2700a125232b9e099761272b907ba129a1a1a1c4a953ac2fa5f620cca08ba45e28f0aaae236da28aa29d2513a7ea1e4c1ef323a2a114ac029785205a28171c05a4fc9c311d322252956b15e4a8b021bd1826a066a80026afa23126a419d7a1c71f7394f820ef20b2a9a3a4cb1a58a48f190423a0a00398ea982e986c1dc723e62205a3501efa21b49bb81d3f9fc1242319dd243499922940240da6ee22d924f122ee10cd1d5c9e6a9dae22829dcaa6721c721fdf188ca61020349874a4ed9f57a5fa2555a49098cf1086a8162438a390a60b20aba3851e1c1e31a551a3bda66d8e4ca2741ea028e7a5e7237499baa390283b1e4424f19a7f26481e5a23202565a09029eaacc32241345a25221fc923ca9a7c967d1ca19e1d265d2490a3a7a18521f81a409aa51d9128199ce09f48a3aa27a488f12320ac03201b23d117f725efa92727d3a2321aaf9d0aa1d124f519c714a9a493261f962721969b6e133ba71d854426882cab286ca1079825a20c24841a312280a001a5b01ec6a34d1d03a8aba2a0a8f1a0e619d1a83fa1b79c7d292a189716e4a077278088cd2700a3681fa0244ca733a581a2191d4aa2a9a0471ff2a7011d4523eb2226245921cf11b826a42757ab64921ca1f818df21a59d639e462d24a2799f2ea83724a5a028281824bc9d8a0aa1a648a530a0b018b727741903a4009db2284d243f25a620ad1a11ab07a653250020bcaa0d95002074224828eca49d9d662640a8631d169d681cdea0c8a8031cafa5ac9626a5b427b824b0a3d7a6399d6ba492a4ff227b29ac24929fef1604250c8c5d2080a49698ae288fa2b3a5c61db09f75aaaa22bc27881fdf2090a1bd2685224d24b1a715a3e41dcd125614b62108a0aca98125d024a31c4f230225caa5209224a547a12b9abaa43622fa9d969cb129a9a069a0501e3e9a081f3225da1dbb273e0a64a3db21ba9fef2ceb1d8a23e81e3694e8171d1e08a050251b21cf1c2626372786213d2688a85021bda11eae25282b1fb5a965a35a258ba423a61b29552874a078a2f628479c8ba155a13fa9589c08a363207ea4b89c9aa215219f289622eba48e2a5b291ca4ca27a9a003a2a6a526257f9fd9a0e0a03723cc28c7a66594691c0d943aa4bda8759be89f142432251f18051c54215b24dd257091ad19219cc69daf207d9fc222d51f2726c5a904a00599a396041c6021b89d1e14839d432be1183a225eaa6382fc1f492c302934a570260021de249f1e4ea652242aa1fb21a2a3d01c2b230b2437a41c28372819a33c9f3ba15e258a9b50ab100a49218fa2b0200d26481be8a53ea2fb1e06a8f6140d0e7d1da4ae85a424206a9f00315f147020f397e60a5e28f5a043265d0f7c24bea33823211e382628a95629c89b559cb89c5b9f3ea552a71da4962647261a2936a57f189d251e9c3420e2a5e3a1ab25dc2beaa43626a41e392285a4459b5898339d4923599b33231e0c772a79981d2541284495689dfe1d6a2357a01b9b2b24222a4025a4a4d114eba69e25a01a4e233612e1a50c990b9d5fa22812861801a5e39faa210ca647186a2bd72e531ed7214d28eea2aa228398f01845189323982223a0642235a69e9d9da6e12014a8eca8241eaea463a8550ce01c312281a7371c06a4e121149e7c37fd1c61a72b9bfba4ef23a220d8282924	siglip-becc61cc2cc9	f	\N	\N	siglip-becc61cc2cc9	supercap-10ecc0f9939c	2	2026-12-30 01:25:52.86741+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2
4	motorcycle	motorcycle	5	\N	0.998542630473023	a close up of a motorcycle parked on the ground	\\xb3a036a6d5a3af21641a2f22b6917da4cca13e20b4a23e9030a7f8a206a2d80f2b215da6852a38a149262698d0a4159b04a5129f8e9c1e1f8a24781b5d9a63256ba3481c912315a30a9caa1830a1162cb725bfa6e51697a829208920a21d5aa7d323dfa828a612980827a22254abbda3ec25ffa6101a6f1af7a5081b8c2aac24442a21a8d7a088abcba57e9c54255117f626c51df58a2797c423819e5937e3a687a54da41c285c1f2228382570ad779805a495a58c22fba88816ad90942b111eb8a82ea207a8d29ad22070269e26b422521c0b9dbca034201529ec9c41a700a247954fab90a6192234adb89c10a485a4cf9e2e981527f72af51c99217f285da81a3000a58d1deda038203b21c6a4f11983a840a45c2c2b2490a53aa256221c9753a5afa18da6bda8ea20f9201e296214361e503411251e222c195f26929ca89858a4322c4b2ac097d0a26123e6a1009940258821561a7c1650a93f9cd62b9724fc98072495a5c9235aa8c7ad76a527a181a527a569aaf20cc5a77c94542658a67f2468260a9c821b43a8f821f2239f9f67aaa6acbba633a7049d4ca553244c2acea4952b7d26581fca2762a2ed9e1c2590a330260d26f3a51ba8caa2e3a53f24c624fa299e24e5a11923e0a0c3245f220926eca2c51cd0a2aba258add3a2a39aff282f240c208ea121a0c19feca6bf2a7122f1a9d19eb4255ca3972486221a27dd9e0eaa74218da56ba97a22f3a5ea1ca3a414a2ea240f9fc31cc29cd6aca49fa9216ca61799ada11c2748a225a79a9ed5a8c6a21827a9a7eaa1d7207625b5a7809f7d27f710499e342ae6a6db2471268e2108a8af23dbad519f82335823422411a22ba84199c414f3a3b8264c2384a34229721f921dfa24941ef429bfa25d2467270226071b1ea06dac351d20a477255726b8a0ca228d2894224e213da455172725cc25329d0dad079d3f281ca1f5a3d5a4f628baa49826f1a70eaa9c1e4ca63122101b229a3c266aa11f26baa045a0752880a5a025d11f96a7e8265a9ed021fa2b3d292da3339e63216ba2bc27a92aeba4a8a2332746a792201fa957a4f99c701c7fa5c58d5120bda688233c277b263ca5eda0d324b3220ba6af997724c4252aa069287029ee24f8a1f820b7a39a28f3a8a4140a291c24f5912625af22952bec299611d526e12686246c26691b75a4801ff09fd627a0283da75aa5dda5e0248b2acd244d23bd255c1ec42000a669285b1a85a2412520af6421839cdd28c51b10134ca6621bb5a0f5a9701f1ea54b20dba8fb244e2284248720dca8ca9de224c7a3829c991890a3eb28c09ef89cdb9d1a285722782b71247fa442a3549ecc10a59fd220a98caaa55129dd27ad23f7a736136d28bd21c1a4601fdea3a7244fa2721052a26727a59d9aa68c288a28651ce2a102a03c9f10a0bd1fa1a5e7aaa599be240720b01d97a78299a2a513a306a8a4a0caa528286a9c4396102615a5c21f17a0e31557a8142634247bac5f9e6cace4934627792542a5b1a0e423afa7171c3da7b528f922c7a6309707a942a8afa6a817b1a4ed24f42009a5a2a51725d4a2f41c98a8b8a414a6db21cf162d94ab9186205c255023f11851a126241b9f3296dc9ebc2004a7ae24f4a5cfa71f980ea60ba3eca6c69681a50821c7237f248828589ea4272ea26121e5a424221da66b15de20e82331a7e92450a63aaa6718822934220228a1250b267221faa6baa9931e60262829d02264274ba2b6a5a6a24da6d423851bae21c3246c9c3323891544284baa5d160716f01c5821061faba37f2792937b954a986ea2119f3b24f1ad2a241da01e210f30969d6e1c3728c8238b262cacc6a7ada5c89a58a5fe2352a01aa882aad8a768a9812120a251a51da42d9a2ea60c27ca29b7192d284723101f149c282456a1ee2396930524f29d3198c91cbea82ea170a1622317250ba8302483a6ab27c724c8a3db01cc22511f1223fe22842948209e1b6118b69e2b292ca582a556a972a657201e24ea258d1f4829d0a039a491270da691244f99b0a10420e01d382cb02b51a81e207b2340a17a1842a81ea3699e771eab1a3da85d18ccaad126e0a5f1231aa9d3271698529d00a4d69d411856a9dc1cc5251220a422711f673684205da10da4ffa0589ebfa35e26d198	siglip-becc61cc2cc9	f	\N	\N	siglip-becc61cc2cc9	supercap-10ecc0f9939c	2	2026-12-30 01:25:52.86741+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2
2	coffee	coffee	2	\N	0.9999333814006133	a close up of a plate of coffee on a table	\\xf79205a9b5209ea0fd25761b89240f26a81c562705272f9d35940a255010871a3695aba49726599cb627089ed89111207e221a176420ee174a221f26caa0c7253b1895a6f9a484a4e99ee9a4a6a0682550a4e226c41d0d222e29c127bd25c3215d8b2e23c0a1d229091b6c9a0524acacaba56fa89da88aa870a41ca444286ea6cda427a03f2124a44e9503241524031990a61520b1160a231fa81c18773772a7f723f493e21ce195b0218fabc3a2a024e21c6eaa6c18dda132a28524af9a58144116aa9f25a4cfa01e22879cf91aa61a48a057292b99ad24a09d7fa1ee940525d69e3982c6a580a07ea04991eba1eb24b12409a9b624a3a0c39f5aa604a454a65f2d26a05da26319e2a2a62365a1831bab996fa8a82d9229d1223ba969260ca415ac7826c8a3e5200398e1995b2b6fa689a64b33012028203813c7a579257821d2a12a2b1a15402462a2019e659fe127daa3141c779f30a153ac3519192a9a11a022c8a383a0851a00a53d193d218d9b08233b262b1e0a279617489de0a3ea99ef202a1e021e89a8b39c38240fa3eca15229189d8d2676a66323049f9aa4972b9b205d286d2091168322b615c225fba1b59992a1cd259b2565a49e2657a0d695dc160ba49d26ffa4fe0e5f23e59dfd18479e9da1142401a129a270a8509ae6978f28ea24d124062ae39f411f62a122296613380ff59827240fa0a2209a9c089e13a4ffa429177aa4b3aff41a2fa2b5a6a6a915a83698f3a1851ca721fca951a09ea61f9d0822251d50acb11d87175fa8b1a68d24f9ac04291f1c09a7842107a82e9c001e0c212b22c7a4a22d1aa2601fb028aaa4512320aaf8994e340c2476a1352020a872a34da7e8a72c9fda231fa52e242fa8a69dae28542082a56624568faa22132197212fa351ac37a41c9c6990c424dc241f222c2627288127f39c18a3dca6fba5ef1e1d2f3ba4722652a9bd95dba855270ba63aa5c828802860228a236a2432a09a263ca45026d62540a433a8aca0161d049bf8a32ea123a1f7a08ea60429759cad9e40a0d122911f71a104245220251cdfa3e0a673a5d12868a852a5f0a170181d223025d89865a0bb1ca1185728482953265522aba45f24e72473a0afa6eb29518cd99fd6ab0f1fc0a8a02669282624602868aa142234210d82162c6d25ff9e3a9e329a45267a06c6132f2ae099f3269825a62444a50e9cf59a78a2969da6210e9e42a51cacb42347a86820e52234a25d232010e92298a1da28d6281021d59b459f66a2b2247a1e152a572600a0e028e3a5d2961aa2ba28dba169a8201fa91e56a00d1d4e8ce2291ca2091f5a287825c3a3762453108f9cc19b5b8e841c3921ada6282819ae39251ea08f244d9ff6a136a53c1376a89ca2ce1dc521b4229e24b516ff22d9a71e1c2225951c2f9c38a4f89c1e95352722a841a2df223d2c5825521faf24e7a47c9c0526f5a012289c2634a04c2d70222da57124cd22d623f3a4fa260f1f6a1dedac601910aa24a207a2e92a06a88798832762232f9ce72adea28fa48ea457178c2622a17c9d609cc3a3ab272516259f3e28b9a1d328649284a968a4f915d82006240f9a259a912442236229b02b0497cb9918a13d2500292a257b94941f46200a9cc61feb2530267aa7599b2aa33826e02525259826292394203eaccda3a3a39522bb2290a0ee9c24a4ce1a0ca37d9dafa483a93e23f61b531c0d9acd2545288d289518dda0849f1524b1258428362232a11421521f6aa3fd22b50da3246c1577a90614eb1d6028d8169021efa36424d01ccfa007a59ea77a15e2a0c81f7ea5521d90ada1a4b99fc2a7953040a732a39828942a8d248cac831d2aa606a69328c723031567a958294f2245abbc1e5c1f491b519c311b86a61ca4a3226626f5269e9bd62633981d260e9c88a277233028179ef522659b1a992aa4dfa018a31f288fa131a6e62370a05419bba73f2866a5599b121d90a7c7269292b420cb26052c7823ef9f75a35ea66724462049a002279822a724e5a528a8c3a777a9e3a104a4ff986f1cdda01f2c762ec621d997d2921aa6a41640a720223fa0a1a480a45c9ff52309a90b29c2a4042aa9a1e22a9c1c1428121eef241923fe1f2614eb1f460087a0a388e8369f9c0d1bc198db9744a2c0a813a59120	siglip-becc61cc2cc9	f	1	\N	siglip-becc61cc2cc9	supercap-10ecc0f9939c	2	2026-12-30 01:25:52.86741+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2
6	yard	yard	8	\N	0.6	a yard	\\x003c003c	none	f	\N	\N	none	\N	0	2026-12-30 01:25:53.229957+09	\N	\N	\N
7	yard	yard	8	\N	0.6	a yard	\\x003c003c	none	f	\N	\N	none	\N	0	2026-12-30 01:25:53.229957+09	\N	\N	\N
8	yard	yard	8	\N	0.6	a yard	\\x003c003c	none	f	\N	\N	none	\N	0	2026-12-30 01:25:53.229957+09	\N	\N	\N
9	yard	yard	8	\N	0.6	a yard	\\x003c003c	none	f	\N	\N	none	\N	0	2026-12-30 01:25:53.229957+09	\N	\N	\N
10	yard	yard	8	\N	0.6	a yard	\\x003c003c	none	f	\N	\N	none	\N	0	2026-12-30 01:25:53.229957+09	\N	\N	\N
11	yard	yard	8	\N	0.6	a yard	\\x003c003c	none	f	\N	\N	none	\N	0	2026-12-30 01:25:53.229957+09	\N	\N	\N
12	yard	yard	8	\N	0.6	a yard	\\x003c003c	none	f	\N	\N	none	\N	0	2026-12-30 01:25:53.229957+09	\N	\N	\N
13	cat	cat	3	\N	1	a close up of a cat looking at the camera	\\xdb20001954a514a0e51937200998da9f9321dfa7a0a58211871e4020162ac0224d9e36a2e71ef9205428d0a00324249bcd2543a654248b22379ddf2118a56fa6519d4b9c37a80f241aa771a5049c729c0121bd2725a380a5a528b127a511e020de0bddab35a834a220a1889522a511ad53a69ca4f2233aa7eca63825de21901e26a39b9d0713821c6b9c00a61225c520f2a68f1ec48ec22416207b24bf37afa64d271914b31aa2a45e2730aa9ea16b973c24d5a194252a9e081832987c26599d5ea27e26ec21b9a06c1dfda20e0d8e1fcc26bea25316dba6041c4c18caa70b2251a5cf9d0a25a028e124c120551805a6ed1cec2330213323e78c6b27a1974f985f304ba0f02703a4141eaea451a4189a5b9814a52f275e27839c25245526a69aa725a7a40ba42224911c21990aa5361cdaa5a634a5a154a42a139d22a727d72524a5e7a4fe2bb521bf22529eac289424041e3c277fa130217c9f819a0127c61913a260a0bfa2a3a9f9aad4a43b1c7ca10fa52d2864aa232541a402a37b26daa5631ec590cb2204a4e4aa8b9a7921fc26311c1ea3f593472375221111379dcbab3594259b9b9461a80826cea2652588211da4dc2043a11b1900228da9fda4671b20a4730b001d459e39a052956098891f331eb9216ca148217b23d014091eb6a02a26b91fb823eb9c7129b220dda63c24be241323749c6598e29ff9a07f2107a2aea5fa1d9220dd1b9ca83523a89f56a5d59f52a5ab27dfa4da94991c45a8822445a332a73a1f0aa63a217f2206a481a49da4ec9af0a4c71c25287fa541245a9baea2282b6a1c8622d79ce0210c1b6823d12230a04f2994ac662079343a24461dc825c01c7c15451f009e262551233ea5c59e5122901d9820272236292a9b809b94a15127e99ce124e3abf91edb1ed8975d266ea940269aa4f1979a9851072624010f5a1d2ca4b6265c9c10220c99ec9b6da75ca16c27df2bf726b3a4f81a4ca5a322ce1e8e24c2a041a5791fcea5c82089a70ba285a904a4071da5a5959ceb947428301d5f13c0a20928e4923a28afa19f20f62150a81fa3981eb220be9c9ca0e39edba7581fd823c922af21f61d078ed927302603ab071aa5a03c1b901c129bd1917b2d4ca4e7a06da93d269e99d727152540a0d900aea799a4779ce088bd1f3a1a349f34a09e2814212c265820cf9808ace7a659231f22f4a9e81eca14c621f42690a391a0c626f6a7171acb9f2d1e83a159a9fa186ca6b29b26a30b27a12465a473a5f79cbea4b9a4a120032c88243020259efc244298aa1fcfa17018c028d3a332a7e71e219810ab9a1a2d276423ee98b6a15026ce1d382323a6b59e6a1eff2015951623f6a007a9ad25c124a519632121248ba4f5151ca6bfa1cc111fa44e1e29a0311c7d2824a024a16722ec94f4124e263120922633196ba11c213d9c922c851a25225622d89c9c93e09742a4f3241322de129129df26f0223c27f7a7012286a08faef3261a2053aa46a4cf257ca580a7b628f928f4a09da10d27c89ed2a301a329a9ab8dffa4381fa7a7749f7ba33a246a296a2238a6bf2b192921a42e290ea30aa08ba55124cc9da8a36f9c8d245f26aaa431831c1e751d8ba59ba75f1ad79d4b20e4227f9a9580c224bd23e4262d9f061ca4a016a0c92085a136216f192f25eaa9a79c3e1f6e9d36956a20669d37967d9e5529f1997c2489aa601dc41ddd2b312950a5de259321e426721896a54922bf9d88235ca149203c223c254ba42224882865a4259cff14d323a09c44a9de9a0824fba29b150326f01f71a4580d58200ca8f1185f237e2166ae21a6261e04a13e31ff116621a1961190a82703a32926a79cfe24fda031202b1ed92676a8282bbe951b9c63a05a9f94a67ca6fea47525ce261629a2a60a14242547a0d418eea68fa0e723152ad6a63a26021d582346a5719998091e9bf31f149cac21ba1ddc2a3694792440288016b29fb21824244da26d9e18242b2b5325cfa4d0a1f5a567258b9511252c154da41b17509688a2309cb319cea5939b7d234aa72216382c012e27225f215427409f8121e399d11f4921cc22ac191b9fe31ff1a51299a2a72823baa60ba99a1d3ba640a80016411dc11f4aa7711d67a351230d1947376216a0a797992aa74f24421a78292923	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-10ecc0f9939c	2	2026-12-30 01:25:53.909963+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2
14	cat	cat	3	\N	1	a close up of a cat looking at the camera	\\xdb20001954a514a0e51937200998da9f9321dfa7a0a58211871e4020162ac0224d9e36a2e71ef9205428d0a00324249bcd2543a654248b22379ddf2118a56fa6519d4b9c37a80f241aa771a5049c729c0121bd2725a380a5a528b127a511e020de0bddab35a834a220a1889522a511ad53a69ca4f2233aa7eca63825de21901e26a39b9d0713821c6b9c00a61225c520f2a68f1ec48ec22416207b24bf37afa64d271914b31aa2a45e2730aa9ea16b973c24d5a194252a9e081832987c26599d5ea27e26ec21b9a06c1dfda20e0d8e1fcc26bea25316dba6041c4c18caa70b2251a5cf9d0a25a028e124c120551805a6ed1cec2330213323e78c6b27a1974f985f304ba0f02703a4141eaea451a4189a5b9814a52f275e27839c25245526a69aa725a7a40ba42224911c21990aa5361cdaa5a634a5a154a42a139d22a727d72524a5e7a4fe2bb521bf22529eac289424041e3c277fa130217c9f819a0127c61913a260a0bfa2a3a9f9aad4a43b1c7ca10fa52d2864aa232541a402a37b26daa5631ec590cb2204a4e4aa8b9a7921fc26311c1ea3f593472375221111379dcbab3594259b9b9461a80826cea2652588211da4dc2043a11b1900228da9fda4671b20a4730b001d459e39a052956098891f331eb9216ca148217b23d014091eb6a02a26b91fb823eb9c7129b220dda63c24be241323749c6598e29ff9a07f2107a2aea5fa1d9220dd1b9ca83523a89f56a5d59f52a5ab27dfa4da94991c45a8822445a332a73a1f0aa63a217f2206a481a49da4ec9af0a4c71c25287fa541245a9baea2282b6a1c8622d79ce0210c1b6823d12230a04f2994ac662079343a24461dc825c01c7c15451f009e262551233ea5c59e5122901d9820272236292a9b809b94a15127e99ce124e3abf91edb1ed8975d266ea940269aa4f1979a9851072624010f5a1d2ca4b6265c9c10220c99ec9b6da75ca16c27df2bf726b3a4f81a4ca5a322ce1e8e24c2a041a5791fcea5c82089a70ba285a904a4071da5a5959ceb947428301d5f13c0a20928e4923a28afa19f20f62150a81fa3981eb220be9c9ca0e39edba7581fd823c922af21f61d078ed927302603ab071aa5a03c1b901c129bd1917b2d4ca4e7a06da93d269e99d727152540a0d900aea799a4779ce088bd1f3a1a349f34a09e2814212c265820cf9808ace7a659231f22f4a9e81eca14c621f42690a391a0c626f6a7171acb9f2d1e83a159a9fa186ca6b29b26a30b27a12465a473a5f79cbea4b9a4a120032c88243020259efc244298aa1fcfa17018c028d3a332a7e71e219810ab9a1a2d276423ee98b6a15026ce1d382323a6b59e6a1eff2015951623f6a007a9ad25c124a519632121248ba4f5151ca6bfa1cc111fa44e1e29a0311c7d2824a024a16722ec94f4124e263120922633196ba11c213d9c922c851a25225622d89c9c93e09742a4f3241322de129129df26f0223c27f7a7012286a08faef3261a2053aa46a4cf257ca580a7b628f928f4a09da10d27c89ed2a301a329a9ab8dffa4381fa7a7749f7ba33a246a296a2238a6bf2b192921a42e290ea30aa08ba55124cc9da8a36f9c8d245f26aaa431831c1e751d8ba59ba75f1ad79d4b20e4227f9a9580c224bd23e4262d9f061ca4a016a0c92085a136216f192f25eaa9a79c3e1f6e9d36956a20669d37967d9e5529f1997c2489aa601dc41ddd2b312950a5de259321e426721896a54922bf9d88235ca149203c223c254ba42224882865a4259cff14d323a09c44a9de9a0824fba29b150326f01f71a4580d58200ca8f1185f237e2166ae21a6261e04a13e31ff116621a1961190a82703a32926a79cfe24fda031202b1ed92676a8282bbe951b9c63a05a9f94a67ca6fea47525ce261629a2a60a14242547a0d418eea68fa0e723152ad6a63a26021d582346a5719998091e9bf31f149cac21ba1ddc2a3694792440288016b29fb21824244da26d9e18242b2b5325cfa4d0a1f5a567258b9511252c154da41b17509688a2309cb319cea5939b7d234aa72216382c012e27225f215427409f8121e399d11f4921cc22ac191b9fe31ff1a51299a2a72823baa60ba99a1d3ba640a80016411dc11f4aa7711d67a351230d1947376216a0a797992aa74f24421a78292923	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-10ecc0f9939c	2	2026-12-30 01:25:54.466396+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2
15	cat	cat	3	\N	0.715	a black and white image of a coffee	\\x7f1929a62720372009263f1f73a4d9a14ba1e4946b20ada1cd22e0a4e79ec41e601f1ea32c28ab96f8172a1f8da1c9a1fea36d9ff8a2ac9edd9fa727caa384233e989a2539207ea5759e93a31720fa28da9c77a8cd264021c01a6b231f2743aa472aa5a016a1a92ab4a394234b21afa1e3239ea4e1a3a4a55f8dec156820fe934e2718a5c724c096931e8296db26b71bd0a27224e0230c24f526c90c6037899ccc216ea94d21189db61e30297f25d5a41f21112150a3a72730197c15602a95952aa71c1b2a939c0dcd1cc428699cf49e06230da783a132a862287625b9a6ac1d00235a9cea9aae9d93a2702492a0ab24101b7e23c92506243324b925651466a470308a20cba0529594218ea029a3f5a480a42d202929b11d7da6dd1e1128f622702c97a8271c89a441246ea84c250597b4a29b32a921be974fa6e82a5aa0241c2814331d562a03a41b0e1b243c1e85a44d9a0926bb21089c3ba9f7a31b267023b6a61aa1409cda1b65a83f283a12e71e20a8332084a818267f25f620ca23c926b924272867a99a2097a82ca261a719246eab5228321a32213ca1ca20ef25712dc2a12a25169e03a91d9c0da831286d9bb8a8a4a64f9df5252d1cb79de29fdd26a0a67b25e410e623d51f08a82e987926642428a9d51533a354a411a950258e2763192b962a247228e9278323bf1e062186a2cc8f29a64e26729f399db8243d234f2599a4eb243d0c9aa82a221faa562707984ca5de2c51aafb21202802a1c9a4a61ec9a6262701a7e6aa01a3fd9ed22057a9c7296eaca3aa2fa54b282f9c18a1caa34724f61bbe2105a2d5a523a023a26a2257a62021fa28f9a78534e21ec4a7df206ca0bd9ba9a453a2ac9e22280e1ddc22639d9a236c1be2999f9f53258725d72790252d2421255da4b821e8977d20859e94a4bc1d141953a1b42206a3e59f4f1c8d292f20f0a65123b7278d9a9a2763a8ab287ca45aa754aa192435a8490c25a6e02012214e9fdc242ca3c89e8924e22491a58024c29fe2196ba1bca77c1f3925ab11c3a14b208226fb21c28bf919c21366241f21a7a87d9876a1e6a627a5da20c20f19a09e246e93b025af9fdd272aa3532c4f2567a57ba640a305a2de219a9d50a9de2342ab689f22a34ea7d19882242fa1b717ab9c8f1e451cf32444a1aa257797e4a36421182724a4139fd61adb9c8119baa5f3a111aac621402227a38028222309243918ba9f089f58a1579e0221f11c3f9b09acb42094240c212625cb17d2a61d1e01a53c2295a475219116dca86221e7a002a3b994ae24cea9d32c9221d09ce096382125a211245d206221c39e35a655292526a02665a351a6caa2b6162b2676a113204aad0723241db4998da580a4c5a84a1979a56d2789282a1a8da453a18ba8dd2a48a4ce1cf5a054a8632061a10f9a07289d2894a2c29ca89f9c259da2489e63a27097c82224a61c25e2a37c927d9fbab1e2a49526149b511b11278b2114246025c9a0492116a156a8dca3669d052736244c1e091dcda1fe208c215e25a598d9a851a098a551a99a12f4a33c9f5227369d871caea40f24f8a11118eea855a796a348864824a8a53a1b3d1d1626f3aac32802242ea4afa097a357a769186828dd9c8f16daa662a69e9cea9da8a77d1d5f257d1e6923e2a4daa4471df623cf2315a37a14e198a2a6fb9fd122c72846a006246721a6201b1e5422c8a6f12de2a033a232a03ea1c6a8f9a367287227a309029393a7592b54a05328e8a5fa1c23ab901d901824a9e99c591921af08a11c9710a1b0261fa47312c9230f2a979fc0a25a9953220ea60eadf4a77a26eda5032e2827051f6ea07b26cea6d4a07820bc1d0ba654a27ca5e2a08224001fd8a837ae570482a3168dfea9a11c3b08612b1325592103a5379fd6a4581ca31fec2404a5579bd62a5d1da8a9a4a46fa826a67b99111ed1a77722269dd319e49cf6a5079de3191428dea459a18d224f29fa99ef27f22267218f2847a41623f4a612aedf242dadb228dd9e25a93423cca40999b4a50920fc124b9859a32a241a2e6fa54b14541d5a26f61ef5236a0e9f1d979f56249a1a7ba53e25bb1d672802a5c124bfa433adac200aa7eba2432252a2649f72a043a6e0a15b123720f736f5225420ad185ba90aa4faa2b3230425	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-10ecc0f9939c	2	2026-12-30 01:25:54.466396+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2
3	motorcycle	motorcycle	5	12	0.9999957267925513	a close up of a motorcycle parked on a bed	\\x952310a2e2a1ba96eb0d87152b21c9273425699f05a7772563a112a11818dda03923f3a32b2dba2869284292342927240da0839e0128e228ff246d244a28542923a038925e1ac29a291ffd9e67a4fd29e0a286a2e722e6a71da758968ca7a9a5222be2a23619f525112420226aa97ea1e920191f75a2ba2077883a98fc2a262ac52b44a067a7e7a80d22b01d49a6c71c4929892c3223cda7e6247321a13574a5e923c8272b1a65940228f5a4a1ac4a95b3a27918222501a86fa61225d125ab1e1899b7aa019f5d1fa4044e2358256b24781eea98a59d75272c283fa8a51272a494a11ca8eda3322a3ca8e320362153a189a7c3a81e251f284723cda508288aa0d42cb513a726ea9f442043228fa89c260caa7aa43f2efd25daa44f1b21a32fa087a544a518a0c4a375184225ec25de2275a21434f724d322f38e642130a56a2263a13c2ea12ac81eefa9fa225ea0d59da7209ca0c228572254a46b251325e9a450a431a5519e7d9fc5a872a97119631fdfa4f31985a7b7a1c494ac24b11c27a21b282e2644a492a279a7cd26729ca514e4a4eaafbfa7dba589a3b39cef20ba29592219279e2a18a03720bba9cba4bb245b28bba51022582107a722a0d89c5027d925ca9e6126b01d5529df22d629bd9eae2788229fa1c023c7a49bac2d9fda227c10809916189121ce1c8f2058a9212a4c2b10a183a821a39c219d2427122f22a49fbea79895b6aad6aca2a895244ca4591bd5974227a8a2559e68a876a6d59c20a8cba6f89f6f9f571d01a26fa5cc9ddea41aa4162915269f2b73a0882600a0a4259c29a9a57421a025bba0fe27452cbea4e49c752673ad6923683151a4fba0ada629a48b21e62449a8d429609e4f13192435a72428092937a5e42bf79e7da4a4a06d21f72121a65da98e1dda9cc51e2c288cab2e1e4d2c312175288324aca77124a6a44624bda88fa09f285aa88124d1a565281f200a9cbf9c73a5dba43f1e0da38a2881a5bf22b825ec1952a71ba41b2beaa12725dd1dbfa4c0236ca44083882acc2a2fa69b9e779887a655207b2059991da8a123c2a028a154217025fb1e9fa8bfa83f250a9d0ca79ba86128b02671ab1aa7eb98ca9cb8aa9c21a8a049a38a9a762b9729061fa828a5286aa00726dba50229849203293721e523b2a207294222d1a13d20b526f71f899b0d26c59c3f24bb9e3a267329b3aed1a47f088728d428e79bfe15771cb021961e88a51029a0aa05a84129daabaaa01725cc276c254ba5e3a50096b71f099abc23c426032455a5f127a1a76a2516a415aaeaa2aea73f202820831d09a47ca026a558a5a6a80a225a14d02c50297aa413a6c5a5ea223eab332beea9f0a6742188256fa10fa1e7a58a14ff28909dcf29cb9b7629e1a5e49206a05fa1de2436a22b23712879280d9c8b24a99fa6a9c1a60ba30bada8a52d25311e4ea5bba8e6a676243baa0ea090a5e7a6689d6d303f24ef9843a8b1142222aaa44da52f290e9ff2aa0da8edac1b24522b81a5048a89166b1a68a7e42241aa649695249dabb0a0f41e4aab911c66a731a09e2c53a4c9a219ac082425a28a29bfa74924a9266397e01dbba139a6c62a49214a2c66a2e9249a25e19f0d9b4522e81129a987252ca3f3a0f9a183a5c11c69a8daa5a4a29920e82060256c2a5d288528fca64e21e126ca2104a449149c2530a528a4322a23a6a0abc9aa1b28301a399c6d9892204a21842620acfda0fd21882a3b23452a5325eca5b819c0a64026a3a8db250d23fa25ec2ad3155f212aa6ea28dd1980a56220dc2675254a2bca9e9020612b03a65a2043294fb0b7165fa6e119cc315c292ca72a2d3325fd2111b0fca6c7a614a04728e32740a4679dd2ac3ca93727f9a778a8239f7ea4e82561ab6828b022c719e329679fe4a701a23f20722719a431aa7a289b20ce9cea2817a67821be238f2416295aa094a07e9bf59c69a09d27da229327e820c48376247a29e4a15623ed0cc996cd2cb5a83b0d16a51cab8fa20e2a05241926052b85a9730c8f28df245723899cb6a046291e22162f572d9fa01212bba34b1d89a516a5692514a189a4fe9eaf2216ab1caad2a3972294a279a8042efca3d69dcfa9c31f752607abf8a0e72aa12b152287a81f34d49c57975fa5669e3da914a45d217f23	siglip-becc61cc2cc9	f	3	\N	siglip-becc61cc2cc9	supercap-10ecc0f9939c	2	2026-12-30 01:25:53.055523+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2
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
1	2edb775f2d74b394c6b96546fca515b6795e5f514147b1c189cd6834089ac542	2	t
2	72455909ad941087e525a2759ebf8697092e91b6afeefb4098ed28458c1739a1	1	f
\.


--
-- Data for Name: shapes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shapes (id, source, kind, name, points, loiter_s) FROM stdin;
1	gate	line	door	[[0.5, 0.0], [0.5, 1.0]]	\N
2	gate	zone	bay	[[0.6, 0.0], [1.0, 0.0], [1.0, 1.0], [0.6, 1.0]]	60
\.


--
-- Data for Name: snapshots; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.snapshots (frame_id, sequence, seen_at, data) FROM stdin;
1	22833241402559066	2026-03-02 21:00:00+09	\\xa0000000780000008686897e7565657a958f857a766c5c596269766657604a4a516b75787e828889857e77492c2a29299b908871695e6a858f887a74716c6565676d7a6a506c4e51464f676d7a838a8982806b463f3d3c3caca08c67545977867a79776f67656b6967666d736176595352585d607b8d8b838177594f4e4c4a4aa8a38c625f6d7e7b747c6d646e72635b626f736f5c6f73535e695f5f72898b7b7b6a5c5959575555a7a2905e687f81757a7469717262625d6b7a786679606e56665f5a67768786757870676462606060b6b19a686b81837a766f72776a5f625a657c735a7f6d655e645b70738485847884716c6c6b696969c0bb9c777d81837f75727b7f79737264687f755e877a62676b5c7f70848189837762646d6f6f6f6fbfba9b80796e757c7b7a7f868f8b7f7a7684726394856a65726c896f828784856a5f636c72737374bcb59074726b5c4c5a6a7d887563595a6d867270968d7b7389839175828e858784817c726f717577b7b18d6c6c654f515e7586734058502a2c5d7a7f8c8b8a869496977e83908989959a907461667278b3a57c6d634957766d7c968055755727303a628b8980878e95938c8281838d93969f946d51596b74997b67594c5476857b718a885a703c153e47428b8d7e7e8b978e86684748588a8e91855f4c5a666b5c5c6b5a6b828d8d806f7287626a4725524e368894827a89968b753433595676858f8467585a5d5b42647976878e98937a68626a7864685f5e392c7f9b887c8793895e2032696f949daaa89c8e7f6d5d4c6b7c737b939c98827469666c79634b39302c739c8d8284898461354a687f9d9faeb2b4b3afa1914b65756f5e869995866f706d6e718086815f3c63948b858584845d58595992868088888d9ba5a4a054676f765c60787d715d626a6f6e727a7c664b4e7883888d8c75595a66847b6c6f6e65616a6c6b726b6d6f776a61675d53546067696c6f74756f5849687b89929b6d628784776a696663635e5a5e626570737a7a7664787b716c69685f646b737f77625159708091a0785f71706f6d7068626665667e8d8e706f86827d6a6779817f7f7f757177767b7565574a5e75889b755d716c6a787c7171756e7a9caaaa676b888e857966637581898c8b8a877d7a7a75674c516c839a6d586c68708f9a939996838ba5adae5f667f9290857a6b6d808a91928f8780786d7d6f514a657a8d6c5f6a78818da3adb1ab9590a2a8ac5f5f738f968b7d736469849194998c786a6c807e4a3a4a62715e6469827f7b829faeac918e9fa6ac59566d8e9a978d847d6b7087959a918d807180936e393d48494c6c6982827a70899ca084899ea9ad59565e83989d98918a7b6b7b93968a7c7273849a9b652c3943727a798a89858686838b7a879facae63585c7c979f9e9b99938374808d857c767a889498873d346787717889827b808279707690a6adae645c5b7d9ba3a4a29c9690877e86837970737b7e7e79424d7a796f7a877c748294907281a0abadaf656568859da4a5a3a19b948c8887837f756d6b6a676150656e6b727d7b7d8a9fa99e818fa3a6a4a75c6b72869ba3a5a4a19a96918d8887827d756c676261657378787c808294a5acaa9b75768c90939b5168768597a0a3a2a09b97958f8a8683817d76746f737a808079758199aaaeada891605587a1a4a2c48b1ab410cf8427235ee8aa698d3efda836994f3bd20252e39acb5961daedf274252c1a77af966c57a9d538e508eac4bfc645a39f339523076927b9e7c092faf6fe9932047688c83fa5c35cef57626e5cbb7740769b85d99d7865faf449d58f010000000000000000000000000000000c026b3f0000803f2cd1733f1f231f233e1e28361c2a3c222e3e1b1f40202b41202e40273a441f26442231462335422a46472838
2	22833241402559066	2026-03-02 21:00:00+09	\\xa0000000780000001015181a1c1c1d1e2438587273716c5e626f7071727177767d7c7c7b80828282898e93999da5b5b81217191a1b1b1e253e5d6f74716e5e7096adbbbdb19d8678787a7b7a7d7b7d81898e919096a5b8b5151518191a1c2748636e70706a6992cbdbd4d0d2d9dfd5aa7b767d817d767f878c8b868b9a9da4b4151517181b2950686e706f656caadbc7b4b3b7bdc1c7d3e2c1847e7d7e7d81858486898f989ea0b21515151931566b73756e696c9edcbca5a5a9afb7bdc2c4ccdfbf817b7f8287817b7f81889499a4b016151f3c606c72796d63637ecdcb9f9a9b9a9ca1aab8c2c6cce0ae9d8f8888827a797d848d949eb0192248636a74746a65616188deb19897938e8b8d939eafc0c3d7dbb393898680797b838a9296a4b22e526b716b70615a5f5e5590dda3958572655f616c8095a8bdcbe4b98a86847a7580868b929eabab607b716c69615e6159555293dd9e805e52565e605d5d7192abc3e3ae867e817b7e86838993a0aaaa77736b65595f6c5c504f5680dd9c675b6c7e85898b8269799abadd79788579808684878a91a4adaf65675b58677867554d4c505ecda46c7f8f979a9c999a937c90bcce5a59837d81838991919a9aa0a6665b6072837657554e4d4e4b94cd9899a1a4a2a1a2a1a19396d0a04c54658a8481878e949487868c606b7c827f69514c4d4d4e4953b5d0ada5a4a2a2a3a5a6a4bdc95d4e52557b8a86878b898b88807b7787867e7e624f4a4d4d524f3f53b5d8beaca4a3a6a9b4ccc870414d525463827e7b7a81858683808e8d838385604f4a4b546b5945434287c9d7d0cacbd1cfa45649404d5153586f7371747b7d7c7980908b888b8b63554b516762534a433f304467859490744a34506549505253556573706f746c6f717b889291948a6a614c5a5b4c45353e392e252323222022324b44494851535556657b796c626668686c978f8b8d7c696c4c4f4c3f341f1d2f2b201e25262b393f31273c465053555763766e63625f6563667e7b898b7257734d4a4235271718454f2c1513181b375951312f3f4e5254576068645d5e60686b6f7d8d8c8a76447458443a3123182c5f6c230e0e111223456640212a4a53595b5b5b61585a6268707484948a887a3657503f3a3020173c4c38130e0f0e0c2279b366312150595b5c535e59565d606774748c8c8c8c8c37324c3e3a322118334723160f0f0d0c3086875e43254e59585841595d61646767706c89918f979544184a453c35251720281d1b14110f0e267491632b334b575a473e565f5e6265696b6a8e92939d996b162c5643392e1d1413141611100f0d11666333363d4f59532f495f5d5f606362626d8e959b9aaa98300f3c5d43362a1b120e0d0d0d0d0e0b192d2b2f4856572f2a4f5a606261655e666b96a3a3a8a9a7611312425f483626140d0d0e0e0e0f13151a2d445258301a3951666d6465646767669a9ea3a9aeb398360d0f315e542b130f1316151619242e3a48504c29102543526d6f6866686d69699baba7abc2bbb17f1f0b0c1e413720222c2d2c2c323f49514f37170c1b374b5c736a6b6d71696b69a1a6b0c2cabfb8b96f1d0b090c1621374d53535256544730190a0a1428476376796a6873766765609aa9bdc5c9c7c6c8b85a1a0c0a0a0c0e121a20211b140d09080910253c636772716e6e77716466592fe729fd817f5a022776a9a58b5101a0953a527b714796f8e4a9fe34ad20f5d4240c365a75a6829ae0fc344fac408dc473f645ed8f7045bb8f44d5d8d513f709f2dbba268c351cf1db8fc621de7b7bec54274edd3a9a0952bc6e02e2855ff941020000000000000000000000000000000000803f0000803f9d9b503fb3dab3da41222e3a3a412b4f3a1f402f4c384b48445d34665b2f564b574b5d4e65713b716536705b030000000000000005c58f3e3480373dfc18333f1ea7383f7937183f7d587d584f161e3f3c573f1b231f3c31591d2c48456f4e354c2854445e29434d537c5b4278346450040000000000000022fd063ffdf6353ef4fd343f4182523f39bdbf3e7d587d5849111835161f293335281a265823384f3a40324844362c376138595e486b39685a474d47
4	52285487185519063	2026-12-30 01:25:52.220661+09	\\xa0000000780000005a5c5f5b575b5b595757575c5f59575c5c5c585855585a58585b5d5b5a595e615d595b5d5b5a5b59585a595a595a5a5b595758595e5a5b5c5a59595a5758575957595c585a585b5d5c58595b5d5c5b575c5d5c5a5c5e5c575958575859595a5b5d5c5b5a5859585a5a59595b59595b5a595a5b5d595b5b56595a5c585b5b595b5a59575959595a5b5d5c5b5b5c5e585a5d5b595a5958575759595b5d5d5c5b575c5b5c5c5a5b5c585a5b5b5c5c5c585a59595c5d5e5f5a595e605d5a5a58595b5a58575a5c59595959605a595a5758585a5a5d5f5e5a5959595b595f5d5d5b595c5d5e5b575a585a5b5b565858575658595a5e5a5b5b575c5c5c5b5a595b5b59595c5b5a5a5c58565b5c5b5e595a5859595a5c57575a5a5a58595d5c5a5b595959585a5b5d605e585a5b5b584d555368929476596464626160626458575f5b5b56595d5b57595b5b5b5c595b5c5f5c575a5c5b553647497ac6d293446272737f7456655e565d595b5859575a5d5f5c595c5e5d5a5c5f5d5c5a5b5b532c414267c2d19d6b95706b9b9c6a574d575d5c5c5b5e5a595b5c5d585c5d5b5858595b5c5b5857522b4549659faf946e86745c688990803e555a5a5a575a5a5a5c5d5b5c5d5b585b5e5b5a5c5b5b59513b4d51738282685354453b5185827f42555c5a57585759595f5c575c5b5b5a5b5a5d5b5855585a5334474b65646057545b474670a3765632555b585b5b5b5f5a5c5e595b5a5a5a5c5a5a5d5b5b5d5b54324758705e373f597347454b70756526525c59595c5d5b5b5a5c5e5d585a5d5e5a5b5c5a5c5c5b533e4a5b74573a3f5152475b66707b67224f5959595c5e5b5a5a5c5d5f5b5859575a5d5b5a595d5e5a5447516764554f3c61757b77717557224f5c5d5b5a5c5e5d5b5b5a5c5b5a5b5b5c5f5d5b595c5e5e615f68697e5f4d6a8e807256504d4b43585c5e5b595a5a5c5c5b595b585a5a5f5f5c5c5c5d5d595f77857c6d83757687907750464b47454958595c5d5859585c5d5c5a5c5b5e5c5c5e5c5e595c59596394a39c7e8959505968623f374d423b46585e5d5b595b5a5d5c5d5c5a5d5e5f5c5c5b5c5a5b585b659eabad9f7a675a595e6255394b483944585d5f5a5a5c5c585c5c5d5b58595d5e5d5b5b5d58565b6596a6abb0b1b1aea1a29c8978785f3f46575c5f5c5c5d5b555c5c5c5c5a5d5b5a5e5d5b5c5c595b6289989fa2a9b2b6b7b8b3b0afaa8b72645d595e5d59595a575a5a58585a5a5c5c5c5d5b5d5f5e5d606e787b7d8285878787878785837e7a756159595c5a5a5a5a5a5d5a5b5a575c5b5c5c5c5b5e5c595d5f5a5e5d5c5d5d5c5a5a5c585e5c5d5a5b5a5a5b5859595c595d5c5c59595c595d5d5f5e5d5b5c5d5c5c605e57585e5f5c5759595b5b585a5b5c5e5d5b5b585c5a5b5c5d5e5a595d5c5d5b5d595b595b5c5d605c5d5b5f5a59595a595857595b5d5d625a5d5e5a595b5a5b5b5b58585f5e5e5c5b605c5c5c5c5a5a585d5a5c5b5b5a5c5d5c595b5b5b5a5c54595b5c5b5c5b5a5a5c5c57595d5e5a5a5c5e5c5c5a5c5b58595b5a5a5d5a5b5d5d5b5b595c5d58565858595a5c5c5b57585a5a585b5b5a5a5a5b5b5b5b5b5a5b5a5a5a575c5c595e5d5a5a5a5c5d5b5a57595958585b5b58585a575a5b5a5c5b5c585b5b5d5e615b575a5c5a5e5a595e5b585b5d5a595e581c41a81d65ae8cb783ca3c2b0f98103ead320ffc64f35012d6037961eba0e197252888266ba716fde5bdc452d4b5cb2897337577feb1fdaba57928f14eeaa708e025586560b28cf4500f55d3f9f0f77d056f04107ea91adff43e53da3550bf82050000000000000083c00a3fe7fba93ef2415f3f97ff303f74a5783f86e486e43c0f0a37231540030539060846131242472e4a090c410e1350201b49743a521a174d1a23000000000000000000a8553f0080be3e0058623f00c0083f000000001bec1bec350806451a0d3b1f27391825430c094b1d164e222b491b2960170d50251f56252f51212e
3	22833241402559066	2026-03-02 21:00:00+09	\\xa000000078000000453444574d504f476799c7ccd0d4d7c2873b5b66637b6e65666c6670725f5e63616569696a6b622a3b25414a47474d537f93c7ccd1d5d9c48537412a337e776b738167656f6566664d667d6f706c644a281b4e4f40434a426c8ec8cdd0d3d7c2914e4a38437b716f7d8b6a6d92abab8b38424e496476654f21183b4d3b434a354e8cc8cdd0d3d8bd8f67635397876b677376707898bebc9247483c32546c52472118354c3e454a354a7fc5ccd0d3d7c494656868d2ce8561604c626296bbba979ba56c5c4c3d44391d1a374b3a3f46334c7babb3bac0c5be8f696f81a1a7978a8c876a3e6fa4b194aaafb1d08c463824171c4150464c554d617f8e939a9b9dae886566625c6e706951575b4c42637270777a7d897866351e1f2b40575d52576b7c8086848b888a976d52595e6d676d5e3243372b374a4c5a776a6288925d372b394d454d4d3d40537a7a897d78797a634e3e484a513631383b3838395f6b83bdcb997a98a56c352c2831464e44404f5d6b5a6968767377615a4c4c4c4d494a3c334239597b94a4e1db673847403824201f1e35534c383d6e7652565c4b406463583556797f645c5542564a3f7189888f8974716c664b1c30201d404d47484a57678295713e2535554e4345757d806a4c3a664c25334e7c795d6a88806a331122292447454065557f7d605c4d40342d3436394a7686785439282a4e4f35537e78556b8d866126100b2a2a4a50466261948f7c665947362e2c2e456363565044382b345849556379774f799c956827150b3d3d4b48424956496f73613f4f412d3851564b424f48564953797e62696f7277447c938e6524130d48474b3e3e463d527a757a6c3444556a5640313162627b687a777968929e8194888984835e22110f63625748415759705a5c61676e6b534e493e2a2d635a7d6f887c8973735756546b6d676455271315615b59554a606f5d537673529281253d5c4e325e83808c88765b956961514d58464d4b4c4b3f37336463625f747b74515894a79e63683f46504882b9a49da781736a8e45376f45565549464e514f4e4f6372777b8485795052837b7e7b7283947c49a0b8a48fa4935b5764352c6f4d4144514c43464444487a858e91908f885c5f8190887977848a8f54818c877c85746747463f365b58473049493f47494643949a9fa2a09e9c7573868b856f4e426176605684766a6d775f3839373140654c3d394c383b4747469fa4a6abacaba8986b799aa8945735383433425456676968523f39352a2e5a4e4a3948382d404140a8aaaaacadb0afada07a615c4e4862512c3942384857585c5c5b503b2e27394f4e414840283c3d3fa9aaabababadafb3b7b092797170706f676f716d5f5c60605e5e6153422d34634f3748452c4445479fa3a8acaeb0b2b6b7b4b5b5b6b6b7b9b79d919a959e9d93867c6b5e5b4c437b8266643d374542449497a0a4a6a6a8acafb2b3b5b7b8b7b6b8aea8b3b4b1afb0b1ada19c9d99978e715d463247424445959898979b9c9b9da2a6aab0b4b7b6b6b7b8b6b8bab7b5b1b0afb1b5b4b1b0ada0866b5b514a4643868b8f989ca0a1a0a2a0a2a5a9aeb2b6b8b8b7b6b6b8bab8b4afb0b1b1b1afb0aea29693928b8175808290999c9da0a3a3a4a8a8a7a8aeb3b4b4b5b4b4b7b7b3b2b6b4afb1b0acacaca49998989592928f92bb3f2920bcd38deee8671f9a163aed340f7574b60346c503e9b1bed1bd8f02a0083adb2c35b465bea5615cb4c32723047d5dbab3bd271750e0f14c6a1740c41990cd2522b4ecd08fdd919cfabf6f6d770c2178cd783db51ef3d488919d0306000000000000007368113efc18333e29ed6d3f7ac7693f93bd7a3f86e486e4390c0b351410390505370a0c3f13113d442a480a0b3e10124a1f2346733e4c16154e19240000000000000000000000390000813e0080613d0000e73e0000000086e486e42e06e92512e22218fa240f093c0df4291dea2520042812114813fe2e28f328250c2e1815000000000000000000d8733f0000213e0000803f00c0173f0000000076d176d126111322170d12081217030d291c19271e1a15231d1a17142e2a242e27261a2f3f1d2019
6	45152137433428084	2026-03-02 21:00:00+09	\\xa0000000780000001016181a1c1d1e1f2339587172706c5d606f7071727277777e7c7c7b80838283888d93989ca4b5b91217191a1a1b1e243f5e6f74716d5e6f95aebcbfb39f8779777a7b7a7d7c7d82888e919096a5b9b515161819191b2649636e6f6f696793cddcd5d1d3dae1d8ab7b777d827c7680878b8b868b9a9ea4b4151617191a284f686d706f656baadcc8b4b4b8bec2c7d3e3c4857d7d7f7c81858486888f979ea0b31515161a31566b72746d686b9edebda4a5a9b0b7bec2c5cce1c1817b808286807b7f82899499a4b016151f3d5f6b72796d62627ccfcc9e9a9a9a9ca0aab8c2c5cde2af9e9088888179797d858d949eb0192248626973756a65616088e0b19896938e8b8d939eafc0c4d7dcb392898680787b848b9095a4b22e526b706b71615b5e5e5492dfa3948572655e606b7f95a9bdcbe5ba888683797580868c919eaaab617b716c68615d6159555293de9e815d51555d5e5d5c7192abc2e4ae877e817a7e85828893a0abaa77726b65585e6d5b504f557fde9b665b6b7e85888b8269789abade78788579808683868991a5aeaf64675c58677767564d4d505ecfa56c7f8f989b9c9a9b947c90bccf5a58827c81838991919a99a0a6675b6073837558554d4d4e4a95cf979aa0a3a2a2a2a1a19395d2a14c53648a8382888f959387858d606a7c828069514c4d4d4e4852b7d1ada4a3a2a2a3a5a7a5becc5d4c52557a8a86888a898b88817b77886a45454b4f4b4d4d514d3f53b7dabeaca5a3a4a9b4cdcc70404d515362827e7b7980848583808f8d4a0f0f334f4a4c546a5a45434088ccdbd1cacbd3d2a454493f4e5153586e7370737b7d7c7a80908b4a0f0f37544b516762544b433e2f43678595907449314f6649505253566673716f746c70727c8992500f0f43614c595b4c45343c382e242222221f20304a44494851535456667b796d636668686d988f4d0f0f446e4b504b40341f1b2d291e1d26272b393e2f263b454f53545663776f63635e6663657d7b4c0f0f3a754d4a413628181644502c1314181a375b51312f3e4e5354576069655c5e5f676b6e7c8c4e0f0f2b755944393122172b616f210d0e11122343664120294a54585b5b5b625859616870748494561f1e1e58513e38301f163c4b38130e0f0e0b2178b56731204f585a5c525e5a565e606774748c8c857d7f32324c3e3a322116334720150f0e0d0c3086875f44244e5858573f585d61646767706d889190979543164a453c3526171f281b1b1311100d267492632a324b565b483d565e5d6264696b6b8e92939d996b142a5743392e1d1411141511100f0d11666231353c4e58532f495e5c5e606362626d8e959b9aaa982f0e3b5d43372a1b120e0d0d0d0d0d0b172b282e4654562c294e5a606161645e666b97a3a3a9aaa760110f3f5f473627140e0e0e0d0d0f1214192c4351582d173951666c6465636768679a9ea2a9aeb398350c0e2e5d542912101415151518242e3b47504c260e2443526d6e6865676d696a9aaca7abc1bbb07f1f0a091a40381f222c2d2b2b323f4a524f35150a1a374b5b736b6b6d71696a68a1a7b1c3cabfb8ba6f1c0b090a1521374d5253525653462e160a091328476376796b6874756664609ca9bdc6c9c6c6caba591a0c0a0a0b0e11181e2019120c09080910243c636671716e6e767165655905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc07000000000000008fc2753d6666e63e295c0f3e3333333f3333733f76d176d1190081190081190081190081190081190081190081190081190081190081190081190081
7	45152137433428084	2026-03-02 21:00:00.5+09	\\xa0000000780000001016181a1c1d1e1f2339587172706c5d606f7071727277777e7c7c7b80838283888d93989ca4b5b91217191a1a1b1e243f5e6f74716d5e6f95aebcbfb39f8779777a7b7a7d7c7d82888e919096a5b9b515161819191b2649636e6f6f696793cddcd5d1d3dae1d8ab7b777d827c7680878b8b868b9a9ea4b4151617191a284f686d706f656baadcc8b4b4b8bec2c7d3e3c4857d7d7f7c81858486888f979ea0b31515161a31566b72746d686b9edebda4a5a9b0b7bec2c5cce1c1817b808286807b7f82899499a4b016151f3d5f6b72796d62627ccfcc9e9a9a9a9ca0aab8c2c5cde2af9e9088888179797d858d949eb0192248626973756a65616088e0b19896938e8b8d939eafc0c4d7dcb392898680787b848b9095a4b22e526b706b71615b5e5e5492dfa3948572655e606b7f95a9bdcbe5ba888683797580868c919eaaab617b716c68615d6159555293de9e815d51555d5e5d5c7192abc2e4ae877e817a7e85828893a0abaa77726b65585e6d5b504f557fde9b665b6b7e85888b8269789abade78788579808683868991a5aeaf64675c58677767564d4d505ecfa56c7f8f989b9c9a9b947c90bccf5a58827c81838991919a99a0a6675b6073837558554d4d4e4a95cf979aa0a3a2a2a2a1a19395d2a14c53648a8382888f959387858d606a7c828069514c4d4d4e4852b7d1ada4a3a2a2a3a5a7a5becc5d4c52557a8a86888a898b88817b7788867d7e624f42302e33493f53b7dabeaca5a3a4a9b4cdcc70404d515362827e7b7980848583808f8d8383855f4f3a110f184c45434088ccdbd1cacbd3d2a454493f4e5153586e7370737b7d7c7a80908b868b8b61543a110f17484b433e2f43678595907449314f6649505253566673716f746c70727c899290958b6a613b110f163d343c382e242222221f20304a44494851535456667b796d636668686d988f8c8d7d6a6e3a110f152e1f1b2d291e1d26272b393e2f263b454f53545663776f63635e6663657d7b898b7257753c110f1323181644502c1314181a375b51312f3e4e5354576069655c5e5f676b6e7c8c8b8b76437547110f121e172b616f210d0e11122343664120294a54585b5b5b6258596168707484948a887a3458441714161b163c4b38130e0f0e0b2178b56731204f585a5c525e5a565e606774748c8c8d8c8c35324a39352e2116334720150f0e0d0c3086875f44244e5858573f585d61646767706d889190979543164a453c3526171f281b1b1311100d267492632a324b565b483d565e5d6264696b6b8e92939d996b142a5743392e1d1411141511100f0d11666231353c4e58532f495e5c5e606362626d8e959b9aaa982f0e3b5d43372a1b120e0d0d0d0d0d0b172b282e4654562c294e5a606161645e666b97a3a3a9aaa760110f3f5f473627140e0e0e0d0d0f1214192c4351582d173951666c6465636768679a9ea2a9aeb398350c0e2e5d542912101415151518242e3b47504c260e2443526d6e6865676d696a9aaca7abc1bbb07f1f0a091a40381f222c2d2b2b323f4a524f35150a1a374b5b736b6b6d71696a68a1a7b1c3cabfb8ba6f1c0b090a1521374d5253525653462e160a091328476376796b6874756664609ca9bdc6c9c6c6caba591a0c0a0a0b0e11181e2019120c09080910243c636671716e6e767165655905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc08000000000000006ff0453e6666e63efaed8b3e3333333f3333733f76d176d1190081190081190081190081190081190081190081190081190081190081190081190081
8	45152137433428084	2026-03-02 21:00:01+09	\\xa0000000780000001016181a1c1d1e1f2339587172706c5d606f7071727277777e7c7c7b80838283888d93989ca4b5b91217191a1a1b1e243f5e6f74716d5e6f95aebcbfb39f8779777a7b7a7d7c7d82888e919096a5b9b515161819191b2649636e6f6f696793cddcd5d1d3dae1d8ab7b777d827c7680878b8b868b9a9ea4b4151617191a284f686d706f656baadcc8b4b4b8bec2c7d3e3c4857d7d7f7c81858486888f979ea0b31515161a31566b72746d686b9edebda4a5a9b0b7bec2c5cce1c1817b808286807b7f82899499a4b016151f3d5f6b72796d62627ccfcc9e9a9a9a9ca0aab8c2c5cde2af9e9088888179797d858d949eb0192248626973756a65616088e0b19896938e8b8d939eafc0c4d7dcb392898680787b848b9095a4b22e526b706b71615b5e5e5492dfa3948572655e606b7f95a9bdcbe5ba888683797580868c919eaaab617b716c68615d6159555293de9e815d51555d5e5d5c7192abc2e4ae877e817a7e85828893a0abaa77726b65585e6d5b504f557fde9b665b6b7e85888b8269789abade78788579808683868991a5aeaf64675c58677767564d4d505ecfa56c7f8f989b9c9a9b947c90bccf5a58827c81838991919a99a0a6675b6073837558554d4d4e4a95cf979aa0a3a2a2a2a1a19395d2a14c53648a8382888f959387858d606a7c828069514c4d4d4e4852b7d1ada4a3a2a2a3a5a7a5becc5d4c52557a8a86888a898b88817b7788867d7e624f4b4d4d514d3b4079719faca5a3a4a9b4cdcc70404d515362827e7b7980848583808f8d8383855f4f4a4c546a5a3e140f159ddbd1cacbd3d2a454493f4e5153586e7370737b7d7c7a80908b868b8b61544b5167625445160f103a678595907449314f6649505253566673716f746c70727c899290958b6a614c595b4c452e130f101e2222221f20304a44494851535456667b796d636668686d988f8c8d7d6a6e4b504b40341e100f10181d26272b393e2f263b454f53545663776f63635e6663657d7b898b7257754d4a41362818100f101f1314181a375b51312f3e4e5354576069655c5e5f676b6e7c8c8b8b7643755944393122170f0f10130d0e11122343664120294a54585b5b5b6258596168707484948a887a3458513e38301f141419120f0e0f0e0b2178b56731204f585a5c525e5a565e606774748c8c8d8c8c35324c3e3a3221162c3f1c150f0e0d0c3086875f44244e5858573f585d61646767706d889190979543164a453c3526171f281b1b1311100d267492632a324b565b483d565e5d6264696b6b8e92939d996b142a5743392e1d1411141511100f0d11666231353c4e58532f495e5c5e606362626d8e959b9aaa982f0e3b5d43372a1b120e0d0d0d0d0d0b172b282e4654562c294e5a606161645e666b97a3a3a9aaa760110f3f5f473627140e0e0e0d0d0f1214192c4351582d173951666c6465636768679a9ea2a9aeb398350c0e2e5d542912101415151518242e3b47504c260e2443526d6e6865676d696a9aaca7abc1bbb07f1f0a091a40381f222c2d2b2b323f4a524f35150a1a374b5b736b6b6d71696a68a1a7b1c3cabfb8ba6f1c0b090a1521374d5253525653462e160a091328476376796b6874756664609ca9bdc6c9c6c6caba591a0c0a0a0b0e11181e2019120c09080910243c636671716e6e767165655905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc09000000000000003945a73e6666e63efb3ad03e3333333f3333733f76d176d1190081190081190081190081190081190081190081190081190081190081190081190081
9	45152137433428084	2026-03-02 21:00:01.5+09	\\xa0000000780000001016181a1c1d1e1f2339587172706c5d606f7071727277777e7c7c7b80838283888d93989ca4b5b91217191a1a1b1e243f5e6f74716d5e6f95aebcbfb39f8779777a7b7a7d7c7d82888e919096a5b9b515161819191b2649636e6f6f696793cddcd5d1d3dae1d8ab7b777d827c7680878b8b868b9a9ea4b4151617191a284f686d706f656baadcc8b4b4b8bec2c7d3e3c4857d7d7f7c81858486888f979ea0b31515161a31566b72746d686b9edebda4a5a9b0b7bec2c5cce1c1817b808286807b7f82899499a4b016151f3d5f6b72796d62627ccfcc9e9a9a9a9ca0aab8c2c5cde2af9e9088888179797d858d949eb0192248626973756a65616088e0b19896938e8b8d939eafc0c4d7dcb392898680787b848b9095a4b22e526b706b71615b5e5e5492dfa3948572655e606b7f95a9bdcbe5ba888683797580868c919eaaab617b716c68615d6159555293de9e815d51555d5e5d5c7192abc2e4ae877e817a7e85828893a0abaa77726b65585e6d5b504f557fde9b665b6b7e85888b8269789abade78788579808683868991a5aeaf64675c58677767564d4d505ecfa56c7f8f989b9c9a9b947c90bccf5a58827c81838991919a99a0a6675b6073837558554d4d4e4a95cf979aa0a3a2a2a2a1a19395d2a14c53648a8382888f959387858d606a7c828069514c4d4d4e4852b7d1ada4a3a2a2a3a5a7a5becc5d4c52557a8a86888a898b88817b7788867d7e624f4b4d4d514d3f53b7dabeac7f585983b4cdcc70404d515362827e7b7980848583808f8d8383855f4f4a4c546a5a45434088ccdb720f0f72d2a454493f4e5153586e7370737b7d7c7a80908b868b8b61544b516762544b433e2f4367460f0f3b49314f6649505253566673716f746c70727c899290958b6a614c595b4c45343c382e2422190f0f18304a44494851535456667b796d636668686d988f8c8d7d6a6e4b504b40341f1b2d291e1d1a0f0f273e2f263b454f53545663776f63635e6663657d7b898b7257754d4a413628181644502c13100f0f2c5b51312f3e4e5354576069655c5e5f676b6e7c8c8b8b7643755944393122172b616f210d0e0f0f1c43664120294a54585b5b5b6258596168707484948a887a3458513e38301f163c4b38130e0f0f0e2378b56731204f585a5c525e5a565e606774748c8c8d8c8c35324c3e3a322116334720150f0e0d0c3086875f44244e5858573f585d61646767706d889190979543164a453c3526171f281b1b1311100d267492632a324b565b483d565e5d6264696b6b8e92939d996b142a5743392e1d1411141511100f0d11666231353c4e58532f495e5c5e606362626d8e959b9aaa982f0e3b5d43372a1b120e0d0d0d0d0d0b172b282e4654562c294e5a606161645e666b97a3a3a9aaa760110f3f5f473627140e0e0e0d0d0f1214192c4351582d173951666c6465636768679a9ea2a9aeb398350c0e2e5d542912101415151518242e3b47504c260e2443526d6e6865676d696a9aaca7abc1bbb07f1f0a091a40381f222c2d2b2b323f4a524f35150a1a374b5b736b6b6d71696a68a1a7b1c3cabfb8ba6f1c0b090a1521374d5253525653462e160a091328476376796b6874756664609ca9bdc6c9c6c6caba591a0c0a0a0b0e11181e2019120c09080910243c636671716e6e767165655905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc0a000000000000001f85eb3e6666e63e713d0a3f3333333f3333733f76d176d1190081190081190081190081190081190081190081190081190081190081190081190081
10	45152137433428084	2026-03-02 21:00:02+09	\\xa0000000780000001016181a1c1d1e1f2339587172706c5d606f7071727277777e7c7c7b80838283888d93989ca4b5b91217191a1a1b1e243f5e6f74716d5e6f95aebcbfb39f8779777a7b7a7d7c7d82888e919096a5b9b515161819191b2649636e6f6f696793cddcd5d1d3dae1d8ab7b777d827c7680878b8b868b9a9ea4b4151617191a284f686d706f656baadcc8b4b4b8bec2c7d3e3c4857d7d7f7c81858486888f979ea0b31515161a31566b72746d686b9edebda4a5a9b0b7bec2c5cce1c1817b808286807b7f82899499a4b016151f3d5f6b72796d62627ccfcc9e9a9a9a9ca0aab8c2c5cde2af9e9088888179797d858d949eb0192248626973756a65616088e0b19896938e8b8d939eafc0c4d7dcb392898680787b848b9095a4b22e526b706b71615b5e5e5492dfa3948572655e606b7f95a9bdcbe5ba888683797580868c919eaaab617b716c68615d6159555293de9e815d51555d5e5d5c7192abc2e4ae877e817a7e85828893a0abaa77726b65585e6d5b504f557fde9b665b6b7e85888b8269789abade78788579808683868991a5aeaf64675c58677767564d4d505ecfa56c7f8f989b9c9a9b947c90bccf5a58827c81838991919a99a0a6675b6073837558554d4d4e4a95cf979aa0a3a2a2a2a1a19395d2a14c53648a8382888f959387858d606a7c828069514c4d4d4e4852b7d1ada4a3a2a2a3a5a7a5becc5d4c52557a8a86888a898b88817b7788867d7e624f4b4d4d514d3f53b7dabeaca5a3a4a9b4ae7c522d4a515362827e7b7980848583808f8d8383855f4f4a4c546a5a45434088ccdbd1cacbd3d287130f17475153586e7370737b7d7c7a80908b868b8b61544b516762544b433e2f4367859590744925100f17485253566673716f746c70727c899290958b6a614c595b4c45343c382e242222221f203039110f1749535456667b796d636668686d988f8c8d7d6a6e4b504b40341f1b2d291e1d26272b393e2b100f174853545663776f63635e6663657d7b898b7257754d4a413628181644502c1314181a375b44120f17475354576069655c5e5f676b6e7c8c8b8b7643755944393122172b616f210d0e1112234350130f164554585b5b5b6258596168707484948a887a3458513e38301f163c4b38130e0f0e0b2178951b17194e585a5c525e5a565e606774748c8c8d8c8c35324c3e3a322116334720150f0e0d0c3086825740234d5858573f585d61646767706d889190979543164a453c3526171f281b1b1311100d267492632a324b565b483d565e5d6264696b6b8e92939d996b142a5743392e1d1411141511100f0d11666231353c4e58532f495e5c5e606362626d8e959b9aaa982f0e3b5d43372a1b120e0d0d0d0d0d0b172b282e4654562c294e5a606161645e666b97a3a3a9aaa760110f3f5f473627140e0e0e0d0d0f1214192c4351582d173951666c6465636768679a9ea2a9aeb398350c0e2e5d542912101415151518242e3b47504c260e2443526d6e6865676d696a9aaca7abc1bbb07f1f0a091a40381f222c2d2b2b323f4a524f35150a1a374b5b736b6b6d71696a68a1a7b1c3cabfb8ba6f1c0b090a1521374d5253525653462e160a091328476376796b6874756664609ca9bdc6c9c6c6caba591a0c0a0a0b0e11181e2019120c09080910243c636671716e6e767165655905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc0b0000000000000082e2173f6666e63e645d2c3f3333333f3333733f76d176d1190081190081190081190081190081190081190081190081190081190081190081190081
11	45152137433428084	2026-03-02 21:00:02.5+09	\\xa0000000780000001016181a1c1d1e1f2339587172706c5d606f7071727277777e7c7c7b80838283888d93989ca4b5b91217191a1a1b1e243f5e6f74716d5e6f95aebcbfb39f8779777a7b7a7d7c7d82888e919096a5b9b515161819191b2649636e6f6f696793cddcd5d1d3dae1d8ab7b777d827c7680878b8b868b9a9ea4b4151617191a284f686d706f656baadcc8b4b4b8bec2c7d3e3c4857d7d7f7c81858486888f979ea0b31515161a31566b72746d686b9edebda4a5a9b0b7bec2c5cce1c1817b808286807b7f82899499a4b016151f3d5f6b72796d62627ccfcc9e9a9a9a9ca0aab8c2c5cde2af9e9088888179797d858d949eb0192248626973756a65616088e0b19896938e8b8d939eafc0c4d7dcb392898680787b848b9095a4b22e526b706b71615b5e5e5492dfa3948572655e606b7f95a9bdcbe5ba888683797580868c919eaaab617b716c68615d6159555293de9e815d51555d5e5d5c7192abc2e4ae877e817a7e85828893a0abaa77726b65585e6d5b504f557fde9b665b6b7e85888b8269789abade78788579808683868991a5aeaf64675c58677767564d4d505ecfa56c7f8f989b9c9a9b947c90bccf5a58827c81838991919a99a0a6675b6073837558554d4d4e4a95cf979aa0a3a2a2a2a1a19395d2a14c53648a8382888f959387858d606a7c828069514c4d4d4e4852b7d1ada4a3a2a2a3a5a7a5becc5d4c52557a8a86888a898b88817b7788867d7e624f4b4d4d514d3f53b7dabeaca5a3a4a9b4cdcc70404d4c353c4e6f7b7980848583808f8d8383855f4f4a4c546a5a45434088ccdbd1cacbd3d2a454493f4e49170f125670737b7d7c7a80908b868b8b61544b516762544b433e2f43678595907449314f6649504a170f1258716f746c70727c899290958b6a614c595b4c45343c382e242222221f20304a444948514b180f135f796d636668686d988f8c8d7d6a6e4b504b40341f1b2d291e1d26272b393e2f263b454f4a180f135c6f63635e6663657d7b898b7257754d4a413628181644502c1314181a375b51312f3e4e4a170f1252655c5e5f676b6e7c8c8b8b7643755944393122172b616f210d0e11122343664120294a4b180f11486258596168707484948a887a3458513e38301f163c4b38130e0f0e0b2178b56731204f502019174c5a565e606774748c8c8d8c8c35324c3e3a322116334720150f0e0d0c3086875f44244e57504d38565d61646767706d889190979543164a453c3526171f281b1b1311100d267492632a324b565b483d565e5d6264696b6b8e92939d996b142a5743392e1d1411141511100f0d11666231353c4e58532f495e5c5e606362626d8e959b9aaa982f0e3b5d43372a1b120e0d0d0d0d0d0b172b282e4654562c294e5a606161645e666b97a3a3a9aaa760110f3f5f473627140e0e0e0d0d0f1214192c4351582d173951666c6465636768679a9ea2a9aeb398350c0e2e5d542912101415151518242e3b47504c260e2443526d6e6865676d696a9aaca7abc1bbb07f1f0a091a40381f222c2d2b2b323f4a524f35150a1a374b5b736b6b6d71696a68a1a7b1c3cabfb8ba6f1c0b090a1521374d5253525653462e160a091328476376796b6874756664609ca9bdc6c9c6c6caba591a0c0a0a0b0e11181e2019120c09080910243c636671716e6e767165655905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc0c0000000000000003093a3f6666e63ee4834e3f3333333f3333733f76d176d1190081190081190081190081190081190081190081190081190081190081190081190081
12	45152137433428084	2026-03-02 21:00:03+09	\\xa0000000780000001016181a1c1d1e1f2339587172706c5d606f7071727277777e7c7c7b80838283888d93989ca4b5b91217191a1a1b1e243f5e6f74716d5e6f95aebcbfb39f8779777a7b7a7d7c7d82888e919096a5b9b515161819191b2649636e6f6f696793cddcd5d1d3dae1d8ab7b777d827c7680878b8b868b9a9ea4b4151617191a284f686d706f656baadcc8b4b4b8bec2c7d3e3c4857d7d7f7c81858486888f979ea0b31515161a31566b72746d686b9edebda4a5a9b0b7bec2c5cce1c1817b808286807b7f82899499a4b016151f3d5f6b72796d62627ccfcc9e9a9a9a9ca0aab8c2c5cde2af9e9088888179797d858d949eb0192248626973756a65616088e0b19896938e8b8d939eafc0c4d7dcb392898680787b848b9095a4b22e526b706b71615b5e5e5492dfa3948572655e606b7f95a9bdcbe5ba888683797580868c919eaaab617b716c68615d6159555293de9e815d51555d5e5d5c7192abc2e4ae877e817a7e85828893a0abaa77726b65585e6d5b504f557fde9b665b6b7e85888b8269789abade78788579808683868991a5aeaf64675c58677767564d4d505ecfa56c7f8f989b9c9a9b947c90bccf5a58827c81838991919a99a0a6675b6073837558554d4d4e4a95cf979aa0a3a2a2a2a1a19395d2a14c53648a8382888f959387858d606a7c828069514c4d4d4e4852b7d1ada4a3a2a2a3a5a7a5becc5d4c52557a8a86888a898b88817b7788867d7e624f4b4d4d514d3f53b7dabeaca5a3a4a9b4cdcc70404d515362827e7b5f48486783808f8d8383855f4f4a4c546a5a45434088ccdbd1cacbd3d2a454493f4e5153586e7370400f0f447a80908b868b8b61544b516762544b433e2f43678595907449314f6649505253566673713d0f0f40727c899290958b6a614c595b4c45343c382e242222221f20304a44494851535456667b79410f0f3a686d988f8c8d7d6a6e4b504b40341f1b2d291e1d26272b393e2f263b454f53545663776f390f0f3b63657d7b898b7257754d4a413628181644502c1314181a375b51312f3e4e535457606965370f0f3b6b6e7c8c8b8b7643755944393122172b616f210d0e11122343664120294a54585b5b5b62360f0f3c707484948a887a3458513e38301f163c4b38130e0f0e0b2178b56731204f585a5c525e5a39191a4274748c8c8d8c8c35324c3e3a322116334720150f0e0d0c3086875f44244e5858573f585d5c595c62706d889190979543164a453c3526171f281b1b1311100d267492632a324b565b483d565e5d6264696b6b8e92939d996b142a5743392e1d1411141511100f0d11666231353c4e58532f495e5c5e606362626d8e959b9aaa982f0e3b5d43372a1b120e0d0d0d0d0d0b172b282e4654562c294e5a606161645e666b97a3a3a9aaa760110f3f5f473627140e0e0e0d0d0f1214192c4351582d173951666c6465636768679a9ea2a9aeb398350c0e2e5d542912101415151518242e3b47504c260e2443526d6e6865676d696a9aaca7abc1bbb07f1f0a091a40381f222c2d2b2b323f4a524f35150a1a374b5b736b6b6d71696a68a1a7b1c3cabfb8ba6f1c0b090a1521374d5253525653462e160a091328476376796b6874756664609ca9bdc6c9c6c6caba591a0c0a0a0b0e11181e2019120c09080910243c636671716e6e767165655905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc0d00000000000000f6285c3f6666e63ed7a3703f3333333f3333733f76d176d1190081190081190081190081190081190081190081190081190081190081190081190081
\.


--
-- Data for Name: source_states; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.source_states (source, timezone, gap_s, accepted, skipped, dropped, last_frame_at, last_heard_at, error, began_by, things) FROM stdin;
yard	\N	300	2	0	0	2026-12-30 01:25:52.243471+09	2026-12-30 01:25:52.243471+09	\N	\N	t
gate	\N	300	7	0	0	2026-12-30 01:25:53.219539+09	2026-12-30 01:25:53.219539+09	\N		t
north	\N	1800	3	0	0	2026-12-30 01:25:53.720357+09	2026-12-30 01:25:53.720357+09	\N	\N	t
house	\N	300	4	0	0	2026-12-30 01:25:55.134582+09	2026-12-30 01:25:55.134582+09	\N	\N	t
\.


--
-- Data for Name: stored_deployments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_deployments (id, source, site, start_s, end_s, given) FROM stdin;
1	north	North	1772323200	1772582399	{"end": "2026-03-03T23:59:59", "name": "North_2026-03-01", "site": "North", "start": "2026-03-01T00:00:00", "camera": null, "source": null, "outages": [], "latitude": 60.0, "longitude": 10.0}
\.


--
-- Data for Name: stored_things; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_things (id, frame_id, concept_id, named_id, prototype_id, captured_at, seen_at, confidence, box_left, box_top, box_right, box_bottom, is_verified, source, raw_label, is_confirmed) FROM stdin;
2	2	4	4	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.8149	0	0	1	1	f	house	dining table	f
3	2	6	6	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.5946	0.2808	0.0448	0.6996	0.7213	f	house	cup	f
4	2	7	7	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.3745	0.5273	0.1777	0.707	0.8223	f	house	spoon	f
5	4	5	5	\N	2026-12-30 01:25:52.220661+09	2026-12-30 01:25:52.220661+09	0.971	0.542	0.332	0.8721	0.6914	f	yard	motorcycle	f
6	3	5	5	4	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.9795	0.142	0.1749	0.9294	0.9132	f	house	motorcycle	f
7	6	9	9	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.95	0.06	0.45	0.14	0.7	f	gate	person	f
8	7	9	9	\N	2026-03-02 21:00:00.5+09	2026-03-02 21:00:00.5+09	0.95	0.1933	0.45	0.2733	0.7	f	gate	person	f
9	8	9	9	\N	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09	0.95	0.3267	0.45	0.4067	0.7	f	gate	person	f
10	9	9	9	\N	2026-03-02 21:00:01.5+09	2026-03-02 21:00:01.5+09	0.95	0.46	0.45	0.54	0.7	f	gate	person	f
11	10	9	9	\N	2026-03-02 21:00:02+09	2026-03-02 21:00:02+09	0.95	0.5933	0.45	0.6733	0.7	f	gate	person	f
12	11	9	9	\N	2026-03-02 21:00:02.5+09	2026-03-02 21:00:02.5+09	0.95	0.7267	0.45	0.8067	0.7	f	gate	person	f
13	12	9	9	\N	2026-03-02 21:00:03+09	2026-03-02 21:00:03+09	0.95	0.86	0.45	0.94	0.7	f	gate	person	f
14	13	3	3	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	1	0	0	0.9121	1	f	north	animal	f
15	14	3	3	\N	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09	1	0	0	0.9121	1	f	north	animal	f
16	15	3	3	\N	2026-03-02 21:00:02+09	2026-03-02 21:00:02+09	0.715	0.1257	0.3621	0.1839	0.4661	f	north	animal	f
1	1	11	3	2	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.9524	0	0	0.918	1	t	house	cat	f
\.


--
-- Data for Name: stored_tracks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_tracks (id, source, concept_id, first_seen, last_seen, frames, best_thing_id, best_merit, best_seen_at, votes, is_open) FROM stdin;
7	gate	9	2026-03-02 21:00:00+09	2026-03-02 21:00:03+09	7	13	0.13435	2026-03-02 21:00:03+09	[[9, 6279]]	f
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
2	house	\\x29793e3c9e33fb3b41d7b7bc544ea1bb35d1bcbbb1c3023caf2ebb3a9de553bcb93ab43bd35df7bc403385bc3404f33b639e9d3b1fdbd0ba02aa0c3dc43bac3b13861abcdb8464bc2650a83b2558fa3b0bd3093d3f1390bc0151643c35db213cf786dc3c60add5bcb1e8593cf83fbe3ca928d1bb196c233ceba2cfbceb1fb7bcac0200bc170f0dbc699107bd49bc963cf4cf05bdde69a1bc9049293bfc70d5bad2f01c3be6be3d3d74d437bcdb83debca01c233d4a2eae3cb9278bbb13dc533ce8644bbb616a8cbd56131fbdf75420bc2a3812bcf88f093baa8908bd6ed68bbda35f00bd74f9ccbc3e53f73be0896ebcd274f8bcd6de4a3c69dd973cd0191c3b2a9ae5bc2fc1b73ae602a2bb4134c0b92d7332bc5f48febc6241983c5c77553cd884babced216a3cbdcf3539b816ab3cb010523b8ac98d3c3913f13ea67ac9bcd435033d59ee9e3b744ebb3b0cabb9bc29efd83c352866bd820473bc55945ebb16f9ad3c06f591ba3a7bcf3c27debe3a1622e8ba21ecc93b0ec39a3ccd7e2cbb02c6a8393e09fb3cb68c063b9bfbaaba3d51ccba93c578bc7974223c5775153c78d6de3cb7afc2bc13b59a384f5e17bc8fb256bbb7ab5e3b5f73b0bc1bd4e43c4777acbce53a80bbb7201d3c68c0c03c5adaa83c34041a3cb5b7babbe32bb5bc591c42ba99f8ac3ccb45463c11e1133ce6cba93b284de73c971dcbbb99a7923bcb78e93d9ae611bc9bcb123d6c552ebc8e1c6a3c279f80bccb1192bc563aebba1c1301bc4cfabfbb58bd233d4fbbd33c28719f3bc4938a3ca447a23c432d16bcbbb98a3cfd4689bc77d600bc8873843cc58d2a3cae20c0bbb254adbc66939d3bf9f1d4bc002f9d3e8e1b75bcf3144ebb13ad0b3c18f6bdbb6bf8c63c162a893ccd9900bdab5107bd11e11e3df1130d3c3ab9a13b3042a1bb7b451d3da7da3f3cfbc5573c6c07e93cd9e808bcfccf563ca3970abc07a711bc628b823c8b228b3be98f9abb87e488bc88f696bb2c0c3fbd6ff4b4bd44b8b4bbd63b493cf1e623bb8dd5aabc30c1193d820180bdfe847b3c30e487bcae1e9abcf971c73c9caaa5bc0ef54c3b8b95cfba1166633cd5b114bcfa7867bdbc1b88bbba2d753c7a030e3d2ef2783b61d595bc6a2ee9baa2bcfc3b8ba83b3ad7319b3b8833f23ab7df2fbdd5e8923cae6d453a0f6a94b9629fe4bccfe7ad3cff8f64bb2a838a3c2a4ba33bb84d11bcd04c273cbf408f3ba4fd8b3cd7e3453b44361abdffd985bc050150bb4d804bbcf7ee03bc0c365e3c376dc2bbcf68aeb8b6df5bbb6efa03bc2ab9b63b74ba6c3cb120773cc41f98bad2d0203c5301883c0c3997bb2cae5d3cb6b201bce036723c84205c3cdf66723c026747bb6b2e4f3de507b93c27d0b5bcc789813cd2cdc63c28981b3c54cc19bc5d9fa33b063826bc004a48bb22ceeb3b91096fbcf0ec16bd14353c3c3532cf3b7fe697bbecd6f3bcb267533c5a79f73a398195bc20c8f4bb456c9abc18a9c53c0d8f81bc0e92783b7e476e3ac5680abd40366e3c9fee90bc7da70fbdc7873c3c91ff9abc61ac163cd498bb3bcf5397bc1e8a47bcfd0227bc79e08dba51dab6bc1cdd163cfeba223db02bb1bc8e874f3c6297343b93cb5fbc54cc1d3d7aa2ec3b0df8dc3c737aa2bbea99903caa2d1a3c17d8123ceed3d13cc15420bcf98a143d205d96bdf2091f3cdb05813e5c3f983cb963f53b0d105b3c0591dcbaa549e83a726a8c3babcd60bc3ca5833c14187a3cddb9abbc40ba4abcfc955e3c98ae153c424103bcf2b79b3a14771e3dfa87c6bb59891dbb5b446ebcc852c33ce06c813b6899dd3b02d387bda506773b2ae4063ccae053bb245adb3cb7ef53bd3185c93c91b6e0bc02ff79bb7914c4bb0e6b1bbcedee4a3c5f1bbc3a2bf8daba4a55a4bc35b2fc3bbf7dcab9f9999f3b370b5abbdccc2dbb4fa6afbcf36de9bb3c6eb63c67f27d3db932143d925056bc6aedfcb9f291c9bccb0f653c03a6123c469f973b7b1b84bba4b197bccc07c83b696755bc90a647bbc84613bded8181bc9a7c2bbd830fa0bcda72623c930eeabc8327fbbba20493bbea64093d57c81c3c8091a63bf733dabb71a00d3d02141f3b5700043d670281bc7ebda33b5ad1673ce3e009bd3ad596bc18ac19bbc9f2393cd3a3b2bce53c00bc80116f3bf496f2bc0a9513b98aea833c07629b3c615f7d3cb46edf3ba4f2393b7030b53c5bd0bd3cad4477bd2ab449bba2c0463a83685d3b9009a33be8171fbacbb50f3cfdd1a03d497373bcc54491bbdd0b0cbd03b28e3c093680bc7fb5e33c42c8e03c27638dbb01ee373c4e5cf4bc0eaba4bca49829bcd29bb2bbbaeaba3ca89a01bb4cd41dbc72709b3b36bc343d2ab6a63c189ddd3c7d7dd13b62db083c55d685bded52adbc013dbd3c5ef4893cfd3c6dbdf5f034bb7a622a3c72b95e3ca9f4d73cda6536bc0a9d83bc0263ea3c44f134bd650b6fbbf68d1bbc23ed893bb23840bcd97a32bd594d4dbb87801d3b2516b3398d929dbcf092c23cebac993ca18570bcafcc92bcc7720abcf71b9bbc093dcfbc9463653cf1f31e3dd9ac6b3cb54955bccb7bd0bbe43ccb3c4d85e338eec8333cba9b6bbb637aa03bbc51f23cb1094dbcaadaa4bca45f583a2df4e4bbad973ebdfa1bd83b9016e83c9a77283c2140643b6aa706bcb272073db340c1ba0dcc843c0533c0bcf7644ebcc993103c24d5c33b241f083cdf606a3c65df8cbc06c83dbde372813c268f6b3cde45ec39b1a69f3b87cba53c1f37b7bccab98eba21dfc9bcee40d7bbb6e890baca5b5ebca8d12d3cf19338bc8f4da4bcc5ad013ddc7e35bc11889dbc9b86903b38485e3a4e26ae3a4e48f13c5797853b603b073df7e5f737f0f952bc4c62253c78d75ebb8a0e8e3df1944b3c7beb563cf3a5283c677c0c3a05d88abb1a73683b650babbbe114ae3c8ce6623c90a73e3b8ab43d3dfa17e23c362ce63bd59dd73c28061abd990f633c66a008ba1d5ecfbd1483023db16d9c3be67f49bd78dc36bc766dd33c413fa8bcbcb2c1bc0d942e3dd34a243d918d1bbc16db6abc0643083d0d25f6bb74add0bc21b604bc118f19bd473487bab4f2aebc2add253caad58fbc52a666385c5989bc5be08a3c43ae453d0e20983b1807f3bcf230863dd83e0b3db6b3bfbc5e79103d98c9babb742096bc9fd790bc53a1423cd730e6bbbe0689bc13e4d2bb0440973cee03013d4223bdbc403c98bb8cb04c3c6258d5baffd12abc48f634bd81fd51bbbb2892bbcfa3beba74bf0c3c4fdea83b31aba13b23ab923c74a1873ce675d73c8e2ed73a55b3203bf8c726bbda077abcbc0a463c5ffb42bc24edb63b692f0b3c282eca3c9315e5bc43ea27bc18f5093b0c3e5a3b8b5ee83bae20133c8c0bdfbb6d72983b38740bbbac53653dbadfb5bbe4ad143cefd443bd0e296c3b7bfa143c8076643d1bab2b3d6764acbc7af1763c2179a83bd902d13ce2c0fc3a69dfc3bc0f9a4d3cb5d760bc02ab8b3cce323ebc0527303b6c17ea3ba7a4873cd301b7bc130fd13cab54163d8fc77abceb57ffbb71ea2bbc8fd7893ca494beb9439785bde765693ba143d83b91627fbcfb564b3cfc59f23ced13b93b5d74cabced1782bbc272823b0bcae5bcf9a9cd3bb257073c7eedd73befd2d5bd34e4a8bc9916873c0c058cbbf2972f3eba10d73bfe55043cd3a04dbbee6a81bae34dad3cfdac96bb23abd33cc95803bb6bb7b43c342841bc11e3513c3e62f23b8f17ea3ce3e223bd1bc34a3d1f711f3c7e2a76bce98830bc7b7a01bcda7bb1bcea6ac3bc70c58fbc78ac0a3c23f6a73cdce5333da72011bdd71199b994bc383c4f2109bcc3fadc3bf2f1ccbce30f0cbcee7c9b3c496d6e3d896784bc760b073d764f653be421a13c517b8ebcfac889bbde9207baae3b5cbc95b8673c5b6826bcafb6343cb5839b3ac09c473d51aa193c7ecf5f3cfc55af3cc94794bb38c97dbb48ec513c2f34b23cc85823bcd14699bb3936693cc179453d9633653c31f58fbcacf1a03af47b38bcaf59b13c97ced5bb9fe7013d40a387bbbc4a15bce32ec8ba88c0cfbbd2866ebc6ace873b6195353ccede8ebcab19c4bbe8e1283c715aaabcd1b5ec3950e7503db94bda3d966c633cd671453cc6070b3d734625bc8cd5353c038a54bbc2b57bbbfec4393b8e30f83b4057373c38f1a739a51c9b3baad600bd8a084abc196094bc8a35a23b6dc204bdbd7317bd3926b13bc239c7bc147990bcc68713bbcba9883b34de3e3ce4efe5bc109ad33a4b584fbc0522213cd6e181bc0a15ed3effb5163c4feed0bc4980b6bbe90283bc9583633c488f833c228a1a3d5a48873c	1	f
3	house	\\xd7ab723c3f0342bc564f3cbc9c36d7bae25bbd3929edb03aaf6f253c7a2ff93cc270a63cb416edbbb3aee0bcd1e2ae3cbe5e2cbc0c3722bcbe07033b4c971bbc7527673ce7687ebcef62a53de248173d782a0d3dc64948ba5487263dc4d7843c7bab01bc6159d0bb3f2c003da2471c3dfae29f3c46aa8d3c2b33093dd5842a3da26804bc83f046ba76c34b3b0d3758bb702be53bcfa9dfbb11d08cbc269e3f3d35035cbc0ac150bc2dee5c3cb1bbfcbc1193e3bc64f1caba4785f1bc962fb5bc8740643d324a5cbc5ab7263be6a4be3c571d823c9e01443cfb4f2dbd51c52fbc93111d3c9516e33b88ab4ebc5c3e173c0ceb0eb9404407bbe7855f3d28ca443d9f9f783d6b8c08bc41d8ecbca3d01cbdc6a6413c9ef8b53beb13c9bc39d8983b9012293d4b2a913d5b31663c1799f9bc0bb59c3c9a6e2e3c971ab43e8988aebc94187d3cd402f93c0459453b54af8cbaf13a003d9bac9ebc991394bd3c49a9bac95456bc611a0f3b0f4fa43c361000bdf3d5cdbcea33a23cbb2eba3c8a63d53bea0123bb70dc56bdb31be0bb0594eb3b7d7b9438d6b4693c83feaa3c8d5b8d3c50fbce3b57471dbbc79fb4bb1f99ee3cd189053d6be407bdfd95543a55498ebc5f7b32bc057e03bd60a97dbcf630463d987c07bdd55c1c3c6ab2263c655f2abcb11df1bc1b6e18bd6bb0a33ccbe2033d3bdf683ce6aeb9bcdb0a013d174711bc7f709a3d299e763a12edd43c3c45fdbb8b89083c2265483c70e211bd4f77d33ceb7141bddb4f8fbc4aefc73dc4a5bf3caa3b9bbc03d7693b5a2564bc44d905bc73dab0bced80a8bc7b0d03bc937a78bc68980e3b174da83c618dbd3cd1c35b3c44ae4ebc3d8d823ea1e29e3cce545a3cf65adeb9dc732c3c52fba5bc754f4d3cbc6f2cbc478ac73d5918543d7606d93bbde13dbdf93c5f3ce7c10bbc0697babb13df143c487413bcf237183dc8eb4a3cf57a8abc136aad3cd864a23cb62e9dbc260a8abc382ba6bc7926cabb3ba6efbbebaf18bddc352ebd02262e3bc26eec3bbcd09bbc19513e3b3a90f0bc21e736bc148998ba038a953cb721963b8bda44bcc253033d65c9c53cd78d88bcf43152bceb18efbc2aabd93cea4e8ebb3797943a747f9cbc234bfdbd72d4f7bc0654bbbc252a71bcd06396bbeee01d3c584d373dcf104b3c5020e33c4ec0533dcb0e03bccae5063ca26f37bd736899bc486c973c89600b3de369b7bc2e0b423c3b012b3ccedee0bcf44d04bc3f089bbb01fee93c8129bb3c1838d9bb2912cc3c270eb63b67af2a3d09d15b3ca5b23a3df99cd7bbd7b8f53c28f7503cd5e733bc8208783c46e498bcaf6d93bd8197e5bbab445b3cdc750f3a440d30bbc9cd023bee1a323ca1c0993b0fdc113c94fc2abd6321443da88c693df10a22bc995c10bda31464bcb382333c659d933c62d9443afbdb453c3c72f4bbaabbf7bcb50ab3ba9bbf56bdb2b49abdc24314bd19a0923c5e8989bca9186b3b9e97fabade31e83cb10055bc279bcabb55f10cbd79cccebc1f909abb84fd03bd1a6bd9bc5ff6febbd9deedbb70e5aa3b5f1440bcb6e8adbc4e75b9bb25c69bbc444683bcd2b8223df392c23ceadc733de3560ebce6f3d03c63f7ffbb4380b43c027e333d692cb5bc1c762e3cbbf1b33c1c5017bcafbeff3cb798883d8cc797bcec8c9cbbe0a4ce3c7b6baebdfa206d3cb2f32c3ec9138abcde651fbc1aabd5bcca2685bcba69313c9db79c3c821e09bd70833a3de305ccbbb0e0693a0e16833ceda9e6bcfc87043d2910213dc1eea6bc5d737c3dfbe3debb74a28fbca57414bc99972d3c39ee3e3c1027c4bcc8972bbdf6bfb13b84329bbb8faed83bf386053de88d71bd9bc5c53b1ca2893d2211263cbf9a0e3d045d903cfa74f5bc28158e3c5ebb94bc73be883cf0ad17bd77dd11bcf6dc133dea4a0bbd141b903c3412babcd39a0c3d7cee033cdf4b81bbccec97bbb963aebcf16a9bbc88efc73beea061bca44a113d9d28b0bce6e7573c10fab63ca2833d3bd33aeabc266083bc2260633d50313dbc9ee4a43c81a9bb3b24e897bc3ffa773c1e798dbca6f64fb899f7503dc375593d67dac5bc6c66d3bbf1e40ebbc7e8d0bcf69c0a3c23520f3cff1e2bbb789b03bdf117743c3c3218bc300825bcfd7d2a3c11fbad3cee6fdf3b89d613bdf9df17bd81dca73c0b39a1bbaf7ee1bca76113bdff240c3d030dd63cfa126ebd5730e3bc26541dbb9b3b99bbe1f956bd5373333c43ff14bcf51d69bcb73651bbf2b66e3d71ef323d23b4e03bf9ff143d449e143d324b0dbc47dcc03cd36dbbbca54d203d6b7c50ba9263203defee263c60a17c3c104256bc68d3203d6e4b483ce1293abc74aa073c2b96d63cdbddfe3bf01971bbfca3c13ccaa798bbfcd1873c556bd7bb7f3ec73c61502e3de859d6bdc1239abc82ed0f3926d4103d90711a3d08d47cbbdabcbf3a1ed38e3bdd0c363cd1b6d23bfaf6b0bc23f5213d27fc53bd71af00bd261e283d5d397bbdd34a15bcf9d5a23c858ff93ce671ad3c4550a9bc1265bcbc1606c0ba54e8f63b801341bb5976773cd67fd83c4b67803ce3a5aabc001cfe3c651df4bcd844ad3c59c082bcde9e42bda43a5dbc5ccdf5bc98ef073c93fc043c3169b03b162981bc5d760fbc77caa4bc310aabbcd4c914bdb733413cf23f8b3a29f5993d52062a3dc04e8fbc0959c2bc13a2b8bc9f3e5d3c57b367bdf969663d84b13dbdc3f3ddbccd842e3c84f8b03c3fef2dbc55d421bc93dfbcbcf148913a31e21f3db2fbb1bb74d5393d686479bbc4cb2e3d5a17bcbcd17d5cbaf8ba00bc3ce12bbc87c19b3c07b246bc4853653c7d180e3d88100f3d359e81bbc45a913ce217f5bbbfcc34bdaa1ed8bc2e5261bc5c69a1bd5800b5bc3695a53c6d2cc63be7cba9bcdd6117bd4ab1dcbcbdc08e3ce16347bd50c301bcc105b2bca5ecdcbc99f4acbb739a0d3e1ae5873cc8ec1dbb026b08bdde14963a8a3e443c3e3a95bc4e95a9bcf5e8253de8b8e1bb8f425ebd84a201bda2909dbd6c68833ce3416a3d3b27b0bc3a8d40b92d16d13a31574d3bd30dedbce68e5c3cd62f48bd788cccba93a5923c49ab73bdf60916bcb978de3bf43f69bd0a23923b0dbeecbcd82a06bcd2c6933d07518abc751359bc022c83bdb606813c36a044bc6f38313d27dff7bc702d893cc223d53c415eecba310dbc3b4c6937bc7d1bc7bc3aca583d2c24293c2a39893d42bf4cbc65289d3c434db33cc014fcbb99ae61bb3e95483cc6f53c3ad21a25bd53ecb03c027365bcd7531ebc3c173fbc2555b0bccb2b983b281d0dbd8d38bbbc278054bc7f2b133cdcf41c3ca4f6ab3c567b4d3dc0960b3d10a4103dd97adfbcd4c7293cdb21dc3c3e33393cea7380bc971a893a6377b33c13f1a5bc9f0385bc313b463d7c64c4bca9fc73bd111659bd1e53033dbfff453b791e87bbc89e0dbb5a3d123c5b44293cee86d03ccbf383bd6e9e1fbc54a13f3c09f3503d6161673c8aa4483d5253aa3c5b70bdbc4800373b1100d8bc5601c83c745314bd5c62bb3c14a6613cef38bf3c637e5d3dc66eba3a30db2b3c5c46c5bcb4411d3dad9a3b3b970bb0bc38420c3cc174db3cb297ae3c4149693d9d4ed9bb66fa113ced1e6c3d7b59c0bc484c0b3cb157283d68eb09be50ead63a19e5cbbc7d1d3c3ba280393ebd782b3df78be5bc7d39a53d2366a63c64a23f3cf82c02be1a70dfbc3aead8bc6e8b02bc37dd083dec54fc3ce20a88bc40d3acbb37449abd928327bd10e0e63cf123ffbc2af70ebddd5be4bb20c38fbc1a02bd3c712e6cbd7cf50c3d75fc553cdde0383b675d3c3dfcdeecbbfd7efcbce72140bc8ae0073ce544ee3c2f2483bc1a2c46bd77480f3daf53133c1fcd99bbb2341d3d7cd0c2bc53f32e3cbaca773c15d1913c59ce223d014e0bbc437212bc2db06fbbf1a19ebb142d0dbc23a2f33ccb415b3c7b56f23cc5071d3cc21671b84ecc8e3c133f2f3d28853cbc7bbe6a3c40a59d39932fd9babf90993d429916bd5665a7390dcda2bcf28d63bd66dd51bc81bd413d2e93803cfd27c33c79a3603d34ad30bd595b8e398fe4113deeeb9b3cecea6a3ce71291bbfbc416bccbb9283d51c8433c26b9e23de7d8aa3d07dc13bcce30423ada6b77bcae52a93bfb20b1bc7fc6a2bce428ad3c3e7422bce52791bc24c3dfbb93ef553c3ec262bde98e43bd7f4b7abc8ae1523ca08252bcac180fbd268ec03d977f7fbcf0bebabb14d539bd6851f83b51acce3cecd660bd58011fbca2eb5c3d041c743db0ac423c45de10bd67e0833e6d869abb22dbeaba32e0abbc59ceccbb3b9b27bdb87782bc649a2b3c56e96f3c	1	f
4	house	\\x12b79fbb9b7582bcf807a0bbe7535dbc017d0a3cfd58a3bb36cdd93b6a04db3c11550a3c3a2c4bbce30bb5bc6dbec03ccbc819bcaabdb8bca0034a3ca1d3473b5b3cf63ba4060fbdff78c53d0b23133d65ecab3cdadbf0bb9d4a093d926a843cc9b00ebb54341cbcfadac23c4375193d94a87e3c83afd33c1b4e04bb6423243d8525fb3b07d4fa3b1bf482ba65ea9ebac29a57bbe31dc33b25572cbc623d2a3dd0547cbca2fb54bb6876ee3cc70b24bdcbc9cdbcf477b3bce201c8bcf6bb07bd4b9f2e3d4d99ccbc47df073cd095333c675e5f3c6ea2d83cbc7148bdc47d97bc85214e3ced00a63ce00b74bb35324a3ce17c7bbc448801b99157483d4558f33ccfae873d258bb7baf993c6bca11e18bdd9a5233c2ca5aebb3eda3ebcafa6a43b29487a3d4cb58d3d3135013dc34d03bd5dd4913c3409e83c6de8b13e8e1da1bca28fb83b14fa9d3cc42a45bb89a65abc010eff3c7374dfbca5308cbdfee85b3cac81cbbc6cb7d63ba173043d76f7dfbc8fb9fbbc30fa353c0134183d38d8f5bbd71b06b9db407abd424fc53bad3f113c3f3234bcdceada3cc6f56a3c0462963c82b4aeb977b847bc30db4cbb9fc6563d5f0ee73cc94997bc7e227d3c34c25ebc782809b896b33cbc4e54b3bb787a1a3d84ae2ebdbd372c3c9eb1303cd67efabc255d50bc4680ddbc2ee08b3c4853d83c1e06b33bd8efe4bcaea2fa3c8943acbc3b38e33ce126d43b1c9bc13c1aa862baacb46a3c8d960a3ced0f3bbdd100893b045ad2bceddf94bc027cc23d796d4b3c3d471ebce22e9e3b2a64e4bc5b01073c996293bc57a43ebd7d7c6abc8e64f9ba1dc6983b1539133c87125c3cc1729f3c3fca41bc7d64873ea5675e3c25cc863c7a339cbb48d1abbc5368b0bc1551f43b511391bc2dddc53d11a5223d7d88463bddc247bd2c64ae3c9e8959bc6c33793a475a333cd15f52bcb0cb363d54bf943cb146a0bcb98e983cfa74e13c53342ebc12454bbcb6f5dcbcbd7b7e3bb13f86ba176384bbc58f4dbd96e54d3c02cc46bb316b92bc8fc4cebb34aef9bc16573bbc318533bc60b1b03c161a7fbcde029dbb3e05143d5ec01c3d1a7061b95d96043b2fc0bcbc0d0bdc3ce6c3d7ba35dc343cf822a43b4a1dfdbd6537c0bc0df94abcca77cdbc0ac6bfbae264443bc7c6983df3a83b3c74553d3dc1d2503dd24ca4bc1726d83b82b053bde8b0bbbc8e77883c3cd8d73c29bbb8bcf9e8e63bd3d6053cc453d0bcc1be86bcfda1a2bb7c0bde3ce9d48a3cd4af243a931d083ded6e343ccb1b8e3db9db0c3c50513a3d42ce4b3bc567ed3c87a7343bd921af3ba30f153cfd7d65ba2cd2b2bde14c95bca98f16bba35a7ebb26e6b03c52e49c3b899a4f3c6686a7ba1285223c446b4cbd7aae213d4fbb5b3d5db754bc932505bd3f05d439af29203ceffd8a3c02a07dbcfeceae3c0410df3b75fc34bd96e51dbbb5ad42bd5d1e7fbd10f033bdafd4053c98efc8bc18e6923bf7f0fbbbbdeba63ccd5ab6bb22479e3c72422bbda9f4edbc4ad963bc277fcebc417aedbcd9d0833b08a7c3baf5ceaa3ca07e04bcc7975cbc64ec30bca614a8bcd6389bbb3a4bc23c8e9fbe3cde77143d598169bbd804de3ca5e1e6b8b6d4803c5bad233d7f8b0abda7d6763c9d599b3c3a39073cdae5023df1f1723d09a484bcef2e9bba475dbc3c1fc552bddfbe9c3cc4483e3e896496bcc97ba8bc6b6000bd4f80e1bc93233a3c630ea23c69ac1cbd530f1d3de713b7ba73ec2c3cdf35163c0bba8dbc4706af3c259aee3c49890fbcaada643d4cf3d6ba9065d1bc3beffdbbe8ad803c5230423ceee75cbc411312bd0e1c143c39d2d83ba1a6873c9aec273df78adebca7028a3be34c363d92b28fbb1d72113cc002fe3ba935d8bcc812723c7a0791bc3de5653b36c62ebd68d597bc56da023dc441d7bc481f9e3b0f6704bd3b41d23cd6a479bb5a809cbc363e293c09d496bc317596bc32b6ab3b1cdf0dbcfc6bfd3c84b0cabcf849833c7ae50d3da3024c3cb1181bbd35d090bcaeaa703df34d92bb58fcbf3c52ab79bbfeca49bc5040813ce8fc303acdcdabbb732ad83c9bbe5b3d3c168fbc6ce045bc5f4a543a1d631cbcec83c23aab8b913c1e4dc6bcfc1c03bddf8f613c0325b2bcb9c6efbc2d60f13bbc84a93c097b1f3cd4b719bdb3ae61bccc32be3b3347f2bbeabb60bcbb6e1abd707d013dc9b5f03c3c1135bd2881aebcd94b31bc097c5b3b4103fabcdf93423c1ac06abcb21c86bc91c9e6ba93e23f3d8cef483debdac93c2048043d26d1183dc06accbb0d8b063dddefe8bcbe0eca3c5fe9c93c8557763c9a88403c2ab5493b62d49cbc0634453da84d4b3c6d4860bc2a1a8e3c0013aa3cef72f33cbdda3ebc9094ce3c646ab63bcc1b773c3a7038bb4dec703c15bf0a3dd4c78abdeb5fc6bc4d447e3c90ae213d4640373d12c16a3a038a72bc75ed563c35862dbb06d4953c2227bcbce7fa0e3d9f6c4cbd071f16bd765c293d020304bd73a50bbb5a83963ca1adf53c50ead73cce7066bcfb6f90bc5352da3ae93d8f3c692171bbaca0c43c04f4183b0257863caa4cf6bc04e7f13cb760d9bce825623cbb7566bcb46047bdabcacd38fa098ebc880b963b406fea3c55fadc3b5736c9bc5db1a23cd7c269bcb5de25bc972d4cbdc6e31e3cfb6a98bcf5bb903d7aa1b13cf904e3bcd2f5a7bcf36fd1bca10bc23bbb7349bd232aa43d9f9c21bdcdcd0fbcd8bfa53c4702aa3bcdeb93bc392092bc16117dbceb25223bb4ea393d971c8cbc74d3103d726ae0bbfb7f403d111822bca9a0b0bc77c134bcd7e5803ba54c70bb4126cabb3b67273c61a4e43c68e10f3d0b2d18bc7ed6643ca6b5d1bbb161cebc75abc4bc23cc8fbc523090bdc3b7dcbc8949ad3c0a7d403cdea6c4bcdbb005bd6d66c9bc3734953c78a8cebc300215bb53cf5fbc2086a4bc82ebb5bbd8a30f3ec97e273c41469db9f04c67bdf5fb8b3bb632033df39fb1390f360ebd5f22de3c364b3aba451950bde17de1bc746797bd3235273c44ab713db6ccc1bcb6cb89bb53bf593b01c9c03b52dc0fbd4ed8cb3cd4312cbd3f2ff73bcbdd6b3c835b47bd5d7f36bbc25b20bc1f511fbd257e583c559cacbc58cca2bb4cc9973d88f9cbbce4f55fbc28b9e5bc496a953c792eaabcc1d7ca3bd05308bd6766bd3b8bcfd43c9ef33cbcf5459e3ce14285bc5778e5bc619d673d248c223cb7847e3d4f77c7bc0599423c2a65183d696e11b9b9e639bcd11b423c37a02ebc38d57abdae9c9b3cadd739bc610f43bc212b34bce653cabc8a88903ad56dd1bcff4114bc189494bc229f043b1539ffbb7b2b253df256293d6a1f543cc7e9113d6aae6ebcc883df3bfc41ddba4f0a9e3cf81a8fbcc44b413ab690283b8a3aadbcca3a99bcee0f043db79e59bc323b78bdf20710bd0a17d73c6c309dba6e815c3c0206703c88e9483cf5a49eba207ac33c418b5cbdde0f2fbcad93ed3cb909343d761a7e3c400f243d421ec83c6574dabcaa7ab13aa09dbebc1a9f163d4c5af7bcb9cbac3cbbdfdd3c4ec1cf3c6e82663d1930ba3b9e08203cf32b0dbc3ab3153d1fc8613c82a4dcbce6fe8bbb5ec7a53ce3ba003c4a14663ddb6a30bdab49963c74e3653d15accebc8e50c03b55521f3d2edd0ebe5066813c8554a6bcb6b80e3c0d6f553e212d013dfc8705bd90b6b13dbdac083db32df8bb7cc90fbee5e4b6bbfe7fb7bc0042cabce1a6023d583b5d3c9ea9fcbc955902bc6ecb8fbdca242fbd64db2b3d205198bc8bc607bd9fb7ad3b65af83bc6c29653b4dfa6ebdc5c0c83c3b789e3ccbf6ce3bc69c283d8df3c9bb3ee316bd60e36bbc4b92163c18cd073db554bf3bfe9507bdc1c66b3db699803c49cb10bcc883113dd556233c6e1b723c57da9b3c69099b3bb7e8c93cfc679ebc692f55bb40686fbb8a320d3cc500013c7de5bc3c419e75bb176707bbf6f4553bf457f23aa4102fbbb86a323dc8e6acbc2855803c0d9bd3bb44419abc341b523d8026bcbc03f9493b93446cbcc79033bdc86906bcdd5c533d97ae5f3caa2b023d532b4c3d740a05bd54c583bb83e6213d53fea23c065e5b3c769637bcbf0a73bcb63d5b3df04b893ce62c993d3ec5aa3dd18bb9bcc70258ba9eea90bc7dfcae3bd877afbc2bf3abbc3f56a43c7f7084bc63f6b8bc21a518bc30507e3c724777bddfd534bd934380bcc83f0b3d856aa0bcaa4dfdbcae18e13dcd4f80bce747bebbae7b12bdd26fc83bb9e5403cc15d7ebdb1d0b33a97db563d4b6c863daccdba3c2a2d3cbdac0e913e865df3b70779553acf73cdbc0768fa3b952401bd9480e9bbc2f27b3cee32c83c	1	f
\.


--
-- Data for Name: thing_vectors; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.thing_vectors (thing_id, vector, embedded_by, clue) FROM stdin;
1	\\x0302fafffe0200fd01f8fc0201000901fdfc010209fb040307f90406fe03f9fafefef705f7fb0100010cfdf90b06ff03ffeef6fdfe01f7eef8f902fcf8030501f800ff00fdf80504fa04000601057ff9090102fa07f1fcff06000700000205ff0008010000fc030207fa00feff01fa08faff03060603fefa000603020108fe011ffe0afd04fcfb00fefe0b07010505fe05fbfe0403fefa01f953fcff02fe0705f8f70a0201ff0a030408fe04fefe0401fffbfff3e8ff03fffa0aef04fcfb07fb010004fef1ff040901fb0002000100f4050000f806ff0501fe03010501f6fcfffdfe04fe00fffe020404000304ff04fe040404ff0e06fa040703fd01fdff02fcf60302fff80301fbfefb07fc0100f704fbf703fb0202fbfdfd00fa020bfa0301fc0a0207ff05030207fd0aec0344050204000001fc0404fafd0402fe000afefffc060102ee0102ff07f207f9fffefd030000fb020001fffffafe06110afc00f9040201fffb02fcfff6fcf5fb04f8feff090301fe090109fc0104f7fbff03fafe01f80004050402010606f0ff000101000215fcfff705fc0707ff03f8fbfdff06fffd010c05070202eefa0605f0ff030407fdfc08f4fffd01fdf4ff0100fb0605fcfbfefbf9040a04fcfe070003ff0108fdfb00fef302080301fe090004fafd02020204fbf40404000105fa00f9fe00fc03fdfb09fdfb01000008010900fd03ff1303040300ff01ff0604010c070207f60400e50901f3fd07fafa0b0bfdfc09fef9fef600fa03fb00fb050d01f81209fa0afefbfb03fefbfe0508faff0300fdf4ffff000201010504070001fffc03fd020207f8fd01010202fe01ff0fff02f301020f0bfa04010701fa03fc05fd010204fa070afcfefd0500ee0102fc030802f9ff01f8020202e4fa04ff2e0202ff0006ff07ff06fd030208f50d03fcfdfefafafb02060cf60003fe02f9fe0510fc090105fbff00fc04fd03000d030406ffff0306fdff040d04fb00fd06fe09fffe00fefc0103fbfe03fa000e1d040309fd03ffff0102030001f8fdfb01f7f601f9fbff0103f800fd03fc7d02f9fefc04040a04	siglip-becc61cc2cc9	[4.93, {"cat": 1.0}, true, 133, false]
2	\\xfff6010006000406010607fe0004ff0200fc070008fd000402ff03020405fc0700f6fcfdfffafe06fc0701030c0506030004000701fd03ecfaf4f7f8fbf909fafdff04fd00040401fb000105f7017ffa0301fffe05edff0501f301fefd0301fffefefcff04fd02fffe09010603feff0801fcf900fdffff0704f605fcfbfbfafb15fdfb01fc06fd02fff91b0b05f407fdf107fd02ffff0cfbf842ff03feff0702ff12fa05fefcfe0afd00fffdf2ff090104fafe02fc0304000407010901fefcfc010102f60001fd00090006f806fefb1003090403030107fdfefc0804fb07feff02fa06fcff02ff00fdfe01fefef8fe010b01020bfc04fb0b0101fd03fe02fffffbfdfffee100fdf9f5f8fcfd0204f1fcfbfb0201efff01f8f504ed0b02f504f900040304fb16fd0209fa00f3fe4702fc00f9fcf9f90104fa04f7fd0a00fb0400010103fceffcfe010307050a080801fdf9fa0221fc06f500f809f8f70c07020305ff07f90905fef7fc0300fc00fefefa0a02ff000601fd030203fcf9f70af8fbfdfd0405ffff02fd0b080503fc0206fefb0cfffff202f8060a0409f10302001306fdfffd03fe000afe070304f902fffc0104fdfcf008f70006fe060104fe0b0a0501fffe04ff11070109fa01fd09fef60203fd00040cfd0109060005fefeff000104f908e504fd04fffcfb00f8fc030300040403faff0604fefcfe0007f800030f040204fcff05010507fd1b01fa050404fa060401ea00f2fefa0ef60008020011fcf9faff0704fffffb08fefd0bfe0a00f4fd020105ffff02050e0e00fdfd020a06010403fdff0606fafffd070406080302eefbfa0602fbfdfb01fbfefcf2030105ff04080b02fd0003050803fe0301f803ff05fff3ff01080103fb0801fffcf5fffc07fa02e8fbfdf927fbfc0b0c05eb01faf8090500f90b05f0020002fe02fafc010407fd080006fffc04080104fffffafdfb09fdf803fd00f90afc0101fa0a0102070f06fefdf70402fc070204fcf9f9f6fdfa0003fe0e1b020100f803fa05fdfbfbfd03f60bfa0bff0b0108fe070503000100faff78feff0000fbf7f903	siglip-becc61cc2cc9	[3.26, {"dining table": 1.0}, true, 139, true]
3	\\xfefafe040306fe06010906ff0506fb0103fb0f0108fc000500feffff0002fb04fffb03fffff7fc0efc0c02090e020500fb0000fd02fbfcebf9f6f9fcfbf815f9f90206fe02010002fcfd0407f5057ffafe02fb0500ea040700f704fdfcfffd00fcfffbf908fd00ffff090403010103080102ff09fe00fa0c06f805fdfffcf9fb0e03fbfffc0200fcff001f10fff30401fa02f806020000fbfc48020300090a02f71af40703fffb0dfb04f900f8fd07fefcfbfe01fe0306fe0505fb0c00fd00fb000305fb0904fefc04ff05f505f8fa12000b030401fc01fcfcfe0602000800ff060101fff901fe03010005fb03f804030500020cf907ff06fdfff8fdfb04fcfff7fe02fce70001fbfcf7f9ff0402fcfcfffa0201f1fdfef8f105f70509f903f8fffcff05fb120301fff509f7024801f901f9fbfcfa00fffa02f8ff07ff0001fd000404fdf9f7fcfe0001060a0706fffefef6081902ffef02f705f5fc07ff050403fc02fd0802faf8fbfefcf704ff02f50c04ff0203fffa070301fefcfd0cf4fbfe0004020101fdff05090600fc0605fdfa050106ef01f8020c010ef2fb01000f05f902fb01fd0008ff060006f8ff05f900fcfffaee09f6fe0bfe080a04020806060102fbffff1001fe06f800fb06fdf7ff05fe03020bfc010708ff040200fcfd0304fd02e402ff0102faf0fef8ff0103010206f8fc030afffcfcfe000bfe02050b040300fdfb02fd0503fb1a01fd0a0501fc000403eefbf102fa14f30006feff1201fbf60405fffbfef900f9f9090104fbf700ffff05000003040812fefefd000902030100f8fefd02f601fe0a00050b03ffed03fb0405ff00f904fd02f9f8070504f906071003f9fefc030803000003ea00f50700f50001090304f90906fdfcf5fdf9040002e9fcfcfc35fbfe080804e40000fa0a0201fb0b10f103fe05fe03fdff04040a0109000301fa05080600fd03f9f9020b02f800fcfcfc07fe00fdf6ff0103070aff0200fb01fffd040700f7f5fbf0fafd0300ff091805fc04fdfcfe0400fdfbfbfff208fa080408010afb0301040100fff9007d01fcfffefef9ef02	siglip-becc61cc2cc9	[1.69, {"cup": 1.0}, true, 74, false]
4	\\xfffd040605010201fc0408fc020bfeff01fa0b0009fffc0500fc02fe0103fb0603f9ff01fdf4fd0efb0d040309060701fa09010003fdfdecf8f6f7fdfffc0af9fcfc020301fe0404f6fd0403fb027ff70200fd10fceb020a01f406fffbff0000f9fff6ff020301fcf806fefefb00ff09fefdfd0cfe03f80102f704fffdfbfcf90a03fe04fc00fefbfcfb250f02f005fefdfdf704fefe03fbfa47000703050a03f81af00505fefb0afe07f8fefdfd0a000001fb00ffff07010707f80f00fb03fdfd0401fc0307fb050b020bf400f7fb11000d01ff01fa0300fc00fffefe05fdfb050004fcfe0000fc010107f901fe00fa0502060cfe02fa05fb00faf9fc08f9fef9fc06fbeaff02f9fbf9fcf80304f9fdf8fe0403ee0501fef507f6fffffd01f60001fe07fc0b0101fff702f6024800fd03fafbfffbfefffd03fa0107040002fdff0505ff00fafe00030001050608fff9f9fa0314fffff401f8fdf20202ff0101030007fa0a00fcfcfc03fc0000ff06f3000400050509fa030202fcfbfa08f901fefc03fe0405fb0002090c01ff0001f9fd07fd05ed03f90206fe0bf2ff03ff0e06fa01fb00fa0106fc050604f90003fbfc0401fdf004f80208fbfd0d0501020405fe02fcf8fe1203fb0afa01fb02fefa0005ff040a04fefe01030104fdfbfcf9fe05fc05e406fb0202f9f7fffbff020803020cfbfffc0605fff6fffb04fdfffd07070303fcfa06fe0306011d03fd0dff00fe040501eefff1fdf911f3020800fd0d0200f7ff0100fd02fbfafaf90ffa03f8fbfdfd0003faff0505090cfcfb0204090afe05fff5fffd01fb020107ff01060107ef040000090100f900fe00fef806fe06f806020dfbfc0505020afc05fefef503f804fffcfc04080501f90afefe00f803f9060402f1f9fcfe23fe060c0805e702fefb08fdfefb0a0af507fe0af604fb040109070003fb0504fb06030801fbfafaffff0b00f707fdff0006f80100f80303ff04110102fdf90103f8090407f8f8f8f1fafc01fe010d1402fe06fefc020201fcf8f703f407f303000803050304fe010100fefffe7bfffb0304fcf3f202	siglip-becc61cc2cc9	[0.41, {"spoon": 1.0}, true, 47, false]
5	\\xf8f4ff0009020005fd030400fcfbf80901fa13fefffffc0afd0101000703f30cfe0008fcfdfdfa0909fe08fc06f8f9f306f8f4070007e301fbf8fe03fb050b0710f4f9f6f8f802fd09fb04fefefe7ffbf70602fa0701e901fdf601f1020019fef7fbf9fffe050907f800000909fc00f9fbf500feeb01f9f9fbf6080f03030ef811f5fc0404f9fefdfbfe260602f707fe00fcfdf7fffb06fefa5404000303fc06f7230ff7fd05fe05070501fdf8040806080bf801f9d2fbfcfb00f402fbfd00f60f040509fcfb06fff6eff8fdfa0102160419080803fc0602f2030afbfaf4f401070c0e0006fa05060af908f102e9f8fe0c04fb00f5fb000f04eefa03fe0f010bfff9fefdf0050201fbff04070b03f0fe02fdfeff0cfcfd03f7fa0efaf9ff0cf7fb09fbf910f3030a06ff00e3ff4003fcfcf703fff40304000704fbfffd0a0202090407f6ec02f6050d07fe0df7fefefa0402f9e3fd10f8f2f605f700f2fdfff8fd04f70ffd06ffff04f60102fc1006000f0f00f603fd090df8f902fd09f4ff02fb01f6fdfb08040609f40703fafe0003fb000a07040e0607f0021202000afc120b0506070b0703fe01010708faffff0b1c06fb05fe06f70a01fffeef000206fd02f702fff105f8ffed020305fcf20200f9fdfaf90ffcf7f90c060d04f804f5f9000afdfb1203fef9fa0614fffeff0afbf5f807fefd090d0efd020301fffceb030b0406f0fe00fafbfffb0e160106f0020a03f00203ea03ef000c02fafc04f8fcf4090dfc01faedf501fb11fbf7fb0afdf7f8f8f2fa03fbfe05090a05fb0c06000003f505fafa01f8fdf503fefe04050efe0105030003fe030201fc03fdeefe0dfb120207fdfaf700040aff07f6fdf8fb0603ffff02fffc0dfc0102f903ff0012f206fefc0607dd01f70037fcfc0d0806e6fbf5fdf901fcf5f8f7fa03fa04fffaf7fd06fe08fc00fc020506fcfcff04fe09fefa0008f7fffc080afe07fd0701f90cfb01f9fcf401fbf7f90211040310fffd00f408fff805ff051ffaf902f905f1fdffff00fcfdeb03f802f4180005fd00f6fa04040403007404fef8fbfb040d08	siglip-becc61cc2cc9	[5.68, {"motorcycle": 1.0}, true, 48, true]
6	\\xfefafefb03fe020a03fbf809fdf8050103f3230d08fd0c06fffd090e0609ff0f03030000ff02fc0ffaff0bf1f7f8f7f410f70304050aeef90507ff05fa00120b18fff7f204fefc0216190cf4070a7ff90207fffb0bf6e705f7020cf6f5040efd00ea0203fc0a050700fcff130af906fb00fcfe0ef00404f5fbf6060a02f60bf80a0209000503ef02f7f92305fc02f603f9effbff02030507fc610506fef8f803fa230f01ee08fb0004fb1007f9070afcfbf60100ffee05fff9fef5fcfc08fafe0d0e0001f80aff0402d3f7fbf7ff011b041113f902edf8060af80303f7fafe0a06000c04190311010b01020300e0f9ffff0802050004ee0e14fbf4000406fa0802f0ffefe9f003f702fd07fe07f1f5fbf7f501ff08fdfbfcf9fe09090dff0a00060ff40607030c16fa0008ed0744f9f8f5f60407f20eff0403fa080bfd14fff7fd0604fbf30302060ff60210fe0303f605fa01f0f90cf602f409fff904f9f902fd0bf7060d05f2fa15fe09fffb0600fe0a14fafc00fd0106f7f405f8f5030804f2fb02fdfbf20c0bf0f8fc01f504fbfaff1112090c0efe0cf60909050401f91205fb06080bfc090206ff050ce7f7060e1000fb05ff07f80deef30ff4ff070b0afbfa0106ff090106f50bf605fbee00fa020a02f707fbfcee04f91a08f6f9f702ee1df2fd0702f9f9fa0111fa0dfd11fcf8fc01fffe040a0dfd05fef7f7fae6f60804f7f4f707f7fffbf9fe330400eb020c00f30a00edf6e50416f7fe0102f309f10305eefffcf205f8fe1bf7fbf607f802f40209fc07faf6150417f7040e00fc04fcea07fcfcfcf700f7fdf901fd0f0f050dfb02ff07fa0001f8f90cfbeaf30a000505040009ecfc0b10060f09f600f70df5080a09150204fd0d05f6fe070315f00715f7020ecd06f9034c0cf4200cfdcdfef8f70c05f5fde6f00ff9f402fa01eb0907020ffef3fb030c02f41506fd0d0405070209f9ffff030308ffff0101ff10f806fef913f801fbf0fd13050c12f4ff0e0705fcfb14061b1ef800fa02f8f807faf8fd06eaf0fa0cf9f528fafef30204e901131808ef680000f703f4fd0609	siglip-becc61cc2cc9	[6.17, {"motorcycle": 1.0}, true, 106, false]
7	\\x7f7f	none	[3, {}, true, 100, false]
8	\\x7f7f	none	[3, {}, true, 100, false]
9	\\x7f7f	none	[3, {}, true, 100, false]
10	\\x7f7f	none	[3, {}, true, 100, false]
11	\\x7f7f	none	[3, {}, true, 100, false]
12	\\x7f7f	none	[3, {}, true, 100, false]
13	\\x7f7f	none	[3, {}, true, 100, false]
14	\\x0301fafe000200fd03f8fb0102020c04fefd020209fd050007fa0404fe03faf9fffef705f8fa00ff0209fdfa0a08000200f0f7fcfdfff9eafafb04f9f8050301fcff0001fff90503f801000602047ff9080001fb07f3fd0004fe06ff000006fffe0603fe01fc020208fc00fa0101f804faff0509050300fa010503040007000023fe08fc02fbfbff00fb0907000505ff05fbfc0501fffa01fa4efdfc01020806fafb100204ff0a040208fd03feff0601fdfdfdf4f0fc01fefa09f305fbfc07fb01ff03fcf3ff030701fd00030301fff000fe00f706fc0502fc02ff0103f5fb00fc0001ffff00ff010203fe03050002fd060204ff0c03f9040404fffffefe02fcf9020201f704fffbfefb07fb0002f805fcf802f90403fcfbfcfffa0209fa05fffc0e0104ff04010404fe0cee0248040106010002fe0404fafe030201030cff00fd07ff04f00202ff07f507faff0000050001fc07ff0300fef9fc071107fb01fa030204fefa02fb02f8fdf4fb02faff00090101fc080009fd0304f7fc0203fdfefff70104040301000807f201fe0101ff0016fcfef607fe0805fe00f8fcff000300fdff0a03070200eff90404f202010206fdfd08f700fe01fcf500fcfffc0605fbfbfefbfa03110401fd050002fe0109fcf80100f1010804fffd070004fafe02020004fcf50605010204fa00fafe00fc01fd0008fefd03000007020700fd03ff12010303ff0000fc0503000e070307f603fee50702f4fb06faf9090bfdfd08fffcfcf600fb02f9fffc050c03f9110bfb0afdfdfb04fefbff0507fbff0201fbf801fe02030000060407ff01fefd02fd030106f4fe02ff0002fefffe0cff04f30102100bfa06030800fa03fe04fd030305fb030afbff0004fff40004fc010602fb0002f7010403e5f903fe2e0002000007fd06ff06fe020208f61001fefdfef9f9fb05070bf90005fd01f9fd040df9070106faff00ff03ff03010e00040900fe0104fcfe040f05fbfdfb06ff0600fd01fffcfe01faff04f800101a040208fe02ff02030301ff01f9fff803f9f601f8f9000102f901fc03007900f8fff804010a04	siglip-becc61cc2cc9	[10.83, {"animal": 1.0}, true, 132, false]
15	\\x0301fafe000200fd03f8fb0102020c04fefd020209fd050007fa0404fe03faf9fffef705f8fa00ff0209fdfa0a08000200f0f7fcfdfff9eafafb04f9f8050301fcff0001fff90503f801000602047ff9080001fb07f3fd0004fe06ff000006fffe0603fe01fc020208fc00fa0101f804faff0509050300fa010503040007000023fe08fc02fbfbff00fb0907000505ff05fbfc0501fffa01fa4efdfc01020806fafb100204ff0a040208fd03feff0601fdfdfdf4f0fc01fefa09f305fbfc07fb01ff03fcf3ff030701fd00030301fff000fe00f706fc0502fc02ff0103f5fb00fc0001ffff00ff010203fe03050002fd060204ff0c03f9040404fffffefe02fcf9020201f704fffbfefb07fb0002f805fcf802f90403fcfbfcfffa0209fa05fffc0e0104ff04010404fe0cee0248040106010002fe0404fafe030201030cff00fd07ff04f00202ff07f507faff0000050001fc07ff0300fef9fc071107fb01fa030204fefa02fb02f8fdf4fb02faff00090101fc080009fd0304f7fc0203fdfefff70104040301000807f201fe0101ff0016fcfef607fe0805fe00f8fcff000300fdff0a03070200eff90404f202010206fdfd08f700fe01fcf500fcfffc0605fbfbfefbfa03110401fd050002fe0109fcf80100f1010804fffd070004fafe02020004fcf50605010204fa00fafe00fc01fd0008fefd03000007020700fd03ff12010303ff0000fc0503000e070307f603fee50702f4fb06faf9090bfdfd08fffcfcf600fb02f9fffc050c03f9110bfb0afdfdfb04fefbff0507fbff0201fbf801fe02030000060407ff01fefd02fd030106f4fe02ff0002fefffe0cff04f30102100bfa06030800fa03fe04fd030305fb030afbff0004fff40004fc010602fb0002f7010403e5f903fe2e0002000007fd06ff06fe020208f61001fefdfef9f9fb05070bf90005fd01f9fd040df9070106faff00ff03ff03010e00040900fe0104fcfe040f05fbfdfb06ff0600fd01fffcfe01faff04f800101a040208fe02ff02030301ff01f9fff803f9f601f8f9000102f901fc03007900f8fff804010a04	siglip-becc61cc2cc9	[10.83, {"animal": 1.0}, true, 132, false]
16	\\xfcfc05030404fbfdff0301fc06fcff0104fe0501fc00fbfefafcfefdfe06fc06000504fb00fb0109fff40402000306f50bfd0105fd0005ff06fdfefbff0500010cfc0600fcfd0701fb0207ff07fe7ffe05f80500000d05fa0306fd0601040f00fb0104fe010700fe03f700fa0705fdfe03fc0201fe03fb07fd060701fe03fdfc2304fc0306fbfcfbf8030f02fd07040413f700fc01f9fe01003f05fffa17fdfd00060afcff0600fcfb050002f6010604f7ffff02fe0a0001f904f805060604070507f605fafcfb06f107fefffb050412fe0702f901f50502f7f8fd09fffbfc06fb06fe0404f8fc0603f802fcfbf6050703fe0107060404fffefef903fcfe020101fc0400fa03f50701fb14f6030600fd05fb07f7f5fe0101f40ceef5fb08fffcfa040003fafa0100fefc010cfa4f01fb02fcfdfcfc02030400fb02fefffe030709040603fc01fc02fdfa04ffff00fdff020a00fa0509fc03f707fcfbfa00f905fb0303fd05fb030401fd050201fcfb050002fe030502ff00000704fafffcf1fd0101ff02fc05ff04001103f9f7f9fd0601f106f400fef9010600fe00020201f9060200fd08fdff01ff01fcfef905030109040401fefefeffff01fef505050202fff902fa02fc0601f703f9fc0107f71301fbfe03fd04fb06fffc080507fcfdff0104fffff002fffcfbfcf601fe080501f9fdf707fa01fbf802fe000706ff010106fcfeffff00f808fa02fdd0fb0bfefe07030606fb04fcfafe0209070001fa030302fdf5fdfaf9fefeff070002fe04fb04fbfafbff03fb000106f40604fe05fbfafd06fdfff9fa0001fa05050200fdfa010302fdfd01fd000309fefd02010103fd18fffdf8fff7ff0b070000f80e0005f9fff0ff03f7fefbe50000fb06fbfd0309fefe0107faeaf804fd1e0500ff07f9ff0001fafd00000701f7e701f901f605011206fff9fdfcfffe05fbfd0f07f7fbfafbff02fafffe01fdfbff0309fc00070aff06010203fc02fce805e90600f603fd01f8030000fe0116f60102080105fefe040303fa05ff08fa01fbeffffafffef800fdf7fefc027a020104f5fdfe0002	siglip-becc61cc2cc9	[0.42, {"animal": 0.604}, true, 11, false]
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
live_frames		0
imported_frames		0
live_bytes		0
import_bytes		0
sealed_sightings		0
import_bytes	9	3368
imported_frames	house	3
live_bytes	3	3016
live_frames	yard	2
live_bytes	13	13
failed	yard	1
sightings	1	1
sightings	2	1
imported_frames	gate	7
import_bytes	10	3985
live_bytes	10	-13
tracks	gate	1
import_bytes	13	9338
import_bytes	3	4399
imported_frames	north	3
import_bytes	6	3094
sightings	3	1
sightings	5	1
sightings	12	1
lesson_changes		3
live_frames	house	1
\.


--
-- Data for Name: track_things; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.track_things (thing_id, track_id, seen_at) FROM stdin;
11	7	2026-03-02 21:00:02+09
12	7	2026-03-02 21:00:02.5+09
10	7	2026-03-02 21:00:01.5+09
13	7	2026-03-02 21:00:03+09
8	7	2026-03-02 21:00:00.5+09
9	7	2026-03-02 21:00:01+09
7	7	2026-03-02 21:00:00+09
\.


--
-- Data for Name: unfollowed; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.unfollowed (frame_id, source, seen_at, is_news, queued_at) FROM stdin;
\.


--
-- Data for Name: visits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.visits (id, source, concept_id, first_seen, first_frame_id, last_seen, last_frame_id, local_date, frames, is_sealed, is_cut) FROM stdin;
3	yard	5	2026-12-30 01:25:52.220661+09	4	2026-12-30 01:25:52.220661+09	4	2026-12-29	1	f	f
9	north	3	2026-03-02 21:00:00+09	13	2026-03-02 21:00:02+09	15	2026-03-02	3	f	f
10	house	1	2026-03-02 21:00:00+09	1	2026-03-02 21:00:00+09	1	2026-03-02	1	f	f
11	house	2	2026-03-02 21:00:00+09	2	2026-03-02 21:00:00+09	2	2026-03-02	1	f	f
12	house	12	2026-03-02 21:00:00+09	3	2026-03-02 21:00:00+09	3	2026-03-02	1	f	f
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (name, role, corpus_version, seen_at, runs_on) FROM stdin;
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
-- Name: changes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.changes_id_seq', 1, true);


--
-- Name: concepts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.concepts_id_seq', 12, true);


--
-- Name: edits_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.edits_id_seq', 4, true);


--
-- Name: events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.events_id_seq', 1, true);


--
-- Name: frames_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.frames_id_seq', 16, true);


--
-- Name: lessons_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.lessons_id_seq', 3, true);


--
-- Name: name_lists_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.name_lists_id_seq', 1, true);


--
-- Name: passages_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.passages_id_seq', 2, true);


--
-- Name: prototypes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.prototypes_id_seq', 4, true);


--
-- Name: segments_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.segments_id_seq', 2, true);


--
-- Name: shapes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.shapes_id_seq', 2, true);


--
-- Name: stored_deployments_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.stored_deployments_id_seq', 1, true);


--
-- Name: stored_things_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.stored_things_id_seq', 16, true);


--
-- Name: visits_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.visits_id_seq', 12, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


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
-- Name: card_clues card_clues_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.card_clues
    ADD CONSTRAINT card_clues_pkey PRIMARY KEY (frame_id);


--
-- Name: card_frames card_frames_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.card_frames
    ADD CONSTRAINT card_frames_pkey PRIMARY KEY (frame_id);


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
-- Name: images images_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.images
    ADD CONSTRAINT images_pkey PRIMARY KEY (digest);


--
-- Name: jobs jobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (name);


--
-- Name: lessons lessons_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lessons
    ADD CONSTRAINT lessons_pkey PRIMARY KEY (id);


--
-- Name: live_states live_states_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.live_states
    ADD CONSTRAINT live_states_pkey PRIMARY KEY (source);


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
-- Name: other_labels other_labels_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.other_labels
    ADD CONSTRAINT other_labels_pkey PRIMARY KEY (frame_id, concept_id);


--
-- Name: passages passages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passages
    ADD CONSTRAINT passages_pkey PRIMARY KEY (id);


--
-- Name: prototypes prototypes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prototypes
    ADD CONSTRAINT prototypes_pkey PRIMARY KEY (id);


--
-- Name: receivers receivers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receivers
    ADD CONSTRAINT receivers_pkey PRIMARY KEY (name);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (frame_id);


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
-- Name: snapshots snapshots_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (frame_id);


--
-- Name: source_states source_states_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.source_states
    ADD CONSTRAINT source_states_pkey PRIMARY KEY (source);


--
-- Name: stored_deployments stored_deployments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_deployments
    ADD CONSTRAINT stored_deployments_pkey PRIMARY KEY (id);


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
-- Name: unfollowed unfollowed_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.unfollowed
    ADD CONSTRAINT unfollowed_pkey PRIMARY KEY (frame_id);


--
-- Name: visits visits_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.visits
    ADD CONSTRAINT visits_pkey PRIMARY KEY (id);


--
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (name, role);


--
-- Name: card_examples; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX card_examples ON public.card_frames USING btree (source, is_example) WHERE (is_example = true);


--
-- Name: card_frames_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX card_frames_by_name ON public.card_frames USING btree (file_name) WHERE (file_name IS NOT NULL);


--
-- Name: card_frames_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX card_frames_in_order ON public.card_frames USING btree (source, frame_id);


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
-- Name: frames_live; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX frames_live ON public.frames USING btree (is_live, id) WHERE (is_live = true);


--
-- Name: images_in_line; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX images_in_line ON public.images USING btree (standing, is_live, received_at);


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
-- Name: ix_checkpoints_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_checkpoints_source ON public.checkpoints USING btree (source);


--
-- Name: ix_concepts_shown_as; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_concepts_shown_as ON public.concepts USING btree (shown_as);


--
-- Name: ix_events_frame_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_events_frame_id ON public.events USING btree (frame_id);


--
-- Name: ix_lessons_image; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_lessons_image ON public.lessons USING btree (image);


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
-- Name: ix_prototypes_concept_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_prototypes_concept_id ON public.prototypes USING btree (concept_id);


--
-- Name: ix_prototypes_last_seen; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_prototypes_last_seen ON public.prototypes USING btree (last_seen);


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
-- Name: ix_stored_deployments_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_stored_deployments_source ON public.stored_deployments USING btree (source);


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
-- Name: ix_visits_first_seen; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_visits_first_seen ON public.visits USING btree (first_seen);


--
-- Name: lessons_by_edit; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX lessons_by_edit ON public.lessons USING btree (edit_id, concept_id);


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

CREATE INDEX snapshots_in_order ON public.snapshots USING btree (sequence, seen_at, frame_id);


--
-- Name: tallies_stale; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tallies_stale ON public.tallies USING btree (is_stale) WHERE (is_stale = true);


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
-- Name: unfollowed_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX unfollowed_in_order ON public.unfollowed USING btree (source, is_news, seen_at, frame_id);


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
-- Name: card_clues card_clues_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.card_clues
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
-- Name: prototypes prototypes_concept_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prototypes
    ADD CONSTRAINT prototypes_concept_id_fkey FOREIGN KEY (concept_id) REFERENCES public.concepts(id);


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
-- Name: snapshots snapshots_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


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
-- Name: unfollowed unfollowed_frame_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.unfollowed
    ADD CONSTRAINT unfollowed_frame_id_fkey FOREIGN KEY (frame_id) REFERENCES public.frames(id) ON DELETE CASCADE;


--
-- Name: visits visits_concept_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.visits
    ADD CONSTRAINT visits_concept_id_fkey FOREIGN KEY (concept_id) REFERENCES public.concepts(id);


--
-- PostgreSQL database dump complete
--

\unrestrict ENcIVvi4AFqPqL8dNCNyKk8t0bwnxAHu0ZnDx5tDziiosMxbYMbAiGaUlpabm0x

