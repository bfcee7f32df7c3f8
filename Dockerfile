FROM python:3.11-slim AS base
ENV PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1 WHATSIT_HOME=/data HF_HOME=/models WHATSIT_CACHE=/models/whatsit
RUN useradd --create-home whatsit && install -d -o whatsit /data /models
COPY . /src

FROM base AS gpu
# faiss-cpu and faiss-gpu install the same folder, so the first must go before the second comes.
RUN pip install '/src[s3]' && pip uninstall --yes faiss-cpu && pip install faiss-gpu
USER whatsit
CMD ["whatsit", "worker"]

FROM base AS cpu
RUN pip install torch --index-url https://download.pytorch.org/whl/cpu && pip install '/src[s3]'
USER whatsit
CMD ["whatsit", "worker"]
