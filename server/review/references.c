#include "server/review/references.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/choose.h"
#include "common/level/group.h"
#include "common/level/model_solids.h"
#include "common/level/wiring.h"
#include "common/level/world.h"
#include "common/motion/actions.h"
#include "common/motion/species.h"

// Loops over a level's entities, until the loop has added FINDINGS_MAX_OF_A_KIND findings.
#define FOR_EACH_ENTITY(entity, level, findings)                                                   \
  for (int limit = (findings)->count + FINDINGS_MAX_OF_A_KIND, once = 1; once; once = 0)           \
    for (const Entity *entity = (level)->entities;                                                 \
         entity < (level)->entities + (level)->entity_count && (findings)->count < limit;          \
         entity++)

// As text_choose, but without the list of every name, which is too long for a warning.
static bool is_among(const char *name, const char *const *names, const char *what, Error *error) {
  if (text_choose(name, names, what, error) >= 0)
    return true;
  char *list = strstr(error->text, "allowed:");
  while (list && list > error->text && strchr(" ;", list[-1]))
    list--;
  if (list)
    *list = '\0';
  return false;
}

void references_check_next(const Level *level, KnownNames known, Findings *findings) {
  Error error;
  if (level->info.next[0] && !is_among(level->info.next, known.levels, "level", &error))
    findings_add_line(findings, IN_LEVEL, level->next_line,
                      "next: %s (name a level that exists, or leave `next` out)", error.text);
}

void references_check_models(const Level *level, KnownNames known, Findings *findings) {
  Error error;
  FOR_EACH_ENTITY (entity, level, findings)
    if (kind_of(entity)->placement &&
        !is_among(kind_of(entity)->placement(entity).name, known.models, "model", &error))
      findings_add(findings, entity, "%s (it shows as a crate; mend the name, or add its file)",
                   error.text);
}

void references_check_solid_models(const Level *level, KnownNames known, Findings *findings) {
  Error unknown;
  FOR_EACH_ENTITY (entity, level, findings) {
    ModelPlacement model =
        kind_of(entity)->placement ? kind_of(entity)->placement(entity) : (ModelPlacement){0};
    if (model.is_solid && entity->uid <= LAST_AUTHORED_UID &&
        !level_find_uid(level, derived_uid(entity->uid, 0)) &&
        is_among(model.name, known.models, "model", &unknown))
      findings_add(findings, entity,
                   "the model '%s' has no collision shapes, so players pass through it; give its "
                   "file `solids`, or turn `solid` off",
                   model.name);
  }
}

static bool names_a_signal(const Entity *entity, FieldFlag flag) {
  const FieldTable *params = &kind_of(entity)->params;
  for (const Field *field = params->fields; field < fields_end(params); field++) {
    const char *own = field_of(field, entity->params);
    if (field->flags & flag && own[0] != '\0')
      return true;
  }
  return false;
}

static bool sends_once(const Entity *sender) {
  const Field *once = kind_field_named(sender->kind, "once");
  return once && field_get_whole(once, sender->params);
}

// Warns of signals that the listener waits for in vain. In `is_heard`, it marks the first sender of
// each signal that it obeys.
static void check_listener(const Level *level, const Entity *listener, bool *is_heard,
                           Findings *findings) {
  const FieldTable *params = &kind_of(listener)->params;
  for (const Field *field = params->fields; field < fields_end(params); field++) {
    const char *signal = field_of(field, listener->params);
    if (!(field->flags & FIELD_LISTENS) || !signal[0])
      continue;
    const Sender *senders;
    int count = wiring_find_senders(level, signal, &senders);
    is_heard[senders - level->senders] |= count > 0;
    if (count == 0)
      findings_add(findings, listener,
                   "nothing sends the signal '%s'; give something that `signal`, or mend the name",
                   signal);
    else if (count == 1 && kind_of(listener)->may_need_repeat && sends_once(senders->entity))
      findings_add(
          findings, listener,
          "a miss or a death puts %s back, but '%s' is sent only once; set `once: false` on %s",
          ENTITY_TITLE(listener), signal, ENTITY_MENTION(senders->entity));
  }
}

