#include "client/screens/chat_screen.h"

#include "client/game/game.h"
#include "client/screens/ui.h"
#include "client/ui/navigation.h"
#include "client/ui/text_field.h"

typedef struct ChatScreen {
  Screen screen;
  Request line;
} ChatScreen;

static bool handle(Screen *screen, Ui *ui, const DeviceEvent *event) {
  Request *line = &((ChatScreen *)screen)->line;
  if (text_field_handle(line->text, sizeof line->text, event) || event->type != DEVICE_PRESS)
    return true;
  bool sends = navigation_confirms(event, event->key);
  if (sends && !text_is_blank(line->text))
    game_request(ui->game, line);
  screen->closed = sends || navigation_cancels(event, event->key);
  return true;
}

static void draw(Screen *screen, Ui *ui) {
  (void)ui;
  text_field_draw(screen->stack, (Rect){20, 330, 460, 40}, ((ChatScreen *)screen)->line.text,
                  "Say something, then press Enter", true);
}

Screen *chat_screen_create(void) {
  static const ScreenType type = {.handle = handle, .draw = draw};
  ChatScreen *self = memory_alloc(1, sizeof *self);
  self->screen = (Screen){.type = &type, .modal = true, .takes_text = true};
  self->line.type = REQUEST_CHAT;
  return &self->screen;
}
