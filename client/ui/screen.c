#include "client/ui/screen.h"

#include <stdlib.h>

#include "common/base/text.h"

static void remove_closed(ScreenStack *stack) {
  int kept = 0;
  for (int i = 0; i < stack->count; i++) {
    if (stack->at[i]->closed)
      free(stack->at[i]);
    else
      stack->at[kept++] = stack->at[i];
  }
  stack->count = kept;
}

void screens_push(ScreenStack *stack, Screen *screen) {
  if (stack->count == SCREENS_MAX)
    free(stack->at[--stack->count]);
  screen->stack = stack;
  screen->id = ++stack->last_id;
  stack->at[stack->count++] = screen;
}

void screens_clear(ScreenStack *stack) {
  while (stack->count > 0)
    free(stack->at[--stack->count]);
}

void screens_close_modal(ScreenStack *stack) {
  for (int i = 0; i < stack->count; i++)
    stack->at[i]->closed |= stack->at[i]->modal;
  remove_closed(stack);
}

const Screen *screens_modal(const ScreenStack *stack) {
  for (int i = stack->count - 1; i >= 0; i--)
    if (stack->at[i]->modal)
      return stack->at[i];
  return NULL;
}

bool screens_free_pointer(const ScreenStack *stack) {
  for (int i = 0; i < stack->count; i++)
    if (stack->at[i]->modal || stack->at[i]->frees_pointer)
      return true;
  return false;
}

void screens_handle(ScreenStack *stack, Ui *ui, const DeviceEvent *event) {
  if (event->type == DEVICE_COMPOSING || event->type == DEVICE_TEXT)
    text_copy(stack->composing, sizeof stack->composing,
              event->type == DEVICE_TEXT ? "" : event->text);
  for (int i = stack->count - 1; i >= 0; i--)
    if (stack->at[i]->type->handle(stack->at[i], ui, event) || stack->at[i]->modal)
      break;
  remove_closed(stack);
}

void screens_update(ScreenStack *stack, Ui *ui, double seconds) {
  for (int i = 0; i < stack->count; i++)
    if (stack->at[i]->type->update)
      stack->at[i]->type->update(stack->at[i], ui, seconds);
  remove_closed(stack);
}

void screens_draw(const ScreenStack *stack, Ui *ui) {
  int first = 0;
  for (int i = 0; i < stack->count; i++)
    if (stack->at[i]->opaque)
      first = i;
  for (int i = first; i < stack->count; i++)
    stack->at[i]->type->draw(stack->at[i], ui);
}
