--
-- PostgreSQL database dump
--

\restrict VF1CY4cbHMMv9gJadQG9FfobQJGoxHc9tIgAIOoSbHrbi2Q1dWLpNgDOb2MiRVa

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
    position_error text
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
    s.position_error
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
-- Name: stored_deployments id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_deployments ALTER COLUMN id SET DEFAULT nextval('public.stored_deployments_id_seq'::regclass);


--
-- Name: stored_objects id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_objects ALTER COLUMN id SET DEFAULT nextval('public.stored_objects_id_seq'::regclass);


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
0011
\.


--
-- Data for Name: annotated_frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.annotated_frames (frame_id, source, decided_at, complete_for) FROM stdin;
1	house	2027-01-01 17:11:04.906826+09	\N
4	yard	2027-01-01 17:11:05.145252+09	\N
3	house	2027-01-01 17:11:05.268758+09	\N
2	house	2027-01-01 17:11:05.440616+09	["cup", "dining table", "spoon"]
\.


--
-- Data for Name: appends; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.appends (id, origin, added_at, complete, version) FROM stdin;
1	garage	2027-01-01 17:11:02.058662+09	t	2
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
13	north	\N	4154f27afaa5c5d309a6ffdd2b066e64aa3ce98c1cdc5ffcf02f4769552ec150	/cards/north	\N	[]	t	\N	1	\N	f	f	0	\N	\N	\N
14	north	\N	0689f5da74aa811a1ad48d9875054b89c83d1387e044766ba23a2032cf05dbe4	/cards/north	\N	[]	t	\N	1	\N	f	f	0	\N	\N	\N
15	north	\N	d1067a0d8f5752d5f62b67e02abc312fc109c010f6701b59ae4a27c23d91d36c	/cards/north	\N	[]	t	\N	1	\N	f	f	0	\N	\N	\N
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
4	yard	52285487185519063	2027-01-01 17:11:02.506034+09	\\x020000000000000002000000000000000000803ecdcc4c3d3333333f0000403f0000803ecdcc4c3d3333333f0000403f3333f33ecdcccc3e0000000000000000a69b443c00000000000040407f6a4cbf62a1b6be00007042000070410000104100005842000010420000b84100007c42000000400000a040000060420000c0400000104100008c420000a0410000984100008642000090420000344200009242000000410000404100008242000060410000904100009a420000f0410000d841000092420000e042000074420000a4420000d0410000c04100009a420000e04100001442cdcc4c3e86e486e40000000000000000000000000000000000b81e453f	[[[2, [2]]], []]
3	house	22833241402559066	2026-03-02 21:00:00+09	\\x	[[], []]
21	robot	54437362051775504	2026-03-02 22:00:01+09	\\x18000000000000001a0000000000000000000000f9a0a73e3a922b3fd8f0643f00000000f9a0a73e3a922b3fd8f0643f0d71ac3e645d1c3f7958a8be17b7d13870ce883c33c4b13cc217a63d3a92cbbe3c4e11bfcdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a42cdcc78420000fe4266668a425839a43fb3dab3da000000000000000000000000010000000000000000	[[], []]
\.


--
-- Data for Name: concept_kinds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.concept_kinds (concept_id, kind) FROM stdin;
1	cat
1	Tom
1	animal
1	mammal
2	drink
2	coffee
3	cat
3	animal
3	mammal
4	dining table
4	table
4	furniture
6	vehicle
6	motorcycle
7	tableware
7	kitchenware
7	cup
8	person
9	yard
10	drink
10	espresso
10	coffee
11	cat
11	animal
11	Tom's twin
11	mammal
5	spoon
5	kitchenware
5	tableware
5	cutlery
12	vehicle
12	bicycle
12	the red bike
13	table
13	furniture
14	tableware
14	kitchenware
14	cup
14	mug
\.


--
-- Data for Name: concepts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.concepts (id, name, shown_as) FROM stdin;
1	Tom	\N
3	cat	\N
4	dining table	\N
5	spoon	\N
6	motorcycle	\N
7	cup	\N
8	person	\N
9	yard	\N
10	espresso	\N
2	coffee	10
11	Tom's twin	\N
12	the red bike	\N
13	table	\N
14	mug	\N
\.


--
-- Data for Name: deployment; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deployment (store_id, encoder, corpus_version, fed_back_to) FROM stdin;
846a00e9badd12b3d6de3c7b3b82d2aed88004bdef345f4960b45e3a4eb98121	siglip-becc61cc2cc9	2	0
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
1	teach Tom	2027-01-01 17:11:02.38131+09	{"kinds": {"1": []}, "lessons": {"1": false}}	f	\N
2	rename coffee to espresso	2027-01-01 17:11:04.834336+09	{"shown_as": {"2": null}}	f	\N
3	correct thing 1 to Tom's twin	2027-01-01 17:11:04.895899+09	{"kinds": {"11": []}, "things": {"1": [1, null, null]}, "lessons": {"3": false}}	f	\N
4	add spoon to frame 2	2027-01-01 17:11:04.983957+09	{"kinds": {"5": ["cutlery", "kitchenware", "tableware"]}, "statuses": {"17": [2, "removed"]}}	f	\N
5	move thing 2	2027-01-01 17:11:05.140489+09	{"boxes": {"2": [4, null]}}	f	\N
6	reject thing 6	2027-01-01 17:11:05.263112+09	{"statuses": {"6": [3, "shown"]}}	f	\N
7	verify frame 2	2027-01-01 17:11:05.43596+09	{"complete_for": {"2": null}}	f	\N
8	correct frame 3 to the red bike	2027-01-01 17:11:05.513617+09	{"kinds": {"12": ["bicycle", "vehicle"]}, "frames": {"3": [null, null, false, null]}, "lessons": {"8": false}}	f	\N
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (id, source, receiver, frame_id, made_at, payload) FROM stdin;
1	yard	anyone	4	2027-01-01 17:11:03.336551+09	{"at": "2027-01-01T08:11:02.506034Z", "box": [0.5439, 0.3317, 0.8727, 0.6897], "kind": "vehicle", "count": 1, "event": "appeared", "kinds": ["motorcycle", "vehicle"], "label": "motorcycle", "source": "yard", "caption": "a red motorcycle is parked on the gravel", "frame_id": 4, "last_seen": "2027-01-01T08:11:02.506034Z", "confidence": 0.922, "first_seen": "2027-01-01T08:11:02.506034Z"}
2	robot	\N	18	2027-01-01 17:11:05.824173+09	{"at": "2026-03-02T12:00:01Z", "map": "map", "zone": "kitchen", "event": "object_new", "kinds": ["cup", "kitchenware", "mug", "tableware"], "label": "mug", "source": "robot", "frame_id": 18, "position": [-0.293, 1.54, 0.781], "last_seen": "2026-03-02T12:00:01Z", "object_id": 2, "confidence": 0.95, "first_seen": "2026-03-02T12:00:00Z"}
3	robot	\N	18	2027-01-01 17:11:05.824173+09	{"at": "2026-03-02T12:00:01Z", "map": "map", "zone": "kitchen", "event": "object_new", "kinds": ["furniture", "table"], "label": "table", "source": "robot", "frame_id": 18, "position": [0.006, 1.3, 0.6], "last_seen": "2026-03-02T12:00:01Z", "object_id": 1, "confidence": 0.95, "first_seen": "2026-03-02T12:00:00Z"}
4	robot	\N	21	2027-01-01 17:11:05.95257+09	{"at": "2026-03-02T13:00:00Z", "map": "map", "zone": "kitchen", "event": "object_missing", "kinds": ["cup", "kitchenware", "mug", "tableware"], "label": "mug", "source": "robot", "frame_id": 21, "position": [-0.293, 1.54, 0.781], "last_seen": "2026-03-02T12:00:01Z", "object_id": 2, "confidence": 0.95, "first_seen": "2026-03-02T12:00:00Z"}
\.


--
-- Data for Name: frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.frames (id, source, key, image, path, offset_s, captured_at, utc_offset_s, time_origin, time_suspect, seen_at, local_date, received_at, metadata, box_left, box_top, box_right, box_bottom, burst, has_motion_box, is_sealed, pace, turn, state, attempts, lease, leased_until, reason, is_live, is_best, quiet_s) FROM stdin;
16	robot	0 0	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-01 17:11:05.711813+09	{}	\N	\N	\N	\N	\N	f	f	prompt	0	done	0	\N	\N	\N	f	f	\N
17	robot	0 1	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:00.5+09	0	sender	f	2026-03-02 21:00:00.5+09	2026-03-02	2027-01-01 17:11:05.711813+09	{}	\N	\N	\N	\N	\N	f	f	prompt	1	done	0	\N	\N	\N	f	f	\N
18	robot	0 2	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:01+09	0	sender	f	2026-03-02 21:00:01+09	2026-03-02	2027-01-01 17:11:05.711813+09	{}	\N	\N	\N	\N	\N	f	f	prompt	2	done	0	\N	\N	\N	f	f	\N
5	yard	ecb5ddbc926e90d292a050935cdde2754721cc75a665cc031f3dda7670e52c84	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2027-01-01 17:11:02.515542+09	0	arrival	f	2027-01-01 17:11:02.515542+09	2027-01-01	2027-01-01 17:11:02.515542+09	{}	\N	\N	\N	\N	\N	f	f	prompt	1	failed	1	\N	2027-01-01 17:11:47.532613+09	the image is damaged: image file is truncated (0 bytes not processed)	t	f	\N
1	house	749fe47dcc5757ec0ea6e886073208b2bf4ee4afffed1a5cc1f8205d6fce462b	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	chelsea.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-01 17:11:02.440694+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	prompt	0	done	1	\N	2027-01-01 17:11:47.532613+09	\N	f	f	\N
2	house	195ce3bd90f24a4037cd3e492646c5d65dca27850a0b6091c920e05a240abf63	8d208d93f9f891e5208d4bf5d4c17dbf76d1a17338fd70d4bda906c6c83e00ee	coffee.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-01 17:11:02.467361+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	prompt	1	done	1	\N	2027-01-01 17:11:47.532613+09	\N	f	f	\N
4	yard	4eae089dd5b93432f5b2b0d7cee19daace8b0a9b8b471e8b33d3cdd22a69a6d4	29c5bebdee69da04a057a3590a10cbd5c187b13fe5c2afe0549d99b989d0a007	\N	\N	2027-01-01 17:11:02.506034+09	0	arrival	f	2027-01-01 17:11:02.506034+09	2027-01-01	2027-01-01 17:11:02.506034+09	{}	0.5	0.25	0.9	0.75	\N	f	f	prompt	0	done	1	\N	2027-01-01 17:11:47.532613+09	\N	t	f	\N
3	house	04ffd3c515108ca47916d545aadc279d3c09b29793436fbbb5e75d8feb43a9de	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	motorcycle_left.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-01 17:11:02.495357+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	prompt	2	done	1	\N	2027-01-01 17:11:47.816312+09	\N	f	f	\N
7	gate	7adf0980c9cb407e859f9397cb388e5b	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:00.5+09	0	sender	f	2026-03-02 21:00:00.5+09	2026-03-02	2027-01-01 17:11:03.253579+09	{}	\N	\N	\N	\N	\N	t	t	prompt	1	done	0	\N	\N	\N	t	f	\N
19	robot	1 0	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 22:00:00+09	0	sender	f	2026-03-02 22:00:00+09	2026-03-02	2027-01-01 17:11:05.856558+09	{}	\N	\N	\N	\N	\N	f	f	prompt	0	done	0	\N	\N	\N	f	f	\N
20	robot	1 1	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 22:00:00.5+09	0	sender	f	2026-03-02 22:00:00.5+09	2026-03-02	2027-01-01 17:11:05.856558+09	{}	\N	\N	\N	\N	\N	f	f	prompt	1	done	0	\N	\N	\N	f	f	\N
21	robot	1 2	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 22:00:01+09	0	sender	f	2026-03-02 22:00:01+09	2026-03-02	2027-01-01 17:11:05.856558+09	{}	\N	\N	\N	\N	\N	f	f	prompt	2	done	0	\N	\N	\N	f	f	\N
22	house	left waiting	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	\N	\N	2027-01-01 17:11:05.975405+09	0	arrival	f	2027-01-01 17:11:05.975405+09	2027-01-01	2027-01-01 17:11:05.975405+09	{}	\N	\N	\N	\N	\N	f	f	prompt	0	pending	0	\N	\N	\N	t	f	\N
8	gate	54ddd7cbeddd43999239b887b08a94c5	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:01+09	0	sender	f	2026-03-02 21:00:01+09	2026-03-02	2027-01-01 17:11:03.253579+09	{}	\N	\N	\N	\N	\N	t	t	prompt	2	done	0	\N	\N	\N	t	f	\N
9	gate	0e4eca9c3ac34481997257c70a5db759	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:01.5+09	0	sender	f	2026-03-02 21:00:01.5+09	2026-03-02	2027-01-01 17:11:03.253579+09	{}	\N	\N	\N	\N	\N	t	t	prompt	3	done	0	\N	\N	\N	t	f	\N
10	gate	0bdb16b5e105405da68135441b53423e	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:02+09	0	sender	f	2026-03-02 21:00:02+09	2026-03-02	2027-01-01 17:11:03.253579+09	{}	\N	\N	\N	\N	\N	t	t	prompt	4	done	0	\N	\N	\N	t	f	\N
11	gate	205a1b34c62a47b78361acfbd62f48d1	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:02.5+09	0	sender	f	2026-03-02 21:00:02.5+09	2026-03-02	2027-01-01 17:11:03.253579+09	{}	\N	\N	\N	\N	\N	t	t	prompt	5	done	0	\N	\N	\N	t	f	\N
12	gate	ce45ec9168844732945fad7923801bc8	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-03-02 21:00:03+09	0	sender	f	2026-03-02 21:00:03+09	2026-03-02	2027-01-01 17:11:03.253579+09	{}	\N	\N	\N	\N	\N	t	t	prompt	6	done	0	\N	\N	\N	t	f	\N
13	north	4154f27afaa5c5d309a6ffdd2b066e64aa3ce98c1cdc5ffcf02f4769552ec150	4154f27afaa5c5d309a6ffdd2b066e64aa3ce98c1cdc5ffcf02f4769552ec150	/cards/north/IMG_0001.JPG	\N	2026-03-02 21:00:00+09	0	exif	f	2026-03-02 21:00:00+09	2026-03-02	2027-01-01 17:11:03.907102+09	{}	\N	\N	\N	\N	4154f27afaa5c5d3	f	f	backfill	0	done	1	\N	2027-01-01 17:11:48.927303+09	\N	f	f	\N
14	north	0689f5da74aa811a1ad48d9875054b89c83d1387e044766ba23a2032cf05dbe4	0689f5da74aa811a1ad48d9875054b89c83d1387e044766ba23a2032cf05dbe4	/cards/north/IMG_0002.JPG	\N	2026-03-02 21:00:01+09	0	exif	f	2026-03-02 21:00:01+09	2026-03-02	2027-01-01 17:11:03.926438+09	{}	\N	\N	\N	\N	4154f27afaa5c5d3	f	f	backfill	1	done	1	\N	2027-01-01 17:11:49.234581+09	\N	f	f	\N
15	north	d1067a0d8f5752d5f62b67e02abc312fc109c010f6701b59ae4a27c23d91d36c	d1067a0d8f5752d5f62b67e02abc312fc109c010f6701b59ae4a27c23d91d36c	/cards/north/IMG_0003.JPG	\N	2026-03-02 21:00:02+09	0	exif	f	2026-03-02 21:00:02+09	2026-03-02	2027-01-01 17:11:03.944523+09	{}	\N	\N	\N	\N	4154f27afaa5c5d3	f	f	backfill	2	done	1	\N	2027-01-01 17:11:49.234581+09	\N	f	f	\N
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
eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	3368	2027-01-01 17:11:02.448946+09	0	
8d208d93f9f891e5208d4bf5d4c17dbf76d1a17338fd70d4bda906c6c83e00ee	3972	2027-01-01 17:11:02.471508+09	0	
29c5bebdee69da04a057a3590a10cbd5c187b13fe5c2afe0549d99b989d0a007	3016	2027-01-01 17:11:02.509434+09	0	yard
4154f27afaa5c5d309a6ffdd2b066e64aa3ce98c1cdc5ffcf02f4769552ec150	4399	2027-01-01 17:11:03.914932+09	0	
0689f5da74aa811a1ad48d9875054b89c83d1387e044766ba23a2032cf05dbe4	4399	2027-01-01 17:11:03.931138+09	0	
d1067a0d8f5752d5f62b67e02abc312fc109c010f6701b59ae4a27c23d91d36c	3094	2027-01-01 17:11:03.946961+09	0	
1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	13	2027-01-01 17:11:05.859633+09	0	
245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	4939	2027-01-01 17:11:05.978523+09	0	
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
RETENTION	2027-01-01 17:11:03.38552+09
\.


--
-- Data for Name: last_commit; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.last_commit (ordered_at, made_at) FROM stdin;
2027-01-01 17:11:04.572704+09	2027-01-01 17:11:05.876867+09
\.


