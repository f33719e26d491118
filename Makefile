# make play    install what is missing, build, and start the game
# make test    install what is missing, build, and run each test once, most under sanitizers;
#              with TWICE=1, both plain and under sanitizers
# make         build the three programs into build/; installs nothing
# make server  build only the server, which needs no graphics package
# make check T=PATTERN  build and run only the tests that match, without sanitizers
# make web     install Emscripten, and build the game for browsers into build/web
# make test-web  install Chromium too, and run the tests of the page and of home routers
# make demo    two bots play on a real server while a client takes screenshots
# make lint    formatting, clang-tidy and shellcheck;  make format  fixes the first
# make bench   the long property runs, and every figure in docs/performance.md
# make fuzz    every fuzz target for FUZZ_SECONDS (300); or only those in FUZZ_TARGETS
# make soak    SOAK_SECONDS (1800) of churn, loss, edits and uploads: plain, under ASan and under TSan
# make image   build the server's container image, and have bots finish a level on it
# make deb     build two Debian packages into build/: the game, and the server alone
# make portable  build a tarball that runs with no install, into build/
# make install [PREFIX=/usr/local] [DESTDIR=];  make uninstall  undoes it

BUILD ?= build
CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
IMAGE ?= dragline-server
FUZZ_SECONDS ?= 300
SOAK_SECONDS ?= 1800
MAKEFLAGS += --no-print-directory
JOBS := $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc 2>/dev/null || echo 2))

# Each is a Debian package, and how to find the same thing on another system.
SERVER_PACKAGES := gcc=bin:cc libc6-dev=- pkgconf=bin:pkg-config libenet-dev=lib:libenet \
  'libmsgpack-dev=lib:msgpack|msgpack-c' libyaml-dev=lib:yaml-0.1 libjansson-dev=lib:jansson \
  libsodium-dev=lib:libsodium libsqlite3-dev=lib:sqlite3 libevent-dev=lib:libevent \
  libssl-dev=lib:openssl libusrsctp-dev=lib:usrsctp libminiupnpc-dev=lib:miniupnpc libnatpmp-dev=-
GAME_PACKAGES := $(SERVER_PACKAGES) libsdl2-dev=lib:sdl2 libsdl2-ttf-dev=lib:SDL2_ttf \
  libfontconfig-dev=lib:fontconfig fonts-quicksand=- fonts-dejavu-core=- libcglm-dev=lib:cglm \
  libassimp-dev=lib:assimp fonts-droid-fallback=- \
  libfribidi-dev=lib:fribidi libharfbuzz-dev=lib:harfbuzz \
  libstb-dev=- python3-glad=bin:glad libgl1=- libegl1=- libgl1-mesa-dri=-
INSTALL_PACKAGES := $(GAME_PACKAGES) help2man=bin:help2man
DEB_PACKAGES := $(INSTALL_PACKAGES) dpkg-dev=bin:dpkg-shlibdeps binutils=bin:strip
PORTABLE_PACKAGES := $(INSTALL_PACKAGES) patchelf=bin:patchelf binutils=bin:strip
# What earlier releases need, and this one does not.
RELEASE_PACKAGES := libsdl2-mixer-dev=lib:SDL2_mixer
# For `make image` where no Docker engine runs.
BUILDAH_PACKAGES := buildah=bin:buildah mmdebstrap=bin:mmdebstrap procps=bin:pgrep
PEER_PACKAGES := python3=bin:python3 python3-dissononce=- python3-enet=- python3-msgpack=- \
  python3-cryptography=-
TEST_PACKAGES := $(INSTALL_PACKAGES) $(RELEASE_PACKAGES) \
  libcmocka-dev=lib:cmocka xvfb=bin:Xvfb xdotool=bin:xdotool \
  fonts-noto-color-emoji=- libgles-dev=lib:glesv2 x11-xkb-utils=bin:setxkbmap clang=bin:clang binutils=bin:readelf \
  $(PEER_PACKAGES) dpkg-dev=bin:dpkg-shlibdeps \
  desktop-file-utils=bin:desktop-file-validate git=bin:git iproute2=- util-linux=bin:unshare mount=bin:mount
