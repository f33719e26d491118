#include "server/tools/trace.h"

#include <inttypes.h>
#include <jansson.h>

#include "common/base/text.h"
#include "common/motion/species.h"

enum { DIGITS = 12 };

// Adding 0.0 turns -0 into 0.
static json_t *vector(Vec3 v) {
  return json_pack("[fff]", v.x + 0.0, v.y + 0.0, v.z + 0.0);
}

static json_t *character_json(const Character *character) {
  json_t *webs = json_array();
  for (const ShotWeb *web = character->spider.webs; web < character->spider.webs + SHOT_WEBS_MAX;
       web++)
    if (web->tick > 0)
      json_array_append_new(webs, vector(web->at));
  return json_pack("{so so so sb si ss sb sb so}", "pos", vector(character->position), "vel",
                   vector(character->velocity), "spin", vector(character->pillbug.spin), "grounded",
                   character->grounded, "health", character->health, "character",
                   species_names[character->species], "braced", character->braced, "webbed",
                   character->webbed, "webs", webs);
}

static json_t *rope_json(const Rope *rope) {
  json_t *path = json_array();
  for (int i = 0; i < rope->path.count; i++)
    json_array_append_new(path, vector(rope->path.knots[i].at));
  return json_pack("{si sf sf so}", "stage", rope->state.stage, "limit", rope->state.limit,
                   "length", path_length(&rope->path), "path", path);
}

static json_t *entity_json(const Sim *sim, const Entity *entity) {
  json_t *object = json_object();
  Readings readings = world_read(&sim->world, entity, (Moment){sim->tick, 0});
  for (const Reading *reading = readings.at; reading < readings.at + readings.count; reading++)
    json_object_set_new(object, reading->name,
                        reading->is_place ? vector(reading->place)
                                          : json_real(reading->number + 0.0));
  return object;
}

static json_t *event_json(const Sim *sim, const Event *event) {
  json_t *object = json_pack("{ss}", "type", event_names[event->type]);
  if (event->seat != NOBODY)
    json_object_set_new(object, "seat", json_integer(event->seat));
  if (event->entity != NOBODY && sim->level->entities[event->entity].root.id[0])
    json_object_set_new(object, "entity", json_string(sim->level->entities[event->entity].root.id));
  if (event->name[0])
    json_object_set_new(object, "name", json_string(event->name));
  return object;
}

bool trace_write(const Sim *sim, FILE *out) {
  json_t *characters = json_array();
  json_t *ropes = json_array();
  json_t *entities = json_object();
  json_t *events = json_array();
  for (int i = 0; i < sim->team.count; i++)
    json_array_append_new(characters, character_json(&sim->team.characters[i]));
  for (int i = 0; i < sim->team.count - 1; i++)
    json_array_append_new(ropes, rope_json(&sim->team.ropes[i]));
  for (const Entity *entity = sim->level->entities;
       entity < sim->level->entities + sim->level->entity_count; entity++)
    if (entity->root.id[0])
      json_object_set_new(entities, entity->root.id, entity_json(sim, entity));
  for (int i = 0; i < sim->event_count; i++)
    json_array_append_new(events, event_json(sim, &sim->events[i]));

  char hash[17];
  text_format(hash, sizeof hash, "%016" PRIx64, sim_hash(sim));
  json_t *line =
      json_pack("{sI ss so so so so}", "tick", (json_int_t)sim->tick, "hash", hash, "characters",
                characters, "ropes", ropes, "entities", entities, "events", events);
  bool written = json_dumpf(line, out, JSON_REAL_PRECISION(DIGITS)) == 0 && fputc('\n', out) != EOF;
  json_decref(line);
  return written;
}