--
-- Data for Name: last_things; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.last_things (source, concept_id, thing_id, frame_id, seen_at, captured_at) FROM stdin;
gate	8	13	12	2026-03-02 21:00:03+09	2026-03-02 21:00:03+09
north	3	16	15	2026-03-02 21:00:02+09	2026-03-02 21:00:02+09
house	11	1	1	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09
yard	6	2	4	2027-01-01 17:11:02.506034+09	2027-01-01 17:11:02.506034+09
house	4	3	2	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09
house	5	17	2	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09
house	7	4	2	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09
robot	14	23	18	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09
robot	13	26	21	2026-03-02 22:00:01+09	2026-03-02 22:00:01+09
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
1	1	1	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	\N	\N	\N	\N	\\x04225c3c6d6c043b466da7bc4e3a80bb51ae36bb1b05ee3bdcba93bb6ff0f1bb4798403ccd5de8bc8ba8d5bcbef1d5b9f887273cefeabebb58e3193de8593d3bbf4e2abc909548bcbc2676baad1d5e3b62b8113df41c7bbc783b573c37c126bb803bae3c3f0000bd4bd7903c8116413c483386bb770f373cfc4f97bcacc99abc480be6bbb5eaf7bbf77306bdb913373cffb6c1bcad438abcd79e88bbb52ee0bbf6443a3ce8e6003d77fd69bc7fa1c3bc829f2d3dbc99e53cc475fbb80ebb293ca5ed3e3b5fb189bda82306bd58c9b0bb791051bcefcc923ad021b5bce41f91bd4bb1febc6604f3bc2b88143c4c0692bcf895f5bc8262893c387a943cf96f1c3bfd117fbc0e567cbb3b75273a6aa918bb8069bcbbe031cfbc59f0b73c9930813c43ebcdbc74b10d3b76c043bb1e96753ced104c3c7a684f3ce57ef73e42e5f4bca389003d445ac23a0299073c157f32bc4c06a43c1b4147bd76a16dbc51fa98bb6a33ae3c369a0ebc9feece3c389f37bcfc38ca3af0ebd3b9ac470b3d185db1b94a590ebcb0d4ee3ce99ef93bad3a5ebb971a173cadb07ebc97efeab81ef8683bebece73ce77aaabce966ecbb08a5abbccf2e1e3bc8d7d23b673df1bc7d0fc53cff2f72bc63aec4bba27c6b3c0394cb3c1cf0843caa75283cc444f43af5bf91bc82a0ec3bf21f943cd6cd453c0da7213c51fd4d3c4e5c033de1892abc34413439c7db0a3e3fbee2bbc97e053d133367bc5636263bfc3442bcebe3a1bc9eca7fba341ad2bbd7cb38bc3a11de3cc69edc3cf534a7ba967b3d3cacf0a53c450c1dbc29abb03c1bb487bc7fc705bc9fa72c3c3240053ccb9383bb14f938bc381ff33bf710bcbc8c90953e595a2abc79691bbccccf9a3b7efe0b3be9e4cc3c3d66a83c3868b9bc2093e9bcf1ae4b3d56bf533c43b5ee3bf43fe7bbda52013d190c6b3c532ac73b71c8f73c571048bcffc2703cc32bc3bb29b118bb8a75eb3c6a2797ba500336bc4dd02ebca7b808bc606f38bd6b1289bd5b25a5bc30ee183c320b20bc1d8a9abc5ea30c3d9a9861bdfd9c603cdf2353bc398e63bc1a4aae3ce57de9bc7b7fd93b089fae3b8ee4833cffd135bc005782bde2e19dbaf898133c31e50c3df8f9473b63ec80bc4c00a2bbc652983b6d6a4a3c4f57b1baefbd2c3a5e8e1bbdccaf283c403a183b954af0bbf24308bd1487ba3cafd154bc487dcc3cd47f393b1b7534bc95ed0c3cd49607bb6655023cf9fd123c02cf34bde39b9dbc21187e3b5a0c88bcb814e83ad834433c986b0abc37c32cbbca64f0ba38a420bb73dab13b477d7d3c00e6713cdd5254bcb403c73b232f413cd51f9bbbadf0c83be6c4fdbbf7ca9b3c2ca2543b5f36983cca26f3ba424d2c3d624a7c3c3400c0bc6ea05f3cf53a993c72cf623c0388e039edfaa83b7950cabbfd1febbb3c3a5b3c85f0c9bb3c29d9bc9d0fac3b303afd3bccae4a3bba2ed5bc64c7183cbe6223bbbf1090bc438fe5bbba5ab0bce60ed33cd7db87bc4b46d4ba3cc4d23a92af0abdcd74833cc2236bbc0aafd6bc6da50c3cdabd81bc50fe073c7aeba63be2b89dbc739d74bc27b1d5bc965018bafcda38bc734be03b5374103df34cb3bcd241883cdb0a28bb9a6877bc5757163d0afccc3b45d18a3ca63c74bbaf89c83cbb99ad3b2609683c6f069d3ccf270bbcf066343d12669bbd3988543c5af5873ed4e1aa3c6140e33b17ec773c38c85fbbc594bfba2d33823bd42ed7bbd71bc73ccd2c903c02817ebcb6373dbcad2e423c8b454e3b3db33fbbafb79a3b0d59183d568985bbdf0504bcc66c5ebc82bbf13cdd124638155c7d3c9a3185bdf8df183cd279653c736d9d3a7e55be3c4ae73cbd2804ea3cc88763bc7035273b06e0a7bb180326bc7dd8993c4b96523b11edeb39380f9abc79d9c03c2624e2ba78fe093c08db20bba7ad843aa145debc42a398bae556c93cb9608f3d8e7f1b3d2aef33bc7b57e3ba38d74ebc245b873c64c96d3b436e553c0fe912bc2784a0bc304cc63bd53c80bc8600913bd6e6fabc5aef59bc42451cbdb3952cbce75a543b69ed17bda0d619bc0d3cbabbda47353d6b01df3a22b30e3b3d1622bc06d5e63c51beb0b930abfc3c89fa6abc39a1ea3b55778e3caaf9f0bc3dbeafbc88ac3fbc4c30b93bd95135bc98bc1dbcefa4bf3b1481febcff92973b4c6f683c3128553cfe96853c6b62333cabcd2838afd1d23cd2dfe33cbc4b6bbdfd0c85b9bbcf3bbcf309cd3a24b9283ca9df9bbb6c92ebbb5b08a83d5cca3cbcee5e02bc5b050fbdec81943cf5641bbce157023d90b57c3c0700aabbc2bbc93a63a2e3bcfbc49fbc4671efbb635f043bc6d6f43cf2cd533bc96071bc3c6faebb3bb91a3dc4f8893c24b5a73cbb33133c65ac953b74b666bd4a46cbbced4e9f3c234e093c33265abd6d98a3ba070dee3be43b653c5f33033d85f598bc23739cbb0463cf3cc26309bd6314c63bf36996bbbc73a63b678a08bc40571abdf1a18e3b0f65b4bc1fe21bbab7f2adbc2ef3f83ce6018c3c98c776bc9197d4bcafbda4bb15fe8cbce9638fbce467533c8c81343df62d903cb3de05bc4a8f513a43d9ab3cfbff13ba8f1b2d3cdfee8abcd97429baa4e3123d477556bc7872b4bc4c24ac3b056d13bc0bb34abd3952423c7b7bf83cdbfff33b2dd8103ca1fe1cbcd326d93c3602413c8b497a3ce34ff6bceccc63bc3738983b4ae83c3bf41b2e3b33d6493c3c7311bc168130bdfb74ad3c8ddd983c108e293bfa665b3cb5e89d3c0395b3bc07813eba0d41a2bca62616bc181bd1ba601498bcd241633c2103d0bbeb068abb50b32c3d3ebf26bc2dce11bcb71dc63b572fffbaa3dec73b8208a53c639fdf3ba12cf43c177eb839471660bc419b553c18ead3bb9dbf9c3d8eb6ad3b06c9653c94fdd13b130e7aba6c9c9b3abe66aa3bd043fbbb60e0aa3c0c8c1d3c01488d3bb689d63cbceeeb3c98bd203c6e14d03c39760fbdb149363c808e2dbc5bfcc8bd5468093d4719e63ba2f034bde57d6bbc25bbab3c875f91bc2da5c9bc693c233dd0160f3de70f1cbc8de452bca8c4123d06c65cbb18fc45bc75f131bc26de26bd81a4a4bb166764bc12c10b3c7bb89bbc70ac8cbb3ce538bc92921b3c4d5c1b3d2c58523c2ebeaabcfceb573d472c2d3dc20b8abcd5e3f63c332306bc300b52bcb7a3aebc02c19a3c1760d6bb76002fbc95241abcef066e3c626b153d6d8cd1bca4895338137ea33bb9449cba96e489bcdf2a1dbd078984bbf320ffbb6577713ca20e943c8019103bae71113b8d6f203c8aa6883cfff4c43c6d5600bb0da52c3bdd80b5bb9dffbabbf05f293cad7505bcf0a05c3c9010ee3bb798bc3cb3b138bd31c809bcf42935bba8052fbb380d3a3bf228343c3c37c5bbb101d33add1ccdbbe65b633d41411c3b05825c3c76254bbd79b98037bd6a123cf153873d4c40253d6917a9bcb084d13c2877193c6743993cd1e4a13b5116c3bcc3d68f3c11b831bcbe5b433c86b754bc2625aa3b833e523cbc63873c61ee8ebc2630053d6829003d8c6371bc495ec3bbe53b14bcda42a93c218b3cbb2ee062bd6621433aa6da273cb8cb45bc1ba1133cec27bd3c9c3e843b8b99c0bc7d8440bcca8cda3b491bf9bc36c54639bacab33ac470da3b5e65d2bd442b95bc52bc0b3c8eaae7bbef321f3e585c9fb96f26f83b28239739f373b739afea043d7a901ebc3c00ca3ca22e9fb8670b923cdae674bc46a4613c726be43b3645ca3c8b6c25bdb224373dfbc6a7bbd02480bbdb457ebbbd6ff4bb17e2adbcd626dbbcae0c85bc12bcbd3ca269cc3c4b89203d322aaebc7f831c3bc027a73c33779cbb94d7003c3c37bebc39b142bc9d1cb53cc43e7d3de5779cbcd196c93c62d6cc3b4a21353c09e387bcb7a289bb35bb2dbb00eeb4bb43f96a3c52ff5dbbed55633cd5ea083881624e3ddd361fbb604f9a3c30c3023d999d04bbd5bb93bb7d13f33bc2e96c3cb9f607bcaf9423bbeb10893cf4bc4a3ddddba43ce17a96bcb02b2ab9b337d6bc2fb5b53c1e71493b41fb7b3c0165773aee3db5bc674f40bb6f6174bb43ad45bc5016aeb9626d253bf9e1a7bc4ca0ddbbf46f293c3759cabc8264a43a513d6f3d20add63db8c6ae3bd7033e3c36030c3d4b4b5fbc6111373cb1885cbb242b083be699f03a3d326e3c905d5b3c3fc101bc75ae3d3c912dd5bcd069afbb09d6dcbc86030f3cd4fcf7bc46481abd26afc03b451892bc5cd50cbdf835963a26f1a63b7445363cd8d7edbc10d7613bdebd79bcf1c12d3c3466c3bbe638ef3e1fe8b63bce29ebbc199e66bba25ba0bc11a5803cfb1b1f3cc48a223d91208f3c	\N	0.82	f	individual	\N	f	animal	{"animal": 1}	[[0.0, 0.0005, 0.9171, 1.0], 0.77, true, ["cat", "cat"]]	\\xb0b1cb3c66cf443c3b42debced299e390f4206bc915cfc3bf30b943ba08089bca558003c4c2a16bddf506ebbaba21e3cfd3e3f3cbdf4b6bb9b0ecc3ca7b03d3c098a14bcaf47c3bb534d4d3a8675bbbb61822a3d0a9cc1bcb997803c2e06913b4a48ed3ce095acbcbe4aa63c28336a3ce2f767bc8b32203bb1930bbdf9b7f5bcc9e39abb09eaa4bc4ecb21bd4b29b63cf80bf8bc36a6c7bcd650283ce5cd3ebc39cbdb3bc0184e3d441a5dbb9c4ae8bce09b223dae95ab3c1de665bb002e2d3c2a4fa6bbf9d080bdda1f1bbd232ee5bc60c65abc81dea5bbaea80cbdcbf797bd605fe5bcee9cbdbcad9b553c375e3cbc51bdf8bc9283503c41369a3c8aec56babf61c3bc50adcd399e1a83bb80e02db88d0b5cbc1a5120bd5d579e3c1f15913cc03801bd826f473bb19f03bcee1cde3c639de03a4ad50c3c8d4ce93e74d0b0bc6c98083d3f35e8bb2cdfe43a11bb96bc96a6be3c3d4b67bd126078bcd7a1333cbcc96e3c3cfe993b1b72ad3c6531843a5870b43ae8140d3a195c623c2720edba5c66343c735ce03c29ba8d3b33b908bcf9232b3b713ca6bca6c1aa3cb327683cea4a123d7e4d90bc2de3f13b5665ffbb2492603b05459d3b00eac7bc7f15073d0b9185bcd10bf3bbaed48e3cd57da23ce5548a3c59d1233c9e62ebbb9020a4bc43e8233bf23ceb3c420a573c373e453ccf50fa3b8c69a83c6c82b339a223073cdc4ce03dbfd7d83a9222dd3c11d360bc6a26383ccc0494bc9433ccbccc36feb95ca61b3bccf6c0bb4fbb513d8a7dab3c591c833c83cc983c9ce8a73b75372bbc616c713c729ac2bc0ac09cbabf58b63cf851a13ba331793a8e3701bdfdf6213cf9a5dabc355f9d3e3e9148bca831faba1a95a13b04639abc91f7fd3c50b1c33ca0010fbd3cf8d6bc0fa5fa3c8c698c3bbdd8ae3bdcaca6ba79e41d3d5789243ce6ab203c35182d3dceb272bcd1025b3c02fd1ebc206702bc88ff193cba66813bd31a3dbc5aa1ebbc9929e5bb59c555bdf80aaebd428944bc0c38f03ba034033bd647d7bc8924ea3cc41660bd3aa9af3cb66089bcc97f48bc3783ad3c40268dbccd1f26bbf6d4cbba1bfe873c19da86bce0681cbd8e8940bb6c34a63ca69c263df20ed239def7c6bb93c626bcc833013c44be8d3b5fc2323bbe3ac339461c22bd8cf7273cfee558ba3ee393ba44cbf1bc1eaf913c15cb89bc2d96003bd517ffbb669e59bcbf4def3a8511663cae46373cf4ef643c4e1c3bbda320a6bc5da65e3ba7d857bc701db6bb94fc123cc70376bbee1a303b70c449bbb026dbbb2c6db4bbcaa1953cab5ca43c5da30a3bf6b82b3c6296df3c5e9017bc171d513cfac760bc7b7f873c9f31ff3bb59eab3cb6a536bb25a9733dfcc4ac3c1db09fbcb9ac713c17df903cfcd0863cf90efabb09dae93ad98bedbbb61a073bb4878e3bec9a89bc69481cbd11b2b93c6772ee3bcba93ebace99b6bc6c7d853cf318373c7378a6bc0c10d5bb827786bcb1d1da3cc7c599bc7afca33b1c9cda3bbbda87bc0125943c931597bcb49e0dbd90103a3c8682c7bc690ce73c96412aba2bd378bcaa9283bcf5fe85bc921c6f3bc6afbcbc15f36c3cd3d1333d82ffa5bce683bf3c44b62c3bc23f99bc6952253ddfd1c63bcc70fa3cf760beb90662d73c77defa3b757b393c0100a53c9c63ffbbd183253dd40f88bd79e3743c55936b3e71318d3c2eaf7b3b3fc0413c6bd89ebbff0e94bbefac6b3b577e98bc45459a3b50fbb13c79458bbc5e1fa3bc7ea1243ccbf1f13bfddaaebcdd1b273b2d963d3d9eece1bbbdffc738ad9c45bc3de4823c4bf9493c193d043c881562bdc7eb4d3c9b94f93b998c87bb976de53c447771bdcf57d43c4f64d4bc2d7db7bb47e6a7bb8e1e61bc2637883c988e95396a13093b8c0283bc5b16df3cb19305ba214f4f3b0f0075ba58d648bbd13097bc12118abc7e17093c119ba73dcda4f83cba8793bcb9172a3b4f29d8bcd5d44c3c38fece3b0938373b13368c3ba33ba4bc511c7f3be298bcbb3f3912bc134a14bd022f1ebc497733bd9ea9c9bcdfce793c1528e2bc2a34cabbd5adacbbe05f023df209513b51871b3c24b57cbc0fd9d03cf312033c9e92043da582a1bc3193d33bee02ba3c3b3b21bd66c597bc063efd3b20c45d3c5b56d9bc087507bcae26dc3b93fb24bd67aab23a2e8b303c5ac2583c7ab5903c82808c3bbc3708ba297de43cc042ee3c8ee54abd2b4419ba4eeb9fbb57789f3b308a9d3b3f9a1c3b921e393c846d993d3fdb5fbcc83c8d3b6d6506bd75fad63c3133debc6600c13c9b4eb23ca2e717bc34fc153b16ba0cbdcd5f34bce80912bcde23e0bb57b5243d52cffabbc73386bcd13e2b3c20a6243de934233c83f0cf3c1ee11a3c5b50d33b0abe7cbdab96d0bc2849c33c8988a03cbe2d8cbdcba510bb66d34d3c71a7c23a0cf4813c89c08dbc3afa74bc4fedff3c2c1427bd882638bc132d963a53b608bb6d81c1bceb282cbdd14d55bab136203c9621473b2a1be2bc17c8513cbfc3613c227d72bcf05c89bc4ee92fbc1761a6bc11c3e6bce907aa3c94ac823def3a073cecf4cdbca18188bc399ba23ccf81a33b07e8423c356eaeb9b0ca023cc524d83c95376fbc976dcfbcb0cf8c3afe3f143b479181bd05ca3c3c9019233d2ab35f3c4409ab3a4696b6bb959ad43cbb5a9bbb9a5b983ce515cbbcce495abc3372cc3bafedb13a0c97cfb8c0bca23c10eef9bc5d570abd32fd9a3cfa03933c1e471dba6eef833b7dd7853cd72110bd2b2596bb1958a1bc92d1beba2b769dbb205e6cbc6d677d3bab779dbcd291a1bc4c12833c64071bbc12e9abbcec0f7dbad48986bb807f8f3a3fa2cd3cce1e6a3be069123d12749bbb1b892cbcaa94d53c57d12fbc64da8b3d4e2a313c471d9a3bba7ca93a21462a3be82f2fbb1fa1d23b76b33dbcc6c99d3c6fd3fe3bc9fc803b66ad773db50bc63ccc2ada3b0e37113c991455bd11ac0e3cd699923abe84d1bd82aa0c3d1de7143cac39d6bced196ebc5b00e53c96eba1bc29e6d4bc1f45063dd3b9313d1dfaa8bcf3445abc21a41a3dbfee963beffbadbc9e433fbc7d0ceebce1a4beb8516db0bcc0b5a33aa20ce8bb8659e93bb03b3abc439c693c8655503d39f21d3bf17ff6bc2f0e853de471283dcf34b6bc2ccac43cf024e7ba7baf98bc280b30bcf915893c393513bc1f2ca6bcd7e085ba13f5593cbbbd193dd220ddbcf77360bcca241b3c23e7e1b81fe053bc763820bd6e169dbbb62c0abcd2275739a1a40b3ce7c7363c0fe8ed3b47dae83c2e2c393c8cc3bc3c3ce8893bec46cb3bcc9797bbfa6b6fbcfb10a73aaff998bc7bb1283cc23fe03ba225f73cf586f7bc74c072bc522342ba3efd8fbab7bd713bcba7533cf5cfd8bb0596293b665d04bcfc97693db0820abceb906a3b9fa82ebdf1a1263b9785e83b81657e3db0fc1d3dcaacb6bc8929713c8319143c4242f13c4da561bc9b2500bd0f5b713c429172bc7148953c5b789bbce8cc373c76cacb39b8bc123c82241cbd37f09f3c95e9143d3219b1bca7ce10bc9bd713bca19f213cce4159baf6d35fbd0fdf273cd4072d3c74c465bce117263cb54ce13cc88e6fbb73f8cdbc5bd0debbd49e173c03f812bd60d4133cbf613a3c3b185c3c8505dabdb1ada9bcb0a8e53c37dc82bbec56333e11f5ba3b17ac773bc7137dbb4d17b0bbd23d6f3cf5955839b663c73c55a4c73beac9ad3c721605bc597e5d3c15b3763cb825103d6c9643bda9998c3d58de8d3c3dee3cbcd1fd65bcc0a9ecbac916e2bce1f7b5bca2738fbcfb905f3c52f7043dffb93e3d5b3cdcbc30fe3e3b068a6e3c5d399ebc8c5c863bdf0390bce2a58dbc4864903c6a177b3d44af41bc6785ea3c9f46f43b135d1f3d25459abc92eb78bb9771a13a9eb105bc21eab33c71f701bc95d3143cac09e7b97f1f443dddad463cfc3c863b9d6bc83c240806bcfa99dfbb6549273c0532823cd4de86bc8c4e693bcd005f3cc042503d7440683cb8ff7bbc9cef1dbcad31c1ba289bd33c8aae09bc108eba3c148854bb9a12b7bbf75785ba2b0b1539dbcb39bcb5ff7ebbf6978f3b6955d1bc553b31bcc201533c9438fcbcea6ff039492b0b3db1e8f03d1fa21d3cb6ab003c67cd233d6ae13bbccaf4413bf8290abcad537b3abd6e6abbd968d13be5cc6c3b611fa2b9eba0fabbb2270bbd8bf56ebc77d3b1bcc9f7453b5a89d8bc6ef2dfbc3bb8153bf66303bd57cf09bca8acd13acce089bb1781c33b932cb3bc08ce8bbb25ec7bbc739d2e3bbe337abc0196e83edee2043ccd83f0bc31cea4bb7c1ae8bc06cd823c97207e3ccc86103dc866b23c5947463c4b83033caae8cbbc31e395bbf63bdebbcd84e43b25b2953bd29744bcf5b98c3be2f8ecbc16ac7cbca0d8023c85879f3bc7ad05bb060b013dfd99af3be15e01bc07af6dbc4759e03b8dc4033c9c9a023d1e0ea7bcb043743c3c434f3c2c7be13c2b38d6bc120e413cebdcdf3c4d200ebc5df8063cf16ce0bc191fb5bc2608e6bb80bd06bc31f609bd5e9ea43c2d2a0bbd88b6b5bc5dada43b3413ac3a8e6408bb964e4b3d841b28bc00ffeabc09e31a3d748c9d3c0ff1a2bb64902e3c1b8655bbb7a18ebd49ce22bd7031f7bb5f72fcbb3f2eea3a155b17bd140e8abd5b3002bd87eacebc6a0dde3b4c635dbc58fee9bc65cc3a3cd5949c3ce517dd3af7410cbdd7f0bdb81049aebb35b2a7ba445753bc556fedbce566873cc3684f3cd960b5bc391f953c18731d3b4405ab3c1fc0fe3ac318893c3604ef3e3848c4bcdd1b043d1b2b473bdfeb893bcc55c0bc26d7d63cce865ebd286e7bbc46f78cbb8176b23ce6d8a83aced5c53c2d76ac3b1e5e85bbe05fc03bb401843c9b23ceba332fba3a5a2c013d5d8807bb433e2ebb5973a2bb01c57fbc6628523c2920403c3fe1da3cb2d2cdbc45062eba2597dfbbe6f669bb4fdab93b3e26a2bc1dd2e93cdf54c0bc81f0cebad300323cc519bd3cf283b03cf3ee083c86f1edbbd62fbfbcaa4e64babd06ae3c5b06453c44fd0c3c7420da3b4997cf3c46aab2bbd58daa3bd8f3e63d200932bc0045133d617c2cbcbb33973c018977bcda19a0bc5bab39bbb602e1bbd99c87bb5d92363d3560e03ce427dc3b0e6dbb3c1604a63cb94c11bca39d813c9e7d84bcbd2f21bc5e818f3c9e023e3ca31494bbb393a6bce030cd3bb692bbbc80ad9c3e109967bc35d6d6baa9630b3c5fd3afbb2c33c03ca764833c3d7707bdc4b006bd253c0c3d6054d53b12cfdb3b351a5abb9cf3273d4263233c8ea6443cd747ed3cadf1bfbb6834763c683415bcaaf230bc331b1f3c54168d3bde3199bb4c7389bcdd9b12bb228e3ebd2805bebd00fd78baa78e313c9dae33bb56079ebc1e14113d427389bdcf31873cfe1b80bc3cc0a2bcff34d03ca1589fbc7527a03be832adbadc625a3c72baeabbf90166bdf7b98fbbab0b7c3c7443133dcb7b373ba4bb9fbc9fe581b973adc33b399c5fba873e023cecbfb5b9bad331bd232ca43c3965523b0f66d43ab645e3bca216a93c597458bb6e63753cd399f03b934e06bc04ff223c148de73b95ad973cbe1194baa9990fbd3c6395bc0e17a5bbbab345bc7ecb29bc1ff23d3cedf71dbbda34313b1edb41bb461313bcd56a553b3685393c7c48733cb40c603893a41d3cf2758a3cd4f0b0bbd8cf853c3dcf0cbcf48e753cf02a613cfca8823cae71b1bb99cf533d270ec23cbc68b1bc36c8913cea6bd83c910a033c4c3e25bc6a6a883bb70934bc8ec4cfba78ec1e3c11476bbc54571ebdeada0d3cab7dfc3b85890abc1aeb0dbd2fac6b3cad650a3bdd4e94bcb276ddbb397da6bc8439b33cc8127ebcaeecd03b376b693a97bf04bd2024683c1d0e93bcf08912bd4ecf633c2ba994bcdafcf83b6f5e983be3b9a4bc52a521bcbe77dcbbb4d791ba1ef7c7bc5c0f563c9080143dad8c9abc1c3d3f3cc861363b8f588ebc0591183deb84043c1b82e43cffc194bb41208c3c4dfc303cd3de003cc7d4d23c8b3031bc420c1a3d1a6992bd6d360d3c6aec7d3e35238b3cbacbfa3b9188303cea263fbbc896533b39499d3b0cc37bbc5513863c6df6813c2917afbc7f6c25bcabba6b3c4ba11c3cdf0cd5bb1d37dc3ac5fb1e3d2e37e6bb225edeba8f1d78bc67e2a43c8e74e83afd69ca3b47338cbd0adb4e3b148c0e3c990ea4bb8116e23ca2d95abd5df0dc3c0691d3bcfcc52fbb851fc6bbce59fcbbe57e2c3cfb0d01bba60061bbf2f6a6bc4242983bb7e90b3ae8b4693ab37412bb309420bb7350a8bc3e80e1bb708e953ca53d7e3d1610233d785b6abc31524fbad8d6d9bc9d154c3c9931ed3bb9649a3b583981bb22f593bcd001963ba9534fbc449865bb2e1f0ebdf46e90bcff7a28bd37cca4bc48e7863c3d6bdbbc5382e6bb70d187bb156f063dba252a3cbc85913b3bc7eebb7256123d74f60f3b12b2073db6e391bc61a0bd3bc72f733ca4dc09bd057497bc1502193a8a0d493caf0a9bbc37b5f7bbcc48853b1be204bdddbb71baa3138f3c214cb13c54896e3cefd5b53b5a353e3b408cbf3c0a0ba23c0c996bbd15132dbbbccf94390c326b3b18dfe63a304b473adc32203c8799a63d935657bce9bff3baf8c4ffbc1ae5983cf97e92bc6b2de93c7918eb3c01d058bbfede283c60aeeabc5a2398bc46522cbc15c9babb00bea13ce1cbadbb0fbe2fbc55f5973b2cf7393d6057aa3ce468023d907ec03b8159053c5adf87bdf09fa9bcd765c53c74799c3c521f6cbdd4dc08bb4026453c66317a3c73a7af3c1a0011bceb8c8dbc2097ea3c6ab13fbd729bc5bb4b9544bc2a53dc3b123343bc17fb2fbde62c8ebb0376433b8166dbbad58399bcc696bd3c7522923c72d53bbcd4838abcf28210bc35f2a0bc5c21e0bc8275653cf7c60a3d8980533ca41172bc732bf0bbdabada3c6836b23ac458433cc8ade2b811a5d83b5047d23c252e54bceedc9ebcdab19c3aa572fbbb671d2dbda77ebb3bc3cde33c5a39103cebb62e3b744317bc90ff003d00dac4ba3026983c232abcbc6e6138bc91fb243c3b630b3c33f3353c1918733cc084a5bc70714fbd8c94773c00004f3ca277b7ba17191c3b82f2a53ca3e2aabcebbb51bb44dbd6bc7a35e0bba30a593aa4ec74bcb618143c20523ebc43d7babc26a5f53c930648bc1cb99bbcf5b69b3b7cda673b88140a3a58a5f43c43cba23b20590e3d29e5da3a505059bcf86ffe3b018a79bb7fdd873d4833583ccc381b3c278f263cd655723a37bb80bb590d853b3bce89bb6ddab93c4adc853c7213863b505d4e3d5588ed3c44e4a93bb2a2da3c9af526bd40776e3cde40c83885b5d5bdead0013d8d33903b04f24abddec331bc5e92cb3c0977aabc4eacc3bcffa33d3dba45233dd2641fbc74af5dbc0ac1003d89defbbba0d8cfbc2e3416bc832d24bd6ef00abb7c59c4bce0823c3c3be2a0bc4005df398b9f93bc9a33a93ce3104e3dd85a683b6d41febcd0c3863d3360103d56cab7bc4472193d7f9ccfbbd343aabc006e9abcdafb423cf19eb0bb4f6c9dbc67fe49bb1093a53c178c013d5cf5babcc042cabb787e6c3cd9b6cfba5b0a12bc25ce36bdc8183dbb040749bb4b3daebb946fd33b32d2cb3b2e1d943b3a949e3cf9118a3c7828d53c19194f3ba92b0d3bbc6209bb95847fbcd7dd5b3c0f4e35bc7fd2c93b303c263c736fcd3c74bcd0bcf6f815bc85bd943befc4aa3b73bef63b9b07073ccc761fbcf06b2b3b038b163a3905723dffd4e6bb2ccb3f3c786b3cbdd8e6fb3b43be223c9a255b3ddf1a2e3d58b2a3bcee16773cc44f063bfc5bd13ca06a323a68b2cdbcee584d3c546a5ebceec8963c86c65dbcaa40f13a1e67fa3b1ad28e3c65e7d0bcad8ed23c9385163d014389bca661dabb3df926bc95fd843c844b823a80cd8abd2e6d803b10c2ca3b64d57ebc2ccc6e3c4b5beb3c8d6ac53b77e7d7bc7a3d92bb97e7143bf782c5bcd44aef3b2d38153c2aa5023cb22cd0bd670287bccd77883cfb79c8bb48cc2f3ec26bcb3bcd4a093c3a132bbbce380b3a96f4923cc71a9fbbcad6ce3c22ea7dbb5378b03c049b62bc7ae95b3c9ef3013c5633f03caa6d24bd5511303da638f03b5d448dbc23ef12bc76df3ebca877c0bc8658a9bcf02587bcbd61a93b4ab2a03c54383b3d032418bd175554babd65283c7f3709bccba8bf3b0946cebc131fc3bbe35e9c3ca877733dbee083bc5e400a3d8fbe183b314c923cbda09fbc9c6b50bb5fd982ba64e981bc221c663cd52129bc48680b3c9a72a6b879f3483d4d7c3d3c7a5b5e3cc90cad3c196187bb3e6db1bbb986783ca66db13cd273fbbbc69197bb69fe6f3c4f603f3d6b5d593c783989bc7ac1de3ad0f029bc039ea93c00a6eebb7a660f3d11f54dbbba8cabbb6014c7b99c56f0bb0b1d7ebca2bfb83b24ce453c71f58abcff5c3cbb0ba5173cdeb8aabca277053b0b61533d1986d43df8786a3c3aac473c11480f3dcb5015bc718b443c7c9c92bb2d467fbba6d2863b7a7c8a3bc2b8353cbd3b96ba5916d03bfff30cbd6f3f46bc131994bc43410d3b8a8c03bd041d18bdb128b13badf1d3bc748057bc1aa248ba536f863b4f181d3c35b6dfbc20fceab8c8f570bcc5e61f3cbe2392bc4819ed3ebf541b3cd9ead7bc148846bb157a85bc32445f3ce1c4893c8bac223d667c823c	\\x3e1e28371c2a3c222d3d1b2040202c41202f40273a441f26432231462435432a47482937	\N
2	11	3	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	0	0.0005	0.9171	1	\\x612fcd3c78df2f3c4a7feabc000000004a7feabb4a7fea3b4a7f6a3b8e8f92bc4a7fea3b8e8f12bd4a7f6abb78df2f3c78df2f3c4a7feabb612fcd3c78df2f3c78df2fbc4a7feabb000000004a7feabb78df2f3d612fcdbc4a7f6a3c4a7f6a3b4a7fea3c78dfafbc78dfaf3c4a7f6a3c4a7f6abc4a7f6a3b9ae703bd4a7feabc4a7f6abb78dfafbc833721bd78dfaf3c4a7feabc612fcdbc78df2f3c78df2fbc4a7fea3b612f4d3d4a7f6abb4a7feabc8337213d78dfaf3c4a7f6abb78df2f3c4a7f6abb9ae783bd833721bd4a7feabc4a7f6abc4a7f6abb8e8f12bd89e399bd4a7feabc78dfafbc4a7f6a3c78df2fbc4a7feabc4a7f6a3c8e8f923c00000000612fcdbc000000004a7f6abb000000004a7f6abc833721bd8e8f923c8e8f923c9ae703bd4a7f6a3b4a7feabb4a7fea3c000000004a7fea3b4caae83e78dfafbc9ae7033d4a7feabb000000008e8f92bc78dfaf3c4a7f6abd4a7f6abc78df2f3c4a7f6a3c4a7f6a3b78dfaf3c0000000000000000000000004a7f6a3c4a7f6abb78df2f3c4a7fea3c4a7f6a3b4a7feabb4a7f6a3b78dfafbc78dfaf3c4a7f6a3c8e8f123d8e8f92bc4a7fea3b4a7feabb4a7f6a3b4a7f6a3b612fcdbc9ae7033d8e8f92bc4a7feabb8e8f923c78dfaf3c8e8f923c78df2f3c4a7feabb78dfafbc4a7f6a3b4a7fea3c4a7f6a3c78df2f3c4a7fea3b78dfaf3c000000004a7fea3b502be33d000000004a7fea3c4a7f6abc78df2f3c8e8f92bc612fcdbc000000004a7f6a3b4a7feabb612f4d3d78dfaf3c4a7f6a3c8e8f923c4a7f6a3b78df2fbc4a7f6a3c612fcdbc0000000078dfaf3c4a7f6a3b000000009ae703bd78df2f3c612fcdbc868d9d3e78df2fbc4a7f6abb4a7f6a3b8e8f92bc9ae7033d612fcd3c8e8f12bd612fcdbc9ae7033d4a7f6a3b4a7f6a3b000000008337213d78df2f3c78df2f3c78df2f3d4a7f6abc4a7f6a3c78df2fbc4a7feabb78df2f3c4a7f6a3b78df2fbc4a7feabc4a7feabb56d75bbd78dfafbd78df2fbc4a7fea3b4a7f6a3b612fcdbc4a7fea3c56d75bbd78dfaf3c8e8f92bc78df2fbc78dfaf3c8e8f92bc4a7f6abb000000008e8f923c8e8f92bc833721bd4a7f6abb78dfaf3c8337213d000000004a7feabb78df2fbc4a7fea3b4a7f6a3b4a7f6a3b00000000833721bd78df2f3c00000000000000004a7feabc8e8f923c8e8f92bc4a7f6a3b4a7feabb4a7f6abc4a7f6a3b4a7f6a3c78df2f3c4a7f6a3c6c873ebd78dfafbc4a7f6a3b4a7f6abc4a7feabb78df2f3c4a7f6abb4a7f6a3b4a7f6abb4a7feabb4a7feabb8e8f923c78dfaf3c4a7f6a3b78df2f3c4a7fea3c78df2fbc4a7f6a3c4a7f6abc8e8f923c4a7fea3b78dfaf3c4a7f6abb3f27793d78dfaf3c8e8f92bc4a7f6a3c8e8f923c8e8f923c4a7feabb000000004a7feabb4a7f6a3b4a7f6a3b8e8f92bc833721bd78dfaf3c4a7fea3b0000000078dfafbc8e8f923c78df2f3c78dfafbc4a7feabb8e8f92bc612fcd3c8e8f92bc4a7f6a3b4a7fea3b8e8f92bc8e8f923c8e8f92bc8e8f12bd78df2f3c612fcdbc4a7fea3c000000004a7f6abc4a7f6abc8e8f92bc4a7f6a3b78dfafbc4a7f6a3c78df2f3d78dfafbc612fcd3c4a7f6a3b8e8f92bc8337213d4a7fea3b9ae7033d00000000612fcd3c4a7fea3b78df2f3c78dfaf3c4a7feabb8337213d943b8bbd4a7f6a3c4a7f6a3e8e8f923c4a7f6a3b78df2f3c4a7f6abb4a7f6abb4a7f6a3b8e8f92bc4a7f6a3b78dfaf3c8e8f92bc78dfafbc78df2f3c4a7fea3b78dfafbc4a7f6a3b6c873e3d4a7feabb0000000078df2fbc4a7f6a3c78df2f3c4a7fea3b56d75bbd4a7f6a3c4a7fea3b4a7f6abb4a7fea3c4a7f6abd612fcd3c612fcdbc4a7feabb4a7f6abb4a7f6abc8e8f923c000000004a7f6a3b4a7f6abc4a7fea3c000000004a7f6a3b000000004a7f6abb8e8f92bc8e8f92bc4a7fea3b7d8ba83d4a7fea3c8e8f92bc4a7f6a3b612fcdbc78df2f3c4a7fea3b4a7f6a3b4a7f6a3b78dfafbc4a7f6a3b4a7feabb4a7feabb8e8f12bd78df2fbc78df2fbd612fcdbc4a7f6a3c4a7feabc4a7feabb4a7f6abb9ae7033d4a7f6a3b78df2f3c4a7f6abc612fcd3c4a7fea3b9ae7033d8e8f92bc4a7fea3b78dfaf3c833721bd8e8f92bc4a7fea3b4a7f6a3c612fcdbc4a7feabb4a7fea3b833721bd0000000078df2f3c4a7f6a3c8e8f923c4a7f6a3b000000004a7fea3c4a7fea3c612f4dbd000000004a7f6abb4a7f6a3b4a7f6a3b4a7f6a3b78df2f3c89e3993d4a7f6abc4a7f6a3b9ae703bd612fcd3c4a7feabc612fcd3c78dfaf3c78df2fbc4a7f6a3b8e8f12bd78df2fbc4a7feabb4a7feabb8337213d4a7feabb8e8f92bc78df2f3c8337213d78df2f3c612fcd3c78df2f3c4a7fea3b3f2779bd612fcdbc612fcd3c8e8f923c943b8bbd4a7f6abb4a7f6a3c000000004a7f6a3c8e8f92bc4a7f6abc9ae7033d833721bd78df2fbc000000004a7f6abb612fcdbc78df2fbd0000000078df2f3c4a7f6a3b4a7feabc4a7f6a3c4a7f6a3c4a7f6abc8e8f92bc78df2fbc78dfafbc4a7feabc78dfaf3c9ae7833d4a7fea3b612fcdbc8e8f92bc78dfaf3c4a7f6a3b78df2f3c000000004a7fea3b612fcd3c4a7f6abc612fcdbc000000004a7f6a3b9ae783bd78df2f3c8337213d4a7f6a3c000000004a7feabb612fcd3c4a7f6abb8e8f923c612fcdbc4a7f6abc4a7fea3b000000000000000078dfaf3c9ae703bd9ae703bd8e8f923c8e8f923c000000004a7f6a3b8e8f923c8e8f12bd4a7f6abb8e8f92bc000000004a7f6abb4a7f6abc4a7f6a3b8e8f92bc8e8f92bc4a7f6a3c78df2fbc78dfafbc000000004a7f6abb00000000612fcd3c4a7f6a3b8e8f123d4a7f6abb78df2fbc612fcd3c78df2fbc943b8b3d78df2f3c4a7f6a3b000000004a7f6a3b4a7f6abb4a7fea3b78df2fbc8e8f923c4a7fea3b4a7f6a3b3f27793d612fcd3c4a7fea3b4a7fea3b612f4dbd4a7fea3b000000005b83d4bd8e8f123d78df2f3c612fcdbc4a7f6abc4a7fea3c78dfafbc612fcdbc9ae7033d78df2f3d78dfafbc4a7f6abc8337213d4a7f6a3b78dfafbc78df2fbc4a7feabc0000000078dfafbc000000004a7feabb4a7fea3b78df2fbc4a7f6a3c612f4d3d4a7f6a3b4a7feabc9ae7833d8337213d78dfafbc612fcd3c000000008e8f92bc78df2fbc8e8f923c78df2fbc78dfafbc000000004a7f6a3c8e8f123d4a7feabc4a7f6abc78df2f3c000000004a7f6abc833721bd4a7f6abb4a7feabb000000004a7fea3b78df2f3c4a7fea3b4a7fea3c78df2f3c78dfaf3c4a7f6a3b4a7fea3b4a7f6abb4a7f6abc000000008e8f92bc78df2f3c4a7fea3b4a7fea3c4a7feabc4a7f6abc00000000000000004a7f6a3b4a7f6a3c4a7feabb4a7f6a3b4a7feabb4a7f6a3d4a7feabb4a7f6a3b78df2fbd4a7f6a3b4a7fea3b3f27793d8337213d78dfafbc4a7f6a3c78df2f3c4a7fea3c4a7f6abc9ae703bd4a7f6a3c4a7f6abc8e8f923c8e8f92bc78df2f3c000000004a7fea3b833721bd8e8f923c8e8f123d78dfafbc4a7feabb78df2fbc78df2f3c0000000056d75bbd78df2f3c78df2f3c4a7f6abc78df2f3c4a7fea3c4a7f6abb612fcdbc4a7feabb78df2f3c8e8f12bd78df2f3c78df2f3c4a7f6a3c56d7dbbd78dfafbc4a7fea3c4a7f6abb7589333e4a7fea3b4a7f6a3b4a7f6abb4a7f6abb4a7f6a3c00000000612fcd3c4a7fea3b78dfaf3c4a7feabb4a7f6a3c4a7f6a3c8e8f123d6c873ebd943b8b3d8e8f923c78df2fbc4a7f6abc4a7f6abb4a7feabc78dfafbc8e8f92bc4a7f6a3c9ae7033d6c873e3d612fcdbc4a7f6a3b4a7f6a3c8e8f92bc4a7f6a3b8e8f92bc8e8f92bc8e8f923c3f27793d78df2fbc4a7fea3c4a7fea3b8337213d8e8f92bc4a7f6abb000000004a7feabb78dfaf3c4a7feabb78df2f3c000000006c873e3d78df2f3c4a7f6a3b612fcd3c4a7feabb4a7feabb78df2f3c4a7f6a3c8e8f92bc4a7f6a3b4a7f6a3c612f4d3d4a7f6a3c4a7f6abc78df2fbc00000000612fcd3c4a7feabb78dfaf3c4a7f6abb4a7feabb000000000000000078df2fbc4a7f6abb4a7f6a3b612fcdbc78df2fbc4a7f6a3c9ae703bd000000009ae7033d45d3f13d78df2f3c4a7fea3b8337213d78df2fbc4a7f6a3b4a7feabb000000004a7f6abb4a7fea3b4a7f6a3b000000004a7feabb9ae703bd4a7f6abc78dfafbc4a7f6a3b612fcdbc4a7feabc4a7f6a3b9ae703bd4a7feabb000000004a7f6abb4a7fea3b78dfafbc4a7f6abb4a7f6abc4a7f6a3b4a7f6abc4caae83e4a7fea3b4a7feabc4a7f6abb4a7feabc4a7f6a3c4a7f6a3c8e8f123d78dfaf3c	\N	0.9	t	correction	\N	f	animal	\N	[[0.0, 0.0005, 0.9171, 1.0], 0.9, true, []]	\\x612fcd3c78df2f3c4a7feabc000000004a7feabb4a7fea3b4a7f6a3b8e8f92bc4a7fea3b8e8f12bd4a7f6abb78df2f3c78df2f3c4a7feabb612fcd3c78df2f3c78df2fbc4a7feabb000000004a7feabb78df2f3d612fcdbc4a7f6a3c4a7f6a3b4a7fea3c78dfafbc78dfaf3c4a7f6a3c4a7f6abc4a7f6a3b9ae703bd4a7feabc4a7f6abb78dfafbc833721bd78dfaf3c4a7feabc612fcdbc78df2f3c78df2fbc4a7fea3b612f4d3d4a7f6abb4a7feabc8337213d78dfaf3c4a7f6abb78df2f3c4a7f6abb9ae783bd833721bd4a7feabc4a7f6abc4a7f6abb8e8f12bd89e399bd4a7feabc78dfafbc4a7f6a3c78df2fbc4a7feabc4a7f6a3c8e8f923c00000000612fcdbc000000004a7f6abb000000004a7f6abc833721bd8e8f923c8e8f923c9ae703bd4a7f6a3b4a7feabb4a7fea3c000000004a7fea3b4caae83e78dfafbc9ae7033d4a7feabb000000008e8f92bc78dfaf3c4a7f6abd4a7f6abc78df2f3c4a7f6a3c4a7f6a3b78dfaf3c0000000000000000000000004a7f6a3c4a7f6abb78df2f3c4a7fea3c4a7f6a3b4a7feabb4a7f6a3b78dfafbc78dfaf3c4a7f6a3c8e8f123d8e8f92bc4a7fea3b4a7feabb4a7f6a3b4a7f6a3b612fcdbc9ae7033d8e8f92bc4a7feabb8e8f923c78dfaf3c8e8f923c78df2f3c4a7feabb78dfafbc4a7f6a3b4a7fea3c4a7f6a3c78df2f3c4a7fea3b78dfaf3c000000004a7fea3b502be33d000000004a7fea3c4a7f6abc78df2f3c8e8f92bc612fcdbc000000004a7f6a3b4a7feabb612f4d3d78dfaf3c4a7f6a3c8e8f923c4a7f6a3b78df2fbc4a7f6a3c612fcdbc0000000078dfaf3c4a7f6a3b000000009ae703bd78df2f3c612fcdbc868d9d3e78df2fbc4a7f6abb4a7f6a3b8e8f92bc9ae7033d612fcd3c8e8f12bd612fcdbc9ae7033d4a7f6a3b4a7f6a3b000000008337213d78df2f3c78df2f3c78df2f3d4a7f6abc4a7f6a3c78df2fbc4a7feabb78df2f3c4a7f6a3b78df2fbc4a7feabc4a7feabb56d75bbd78dfafbd78df2fbc4a7fea3b4a7f6a3b612fcdbc4a7fea3c56d75bbd78dfaf3c8e8f92bc78df2fbc78dfaf3c8e8f92bc4a7f6abb000000008e8f923c8e8f92bc833721bd4a7f6abb78dfaf3c8337213d000000004a7feabb78df2fbc4a7fea3b4a7f6a3b4a7f6a3b00000000833721bd78df2f3c00000000000000004a7feabc8e8f923c8e8f92bc4a7f6a3b4a7feabb4a7f6abc4a7f6a3b4a7f6a3c78df2f3c4a7f6a3c6c873ebd78dfafbc4a7f6a3b4a7f6abc4a7feabb78df2f3c4a7f6abb4a7f6a3b4a7f6abb4a7feabb4a7feabb8e8f923c78dfaf3c4a7f6a3b78df2f3c4a7fea3c78df2fbc4a7f6a3c4a7f6abc8e8f923c4a7fea3b78dfaf3c4a7f6abb3f27793d78dfaf3c8e8f92bc4a7f6a3c8e8f923c8e8f923c4a7feabb000000004a7feabb4a7f6a3b4a7f6a3b8e8f92bc833721bd78dfaf3c4a7fea3b0000000078dfafbc8e8f923c78df2f3c78dfafbc4a7feabb8e8f92bc612fcd3c8e8f92bc4a7f6a3b4a7fea3b8e8f92bc8e8f923c8e8f92bc8e8f12bd78df2f3c612fcdbc4a7fea3c000000004a7f6abc4a7f6abc8e8f92bc4a7f6a3b78dfafbc4a7f6a3c78df2f3d78dfafbc612fcd3c4a7f6a3b8e8f92bc8337213d4a7fea3b9ae7033d00000000612fcd3c4a7fea3b78df2f3c78dfaf3c4a7feabb8337213d943b8bbd4a7f6a3c4a7f6a3e8e8f923c4a7f6a3b78df2f3c4a7f6abb4a7f6abb4a7f6a3b8e8f92bc4a7f6a3b78dfaf3c8e8f92bc78dfafbc78df2f3c4a7fea3b78dfafbc4a7f6a3b6c873e3d4a7feabb0000000078df2fbc4a7f6a3c78df2f3c4a7fea3b56d75bbd4a7f6a3c4a7fea3b4a7f6abb4a7fea3c4a7f6abd612fcd3c612fcdbc4a7feabb4a7f6abb4a7f6abc8e8f923c000000004a7f6a3b4a7f6abc4a7fea3c000000004a7f6a3b000000004a7f6abb8e8f92bc8e8f92bc4a7fea3b7d8ba83d4a7fea3c8e8f92bc4a7f6a3b612fcdbc78df2f3c4a7fea3b4a7f6a3b4a7f6a3b78dfafbc4a7f6a3b4a7feabb4a7feabb8e8f12bd78df2fbc78df2fbd612fcdbc4a7f6a3c4a7feabc4a7feabb4a7f6abb9ae7033d4a7f6a3b78df2f3c4a7f6abc612fcd3c4a7fea3b9ae7033d8e8f92bc4a7fea3b78dfaf3c833721bd8e8f92bc4a7fea3b4a7f6a3c612fcdbc4a7feabb4a7fea3b833721bd0000000078df2f3c4a7f6a3c8e8f923c4a7f6a3b000000004a7fea3c4a7fea3c612f4dbd000000004a7f6abb4a7f6a3b4a7f6a3b4a7f6a3b78df2f3c89e3993d4a7f6abc4a7f6a3b9ae703bd612fcd3c4a7feabc612fcd3c78dfaf3c78df2fbc4a7f6a3b8e8f12bd78df2fbc4a7feabb4a7feabb8337213d4a7feabb8e8f92bc78df2f3c8337213d78df2f3c612fcd3c78df2f3c4a7fea3b3f2779bd612fcdbc612fcd3c8e8f923c943b8bbd4a7f6abb4a7f6a3c000000004a7f6a3c8e8f92bc4a7f6abc9ae7033d833721bd78df2fbc000000004a7f6abb612fcdbc78df2fbd0000000078df2f3c4a7f6a3b4a7feabc4a7f6a3c4a7f6a3c4a7f6abc8e8f92bc78df2fbc78dfafbc4a7feabc78dfaf3c9ae7833d4a7fea3b612fcdbc8e8f92bc78dfaf3c4a7f6a3b78df2f3c000000004a7fea3b612fcd3c4a7f6abc612fcdbc000000004a7f6a3b9ae783bd78df2f3c8337213d4a7f6a3c000000004a7feabb612fcd3c4a7f6abb8e8f923c612fcdbc4a7f6abc4a7fea3b000000000000000078dfaf3c9ae703bd9ae703bd8e8f923c8e8f923c000000004a7f6a3b8e8f923c8e8f12bd4a7f6abb8e8f92bc000000004a7f6abb4a7f6abc4a7f6a3b8e8f92bc8e8f92bc4a7f6a3c78df2fbc78dfafbc000000004a7f6abb00000000612fcd3c4a7f6a3b8e8f123d4a7f6abb78df2fbc612fcd3c78df2fbc943b8b3d78df2f3c4a7f6a3b000000004a7f6a3b4a7f6abb4a7fea3b78df2fbc8e8f923c4a7fea3b4a7f6a3b3f27793d612fcd3c4a7fea3b4a7fea3b612f4dbd4a7fea3b000000005b83d4bd8e8f123d78df2f3c612fcdbc4a7f6abc4a7fea3c78dfafbc612fcdbc9ae7033d78df2f3d78dfafbc4a7f6abc8337213d4a7f6a3b78dfafbc78df2fbc4a7feabc0000000078dfafbc000000004a7feabb4a7fea3b78df2fbc4a7f6a3c612f4d3d4a7f6a3b4a7feabc9ae7833d8337213d78dfafbc612fcd3c000000008e8f92bc78df2fbc8e8f923c78df2fbc78dfafbc000000004a7f6a3c8e8f123d4a7feabc4a7f6abc78df2f3c000000004a7f6abc833721bd4a7f6abb4a7feabb000000004a7fea3b78df2f3c4a7fea3b4a7fea3c78df2f3c78dfaf3c4a7f6a3b4a7fea3b4a7f6abb4a7f6abc000000008e8f92bc78df2f3c4a7fea3b4a7fea3c4a7feabc4a7f6abc00000000000000004a7f6a3b4a7f6a3c4a7feabb4a7f6a3b4a7feabb4a7f6a3d4a7feabb4a7f6a3b78df2fbd4a7f6a3b4a7fea3b3f27793d8337213d78dfafbc4a7f6a3c78df2f3c4a7fea3c4a7f6abc9ae703bd4a7f6a3c4a7f6abc8e8f923c8e8f92bc78df2f3c000000004a7fea3b833721bd8e8f923c8e8f123d78dfafbc4a7feabb78df2fbc78df2f3c0000000056d75bbd78df2f3c78df2f3c4a7f6abc78df2f3c4a7fea3c4a7f6abb612fcdbc4a7feabb78df2f3c8e8f12bd78df2f3c78df2f3c4a7f6a3c56d7dbbd78dfafbc4a7fea3c4a7f6abb7589333e4a7fea3b4a7f6a3b4a7f6abb4a7f6abb4a7f6a3c00000000612fcd3c4a7fea3b78dfaf3c4a7feabb4a7f6a3c4a7f6a3c8e8f123d6c873ebd943b8b3d8e8f923c78df2fbc4a7f6abc4a7f6abb4a7feabc78dfafbc8e8f92bc4a7f6a3c9ae7033d6c873e3d612fcdbc4a7f6a3b4a7f6a3c8e8f92bc4a7f6a3b8e8f92bc8e8f92bc8e8f923c3f27793d78df2fbc4a7fea3c4a7fea3b8337213d8e8f92bc4a7f6abb000000004a7feabb78dfaf3c4a7feabb78df2f3c000000006c873e3d78df2f3c4a7f6a3b612fcd3c4a7feabb4a7feabb78df2f3c4a7f6a3c8e8f92bc4a7f6a3b4a7f6a3c612f4d3d4a7f6a3c4a7f6abc78df2fbc00000000612fcd3c4a7feabb78dfaf3c4a7f6abb4a7feabb000000000000000078df2fbc4a7f6abb4a7f6a3b612fcdbc78df2fbc4a7f6a3c9ae703bd000000009ae7033d45d3f13d78df2f3c4a7fea3b8337213d78df2fbc4a7f6a3b4a7feabb000000004a7f6abb4a7fea3b4a7f6a3b000000004a7feabb9ae703bd4a7f6abc78dfafbc4a7f6a3b612fcdbc4a7feabc4a7f6a3b9ae703bd4a7feabb000000004a7f6abb4a7fea3b78dfafbc4a7f6abb4a7f6abc4a7f6a3b4a7f6abc4caae83e4a7fea3b4a7feabc4a7f6abb4a7feabc4a7f6a3c4a7f6a3c8e8f123d78dfaf3c	\\x3e1e28371c2a3c222d3d1b2040202c41202f40273a441f26432231462435432a47482937	\N
3	12	8	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	\N	\N	\N	\N	\\x00c0563c000052bc00e02cbc0060e1ba00408c3900000c3b00e0363c0000033d0000a03c0020f2bb00c0dbbc0080be3c00a01dbc00a038bc0080463b00c00fbc00805d3c004084bc0020a83d00a0163d00c0073d0020e5ba00e02d3d00a0883c00c099bb0060d7bb00c0fd3c0000223d0020b43c0000933c0020063d00c0253d0000fbbb0060aab900a03c3b00c08fbb00e0fc3b0040c4bb004083bc00003e3d00a04ebc00a035bc00c04b3c004008bd00c0debc0040f6ba0080fbbc00e0bdbc00a0673d00c061bc0060b63a00a0c73c0020713c00c0473c008030bd00c040bc0000173c0040c23b00a063bc0040113c0060b8ba00c01d3a0040673d0000473d00c0723d0060e0bb0060fbbc00e020bd00a03b3c0060d83b0040d5bc00601e3b00c02c3d00a08d3d00e0703c00c000bd0080aa3c00a0383c00a0b43e00a09fbc0020873c00a0053d00600c3b00203ebb00e0033d0040a9bc00408fbd00c02dbb00e063bc0060783b00a0903c0060e1bc00a0dcbc0000ab3c0000ba3c00408c3b0040adba00a05bbd0080e2bb00a0f33b00c021bb0020613c0020a13c0000923c0040cf3b00203dbb00a055bb0020f83c00200b3d000002bd0020ea3a0000a5bc006037bc00800abd00606bbc0060483d00e003bd00400d3c00801a3c00603dbc0080f9bc00a017bd00009e3c0000063d00e0443c00e0b4bc00e0fb3c000022bc00209c3d0040593a0080d43c0020dabb0080123c0040863c00e015bd0060dd3c00003cbd00a099bc0020c93d00a0d53c00e0a5bc00e0583b00805ebc00c013bc00a0aabc0000a7bc0060cbbb00a081bc00e07a3b0060993c0020b93c0040563c00e05dbc0000823e00c09f3c00a0593c008049ba00001e3c00a0a9bc0080373c00c047bc0040ca3d00e0543d0040aa3b00403cbd0020653c002005bc0040acbb00000f3c008019bc00a0113d0020463c006076bc0020b03c0020bc3c00209bbc004089bc0000afbc00a0d6bb006002bc002022bd00c02ebd0020793b00a0e63b00609ebc00603e3b00c0e3bc00002abc00c0f3ba00c0943c0040b23b008059bc0000023d00a0bf3c00808bbc00e044bc00e0f9bc0080d03c0040eaba006051ba00c08ebc002000be0000fbbc00c0b5bc00605cbc002094bb00c03a3c0020273d00003c3c00a0dd3c00204f3d008009bc00c0ec3b002038bd0040a1bc00e09f3c0020053d0000c1bc0080243c00c0373c0040cebc00c016bc008081bb0080e33c0040a23c00e0c3bb0020ce3c00c0b93b00003a3d00405e3c00a0413d00c0bcbb0060f03c00802a3c002012bc00e0803c00e08cbc008094bd0000fabb00a05c3c00c0333900a05fbb00a04a3b0000293c0040913b0080123c00802abd0000483d0080663d00801bbc00800cbd000054bc00e04b3c0000993c00e0f7b900e03c3c00c0d6bb0000fbbc00e0013b002060bd00e09bbd00a00abd00c0943c00e084bc00007c3a006027bb00e0f53c006050bc00e0b0bb00400ebd0080dbbc004087bb00e000bd0040e2bc000016bc0020d7bb0040b73b002027bc00a0a0bc0080e7bb00e08bbc00e076bc00a01a3d0080d13c0000743d004026bc0060d23c00a0cdbb00a0ab3c0060303d00e0b9bc0000153c00e0b13c00c0e2bb00c0f33c00e0863d00607cbc00a002bb00c0c23c0020b6bd0060593c00a02c3e002084bc00202abc0080d8bc00408bbc0080363c00e08c3c004006bd00a0363d00a0dabb00c0e23a0020833c0020dfbc00a0053d0000223d0040aabc00207b3d0080babb004090bc00402fbc00a0223c00e06e3c0060bdbc000027bd00c0ad3b008053bb0000f43b0020063d00006fbd0040ba3b0000893d0020213c0020083d00c0983c000009bd00a0a23c00809abc00a0823c00201dbd00e003bc0060113d00e011bd00e0a03c0040c6bc00800e3d00a0e23b00e0a6bb0080d0bb0020bfbc008096bc00c0d83b00a05bbc00c0103d00c0bbbc0040593c00a0c33c0020783b0060efbc000081bc00c05b3d00a02cbc00c0a03c0000b53b006095bc00205a3c006095bc00a0aaba0020543d0020523d00c0c3bc0080ecbb0060b8ba00c0c3bc00e0de3b00e0f13b00e02fbb006001bd00c08d3c00a01abc0020fbbb00e00a3c00c0b03c0000b93b00a00abd000014bd00e09b3c00c0d1bb00e0e1bc00c018bd0080063d00e0e13c00e061bd00a0dabc006085bb0080adbb008058bd0080373c00c013bc002072bc00e01bbb00406a3d00a02d3d00c0883b00e0123d0060193d00c008bc00a0c73c0020cbbc0000203d0060fbba00a01f3d0040f53b00807d3c00a05bbc0060253d00c0433c00604ebc0000083c0000d23c0040133c000067bb0020c53c00e094bb0020933c00c0e0bb00c0bb3c0020293d0080cfbd00209bbc0060193a00600b3d0020183d00409ebb00a060ba00e0b33b0060373c00608e3b00e0c0bc00202c3d00a054bd0000ffbc00002a3d006082bd00a000bc0080af3c00a0ef3c00a0b53c0020b9bc00e0b2bc0080e3ba00600c3c004086bb00c0533c00a0ce3c00207a3c00c0b3bc0080ff3c00c0eabc0000b03c006089bc00a03fbd00a051bc0020e9bc0020b63b0060303c0080063c006083bc00e00cbc00c0a6bc0040a2bc00801bbd00004e3c006071ba00609c3d00e0213d000088bc00e0b0bc0080c6bc0060443c00606abd00c06c3d00403abd00a0d4bc00601f3c00e0bf3c00e028bc006052bc0080c5bc0040eeb800e0233d0080c8bb00a03b3d006094bb00c03b3d0040b9bc00808a3a004015bc006031bc0040813c006046bc0080663c00000f3d00200e3d000035bb0000963c0040c9bb00a030bd00c0e7bc002064bc00a0a0bd0060a1bc00209b3c0000e63b0040bdbc000013bd00c0dbbc00009b3c00a04ebd00c0b3bb0000b1bc0000e1bc006000bc00c00e3e00e0883c000050bb000007bd00e0ce3a0040483c00007cbc00c0a2bc00c0263d006000bc00e05ebd000002bd004098bd0000793c00c06a3d0040adbc0040b2ba00409a3a00003b3b0020e4bc0000573c00004fbd0060ffba0040963c00e06dbd00a0d9bb00c0c73b00c060bd0060b03b0080e4bc0000f6bb00c0913d00a086bc006051bc002082bd0020813c00a026bc00802b3d0040ecbc0000843c00e0e23c0060f3ba0040813b004022bc00c0c3bc00e04e3d00e0283c0080853d006027bc0060a33c00e0bb3c008006bc00809fbb0060463c00e0163b00e022bd0000b03c006054bc0000edbb008028bc0040acbc00c07f3b00e017bd0000b7bc000053bc00a01f3c00802d3c00a0b43c0040453d00400e3d00000b3d0000d7bc0060523c0020dc3c0040253c008085bc0040a4b90020bf3c00e0a9bc000082bc00804c3d00c0bebc00c071bd002053bd00e0043d00a0163b00c0bbb90020a1ba0000383c00200a3c00c0cc3c000081bd00202dbc0020393c00603c3d0060753c00404b3d0060a03c0080adbc00807d3a00a0d5bc00c0cb3c004010bd0060c93c00e0693c0040c23c00a0633d00c00f3b00c02a3c0040b6bc00e01f3d0000323b00e0afbc0040203c0020d13c00e0b43c00e06c3d00a0f1bb00a02d3c00806b3d0060b7bc00c01f3c00602b3d008008be0000173b0020dcbc0040313b00a03a3e0040273d0000d7bc0060a53d00a09e3c00e04c3c004002be00a0b8bc0020e2bc0000e4bb00600d3d0040e93c00008dbc0020d9bb00009bbd00a034bd0020033d0000fabc000015bd0000d7bb008081bc00a0ae3c00c066bd0000123d0060643c00e0cc3a00603f3d000000bc00a004bd008040bc0080fa3b00c0fd3c00405cbc00204abd0040053d0060053c00a091bb00c01e3d0040c5bc00801f3c0040763c0060943c00c0273d00601fbc00a00abc00607abb00203fbb00e0c2bb0080f13c00e06e3c00a0f43c00401b3c0040eaba0060893c0060333d00a018bc0040593c004018bb00e0f1ba0060993d00e009bd00a0d23a00009cbc00c064bd002045bc0020483d0020703c00a0c93c00605e3d00802fbd0020323a0000133d00c0a53c00a0683c006062bb00201dbc0000283d00a0343c0040e03d00c0a93d0080e4bb0080903a00e08ebc0060843b00a0b3bc00209ebc0080aa3c002014bc00c085bc006004bc0040733c00005abd00604abd00a087bc00006f3c00e047bc008013bd0060c23d00a062bc00004abb00e035bd00e0c63b0040d33c002063bd00a03dbc0080623d0060703d0000463c004017bd0020843e00c0a5bb004097ba00c0a1bc0060c7bb00e02abd00a090bc00e0453c00604b3c	\N	0.93	f	correction	\N	f	\N	{}	\N	\N	\N	\N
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
22	house	4	0	\N
\.


