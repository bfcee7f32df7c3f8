--
-- PostgreSQL database dump
--

\restrict 7pAhdf0lwtLPBetDfHVR3VXYYBSoBKrNXCAshLMFNCFsZ9kpLMCmvn6YNFIiRqY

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
    is_best boolean DEFAULT false NOT NULL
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
-- Name: last_commit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.last_commit (
    ordered_at timestamp with time zone,
    made_at timestamp with time zone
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
    began_by text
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
    s.gap_s
   FROM public.source_states s;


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
0002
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
1	garage	2026-12-29 17:10:46.78057+09	t	2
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
-- Data for Name: changes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.changes (id, kind, state) FROM stdin;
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
4	cat
4	mammal
4	animal
5	coffee
5	espresso
5	drink
6	bicycle
6	vehicle
6	the red bike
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
955170259d58a1c8abb9946c3f5fbc4fea2e710e5dea0822cceba0160bd0fe67	siglip-becc61cc2cc9	2	0
\.


--
-- Data for Name: edits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.edits (id, description, made_at, before, is_undone) FROM stdin;
1	teach Tom	2026-12-29 17:10:46.961392+09	{}	f
2	rename coffee to espresso	2026-12-29 17:10:47.667471+09	{"shown_as": [[2, null]], "new_kinds": []}	f
3	correct frame 3 to the red bike	2026-12-29 17:10:47.741068+09	{"corrected": [[3, null]]}	f
\.


--
-- Data for Name: frames; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.frames (id, source, key, image, path, offset_s, captured_at, utc_offset_s, time_origin, time_suspect, seen_at, local_date, received_at, metadata, box_left, box_top, box_right, box_bottom, burst, is_tracked, is_empty, is_sealed, pace, turn, state, attempts, lease, leased_until, reason, is_live, is_best) FROM stdin;
5	yard	ecb5ddbc926e90d292a050935cdde2754721cc75a665cc031f3dda7670e52c84	1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	\N	\N	2026-12-29 17:10:47.174907+09	0	arrival	f	2026-12-29 17:10:47.174907+09	2026-12-29	2026-12-29 17:10:47.174907+09	{}	\N	\N	\N	\N	\N	f	f	f	prompt	1	failed	1	\N	2026-12-29 17:11:32.195426+09	the image is damaged: image file is truncated (0 bytes not processed)	t	f
1	house	749fe47dcc5757ec0ea6e886073208b2bf4ee4afffed1a5cc1f8205d6fce462b	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	chelsea.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2026-12-29 17:10:47.058569+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	f	prompt	0	done	1	\N	2026-12-29 17:11:32.195426+09	\N	f	f
2	house	195ce3bd90f24a4037cd3e492646c5d65dca27850a0b6091c920e05a240abf63	8d208d93f9f891e5208d4bf5d4c17dbf76d1a17338fd70d4bda906c6c83e00ee	coffee.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2026-12-29 17:10:47.10161+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	f	prompt	1	done	1	\N	2026-12-29 17:11:32.195426+09	\N	f	f
3	house	04ffd3c515108ca47916d545aadc279d3c09b29793436fbbb5e75d8feb43a9de	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	motorcycle_left.png	\N	2026-03-02 21:00:00+09	0	sender	f	2026-03-02 21:00:00+09	2026-03-02	2026-12-29 17:10:47.142382+09	{"room": "køkken"}	\N	\N	\N	\N	\N	f	f	f	prompt	2	done	1	\N	2026-12-29 17:11:32.195426+09	\N	f	f
4	yard	4eae089dd5b93432f5b2b0d7cee19daace8b0a9b8b471e8b33d3cdd22a69a6d4	29c5bebdee69da04a057a3590a10cbd5c187b13fe5c2afe0549d99b989d0a007	\N	\N	2026-12-29 17:10:47.159981+09	0	arrival	f	2026-12-29 17:10:47.159981+09	2026-12-29	2026-12-29 17:10:47.159981+09	{}	0.5	0.25	0.9	0.75	\N	f	f	f	prompt	0	done	1	\N	2026-12-29 17:11:32.195426+09	\N	t	f
6	house	left waiting	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	\N	\N	2026-12-29 17:10:47.791854+09	0	arrival	f	2026-12-29 17:10:47.791854+09	2026-12-29	2026-12-29 17:10:47.791854+09	{}	\N	\N	\N	\N	\N	f	f	f	prompt	0	pending	0	\N	\N	\N	t	f
\.


--
-- Data for Name: images; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.images (digest, bytes, received_at, is_live, standing) FROM stdin;
eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	3368	2026-12-29 17:10:47.072345+09	f	0
8d208d93f9f891e5208d4bf5d4c17dbf76d1a17338fd70d4bda906c6c83e00ee	3972	2026-12-29 17:10:47.106598+09	f	0
29c5bebdee69da04a057a3590a10cbd5c187b13fe5c2afe0549d99b989d0a007	3016	2026-12-29 17:10:47.164129+09	t	0
1ac7804ef3fa647546a64226bd5ffef7a8acacd08685456f8778e974d1833899	13	2026-12-29 17:10:47.178827+09	t	0
245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	4939	2026-12-29 17:10:47.79526+09	f	0
\.


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.jobs (name, ran_at) FROM stdin;
RETENTION	2026-12-29 17:10:46.85304+09
\.


--
-- Data for Name: last_commit; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.last_commit (ordered_at, made_at) FROM stdin;
2026-12-29 17:10:47.577271+09	2026-12-29 17:10:47.577271+09
\.


--
-- Data for Name: lessons; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.lessons (id, concept_id, edit_id, image, box_left, box_top, box_right, box_bottom, vector, scene, least_match) FROM stdin;
1	1	1	eb47d2415bf8f6f4c3815d870812117075f5b7a88f72ae7630553b747ea4e9f0	\N	\N	\N	\N	\\x04225c3c6d6c043b466da7bc4e3a80bb51ae36bb1b05ee3bdcba93bb6ff0f1bb4798403ccd5de8bc8ba8d5bcbef1d5b9f887273cefeabebb58e3193de8593d3bbf4e2abc909548bcbc2676baad1d5e3b62b8113df41c7bbc783b573c37c126bb803bae3c3f0000bd4bd7903c8116413c483386bb770f373cfc4f97bcacc99abc480be6bbb5eaf7bbf77306bdb913373cffb6c1bcad438abcd79e88bbb52ee0bbf6443a3ce8e6003d77fd69bc7fa1c3bc829f2d3dbc99e53cc475fbb80ebb293ca5ed3e3b5fb189bda82306bd58c9b0bb791051bcefcc923ad021b5bce41f91bd4bb1febc6604f3bc2b88143c4c0692bcf895f5bc8262893c387a943cf96f1c3bfd117fbc0e567cbb3b75273a6aa918bb8069bcbbe031cfbc59f0b73c9930813c43ebcdbc74b10d3b76c043bb1e96753ced104c3c7a684f3ce57ef73e42e5f4bca389003d445ac23a0299073c157f32bc4c06a43c1b4147bd76a16dbc51fa98bb6a33ae3c369a0ebc9feece3c389f37bcfc38ca3af0ebd3b9ac470b3d185db1b94a590ebcb0d4ee3ce99ef93bad3a5ebb971a173cadb07ebc97efeab81ef8683bebece73ce77aaabce966ecbb08a5abbccf2e1e3bc8d7d23b673df1bc7d0fc53cff2f72bc63aec4bba27c6b3c0394cb3c1cf0843caa75283cc444f43af5bf91bc82a0ec3bf21f943cd6cd453c0da7213c51fd4d3c4e5c033de1892abc34413439c7db0a3e3fbee2bbc97e053d133367bc5636263bfc3442bcebe3a1bc9eca7fba341ad2bbd7cb38bc3a11de3cc69edc3cf534a7ba967b3d3cacf0a53c450c1dbc29abb03c1bb487bc7fc705bc9fa72c3c3240053ccb9383bb14f938bc381ff33bf710bcbc8c90953e595a2abc79691bbccccf9a3b7efe0b3be9e4cc3c3d66a83c3868b9bc2093e9bcf1ae4b3d56bf533c43b5ee3bf43fe7bbda52013d190c6b3c532ac73b71c8f73c571048bcffc2703cc32bc3bb29b118bb8a75eb3c6a2797ba500336bc4dd02ebca7b808bc606f38bd6b1289bd5b25a5bc30ee183c320b20bc1d8a9abc5ea30c3d9a9861bdfd9c603cdf2353bc398e63bc1a4aae3ce57de9bc7b7fd93b089fae3b8ee4833cffd135bc005782bde2e19dbaf898133c31e50c3df8f9473b63ec80bc4c00a2bbc652983b6d6a4a3c4f57b1baefbd2c3a5e8e1bbdccaf283c403a183b954af0bbf24308bd1487ba3cafd154bc487dcc3cd47f393b1b7534bc95ed0c3cd49607bb6655023cf9fd123c02cf34bde39b9dbc21187e3b5a0c88bcb814e83ad834433c986b0abc37c32cbbca64f0ba38a420bb73dab13b477d7d3c00e6713cdd5254bcb403c73b232f413cd51f9bbbadf0c83be6c4fdbbf7ca9b3c2ca2543b5f36983cca26f3ba424d2c3d624a7c3c3400c0bc6ea05f3cf53a993c72cf623c0388e039edfaa83b7950cabbfd1febbb3c3a5b3c85f0c9bb3c29d9bc9d0fac3b303afd3bccae4a3bba2ed5bc64c7183cbe6223bbbf1090bc438fe5bbba5ab0bce60ed33cd7db87bc4b46d4ba3cc4d23a92af0abdcd74833cc2236bbc0aafd6bc6da50c3cdabd81bc50fe073c7aeba63be2b89dbc739d74bc27b1d5bc965018bafcda38bc734be03b5374103df34cb3bcd241883cdb0a28bb9a6877bc5757163d0afccc3b45d18a3ca63c74bbaf89c83cbb99ad3b2609683c6f069d3ccf270bbcf066343d12669bbd3988543c5af5873ed4e1aa3c6140e33b17ec773c38c85fbbc594bfba2d33823bd42ed7bbd71bc73ccd2c903c02817ebcb6373dbcad2e423c8b454e3b3db33fbbafb79a3b0d59183d568985bbdf0504bcc66c5ebc82bbf13cdd124638155c7d3c9a3185bdf8df183cd279653c736d9d3a7e55be3c4ae73cbd2804ea3cc88763bc7035273b06e0a7bb180326bc7dd8993c4b96523b11edeb39380f9abc79d9c03c2624e2ba78fe093c08db20bba7ad843aa145debc42a398bae556c93cb9608f3d8e7f1b3d2aef33bc7b57e3ba38d74ebc245b873c64c96d3b436e553c0fe912bc2784a0bc304cc63bd53c80bc8600913bd6e6fabc5aef59bc42451cbdb3952cbce75a543b69ed17bda0d619bc0d3cbabbda47353d6b01df3a22b30e3b3d1622bc06d5e63c51beb0b930abfc3c89fa6abc39a1ea3b55778e3caaf9f0bc3dbeafbc88ac3fbc4c30b93bd95135bc98bc1dbcefa4bf3b1481febcff92973b4c6f683c3128553cfe96853c6b62333cabcd2838afd1d23cd2dfe33cbc4b6bbdfd0c85b9bbcf3bbcf309cd3a24b9283ca9df9bbb6c92ebbb5b08a83d5cca3cbcee5e02bc5b050fbdec81943cf5641bbce157023d90b57c3c0700aabbc2bbc93a63a2e3bcfbc49fbc4671efbb635f043bc6d6f43cf2cd533bc96071bc3c6faebb3bb91a3dc4f8893c24b5a73cbb33133c65ac953b74b666bd4a46cbbced4e9f3c234e093c33265abd6d98a3ba070dee3be43b653c5f33033d85f598bc23739cbb0463cf3cc26309bd6314c63bf36996bbbc73a63b678a08bc40571abdf1a18e3b0f65b4bc1fe21bbab7f2adbc2ef3f83ce6018c3c98c776bc9197d4bcafbda4bb15fe8cbce9638fbce467533c8c81343df62d903cb3de05bc4a8f513a43d9ab3cfbff13ba8f1b2d3cdfee8abcd97429baa4e3123d477556bc7872b4bc4c24ac3b056d13bc0bb34abd3952423c7b7bf83cdbfff33b2dd8103ca1fe1cbcd326d93c3602413c8b497a3ce34ff6bceccc63bc3738983b4ae83c3bf41b2e3b33d6493c3c7311bc168130bdfb74ad3c8ddd983c108e293bfa665b3cb5e89d3c0395b3bc07813eba0d41a2bca62616bc181bd1ba601498bcd241633c2103d0bbeb068abb50b32c3d3ebf26bc2dce11bcb71dc63b572fffbaa3dec73b8208a53c639fdf3ba12cf43c177eb839471660bc419b553c18ead3bb9dbf9c3d8eb6ad3b06c9653c94fdd13b130e7aba6c9c9b3abe66aa3bd043fbbb60e0aa3c0c8c1d3c01488d3bb689d63cbceeeb3c98bd203c6e14d03c39760fbdb149363c808e2dbc5bfcc8bd5468093d4719e63ba2f034bde57d6bbc25bbab3c875f91bc2da5c9bc693c233dd0160f3de70f1cbc8de452bca8c4123d06c65cbb18fc45bc75f131bc26de26bd81a4a4bb166764bc12c10b3c7bb89bbc70ac8cbb3ce538bc92921b3c4d5c1b3d2c58523c2ebeaabcfceb573d472c2d3dc20b8abcd5e3f63c332306bc300b52bcb7a3aebc02c19a3c1760d6bb76002fbc95241abcef066e3c626b153d6d8cd1bca4895338137ea33bb9449cba96e489bcdf2a1dbd078984bbf320ffbb6577713ca20e943c8019103bae71113b8d6f203c8aa6883cfff4c43c6d5600bb0da52c3bdd80b5bb9dffbabbf05f293cad7505bcf0a05c3c9010ee3bb798bc3cb3b138bd31c809bcf42935bba8052fbb380d3a3bf228343c3c37c5bbb101d33add1ccdbbe65b633d41411c3b05825c3c76254bbd79b98037bd6a123cf153873d4c40253d6917a9bcb084d13c2877193c6743993cd1e4a13b5116c3bcc3d68f3c11b831bcbe5b433c86b754bc2625aa3b833e523cbc63873c61ee8ebc2630053d6829003d8c6371bc495ec3bbe53b14bcda42a93c218b3cbb2ee062bd6621433aa6da273cb8cb45bc1ba1133cec27bd3c9c3e843b8b99c0bc7d8440bcca8cda3b491bf9bc36c54639bacab33ac470da3b5e65d2bd442b95bc52bc0b3c8eaae7bbef321f3e585c9fb96f26f83b28239739f373b739afea043d7a901ebc3c00ca3ca22e9fb8670b923cdae674bc46a4613c726be43b3645ca3c8b6c25bdb224373dfbc6a7bbd02480bbdb457ebbbd6ff4bb17e2adbcd626dbbcae0c85bc12bcbd3ca269cc3c4b89203d322aaebc7f831c3bc027a73c33779cbb94d7003c3c37bebc39b142bc9d1cb53cc43e7d3de5779cbcd196c93c62d6cc3b4a21353c09e387bcb7a289bb35bb2dbb00eeb4bb43f96a3c52ff5dbbed55633cd5ea083881624e3ddd361fbb604f9a3c30c3023d999d04bbd5bb93bb7d13f33bc2e96c3cb9f607bcaf9423bbeb10893cf4bc4a3ddddba43ce17a96bcb02b2ab9b337d6bc2fb5b53c1e71493b41fb7b3c0165773aee3db5bc674f40bb6f6174bb43ad45bc5016aeb9626d253bf9e1a7bc4ca0ddbbf46f293c3759cabc8264a43a513d6f3d20add63db8c6ae3bd7033e3c36030c3d4b4b5fbc6111373cb1885cbb242b083be699f03a3d326e3c905d5b3c3fc101bc75ae3d3c912dd5bcd069afbb09d6dcbc86030f3cd4fcf7bc46481abd26afc03b451892bc5cd50cbdf835963a26f1a63b7445363cd8d7edbc10d7613bdebd79bcf1c12d3c3466c3bbe638ef3e1fe8b63bce29ebbc199e66bba25ba0bc11a5803cfb1b1f3cc48a223d91208f3c	\N	0.82
2	6	3	245dbaa6a3f246b9de2c977037654727e611e988f17a3ab6924bedd46113c56b	\N	\N	\N	\N	\\x00c0563c000052bc00e02cbc0060e1ba00408c3900000c3b00e0363c0000033d0000a03c0020f2bb00c0dbbc0080be3c00a01dbc00a038bc0080463b00c00fbc00805d3c004084bc0020a83d00a0163d00c0073d0020e5ba00e02d3d00a0883c00c099bb0060d7bb00c0fd3c0000223d0020b43c0000933c0020063d00c0253d0000fbbb0060aab900a03c3b00c08fbb00e0fc3b0040c4bb004083bc00003e3d00a04ebc00a035bc00c04b3c004008bd00c0debc0040f6ba0080fbbc00e0bdbc00a0673d00c061bc0060b63a00a0c73c0020713c00c0473c008030bd00c040bc0000173c0040c23b00a063bc0040113c0060b8ba00c01d3a0040673d0000473d00c0723d0060e0bb0040fbbc00e020bd00a03b3c0060d83b0040d5bc00601e3b00c02c3d00a08d3d00e0703c00c000bd0080aa3c00a0383c00a0b43e00a09fbc0020873c00a0053d00600c3b00203ebb00e0033d0040a9bc00408fbd00c02dbb00e063bc0060783b00a0903c0060e1bc00a0dcbc0000ab3c0000ba3c00408c3b0040adba00a05bbd0080e2bb00a0f33b00c021bb0020613c0020a13c0000923c0040cf3b00203dbb00a055bb0020f83c00200b3d000002bd0020ea3a0000a5bc006037bc00800abd00606bbc0060483d00e003bd00400d3c00801a3c00603dbc0080f9bc00a017bd00009e3c0000063d00e0443c00e0b4bc00e0fb3c000022bc00209c3d0040593a0080d43c0020dabb0080123c0040863c00e015bd0060dd3c00003cbd00a099bc0020c93d00a0d53c00e0a5bc00e0583b00805ebc00c013bc00a0aabc0000a7bc0060cbbb00a081bc00e07a3b0060993c0020b93c0040563c00e05dbc0000823e00c09f3c00a0593c008049ba00001e3c00a0a9bc0080373c00c047bc0040ca3d00e0543d0040aa3b00403cbd0020653c002005bc0040acbb00000f3c008019bc00a0113d0020463c006076bc0020b03c0020bc3c00209bbc004089bc0000afbc00a0d6bb006002bc002022bd00c02ebd0020793b00a0e63b00609ebc00603e3b00c0e3bc00002abc00c0f3ba00c0943c0040b23b008059bc0000023d00a0bf3c00808bbc00e044bc00e0f9bc0080d03c0040eaba006051ba00c08ebc002000be0000fbbc00c0b5bc00605cbc002094bb00c03a3c0020273d00003c3c00a0dd3c00204f3d008009bc00c0ec3b002038bd0040a1bc00e09f3c0020053d0000c1bc0080243c00c0373c0040cebc00c016bc008081bb0080e33c0040a23c00e0c3bb0020ce3c00c0b93b00003a3d00405e3c00a0413d00c0bcbb0060f03c00802a3c002012bc00e0803c00e08cbc008094bd0000fabb00a05c3c00c0333900a05fbb00a04a3b0000293c0040913b0080123c00802abd0000483d0080663d00801bbc00800cbd000054bc00e04b3c0000993c00e0f7b900e03c3c00c0d6bb0000fbbc00e0013b002060bd00e09bbd00a00abd00c0943c00e084bc00007c3a006027bb00e0f53c006050bc00e0b0bb00400ebd0080dbbc004087bb00e000bd0040e2bc000016bc0020d7bb0040b73b002027bc00a0a0bc00a0e7bb00e08bbc00e076bc00a01a3d0080d13c0000743d004026bc0060d23c00a0cdbb00a0ab3c0060303d00e0b9bc0000153c00e0b13c00c0e2bb00c0f33c00e0863d00607cbc00a002bb00c0c23c0020b6bd0060593c00a02c3e002084bc00202abc0080d8bc00408bbc0080363c00e08c3c004006bd00a0363d00a0dabb00c0e23a0020833c0020dfbc00a0053d0000223d0040aabc00207b3d0080babb004090bc00402fbc00a0223c00e06e3c0060bdbc000027bd00c0ad3b008053bb0000f43b0020063d00006fbd0040ba3b0000893d0020213c0020083d00c0983c000009bd00a0a23c00809abc00a0823c00201dbd00e003bc0060113d00e011bd00e0a03c0040c6bc00800e3d00a0e23b00e0a6bb0080d0bb0020bfbc008096bc00c0d83b00a05bbc00c0103d00c0bbbc0040593c00a0c33c0020783b0060efbc000081bc00c05b3d00a02cbc00c0a03c0000b53b006095bc00205a3c006095bc00a0aaba0020543d0020523d00c0c3bc0080ecbb0060b8ba00c0c3bc00e0de3b00e0f13b00e02fbb006001bd00c08d3c00a01abc0020fbbb00e00a3c00c0b03c0000b93b00a00abd000014bd00e09b3c00c0d1bb00e0e1bc00c018bd0080063d00e0e13c00e061bd00a0dabc006085bb0080adbb008058bd0080373c00c013bc002072bc00e01bbb00406a3d00a02d3d00c0883b00e0123d0060193d00c008bc00a0c73c0020cbbc0000203d0060fbba00a01f3d0040f53b00807d3c00a05bbc0060253d00c0433c00604ebc0000083c0000d23c0040133c000067bb0020c53c00e094bb0020933c00c0e0bb00c0bb3c0020293d0080cfbd00209bbc0060193a00600b3d0020183d00409ebb00a060ba00e0b33b0060373c00608e3b00e0c0bc00202c3d00a054bd0000ffbc00002a3d006082bd00a000bc0080af3c00a0ef3c00a0b53c0020b9bc00e0b2bc0080e3ba00600c3c004086bb00c0533c00a0ce3c00207a3c00c0b3bc0080ff3c00c0eabc0000b03c006089bc00a03fbd00a051bc0020e9bc0020b63b0060303c0080063c006083bc00e00cbc00c0a6bc0040a2bc00801bbd00004e3c006071ba00609c3d00e0213d000088bc00e0b0bc0080c6bc0060443c00606abd00c06c3d00403abd00a0d4bc00601f3c00e0bf3c00e028bc006052bc0080c5bc0040eeb800e0233d0080c8bb00a03b3d006094bb00c03b3d0040b9bc00808a3a004015bc006031bc0040813c006046bc0080663c00000f3d00200e3d000035bb0000963c0040c9bb00a030bd00c0e7bc002064bc00a0a0bd0060a1bc00209b3c0000e63b0040bdbc000013bd00c0dbbc00009b3c00a04ebd00c0b3bb0000b1bc0000e1bc006000bc00c00e3e00e0883c000050bb000007bd00e0ce3a0040483c00007cbc00c0a2bc00c0263d006000bc00e05ebd000002bd004098bd0000793c00c06a3d0040adbc0040b2ba00409a3a00003b3b0020e4bc0000573c00004fbd0060ffba0040963c00e06dbd00a0d9bb00c0c73b00c060bd0060b03b0080e4bc0000f6bb00c0913d00a086bc006051bc002082bd0020813c00a026bc00802b3d0040ecbc0000843c00e0e23c0060f3ba0040813b004022bc00c0c3bc00e04e3d00e0283c0080853d006027bc0060a33c00e0bb3c008006bc00809fbb0060463c00e0163b00e022bd0000b03c006054bc0000edbb008028bc0040acbc00c07f3b00e017bd0000b7bc000053bc00a01f3c00802d3c00a0b43c0040453d00400e3d00000b3d0000d7bc0060523c0020dc3c0040253c008085bc0040a4b90020bf3c00e0a9bc000082bc00804c3d00c0bebc00c071bd002053bd00e0043d00a0163b00c0bbb90020a1ba0000383c00200a3c00c0cc3c000081bd00202dbc0020393c00603c3d0060753c00404b3d0060a03c0080adbc00807d3a00a0d5bc00c0cb3c004010bd0060c93c00e0693c0040c23c00a0633d00e00f3b00c02a3c0040b6bc00e01f3d0000323b00e0afbc0040203c0020d13c00e0b43c00e06c3d00a0f1bb00a02d3c00806b3d0060b7bc00c01f3c00602b3d008008be0000173b0020dcbc0040313b00a03a3e0040273d0000d7bc0060a53d00a09e3c00e04c3c004002be00a0b8bc0020e2bc0000e4bb00600d3d0040e93c00008dbc0020d9bb00009bbd00a034bd0020033d0000fabc000015bd0000d7bb008081bc00a0ae3c00c066bd0000123d0060643c00e0cc3a00603f3d000000bc00a004bd008040bc0080fa3b00c0fd3c00405cbc00204abd0040053d0060053c00a091bb00c01e3d0040c5bc00801f3c0040763c0060943c00c0273d00601fbc00a00abc00607abb00203fbb00e0c2bb0080f13c00e06e3c00a0f43c00401b3c0040eaba0060893c0060333d00a018bc0040593c004018bb00e0f1ba0060993d00e009bd00a0d23a00009cbc00c064bd002045bc0020483d0020703c00a0c93c00605e3d00802fbd0020323a0000133d00c0a53c00a0683c006062bb00201dbc0000283d00a0343c0040e03d00c0a93d0080e4bb0080903a00e08ebc0060843b00a0b3bc00209ebc0080aa3c002014bc00c085bc006004bc0040733c00005abd00604abd00a087bc00006f3c00e047bc008013bd0060c23d00a062bc00004abb00e035bd00e0c63b0040d33c002063bd00a03dbc0080623d0060703d0000463c004017bd0020843e00c0a5bb004097ba00c0a1bc0060c7bb00e02abd00a090bc00e0453c00604b3c	\N	0.93
\.


--
-- Data for Name: name_lists; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.name_lists (id, source, segment) FROM stdin;
1	yard	\\x80010000000000007b22737461727473223a7b226474797065223a22493634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b302c32345d7d2c226c6f77223a7b226474797065223a22463332222c227368617065223a5b3736385d2c22646174615f6f666673657473223a5b32342c333039365d7d2c2273746570223a7b226474797065223a22463332222c227368617065223a5b3736385d2c22646174615f6f666673657473223a5b333039362c363136385d7d2c2261626f7574223a7b226474797065223a225538222c227368617065223a5b3132325d2c22646174615f6f666673657473223a5b363136382c363239305d7d2c22636f646573223a7b226474797065223a225538222c227368617065223a5b322c3736385d2c22646174615f6f666673657473223a5b363239302c373832365d7d2c226c696e6573223a7b226474797065223a225538222c227368617065223a5b3132375d2c22646174615f6f666673657473223a5b373832362c373935335d7d7d2020202020000000000000000044000000000000007f0000000000000075e31abc108175bcdff91cbd8785f7bc1c9dc23bf3f18f3b0bfba6bc995653bc4ceaa7bc6835973c06c83dbcce913fba9940d03c92ab16bd55f403bc80522abc45c06a3b8387b8bb37a1933c18f58fbbfba5133d320eafbca3131ebb4dbe17bc56aaadbb12fbb43b636d97bcf39f293c42d7013dbe0d833cbdcfe63c6637253c504cbe3b9e2c97bb69b182bb9bd4273ca6a688bc40523f3c822a203cbd2594bb831ebe3c935727bcb2d96f3cbdf0b6bceadf653cbc29963c9ebe79bb1600b4bc8a21e83cfde364bd50d11b3c5ce3683b097fedbb22f1c3bcdd4ae63cfb579dbb7ee62ebcda6201bcf3a6efbcb07af7bc2923b5ba9792103c5890a43c93cec13ca998393c16f8393c6abfefbc91e1f0bc9352dbbbb76461bbd549bc3cd952b5ba86cb1d3dd182fc3bc94882bb7a2a20bccdd365bb0dd8f2bc85d2573ba97a7abc727f39bc3f29bfbb71a0ffbc7a8e123b79b1f7bb0af1efbbb8eb78bc3c0fdbbbd4b1ffbcfe8ad73c99024dbc86b68abcb069a73c0459b9bbab9dcd3b12fa25bc8c9cd1bc4f914ebc916f32bdc63beebc31e98e3a98c112bc889fe93cc958dcbb22a0f53cd8cfb5bcc43b463b230b013dcf6ada3c1a4f25bbf7c7863cd49277bc346816bcc1a5093cde69823c5a6b4cbc0f7285bc847989bb1bcb4bbcde43593cdf55dabb7b657fbc427025bfa121ebbca3469fbd55ff923bd95f573c0b6ec7badb70c53ccec903bd63ea4f3c88131d3c96f7453c14014ebc5bc3a9bc6bbce73c44dbefbcb5f9cdbc380a3bbcecf53abb36fdfaba1bafe5bcb40638bc6a6d93bc665866bb86b74cbc20fe82bb729b0fbcdaa0ddbbf5784dbaeef585bc8a1829bb3fab89bc2922b9bb6cbf25bc58d702bd208e54bc8b6bac3ccd71133c99303bbc47c05d3cf75fecbc6fd0b13ac0e31cbb2cd6903a66cb7bbcba4293bccf4f5cbc8f3e95bceca166bcf5cc1bbd1a45d93cd55b7abcfbbc9c3cc1cfb2bb8ac1043c568612bd4060d0bc3d42bcbcd87aa6bb9c4181bcfc9ad7bcc639463ce88f5dbcff8cc63cb620d93aa82a37bc159dc4bcd759053d7bab64bcaa31d13b3ffb943b0c44883c6f561abd0da01339ec3207bb6bd6d13a4f77bbba06978fbc8c6e71bc1c67f53c255364bd2b514cbdb47549bb9c9ec83bef33b4bb73293fbcc3b6dcb90bdb223c9d40d13ca167853c0ac2acbcf0643ebaf5b33c3b00854ebbdd8c9bbb157b32bd0b0febba6aa08a3cd99e0abd899202bc5e0fb83b7e00a23c160deabc81440fbd304bd63c335969bce0ebd4bb1beb9f3cd5a82d3c861c3dbcf8ccb6baffbea7bbe47d74bcd363c2bbec15debaaf083c3c9b5ea4bc71907a3c2f5d39bc6191eb3cd623883b2953a53c369c073dac943c3c846d5a3c933fe0bcd3ebbc3c70c1a93ab95a90bcc150043c48ebc13be152d73c1fb993bbb57ecebcba2bcabc673b833bd14889bc0dead9bccf9a3b3b5fac863c1e0124bd63b8fcbc315309bdd62b29ba941f29bc5176cdbce57f72bc024f953c749a863cc0a231bd2d16573b5453a83c93d0e5bc02cd55bb518b60bca7db2c3dabca92bc88c1f53b5410e13afeb69dbc03014fbdb3b24c3c3e2b1b3b9092cdbaaa2fa9bc06fae8bb62b004bda9ad813c431ba53c6021adbc6808263cda92b4bbd474e9bb14a410bde9159b3c724fb03ce4eb77bca94560bcb4abf7bcfaa5a9b9da3041bc3bd0a03ba9ba973c3edc35bbf3a8acbc96c714bdd29365bcc732ebbc629d09bca1c32abba70e873bede7ecbc8d63173c6baac3bc4806023d6212e3bc68ee10bbd6e88fbc9eb031bd63b028bc0cfcea3c626c56bdba5339bce3d4463b311976bb4ca03d3ce1dfb8bc93249dbbe6b83d3ba70d8abcf16db83c66212a3d60cda03c5801bfbcecfe01bd3723c03bb340b03a9aa73abcff8704bdcd653c3b508bbd3cfcfe08bc2692d2bcd1c78dbc7287d33cd2097fbc21389f3cc84de3ba764c03bceb2529bcdbf581bc1cb1abbbeeff77bb1fc09b3b7c0200bce36d703be778afbbb4f29cbcc36613bbd0d7273d022eb93a33788e3b42ca13bcc0b63abc20bacabb752b2ebbe4156fbb4e445e3d5ce540bc63ecb4bc0fbd8fbc298f2cbc60696dbb3d25b7bb08f4983b0fa329bbcb6672bc90d000bcd4a350bc7e239dbcfbf7ab3caf2cccbb40dc43bc1e36263b52af3b3c8ab21fbb169d953c0b7e473b04761b3ce14698bc74a0c83a4d9676bcf6080cbc2ea0023d6fc5963ccdf8953c7adb29bbc18d82bcf26d033a1128e0bcfc5a5bbc00776a3c56d4a0bc89df0abd6674883cbb144e3b69c7c13c0923e9bc0943d9ba6df7053d2ae497bbe15c9f3c02a447bc9eb222bcff455dbc1ac6093dd12334bb0b00a33cabf0c3bcfc68f8bbc3d3883c747e53bb10e74d3c21821b3cb55f5d3c1b53493a0061d83969ed96bd88571fbd9359c23cab3390bc3c9c5a3d0c40a0bc9fae04bd2f905b3b94f019bd3cb1073df8f8bcbcec2d13bcc6d808bda5c682bc6c8fba3a86e54dbddec7813c0b46653c0660db3c392b223bc8d7c5bc0634383c2f4b6ebbf85c3c3bf7e32dbb3d46f73b0f6407bd880e8fbc6eb0133dfaceea3c945ae5bcd3da6f3b2666413c90dccbbc96a0d1bc1523153d315ea9bc569fa2bc846b263dce66203ce2b2b9bcc43d7fbb6f62d8bc2a31613c312f683ca9def4bcffa3553d7ee21d3c92f250bca9b19ebbbdf405bd0da9bbb9d97ecabb6023b2bc6f719abc836605bd9a4fccbb0b8836bd97294dbc416b5c3c019af8ba0d8c2a3cca866f3c380c6fbc1f55853cb0ba1d3c3fe7013dbe23b6bc885214bc8cd82f3c7fc9e03c3f6d2c3b4fbfa5bc9ae0c63bb60601ba69707abc8b17913acccf20bc771b143ca8e0e93c4194cebb78ef1c3c8c261cbd704b8a3ced31063b8091f5b9f284383c0e277cbcf8b784bad930aebb29f88d3ca9dde83b31b490bce2ef2dbb6bddab3c36324f3c055296bc9f1f31bd473135bc54e5793b588ca43ca8ebd5bb274a9cbc7bd18f3b9906e9ba254623bd504c07bd75cacabc7864763ba6ea9a3c0963273c9eeb28bcb90c42bb7e3b45bcf0c3d6bb31428dbb7579b3bb0b5eeabb1f560cbd5ecb45bc173cbe3c1907d8bc114d37bda4fca1bcc14cce3c83845fbcd15e2bbde17600bcc3e6c6bc4c275abb833b63bc049785ba03c3f9bcd92007bd8024853b875c98bc2b627a3c85b70b3c978ae5bb8897b8ba2e6a86bc70cfd9bcd77ee3bc2679f3bcc890553b13927e3c6906c13bc652edbc1ed5d3bcd99c343c739b1dbc18477d3cb0889dbc449b4bbc824f8f3c7e8f84bcaaab623c730258bccab68c3cb91022bcb905eabb9499cd3c315797bc111f60bc6a085cbc8bc229bc373698b9cd0893bb22b46b3bc50ec53caf85753bffd1cf3cd0f091bc767287bca1fc9ebc776bc5bcad24c53c983827bd5d1a71bb1347263c53c0adbcb36ac5bc8c025b3ce20b573b56942a3cfe0fbebc0faef3bc971d883cb4e09c3b7d82b7bb28beab3cb8300e3cc135d1bc99ef04bdbc9e0e3dfbd5cd3b5a39aa3ca9ed7bb995df15bde094e33c520c103d8ee4cdbb802ca43abfa6fdbb89ae0fbdfd0a583c6e087a3c6685053f3501cebb890aa83b0d95a3bc5afd923cb2a9edbc0185dabc5fe7bdbcc02368bc74598dbb4bc9473b0273223dbe49cf3c5a91a33c0010913bea1b1abc934395bb13ab6a3c8e9c3e3df8c8913cb3619a3cc6bc27bdbc67eebb02ad7cbc096636bcbeeb28bdfa05db3b57ca29bcc4b6c1bb77480abd627704bc4b64cf3b71ba51bcd232f1bcb6c756bc0837913a1500983c41dc6e3a8221193cb1df533c41e490bb3446df3c79f0073defcc35bb54c7063c27172ebae29e42bc10cf12bc870d593b120f3cbd4c9217bca31e443b827bc6bc5b4de73aee879ebb19e4e03bf29a3e3c96294ebce5542dbd71530ebba785bbbc467123bceaab82bbf20828bc88c6003c65d42bbc42a8e23bd68f8b3cffb74cba54e3c13bc9bcc53b5a7c4a3cb9df443c68588a3cbfd0a13cca9c75bbcea5d13c6f29b6bca521edbbbcd9ae3b15f6683d142b40bc095b89ba471fe53cac32c1bb003b8b3b6d62a93c808563baa22a013b944d4a3c17c645bcebb3d73c123317bbb6f70dbd83dc533d89ae44398b45143c19dec7bc80df0b3cc92c383ad80854bc271d5c3ca648a9bc7780563c33e4aa3c68c3bbbcbea443bd88066abc5354823cac1a73bc4b0b4cbcb3dc513a290aba3b11784bbce064353c1a138cbc73400abd30951eba1d1792bbfc849bbc0616113d0328933cb9d793bbcfc289bc9b0afbbbefe4c73cbd55e1bb37a439bda76d81bc26173fba8ace0abbd2a1e33bcfad993c451e0838aad51237dfb69737ff84813850d51a386ca443368e8d9a36c8310b38f0052e38986bb237d544a038dc5b9637206e40384ec81638cc2336386b6baf35c9c28e37b9e10938f6c6883861d0c3382636cd37d564ea389cd2023722a89a38ba36a737eda447374676cd38b2561738ec038337433b53386804c63753a593379893df38380418378554fb37e5001d37f3e214387010f13722afb838ae4fce36b7be0337cd848636a60181371d058237b9823538c7fecc37cb824f378a19cf36f261cc37d37c9e3850a45638e58a25371432d43709d882382f9893384c423038576231381bd7c737d5543438058df137af518938e9dc773792139938419d97373eaf413860ec1b389a19713700a08436faeb12384afcbf365101c236c5eb27381f5f683662e5be3761e9653860e643383a2e9237403a01383042f636e82fae3850f784380d431f3789a07d383d4764373777a83851bbcb37205ef73707546d37b6fdaf379b2ad03619906d38010d42381e3649388d4cf537d920153865d4933891a88a37da42f53786215038f7b2a43787404a38daf90e386373ec363acc003891b85c38f97c1039da97c63733832037d9bb9838a885e3380a44063845d03b382b160f38079a063818383d37e8b4cb3751cdca37d0cdc337f0e3c537d699023792610c3808341c3749495a3770cf14390c2ca3381b84f337e6014337bb653138c15a2a38c61b233875eddb3611ad05386c1e0038270d003834ec7b37c611a437f4d36338a1585737a928fb34acf63038cde31738f45aa5388e7eff37027d1038c29cf937c4d38f3654dcf63725035c38dde69838bf89a038b293143862dcb937afb32938a13c9036f9ba7c375cc21e386adbee370d00e03853ab8f36a2ff1a3805d1393787ee653755370838629ebd3757468838984d58382e6c8637a2958937e0ac2b3862f0c337b204f038a9700b37e3bde738de95743726da52387f1ff9373d9b32388b728a386b2b2836a220a337645ee23721614d36c9ac00383f29cb378dd24e38169f563855894937627d5238da497737ec6dd7372ce6b53750c5d138ec6bae36c5067d380db92e36e19a0b382d0d2f351b578a381623e138b73eba38cc83203898b7bf38d6d5ab38b66290382d0d4b36842de237c3140638d4789738431a23388ed72c382fdba037d9d80b3786362338599fb53868cce137f08321386999263879533037b6b70d3887e61a37d8594b37b8f18137a0bf31362622ce381e2614387e76f637ddb28938137b543833b35037ffef1238e47b603738f23e38cfe1843874620c38e2a44337bfc45238d6c43238472201394f27fa3609d3ae38f42d15387f9f85353afec4379615c9379bd6e23793ac3e3871f444386d1dfe36b85848383e7aa5379a69da362a124437e1a0f735ffdbd338b75c2b38c526093836503b38987e8c38044d8c389b290c37d638a33825635e38a46bbc37cf565c382e91593826448b3897488438fdf8e4387474c036f93a413867114f3873299e3736d2db37b13c1239b0bb143604b4943692915337c5c4c636b94c39380165293723ea8038f39290367fedba37dedb4d37ee006837c06fd5377f952b37d655ad3678be5c386d55cc37bc61c637abea2a35f4b90c38ee8dea3868ec8138ac831a37901ff73760609635a88643385999d8364848a436a7324537471aa83743c35a35a039ad3787fc1d38f0e95d389a555d376fff69377d8f463861d94538c4ab5d36980ed73891935f384363863718d80e388cb50c38ceb76038b3889b3828589237796d8338df020a38157d4338c17796373bd7093990bb1836bfde2937b1fa7538bc0f7137981f5a38ff236b3819e59d37de414d3860901338bef12b386c04ba3783100c37f78284375f4ecd374c48843805568c38ae0d0638021c6e383612a737975ee436a42358365bb5e437b1ca5638669ace37bf0a90385397963871f1c736ff36ac3689786238835c4338ca43e638f9309f37690b693864cc2c370e3701380be76e380ffc2b3713ab4638ee0b5538de00203869661c381b7fad37438fea374850b8378f1175387b874a38f72a5337fed0a6379e638537e4101337de0df1379415e237eb521d38b2695e38c9b08f3820fd9438bd0d8f38dfc39738bd6bd03704538d37d2d1133459533b38cc133b376f8d873783458338dd2c6538a9e84e34a2d5ce3879615336032b8a370da72438b63ad838ad6a6a38d392aa38c3051b38a9d81737a928c43675154c388c9d54383a2e0f38e1388237e8f66237131d14385da9cb37b3ad00387363ce37865322381f89493819a646383a051e38dc2dc237dc0b643833f26238e261c1351bdbd337c02ef2388b3a4737653f243891da69386630fc37ca19bd36e7ae1638712ddf38a03f23385cfcb23638388335df8b813894130d3728479f384bdf6d38727e0f36c11016378be26638ab0f33382836cd38ef0808392e26d136d2db2b3813d33137eaa9ad36bca02538055d53373ab85438ce6665386b73e6364ec48238313226383dc09c3805ecb737ccad013975234838e9406038df1ed13796d5593710210437417dd9375d9dfc3586fb26384a52fa375567c13814246438df123f3868ce1e38da8daf37210bb138dba08a3848ecc937c2354237c9acb0384f4f4a37a07b1b37bf554d385ef808381179f037a1d71538fe01aa38abc15838252f6538763ea737c69d7d3628fcaa38be095638ab9cf937db0e5d3758841c3782018237bb6771383a52c437027217379af59a385c271a3836942b3821396c38f122103845458f37afc4c2373c18dc36004627386561443782d717386da92537f7d2ab38c34a87388c41a6374490bf37a66d8437c0af6737447b373730a10d38247c1b3816371238d262233746210638bf3a073877c6dd379abc8038e177e8366b611138cfe8183853f738380ff15c38f615aa35a475823892919735eed9c1363fdfb938b2318d355f795137d2b18c36353571368f82b638d325823863874838dde82537d02738384aac32386608c138a9d4f637b1a12d374868a336a4b169382ae272387dc13b377fafe0366454c1376f6f4337450e7d38523efb3721e10037984fb73720c63938e41bd537d85b9b38c7d6b8365fc8e03711f59b372161d936bd482b37da79d936575fec38c9443d37dfdf86381a038d37a0c1e237feaf173858c83a37c34e4138246c8138c18c3d37a8615e3831496b3853824538dda88e373da79d38832e8a387ab57e38cc91f038253148380e8a9237ecf3d2362799ac38f5d43d37ffed263809092f38969574387d31ba37ad165c3885c82737529dc43726bee9384ff33f37c03e8a38c201f836d4ebfa350f9bef37cc3fe1374ddf63388a448c3898dc7638faf959345e6b833819f8093878f8a53613818838b3d20e37c5707d3856a5ab3731eb5938d493ef3666de9337cfc61538b1bc5437960fab37ad8c8d3655250437ae966b380cccc937f2c11937cbb2473684735e37280b8938d73313396ad6b3385741c738ad3a883781d40f383f87cb370fefd036ea6fb637c0d32938aaa95c379049093766ce1836a6a58e3733b78c37dbc1753899138638e766f93617bbcf372bdf4f36712c3337c4f3993733cf37380a86db37b8ee06383e359a3717e730379948d3385747a6386a7a5138a887ca36d53c1e398582883874a29e385dcb703891783a387464f437c9aa8d378365e0387050dd36e783db383b96bf37f19533387f3ff73727479738b03f49387d2d5b37ddefa53889c2cb375a853b38f9a40038f675b83685a4d637f570ea37dd1c9b36851ebc36e8c78b377fe9c837c98d4c37fc3b81377fee263839978d37603cbf38919680381c50a7362e5bd13742b29a3765ef65384bab51379c3f513891bc6738168a0237f31c2938526e7138859eb837ab98e837dff667373fefeb3749929e38c83e09389c3f1f38037fee370208ac37169ed5384161763605469b3889e843366a82c737545b0d38c52819371fb7b23790230438f256f437a29118372919e63545a13738c7c6143479196f3845a97937a4f347365eb8b83829f143373ca20337fd14e8377d23ba383e56fd377eb17e38570b443896bb0038e53c7035f9015e386d24143846f60c372f49f938d554183592174138cccb3837d23f6e387c08dd372ee78d38504b9d38360b5838f1b886360f5f6b37bd14f637e11eb038f35886387f587737360fa8375745d237848397368cf6993896d491372243af38d17201373d8dc036d2620b38976e21382e20d0372566e5378d56bd37e8eba83753f314381f8b08000000000002034d8d410a83401004bf22738ee0e620e85744c2da8eb2e8ee84512222feddf110f0d64515f4418368f42bd5997b65c409d2b31ad112c6397cf38e81d2016fa0222b54b6c5f441515651ec98d9b030d3853fb9d3700c3f4e9fe423df7df3ec1f716b3b7a9dee473a2f931380aa8e00000000ff00ffffffffffff00ff0000ff00ffff00ffffff00ffff00ff00ff000000000000000000ff00ffffffff00ffff00ff00ff00ffffff0000ff00ffff00ffffffff00ffffffffff0000ff0000ff000000ffff00ffffff0000000000ff00ffffffff00ff00ffff00ffffff00ff0000000000ff00ff00ff0000ffff00ff0000ff00ffff0000ff00ffff000000ffffff00ff00ffff00000000000000ff0000ffffffff00ffffffffffffffffff0000ff00ffffffffffffffff00ffff000000ffff0000ffff00ffffff00ff00000000ffffffffff0000ff00ffff00ffff00ff00ffff00ffff00ffff00ff00ff0000ff00ff00ff00ff00ff0000ffff00ffffffffffffff0000ffffffffff00000000ff0000ffff00ff00ff0000ff0000ffff0000ff00ffffff00ff00ff0000ffffff0000ff000000ff0000ff0000ffff000000ff00ff0000ffff00ffff00ff0000000000000000ffff00ffff00ffff00ff000000ff0000ff00ff00ffff00ff00000000ffff0000ff00ff000000ff00ff0000ff000000ffffffffffffff00000000ff0000ffff00ffffffff00ff00ff00ffff0000ff0000ff00ffff00ff00ff0000ffffff00ff00ffff00000000ff00ff00000000ff00ffffffffff00ff00000000ffff0000ff00ff00ffff0000ff00ff000000ffff000000ff00ffffff00000000ffff00ffff00ff0000ff0000ff00ffffff0000ffff00ff00ffff00ffff0000000000ff00ffff0000ffffff0000ffffff0000ff000000ffffffff0000000000ff0000000000ffffffff000000ffffffffffff0000ffffff0000000000ff0000ff00ff00ff0000ff0000ffff0000000000ff000000ffff00ffff0000ff00ffff00ffff00ff000000ffff00ffffff00ff00ffffff0000ffff0000ffff00ffffffffffffffffff00ffff00ff0000ffff0000ff00ffff00ffffff00ffff0000ffffff0000ffff00ff0000ffff00ffffff00ffffff00ffff00000000000000ffffff00ff00ffff000000ffff0000ff00ffffffffff00ffff00ff00ff000000ffff0000ff000000ff0000ff00ffff0000ffff00ff0000ffffff00ff000000000000ff00ffff00ff0000ff000000ff0000ff00ff00ffffffffffffffffff00ff00000000ff0000ff00ff00ff000000ffff00ff0000ff00000000ff0000000000ffff00ffff00ffffff0000ff000000ffffffffff00ff00000000ff00ff0000ff000000ff00ffffffffff00ff00ff00ffff0000ff00ffff00ff0000ffff00ff0000ffffff000000ff00ff0000ffffffffffffff00ffff00000000ff000000000000000000ffff00ff0000000000000000ff0000ffffff0000ffff0000ff000000ff00ffffffff0000000000ffff00ff0000ff0000ff00ff0000ff0000ff0000ff00ff00ffff00ff00ff00ff00ff00ffff0000ff00000000000000ffff0000000000ffffffff00ffff0000ff00ff00ffff00ffff0000ffff00ff000000ff00ff00ffff000000ffff00ffffff00ffff00ffff0000ffffff00ff00ffff0000ff0000ff00ffffffffffffffff0000ff0000ff0000ff00ffffff00ffff00ff00ff0000ff00ffffffff0000ffff00ff00ffffff00ff00ffff00ffffff00000000000000ffffffff00ffff0000ff00000000ff00ff00ff0000ffff00ffff00ff0000ff00ff00ffff000000ff00ff0000ffffffff00ff00ffffffff00ff0000000000ff00ffffffff0000ffff00ff00ff0000ffff00ff00ffffff0000ffffff00ff000000ffffffff0000ff0000ff00ffff00ffff00ff000000ffff0000ff00ff0000ff0000ffffffffff00ff0000ffff000000ffff000000ffff00ffffff00000000ffffffffff00ffffffffff00000000ffffff000000000000ffff000000ffffffffff00ffff00ff00ff00ffff00ffff0000ffffffffff00ffffff0000ff0000ffff00ff0000ff0000ff00ffffff0000ff000000ff00ff000000ffff0000ffff0000ff000000000000000000ff0000ff00ffff0000ffff00ff0000ff000000ff0000ffff000000ffff0000ff00ffff0000ff000000ff000000ff0000ffffffffffffff000000ff00ff0000ffffff0000ffff00ff0000000000ff0000ff00ff00ffffff0000ffff00ffffff00ffff00ff0000ffff0000ff00ffff00005b22612070686f746f206f662061206d6f746f726379636c65222c205b226d6f746f726379636c65225d2c205b226d6f746f726379636c65225d2c20226e616d65225d0a5b22612070686f746f206f6620612062696379636c65222c205b2262696379636c65225d2c205b2262696379636c65225d2c20226e616d65225d0a
\.


--
-- Data for Name: other_labels; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.other_labels (frame_id, concept_id, role, confidence, box_left, box_top, box_right, box_bottom) FROM stdin;
1	4	also	0.999987006187439	0	0	0.2679	0.2857
\.


--
-- Data for Name: prototypes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.prototypes (id, concept_id, vector, weight, frames, corpus_version, first_seen, last_seen) FROM stdin;
1	2	\\x39567eba6f9523bdd913253ca9a803bcb2dccc3c3f46993ba7bf8a3c467cc53c5e25b33b3476fa3c6d91cf3c1b8e82bb45c0133ad3f09d3c29bcae3ae25c5a3ba9b707bb94e699bc6f71dc3c35c382bb7a80ed3c923cd2bbc86cb1ba1589bf3ba44f483c4a5818bb9c93183c34cd233befc1523c4a13b53caaa606bc5a95b13c09cacc3a4634d3bc1bf1a5bc3a8783bcd298f7bbef9a9bbc85ac39bc0180a43cdab682bc7b83dd3cdd2da23bf659423c80001d3d1918fa3cd48db03ca20e353c3518f0b95c7c2e3c18cc2fbc04c52a3d96c48a3be84789bb5a47873c5eec90bda1d7abbcc8ef0dbda76513bd08bf16bd1ad69ebc95cc78bcf05b083d4ff4c2bca90c9abcbd30c8bbbcc22f3c79e187bcae6f0bba0dc7853ce952733cda464a3b7c37c8bce48cfd3bce0736b962e17e3c6ad2fbbc5dfd053bfbffef3eb616edbcaf20863cd294a23ac19ba53ba93a82bbdd36343c42dc78bd383e85bcb980873c3d50683b36a54ebdaa177c3ba03d53bcdcf43ebc19fe983ceb5394ba4728e53a9a9f243b82de0bbc517b8abcbdbe11bc90e2483c78f188bb71867b3b7744073bc07dddbba4dc1a3da3d791bb9ebda03cf492a2bb53382cbc2cfd3cbbf9eba43c8514dcbb1c7c153aa6f0babcf11611bce1acecbb183c8b380ccb30bc1d65b93cf8df933c21e820bde7b9943c3ec210bc70d72abcfa42c1bc048a8abc6db2bcbc01f6af3df37b00bc45556abcd5e8d73ab22364bc1f347d3c92672ebc0309883b0169ecba86f810bdd451ac3d0fba2a3d391c573c0f8b3dbd2398cf3c2baa78bc9d9082bdef73c93ccadc8cbc4e1e023cc8e92fbb15c63abb055f6b3d55aac5bc326ddbbcfe9f6c3e21eebf3bc2cbf43b5891263aa924afbcce89bb3c089f323c540a2cbcee39653d7977763bb055883c704259bc41f5d2bbc528d2bb25cef83cdf9a79bc1841913bc224eebb74732cbcbfef8abdbce64d3b475e503d7cd902baa6cf4a3c3d007abc8fa11abc564f0f3ba4bc91bce2455e3b0e88293c7e512cbb2c586e3c9b0ec93c0405d23b1a85e13c748cd93a8b5f97bbf1d271bc90648dbbd96b263cab45773bd508b63bdaed12bd7b4ea6bbdeb8813c178a4dbcb32657bc5ae1263d3a4086bb73dcd23c5a74cebcab4a823c88b0ebbb8ee48abc2eb2673dbc28083cb8ec023da920123c9c391b3b67583c3c3c782c3a6bf4c93cd9472fbc55c254bb9b3436bc66c3b33cd917b33c369a95bc4943c73c767fe6bbdd3f1fbb6511553be09b80bcf87bc33cf62ea2bc1c344138f7cf743cf07abfbbaadbff3af471c3bb5c3633bcda9b593c86050bbcf1c23ebc6eed0abd663b92bb1e7701bb0099153d29b49e3cf294933ccf683e3d1d71b7bbbf86023ccfd52bbc072a283d8d721839b578973a0a6fc0ba6a4a863ca80cd5bb6d2e8a3b80c3a9bbfa4ba4bb57cf72bc74c9a2bc718ca73ac70f8fbcf661f3bd459a2e3b15035cbca817d3bca56a39bdd26d04bd245a9abbc82234bc1c25603b6e79383c52ce43bdc9ce0bbc8817c4bc7fef02bc5f9f4f3cecb0af3b798481bd85eda53baac6a53a5d1906bddff6f6bcec4d923c2eb698bd6f9b103d5516f83b940febbc38d02f3c7f0602bd656c21bb431e9e3becb3203c045f423c6c0b9cbc22d3b13dfe8643bc577dcd3b222d163d7c6285bc42a6813c658f4abd24640abb11c68a3e8fb9653c631f43bc63a9083cb47702bdf16860bcb082e3bc2642ecbc68a0cabb859a473cac939ebc6b1e8b3cb05307bde92279bbc5710e3de331073c893cb7bc581d8d3c064b96badd0c5d3ce683273cf252323cf09a61bc94d784bd1b4672bce02b3fbbb4640a399ce9983c1343983cd36f653ca30dc53c1414033dc939f13c5b0785bb3f2145bc1f77c2bc41f0ccbc120ce23b2254e73de72b8cbc6d4fca3c896025bd64e917bb4bc522bdd3d3fc3c135ebebc00cb93bc833c1a3df16d1a3dae91243cd628823cfb888b3c274617bced36dc3c1e6e98bc5d93d13ca17db83cf5469cbcaa4905bd97e122bc91b6863b34872cbba39a7bbcc76245bc45f95bbcba6a3bbce69acebcb9fc1f3d571daabb1147f7bbd8c837bcf84d3d3c3e35df3b9d8943bc310a833c2644063c797f763b88b168bcb246dcbcc0b2c1bc2932123d180013bdd6b4b2bcd4a639bce0bdd43a39a83d3cb50da23ce4afd2ba99ab04bce817903bca33cc3a0fd80c3dd3142b3d6e88db3ccb4b343ccf5291bc70527c3c6c9b923c5acc14bc0975dbbca8a63e3d0525723ad5541ebc90b37abd10e90d3c118412bdbb14e03c25e8063dfe25863cb3cb0d3dd0f845bd4abe293cd01df53b2c6f21ba6e92833d4a66aa3caf97e1bba209f5bbead358bb64f0bb3c3aa7773a94a8803977ed443d1ad361bbcab3cd3c1d70ad3c656a923c980ec9bc3a558ebb7e177bbba2b13fbcd2a0a0bb4f403a3c74a698bbaa09acbcb6e583bd8396863cda270bbdbd7cb03bc76a383cd0c53abcbc92653c8227aab967e4623cd8bc2fbcbb45203db63b1b3d80aa283c643729bbcda2efbb03864dbc051ba23ce193493bfa494d3df5e6c43c5dd5d3bbd6581a3d9565abbce5cfddb92ad538bce137093d1be04dbce46a09bda119e23b2371e73b5dcb10bcbd967e3bf35bb6bbc193383d923942bc6669e53b70760b3d53fbad3c12a948bcae098a3c84fd493aaf7babbbce335ebba89720383cbc4b3b09d60d3c0f00d7bc274c0e3db13ec1bd9586a33cafb2ccbb461b8c3c1d0904bc7dc140bc6d27acbccbee4f3a466112bdc4ee40bc0755743b14133a3ce996543c5e239b3c37ff15bacaec373cc31bf9bc0258963b7eda9e3c1f1c623b707149bb50e38cbc8a58c2bb3e8b99badb6ee13ce5eb01bde4f146bc888f803c8e23833d61f0ad3caded1e3c37a3a23cdc62a0bc999787bbe71bbb3cac1421bc0329013d82a6dc3ca8b3f1bba8b6aa3d43523c3cbff79fbc6818863c97f7813c26e88b3cfe4e9cbc2a1cf53cecb7b93b7bb9c23b36ad98bda9aa4b3b93483bbd3a085abc07bc1fbc17995b3d5781f7bc6eb285ba56ccf23c6c5b4f3c10ac18bb3bc2593d034763bc2d3196bc87b283bc3672243b2d73d63cbb7e23bca4c5a3bbe80688bbc8bc76bcf100e83cbd763a3b4adafcbbbc4a043d80a935bcccfb123d49afc43a3f4521bd5a2097bc566faf38faa51d3c53776a3c12f60ebb50357dbb6171853c1539713ce3682d3d27d9793db34361bb615b90bad41931bc5ceca03caca0203d7e179b3ce5a9ba3aca16d23b474cdc3ba872b5bb1a34b13b7cd6c33ca5f8c43c742ee0bc36a0a6bb8c2b70bc83a6c13c744aba3c4829ac3c088ed63c44aa6e3cc1ab3b3c3b6f85bd429d82bc352f77bc29d05b3c4647363cb79f33bcf0fa9dbb49d988bc696d623b6cb850bc0c3eb8bb39ca92bcdcd62bbd7c7e523c13ce5d3b6a64a43b640e15bb81cbb33ce8f40e3dbf051d3d0615473ba86428bc4f83e3bb81ba863ce0d9ad3c4c45053d25783f3ce2022ebcd1f7213c10c2c83be8054fbcb910723cc3d23c3b01169a3ca15d823a2d3b24bd268e443a53a6c53bb54c0d3d67c5ca3a635a2e3c9cfb71bc8a178b3c6372a13b3c8d11bcfdf297bc6e11e7bc76d598371af32dbc8a8cd93b4c1db8bcda0a8b3b8466b1bddca98ebcc77f0ebc9015f6bc99ad133e0577e2bc72f977bca881103d18014c3d9cf48e3cde1699bd5ed2b63b054dbbbcb1aeb8bc9d57133dd261993c52d6593ae7af23bd9b0a273dd4b2523c19f867bdf753ce3b307ddd3b3e889f3bcf0462bbdd6a443bed8bd3bcc91e7bbcf94b5b3c6d9dc73c36b7d53ce3c292bbae51da3ca4fd2abbbe6cd43c89d774bb244f46bc24f77c3ccb70123df6b672bb8545773c42d160bbd70ad1392fdc7abc094548bc6ca173bc3f40f63c9a5d22bce8efc9bc10c07c3c642ffebb4e0d3a3b36c6f3bc3af80d3d474c98bc15edf6bb7d9a673b36a7fdbccb5ee13c9ffea4bafbfe3e3cbfc2dd3c041c7a3df3e86f3cb88ae2bb4b2468bcb686c4bc5e66923cf782c63b6d4e08bcb698d73c461c493c16b58f3ccc1fbabc089c0abde90300bd5dc32abd842249bc12a182bce80d0dbb11d59b3b66dc1cbc3638863d8ba3d33d59c22c3c4ea509bbe8f23dbbc49bbbbc07d2f2b9aadbe3bce6b8393ca83a05bc82bba1bc90e693bc9c2aa1bb30a4943c216817bd4446243d04d091bc57e1353d28f449bc635b543d341e563b865b0c3d2f96a53bb2c59b3cc683653c534aee3b866b563a3ba2fc3b6b56b53a8313fbbb0fb0cb39328fdc3efe2ca8bbb851793beb616bbb60c5b9ba993947bc701910bd2703c1bc6a3c083c	0.5	1	2	2026-12-29 17:10:47.554698+09	2026-12-29 17:10:47.554698+09
2	3	\\x23c3563c65f451bc9ad22cbc7d6ee1ba7a358c3980fa0b3bfcd9363c01fe023dcf08a03c512bf2bb1ac1dbbc097dbe3cbd9a1dbcdd9a38bc8276463b4ec70fbcbb8a5d3cb83584bc4213a83d19af163dc9c5073d1a26e5ba3bec2d3d07a8883c72c499bb6a6ad7bbfcb1fd3c4401223d8f19b43ca5f4923c8523063db4b3253df8f6fabb2e67aab950a23c3b3bb08fbb2fddfc3b033cc4bb654083bc29063e3d34974ebc47aa35bc98c24b3cc74708bd3dc3debc9e4ff6ba9c8bfbbc84e5bdbcb993673d4cb061bcc962b63a7c9ec73cfa18713c4cb9473c577a30bd25ca40bcdc0d173c1b49c23b43a463bc0032113c3266b8ba76c71d3a0539673db4f4463d4acc723d5650e0bbf74ffbbc8dd920bda7ab3b3c1d55d83bfc49d5bc89541e3ba9b22c3d2d938d3d13d7703c8bc600bddc7daa3caaa0383c02aeb43ef8939fbc4318873c00a9053d91600c3bbf1c3ebbace6033d034ea9bcf7488fbd24b22dbb68e163bc3d6d783bdea6903cc461e1bcfda1dcbc6d0bab3cbf01ba3cfe308c3bed40adbab3965bbd9c86e2bb6091f33bccc821bb5520613c9b28a13cf8f7913c9830cf3b412f3dbb25a655bbfe19f83cea260b3d92f601bd5e1bea3a56f3a4bcfe5737bc07890abdb3686bbcfb6e483d00e603bd844e0d3cf18e1a3ce6603dbcd582f9bce9a417bd93f89d3c2e06063da1d9443c52d3b4bcc8e3fb3c250622bc6b139c3d164b593a2b7bd43c571fdabba288123c6838863c0ad115bd925fdd3c77003cbdc3a999bc8626c93d70aad53c9beda5bc7ae7583b4d7e5ebcddc913bcb0a9aabca1f2a6bce06ccbbb9a9581bcccd57a3b7152993c6425b93c0335563c1fd75dbc98f7813e73b39f3c07a1593ca68649ba9af01d3c6493a9bc807d373ca5c447bc8544ca3db3e3543d9942aa3b943c3cbd492f653c5e2805bcdc3facbbd7f10e3c707219bc7999113dd419463c9b5d76bca121b03ca121bc3cf7299bbc554d89bc52f2aebce7a1d6bb775902bc961a22bd58c12ebd4319793be397e63b45689ebc775d3e3bb5bae3bce1f829bc1ab5f3ba14cf943ce84ab23bcd8659bc95f5013d54a8bf3c477d8bbcdfe344bc92e2f9bc968bd03c1c49eabaf66d51bab6c48ebc4c2400be4d0ffbbc99c8b5bcf75e5cbcd62f94bb5dce3a3c311d273d95093c3c3196dd3cfb264f3d568109bc03b9ec3b562038bd713aa1bc1dd79f3cee10053dc1f9c0bc5677243ca0be373c9834cebcb3b716bceb7581bbec8ae33c0b4fa23c76d6c3bb2a2ace3c18b3b93b5dfa393df6385e3c63aa413da5bdbcbb7967f03c1c712a3c911612bc94e4803c77db8cbccb7794bd87fef9bb40905c3c55c13339d2a65fbb4b9f4a3b7ffe283cab3a913b7389123c87892abda20e483d1b78663d478e1bbc057b0cbd86f153bce9d94b3c180a993c01d9f7b9dce53c3cb3b1d6bb2cf7fabc73eb013b861e60bd9ee99bbde1a10abd15b1943c15d184bcab047c3a246627bbb8d6f53c1d5b50bc68dbb0bb15470ebd367adbbcd83587bba3e000bdb73fe2bc960716bc9b2fd7bba14fb73bd11d27bcceaba0bc1090e7bbcfd88bbc69dd76bc6d961a3d5b8dd13c1c0e743d793826bcca60d23c0697cdbb0eaaab3ce36b303ddde3b9bc46f6143ca0deb13c9bcbe2bbe6c0f33c94d8863df6507cbcde9402bba8b0c23c6616b6bd9b60593c15ac2c3ea42484bc682f2abcd17bd8bc19328bbc5582363c4de68c3cba4106bdd19c363df2a4dabb43b1e23a8d2f833c2c18dfbc62ac053d7cfd213d8b41aabc27107b3d8d89babb203190bc834d2fbcaaa5223c24e86e3cd561bdbc5f0c27bd13baad3b307753bb20fef33bfa17063d79026fbddf37ba3b57f9883db418213c2f14083ddbcd983c1bfe08bd56a0a23c71739abc8690823c82221dbd35d403bcb258113de7e111bd06d9a03c6446c6bcc97b0e3d2a93e23bdbdda6bba38cd0bb0527bfbc047f96bc41b7d83bf1945bbc2dba103db9bebbbcac43593c08a0c33c352c783b3164efbcc2fe80bc21b35b3d90ac2cbcacb1a03cfb0cb53bee5d95bc90115a3c9a6495bc6299aabae925543df72e523d82b2c3bc2083ecbb0f66b8baeab2c3bcf6dbde3bc0d2f13b33d72fbb225701bdf2cc8d3ca7961abcc024fbbb23d10a3cf4b1b03c9dfcb83bc9ae0abd19f513bd3bd89b3c92c2d1bb64d1e1bca5be18bdd38e063dbfece13c55d161bd6fa8dabc2e6585bb6c7aadbbe77d58bdee70373c70bb13bcbf1172bc61d71bbbbf476a3d469e2d3dcbb5883b5be2123d406f193dcdbf08bcaaa8c73c901acbbc940a203d4b6efbba8f961f3d8f3ef53b038c7d3c73ac5bbcbd54253dc4cd433c46604ebc020d083ceb0bd23c8537133c390c67bb571ec53cb1d094bbe71c933c52b6e0bb88cdbb3c3b15293d7175cfbd3e209bbce95e193af46e0b3d342f183d80339ebb40a560ba05d9b33b2063373c64638e3bece9c0bc9f2e2c3df0a654bde40affbc610a2a3dcd5482bd28aa00bc7a74af3cf8aaef3c4f94b53ce421b9bc18d3b2bc0e7fe3ba68520c3c803386bb39c6533c149fce3c422b7a3cbbb6b3bcc081ff3c92ceeabcc60ab03ca55789bc95af3fbdd7a651bc9f14e9bc2717b63bb757303c2f89063c746e83bccae60cbc11cca6bcee34a2bce67f1bbd7d054e3c126071ba5e6f9c3d51dd213d37f187bcf1e4b0bc3b89c6bce26f443c5b526abddcbe6c3d1a463abd9894d4bc60671f3c5bdebf3c3fd528bce26552bc288bc5bcae46eeb8d6ed233df98cc8bbddaa3b3d9e6994bb93b43b3de342b9bc96748a3a9f3c15bc915631bc8343813c456546bcd98f663c1a0f0f3dc31b0e3dc1f134bba7f0953c5e44c9bb3eaf30bdabc3e7bca22e64bc5792a0bd816fa1bced119b3c5cf2e53b0b43bdbce0f512bddeb8dbbc68089b3c1ca64ebdacb7b3bbbdf8b0bcb406e1bc716400bc31cb0e3e5ce0883c08f04fbbcffe06bd40e5ce3abd4b483ca2ff7bbcf5bea2bcfbce263d855d00bcebdb5ebd140002bdf94998bd86f1783c46b66a3da938adbc8047b2ba50359a3a74f13a3b5e18e4bc590a573c3cf24ebd856bffbafc4b963ccdee6dbda19dd9bbdac5c73b52c560bd1a5db03be970e4bc1b03f6bb72b0913d019786bc1c6951bc771382bd2611813c289d26bc5d802b3d8433ecbc1a01843c5cdae23c1d5cf3ba9f38813bf44222bcdcc1c3bc74de4e3dadd4283c0b8d853d405327bc2767a33cdde5bb3c708006bcef739fbb5454463ca2e4163bc4e522bdc303b03c496d54bc8300edbb568b28bc6e3eacbc68b87f3b9ed617bded0bb7bcf80053bc8daa1f3c4e8f2d3ca7a3b43cee3f453dbd420e3db9f80a3d470dd7bc2656523cb710dc3ce642253c337585bc194aa4b9662ebf3cbfe5a9bcef0082bceb8d4c3df3b5bebc80cb71bdfd1c53bd3dec043d599c163b5bc6bbb9c125a1ba64f0373cae1e0a3c73b5cc3c05f780bdf92e2dbc341c393c956d3c3d4554753c2f4c4b3d446da03cfb8cadbc068a7d3ae7acd5bcf8becb3cfe3110bd0960c93c40d3693cfe4fc23c289b633d15d00f3bdbba2a3c1439b6bc95eb1f3da80c323b10d4afbc0743203cbf13d13c76dbb43cc1d66c3d7ea1f1bb75942d3ccd836b3d7b50b7bcfab41f3c486a2b3d477d08bee307173b5c1cdcbc6642313b4ca13a3e6037273d9303d7bc3667a53d2a929e3cf4df4c3c944e02be2ea5b8bcd023e2bc89f4e3bb25530d3dc644e93c0eff8cbcce21d9bb51009bbde7a434bd7828033d3303fabcf8f114bdef00d7bb1d7c81bc7396ae3cd7b066bd7bf6113ddf5e643cc3d2cc3a415a3f3d88feffbb45a404bddb8e40bc267efa3b3dc0fd3c52335cbcbc274abd9033053dd665053ccf9591bb13c61e3d214fc5bcce741f3cc74f763c2a64943c76c7273df95e1fbcb19f0abc8f6d7abb73153fbb91dfc2bb217ff13c7ce56e3ce8abf43c093e1b3cd649eaba7c54893cf357333da49d18bcc04e593cf84718bb35d2f1bad75f993d2fe409bd659cd23af8029cbce7bd64bdc81d45bc7d2c483ded23703c529bc93c4b645e3d7d832fbdbd27323a56f2123d56cda53c90ad683c945962bb83151dbc7bf4273dfaa8343ca841e03d8bb9a93dab87e4bb4478903a59d58ebc6e67843b6c92b3bc1e209ebc6887aa3c352814bc38b585bcb06e04bc803b733cd20e5abdfe554abdd69387bcfa0c6f3c05d447bc348d13bdbf60c23df59262bc1c024abb1de235bdefd6c63b6638d33ce52063bd0d923dbca178623dcc6f703d5af3453c774717bd7e10843ec3bfa5bbe73097ba78b5a1bcab60c7bb57dc2abd1bac90bc1de0453c89594b3c	0.5	1	2	2026-12-29 17:10:47.554698+09	2026-12-29 17:10:47.554698+09
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.results (frame_id, raw_label, arrival_label, concept_id, corrected_id, confidence, caption, embedding, embedded_by, needs_image, prototype_id, forgotten_by, encoder, captioner, corpus_version, finished_at) FROM stdin;
1	cat	Tom	1	\N	1	a close up of a cat looking at the camera	\\xe12223183ba5029cb599701f9e9c909f052243a7ada6b08e3c21f79dcf28eb1952a145a2b193f11a8e28d9a3ba223699722500a887240922329cb821baa4d6a4309fbf9f34a8b9210ea652a4459c019fd221072850a31da66d292d27dc874e21f7194eac31a8869d89a29614a9a589acf6a798a7a42090a4ada74b24a424e318f9a3e39b3c11c598e39d7aa6c0250a246fa66e181e9aad2361227b22bc37a7a7042813163d2094a120253aaa6da3c89c722575a07726bda152169f8e5a288b8d73a07727cd1ff29ab920f6a35887481b3f2754a5639f5da5f118971e8aa7282692a3259e5c235d2628244421a2178ea4651fa1242e220d2170221b2854a1a2095730169f2c283aa3321912a20fa5fe93919ec6a1f126e5263a95ec213025e8a085253ea42ea065212a201d9cc8a1991fe1a5ad3453a1dba0d61c601867264325cba54da75d2a9e22761f3a9f0b285823391ebe2741a28623199ec6985c27b994b0a177a146a0c3a949ac29a5c72000a1d4a465280dab052399a21ca372254ca7cc1e751d1f24afa113acef949d206728401a07a4109dc31c53228b956611dca84521c218829f42a8d425a7a26426cc19a4a167203d9813209820a6a9eda4f11b40a441171a2253a06699839705998f1dec238f23a3a2381e0922d99c481eee9fde24a51ac22499976229e22300a6fd22ca241623040f481d539e599fda22509ec9a6601dea1f551aa9a6c6201b9981a42c9f83a598263fa4a296961655a81c2459a3b5a665200ea44020371deea4a5a3aea6c390c7a1021f84289aa542244099bba3b328681e5724a29b44266d1d4023e82459a0a329dbaca422403457251a1fbf23fe9afd95121cb99e39268124f4a3eaa11122721afe99d61cc3282c9c20a0f3a28e271803eb232aacc7202c23eb14f325e7a950271ca33a193f9d30a1cf24951a5f0fd0a407261197502007992514f2a6c5944b267b2cdc289fa11b9777a23b246e1bab2297a004a5321e02a4881cd7a7cfa2e2a865a1a31abfa8cfa0d29daa29f816761811a13727868de52758a3551f742488a77ea5fda1ca1daba1eea0fd1df4a7bd1c4323a9222d249b21a30297261f275aab288cdea168164621df9c5d9f402de6a113a078a8a424dba01328e623509d4e161da7fea47c9f2318a7279e1a8ba3739dd62850243e259a20ad1c36ab5aa6fa244a20d1aa1d95701f2a231a28c8a4e49c7b264ba8311eb39c341d44a0d3a8751ca3a5df9070a5c8276024b6a3a5a6269d68a47ba49b22a42981242fa08c125f25a090692157a44c919728b4a2a4a5611d9ba056aa1322c427a01f8720e8a0c9260822d223b2a71ea3c21ce71971194f228ca084a96c25c7244c19db22ef249da5f49112a5b1a08996c1a41a23809e509c662936a18ea0311ef9973f1e2825fd1ea127c40d01a3ad229f9ee62c6e1d2e23901ed093dd14531dda9f5725ec206a1cb4265f27062181267ca8b2216ca148ae4b28311fa8a95ca35e258ba44da61a297928e0a097a29628e69a30a290a137a9259d23a35e20dea4659cc7a1dd20db28932256a5bf2a692950a4b72731a090a275a5d624b39e78a1d1a07023ab288ca64e031c1de2944fa4e9a8249cf99f8c23a02481188c1803214524282603986519ac9dd89d4b212ca0e522711fe525c6a94ea0a9997899d019a1212a9e9816699e1b2be218e42259aa010193203b2c2a2949a58c26cc20ca240f1d19a67f248ea11b22a6a2511d92223b2477a42a2801288ba31b9ea2a04a25e49917ab19123f212ea29d20e925221c05a604a2d41ec9a7360a9e15d41e93aea9a45e203d9ffa30fb8cc11fb90cbc0d2728f5a05026fa849024a7a30d23231f52262ba9b9293e9d019cf29ba39f6fa5d9a628a4ee256326042971a5e4183925e49c0720f2a516a2a925ea2be4a44d26671ea9213fa44d9c6e99a79d5823f09a1b232302732afa98d224162825989e9c991f672340a01d994924562a2725b4a45189b2a6ae254c1ae023bb13aaa5029aa39b2da2718d2b193fa5ed9e4b2153a623157a2bb52e761df0216028faa2b921e49a411885177223db220ea0ed21a9a67b9de7a67820c0a7d2a8051e91a467a8b214381db2216fa70f1bcea36e211b9e7a37b71d59a7359b03a50524f92014297924	siglip-becc61cc2cc9	f	\N	\N	siglip-becc61cc2cc9	supercap-10ecc0f9939c	2	2026-12-29 17:10:47.577271+09
4	motorcycle	motorcycle	3	\N	0.9985942647055707	a close up of a motorcycle parked on the ground	\\x9fa1bca5dfa3e822ea190e22d9973da53fa1451dbaa23b10f1a64ca2d0a11e140c2260a66d2ac9a0c42583990fa5b79b84a4ada0a49c561ea8245e1c539c862517a3671ce32379a20e9ab81a34a11e2c12269da6f61280a8051e621dd41cc5a6f122c9a880a6089e3f276c23a1abdba2fa2592a6161e131e32a67c1e532aa124f6290fa81da09fabb9a5169cb725c991a926011f04173b9ae1232d9f50371fa773a58fa4ea27131d102834258bad478e40a32ca6ea2151a9b51006997c2ba01bd1a897a2c3a70798c92014269e26ca221416e49df5a0c71f1929b39c30a711a1f792f2aa3ea6a72146adb29d24a407a4039e669a0a271c2b5d1c6820ba28a2a8273005a5821f2ca08c210322f0a4eb1886a8a5a3652c3224e0a501a26721e411cba53ba258a690a84221942115290418381c5534cb25c5225d1bdc251199029aaca4482c322a92980fa43223eea27b9a77257d2109902815efa8709db12b68246f9ab52305a69f2326a802ae10a5b5a015a504a5c8aa8894a3a71b0d8d25c4a68c24f3263c9c0c19b6a7e920612350a05daab6acd4a68ba7889d44a5da24222a2fa4592bb9267022e9272fa2229f22257ca32b26732605a64ba8d7a120a53124ea24c929a924f4a1872233a0cb2487232a26d8a2a61a62a3f6a35cad26a28d9bdb285b2328201da22ba1f39e60a7b62a2323dda9819f742576a34124a322c426c09f2caa612076a687a92623efa5f41aa0a4aca19624de9dc01dca9dadac8aa0ef207da6521582a0122768a24ca747a0a3a844a30f2780a796a2af20692507a8b39ea227820bf19d092a46a7f1248126da20fba77224b0ad25a078330924d52483a228a821998c1ac7a3c12623244fa22e2939209f1e74241d1ebb2915a376249b27e525de1c6aa094aca91c07a424256a26cea1cd2258281f24ae203ca4ba1595259925729df8ac549e112812a1e2a345a5122917a5d32625a8a0a928206ba641222b18b39c802631a0d625b0a0509fc428aea57625a51fbaa79126529ec1211f2c5d29dca2b69e5020bea22327792abba4e3a2e22701a79b2118a95aa4f59cb11a3da40a938f20f5a508248527fd26ffa409a10725fb2110a6040ccb247a25c49f52287729e6240aa23b215ea36a2818a990021729c723c5936825ff22652b1e2a638d7627f126cd248a269d1c2ca3781f469f0b28d628d7a7d0a5e1a50026bd2a9a24df224d268f1d462089a6eb28f71be8a0eb24e8aec820e49ee028471cf1124fa61b19aba0cea94e20cba4212049a9f4243921fa249520e8a8c39dfc2406a4c39bc31934a30129799fbc9ad99d6f289e228b2b1e2409a58da2ce9f0311e9a0fa207909c5a56f29a327542343a81f9160288a2116a585201da4ac2439a25a1373a1d62655a0c5a6b5286e28041be4a115a05d9fcda0a520aaa5fdaa8c9931242421bc1e12a7ca9c60a5daa316a878a10fa64628439ec694ff25eca4e620069f1c1827a8cf262d245dacd49c62ac55181527112528a5a3a012238ca70b1aa0a7dd283d2308a78499eba86aa85ca6ff9160a4a325d720dfa454a6c424e2a2811caca82aa5f8a58622ee1c3c978394b6207a25c923f11ce29f44240f9fc5963c9ff01f05a7ac2429a688a7349b2aa6aca37ca7ff96d8a4092052229f241f29fc9c37276ea06a21e8a5942337a65a198d2025247aa6d824b7a633aada1aa029f4223f28ea2543262e21faa6a8a9da1d36266b2983213d2744a148a548a3e3a52124cb1a0b230525c194a623ca10822872aa11197f14d41c0a22dc1ef0a2832708947b96e6974ea2d79c2b24eead482415a188210e304c9b7d195028a723af2560ac2ea864a6d79cd0a5be236f9e8ea7b4aa25a860a99921cda13ba5cca33d952aa64026bd29b3161f281a23501d2f9d722474a0032408988724cf99b0955c1ad6a8f1a1eea25a23ac24eaa7ff2312a62b2873255ea4e406e722471e802238246529161fa71f0f1208a1a92800a5a5a4e9a8cfa6361ea223472545217929d1a07fa4262703a67624249872a15d1f261e422c732b25a84a1dea2289a1fb1b8ba860a3309f841d351c68a80a14ebaabd26f4a402240ba90f283498ae9ea1a2fd9c3f1469a9d31ca625d41ea522931f65369c20cda087a446a0189eb5a29a269c96	siglip-becc61cc2cc9	f	\N	\N	siglip-becc61cc2cc9	supercap-10ecc0f9939c	2	2026-12-29 17:10:47.577271+09
2	coffee	coffee	2	\N	0.999931291378033	a close up of a plate of coffee on a table	\\xf3931da929211da06726ca1c56242c26991dd4277d26149c9e10f0247615d31a3e98cfa4e426169c6c27929e8b95fc1d4222c398c5201e199622a92535a08d2566169aa630a51ca4bd9fdda4cda1242516a4ec26111d1322e828d1278425a821818f74217ea15629561c4a9c3a2487ac5fa56fa89ba8b6a8f7a4c6a3432818a6d0a4429e7e213fa45b902e249b23521a42a6ec1fb089f723dfa73018803769a7312415152d1d129ca221c7ab2aa43c24431b75aae11b9aa2f8a1c824a394291725195fa054a48ea04722489cdc1b3a18ec9ed7288f9c0625159d62a1e8992725e19eac10d8a589a0659f5a0486a1cb259f2407a9a62486a057a10aa654a4e6a5802d04a053a3bf1621a3ea2373a1401c639788a8632d5629b922eca97d26c5a315ac4c2667a411207f99d6995b2b2da6dba66533ff1da61f351179a5dc25952160a12a2bb41b4324caa2989e919ec627cda38a1c719f64a157ac6f1a832a17905622d0a3d5a07a188ea4f21a4c21639973234826901e0c27cc16bb9c8fa36b9c3321ba1bb01d97a8329d0e246ca2b9a23729329c972674a612245e9f57a43e2b412017289120da18e321641150267aa1a69ab2a19e259925ada43a26349ffa98a91a05a41c2611a50503a623fc9dff171c9e9aa1cd2258a0f6a157a8929c0c98ad28f6249d24f329bc9d14205fa14129c408bc1403963224a89e511c4e9d229d96a316a53c1578a49baf7519e0a299a6cba923a8d39ca1a1011bc4211eaa5ea021a617a07d227e1d0cac2f1d2e1531a8b8a79224c6ac8528c11f58a77f2110a80b99f11c06211322e0a48f2d1ca26c1eb1282ba40d2454aa539856342e2319a2452014a803a31ca762a7559e3d22f5a459243ba8c99b74283a20baa56924b294e8223c2193210da327ac92a3f9995308c724c2242b23282619288a27289c29a214a668a6101f3b2f61a452262ba9bf9816a9e727f3a59ea4d228d328252111245c24baa0e226c3a48d26c425e2a42aa817a1361c6499dda32ba2e0a2dba175a60029519dba9fbea1ea21fa1e1ca218243220b41b46a3e2a60ea6922898a896a5cda1a616ed211025959625a0811c621667285929dc26a2218ba4e3239524a6a0dca6f5299113f3a0d6ab6f2094a80127372831246e2830aa4e21a91f0b911d2c53250d9fa89fc79ae025bd13050c272a0f9b6e266c25932448a6739cd99bfea1059dd221c59c60a51fac352459a8841dc321d6a12d23518d17237ea10229da2845214a997d9f6ca211254d1a6a2a27269f9ed3285ba5ee8ec7a14a286fa24ba8111f3c1f86a0f51bb39dc52912a22b1f5c28702545a2502450125c9df29a82025e1a6f20b8a672280aae1c25669e612420a006a261a57f1293a807a2a31bd121a522d924b090bf21c9a7b31cf724111b4c9a67a4139ecc940b270fa838a20424192c7025f720152503a53d9cd92509a10928e5268e9f562de32100a5312410245f24e2a4a927ce1d161ec5ac5d1adaa9d0a2fea0dd2abca72e9496277b22c598ce2a1aa3b2a41ea42419b4261ca11e9d409cb6a34027d419e79f2228ada1982825160aa9b9a47b05ed2054237898ea9b2c248a236b29cf2b0a9b839489a107250529d924d515911ee21eac9d8a1d1f26282601a7359d81a30d26d2256125b4267523dd212bac15a4b9a3df22b2219da1f09c47a4131b86a2c29d96a45fa99422ee1a231da8989e257828e828391a43a11c9f36246f252a28fc2170a11021461e78a29123e719d124131422a924122d1e6a285616732190a359240c1d8ca0c0a439a7320170a1cc1ec1a5581c8bad75a474a0b1a79d3014a7c0a38428602a7824c9acb71ddaa5c5a59b28cb24cf121da93829962240ab731eec1efc1c109b231a9ca6d9a3da223d26ae26969cd3265899a326a79b32a2e8239428969bba23079b880ed7a342a29da3b22713a14fa6e623f19fd0199ea77028c2a4b79f3d1beda70b272895f821ee26d12b7f23149f41a324a69324341e42a0bd2649227e24d1a555a800a856a949a215a46898df1ce7a0322c9d2e66214d98f099dda5978f1fa7ce212aa00ea59fa4099da524bba822298fa4af2950a2a32ab11a63282d1dde242c23721fb312e51fab15d99f5e0ee436419dcb1b5b9bce953aa281a808a64220	siglip-becc61cc2cc9	f	1	\N	siglip-becc61cc2cc9	supercap-10ecc0f9939c	2	2026-12-29 17:10:47.577271+09
3	motorcycle	motorcycle	3	6	0.9999962002847665	a close up of a motorcycle parked on a bed	\\xb62290a267a10b97620c6018b72118280025919fdea6f425eda0c5a1341a7ea0ec2222a4412db5283e2829976f294524ce9cbb9eee271029a125982431282e29d89f538de5197e9ce71f229e1aa4f02975a2ada15e2242a8f6a6b297dca7efa53d2b0ea3b3153d2689233e2284a906a2b820121e1da38a20c395ee103a2b382a962b039fdaa707a9dd21c31eaaa6f31866296d2c872306a85425c521a535fda439242d286318f1991f284aa57aac6e991fa3c31b85240ba7e5a65825d025621c6a95ddaa149f9d1f0e990923092590247a1ee999ad9ac127592810a8511728a5bba154a85ba3432a1fa86a20d420eba1cca7bda8f02430282722a7a5df2710a1e12cca12a426d19e94203224afa8eb26e0a9cda4492ead262fa5c71af4a29ea055a538a55b9e0da4d71bcb24c925b222efa21034fe24cd224c92f0204da5bc213ea2522ea72a521de2a9292329a0629d7820cca08d283122b3a38125e125d9a44aa478a5b59e13a011a976a9c91b351ff3a4f3191ea750a19e97a624921dcca21028fd255ca427a2cfa7842652978b9276a401b0d8a7aea5e3a2a19cd6213929e021ed26792a4ca0661fc1a90aa5ff24292808a62421be2172a6b6a00c9c1c2712251f9e7126ce1dd029f2220d2ae69d8327542191a0072467a4a4acd09fe5229e09fd9a551a48218a1c942054a9402a342bdca064a8a0a25f22c824bf8fe721b69ed8a70f1801abdfac55a8a62427a4e0133b99af2783a2879d72a8dca63a9c07a812a7b0a0b99eba1d39a105a53d9f5fa4b7a3d5288c26a02b32a193266d9e5d258329cfa5a8208f25169f9e27372ce3a315981626b1adcb22653121a451a1c4a65aa4b421672432a8b529d59e16171924f9a62d28102952a5d92bd49d82a47aa115217723eba538a96e1d9c9aa01f312878abd21d482c09214128c62448a81525d4a41524e9a81fa08b288fa8072532a67428151f379d849ef9a5b4a4c61edda28628dea5ca221d26c11b7ba708a4de2a65a10625a81daba4d122aba45595a12a912a1ea6649fc3951ea6f71e8f1f7f990ba86e24d5a0d99f57208625c81d55a8a0a8df248e9e0fa7c6a834280f270fabd5a62b9c6c9dc4aabc219ea091a3df98522b6d29461c9728cb2846a03d2659a60029db97fd28aa1fec23dda22b291e2273a2402090269a20389b2926a79c9924069fde2549297caed9a4cb105b28c128f29c05939f1dbb21731c07a66129a5aaf8a7502913ac05a07c257d27ad25c9a597a51c976320329c9e227526d1239ea5fc2756a780254ba4fda98da249a7b11d832134201ba467a036a512a5dca870228b93e32c0f2940a487a534a6232253ab662bd2a9a5a6fb20ff2547a193a22ca672871f29449edd29a39cde29caa55414aaa08ba10a2433a2342378287128a899b0244a9e85a93ea721a305ad0ba5d924301feaa598a8dea6d82475aa9e9d88a508a703a076304724809a38a877164222e0a316a5362903a0f7aa10a8c2acc823562b6aa59295d214d81921a7b82278aafb97b2246fabcd9e3e1e06ab831d24a7b09f8e2c35a48ba211ac092435a15c2962a7202417279b970a1c12a11ea6772a47212c2c3ba11b25df2534a0fc9c3322b71817a98025a3a2689f44a162a5fe1bbfa8b8a598a2fd206c21a5252a2a72285828b8a69322e1262a212ca4228df9254fa510a4642af6a58eab99aa2728b518de8d0995c0215120662608ac69a1c921e329ab235a2a03256ca5ec13ada65e2682a84b264f2312261d2b7f185621b2a5ff2890197fa502218926a725672b8d9f6d215c2bbba5fe205b2944b0b818e1a68a19d5313a29b8a62b2df524672212b0c5a511a7209f6b284a2768a4c99ed8aca5a91928d0a7a8a8b89e0ca4752536ab902823236716fb2900a025a804a2d41fee27e2a251aa2a282b208d9cf6282aa6fc20b223a3243e29fba055a0d39bf999179e8c277723a527da2052974b249b29c5a0ca22c2988f97cb2c4fa89516e0a426ab29a2412a81234d26f32a7ca9911198282e254523139be9a04029a521022f4e2d249f841477a4231c9da5f1a45425a1a02ea423a09a23d0aa53aa3da478233fa29ca8132e15a3509aafa9371e9a2619abeda1142b832b3022baa821342e9dba940ea53b9e57a985a42f225b22	siglip-becc61cc2cc9	f	2	\N	siglip-becc61cc2cc9	supercap-10ecc0f9939c	2	2026-12-29 17:10:47.577271+09
\.


--
-- Data for Name: segments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.segments (id, file, captions, is_starter) FROM stdin;
1	54b3a04ba22937f4b525676f85798293d3fa9b1192631c0012bff4b4eb9b97c4	2	t
2	f88c5be90db0fbccc705c5b81a348b63f25a661f2b4f7f15c432b8874299b9a6	1	f
\.


--
-- Data for Name: source_states; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.source_states (source, timezone, gap_s, accepted, skipped, dropped, last_frame_at, last_heard_at, error, began_by) FROM stdin;
yard	\N	300	2	0	0	2026-12-29 17:10:47.18273+09	2026-12-29 17:10:47.18273+09	\N	\N
house	\N	300	4	0	0	2026-12-29 17:10:47.799019+09	2026-12-29 17:10:47.799019+09	\N	\N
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
1	house	\\x39567eba6f9523bdd913253ca9a803bcb2dccc3c3f46993ba7bf8a3c467cc53c5e25b33b3476fa3c6d91cf3c1b8e82bb45c0133ad3f09d3c29bcae3ae25c5a3ba9b707bb94e699bc6f71dc3c35c382bb7a80ed3c923cd2bbc86cb1ba1589bf3ba44f483c4a5818bb9c93183c34cd233befc1523c4a13b53caaa606bc5a95b13c09cacc3a4634d3bc1bf1a5bc3a8783bcd298f7bbef9a9bbc85ac39bc0180a43cdab682bc7b83dd3cdd2da23bf659423c80001d3d1918fa3cd48db03ca20e353c3518f0b95c7c2e3c18cc2fbc04c52a3d96c48a3be84789bb5a47873c5eec90bda1d7abbcc8ef0dbda76513bd08bf16bd1ad69ebc95cc78bcf05b083d4ff4c2bca90c9abcbd30c8bbbcc22f3c79e187bcae6f0bba0dc7853ce952733cda464a3b7c37c8bce48cfd3bce0736b962e17e3c6ad2fbbc5dfd053bfbffef3eb616edbcaf20863cd294a23ac19ba53ba93a82bbdd36343c42dc78bd383e85bcb980873c3d50683b36a54ebdaa177c3ba03d53bcdcf43ebc19fe983ceb5394ba4728e53a9a9f243b82de0bbc517b8abcbdbe11bc90e2483c78f188bb71867b3b7744073bc07dddbba4dc1a3da3d791bb9ebda03cf492a2bb53382cbc2cfd3cbbf9eba43c8514dcbb1c7c153aa6f0babcf11611bce1acecbb183c8b380ccb30bc1d65b93cf8df933c21e820bde7b9943c3ec210bc70d72abcfa42c1bc048a8abc6db2bcbc01f6af3df37b00bc45556abcd5e8d73ab22364bc1f347d3c92672ebc0309883b0169ecba86f810bdd451ac3d0fba2a3d391c573c0f8b3dbd2398cf3c2baa78bc9d9082bdef73c93ccadc8cbc4e1e023cc8e92fbb15c63abb055f6b3d55aac5bc326ddbbcfe9f6c3e21eebf3bc2cbf43b5891263aa924afbcce89bb3c089f323c540a2cbcee39653d7977763bb055883c704259bc41f5d2bbc528d2bb25cef83cdf9a79bc1841913bc224eebb74732cbcbfef8abdbce64d3b475e503d7cd902baa6cf4a3c3d007abc8fa11abc564f0f3ba4bc91bce2455e3b0e88293c7e512cbb2c586e3c9b0ec93c0405d23b1a85e13c748cd93a8b5f97bbf1d271bc90648dbbd96b263cab45773bd508b63bdaed12bd7b4ea6bbdeb8813c178a4dbcb32657bc5ae1263d3a4086bb73dcd23c5a74cebcab4a823c88b0ebbb8ee48abc2eb2673dbc28083cb8ec023da920123c9c391b3b67583c3c3c782c3a6bf4c93cd9472fbc55c254bb9b3436bc66c3b33cd917b33c369a95bc4943c73c767fe6bbdd3f1fbb6511553be09b80bcf87bc33cf62ea2bc1c344138f7cf743cf07abfbbaadbff3af471c3bb5c3633bcda9b593c86050bbcf1c23ebc6eed0abd663b92bb1e7701bb0099153d29b49e3cf294933ccf683e3d1d71b7bbbf86023ccfd52bbc072a283d8d721839b578973a0a6fc0ba6a4a863ca80cd5bb6d2e8a3b80c3a9bbfa4ba4bb57cf72bc74c9a2bc718ca73ac70f8fbcf661f3bd459a2e3b15035cbca817d3bca56a39bdd26d04bd245a9abbc82234bc1c25603b6e79383c52ce43bdc9ce0bbc8817c4bc7fef02bc5f9f4f3cecb0af3b798481bd85eda53baac6a53a5d1906bddff6f6bcec4d923c2eb698bd6f9b103d5516f83b940febbc38d02f3c7f0602bd656c21bb431e9e3becb3203c045f423c6c0b9cbc22d3b13dfe8643bc577dcd3b222d163d7c6285bc42a6813c658f4abd24640abb11c68a3e8fb9653c631f43bc63a9083cb47702bdf16860bcb082e3bc2642ecbc68a0cabb859a473cac939ebc6b1e8b3cb05307bde92279bbc5710e3de331073c893cb7bc581d8d3c064b96badd0c5d3ce683273cf252323cf09a61bc94d784bd1b4672bce02b3fbbb4640a399ce9983c1343983cd36f653ca30dc53c1414033dc939f13c5b0785bb3f2145bc1f77c2bc41f0ccbc120ce23b2254e73de72b8cbc6d4fca3c896025bd64e917bb4bc522bdd3d3fc3c135ebebc00cb93bc833c1a3df16d1a3dae91243cd628823cfb888b3c274617bced36dc3c1e6e98bc5d93d13ca17db83cf5469cbcaa4905bd97e122bc91b6863b34872cbba39a7bbcc76245bc45f95bbcba6a3bbce69acebcb9fc1f3d571daabb1147f7bbd8c837bcf84d3d3c3e35df3b9d8943bc310a833c2644063c797f763b88b168bcb246dcbcc0b2c1bc2932123d180013bdd6b4b2bcd4a639bce0bdd43a39a83d3cb50da23ce4afd2ba99ab04bce817903bca33cc3a0fd80c3dd3142b3d6e88db3ccb4b343ccf5291bc70527c3c6c9b923c5acc14bc0975dbbca8a63e3d0525723ad5541ebc90b37abd10e90d3c118412bdbb14e03c25e8063dfe25863cb3cb0d3dd0f845bd4abe293cd01df53b2c6f21ba6e92833d4a66aa3caf97e1bba209f5bbead358bb64f0bb3c3aa7773a94a8803977ed443d1ad361bbcab3cd3c1d70ad3c656a923c980ec9bc3a558ebb7e177bbba2b13fbcd2a0a0bb4f403a3c74a698bbaa09acbcb6e583bd8396863cda270bbdbd7cb03bc76a383cd0c53abcbc92653c8227aab967e4623cd8bc2fbcbb45203db63b1b3d80aa283c643729bbcda2efbb03864dbc051ba23ce193493bfa494d3df5e6c43c5dd5d3bbd6581a3d9565abbce5cfddb92ad538bce137093d1be04dbce46a09bda119e23b2371e73b5dcb10bcbd967e3bf35bb6bbc193383d923942bc6669e53b70760b3d53fbad3c12a948bcae098a3c84fd493aaf7babbbce335ebba89720383cbc4b3b09d60d3c0f00d7bc274c0e3db13ec1bd9586a33cafb2ccbb461b8c3c1d0904bc7dc140bc6d27acbccbee4f3a466112bdc4ee40bc0755743b14133a3ce996543c5e239b3c37ff15bacaec373cc31bf9bc0258963b7eda9e3c1f1c623b707149bb50e38cbc8a58c2bb3e8b99badb6ee13ce5eb01bde4f146bc888f803c8e23833d61f0ad3caded1e3c37a3a23cdc62a0bc999787bbe71bbb3cac1421bc0329013d82a6dc3ca8b3f1bba8b6aa3d43523c3cbff79fbc6818863c97f7813c26e88b3cfe4e9cbc2a1cf53cecb7b93b7bb9c23b36ad98bda9aa4b3b93483bbd3a085abc07bc1fbc17995b3d5781f7bc6eb285ba56ccf23c6c5b4f3c10ac18bb3bc2593d034763bc2d3196bc87b283bc3672243b2d73d63cbb7e23bca4c5a3bbe80688bbc8bc76bcf100e83cbd763a3b4adafcbbbc4a043d80a935bcccfb123d49afc43a3f4521bd5a2097bc566faf38faa51d3c53776a3c12f60ebb50357dbb6171853c1539713ce3682d3d27d9793db34361bb615b90bad41931bc5ceca03caca0203d7e179b3ce5a9ba3aca16d23b474cdc3ba872b5bb1a34b13b7cd6c33ca5f8c43c742ee0bc36a0a6bb8c2b70bc83a6c13c744aba3c4829ac3c088ed63c44aa6e3cc1ab3b3c3b6f85bd429d82bc352f77bc29d05b3c4647363cb79f33bcf0fa9dbb49d988bc696d623b6cb850bc0c3eb8bb39ca92bcdcd62bbd7c7e523c13ce5d3b6a64a43b640e15bb81cbb33ce8f40e3dbf051d3d0615473ba86428bc4f83e3bb81ba863ce0d9ad3c4c45053d25783f3ce2022ebcd1f7213c10c2c83be8054fbcb910723cc3d23c3b01169a3ca15d823a2d3b24bd268e443a53a6c53bb54c0d3d67c5ca3a635a2e3c9cfb71bc8a178b3c6372a13b3c8d11bcfdf297bc6e11e7bc76d598371af32dbc8a8cd93b4c1db8bcda0a8b3b8466b1bddca98ebcc77f0ebc9015f6bc99ad133e0577e2bc72f977bca881103d18014c3d9cf48e3cde1699bd5ed2b63b054dbbbcb1aeb8bc9d57133dd261993c52d6593ae7af23bd9b0a273dd4b2523c19f867bdf753ce3b307ddd3b3e889f3bcf0462bbdd6a443bed8bd3bcc91e7bbcf94b5b3c6d9dc73c36b7d53ce3c292bbae51da3ca4fd2abbbe6cd43c89d774bb244f46bc24f77c3ccb70123df6b672bb8545773c42d160bbd70ad1392fdc7abc094548bc6ca173bc3f40f63c9a5d22bce8efc9bc10c07c3c642ffebb4e0d3a3b36c6f3bc3af80d3d474c98bc15edf6bb7d9a673b36a7fdbccb5ee13c9ffea4bafbfe3e3cbfc2dd3c041c7a3df3e86f3cb88ae2bb4b2468bcb686c4bc5e66923cf782c63b6d4e08bcb698d73c461c493c16b58f3ccc1fbabc089c0abde90300bd5dc32abd842249bc12a182bce80d0dbb11d59b3b66dc1cbc3638863d8ba3d33d59c22c3c4ea509bbe8f23dbbc49bbbbc07d2f2b9aadbe3bce6b8393ca83a05bc82bba1bc90e693bc9c2aa1bb30a4943c216817bd4446243d04d091bc57e1353d28f449bc635b543d341e563b865b0c3d2f96a53bb2c59b3cc683653c534aee3b866b563a3ba2fc3b6b56b53a8313fbbb0fb0cb39328fdc3efe2ca8bbb851793beb616bbb60c5b9ba993947bc701910bd2703c1bc6a3c083c	1	f
2	house	\\x23c3563c65f451bc9ad22cbc7d6ee1ba7a358c3980fa0b3bfcd9363c01fe023dcf08a03c512bf2bb1ac1dbbc097dbe3cbd9a1dbcdd9a38bc8276463b4ec70fbcbb8a5d3cb83584bc4213a83d19af163dc9c5073d1a26e5ba3bec2d3d07a8883c72c499bb6a6ad7bbfcb1fd3c4401223d8f19b43ca5f4923c8523063db4b3253df8f6fabb2e67aab950a23c3b3bb08fbb2fddfc3b033cc4bb654083bc29063e3d34974ebc47aa35bc98c24b3cc74708bd3dc3debc9e4ff6ba9c8bfbbc84e5bdbcb993673d4cb061bcc962b63a7c9ec73cfa18713c4cb9473c577a30bd25ca40bcdc0d173c1b49c23b43a463bc0032113c3266b8ba76c71d3a0539673db4f4463d4acc723d5650e0bbf74ffbbc8dd920bda7ab3b3c1d55d83bfc49d5bc89541e3ba9b22c3d2d938d3d13d7703c8bc600bddc7daa3caaa0383c02aeb43ef8939fbc4318873c00a9053d91600c3bbf1c3ebbace6033d034ea9bcf7488fbd24b22dbb68e163bc3d6d783bdea6903cc461e1bcfda1dcbc6d0bab3cbf01ba3cfe308c3bed40adbab3965bbd9c86e2bb6091f33bccc821bb5520613c9b28a13cf8f7913c9830cf3b412f3dbb25a655bbfe19f83cea260b3d92f601bd5e1bea3a56f3a4bcfe5737bc07890abdb3686bbcfb6e483d00e603bd844e0d3cf18e1a3ce6603dbcd582f9bce9a417bd93f89d3c2e06063da1d9443c52d3b4bcc8e3fb3c250622bc6b139c3d164b593a2b7bd43c571fdabba288123c6838863c0ad115bd925fdd3c77003cbdc3a999bc8626c93d70aad53c9beda5bc7ae7583b4d7e5ebcddc913bcb0a9aabca1f2a6bce06ccbbb9a9581bcccd57a3b7152993c6425b93c0335563c1fd75dbc98f7813e73b39f3c07a1593ca68649ba9af01d3c6493a9bc807d373ca5c447bc8544ca3db3e3543d9942aa3b943c3cbd492f653c5e2805bcdc3facbbd7f10e3c707219bc7999113dd419463c9b5d76bca121b03ca121bc3cf7299bbc554d89bc52f2aebce7a1d6bb775902bc961a22bd58c12ebd4319793be397e63b45689ebc775d3e3bb5bae3bce1f829bc1ab5f3ba14cf943ce84ab23bcd8659bc95f5013d54a8bf3c477d8bbcdfe344bc92e2f9bc968bd03c1c49eabaf66d51bab6c48ebc4c2400be4d0ffbbc99c8b5bcf75e5cbcd62f94bb5dce3a3c311d273d95093c3c3196dd3cfb264f3d568109bc03b9ec3b562038bd713aa1bc1dd79f3cee10053dc1f9c0bc5677243ca0be373c9834cebcb3b716bceb7581bbec8ae33c0b4fa23c76d6c3bb2a2ace3c18b3b93b5dfa393df6385e3c63aa413da5bdbcbb7967f03c1c712a3c911612bc94e4803c77db8cbccb7794bd87fef9bb40905c3c55c13339d2a65fbb4b9f4a3b7ffe283cab3a913b7389123c87892abda20e483d1b78663d478e1bbc057b0cbd86f153bce9d94b3c180a993c01d9f7b9dce53c3cb3b1d6bb2cf7fabc73eb013b861e60bd9ee99bbde1a10abd15b1943c15d184bcab047c3a246627bbb8d6f53c1d5b50bc68dbb0bb15470ebd367adbbcd83587bba3e000bdb73fe2bc960716bc9b2fd7bba14fb73bd11d27bcceaba0bc1090e7bbcfd88bbc69dd76bc6d961a3d5b8dd13c1c0e743d793826bcca60d23c0697cdbb0eaaab3ce36b303ddde3b9bc46f6143ca0deb13c9bcbe2bbe6c0f33c94d8863df6507cbcde9402bba8b0c23c6616b6bd9b60593c15ac2c3ea42484bc682f2abcd17bd8bc19328bbc5582363c4de68c3cba4106bdd19c363df2a4dabb43b1e23a8d2f833c2c18dfbc62ac053d7cfd213d8b41aabc27107b3d8d89babb203190bc834d2fbcaaa5223c24e86e3cd561bdbc5f0c27bd13baad3b307753bb20fef33bfa17063d79026fbddf37ba3b57f9883db418213c2f14083ddbcd983c1bfe08bd56a0a23c71739abc8690823c82221dbd35d403bcb258113de7e111bd06d9a03c6446c6bcc97b0e3d2a93e23bdbdda6bba38cd0bb0527bfbc047f96bc41b7d83bf1945bbc2dba103db9bebbbcac43593c08a0c33c352c783b3164efbcc2fe80bc21b35b3d90ac2cbcacb1a03cfb0cb53bee5d95bc90115a3c9a6495bc6299aabae925543df72e523d82b2c3bc2083ecbb0f66b8baeab2c3bcf6dbde3bc0d2f13b33d72fbb225701bdf2cc8d3ca7961abcc024fbbb23d10a3cf4b1b03c9dfcb83bc9ae0abd19f513bd3bd89b3c92c2d1bb64d1e1bca5be18bdd38e063dbfece13c55d161bd6fa8dabc2e6585bb6c7aadbbe77d58bdee70373c70bb13bcbf1172bc61d71bbbbf476a3d469e2d3dcbb5883b5be2123d406f193dcdbf08bcaaa8c73c901acbbc940a203d4b6efbba8f961f3d8f3ef53b038c7d3c73ac5bbcbd54253dc4cd433c46604ebc020d083ceb0bd23c8537133c390c67bb571ec53cb1d094bbe71c933c52b6e0bb88cdbb3c3b15293d7175cfbd3e209bbce95e193af46e0b3d342f183d80339ebb40a560ba05d9b33b2063373c64638e3bece9c0bc9f2e2c3df0a654bde40affbc610a2a3dcd5482bd28aa00bc7a74af3cf8aaef3c4f94b53ce421b9bc18d3b2bc0e7fe3ba68520c3c803386bb39c6533c149fce3c422b7a3cbbb6b3bcc081ff3c92ceeabcc60ab03ca55789bc95af3fbdd7a651bc9f14e9bc2717b63bb757303c2f89063c746e83bccae60cbc11cca6bcee34a2bce67f1bbd7d054e3c126071ba5e6f9c3d51dd213d37f187bcf1e4b0bc3b89c6bce26f443c5b526abddcbe6c3d1a463abd9894d4bc60671f3c5bdebf3c3fd528bce26552bc288bc5bcae46eeb8d6ed233df98cc8bbddaa3b3d9e6994bb93b43b3de342b9bc96748a3a9f3c15bc915631bc8343813c456546bcd98f663c1a0f0f3dc31b0e3dc1f134bba7f0953c5e44c9bb3eaf30bdabc3e7bca22e64bc5792a0bd816fa1bced119b3c5cf2e53b0b43bdbce0f512bddeb8dbbc68089b3c1ca64ebdacb7b3bbbdf8b0bcb406e1bc716400bc31cb0e3e5ce0883c08f04fbbcffe06bd40e5ce3abd4b483ca2ff7bbcf5bea2bcfbce263d855d00bcebdb5ebd140002bdf94998bd86f1783c46b66a3da938adbc8047b2ba50359a3a74f13a3b5e18e4bc590a573c3cf24ebd856bffbafc4b963ccdee6dbda19dd9bbdac5c73b52c560bd1a5db03be970e4bc1b03f6bb72b0913d019786bc1c6951bc771382bd2611813c289d26bc5d802b3d8433ecbc1a01843c5cdae23c1d5cf3ba9f38813bf44222bcdcc1c3bc74de4e3dadd4283c0b8d853d405327bc2767a33cdde5bb3c708006bcef739fbb5454463ca2e4163bc4e522bdc303b03c496d54bc8300edbb568b28bc6e3eacbc68b87f3b9ed617bded0bb7bcf80053bc8daa1f3c4e8f2d3ca7a3b43cee3f453dbd420e3db9f80a3d470dd7bc2656523cb710dc3ce642253c337585bc194aa4b9662ebf3cbfe5a9bcef0082bceb8d4c3df3b5bebc80cb71bdfd1c53bd3dec043d599c163b5bc6bbb9c125a1ba64f0373cae1e0a3c73b5cc3c05f780bdf92e2dbc341c393c956d3c3d4554753c2f4c4b3d446da03cfb8cadbc068a7d3ae7acd5bcf8becb3cfe3110bd0960c93c40d3693cfe4fc23c289b633d15d00f3bdbba2a3c1439b6bc95eb1f3da80c323b10d4afbc0743203cbf13d13c76dbb43cc1d66c3d7ea1f1bb75942d3ccd836b3d7b50b7bcfab41f3c486a2b3d477d08bee307173b5c1cdcbc6642313b4ca13a3e6037273d9303d7bc3667a53d2a929e3cf4df4c3c944e02be2ea5b8bcd023e2bc89f4e3bb25530d3dc644e93c0eff8cbcce21d9bb51009bbde7a434bd7828033d3303fabcf8f114bdef00d7bb1d7c81bc7396ae3cd7b066bd7bf6113ddf5e643cc3d2cc3a415a3f3d88feffbb45a404bddb8e40bc267efa3b3dc0fd3c52335cbcbc274abd9033053dd665053ccf9591bb13c61e3d214fc5bcce741f3cc74f763c2a64943c76c7273df95e1fbcb19f0abc8f6d7abb73153fbb91dfc2bb217ff13c7ce56e3ce8abf43c093e1b3cd649eaba7c54893cf357333da49d18bcc04e593cf84718bb35d2f1bad75f993d2fe409bd659cd23af8029cbce7bd64bdc81d45bc7d2c483ded23703c529bc93c4b645e3d7d832fbdbd27323a56f2123d56cda53c90ad683c945962bb83151dbc7bf4273dfaa8343ca841e03d8bb9a93dab87e4bb4478903a59d58ebc6e67843b6c92b3bc1e209ebc6887aa3c352814bc38b585bcb06e04bc803b733cd20e5abdfe554abdd69387bcfa0c6f3c05d447bc348d13bdbf60c23df59262bc1c024abb1de235bdefd6c63b6638d33ce52063bd0d923dbca178623dcc6f703d5af3453c774717bd7e10843ec3bfa5bbe73097ba78b5a1bcab60c7bb57dc2abd1bac90bc1de0453c89594b3c	1	f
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
import_bytes	15	3368
import_bytes	4	3972
imported_frames	house	3
import_bytes	6	4939
live_bytes	6	3016
live_frames	yard	2
live_bytes	1	13
failed	yard	1
sightings	1	1
sightings	2	1
sightings	3	1
sightings	6	1
lesson_changes		2
live_frames	house	1
\.


--
-- Data for Name: visits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.visits (id, source, concept_id, first_seen, first_frame_id, last_seen, last_frame_id, local_date, frames, is_sealed, is_cut) FROM stdin;
4	yard	3	2026-12-29 17:10:47.159981+09	4	2026-12-29 17:10:47.159981+09	4	2026-12-29	1	f	f
5	house	1	2026-03-02 21:00:00+09	1	2026-03-02 21:00:00+09	1	2026-03-02	1	f	f
6	house	2	2026-03-02 21:00:00+09	2	2026-03-02 21:00:00+09	2	2026-03-02	1	f	f
7	house	6	2026-03-02 21:00:00+09	3	2026-03-02 21:00:00+09	3	2026-03-02	1	f	f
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
-- Name: changes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.changes_id_seq', 1, true);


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

SELECT pg_catalog.setval('public.visits_id_seq', 7, true);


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
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);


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
-- Name: ix_concepts_shown_as; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_concepts_shown_as ON public.concepts USING btree (shown_as);


--
-- Name: ix_lessons_image; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_lessons_image ON public.lessons USING btree (image);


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
-- Name: lessons_by_edit; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX lessons_by_edit ON public.lessons USING btree (edit_id, concept_id);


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
-- Name: tallies_stale; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tallies_stale ON public.tallies USING btree (is_stale) WHERE (is_stale = true);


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

\unrestrict 7pAhdf0lwtLPBetDfHVR3VXYYBSoBKrNXCAshLMFNCFsZ9kpLMCmvn6YNFIiRqY

