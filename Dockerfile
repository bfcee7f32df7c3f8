FROM python:3.11-slim-trixie AS base
ENV PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1 WHATSIT_HOME=/data HF_HOME=/models WHATSIT_CACHE=/models/whatsit
RUN useradd --create-home whatsit && install -d -o whatsit /data /models
COPY constraints.txt .
RUN pip install --constraint constraints.txt pip

# The images copy only this list before their libraries, so an edit to the code installs none again.
FROM base AS requirements
COPY pyproject.toml .
RUN python -c "import tomllib; p = tomllib.load(open('pyproject.toml', 'rb'))['project']; print(*p['dependencies'], *p['optional-dependencies']['s3'], *p['optional-dependencies']['read'], sep='\n')" > requirements.txt

FROM base AS gpu
# cu126 is for cards from Maxwell to Hopper. cu130 is for Turing to Blackwell, with driver 580 or later.
ARG CUDA=cu126
RUN pip install --constraint constraints.txt --no-deps torch --index-url "https://download.pytorch.org/whl/$CUDA"
COPY --from=requirements requirements.txt .
# The pinned CUDA libraries are those of cu130. Another build gets its own as of the pins' date.
RUN if [ "$CUDA" != cu130 ]; then sed -i -E '/^(cuda|nvidia)-/d' constraints.txt; fi
# faiss-gpu is built only for x86-64 and CUDA 12. It takes the place of faiss-cpu, whose folder it shares.
RUN if [ "$(uname -m) $CUDA" = "x86_64 cu126" ]; then sed -i s/^faiss-cpu/faiss-gpu/ requirements.txt; fi
RUN pip install --constraint constraints.txt --requirement requirements.txt \
    --uploaded-prior-to "$(sed -n 's/.*DATE=//p' constraints.txt)T00:00:00Z"
COPY . /src
RUN pip install --build-constraint constraints.txt --no-deps /src
ENV WHATSIT_DEVICE=cuda
USER whatsit
CMD ["whatsit", "worker"]

FROM base AS cpu
RUN pip install --constraint constraints.txt --no-deps torch --index-url https://download.pytorch.org/whl/cpu
COPY --from=requirements requirements.txt .
RUN pip install --constraint constraints.txt --requirement requirements.txt
COPY . /src
RUN pip install --build-constraint constraints.txt --no-deps /src
USER whatsit
CMD ["whatsit", "worker"]