LINT_PACKAGES := $(TEST_PACKAGES) libode-dev=lib:ode clang-format=bin:clang-format \
  clang-tidy=bin:clang-tidy shellcheck=bin:shellcheck flake8=bin:flake8 eslint=bin:eslint \
  node-typescript=bin:tsc
ifeq ($(shell uname -m),x86_64)
TEST_PACKAGES += gcc-aarch64-linux-gnu=bin:aarch64-linux-gnu-gcc libc6-dev-arm64-cross=- \
  qemu-user=bin:qemu-aarch64
endif
NEED := .tools/need-packages

pkg = $(shell pkg-config $(1) 2>/dev/null)
MSGPACK := $(if $(call pkg,--modversion msgpack-c),msgpack-c,msgpack)
SERVER_LIBRARIES := libenet $(MSGPACK) yaml-0.1 jansson libsodium sqlite3 libevent_core \
  libevent_extra openssl usrsctp miniupnpc
GAME_LIBRARIES := sdl2 SDL2_ttf fontconfig fribidi harfbuzz cglm assimp

# Contraction would fuse a * b + c on some machines and not others, and the sim must not differ.
LANGUAGE := -std=c17 -D_DEFAULT_SOURCE -ffp-contract=off -fno-math-errno -I.
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes
STRICT := -Wconversion $(WERROR)
INCLUDES := -isystem $(BUILD)/glad/include -isystem /usr/include/stb $(patsubst -I%,-isystem %, \
  $(foreach library,$(SERVER_LIBRARIES) $(GAME_LIBRARIES),$(call pkg,--cflags $(library))))
