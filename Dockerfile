FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS tools
RUN cargo install cargo-chef --locked
COPY --from=node /usr/local /opt/node
ENV PATH=$PATH:/opt/node/bin
WORKDIR /podium

FROM tools AS recipe
COPY . .
RUN cargo chef prepare --recipe-path /recipe.json

FROM tools AS build
# cargo-chef's recipe holds only the Cargo manifests, so Docker reuses the compiled dependencies until one changes.
COPY --from=recipe /recipe.json /recipe.json
RUN cargo chef cook --release --locked --recipe-path /recipe.json
COPY . .
ARG PODIUM_COMMIT
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl && rm -rf /var/lib/apt/lists/* \
    && useradd --system podium && install -d -o podium -m 700 /data
COPY --from=build /podium/target/release/podium /usr/local/bin/
USER podium
ENV PODIUM_LISTEN=0.0.0.0:4000 PODIUM_DATA_DIR=/data
VOLUME /data
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD curl --fail --silent --noproxy '*' "http://127.0.0.1:${PODIUM_LISTEN##*:}/healthz" || exit 1
ENTRYPOINT ["podium"]
CMD ["serve"]
