// Prints what the game calls its movement keys under the display's keyboard layout.
#include <SDL.h>
#include <stdio.h>

#include "client/input/input_hub.h"

int main(void) {
  char name[64];
  if (SDL_Init(SDL_INIT_VIDEO) != 0)
    return 1;
  InputHub hub = hub_make(&default_bindings);
  hub_name_key(&hub, 0, ACTION_FORWARD, name, sizeof name);
  puts(name);
  SDL_Quit();
  return 0;
}