--
-- Data for Name: live_states; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.live_states (source, state, version, wakes_at) FROM stdin;
yard	{"ended": {}, "zones": {}, "tracks": {}, "untold": {}, "live_at": "2027-01-01T08:11:03.318141Z", "present": {"anyone": [{"box": [0.5439, 0.3317, 0.8727, 0.6897], "zone": null, "count": 1, "kinds": ["motorcycle", "vehicle"], "label": "motorcycle", "misses": 0, "tracks": [], "caption": "a red motorcycle is parked on the gravel", "frame_id": 4, "asked_for": "vehicle", "last_seen": "2027-01-01T08:11:02.506034Z", "confidence": 0.922, "first_seen": "2027-01-01T08:11:02.506034Z", "is_in_doubt": false, "is_of_things": true, "missed_since": null}]}, "seen_at": "2027-01-01T08:11:02.506034Z", "frame_id": 4, "late_span": null, "is_offline": false, "received_at": "2027-01-01T08:11:02.506034Z"}	7329784241556998831	2027-01-01 17:11:15.205599+09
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
1	18	16	map	robot	2026-03-02 21:00:00+09	1	18	0	1.3	0.6	[[-0.447, 1.3, 0.307], [0.46, 1.413, 0.7]]	[-0.3, 0.0, 1.3]	[0.3298, 0.3274, 1.0, 0.8943]	13	0.95	\N
2	19	16	map	robot	2026-03-02 21:00:00+09	2	19	-0.306	1.54	0.781	[[-0.344, 1.54, 0.728], [-0.256, 1.601, 0.84]]	[-0.3, 0.0, 1.3]	[0.4693, 0.3185, 0.5307, 0.4297]	14	0.95	\N
3	20	17	map	robot	2026-03-02 21:00:00.5+09	1	18	0.006	1.3	0.6	[[-0.463, 1.3, 0.307], [0.459, 1.413, 0.7]]	[0.0, 0.0, 1.3]	[0.1595, 0.3274, 0.8405, 0.8943]	13	0.95	\N
4	21	17	map	robot	2026-03-02 21:00:00.5+09	2	19	-0.293	1.54	0.781	[[-0.348, 1.54, 0.723], [-0.241, 1.601, 0.84]]	[0.0, 0.0, 1.3]	[0.3161, 0.3185, 0.3891, 0.4297]	14	0.95	\N
5	22	18	map	robot	2026-03-02 21:00:01+09	1	18	-0.001	1.3	0.6	[[-0.457, 1.3, 0.307], [0.453, 1.413, 0.7]]	[0.3, 0.0, 1.3]	[0.0, 0.3274, 0.6702, 0.8943]	13	0.95	\N
6	23	18	map	robot	2026-03-02 21:00:01+09	2	19	-0.282	1.54	0.781	[[-0.348, 1.54, 0.714], [-0.24, 1.602, 0.84]]	[0.3, 0.0, 1.3]	[0.1628, 0.3185, 0.2504, 0.4297]	14	0.95	\N
7	24	19	map	robot	2026-03-02 22:00:00+09	1	18	0.003	1.3	0.6	[[-0.447, 1.3, 0.307], [0.46, 1.413, 0.7]]	[-0.3, 0.0, 1.3]	[0.3298, 0.3274, 1.0, 0.8943]	13	0.95	\N
8	25	20	map	robot	2026-03-02 22:00:00.5+09	1	18	0.006	1.3	0.6	[[-0.463, 1.3, 0.307], [0.459, 1.413, 0.7]]	[0.0, 0.0, 1.3]	[0.1595, 0.3274, 0.8405, 0.8943]	13	0.95	\N
9	26	21	map	robot	2026-03-02 22:00:01+09	1	18	-0.001	1.3	0.6	[[-0.457, 1.3, 0.307], [0.453, 1.413, 0.7]]	[0.3, 0.0, 1.3]	[0.0, 0.3274, 0.6702, 0.8943]	13	0.95	\N
\.


