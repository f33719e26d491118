// How loud each piece of music is, and the whole mix of the bots' run through each level.
// With a folder as its argument, it also writes each there as raw stereo floats at 44,100 Hz.
#include <string.h>

#include "common/content/level_files.h"
#include "tests/support/listening.h"

static FILE *open_raw(const char *folder, const char *what, const char *name) {
  char path[PATH_SIZE];
  text_format(path, sizeof path, "%s/%s-%s.f32", folder ? folder : "", what, name);
  return folder ? fopen(path, "wb") : NULL;
}

int main(int argc, char **argv) {
  const char *folder = argc > 1 ? argv[1] : NULL;
  puts("Loudness at the default volumes, in dBFS");
  for (Music music = 0; music < MUSIC_NONE; music++) {
    Score score = score_arrange(music);
    double seconds = (double)score.length / SAMPLE_RATE;
    score_release(&score);
    FILE *raw = open_raw(folder, "music", music_names[music]);
    SoundLevels calm = listen_to_music(music, (Mood){0}, seconds, NULL);
    SoundLevels full = listen_to_music(music, (Mood){1, 1}, seconds, raw);
    printf("  music %-10s %3.0f s; calm %.1f, in danger %.1f, peak %.1f\n", music_names[music],
           seconds, calm.rms_db, full.rms_db, full.peak_db);
    if (raw)
      fclose(raw);
  }

  static FileNames levels;
  level_list_shipped(&levels);
  for (int i = 0; i < levels.count; i++) {
    char level[PATH_SIZE];
    char route[PATH_SIZE];
    if (!level_locate_shipped(levels.at[i], level) ||
        !content_find_companion(level, "route", route))
      continue;
    FILE *raw = open_raw(folder, "run", levels.at[i]);
    SoundLevels run = listen_to_run(levels.at[i], 600, raw);
    printf("  run   %-10s %3.0f s; %.1f, peak %.1f\n", levels.at[i], run.seconds, run.rms_db,
           run.peak_db);
    if (raw)
      fclose(raw);
  }
  puts("");
  return 0;
}
