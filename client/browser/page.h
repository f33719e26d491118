// What the page's JavaScript does for the game. imports.js binds each of these to page/game.js.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum PageEvent {
  PAGE_NOTHING,
  PAGE_OPENED,
  PAGE_RELIABLE,
  PAGE_UNRELIABLE,
  PAGE_CLOSED,
  PAGE_UNREACHABLE, // The page came over TCP, and nothing answers over UDP.
  PAGE_OUTDATED,
} PageEvent;

// The data channels to the server that sent the page.
void page_dial(void);
void page_hang_up(void);
void page_send(bool is_reliable, const uint8_t *bytes, size_t size);
// A message is copied to `bytes`, and its size replaces `*size`. One that does not fit is dropped.
PageEvent page_next_event(uint8_t *bytes, size_t *size);
void page_go_to(const char *url);

double page_measure_text(const char *text); // For letters of size 1.
void page_draw_text(const char *text, int size, uint32_t rgb, int baseline, uint8_t *pixels,
                    int width, int height);

void page_read_pasted(char *text, int size);
void page_copy(const char *text);

// For the page's own use, after each frame. `trouble` and `seat_path` may be empty.
void page_report(const char *trouble, const char *seat_path, bool takes_text, bool frees_pointer);

// The game's entry points, which the page calls. page_start returns NULL, or why it cannot start.
const char *page_start(const char *link, const char *name, bool autoplays, int quality);
void page_step(double now_ms, bool draws);
// Presses Ctrl+V, or else Esc. The browser does not pass those two on to the game.
void page_press_key(bool pastes);