--
-- Data for Name: other_labels; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.other_labels (frame_id, concept_id, role, confidence, box_left, box_top, box_right, box_bottom) FROM stdin;
12	8	also	0.95	0.86	0.45	0.94	0.7
1	11	also	1	0	0.0005	0.9171	1
2	4	also	1	0	0.0004	0.9997	1
2	7	also	1	0.2802	0.0456	0.6983	0.7648
2	5	also	1	0.55	0.15	0.7	0.8
16	13	also	0.95	0.3298	0.3274	1	0.8943
16	14	also	0.95	0.4693	0.3185	0.5307	0.4297
17	13	also	0.95	0.1595	0.3274	0.8405	0.8943
17	14	also	0.95	0.3161	0.3185	0.3891	0.4297
18	13	also	0.95	0	0.3274	0.6702	0.8943
18	14	also	0.95	0.1628	0.3185	0.2504	0.4297
19	13	also	0.95	0.3298	0.3274	1	0.8943
20	13	also	0.95	0.1595	0.3274	0.8405	0.8943
21	13	also	0.95	0	0.3274	0.6702	0.8943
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
1	2	\\x99567eba749523bddf13253cb3a803bcb2dccc3c3846993ba2bf8a3c497cc53c7025b33b2c76fa3c6c91cf3c428e82bbb6bf133ad4f09d3c08bcae3aff5c5a3bc0b707bb9ae699bc7b71dc3c3cc382bb7780ed3c773cd2bb106db1ba0889bf3baf4f483c815818bb8493183cebcc233bdfc1523c4113b53ccaa606bc5695b13cd8c9cc3a4a34d3bc19f1a5bc438783bce698f7bbe89a9bbc71ac39bc0280a43cd8b682bc7b83dd3ced2da23bfd59423c7c001d3d1618fa3cd28db03c9a0e353c8619f0b95f7c2e3c07cc2fbcfac42a3d91c48a3be74789bb5547873c61ec90bd9dd7abbcc1ef0dbda46513bd0cbf16bd1fd69ebc8fcc78bcf45b083d5af4c2bc9c0c9abc9030c8bbb8c22f3c72e187bcae6f0bba0ec7853ce852733cbb464a3b6737c8bcf08cfd3bcb0536b94be17e3c63d2fbbc6dfd053bfbffef3eb316edbca620863cc194a23ad79ba53bbe3a82bbca36343c3ddc78bd343e85bcb280873c4c50683b39a54ebd81177c3ba93d53bcdcf43ebc19fe983cd65394ba6f28e53aba9f243b81de0bbc517b8abcb7be11bc96e2483c81f188bb5c867b3b8744073ba17dddbba4dc1a3da2d791bb9cbda03c2093a2bb5e382cbcdffc3cbbf8eba43c6e14dcbb037c153a97f0babcf01611bce8acecbb94388b3813cb30bc2665b93ce2df933c18e820bddeb9943c30c210bc85d72abcfd42c1bcfe898abc6bb2bcbc00f6af3ded7b00bc55556abcfce8d73ab72364bc18347d3c82672ebc0e09883b3069ecba87f810bdd451ac3d13ba2a3d361c573c108b3dbd2198cf3c2caa78bc999082bdf073c93cc8dc8cbc5b1e023ca7e92fbbccc53abb075f6b3d48aac5bc3b6ddbbcff9f6c3e31eebf3bb5cbf43b3791263a9f24afbccb89bb3c0d9f323c4b0a2cbcf139653db077763bb355883c6b4259bc18f5d2bbd528d2bb23cef83ced9a79bc3341913bb924eebb6b732cbcbeef8abdd1e64d3b425e503dacd902baa8cf4a3c38007abc8ba11abc354f0f3ba8bc91bce1455e3b0988293c8b512cbb3c586e3c9b0ec93c1705d23b1085e13c338cd93a765f97bbecd271bc87648dbbdc6b263c8945773bea08b63bdbed12bd674ea6bbdbb8813c0d8a4dbcb32657bc58e1263d424086bb77dcd23c5d74cebcad4a823c96b0ebbb88e48abc25b2673dbc28083cb6ec023db220123c0c3a1b3b59583c3c3d792c3a6cf4c93cd0472fbc3ec254bba33436bc72c3b33cc817b33c2f9a95bc5043c73c8d7fe6bb04401fbba111553bdf9b80bced7bc33cf62ea2bc142d4138f3cf743cdb7abfbbf4dbff3af571c3bb4f3633bcdb9b593c9d050bbcebc23ebc70ed0abd6a3b92bb457701bbfb98153d29b49e3cf194933cd0683e3d2671b7bbac86023cc0d52bbcfd29283d8d7218397d78973a7f6fc0ba6c4a863cb40cd5bb712e8a3b6fc3a9bb094ca4bb5ccf72bc73c9a2bcb18ca73ac80f8fbcf561f3bd2c9a2e3b13035cbcaa17d3bca16a39bdd26d04bd1c5a9abbc02234bc3b25603b7079383c58ce43bdd4ce0bbc7e17c4bc7bef02bc679f4f3cd0b0af3b7a8481bd8aeda53bb9c6a53a5c1906bde0f6f6bce54d923c2eb698bd6e9b103d6616f83b920febbc32d02f3c7f0602bd8c6c21bb5b1e9e3bf3b3203c215f423c640b9cbc20d3b13df98643bc257dcd3b1e2d163d836285bc3ba6813c608f4abd13640abb11c68a3e99b9653c6b1f43bc5fa9083cb07702bdfb6860bcaf82e3bc2d42ecbc67a0cabb859a473caa939ebc651e8b3cab5307bd1a2379bbc5710e3def31073c813cb7bc5e1d8d3ca64a96bad60c5d3cde83273cf652323c049b61bc93d784bd104672bcf82b3fbb34650a399ee9983c2143983cd06f653ca80dc53c1514033dc939f13c540785bb3a2145bc1377c2bc41f0ccbc1b0ce23b1d54e73ded2b8cbc764fca3c8b6025bd60e917bb4bc522bdd2d3fc3c185ebebcf9ca93bc803c1a3df36d1a3db791243cdb28823cf1888b3c214617bcf336dc3c276e98bc6993d13c9f7db83cf4469cbcaa4905bd83e122bc8db6863b43872cbb839a7bbcbc6245bc35f95bbcbc6a3bbce89acebcbbfc1f3d471daabbef46f7bbd8c837bce64d3d3c5035df3b928943bc2f0a833c2944063c417f763b8db168bcaf46dcbcbab2c1bc2632123d190013bddab4b2bcc7a639bc78bed43a32a83d3cb50da23cb3afd2ba9aab04bce417903b7933cc3a12d80c3dd3142b3d6288db3cd64b343cd15291bc71527c3c759b923c48cc14bc0575dbbca3a63e3d2f25723ad0541ebc8fb37abd15e90d3c108412bdb614e03c27e8063d0226863cb0cb0d3dcdf845bd3cbe293ccb1df53b6a6e21ba6d92833d4c66aa3cf597e1bbb509f5bb00d458bb63f0bb3c39a7773a7ba8803972ed443d31d361bbc5b3cd3c1570ad3c596a923caa0ec9bc21558ebbdb177bbb98b13fbcc1a0a0bb45403a3c67a698bbb409acbcb5e583bd8596863cde270bbdd17cb03baf6a383cbcc53abcb392653cc126aab96fe4623cc4bc2fbcbf45203db83b1b3d8faa283c6c3729bba8a2efbb07864dbc061ba23cbd93493bf6494d3dffe6c43c51d5d3bbd1581a3d9865abbc26d2ddb917d538bce237093d22e04dbce46a09bdb419e23b0a71e73b5ecb10bcc6967e3bc45bb6bbbe93383d7b3942bca069e53b70760b3d4ffbad3c10a948bca8098a3c65ff493aa67babbb9d335ebb9b8b20389cbc4b3bffd50d3c0800d7bc244c0e3db23ec1bd9286a33c8cb2ccbb3f1b8c3c240904bc7ec140bc6527acbc4aee4f3a416112bdc9ee40bce254743b13133a3cf096543c59239b3c95fe15baceec373cba1bf9bcde57963b81da9e3cee1b623b7f7149bb50e38cbc8d58c2bba58a99bad96ee13cddeb01bddcf146bc858f803c8f23833d5cf0ad3caeed1e3c39a3a23ce162a0bc929787bbe51bbb3cb71421bc0229013d77a6dc3c8eb3f1bba9b6aa3d4d523c3cbcf79fbc6818863c91f7813c21e88b3c004f9cbc271cf53c01b8b93b7ab9c23b32ad98bde5aa4b3b8d483bbd38085abc02bc1fbc19995b3d5681f7bc56b285ba4cccf23c525b4f3c0aac18bb40c2593df24663bc313196bc8ab283bcdd71243b2673d63cbe7e23bcb3c5a3bb040788bbbbbc76bcf400e83cd4763a3b37dafcbbb84a043d84a935bcccfb123d89afc43a434521bd572097bc5c75af381ca61d3c4e776a3c37f60ebb1f357dbb6271853c0439713ce8682d3d22d9793daa4361bb515b90bac21931bc53eca03caea0203d84179b3c57aaba3aee16d23b534cdc3baa72b5bb1a34b13b79d6c33ca6f8c43c6c2ee0bc21a0a6bb862b70bc90a6c13c6f4aba3c4a29ac3c058ed63c5caa6e3cb3ab3b3c3a6f85bd439d82bc3a2f77bc2dd05b3c4c47363cab9f33bc07fb9dbb51d988bc4a6d623b6cb850bcfb3db8bb3cca92bcddd62bbd747e523ceacd5d3b5d64a43b3f0e15bb83cbb33ce5f40e3dba051d3de714473ba36428bc3683e3bb86ba863cd8d9ad3c4b45053d36783f3ce9022ebcd6f7213c0ec2c83bf1054fbcc010723cb6d23c3bfd159a3c995d823a2c3b24bda58d443a44a6c53bb24c0d3da7c5ca3a635a2e3c94fb71bc90178b3c4872a13b428d11bc07f397bc7111e7bc42a598372df32dbc928cd93b501db8bcd10a8b3b8366b1bddba98ebcad7f0ebc9115f6bc99ad133e0177e2bc6bf977bcac81103d13014c3d9ef48e3cdd1699bd43d2b63b0b4dbbbcaaaeb8bc9d57133dcb61993c32d7593ae7af23bd9e0a273dd6b2523c14f867bd2a54ce3b3b7ddd3b36889f3bce0462bbec6a443be78bd3bcc41e7bbcfb4b5b3c749dc73c36b7d53cefc292bbaf51da3c84fd2abbb56cd43c88d774bbfd4e46bc23f77c3cce70123dc3b672bb9345773c1dd160bbd80bd13922dc7abc084548bc81a173bc3940f63c9c5d22bcecefc9bc0ec07c3c5f2ffebb1d0d3a3b3ac6f3bc3df80d3d3e4c98bcfeecf6bb749a673b36a7fdbccb5ee13c9afea4ba02ff3e3cbec2dd3c011c7a3de2e86f3c978ae2bb492468bcba86c4bc5d66923cbe82c63b7d4e08bcb698d73c491c493c0bb58f3cc71fbabc029c0abde50300bd57c32abd842249bc0aa182bcf40d0dbb28d59b3b62dc1cbc3438863d87a3d33d50c22c3c4aa509bb07f33dbbc89bbbbce7d2f2b9a7dbe3bcdeb8393c9a3a05bc78bba1bc87e693bc9b2aa1bb2ba4943c236817bd4046243df4cf91bc55e1353d33f449bc5c5b543d7b1e563b845b0c3d1a96a53baac59b3cca83653c3a4aee3b046b563a49a2fc3b2256b53a9213fbbb0fb1cb39328fdc3ec92ca8bb6d51793bc2616bbb05c5b9ba983947bc6f1910bd2703c1bc763c083c	0.5	1	2	2027-01-01 17:11:03.022806+09	2027-01-01 17:11:03.022806+09	f
2	6	\\x13c3563c64f451bc9dd22cbc226ee1ba08348c3989fa0b3bf5d9363c03fe023ddc08a03c6e2bf2bb1ac1dbbc0c7dbe3cbd9a1dbce49a38bc7876463b43c70fbccc8a5d3cbc3584bc3e13a83d1caf163dc7c5073d3726e5ba3aec2d3d0fa8883c7bc499bb3c6ad7bbf2b1fd3c3d01223d9919b43c9ff4923c8423063db3b3253de4f6fabbab67aab94da23c3b44b08fbb1addfc3bf73bc4bb704083bc2a063e3d36974ebc43aa35bc97c24b3ccd4708bd33c3debc944ff6ba9c8bfbbc8be5bdbcc093673d29b061bcda62b63a7e9ec73cf518713c40b9473c537a30bd29ca40bcbc0d173c2849c23b3ba463bc0f32113c5e66b8ba76c81d3aff38673db2f4463d49cc723d6250e0bb0250fbbc8ad920bdb0ab3b3c1e55d83bfe49d5bc41541e3babb22c3d2e938d3dfad6703c95c600bde07daa3ca4a0383c02aeb43ef7939fbc4418873c01a9053dad600c3b821c3ebbafe6033d034ea9bcf6488fbd3db22dbb64e163bc1c6d783be1a6903cc861e1bcf5a1dcbc730bab3cc501ba3cd7308c3bb040adbab4965bbda186e2bb5091f33b2ac921bb5b20613c8e28a13cf4f7913cad30cf3b8f2f3dbbd2a555bb071af83cee260b3d97f601bd6f1bea3a54f3a4bcff5737bc0c890abdae686bbc016f483d00e603bd944e0d3ce78e1a3ceb603dbcd982f9bceaa417bd94f89d3c2e06063d8ed9443c4cd3b4bcd2e3fb3c220622bc6e139c3d6c4c593a2b7bd43c5f1fdabb9888123c5f38863c0ed115bd945fdd3c7c003cbdc3a999bc8826c93d6aaad53c96eda5bcdce7583b4f7e5ebceec913bcbba9aabca8f2a6bce96ccbbb9f9581bc0cd67a3b6f52993c6625b93cfa34563c20d75dbc98f7813e6eb39f3c00a1593cdf8549ba79f01d3c6b93a9bc997d373ca1c447bc8444ca3db6e3543d8a42aa3b983c3cbd532f653c4c2805bcd23facbbe4f10e3c9d7219bc7c99113dd219463c8e5d76bcb221b03ca221bc3cf5299bbc534d89bc52f2aebcd0a1d6bb6e5902bc9d1a22bd5bc12ebdfc18793b1b98e63b50689ebc9d5d3e3bb5bae3bcd1f829bcc0b4f3ba0dcf943cf14ab23bc98659bc93f5013d58a8bf3c557d8bbcdce344bc8ee2f9bc9d8bd03cc849eaba206d51baacc48ebc4b2400be550ffbbc9cc8b5bc1f5f5cbcd72f94bb5ece3a3c2d1d273d97093c3c2b96dd3cfc264f3d588109bcf8b8ec3b592038bd6a3aa1bc12d79f3ced10053dcef9c0bc5a77243ca7be373c9d34cebcbab716bcf07581bbe48ae33c0b4fa23c6fd6c3bb2a2ace3c1eb3b93b5efa393de9385e3c65aa413db2bdbcbb8767f03c17712a3c941612bc97e4803c72db8cbccf7794bd95fef9bb41905c3c4dc23339ada65fbb879f4a3b7efe283cac3a913b7c89123c90892abda40e483d1a78663d4a8e1bbc0c7b0cbd85f153bcddd94b3c150a993c7fd9f7b9c0e53c3ca0b1d6bb2cf7fabc46eb013b8f1e60bd9ee99bbddda10abd15b1943c12d184bc08037c3a4f6627bbbcd6f53c0f5b50bc24dbb0bb1d470ebd377adbbcb83587bbabe000bdba3fe2bc860716bc8f2fd7bb864fb73bdb1d27bcd3aba0bcef8fe7bbdbd88bbc6bdd76bc6e961a3d5c8dd13c1b0e743d7d3826bcc960d23c0f97cdbb10aaab3ce16b303ddae3b9bc3bf6143ca8deb13cc0cbe2bbefc0f33c97d8863d01517cbcdf9402bba0b0c23c6816b6bd9560593c14ac2c3e9c2484bc772f2abcd87bd8bc26328bbc6082363c4de68c3cb74106bdd39c363d22a5dabbccb1e23a922f833c3218dfbc61ac053d7cfd213d8e41aabc2d107b3d7f89babb2b3190bc8e4d2fbcb7a5223c21e86e3cd561bdbc5c0c27bd2fbaad3b367753bb26fef33bfd17063d7f026fbddc37ba3b5cf9883da418213c3214083de6cd983c1afe08bd5fa0a23c76739abc8e90823c7e221dbd2ed403bcab58113deae111bd0cd9a03c5646c6bccc7b0e3def92e23b02dea6bb9a8cd0bb0d27bfbc067f96bc43b7d83b02955bbc2fba103dbfbebbbcb543593cf99fc33c012c783b3864efbcc4fe80bc24b35b3d8cac2cbcaab1a03c040db53bfa5d95bc88115a3c966495bc199aaabaed25543df62e523d7ab2c3bc2683ecbb1966b8baebb2c3bcb0dbde3bc5d2f13b0dd72fbb1f5701bdfccc8d3cac961abc9224fbbb26d10a3c02b2b03c8bfcb83bc9ae0abd1df513bd40d89b3c85c2d1bb6cd1e1bcaabe18bdd18e063dbcece13c62d161bd67a8dabcf96485bb5d7aadbbec7d58bde970373c62bb13bcb01172bc1cd81bbbc1476a3d409e2d3db5b5883b5fe2123d486f193dcbbf08bcafa8c73c911acbbc950a203ded6efbba92961f3d933ef53b0b8c7d3c5aac5bbcc754253dd5cd433c4e604ebc100d083ceb0bd23c8237133c0c0c67bb561ec53cb3d094bbe61c933c63b6e0bb87cdbb3c3e15293d7275cfbd4d209bbcf15f193af16e0b3d3d2f183d8f339ebb13a560ba1dd9b33b2b63373c28638e3bf6e9c0bc9b2e2c3df9a654bde40affbc610a2a3dcf5482bd27aa00bc7074af3cf3aaef3c5094b53cf021b9bc15d3b2bc4d7fe3ba6b520c3c563386bb55c6533c1f9fce3c3a2b7a3cc4b6b3bcba81ff3c8eceeabcc00ab03cb35789bc95af3fbdd9a651bca414e9bc6317b63bce57303c3589063c746e83bcdbe60cbc14cca6bcf934a2bce97f1bbd71054e3c5b5f71ba5d6f9c3d51dd213d32f187bcf4e4b0bc3e89c6bcd86f443c63526abde0be6c3d1a463abda094d4bc72671f3c56debf3c3fd528bce76552bc368bc5bc9e48eeb8d8ed233dc58cc8bbd9aa3b3d956994bb99b43b3de742b9bcbe748a3ab03c15bc905631bc7d43813c4b6546bcd18f663c180f0f3dc31b0e3d20f134bbacf0953c8544c9bb3caf30bdb3c3e7bca52e64bc5992a0bd856fa1bcf1119b3c9cf2e53b1643bdbcddf512bdd2b8dbbc67089b3c1ea64ebdc7b7b3bbbef8b0bcb206e1bc6f6400bc35cb0e3e5fe0883c0af04fbbcefe06bdd1e4ce3ac34b483cb4ff7bbcfbbea2bcfbce263d935d00bcf2db5ebd150002bdf64998bd7cf1783c46b66a3dae38adbc0647b2bab2359a3a81f13a3b6518e4bc4c0a573c40f24ebdfc6affbaf84b963cd1ee6dbdb29dd9bba9c5c73b58c560bd405db03be970e4bcfc02f6bb74b0913dfe9686bc2c6951bc771382bd3211813c279d26bc60802b3d8f33ecbc1f01843c58dae23c745cf3ba8738813b064322bce4c1c3bc75de4e3da1d4283c118d853d4e5327bc1b67a33cd8e5bb3c6d8006bccd739fbb6654463c8ce4163bc3e522bdc303b03c506d54bc8600edbb538b28bc743eacbc6eb87f3b9ad617bde60bb7bc090153bca6aa1f3c4f8f2d3ca6a3b43cef3f453dc2420e3dc1f80a3d3d0dd7bc3f56523cb610dc3ce242253c3e7585bc9f49a4b9622ebf3cc0e5a9bce90082bce78d4c3df9b5bebc7bcb71bd041d53bd3eec043db39c163b7cc6bbb99825a1ba73f0373cb01e0a3c68b5cc3c08f780bdfe2e2dbc311c393c996d3c3d4a54753c344c4b3d486da03cfd8cadbcde8a7d3aeeacd5bcfbbecb3c013210bd1160c93c4ad3693cfc4fc23c299b633dd9cf0f3be8ba2a3c0b39b6bc94eb1f3d9f0c323b12d4afbc1a43203cb613d13c74dbb43cc6d66c3d79a1f1bb7a942d3cd4836b3d7d50b7bc00b51f3c496a2b3d487d08be1708173b591cdcbcbd41313b4ca13a3e6637273d9803d7bc3867a53d29929e3cf6df4c3c934e02be27a5b8bcdc23e2bc8ff4e3bb26530d3dc944e93c04ff8cbca921d9bb55009bbde8a434bd7b28033d3703fabcf7f114bd1001d7bb1f7c81bc6d96ae3cdcb066bd80f6113de65e643c1dd3cc3a3c5a3f3d88feffbb4fa404bd0b8f40bc007efa3b3bc0fd3c51335cbcbe274abd9233053dc665053cb59591bb17c61e3d174fc5bcc6741f3cb44f763c2f64943c7ec7273def5e1fbc9f9f0abc446d7abb61153fbb83dfc2bb237ff13c77e56e3cefabf43c023e1b3c4549eaba7b54893cf657333d9e9d18bcbe4e593cf94718bb1cd2f1bad85f993d2be409bd489cd23aeb029cbce5bd64bdc61d45bc7f2c483de223703c539bc93c4f645e3d80832fbdfc27323a52f2123d5bcda53c99ad683c795962bb85151dbc78f4273df2a8343caa41e03d86b9a93db587e4bb5c78903a65d58ebc4967843b6992b3bc17209ebc6a87aa3c362814bc41b585bcab6e04bc823b733cd50e5abdf9554abdd59387bce70c6f3c0dd447bc368d13bdc160c23dfd9262bc0e024abb22e235bdd9d6c63b7538d33ce62063bdfd913dbca678623dc86f703d57f3453c744717bd7d10843ec6bfa5bb003197ba78b5a1bccc60c7bb55dc2abd1bac90bc17e0453c88594b3c	0.5	1	2	2027-01-01 17:11:03.165553+09	2027-01-01 17:11:03.165553+09	f
3	6	\\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000	0	0	0	2027-01-01 17:11:03.165778+09	2027-01-01 17:11:03.165778+09	t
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
6	3	6	6	3	\N	\N	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	\N	0.8581	0.1323	0.169	0.9299	0.9108	f	f	f	house	motorcycle	siglip-becc61cc2cc9	\\x01f900f40401fd13fdfc030d00f60b0800f02d1508f818fffefc061b0407fe1c03000401fffb070efcf80cf7f2f2f3ea15fd0107ff08e4fe0510fb02f702170a1c00f3f102f9f70820190cef04107ffb0210fbf80cece10ff4060df3f50516f808e80c00fc0e0c0501fd08190afc0ff3fafbfb17ef070af5f4f3041108f60dfbf90605030b00ecfefaf53809fc01effef7e602fe0706f806fb76090bf6f3f407f14008ffe70ff702faf90d04f10b07f0fbf203fc03d70800f8faedfafe0af6011211fdfd00070204ffcdef02f5fd0225021518f7fee8f1090af10907f1f9fa12040a130b1cf816010cff0aff00d3f605fb05fe09ff00ec0a1afaebfd0908fc0501e605e8e6ea08f804f812000becfffaf7f5fe020c01ff00f50306151ef90d030218ed070e06131cf30403ea0a46f9f8f0f4030ce60ffd0dfffa0610ff1c01f2f9090ef9f404fd0d13f40207f20004eb05fcf9e3010ff2fef8040504fdf0f9faf814ef0b0f06f3fd17f906fdf80204001021fcf8f90309fcf0f106f7fd010d07eff600f7f7f40912ebeefa02f306f8f8030f0d05121bff0cea060e080506f51006fc040509f50d0403fc090ff1f70b1514fcf4060505fa12dbf80ffc0410090afbf4fd070005fe02f713f106f7e6fcf9f80c02f202fbfae502fa1807e9f9f4ffea31e5f90d01f8f7f4fa190104fa17fbedf70504090215160207fdecef02d9f8030ceff0f20aee08faf5fd3c03fee6001206e80ffeecfae6071bedfb0000e602e8030cea01feeefff60121edf8ea0cf6fbed0409f908f5f31f071bf80b1002fb04fbe2070003fefbfff701fbfbfa101c0315ee02050bfe020ef6fb19f9e4ed05fb120607f910e4f9050e07180afafcf012f2fc0a141aff04fd1701edfe0d061bea0518fb0f0fc507f8075e12f32910fbb9fffcf71100f2fce1ed1bf7ed05fc00e3170aff11fae6fbff1506ea1c06fa101008100c11fefaff03fe0dfd03fa000618ec07fdfa0cf40600e6fa170b1224f3fa0d0408fcf719022532fefcf905f0f310f7f6fd0be2eff30ef3f031f8fdee0900e705171d08e3680506f202edfe0211	\\x380b09351413380504350a0c3f12113f422a47090a3e10124c201f45733f4d15144e1924	\N	[1.8, {"motorcycle": 1.0}, true, 107, false, null]	\N	t
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.results (frame_id, raw_label, arrival_label, concept_id, corrected_id, confidence, caption, embedding, embedded_by, needs_image, prototype_id, forgotten_by, encoder, captioner, corpus_version, finished_at, width, height, detector_version, is_thinned) FROM stdin;
4	motorcycle	motorcycle	6	\N	0.9978436764612252	a red motorcycle is parked on the gravel	\\x499d81a798a26f219422e222da1beea461a3751bb69ff21bb3a644a198a26490562162a7a72a769bbf239720a9a4e29c79a2749d8898060f3621c41d94982f255ea4b020de217ea23e9c4aa0f39c052cd126bea5229c59a86d1ef88aa11c67a7d22308aae5a50e9c9326ef204fab1ca36727c3a6de05e614eba64117452a61251129aca7569827ab1ca6fda05627e814be27cd986a8322217623b5a24937a5a861a428a46625781c3028bf25c1ad5da2a3a335a53824a9a90f1c581d802ce21dfca8bfa340a3e68cce202a271b275e23da1c33a1a4a0112180281a9ce3a65d9e499c52ab24a57e1d4bad4ea13ea502a573a27a9be126492b7916ec1aa5276ea81130fda3a29e75a3aa21701f95a337958ea8d49ea62ca5263ca49aa55c2304190ba5129ee2a593a87d220120bb284a1a811d5534ef25d4228e1571262da1e998cfa21a2c362a7d9d0aa5e921f6a22e94832521249b1d33961da8a99bfa2b3e23039cf625c6a6382534a8f6add9a489a112a30aa8b6a9119b01a7b01d46264ea598246124109986173da88c1f232439a289aabcac56a61da7a7a113a4f523292b47a4ea2bbe2599224c271ba466a191256ba0ba241a2566a60ba93ca542a4e4229f24cb28e325179fa42114a060226f2196264aa1011d7ea3d9a312adaba1a5207e286422571a6f9f1da09d9d9ea5ab2aa422fca951a1af246fa33524d524912685a460aaad22e7a6b4aaa82234a5d61e61a47aa360273a96da1ec19adaacee9ec51d81a5b21a52a4cf2886a407a8e21daea9c5a00128dda507a19c200d2408a8179c8e26111d35985a2ab7a4b62436258d2044a9771885adc3a07a3377230e24a2a265a81517a81a6ea4e2267e2302a1ee28b71dbb1e9b27b18d382a669e3523f1251c25ea1acaa094ac061812a5d4247d269e9e6d201f27e724d42211a4179855269526859f1badc1a4f52817a1b4a4e3a52329e4a40b28f6a8cea9c21c73a423217d1a939c7a26839ef52578a0ffa1df2765a537268a2021a8a425bf9e1e14662b162831a23e9db21b91a26128702aeca434a24d26afa83c1f9ca9e4a4f49c7618bba5af1c32216aa621241d281726fda2b99de423641fe0a5f7a1ce23ab24738e8024d7283b2606a6f01b98a51a27bba9288e0729f4245d9a1d245422772bfe293f164f285325fb24bd243915baa47522699b1d24c92843a883a76ea6f225fc2aff20f7205725f81f3923a5a52f28381f18a3372603af2c21839d7d299012451f03a5961dbda058a9761d5ea41d22e8a84126341c2d252f2021a9140ae8260ba40398851a15a54d29339bd99ef19ae627ef23312c4b24a5a3aba1b3998c1043a293214397c1a66a2a63273824eaa876177128bb224ea505223fa240237ba5641aeca1f22698a068a72f282a28641dcfa0d29ca59870a07020c2a23caa749c7225fe1a2a9b50a82aa0e5a503a277a5fca2c7a52c28b39af49a18250ca6f11ffd9e8e1a84a8602664245fabe00765abdb202a278a258ca51d9c98239aa81503dfa8b3285a2545a7429ce2a81fa95ca68190afa54a2568212ba34ca51126589bc11fc8a8b5a3b9a402219f99ac1c109e3c1c3e24d61e1b1400a3f225979d09951d99531f1da51c23c8a4d6a7c4a0dda458a4eda7bd98d7a41a1f02257424d62876a0c3272b9fca211ca655216fa5ab180c1e712014a71125a1a66ca9a49b8729ae238228ba2671238f1ca0a4f4a8321ced212e294822dc240ba686a69da438a63624598e3c1da9228c9cf21fb11827286fab1e999d21ff1de2200e20ffa2fc27239f151a1718439f819c5a24c1ad832058a1cc1c5e2f009c599866284922602505ad3ba934a44fa06aa6aa218da035a841a93fa87ca8b0232c9f2ea560a4579d16a7b8285229af9c382878221321bd9d0d269e9c4724381e5e265ba0929cd320dca791a10295f2232b2697a7b1208ea64c287523d9a72a183022cc2109232123d52895225d200b9fa1989a282ca5bba342a812a6a018451df724c9226a2ac1a337a5192782a66724d29302a13f22c91d4c2b102c79a8471a622510a461159da895a108a07921921720a8f59c29abbf2779a6c7247ea80928249d0f958ba4eca24d1211a99e1f0e254920a0225a1774363e2458a0bca282a3a29d52a22828d31a	siglip-becc61cc2cc9	f	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 17:11:03.061261+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2/c8474ad2	f
2	coffee	coffee	2	\N	0.999931291255928	a cup of coffee sitting on a wooden table	\\xf3931da929211da06726ca1c56242c26991dd4277d26149c9e10f0247615d31a3e98cfa4e426169c6c27929e8b95fc1d4222c398c5201e199622a92535a08d2566169aa630a51ca4bd9fdda4cda1242516a4ec26111d1322e828d1278425a821818f74217ea15629561c4a9c3a2487ac5fa56fa89ba8b6a8f7a4c6a3432818a6d0a4429e7e213fa45b902e249b23521a42a6ec1fb089f723dfa73018803769a7312415152d1d129ca221c7ab2aa43c24431b75aae11b9aa2f8a1c824a394291725195fa054a48ea04722489cdc1b3a18ec9ed7288f9c0625159d62a1e8992725e19eac10d8a589a0659f5a0486a1cb259f2407a9a62486a057a10aa654a4e6a5802d04a053a3bf1621a3ea2373a1401c639788a8632d5629b922eca97d26c5a315ac4c2667a411207f99d6995b2b2da6dba66533ff1da61f351179a5dc25952160a12a2bb41b4324caa2989e919ec627cda38a1c719f64a157ac6f1a832a17905622d0a3d5a07a188ea4f21a4c21639973234826901e0c27cc16bb9c8fa36b9c3321ba1bb01d97a8329d0e246ca2b9a23729329c972674a612245e9f57a43e2b412017289120da18e321641150267aa1a69ab2a19e259925ada43a26349ffa98a91a05a41c2611a50503a623fc9dff171c9e9aa1cd2258a0f6a157a8929c0c98ad28f6249d24f329bc9d14205fa14129c408bc1403963224a89e511c4e9d229d96a316a53c1578a49baf7519e0a299a6cba923a8d39ca1a1011bc4211eaa5ea021a617a07d227e1d0cac2f1d2e1531a8b8a79224c6ac8528c11f58a77f2110a80b99f11c06211322e0a48f2d1ca26c1eb1282ba40d2454aa539856342e2319a2452014a803a31ca762a7559e3d22f5a459243ba8c99b74283a20baa56924b294e8223c2193210da327ac92a3f9995308c724c2242b23282619288a27289c29a214a668a6101f3b2f61a452262ba9bf9816a9e727f3a59ea4d228d328252111245c24baa0e226c3a48d26c425e2a42aa817a1361c6499dda32ba2e0a2dba175a60029519dba9fbea1ea21fa1e1ca218243220b41b46a3e2a60ea6922898a896a5cda1a616ed211025959625a0811c621667285929dc26a2218ba4e3239524a6a0dca6f5299113f3a0d6ab6f2094a80127372831246e2830aa4e21a91f0b911d2c53250d9fa89fc79ae025bd13050c272a0f9b6e266c25932448a6739cd99bfea1059dd221c59c60a51fac352459a8841dc321d6a12d23518d17237ea10229da2845214a997d9f6ca211254d1a6a2a27269f9ed3285ba5ef8ec7a14a286fa24ba8111f3c1f86a0f51bb39dc52912a22b1f5c28702545a2502450125c9df29a82025e1a6f20b8a672280aae1c25669e612420a006a261a57f1293a807a2a31bd121a522d924b090bf21c9a7b31cf724111b4c9a67a4139ecc940b270fa838a20424192c7025f720152503a53d9cd92509a10928e5268e9f562de32100a5312410245f24e2a4a927ce1d161ec5ac5d1adaa9d0a2fea0dd2abca72e9496277b22c598ce2a1aa3b2a41ea42419b4261ca11e9d409cb6a34027d419e79f2228ada1982825160aa9b9a47c05ed2054237898ea9b2c248a236b29cf2b0a9b839489a107250529d924d515911ee21eac9d8a1d1f26282601a7359d81a30d26d2256125b4267523dd212bac15a4b9a3df22b2219da1f09c47a4131b86a2c29d96a45fa99422ee1a231da8989e257828e828391a43a11c9f36246f252a28fc2170a11021461e78a29123e719d124131422a924122d1e6a285616732190a359240c1d8ca0c0a439a7310170a1cc1ec1a5581c8bad75a474a0b1a79d3014a7c0a38428602a7824c9acb71ddaa5c5a59b28cb24cf121da93829962240ab731eec1efc1c109b231a9ca6d9a3da223d26ae26969cd3265899a326a79b32a2e8239428969bba23079b880ed7a342a29da3b22713a14fa6e623f19fd0199ea77028c2a4b79f3d1beda70b272895f821ee26d12b7f23149f41a324a69324341e42a0bd2649227e24d1a555a800a856a949a215a46898df1ce7a0322c9d2e66214d98f099dda5978f1fa7ce212aa00ea59fa4099da524bba822298ea4af2950a2a32ab11a63282d1dde242c23721fb312e51fab15d99f5e0ee436419dcb1b5b9bce953aa281a808a64220	siglip-becc61cc2cc9	f	1	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 17:11:03.061261+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f
1	cat	Tom	1	\N	1	a brown and white cat looking at the camera	\\xe12223183ba5029cb599701f9e9c909f052243a7ada6b08e3c21f79dcf28eb1952a145a2b193f11a8e28d9a3ba223699722500a887240922329cb821baa4d6a4309fbf9f34a8b9210ea652a4459c019fd221072850a31da66d292d27dc874e21f7194eac31a8869d89a29614a9a589acf6a798a7a42090a4ada74b24a424e318f9a3e39b3c11c598e39d7aa6c0250a246fa66e181e9aad2361227b22bc37a7a7042813163d2094a120253aaa6da3c89c722575a07726bda152169f8e5a288b8d73a07727cd1ff29ab920f6a35887481b3f2754a5639f5da5f118971e8aa7282692a3259e5c235d2628244421a2178ea4651fa1242e220d2170221b2854a1a2095730169f2c283aa3321912a20fa5fe93919ec6a1f126e5263a95ec213025e8a085253ea42ea065212a201d9cc8a1991fe1a5ad3453a1dba0d61c601867264325cba54da75d2a9e22761f3a9f0b285823391ebe2741a28623199ec6985c27b994b0a177a146a0c3a949ac29a5c72000a1d4a465280dab052399a21ca372254ca7cc1e751d1f24afa113acef949d206728401a07a4109dc31c53228b956611dca84521c218829f42a8d425a7a26426cc19a4a167203d9813209820a6a9eda4f11b40a441171a2253a06699839705998f1dec238f23a3a2381e0922d99c481eee9fde24a51ac22499976229e22300a6fd22ca241623040f481d539e599fda22509ec9a6601dea1f551aa9a6c6201b9981a42c9f83a598263fa4a296961655a81c2459a3b5a665200ea44020371deea4a5a3aea6c290c7a1021f84289aa542244099bba3b328681e5724a29b44266d1d4023e82459a0a329dbaca422403457251a1fbf23fe9afd95121cb99e39268124f4a3eaa11122721afe99d61cc3282c9c20a0f3a28e271803eb232aacc7202c23eb14f325e7a950271ca33a193f9d30a1cf24951a5f0fd0a407261197502007992514f2a6c5944b267b2cdc289fa11b9777a23b246e1bab2297a004a5321e02a4881cd7a7cfa2e2a865a1a31abfa8cfa0d29daa29f816761811a13727868de52758a3551f742488a77ea5fda1ca1daba1eea0fd1df4a7bd1c4323a9222d249b21a40297261f275aab288cdea168164621df9c5d9f402de6a113a078a8a424dba01328e623509d4e161da7fea47c9f2318a7279e1a8ba3739dd62850243e259a20ad1c36ab5aa6fa244a20d1aa1d95701f2a231a28c8a4e49c7b264ba8311eb39c341d44a0d3a8751ca3a5df9070a5c8276024b6a3a5a6269d68a47ba49b22a42981242fa08c125f25a090692157a44c919728b4a2a4a5611d9ba056aa1322c427a01f8720e8a0c9260822d223b2a71ea3c21ce71971194f228ca084a96c25c7244c19db22ef249da5f49112a5b1a08996c1a41a23809e509c662936a18ea0311ef9973f1e2825fd1ea127c40d01a3ad229f9ee62c6e1d2e23901ed093dd14531dda9f5725ec206a1cb4265f27062181267ca8b2216ca148ae4b28311fa8a95ca35e258ba44da61a297928e0a097a29628e69a30a290a137a9259d23a35e20dea4659cc7a1dd20db28932256a5bf2a692950a4b72731a090a275a5d624b39e78a1d1a07023ab288ca64e031c1de2944fa4e9a8249cf99f8c23a02481188c1803214524282603986519ac9dd89d4b212ca0e522711fe525c6a94ea0a9997899d019a1212a9e9816699e1b2be218e42259aa020193203b2c2a2949a58c26cc20ca240f1d19a67f248ea11b22a6a2511d92223b2477a42a2801288ba31b9ea2a04a25e49917ab19123f212ea29d20e925221c05a604a2d41ec9a7360a9e15d41e93aea9a45e203d9ffa30fb8cc11fb90cbc0d2728f5a05026f9849024a7a30d23231f52262ba9b9293e9d019cf29ba39f6fa5d9a628a4ee256326042971a5e4183925e49c0720f2a516a2a925ea2be4a44d26671ea9213fa44d9c6e99a79d5823f09a1b232402732afa98d224162825989e9c991f672340a01d994924562a2725b4a45189b2a6ae254c1ae023bb13aaa5029aa39b2da2718d2b193fa5ed9e4b2153a623157a2bb52e761df0216028faa2b921e49a411885177223db220ea0ed21a9a67b9de7a67820c0a7d2a8051e91a467a8b214381db2216fa70f1bcea36e211b9e7a37b71d59a7359b03a50524f92014297924	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 17:11:03.061261+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f
10	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 17:11:03.288697+09	160	120	none	t
11	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 17:11:03.288697+09	160	120	none	t
7	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 17:11:03.288697+09	160	120	none	t
8	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 17:11:03.288697+09	160	120	none	t
9	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 17:11:03.288697+09	160	120	none	t
12	yard	yard	9	\N	0.6	a yard	\\x		f	\N	\N	none	\N	0	2027-01-01 17:11:03.288697+09	160	120	none	f
13	cat	cat	3	\N	1	a cat looking at the side of a table	\\x5821701c6ea551a01e1677206399ca9f7521aea7bea57314941efc1f072a3123bc9d5ca2661e9820552858a11f24e197052618a660240823c69c4b21dea4c4a6c49dbc9d32a82a24faa684a5e1992d9cc120b127bfa32ba5a32870278212a6213892bdab15a859a159a1fa8ed5a54cad5aa692a4842328a722a740257322321d10a31a9c01115e1d429b00a6dd247321c3a6bf1fad98cb24bf1f7824b737f7a642279b8c521c64a476273eaab3a10c983024cba0bf257c9e9118e096ad26319e15a23726492205a0571de6a2d709831ff82647a39414d3a6291cb818bba7f422e1a5499eda24a8288f244820151420a66f1e98233e21422334104927f7931b99563040a0fe27fba3f01d73a4bda4069a3d98e0a4b7273d27699c76241a26009c2c2584a4f7a30a24961cc09452a52b1ce5a5a734d0a14da46915d121ba27aa257aa5f9a4e22b532158229d9ed128b1245b1e23279ca11f215d9e0a9b6f26b91b29a28ea07aa29aa935abcca4361c5fa115a54728c0aa7625dea33ba37726c3a5331e38987b23c6a3b8aa1f9ad221cb26891a9aa20b9558235822ae10519caeab7188379be29556a814269aa2052556212da4192174a0471bdc2186a944a53b1c27a47a891a1d2b9d40a02899c098ff1ec01eab21e1a08021f623c217341f2fa1f8250f1f0024e89c5f29c920eba64424a1243b234b9d3e8c18a0ae9fb521aca1e9a5e41d3b21661c73a81b23ce9e6ba5ed9e64a59227bea4de8e9c1a69a84924bca30fa7a11eb2a5f020d7210ba49da4dfa4dd9aeaa4531c2e2840a54624079dd8a3f82a0e1d2d23f19c1422831a1024b12335a09c2993ac2f1f6c3468247f1ce525ec1c4219cd1d2c9e6725d7236ca57a9f8a218c1d332048223629cb9bcb9ab5a14f27ae9cec2497ab6f1f1320159542264ca9fa2574a4129aab97ff921824b40dde1d27a4c926cf9aaf21789c4c9c0ca7d1a17b27162c222714a558196ca51023041e5924caa09da55b1fa1a598208ca762a29fa925a4121c45a6d69cf6975e28391d4c0b76a21728f194352854a1b020782267a8aca3ee1c2b21f59e9fa0969ff3a7f61f1f24fb2280215e1fe3886227402641ab69183ba1231cc81de5998d94882d10a4bb9e3ea9fa25c997df27732541a0fc14a0a755a4b49b068bc620181d889f93a0a328ce213b269f20869820aca2a622246022f7a925200f1b9a2173278ba3aca0ac2623a8741a29a02f1df2a142a95c1820a6f59bf6a21627b92478a486a5859dc6a4bfa46121ca2b7724621f1c9fd6248196241f21a27516972825a4c0a6cb1df79621ab8c1c8627d022ad9984a13726151d37237aa6729f2f209920c098582365a17ca9a525b024b8194f211c242fa57311e7a5bda11a954da3421f48a0d11bdc284da070a160228d92c20f9c261d1fdf2605195ea119212d9c8b2cdb194322b222109d5c9735991fa43825bd22ed17a32913277122da2615a815223fa08aaecf26af1f54aa47a4fb256ea55ca7c828ee281da103a10028ce9fa3a3f9a22ea91c9159a5211f5aa70da005a40c246d29d4221fa6cb2b3a2935a4ec2858a35ea0e0a54e24709deba3359c3b249a2600a52793b01fc21dbaa5fba7a618ad9e84200c232498a3158424af23a926f99f3a1c3c9f58a1441f68a10522b11a4a2503aacb9d841f5d9c3806b11fc89d97973b9e36296d9a11246faa021d091ed42b36295ba51026a221ee26511937a5be21c59dcb2317a1c1209521032575a42a249b286da4189ea5100724c09d67a9099b39240aa303162026162083a41b882c1f29a8791cd9223a216cae48a6a01f0da04231d81432217f956094e827e7a2e725829b1325bca0f620791e2b27aba82e2b6d89d29c03a02c9fc1a688a63aa50126e426282909a70614582528a0e819fba6c2a09023392ad6a66926d71c4d2369a59099548f129ae61fab9af421af1ddd2a9d9596244928d116d89e2419582480a2c19f0424082b9425d7a4f8a1efa54f258a97782477173ba4be141394faa24e9c4d1a13a62399302303a72218262c172e29218f21bb272ca08621119852200f2153225f19059fa01e16a6b19888a7e922faa62ba98a1d8ca6f4a7b0118a1c581f45a7f91d98a3f022241648374514c0a7f49617a75724671c55294023	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 17:11:04.17897+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f
14	cat	cat	3	\N	1	a cat looking at the side of a table	\\x5821701c6ea551a01e1677206399ca9f7521aea7bea57314941efc1f072a3123bc9d5ca2661e9820552858a11f24e197052618a660240823c69c4b21dea4c4a6c49dbc9d32a82a24faa684a5e1992d9cc120b127bfa32ba5a32870278212a6213892bdab15a859a159a1fa8ed5a54cad5aa692a4842328a722a740257322321d10a31a9c01115e1d429b00a6dd247321c3a6bf1fad98cb24bf1f7824b737f7a642279b8c521c64a476273eaab3a10c983024cba0bf257c9e9118e096ad26319e15a23726492205a0571de6a2d709831ff82647a39414d3a6291cb818bba7f422e1a5499eda24a8288f244820151420a66f1e98233e21422334104927f7931b99563040a0fe27fba3f01d73a4bda4069a3d98e0a4b7273d27699c76241a26009c2c2584a4f7a30a24961cc09452a52b1ce5a5a734d0a14da46915d121ba27aa257aa5f9a4e22b532158229d9ed128b1245b1e23279ca11f215d9e0a9b6f26b91b29a28ea07aa29aa935abcca4361c5fa115a54728c0aa7625dea33ba37726c3a5331e38987b23c6a3b8aa1f9ad221cb26891a9aa20b9558235822ae10519caeab7188379be29556a814269aa2052556212da4192174a0471bdc2186a944a53b1c27a47a891a1d2b9d40a02899c098ff1ec01eab21e1a08021f623c217341f2fa1f8250f1f0024e89c5f29c920eba64424a1243c234b9d3d8c18a0ae9fb521aca1e9a5e41d3b21661c73a81b23ce9e6ba5ed9e64a59227bea4de8e9c1a69a84924bca30fa7a11eb2a5f020d7210ba49da4dfa4dd9aeaa4531c2e2840a54624079dd8a3f82a0e1d2d23f19c1422831a1024b12335a09c2993ac2f1f6c3468247f1ce525ec1c4219cd1d2c9e6725d7236ca57a9f8a218c1d332048223629cb9bcb9ab5a14f27ae9cec2497ab6f1f1320159542264ca9fa2574a4129aab97ff921824b40dde1d27a4c926cf9aaf21789c4c9c0ca7d1a17b27162c222714a558196ca51023041e5924caa09da55b1fa1a598208ca762a29fa925a4121c45a6d69cf6975e28391d4c0b76a21728f194352854a1b020782267a8aca3ee1c2b21f59e9fa0969ff3a7f61f1f24fb2280215e1fe3886227402641ab69183ba1231cc81de5998d94882d10a4bb9e3ea9fa25c997df27732541a0fc14a0a755a4b49b068bc620181d889f93a0a328ce213b269f20869820aca2a622246022f7a925200f1b9a2173278ba3aca0ac2623a8741a29a02f1df2a142a95c1820a6f59bf6a21627b92478a486a5859dc6a4bfa46121ca2b7724621f1c9fd6248196241f21a27516972825a4c0a6cb1df79621ab8c1c8627d022ad9984a13726151d37237aa6729f2f209920c098582365a17ca9a525b024b8194f211c242fa57311e7a5bda11a954da3421f48a0d11bdc284da070a160228d92c20f9c261d1fdf2605195ea119212d9c8b2cdb194322b222109d5c9735991fa43825bd22ed17a32913277122da2615a815223fa08aaecf26af1f54aa47a4fb256ea55ca7c828ee281da103a10028ce9fa3a3f9a22ea91c9159a5211f5aa70da005a40c246d29d4221fa6cb2b3a2935a4ec2858a35ea0e0a54e24709deba3359c3b249a2600a52793b01fc21dbaa5fba7a618ad9e84200c232498a3158424af23a926f99f3a1c3c9f58a1441f68a10522b11a4a2503aacb9d841f5d9c3906b11fc89d97973b9e36296d9a11246faa021d091ed42b36295ba51026a221ee26511937a5be21c59dcb2317a1c1209521032575a42a249b286da4189ea5100724c09d67a9099b39240aa303162026162083a41b882c1f29a8791cd9223a216cae48a6a01f0da04231d81432217f956094e827e7a2e725829b1325bca0f620791e2b27aba82e2b6d89d29c03a02c9fc1a688a63aa50126e426282909a70614582528a0e819fba6c2a09023392ad6a66926d71c4d2369a59099538f129ae61fab9af421af1ddd2a9d9596244928d116d89e2419582480a2c19f0424082b9425d7a4f8a1efa54f258a97782477173ba4be141394faa24e9c4d1a13a62399302303a72218262c172e29218f21bb272ca08621119852200f2153225f19059fa01e16a6b19888a7e922faa62ba98a1d8ca6f4a7b0118a1c581f45a7f91d98a3f022241648374514c0a7f49617a75724671c55294023	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 17:11:04.572704+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f
15	cat	cat	3	\N	0.832	a black and white image of a cup of coffee	\\xde18a5a68120da20de255f202aa49ea28ca1d1127a20b3a2ce2206a51b9f081ebf1fe4a25528798f5c15be1f75a225a16fa37da059a3439fca9f4c270ca4222366922f251d202ca5809d1aa42c2006291b9d59a88626fc2012199322202731aa4a2a21a1c1a1be2a9ba3a223bb22b1a1732358a4a9a38ea51292da18f8205c130f272fa595242499101ebb989426cd1a87a29124a2234324ac2662106a37219a49212da96f219b9b631de128e3257ca51121e020c1a15c27611629107a2a449320a7231c0a996c0fc51cbc287d9da19d572358a7afa11aa864283d2583a6e41c0022ba9c709a17a0b5a15d247fa08f2463192e23d925ce23aa23df25c404c2a36130a520fda0148e2d213ca0f0a2fca46ea4f91f4b29f41e41a6831d11281023a12c80a8ed1c85a44d2457a86c255999dda2a3329a206d9b32a6f02a93a05b1b6912b91d102aeaa30d95a4230b1f33a4279a3426f621819d3ba92fa30c266f2389a6c4a162999d17b5a865283913861d3da8712071a86926f72429214124e7264d244a2851a911219fa8b1a1fda65d2459ab1728b716c7207aa12b21ee254d2d14a24325c79c4fa9d8983ba82728259caaa8d3a6879d3026ff1ce49d269e822681a6d72596188a23db1df0a7fe8f382665242aa97b12aaa297a3f6a8e4243927aa1b4d9950235628062893230b1fbb202fa3f08beca51f26759e189db02426232625a7a4b624560fd6a87722d4a9b027e59754a5cc2c5faac421e427c19e09a5661f1aa7ce2673a7c8aa05a23a9f732067a9bc2959acc1aae8a44628e39c8ea052a338248c177c225fa2b3a547a013a2382366a6e9200c29b6a78b349c1ce3a7f92020a07d9a81a430a2a69d3728501ed322699e3324101c1c99c79e112574257627aa25d0244c2552a4c12167991c21189ed2a48d1e8b1aeda1e0223da2ed9fbb1c5629072010a72f22e127a49c982789a89a28b4a496a776aad82348a8910e37a623202721c69dfa2439a3749e1424a22470a5dd24ec9f921c17a07ea719209d24741776a16620a926c8219b90461987122824b92076a87014a0a19ba619a5cf200f97889f6b24e996d4254fa0432790a25a2c53255aa5a0a66ea343a2f6219d9d3ca94e2464ab66a028a3d6a74b9737244da28a14fb9d591e571a9a2485a15525139428a4fd20c82658a4fa9e6217fb9ddf15dca54ba121aa0822472253a35c287022b823b518d59e2f9ff0a04f9e2f21dd17bd9adfab1421d224cb20f324a91bd0a6b41d40a5e421c0a4c621c318b1a8612188a016a32394b224aea9e52c5421479953892c218aa107249b209121279e1da69c29c925fa26b1a371a62da2e50331264ca1ed1d47ad05231f1c389880a54da481a8d51a77a535278628ed1a53a435a1baa8b92a15a4b11c7ea06fa8822183a1129cc627652842a2339d39a0522583a38c9fada204932c235ba63a2598a3c18c699fa9b199a446263f9ad6141e27d62033244125cba1572180a184a83da4b79e77277c248a1ff71da2a154210b211525869994a87da11aa59da9d91205a41c9ea526129e831c24a48d230fa2f30f9fa81ea735a3339249245fa5881bda1aff2501abc728f4231aa47fa0f8a28aa7a31c83284e9c51151da75ca6239e719fcda71e1e33254d1ff023e2a435a5561d2b2441245ca3df1a259971a60ba04722ad280ca0fc23bc21c81f821e322209a7dd2d95a199a16ca0c8a08ba820a46f289127910fe996c5a7282b3da0272816a6b51c20ab481dcf174fa9e29db1171daf34a11b9ad0a036278ba3378c9c23112a589e37a35394c6216fa6f2acb9a73026ffa54f2e4227b11d66a02426e4a6dda1da21bd1f2ca62ca27ca592a09e24801fd0a82dae8789dda33090f7a9e81d0d134a2bd1244021b2a4389e93a45e1bee1fbc2403a5599d9f2a411e71a968a429a812a68e990a1daaa74822e29e71180a9cf3a5d096c31c2928dea4f0a1f0211a295499e727ed225322b12830a4cc2213a700ae7e2421adaa28dc9e13a94e2395a4e9921da61d21341264989ba2c823062e6ea5ca16bc1d1c26dc1f1424d313531dd09f1924721902a56825bd1e5f28b4a466249ca449add820ffa620a33e225aa2399fb29f5aa625a18e162d20fe3652232b20f51968a90da4ffa2b2228724	siglip-becc61cc2cc9	t	\N	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 17:11:04.572704+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f
3	motorcycle	motorcycle	6	12	0.9999962002877875	a red motorcycle is parked in front of a building	\\xb62290a267a10b97620c6018b72118280025919fdea6f425eda0c5a1341a7ea0ec2222a4412db5283e2829976f294524ce9cbb9eee271029a125982431282e29d89f538de5197e9ce71f229e1aa4f02975a2ada15e2242a8f6a6b297dca7efa53d2b0ea3b3153d2689233e2284a906a2b820121e1da38a20c395ee103a2b382a962b039fdba707a9dd21c31eaaa6f31866296d2c872306a85425c521a535fda439242d286318f1991f284aa57aac6e991fa3c31b85240ba7e5a65825d025621c6a95ddaa149f9d1f0e990923092590247a1ee999ad9ac127592810a8511728a5bba154a85ba3432a1fa86a20d420eba1cca7bda8f02430282722a7a5df2710a1e12cca12a426d19e94203224afa8eb26e0a9cda4492ead262fa5c71af4a29ea055a538a55b9e0da4d71bcb24c925b222efa21034fe24cd224c92f0204da5bc213ea2522ea72a521de2a9292329a0629d7820cca08d283122b3a38125e125d9a44aa478a5b59e13a011a976a9c91b351ff3a4f3191ea750a19e97a624921dcca21028fd255ca427a2cfa7842652978b9276a401b0d8a7aea5e3a2a19cd6213929e021ed26792a4ca0661fc1a90aa5ff24292808a62421be2172a6b6a00c9c1c2712251f9e7126ce1dd029f2220d2ae69d8327542191a0072467a4a4acd09fe5229e09fd9a551a48218a1c942054a9402a342bdca064a8a0a25f22c824bf8fe721b69ed8a70f1801abdfac55a8a62427a4e0133b99af2783a2879d72a8dca63a9c07a812a7b0a0b99eba1d39a105a53c9f5fa4b7a3d5288c26a02b32a193266d9e5d258329cfa5a8208f25169f9e27372ce3a315981626b1adcb22653121a451a1c4a65aa4b421672432a8b529d59e16171924f9a62d28102952a5d92bd49d82a47aa115217723eba538a96e1d9c9aa01f312878abd21d482c09214128c62448a81525d4a41524e9a81fa08b288fa8072532a67428151f379d849ef9a5b4a4c61edda28628dea5ca221d26c11b7ba708a4de2a65a10625a81daba4d122aba45595a12a912a1ea6649fc3951ea6f71e8f1f7f990ba86e24d5a0d99f57208625c81d55a8a0a8df248e9e0fa7c6a834280f270fabd5a62b9c6c9dc4aabc219ea091a3df98522b6d29461c9728cb2846a03d2659a60029db97fd28aa1fec23dda22b291e2273a2402090269a20389b2926a79c9924069fde2549297caed9a4cb105b28c128f29c05939f1dbb21731c07a66129a5aaf8a7502913ac05a07c257d27ad25c9a597a51c976320329c9e227526d1239ea5fc2756a780254ba4fda98da249a7b11d832134201ba467a036a512a5dca870228b93e32c0f2940a487a534a6232253ab662bd2a9a5a6fb20ff2547a193a22ca672871f29449edd29a39cde29caa55414aaa08ba10a2433a2342378287128a899b0244a9e85a93ea721a305ad0ba5d924301feaa598a8dea6d82475aa9e9d88a508a703a076304724809a38a877164222e0a316a5362903a0f7aa10a8c2acc823562b6aa59295d214d81921a7b82278aafb97b2246fabcd9e3e1e06ab831d24a7b09f8e2c35a48ba211ac092435a15c2962a7202417279b970a1c12a11ea6772a47212c2c3ba11b25df2534a0fc9c3322b71817a98025a3a2689f44a162a5fe1bbfa8b8a598a2fd206c21a5252a2a72285828b8a69322e1262a212ca4228df9254fa510a4642af6a58eab99aa2728b518de8d0995c0215120662608ac69a1c921e329ab235a2a03256ca5ec13ada65e2682a84b264f2312261d2b7e185621b2a5ff2890197fa502218926a725672b8d9f6d215c2bbba5fe205b2944b0b818e1a68a19d5313a29b8a62b2df524672212b0c5a511a7209f6b284a2768a4c99ed8aca5a91928d0a7a8a8b89e0ca4752536ab902823236716fb2900a025a804a2d41fee27e2a251aa2a282b208d9cf6282aa6fc20b223a3243e29fba055a0d39bf999179e8c277723a527da2052974b249b29c5a0ca22c2988f97cb2c4fa89516e0a426ab29a2412a81234d26f32a7ca9911198282e254523139be9a04029a521022f4e2d249f841477a4231c9da5f1a45425a1a02ea423a09a23d0aa53aa3da478233fa29ca8132e15a3509aafa9371e9a2619abeda1142b832b3022baa821342e9dba940ea53b9e57a985a42f225b22	siglip-becc61cc2cc9	f	2	\N	siglip-becc61cc2cc9	supercap-59d6ddb1271b	2	2027-01-01 17:11:03.182391+09	160	120	detr-d4ddcac57ee8+siglip-becc61cc2cc9@2	f
16	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-01 17:11:05.737503+09	160	120	none	f
17	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-01 17:11:05.737503+09	160	120	none	f
18	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-01 17:11:05.737503+09	160	120	none	f
19	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-01 17:11:05.876867+09	160	120	none	f
20	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-01 17:11:05.876867+09	160	120	none	f
21	yard	yard	9	\N	0.6	a yard	\\x003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c003c	none	f	\N	\N	none	\N	0	2027-01-01 17:11:05.876867+09	160	120	none	f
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
1	a97d350e7a2dd3bb73344a46cedb7b74355bb09f867213ca9548867039696c4e	2	t
2	51252e703eafb800fd6f594919896caf21d17342a515e125d8d5b2cf696054c1	1	f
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

