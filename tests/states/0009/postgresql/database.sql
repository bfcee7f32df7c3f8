--
-- PostgreSQL database dump
--

\restrict bU5lX9ml2xdDdnh1QZa99mhIfVgNAw3TjEeR5kwnAIWaIlFdfTZcsRXj12vsBhI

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
-- Name: annotated_frames; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.annotated_frames (
    frame_id bigint NOT NULL,
    source text NOT NULL,
    decided_at timestamp with time zone NOT NULL,
    complete_for jsonb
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
    subject jsonb
);


--
-- Name: card_scores; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.card_scores (
    frame_id bigint NOT NULL,
    scores jsonb NOT NULL,
    vectors bytea NOT NULL,
    embedded_by text NOT NULL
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
    is_thinned boolean DEFAULT false NOT NULL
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
    removed_by bigint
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
          WHERE ((l.removed_by IS NULL) AND (NOT l.is_counter))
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
    things boolean DEFAULT true NOT NULL,
    clock jsonb,
    finds_everyday boolean DEFAULT false NOT NULL,
    is_shared boolean DEFAULT false NOT NULL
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
    s.is_shared AS shared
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
    (t.is_verified OR t.is_confirmed) AS verified,
    t.part_of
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
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0009
\.


--
-- Data for Name: annotated_frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.annotated_frames (frame_id, source, decided_at, complete_for) FROM stdin;
1	house	2027-01-01 06:18:51.549576+09	\N
4	yard	2027-01-01 06:18:51.707894+09	\N
3	house	2027-01-01 06:18:51.785271+09	\N
2	house	2027-01-01 06:18:51.891509+09	["cup", "dining table", "spoon"]
\.


--
-- Data for Name: appends; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.appends (id, origin, added_at, complete, version) FROM stdin;
1	garage	2027-01-01 06:18:49.531972+09	t	2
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

COPY public.card_frames (frame_id, source, file_name, original, root, frame_rate, masks, is_compared, foreground_score, animals, counted, has_people, is_example, queued, subject) FROM stdin;
13	north	\N	fabd5945bba88ce8ea6585a5970e8fa1668eb5ca1621aa27193695c1fe881e68	/cards/north	\N	[]	t	\N	1	\N	f	f	0	\N
14	north	\N	6923e5cc2717c90d2a551de22e08e15517209d27f34b96ef6456d51f6d99634a	/cards/north	\N	[]	t	\N	1	\N	f	f	0	\N
15	north	\N	9bb5704fdb7972a6438383f1de8d7f0a73e0487260bedc1561af1c8951c1b379	/cards/north	\N	[]	t	\N	1	\N	f	f	0	\N
\.


--
-- Data for Name: card_scores; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.card_scores (frame_id, scores, vectors, embedded_by) FROM stdin;
13	{"odds": 10.85, "marks": [[[0.0, 0.0006, 0.9141, 1.0], "animal", 1.0, 132]], "clarity": 1.0, "classes": {"cat": 0.111, "tiger": 0.004, "zebra": 0.028, "kitten": 0.013, "giraffe": 0.006, "leopard": 0.003, "raccoon": 0.004, "armadillo": 0.003}, "species": {"cat": 0.0}, "human_odds": -14.33, "person_odds": -250.41}	\\x0301fafe000200fd03f8fb0102020c04fefd020209fd050007fa0404fe03faf9fffef705f8fa00ff0209fdfa0a08000200f0f7fcfdfff9eafafb04f9f8050301fcff0001fff90503f801000602047ff9080001fb07f3fd0004fe06ff000006fffe0603fe01fc020208fc00fa0101f804faff0509050300fa010503040007000023fe08fc02fbfbff00fb0907000505ff05fbfc0501fffa01fa4efdfc01020806fafb100204ff0a040208fd03feff0601fdfdfdf4f0fc01fefa09f305fbfc07fb01ff03fcf3ff030701fd00030301fff000fe00f706fc0502fc02ff0103f4fb00fc0001ffff00ff010203fe03050002fd060204ff0c03f9040404fffffefe02fcf9020201f704fffbfefb07fb0002f805fcf802f90403fcfbfcfffa0209fa05fffc0e0104ff04010404fe0cee0248040106010002fe0404fafe030201030bff00fd07ff04f00202ff07f507faff0000050001fc07ff0300fef9fc071107fb01fa030204fefa02fb02f8fdf4fb02faff00090101fc080009fd0304f7fc0203fdfefff70104040301000807f201fe0101ff0016fcfef607fe0805fe00f8fcff000400feff0a03070200eff90404f202010206fdfd08f700fe01fcf500fcfffc0605fbfbfefbfa03110401fd050002fe0109fcf80100f1010804fffd070004fafe02020004fcf50505010204fa00fafe00fc01fd0008fefd03000007020700fd03ff12010303ff0000fc0503000e070307f603fee50702f4fb06faf9090bfdfd08fffcfcf600fb02f9fffc050c03f9110bfb0afdfdfb04fefbff0507fbff0201fbf801fe02030000060407ff01fefd02fd030106f4fe02ff0002fefffe0cff04f30102100bfa06030800fa03fe04fd030305fb030afbff0004fff40004fc010602fb0002f7010403e5f903fe2e0002000007fd06ff06fe020208f61001fefdfef9f9fb05070bf90005fd01f9fd040df9070106faff00ff03ff03010e00040900fe0104fcfe040f05fbfdfb06ff0600fd01fffcfe01faff04f800101a040208fe02ff02030301ff01f9fff803f9f601f8f9000102f901fc03007800f8fff804010a04	siglip-becc61cc2cc9
14	{"odds": 10.85, "marks": [[[0.0, 0.0006, 0.9141, 1.0], "animal", 1.0, 132]], "clarity": 1.0, "classes": {"cat": 0.111, "tiger": 0.004, "zebra": 0.028, "kitten": 0.013, "giraffe": 0.006, "leopard": 0.003, "raccoon": 0.004, "armadillo": 0.003}, "species": {"cat": 0.0}, "human_odds": -14.33, "person_odds": -250.41}	\\x0301fafe000200fd03f8fb0102020c04fefd020209fd050007fa0404fe03faf9fffef705f8fa00ff0209fdfa0a08000200f0f7fcfdfff9eafafb04f9f8050301fcff0001fff90503f801000602047ff9080001fb07f3fd0004fe06ff000006fffe0603fe01fc020208fc00fa0101f804faff0509050300fa010503040007000023fe08fc02fbfbff00fb0907000505ff05fbfc0501fffa01fa4efdfc01020806fafb100204ff0a040208fd03feff0601fdfdfdf4f0fc01fefa09f305fbfc07fb01ff03fcf3ff030701fd00030301fff000fe00f706fc0502fc02ff0103f4fb00fc0001ffff00ff010203fe03050002fd060204ff0c03f9040404fffffefe02fcf9020201f704fffbfefb07fb0002f805fcf802f90403fcfbfcfffa0209fa05fffc0e0104ff04010404fe0cee0248040106010002fe0404fafe030201030bff00fd07ff04f00202ff07f507faff0000050001fc07ff0300fef9fc071107fb01fa030204fefa02fb02f8fdf4fb02faff00090101fc080009fd0304f7fc0203fdfefff70104040301000807f201fe0101ff0016fcfef607fe0805fe00f8fcff000400feff0a03070200eff90404f202010206fdfd08f700fe01fcf500fcfffc0605fbfbfefbfa03110401fd050002fe0109fcf80100f1010804fffd070004fafe02020004fcf50505010204fa00fafe00fc01fd0008fefd03000007020700fd03ff12010303ff0000fc0503000e070307f603fee50702f4fb06faf9090bfdfd08fffcfcf600fb02f9fffc050c03f9110bfb0afdfdfb04fefbff0507fbff0201fbf801fe02030000060407ff01fefd02fd030106f4fe02ff0002fefffe0cff04f30102100bfa06030800fa03fe04fd030305fb030afbff0004fff40004fc010602fb0002f7010403e5f903fe2e0002000007fd06ff06fe020208f61001fefdfef9f9fb05070bf90005fd01f9fd040df9070106faff00ff03ff03010e00040900fe0104fcfe040f05fbfdfb06ff0600fd01fffcfe01faff04f800101a040208fe02ff02030301ff01f9fff803f9f601f8f9000102f901fc03007800f8fff804010a04	siglip-becc61cc2cc9
15	{"odds": 0.36, "marks": [[[0.0, 0.1293, 0.0545, 0.9881], "animal", 0.589, 30]], "clarity": 0.138, "classes": {"coral": 0.001, "crane": 0.001, "snake": 0.001, "cricket": 0.002, "gorilla": 0.001, "octopus": 0.001, "peacock": 0.001, "dinosaur": 0.001}, "species": {"cat": 0.0}, "human_odds": -1.85, "person_odds": -249.63}	\\x00f703050603fdfdfcff04fd04fcfdfe03fd0b02fffffcfcfcfdfe03fe08fb03ff0500fc00fa030afff8060105040af311fbff0dfd0403fd02fafdfc0004030209f9040002fe0603fd04040609ff7f0205f70401000807fa0201fb0902ff0d01fafdfd000207fdff04fbfdf60d05fc0503fd0000ff03ff0500050703020501fa2504fd0303fdfdfcfb040f02f800070413f701fd05f802fefa3f02fefb12fe00fe040bf9000500fdfd0902fbf7fd0602fafc0001f70aff01f700f70807040207070bf404f7faf907ed06ff03ff030519fd04fff6fef808fff4f7fc050000fd05f907010402f6ff0603f501fbfdf803060301040809060201fefffa05feff050405fe0500f604f40bfffa13f0060bfef905f707f8f1fefe05f40fedf3fb0600fdfa05ff02fefa00fd05fa010cf750fef90100fffbfd000c0301fe020300fd040608070703fd02ff03fefa00fffc05fcfd000b03f60108ff06f709f9f8f004f700f80402ff04fafd0404fb03fb04fffa020301ff04060402ff010600f6ff00f9f902fe0003ff06fa05fc1107f9fbfcfe06fff105f2fdfbf9ff05fd03fe000207fe08fdfc0407fcff0103fff8fef20504fc080304ff00fffdfc0200ffeb0106010402f702f903fc0303f402fafeff06f61403ff0004ff040304fefa0d060afbf8fcff09feffed020001f8fbf500fb090b00fcfbf50ffa02fdf501ff000809fcfd0006fcfdf9ff03f709fafefdd0fa07fd0105000706fd06fcf5fcfe06030201fe010304fef6fef9f3fffcfe05ff00fc01fa00f9fafbff07fb010005f30903fcfefbf9ff0eff01f6f6fdfbf801050202fcf9ff0408fd0000fbfe050d020505020305f518fcfefbfcf9f90907fe02f712fe0bf700f00301f5fd00e0fffefe06fb01050efffcfe07f7ebf707fa1a0701fa0bf9ff0200f7fbfbfe0501f5e9fff802f202ff100503fafdfc010305fbfe0f01f4f9f8f9fd02f506ff00fefb02030afcfd080aff06050209f702fae503e70b01f703fdfff90400fefc031df9ff020b02020102ff05fffb07000afc04fcec03f9fc03f8fffdf7fcff0279040301f5fafc0106	siglip-becc61cc2cc9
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
4	yard	52285487185519063	2027-01-01 06:18:49.830374+09	\\x020000000000000002000000000000000000803ecdcc4c3d3333333f0000403f0000803ecdcc4c3d3333333f0000403f3333f33ecdcccc3e0000000000000000a69b443c00000000000040407f6a4cbf62a1b6be00007042000070410000104100006042000008420000b04100007c42000040400000a040000060420000c0400000104100008c420000a04100009841000084420000904200002c4200009242000000410000404100008442000070410000904100009a420000e0410000d841000092420000e042000074420000a4420000d8410000c04100009a420000e84100001442cdcc4c3e86e486e40000000000000000000000000000000000e78c483f	[[[2, [2]]], []]
3	house	22833241402559066	2026-03-02 21:00:00+09	\\x	[[], []]
\.


--
-- Data for Name: concept_kinds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.concept_kinds (concept_id, kind) FROM stdin;
1	cat
1	animal
1	mammal
1	Tom
2	drink
2	coffee
3	cat
3	animal
3	mammal
4	vehicle
4	motorcycle
5	dining table
5	furniture
5	table
6	kitchenware
6	tableware
6	cup
7	person
8	yard
9	drink
9	coffee
9	espresso
10	cat
10	animal
10	Tom's twin
10	mammal
11	spoon
11	kitchenware
11	tableware
11	cutlery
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
4	motorcycle	\N
5	dining table	\N
6	cup	\N
7	person	\N
8	yard	\N
9	espresso	\N
2	coffee	9
10	Tom's twin	\N
11	spoon	\N
12	the red bike	\N
\.


--
-- Data for Name: deployment; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deployment (store_id, encoder, corpus_version, fed_back_to) FROM stdin;
2e75c6d5828d9d812f52bec79e05f37ffaa06854958dacd0a6b3378bb9185525	siglip-becc61cc2cc9	2	0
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
1	teach Tom	2027-01-01 06:18:49.739379+09	{"kinds": {"1": []}, "lessons": {"1": false}}	f	\N
2	rename coffee to espresso	2027-01-01 06:18:51.493593+09	{"shown_as": {"2": null}}	f	\N
3	correct thing 1 to Tom's twin	2027-01-01 06:18:51.544277+09	{"kinds": {"10": []}, "things": {"1": [1, null, null]}, "lessons": {"3": false}}	f	\N
4	add spoon to frame 2	2027-01-01 06:18:51.603952+09	{"kinds": {"11": ["cutlery", "kitchenware", "tableware"]}, "statuses": {"16": [2, "removed"]}}	f	\N
5	move thing 2	2027-01-01 06:18:51.705003+09	{"boxes": {"2": [4, null]}}	f	\N
6	reject thing 5	2027-01-01 06:18:51.781461+09	{"statuses": {"5": [3, "shown"]}}	f	\N
7	verify frame 2	2027-01-01 06:18:51.888678+09	{"complete_for": {"2": null}}	f	\N
8	correct frame 3 to the red bike	2027-01-01 06:18:51.937739+09	{"kinds": {"12": ["bicycle", "vehicle"]}, "frames": {"3": [null, null, false, null]}, "lessons": {"8": false}}	f	\N
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (id, source, receiver, frame_id, made_at, payload) FROM stdin;
1	yard	anyone	4	2027-01-01 06:18:50.37388+09	{"at": "2026-12-31T21:18:49.830374Z", "box": [0.5441, 0.3316, 0.873, 0.6899], "kind": "vehicle", "count": 1, "event": "appeared", "kinds": ["motorcycle", "vehicle"], "label": "motorcycle", "source": "yard", "caption": "a red motorcycle is parked on the gravel", "frame_id": 4, "last_seen": "2026-12-31T21:18:49.830374Z", "confidence": 0.983, "first_seen": "2026-12-31T21:18:49.830374Z"}
\.


--
-- Data for Name: frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.frames (id, source, key, image, path, offset_s, captured_at, utc_offset_s, time_origin, time_suspect, seen_at, local_date, received_at, metadata, box_left, box_top, box_right, box_bottom, burst, has_motion_box, is_sealed, pace, turn, state, attempts, lease, leased_until, reason, is_live, is_best, quiet_s) FROM stdin;
5	yard	ecb5ddbc926e90d292a050935cdde2754721cc75a665cc031f3dda7670e52c84	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2027-01-01 06:18:49.837018+09	0	arrival	f	2027-01-01 06:18:49.837018+09	2026-12-31	2027-01-01 06:18:49.837018+09	{}	\N	\N	\N	\N	\N	f	f	prompt	1	failed	1	\N	2027-01-01 06:19:34.847657+09	the image is damaged: image file is truncated (0 bytes not processed)	t	f	\N
1	house	749fe47dcc5757ec0ea6e886073208b2bf4ee4afffed1a5cc1f8205d6fce462b	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	chelsea.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-01 06:18:49.78144+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	prompt	0	done	1	\N	2027-01-01 06:19:34.847657+09	\N	f	f	\N
2	house	195ce3bd90f24a4037cd3e492646c5d65dca27850a0b6091c920e05a240abf63	8d208d93f9f891e5208d4bf5d4c17dbf76d1a17338fd70d4bda906c6c83e00ee	coffee.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-01 06:18:49.79976+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	prompt	1	done	1	\N	2027-01-01 06:19:34.847657+09	\N	f	f	\N
4	yard	4eae089dd5b93432f5b2b0d7cee19daace8b0a9b8b471e8b33d3cdd22a69a6d4	29c5bebdee69da04a057a3590a10cbd5c187b13fe5c2afe0549d99b989d0a007	\N	\N	2027-01-01 06:18:49.830374+09	0	arrival	f	2027-01-01 06:18:49.830374+09	2026-12-31	2027-01-01 06:18:49.830374+09	{}	0.5	0.25	0.9	0.75	\N	f	f	prompt	0	done	1	\N	2027-01-01 06:19:34.847657+09	\N	t	f	\N
3	house	04ffd3c515108ca47916d545aadc279d3c09b29793436fbbb5e75d8feb43a9de	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	motorcycle_left.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-01 06:18:49.822349+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	prompt	2	done	1	\N	2027-01-01 06:19:35.008994+09	\N	f	f	\N
7	gate	d17d6e06ce474813a0acc25399919041	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:00.5+09	0	sender	f	2026-03-02 21:00:00.5+09	2026-03-02	2027-01-01 06:18:50.317713+09	{}	\N	\N	\N	\N	\N	t	t	prompt	1	done	0	\N	\N	\N	t	f	\N
8	gate	e7980438f29043808b134c8b26b8f7c3	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:01+09	0	sender	f	2026-03-02 21:00:01+09	2026-03-02	2027-01-01 06:18:50.317713+09	{}	\N	\N	\N	\N	\N	t	t	prompt	2	done	0	\N	\N	\N	t	f	\N
9	gate	a33dc26b4e3148a384831e4218c3ef62	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:01.5+09	0	sender	f	2026-03-02 21:00:01.5+09	2026-03-02	2027-01-01 06:18:50.317713+09	{}	\N	\N	\N	\N	\N	t	t	prompt	3	done	0	\N	\N	\N	t	f	\N
10	gate	a21bd5f5959c45ee8f3c7769de9f811b	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:02+09	0	sender	f	2026-03-02 21:00:02+09	2026-03-02	2027-01-01 06:18:50.317713+09	{}	\N	\N	\N	\N	\N	t	t	prompt	4	done	0	\N	\N	\N	t	f	\N
11	gate	f528f3711c974d548656f36801406f43	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:02.5+09	0	sender	f	2026-03-02 21:00:02.5+09	2026-03-02	2027-01-01 06:18:50.317713+09	{}	\N	\N	\N	\N	\N	t	t	prompt	5	done	0	\N	\N	\N	t	f	\N
12	gate	9732ace677bc42788c73af06ffc15986	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:03+09	0	sender	f	2026-03-02 21:00:03+09	2026-03-02	2027-01-01 06:18:50.317713+09	{}	\N	\N	\N	\N	\N	t	t	prompt	6	done	0	\N	\N	\N	t	f	\N
13	north	fabd5945bba88ce8ea6585a5970e8fa1668eb5ca1621aa27193695c1fe881e68	fabd5945bba88ce8ea6585a5970e8fa1668eb5ca1621aa27193695c1fe881e68	/cards/north/IMG_0001.JPG	\N	2026-03-02 21:00:00+09	0	exif	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-01 06:18:50.748605+09	{}	\N	\N	\N	\N	fabd5945bba88ce8	f	f	backfill	0	done	1	\N	2027-01-01 06:19:35.765312+09	\N	f	f	\N
14	north	6923e5cc2717c90d2a551de22e08e15517209d27f34b96ef6456d51f6d99634a	6923e5cc2717c90d2a551de22e08e15517209d27f34b96ef6456d51f6d99634a	/cards/north/IMG_0002.JPG	\N	2026-03-02 21:00:01+09	0	exif	f	2026-03-02 21:00:01+09	2026-03-02	2027-01-01 06:18:50.76058+09	{}	\N	\N	\N	\N	fabd5945bba88ce8	f	f	backfill	1	done	1	\N	2027-01-01 06:19:36.035273+09	\N	f	f	\N
15	north	9bb5704fdb7972a6438383f1de8d7f0a73e0487260bedc1561af1c8951c1b379	9bb5704fdb7972a6438383f1de8d7f0a73e0487260bedc1561af1c8951c1b379	/cards/north/IMG_0003.JPG	\N	2026-03-02 21:00:02+09	0	exif	f	2026-03-02 21:00:02+09	2026-03-02	2027-01-01 06:18:50.778326+09	{}	\N	\N	\N	\N	fabd5945bba88ce8	f	f	backfill	2	done	1	\N	2027-01-01 06:19:36.035273+09	\N	f	f	\N
16	house	left waiting	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	\N	\N	2027-01-01 06:18:51.983028+09	0	arrival	f	2027-01-01 06:18:51.983028+09	2026-12-31	2027-01-01 06:18:51.983028+09	{}	\N	\N	\N	\N	\N	f	f	prompt	0	pending	0	\N	\N	\N	t	f	\N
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
eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	3368	2027-01-01 06:18:49.786408+09	0	
8d208d93f9f891e5208d4bf5d4c17dbf76d1a17338fd70d4bda906c6c83e00ee	3972	2027-01-01 06:18:49.802483+09	0	
29c5bebdee69da04a057a3590a10cbd5c187b13fe5c2afe0549d99b989d0a007	3016	2027-01-01 06:18:49.833148+09	0	yard
1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	13	2027-01-01 06:18:50.320054+09	0	yard
fabd5945bba88ce8ea6585a5970e8fa1668eb5ca1621aa27193695c1fe881e68	4399	2027-01-01 06:18:50.753203+09	0	
6923e5cc2717c90d2a551de22e08e15517209d27f34b96ef6456d51f6d99634a	4399	2027-01-01 06:18:50.763846+09	0	
9bb5704fdb7972a6438383f1de8d7f0a73e0487260bedc1561af1c8951c1b379	3094	2027-01-01 06:18:50.782872+09	0	
245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	4939	2027-01-01 06:18:51.985974+09	0	
\.


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.jobs (name, ran_at) FROM stdin;
RETENTION	2027-01-01 06:18:50.403076+09
\.


--
-- Data for Name: last_commit; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.last_commit (ordered_at, made_at) FROM stdin;
2027-01-01 06:18:51.343527+09	2027-01-01 06:18:51.343527+09
\.


--
-- Data for Name: lesson_origins; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.lesson_origins (image, source, captured_at) FROM stdin;
\.


--
-- Data for Name: lessons; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.lessons (id, concept_id, edit_id, image, box_left, box_top, box_right, box_bottom, vector, scene, least_match, of_things, about, sources, is_counter, kind, holds, thing, thing_vectors, appearance, removed_by) FROM stdin;
1	1	1	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	\N	\N	\N	\N	\\x398e413c34a79a3a42509dbc2ed356bb5a13fbba2e3f123c295db3bb2464eebb5b873e3c9052d7bc3f1fcdbcadbf15ba41df1f3c0e5be0bbc1ba173d263e363bd2b72abc5bc158bc4136cbbae311323b2e5c143d27e772bc1cd3773c24fb5cbb09f5aa3cd7d3f2bcb92a933cf18b4f3c364e5abb99ec313ce79290bc8ee098bc958205bca483f5bbccc805bd9626313ce8bec4bca92190bc342e66bb606dcdbb762a3e3cbb89013d9bef81bc87a5bebc5790303d65f7ee3c6c67303a3ce42d3c5492223bcdfe88bd051d07bdb8fc82bbf1f764bc5028ed3adc57aebcda9e93bd29d3f9bcb37cf4bc18bd173c3cb698bcf6adfbbc339b863c349d903cc0db2a3b01a372bc665766bbe070713a524c13bb0238b0bbc21edbbc317bb43c5350803c2bcecabc8e56f63adc888cbb00e8813c795c463c066d4d3cfd58f73ecff3f8bc7373fa3c533c213b8054173c37c81fbcf700a33ce56b40bd60bc5fbcc007cabbac00ac3c310405bc9aaccb3c8b9750bc354db03ad84559b90007093dbeb179bab0e311bc8273e73cf750023cea8227bae117203c325481bc51fb1ebab41d863ba494ef3cf09fa3bc9bb8e3bbb78cabbc452c283bdbaca63b919eedbce473be3cfc4975bcc89ec9bb2324603cadf8da3c9d3d6e3c6c7d323c78d8473bc74e8abceefadf3b23938c3cc1b7413c95a91b3c88933d3cce20023df81c2fbcae25533a5c1e0b3e9b78dbbb7cc8043dbc5161bc7138d03ac6d155bccfad9fbc4d0dc8b9da37d7bb771027bcc235da3c7e2bd93c864acbba70b3443c34d8b53ccc1417bc5591ad3c84c385bce4d405bc8688283c43d8ef3b54c36bbb766f28bc80c7e73bf74ab6bcf714953e635e36bcab821bbc99e1a73bbcfbf33a8bf1ca3c71bb9d3c3a8fb2bc9b60e7bcfc804c3d5dbc583cf951f23b4669eebbd1dc003d69fd7b3c25c7c43b4b8bef3cd10f20bca59b643c0b5ac5bb8b10e1ba6c12ec3c675105ba1b5b2fbc992125bccf2134bcec8838bd3c658abd90d0a5bc7eb51e3c777019bca45c91bc5ab90b3dc0f75dbdbcc8753c7cad4dbca73751bc6f99b33c5b53e2bc2434dd3bda71c93b49597e3c9c3834bcbe8d82bd9146e0ba1f97103c5f490b3da6d5823bc8a780bc4f7c9fbb1124a63b894d463ce34caaba1054ad3a5f7f1cbdd0f5353c469c173b03be04bc37bc0cbd5707c03c0fd455bc3f21c63c8477343be4eb3abc41e8f83bbd678eba35f41e3cf0e31d3c8f4736bd325d94bc346b593b270e8bbc40d6313b4970603c160a14bcc36d00bb1f4b1dbb5bbf05bb7488ad3b91e4783cc3cf5c3c6c9f60bc930bca3b234f3f3c7f8276bbccfdb63b77d0e7bb4e17983c646d243b659f9b3c508626bb3a46323dabfe873c0f98c1bc89b35d3cf32f9b3cc51c5e3cf4cc1d3a2ea7b93b277acbbb5939adbb4eb8553cfb39b0bb0731d9bcec318e3bb94dee3b00ef1b3bdf7ad1bcd70d023c5c7406bb768d8ebc1a93fdbbb8e1aabc5f36bf3c6fad8abc850312bb18e4193a0fc710bdc5b0823cabf466bc9df9d1bc3868013cf46375bc60add03b488ec33b4027a6bc77266abc66a4d7bc61a6cdb9668a49bc9581ce3bd90e143d43e7bcbcc4eb7c3c4f772ebb4a4d77bce7fd113de65ec73b7e84883c45295ebb4ee8cf3c090dc93ba4486b3c2af7a33c119a0cbc8f0b323d1b3e9dbdbd56583c7029883e2f32ab3c624fe43bc126793cc54659bb317ccfbad6988f3bda24d4bba897c33c2aa48b3cd0ff71bcc6d934bc18a6303cb9f45e3b44f947bb19a2b43bb72f123dd21983bbf8fdfbbba8fa68bc363ef53c128a14b9211c7e3cd40e84bdfc5c003c465f633ca817fa3a07e2be3c9dd03dbd17e4e43c1a6f5abc0249463b70d2b5bb853221bcc4279a3cbc933e3b16d1983a092995bc335dd23c0becc3ba0feb243ca2b372bbf5bb6d3aea5be7bc6998a3b86783c83c20fe903d1156153d6a7e2dbc1aee00bb9fa044bccf75813c2c87503b2314463c350510bcb310a0bc95fcd53ba8b078bc91a8a93b8d6500bd135255bc61fe13bd311b1ebc12cc3c3bf9191abda6e127bcece496bbbfa02f3db749053b20e5d23aa27a1cbcb6e9ee3c670b10b9fe8ff93cb90360bce904ed3bacff933c6680e9bc1b59a6bc4b2b50bc9e2aa33bc54d49bc3e2b15bc04d7e83b233efebc702ba03b43ad683cc3625d3c88c3843c08302b3c0fe8393aa8fed63c1878f43c1beb6abd537f4cbafb7f23bcdaf71e3b9ed43b3c5395b4bbc562ccbbd1bea83d787544bccd14efbb04c605bddfd5863c6ba514bcfffe043d65ff823c2778b7bb92305139e213d4bc3bf0a8bcaef605bc55f9153b07def63cce8b2e3b316080bcdf05a0bb1041163dd692893cc3d8a73c5ec4143c0695553bc72b62bdc7e1c0bc4359aa3c96feff3ba38b57bd2298a1ba600f003cbd7c4e3c0007093d207f9dbca0a5b3bb57c9cc3c5a0808bd8a52ac3be3c5a2bb38fb8c3bcfce1bbcf70319bdad61803bbdefb5bc6172d5ba35caa4bcf577f63cfaf7963c2e0076bc6ae0dabce51aa7bb11668dbccd4192bcd2e65f3cd16b2f3db78c953c9840f2bb33eedd3a5087a03c628281b9fa960b3c8afb8fbcd4b912bb1aba153d01eb51bc4c6fb6bc7db3b83bca08f6bb10a94ebd1e38553ccd87f73c0af8f03bd4e31b3ca8f331bc6196d73c3f94503c89a6893ca119f6bc349462bc8c75bc3b359d593a79b58a3af7b9363cadf200bc0c7e35bdc419b03cc60a9a3cd854943be0dc693cb236a03c2635b9bc76f743ba6e74a4bc1aee28bc245c45bbee3297bc4ac5463c5e40bfbbb1b492bb7b18363d662c15bc0e2a0dbc1205ca3b68bc47bb6bf9e03b7b32a63c1f32bb3b436df73c36ba4739e77a6cbcb5633b3cd84af7bb46ef9d3d0b5dbd3be33e713c2108dd3b3dc986ba7b0bfd3acfa8c33b57ff00bc79f8a93c1761233c5de9993bcbc0c43cf6dde63c5ece303c5695c73cb60011bddbfa293cd2ab37bcaec8c3bdaba4043d1e65e53b7da036bd199d6cbc0940ab3cef6591bc716cc4bceb68233d2ea30a3d8c7b0ebc1cf24ebce0be1e3d4be288bbc66131bcc5a72abcf1ed27bdca0f8bbba60861bc1f6f0c3c30bf8fbcdb0997bb503a53bc83a3223cfad0133d97c8523cb1589dbc57b2513d71672b3d1e7683bc5540f93c6d2115bcf75e40bc6bcfb4bcfcc0a43c10e4efbbc4121bbc3e021cbc41db663c5385193d8fd4d8bc69a28cba82248d3b489181ba4d3587bc61ab17bd6fa76ebb830cfdbbc281823c8345a63ce5dd033b6c9e803bbf7d2a3c8a538b3cb2a6bb3cd5092ebafb94353b861184bb8fc2b8bb16eb153c419eefbb9a4e583c3ba9fa3bfad8c43cbfa238bd0a8800bc98ab20bb375fd4ba8e83803b5ff92b3c3d09b7bb88c8833a4b5cb0bb2d53683dfd271c3bc53f473c6ab94bbdc9e918b8f072ff3b542c893dd904263d7d83a6bc430fce3c1df01f3c0ebd9b3c5cecd33b83cac9bc864b8a3c653d25bc3a643f3c744674bc50f9993bab5d653c1e50813ce3e986bcf181033d1fd7063d211263bcf278e7bb876527bc54c5ab3c584071bbccf569bd3f0842390b1f293ca3eb51bc8904163ce992c13cf3f9683b070abdbc6cb447bca851df3bc1b100bdc2b39e3a149dc1397e98af3b6679d4bd5aa890bcd972043c2d38edbbda06203ebde28b3a0bf30d3cfb56feba7eb45c395fc60b3d67a31ebca35cc83c0796eb39f5708f3c68c677bc2b0f673c3e29c43bab0ec73cd6f124bd72c02a3df8f578bb0f9f8abb3d0e97bb9a68ebbbcbc5a7bc6739eabc38af83bc84b0d23cc1d8c83c6d44233d3ebea6bc9de80f3b0da7b33c6ab283bb5282063cbb3bbcbc365b3cbc286bb53ca38e7b3daf379dbc69cbc63c358bd43b9427473c7aa690bc9daa68bb4cf00abb7752a6bb5317693c70126bbb5d52663cc7c4833916e44e3dc8240fbbb193a33cd928083de677a8ba260badbb8dcfbf3b053d6d3ce5db0abce35063bb5f65853c6b4f443d8af5a73c907c94bcce0f9a3a0b67ddbcf6cbb33c890e543bf0bb693c3bc1463a112bbcbcf68021bbdb61a1bb03ee4bbc8d08453ab2c7103b4625a0bc3861fcbb3a4d353cae75c1bc5cd8083b62406d3dbfd2da3d815bca3b54ea3a3c7b95093dbbb65dbcdf3a553c015210bb52fb1d3bf39a083bc454723cf7f8523c695304bcef734c3c96aec6bc21c0b3bb06a4d3bc4f251c3c5f8902bd1c811dbd6876c43bb7c295bc32620cbd76a38a3974f39b3be72d463cd32ef0bca7ee863bf2b780bc57283c3cdd78c2bbda76ef3e30a79f3b542becbc2b6365bbdb519fbcb0ee7d3c5335143ced011b3dd41c853c	\N	0.82	f	individual	\N	f	animal	{"animal": 1}	[[0.0, 0.0005, 0.9171, 1.0], 0.77, true, ["cat", "cat"]]	\\x9069cb3c8fdb3e3c697dd5bc381e6f38e0a100bcc344033c6ec2823b833c90bc435f003c8cd31bbd41ab81bab2951f3c8154233ca041a0bbfc09ce3c8393443c6c5115bcd8c8cbbbfdb8123a3136aabb802d263da201c3bcc0f6883c0ee5253b3631f73c5ee19bbc027eaf3cc314703c93616dbc80201d3bf5220bbda169f9bc1605a4bbc43e99bc07c121bd9b9fc13c555300bd502ccdbc65d9293c75a249bc99a5f43bff124e3df0a583bb6a75e7bc8fe6203d8303b33cafd430bb1ee33e3ca1aebbbbaa6e82bdee111ebd9ecaeabc879962bc576ea9bb4c0e0bbd66ca99bdc9e9e5bc20afb5bced9e4e3c18ea3fbc6c6ffcbce0e5523c21e3993c2569f139fa4abebc6b8b283ac8c448bb901ef739d6375bbc6dba28bde85eac3cb081973cb4e903bdd815313bb29026bcca37e13c5edbd93a707a153c5c63e93ec578b0bc3f5a083d7ad9e7bb9a1cd13abbd59bbca4f1c13c1b376ebd7a2e62bc5d04343c7be0663c5edf953bc92ba23cf7238c39a844103b182db4babf3b713c5af050bb02e8203c435ed83cd07ad23b2b6ed1bbd0b57f3b9168a4bc4823aa3c9ab9583cb43f113dea8584bc3978f23b914f23bce4ba493ba1c4143b5f05c9bc5014053df2a087bc4249dfbb07f08c3c59a6973c930a843c3a8a2f3c337ff3bb3fb8a8bc9806c33a255ce23c35764d3c19d74a3cb6b4f63b4688a53cf1515a3aa95ae53b39bedc3d2cf0e33a137ddb3c881e5bbcbb12343cccc797bcc7abc7bc0c081eb9ed84fc3a49f5aebb4bca4b3da567ab3ce9f5843c80938f3c229bf53b8c3015bc18f47a3ce476c0bced6de0ba5b22b13c0c02903b19c783ba2b2200bd7fb01b3cdc3ed6bcbe8e9c3e0ee954bcc9edf1ba3d94a03b1d16a2bc9ac9fd3c90b4c03c9c000dbd70e2cbbc7700e83c92bd9e3b8850bb3baf1077ba21f51d3d30971b3c6b39273c10592f3deb3570bc53d3493cba7720bcf990f0bb1b68163c2e4da93b7a2427bccb13e9bc24a408bc2c3158bd6eddaebdb08160bc63e5c63ba402783b2941d9bccbfede3c372c59bdb7c3bc3c9bee88bccdaf4dbc379da53c2e9598bc5f6b30bb7c8e5abae03e8c3cd3438bbcab8818bdd4b38abbff959e3c2ddb253d8b5b4e391869adbb7f612fbcb5fb073c9b15523b2189263bc0d98738848d24bd35182d3c51a143ba6aff11bbdaa2e0bc953e8c3c637289bc83cba83ad88801bc92995cbcd4473a3b97125c3c40c23e3c9c8f653c5a863bbd2730a2bc6b5b503bcbfe5ebc637084bbcf66263c72c396bb6dd4503b4fc43bbbfb3ce6bb31909cbbc25e9a3c1263a03c29ad203afc79293c4c9ee53c8ec3f4bb5c5f4e3cd9395ebc4074683c9717f93b1582af3c35f875bb231b733de0d5ad3c38c4a2bccaa55c3c61f0853ce7c88c3c337307bcafdb2f3b862c0fbcebbc693a1c82883bcc1491bc65341fbd2374ac3cf41fdf3b30de97bac95ab2bcd0e7833c4f0d343c8266a7bcaee004bc0ec27bbc2873de3c9d9aa3bc8a31f23b11b1c03b8c1c8dbcae48963c896fa6bc0c080bbdb3513a3c53c3c9bcf2dbd63ca1a5fa39122581bc23f181bce0ac87bc9591803b9602cbbc31b6603cba11373d5514b9bc3ff9bc3c79d44a3b158a9dbc9928213d716fb23b190dfc3c059d973a2143e23c3ab8f23b3d84443ca76ea73cd85a07bce7aa233d5eb784bd1819873c20176c3e6146933c3bb4a13b8d64423c21c3bdbb7947aebb0a6d973b46ac89bcdf6d693b6eddae3c096381bccdd99bbc00a61e3c4b91003c629bafbca4c27a3bfb5f373d3a5ff0bbc8975b3af0ca43bc000a843cffa15d3c7bfb003cd3e263bda7e6393c0c600b3c007551bb3a50e13cddd577bdcc18d13cca1ad5bc3dcfa6bbda6eb3bbc2f560bc5013833c02fa2e39d7495f3bc34483bca0a6e13c9745afb9d4f38b3be16de4bab31f96bba90b8ebcac3693bcd0421d3c1b79aa3d6367ef3cceaa8bbc9d3fbf3a7150d8bc672d573ce602da3be248ca3aac37a63b52e3a5bc45d1a73b8e758ebb29780ebc89e21abdad0a1cbc31ef2cbd1936c8bcd79c773cedfcedbcabd6dcbb25c890bb751b033d8c3f493bcfe61c3c50f27ebccc8bc53c83e30d3c79d6073db2939bbc50f8e83b6a1fb53cd9ad1fbd0cbb91bc2b02eb3b13da653ce2d1ebbc944e0dbc5f05c93b7af221bd92cf6d3addd1263c5be65e3c2eac953ca4c45c3b1e67c9390ee1e63c31dff53cff224ebd682d92b8c6888bbba653e93b25ddd23b92d9123bf1e5483c0464983d19fe6cbc9e09793b223902bd173dd93cde67d7bcdf7dc13ca661c13c13c11bbc26dbf03a92e306bdd7c32ebc0e2b11bca424dabb95da263d9b270bbc9e3c83bc4a90343cbf42253de60e2e3ce46ed23c8f1d1f3c0abddf3bfbad7bbd5d4ecbbc9243cf3c736d9a3c99b587bd5e5e02bbc81b473c92fd7cb903c08f3c29dc97bc5f0e6ebcd7defc3cefc526bd0a9155bc04c1a03adfca6bbae2e4bcbc867a2ebd3c2510bb38982a3c15c0053bbfbcdfbce7c54f3cc010693cc14280bc382593bc8ccc2fbcadf2adbc5a1ae8bcaa75a33c13de823d93150b3ce45ed2bc5fb28fbc2ec18e3c9e68b93b5f392d3c92f74638a6590a3c9e27d33cdfbb60bc5cdbd6bc03a2b93a9969333bbcbb84bdeabe4f3cf4bc213dbf05623cc5f9d2399bb0b2bb3afdc83c7637c0bbe452933c49b6c3bcc6335abca7d6dd3bd50c8d3a5744b7bad55fa53cafebf6bc94170fbdb7859d3c1b38963c50e73e397eeba33ba59e843cc2c00cbd17da9bbba050afbc531f1fbbd9e3d0bbe1ca6ebcf12c803b14e99abcb24c9dbc02f5893c65a0f0bb73f6aebc57b56aba60f5a3bb4de7b33a3461d43ce10a273b71b80f3d165d91bb4d2846bcac05d93ca20143bc174b8c3d79e53b3cf171673b78e24d3a40684b3b3d6e36bbb77adf3b057d3dbc9b769b3cae240e3c4e42933bc43d713da0d8c13ca42bd93bd0da0b3cb0c250bd8a99183cfa2a173b3576cdbde5d70b3d1848173c6f8adfbcf44e6fbc554aea3c48369fbc6fa6d5bcdce1023d2e8f2e3da31bb5bc3fa84cbc0bc3243d94af1f3bd17aaebc4e7123bcad0fdebc19a283b85465a9bc19ecad39fe53c0bb2d98d43bfd204bbc815b693c5d974d3d1a74333b8c66ebbc1bf8833dfdf9283d1080acbc96bbbb3c1dfcc3baf33f97bcd91129bc9b478b3cae2119bc74ee9bbc80d9a0ba8bca503cbc551b3d9c34dfbc51b349bcc0cc163cd43fa53a7fca56bcf5d11abd42df80bbfdaffebba4daa53af5dc213c640e243ce4570c3cc3bcef3c85f3313c3780be3cdf778e3bff0fd93b61439ebb4f316bbcb2b9d03a7c6a8fbc372d263c1928df3bea40f83cbe98fbbc1ade6bbce25dbfba07be2cbbd4d2be3be907523ca978bdbbf4631f3b024ef7bba4e1653d0c4f1abc71031f3a3c8c32bd59c65e3b672dd73ba31b7e3d7610203db97ababc86a4693c2372283cef6ef13c514d3cbca76dffbceeb8643cdd0463bcd318973c069aa4bc9e7a223c9736263a42fcf93b915b19bdb8f3983c3f04203d02e0a1bcde170fbce41b15bc24c9263c15eca2bae3f664bd736e1c3cdf19373cf10075bc6329073cdae8ed3c2f3e60bb7aead8bc8d4fedbb1a81183c106412bd8cbf243c96bf433c0cc7503c0d2ddebda39bb4bc16ece93c05286abb0459353e1d7ae13b0596653b144e82bb23e1dbbbfacb773cdb2428b8e968c23cb0fea23bc468b03c6ef811bcf658603c4704803c1f78133d6a7542bd1d43893d77cba53c0eaa44bce64765bc2b57a0ba6673e4bc9781c8bc1e548bbc33bb6c3c3586043d5dd1403d5fa1e3bc579ece3ad278853c856098bc2341943b9f9585bc427e90bc912a853cd8b8823d38c964bccabff33ca089fa3bbdad2c3d488296bcc22a36bbe1952c3b1735ebbb7c33b63cd1c600bcddd1263cc3771bbaecc8403d44293a3c89dc593b3ec8cd3cf01cebbb8740e0bb8280193cb48b883c0f0b90bc72eba73b816b693ca4e9533dcb57613c250679bc9d7505bc5e571bbab0bae23cae8906bc7207b13c7bbf50bb4d35afbb9c28a0baa1693fb9bca33abc9fae86bb9538473bf884d6bc388f4dbcbe126d3cccf8f4bc842d803a46b7103d2dddf23d5051223c8ff1033c7c191f3d432f48bce3d2393b5ec0f3bbfc09ce3a46232bbbc2ecdf3bf5e28b3b82cf6b3a3c4f02bc75d404bdfa7781bc8186a8bca103493b537fe4bc09a4debc06ab153b0ae504bdbbba15bc1077723a7952a2bbcde9e43bf9e0a8bc518d5fbbe65c84bc8bfe363b682b80bcc1f0e73eace7ef3b630eedbceedfbdbb5cf5edbc6a367b3cb1de6a3cb296103d2124ae3ce7305a3c6d63093cf77dcabc806a8ebbb3f6b6bb7e05d83bc7869b3ba52f49bceaa8a23b460bf9bc5c2f7fbc2c59f53b2c00853b5d3fd1ba27a6003d9a26d33b302508bc62b574bc7c82fc3bcddd083c5b63073da00da6bcb7f6813ccd7d353c5a08e93ccb53d5bcc263503c07e7e13c1f980abcc5b3173c0c85dfbc3f5dc1bc2cb7fdbb771004bc24850abdda8aa83cae380bbd537cb5bc559b7c3b4e0f193a2df9e9ba3686483de63720bcf065e8bc35381a3d9801a93c506795bb64014b3ca010feba6d018fbd442f23bd2ea20fbcba480bbce9e30d3bf2aa0dbdfda18cbdbdccfcbce887c9bcd652cc3bd17a50bc1cf7e6bc286e523c6acd953c8b8a213b6cc305bd7753d0b93adec9bb2feea4ba04594abc3046f0bc4f65853c64225c3c5a09b7bc165e913c959305b95427b63c0e0e113bbf138c3cf03fef3e2db9c2bcdb03063d66863b3b8530a43be38cc4bc2f2fd63c57dd5dbdb6547cbccda95cbb0fd7b03c697c023be512c03c261e8d3b562158bbfc00933bf608853cecb828bb208b5bbae6e5013d205eedbae613d3ba301d7ebb242a82bc6b91473c01d42e3c96eada3ce214c5bc0714beb871ba0cbca2384dbb6a159f3b940fa3bc42aeea3ca707bdbc467291ba972c3d3c1fecad3c0cffad3ca066103c5aa0efbbad3bc4bc3ecc3dbada16b53cac223c3c84c6043c971ad63bdf32c43cf4d19abb334d7e3b233ee73da96e2bbc26f5123d9a3536bc9f6b8a3c7a7d7ebcff9da0bc557415bbc9ecccbbcc0f8abb13b3313d4f1edb3cead00a3c57d4aa3c477aaf3cf19408bca623793ca82181bcbefc20bc7c47903cbe53333c4c50c3bbe6b2a5bc73ffa53b6014bbbc57529c3e57b75abc712402bbd181103cb9ee9bbb74f7ba3cec858a3c8afb04bd952400bdd1520b3dca020a3c3f62b53b5ae4a6bb4b72243d2f071f3cf27e4f3c4612fb3cea3fd9bbb9a7683c3678ffbb097e2fbc42461e3cec1da03bb4fc8abb31898abca88b56bb7ef042bd8840bdbde4600dbbac844e3cd8ac18bbf1119ebc77de0a3d7a8085bd6d0c9d3ce66984bc2c7ca5bca623da3cd46aaebc0e9ea33bc002d3ba898d5e3cd52201bcdc5d6abd3049a0bb35205f3cb976143d0c5d7c3b709a9fbc74e6fdba2b0ee53baec539baa0d8de3b8c2451babdb32fbd18c3a13c538bfa3a5e34a23add15dabc1b52a63cffb83dbbe5ab6c3cde71dc3b53d82abcd6433d3cecc7c33baefb933c841eaeba90fe11bd6a7189bc5f5f93bbd10957bc3e8dfebbd0104d3c223669bbb3f1073b705139bbd86b0bbcaaf1823b86dc373cac617c3cd02bee39dbf1273cdabb923c106186bb98fb883ce9b607bc67c76a3c9c3e493cced9873c77accfbb0194583dbc18c13c9055bdbcb93b963c9c55da3cfe8c1e3c3d3135bc4f7a833b02d431bc94bd46bbb486213cfda76ebcfbbc1fbd369f1a3c0a8fea3b42a60abc20c006bdf3d66c3c052f5b3a42309fbc247111bc376595bc80bdbc3ca6de87bc6261db3bcd24af39ae2309bdd872673c198d93bc194911bd271e5f3c541a97bcce6ccc3b5a14c23bfa12a2bc6ad625bc8448c7bb47fe07ba861dc9bc66bb3d3c7b6f163def4ca8bc4f96413c8d75263b48f68bbc93ed173d0675003c53cfdf3c87294dbb82f3853cebc7343c2254163c9e3ad23c610b31bc079e183d96d898bdcb89073c64cd7e3e28b4913c56dd083c2fd43f3c2d2077bbe6fc643bc5fe9a3b853a67bc623d8a3c3426893c03859dbcda3233bc5041573c5777183ca4f1dabbe226f43ad4f01c3d793ce3bb9908ebba93296ebc45c0a43cd8382d3b6c91e23b51ce8bbdf59c8a3bcdb5023c3d1e89bbd858e23c0d175dbd82c2db3ca3f7d3bc938725bb62fbcebbc49402bc3c11313c3be100bbaf4921bbc0a5a0bcd922d43b30b797baf9d46a3a92fa73bbd11b07bb8b13a9bcb585dabbe81a9e3c6b03813d58fb1d3d78a073bce21dc4badb9ed0bc4747543c2901e23bd63f823b3d0c96bbf85e9ebc1215bc3bb4d949bc13d35abb6bd112bd2d7a92bcefc323bdbdaba5bc8ee07f3c504bd7bcec9bebbbcd516cbb7f12083d94be173c6ad09b3be9c4e2bb30b2153dab80033b3fdc083d97558cbc8c4dc53bf18e873c81460bbd39bd8fbca081343957e25f3c4a37a2bcf666f8bb81ad833b6ab005bd6317dcb9c6eb813c1dfab13cf9e2733c6488a73bccf86e3be558c13c852bab3c64d871bd25e33ebbf630bab9a53b9e3b8c71313bbe1b8839b251323c51dda13d78f86abc1ea125bb58a8fabc99cc983cc8588fbc2092ed3c56bff33c384669bb4b60113ca362ebbc92fa97bcf36a2fbc868cb0bb7bd8a53c51d1bbbbd95421bc42959d3b87be3d3d0a18a83c9030013d86eeb03bef35083cca9785bda7c2aabca309bf3c7623973c24fc70bd76c017bbc216483c1abb713cddc4b33c76d21ebcb2d689bcea3ce83c3d613cbdc8ec8abbeddc32bc1a15023c1b733abcd14631bd81cfa4bbc928be3a17b905bb696c94bcdc69c43ccead923c7ac14ebc9e0b91bc9cff09bcf61da4bcd9c2e1bc6d25643c615d143dbe81633c50747dbcbc35edbb3561d63c1966013ae7cf333c5f2ba8bafa21ce3bfd83d53cd1fd68bc67df9fbc7d25833a9e9df2bba14437bd3419af3b21c2e53c217b103c629f083b4f771cbceb75053de1d667ba8af49e3cee31b4bc748143bc9bac163c22befd3bd9e4163cb17e7f3c08cda6bc50ac4cbd8b8c6d3c7cb64f3ceab4233ad36e383bff3aa23cee34a8bccaa64dbb9e4dd4bccd4a0abce60a293a57ea84bc3682333c4dd246bc6d16b8bcf600013d2e8a32bccf71a0bcee69a03b14861b3b3afb6b3adb27f43ca2e19c3bc5ec0f3d5517da3af8e35abccda81a3c1394d7bba1e7893dda625f3c9f2d293c94d3233c5c88f339108478bb1bf56c3b9a2da7bb37eebb3cdfd7863cd2614c3b03504b3d5970e43ca369a83ba6b4cd3cde3722bd49786d3c49c5a53a34f9cfbdcbdcff3c2e9b8d3b5ad04bbd89ef29bc44aed13c2cfba4bc5f68c4bc7de3353d4882203dada23abc221651bc003c0d3d300015bc17c1ddbcef7708bc105f1fbd8b7c08bb0845b5bcecfc313cc4069fbc13beeb3953549bbc31a1aa3c265f4b3d7534843b7621f7bcefa3853d52e30f3d1340b6bcf5d2163d6ae9cbbba216a9bcafba9abc4d6e483c06e1a9bb4c658cbcf3656fbb8a37963c7da1013dee06c0bc2c61acbb174c693c521a91ba988718bc425732bdc944e2baa00955bb7bb0a8bb4968e03bc8bde73b551f983bc27e9f3cfaca863c509ed23c4367273b6580603b3179f9baa6b083bcc57c543c817d35bc54f6bf3b2efe0b3c9d7fcb3c2192d1bc571524bc7b5da93b9df8643b458bf93bb7f5023c8da80cbc700d093bd47d5d3ab4196e3d3ef600bcd232313ca06841bd5378023cab882e3ca25f673d35442c3dfe169fbc70c9713c3d89693bda9fd53c46bac03a4324d3bc617b553c631757bc7792933c12d367bc5b98e53a0916e53b8fd3873ca42ed2bcca46c63c49291d3dfb8e76bc0fc7dfbbf5a133bcb8d1823caea3223938f88dbd3da8553b1103c03baf6e85bc82455d3cc156e93cd7feb43bfe00ddbc034071bbdcc6973a46bfcebc44f3e73beb5f143ca594083caf04d4bd94d190bc1828883caf2bd8bb7bed2e3eb6c5e13bd49f0a3c33b735bb8dec4e39f1bd993c6a9ab7bb67f6ce3c8e064dbbb8c7ab3c90ad64bc09a16d3c6900193cda5aee3c8dad24bd4f96383d660e023c14ae86bc7a851cbcbbc723bcf3d9c2bca0abacbc55fc8dbc6795d23b9679a03c0c623a3d188f15bd5058a9ba0a20283c0e8907bc7ec0b03bd2abc5bcf9f9e2bbc830963c742c783de91989bcd5a80a3d8a4ef63a7114a73c6802a5bc295a1dbb49bd81b93b736fbcf96e5b3c5a5a21bc37bb173c5fcc74b7216f493d9c635d3c0745543c2807bc3c2cef80bbbc1bbcbbb4595e3cb64eb93c7e650fbcd10c86bb48a2723ca924423d3b1d473cb87d8fbc22b2cf3a868719bcbc6db23c1c81e9bbd128113dc8f81abbd319d1bb426c13babe80dfbb270f80bc8eafc13b06b33a3c82a792bc7e669dbbfe5f223c7435a7bcecd1f33a786b563db44bd53d32c16d3c942c703c0970103d51b513bc4b6c3c3c545083bb565560bb266b863b0ce8a63be904333c3feb073abc14b03b427807bdfeed4bbc59b19abc1910233b58fe02bdb42712bda2e6cb3b9e70d5bc465686bceae2a9ba704a583bffc82a3c72abe5bc472ab23ac90e69bc32f21f3c2f0f94bc711aec3e4f2c0f3c0990d8bc97c390bb083b87bc3bb6583cf794863c62ed243d67a4803c	\\x3e1e28371c2a3c222d3d1b2040202c41202f40273a441f26432231462435432a47482937	\N
2	10	3	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	0	0.0005	0.9171	1	\\xadc6cd3c2761303cadc6cdbc00000000342cebbb342ceb3b342c6b3ba0fb92bc342ceb3b64ae21bd000000002761303c2761303c342c6bbbadc6cd3c2761303c276130bc342cebbb00000000342c6bbb64ae213dadc6cdbca0fb923c342c6b3b342ceb3ca0fb92bc2761b03c342c6b3c342c6bbc342c6b3bdd4804bd342cebbc342c6bbba0fb92bc64ae21bdadc6cd3cdd4804bdadc6cdbc2761303c276130bc342ceb3badc64d3d342c6bbb342cebbc64ae213d2761b03c342c6bbb2761303c342cebbbdd4884bd64ae21bd342cebbc342c6bbc342c6bbbdd4804bd02559abd342cebbc2761b0bc342c6b3c276130bcdd4804bd342c6b3ca0fb923c000000002761b0bc00000000342c6bbb00000000342c6bbc64ae21bd2761b03ca0fb923cdd4804bd342c6b3b276130bc342ceb3c000000002761303cdb55e93e2761b0bcdd48043d342cebbb00000000a0fb92bcadc6cd3c342c6bbd342c6bbc2761303c342c6b3c342c6b3b2761b03c00000000342c6b3b00000000342c6b3c342c6bbb2761303cadc6cd3c342ceb3b342cebbb342c6b3b2761b0bc2761b03c342c6b3ca0fb123da0fb92bc342ceb3b276130bc342c6b3b342c6b3badc6cdbcdd48043da0fb92bc342cebbba0fb923ca0fb923c342c6b3c2761303c342cebbb2761b0bc00000000342ceb3c2761303c2761303c342ceb3b2761b03c00000000342ceb3b7079dc3d00000000adc6cd3c342c6bbc2761303ca0fb92bcadc6cdbc00000000342c6b3b342c6bbbadc64d3d2761b03ca0fb923ca0fb923c342ceb3b276130bc342c6b3cadc6cdbc000000002761b03c342c6b3b00000000dd4804bd2761303cadc6cdbc5a2b9c3e342c6bbc342c6bbb342c6b3b2761b0bcdd48043dadc6cd3ca0fb12bdadc6cdbc342ceb3c342c6b3b342ceb3b0000000064ae213d2761303c2761303c2761303d342c6bbc2761303c276130bc342cebbb2761303c342c6b3b276130bc342cebbc342cebbb70795cbd2761b0bd342c6bbc342ceb3b342c6b3badc6cdbc342ceb3c70795cbd2761b03ca0fb92bc276130bc2761b03ca0fb92bc342c6bbb00000000a0fb923ca0fb92bca0fb12bd342c6bbba0fb923c64ae213d00000000342c6bbb276130bc342ceb3b342c6b3b342c6b3b0000000064ae21bd2761303c00000000342c6bbb342cebbca0fb923ca0fb92bc00000000342cebbb342c6bbc342c6b3b342c6b3c2761303c342c6b3cea133fbd2761b0bc342c6b3b342c6bbc342c6bbb2761303c342c6bbb342c6b3b342c6bbb342cebbb342c6bbba0fb923ca0fb923c000000002761303c342ceb3c342cebbb342c6b3c342c6bbc342c6b3c342ceb3b2761b03c342c6bbbf7de793d2761b03c2761b0bc342c6b3ca0fb923ca0fb923c342cebbb342c6b3b342cebbb00000000342c6b3ba0fb92bc64ae21bd2761b03c342ceb3b000000002761b0bc342c6b3c2761303c2761b0bc342cebbb342c6bbc342ceb3c2761b0bc342ceb3b342ceb3ba0fb92bca0fb923c2761b0bcdd4804bd2761303cadc6cdbcadc6cd3c00000000342c6bbc342c6bbca0fb92bc342c6b3badc6cdbc342c6b3c2761303d2761b0bc2761b03c342c6b3ba0fb92bc64ae213d342ceb3bdd48043d00000000342ceb3c342ceb3b2761303c2761b03c342cebbb64ae213ddd4884bda0fb923c342c6b3ea0fb923c342c6b3b2761303c342cebbb342c6bbb342c6b3ba0fb92bc342c6b3b2761b03c342c6bbca0fb92bc2761303c342ceb3b2761b0bc342c6b3b2761303d342cebbb00000000276130bc342c6b3c342c6b3c342ceb3b342c6bbd2761303c342ceb3b342c6bbb342ceb3cf7de79bdadc6cd3cadc6cdbc342c6bbb342cebbb342c6bbc342c6b3c00000000342c6b3b342c6bbc342ceb3c00000000342c6b3b00000000342c6bbba0fb92bca0fb92bc2761303cc507a93d342ceb3ca0fb92bc00000000adc6cdbc342c6b3c342ceb3b00000000342c6b3b2761b0bc342c6b3b342c6bbb342cebbb64ae21bd276130bc276130bdadc6cdbc342c6b3c342cebbc342cebbb342c6bbbdd48043d342c6b3b2761303c342c6bbcadc6cd3c342ceb3bdd48043da0fb92bc342ceb3b2761b03c64ae21bda0fb92bc342ceb3b342c6b3c342cebbc342cebbb342ceb3b64ae21bd000000002761303c342c6b3ca0fb923c342c6b3b00000000342ceb3c342ceb3cadc64dbd00000000342c6bbb342ceb3b342ceb3b342c6b3b2761303c02559a3d342c6bbc342c6b3bdd4804bdadc6cd3cadc6cdbcadc6cd3cadc6cd3c276130bc342c6b3bdd4804bd276130bc342cebbb342cebbb64ae213d342cebbb342c6bbc2761303c64ae213d2761303cadc6cd3c2761303c342ceb3bf7de79bdadc6cdbcadc6cd3ca0fb923cdd4884bd342c6bbb2761303c00000000a0fb923ca0fb92bc342c6bbcdd48043d64ae21bd342c6bbc00000000000000002761b0bc276130bd342c6bbb2761303c342c6b3b342cebbc342c6b3c342c6b3c342c6bbca0fb92bc276130bc2761b0bc342cebbc2761b03cdd48843d342ceb3badc6cdbca0fb92bca0fb923c342ceb3b2761303c00000000342ceb3badc6cd3c342c6bbcadc6cdbc00000000342c6b3bdd4884bd342c6b3c64ae213d342c6b3c00000000342cebbbadc6cd3c342cebbba0fb923cadc6cdbc342c6bbc342ceb3b00000000000000002761b03c342cebbca0fb12bda0fb923ca0fb923c00000000342c6b3ba0fb923ca0fb12bd342c6bbb2761b0bc342c6bbb342cebbb342c6bbc342c6b3ba0fb92bca0fb92bca0fb923c342cebbb2761b0bc00000000342c6bbb00000000adc6cd3c342c6b3ba0fb123d342c6bbb276130bcadc6cd3c276130bc3fa28b3d2761303c342c6b3b00000000342c6b3b342c6bbb342ceb3b276130bca0fb923c342ceb3b342c6b3b342c6b3dadc6cd3c342ceb3b342ceb3badc64dbd2761303c342c6b3badc6cdbda0fb123d2761303c342cebbc342c6bbc342ceb3ca0fb92bcadc6cdbcdd48043d2761303d2761b0bc276130bc64ae213d342c6b3b2761b0bc276130bc342cebbc000000002761b0bc00000000342cebbb342ceb3b276130bc342c6b3cadc64d3d342c6b3b342cebbcdd48843d64ae213d2761b0bc2761b03c00000000a0fb92bc276130bca0fb923c276130bca0fb92bc00000000342c6b3c64ae213d342cebbc276130bc2761303c00000000342c6bbc64ae21bd342c6bbb342cebbb000000002761303c2761303c342ceb3b342ceb3c2761303c2761b03c342c6b3b342ceb3b342c6bbb342c6bbc00000000a0fb92bc2761303c342ceb3b342ceb3cdd4804bd342c6bbc00000000342c6bbb342ceb3b342c6b3c342cebbb342c6b3b342cebbb342c6b3d276130bc00000000276130bd342c6b3b342ceb3bf7de793d64ae213d2761b0bc342c6b3c2761303c342ceb3c276130bcdd4804bd342c6b3c342c6bbca0fb923c2761b0bc2761303c00000000342ceb3ba0fb12bda0fb923c64ae213d2761b0bc342cebbb276130bc2761303c00000000342c6bbd2761303c2761303c342c6bbc342ceb3b342ceb3c342c6bbbadc6cdbc342cebbb2761303ca0fb12bd2761303c2761303c342c6b3c7079dcbd2761b0bc342ceb3c342c6bbbd80d343e342ceb3b342c6b3b342c6bbb342cebbb342c6b3c00000000adc6cd3c342c6b3b2761b03c342cebbb342c6b3c342c6b3ca0fb123dea133fbd3fa28b3d2761b03c276130bc342c6bbc00000000342cebbcadc6cdbca0fb92bc342c6b3cdd48043dea133f3d342cebbc00000000a0fb923ca0fb92bc342c6b3ba0fb92bca0fb92bca0fb923cdd48843d342c6bbc342ceb3c342ceb3b2761303da0fb92bc342c6bbb342c6b3b342cebbb2761b03c342cebbb2761303c00000000ea133f3d2761303c342c6b3badc6cd3c342cebbb342cebbb2761303ca0fb923ca0fb92bc342c6b3b342c6b3cadc64d3d342c6b3c342c6bbc342cebbb00000000342ceb3c342cebbb2761b03c342c6bbb342c6bbb0000000000000000276130bc342c6bbb342c6b3badc6cdbc276130bc342c6b3c342cebbc00000000a0fb123d9585f23d2761303c342ceb3b64ae213d276130bc342c6b3b342cebbb00000000342c6bbb342ceb3b342c6b3b00000000342cebbbdd4804bd342c6bbc2761b0bc342c6b3b342cebbc342cebbc342c6b3bdd4804bd276130bc00000000342c6bbb342ceb3b2761b0bc342c6bbba0fb92bc342c6b3b342c6bbc837fe73e342ceb3b342cebbc342cebbb342cebbc342c6b3c342c6b3ca0fb123d2761b03c	\N	0.9	t	correction	\N	f	animal	\N	[[0.0, 0.0005, 0.9171, 1.0], 0.9, true, []]	\\xadc6cd3c2761303cadc6cdbc00000000342cebbb342ceb3b342c6b3ba0fb92bc342ceb3b64ae21bd000000002761303c2761303c342c6bbbadc6cd3c2761303c276130bc342cebbb00000000342c6bbb64ae213dadc6cdbca0fb923c342c6b3b342ceb3ca0fb92bc2761b03c342c6b3c342c6bbc342c6b3bdd4804bd342cebbc342c6bbba0fb92bc64ae21bdadc6cd3cdd4804bdadc6cdbc2761303c276130bc342ceb3badc64d3d342c6bbb342cebbc64ae213d2761b03c342c6bbb2761303c342cebbbdd4884bd64ae21bd342cebbc342c6bbc342c6bbbdd4804bd02559abd342cebbc2761b0bc342c6b3c276130bcdd4804bd342c6b3ca0fb923c000000002761b0bc00000000342c6bbb00000000342c6bbc64ae21bd2761b03ca0fb923cdd4804bd342c6b3b276130bc342ceb3c000000002761303cdb55e93e2761b0bcdd48043d342cebbb00000000a0fb92bcadc6cd3c342c6bbd342c6bbc2761303c342c6b3c342c6b3b2761b03c00000000342c6b3b00000000342c6b3c342c6bbb2761303cadc6cd3c342ceb3b342cebbb342c6b3b2761b0bc2761b03c342c6b3ca0fb123da0fb92bc342ceb3b276130bc342c6b3b342c6b3badc6cdbcdd48043da0fb92bc342cebbba0fb923ca0fb923c342c6b3c2761303c342cebbb2761b0bc00000000342ceb3c2761303c2761303c342ceb3b2761b03c00000000342ceb3b7079dc3d00000000adc6cd3c342c6bbc2761303ca0fb92bcadc6cdbc00000000342c6b3b342c6bbbadc64d3d2761b03ca0fb923ca0fb923c342ceb3b276130bc342c6b3cadc6cdbc000000002761b03c342c6b3b00000000dd4804bd2761303cadc6cdbc5a2b9c3e342c6bbc342c6bbb342c6b3b2761b0bcdd48043dadc6cd3ca0fb12bdadc6cdbc342ceb3c342c6b3b342ceb3b0000000064ae213d2761303c2761303c2761303d342c6bbc2761303c276130bc342cebbb2761303c342c6b3b276130bc342cebbc342cebbb70795cbd2761b0bd342c6bbc342ceb3b342c6b3badc6cdbc342ceb3c70795cbd2761b03ca0fb92bc276130bc2761b03ca0fb92bc342c6bbb00000000a0fb923ca0fb92bca0fb12bd342c6bbba0fb923c64ae213d00000000342c6bbb276130bc342ceb3b342c6b3b342c6b3b0000000064ae21bd2761303c00000000342c6bbb342cebbca0fb923ca0fb92bc00000000342cebbb342c6bbc342c6b3b342c6b3c2761303c342c6b3cea133fbd2761b0bc342c6b3b342c6bbc342c6bbb2761303c342c6bbb342c6b3b342c6bbb342cebbb342c6bbba0fb923ca0fb923c000000002761303c342ceb3c342cebbb342c6b3c342c6bbc342c6b3c342ceb3b2761b03c342c6bbbf7de793d2761b03c2761b0bc342c6b3ca0fb923ca0fb923c342cebbb342c6b3b342cebbb00000000342c6b3ba0fb92bc64ae21bd2761b03c342ceb3b000000002761b0bc342c6b3c2761303c2761b0bc342cebbb342c6bbc342ceb3c2761b0bc342ceb3b342ceb3ba0fb92bca0fb923c2761b0bcdd4804bd2761303cadc6cdbcadc6cd3c00000000342c6bbc342c6bbca0fb92bc342c6b3badc6cdbc342c6b3c2761303d2761b0bc2761b03c342c6b3ba0fb92bc64ae213d342ceb3bdd48043d00000000342ceb3c342ceb3b2761303c2761b03c342cebbb64ae213ddd4884bda0fb923c342c6b3ea0fb923c342c6b3b2761303c342cebbb342c6bbb342c6b3ba0fb92bc342c6b3b2761b03c342c6bbca0fb92bc2761303c342ceb3b2761b0bc342c6b3b2761303d342cebbb00000000276130bc342c6b3c342c6b3c342ceb3b342c6bbd2761303c342ceb3b342c6bbb342ceb3cf7de79bdadc6cd3cadc6cdbc342c6bbb342cebbb342c6bbc342c6b3c00000000342c6b3b342c6bbc342ceb3c00000000342c6b3b00000000342c6bbba0fb92bca0fb92bc2761303cc507a93d342ceb3ca0fb92bc00000000adc6cdbc342c6b3c342ceb3b00000000342c6b3b2761b0bc342c6b3b342c6bbb342cebbb64ae21bd276130bc276130bdadc6cdbc342c6b3c342cebbc342cebbb342c6bbbdd48043d342c6b3b2761303c342c6bbcadc6cd3c342ceb3bdd48043da0fb92bc342ceb3b2761b03c64ae21bda0fb92bc342ceb3b342c6b3c342cebbc342cebbb342ceb3b64ae21bd000000002761303c342c6b3ca0fb923c342c6b3b00000000342ceb3c342ceb3cadc64dbd00000000342c6bbb342ceb3b342ceb3b342c6b3b2761303c02559a3d342c6bbc342c6b3bdd4804bdadc6cd3cadc6cdbcadc6cd3cadc6cd3c276130bc342c6b3bdd4804bd276130bc342cebbb342cebbb64ae213d342cebbb342c6bbc2761303c64ae213d2761303cadc6cd3c2761303c342ceb3bf7de79bdadc6cdbcadc6cd3ca0fb923cdd4884bd342c6bbb2761303c00000000a0fb923ca0fb92bc342c6bbcdd48043d64ae21bd342c6bbc00000000000000002761b0bc276130bd342c6bbb2761303c342c6b3b342cebbc342c6b3c342c6b3c342c6bbca0fb92bc276130bc2761b0bc342cebbc2761b03cdd48843d342ceb3badc6cdbca0fb92bca0fb923c342ceb3b2761303c00000000342ceb3badc6cd3c342c6bbcadc6cdbc00000000342c6b3bdd4884bd342c6b3c64ae213d342c6b3c00000000342cebbbadc6cd3c342cebbba0fb923cadc6cdbc342c6bbc342ceb3b00000000000000002761b03c342cebbca0fb12bda0fb923ca0fb923c00000000342c6b3ba0fb923ca0fb12bd342c6bbb2761b0bc342c6bbb342cebbb342c6bbc342c6b3ba0fb92bca0fb92bca0fb923c342cebbb2761b0bc00000000342c6bbb00000000adc6cd3c342c6b3ba0fb123d342c6bbb276130bcadc6cd3c276130bc3fa28b3d2761303c342c6b3b00000000342c6b3b342c6bbb342ceb3b276130bca0fb923c342ceb3b342c6b3b342c6b3dadc6cd3c342ceb3b342ceb3badc64dbd2761303c342c6b3badc6cdbda0fb123d2761303c342cebbc342c6bbc342ceb3ca0fb92bcadc6cdbcdd48043d2761303d2761b0bc276130bc64ae213d342c6b3b2761b0bc276130bc342cebbc000000002761b0bc00000000342cebbb342ceb3b276130bc342c6b3cadc64d3d342c6b3b342cebbcdd48843d64ae213d2761b0bc2761b03c00000000a0fb92bc276130bca0fb923c276130bca0fb92bc00000000342c6b3c64ae213d342cebbc276130bc2761303c00000000342c6bbc64ae21bd342c6bbb342cebbb000000002761303c2761303c342ceb3b342ceb3c2761303c2761b03c342c6b3b342ceb3b342c6bbb342c6bbc00000000a0fb92bc2761303c342ceb3b342ceb3cdd4804bd342c6bbc00000000342c6bbb342ceb3b342c6b3c342cebbb342c6b3b342cebbb342c6b3d276130bc00000000276130bd342c6b3b342ceb3bf7de793d64ae213d2761b0bc342c6b3c2761303c342ceb3c276130bcdd4804bd342c6b3c342c6bbca0fb923c2761b0bc2761303c00000000342ceb3ba0fb12bda0fb923c64ae213d2761b0bc342cebbb276130bc2761303c00000000342c6bbd2761303c2761303c342c6bbc342ceb3b342ceb3c342c6bbbadc6cdbc342cebbb2761303ca0fb12bd2761303c2761303c342c6b3c7079dcbd2761b0bc342ceb3c342c6bbbd80d343e342ceb3b342c6b3b342c6bbb342cebbb342c6b3c00000000adc6cd3c342c6b3b2761b03c342cebbb342c6b3c342c6b3ca0fb123dea133fbd3fa28b3d2761b03c276130bc342c6bbc00000000342cebbcadc6cdbca0fb92bc342c6b3cdd48043dea133f3d342cebbc00000000a0fb923ca0fb92bc342c6b3ba0fb92bca0fb92bca0fb923cdd48843d342c6bbc342ceb3c342ceb3b2761303da0fb92bc342c6bbb342c6b3b342cebbb2761b03c342cebbb2761303c00000000ea133f3d2761303c342c6b3badc6cd3c342cebbb342cebbb2761303ca0fb923ca0fb92bc342c6b3b342c6b3cadc64d3d342c6b3c342c6bbc342cebbb00000000342ceb3c342cebbb2761b03c342c6bbb342c6bbb0000000000000000276130bc342c6bbb342c6b3badc6cdbc276130bc342c6b3c342cebbc00000000a0fb123d9585f23d2761303c342ceb3b64ae213d276130bc342c6b3b342cebbb00000000342c6bbb342ceb3b342c6b3b00000000342cebbbdd4804bd342c6bbc2761b0bc342c6b3b342cebbc342cebbc342c6b3bdd4804bd276130bc00000000342c6bbb342ceb3b2761b0bc342c6bbba0fb92bc342c6b3b342c6bbc837fe73e342ceb3b342cebbc342cebbb342cebbc342c6b3c342c6b3ca0fb123d2761b03c	\\x3e1e28371c2a3c222d3d1b2040202c41202f40273a441f26432231462435432a47482937	\N
3	12	8	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	\N	\N	\N	\N	\\x00a0723c000042bc00403cbc0040d7ba0060bd3900e0b03a0060253c0020f93c0080a63c0020edbb00a0e0bc00e0ae3c00602cbc004022bc0000033b00a01bbc0020673c00607ebc0060a53d0040173d00200d3d004048ba0080263d00e0843c00a001bc0060d0bb0020003d00401c3d00e09f3c00a08d3c0040093d00802a3d006004bc000047ba00c04b3b004058bb0020e53b00a0dfbb00e08cbc00a03f3d00005cbc00c050bc00e05c3c00c0fcbc00a0e3bc0000cbba0080f1bc0020b5bc0040643d00405cbc00c0263b00a0be3c0020823c0000443c00402dbd00c02fbc00201d3c0020e33b00a04ebc0040173c00e00eb9004007bb00805f3d00c0443d00a0783d008008bc00e0ecbc00e01cbd00a0413c0000b63b0020c9bc00e0983b0020293d0020913d0040663c00a0f9bc00c09c3c00602e3c0020b43e0080aebc00207d3c0000f93c0060453b00a08cba0040003d00a09ebc002094bd0040a9ba006056bc00200f3b0040a43c002000bd00e0cdbc0040a23c0020ba3c0060d53b000023bb00e056bd0020e0bb00a0eb3b0080943800c0693c0000ab3c00608d3c0000cf3b00401dbb00a0b4bb00a0ee3c0080053d00e007bd00a0543a00408ebc008032bc008003bd00a07dbc0040463d008007bd00601c3c00c0263c00602abc0020f1bc006018bd00c0a33c00e0033d00e0683c00a0b9bc0000013d004011bc00809a3d00a0763a00e0d43c0040fdbb0080083c0060483c00e011bd0080d33c008041bd00408fbc00e0c73d00a0bf3c00409bbc00e0693b002064bc00e005bc00e0b0bc0080a8bc000003bc008078bc00a00e3b0040a83c0080bd3c00c05b3c00a04ebc0080823e00e09e3c00605a3c0060deb900802c3c0000a6bc00404d3c00602cbc0080c73d0020543d0000d93b00e03dbd00405f3c00c00bbc00a0babb00e0143c008013bc0040183d00e04a3c00808abc0060ad3c0060a23c00209dbc00008abc0020a6bc0020cabb00a0efbb00a018bd00402ebd00202e3b0060ec3b00e09bbc00603e3b00a0f0bc00e036bc008098ba0080953c0020963b00e044bc0060033d00c0c53c008088bc004052bc0020efbc00a0d93c00408ebb00a0943a00809cbc0040fdbd00e0f7bc0060bbbc002071bc006096bb00e01d3c0040373d00204b3c0020e33c00c0533d000003bc00e0063c006037bd006099bc0060973c00600b3d0060b7bc0000423c00002b3c00e0e0bc004004bc00009bbb0000ea3c0020bb3c0040d9bb0020cc3c0000b63b00a02a3d00e05b3c00c03a3d00a0d7bb00c0f53c0000513c00e033bc0000783c00e098bc006093bd00a0e5bb00405b3c00800f3a000030bb00c0023b0020323c00c0993b00e0113c00002bbd0020443d0080693d000022bc006010bd002064bc0080333c00a0933c00e0443a00e0453c0080f4bb00c0f7bc0000b3ba00c056bd00c09abd004014bd00a0923c008089bc00206b3b00a0faba0040e83c000055bc00a0cabb00000dbd00c0cebc00a09abb000004bd0060d9bc0000ffbb00e0edbb00e0aa3b002040bc00e0adbc0080b9bb00c09bbc004083bc00c0223d00a0c23c00e0733d00600ebc0000d13c000000bc0080b43c0080333d0020b5bc00802e3c0000b43c006017bc00c0ff3c00a0883d00c097bc00809cbb00a0ce3c0060aebd00206d3c00002d3e00208abc00601fbc00a0d5bc002085bc0060313c00c09c3c002009bd00803a3d0000ccbb00e0693a0020833c00a0e6bc0080043d0020213d00e0a6bc00807c3d00e0debb00a08fbc008014bc00a02d3c00e03e3c0020c4bc00a02bbd00c0b13b00409bbb00a0d83b0080053d008071bd00c0c53b00a0893d0020263c00a00e3d0060903c0080f5bc00208e3c00c094bc00c0883c00a017bd00e011bc00e0133d00400bbd0020903c0020babc00a00c3d00e0033c004081bb00e097bb0060aebc00609bbc00e0c73b00a061bc0040113d0020b0bc00e0573c0000b73c00803d3b0040eabc006083bc0060633d00403dbc00e0a43c00a0bb3b00e097bc0000783c00808dbc000050b80000513d0080593d00e0c5bc0060d3bb00e00ebb00e0d0bc00a00a3c00600f3c00202bbb00a003bd0020743c004018bc000025bc00802a3c0000ae3c0060df3b00e013bd00e017bd00e0a73c0040a1bb0080e1bc006013bd00200c3d0000d63c00206ebd0040e3bc00601dbb004099bb000057bd0080333c000015bc002069bc004051bb00c06e3d00e0323d00c0e03b0000153d00a0143d00400dbc00e0c03c0060bbbc0040203d008050ba0060203d00e0263c00a07c3c004056bc00e0203d0040483c00203abc00a0073c00a0d63c00e0fe3b002071bb00a0c13c00a098bb00e0873c0060d7bb0040c73c00602e3d0060d6bd00209abc00e00f3900e0103d00801a3d00e07cbb00c0bf3a00e08e3b0000363c00c0d23b0000b1bc0000223d000054bd00a000bd0020283d00407bbd004015bc00e0a23c0080f93c0080ad3c0060a9bc0060bcbc0000c0ba00e0f63b002041bb0080773c0080d83c0060803c00a0aabc0020fe3c0020f4bc0040ad3c00c082bc00a042bd00405dbc00c0f5bc00e0073c0000053c0060b03b002081bc00800fbc00c0a4bc0000abbc00c014bd0040413c00408b3a00009a3d00002a3d00408fbc0060c2bc00a0b8bc00405d3c00c067bd0060663d00c03dbd0000debc00802e3c0000b13c00e02dbc00e021bc00e0bcbc0040913a00e01f3d0000b2bb00e0393d006079bb00c02e3d0020bcbc00805cba00c000bc00e02bbc00c09b3c00c046bc0060653c00200e3d00200f3d00a081bb0060913c0020f5bb00c034bd0020d8bc006061bc0060a1bd0000b5bc00a0a53c0020c63b00c0a9bc006017bd00c0dcbc00c08e3c006047bd00c001bc0000b2bc00e0dcbc0000adbb00a00d3e00e0873c00e01dbb006008bd0020963a0040443c004095bc00a0a9bc00e0253d00c0e1bb00405ebd00a001bd00a09dbd0060833c00406a3d0020b0bc008040b90020d13a00604d3b0000edbc00805c3c002048bd0080ccba00a0923c00a073bd000016bc0080de3b004069bd0020923b00c0ecbc002006bc00c0933d00608abc002059bc002083bd0000813c00a044bc0040313d00e0f7bc0020893c0020d53c0060ecba0000bc3b006037bc0020c7bc00c0583d0020293c0040893d00c04cbc00209d3c0040b33c0020fcbb00a061bb00a0483c00003d3a002025bd00e0b03c008065bc00601ebc00203fbc0060b0bc0020983b00200dbd0040bbbc008054bc0020133c00001d3c0000ac3c00804d3d00a00b3d00a0103d0080dfbc00c0293c0020dc3c0040393c008080bc0020893a0080b33c0000a6bc000085bc0040463d0060c4bc000074bd002059bd0060033d0000463b002087bb00a00dbb0040123c0040293c0080d03c000084bd00a01fbc00a03f3c0000513d0060673c00a0483d0060aa3c0080bdbc0000373b0000d8bc0000c83c006014bd0060bb3c00a0613c0040bf3c00805d3d0060ba3a00e02b3c0040c5bc00401d3d00a03b3b0000b0bc00400c3c0080db3c00a0ae3c0040693d0040d9bb0000123c00206c3d0060c0bc00400b3c0060283d00e009be00e0d63a00e0cbbc00203c3b0080393e00802b3d0080e5bc0040a53d0060a63c00a03f3c002002be0080dfbc00e0d8bc008002bc00e0083d0060fc3c000088bc00e0acbb00409abd008027bd00e0e63c0020ffbc00000fbd0060e4bb00c08fbc0000bd3c00206cbd00000d3d0000563c00e0383b00603c3d00e0ecbb0080fcbc002040bc00e0073c0040ee3c002083bc002046bd00400f3d0060133c00c099bb00401d3d00e0c2bc00002f3c00c0773c00e0913c00c0223d00400bbc008012bc00c06fbb00a09ebb00200dbc00a0f33c00405b3c0060f23c00001d3c000071b800c08e3c00402f3d00803cbc00c06a3c00a09d390020d9ba00a0993d00a016bd0060a73900c0a2bc008063bd00e051bc00c0413d00a0803c0020c33c00a0603d00a030bd00608e3900e0113d00e09b3c00e06a3c002091bb00c016bc00c0283d00c0433c00c0e23d00e0aa3d00e013bc0040423a006077bc0060a93b0020b1bc00c0a2bc0020ad3c008022bc002091bc00c0dfbb00e0553c00c062bd008043bd00407abc00e0523c008052bc00200fbd0080c03d00807fbc00c0babb00e039bd0060f83b00a0ce3c00e060bd00001fbc00e05c3d0020743d00a0423c00e010bd00e0833e00809abb00e0eaba00e0abbc00c0ccbb00a027bd008082bc00a02b3c00e06f3c	\N	0.93	f	correction	\N	f	\N	{}	\N	\N	\N	\N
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
16	house	4	0	\N
\.


--
-- Data for Name: live_states; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.live_states (source, state, version, wakes_at) FROM stdin;
yard	{"zones": {}, "tracks": {}, "live_at": "2026-12-31T21:18:50.359940Z", "present": {"anyone": [{"box": [0.5441, 0.3316, 0.873, 0.6899], "zone": null, "count": 1, "kinds": ["motorcycle", "vehicle"], "label": "motorcycle", "misses": 0, "tracks": [], "caption": "a red motorcycle is parked on the gravel", "frame_id": 4, "asked_for": "vehicle", "last_seen": "2026-12-31T21:18:49.830374Z", "confidence": 0.983, "first_seen": "2026-12-31T21:18:49.830374Z", "is_in_doubt": false, "is_of_things": true, "missed_since": null}]}, "seen_at": "2026-12-31T21:18:49.830374Z", "frame_id": 4, "is_offline": false}	1	2027-01-01 06:19:01.735854+09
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
12	7	also	0.95	0.86	0.45	0.94	0.7
1	10	also	1	0	0.0005	0.9171	1
2	5	also	1	0	0.0004	0.9997	1
2	6	also	1	0.2803	0.0457	0.6981	0.7636
2	11	also	1	0.55	0.15	0.7	0.8
\.


--
-- Data for Name: passages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.passages (id, track_id, shape_id, frame_id, direction, passed_at, entered_at) FROM stdin;
1	6	1	11	out	2026-03-02 21:00:01.5+09	\N
2	6	2	11	in	2026-03-02 21:00:01.875+09	\N
\.


--
-- Data for Name: prototypes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.prototypes (id, concept_id, vector, weight, frames, corpus_version, first_seen, last_seen, of_things) FROM stdin;
1	2	\\xf5ec5ebadead20bdeeab163cf8be13bcb0a5bf3c53c36e3b2c20913cf3dec13c08f4943b86b8ea3c5793e03c48e0a5bba2ae86badf43a13c15fd093a88ef503bddb3a6ba396e95bc2cd3d23ced188bbb00c0f63c6501c1bb9ef23abaff1e023c95b54f3c1641e33ab5800c3c0cb0fd3a094d493cd7e0c33c694f19bca0d0b83ce354073b61afd2bc5b179fbc008590bcca2bddbb85259dbc09c014bce408ad3cb3048abc4f4ddc3cf876b83b77a6413c42bc253d7128f83c11abb73c726e383c5fae6bb94bba653c2ff737bcc14d3a3df41f613bcd8f4dbb0299803c2c8695bd7058b5bc43e40dbd9b9613bdb04611bdcb0a8ebcf17183bcc17f083d44becdbcd79799bc0ae904bc70e7273c207a84bcf8bca9baae64803c66a9823c0c5b203ba905d2bc5ea9023caa2dd63acd44613c38d503bd3a80033bdee9ee3e9649eebcc7d77e3c87727eba86479c3ba826bcbab807363cf1d671bd905e58bcc70f943c7b4a9c3b7db14dbd537b0d3b10933bbc633e46bca691903c0ee355bb67088b3aba11c83af94ef5bb59af84bc95ec19bc16cb433ca1d990bbfd245f3b49be543b560b09bce5e02a3d4a5325bb4196953c73feb3bbe5e12fbcd6cf9dbae599a03c88c1dabba85d0eb854b0b8bc0ffb0fbcceb80fbc1a1c29ba2f673dbce05a9d3ce818963cbc1f21bd1eb3963ce36e14bc915af8bbff3dcbbc918280bca08acabccbd1ab3d07cb04bcd1a04bbcb8582c3bd8335cbc9cb8743ca29a2cbcbd51703bdf6e35bb39e20dbd5d0fb53d9b3f323d8c255a3cda5c27bd5316cd3cf68f81bc469582bd39fbce3c18fc78bca3951c3c405500bb35253cbb0f566b3d9ad4cdbc5a17d1bc2a57693efd18003cb509053c1706673a2fd0b8bc1d23af3c83072f3c25393abccc33653d0641a33a63f4873c59374cbc7322c0bb59a6ecbb332afc3cf6437bbc9d8e823bbdd3eebb7ef625bcec6e8abdd6ad263b711e433d8341333ad4f0533ce5f678bc3a6010bccdaa503bfdff9fbc1fac273b8997273c59a771bb4df2603c6b51c73ccb59c53bc14fe13cb9c8f23adb0ca9bb10027cbc0f323dbb8cd41d3c034fc53b3435c03b6e2111bdd16196bb1afc863c0ded61bcfb703dbc12412a3de2f3a2bba6afd13c3cbbcebcb6626c3cc576e0bbaf4093bcc6e9723d7c66133ce6910b3de2950d3c7a1bd23ac758503cbcceb63a034db83cd5623fbc3ca136bb363032bcc692b93cdc56b33c7fa48cbcc7b9d33cd6ee0abc12cababa7c88db3a436b81bcc79bd33c1aeb9fbc17c2df3902e96b3c6e91bcbbd2a11f3bc2d5c8bb6e9d33bcc284823c6d2620bc981e45bc41f80dbd4ffe49bb83b8fcba2ada113dd3429d3c05229a3c57c8403d9165fcbbad1ee83bf13e2cbc924c243dc0c46c3af002e7397ba61ebbbae9843cd3e201bc4d3b143c553693bb3001c1bb5c5682bc48ec9fbccf1be53a1c498fbc1250f6bd5e875e3b4eea45bc6f9cd6bcf7ce34bd2ba102bd78c806bb7a633ebc16ad903b17dd343c52883fbd98170abc07bad3bcaed3a3bbe50a413c209ba43bcaf489bd4b23b63b65e8f03ad9e90bbd9a2bd6bcaaa8913c9e149fbdae76203db4eb833b3726e1bc138b303ca9dd00bddecd85bb00f0bf3b6f74213ce150453cb5e998bc2448b43d173443bc28f8eb3bc3f3153dfb3795bc262e6a3c20fb43bd55fc3ebbcfb0893e2979813c22c32ebc7da0063cdd0604bd26386ebcf9a2e9bca7f6fcbc5b86e5bbda457b3c96d1a3bc07cb853c0bee05bd85b4b4bb5ec2153d337e0a3c5d3db0bc68ca8c3c66caeab9b431553c8e5c223ceadf323c90dc65bcde118abd36d186bc228183bb312d0dbadd7a983caa769b3c43d3433cb171c53cf6e6043de920f03cde559ebb26fb62bce688dbbc3a6ebfbc37ebdd3bb9a3e33d815987bcda48ce3c9e372abd6aafb7ba7b691bbd34a0ea3c3d5bc1bc5c36a7bcf905193dd700103dd6044c3c7b49713ccb318d3cac3906bcee3ad33cae8287bca7fec93c4ebbba3c910b88bc6c6c06bd278815bc38c5a23b118860bb96f37ebc1ac925bc385224bccdda1ebcb7bbd1bc1a89203d68998ebb0098d5bbe3fe07bc3d245a3c1a12f23b3e132ebc9b7a803c0b300a3c90ac843b37d17bbc2dfedbbc1a57aebc09291a3d50010dbd9c33aabcfe0f3ebc52fe0d3be5a1433c5c04a63c71f01abb27990cbcae5f973b7d16143b43e90a3d380b293d6854ca3c67ad4a3ca85f95bc77ec8b3c2ed69c3cc1510ebcbee4d5bcfc593d3d94138ab9d029fbbb1bc37abd4bdee13b170018bdd505d43c22230d3db2b2843ca2fb0b3d7a004dbda98f423c887f263c254403b814c9823de29bad3cd2d9dfbb5932c7bb1b4246bb75adc83caa3ecf383ac5783accd0453d1f0d3cbb865dde3c1c02b33cbfb8943cc57ba8bce5c981bb62a25ebb9cff4ebc29b9b2bbdec0343cdfb3c1bbd546a8bcbf8683bde38c763c7fd908bd540f0d3c4e935c3cc47946bc27a86b3c5304043a151e5d3cf60c33bcd7371b3d2ec31a3d8109223cf6997abb5eace8bb05ca4cbc5736963c7b34cf3b40a2423de7e2ca3c930500bc0b001c3d5d51bcbc4939dabaf03c43bc0232173de4593bbc35200dbd9006e43b8524d53bd6ce0abcafa0a13b3ab289b9f44f3c3d2a7243bcc110e13bb3330b3dd8fcae3c686f78bc9fb18e3cbc6c0a3af9e691bb4e2178bb1056cbb9c78c903b2527273cf9acd5bcd103053da811c3bd9210a73c35b203bc56eb913ce19ce9bb6dc53ebc60cfa6bc4e75673a58bb0ebd138453bc47c9b93b44a8383c0688563c60cf933c1999d63a42ea5f3c151dfbbc22b9833bf234a43c3caa923b32de85bb400e87bc07f19ebb02c2a3bad4a9e63c013a04bdfb1e48bc8ada5b3c4da8873db1fdaa3cfe48ea3b97d0953cb2e69cbc6e8f8fbb8e9ec03c44981ebcbb39023d8b76d33cc88906bcdb71a93dea0f4e3ccb9aa5bc9f238e3cdb90593cabb87a3cc6629ebcc94adf3c8bdee13b643aad3b0c9d9dbdd4052c3b160342bdbf8244bc9bd240bc0a195d3d71bc00bddbdd10bbda58f03c18466c3c8aee85bbe0d25c3db6ce5bbc10d891bc1bce91bca7e9ea3a0a82d13cf04b24bc6384afbb06fc8bbbf85b78bc2950f53cbcaac43a14a2e4bbc1c1073d832837bc9a661a3d3e824cba867630bd06098dbc1614bf3a57f31a3c7bb1803c75e141bbf29d44bb3e27923c1b47683c933d2c3d0806763da284e0ba146839bbc3fc22bc91a5a73cf901203d6f4ca53c29578fba487df23b4dc8083c0e4481bb07b9f83bec5ebd3cd5fec53c4f49efbc011d6bbb2e4d65bc8a09c73c0609bc3ca69ca43c7109d33c2622653c2279123cd5c987bdf79e79bc725b74bc07af523c8053573cc0f311bc55b59dbb2c8884bc39b2593b597461bc75a0afbbb8e595bc5c6730bdfbb0673c76bf7e3b2b528a3ba79741bb339fb93c6597083d21a7113d2498123be2ae1bbc7485f0bb99a4823ce322b63c9370103d17b5463cde3526bcd281223ca740ea3bab4e6dbc51a25f3c4fa7b639d05d943cc67cad3a79e72ebd62ba803a175bbd3be4f00b3dca07db3a82ff313c97d47dbc10728c3ca3f3993b9ce019bcd8e5a0bcbbc0f3bc2640af3a29331cbc7306f93bc9c3afbc7239aa3b85f4b1bdcf2894bc8025f7bbaf38f8bc4f92123e6ff8e7bc4f3d66bc06f7123d4a8e523deea1913c3f8491bd4f64b03bf83ec5bc65c6c0bc746e123d24df783c2c5ba03aaddb2cbdb60a2b3d89db493c999c68bd728ad73b6d7ceb3b3723693bd6118abb8c13663bd2b7d0bc3b8f83bc2865543c41cccc3c72afde3c02b173bb03c3da3c7b5206bb3394c33c0dce81bbab0e51bc41ee6e3c7a0b063d9ce1c2bba8ac5e3c3dae6cbb394223bbad4285bc17e41bbcd50663bc0fd6033df7e431bce228c6bca0bf7c3cfaf90dbcd5742a3bb86cf7bcd4ea073d36cfacbcfd1e6bbb623ca23bebf0f1bc6fd0d83cb74852ba688a163c0169d93c37a1803da0f36e3c50defdbb189b6ebc6db1cbbc57ed8c3c43c7083c432709bc7e35e03cab01533c74d0943c1ca6bcbc520f05bd4162f8bc3ded2ebd67543cbcb48c80bcfcd51fbb36db8d3b8aaa1bbcafd4833d23c6ce3d8fcd383c4511fbba4f495aba1b31c3bc3774d43aeb06e8bc78f1433c46e707bcfd1e94bc240290bca47debbba5a37e3cae2421bd456e213d8a4698bc588e403dee2535bcec395c3d5087933b6270023d4534c23b05d99d3c4d23633cadbcff3b58cf843a965dfd3b88228c36bdeb10bca36214b97af1dc3e79e293bbecab613bca2218bb955efbba0e7e48bc000618bd1463a2bca91a123c	0.5	1	2	2027-01-01 06:18:50.167008+09	2027-01-01 06:18:50.167008+09	f
2	4	\\xd7ab723c3f0342bc564f3cbc9c36d7bae25bbd3929edb03aaf6f253c7a2ff93cc270a63cb416edbbb3aee0bcd1e2ae3cbe5e2cbc0c3722bcbe07033b4c971bbc7527673ce7687ebcef62a53de248173d782a0d3dc64948ba5487263dc4d7843c7bab01bc6159d0bb3f2c003da2471c3dfae29f3c46aa8d3c2b33093dd5842a3da26804bc83f046ba76c34b3b0d3758bb702be53bcfa9dfbb11d08cbc269e3f3d35035cbc0ac150bc2dee5c3cb1bbfcbc1193e3bc64f1caba4785f1bc962fb5bc8740643d324a5cbc5ab7263be6a4be3c571d823c9e01443cfb4f2dbd51c52fbc93111d3c9516e33b88ab4ebc5c3e173c0ceb0eb9404407bbe7855f3d28ca443d9f9f783d6b8c08bc41d8ecbca3d01cbdc6a6413c9ef8b53beb13c9bc39d8983b9012293d4b2a913d5b31663c1799f9bc0bb59c3c9a6e2e3c971ab43e8988aebc94187d3cd402f93c0459453b54af8cbaf13a003d9bac9ebc991394bd3c49a9bac95456bc611a0f3b0f4fa43c361000bdf3d5cdbcea33a23cbb2eba3c8a63d53bea0123bb70dc56bdb31be0bb0594eb3b7d7b9438d6b4693c83feaa3c8d5b8d3c50fbce3b57471dbbc79fb4bb1f99ee3cd189053d6be407bdfd95543a55498ebc5f7b32bc057e03bd60a97dbcf630463d987c07bdd55c1c3c6ab2263c655f2abcb11df1bc1b6e18bd6bb0a33ccbe2033d3bdf683ce6aeb9bcdb0a013d174711bc7f709a3d299e763a12edd43c3c45fdbb8b89083c2265483c70e211bd4f77d33ceb7141bddb4f8fbc4aefc73dc4a5bf3caa3b9bbc03d7693b5a2564bc44d905bc73dab0bced80a8bc7b0d03bc937a78bc68980e3b174da83c618dbd3cd1c35b3c44ae4ebc3d8d823ea1e29e3cce545a3cf65adeb9dc732c3c52fba5bc754f4d3cbc6f2cbc478ac73d5918543d7606d93bbde13dbdf93c5f3ce7c10bbc0697babb13df143c487413bcf237183dc8eb4a3cf57a8abc136aad3cd864a23cb62e9dbc260a8abc382ba6bc7926cabb3ba6efbbebaf18bddc352ebd02262e3bc26eec3bbcd09bbc19513e3b3a90f0bc21e736bc148998ba038a953cb721963b8bda44bcc253033d65c9c53cd78d88bcf43152bceb18efbc2aabd93cea4e8ebb3797943a747f9cbc234bfdbd72d4f7bc0654bbbc252a71bcd06396bbeee01d3c584d373dcf104b3c5020e33c4ec0533dcb0e03bccae5063ca26f37bd736899bc486c973c89600b3de369b7bc2e0b423c3b012b3ccedee0bcf44d04bc3f089bbb01fee93c8129bb3c1838d9bb2912cc3c270eb63b67af2a3d09d15b3ca5b23a3df99cd7bbd7b8f53c28f7503cd5e733bc8208783c46e498bcaf6d93bd8197e5bbab445b3cdc750f3a440d30bbc9cd023bee1a323ca1c0993b0fdc113c94fc2abd6321443da88c693df10a22bc995c10bda31464bcb382333c659d933c62d9443afbdb453c3c72f4bbaabbf7bcb50ab3ba9bbf56bdb2b49abdc24314bd19a0923c5e8989bca9186b3b9e97fabade31e83cb10055bc279bcabb55f10cbd79cccebc1f909abb84fd03bd1a6bd9bc5ff6febbd9deedbb70e5aa3b5f1440bcb6e8adbc4e75b9bb25c69bbc444683bcd2b8223df392c23ceadc733de3560ebce6f3d03c63f7ffbb4380b43c027e333d692cb5bc1c762e3cbbf1b33c1c5017bcafbeff3cb798883d8cc797bcec8c9cbbe0a4ce3c7b6baebdfa206d3cb2f32c3ec9138abcde651fbc1aabd5bcca2685bcba69313c9db79c3c821e09bd70833a3de305ccbbb0e0693a0e16833ceda9e6bcfc87043d2910213dc1eea6bc5d737c3dfbe3debb74a28fbca57414bc99972d3c39ee3e3c1027c4bcc8972bbdf6bfb13b84329bbb8faed83bf386053de88d71bd9bc5c53b1ca2893d2211263cbf9a0e3d045d903cfa74f5bc28158e3c5ebb94bc73be883cf0ad17bd77dd11bcf6dc133dea4a0bbd141b903c3412babcd39a0c3d7cee033cdf4b81bbccec97bbb963aebcf16a9bbc88efc73beea061bca44a113d9d28b0bce6e7573c10fab63ca2833d3bd33aeabc266083bc2260633d50313dbc9ee4a43c81a9bb3b24e897bc3ffa773c1e798dbca6f64fb899f7503dc375593d67dac5bc6c66d3bbf1e40ebbc7e8d0bcf69c0a3c23520f3cff1e2bbb789b03bdf117743c3c3218bc300825bcfd7d2a3c11fbad3cee6fdf3b89d613bdf9df17bd81dca73c0b39a1bbaf7ee1bca76113bdff240c3d030dd63cfa126ebd5730e3bc26541dbb9b3b99bbe1f956bd5373333c43ff14bcf51d69bcb73651bbf2b66e3d71ef323d23b4e03bf9ff143d449e143d324b0dbc47dcc03cd36dbbbca54d203d6b7c50ba9263203defee263c60a17c3c104256bc68d3203d6e4b483ce1293abc74aa073c2b96d63cdbddfe3bf01971bbfca3c13ccaa798bbfcd1873c556bd7bb7f3ec73c61502e3de859d6bdc1239abc82ed0f3926d4103d90711a3d08d47cbbdabcbf3a1ed38e3bdd0c363cd1b6d23bfaf6b0bc23f5213d27fc53bd71af00bd261e283d5d397bbdd34a15bcf9d5a23c858ff93ce671ad3c4550a9bc1265bcbc1606c0ba54e8f63b801341bb5976773cd67fd83c4b67803ce3a5aabc001cfe3c651df4bcd844ad3c59c082bcde9e42bda43a5dbc5ccdf5bc98ef073c93fc043c3169b03b162981bc5d760fbc77caa4bc310aabbcd4c914bdb733413cf23f8b3a29f5993d52062a3dc04e8fbc0959c2bc13a2b8bc9f3e5d3c57b367bdf969663d84b13dbdc3f3ddbccd842e3c84f8b03c3fef2dbc55d421bc93dfbcbcf148913a31e21f3db2fbb1bb74d5393d686479bbc4cb2e3d5a17bcbcd17d5cbaf8ba00bc3ce12bbc87c19b3c07b246bc4853653c7d180e3d88100f3d359e81bbc45a913ce217f5bbbfcc34bdaa1ed8bc2e5261bc5c69a1bd5800b5bc3695a53c6d2cc63be7cba9bcdd6117bd4ab1dcbcbdc08e3ce16347bd50c301bcc105b2bca5ecdcbc99f4acbb739a0d3e1ae5873cc8ec1dbb026b08bdde14963a8a3e443c3e3a95bc4e95a9bcf5e8253de8b8e1bb8f425ebd84a201bda2909dbd6c68833ce3416a3d3b27b0bc3a8d40b92d16d13a31574d3bd30dedbce68e5c3cd62f48bd788cccba93a5923c49ab73bdf60916bcb978de3bf43f69bd0a23923b0dbeecbcd82a06bcd2c6933d07518abc751359bc022c83bdb606813c36a044bc6f38313d27dff7bc702d893cc223d53c415eecba310dbc3b4c6937bc7d1bc7bc3aca583d2c24293c2a39893d42bf4cbc65289d3c434db33cc014fcbb99ae61bb3e95483cc6f53c3ad21a25bd53ecb03c027365bcd7531ebc3c173fbc2555b0bccb2b983b281d0dbd8d38bbbc278054bc7f2b133cdcf41c3ca4f6ab3c567b4d3dc0960b3d10a4103dd97adfbcd4c7293cdb21dc3c3e33393cea7380bc971a893a6377b33c13f1a5bc9f0385bc313b463d7c64c4bca9fc73bd111659bd1e53033dbfff453b791e87bbc89e0dbb5a3d123c5b44293cee86d03ccbf383bd6e9e1fbc54a13f3c09f3503d6161673c8aa4483d5253aa3c5b70bdbc4800373b1100d8bc5601c83c745314bd5c62bb3c14a6613cef38bf3c637e5d3dc66eba3a30db2b3c5c46c5bcb4411d3dad9a3b3b970bb0bc38420c3cc174db3cb297ae3c4149693d9d4ed9bb66fa113ced1e6c3d7b59c0bc484c0b3cb157283d68eb09be50ead63a19e5cbbc7d1d3c3ba280393ebd782b3df78be5bc7d39a53d2366a63c64a23f3cf82c02be1a70dfbc3aead8bc6e8b02bc37dd083dec54fc3ce20a88bc40d3acbb37449abd928327bd10e0e63cf123ffbc2af70ebddd5be4bb20c38fbc1a02bd3c712e6cbd7cf50c3d75fc553cdde0383b675d3c3dfcdeecbbfd7efcbce72140bc8ae0073ce544ee3c2f2483bc1a2c46bd77480f3daf53133c1fcd99bbb2341d3d7cd0c2bc53f32e3cbaca773c15d1913c59ce223d014e0bbc437212bc2db06fbbf1a19ebb142d0dbc23a2f33ccb415b3c7b56f23cc5071d3cc21671b84ecc8e3c133f2f3d28853cbc7bbe6a3c40a59d39932fd9babf90993d429916bd5665a7390dcda2bcf28d63bd66dd51bc81bd413d2e93803cfd27c33c79a3603d34ad30bd595b8e398fe4113deeeb9b3cecea6a3ce71291bbfbc416bccbb9283d51c8433c26b9e23de7d8aa3d07dc13bcce30423ada6b77bcae52a93bfb20b1bc7fc6a2bce428ad3c3e7422bce52791bc24c3dfbb93ef553c3ec262bde98e43bd7f4b7abc8ae1523ca08252bcac180fbd268ec03d977f7fbcf0bebabb14d539bd6851f83b51acce3cecd660bd58011fbca2eb5c3d041c743db0ac423c45de10bd67e0833e6d869abb22dbeaba32e0abbc59ceccbb3b9b27bdb87782bc649a2b3c56e96f3c	0.5	1	2	2027-01-01 06:18:50.269337+09	2027-01-01 06:18:50.269337+09	f
3	4	\\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000	0	0	0	2027-01-01 06:18:50.26946+09	2027-01-01 06:18:50.26946+09	t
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
5	3	4	4	3	\N	\N	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	\N	0.9753	0.1323	0.1685	0.9297	0.9108	f	f	f	house	motorcycle	siglip-becc61cc2cc9	\\x01f801f60401fd12fefb040d00f60a0801f02d1507f917fffefd05190306fe1d03010302fffb070dfbf80cf7f2f2f4ea15fd00070008e5fe0410fc01f701170a1cfef4f102f9f70821180bf004107ffb0110fbf90bede20ff3050df1f40616f908e80cfffd0e0c0401fe081a09fc0ff2fafcfb16ef070af5f5f3041007f60dfbf90505030cfeecfefaf63907fc00f000f6e502fe0706f707fb760a0bf7f4f506f13f08ffe710f802fbf90c04ef0b07f1fbf204fd04d608fff7faecfaff0af5011211fdfd01070105ffcdf001f4fc0027031519f7ffe7f2080bf30a06f1fafa12050a130c1bf815010cff09ff00d3f605fb05fd09ff00ed091afaeafe0808fc0601e603e8e8e908f804f811010aecfefaf7f5ff020c00fe00f40306141dfb0d030418ee080d06131df20404ed0a45faf8eff4030de60ffd0dfff90610ff1c01f3f9090cf9f304fd0d13f40208f20005ec04fdf9e4010ef2fcf9030404fef1fafaf814ef0a0d05f2fd18f906fdf80304010f22fcf8f9020afdf0f007f7fc000d08eef601f7f7f50911eaeffa02f306f9f703100d07121aff0ceb060f080705f41005fc050509f50d0402fb0a0feff60b1513fcf4070505fb11dbf90efc030f090afcf4fd070006ff02f812f205f7e7fcf8f90b01f202fcfae601fc1709eaf8f500ea2fe6f90c01f8f9f5fa190203fa16fbecf706050a0214160106fcebf001d9f6020bf1eff20aef08faf6fe3d03fee5001205e80efeecfae5081bedfc0100e602e7020cea00feeefff60121edf7ea0cf6fbed0408f809f4f320081cf80a1002fb05fbe208ff02fdfafef800fbfbfa0f1b0318ef02060bfd030cf6fb18f9e4ed05fb100507f910e4f9061007180af9fdf012f2fc091319ff03fd1600edfd0d051aeb0519fc0e0ec508f9075d12f22910fbb8fdfdf71100f2fde2ee1af6ee06fc00e2170aff11fae7fbfe1404eb1c06fa101209100b10fdfbff02fc0efd03fa000718ec07fefb0bf305fee7f9170b1224f3f90d0409fcf71a032332fdfcf906f0f30ff8f6fd0be2f0f30cf3f030f7fbee0900e905151e08e4670505f202eeff0111	\\x380b09351413380504350a0c3f12113f422a47090a3e10124c201f45733f4d15144e1924	\N	[5.9, {"motorcycle": 1.0}, true, 107, false, null]	\N	t
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.results (frame_id, raw_label, arrival_label, concept_id, corrected_id, confidence, caption, embedding, embedded_by, needs_image, prototype_id, forgotten_by, encoder, captioner, corpus_version, finished_at, width, height, detector_version, is_thinned) FROM stdin;
4	motorcycle	motorcycle	4	\N	0.9977531717821265	a red motorcycle is parked on the gravel	\\x6e9ddba7e3a1f2216f210022671cc6a466a40f1d29a16c1df4a6f4a09ca2bf98b42009a7d42a199d2c246d1f08a5409d53a3bf9c8d964c15ac20cc1d2c96da2410a45c2074227ba2959a869fd29c2f2c5d261ca5299ca5a8d81e5511731c1ba7162431aad3a5179aab26b4212aab6ba33327a4a7fa99ca14bba6bd1c492ab125b02825a7b69a48ab3ba6be9fe526bb10f827ec0720984021b22240a24c37cea89aa437a339254d1d3328f825bcad41a263a486a511247aa9aa19021d3d2ccf1d98a8d0a160a4d6943320202702279d23731e48a22aa1b420ca28339b6da6bc9f4c9b68ab36a5b62058ad25a1b4a4daa425a3129cd926292be888a91d0a2881a815304ea4039e40a45421012087a36e93baa8d8a0942c7a261ca581a5aa23140ebda40c9ce5a589a86c225a20b828f8196c1f5134a1259421b80f9d26cea02a9a5ca2e02b822a539e60a455203da2c3906325a4223f1f829527a8069a242c67230c9bc32596a6b724c5a7dcad4fa587a396a300a8c7a9ca98c4a6191bb426fea4ba233b24809bbe198ea80621362496a1a6aabdac5fa6b4a640a16aa3da22352bc9a4042cad25c021c027a5a3d8a1462561a17424a424aea6cea80fa51da48a237024f0285825c29fe422f59fba220821312698a0541e27a358a230ad81a152208a285523421c659ea19e899cbca5ba2a032411aaeaa1452473a377233525762669a421aaad210ca77daa542232a5101fcea3c1a38f278496d21ec29bedac029f8f1e22a5d7174ba4b8285aa4d4a7e31c8ba9c4a1ed270aa641a00721e8221fa875996027101df198af2af7a4fa24ea2414217ea928866fad139f8f33c822232472a237a89f8b6718daa4b426dc2278a1eb28841ce01d1c28af1b022ae79fd622a12571252418d8a07aacd318cfa422256a262ca0d920b226f724e32241a382975626f626afa01fad9ca4e028c9a07da41ca6432910a5e527a5a805aa761effa33f218d1bd699de25539de425b79fa8a0ac27fea43226702048a86425bb9cb3164a2bed277ca2d59b901be4a15d28472a13a53fa26c2669a8192092a9aca5879e3e19cca5ac1987219aa608242b28da25a4a3a99d2f245920bea5a6a2122307257c14ec24f528012684a6bd1cbba5e427f9a97d011b29e0248a9a2624df215b2bb32996181c28ff25b2249624f514a6a40622179b3924cf28f5a73fa7c3a5a725182bfc2181200f25bb2081238fa5cb27291ebca35826e1ae67209b9d3a294c1958200aa5bf1d4ea02aa9d01d55a5d72210a92726ad1f8225622117a90490ea2602a44e9a771b6ca532290a9c279f519dc82790232d2c072489a229a15d961f870ba23921b09777a6652a4327b424cea8ca176528d421aca4c22114a21523d9a54b1aaba203283ba048a747284a28211d949f0a9c7399989e9b20cda249aa879b0625471a6e976da8a6a008a6e5a083a57da235a525280c9e719c2e250da6f41d739f711875a89825a7242fab409470ab67202427d5256aa5a79a202489a81c11b0a83128b124bca6029deea8eda882a6d819cea50825ab20e9a214a51526cb9c991fdba8b3a391a47a1f2d97c11e629c2a1c7f24d91d761860a3c725b69b13167495302075a4d42267a587a74ca084a471a483a78f8ed4a49f20492596247f2840a10328b3a0ea2148a56c2172a51e178d1d6820e7a7c2246fa6b0a93e9c64290c244128de266e23021dc8a426a9ca1cf622c828dd22232558a6f8a67ea43aa61d246619e61cbf236d9efc1eb9181b2874abe89c8d213a1e4321a41f00a401280fa00b1cb70989a0199d8f23bcad7320e89fac1a702f889b38947e282e22372615ad1aa915a412a0dfa50f22eea01ea85aa922a8b5a8122358a014a539a4259b10a70a295429299a0a28ae215c21829d7d26fe9e73249c1d1d264fa043956821d3a783a139940a241726cca7a820bea64d282724b7a7fb19a32175218b232922a8284123fb20359e9f9817292da535a442a8e9a5a8179e1d7e25d3233d2a70a3faa456272ea64d247e990ba11722991c792bca2b64a83c1795252da4080d8da878a1e79e0022e51353a8c49cbeaab427eea50a258ba86b27829df19a4fa407a46a1722a96d1de524ee1f2a2174107d365a2408a163a21ca4529ecba2f426c919	siglip-becc61cc2cc9	f	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 06:18:50.192099+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2/c8474ad2	f
2	coffee	coffee	2	\N	0.9999333815906798	a cup of coffee sitting on a wooden table	\\xf79205a9b5209ea0fd25761b89240f26a81c562705272f9d35940a255010871a3695aba49726599cb627089ed89111207e221a176420ee174a221f26caa0c7253b1895a6f9a484a4e99ee9a4a6a0682550a4e226c41d0d222e29c127bd25c3215d8b2e23c0a1d229091b6c9a0524acacaba56fa89da88aa870a41ca444286ea6cda427a03f2124a44e9503241524031990a61520b1160a231fa81c18773772a7f723f493e21ce195b0218fabc3a2a024e21c6eaa6c18dda132a28524af9a58144116aa9f25a4cfa01e22879cf91aa61a48a057292b99ad24a09d7fa1ee940525d69e3982c6a580a07ea04991eba1eb24b12409a9b624a3a0c39f5aa604a454a65f2d26a05da26319e2a2a62365a1831bab996fa8a82d9229d1223ba969260ca415ac7826c8a3e5200398e1995b2b6fa689a64b33012028203813c7a579257821d2a12a2b1a15402462a2019e659fe127daa3141c779f30a153ac3519192a9a11a022c8a383a0851a00a53d193d218d9b08233b262b1e0a279617489de0a3ea99ef202a1e021e89a8b39c38240fa3eca15229189d8d2676a66323049f9aa4972b9b205d286d2091168322b615c225fba1b59992a1cd259b2565a49e2657a0d695dc160ba49d26ffa4fe0e5f23e59dfd18479e9da1142401a129a270a8509ae6978f28ea24d124062ae39f411f62a122296613380ff59827240fa0a2209a9c089e13a4ffa429177aa4b3aff41a2fa2b5a6a6a915a83698f3a1851ca721fca951a09ea61f9d0822251d50acb11d87175fa8b1a68d24f9ac04291f1c09a7842107a82e9c001e0c212b22c7a4a22d1aa2601fb028aaa4512320aaf8994e340c2476a1352020a872a34da7e8a72c9fda231fa52e242fa8a69dae28542082a56624568faa22132197212fa351ac37a41c9c6990c424dc241f222c2627288127f39c18a3dca6fba5ef1e1d2f3ba4722652a9bd95dba855270ba63aa5c828802860228a236a2432a09a263ca45026d62540a433a8aca0161d049bf8a32ea123a1f7a08ea60429759cad9e40a0d122911f71a104245220251cdfa3e0a673a5d12868a852a5f0a170181d223025d89865a0bb1ca1185728482953265522aba45f24e72473a0afa6eb29518cd99fd6ab0f1fc0a8a02669282624602868aa142234210d82162c6d25ff9e3a9e329a45267a06c6132f2ae099f3269825a62444a50e9cf59a78a2969da6210e9e42a51cacb42347a86820e52234a25d232010e92298a1da28d6281021d59b459f66a2b2247a1e152a572600a0e028e3a5d2961aa2ba28dba169a8201fa91e56a00d1d4e8ce2291ca2091f5a287825c3a3762453108f9cc19b5b8e841c3921ada6282819ae39251ea08f244d9ff6a136a53c1376a89ca2ce1dc521b4229e24b516ff22d9a71e1c2225951c2f9c38a4f89c1e95352722a841a2df223d2c5825521faf24e7a47c9c0526f5a012289c2634a04c2d70222da57124cd22d623f3a4fa260f1f6a1dedac601910aa24a207a2e92a06a88798832762232f9ce72adea28fa48ea457178c2622a17c9d609cc3a3ab272516259f3e28b9a1d328649284a968a4f915d82006240f9a259a912442236229b02b0497cb9918a13d2500292a257b94941f46200a9cc61feb2530267aa7599b2aa33826e02525259826292394203eaccda3a3a39522bb2290a0ee9c24a4ce1a0ca37d9dafa483a93e23f61b531c0d9acd2545288d289518dda0849f1524b1258428362232a11421521f6aa3fd22b50da3246c1577a90614eb1d6028d8169021efa36424d01ccfa007a59ea77a15e2a0c81f7ea5521d90ada1a4b99fc2a7953040a732a39828942a8d248cac831d2aa606a69328c723031567a958294f2245abbc1e5c1f491b519c311b86a61ca4a3226626f5269e9bd62633981d260e9c88a277233028179ef522659b1a992aa4dfa018a31f288fa131a6e62370a05419bba73f2866a5599b121d90a7c7269292b420cb26052c7823ef9f75a35ea66724462049a002279822a724e5a528a8c3a777a9e3a104a4ff986f1cdda01f2c762ec621d997d2921aa6a41640a720223fa0a1a480a45c9ff52309a90b29c2a4042aa9a1e22a9c1c1428121eef241923fe1f2614eb1f460087a0a388e8369f9c0d1bc198db9744a2c0a813a59120	siglip-becc61cc2cc9	f	1	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 06:18:50.192099+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f
1	cat	Tom	1	\N	1	a brown and white cat looking at the camera	\\x0c22d514eba4b79ad99792209b9d739ff421bba669a6ae90ff20039fbe28b21956a1c6a25a969119a32897a3bf23e89a582597a799247c22d29a8f2185a4c7a42ca0ac9f2ea8892126a681a4319b6b9ef1210c280fa4f5a58529782783116f21151948ac39a8189c28a3691773a59daccfa7a4a7be20c6a4dda735248524571995a3339b8c139a98829dd9a6a425032456a6b317649c0f2433226b22bb37c8a7d4270a19bb20fea0182503aafea2509e602528a05d2685a28215ca8a4828ce938fa03c2713203c9101210ba4f890311c7d271da51e9f5ca54119351d6da7f425aaa34d9e0123d826722394213f1a52a4001f65240e22dd20ed21112879a199125930dc9e26280ba38216afa2fda4408eba9e39a1d226c9265a962622af25b9a06d252ea42fa044217f1f5e9b43a13e1fb2a5a934b3a1dca03f1da0175826ee2494a53ba7642ac622931f739f0728e023261e7c2700a125232b9e099761272b907ba129a1a1a1c4a953ac2fa5f620cca08ba45e28f0aaae236da28aa29d2513a7ea1e4c1ef323a2a114ac029785205a28171c05a4fc9c311d322252956b15e4a8b021bd1826a066a80026afa23126a419d7a1c71f7394f820ef20b2a9a3a4cb1a58a48f190423a0a00398ea982e986c1dc723e62205a3501efa21b49bb81d3f9fc1242319dd243499922940240da6ee22d924f122ee10cd1d5c9e6a9dae22829dcaa6721c721fdf188ca61020349874a4ed9f57a5fa2555a49098cf1086a8162438a390a60b20aba3851e1c1e31a551a3bda66d8e4ca2741ea028e7a5e7237499baa390283b1e4424f19a7f26481e5a23202565a09029eaacc32241345a25221fc923ca9a7c967d1ca19e1d265d2490a3a7a18521f81a409aa51d9128199ce09f48a3aa27a488f12320ac03201b23d117f725efa92727d3a2321aaf9d0aa1d124f519c714a9a493261f962721969b6e133ba71d854426882cab286ca1079825a20c24841a312280a001a5b01ec6a34d1d03a8aba2a0a8f1a0e619d1a83fa1b79c7d292a189716e4a077278088cd2700a3681fa0244ca733a581a2191d4aa2a9a0471ff2a7011d4523eb2226245921cf11b826a42757ab64921ca1f818df21a59d639e462d24a2799f2ea83724a5a028281824bc9d8a0aa1a648a530a0b018b727741903a4009db2284d243f25a620ad1a11ab07a653250020bcaa0d95002074224828eca49d9d662640a8631d169d681cdea0c8a8031cafa5ac9626a5b427b824b0a3d7a6399d6ba492a4ff227b29ac24929fef1604250c8c5d2080a49698ae288fa2b3a5c61db09f75aaaa22bc27881fdf2090a1bd2685224d24b1a715a3e41dcd125614b62108a0aca98125d024a31c4f230225caa5209224a547a12b9abaa43622fa9d969cb129a9a069a0501e3e9a081f3225da1dbb273e0a64a3db21ba9fef2ceb1d8a23e81e3694e8171d1e08a050251b21cf1c2626372786213d2688a85021bda11eae25282b1fb5a965a35a258ba423a61b29552874a078a2f628479c8ba155a13fa9589c08a363207ea4b89c9aa215219f289622eba48e2a5b291ca4ca27a9a003a2a6a526257f9fd9a0e0a03723cc28c7a66594691c0d943aa4bda8759be89f142432251f18051c54215b24dd257091ad19219cc69daf207d9fc222d51f2726c5a904a00599a396041c6021b89d1e14839d432be1183a225eaa6382fc1f492c302934a570260021de249f1e4ea652242aa1fb21a2a3d01c2b230b2437a41c28372819a33c9f3ba15e258a9b50ab100a49218fa2b0200d26481be8a53ea2fb1e06a8f6140d0e7d1da4ae85a424206a9f00315f147020f397e60a5e28f5a043265d0f7c24bea33823211e382628a95629c89b559cb89c5b9f3ea552a71da4962647261a2936a57f189d251e9c3420e2a5e3a1ab25dc2beaa43626a41e392285a4459b5898339d4923599b33231e0c772a79981d2541284495689dfe1d6a2357a01b9b2b24222a4025a4a4d114eba69e25a01a4e233612e1a50c990b9d5fa22812861801a5e39faa210ca647186a2bd72e531ed7214d28eea2aa228398f01845189323982223a0642235a69e9d9da6e12014a8eca8241eaea463a8550ce01c312281a7371c06a4e121149e7c37fd1c61a72b9bfba4ef23a220d8282924	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 06:18:50.192099+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f
10	yard	yard	8	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 06:18:50.337745+09	160	120	none	t
11	yard	yard	8	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 06:18:50.337745+09	160	120	none	t
7	yard	yard	8	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 06:18:50.337745+09	160	120	none	t
8	yard	yard	8	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 06:18:50.337745+09	160	120	none	t
9	yard	yard	8	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 06:18:50.337745+09	160	120	none	t
12	yard	yard	8	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 06:18:50.337745+09	160	120	none	f
13	cat	cat	3	\N	1	a brown and white cat looking at the camera	\\xdb20001954a514a0e51937200998da9f9321dfa7a0a58211871e4020162ac0224d9e36a2e71ef9205428d0a00324249bcd2543a654248b22379ddf2118a56fa6519d4b9c37a80f241aa771a5049c729c0121bd2725a380a5a528b127a511e020de0bddab35a834a220a1889522a511ad53a69ca4f2233aa7eca63825de21901e26a39b9d0713821c6b9c00a61225c520f2a68f1ec48ec22416207b24bf37afa64d271914b31aa2a45e2730aa9ea16b973c24d5a194252a9e081832987c26599d5ea27e26ec21b9a06c1dfda20e0d8e1fcc26bea25316dba6041c4c18caa70b2251a5cf9d0a25a028e124c120551805a6ed1cec2330213323e78c6b27a1974f985f304ba0f02703a4141eaea451a4189a5b9814a52f275e27839c25245526a69aa725a7a40ba42224911c21990aa5361cdaa5a634a5a154a42a139d22a727d72524a5e7a4fe2bb521bf22529eac289424041e3c277fa130217c9f819a0127c61913a260a0bfa2a3a9f9aad4a43b1c7ca10fa52d2864aa232541a402a37b26daa5631ec590cb2204a4e4aa8b9a7921fc26311c1ea3f593472375221111379dcbab3594259b9b9461a80826cea2652588211da4dc2043a11b1900228da9fda4671b20a4730b001d459e39a052956098891f331eb9216ca148217b23d014091eb6a02a26b91fb823eb9c7129b220dda63c24be241323749c6598e29ff9a07f2107a2aea5fa1d9220dd1b9ca83523a89f56a5d59f52a5ab27dfa4da94991c45a8822445a332a73a1f0aa63a217f2206a481a49da4ec9af0a4c71c25287fa541245a9baea2282b6a1c8622d79ce0210c1b6823d12230a04f2994ac662079343a24461dc825c01c7c15451f009e262551233ea5c59e5122901d9820272236292a9b809b94a15127e99ce124e3abf91edb1ed8975d266ea940269aa4f1979a9851072624010f5a1d2ca4b6265c9c10220c99ec9b6da75ca16c27df2bf726b3a4f81a4ca5a322ce1e8e24c2a041a5791fcea5c82089a70ba285a904a4071da5a5959ceb947428301d5f13c0a20928e4923a28afa19f20f62150a81fa3981eb220be9c9ca0e39edba7581fd823c922af21f61d078ed927302603ab071aa5a03c1b901c129bd1917b2d4ca4e7a06da93d269e99d727152540a0d900aea799a4779ce088bd1f3a1a349f34a09e2814212c265820cf9808ace7a659231f22f4a9e81eca14c621f42690a391a0c626f6a7171acb9f2d1e83a159a9fa186ca6b29b26a30b27a12465a473a5f79cbea4b9a4a120032c88243020259efc244298aa1fcfa17018c028d3a332a7e71e219810ab9a1a2d276423ee98b6a15026ce1d382323a6b59e6a1eff2015951623f6a007a9ad25c124a519632121248ba4f5151ca6bfa1cc111fa44e1e29a0311c7d2824a024a16722ec94f4124e263120922633196ba11c213d9c922c851a25225622d89c9c93e09742a4f3241322de129129df26f0223c27f7a7012286a08faef3261a2053aa46a4cf257ca580a7b628f928f4a09da10d27c89ed2a301a329a9ab8dffa4381fa7a7749f7ba33a246a296a2238a6bf2b192921a42e290ea30aa08ba55124cc9da8a36f9c8d245f26aaa431831c1e751d8ba59ba75f1ad79d4b20e4227f9a9580c224bd23e4262d9f061ca4a016a0c92085a136216f192f25eaa9a79c3e1f6e9d36956a20669d37967d9e5529f1997c2489aa601dc41ddd2b312950a5de259321e426721896a54922bf9d88235ca149203c223c254ba42224882865a4259cff14d323a09c44a9de9a0824fba29b150326f01f71a4580d58200ca8f1185f237e2166ae21a6261e04a13e31ff116621a1961190a82703a32926a79cfe24fda031202b1ed92676a8282bbe951b9c63a05a9f94a67ca6fea47525ce261629a2a60a14242547a0d418eea68fa0e723152ad6a63a26021d582346a5719998091e9bf31f149cac21ba1ddc2a3694792440288016b29fb21824244da26d9e18242b2b5325cfa4d0a1f5a567258b9511252c154da41b17509688a2309cb319cea5939b7d234aa72216382c012e27225f215427409f8121e399d11f4921cc22ac191b9fe31ff1a51299a2a72823baa60ba99a1d3ba640a80016411dc11f4aa7711d67a351230d1947376216a0a797992aa74f24421a78292923	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 06:18:50.989635+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f
14	cat	cat	3	\N	1	a brown and white cat looking at the camera	\\xdb20001954a514a0e51937200998da9f9321dfa7a0a58211871e4020162ac0224d9e36a2e71ef9205428d0a00324249bcd2543a654248b22379ddf2118a56fa6519d4b9c37a80f241aa771a5049c729c0121bd2725a380a5a528b127a511e020de0bddab35a834a220a1889522a511ad53a69ca4f2233aa7eca63825de21901e26a39b9d0713821c6b9c00a61225c520f2a68f1ec48ec22416207b24bf37afa64d271914b31aa2a45e2730aa9ea16b973c24d5a194252a9e081832987c26599d5ea27e26ec21b9a06c1dfda20e0d8e1fcc26bea25316dba6041c4c18caa70b2251a5cf9d0a25a028e124c120551805a6ed1cec2330213323e78c6b27a1974f985f304ba0f02703a4141eaea451a4189a5b9814a52f275e27839c25245526a69aa725a7a40ba42224911c21990aa5361cdaa5a634a5a154a42a139d22a727d72524a5e7a4fe2bb521bf22529eac289424041e3c277fa130217c9f819a0127c61913a260a0bfa2a3a9f9aad4a43b1c7ca10fa52d2864aa232541a402a37b26daa5631ec590cb2204a4e4aa8b9a7921fc26311c1ea3f593472375221111379dcbab3594259b9b9461a80826cea2652588211da4dc2043a11b1900228da9fda4671b20a4730b001d459e39a052956098891f331eb9216ca148217b23d014091eb6a02a26b91fb823eb9c7129b220dda63c24be241323749c6598e29ff9a07f2107a2aea5fa1d9220dd1b9ca83523a89f56a5d59f52a5ab27dfa4da94991c45a8822445a332a73a1f0aa63a217f2206a481a49da4ec9af0a4c71c25287fa541245a9baea2282b6a1c8622d79ce0210c1b6823d12230a04f2994ac662079343a24461dc825c01c7c15451f009e262551233ea5c59e5122901d9820272236292a9b809b94a15127e99ce124e3abf91edb1ed8975d266ea940269aa4f1979a9851072624010f5a1d2ca4b6265c9c10220c99ec9b6da75ca16c27df2bf726b3a4f81a4ca5a322ce1e8e24c2a041a5791fcea5c82089a70ba285a904a4071da5a5959ceb947428301d5f13c0a20928e4923a28afa19f20f62150a81fa3981eb220be9c9ca0e39edba7581fd823c922af21f61d078ed927302603ab071aa5a03c1b901c129bd1917b2d4ca4e7a06da93d269e99d727152540a0d900aea799a4779ce088bd1f3a1a349f34a09e2814212c265820cf9808ace7a659231f22f4a9e81eca14c621f42690a391a0c626f6a7171acb9f2d1e83a159a9fa186ca6b29b26a30b27a12465a473a5f79cbea4b9a4a120032c88243020259efc244298aa1fcfa17018c028d3a332a7e71e219810ab9a1a2d276423ee98b6a15026ce1d382323a6b59e6a1eff2015951623f6a007a9ad25c124a519632121248ba4f5151ca6bfa1cc111fa44e1e29a0311c7d2824a024a16722ec94f4124e263120922633196ba11c213d9c922c851a25225622d89c9c93e09742a4f3241322de129129df26f0223c27f7a7012286a08faef3261a2053aa46a4cf257ca580a7b628f928f4a09da10d27c89ed2a301a329a9ab8dffa4381fa7a7749f7ba33a246a296a2238a6bf2b192921a42e290ea30aa08ba55124cc9da8a36f9c8d245f26aaa431831c1e751d8ba59ba75f1ad79d4b20e4227f9a9580c224bd23e4262d9f061ca4a016a0c92085a136216f192f25eaa9a79c3e1f6e9d36956a20669d37967d9e5529f1997c2489aa601dc41ddd2b312950a5de259321e426721896a54922bf9d88235ca149203c223c254ba42224882865a4259cff14d323a09c44a9de9a0824fba29b150326f01f71a4580d58200ca8f1185f237e2166ae21a6261e04a13e31ff116621a1961190a82703a32926a79cfe24fda031202b1ed92676a8282bbe951b9c63a05a9f94a67ca6fea47525ce261629a2a60a14242547a0d418eea68fa0e723152ad6a63a26021d582346a5719998091e9bf31f149cac21ba1ddc2a3694792440288016b29fb21824244da26d9e18242b2b5325cfa4d0a1f5a567258b9511252c154da41b17509688a2309cb319cea5939b7d234aa72216382c012e27225f215427409f8121e399d11f4921cc22ac191b9fe31ff1a51299a2a72823baa60ba99a1d3ba640a80016411dc11f4aa7711d67a351230d1947376216a0a797992aa74f24421a78292923	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 06:18:51.343527+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f
15	cat	cat	3	\N	0.7027	a black and white image of a coffee	\\x7f1929a62720372009263f1f73a4d9a14ba1e4946b20ada1cd22e0a4e79ec41e601f1ea32c28ab96f8172a1f8da1c9a1fea36d9ff8a2ac9edd9fa727caa384233e989a2539207ea5759e93a31720fa28da9c77a8cd264021c01a6b231f2743aa472aa5a016a1a92ab4a394234b21afa1e3239ea4e1a3a4a55f8dec156820fe934e2718a5c724c096931e8296db26b71bd0a27224e0230c24f526c90c6037899ccc216ea94d21189db61e30297f25d5a41f21112150a3a72730197c15602a95952aa71c1b2a939c0dcd1cc428699cf49e06230da783a132a862287625b9a6ac1d00235a9cea9aae9d93a2702492a0ab24101b7e23c92506243324b925651466a470308a20cba0529594218ea029a3f5a480a42d202929b11d7da6dd1e1128f622702c97a8271c89a441246ea84c250597b4a29b32a921be974fa6e82a5aa0241c2814331d562a03a41b0e1b243c1e85a44d9a0926bb21089c3ba9f7a31b267023b6a61aa1409cda1b65a83f283a12e71e20a8332084a818267f25f620ca23c926b924272867a99a2097a82ca261a719246eab5228321a32213ca1ca20ef25712dc2a12a25169e03a91d9c0da831286d9bb8a8a4a64f9df5252d1cb79de29fdd26a0a67b25e410e623d51f08a82e987926642428a9d51533a354a411a950258e2763192b962a247228e9278323bf1e062186a2cc8f29a64e26729f399db8243d234f2599a4eb243d0c9aa82a221faa562707984ca5de2c51aafb21202802a1c9a4a61ec9a6262701a7e6aa01a3fd9ed22057a9c7296eaca3aa2fa54b282f9c18a1caa34724f61bbe2105a2d5a523a023a26a2257a62021fa28f9a78534e21ec4a7df206ca0bd9ba9a453a2ac9e22280e1ddc22639d9a236c1be2999f9f53258725d72790252d2421255da4b821e8977d20859e94a4bc1d141953a1b42206a3e59f4f1c8d292f20f0a65123b7278d9a9a2763a8ab287ca45aa754aa192435a8490c25a6e02012214e9fdc242ca3c89e8924e22491a58024c29fe2196ba1bca77c1f3925ab11c3a14b208226fb21c28bf919c21366241f21a7a87d9876a1e6a627a5da20c20f19a09e246e93b025af9fdd272aa3532c4f2567a57ba640a305a2de219a9d50a9de2342ab689f22a34ea7d19882242fa1b717ab9c8f1e451cf32444a1aa257797e4a36421182724a4139fd61adb9c8119baa5f3a111aac621402227a38028222309243918ba9f089f58a1579e0221f11c3f9b09acb42094240c212625cb17d2a61d1e01a53c2295a475219116dca86221e7a002a3b994ae24cea9d32c9221d09ce096382125a211245d206221c39e35a655292526a02665a351a6caa2b6162b2676a113204aad0723241db4998da580a4c5a84a1979a56d2789282a1a8da453a18ba8dd2a48a4ce1cf5a054a8632061a10f9a07289d2894a2c29ca89f9c259da2489e63a27097c82224a61c25e2a37c927d9fbab1e2a49526149b511b11278b2114246025c9a0492116a156a8dca3669d052736244c1e091dcda1fe208c215e25a598d9a851a098a551a99a12f4a33c9f5227369d871caea40f24f8a11118eea855a796a348864824a8a53a1b3d1d1626f3aac32802242ea4afa097a357a769186828dd9c8f16daa662a69e9cea9da8a77d1d5f257d1e6923e2a4daa4471df623cf2315a37a14e198a2a6fb9fd122c72846a006246721a6201b1e5422c8a6f12de2a033a232a03ea1c6a8f9a367287227a309029393a7592b54a05328e8a5fa1c23ab901d901824a9e99c591921af08a11c9710a1b0261fa47312c9230f2a979fc0a25a9953220ea60eadf4a77a26eda5032e2827051f6ea07b26cea6d4a07820bc1d0ba654a27ca5e2a08224001fd8a837ae570482a3168dfea9a11c3b08612b1325592103a5379fd6a4581ca31fec2404a5579bd62a5d1da8a9a4a46fa826a67b99111ed1a77722269dd319e49cf6a5079de3191428dea459a18d224f29fa99ef27f22267218f2847a41623f4a612aedf242dadb228dd9e25a93423cca40999b4a50920fc124b9859a32a241a2e6fa54b14541d5a26f61ef5236a0e9f1d979f56249a1a7ba53e25bb1d672802a5c124bfa433adac200aa7eba2432252a2649f72a043a6e0a15b123720f736f5225420ad185ba90aa4faa2b3230425	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 06:18:51.343527+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f
3	motorcycle	motorcycle	4	12	0.9999957267814787	a red motorcycle parked in front of a brick wall	\\x952310a2e2a1ba96eb0d87152b21c9273425699f05a7772563a112a11818dda03923f3a32b2dba2869284292342927240da0839e0128e228ff246d244a28542923a038925e1ac29a291ffd9e67a4fd29e0a286a2e722e6a71da758968ca7a9a5222be2a23619f525112420226aa97ea1e920191f75a2ba2077883a98fc2a262ac52b44a067a7e7a80d22b01d49a6c71c4929892c3223cda7e6247321a13574a5e923c8272b1a65940228f5a4a1ac4a95b3a27918222501a86fa61225d125ab1e1899b7aa019f5d1fa4044e2358256b24781eea98a59d75272c283fa8a51272a494a11ca8eda3322a3ca8e320362153a189a7c3a81e251f284723cda508288aa0d42cb513a726ea9f442043228fa89c260caa7aa43f2efd25daa44f1b21a32fa087a544a518a0c4a375184225ec25de2275a21434f724d322f38e642130a56a2263a13c2ea12ac81eefa9fa225ea0d59da7209ca0c228572254a46b251325e9a450a431a5519e7d9fc5a872a97119631fdfa4f31985a7b7a1c494ac24b11c27a21b282e2644a492a279a7cd26729ca514e4a4eaafbfa7dba589a3b39cef20ba29592219279e2a18a03720bba9cba4bb245b28bba51022582107a722a0d89c5027d925ca9e6126b01d5529df22d629bd9eae2788229fa1c023c7a49bac2d9fda227c10809916189121ce1c8f2058a9212a4c2b10a183a821a39c219d2427122f22a49fbea79895b6aad6aca2a895244ca4591bd5974227a8a2559e68a876a6d59c20a8cba6f89f6f9f571d01a26fa5cc9ddea41aa4162915269f2b73a0882600a0a4259c29a9a57421a025bba0fe27452cbea4e49c752673ad6923683151a4fba0ada629a48b21e62449a8d429609e4f13192435a72428092937a5e42bf79e7da4a4a06d21f72121a65da98e1dda9cc51e2c288cab2e1e4d2c312175288324aca77124a6a44624bda88fa09f285aa88124d1a565281f200a9cbf9c73a5dba43f1e0da38a2881a5bf22b825ec1952a71ba41b2beaa12725dd1dbfa4c0236ca44083882acc2a2fa69b9e779887a655207b2059991da8a123c2a028a154217025fb1e9fa8bfa83f250a9d0ca79ba86128b02671ab1aa7eb98ca9cb8aa9c21a8a049a38a9a762b9729061fa828a5286aa00726dba50229849203293721e523b2a207294222d1a13d20b526f71f899b0d26c59c3f24bb9e3a267329b3aed1a47f088728d428e79bfe15771cb021961e88a51029a0aa05a84129daabaaa01725cc276c254ba5e3a50096b71f099abc23c426032455a5f127a1a76a2516a415aaeaa2aea73f202820831d09a47ca026a558a5a6a80a225a14d02c50297aa413a6c5a5ea223eab332beea9f0a6742188256fa10fa1e7a58a14ff28909dcf29cb9b7629e1a5e49206a05fa1de2436a22b23712879280d9c8b24a99fa6a9c1a60ba30bada8a52d25311e4ea5bba8e6a676243baa0ea090a5e7a6689d6d303f24ef9843a8b1142222aaa44da52f290e9ff2aa0da8edac1b24522b81a5048a89166b1a68a7e42241aa649695249dabb0a0f41e4aab911c66a731a09e2c53a4c9a219ac082425a28a29bfa74924a9266397e01dbba139a6c62a49214a2c66a2e9249a25e19f0d9b4522e81129a987252ca3f3a0f9a183a5c11c69a8daa5a4a29920e82060256c2a5d288528fca64e21e126ca2104a449149c2530a528a4322a23a6a0abc9aa1b28301a399c6d9892204a21842620acfda0fd21882a3b23452a5325eca5b819c0a64026a3a8db250d23fa25ec2ad3155f212aa6ea28dd1980a56220dc2675254a2bca9e9020612b03a65a2043294fb0b7165fa6e119cc315c292ca72a2d3325fd2111b0fca6c7a614a04728e32740a4679dd2ac3ca93727f9a778a8239f7ea4e82561ab6828b022c719e329679fe4a701a23f20722719a431aa7a289b20ce9cea2817a67821be238f2416295aa094a07e9bf59c69a09d27da229327e820c48376247a29e4a15623ed0cc996cd2cb5a83b0d16a51cab8fa20e2a05241926052b85a9730c8f28df245723899cb6a046291e22162f572d9fa01212bba34b1d89a516a5692514a189a4fe9eaf2216ab1caad2a3972294a279a8042efca3d69dcfa9c31f752607abf8a0e72aa12b152287a81f34d49c57975fa5669e3da914a45d217f23	siglip-becc61cc2cc9	f	2	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 06:18:50.279789+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f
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
1	4246423c8957253eadc58bbb69c2784a13c0ad864f5241f7a718a5f5a36f3310	2	t
2	4e80254e07d1dbacf69d6b3f2f51d74b80d5f57f56f2cb7892460ad539f68cfb	1	f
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

COPY public.source_states (source, timezone, gap_s, accepted, skipped, dropped, last_frame_at, last_heard_at, error, began_by, things, clock, finds_everyday, is_shared) FROM stdin;
yard	\N	300	2	0	0	2027-01-01 06:18:49.839586+09	2027-01-01 06:18:49.839586+09	\N	\N	t	\N	f	f
gate	\N	300	7	0	0	2027-01-01 06:18:50.321438+09	2027-01-01 06:18:50.321438+09	\N		t	{"run": [1772452800.0, 1798751930.317713, -26299130.317713022, -26299127.317713022, 7, false, false], "skew_s": null, "stuck_at": null, "may_expire": false}	f	f
north	\N	1800	3	0	0	2027-01-01 06:18:50.785187+09	2027-01-01 06:18:50.785187+09	\N	\N	t	\N	f	f
house	\N	300	4	0	0	2027-01-01 06:18:51.987533+09	2027-01-01 06:18:51.987533+09	\N	\N	t	\N	f	f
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

COPY public.stored_things (id, frame_id, concept_id, named_id, prototype_id, captured_at, seen_at, confidence, box_left, box_top, box_right, box_bottom, is_verified, source, raw_label, is_confirmed, verified_by, part_of, is_added, moved_from) FROM stdin;
12	12	7	7	\N	2026-03-02 21:00:03+09	2026-03-02 21:00:03+09	0.95	0.86	0.45	0.94	0.7	f	gate	person	f	\N	\N	f	\N
13	13	3	3	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	1	0	0.0006	0.9141	1	f	north	animal	f	\N	\N	f	\N
14	14	3	3	\N	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09	1	0	0.0006	0.9141	1	f	north	animal	f	\N	\N	f	\N
15	15	3	3	\N	2026-03-02 21:00:02+09	2026-03-02 21:00:02+09	0.7027	0	0.1293	0.0545	0.9881	f	north	animal	f	\N	\N	f	\N
1	1	10	1	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.9684	0	0.0005	0.9171	1	t	house	cat	f	3	\N	f	\N
2	4	4	4	\N	2027-01-01 06:18:49.830374+09	2027-01-01 06:18:49.830374+09	0.9831	0.25	0.05	0.7	0.75	t	yard	motorcycle	f	\N	\N	f	[0.5441, 0.3316, 0.873, 0.6899]
3	2	5	5	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.8222	0	0.0004	0.9997	1	t	house	dining table	f	\N	\N	f	\N
4	2	6	6	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.5222	0.2803	0.0457	0.6981	0.7636	t	house	cup	f	\N	\N	f	\N
16	2	11	11	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	1	0.55	0.15	0.7	0.8	t	house	spoon	f	\N	\N	t	\N
\.


--
-- Data for Name: stored_tracks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_tracks (id, source, concept_id, first_seen, last_seen, frames, best_thing_id, best_merit, best_seen_at, votes, is_open) FROM stdin;
6	gate	7	2026-03-02 21:00:00+09	2026-03-02 21:00:03+09	7	12	0.13435	2026-03-02 21:00:03+09	[[7, 6279]]	f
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
\.


--
-- Data for Name: taught_names; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.taught_names (id, frame_id, thing_id, lesson_id, label, confidence, needs_image) FROM stdin;
1	1	1	\N	cat	0.9684	f
2	1	1	1	Tom	0.9684	f
3	1	\N	\N	cat	0.9999521008472458	f
4	1	\N	1	Tom	1	t
\.


--
-- Data for Name: thing_vectors; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.thing_vectors (thing_id, vector, embedded_by, scores, appearance) FROM stdin;
1	\\x0703f900fe0201fb02f5000303ff0703fdfe00ff0bf9050108fb0604fc01f7f8fffbf507f7f903fd020efff80b06ff03feeef5f8fcfff7ebf8fa04fdf7040500fa00ff00fcf50605f701fd0800037ffa09fe00fb07f0fc0304010600010004ff030702fe01fa06040afb02fd0101f909fbfe05050403fefa00080303020600021e0007fc03fbf90001ff0e06050502fd04f900060100f703f955fcff01fa0907f6f9080102000b03030cfc03fdfe0301fdf8fef1e8fc0201f908f106fbfd06fbff0005fbf6ff050b00fffd02010100f50300fff805fb00fefc01040304f3fa01fcff03ff01fffeff0505000308fe04fc040206ff1106fa040505fe01fe0001fbf5060200fa0403fafefc08fa0202fb05faf703f90700fcfcfb01f9040cfa0601fb0b02090008020306fe0bee0540050103feff01fb0106fcfb0302fa010cfe00fd040402f00302ff08ef07f9fffefc040001fc08000100fffbfb031708fb00f904020001fa01fffef5fdf4f904f8feff090103fc070209fb0206f5fb0204f8fe02f50003040501000808f200ff0202010315fc01f707f90707fd01f7fdfefe0bfefc030b03070302eff90705eeff030005fbfc09f5fc0000faf4ff0301f80404fcfbfdfaf8061202f9fb050203000207fcf90001ee040b0400fe07fe05f9fc02000006f8f60505000105f6fffafffefc01fbfb05fefa00ff0007010afffd07fd1303010001ff02fd05020110070202f20301e40a03f8fc08fbf9090cfafd0b01fafdf800fa00fe02fd040e01f8120bfa0600fbfd05fdfb00040bf8fd0300fcf5fffe000303020803060102fffc00fb030208f7fc00ff0204fe01fe10fd00f40102110bfa040308fdf704fc05fa030002f6050bfafefd0300f00303fc0208fff9fe03f6030304e2fa08ff310201fffe0400070106fe04040af31306fdfc00f8f9fb04090df80005fb01fbfb0512fc08020cfbff01fe06fe03000d030107fefe0305fb01040e04fcfe0008fe06ffff0000fdff01f9fd04f8000a2103020bfd01fe00ff020100fef7fcfa01f8f801f7fd00ff02fafffb01fc7e02f8fef804040a06	siglip-becc61cc2cc9	[5.54, {"cat": 1.0}, true, 133, false, null]	\\x3e1e28371c2a3c222d3d1b2040202c41202f40273a441f26432231462435432a47482937
2	\\xf3f401001106f903ff090afbfff2f51305fa16f8f8f3fc11fa04030301fae209fafe0cf9fbfdffff100d110305fef3ea0806f403ff07c911fcfa080ff6030a0019f0ea02f4f6f9030af40201fbfb7ff6f5faf6e90104e31000f2fded02fa2cf6f1ff0a01f9071403f214011205fe06f7f0eefe01ef07f0fb02ed050dfe010bf0f900f30e00f4fef508053c060cee0502fffcf5fafaf4fcfbee6df609fc04000ae94608ecfa03f807080700f8ed0b040c050af506e9b1fc000404f90cfff603f719f8070314ef09fcf9fcf4fbf8fe061908260014fdef04fced051109fdf9f3fe060f0ffd08ec070408f812ea00def2f10b0af10aecfffc1007ebfa020b23fc0af5f6fcfaf8000f00fdfbfd0a10fff9fe0403fcfa0bfc0201fffd19fefffb19f306fcf9f714f1f8060306ece20230fbfaf6fd0df9e90b07fffdfef4f5f70b0007130008f1ed05f1011216fe16e4f501fd04fef5d3fd0cf3e6f2f8edfff3fafff0fa04ec12fa02f5fcfce9fe05fb1a06f8fe16fefb0704070ff4f1050404f3ed04fb0ef6f3f411040afae00e08fe03fbfdf9f706021f1d0204ee051efa030df61e03050c020e0dfd00fa00010706f0051c180bf408f60dfa12effff600ff06fafd03eefd01f309f0f8effbfbfdf2ebfff302fdf6fd08fef9f70d091802f90ef2f80211faf91ff6fb00f7ff1dfffc071005e6f103f9fa091115040305fdf602e60b020c07f5fffefb0006f41626fd07dff4100bf4fbfde50fed011602f8fe03fef9f210120001fefaeffff713f4e7ef0bf9eaf9efe8ed09f4fb090c1007fa1e0affff02eb000cef07f305f70cf7f6020a0ffa0503fe1207040c000205f7fbe60b01ec19010dfef7f6f1030cff08fbfaf9f50e0afdf707fef3160a0402ee0601f715f1ff0cfa050cdb09f1f959f8010f14ffdfeef809fbf702edfafa0302f202fff4f202ff01f7fc03f5f60210f4ed0a00f52ffff0f90af2ee00040c0c09fd07fffc0eec08f3f8e401fbfdf300130b06170df6fcef0efaef04fa003afdeef5f607eafbfbf6f904f9e403fb00f033f80c0b04e8fb12fc0808fd790803f504fb0f0b08	siglip-becc61cc2cc9	[6.48, {"motorcycle": 1.0}, true, 48, false, null]	\\x3c0f093822163f030538060946141342482b49080c420f124d1c1b49703d521b184d1d25
3	\\x00f503fe06010506010807ff0005000100fb07ff08fe0002030002010307fd0601f9fbfbfefbfd06fb0701030b0806030004fd0c01ff04ecfaf7f6f6fbfc09f9fbfe03fc00040401f9020004f7017ff80400010003f0fc0501f201fdfd05ff0000fefcfd03ff0101fe0bff05fefd0005fe00fafefe00fd0505f505fefef9fcf917fefd01fc04fd01fff7180c04f507fcef07fc03ffff10f9f93e020200fa0603fd0f0005fdfefe08fc01fefdee010d0004fcfe01fb0103ff0407020801fffcff030202f6ff05fcfd0bff07f904fefb1002090200040006fdfffd0606fb07fe0000fc07fb0004fe01fefd04fdfdf7ffff0a05050dfe02fd0b0000ff04fe02fffefcfb01fbdf01fdf9f4f7fffd0103f3fef9ff0301ee0200f7f905eb0b01f903f7ff020303fb18fd020afb04f3ff4a04fd02f7fcf8f8fe04fb04f7ff0a02fa0500040303fceefbff00050503070908fffcf9fa021efb07f500f508fafa0a0a030405fe07fc0706fbf7fe01fffcfdfdfdf90bfffefe0402fd040201fcf9fa0af7fafd010306fffe0101090b0703fb0505fef90d00feef02f607090409f20303001106fefeff0700000dff070605fafffffdfe03fefaef04f70204fd040004fd0a0a03fffefd05020d07fe0afa00fd0afdf70202fe01000dfd020906fc0500ffff000103f909e606fe05fefdfa00f7fd020304050004f8010501fffbff0008f7fd0412060205fbff06fd0907fe1703fa050404fb080201eb01f3fdfd0ff7ff0804ff0ffcfbfb0107fdfffffc0800fe09fd0a00f4fb000304ffff05040c1000fffd060b06000202ff020607f8fffc070606070402eefcfc0404fefffc01fcfffbf4040101ff06090a01fdfe04060a03fd0302fc04000500f40002090003fc0501fdfbf800fd02fa01e8fbfef827f8fc0a0e05ed01f9fa0a0400f50b03f1020201ff01f9fc040707ff070007fffc0409fe04fffffcfdfc09fdf904fe01f809faff01f8070003071104fefcf90502fe070405faf7f8f4fdfcff01fd121c03ff00f900f803fefbfbfe04f50bfb0dfd0f010902050402000200fe0076ff01ff00fdf6fb02	siglip-becc61cc2cc9	[3.33, {"dining table": 1.0}, true, 139, true, null]	\\x41222d393a3f2b4e3a1f3f2f4c394c48456034655a2f564a574b5e4e68713a716437705d
4	\\xfdfbfe0502040109ff090d010d11fdff08f515010dfa000e01fc03fcfe03f80502f70500feee0308fe11090d16030dfef50104eefef8f0e7f6eef004fcf016f8fa02000506fbfc0001f9070aee0970f9f8fbeb07ffe60a0e04f70103f5f40afcfaf603f707fc01f9f40b0207fcfd08100102070e03fef40909f5010105f7f3faf30af5fdfe0503fafc04391609f00008fffcf80606fef3fdf755fe0dfb011205ee32e10b0902fe10fd06f1fff5f8fefefafafc0b07010cfd080af11901f702fefe0a0cff1302fd020a0505f000f0f022fd0c05fff8f800fdf5fa0404050ffefc000afdfe02f3fdfb030410f206f4ff0b0602010ff10d010402fcedeef502f6fce8070202f4ff05f7f9edfbfa090406f5fffe0b04f801fc00ed06fe0208f700f9fffdfd0afc1c08fc01f5fffa054104f6fcf8ff00f6fcf901fafbfa04fd0205f9fc0706fb01eff3fffb030511040a01faf2f5061b06f6e700fcf9ef030dfd06090002fffd0a00f7f5f404f6f506040bec0710ff090508f80502fdfcf8f918effbfe0300f4030cf6fc0c080800060402f8f7fdf90af305fbfa17fe0fedfb03ff0efef70af7f6f60108fb09fb0a00fe08f902fff6feea08f1fa1600061409030a0205fd07fcfbff13fc0306f1fbfb0502efff0cfd07030ef901040600fe00fff4f70101fd05eafff5fd04f9f3f8f7fe080afefe0df202ff0e03fbf8f8fa0bfd05ff07070a01fcf9060105fefa2b00ff10080302f00402f0f6e802f315e9fb0bfcfc1309fcee01fbfffb09f7fbeef40f0600f2f602fcfb09fd0301040e0ffbfffa051501fd0706fa01f801f7020207f8080dfe04f00bf6040c0801f502f5fef9fb070d09f30d041efbf9fff4080c0400fa01d704e70cfcf4f9ff0f0606f10a07f600f400f80d02ffe7f7fcfe3ef8030c0afedf01fcf914fcfffa1a1eff07fe0af804020907040b0504fd070cfb07091102fa1bee03020f06f1fef1fbfe04f708f8fb00fe00080bf209fefdfe05f9030dfdf3f5f6ecfbfe090b04fa1b06f60bfff403070300f8f9fef005fc050c0d00090007f90306fe01fdf97ffdfa06fff5f0dc04	siglip-becc61cc2cc9	[1.27, {"cup": 1.0}, true, 76, false, null]	\\x4e191f3c3a5b301c23192b2b581f2f4a43734d3a482854395d2d474e567c5b5d5f36654a
12	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	[3, {}, false, 100, false, null]	\\x000000000000000000000000000000000000000000000000000000000000000000000000
13	\\x0301fafe000200fd03f8fb0102020c04fefd020209fd050007fa0404fe03faf9fffef705f8fa00ff0209fdfa0a08000200f0f7fcfdfff9eafafb04f9f8050301fcff0001fff90503f801000602047ff9080001fb07f3fd0004fe06ff000006fffe0603fe01fc020208fc00fa0101f804faff0509050300fa010503040007000023fe08fc02fbfbff00fb0907000505ff05fbfc0501fffa01fa4efdfc01020806fafb100204ff0a040208fd03feff0601fdfdfdf4f0fc01fefa09f305fbfc07fb01ff03fcf3ff030701fd00030301fff000fe00f706fc0502fc02ff0103f4fb00fc0001ffff00ff010203fe03050002fd060204ff0c03f9040404fffffefe02fcf9020201f704fffbfefb07fb0002f805fcf802f90403fcfbfcfffa0209fa05fffc0e0104ff04010404fe0cee0248040106010002fe0404fafe030201030bff00fd07ff04f00202ff07f507faff0000050001fc07ff0300fef9fc071107fb01fa030204fefa02fb02f8fdf4fb02faff00090101fc080009fd0304f7fc0203fdfefff70104040301000807f201fe0101ff0016fcfef607fe0805fe00f8fcff000400feff0a03070200eff90404f202010206fdfd08f700fe01fcf500fcfffc0605fbfbfefbfa03110401fd050002fe0109fcf80100f1010804fffd070004fafe02020004fcf50505010204fa00fafe00fc01fd0008fefd03000007020700fd03ff12010303ff0000fc0503000e070307f603fee50702f4fb06faf9090bfdfd08fffcfcf600fb02f9fffc050c03f9110bfb0afdfdfb04fefbff0507fbff0201fbf801fe02030000060407ff01fefd02fd030106f4fe02ff0002fefffe0cff04f30102100bfa06030800fa03fe04fd030305fb030afbff0004fff40004fc010602fb0002f7010403e5f903fe2e0002000007fd06ff06fe020208f61001fefdfef9f9fb05070bf90005fd01f9fd040df9070106faff00ff03ff03010e00040900fe0104fcfe040f05fbfdfb06ff0600fd01fffcfe01faff04f800101a040208fe02ff02030301ff01f9fff803f9f601f8f9000102f901fc03007800f8fff804010a04	siglip-becc61cc2cc9	[10.85, {"animal": 1.0}, true, 132, false, null]	\N
14	\\x0301fafe000200fd03f8fb0102020c04fefd020209fd050007fa0404fe03faf9fffef705f8fa00ff0209fdfa0a08000200f0f7fcfdfff9eafafb04f9f8050301fcff0001fff90503f801000602047ff9080001fb07f3fd0004fe06ff000006fffe0603fe01fc020208fc00fa0101f804faff0509050300fa010503040007000023fe08fc02fbfbff00fb0907000505ff05fbfc0501fffa01fa4efdfc01020806fafb100204ff0a040208fd03feff0601fdfdfdf4f0fc01fefa09f305fbfc07fb01ff03fcf3ff030701fd00030301fff000fe00f706fc0502fc02ff0103f4fb00fc0001ffff00ff010203fe03050002fd060204ff0c03f9040404fffffefe02fcf9020201f704fffbfefb07fb0002f805fcf802f90403fcfbfcfffa0209fa05fffc0e0104ff04010404fe0cee0248040106010002fe0404fafe030201030bff00fd07ff04f00202ff07f507faff0000050001fc07ff0300fef9fc071107fb01fa030204fefa02fb02f8fdf4fb02faff00090101fc080009fd0304f7fc0203fdfefff70104040301000807f201fe0101ff0016fcfef607fe0805fe00f8fcff000400feff0a03070200eff90404f202010206fdfd08f700fe01fcf500fcfffc0605fbfbfefbfa03110401fd050002fe0109fcf80100f1010804fffd070004fafe02020004fcf50505010204fa00fafe00fc01fd0008fefd03000007020700fd03ff12010303ff0000fc0503000e070307f603fee50702f4fb06faf9090bfdfd08fffcfcf600fb02f9fffc050c03f9110bfb0afdfdfb04fefbff0507fbff0201fbf801fe02030000060407ff01fefd02fd030106f4fe02ff0002fefffe0cff04f30102100bfa06030800fa03fe04fd030305fb030afbff0004fff40004fc010602fb0002f7010403e5f903fe2e0002000007fd06ff06fe020208f61001fefdfef9f9fb05070bf90005fd01f9fd040df9070106faff00ff03ff03010e00040900fe0104fcfe040f05fbfdfb06ff0600fd01fffcfe01faff04f800101a040208fe02ff02030301ff01f9fff803f9f601f8f9000102f901fc03007800f8fff804010a04	siglip-becc61cc2cc9	[10.85, {"animal": 1.0}, true, 132, false, null]	\N
15	\\x00f703050603fdfdfcff04fd04fcfdfe03fd0b02fffffcfcfcfdfe03fe08fb03ff0500fc00fa030afff8060105040af311fbff0dfd0403fd02fafdfc0004030209f9040002fe0603fd04040609ff7f0205f70401000807fa0201fb0902ff0d01fafdfd000207fdff04fbfdf60d05fc0503fd0000ff03ff0500050703020501fa2504fd0303fdfdfcfb040f02f800070413f701fd05f802fefa3f02fefb12fe00fe040bf9000500fdfd0902fbf7fd0602fafc0001f70aff01f700f70807040207070bf404f7faf907ed06ff03ff030519fd04fff6fef808fff4f7fc050000fd05f907010402f6ff0603f501fbfdf803060301040809060201fefffa05feff050405fe0500f604f40bfffa13f0060bfef905f707f8f1fefe05f40fedf3fb0600fdfa05ff02fefa00fd05fa010cf750fef90100fffbfd000c0301fe020300fd040608070703fd02ff03fefa00fffc05fcfd000b03f60108ff06f709f9f8f004f700f80402ff04fafd0404fb03fb04fffa020301ff04060402ff010600f6ff00f9f902fe0003ff06fa05fc1107f9fbfcfe06fff105f2fdfbf9ff05fd03fe000207fe08fdfc0407fcff0103fff8fef20504fc080304ff00fffdfc0200ffeb0106010402f702f903fc0303f402fafeff06f61403ff0004ff040304fefa0d060afbf8fcff09feffed020001f8fbf500fb090b00fcfbf50ffa02fdf501ff000809fcfd0006fcfdf9ff03f709fafefdd0fa07fd0105000706fd06fcf5fcfe06030201fe010304fef6fef9f3fffcfe05ff00fc01fa00f9fafbff07fb010005f30903fcfefbf9ff0eff01f6f6fdfbf801050202fcf9ff0408fd0000fbfe050d020505020305f518fcfefbfcf9f90907fe02f712fe0bf700f00301f5fd00e0fffefe06fb01050efffcfe07f7ebf707fa1a0701fa0bf9ff0200f7fbfbfe0501f5e9fff802f202ff100503fafdfc010305fbfe0f01f4f9f8f9fd02f506ff00fefb02030afcfd080aff06050209f702fae503e70b01f703fdfff90400fefc031df9ff020b02020102ff05fffb07000afc04fcec03f9fc03f8fffdf7fcff0279040301f5fafc0106	siglip-becc61cc2cc9	[0.36, {"animal": 0.589}, true, 30, false, null]	\N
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
sightings	1	1
sightings	2	1
frames	gate	7
sightings	8	1
tracks	gate	1
peak_row_bytes		53124
thinned_frames		7
sealed_sightings		1
frames		-1
expired_frames		1
frames	north	3
sightings	3	1
learning_changes		9
sightings	12	1
sightings	4	1
lesson_changes		3
frames	house	4
\.


--
-- Data for Name: track_things; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.track_things (thing_id, track_id, seen_at) FROM stdin;
12	6	2026-03-02 21:00:03+09
\.


--
-- Data for Name: tracker_inputs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tracker_inputs (frame_id, sequence, seen_at, data, removed) FROM stdin;
1	22833241402559066	2026-03-02 21:00:00+09	\\xa0000000780000008686897e7565657a968f857a766c5c596269766657614a4a516b76777f828889857d77492c2a29299b8f8971695e6a858f887973726c6565676d7a6a4f6d4d51464f676d7a838a8982806b46403d3c3caca08d66545977867a79776e67656b6967666d736177595352575d607c8d8b828177584e4d4c4a4aa8a38c625f6d7e7b747c6d646e72625b626f736f5b7073535e695f5f72898b7b7b6a5c5959575555a7a2905d687f80757a7468717262625d6b79786679606e55665f5a68768885757870676462605f5fb5b09a686b81837a766e72776a5e625a657b73597f6d655e635a70738485847884716c6c6b696969c0bb9d777d82837f74727a7f79727264687f755e877a62676b5b7f70848189837761646d706f6f6fbfba9b80796e757d7b7a80868f8b7f7a7684726394856a64726c8a6e828784856a5f636c72737374bcb59074726c5c4c5a6a7d88756359596d86726f968d7b738a839175828f858783817b726f717577b7b28d6c6c654f515e7585733f584f2a2b5d7a7f8c8b8a859596967e83908989959b907460657278b3a57b6c634957766d7b9780557657272f39628b8a7f878e95938c8281838d9396a0946d51596a74997a66594c5476857b718a885a703b153e47418b8d7d7d8b988e86694747588a8d91855f4c5a666c5c5c6b5a6a828c8c7f6f7187626a4725524f368894827a88968b7534325a5676858e8467575a5d5b42647976878d98937a68626a786368605e392c809a887b8793895e1f316a6f949daaa89c8d7f6d5d4c6b7c737a939c97827469666c7a624b38302c739c8d8183898461344a687f9d9faeb2b4b4afa1914b65756f5d869996866e706d6e70808681603b63948b858584845d58595892867f88888d9ba5a4a154676f765c5f787d715d626a6f6e72797d664b4d7883878d8c75595a66847b6c6f6e6560696c6b726c6d6f776a61665d53546166696c6f74766f5849687b89929c6c628784776a696663635d5a5d626570737a7a7664787b716c68675f646a737f77625159708091a0785e71706f6d7068626665667e8e8e706e86827e6a677a817f7f80757177767b7565574a5e75889b765d716b6a787c7170756e7a9caaab676b888e867966627581898d8a8a877d7a7a75674c506d839a6c586c6770909b939996838ba5adae5f667f9290857a6b6d808a91928f8880786c7d6f5049657a8d6b5f6a78818da2aeb1aa9490a2a8ac5f5f738f968b7d736369849195998c78696c7f7e493a4a61715e6468827e7a829faeac918d9fa6ac59556d8e9a978d847c6b70879599918d817080936e393c47494b6b6982827a70899ca084899ea9ad59565d83989d99908a7b6b7a93968a7c727384999b652b3943737a788b89858586838c7a879facae63585c7b979f9e9b99938374808d857c767a889498873d346787717989827b808278707691a5adae645c5b7c9ba3a4a29c9691887e86837870747b7e7e79414e7a796f7a877b738294907281a0abadaf646668859da4a5a3a19c948c8887837f756d6b6a666150656d6b727d7b7d89a0a99e8290a4a6a4a75c6b72869ba3a5a4a19a96918d8887827d756c676261657278787c808194a5acab9b75768c90929b5168768596a0a3a2a09b97958f8a8683817d76746f737a808179758199aaaeada891605587a1a4a2c48b1ab410cf8427235ee8aa698d3efda836994f3bd20252e39acb5961daedf274252c1a77af966c57a9d538e508eac4bfc645a39f339523076927b9e7c092faf6fe9932047688c83fa5c35cef57626e5cbb7740769b85d99d7865faf449d58f0100000000000000000000006f12033a11c76a3f0000803fdcea773f1f231f233e1e28371c2a3c222d3d1b2040202c41202f40273a441f26432231462435432a47482937	\N
2	22833241402559066	2026-03-02 21:00:00+09	\\xa0000000780000001016181a1c1d1d1e2338587273716d5e626f6f71727177767d7c7c7b80828282898e93999da5b5b81217191b1a1b1e253d5d6f74716d5e7096adbabdb19d8678787a7b7a7d7b7d81888e918f96a5b8b5151518191a1c2748636d70706a6891cbdcd4d0d2d9dfd5a97b767d817d767f878c8b868b9a9da4b4151517181b2950686e706f656baadcc7b5b3b7bdc0c7d2e3c2847e7c7e7d81848486898f979ea0b21515151931566b73756e696c9dddbca5a5a9afb7bdc2c4ccdfc0817a7f8286817b7f8188949aa4b016151e3c606c72796d63627dcdcb9e9a9a9a9ca1a9b7c3c6cce1ae9d8f8888827a787d848d949eaf192248636a73756a65616187deb29897938e8b8d929eafc0c3d7dcb392898580797b828a9296a4b22d526c716a70615a5f5e5490dda2958572655e616c7f96a8bdcbe4b98a87847a7580868b929eabab607b706c69615e6159555293de9e805e52565d605d5d7192abc3e3ae867e817b7e86838993a0abaa78736b65585f6c5c504f5780de9b665b6c7f85898b8269799abadd787885797f8684868991a4aeaf64675b57677867554d4c505ecda46b7f8f979a9c999a937c90bccf5a59837c80838991919b9aa0a6665a5f72837657544e4d4e4a94cd9899a1a4a2a1a2a0a19396d1a04c54648b8481878e949387868c606a7c827f68514c4d4d4e4953b5d0ada5a4a3a2a3a5a7a4bcca5d4e52557a8a86878b898b88807b7788867d7e624f4b4d4d524f3f53b5d8beaca4a3a6a9b3ccc96f414d525362827e7b7a81858683818e8d838386604f4a4b546b5a45444187cbd7d0cacbd1d0a45549404d5153586e7370737b7d7c7980908b888a8b63544b516762534b433e2f4466859590744933506649505253556573716e746b6f717b889190948a6a614c5a5b4c45343e392e252323222021314b44494951535556657b796c626668686c978f8b8d7c696c4c4f4b3f341f1d2e2b201e24272b393e30263c465053555764766d62625e6563667e7b898b7356734c4b4134281717444f2c1513181b375a51312f3e4e5354565f68645c5e60686b6f7d8c8b8a76447458443a3122182b606d230e0e121222456640212a4b54585a5b5b61585a6268707483948a887a3557503e393020173c4c38130e0f0e0c2279b566312050595a5c535e59565c606774748c8c8d8c8c36324b3e3a322118334823160f0f0d0c2f87875e44254e59585841595d60646767706c89918f979644184a453b3426171f281d1b13110f0e267491632b334b575a483e565f5d6365696b6a8e92939d996b152c5743392e1d1413141611100f0d11676332363d4f59532f495f5c5f606262626d8e959b9aaa982f0f3b5d44362a1a120e0e0d0e0d0e0c182d2b2f4855572f294f5a606261655e666b96a3a3a9a9a86012124260483626140d0d0e0e0d0f13141a2d445258301a3951666c6465646767679a9ea3a9aeb398350c0f305f542b130f1315151619232e3a47504d280f2542526d6f6866686d68699baca8abc2bbb17f1f0b0c1d413720222b2d2c2b323f4a514f37160b1b374a5b736a6b6d71696b69a1a6b0c2c9bfb8b96f1d0a090c1621384e53545356544730190a0a132747627678696774766665609aa9bdc5c9c7c6c8b95a1a0c0a0a0c0d121920211a130d0a080810263b626672716e6e77716466592fe729fd817f5a022776a9a58b5101a0953a527b714796f8e4a9fe34ad20f5d4240c365a75a6829ae0fc344fac408dc473f645ed8f7045bb8f44d5d8d513f709f2dbba268c351cf1db8fc621de7b7bec54274edd3a9a0952bc6e02e2855ff94103000000000000000000000017b7d13957ec7f3f0000803f9778523fb3dab3da41222d393a3f2b4e3a1f3f2f4c394c48456034655a2f564a574b5e4e68713a716437705d04000000000000007b838f3eec2f3b3daeb6323f4a7b433f37b1053f7d587d584e191f3c3a5b301c23192b2b581f2f4a43734d3a482854395d2d474e567c5b5d5f36654a1000000000000000cdcc0c3f9a99193e3333333fcdcc4c3f0000803f7d587d5800000000000000000000000000000000000000000000000000000000000000000000000000000000000000009219063f7437343e5c40343fd5ff523f000000007d587d584c101737111c2831362719225724394e3447314644372a34623a5b5e4b723a66524a4945	\\x
4	52285487185519063	2027-01-01 06:18:49.830374+09	\\xa0000000780000005a5c5f5b575b5b595858575b5e59585c5d5c585855585a57585a5d5b5a595e615d595b5d5b5a5b59585a585a595a595b595658595e5a5b5c5a59595a5758575a57585c585a585b5d5c58585b5d5c5b575c5d5c595c5e5c575958575859595b5b5c5b5b5a5859575a5a59595b59595b5a595a5b5c595b5c56595a5c585a5b585b5a59575959595a5b5d5b5b5b5c5e58595d5b59595958575759595c5d5d5c5a575c5b5c5c5a5b5c585a5b5b5c5c5c585a59595c5d5d5f5a585e5f5c5a5a57585b5a58575a5c59585959605a595a5758585a595d5e5e5a5959595b595f5d5e5b595c5d5e5b5759585a5b5b565858575558595a5e5a5b5b575d5c5c5b5a595c5b59595c5b5a5a5c57565a5c5b5e595a585859595d57575a5b5a58595d5b5a5b59595a585a5c5c615e585a5b5b584d555368929576596464626160626558575f5b5b56595d5b57595b5b5b5c595b5c5f5c565a5c5b553646497ac6d293436172737f7456665e565c595b5859575a5d5f5c595c5e5d5a5c5e5d5c5a5b5b532b414266c3d19d6b966f6b9b9d6a564c575d5c5c5b5e5a595b5c5d575c5d5b5858595b5c5b5857522b4549659faf946d86745c688991813e545a5a5a575a59595c5d5b5c5d5b585b5e5b5a5c5b5b59513b4d50738282685354443b5185827f42565c5a57585759595f5c575c5b5b5a5b5a5d5a5855585a5334474a65646057545a474570a3755632555b585b5b5b5f5a5c5e595b5a5a5a5c5a5a5d5b5b5d5b54314758705e373f597347454a70756525535c59595c5d5b5b5a5c5e5c585a5d5e5a5b5c5a5c5c5b533e4a5b74563a3e5152475b66707b67214f5a59595c5e5b5a5a5c5d5f5b5859575a5d5b5a595d5e5a5447516764554f3b61747b77717557224f5c5d5b5a5c5e5d5b5b5a5c5b5a5b5b5c5f5d5b595c5e5d605f68697f5f4d6a8e807256504d4b43585c5e5b595a5a5b5c5a585b58595a5f5f5c5c5c5d5d595e77857c6d83757787907850464b47444958595c5d5859585b5d5c5a5b5b5e5c5c5e5c5e595c59596294a39b7d8a59505a68623f374d423b46585e5c5b595b5a5d5c5d5c5a5d5e5f5b5c5b5c5a5b585b649fabad9f7a665a595e6156394b483844585d5e5a5a5c5c585c5c5d5b58595d5e5d5b5b5d58565b6496a6abb1b2b1afa1a29c8a78795f3f46575c5f5c5b5d5b555d5b5c5c5a5c5b5a5e5d5b5c5c595b628a999fa2a9b1b6b7b8b3b0b0aa8c72635d595e5d59595a575a5a58585a595c5c5c5d5b5c5f5e5d606e797a7d8184878787878685837e7b756058595c5a5a5a5a5a5d5a5b5a575c5b5c5c5c5b5e5c595d5e5a5d5d5b5d5c5c595a5b585e5b5d5a5b5a5a5b5859595c585d5c5c59595c595d5c5f5e5d5b5c5d5b5c605e57585e5f5c5759595b5b575a5b5c5e5d5a5b585c5b5b5c5d5e5a595d5c5d5b5d595b595a5c5d605c5d5b5f5a59595a595857585a5d5d625a5d5e5a595a5a5b5b5b57585f5d5e5c5b605c5c5c5c5a5a585d5a5c5a5b5a5c5d5c595b5a5b5a5b54595b5b5b5c5c5a595c5c56585d5e5a5a5c5d5c5c5a5b5c58595b5a5a5d5a5b5d5d5b5c595c5c58565858595a5c5c5a57585a5a585a5b5a5a5a5b5a5b5b5b5a5b5a5a5a575c5c595e5c5a5a5a5c5d5b5a57595958585b5b58585a575a5a5a5c5b5d585a5b5d5d615b575a5d595e5a595e5b585b5d5b595e581e50ac1d618e8c9783da3c2f0f9810368c330ffc64e35006d6037961eba1e1972528a9266b8716fde5bcc452d4b5cb28b733f577feb1fdaba57928f04eeaa708c02558e560b28af5500f55d1f9f0f73d656704106eb91adfe43e53da3150bf8302000000000000000000803ecdcc4c3d3333333f0000403f40bf7b3f86e486e43c0f093822163f030538060946141342482b49080c420f124d1c1b49703d521b184d1d25000000000000000015b6543f8234bf3e1fdc613f3564083f000000001bec1bec2c050449190e441f284118273e0b074c1b1452222d4e1b2c68130d512721572932521f2f	\\x
3	22833241402559066	2026-03-02 21:00:00+09	\\xa000000078000000443443584d504f476799c7cccfd4d7c3883a5c66627b6e65656c666f725f5e64626569686a6b622a3b25414a46474d537f93c6ccd1d5d9c485364229327f776b728267656f6466674d667d6e706c6449271a4e4f40424a426c8dc9cdd0d3d7c2904e4b37437b716f7d8b6a6d92acab8b38414e486475654e21183a4d3a434a354e8cc8ced0d3d8bd8f67645298876a667375707898bebc9246483c32546c52472117354c3d454b344a7fc5cdd1d3d8c494656868d2cf8561604c636195bbba989ba56c5c4c3c443a1d19374b3a3f46334b7babb2bac0c5be8f696f81a1a7978a8c886a3d6fa5b193aaafb1d18c463724171b4150464c554d617f8d939a9b9dae876565625c6e706951575a4c41637270777a7c887866341e1f2b41575d52576b7b8087848b888a986c52585e6d676d5e3243372a36494c59776a6188925d372b394d454d4d3d40537a7a897d78787a634e3d4849513630383b3738395f6b83bdcc997b98a66c352c2831464e44404e5c6b5a6968767477615a4c4c4c4c484b3c334239597b95a4e2dc663747403824201e1e35534c383c6e7651555b4b3f6562583456797f645c5542564a3f7189878f8974716c664b1c301f1d404d47484a56678296713e2535554e4345757d816a4c3a664c24324e7c785d6a888069331122292447454065547f7d605c4d40342d3335394a7686785439272a4e4f35527f78566b8d8661250f0b2a294a50456261948f7c665946362f2c2e446363555044382b335849556379774f799c956828150a3d3c4c48424957486f73613f4f412c3751574b424f475648537a7e62696e7277427c938e6524130d48464b3e3e453c527b757a6c3344556a5640313163627b687a777968929f8195888984835e22110f6362574740575970595c61686e6c534e493e2a2c63597d6e887c8a73735756546a6d676455271315615b5a5549606f5d537673519381243d5d4e315e83808c88765a956961514d58464d4a4c4b3f37336462615f747b74505894a79f62683f45504782b9a49da781736a8f4536704556554a454e514f4e4f6372787b8485795052847a7e7b7283957c49a0b8a48ea3935a5764352c6f4d4144504c43464444487a858e90908f885b5f8190887977848a9053818c877c86746747453f365b59473049493e47494643949aa0a1a09e9c7573868b856f4d41617660558476696d785e3839373140654c3d394c373a4747469fa4a6abacaba8996b799aa9955734383433415456676968524039352a2e5a4e4a3847382d404140a9aaaaacacafaeada079605c4e4762512b3841384857585d5c5c503b2e27384f4e414840283c3d3fa9aaabababadafb3b7b09279716f6f6e666f716c5f5c60605e5e6153412d34624e3647452b4545479fa3a8acaeb0b2b6b7b4b5b5b6b6b7b9b79d919a959e9e92867c6b5d5b4c437c8366643d374442449497a0a4a6a6a8acafb2b3b5b7b8b7b6b8afa8b3b4b1afb0b1aea19c9d99978f715d463147424445959898979b9c9b9da2a6aaafb4b7b6b6b7b8b6b8bab7b5b1b0afb1b5b4b1b0aca0866a5a50494643868b8f989ca0a19fa2a0a2a5a9aeb2b6b8b8b7b6b6b8b9b8b4afb0b1b1b1afb0aea29693938b8176808290999c9da0a2a3a4a8a8a7a8aeb3b4b4b5b5b4b7b6b3b2b6b4afb1b0acacaca39998989592928f92bb3f2920bcd38deee8671f9a163aed340f7574b60346c503e9b1bed1bd8f02a0083adb2c35b465bea5615cb4c32723047d5dbab3bd271750e0f14c6a1740c41990cd2522b4ecd08fdd919cfabf6f6d770c2178cd783db51ef3d488919d03000000000000000000000000675e713ec68d693d145be73e0000000086e486e42408f3230de02116f3210f093a0cfc2e17eb2521012a13124c140c3b23f9282a102c1d1700000000000000001c6f733fbcd70c3e0000803feef7173f0000000076d176d123151120170c110d0d16030d291e17291e191520211a1813322f233128241e31401d261a	\\x0500000000000000a779073e448b2c3ed2006e3f302a693f63ac793f86e486e4380b09351413380504350a0c3f12113f422a47090a3e10124c201f45733f4d15144e1924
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
	0	0	3368
	0	14	4939
yard	0	0	3029
gate	5	-1	0
gate	6	-1	15911
gate	7	-1	0
	0	10	4399
	0	1	4399
	0	8	7066
yard	5	-1	902
\.


--
-- Data for Name: visits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.visits (id, source, concept_id, first_seen, first_frame_id, last_seen, last_frame_id, local_date, frames, is_sealed, is_cut) FROM stdin;
8	gate	8	2026-03-02 21:00:00+09	6	2026-03-02 21:00:03+09	12	2026-03-02	7	t	f
11	north	3	2026-03-02 21:00:00+09	13	2026-03-02 21:00:02+09	15	2026-03-02	3	f	f
18	yard	4	2027-01-01 06:18:49.830374+09	4	2027-01-01 06:18:49.830374+09	4	2026-12-31	1	f	f
25	house	1	2026-03-02 21:00:00+09	1	2026-03-02 21:00:00+09	1	2026-03-02	1	f	f
26	house	2	2026-03-02 21:00:00+09	2	2026-03-02 21:00:00+09	2	2026-03-02	1	f	f
27	house	12	2026-03-02 21:00:00+09	3	2026-03-02 21:00:00+09	3	2026-03-02	1	f	f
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

SELECT pg_catalog.setval('public.changes_id_seq', 5, true);


--
-- Name: concepts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.concepts_id_seq', 12, true);


--
-- Name: edits_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.edits_id_seq', 8, true);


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

SELECT pg_catalog.setval('public.prototypes_id_seq', 3, true);


--
-- Name: segments_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.segments_id_seq', 2, true);


--
-- Name: shapes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.shapes_id_seq', 3, true);


--
-- Name: stored_deployments_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.stored_deployments_id_seq', 1, true);


--
-- Name: stored_things_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.stored_things_id_seq', 16, true);


--
-- Name: taught_names_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.taught_names_id_seq', 4, true);


--
-- Name: visits_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.visits_id_seq', 27, true);


--
-- Name: vocabularies_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.vocabularies_id_seq', 1, true);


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
-- Name: jobs jobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (name);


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
    ADD CONSTRAINT other_labels_pkey PRIMARY KEY (frame_id, concept_id, role);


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
-- Name: annotated_frames_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX annotated_frames_in_order ON public.annotated_frames USING btree (source, decided_at, frame_id);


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
-- Name: images_in_line; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX images_in_line ON public.images USING btree (standing, source, received_at);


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
-- Name: ix_edits_dropped_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_edits_dropped_at ON public.edits USING btree (dropped_at);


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
-- Name: lessons_by_edit; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX lessons_by_edit ON public.lessons USING btree (edit_id, concept_id);


--
-- Name: live_frames_in_line; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX live_frames_in_line ON public.live_frames USING btree (tier, source, frame_id);


--
-- Name: passages_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX passages_by_time ON public.passages USING btree (shape_id, passed_at);


--
-- Name: results_by_concept; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_by_concept ON public.results USING btree (concept_id, frame_id);


--
-- Name: results_by_encoder; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_by_encoder ON public.results USING btree (embedded_by, frame_id);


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
-- Name: thing_vectors_by_encoder; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thing_vectors_by_encoder ON public.thing_vectors USING btree (embedded_by, thing_id);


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
-- Name: prototypes prototypes_concept_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prototypes
    ADD CONSTRAINT prototypes_concept_id_fkey FOREIGN KEY (concept_id) REFERENCES public.concepts(id);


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
-- PostgreSQL database dump complete
--

\unrestrict bU5lX9ml2xdDdnh1QZa99mhIfVgNAw3TjEeR5kwnAIWaIlFdfTZcsRXj12vsBhI