void references_check_signals(const Level *level, Findings *findings) {
  bool *is_heard = memory_alloc((size_t)level->sender_count + 1, sizeof *is_heard);
  for (int i = 0; i < level->listener_count; i++)
    check_listener(level, &level->entities[level->listeners[i]], is_heard, findings);
  for (int i = 0, found = 0; i < level->sender_count && found < FINDINGS_MAX_OF_A_KIND; i++) {
    const Sender *sender = &level->senders[i];
    if (is_heard[i] || (i > 0 && strcmp(sender[-1].name, sender->name) == 0))
      continue;
    findings_add(findings, sender->entity,
                 "nothing listens to the signal '%s'; wire it to something, or remove it",
                 sender->name);
    found++;
  }
  free(is_heard);

  FOR_EACH_ENTITY (entity, level, findings) {
    if (kind_of(entity)->awaits_signal && !names_a_signal(entity, FIELD_LISTENS))
      findings_add(findings, entity, "%s obeys no signal, so it never moves; wire something to it",
                   ENTITY_TITLE(entity));
    if (kind_of(entity)->only_signals && !names_a_signal(entity, FIELD_EMITS))
      findings_add(findings, entity, "%s sends no signal, so it does nothing; wire it to something",
                   ENTITY_TITLE(entity));
  }
}

void references_check_conversations(const Level *level, Findings *findings) {
  const Dialogue *dialogue = &level->dialogue;
  bool *is_said = memory_alloc((size_t)dialogue->count + 1, sizeof *is_said);
  FOR_EACH_ENTITY (entity, level, findings) {
    const Field *says = kind_field_with(entity->kind, FIELD_SAYS);
    const char *name = says ? field_of(says, entity->params) : "";
    if (name[0]) // A level that loads has every conversation that it names.
      is_said[dialogue_find(dialogue, name)] = true;
  }
  for (int i = 0; i < dialogue->count; i++) {
    const DialogueLine *line = &dialogue->lines[i];
    if (!is_said[i] && (i == 0 || !text_same_name(line[-1].conversation, line->conversation)))
      findings_add_line(
          findings, IN_DIALOGUE, line->line,
          "nothing plays the conversation '%s'; give a trigger that `say`, or remove it",
          line->conversation);
  }
  free(is_said);
}

static bool is_first_of_speaker(const Dialogue *dialogue, int index) {
  for (int i = 0; i < index; i++)
    if (strcmp(dialogue->lines[i].portrait, dialogue->lines[index].portrait) == 0)
      return false;
  return true;
}

void references_check_dialogue(const Dialogue *dialogue, KnownNames known, Findings *findings) {
  for (int i = 0; i < dialogue->count; i++) {
    const DialogueLine *line = &dialogue->lines[i];
    Error error;
    if (line->portrait[0] && !is_among(line->portrait, species_names, "species", &error) &&
        !is_among(line->portrait, known.models, "portrait", &error) &&
        is_first_of_speaker(dialogue, i))
      findings_add_line(findings, IN_DIALOGUE, line->speaker_line, "%s (name a species or a model)",
                        error.text);

    for (const char *brace = line->text; (brace = strchr(brace, '{')); brace++) {
      error.text[0] = '\0';
      key_hint_parse(&(KeyHint){0}, brace, &error);
      if (error.text[0])
        findings_add_line(findings, IN_DIALOGUE, line->line, "in the conversation '%s': %s",
                          line->conversation, error.text);
    }
  }
}

static const Entity *find_for_route(const Level *level, const char *id, int line,
                                    Findings *findings) {
  const Entity *entity = level_find(level, id);
  if (id[0] && !entity)
    findings_add_line(findings, IN_ROUTE, line,
                      "%s has no entity with the id '%s'; give one that id, or mend the name",
                      level->key, id);
  return entity;
}

static void check_step(const RouteStep *step, const World *world, Findings *findings) {
  find_for_route(world->level, step->on, step->line, findings);
  const Entity *watched = find_for_route(world->level, step->watch, step->line, findings);
  if (!watched || !step->reading[0]) // With none, it takes the first.
    return;
  Readings readings = world_read(world, watched, (Moment){0, 0});
  const char *names[READINGS_MAX + 1] = {0};
  for (int i = 0; i < readings.count; i++)
    names[i] = readings.at[i].name;
  Error error;
  if (text_choose(step->reading, names, "reading", &error) < 0)
    findings_add_line(findings, IN_ROUTE, step->line, "for %s: %s", ENTITY_TITLE(watched),
                      error.text);
}

void references_check_route(const Route *route, const Level *level, Findings *findings) {
  World world;
  world_begin(&world, level);
  for (int i = 0; i < route->count; i++) {
    const Section *section = &route->sections[i];
    find_for_route(level, section->from, section->line, findings);
    for (int seat = 0; seat < SEATS_MAX; seat++)
      for (int step = 0; step < section->step_counts[seat]; step++)
        if (seat == 0 || section->steps[seat] != section->steps[0])
          check_step(&section->steps[seat][step], &world, findings);
  }
  world_end(&world);
}