COPY public.source_states (source, timezone, gap_s, accepted, skipped, dropped, last_frame_at, last_heard_at, error, began_by, things, clock, finds_everyday, is_shared, named_zone, unplaced, position_error) FROM stdin;
yard	\N	300	2	0	0	2027-01-01 17:11:02.520706+09	2027-01-01 17:11:02.520706+09	\N	\N	t	\N	f	f	\N	0	\N
gate	\N	300	7	0	0	2027-01-01 17:11:03.260511+09	2027-01-01 17:11:03.260511+09	\N		t	{"run": [1772452800.0, 1798791063.253579, -26338263.2535789, -26338260.2535789, 7, false, false], "skew_s": null, "stuck_at": null, "may_expire": false}	f	f	\N	0	\N
north	\N	1800	3	0	0	2027-01-01 17:11:03.94974+09	2027-01-01 17:11:03.94974+09	\N	\N	t	\N	f	f	\N	0	\N
robot	\N	300	6	0	0	2027-01-01 17:11:05.863467+09	2027-01-01 17:11:05.863467+09	\N	\N	t	{"run": [1772456400.0, 1798791065.856558, -26334665.856558084, -26334664.856558084, 3, false, false], "skew_s": null, "stuck_at": null, "may_expire": false}	f	f	\N	0	\N
house	\N	300	4	0	0	2027-01-01 17:11:05.981358+09	2027-01-01 17:11:05.981358+09	\N	\N	t	\N	f	f	\N	0	\N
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
1	map	0	13	0.95	0.006	1.3	0.6	[[-0.463, 1.3, 0.307], [0.459, 1.413, 0.7]]	18	2026-03-02 21:00:00+09	2026-03-02 22:00:01+09	6	[[13, 2858]]	20	0.59027	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	\\x000000000000000000000000000000000000000000000000000000000000000000000000	t	f	t	\N	\N	2026-03-02 21:00:00+09
2	map	-16777216	14	0.95	-0.293	1.54	0.781	[[-0.348, 1.54, 0.723], [-0.241, 1.601, 0.84]]	19	2026-03-02 21:00:00+09	2026-03-02 21:00:01+09	3	[[14, 1722]]	23	0.08621837745347943	\\x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f	none	\\x000000000000000000000000000000000000000000000000000000000000000000000000	t	f	t	2026-03-02 22:00:00+09	\N	2026-03-02 21:00:00+09
\.


