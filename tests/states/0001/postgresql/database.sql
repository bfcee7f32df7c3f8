--
-- PostgreSQL database dump
--

\restrict sZxXPz9EjarM1Pg3eQfyPuOBMlJkTae5zHv7MsCO5WjJDfUNjhebDB8AVK25I8B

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
-- Name: alerts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alerts (
    rule text NOT NULL,
    followed_to timestamp with time zone NOT NULL,
    present jsonb NOT NULL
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
-- Name: deployment; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deployment (
    store_id text,
    encoder text,
    corpus_version bigint NOT NULL,
    fed_back_to bigint NOT NULL
);


--
-- Name: edits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.edits (
    id bigint NOT NULL,
    description text NOT NULL,
    made_at timestamp with time zone NOT NULL,
    before jsonb NOT NULL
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
    reason text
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
    finished_at timestamp with time zone NOT NULL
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
    received_at timestamp with time zone NOT NULL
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
    least_match double precision NOT NULL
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
    last_seen timestamp with time zone NOT NULL
);


--
-- Name: label_memory; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.label_memory AS
 WITH remembered AS (
         SELECT prototypes.concept_id,
            prototypes.vector,
            prototypes.frames,
            0 AS taught,
            prototypes.first_seen,
            prototypes.last_seen
           FROM public.prototypes
          WHERE (prototypes.frames > 0)
        UNION ALL
         SELECT l.concept_id,
            l.vector,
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
            m.taught,
            m.first_seen,
            m.last_seen,
            COALESCE(c.shown_as, c.id) AS shown_id,
            first_value(m.vector) OVER (PARTITION BY COALESCE(c.shown_as, c.id) ORDER BY m.taught DESC, m.frames DESC) AS prototype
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
    max(r.last_seen) AS last_seen
   FROM (ranked r
     JOIN public.concepts shown ON ((shown.id = r.shown_id)))
  GROUP BY shown.id, shown.name, r.prototype;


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
    r.corpus_version
   FROM (((public.frames f
     JOIN public.results r ON ((r.frame_id = f.id)))
     LEFT JOIN public.concepts c ON ((c.id = COALESCE(r.corrected_id, r.concept_id))))
     LEFT JOIN public.concepts shown ON ((shown.id = COALESCE(c.shown_as, c.id))));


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
    is_sealed boolean DEFAULT false NOT NULL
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
    error text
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
    ( SELECT count(*) AS count
           FROM public.frames f
          WHERE ((f.state = 'failed'::text) AND (f.source = s.source))) AS failed,
    s.error,
    s.timezone,
    s.gap_s
   FROM public.source_states s;


--
-- Name: tallies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tallies (
    prototype_id bigint NOT NULL,
    source text NOT NULL,
    total bytea NOT NULL,
    frames bigint NOT NULL
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    name text NOT NULL,
    digest text NOT NULL,
    scopes text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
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
    seen_at timestamp with time zone NOT NULL
);


--
-- Name: appends id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.appends ALTER COLUMN id SET DEFAULT nextval('public.appends_id_seq'::regclass);


--
-- Name: batches id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batches ALTER COLUMN id SET DEFAULT nextval('public.batches_id_seq'::regclass);


--
-- Name: concepts id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.concepts ALTER COLUMN id SET DEFAULT nextval('public.concepts_id_seq'::regclass);


--
-- Name: edits id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.edits ALTER COLUMN id SET DEFAULT nextval('public.edits_id_seq'::regclass);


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
-- Name: prototypes id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prototypes ALTER COLUMN id SET DEFAULT nextval('public.prototypes_id_seq'::regclass);


--
-- Name: segments id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.segments ALTER COLUMN id SET DEFAULT nextval('public.segments_id_seq'::regclass);


--
-- Name: visits id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.visits ALTER COLUMN id SET DEFAULT nextval('public.visits_id_seq'::regclass);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0001
\.


--
-- Data for Name: alerts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alerts (rule, followed_to, present) FROM stdin;
\.


--
-- Data for Name: appends; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.appends (id, origin, added_at, complete, version) FROM stdin;
1	garage	2026-12-26 17:53:53.801358+09	t	2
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
-- Data for Name: concept_kinds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.concept_kinds (concept_id, kind) FROM stdin;
1	Tom
2	drink
2	coffee
3	vehicle
3	motorcycle
4	mammal
4	animal
4	cat
5	drink
5	espresso
5	coffee
6	vehicle
6	the red bike
6	bicycle
\.


--
-- Data for Name: concepts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.concepts (id, name, shown_as) FROM stdin;
1	Tom	\N
3	motorcycle	\N
4	cat	\N
5	espresso	\N
2	coffee	5
6	the red bike	\N
\.


--
-- Data for Name: deployment; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deployment (store_id, encoder, corpus_version, fed_back_to) FROM stdin;
d0756af9532a8caa32da35b2e77860896aad16f12c251f5dae27e49413bbcf2a	siglip-becc61cc2cc9	2	0
\.


--
-- Data for Name: edits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.edits (id, description, made_at, before) FROM stdin;
1	teach Tom	2026-12-26 17:53:55.433746+09	{}
2	rename coffee to espresso	2026-12-26 17:54:01.157403+09	{"shown_as": [[2, null]], "new_kinds": []}
3	correct frame 3 to the red bike	2026-12-26 17:54:01.317919+09	{"corrected": [[3, null]]}
\.


--
-- Data for Name: frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.frames (id, source, key, image, path, offset_s, captured_at, utc_offset_s, time_origin, time_suspect, seen_at, local_date, received_at, metadata, box_left, box_top, box_right, box_bottom, burst, is_tracked, is_empty, is_sealed, pace, turn, state, attempts, lease, leased_until, reason) FROM stdin;
5	yard	839dae8583765aecd830139fbdb046df552fe887392db833b8ea907ff2ae1813	5464533c9647b67eb320c40ccc5959537c09102ae75388f6a7675b433e745c9d	\N	\N	2026-12-26 17:53:56.842404+09	0	arrival	f	2026-12-26 17:53:56.842404+09	2026-12-26	2026-12-26 17:53:56.842404+09	{}	\N	\N	\N	\N	\N	f	f	f	prompt	1	failed	1	\N	2026-12-26 17:54:41.873695+09	not an image in a known format (JPEG, PNG, WEBP, AVIF, HEIF, TIFF, BMP, GIF, PPM)
1	house	749fe47dcc5757ec0ea6e886073208b2bf4ee4afffed1a5cc1f8205d6fce462b	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	chelsea.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2026-12-26 17:53:56.641487+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	f	prompt	0	done	1	\N	2026-12-26 17:54:41.873695+09	\N
2	house	195ce3bd90f24a4037cd3e492646c5d65dca27850a0b6091c920e05a240abf63	8d208d93f9f891e5208d4bf5d4c17dbf76d1a17338fd70d4bda906c6c83e00ee	coffee.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2026-12-26 17:53:56.696911+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	f	prompt	1	done	1	\N	2026-12-26 17:54:41.873695+09	\N
3	house	04ffd3c515108ca47916d545aadc279d3c09b29793436fbbb5e75d8feb43a9de	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	motorcycle_left.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2026-12-26 17:53:56.776914+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	f	prompt	2	done	1	\N	2026-12-26 17:54:41.873695+09	\N
4	yard	4eae089dd5b93432f5b2b0d7cee19daace8b0a9b8b471e8b33d3cdd22a69a6d4	29c5bebdee69da04a057a3590a10cbd5c187b13fe5c2afe0549d99b989d0a007	\N	\N	2026-12-26 17:53:56.812982+09	0	arrival	f	2026-12-26 17:53:56.812982+09	2026-12-26	2026-12-26 17:53:56.812982+09	{}	0.5	0.25	0.9	0.75	\N	f	f	f	prompt	0	done	1	\N	2026-12-26 17:54:41.873695+09	\N
6	house	left waiting	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	\N	\N	2026-12-26 17:54:01.443858+09	0	arrival	f	2026-12-26 17:54:01.443858+09	2026-12-26	2026-12-26 17:54:01.443858+09	{}	\N	\N	\N	\N	\N	f	f	f	prompt	0	pending	0	\N	\N	\N
\.


--
-- Data for Name: images; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.images (digest, bytes, received_at) FROM stdin;
eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	3368	2026-12-26 17:53:56.638834+09
8d208d93f9f891e5208d4bf5d4c17dbf76d1a17338fd70d4bda906c6c83e00ee	3972	2026-12-26 17:53:56.683185+09
29c5bebdee69da04a057a3590a10cbd5c187b13fe5c2afe0549d99b989d0a007	3016	2026-12-26 17:53:56.798936+09
5464533c9647b67eb320c40ccc5959537c09102ae75388f6a7675b433e745c9d	12	2026-12-26 17:53:56.823776+09
245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	4939	2026-12-26 17:54:01.442476+09
\.


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.jobs (name, ran_at) FROM stdin;
RETENTION	2026-12-26 17:53:54.166291+09
\.


--
-- Data for Name: lessons; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.lessons (id, concept_id, edit_id, image, box_left, box_top, box_right, box_bottom, vector, scene, least_match) FROM stdin;
1	1	1	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	\N	\N	\N	\N	\\x3ac8393c41bb4b3b5e5fa3bcbf328dba9fa182ba05ba213ca528a3bb42a80abca7183d3c5d17f0bceed7b6bca8c3153abd710f3c59ddacbb4c781d3d014f083b6d1042bc1e0546bcb11b44ba4b1e7a3bafc1053d111e6ebc0f91703cc68889bb8fcac43cc9c8f6bcc3478d3cd9cb313c2571b3bb43063a3cfc6888bcb9eca5bc6c3703bc3d60b8bb1b1206bdbe90403c13ffcdbc5ee387bcfc6071bbc7cef4bb737a553cf53a023defa753bc18c4c5bc0dde373de925e33cde74ad3a34035b3ccaa34b3b7d378bbd368708bdbb9babbb925f4dbca7f1b83ae3b09dbc2cc592bd083402bd9719f5bcc5c9163ca2c796bc6f5b00bd0f5b933c3fe6863c80766a3b795187bcf09b88bbc372c2b9537e06bb8f38aabb14a9dabca26ab53c6f92823c504fd4bc9ca8383bc98f51bb7ad3843c54a1393c4f6a5c3c2fdbf73e42f6edbc6d11003ded45823b8560f13b53da23bc26d9b43c061547bdc58d63bc6b888abb7bc9a63c0eb32bbc03b9d73c13084bbc816c82393c1041397b41063d56ce55b8da2cf6bbdc53eb3c0ed1013cbe54f5bac828123ce14d5bbcd76d15bb433b2b3bb228e53c7230b3bcf4a6c8bb3d1caabc2fa0a53ae3bab23b1d0df6bcd710af3c719986bc74abd4bb9ed74d3c7466c73ca7966e3cf6e52e3cf26d503b1a0d9dbc25defb3bb987863ce3da393c9715343c1ca8253cce59043ddc5339bcb49c833aeb170a3e92fbc5bb1943003d53b879bca130a63a9fda51bc990aa5bc8d6bb437d848d5bbf24038bc6920d73c6d52db3cc181f0bacff6223cad6dc03c30521cbc1589ad3c124c85bc6e0be8bb3339323c313fb73b4f10bebb7a783ebc8c81963bf647bdbcfa3c963ed8a335bc873716bc200cbe3b5af29a3b4046c03cec619b3c01dcbdbcfcffe7bce97a4e3dcb90513cdcf7c53bd9a2f6bbed58fb3c216f683c987b083cf728e53cef954fbcca62533cd8c2bdbb71a901bbe166e43c4c8535bbb36225bcc01e2bbcd8771bbc25b233bd31928cbd0e7cacbcdfff113c11c311bc310799bcb2bf053d457c4dbdc2a8733c6c5c4bbcfd3155bc7dddb33ce466eabc4d10dd3b04b4d53b8795823c4f4243bc520986bd60d589baef66283c59470b3d13c7033b38e191bcc236c1bb52a1b63b7e64343c69ca9db9cc18523a2b5d28bd7f772f3c8f12133b4b13c7bba74efebc8693bc3c283874bcd83ec03ccbfe363b1acb2fbc1539113ce8fc35bb29dcfd3b15902a3cd1ce39bd4ccf8ebc24d7023b336496bc0cb47b3b6774593cc5eb0abc899541bb499b1bbbb35f77bb8b5b8d3be2b2713cb4526b3cf46559bc946f0b3cef4b3e3c4b9018bab152d03be7d0f8bbf05f953ce1b9423b514d8f3c570a35bb66d62f3d777d803c9d56c1bcc6815d3c2b32953c79b05e3c4f633dbaeaa5be3b01cebebb6986c7bbccc3593cf889e1bba8f9e6bc74987a3be551e73b90f7443b63f5c2bc6fbb233ca69d3ebb11a772bcc8e606bc0d75a6bc117ec33c6cce8cbc931adfba2999273a9f790ebd57a2893c961460bc83c4cfbceb40e83b50568bbcc134c23b4cf4eb3b096e94bcb81479bc6ea4d9bcc546bdbada8742bc6a739e3b5e5d0e3d2ca0a7bc0b788a3cc6d2d9ba75a180bc8519123de2fd773bce0b873c6bd9b8baf926d23c5b75ca3b45ef763ccf7da63c6b1dccbb3a6b2a3d88e2a2bd7ba0543cc7e5873e5a4aa73c53ccfb3befa4723cad9b8ebb8a398cba43c8bd3b9de5dfbbf155c33c5845843c650370bcb42b3abcacc0433c21898a3b142e54bb72acba3b128b153d3509bfbb47f214bcbce267bc3d38fd3cd01e88377b23723c612785bd7413ff3b31da6e3c650029b90767c23c65da3abd8a09da3c17b563bc8aa4533ba6d3c5bb4ff13ebcc41a973ce928bd3aec45163ab2c5a2bcaa87cb3c2273f8baec86fb3bb6c921bbc244933a982ae9bc917f48b95f11d23c59f8923da69e133d243a4ebc397018bb518f40bc5ad68e3c3be3af3b9706393cda2f1abcd7b4abbc2a2ad53b4f566fbc69225b3ba55908bd83226abca85f12bd8a40edbb4ae0373b57a60cbd67bd0cbca80bbbbb77b12e3d372e203bd5cdeb3a47e2ffbb9c9ee03cecf478ba3304ea3ccf985bbc14e1033c3f90963c0536ebbc1d9598bcffe93fbc7b76953b361d4dbc470811bc0519b43bf738ffbca3f7883b0d8f763ca55c753cc484873cfbb63c3c8d19f4399fdde93c2b22ea3ca0206bbdce1ab539dea41ebc61ba073b0b13103ccb449bbb96ded5bb1f37a83dc0ba5fbc168c18bcf7be0dbda7758f3ce0611dbcc933073d3a76843c4df8a0bbb0ebda3abf02d6bc08aaa1bc755903bc02c4953b50a9fd3c01ff7c3bc3e77fbce9c89dbbc452173d8bdc9b3c7526a33c5082093c28d88b3bdc1f66bd429fc9bc9047b83c8d16083c05315bbdd6c4afb93ee2e93b4443513ce055013d5250a7bc10fcacbb54c6cf3c65e106bd50e5603b990e98bbe839a13b5e4310bcff3c1ebde370193bffadb1bcd82473ba8ebaabbccb8af43cf1cd8b3c2d8a6cbc735ccfbc724ababbf4b291bc82f08ebca0664c3c5fdd263d97ed9e3c622806bc96d6213bf09ba63cae4880396741143c4f3084bcbe0b94bafbdf103d4a6829bcc6e8b0bcebf4c93bcc7f0bbcd2ce46bde18b463c5f25f43c023e023cf6cd0e3cf69014bcbff3cb3c22a9423ca7a9663c54bee2bc639655bc51e3b53b7753143b2bb79838a0e23c3c8b3302bcf08732bdd7869c3cc21f953c8ecd3f3b6fd85b3cfc31a53c1e52a1bc469a8cba8910acbce8b307bc066212bb49a4aabcab5b643c822fd9bb395d80bb115f303dd18037bc871714bc0413963b840eefbad236bd3ba43ab43c408ba53b0e68fe3cafb8ca39c32256bc1771303c2db8e3bb9ad1983d2955f23bddc1573cfe31823bb0d770bbb950f83947b1c23b0862d2bbdc80a93c886d273c6afab93b367ac83c5e87e83ca3152a3c6a14ce3cc11a12bd5fd7413c00ab1ebc2792c1bdd210013d6993b93b0c863dbdd7557dbcebcaae3c7f948cbc6baccbbc1c94253d968c153dc3820abca50d51bc8938213d19ce8abb17566ebced442cbc11e520bd8850c3bbcf877cbc2d73083c1a2890bcebbeb3bb7a3f54bcf753093c1da2153d24e4453c11b8afbc2e874c3d317a2d3df12887bc3d3f063dd54a08bc5e4042bc0225aabc39a5903c1acfe9bb0ed501bca77819bcca61783c17741a3dd0c1d5bc5e182c3acd73b83b87f265bab6aa87bcaa8d11bd9185afba63961abc12b1833c7a04973c7fd333ba725ea43a6eae023c0328833cac94bd3cc3fd61bba650143b06f8aebbeaf0bdbb0330f33b591ccdbb7f8e3a3c2120203cafdcb83ced5239bd8398febbfa5fa6b800a36cbb9d816a3bb3d02f3cf15998bb8cbc4e3b86ab8ebb1321663da178413a7f31343c97ef43bd93c5c13963250d3c4e0f863d0e5f2a3d019eb7bcfa24ca3c356a0e3cae6a9a3c3cdcae3b0869c2bc2484973c8cd51ebcda3d303c2f725cbc50e2ad3b289f503cf7cf893c0a4980bc968b043debb3053ddc9a6fbc0387e4bbcc6020bc19f6aa3c44415cbb25f967bd8b7936b83bae233cf3e74bbcad581b3c12d7be3c97e9c03bbd85bbbcac6b08bcf477ba3bfa7d01bd036eec3a98ee053b5ecefc3b9fa3d0bdf4daa0bca13f093cc249ccbb2bdc1d3e6760e93ad80b113c17128b3a1aaea33ab893073db37a11bc8d14c33c354073bae488a13cf1b58abc0fc56c3c9e9fd73bebf0c83cd24b26bdc9e5313df7e090bbfa4e94bb5fddb3bbbcccd6bb543da3bcbcc3e2bca3b581bcf662ce3c1502c73c64f5163d2b3da9bc9df3143afc1db23c2b4d92bb8aca0e3c82eec0bcd42f2cbc9499ab3c48757a3da09093bc2f74cd3cbc6d913ba145423ccadc76bc38880dbb7e0405bb5de0ccbb5b978a3c912742bb5c6f643c26a6833a23ea523d4d414dbb4bac9f3cf89d0f3dfd9f53bab1a077bb1166f13b26ac7c3cabe30cbcb0239ab90dd68e3cb8fa4c3d72b9b23c67f687bc6cb6efb908b7d4bcae6eb83c1ca3113b6d18633cd140c1389156b0bcf5e72abb7246a8bb488633bcc4a33ab9667aa53b8131a4bcc2d900bc7f2c2f3c8559d1bc6afa233b6f38663d9014d63d165d043cdd70413c2bb4073d15055ebc70f34f3c77aeb8baa6f2063b8edcf73a7bf6523cc7f3773c5841febbe7ec733c079ccabc41fbe2bbc69ee2bc40a81b3cddf801bdae8d1dbd28cec33b449ba0bc077b0abd1c8d603a32dcbe3b9a504c3c1b36e9bc936fa73ba4c78dbce5a5323c3e0d9dbb50a9ef3e7b3dae3bb487f3bcf40593bbc20e9ebc95297a3cf1a2273ccfff1d3d97bc8a3c	\N	0.82
2	6	3	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	\N	\N	\N	\N	\\x00206a3c006037bc00a03abc00a0423a0000df3a00c0ae3a0060403c0040fe3c0080bd3c006008bc00a0f8bc00e0c03c00e021bc00c01dbc00a09d3a00e01bbc00a04d3c00a084bc00a0ad3d00400d3d00a0053d00c0ef3a00e0203d00c0803c00c03fbb0080d5bb00a0fe3c0000253d0060a73c00c08c3c0060123d00e0273d00a0eebb00a06cbb0040303b00c09ebb00e0263c00200abc004083bc00203f3d00402fbc008033bc00805a3c00e0ffbc00e0c0bc000039bb0060e4bc00009ebc00a0633d00e075bc0020113b0000ae3c00e08c3c00c0203c00c027bd00801cbc00a0cf3b0020713b00c04ebc0020353c008086ba00602e3b0040633d0000413d00c0723d00a0f6bb00e0e8bc00801abd0080303c0040073c00a0b5bc0000be3b00a0323d00608e3d00c0523c0080fbbc0040983c00c0603c00a0b63e0020a9bc00e0613c0060fd3c0080803b008095ba00600f3d0060bdbc00408ebd00e030bb008082bc0000873b00209b3c00e0e7bc00e0e9bc0040a83c0020bc3c0000db3b006029bb00805dbd00000ebc00e0d13b00a05fbb00405f3c0020933c00409d3c00e0f83b00a093bb00a044bb0000023d00c0083d00c002bd00e0c3ba0020b3bc004051bc0000fdbc00204dbc00c04c3d0060febc00e00f3c0020043c004017bc0000f9bc008012bd00c0963c0040fd3c0080173c00e0b3bc00c0dc3c002054bc00809c3d0040163b0080e53c000003bc00c0243c00e0423c002014bd00a0d83c004039bd00e09abc00c0c63d00c0b23c00c090bc00a05b3b008088bc0000cbbb006097bc0060aebc00a0edbb00a084bc00004d3b0000b13c0040a23c00e06c3c00c059bc00c0833e0020b73c00e05f3c008013bb00404e3c00c0c0bc00601b3c00603fbc0020c93d0060463d00609f3b004040bd00a0733c00e010bc0020dbbb00800b3c000015bc00e0073d00c0683c000082bc00a0a13c0000ba3c00e085bc00e08bbc0020b7bc00a083bb00e0eabb00a028bd00202cbd0020773b0080103c00c08fbc0060483b0020eabc000034bc000094bb0060a23c0060873b00c074bc00a0ee3c0080ba3c00407abc002026bc0060fdbc00e0be3c00209fbb0060deb9002090bc006001be0020fbbc0060a7bc000039bc00208cbb00003e3c00c02c3d00803c3c0000eb3c0040583d00e0f4bb00600c3c002036bd00208fbc00a0983c00c0fe3c0080b4bc0020f03b00e00c3c00e0ccbc00a0c0bb0020f6bb00e0eb3c0060b33c00602dbb0040d13c0000823b00e02b3d00c0383c0040323d00c003bc00a0d33c0020163c00004abc00808f3c002091bc006098bd0040d0bb00803a3c00c0733a00a08ebb00e0403b0000593c0040973b0080d03b00402dbd0040483d0060643d00e02abc00c005bd00c058bc00c0233c0060983c0000f5390080463c0000fabb00e0f5bc00a09fba002055bd002097bd00a011bd00c0533c00208bbc0040393b00e08ab90040dc3c00c060bc00a067bb00e011bd0080d3bc00e0c7bb00a0e1bc0080edbc00400dbc00c005bc0000a73b008029bc0080a7bc00e023bc004087bc00c063bc00c0273d0020d23c00c07a3d00c0e9bb0040dd3c008002bc0020c23c0000283d0000bcbc00e0eb3b0080b03c00401cbc00e0e03c00a0873d002099bc000082bb0020ac3c0060b3bd0040363c00c0303e000094bc004037bc0080d7bc000080bc00a0333c00408e3c000002bd0060373d00000abc0000f93a00c0893c0060dcbc00c0103d00201c3d0080a2bc00207a3d0020fbbb00609dbc00e006bc00e02e3c00004a3c0060b1bc008027bd0080803b00e050bb0080153c00a0f23c00c069bd0000d33b00c08a3d00c0133c00c00a3d0000913c00400ebd0000913c00e081bc0080963c00a018bd0060cfbb0020123d002012bd0080993c00e0b2bc00a00d3d00e0ea3b006041bb00c026bc0060b2bc00c096bc00e0d73b00c075bc00e0113d00c0b4bc00a07a3c0040dc3c00201a3b0040dbbc00c076bc0060583d004033bc0040853c00e0c33b0040a4bc00a06e3c00a099bc00c087ba0060503d00e05a3d0080b1bc00a058bb00a0e3ba0000c8bc00000a3c00c0913b00808e3a002001bd00a0823c00e022bc00600abc00201d3c0060b33c0040c53b00000bbd00a003bd00e0963c002071bb00e0d3bc00a014bd0040063d00e0cd3c00605dbd00a0c9bc00e00ebb00808ebb00a04fbd00004c3c00a028bc00605fbc00401ebb0060793d00e0353d00a08b3b00e00c3d00c0173d006010bc0020cc3c00408fbc00e01b3d002064bb00802d3d00e0363c0000473c00c080bc0040273d0020813c00c043bc00c0373c0040bb3c00c0093c00209ebb0000c53c00a010bb00208b3c00e021bc0020c33c00a0263d0080dcbd006098bc0080d8ba00e0073d0000263d00a0b6bb0040d4ba00a00b3c00807d3c0040a03b00a0d0bc0040233d00c04fbd002017bd00002c3d00c07ebd00401fbc0080943c00c0013d00e0b23c0000aebc00e0c5bc00a02abb00e0053c00e072bb0020573c0060de3c00c0943c00c0a1bc0040f13c0080fdbc00c0a13c008050bc00a03abd00a021bc0000e5bc0060d13b0060293c0060e23b006069bc00e014bc0040b5bc0060afbc00e025bd00003f3c0040c7b90060a03d0000213d00e091bc0000b5bc0080bfbc0080443c008062bd00e05e3d008031bd0080dabc00a0233c00a0b93c00800ebc00e03dbc00a0cdbc00402a3b00a0223d00c0b9bb0020313d002090bb0040383d0060b9bc00609f390040dbbb0000f8bb00e0823c006065bc00c0463c00c00f3d00c0133d0040abbb00a0903c0080fcbb006039bd0060cebc004083bc00c0a1bd0020a0bc00e0953c00c0bf3b0020aebc000001bd0000e4bc0020923c00c03fbd00e0e8bb0040b8bc0000e0bc008015bc00800b3e0080993c0060b0bb006006bd00c0b33b0080723c00e093bc0040cebc00a0303d00000ebc00205dbd00e0fbbc00e093bd00a0623c00a0673d0080a6bc0080f2ba0000123b00009c3b00c0edbc00203e3c00e048bd00202b390040a93c002073bd004093bb0000c93b00a05abd00c0333b0020edbc0060b0bb00a08a3d000086bc00202cbc004081bd00a07c3c00007dbc0020223d00a0f6bc00c0713c0060c93c006027bb0060283b004042bc0080bfbc00a0493d00a0423c0060853d00a022bc0040a23c00e09a3c00c01abc00e0d0bb00a0443c00a0773a002026bd0020ba3c00202bbc000020bc00e01cbc0020b1bc00809f3b00400abd0040debc008026bc00a00b3c00003d3c00209f3c00e0433d00a0163d00a0073d0060cebc0000323c0040d73c00402b3c00406ebc0000efb90080b23c00a0aabc00a08ebc0080543d0080d0bc00407bbd006057bd00000a3d0060d03a00c0a6b9006024bb0020343c0040363c0060e53c008085bd0060e6bb00e03c3c0040463d00e0623c0040463d0060a83c00a0a8bc00e00c3b00e0c2bc0040c43c00c018bd0000cf3c0020583c00c0c93c0080603d00604d3a00e02e3c00c0b1bc00c00f3d00a0253a0080adbc0080bc3b00e0d43c00a0c43c00406d3d00a0cdbb00a0083c00e0633d00409fbc00c0fe3b00c0273d002006be0020443b00e0eabc0040853b00803b3e00a0253d0020ddbc00e0993d0060b63c0040623c0040fcbd0080a0bc0020d1bc0060e6bb0020083d00c0e83c00408fbc008094bb00a094bd004033bd0060f23c00c0ecbc00000ebd00e0abbb00007abc0080b43c002074bd0080123d00a0643c00000e3700c03f3d00a09fbb00e00cbd00603dbc0020173c0000fa3c00e03abc002050bd00c00b3d00c0013c0000b8bb0060123d0060babc0000243c00c03c3c00e0923c00201e3d006033bc002006bc008097bb008063bb008091bb0000013d00e0583c00200d3d0000283c008020390040903c0000353d00c02abc0020543c00a0af39000026b90060983d00600dbd004013ba0020a5bc00605ebd00c012bc00a04f3d00e05d3c00c0d83c00c0593d006026bd00a067390020183d0000a33c00a0683c0040d1ba00600dbc00c02b3d00204a3c0020e03d00c0af3d00202bbc00e0473b006075bc00c0423b0020aebc0020c0bc0040a83c0080febb00e08fbc0060e6bb00a0993c00e059bd00003fbd00e094bc0000793c00a038bc00a01fbd0020bf3d00e087bc00a014bc006038bd0020f63b0060c03c006061bd006033bc00a0613d0060753d0000303c00e004bd0040863e00609ebb00602cbb00609abc00a09cbb004024bd000087bc0020263c0020483c	\N	0.93
\.


--
-- Data for Name: name_lists; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.name_lists (id, source, segment) FROM stdin;
1	yard	\\x80010000000000007b22737461727473223a7b226474797065223a22493634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b302c32345d7d2c226c6f77223a7b226474797065223a22463332222c227368617065223a5b3736385d2c22646174615f6f666673657473223a5b32342c333039365d7d2c2273746570223a7b226474797065223a22463332222c227368617065223a5b3736385d2c22646174615f6f666673657473223a5b333039362c363136385d7d2c2261626f7574223a7b226474797065223a225538222c227368617065223a5b3132325d2c22646174615f6f666673657473223a5b363136382c363239305d7d2c22636f646573223a7b226474797065223a225538222c227368617065223a5b322c3736385d2c22646174615f6f666673657473223a5b363239302c373832365d7d2c226c696e6573223a7b226474797065223a225538222c227368617065223a5b3132375d2c22646174615f6f666673657473223a5b373832362c373935335d7d7d2020202020000000000000000044000000000000007f000000000000005ce31abc278175bce2f91cbd9385f7bc319dc23b17f28f3b02fba6bc895653bc47eaa7bc6435973c03c83dbc50923fba9240d03c91ab16bd42f403bc8c522abc27c06a3ba787b8bb30a1933c18f58fbb03a6133d2f0eafbc86131ebb45be17bc70aaadbb13fbb43b5f6d97bc0ea0293c46d7013dbd0d833cb9cfe63c6237253c344cbe3b772c97bb57b182bb8dd4273ca5a688bc2d523f3ca82a203c8c2594bb8a1ebe3c8d5727bcb5d96f3cb8f0b6bcf2df653cc229963ccbbe79bb1900b4bc8821e83cf9e364bd44d11b3c76e3683b1c7fedbb13f1c3bcde4ae63c07589dbb7be62ebcc86201bceca6efbcb47af7bc7b22b5ba8492103c6790a43c93cec13cbd98393cfff7393c53bfefbc8ee1f0bc9c52dbbb286561bbe049bc3c9052b5ba8fcb1d3de182fc3bd24882bb562a20bcd0d365bb0fd8f2bcb2d2573b947a7abc827f39bc4229bfbb82a0ffbcd98e123b50b1f7bb04f1efbbb0eb78bc270fdbbbd7b1ffbc048bd73c9f024dbc86b68abcb369a73cf358b9bb9e9dcd3b0dfa25bc9d9cd1bc44914ebc8b6f32bdc93beebc88e98e3a9ec112bc8d9fe93cb758dcbb15a0f53ce3cfb5bc153c463b220b013dc76ada3cb14e25bbfec7863cc39277bc316816bcb2a5093cde69823c626b4cbc087285bc467989bb1ecb4bbcd843593cae55dabb78657fbc407025bf9b21ebbca4469fbd53ff923bd95f573c9b6ec7bade70c53cccc903bd84ea4f3c81131d3c9ff7453c1c014ebc54c3a9bc71bce73c3ddbefbcb7f9cdbc2e0a3bbcfdf53abb13fdfaba18afe5bcbf0638bc606d93bc4a5866bb89b74cbc36fe82bb729b0fbcbba0ddbb43794dbaeef585bc7b1829bb45ab89bc2422b9bb71bf25bc56d702bd1d8e54bc866bac3cdd71133cae303bbc5ec05d3cf15fecbc9dd0b13a0ce41cbbe0d5903a7acb7bbcba4293bcdf4f5cbc8f3e95bcf0a166bcf1cc1bbd1a45d93ce35b7abcefbc9c3cd2cfb2bb9dc1043c5c8612bd4960d0bc3742bcbce17aa6bb964181bcf39ad7bcd139463cf18f5dbc008dc63c5c20d93a922a37bc129dc4bcd959053d7eab64bc9931d13b33fb943b0c44883c6f561abdeda51339e03207bbb0d6d13aee77bbba08978fbc946e71bc1667f53c285364bd30514cbdb77549bb9a9ec83bf833b4bb55293fbca8b9dcb910db223ca640d13c9867853c09c2acbc7d643ebafab33c3b2c854ebb188d9bbb187b32bd110febba68a08a3cde9e0abd819202bc590fb83b8a00a23c090deabc85440fbd294bd63c405969bcc4ebd4bb1feb9f3cdba82d3c871c3dbc36ccb6bae9bea7bbe87d74bcfa63c2bb2715debaaf083c3ca95ea4bc61907a3c2b5d39bc5891eb3cea23883b3553a53c359c073dba943c3c786d5a3c913fe0bcd3ebbc3c7dc0a93ac65a90bcc450043c1aebc13bde52d73c28b993bbb47ecebcb72bcabc643b833bce4889bc06ead9bcbe9a3b3b5bac863c1f0124bd5eb8fcbc315309bd572a29baab1f29bc5476cdbcdf7f72bcf94e953c739a863cc1a231bd3916573b5253a83c91d0e5bc02cd55bb5b8b60bcb0db2c3da5ca92bc81c1f53bef0fe13afab69dbc06014fbdc4b24c3c372b1b3bd392cdbaa92fa9bcfaf9e8bb57b004bdb1ad813c4a1ba53c6721adbc5708263ce192b4bbdc74e9bb16a410bde8159b3c724fb03cedeb77bcba4560bcafabf7bc54a6a9b9cf3041bc4bd0a03ba7ba973c74dc35bbfaa8acbc97c714bdb09365bcc632ebbc339d09bca7c32abbad0e873bece7ecbc9363173c7caac3bc5106023d6712e3bc62ee10bbdee88fbc9ab031bd63b028bc0cfcea3c606c56bdb35339bc3ad5463b141976bb4ea03d3cd6dfb8bc6a249dbb5cb93d3bab0d8abced6db83c67212a3d5fcda03c5e01bfbceffe01bd2323c03b0940b03aa1a73abc018804bd9e653c3b5e8bbd3cf2fe08bc2392d2bcd4c78dbc7787d33cc7097fbc2b389f3cd34de3ba844c03bcf22529bcd0f581bc3ab1abbb330078bb1cc09b3b7c0200bc596d703b1a79afbba8f29cbc636613bbced7273df72db93a1d788e3b47ca13bc9eb63abc17bacabb752b2ebbc5156fbb4f445e3d79e540bc61ecb4bc0dbd8fbc1b8f2cbc5d696dbb2c25b7bb50f4983bfea229bbd16672bc8bd000bcdca350bc82239dbc00f8ab3cfe2cccbb51dc43bc2436263b58af3b3c65b21fbb269d953cf77d473b10761b3ce54698bc77a0c83a589676bcf2080cbc2ba0023d71c5963ccdf8953c0adb29bbba8d82bc666e033a2028e0bc085b5bbc16776a3c4fd4a0bc82df0abd5f74883ccf144e3b5cc7c13c1223e9bcfb42d9ba6ef7053d49e497bbe05c9f3c07a447bc8db222bcf4455dbc16c6093dc12334bb0100a33caef0c3bc2569f8bbd0d3883c997e53bb0de74d3c15821b3cd65f5d3c3a52493a5f60d83968ed96bd8f571fbda159c23ca83390bc3f9c5a3d0e40a0bca2ae04bdcd8f5b3b91f019bd40b1073df5f8bcbce52d13bcc9d808bda5c682bc4890ba3a86e54dbde3c7813c0246653c0260db3c632b223bc0d7c5bc0934383cd84a6ebb045d3c3bcfe32dbb2446f73b076407bd7d0e8fbc71b0133dfaceea3c9e5ae5bc64db6f3b4c66413c93dccbbc93a0d1bc1423153d305ea9bc599fa2bc7f6b263dce66203cd9b2b9bccf3d7fbb6a62d8bc1c31613c1a2f683ca3def4bc02a4553d8ae21d3c9df250bca9b19ebbbcf405bd78a7bbb9cb7ecabb6d23b2bc6c719abc856605bda34fccbb078836bd93294dbc386b5c3c729af8ba048c2a3cda866f3c3b0c6fbc2455853cc7ba1d3c3ee7013dbe23b6bc865214bc8ed82f3c81c9e03c4b6d2c3b54bfa5bcd0e0c63b260701ba58707abc0718913ad9cf20bc7e1b143cabe0e93c6894cebb85ef1c3c83261cbd654b8a3c3d32063b1990f5b9ef84383c2b277cbc26b884bab830aebb30f88d3c7cdde83b34b490bc88ef2dbb69ddab3c36324f3c055296bc981f31bd473135bc42e5793b618ca43cb6ebd5bb254a9cbc76d18f3b7507e9ba2a4623bd554c07bd72cacabccb64763baaea9a3c0c63273c93eb28bcc70c42bb643b45bc08c4d6bb1e428dbb9f79b3bbff5deabb1f560cbd42cb45bc133cbe3c1c07d8bc174d37bd9cfca1bccc4cce3c75845fbccd5e2bbdd17600bcc6e6c6bc14275abb893b63bc489785ba07c3f9bcd52007bdc324853b875c98bc2b627a3ca3b70b3cbb8ae5bbfc97b8ba2b6a86bc69cfd9bcce7ee3bc1279f3bc2291553bf5917e3c6c06c13bd452edbc28d5d3bceb9c343c6e9b1dbc10477d3ca7889dbc529b4bbc874f8f3c8b8f84bc88ab623c840258bccdb68c3c9b1022bc0506eabb8999cd3c355797bc191f60bc85085cbc9bc229bc583298b9c30893bb39b46b3bbb0ec53c7b85753bf6d1cf3cd1f091bc717287bcabfc9ebc7a6bc5bcb424c53c9d3827bd671a71bb1247263c54c0adbcb86ac5bc78025b3c0b0c573b4c942a3c0c10bebc1aaef3bc911d883cc5e09c3b9a82b7bb25beab3c9b300e3cc735d1bc98ef04bdb99e0e3dd6d5cd3b5a39aa3c4fed7bb991df15bddf94e33c500c103d8ee4cdbba22ca43ac7a6fdbb82ae0fbd140b583c71087a3c6685053f1501cebbc30aa83b1495a3bc63fd923cbfa9edbcf884dabc68e7bdbcbf2368bc7c598dbbfac8473bfe72223dc049cf3c5a91a33cfd0f913be21b1abc734395bb1cab6a3c8f9c3e3df2c8913ca9619a3ccabc27bd9967eebb16ad7cbc086636bcc4eb28bd2f06db3b57ca29bca7b6c1bb76480abd667704bc4b64cf3b6eba51bcca32f1bcb6c756bc4737913a1b00983cb4dc6e3a8321193cb5df533c26e490bb2c46df3c7cf0073d00cd35bb63c7063c72172ebaef9e42bc0ccf12bc020e593b160f3cbd479217bc551e443b897bc6bce64de73acd879ebb2be4e03bdf9a3e3c7c294ebce8542dbd9c530ebbad85bbbc367123bcd6ab82bbe10828bc75c6003c6fd42bbc50a8e23bdb8f8b3c9ab54cba76e3c13babbcc53b607c4a3cb1df443c79588a3cc6d0a13ce29c75bbcda5d13c7329b6bc9a21edbbbcd9ae3b1af6683d262b40bc725a89ba501fe53ccb32c1bb073b8b3b6e62a93c998463baa22a013ba84d4a3c2bc645bcf2b3d73c183317bbbdf70dbd81dc533d74ad44399c45143c14dec7bc83df0b3cf92b383ac40854bc2a1d5c3c9f48a9bc6380563c30e4aa3c5cc3bbbcbba443bd80066abc4954823c9b1a73bc440b4cbcdada513a120aba3bec774bbcec64353c1f138cbc78400abd1f951eba2e1792bb02859bbc0516113d0128933cbfd793bbc7c289bc850afbbbf0e4c73cc355e1bb37a439bd9d6d81bc9f163fba2bce0abbcda1e33bc8ad993c411e0838c2d51237f7b69737fb8481384dd51a383ca44336fd8c9a36c2310b38e2052e38c46bb237cd44a038f45b96372e6e403836c81638c6233638ed6caf35d9c28e37cce1093803c7883855d0c338fe35cd37cf64ea3878d2023724a89a38bb36a737c3a447374476cd3899561738c4038337453b53386804c63761a593379193df3815041837a354fb37cd001d37ffe214388f10f13715afb838e94ece36cfbe033755858636730181371d058237cb823538c7fecc3720834f379a19cf36d261cc37d77c9e3848a45638d38a25375032d437fbd782382e98933854423038516231381dd7c737bb543438f98cf1379d518938f1dc77377e139938599d973738af413855ec1b38b91871374f9f843613ec12381bfdbf36f0ffc136bfeb27389d5c68363ee5be3764e9653828e64338502e9237363a01381a42f636d62fae384af7843813431f3791a07d38424764373277a838ddbacb37e25df737d1536d378afdaf376a2ad03618906d38150d4238143649388d4cf537df20153862d49338fda88a37e442f5377121503837b3a43769404a3803fa0e385373ec3642cc0038c3b85c38017d1039a497c63763832037e1bb9838a485e3380a4406383ed03b3825160f382e9a063828383d371fb5cb37fdccca37cdcdc33702e4c537fa99023771610c38e4331c3747475a3769cf14390a2ca3383984f337e6014337ba653138c35a2a38c41b2338ddecdb3618ad05386b1e0038310d003844ec7b37be11a437e4d3633889585737ae2dfb3495f63038cee31738ec5aa538747eff37cd7c1038a89cf9371bd38f367ddcf6372c035c38dbe69838be89a038ac93143858dcb937cdb32938a53c90360dbb7c3752c21e386adbee371e00e03823ab8f36b4ff1a3891d039376eee6537553708387e9ebd3765468838a44d5838326c8637b4958937cdac2b3838f0c337a404f038d9700b37e8bde738e695743725da52384d1ff937519b32388d728a380b2b28366f20a337505ee237de5d4d36c6ac00385c29cb3793d24e38219f563801894937677d5238fa497737fa6dd73782e6b5374ec5d138bc6bae36d9067d388db62e36dd9a0b38520a2f3529578a381d23e138ba3eba38f48320389cb7bf38d2d5ab38af629038ac0b4b367f2de2379c140638df7897382a1a233898d72c3847dba03760d80b3794362338539fb53885cce137068421386d99263886533037b8b70d3837e71a3798594b37b7f181375ebe31361f22ce3826261438ab76f637e6b289380c7b543803b35037efef1238407c60371cf23e38c6e184387b620c3838a54337a9c45238dec432384d2201394028fa36ffd2ae38022e1538bf9e853502fec4378615c93787d6e237a5ac3e387af444384e1efe36e7584838787aa5372969da3697124437a2a1f735fedbd338935c2b38cd26093834503b38a27e8c38034d8c38ac290c37e638a33827635e387b6bbc37d3565c38199159382c448b38a2488438ebf8e438a574c0360f3b413871114f3867299e373ed2db37ad3c1239c9bc1436dcb394363191533714c4c636bf4c39383f65293716ea8038939290365dedba37d9db4d37e5006837886fd53782952b37e554ad3662be5c384d55cc370462c637b1f02a35efb90c38e68dea386bec8138b4831a378c1ff73702629635b5864338ba99d8362648a4369b324537451aa83743c35a35a039ad37a8fc1d3808ea5d3811555d3767ff69373d8f463843d94538acab5d368f0ed738a1935f38a0638637f0d70e388ab50c38f2b76038b8889b38f8579237826d8338cf020a38f57c4338af7796373ad7093939bd1836e7de29379bfa7538540f7137701f5a3827246b3831e59d37fe414d384c901338aaf12b389d04ba379b100c371d838437774ecd37514884380c568c38920d0638e41b6e38fe11a737df5ee4366323583645b5e437a9ca5638469ace37ca0a903856979638a9f0c736c336ac36ab786238975c4338d343e63843319f377f0b693884cb2c37f636013807e76e3870fc2b371dab4638fa0b5538c20020384c661c38377fad37308fea372850b8379411753877874a38c72a5337f4d0a6378e638537f9101337840df1377d15e237e5521d38b0695e38cbb08f3829fd9438be0d8f38f4c39738b86bd0370a538d37cecd13345d533b386b133b37868d873787458338ef2c653887e64e34afd5ce38096153364b2b8a3713a72438ba3ad838876a6a38c292aa38c1051b38d9d81737b027c43669154c38829d54380c2e0f38ed388237a6f66237411d143865a9cb37a7ad00386b63ce37a45322382d89493818a6463844051e38bb2dc237e00b643827f26238a463c13523dbd337cc2ef238d23947376e3f243898da69389330fc370119bd36ebae16386d2ddf38983f23389dfcb236f4338335ea8b813884130d3721479f3853df6d3858800f36601016377ee266388e0f33381c36cd38f7080839be25d136b0db2b3803d331373aaaad36dda02538fd5c53372ab85438ad6665385373e63644c482382e32263840c09c3872ecb737c4ad01396f234838d9406038af1ed1375ed6593797200437c17cd9379f9efc35aafb26383a52fa374e67c1382224643807133f386ace1e38798daf372c0bb138cba08a3820ecc937ee354237cfacb0384f4f4a377b7b1b37ba554d3862f80838d978f03792d71538f501aa38bdc158380b2f65388f3ea7379e9d7d3624fcaa38ba095638999cf937010f5d37b1841c3771018237cc6771380a52c437aa7117379cf59a383d271a382a942b381f396c38e52210382f458f37e1c4c2373f17dc36f9452738dd6044375cd7173894a92537f7d2ab38c84a8738b641a637ea8fbf371d6d843758b067379c7a373719a10d38137c1b3830371238db622337372106389b3a073891c6dd379fbc80388a77e8366f611138dbe818386ff73838e9f05c38d514aa35a4758238d19097353edac13635dfb93891308d359879513794b38c36763671368482b638b825823869874838a5e82537bc27383861ac32385208c138e8d4f63773a12d37f067a336a0b1693832e2723839c13b3750b0e0365454c137f06f4337440e7d38463efb3711e10037884fb73703c63938081cd537d45b9b3807d7b83674c8e0372df59b37e160d936b2472b37ca79d936635fec3891443d37dddf863875038d374dc1e237f0af173828c83a37ab4e4138106c8138498d3d37a4615e384e496b387c8245389fa88e3730a79d38722e8a3865b57e38df91f0381b314838108a923774f4d2363199ac38a5d43d37f9ed263836092f38ac957438aa31ba37bb165c382dc92737619dc43715bee93815f33f37c03e8a38d201f83616eefa353b9bef37a03fe13747df633890448c3888dc7638e6e559345f6b83381af8093810f8a53612818838b3d20e37fb707d385ba5ab374beb59389594ef369fde9337dbc61538bfbc5437720fab37ad8c8d36be250437c6966b38f4cbc93722c219374cb4473623735e37260b8938d53313397dd6b3385d41c738ab3a88377cd40f385187cb370fefd036b46fb637cbd32938abaa5c378849093785cc1836cea58e37ffb68c3711c2753891138638e867f9363bbbcf372ce04f36f52c3337d4f399374bcf37381686db37adee06383f359a37e4e630378948d3385947a6389f7a51382888ca36d23c1e397882883879a29e3841cb7038a5783a382b64f437d7aa8d377665e038b150dd36de83db385196bf37fb953338733ff7371f479738a83f49381d2d5b37d4efa5386ac2cb3760853b38eba40038c776b8366ca4d6373371ea377c1c9b36171ebc360fc88b3773e9c8370d8d4c37043c813762ee263835978d376a3cbf3894968038694fa7361c5bd13764b29a3756ef65388cab5137a13f5138b9bc67388e890237e71c2938566e7138d19eb8379f98e8371ff767374fefeb3738929e38ab3e0938b83f1f38277fee37f207ac37099ed5384060763604469b38e8e743365682c737665b0d38bf28193707b7b237b4230438dd56f437599118370616e63557a13738e3e214347c196f380da9793762f2473659b8b83841f1433720a203375515e8377523ba382056fd375fb17e38560b443878bb00380a3e7035ef015e386c24143856f60c374349f9385c5c1835711741386bcb3837d03f6e38cd08dd3726e78d384e4b9d38500b58381db98636fb5e6b376014f637ed1eb0380a5986388e5877372e0fa8379045d2372383973694f69938a3d491371d43af38bd720137cd8cc036de620b38936e2138d81fd0372666e5374856bd37f5eba83753f314381f8b08000000000002034d8d410a83401004bf22738ee0e620e85744c2da8eb2e8ee84512222feddf110f0d64515f4418368f42bd5997b65c409d2b31ad112c6397cf38e81d2016fa0222b54b6c5f441515651ec98d9b030d3853fb9d3700c3f4e9fe423df7df3ec1f716b3b7a9dee473a2f931380aa8e00000000ff00ffffffffffff00ff0000ff00ffff00ffffff00ffff00ff00ff000000000000000000ff00ffffffff00ffff00ff00ff00ffffff0000ff00ffff00ffffffff00ffffffffff0000ff0000ff000000ffff00ffffff0000000000ff00ffffffff00ff00ffff00ffffff00ff0000000000ff00ff00ff0000ffff00ff0000ff00ffff0000ff00ffff000000ffffff00ff00ffff00000000000000ff0000ffffffff00ffffffffffffffffff0000ff00ffffffffffffffff00ffff000000ffff0000ffff00ffffff00ff00000000ffffffffff0000ff00ffff00ffff00ff00ffff00ffff00ffff00ff00ff0000ff00ff00ff00ff00ff0000ffff00ffffffffffffff0000ffffffffff00000000ff0000ffff00ff00ff0000ff0000ffff0000ff00ffffff00ff00ff0000ffffff0000ff000000ff0000ff0000ffff000000ff00ff0000ffff00ffff00ff0000000000000000ffff00ffff00ffff00ff000000ff0000ff00ff00ffff00ff00000000ffff0000ff00ff000000ff00ff0000ff000000ffffffffffffff00000000ff0000ffff00ffffffff00ff00ff00ffff0000ff0000ff00ffff00ff00ff0000ffffff00ff00ffff00000000ff00ff00000000ff00ffffffffff00ff00000000ffff0000ff00ff00ffff0000ff00ff000000ffff000000ff00ffffff00000000ffff00ffff00ff0000ff0000ff00ffffff0000ffff00ff00ffff00ffff0000000000ff00ffff0000ffffff0000ffffff0000ff000000ffffffff0000000000ff0000000000ffffffff000000ffffffffffff0000ffffff0000000000ff0000ff00ff00ff0000ff0000ffff0000000000ff000000ffff00ffff0000ff00ffff00ffff00ff000000ffff00ffffff00ff00ffffff0000ffff0000ffff00ffffffffffffffffff00ffff00ff0000ffff0000ff00ffff00ffffff00ffff0000ffffff0000ffff00ff0000ffff00ffffff00ffffff00ffff00000000000000ffffff00ff00ffff000000ffff0000ff00ffffffffff00ffff00ff00ff000000ffff0000ff000000ff0000ff00ffff0000ffff00ff0000ffffff00ff000000000000ff00ffff00ff0000ff000000ff0000ff00ff00ffffffffffffffffff00ff00000000ff0000ff00ff00ff000000ffff00ff0000ff00000000ff0000000000ffff00ffff00ffffff0000ff000000ffffffffff00ff00000000ff00ff0000ff000000ff00ffffffffff00ff00ff00ffff0000ff00ffff00ff0000ffff00ff0000ffffff000000ff00ff0000ffffffffffffff00ffff00000000ff000000000000000000ffff00ff0000000000000000ff0000ffffff0000ffff0000ff000000ff00ffffffff0000000000ffff00ff0000ff0000ff00ff0000ff0000ff0000ff00ff00ffff00ff00ff00ff00ff00ffff0000ff00000000000000ffff0000000000ffffffff00ffff0000ff00ff00ffff00ffff0000ffff00ff000000ff00ff00ffff000000ffff00ffffff00ffff00ffff0000ffffff00ff00ffff0000ff0000ff00ffffffffffffffff0000ff0000ff0000ff00ffffff00ffff00ff00ff0000ff00ffffffff0000ffff00ff00ffffff00ff00ffff00ffffff00000000000000ffffffff00ffff0000ff00000000ff00ff00ff0000ffff00ffff00ff0000ff00ff00ffff000000ff00ff0000ffffffff00ff00ffffffff00ff0000000000ff00ffffffff0000ffff00ff00ff0000ffff00ff00ffffff0000ffffff00ff000000ffffffff0000ff0000ff00ffff00ffff00ff000000ffff0000ff00ff0000ff0000ffffffffff00ff0000ffff000000ffff000000ffff00ffffff00000000ffffffffff00ffffffffff00000000ffffff000000000000ffff000000ffffffffff00ffff00ff00ff00ffff00ffff0000ffffffffff00ffffff0000ff0000ffff00ff0000ff0000ff00ffffff0000ff000000ff00ff000000ffff0000ffff0000ff000000000000000000ff0000ff00ffff0000ffff00ff0000ff000000ff0000ffff000000ffff0000ff00ffff0000ff000000ff000000ff0000ffffffffffffff000000ff00ff0000ffffff0000ffff00ff0000000000ff0000ff00ff00ffffff0000ffff00ffffff00ffff00ff0000ffff0000ff00ffff00005b22612070686f746f206f662061206d6f746f726379636c65222c205b226d6f746f726379636c65225d2c205b226d6f746f726379636c65225d2c20226e616d65225d0a5b22612070686f746f206f6620612062696379636c65222c205b2262696379636c65225d2c205b2262696379636c65225d2c20226e616d65225d0a
\.


--
-- Data for Name: other_labels; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.other_labels (frame_id, concept_id, role, confidence, box_left, box_top, box_right, box_bottom) FROM stdin;
1	4	also	0.9999878406524658	0	0	0.2679	0.2857
\.


--
-- Data for Name: prototypes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.prototypes (id, concept_id, vector, weight, frames, corpus_version, first_seen, last_seen) FROM stdin;
1	2	\\xba3160bb55fb21bd985d153cbe73f2bbe1cfc03c071e873bb93d833c620bbc3ca0e6663b60f4de3c6d45cf3ca289adbb758206bbb60c983cfe5b003ba3a1333be3971ebb21bd94bc8c7ec93cc3ff18bbbd8de73c3dc7c2bbac43b538366db23b5cd7573ce2a2e8ba021d2f3c77b9523b3928503c55aab53c829429bc136ab33cea97243b9107e1bc1f6aa9bcdea365bcf3e10bbce54493bc18133cbc6ce1963ce36181bc09c1e63cee5fbf3b358b4c3cf1e52b3d3de2f33c546eb03cc22f6a3cd9e0d0babfeb173cc37708bc4c19173d0dae393b0c1ce0bbb0fa983c7d4995bdc430cbbc8c200cbdb5f612bd2d8015bd40cfa9bc21cf62bce0b8063dbefcb2bc66988cbc7014e5bbf3411f3c521ca3bcac5acfb9ce897a3c070a593cc255c23a988dc2bc8d4c913bb2129b3901ee6e3cb44405bd27e1153be31bf13e2734e3bc0be6783c8935573b0eb95f3bad3aaabb1b834c3cdec27cbd17ad7dbc57ee503c9eccd43ad3215fbdcf0d8f3b0ce62abc53d051bc7f1b703cf8195fbb14c0823a80934ab939c523bc3b038fbc35cd23bcb5ff423c90832abb60fdb73b10d2153b455e19bcc0911b3def00c9bb7a89923cbb37ba3a30a824bc5a6b74bbdfd5a23cc3bdd9bb636206bbaa33b7bc573506bcea9c0bbcb44cd9bac9f929bce8f5b73c6add913c94482abdc7e5963cf0e211bcf02e8cbc9b9bd2bc3cdc72bceef7b7bc268ab43d1e590ebc438980bc69b72d3b9d275cbc4705743c25a231bcab93273b3e15aa39c19d14bd0f82ac3d1e08333d676c3c3ccb8746bde0dcbe3c0b4e57bcad3882bd13edc23cb92c74bc32660b3c246dbcbbfd1912bb5e92743d7cddb1bc2976e7bc0b5d703e77adbf3b4599f13b5ca6d9ba14c868bc1f7bc23c9b335a3c059225bc8c89583d0c181d395967803c876d49bccc43ebbb00760dbcd2acec3c7fb16cbc54e0383b0cbf35bb43c625bce19985bdd308483bd9eb473d8e3ce8ba0ae23c3c044385bccad124bc45910c3b6a257ebc5a9fc23b3832213c7d3400bb6516473c80e5be3c0fff253b2062da3c56e6b33a3480b9bb5e2e4cbcd742e5bbac4b273ccfc1923ba205793b646614bd5cd5bebb0fa1863ce0603cbcb0ba36bc3e6b1b3d1d035dbb5674c53c05e3c2bcd8907e3caacde8bbdf8b8bbca92a6e3dcb213e3c9d8e093d3275073cc7b06f3bc42f403c3fe7b13ae463cd3cd4d543bcb258dabb5ec146bc901ca63c979faf3cc2a684bce5adca3cd3c800bcc33b4ebb24c8123b2c6f8abc0186c53cdf16a3bc58b892ba4e61823c83b3cfbb54e8343b4b767ebb38d735bc6b51613c3cce1abcf4762dbc1c83f5bc216789bb2550813938a8223d56859a3c6f757a3c4b353d3dd15bedbbe860113c0a4019bc52de283dfc23023b76b3303a5b1073bb8b85673c8f3f05bc5adfeeb98e2be2bbe0614abbc90954bcb8dd87bca8881539665442bcee09f2bd5a8d773b1aa341bc0d1ac9bcc05035bdd0000dbd1f528ebb06ec34bc46c6943b819c243c68f63abdc7abf3bb1f29ccbc01650abc28cb3c3cd65c973b031182bdfd5c913b15cc883abbf50abd813d06bd1ec9893c69348dbd62d50d3dac0eeb3b2b7ed1bcfd5e123c3c00ecbc835bc0b99a37cf3b86e81d3c94974b3c90d798bc5de2a93de38364bc8ea6203c9a15163d505b9ebc9e02603cf14945bd06bd50bb44648b3ec7fd643c706f22bcd5a90a3c180cf3bc18106fbc8fcfebbcf491e8bc642642bbfd00553ce65594bcc612893c9a0106bde453ebbb87c7113d2f41d83be2ea9dbc27de923c26bfdfba725c503c383d1c3c74f3223ca7747cbcdcb38cbda00186bc8a1ea1bbb47d863903057d3c739cb93cd7ab563c1d99e93cd985063dbc59f63c614c87bbf16738bc4ceebebc9825babc4b417a3bc28fe03df0888bbcf0d3c63c35322cbdf06155bb81b427bd6772ef3c20fdb0bc2eb57cbcee02253db09f1b3df1e52f3c2841443c8021663c779ed5bb2e2ed53cc336aabcd18ac53cb68cb43c65c981bc106002bdd90006bcd0e2923be9ea36bb105950bc90a631bca8763dbcda98d5bb433fd6bccc34223df50c67bb485f01bc55d93abc8308203c5b78ac3b72db4ebc2f1c8d3cc097ad3b8ddba73ba17f70bcc3e4d2bcafd3c4bcf264143dde0c1bbd785fa0bcde2f45bc51c663ba92c34f3cb0c4a03c521636bb322007bce890be3b751cb53a651c0d3da8ed203d7208053da5d1403c788e91bc767b9f3ca049843c0780efbb69d1e6bc745f453dacdf59ba7ca60fbc9ce96ebd25b9133cf3d505bdc2c9eb3ccd90f43c64b9673c593e093decc853bdb4c94a3ca09ae03b7419fa39949c743d0d7dc63c14f0e1bb1aa205bcd47406bb87b1cb3c7aedb73a2e6424b889d63a3d21f560bbccc5b83c8855ab3c1e328f3cb456edbcc45d0dbbf9a02dbbcbcf3fbc413c6dba399ff43b07b0faba2d31a5bc3c8d76bd392b6d3c75df18bd11dae63ba4a3003c0fa75cbc8f466e3c8ca0a9394513383c81175dbcd1561d3d440c243d0777303c683a97bac74ca6bbf09d58bc0dc3aa3c095ecd3a02144a3de52ed03c7924efbb655c173d0d1ea2bcd2c757bb977b43bc7e2a003df4295abc22c614bd9865b83beed0ec3bf81b20bc4691403be150c1bb7fb4403da72229bc5c21c83b9faa033d8dbcba3c6a6183bc45d56f3c1ed358bb688054bb6ea462bb39fe143b8dbf913b2cfc183ce570c3bcc9ec173ddcb2bfbd797b9c3c76669dbb53e0883c0e970bbc9cca24bc18db7dbc5d80fc3a330e0cbdc14059bc5026ae3b2b020f3c9abb323cd624923c79cb1e3b3aef433ca50dfebcae27aa3b1e10b13c3621ac3b8fe355bb959d7cbc95eeaabb79ede039cd79ec3cf94105bd13d963bc441b853c7c60843d6085a03c09874d3c0fc38a3c66cfa0bc494590bb8641bc3c376620bc8a7bf83c0a5de83c4a4e01bc86beab3d6df93e3cf04ca1bc4b9f8d3c318a853cf98b813c9b82b1bc70aada3cbcd2b53be86ad73bc8c595bdf1c3573bfdc948bd2cc57bbcb2fb57bcac814f3d70f4f8bc2d533dbb8df2ff3c8c5f433cb68e39ba3b4b5b3dfcaf80bc10e890bcfac682bc765e493bf8c0c03c86182fbc206cc3bbac6531bb93027cbc3aa9fb3c85b1ab3b974b0dbc515f0a3d818f32bc7c12103dcf73083b18901dbdde5e87bc73061d3b260e143c1a7f653ce76b3fbb7d5564bbfbc0803c6df0803c116d273df5a6773d88ce2dbb403f39bb9d2ffbbb6cb5a73ca841233d1d1bbf3c0b5c9d3bd4e2b63bb31f803becc2e0bbcc45223b110aba3c2085cd3c5d3cfebc07fd58bb2eca83bc7f84bd3c9be0ac3c2d7d993cf92ce03c44fe613c03991b3c38568bbd49285abce14f80bc8c79813cae924b3c99ed34bcccf3a4bb17ef8fbc7de47e3bf7f252bcecc5bbbb36db9ebc0bbd21bd64da5c3c2c19bf3bcb7c4e3b5da7ebba8c489b3c56ce123de338243dfb6c393be1c425bcc385c1bb52f5933cb5e1b43c7023013d0cef153c76d048bcdbc32a3c89bad23b9fa742bcb84b583c67c1423bdac0833c8c6c1c3ba04826bd131247baf9d58f3b4a661a3dc69e033bfe99293cc6e179bc5d98973c2d07d03b0ca608bc3a3f8abcf512f0bc1cebc9b9592c3dbc8113ac3b5709a7bc4825ed3bbf22b3bde687a0bc3af921bc574cf8bcd2fc133e5a8bd1bc444b66bcc0d3143df422513df1c0953c1f1aa5bdf43ba23b9127d3bc6f9fb5bce84e103d407b9a3c699ee6b8d22c24bd95ee193d46086e3cf62a61bd59aa0b3c746e803bb4f7f63be033bcba5756423b659fc7bc2f4d87bc18013c3ce046bd3c9dbde43c954d4ebb2e6be93c59e253bb9f2ed93c5fd6acbb4d5a47bc30908b3c08980e3d9709fdbaac93963cd3d834bbff684339818b78bc716d6ebc279d85bcde9fec3cf09018bcc10bc8bc15e3843c1a17edbb23b9783bac7bd6bc8967073d65047fbcf95ecabbbc179d3bd96c00bd3fa0fc3cc2ef2cbb54d91d3c4c7be33c4efd683daf18833c30b600bc65c953bc0b48d3bc05396c3ce9e3013cb9f1dfbbc67ce33ca057403cba91863ccb79cabc36610abde461e8bc97ba22bd285a58bc483980bc2e950bbbcab35d3b3c1d17bc04c27f3d68c6d13df229603cde620fbb96d3f5ba19fdc0bcaa25e2392b2becbc75c14a3cbc4cc0bb707597bc666287bc01c0e6bb9519923c87dd0dbd0041213d496a87bc2bb13e3def630dbc3e4e5a3ddad5553be994103deb777f3b081d913cb68e7e3c1436bb3b3f3af83ad8b8f93b2440b3baa7d213bce5f1f93a340edc3e5d9156bbf5d60b3b227443bb86fa3dbbb5f768bc7fd612bd526cd4bc40d4383c	0.5	1	2	2026-12-26 17:54:00.902886+09	2026-12-26 17:54:00.902886+09
2	3	\\x35196a3cbb5637bccea73abc6d95423a6a0fdf3aecb1ae3ae45c403cda34fe3c147fbd3cc25d08bc4d97f8bc2ce4c03c99e421bc87b11dbc2fa59d3ac8d51bbc48ab4d3c17a784bc0daaad3d2b4a0d3dc791053dbdbdef3ae8e6203dbbce803c70cb3fbb9f88d5bb3daefe3c71fb243ddd6ca73ca5cc8c3c6454123d60d7273d4b9aeebbe4a16cbbe942303bdbb59ebb8bd5263cf5290abcb83283bccd293f3db4352fbc3f7233bc03725a3ca0eeffbcc5d4c0bc510a39bbc86be4bc49f69dbc7790633de7d875bc3512113b4cf5ad3c2edc8c3c21be203c10b227bdc47d1cbcf5a6cf3ba526713b52bc4ebc6527353c3b7586ba98572e3b174d633d01fa403d7bb1723d939ef6bbf6e6e8bc4d771abdfe76303c1d48073cd293b5bcc8fcbd3ba2a7323dfd538e3d34c5523cea74fbbc954d983cc7c8603cc196b63e7a14a9bcffef613c7051fd3c1473803ba77195baa3530f3ddd6abdbc924e8ebd06d130bb107e82bc9807873bf12f9b3c59dae7bc15e8e9bcf436a83cb215bc3c70ffda3ba45f29bbad835dbd91f10dbc96ebd13b32a85fbbf54e5f3cdf1d933c833f9d3c90e4f83beaa093bb089644bb750f023d95c9083d33c302bd65d6c3ba122eb3bc533351bc63fafcbcce174dbc0eb14c3d9b65febc41d00f3c6f17043c763017bc9d01f9bc067312bde4c4963ce636fd3cd079173cb5e6b3bcd6c0dc3c7c2754bcb87f9c3d993f163b2981e53c9afb02bc8fc3243ceee5423cee1314bd2ea1d83cb73b39bd88dd9abc04c7c63dbbbeb23cbfc990bcb4ad5b3bad7b88bc21f1cabb826797bce854aebc6fa6edbbef9c84bcdd014d3b81f7b03ce43fa23c41e66c3cacc359bcd3ce833e7416b73c23dc5f3c148a13bb02434e3cc6c4c0bc9c6e1b3c36553fbcc925c93d5a54463de4549f3b563440bddeab733cbfe210bcc613dbbb57750b3c960815bc8ae3073ddcce683c5ef381bcb099a13cbc0dba3cc3d285bcbad08bbc6820b7bcd8ae83bb4fe4eabb1aaa28bd541b2cbd0c15773bb374103cf3b58fbc0455483be626eabce20434bc330794bb1e64a23c196d873bc3bb74bce99eee3ce97eba3c20457abc7e1f26bced6efdbc97e4be3cf7249fbbb051deb91a2590bc366501beb018fbbcfc54a7bcfef738bc33148cbb920e3e3c68c02c3dc6853c3c9b0eeb3c9249583d55dbf4bbd46e0c3c571f36bdc4218fbc52aa983ceac1fe3cdb72b4bcb02af03b47df0c3c06edccbc3ca7c0bba32bf6bbd8dfeb3c6d62b33cb2662dbb4f37d13cda08823b67e52b3dd5b8383cc140323d5abd03bc1bafd33c4924163c14fa49bcee7a8f3c532c91bce56998bd383bd0bb6a723a3c02b7733a70af8ebb85da403b96f2583c194b973b5a8fd03b91412dbd2a3b483d1261643d59eb2abce0cb05bdeec858bc3cc4233c1254983c8d02f539478f463c5604fabbe8d4f5bc81a29fba381755bd991497bded9811bd34ba533cd11f8bbcb93c393b24d48ab9823ddc3c22b160bcebaa67bbddda11bd2a77d3bccfd2c7bb3cade1bc557aedbc00500dbcfbba05bc69faa63b8b7629bc1b73a7bc4ed423bcad4887bc6bc163bc82c7273dae1fd23c50be7a3ddec6e9bbc330dd3c607c02bcdb1fc23c860e283d98febbbcc6eeeb3b0d89b03cc7461cbc36d9e03cb6a4873dd21e99bccef081bb531eac3c8a53b3bd3840363c4dc7303ee8fb93bc044237bc527dd7bca90280bc48a6333c64498e3c59f701bdb25b373d55fd09bc3500f93ab0b9893cde6adcbc76b4103d471f1c3d8f70a2bc221a7a3d2221fbbbcf5a9dbcd6db06bcc2e22e3cc30e4a3c326fb1bcfc7f27bda773803bcdeb50bb387b153caca7f23cdec669bd8504d33b2dc18a3de1cc133c3dc80a3d5ef4903c4a390ebdd3fa903c3ed381bcf385963cebac18bd516bcfbbab2e123d272c12bdd183993cf8e7b2bc7ba60d3d56dfea3b016e41bb8ac326bc7052b2bcf2b496bc10ded73b81c575bcc6e6113d3ac3b4bcc1a97a3c3649dc3c8f2a1a3b6e3adbbc8dcd76bc135e583dad4933bc8c30853c85dac33bd84fa4bcd3a06e3c249299bc7dc087ba3664503d68ef5a3dea87b1bca8a758bbb8aae3ba3e0bc8bcaaf1093cdec2913b80868e3af52f01bd7b9b823ce9d722bc6c6c0abc50211d3c535bb33c6841c53bbcf20abdc09c03bdf3d1963cc82971bbaae0d3bcabac14bdaa4e063d85e8cd3ca2555dbdeea8c9bc85d80ebbf7818ebbfbab4fbd51f64b3caea628bca3545fbc53481ebb1461793de6e9353ddda08b3b1cd30c3d0eb9173d355810bc6117cc3c15408fbc6fd61b3dd42264bbc0742d3d71e3363c23f5463cd3b580bc2830273d7b27813ca3b743bc41ca373c9642bb3c3fb2093ca72e9ebb1f01c53c8daf10bb22258b3cf2d121bc691ec33cabae263da382dcbda16298bca075d8ba5de9073de309263de0a6b6bb8231d4ba56960b3c76767d3c1b32a03bd09cd0bc6148233d93b84fbd3f1317bdecf52b3d4ac57ebdfd361fbceb7b943c8dcc013dd1e5b23c9605aebcb7e8c5bc8c982abb18da053c99ed72bb571e573cb966de3c50b9943c86bfa1bce644f13ccd7cfdbcb5bca13c808350bc3b9f3abd8ead21bcc8f8e4bc145cd13b5069293cb366e23b146269bc94e014bcfb49b5bc3c58afbc16e325bdb4fe3e3ccc3ac7b96756a03de10f213d80db91bc7cf6b4bc9d8ebfbca284443c167162bdbee75e3dfa8531bdd371dabc7095233c74a9b93cf77c0ebcc4ed3dbcefa7cdbc2f492a3bdc91223d07c0b9bb5314313d552f90bb6032383d0c57b9bc4f549f396236dbbbf1f2f7bbd9dc823c755165bc3bc0463c2cbb0f3ddfca133d0f35abbbcfa3903c5d72fcbb415239bd4a66cebcb74f83bc8fcda1bdb627a0bc79d8953cf8c6bf3bed1faebc4ef800bd1101e4bc081c923cc9c03fbd0fd4e8bb6c37b8bcdbfddfbce67a15bc1a7b0b3ef076993c8565b0bbe15806bd31bdb33b7476723c99e693bc664ecebc6893303dbe020ebce8255dbd27d5fbbcbed193bd69ac623c4699673daf86a6bc637df2baecfa113bdc039c3b1bc0edbc131b3e3c87d648bd802b2b39924da93c582c73bdf13993bb4df5c83b8cac5abde4bc333b4418edbc3765b0bb3d948a3d380c86bc0c122cbc393781bdfea67c3c880b7dbcc42a223dbdaaf6bc9ebf713c5c62c93ca36627bbf568283b444b42bce985bfbc83a2493dfa92423c835d853d68a222bce74aa23c89dc9a3c4cb11abc1fdfd0bb5e98443cd49a773a891726bd3d2dba3cf72d2bbcecfa1fbc86e71cbc2d2bb1bccb859f3b0f3b0abdd836debc647b26bc5d990b3c7b033d3c50219f3c15e8433dd3a5163df9ac073dd56ecebcfa0d323cdb45d73c31302b3cce496ebc9a07efb9917db23c9997aabc4c9a8ebc9477543d298dd0bcbf3c7bbd496c57bdd8020a3d195fd03aafbda6b93a6124bb992b343cca39363c956ee53c007885bd0666e6bb72ee3c3c9f46463dd1da623c893e463d6060a83c9d96a8bc10e50c3bbad3c2bcbf42c43ce3b318bd33face3c022f583c9bc6c93c2a75603d70574d3a3adb2e3c92c2b1bc47cd0f3d7aae253a4e74adbc377bbc3b0fefd43c5596c43ce2436d3d2aafcdbbf8ae083c6be4633dc5469fbc0dc9fe3b98b2273d061c06be0f28443b65d4eabcf33e853b428a3b3e9aaf253d2422ddbc80d1993d0868b63c9147623cff48fcbd5871a0bc7c2cd1bc1e59e6bbde2f083dfdbae83cd4308fbcd98994bb67af94bd7b3333bd9b5ff23ce4b5ecbcd8fb0dbda3d1abbb0eff79bc1e84b43c8f1b74bdb37e123dd99a643cb4180e3773c23f3d009f9fbbc5e90cbd49613dbcb322173c36fbf93c12e63abcde1f50bde1c40b3d4eca013cd9f8b7bb3a60123d0f69babca2f6233c9ec73c3cf5e7923cbb211e3dc36333bcb22906bc948597bb888363bbe07d91bbd807013d3bea583c6a230d3d39f6273c287e20397236903c2bf2343d3ecc2abc1315543c3d98af39a00c26b92452983d5a690dbd0a4a13bae41ca5bc6b6d5ebd22bb12bca7984f3d61d35d3c30cdd83c2ac1593dd16426bd93a96739db1f183d0ef9a23cd3ae683c494ad1ba87610dbc75bd2b3d551f4a3cb611e03d6fbbaf3dd5182bbc1fe1473b976875bc54b7423b2926aebc6c2bc0bc873ea83ced72febbf8e88fbc7863e6bbac96993c94d959bda8f93ebd15d794bc430c793c23ac38bc5ea91fbd3521bf3d0ce487bc7aae14bc3b6838bd182af63b9566c03c3f5a61bd456b33bcb495613d4c64753d3f0e303c93e504bd003d863eda509ebb125b2cbb2b539abc5e939cbb984024bd570887bcdd1c263c6015483c	0.5	1	2	2026-12-26 17:54:00.902886+09	2026-12-26 17:54:00.902886+09
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.results (frame_id, raw_label, arrival_label, concept_id, corrected_id, confidence, caption, embedding, embedded_by, needs_image, prototype_id, forgotten_by, encoder, captioner, corpus_version, finished_at) FROM stdin;
1	cat	Tom	1	\N	0.9999999403953553	a close up of a yellow and yellow cat	\\xce215e1a1ba56a9415940e21199d55a0e92181a7b7a5ae107c20679dec28421811a230a22192d11b2e2871a385234c9c2626b6a76a248e219c9dd02143a42fa51aa0c39d31a8052270a63fa48b9ba69fac2212289da22ea6bf2919276c15d8225d1a5aac44a85d9d6ba2c815eea496ac12a8a9a7b620b6a403a89b243724541b3ba4459c148e3498529dd5a6ab251524a2a6c5198c9a2724cd21e322bf3770a70128121c8b1f1fa1a72539aa1ca3549c36255ea1be2658a2130c090a32285783b19f5b270f20ab979120daa2ab985a1929279aa5459e51a52d15961db0a7792535a4a59e6f223b2675237721831ae8a4df1f3424cf21a1212d212328cba11d145130309e0228cea332158fa228a56901aa9ec2a1b926db26849718210326e3a06c252aa4409f9221ba1df19df4a1b41ceaa5b234ada1b2a0f01dd81c0226db24efa540a7742a8d22301eb59fdb274323442029277da29b22ee9d0d982327ac992ba159a1dca09ea965ac64a590208ea0c8a42e286caa9d235ba2aaa29f2553a7e91eae1e15241aa230ac4f9443215a281e188fa40a9eb51da321ee8c911243a97c219918399ef2a7e525a2a30226b8197ea18a20b099ef1f5521cea976a41718b3a4de1bcc2257a00d9add98bb9b6b1c8e235b23cba25b20f221c490831ec79fab24161a7a24a8997f2904240ba6ec22aa24f622eb91f51df69d3c9ece220c9f38a7d51b3b1f281a18a61e21f59995a337a034a51c2666a4f9963d1174a84d2401a37ea6421f5ba4121e601fa3a4c9a3cda6ea9514a2f41c73283da55424cf9605a49128c01b3824c7959126541eb7233425619e532917ada5223f343a25de1f9523759c6294ee1dff9e1b26222480a3d1a11e22541ca19ad51dac28f89da8a03fa3ea271001912329acf91f772348891326d7a9d0261ea39d1a2f9ef8a1b924e915b21016a55c26c497dc1f0e999a1449a7448a9126982c9d2872a2c49804a277247f1dc821d1a05ea5a91e7ba3d91a43a851a393a86a9fbf1965a866a0d89d762901195e17ff9f0527c8935027dda21f20b5245aa7c5a4ffa1ac1c69a288a0a11dfaa7481cb423ab233c24e621a10f4f27512759aba90df5a03e188120da9caf9e422dfea2c4a06ea87c24eba03a282424089dd716b0a60da51ba0ae1ced27e81bffa3ee9cbb28df2419254c205f1c31ab4da6c2254120daaa7e8d4f1f8a220b283ba5689d7e2637a8071bc09c0a1d82a0f2a8cc188da599935ea5a4275e2464a37ba6d29d8ea478a463223729f72431a00f193525020ca22022a4a09487284ba187a5501e5ca036aa3422a12712207620a5a060261522352316a7ada2af1da318c604e72112a094a9e424a924fe19df222a250ba5659461a53ea0939855a52323c99e039c8329bca1a1a0b11c7897ea1da2252c1df327560eb1a284211e9fc72c931fbe22121c879bc30f161e939e4c253b21d01d442644275121712691a80f22f5a00dae0928cd1deca9eba3762565a45da62d29ac2854a088a20a29569c73a362a107a91b9ee4a3442081a49e9da2a24b20ad282f227ea5642a6c2939a4322842a012a251a585244e9f0fa0cca0c323d428aea66111c41d30933da48ca87c95d5a01e24b8249f91231515201924ed25109ba318789df09d9a1f699ed4210121c725cba9f59f3385659b541b7f21c39c761a759c312b0c12a2211faa0e0e6920302c5329bda551267320d324771d13a6bc24f7a08221e4a26f1d85224e2402a424282e287da3249f03a15825e29a40abda821d215fa2db20f725071edca543a0d41d0ca863172f18e61f85ae07a54a20629eef304b17882059141d153d288ca019269a930c2556a46623bd1e482632a98f29879ca29c9f9db69e1aa516a70ea473263826b8284aa5a8109125929c762007a661a15d25d42b9da46c268b1c1222b7a36c982898679e5524119a23231d14972a6a9afd247d289d92bd9b8b1fe52367a0d18c7724682a962540a47e8fa6a6c3258d1819230a0683a55799429d9ca1d5892c1d22a507a079218ba62019322bb12e23200c223e28f0a28022c5953818bf179822c023f29f9f2355a6189f15a7dd2010a8eca81e1e05a554a80413f71d63224aa73b1d6ea49521e89c7d37721d9ca7989cf0a4d1233d21f0285624	siglip-becc61cc2cc9	f	\N	\N	siglip-becc61cc2cc9	supercap-3d9ff94cbe67	2	2026-12-26 17:54:00.970629+09
4	motorcycle	motorcycle	3	\N	0.9986769388426586	a motorcycle parked in front of a building	\\xfc9fb5a514a2ba2335192d2325953ea4c49fde1e87a03a9514a737a304a3481455221ca6c22a789f48253d995da5ad9c48a4209ff09a011fb624f51cf699622671a13b1cdb235ba1b392c89385a0252ca7261ca630106fa8831d491ba91aa8a70d24d1a88ea6549d4f276f2204ac2ba2ad2504a70e1d591c89a6d11a402adb24572a58a889a094ab27a67c9a5a26cb15ac27971e641b549d0924089e273713a7f6a53aa471276c1b3c287e25c5ad5d9cd6a38ba68b2366a9bd94e899302b811d61a8c1a31ba8309da92126262e2642244a178a957ba2be20fb28db9d4ea798a21e991fab5ba63c1d43ad0c9e57a4c6a4f6a0f39a2627e42a5020ce20b428c4a8223069a5251e98a00522462107a4c51696a8a3a3a02c9b2199a5bea01421b61174a767a15ca6b7a86e22e621e428d40cae205034e725cb22c11c592533995d1341a44e2c142aec8f3ca4cd233aa3289835254421a797221590a8ed9e0f2c4424c014c3237ea5cd23b2a722aec6a50fa110a50ea68faa9d9a27a76d0d27254ba6c624fe27e29cc01a18a8a4218423c4a0e2aae3ac8ea7daa7189eb0a461243e2a57a3f62b6d276321cf2721a3e0a0df25f6a25226392771a660a879a28fa504245024ea29f82404a1512315a168247122fa2660a3431ad3a332a462ad54a32f8fa1285e23ea1c86a159a17fa281a7bd2af12433aad89e65244ca36924da221328109e53aa241fe5a503aa83229aa5221e65a4c5a01b24a89c0221d39c84ac07a1dc1fcda6408d2ea2b126cda27fa7f39d59a821a20e268ea6b8a29a1f1b26ffa7fea115286e14a3a0302a80a697243a27271f67a8f924c4ada6a25433e52354248fa299a89b9ac81a41a4f426cd24e3a26829f120fd1a9c252b1c292ab2a16e246a27da251c1d639fb3ace21aa5a36b250d2607a3822465283a22e02195a3a519de258226dc9ce8ace59f4b2883a179a432a5a5293ca53c27c6a8b3a9ac20b0a58422371b429dd2257ba04126149fcfa0b928d3a56525352109a87c27969ea822132c6c2985a2a19e9d215ea28b27682acaa424a3e9273ca7e12156a9c3a1b99e5619eaa538986220a4a67024d5273d2753a43ea113251d2453a66b80422496261f9e72284a295d263fa4da21bda2f227f5a8860cd3287c24921787255d226c2bd6294d19ab273b27c9243b26b51c56a2df204c9f2f27ae28dba6a3a58ea52226112b7e24f323a826e4205d1ff9a5b2289b8887a2d325f8aea21e469e2a29f716808f11a6c5152ca1fba9a71e86a34d2142a9f12400214d249d1f96a8519b9c2416a55599d7180ca4ac2882a0f59d549f5e280c237f2b3d246ea50fa4a8a0d395eaa0d621c58372a6842948273d224ba89c13ac280a224ca49f2056a4fc24fba2fc1886a2022797a0a5a6f128ad28351ed3a280a07ba033a1dd20a1a50eac10996723981f441b7aa7019e64a59da357a858a225a672281691e899c225baa48620bc9d8516faa86627ef2356acf39a0dac8c1825270b24e8a681a09a237ca7961cc1a6e8287224cca66e9bd9a8c1a89aa681124ea4e5266e210da59ca6da2547a2c61faca8bea438a67322bc1e5b9899000a20e8242c251c8e0ea04624dc9d9b13be9e531c02a7212425a698a7e19a76a62fa37da7d797a3a50121d1227d2469297f9a3b274ba0fa21e5a51f23aba5291c9421e2232ea60925f5a659aaeb14ca29272393281b26f325c72026a7caa94d1ee125bf292721b626f9a1cda551a35aa67623201c0422ee24c08a8124d3887d282aaaab109a111f1ac321611f43a1212871197b0c199bf1a0d99d73244aae1325e8a053211f301c9a2e0f5e280e24c92579ac48a8bea5689ba0a59e23419fd8a7caaa0ca8b2a964226aa127a5b2a44f9bfda73a26182ad4166b289422211fa49de723f2a03524969b81241399e184b21b55a8c1a212a37724fc256ca7a0232ca73528f925f3a3099800240320fc2034250a2a74226319f6154c9f2c2816a529a523a95ba69a1cf7223225db20a4299aa14ca4b92797a55822d89619a1fb20581dba2c712b31a82620bf227ba2711e63a848a393a0a41f601c44a8d911b7aad226a9a557232ca973286898a49da6a2d29c2a1aeaa9f11d9325252016237f1e433687211aa03fa416a0379ef0a19c26579d	siglip-becc61cc2cc9	f	\N	\N	siglip-becc61cc2cc9	supercap-3d9ff94cbe67	2	2026-12-26 17:54:00.970629+09
2	coffee	coffee	2	\N	0.9999213873934099	a cup of coffee sitting on a table	\\x029b10a9ab20949f0626391c1a24e025371bf8267a266c9d3498c02403189d19f598a6a44c26c8983c27169eaa05931dbf2245977921961a8122ad254da19b25251908a74ba52da35fa09aa4e1a1b7240ba43627fb1d64225f299f27832551238796bf2044a0b928cd19019fc824aaac5aa661a898a8aca84ea516a3362898a565a4299ffa2019a57b8ed423c822131614a68a1cd90c77232aa8af1889371aa7c723ba1afe1a529d6422e6abeda38722a616f9aa781c57a18fa28123f99a1614558a1ea178a41ea118225499c01daf18cba0dd28489e9424d21525a1a39b1725ce9e3398baa532a05da0ca9650a1c0258f2452a9b7248fa061a495a697a3c0a5a42d73a004a46e19e1a2a0238da13d19510da5a8642d9829e32134aaf725baa212ac1726a1a35b20e39d9198a52b8fa53ca78333fd1d8d1fcd9646a31426d2222da1c42ae90803244ba25a9f6ca0652766a3c719ae992ea12dac401a3f2a4297e7212aa427a16518f1a3151e0a2102983922f7253019d3269f15cc9d61a22a9f3a21961cc81ba3a8f79d3524e3a1b6a1db28e89a2c2617a6f523469f5ca4712bf1214c283c207e1b01228f156b261fa2d39e36a231257d2525a4552606a0729a961853a42c2619a5969413247e9ea719f49bafa10b23d6a06ca1aca74b9c0b0c1529d424d423ea296b9f8b20caa0472911188611999b3c232aa0778f119f539aa0a23fa4ac0813a290afbc1b0da249a6aba968a8739ca7a1a61c2521d8a99d9f61a653a0e621bb1c11ac8b1c461458a832a84e246aac6f28581f8ca6932060a7038e7a1eef205d22c7a44f2d24a30521b128f3a400232aaa869a5b34282313a1552098a779a35ea745a7119aa822a3a4492430a85b9f8e28c21eefa49724fe968322e2201821e4a366ac30a4099d340ce823cd25b5224d273428b3273a9cc3a1f7a5d1a5d21b042f5ca4372662a9ab9a3ea97c2788a5e6a32829dd287f2122223123ad9ea92652a52c26a4250ea413a830a0971cb79983a28da1eca1ad9eb2a61229389b0ba0d7a10021641d77a269246d1d3f1d84a397a627a6a328d8a803a529a21e937e220625b19939a0f51da91569280729282807228ca4fc2422247c9f37a72b2acf927da077ab9e202fa85e27a5273e234a289eaa5622051fd10fa52b3426109f2da034985e26bf159282d729089bc6255b257a246ba76b986d99fea16a93a51fd6972aa5b4ab6923c7a8371f0520e5a272234d0dc121e9a2eb2820298421ba94329dc5a256256b16512a8126799fbb2811a5be9a1ca20128d1a2a6a8c31d671f01a1051a0b9e062a49a1411e1d28d6251ba47f23c79aa49a159ba8188e1cc8201ca6bf28feade424eb9c47245da026a1efa3e41760a8caa2711d782096219124f6181f22f0a7511d8925611daf9ae5a3579d070f64272aa81fa32924232c04256c22562406a5829ce22503a1c42743270aa05e2df8210aa56d242c240c248ca5d526af1dbb1eaeacbe1a46aadea3c0a27c2ac8a7eb9900281b22cc91da2a05a487a416a44b1a062679a11b9e8b99e0a3dd275e1d6aa0532894a181284418eda83ba4e818a0202c23fb99239b062408243b29bd2b6e99ca99d99f3e251a29f925eb1cb71d011c069f1219d0256c26f2a7c89a1ea4ec256725cc2401271023dd205bacd1a202a40c245d22a7a1289d7fa4f71b98a2de9df7a40ea9e722f91d741a5d97da2496282229cb192ea10c9ea024a7250928af2047a25621961e15a2c222161a1e24e31832a939927f1cd3281d184d21cfa3bd24801e45a052a481a74f8ee9a1611d38a5691f99ad04a510a1c2a7a0308ca632a3a728892aae2429ad121d99a6ada58228d424358721a9cf28702309ab5d20031cb81fe295131a3da63aa4e021ea252627729a4b279f9ac926679d3ba25d247528e897b524a7991b0ac4a373a32da46527c5a040a62724699fc61bb4a63b28f8a3539ee91c03a8e5276799ef201c27482b192406a09ea29aa662230f20009f1c270322352454a653a843a716a9c3a202a45d98ee1ab9a0fe2b8e2e01237b98af9708a6110f61a75622029ebca43ba4369f91246fa80a293ba4f6296ba0d22aaf1a8528fc1b8924f423da1dc217ce1f9a959fa0d017e036b59a5f181c9af09948a397a8a3a6c721	siglip-becc61cc2cc9	f	1	\N	siglip-becc61cc2cc9	supercap-3d9ff94cbe67	2	2026-12-26 17:54:00.970629+09
3	motorcycle	motorcycle	3	6	0.9999960053837256	a motorcycle parked in front of a wooden door	\\x5123bba1d5a11512f81676150322f227ec2543a0c5a707260fa1eea0ed14dfa06d2225a46d2d6a282d287e1707290624fe99ac9ef52728293b25662493283f29759f659b8219f69c372151a01aa4f9297aa19ca1d422ffa707a6c89923a7f0a41d2bafa389187025672406213ea9e4a07d1e891b76a2a921349473191a2b082a962bb59f47a7d4a884213a20ada5f01d9529732c9622dca7c2240623b53549a50f23eb27041cac947b28eba572ac879914a4381cd9243fa74fa74225e125d81e4b99ecaa70a08f1efd9afa229924ea24c71f9d9c259a1028462816a81f9699a58aa2e8a769a2662af3a77f202120baa0c8a794a8b624ea27bc209fa5e626a1a2e42cb2182c2718a026211722a1a8c526caa9d7a4362e962586a4dd1a44a4589ebba473a56d9f25a4681a882512256723cea21e34b925ff229c98722206a6db20fba1492e332afb1c02aa9d2387a0d99e5c20a8a03f28462310a40d25d0252fa45fa4b9a51d9c579f45a961a9b91b84207ea4431a51a7a0a1a09c13253b1ca6a37527d425d2a331a1eba7f725f99cf38e81a40bb0d9a73ba5c8a1619cf0216629e4215827c22aa79f6320b1a979a4c524f627a4a5811f672067a6059eb19f5f279b256b998a26101c5f29c62192291ea09d26b12050a27c2489a4c3ac829ed4219e13759c071ac822ba1c841e6aa9422a232b57a12ea8c6a21e21c324a80f3422d09fafa7fd94a9aab9ac8da89e2259a4ca19578ce22606a33d9b8fa89ca63f9e0da76ca76aa02ea0381d4ca13ca51fa13aa41ea33e299126d62b4e9fea2614a011264029e0a55f1f8425e2a007273d2cc9a4109c61259badb2218631a0a4baa1bca600a49d21722410a8bb2950a0c8174e24e3a68628e12814a5d12bd99feba437a0772150228ba53ca9041c879aac2095274eab981e562c9e205628882472a888240fa4b424c5a87b9e912891a8cc2497a56d28571f0b9a36a193a5b6a4bf1eaea38f28a6a5d523e226d118daa6b6a3c32a9aa12a241f1e22a57523cda43e94832ad72a8ca5c59a1d9740a650208e1c741409a8152417a153a0e9209b252a1e58a81da8b724899b9fa6a5a832286f26ebaa4da67798749c7daa602245a1fba2f298cb2baf295d1c6728be2883a061267aa4df28219b6c29b721382206a43a2909241ea2be21da254e20f19c2826859859240fa119263529e4aec3a4c4963f283029b59da2965d20ec23021d85a61a297eaab9a86029f6abfaa0a4240e28972570a52fa655992f20979bb922f326a6240ea58a27eca70e2584a2d5a90da128a78b1e4b21131f4ba3a7a0aaa57ba52fa9f8213a8e032d08298fa4a8a5fca5242214abf72a8ca9d4a61d21cd2574a0efa16da652191529ce9d8929819cc229cba5fb0cda9ec09f17242ba336227e289e285a9d8524e49fcba973a61aa40ead01a5af24fe1d71a508a820a79124fea9479fc2a500a7aca05c30cc24839d33a89e1d94239fa472a6852970a0e9aadfa79fac15233d2b34a594979018e01c6ea7f12147aa59094a2599ab9a9c481ed5aa9e1969a7839d552c30a461a10aace523e8a31129b5a78e234b263b99431912a2fca54d2a15222b2c15a11225d724d6a0879e2522bd1331a9d12559a100a1e7a089a5fc1c52a8f2a634a15d20e821f9241f2ab5283d2873a69021ba265a2172a3788f942555a575a4a42a84a6daabbbaa50288316368d2399a121b2212b272cac339fe721322a1723322a432545a5671817a62226c6a87826c1224e26042b6b1277218ea57e282d116ca5e41da72625266a2b6d9e45201f2bfaa4f61f3e2931b0211a57a72a1cdc312d29e9a6cf2cb3251223e2af04a589a6339f412846277aa4a49ca5ac9aa9932766a770a85f9dd0a3a425a1ab942825238e00fe29fd9c67a8eba1b920d027d7a181aa5e280e20c09d9328d3a52021e6219724f1289ba131a0bc9c1c9b8c9c0828c7226928402104098224a82956a1a1227d0d3089c32c6ba89a9029a5f3aa96a07d2aef22c626ce2a33a93d0bc128182545238a966ba05e295122012f7e2d59a13f1aaba3161a71a501a64225f49f7fa4339fcd24cfaaf8a9a7a4c823c5a1fda8f92d3fa4a5a0c3a9b11f03260bab9ba10d2bab2b802127a83234f39c6399d3a4e59c22a938a431214122	siglip-becc61cc2cc9	f	2	\N	siglip-becc61cc2cc9	supercap-3d9ff94cbe67	2	2026-12-26 17:54:00.970629+09
\.


--
-- Data for Name: segments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.segments (id, file, captions, is_starter) FROM stdin;
1	71c17dcac310094ef54f7d4ca397a21052352264a8c63f4e1e7a74894b90326f	2	t
2	31affac9e946e51166f92f38fb2a60c3c29240a81b66c858c9fe3cbc55055e96	1	f
\.


--
-- Data for Name: source_states; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.source_states (source, timezone, gap_s, accepted, skipped, dropped, last_frame_at, last_heard_at, error) FROM stdin;
yard	\N	300	2	0	0	2026-12-26 17:53:56.842404+09	2026-12-26 17:53:56.842404+09	\N
house	\N	300	4	0	0	2026-12-26 17:54:01.443858+09	2026-12-26 17:54:01.443858+09	\N
\.


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tallies (prototype_id, source, total, frames) FROM stdin;
1	house	\\xba3160bb55fb21bd985d153cbe73f2bbe1cfc03c071e873bb93d833c620bbc3ca0e6663b60f4de3c6d45cf3ca289adbb758206bbb60c983cfe5b003ba3a1333be3971ebb21bd94bc8c7ec93cc3ff18bbbd8de73c3dc7c2bbac43b538366db23b5cd7573ce2a2e8ba021d2f3c77b9523b3928503c55aab53c829429bc136ab33cea97243b9107e1bc1f6aa9bcdea365bcf3e10bbce54493bc18133cbc6ce1963ce36181bc09c1e63cee5fbf3b358b4c3cf1e52b3d3de2f33c546eb03cc22f6a3cd9e0d0babfeb173cc37708bc4c19173d0dae393b0c1ce0bbb0fa983c7d4995bdc430cbbc8c200cbdb5f612bd2d8015bd40cfa9bc21cf62bce0b8063dbefcb2bc66988cbc7014e5bbf3411f3c521ca3bcac5acfb9ce897a3c070a593cc255c23a988dc2bc8d4c913bb2129b3901ee6e3cb44405bd27e1153be31bf13e2734e3bc0be6783c8935573b0eb95f3bad3aaabb1b834c3cdec27cbd17ad7dbc57ee503c9eccd43ad3215fbdcf0d8f3b0ce62abc53d051bc7f1b703cf8195fbb14c0823a80934ab939c523bc3b038fbc35cd23bcb5ff423c90832abb60fdb73b10d2153b455e19bcc0911b3def00c9bb7a89923cbb37ba3a30a824bc5a6b74bbdfd5a23cc3bdd9bb636206bbaa33b7bc573506bcea9c0bbcb44cd9bac9f929bce8f5b73c6add913c94482abdc7e5963cf0e211bcf02e8cbc9b9bd2bc3cdc72bceef7b7bc268ab43d1e590ebc438980bc69b72d3b9d275cbc4705743c25a231bcab93273b3e15aa39c19d14bd0f82ac3d1e08333d676c3c3ccb8746bde0dcbe3c0b4e57bcad3882bd13edc23cb92c74bc32660b3c246dbcbbfd1912bb5e92743d7cddb1bc2976e7bc0b5d703e77adbf3b4599f13b5ca6d9ba14c868bc1f7bc23c9b335a3c059225bc8c89583d0c181d395967803c876d49bccc43ebbb00760dbcd2acec3c7fb16cbc54e0383b0cbf35bb43c625bce19985bdd308483bd9eb473d8e3ce8ba0ae23c3c044385bccad124bc45910c3b6a257ebc5a9fc23b3832213c7d3400bb6516473c80e5be3c0fff253b2062da3c56e6b33a3480b9bb5e2e4cbcd742e5bbac4b273ccfc1923ba205793b646614bd5cd5bebb0fa1863ce0603cbcb0ba36bc3e6b1b3d1d035dbb5674c53c05e3c2bcd8907e3caacde8bbdf8b8bbca92a6e3dcb213e3c9d8e093d3275073cc7b06f3bc42f403c3fe7b13ae463cd3cd4d543bcb258dabb5ec146bc901ca63c979faf3cc2a684bce5adca3cd3c800bcc33b4ebb24c8123b2c6f8abc0186c53cdf16a3bc58b892ba4e61823c83b3cfbb54e8343b4b767ebb38d735bc6b51613c3cce1abcf4762dbc1c83f5bc216789bb2550813938a8223d56859a3c6f757a3c4b353d3dd15bedbbe860113c0a4019bc52de283dfc23023b76b3303a5b1073bb8b85673c8f3f05bc5adfeeb98e2be2bbe0614abbc90954bcb8dd87bca8881539665442bcee09f2bd5a8d773b1aa341bc0d1ac9bcc05035bdd0000dbd1f528ebb06ec34bc46c6943b819c243c68f63abdc7abf3bb1f29ccbc01650abc28cb3c3cd65c973b031182bdfd5c913b15cc883abbf50abd813d06bd1ec9893c69348dbd62d50d3dac0eeb3b2b7ed1bcfd5e123c3c00ecbc835bc0b99a37cf3b86e81d3c94974b3c90d798bc5de2a93de38364bc8ea6203c9a15163d505b9ebc9e02603cf14945bd06bd50bb44648b3ec7fd643c706f22bcd5a90a3c180cf3bc18106fbc8fcfebbcf491e8bc642642bbfd00553ce65594bcc612893c9a0106bde453ebbb87c7113d2f41d83be2ea9dbc27de923c26bfdfba725c503c383d1c3c74f3223ca7747cbcdcb38cbda00186bc8a1ea1bbb47d863903057d3c739cb93cd7ab563c1d99e93cd985063dbc59f63c614c87bbf16738bc4ceebebc9825babc4b417a3bc28fe03df0888bbcf0d3c63c35322cbdf06155bb81b427bd6772ef3c20fdb0bc2eb57cbcee02253db09f1b3df1e52f3c2841443c8021663c779ed5bb2e2ed53cc336aabcd18ac53cb68cb43c65c981bc106002bdd90006bcd0e2923be9ea36bb105950bc90a631bca8763dbcda98d5bb433fd6bccc34223df50c67bb485f01bc55d93abc8308203c5b78ac3b72db4ebc2f1c8d3cc097ad3b8ddba73ba17f70bcc3e4d2bcafd3c4bcf264143dde0c1bbd785fa0bcde2f45bc51c663ba92c34f3cb0c4a03c521636bb322007bce890be3b751cb53a651c0d3da8ed203d7208053da5d1403c788e91bc767b9f3ca049843c0780efbb69d1e6bc745f453dacdf59ba7ca60fbc9ce96ebd25b9133cf3d505bdc2c9eb3ccd90f43c64b9673c593e093decc853bdb4c94a3ca09ae03b7419fa39949c743d0d7dc63c14f0e1bb1aa205bcd47406bb87b1cb3c7aedb73a2e6424b889d63a3d21f560bbccc5b83c8855ab3c1e328f3cb456edbcc45d0dbbf9a02dbbcbcf3fbc413c6dba399ff43b07b0faba2d31a5bc3c8d76bd392b6d3c75df18bd11dae63ba4a3003c0fa75cbc8f466e3c8ca0a9394513383c81175dbcd1561d3d440c243d0777303c683a97bac74ca6bbf09d58bc0dc3aa3c095ecd3a02144a3de52ed03c7924efbb655c173d0d1ea2bcd2c757bb977b43bc7e2a003df4295abc22c614bd9865b83beed0ec3bf81b20bc4691403be150c1bb7fb4403da72229bc5c21c83b9faa033d8dbcba3c6a6183bc45d56f3c1ed358bb688054bb6ea462bb39fe143b8dbf913b2cfc183ce570c3bcc9ec173ddcb2bfbd797b9c3c76669dbb53e0883c0e970bbc9cca24bc18db7dbc5d80fc3a330e0cbdc14059bc5026ae3b2b020f3c9abb323cd624923c79cb1e3b3aef433ca50dfebcae27aa3b1e10b13c3621ac3b8fe355bb959d7cbc95eeaabb79ede039cd79ec3cf94105bd13d963bc441b853c7c60843d6085a03c09874d3c0fc38a3c66cfa0bc494590bb8641bc3c376620bc8a7bf83c0a5de83c4a4e01bc86beab3d6df93e3cf04ca1bc4b9f8d3c318a853cf98b813c9b82b1bc70aada3cbcd2b53be86ad73bc8c595bdf1c3573bfdc948bd2cc57bbcb2fb57bcac814f3d70f4f8bc2d533dbb8df2ff3c8c5f433cb68e39ba3b4b5b3dfcaf80bc10e890bcfac682bc765e493bf8c0c03c86182fbc206cc3bbac6531bb93027cbc3aa9fb3c85b1ab3b974b0dbc515f0a3d818f32bc7c12103dcf73083b18901dbdde5e87bc73061d3b260e143c1a7f653ce76b3fbb7d5564bbfbc0803c6df0803c116d273df5a6773d88ce2dbb403f39bb9d2ffbbb6cb5a73ca841233d1d1bbf3c0b5c9d3bd4e2b63bb31f803becc2e0bbcc45223b110aba3c2085cd3c5d3cfebc07fd58bb2eca83bc7f84bd3c9be0ac3c2d7d993cf92ce03c44fe613c03991b3c38568bbd49285abce14f80bc8c79813cae924b3c99ed34bcccf3a4bb17ef8fbc7de47e3bf7f252bcecc5bbbb36db9ebc0bbd21bd64da5c3c2c19bf3bcb7c4e3b5da7ebba8c489b3c56ce123de338243dfb6c393be1c425bcc385c1bb52f5933cb5e1b43c7023013d0cef153c76d048bcdbc32a3c89bad23b9fa742bcb84b583c67c1423bdac0833c8c6c1c3ba04826bd131247baf9d58f3b4a661a3dc69e033bfe99293cc6e179bc5d98973c2d07d03b0ca608bc3a3f8abcf512f0bc1cebc9b9592c3dbc8113ac3b5709a7bc4825ed3bbf22b3bde687a0bc3af921bc574cf8bcd2fc133e5a8bd1bc444b66bcc0d3143df422513df1c0953c1f1aa5bdf43ba23b9127d3bc6f9fb5bce84e103d407b9a3c699ee6b8d22c24bd95ee193d46086e3cf62a61bd59aa0b3c746e803bb4f7f63be033bcba5756423b659fc7bc2f4d87bc18013c3ce046bd3c9dbde43c954d4ebb2e6be93c59e253bb9f2ed93c5fd6acbb4d5a47bc30908b3c08980e3d9709fdbaac93963cd3d834bbff684339818b78bc716d6ebc279d85bcde9fec3cf09018bcc10bc8bc15e3843c1a17edbb23b9783bac7bd6bc8967073d65047fbcf95ecabbbc179d3bd96c00bd3fa0fc3cc2ef2cbb54d91d3c4c7be33c4efd683daf18833c30b600bc65c953bc0b48d3bc05396c3ce9e3013cb9f1dfbbc67ce33ca057403cba91863ccb79cabc36610abde461e8bc97ba22bd285a58bc483980bc2e950bbbcab35d3b3c1d17bc04c27f3d68c6d13df229603cde620fbb96d3f5ba19fdc0bcaa25e2392b2becbc75c14a3cbc4cc0bb707597bc666287bc01c0e6bb9519923c87dd0dbd0041213d496a87bc2bb13e3def630dbc3e4e5a3ddad5553be994103deb777f3b081d913cb68e7e3c1436bb3b3f3af83ad8b8f93b2440b3baa7d213bce5f1f93a340edc3e5d9156bbf5d60b3b227443bb86fa3dbbb5f768bc7fd612bd526cd4bc40d4383c	1
2	house	\\x35196a3cbb5637bccea73abc6d95423a6a0fdf3aecb1ae3ae45c403cda34fe3c147fbd3cc25d08bc4d97f8bc2ce4c03c99e421bc87b11dbc2fa59d3ac8d51bbc48ab4d3c17a784bc0daaad3d2b4a0d3dc791053dbdbdef3ae8e6203dbbce803c70cb3fbb9f88d5bb3daefe3c71fb243ddd6ca73ca5cc8c3c6454123d60d7273d4b9aeebbe4a16cbbe942303bdbb59ebb8bd5263cf5290abcb83283bccd293f3db4352fbc3f7233bc03725a3ca0eeffbcc5d4c0bc510a39bbc86be4bc49f69dbc7790633de7d875bc3512113b4cf5ad3c2edc8c3c21be203c10b227bdc47d1cbcf5a6cf3ba526713b52bc4ebc6527353c3b7586ba98572e3b174d633d01fa403d7bb1723d939ef6bbf6e6e8bc4d771abdfe76303c1d48073cd293b5bcc8fcbd3ba2a7323dfd538e3d34c5523cea74fbbc954d983cc7c8603cc196b63e7a14a9bcffef613c7051fd3c1473803ba77195baa3530f3ddd6abdbc924e8ebd06d130bb107e82bc9807873bf12f9b3c59dae7bc15e8e9bcf436a83cb215bc3c70ffda3ba45f29bbad835dbd91f10dbc96ebd13b32a85fbbf54e5f3cdf1d933c833f9d3c90e4f83beaa093bb089644bb750f023d95c9083d33c302bd65d6c3ba122eb3bc533351bc63fafcbcce174dbc0eb14c3d9b65febc41d00f3c6f17043c763017bc9d01f9bc067312bde4c4963ce636fd3cd079173cb5e6b3bcd6c0dc3c7c2754bcb87f9c3d993f163b2981e53c9afb02bc8fc3243ceee5423cee1314bd2ea1d83cb73b39bd88dd9abc04c7c63dbbbeb23cbfc990bcb4ad5b3bad7b88bc21f1cabb826797bce854aebc6fa6edbbef9c84bcdd014d3b81f7b03ce43fa23c41e66c3cacc359bcd3ce833e7416b73c23dc5f3c148a13bb02434e3cc6c4c0bc9c6e1b3c36553fbcc925c93d5a54463de4549f3b563440bddeab733cbfe210bcc613dbbb57750b3c960815bc8ae3073ddcce683c5ef381bcb099a13cbc0dba3cc3d285bcbad08bbc6820b7bcd8ae83bb4fe4eabb1aaa28bd541b2cbd0c15773bb374103cf3b58fbc0455483be626eabce20434bc330794bb1e64a23c196d873bc3bb74bce99eee3ce97eba3c20457abc7e1f26bced6efdbc97e4be3cf7249fbbb051deb91a2590bc366501beb018fbbcfc54a7bcfef738bc33148cbb920e3e3c68c02c3dc6853c3c9b0eeb3c9249583d55dbf4bbd46e0c3c571f36bdc4218fbc52aa983ceac1fe3cdb72b4bcb02af03b47df0c3c06edccbc3ca7c0bba32bf6bbd8dfeb3c6d62b33cb2662dbb4f37d13cda08823b67e52b3dd5b8383cc140323d5abd03bc1bafd33c4924163c14fa49bcee7a8f3c532c91bce56998bd383bd0bb6a723a3c02b7733a70af8ebb85da403b96f2583c194b973b5a8fd03b91412dbd2a3b483d1261643d59eb2abce0cb05bdeec858bc3cc4233c1254983c8d02f539478f463c5604fabbe8d4f5bc81a29fba381755bd991497bded9811bd34ba533cd11f8bbcb93c393b24d48ab9823ddc3c22b160bcebaa67bbddda11bd2a77d3bccfd2c7bb3cade1bc557aedbc00500dbcfbba05bc69faa63b8b7629bc1b73a7bc4ed423bcad4887bc6bc163bc82c7273dae1fd23c50be7a3ddec6e9bbc330dd3c607c02bcdb1fc23c860e283d98febbbcc6eeeb3b0d89b03cc7461cbc36d9e03cb6a4873dd21e99bccef081bb531eac3c8a53b3bd3840363c4dc7303ee8fb93bc044237bc527dd7bca90280bc48a6333c64498e3c59f701bdb25b373d55fd09bc3500f93ab0b9893cde6adcbc76b4103d471f1c3d8f70a2bc221a7a3d2221fbbbcf5a9dbcd6db06bcc2e22e3cc30e4a3c326fb1bcfc7f27bda773803bcdeb50bb387b153caca7f23cdec669bd8504d33b2dc18a3de1cc133c3dc80a3d5ef4903c4a390ebdd3fa903c3ed381bcf385963cebac18bd516bcfbbab2e123d272c12bdd183993cf8e7b2bc7ba60d3d56dfea3b016e41bb8ac326bc7052b2bcf2b496bc10ded73b81c575bcc6e6113d3ac3b4bcc1a97a3c3649dc3c8f2a1a3b6e3adbbc8dcd76bc135e583dad4933bc8c30853c85dac33bd84fa4bcd3a06e3c249299bc7dc087ba3664503d68ef5a3dea87b1bca8a758bbb8aae3ba3e0bc8bcaaf1093cdec2913b80868e3af52f01bd7b9b823ce9d722bc6c6c0abc50211d3c535bb33c6841c53bbcf20abdc09c03bdf3d1963cc82971bbaae0d3bcabac14bdaa4e063d85e8cd3ca2555dbdeea8c9bc85d80ebbf7818ebbfbab4fbd51f64b3caea628bca3545fbc53481ebb1461793de6e9353ddda08b3b1cd30c3d0eb9173d355810bc6117cc3c15408fbc6fd61b3dd42264bbc0742d3d71e3363c23f5463cd3b580bc2830273d7b27813ca3b743bc41ca373c9642bb3c3fb2093ca72e9ebb1f01c53c8daf10bb22258b3cf2d121bc691ec33cabae263da382dcbda16298bca075d8ba5de9073de309263de0a6b6bb8231d4ba56960b3c76767d3c1b32a03bd09cd0bc6148233d93b84fbd3f1317bdecf52b3d4ac57ebdfd361fbceb7b943c8dcc013dd1e5b23c9605aebcb7e8c5bc8c982abb18da053c99ed72bb571e573cb966de3c50b9943c86bfa1bce644f13ccd7cfdbcb5bca13c808350bc3b9f3abd8ead21bcc8f8e4bc145cd13b5069293cb366e23b146269bc94e014bcfb49b5bc3c58afbc16e325bdb4fe3e3ccc3ac7b96756a03de10f213d80db91bc7cf6b4bc9d8ebfbca284443c167162bdbee75e3dfa8531bdd371dabc7095233c74a9b93cf77c0ebcc4ed3dbcefa7cdbc2f492a3bdc91223d07c0b9bb5314313d552f90bb6032383d0c57b9bc4f549f396236dbbbf1f2f7bbd9dc823c755165bc3bc0463c2cbb0f3ddfca133d0f35abbbcfa3903c5d72fcbb415239bd4a66cebcb74f83bc8fcda1bdb627a0bc79d8953cf8c6bf3bed1faebc4ef800bd1101e4bc081c923cc9c03fbd0fd4e8bb6c37b8bcdbfddfbce67a15bc1a7b0b3ef076993c8565b0bbe15806bd31bdb33b7476723c99e693bc664ecebc6893303dbe020ebce8255dbd27d5fbbcbed193bd69ac623c4699673daf86a6bc637df2baecfa113bdc039c3b1bc0edbc131b3e3c87d648bd802b2b39924da93c582c73bdf13993bb4df5c83b8cac5abde4bc333b4418edbc3765b0bb3d948a3d380c86bc0c122cbc393781bdfea67c3c880b7dbcc42a223dbdaaf6bc9ebf713c5c62c93ca36627bbf568283b444b42bce985bfbc83a2493dfa92423c835d853d68a222bce74aa23c89dc9a3c4cb11abc1fdfd0bb5e98443cd49a773a891726bd3d2dba3cf72d2bbcecfa1fbc86e71cbc2d2bb1bccb859f3b0f3b0abdd836debc647b26bc5d990b3c7b033d3c50219f3c15e8433dd3a5163df9ac073dd56ecebcfa0d323cdb45d73c31302b3cce496ebc9a07efb9917db23c9997aabc4c9a8ebc9477543d298dd0bcbf3c7bbd496c57bdd8020a3d195fd03aafbda6b93a6124bb992b343cca39363c956ee53c007885bd0666e6bb72ee3c3c9f46463dd1da623c893e463d6060a83c9d96a8bc10e50c3bbad3c2bcbf42c43ce3b318bd33face3c022f583c9bc6c93c2a75603d70574d3a3adb2e3c92c2b1bc47cd0f3d7aae253a4e74adbc377bbc3b0fefd43c5596c43ce2436d3d2aafcdbbf8ae083c6be4633dc5469fbc0dc9fe3b98b2273d061c06be0f28443b65d4eabcf33e853b428a3b3e9aaf253d2422ddbc80d1993d0868b63c9147623cff48fcbd5871a0bc7c2cd1bc1e59e6bbde2f083dfdbae83cd4308fbcd98994bb67af94bd7b3333bd9b5ff23ce4b5ecbcd8fb0dbda3d1abbb0eff79bc1e84b43c8f1b74bdb37e123dd99a643cb4180e3773c23f3d009f9fbbc5e90cbd49613dbcb322173c36fbf93c12e63abcde1f50bde1c40b3d4eca013cd9f8b7bb3a60123d0f69babca2f6233c9ec73c3cf5e7923cbb211e3dc36333bcb22906bc948597bb888363bbe07d91bbd807013d3bea583c6a230d3d39f6273c287e20397236903c2bf2343d3ecc2abc1315543c3d98af39a00c26b92452983d5a690dbd0a4a13bae41ca5bc6b6d5ebd22bb12bca7984f3d61d35d3c30cdd83c2ac1593dd16426bd93a96739db1f183d0ef9a23cd3ae683c494ad1ba87610dbc75bd2b3d551f4a3cb611e03d6fbbaf3dd5182bbc1fe1473b976875bc54b7423b2926aebc6c2bc0bc873ea83ced72febbf8e88fbc7863e6bbac96993c94d959bda8f93ebd15d794bc430c793c23ac38bc5ea91fbd3521bf3d0ce487bc7aae14bc3b6838bd182af63b9566c03c3f5a61bd456b33bcb495613d4c64753d3f0e303c93e504bd003d863eda509ebb125b2cbb2b539abc5e939cbb984024bd570887bcdd1c263c6015483c	1
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tokens (name, digest, scopes, created_at, revoked_at) FROM stdin;
\.


--
-- Data for Name: visits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.visits (id, source, concept_id, first_seen, first_frame_id, last_seen, last_frame_id, local_date, frames, is_sealed) FROM stdin;
4	yard	3	2026-12-26 17:53:56.812982+09	4	2026-12-26 17:53:56.812982+09	4	2026-12-26	1	f
8	house	1	2026-03-02 21:00:00+09	1	2026-03-02 21:00:00+09	1	2026-03-02	1	f
9	house	2	2026-03-02 21:00:00+09	2	2026-03-02 21:00:00+09	2	2026-03-02	1	f
10	house	6	2026-03-02 21:00:00+09	3	2026-03-02 21:00:00+09	3	2026-03-02	1	f
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (name, role, corpus_version, seen_at) FROM stdin;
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
-- Name: concepts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.concepts_id_seq', 6, true);


--
-- Name: edits_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.edits_id_seq', 3, true);


--
-- Name: frames_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.frames_id_seq', 6, true);


--
-- Name: lessons_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.lessons_id_seq', 2, true);


--
-- Name: name_lists_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.name_lists_id_seq', 1, true);


--
-- Name: prototypes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.prototypes_id_seq', 2, true);


--
-- Name: segments_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.segments_id_seq', 2, true);


--
-- Name: visits_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.visits_id_seq', 10, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: alerts alerts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (rule);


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
-- Name: edits edits_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.edits
    ADD CONSTRAINT edits_pkey PRIMARY KEY (id);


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
-- Name: prototypes prototypes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prototypes
    ADD CONSTRAINT prototypes_pkey PRIMARY KEY (id);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (frame_id);


--
-- Name: segments segments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.segments
    ADD CONSTRAINT segments_pkey PRIMARY KEY (id);


--
-- Name: source_states source_states_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.source_states
    ADD CONSTRAINT source_states_pkey PRIMARY KEY (source);


--
-- Name: tallies tallies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (prototype_id, source);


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
-- Name: frames_by_date; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX frames_by_date ON public.frames USING btree (local_date, source);


--
-- Name: frames_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX frames_by_time ON public.frames USING btree (captured_at);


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
-- Name: ix_concepts_shown_as; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_concepts_shown_as ON public.concepts USING btree (shown_as);


--
-- Name: ix_images_received_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_images_received_at ON public.images USING btree (received_at);


--
-- Name: ix_other_labels_concept_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_other_labels_concept_id ON public.other_labels USING btree (concept_id);


--
-- Name: ix_prototypes_concept_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_prototypes_concept_id ON public.prototypes USING btree (concept_id);


--
-- Name: ix_prototypes_last_seen; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_prototypes_last_seen ON public.prototypes USING btree (last_seen);


--
-- Name: ix_results_concept_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_results_concept_id ON public.results USING btree (concept_id);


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
-- Name: ix_visits_first_seen; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_visits_first_seen ON public.visits USING btree (first_seen);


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
-- Name: visits_by_concept; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX visits_by_concept ON public.visits USING btree (concept_id, last_seen);


--
-- Name: visits_by_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX visits_by_source ON public.visits USING btree (source, last_seen);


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
-- Name: tallies tallies_prototype_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_prototype_id_fkey FOREIGN KEY (prototype_id) REFERENCES public.prototypes(id) ON DELETE CASCADE;


--
-- Name: visits visits_concept_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.visits
    ADD CONSTRAINT visits_concept_id_fkey FOREIGN KEY (concept_id) REFERENCES public.concepts(id);


--
-- PostgreSQL database dump complete
--

\unrestrict sZxXPz9EjarM1Pg3eQfyPuOBMlJkTae5zHv7MsCO5WjJDfUNjhebDB8AVK25I8B

