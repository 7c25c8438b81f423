# Build from the repository's root: docker build -f docker/Dockerfile -t graph-linker .
FROM python:3.13-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/linker \
    && /opt/linker/bin/pip install --no-cache-dir --constraint constraints.txt ".[serve,train,documents]"

FROM python:3.13-slim-bookworm
# LightGBM's wheel needs OpenMP.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libgomp1 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 --create-home linker \
    && install --directory --owner linker /data
COPY --from=build /opt/linker /opt/linker
# The installed package is read-only for this user, so compiled loops are kept in the volume.
ENV PATH=/opt/linker/bin:$PATH LINKER_HOME=/data NUMBA_CACHE_DIR=/data/compiled
USER linker
WORKDIR /data
VOLUME /data
ENTRYPOINT ["linker"]
CMD ["--help"]