--
-- Data for Name: stored_things; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_things (id, frame_id, concept_id, named_id, prototype_id, captured_at, seen_at, confidence, box_left, box_top, box_right, box_bottom, is_verified, source, raw_label, is_confirmed, verified_by, part_of, is_added, moved_from) FROM stdin;
13	12	8	8	\N	2026-03-02 21:00:03+09	2026-03-02 21:00:03+09	0.95	0.86	0.45	0.94	0.7	f	gate	person	f	\N	\N	f	\N
14	13	3	3	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	1	0	0.0006	0.9142	1	f	north	animal	f	\N	\N	f	\N
15	14	3	3	\N	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09	1	0	0.0006	0.9142	1	f	north	animal	f	\N	\N	f	\N
16	15	3	3	\N	2026-03-02 21:00:02+09	2026-03-02 21:00:02+09	0.832	0	0.1208	0.0558	0.9866	f	north	animal	f	\N	\N	f	\N
1	1	11	1	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.8494	0	0.0005	0.9171	1	t	house	cat	f	3	\N	f	\N
2	4	6	6	\N	2027-01-01 17:11:02.506034+09	2027-01-01 17:11:02.506034+09	0.9223	0.25	0.05	0.7	0.75	t	yard	motorcycle	f	\N	\N	f	[0.5439, 0.3317, 0.8727, 0.6897]
3	2	4	4	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.7721	0	0.0004	0.9997	1	t	house	dining table	f	\N	\N	f	\N
4	2	7	7	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.6059	0.2802	0.0456	0.6983	0.7648	t	house	cup	f	\N	\N	f	\N
5	2	5	5	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.3452	0.5242	0.1762	0.7041	0.8243	t	house	spoon	f	\N	\N	f	\N
17	2	5	5	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	1	0.55	0.15	0.7	0.8	t	house	spoon	f	\N	\N	t	\N
18	16	13	13	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.95	0.3298	0.3274	1	0.8943	f	robot	table	f	\N	\N	f	\N
19	16	14	14	\N	2026-03-02 21:00:00+09	2026-03-02 21:00:00+09	0.95	0.4693	0.3185	0.5307	0.4297	f	robot	mug	f	\N	\N	f	\N
20	17	13	13	\N	2026-03-02 21:00:00.5+09	2026-03-02 21:00:00.5+09	0.95	0.1595	0.3274	0.8405	0.8943	f	robot	table	f	\N	\N	f	\N
21	17	14	14	\N	2026-03-02 21:00:00.5+09	2026-03-02 21:00:00.5+09	0.95	0.3161	0.3185	0.3891	0.4297	f	robot	mug	f	\N	\N	f	\N
22	18	13	13	\N	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09	0.95	0	0.3274	0.6702	0.8943	f	robot	table	f	\N	\N	f	\N
23	18	14	14	\N	2026-03-02 21:00:01+09	2026-03-02 21:00:01+09	0.95	0.1628	0.3185	0.2504	0.4297	f	robot	mug	f	\N	\N	f	\N
24	19	13	13	\N	2026-03-02 22:00:00+09	2026-03-02 22:00:00+09	0.95	0.3298	0.3274	1	0.8943	f	robot	table	f	\N	\N	f	\N
25	20	13	13	\N	2026-03-02 22:00:00.5+09	2026-03-02 22:00:00.5+09	0.95	0.1595	0.3274	0.8405	0.8943	f	robot	table	f	\N	\N	f	\N
26	21	13	13	\N	2026-03-02 22:00:01+09	2026-03-02 22:00:01+09	0.95	0	0.3274	0.6702	0.8943	f	robot	table	f	\N	\N	f	\N
\.


