FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
COPY --from=node /usr/local /opt/node
ENV PATH=$PATH:/opt/node/bin
WORKDIR /podium
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates && rm -rf /var/lib/apt/lists/* \
    && useradd --system podium && install -d -o podium -m 700 /data
COPY --from=build /podium/target/release/podium /usr/local/bin/
USER podium
ENV PODIUM_LISTEN=0.0.0.0:4000 PODIUM_DATA_DIR=/data
VOLUME /data
EXPOSE 4000
ENTRYPOINT ["podium"]
CMD ["serve"]
