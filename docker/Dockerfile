# The server, and the page that it sends to browsers. From the repository's root:
#   docker build -f docker/Dockerfile -t dragline-server .
# `--build-arg PAGE=no` leaves the page out, which saves installing Emscripten.
# BASE is only built in, and can be any image of Debian 12 or later.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /source
COPY Makefile ./
COPY .tools/need-packages .tools/
RUN .tools/need-packages make=bin:make && make server-packages
COPY . .
ARG PAGE=yes
RUN case "$PAGE" in yes) make web ;; no) ;; *) echo "PAGE takes yes or no" >&2; exit 2 ;; esac
RUN make server CFLAGS='-O2 -fstack-protector-strong -D_FORTIFY_SOURCE=2' LDFLAGS='-s -Wl,-z,now' \
 && .tools/gather-image build/dragline-server /image

FROM scratch
COPY --from=build /image /
ENV PATH=/usr/bin DRAGLINE_DATA=/data
USER 65532:65532
VOLUME /data
EXPOSE 7460/udp 7462/tcp 7462/udp
HEALTHCHECK --interval=15s --timeout=5s --start-period=5s \
  CMD ["dragline-server", "health", "--data", "/data"]
ENTRYPOINT ["dragline-server"]
