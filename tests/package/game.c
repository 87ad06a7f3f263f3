/* Plays the fire of the file that it is given, and fails unless there is something to draw. */
#include <mote/mote.h>
#include <stdio.h>

int main(int argc, char** argv) {
  mote_error error;
  mote_library* effects = mote_library_load(argv[argc - 1], &error);
  if (effects == NULL) return fputs(error.message, stderr), 1;
  mote_world* world = mote_world_create(effects, NULL);
  mote_play(world, "fire", 0, 0);
  mote_step(world, 60);
  const size_t particles = mote_draw_list(world)->particle_count;
  printf("%zu particles\n", particles);
  mote_world_destroy(world);
  mote_library_free(effects);
  return particles == 0;
}
