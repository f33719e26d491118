# The browser client, for `make web`. The main Makefile includes this.
#
# It is the game's own source, less the files in NATIVE_ONLY, for which this folder has stand-ins.
# Its libraries are compiled from Debian's sources, so they match the installed headers.

WEB := $(BUILD)/web
WASM := $(BUILD)/wasm
SOURCES := $(WASM)/sources
EMCC := NODE_PATH=/usr/share/nodejs emcc
SOURCE_PACKAGES := libsdl2 msgpack-c libyaml jansson libsodium sqlite3
WEB_PACKAGES := $(SERVER_PACKAGES) emscripten=bin:emcc dpkg-dev=bin:dpkg-source tcl=bin:tclsh \
  xz-utils=bin:xz libcglm-dev=lib:cglm libstb-dev=- fonts-quicksand=-

NATIVE_ONLY := $(addprefix common/os/,worker.c subprocess.c name_lookup.c sockets.c local_socket.c \
    datagram_batch.c) \
  $(addprefix client/platform/,display.c clipboard.c fonts.c image.c) \
  $(addprefix client/render/,model_gltf.c gltf_features.c) \
  $(addprefix proto/link/,backlog.c block_pool.c congestion.c connection_limiter.c discovery.c \
    enet_batching.c packet_filter.c secure_client.c secure_server.c transport.c) proto/web/% proto/listen/%
WEB_C := $(filter-out $(NATIVE_ONLY),$(patsubst $(BUILD)/obj/%.o,%.c,$(CORE) $(PLAYER) $(GRAPHICS))) \
  $(wildcard client/browser/*.c)
WEB_OBJECTS := $(patsubst %.c,$(WASM)/obj/%.o,$(WEB_C))
WEB_LIBRARIES := $(patsubst %,$(WASM)/%.a,$(SOURCE_PACKAGES))
WEB_INCLUDES := -Iclient/browser/include -isystem $(SOURCES)/libsdl2/include -isystem $(WASM)/include
WEB_LINK := -O2 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=4MB -sINITIAL_MEMORY=64MB
comma := ,
list = $(subst $() ,$(comma),$(strip $(1)))

.PHONY: web web-packages page
web-packages:
	@$(NEED) $(WEB_PACKAGES)
web: web-packages
	@$(MAKE) $(JOBS) page
	@echo "The page is in $(WEB). Serve it with: $(BUILD)/dragline-server --web 0.0.0.0:7462"
page: $(WEB)/index.html
	@:

# Only these headers are shown to the compiler, since the rest of /usr/include is this machine's.
$(WASM)/ready:
	@.tools/fetch-sources $(SOURCES) $(SOURCE_PACKAGES)
	@mkdir -p $(WASM)/include
	@cd /usr/include && cp -RL cglm stb/stb_image_write.h msgpack msgpack.h yaml.h jansson.h \
	  jansson_config.h sodium sodium.h sqlite3.h $(abspath $(WASM))/include
	@touch $@

$(WASM)/%.a: client/browser/build-library | $(WASM)/ready
	@echo "emcc $*"
	@EMCC='$(EMCC)' $< $* $(abspath $(WASM))

$(WASM)/obj/tests/%.o: STRICT :=
$(WASM)/obj/%.o: %.c | $(WASM)/ready
	@mkdir -p $(@D)
	@echo "emcc $<"
	@$(EMCC) $(LANGUAGE) $(WARNINGS) $(WERROR) $(WEB_INCLUDES) -O2 -MMD -MP -c $< -o $@

$(WASM)/dragline.js: $(WEB_OBJECTS) $(WEB_LIBRARIES) client/browser/imports.js \
    $(shell find assets -type f)
	@echo "link $@"
	@$(EMCC) $(WEB_OBJECTS) $(WEB_LIBRARIES) $(WEB_LINK) --no-entry -o $@ --embed-file assets \
	  --js-library client/browser/imports.js -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 \
	  -sMODULARIZE -sEXPORT_NAME=loadDragline -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 \
	  -sEXPORTED_FUNCTIONS=$(call list,_page_start _page_step _page_press_key _malloc _free) \
	  -sEXPORTED_RUNTIME_METHODS=FS,ccall \
	  '-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$$autoResumeAudioContext,$$dynCall'

$(WEB)/index.html: $(WASM)/dragline.js $(wildcard client/browser/page/*)
	@rm -rf $(WEB) && mkdir -p $(WEB)
	@cp client/browser/page/* $< docker/package/dragline.svg \
	  /usr/share/fonts/truetype/quicksand/Quicksand-Bold.ttf $(WEB)
	@gzip -9n <$(WASM)/dragline.wasm >$(WEB)/dragline.wasm.gz
	@tail -n +1 $(patsubst %,$(SOURCES)/%/debian/copyright,$(SOURCE_PACKAGES)) \
	  $(patsubst %,/usr/share/doc/%/copyright,emscripten fonts-quicksand libcglm-dev) | \
	  sed 's|^==> .*/\([^/]*\)\(/debian\)/copyright|==> \1|' >$(WEB)/licences.txt
	@build=$$(cat $(WEB)/* | sha256sum | cut -c 1-16) && echo $$build >$(WEB)/build.txt && \
	  sed -i "s/@BUILD@/$$build/" $@

# `dragline-server verify`, to run under Node, for the test that compares state hashes.
$(WASM)/verify.js: $(WASM)/obj/tests/tools/verify_replay.o $(WEB_LIBRARIES) \
    $(filter-out $(WASM)/obj/client/%,$(WEB_OBJECTS))
	@echo "link $@"
	@$(EMCC) $^ $(WEB_LINK) -sNODERAWFS -sEXIT_RUNTIME -o $@

-include $(shell find $(WASM)/obj -name '*.d' 2>/dev/null)

.PHONY: test-web
test-web: web
	@$(NEED) $(TEST_PACKAGES) chromium=bin:chromium nftables=bin:nft nodejs=bin:node libnftnl11=- \
	  libmnl0=- libcap-ng0=- $(PORTABLE_PACKAGES) mmdebstrap=bin:mmdebstrap
	@$(MAKE) $(JOBS) $(PROGRAMS) $(TEST_TOOLS) $(WASM)/verify.js $(BUILD)/miniupnpd portable
	@for test in tests/web/test_*.py; do \
	  DRAGLINE_BUILD=$(abspath $(BUILD)) python3 -B $$test -v || exit; done

$(BUILD)/miniupnpd:
	@.tools/borrow-program miniupnpd-nftables $@