--
-- Data for Name: stored_tracks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_tracks (id, source, concept_id, first_seen, last_seen, frames, best_thing_id, best_merit, best_seen_at, votes, is_open, is_long) FROM stdin;
7	gate	8	2026-03-02 21:00:00+09	2026-03-02 21:00:03+09	7	13	0.13435	2026-03-02 21:00:03+09	[[8, 6279]]	f	f
18	robot	13	2026-03-02 21:00:00+09	2026-03-02 21:00:01+09	3	20	0.59027	2026-03-02 21:00:00.5+09	[[13, 2853]]	f	f
19	robot	14	2026-03-02 21:00:00+09	2026-03-02 21:00:01+09	3	23	0.093762	2026-03-02 21:00:01+09	[[14, 1722]]	f	f
24	robot	13	2026-03-02 22:00:00+09	2026-03-02 22:00:01+09	3	25	0.59027	2026-03-02 22:00:00.5+09	[[13, 2853]]	f	f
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
\.


--
-- Data for Name: taught_names; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.taught_names (id, frame_id, thing_id, lesson_id, label, confidence, needs_image) FROM stdin;
1	1	1	\N	cat	0.8494	f
2	1	1	1	Tom	0.8494	f
3	1	\N	\N	cat	0.9999537569054947	f
4	1	\N	1	Tom	1	t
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
sightings 15	1	1
sightings 15	2	1
sightings 15	6	1
sightings 2	6	1
frames	gate	7
sightings 14	9	1
tracks	gate	1
peak_row_bytes		53124
thinned_frames		7
sealed_sightings		1
frames		-1
expired_frames		1
frames	north	3
sightings 12	3	1
learning_changes		9
sightings 9	12	1
sightings 9	6	-1
lesson_changes		3
sightings 15	9	1
frames	robot	6
sightings 7	9	1
tracks	robot	3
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
4	52285487185519063	2027-01-01 17:11:02.506034+09	\\xa0000000780000005a5c5f5b575b5b595858575b5e59585c5d5c585855585a57585a5d5b5a595e615d595b5d5b5a5b59585a585a595a595b595658595e5a5b5c5a59595a5758575a57585c585a585b5d5c58585b5d5c5b575c5d5c595c5e5c575958575859595b5b5c5b5b5a5859575a5a59595b59595b5a595a5b5c595b5c56595a5c585a5b585b5a59575959595a5b5d5b5b5b5c5e58595d5b59595958575759595c5d5d5c5a575c5b5c5c5a5b5c585a5b5b5c5c5c585a59595c5d5d5f5a585e5f5c5a5a57585b5a58575a5c59585959605a595a5758585a595d5e5e5a5959595b595f5d5e5b595c5d5e5b5759585a5b5b565858575558595a5e5a5b5b575d5c5c5b5a595c5b59595c5b5a5a5c57565a5c5b5e595a585859595d57575a5b5a58595d5b5a5b59595a585a5c5c615e585a5b5b584d555368929576596464626160626558575f5b5b56595d5b57595b5b5b5c595b5c5f5c565a5c5b553646497ac6d293436172737f7456665e565c595b5859575a5d5f5c595c5e5d5a5c5e5d5c5a5b5b532b414266c3d19d6b966f6b9b9d6a564c575d5c5c5b5e5a595b5c5d575c5d5b5858595b5c5b5857522b4549659faf946d86745c688991813e545a5a5a575a59595c5d5b5c5d5b585b5e5b5a5c5b5b59513b4d50738282685354443b5185827f42565c5a57585759595f5c575c5b5b5a5b5a5d5a5855585a5334474a65646057545a474570a3755632555b585b5b5b5f5a5c5e595b5a5a5a5c5a5a5d5b5b5d5b54314758705e373f597347454a70756525535c59595c5d5b5b5a5c5e5c585a5d5e5a5b5c5a5c5c5b533e4a5b74563a3e5152475b66707b67214f5a59595c5e5b5a5a5c5d5f5b5859575a5d5b5a595d5e5a5447516764554f3b61747b77717557224f5c5d5b5a5c5e5d5b5b5a5c5b5a5b5b5c5f5d5b595c5e5d605f68697f5f4d6a8e807256504d4b43585c5e5b595a5a5b5c5a585b58595a5f5f5c5c5c5d5d595e77857c6d83757787907850464b47444958595c5d5859585b5d5c5a5b5b5e5c5c5e5c5e595c59596294a39b7d8a59505a68623f374d423b46585e5c5b595b5a5d5c5d5c5a5d5e5f5b5c5b5c5a5b585b649fabad9f7a665a595e6156394b483844585d5e5a5a5c5c585c5c5d5b58595d5e5d5b5b5d58565b6496a6abb1b2b1afa1a29c8a78795f3f46575c5f5c5b5d5b555d5b5c5c5a5c5b5a5e5d5b5c5c595b628a999fa2a9b1b6b7b8b3b0b0aa8c72635d595e5d59595a575a5a58585a595c5c5c5d5b5c5f5e5d606e797a7d8184878787878685837e7b756058595c5a5a5a5a5a5d5a5b5a575c5b5c5c5c5b5e5c595d5e5a5d5d5b5d5c5c595a5b585e5b5d5a5b5a5a5b5859595c585d5c5c59595c595d5c5f5e5d5b5c5d5b5c605e57585e5f5c5759595b5b575a5b5c5e5d5a5b585c5b5b5c5d5e5a595d5c5d5b5d595b595a5c5d605c5d5b5f5a59595a595857585a5d5d625a5d5e5a595a5a5b5b5b57585f5d5e5c5b605c5c5c5c5a5a585d5a5c5a5b5a5c5d5c595b5a5b5a5b54595b5b5b5c5c5a595c5c56585d5e5a5a5c5d5c5c5a5b5c58595b5a5a5d5a5b5d5d5b5c595c5c58565858595a5c5c5a57585a5a585a5b5a5a5a5b5a5b5b5b5a5b5a5a5a575c5c595e5c5a5a5a5c5d5b5a57595958585b5b58585a575a5a5a5c5b5d585a5b5d5d615b575a5d595e5a595e5b585b5d5b595e581e50ac1d618a8cb7839a3c2f0f98103e8c330ffc64e35006d6037961eba1e1972528a9266ba736f5e5bcc452d4b5cb28b7337537feb1fdaba57b28f14eeaa708c0255ae560328af4500f55d1f9f0b73d656704106eb91adfe43e53da3150bf8302000000000000000000803ecdcc4c3d3333333f0000403ff554783f86e486e43c0f093624173f020538060946141343482d49080c410e124d1e1b49703d521a184d1c2500000000000000004dcb543f7d2bbf3e61dd613fa15e083f000000001bec1bec2c050449190e441f284118273e0b074c1b1452222d4e1b2c68130d512721572932521f2f	\\x
3	22833241402559066	2026-03-02 21:00:00+09	\\xa000000078000000443443584d504f476799c7cccfd4d7c3883a5c66627b6e65656c666f725f5e64626569686a6b622a3b25414a46474d537f93c6ccd1d5d9c485364229327f776b728267656f6466674d667d6e706c6449271a4e4f40424a426c8dc9cdd0d3d7c2904e4b37437b716f7d8b6a6d92acab8b38414e486475654e21183a4d3a434a354e8cc8ced0d3d8bd8f67645298876a667375707898bebc9246483c32546c52472117354c3d454b344a7fc5cdd1d3d8c494656868d2cf8561604c636195bbba989ba56c5c4c3c443a1d19374b3a3f46334b7babb2bac0c5be8f696f81a1a7978a8c886a3d6fa5b193aaafb1d18c463724171b4150464c554d617f8d939a9b9dae876565625c6e706951575a4c41637270777a7c887866341e1f2b41575d52576b7b8087848b888a986c52585e6d676d5e3243372a36494c59776a6188925d372b394d454d4d3d40537a7a897d78787a634e3d4849513630383b3738395f6b83bdcc997b98a66c352c2831464e44404e5c6b5a6968767477615a4c4c4c4c484b3c334239597b95a4e2dc663747403824201e1e35534c383c6e7651555b4b3f6562583456797f645c5542564a3f7189878f8974716c664b1c301f1d404d47484a56678296713e2535554e4345757d816a4c3a664c24324e7c785d6a888069331122292447454065547f7d605c4d40342d3335394a7686785439272a4e4f35527f78566b8d8661250f0b2a294a50456261948f7c665946362f2c2e446363555044382b335849556379774f799c956828150a3d3c4c48424957486f73613f4f412c3751574b424f475648537a7e62696e7277427c938e6524130d48464b3e3e453c527b757a6c3344556a5640313163627b687a777968929f8195888984835e22110f6362574740575970595c61686e6c534e493e2a2c63597d6e887c8a73735756546a6d676455271315615b5a5549606f5d537673519381243d5d4e315e83808c88765a956961514d58464d4a4c4b3f37336462615f747b74505894a79f62683f45504782b9a49da781736a8f4536704556554a454e514f4e4f6372787b8485795052847a7e7b7283957c49a0b8a48ea3935a5764352c6f4d4144504c43464444487a858e90908f885b5f8190887977848a9053818c877c86746747453f365b59473049493e47494643949aa0a1a09e9c7573868b856f4d41617660558476696d785e3839373140654c3d394c373a4747469fa4a6abacaba8996b799aa9955734383433415456676968524039352a2e5a4e4a3847382d404140a9aaaaacacafaeada079605c4e4762512b3841384857585d5c5c503b2e27384f4e414840283c3d3fa9aaabababadafb3b7b09279716f6f6e666f716c5f5c60605e5e6153412d34624e3647452b4545479fa3a8acaeb0b2b6b7b4b5b5b6b6b7b9b79d919a959e9e92867c6b5d5b4c437c8366643d374442449497a0a4a6a6a8acafb2b3b5b7b8b7b6b8afa8b3b4b1afb0b1aea19c9d99978f715d463147424445959898979b9c9b9da2a6aaafb4b7b6b6b7b8b6b8bab7b5b1b0afb1b5b4b1b0aca0866a5a50494643868b8f989ca0a19fa2a0a2a5a9aeb2b6b8b8b7b6b6b8b9b8b4afb0b1b1b1afb0aea29693938b8176808290999c9da0a2a3a4a8a8a7a8aeb3b4b4b5b5b4b7b6b3b2b6b4afb1b0acacaca39998989592928f92bb3f2920bcd78deee867179a163aed340f7574b60346c403e9b1bed1bd8d22a0083adb2c35b465bea5615cb4c32723047d5dbab39d271750e0b14c2a9740c41990cd2522b4ecd08fdc919cfabf6f6d770c2178cd783da51ef3d488919d03000000000000000000000000b20d713e51de693da965e73e0000000086e486e42409f3260de12117f3210f09360d022e19eb26220029151248140c3a23f9282a102c1d170000000000000000f16f733f8e2f0c3e0000803f32f0173f0000000076d176d122111120170c110d0d16030d281d18291e171520211a1813302a223128241e31401d261a	\\x0600000000000000a779073e560e2d3eed0d6e3f302a693f3253713f86e486e4380b09351413380504350a0c3f12113f422a47090a3e10124c201f45733f4d15144e1924
16	54437362051775504	2026-03-02 21:00:00+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa77736b65585f6c5c514f557fde9162535d6c87bdc2825b6f879cb77273736e72767373787d8d939764675c58677767564d4d505ecc7b4f4f505082f9f9824f505152534f505050505050505051525252675a6173837557544d4d4e4a90784f4f4f4f80f9f9804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5f6a7c828069514b4d4d4e484f584f4f4f4f7be4e47b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7788857d7d624f4b4d4d514e404a4f4f4f4f556464554f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8f8d8383845f4f4b4c546a59454c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f908b858b8b61544b516762534c4c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f899291958a6a614d5a5b4c4534474f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f988f8b8d7c6a6e4b504c4034213f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7d7b898b7257754d4a4135281a3e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7b8c8b8b7643755944393122193e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f84948b897a3457503e38301f163f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8c8c8d8c8c35314c3e3a322118404f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8791909795431649453c3526193e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8f92939d986b142a5743392e1f3f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8e959b9aaa982f0e3a5d42372c424f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f97a3a3a9aaa760110e3f5f4737474f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f9a9da2a9adb398340d0e2e5c54413e3e404141414246494c4f50463c3d464c5059575755575656579baca7abc1bbb07f1e0b091a403920242d2e2d2d33404b524f35140c1c384b5b716a6a6c71686968a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc12000000000000008cdba83ef9a0a73e0000803fd8f0643f3333733fb3dab3da426231427f49427f49427f49427f49427f49427f49427f49527f49427f49427f49427f4913000000000000001748f03e6f12a33ef5db073fa301dc3e3333733f7d587d587a00007a00007a00007a00007a00007a00007a00007a00007a00007a00007a00007a0000	\N
17	54437362051775504	2026-03-02 21:00:00.5+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa77736b65585f695951505375c7ccb67e5d6c7274786d5b6f879cb77273736e72767b868991a5adb064675c586777604f4f4f4f5084f9ffa75050505150514f505152534f50505050506f91919999a0a6675a61738375554f4f4f4f4f80f9ffa74f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f6c90959386858d5f6a7c828069514f4f4f4f4f7be4e99c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f6c8a898b87807b7788857d7d62514f4f4f4f4f5564655a4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f647980848582808f8d8383845f514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e737c7d7c7a80908b858b8b61564f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e6f746b71727c899291958a6a634f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f626d636668686d988f8b8d7c6a6f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5b63635e6663667d7b898b7257724f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f595d5e5f666b6f7b8c8b8b76435e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5859596168707484948b897a344a4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f54565e606774748c8c8d8c8c35344f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5661646768706d8791909795432d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f575d6264696b6b8f92939d986b364f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f545e606363626d8e959b9aaa984e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f586161645e666b97a3a3a9aaa7704f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e6465646768679a9da2a9adb38c503d3c3c495a463e3e404141414246494c4f50463c3d464c5059636865686d696a9baca7abc1bbb080210d0a193f3920242d2e2d2d33404b524f35140c1c384b5b716a6b6d71696a68a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc1400000000000000f853233ef9a0a73e022b573fd8f0643f3333733fb3dab3da3c5a2d3c7f433c7f433c7f433c7f433c7f433c7f433c7f434b7f433c7f433c7f433c7f431500000000000000dcd7a13e6f12a33e1d38c73ea301dc3e3333733f7d587d58700000700000700000700000700000700000700000700000700000700000700000700000	\N
18	54437362051775504	2026-03-02 21:00:01+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa6f6d646257558bafa99d5e75b68662535d6c7274786d5b6f879cbf77788579808683868991a5adb05050504f4f4fa8ffffe9655053514f4f5050505150514f505152635658837c81838991919999a0a64f4f4f4f4f4fa7ffffe9654f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4a54648a83828890959386858d4f4f4f4f4f4f9ce9e9d6634f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4a4d52557a8a86888a898b87807b4f4f4f4f4f4f5a656562514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4c4d515363817e7b7980848582804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e4e5154586e7370737c7d7c7a804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e505253556673716f746b71727c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f51535456657b796d636668686d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e4f53545664776f63635e6663664f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4d4e5254576069655d5e5f666b6f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4b53585a5b5b625959616870744f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4751585a5c525e5a565e606774744f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f494f5858573f585d61646768706d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4b575b483d575f5d6264696b6b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4d4f58532f485e5c5e606363626d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f54562c294e5a606161645e666b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f52582d173950666c646564676867646768686b6a67503d3c3c495a463e3e404141414246494c4f5047260e2443526d6e6865686d696a98aaa5a8beb7ae80210d0a193f3920242d2e2d2d33404b524f35140a1a374b5b736b6b6d71696a68a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc160000000000000000000000f9a0a73e3a922b3fd8f0643f3333733fb3dab3da3f68343f7f463f7f463f7f463f7f463f7f463f7f463f7f464b7f463f7f463f7f463f7f4617000000000000000bb5263e6f12a33e6e34803ea301dc3e3333733f7d587d58750000750000750000750000750000750000750000750000750000750000750000750000	\N
19	54437362051775504	2026-03-02 22:00:00+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa77736b65585f6c5c514f557fde9162535d6c7274786d5b6f879cb77273736e72767373787d8d939764675c58677767564d4d505ecc7b4f4f5050505150514f505152534f505050505050505051525252675a6173837557544d4d4e4a90784f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5f6a7c828069514b4d4d4e484f584f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7788857d7d624f4b4d4d514e404a4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8f8d8383845f4f4b4c546a59454c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f908b858b8b61544b516762534c4c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f899291958a6a614d5a5b4c4534474f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f988f8b8d7c6a6e4b504c4034213f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7d7b898b7257754d4a4135281a3e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f7b8c8b8b7643755944393122193e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f84948b897a3457503e38301f163f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8c8c8d8c8c35314c3e3a322118404f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8791909795431649453c3526193e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8f92939d986b142a5743392e1f3f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f8e959b9aaa982f0e3a5d42372c424f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f97a3a3a9aaa760110e3f5f4737474f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f9a9da2a9adb398340d0e2e5c54413e3e404141414246494c4f50463c3d464c5059575755575656579baca7abc1bbb07f1e0b091a403920242d2e2d2d33404b524f35140c1c384b5b716a6a6c71686968a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc18000000000000008cdba83ef9a0a73e0000803fd8f0643f3333733fb3dab3da427f49427f49427f49427f49427f49427f49427f49427f49427f49427f49427f49427f49	\N
20	54437362051775504	2026-03-02 22:00:00.5+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa77736b65585f695951505375b68662535d6c7274786d5b6f879cb77273736e72767b868991a5adb064675c586777604f4f4f4f5053514f4f5050505150514f505152534f50505050506f91919999a0a6675a61738375554f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f6c90959386858d5f6a7c828069514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f6c8a898b87807b7788857d7d62514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f647980848582808f8d8383845f514f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e737c7d7c7a80908b858b8b61564f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e6f746b71727c899291958a6a634f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f626d636668686d988f8b8d7c6a6f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5b63635e6663667d7b898b7257724f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f595d5e5f666b6f7b8c8b8b76435e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5859596168707484948b897a344a4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f54565e606774748c8c8d8c8c35344f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5661646768706d8791909795432d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f575d6264696b6b8f92939d986b364f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f545e606363626d8e959b9aaa984e4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f586161645e666b97a3a3a9aaa7704f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f5e6465646768679a9da2a9adb38c503d3c3c495a463e3e404141414246494c4f50463c3d464c5059636865686d696a9baca7abc1bbb080210d0a193f3920242d2e2d2d33404b524f35140c1c384b5b716a6b6d71696a68a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc1900000000000000f853233ef9a0a73e022b573fd8f0643f3333733fb3dab3da3d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f443d7f44	\N
21	54437362051775504	2026-03-02 22:00:01+09	\\xa0000000780000001115191a1c1d1e1f2339587172706b5d606f7071727277777e7c7b7c80828283888e93989ca4b5b91216191a1a1a1e253e5e6f74716d5e6f95aebcbfb39e8779787a7b7b7d7c7d82888f919096a5b9b515161819191b2649636e6f70696893cddcd5d0d3dae1d8ab7b767d827c7680878b8c868b9a9ea4b5151617191a284f686d706f666baadcc7b4b3b8bec1c7d3e2c4847d7d7f7c81858486898f979ea0b21515161a31556c72746d686b9fdebda4a5a9afb7bdc2c4cce1c1827b808286807b7f82899499a4b016151f3d606b73796d62627ccfcc9e9a9a9b9ca0a9b7c3c5cce2af9e9088888179797d858d949eb0192248636973756a65616088e0b19897938e8b8d949eafc0c4d7dbb392898580787c848c9195a4b22e526b706b71615a5f5e5492dfa3948572645e5f6b7f95a8bdcbe5b9898683797580868c919eaaac607c716c68605d6159555293df9f815d51555e5f5d5b7192aac2e4ae887e817a7e85828893a0abaa6f6d64625755625951505375b68662535d6c7274786d5b6f879cbf77788579808683868991a5adb05050504f4f4f504f4f4f4f5053514f4f5050505150514f505152635658837c81838991919999a0a64f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4a54648a83828890959386858d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4a4d52557a8a86888a898b87807b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4c4d515363817e7b7980848582804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e4e5154586e7370737c7d7c7a804f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e505253556673716f746b71727c4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f51535456657b796d636668686d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4e4f53545664776f63635e6663664f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4d4e5254576069655d5e5f666b6f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4b53585a5b5b625959616870744f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4751585a5c525e5a565e606774744f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f494f5858573f585d61646768706d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4b4b575b483d575f5d6264696b6b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4d4f58532f485e5c5e606363626d4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f54562c294e5a606161645e666b4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f4f52582d173950666c646564676867646768686b6a67503d3c3c495a463e3e404141414246494c4f5047260e2443526d6e6865686d696a98aaa5a8beb7ae80210d0a193f3920242d2e2d2d33404b524f35140a1a374b5b736b6b6d71696a68a1a8b1c4cabfb8ba6f1c0b090a1521384e5253535653462e160a091328476376796b6973766664609ca9bdc6c8c6c7c9ba5a190c0a090b0e11181d2019120c0908090f243b636571716f6d767165665905323e85b51216ee539988d8b394c2bfec83df743ba298fb5cb9ca373bc0d71c92e94b9084bd9bf8d4e7fb83b8e769e99f75ac739a3a981d58fe1915023e6f7600420af4c0f967f202d4b1f00b46deb863e13e899751cec76f0696bcbcc66cfc1a0000000000000000000000f9a0a73e3a922b3fd8f0643f3333733fb3dab3da407f47407f47407f47407f47407f47407f47407f47407f47407f47407f47407f47407f47	\N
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
	0	0	3972
	0	14	4939
