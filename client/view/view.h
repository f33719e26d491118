// Turns a replica into something to look at: figures, ropes, effects and a camera.
// It reads the game and never changes it.
#pragma once

#include "client/session/render_state.h"
#include "client/view/camera.h"
#include "client/view/drawn_rope.h"
#include "client/view/figure.h"
#include "client/view/foley.h"
#include "client/view/particles.h"
#include "client/view/split_screen.h"

// What the view's owner wants the cameras to do in this frame.
typedef struct Viewpoint {
  int lead_seat;          // The camera follows this one...
  unsigned framed_seats;  // ...and keeps these in the picture.
  unsigned other_players; // Seats that other people play here. They may get half the screen...
  bool others_look;       // ...and turn its camera themselves.
  double yaw_offset;      // From the way ahead, whenever the camera is put back.
  bool turns_itself;      // It keeps to that offset as the way ahead changes.
  bool posing;            // The team is shown from in front, beside a menu.
  bool shakes;            // The player allows camera shake.
  double aspect;          // Of the window; or 0 to leave it as it is.
  double camera_seconds;  // These pass for it even while a replay is paused.
} Viewpoint;

typedef struct View {
  RenderState render_state;
  Camera camera; // Of the whole screen, or of its left half.
  SplitScreen split;
  Figure figures[SEATS_MAX];
  DrawnRope ropes[SEATS_MAX - 1];
  bool flying[SEATS_MAX]; // As of the last frame, to see a launch begin.
  Particles particles;
  Foley foley;
  Cues cues; // Whoever plays them empties this.
  Mood mood;
  Moment heard; // Entities' sounds have been played up to here.
  bool posing;
  int count; // Of characters.
  double seconds, trail_seconds;
  double burn_seconds;                  // When the rope last burnt through; or 0.
  double scorched_until[SEATS_MAX - 1]; // For each rope, in `seconds`.
  int32_t run, restores;                // As of the last frame. A change in either is a teleport.
  bool ready;                           // It has been updated at least once.
} View;

View *view_create(void);
void view_destroy(View *view);

// Fill in `view->render_state` first.
void view_update(View *view, const Replica *replica, Viewpoint viewpoint, double seconds);
void view_take_event(View *view, const Replica *replica, const Event *event);

// From view_cameras.c, for view_update. `ahead` is the yaw in which the level goes on. With
// `seconds` infinite, the cameras are in place at once.
void view_move_cameras(View *view, const Surroundings *surroundings, Viewpoint viewpoint,
                       double ahead, double seconds);

// From view_draw.c. `picture` is 0, or 1 for the right half of a split screen.
void view_draw(const View *view, const Replica *replica, int picture, DrawList *draw_list);

// The screen holds one picture, or two side by side.
static inline int view_picture_count(const View *view) {
  return view->split.is_split ? 2 : 1;
}

static inline int view_picture_of(const View *view, int seat) {
  return view->split.is_split && view->split.seats >> seat & 1;
}

static inline const Camera *view_camera(const View *view, int picture) {
  return picture == 0 ? &view->camera : &view->split.second;
}

// The colour that tells a rope's stage; its thickness tells the same.
uint32_t rope_stage_rgb(int stage);