# One call for each, so that a library that is missing does not take the others with it.
libraries = $(foreach library,$(1),$(call pkg,--libs $(library)))
SERVER_LINK := $(call libraries,$(SERVER_LIBRARIES)) -lnatpmp -lm -pthread
GAME_LINK := $(call libraries,$(GAME_LIBRARIES)) -ldl

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard $(1)))
folders = $(call objects,$(addsuffix /*.c,$(1)))
# Each program links only the groups that it uses.
CORE := $(call folders,common/* proto/* \
  $(addprefix server/,sim kinds generator finder review replay levels editing room store community host))
SERVICE := $(call folders,server/service server/tools)
PLAYER := $(call folders,client/session client/bot)
LOADTEST := $(call folders,client/loadtest)
GRAPHICS := $(call folders,$(addprefix client/,platform render audio kinds view input game ui \
  screens editor app))
SUPPORT := $(call objects,tests/support/*.c tests/fuzz/*.c)
GLAD := $(BUILD)/glad/src/gl.c
BORROWED := $(BUILD)/obj/glad.o $(BUILD)/obj/stb.o
PROGRAMS := $(BUILD)/dragline $(BUILD)/dragline-server $(BUILD)/dragline-bots
TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c tests/scenario/*.c \
  tests/compatibility/*.c))
TEST_TOOLS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/tools/*.c))
BENCHES := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))
C_FILES := $(shell find common proto server client tests -name '*.[ch]' 2>/dev/null)
FINISHABLE := workbench basement drain gauntlet kitchen garden attic tower
SANITIZE := -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
# Tracing comparisons would cost a third of the time, and a dictionary supplies the words instead.
GUIDE := -O2 -fsanitize-coverage=inline-8bit-counters,pc-table \
  -fsanitize-coverage-ignorelist=tests/fuzz/unguided

.PHONY: all programs test-programs server play demo test check lint format bench clean
.PHONY: uninstall test-extras releases fuzz soak soak-programs server-packages image deb portable install
.SECONDARY:

all:
	@$(MAKE) $(JOBS) programs
programs: $(PROGRAMS)
	@:
test-programs: $(PROGRAMS) $(TESTS) $(TEST_TOOLS)
	@:

server-packages:
	@$(NEED) $(SERVER_PACKAGES)
server: server-packages
	@$(MAKE) $(JOBS) $(BUILD)/dragline-server

play:
	@$(NEED) $(GAME_PACKAGES)
	@$(MAKE) all
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then $(BUILD)/dragline; \
	else echo "There is no display, so here is the demo instead."; $(MAKE) demo; fi

demo:
	@$(NEED) $(GAME_PACKAGES)
	@$(MAKE) all
	@tests/e2e/demo.sh $(BUILD)

test:
	@$(NEED) $(TEST_PACKAGES)
	@$(MAKE) $(JOBS) WERROR=-Werror test-programs
	@$(MAKE) $(JOBS) WERROR=-Werror BUILD=$(BUILD)/asan CFLAGS='$(SANITIZE)' test-programs
	@$(MAKE) $(JOBS) test-extras releases
	@python3 tests/run.py $(if $(TWICE),--twice) $(BUILD) $(BUILD)/asan

check:
	@[ -n "$(T)" ] || { echo "Name the tests to run, as in: make check T=rope" >&2; exit 2; }
	@$(NEED) $(TEST_PACKAGES)
	@targets=$$(python3 tests/run.py --targets '$(T)' $(BUILD)) && $(MAKE) $(JOBS) $$targets
	@python3 tests/run.py --match '$(T)' $(BUILD)

bench:
	@$(NEED) $(GAME_PACKAGES) libcmocka-dev=lib:cmocka libode-dev=lib:ode $(PEER_PACKAGES) \
	  git=bin:git
	@$(MAKE) $(JOBS) $(BUILD)/dragline-server $(BUILD)/dragline-bots $(BENCHES) releases
	@for bench in $(BENCHES); do $$bench || exit; done
	@for level in $(FINISHABLE); do $(BUILD)/dragline-server shortcuts $$level || exit; done
	@DRAGLINE_BUILD=$(abspath $(BUILD)) python3 -B tests/e2e/bench_hosting.py
	@DRAGLINE_BUILD=$(abspath $(BUILD)) python3 -B tests/e2e/bench_large_levels.py
	@DRAGLINE_BUILD=$(abspath $(BUILD)) python3 -B tests/e2e/bench_delay.py
	@DRAGLINE_BUILD=$(abspath $(BUILD)) python3 -B tests/e2e/bench_release.py
	@DRAGLINE_BUILD=$(abspath $(BUILD)) python3 -B tests/e2e/bench_frames.py

fuzz:
	@$(NEED) $(GAME_PACKAGES) libcmocka-dev=lib:cmocka clang=bin:clang libclang-rt-dev=-
	@$(MAKE) $(JOBS) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZE) $(GUIDE)' \
	  $(BUILD)/fuzz/fuzzer $(BUILD)/fuzz/tests/tools/fuzz_seeds
	@tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

soak-programs: $(BUILD)/dragline-server $(BUILD)/dragline-bots $(BUILD)/tests/tools/random_builder \
  $(BUILD)/tests/tools/channel_peers
	@:
soak:
	@$(NEED) $(GAME_PACKAGES) libcmocka-dev=lib:cmocka $(PEER_PACKAGES)
	@$(MAKE) $(JOBS) soak-programs
	@$(MAKE) $(JOBS) BUILD=$(BUILD)/asan CFLAGS='$(SANITIZE)' soak-programs
	@$(MAKE) $(JOBS) BUILD=$(BUILD)/tsan CFLAGS='-O1 -g -fsanitize=thread' soak-programs \
	  $(BUILD)/tsan/tests/scenario/test_joining
	TSAN_OPTIONS='halt_on_error=1 suppressions=tests/e2e/tsan.supp' \
	  $(BUILD)/tsan/tests/scenario/test_joining
	@/usr/bin/python3 -B tests/e2e/soak.py $(SOAK_SECONDS) $(BUILD) $(BUILD)/asan $(BUILD)/tsan

image: server-packages
	@$(MAKE) $(JOBS) $(BUILD)/dragline-bots
	@.tools/make-image $(BUILD) $(IMAGE) $(BUILDAH_PACKAGES)

deb:
	@$(NEED) $(DEB_PACKAGES)
	@rm -rf $(BUILD)/deb
	@$(MAKE) install PREFIX=/usr DESTDIR=$(BUILD)/deb
	@.tools/make-deb $(BUILD)/deb $(BUILD)

portable: web
	@$(NEED) $(PORTABLE_PACKAGES)
	@rm -rf $(BUILD)/portable
	@$(MAKE) install PREFIX= DESTDIR=$(BUILD)/portable
	@.tools/make-portable $(BUILD)/portable $(BUILD)

install uninstall: TO = $(DESTDIR)$(PREFIX)
install:
	@$(NEED) $(INSTALL_PACKAGES)
	@$(MAKE) all
	@install -D -t "$(TO)/bin" $(PROGRAMS)
	@.tools/make-man-pages $(BUILD) "$(TO)/share/man/man6"
	@find assets -type f | while read -r file; do \
	  install -D -m 644 "$$file" "$(TO)/share/dragline/$${file#assets/}" || exit; done
	@[ ! -d $(BUILD)/web ] || install -D -m 644 -t "$(TO)/share/dragline/web" $(BUILD)/web/*
	@install -D -m 644 -t "$(TO)/share/applications" docker/package/dragline.desktop
	@install -D -m 644 -t "$(TO)/share/icons/hicolor/scalable/apps" docker/package/dragline.svg
	@sed 's|@PREFIX@|$(PREFIX)|' docker/package/dragline-server.service | \
	  install -D -m 644 /dev/stdin "$(TO)/lib/systemd/system/dragline-server.service"
	@[ -n "$(DESTDIR)" ] || update-desktop-database "$(TO)/share/applications" 2>/dev/null || true
	@echo "Installed in $(TO)"

uninstall:
	@for program in $(notdir $(PROGRAMS)); do \
	  rm -f "$(TO)/bin/$$program" "$(TO)/share/man/man6/$$program.6.gz" || exit; done
	@rm -rf "$(TO)/share/dragline"
	@rm -f "$(TO)/share/applications/dragline.desktop" \
	  "$(TO)/share/icons/hicolor/scalable/apps/dragline.svg" \
	  "$(TO)/lib/systemd/system/dragline-server.service"
	@[ -n "$(DESTDIR)" ] || update-desktop-database "$(TO)/share/applications" 2>/dev/null || true
	@echo "Removed from $(TO). Settings, saved levels and servers' data folders are kept."

lint:
	@$(NEED) $(LINT_PACKAGES)
	@clang-format --dry-run --Werror $(C_FILES)
	shellcheck .ci/run .tools/* tests/*/*.sh client/browser/build-library
	NODE_PATH=/usr/share/nodejs eslint --format unix client/browser
	tsc --project client/browser
	flake8 tests
	@$(MAKE) $(JOBS) $(patsubst %.c,$(BUILD)/lint/%.ok,$(filter %.c,$(C_FILES)))

format:
	@clang-format -i $(C_FILES)

clean:
	rm -rf $(BUILD)

# The simulation alone, from each compiler. The one file that needs libyaml is left out.
PURE := $(filter-out common/schema/document.c common/os/% common/content/% common/options/%, \
  $(wildcard common/*/*.c)) $(wildcard server/sim/*.c server/kinds/*.c) \
  tests/tools/replay_run.c tests/support/clutter.c
COMPILERS := gcc-O0 gcc-O3 clang-O0 clang-O3
ifeq ($(shell uname -m),x86_64)
COMPILERS += aarch64-linux-gnu-gcc-O2
NATIVE := -march=native
endif
test-extras: $(BUILD)/promtool $(addprefix $(BUILD)/determinism/,$(COMPILERS))
	@:
$(BUILD)/determinism/%: $(PURE) $(wildcard common/*/*.h server/sim/*.h server/kinds/*.h) Makefile
	@mkdir -p $(@D); echo "build $@"
	@$(subst -O, -O,$*) $(if $(filter %O3,$*),$(NATIVE)) $(if $(filter aarch64%,$*),-static) \
	  $(LANGUAGE) -ffunction-sections -Wl,--gc-sections $(PURE) -lm -o $@

releases:
	@$(NEED) $(GAME_PACKAGES) $(RELEASE_PACKAGES)
	@.tools/build-releases $(BUILD)

# Debian 13 gave it a package of its own.
$(BUILD)/promtool:
	@.tools/borrow-program $$(apt-cache show promtool >/dev/null 2>&1 && echo promtool || echo prometheus) $@

-include client/browser/web.mk

$(GLAD):
	@glad --help 2>&1 | grep -q -e --merge || \
	  { echo "The build needs version 2 of glad, which PyPI calls glad2." >&2; exit 1; }
	glad --quiet --api gl:core=3.3 --extensions '' --reproducible --out-path $(BUILD)/glad c
$(BUILD)/obj/glad.o: $(GLAD)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(INCLUDES) -c $< -o $@
# Only Debian builds stb as a library, so its headers are compiled here.
$(BUILD)/obj/stb.o:
	@mkdir -p $(@D)
	@printf '#include <stb_%s.h>\n' image image_resize image_write | $(CC) -O2 -w $(INCLUDES) \
	  -DSTB_IMAGE_IMPLEMENTATION -DSTBI_ONLY_PNG -DSTBI_ONLY_JPEG -DSTB_IMAGE_RESIZE_IMPLEMENTATION \
	  -DSTB_IMAGE_WRITE_IMPLEMENTATION -x c -c - -o $@
$(GRAPHICS) $(BUILD)/obj/client/main.o: | $(GLAD)

$(BUILD)/obj/tests/%.o: STRICT := $(WERROR)
$(BUILD)/obj/%.o: %.c Makefile
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(CC) $(LANGUAGE) $(WARNINGS) $(STRICT) $(INCLUDES) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/lint/%.ok: %.c .clang-tidy $(filter %.h,$(C_FILES)) | $(GLAD)
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) $(if $(filter tests/%,$<),,-Wconversion) \
	  $(INCLUDES) 2>$@.log || { cat $@.log; exit 1; }
	@touch $@

$(BUILD)/game.a: $(CORE) $(SERVICE) $(PLAYER) $(LOADTEST) $(GRAPHICS) $(BORROWED) $(SUPPORT)
	@rm -f $@ && $(AR) qcs $@ $^

LINK = @mkdir -p $(@D); echo "link $@"; $(CC) $(CFLAGS) $(LDFLAGS) -Wl,--as-needed $^ -o $@
$(BUILD)/dragline-server: $(BUILD)/obj/server/main.o $(SERVICE) $(CORE)
	$(LINK) $(SERVER_LINK)
$(BUILD)/dragline-bots: $(BUILD)/obj/client/bots_main.o $(LOADTEST) $(PLAYER) $(CORE)
	$(LINK) $(SERVER_LINK)
$(BUILD)/dragline: $(BUILD)/obj/client/main.o $(GRAPHICS) $(BORROWED) $(PLAYER) $(CORE)
	$(LINK) $(GAME_LINK) $(SERVER_LINK)
# The browser's workers have no threads, so a server starts quickly and every fault repeats.
$(BUILD)/fuzzer: $(call objects,tests/fuzz/libfuzzer/main.c client/browser/one_thread.c) \
    $(BUILD)/game.a
	$(LINK) -fsanitize=fuzzer $(GAME_LINK) $(SERVER_LINK)
$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(BUILD)/game.a
	$(LINK) $(call pkg,--libs cmocka) $(call pkg,--libs ode) $(GAME_LINK) $(SERVER_LINK)

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