yard	0	0	3029
gate	5	-1	0
gate	6	-1	15911
gate	7	-1	0
	0	13	4399
yard	5	-1	902
	0	2	7506
yard	0	2	-13
\.


--
-- Data for Name: visits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.visits (id, source, concept_id, first_seen, first_frame_id, last_seen, last_frame_id, local_date, frames, is_sealed, is_cut) FROM stdin;
8	gate	9	2026-03-02 21:00:00+09	6	2026-03-02 21:00:03+09	12	2026-03-02	7	t	f
10	north	3	2026-03-02 21:00:00+09	13	2026-03-02 21:00:02+09	15	2026-03-02	3	f	f
17	yard	6	2027-01-01 17:11:02.506034+09	4	2027-01-01 17:11:02.506034+09	4	2027-01-01	1	f	f
24	house	1	2026-03-02 21:00:00+09	1	2026-03-02 21:00:00+09	1	2026-03-02	1	f	f
25	house	2	2026-03-02 21:00:00+09	2	2026-03-02 21:00:00+09	2	2026-03-02	1	f	f
26	house	12	2026-03-02 21:00:00+09	3	2026-03-02 21:00:00+09	3	2026-03-02	1	f	f
28	robot	9	2026-03-02 21:00:00+09	16	2026-03-02 21:00:01+09	18	2026-03-02	3	f	f
29	robot	9	2026-03-02 22:00:00+09	19	2026-03-02 22:00:01+09	21	2026-03-02	3	f	f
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

SELECT pg_catalog.setval('public.concepts_id_seq', 14, true);


--
-- Name: edits_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.edits_id_seq', 8, true);


--
-- Name: events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.events_id_seq', 4, true);


--
-- Name: frames_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.frames_id_seq', 22, true);


--
-- Name: index_blocks_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.index_blocks_id_seq', 1, false);


--
-- Name: lessons_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.lessons_id_seq', 3, true);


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

SELECT pg_catalog.setval('public.prototypes_id_seq', 3, true);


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
-- Name: stored_deployments_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.stored_deployments_id_seq', 1, true);


--
-- Name: stored_objects_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.stored_objects_id_seq', 2, true);


--
-- Name: stored_things_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.stored_things_id_seq', 26, true);


--
-- Name: taught_names_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.taught_names_id_seq', 4, true);


--
-- Name: visits_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.visits_id_seq', 29, true);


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
-- Name: ix_stored_objects_best_thing_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_stored_objects_best_thing_id ON public.stored_objects USING btree (best_thing_id);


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
-- Name: stored_objects stored_objects_concept_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_objects
    ADD CONSTRAINT stored_objects_concept_id_fkey FOREIGN KEY (concept_id) REFERENCES public.concepts(id);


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

\unrestrict VF1CY4cbHMMv9gJadQG9FfobQJGoxHc9tIgAIOoSbHrbi2Q1dWLpNgDOb2MiRVa

