/* Compiled as C99, to hold the public headers to it. */
#include <mote/gl.h>
#include <mote/sdl.h>

size_t particles_played_from_c(const char* path, const char* name, int frames) {
  mote_error error;
  mote_library* library = mote_library_load(path, &error);
  mote_world* world = mote_world_create(library, NULL);
  mote_library_free(library);
  mote_play(world, name, 400, 300);
  for (int i = 0; i < frames; ++i) mote_update(world, 1.0 / 60);
  const size_t count = mote_draw_list(world)->particle_count;
  mote_world_destroy(world);
  return count;
}
