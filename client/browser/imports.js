// The functions of page.h, for Emscripten's linker. They only turn pointers into values: the work is
// done by `Module.page`, which page/game.js provides.
/* global mergeInto, LibraryManager, Module, HEAPU8, HEAPU32, UTF8ToString, stringToUTF8 */
mergeInto(LibraryManager.library, {
  page_dial: function () {
    Module.page.channels.dial();
  },
  page_hang_up: function () {
    Module.page.channels.hangUp();
  },
  page_send: function (isReliable, bytes, size) {
    Module.page.channels.send(isReliable, HEAPU8.slice(bytes, bytes + size));
  },
  page_next_event: function (bytes, size) {
    const event = Module.page.channels.next(HEAPU32[size >> 2]);
    HEAPU8.set(event.bytes, bytes);
    HEAPU32[size >> 2] = event.bytes.length;
    return event.type;
  },
  page_go_to: function (url) {
    Module.page.goTo(UTF8ToString(url));
  },
  page_measure_text: function (text) {
    return Module.page.measureText(UTF8ToString(text));
  },
  page_draw_text: function (text, size, rgb, baseline, pixels, width, height) {
    HEAPU8.set(Module.page.drawText(UTF8ToString(text), size, rgb, baseline, width, height), pixels);
  },
  page_read_pasted: function (text, size) {
    stringToUTF8(Module.page.pasted(), text, size);
  },
  page_copy: function (text) {
    Module.page.copy(UTF8ToString(text));
  },
  page_report: function (trouble, seatPath, takesText, freesPointer) {
    Module.page.report(UTF8ToString(trouble), UTF8ToString(seatPath), !!takesText, !!freesPointer);
  },
});
