/* Mote's runtime: plays 2D particle effects. Valid C99 and C++.
 *
 *   mote_library* effects = mote_library_load("effects/game.mote.xml", &error);
 *   mote_world* world = mote_world_create(effects, NULL);
 *   mote_handle fire = mote_play(world, "fire", 400, 300);
 *   mote_update(world, seconds);
 *   mote_sdl_draw(painter, world);   // see mote/sdl.h and mote/gl.h, or read mote_draw_list yourself
 *
 * Units are pixels, seconds and degrees; y points down and rotation is clockwise. Text is UTF-8.
 * There is no global state. Use a world from one thread at a time; a library may be shared by any.
 * A null pointer, a stale handle or a number that is not finite changes nothing and is reported.
 */
#ifndef MOTE_MOTE_H
#define MOTE_MOTE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum mote_result {
  MOTE_OK = 0,
  MOTE_STALE_HANDLE, /* It has ended or was removed. Harmless. */
  MOTE_BAD_ARGUMENT,
  MOTE_OUT_OF_MEMORY,
  MOTE_RENDERER_FAILED,
  MOTE_BAD_FILE
} mote_result;

/* Reads "FILE:LINE: what is wrong". */
typedef struct mote_error {
  char message[1024];
} mote_error;

/* ---- Libraries: the effects of one file, with their images ---- */

typedef struct mote_library mote_library;

/* Returns null on failure, and then fills `error` unless that is null. A missing image is only a
 * warning: its particles show as soft dots. */
mote_library* mote_library_load(const char* path, mote_error* error);

/* With `width` and `height` above 0, `data` is that many RGBA pixels, top row first; otherwise it is the
 * bytes of an image file. It must stay valid until the loader is called again or loading has ended. */
typedef struct mote_image {
  const void* data;
  size_t size; /* In bytes. */
  int width, height;
} mote_image;

/* Fills `image` with the one that the effects call `name`, or returns false if there is none. */
typedef bool (*mote_image_loader)(void* user, const char* name, mote_image* image);

/* For packed assets: nothing is read from disk. `name` stands for the file in messages, and `loader` may be
 * null. */
mote_library* mote_library_load_memory(const char* name, const void* bytes, size_t size,
                                       mote_image_loader loader, void* user, mote_error* error);

/* Worlds that use the library keep it alive for as long as they need it. */
void mote_library_free(mote_library* library);

/* These return null past the last one. */
const char* mote_library_effect_name(const mote_library* library, size_t index);
const char* mote_library_warning(const mote_library* library, size_t index);

/* ---- Worlds: effects that are playing ---- */

typedef struct mote_world mote_world;

/* Must call job(context, i) for every i below `count`, on any threads, and return when all are done. */
typedef void (*mote_parallel_for)(void* user, size_t count, void (*job)(void* context, size_t index),
                                  void* context);

typedef struct mote_world_options {
  uint32_t seed;        /* The same seed and the same calls give the same particles. */
  size_t max_particles; /* Beyond it, effects of lower priority lose their oldest particles, and then births
                           are dropped. A particle with a trail counts as several. */
  mote_parallel_for parallel_for; /* Null runs everything on the calling thread. Results are the same. */
  void* parallel_user;
} mote_world_options;

mote_world_options mote_default_world_options(void);

/* `options` may be null. Returns null if `library` is. */
mote_world* mote_world_create(const mote_library* library, const mote_world_options* options);
void mote_world_destroy(mote_world* world);

/* Lets time pass. Any frame rate gives the same particles. An update of more than a second is a seek:
 * it raises no events, and an effect that replays from its start advances by one second only.
 *
 * One call replays at most 1,000,000 particle steps of an effect's past, for a prewarm, such a seek or a
 * reload. An effect with more goes on over the next updates: meanwhile its time stands still, and it is not
 * drawn if it still lacks particles. `mote check` names those whose prewarm is so long. */
mote_result mote_update(mote_world* world, double seconds);

/* Runs whole ticks of 1/60 s one by one, with all their events: the update for lockstep and replays. */
mote_result mote_step(mote_world* world, uint32_t ticks);

/* For slow machines: from now on, emitters give birth to this fraction of their particles, from 0.01 to 1.
 * None is thinned below about 8 at once, nor one that spaces its particles evenly. */
mote_result mote_set_quality(mote_world* world, float quality);

/* Switches to other effects. Those that are playing keep their handle, age, seed, controls and parameters,
 * and show as if they had always been the new ones; those that the library lacks are removed. */
mote_result mote_set_library(mote_world* world, const mote_library* library);

/* Does that with the world's own file, if it or one of its images has changed on disk. It is cheap enough
 * to call on every frame. A broken or half-written file changes nothing, and is reported once: the result
 * is MOTE_BAD_FILE and `error`, unless it is null, says why. `reloaded` may be null. */
mote_result mote_reload(mote_world* world, bool* reloaded, mote_error* error);

/* A saved world: its effects, fixtures, quality and events, but not its camera. For rollback, reuse a few. */
typedef struct mote_snapshot mote_snapshot;

mote_snapshot* mote_snapshot_create(void);
void mote_snapshot_destroy(mote_snapshot* snapshot);
mote_result mote_save(const mote_world* world, mote_snapshot* snapshot);
/* Handles are then as valid as they were when it was saved. Any world will do. */
mote_result mote_restore(mote_world* world, const mote_snapshot* snapshot);

/* Equal for worlds that were given the same calls, on any machine, 32-bit ones too: compare it to find a
 * desync. It holds only within one version of Mote, so do not store it. */
uint64_t mote_hash(const mote_world* world);

typedef struct mote_stats {
  size_t effects;
  size_t particles;      /* Of the effects that are awake. */
  uint64_t births_shed;  /* Dropped for lack of budget, since the world was created. */
  size_t effects_asleep; /* See mote_set_viewport. */
} mote_stats;

mote_stats mote_world_stats(const mote_world* world);

/* ---- Playing ---- */

/* All zeros is no effect. A handle stays harmless after its effect has gone. */
typedef struct mote_handle {
  uint32_t index;
  uint32_t generation;
} mote_handle;

#define MOTE_SEED_FRESH (-1) /* A new one for each play, so that torches do not flicker in step. */
#define MOTE_SEED_OWN (-2)   /* The effect's own, which is what the editor shows. */

typedef struct mote_play_options {
  int64_t seed; /* 0 to 4294967295, or one of the two above. */
  double delay; /* Seconds before it starts. */
  int layer;    /* Added to the layers of its emitters. */
  int priority; /* Added to its own. */
} mote_play_options;

mote_play_options mote_default_play_options(void);

/* Starts an effect. The handle is all zeros if there is no such effect. One that comes to an end
 * frees itself. Whatever is set before the next update applies from its first particle on. */
mote_handle mote_play(mote_world* world, const char* name, double x, double y);
mote_handle mote_play_with(mote_world* world, const char* name, double x, double y,
                           const mote_play_options* options);

bool mote_is_alive(const mote_world* world, mote_handle effect);

/* Births spread along the way from where the effect was. */
mote_result mote_move(mote_world* world, mote_handle effect, double x, double y);
/* Leaves nothing on the way, and gives particles no velocity to inherit. */
mote_result mote_teleport(mote_world* world, mote_handle effect, double x, double y);

/* Rotation, scale and mirroring apply to new particles in world space, and to all in local space. */
mote_result mote_set_rotation(mote_world* world, mote_handle effect, float degrees);
mote_result mote_set_scale(mote_world* world, mote_handle effect, float scale); /* 0.001 to 1000 */
mote_result mote_set_mirrored(mote_world* world, mote_handle effect, bool mirrored);
mote_result mote_set_tint(mote_world* world, mote_handle effect, float r, float g, float b,
                          float a); /* 0 to 1 */
/* How fast its time passes, from 0 (paused) to 100. */
mote_result mote_set_speed(mote_world* world, mote_handle effect, float speed);
/* Multiplies its emitters' own births, from 0 to 100. */
mote_result mote_set_rate(mote_world* world, mote_handle effect, float rate);
/* Applies to particles born from now on. */
mote_result mote_set_seed(mote_world* world, mote_handle effect, uint32_t seed);
/* As in mote_play_options. */
mote_result mote_set_layer(mote_world* world, mote_handle effect, int layer);
/* Sets one of the effect's named parameters. The value is clamped to between 0 and 1. */
mote_result mote_set_parameter(mote_world* world, mote_handle effect, const char* name, float value);

/* Turns births on; an effect whose emitters have finished starts over, and its particles live on. */
mote_result mote_start(mote_world* world, mote_handle effect);
/* Turns births off. Live particles finish, and an endless effect waits to be started again. */
mote_result mote_stop(mote_world* world, mote_handle effect);
/* The same for a time above 0, after which births turn off, or on, again. */
mote_result mote_start_for(mote_world* world, mote_handle effect, double seconds);
mote_result mote_stop_for(mote_world* world, mote_handle effect, double seconds);
/* Stops births, and frees the effect when its last particle has died. */
mote_result mote_finish(mote_world* world, mote_handle effect);
/* Frees it at once, particles and all. */
mote_result mote_remove(mote_world* world, mote_handle effect);
void mote_remove_all(mote_world* world);

/* Shows frame `frame` (60 to the second) as if the effect had always stood and been set as it is now.
 * That replays one chain of lifetimes; for an effect that replays from its start, every frame. Unlike an
 * update, it does all of that at once. */
mote_result mote_seek(mote_world* world, mote_handle effect, int64_t frame);

/* ---- Fixtures: forces and colliders that the game puts into the world ---- */

/* All zeros is no fixture, which is what the functions that add one return for a bad argument. */
typedef struct mote_fixture {
  uint32_t index;
  uint32_t generation;
} mote_fixture;

/* The numbers mean what they do in an effect file. `group` is from 1 to 8: emitters choose which
 * groups act on them. `id` is yours, 0 or more, and comes back in events. */
mote_fixture mote_add_vortex(mote_world* world, double x, double y, float speed, float scale, int group);
mote_fixture mote_add_attractor(mote_world* world, double x, double y, float strength, float radius,
                                float kill_radius, int group);
/* Lines and boxes are centred on (x, y). */
mote_fixture mote_add_line(mote_world* world, double x, double y, float length, float degrees, int id,
                           int group);
mote_fixture mote_add_box(mote_world* world, double x, double y, float width, float height, float degrees,
                          int id, int group);
mote_fixture mote_add_circle(mote_world* world, double x, double y, float radius, int id, int group);
/* `points` holds `count` pairs of x and y, relative to (x, y). */
mote_fixture mote_add_polygon(mote_world* world, double x, double y, const float* points, size_t count,
                              int id, int group);

/* Colliders are outlines, which keep particles in as well as out. A solid box, circle or polygon also pushes
 * what is born inside it to the nearest open place, if that is within 256 px. */
mote_result mote_set_solid(mote_world* world, mote_fixture collider, bool solid);

typedef enum mote_tile {
  MOTE_TILE_EMPTY,
  MOTE_TILE_SOLID,
  MOTE_TILE_ONE_WAY /* Its top edge stops what comes from above. */
} mote_tile;

/* A solid collider with its top left corner at (x, y), of up to 16,384 cells a side. `tiles` holds a
 * mote_tile for each, row by row from the top, and is copied; null leaves all empty. It can be moved, but not
 * turned. */
mote_fixture mote_add_tile_map(mote_world* world, double x, double y, int columns, int rows, float tile_width,
                               float tile_height, const uint8_t* tiles, int id, int group);
mote_result mote_set_tile(mote_world* world, mote_fixture map, int column, int row, mote_tile tile);

/* A collider pushes the particles in its way when it is moved, and none when it is teleported or turned. */
mote_result mote_move_fixture(mote_world* world, mote_fixture fixture, double x, double y);
mote_result mote_teleport_fixture(mote_world* world, mote_fixture fixture, double x, double y);
mote_result mote_turn_fixture(mote_world* world, mote_fixture fixture, float degrees);
mote_result mote_remove_fixture(mote_world* world, mote_fixture fixture);

/* ---- Events, from emitters that are set to report them ---- */

typedef enum mote_event_kind { MOTE_EVENT_COLLISION, MOTE_EVENT_DEATH } mote_event_kind;

#define MOTE_NO_COLLIDER (-1)

typedef struct mote_event {
  mote_event_kind kind;
  mote_handle effect;
  const char* emitter; /* Its name. */
  int collider;        /* The id of the collider that was hit, or MOTE_NO_COLLIDER. */
  double x, y;
  float velocity_x, velocity_y;
} mote_event;

/* The events of the latest update, valid until the next or until mote_restore. A reload leaves them be. */
const mote_event* mote_events(const mote_world* world, size_t* count);

/* ---- Drawing ---- */

/* The world's point (x, y) is drawn at the top left corner, and lengths are multiplied by `zoom`. */
mote_result mote_set_camera(mote_world* world, double x, double y, float zoom);
/* Then turns the camera clockwise, and so the picture anticlockwise, around a point of the screen. */
mote_result mote_set_camera_rotation(mote_world* world, float degrees, float pivot_x, float pivot_y);
/* The size of the screen, which turns culling on; 0 turns it off. Emitters that show nothing are left out of
 * the draw list, and endless effects that stand still out of view sleep, at no cost. Unless the budget runs
 * out, pictures, events and mote_hash are just as they would be without it. */
mote_result mote_set_viewport(mote_world* world, float width, float height);
/* Draws only the layers from `first` to `last`, so that the game can draw its own sprites in between. */
mote_result mote_set_layers(mote_world* world, int first, int last);

/* Holds all of an effect's particles and trails now. It is empty, with `left` above `right`, if there are
 * none. */
typedef struct mote_box {
  double left, top, right, bottom;
} mote_box;

mote_result mote_bounds(mote_world* world, mote_handle effect, mote_box* box);
/* An effect that is not visible goes on as ever, but is left out of the draw list. */
mote_result mote_set_visible(mote_world* world, mote_handle effect, bool visible);

/* With S the texel times the particle's colour, and D what is behind: */
typedef enum mote_blend {
  MOTE_BLEND_ALPHA,         /* S * S.a + D * (1 - S.a) */
  MOTE_BLEND_ADD,           /* S * S.a + D */
  MOTE_BLEND_PREMULTIPLIED, /* S + D * (1 - S.a) */
  MOTE_BLEND_MULTIPLY,      /* S * D + D * (1 - S.a) */
  MOTE_BLEND_SCREEN,        /* S + D * (1 - S) */
  MOTE_BLEND_MOD,           /* S * D */
  MOTE_BLEND_NONE,          /* S */
  MOTE_BLEND_CUSTOM         /* By the batch's factors. */
} mote_blend;

typedef enum mote_factor {
  MOTE_ZERO,
  MOTE_ONE,
  MOTE_SOURCE_COLOR,
  MOTE_ONE_MINUS_SOURCE_COLOR,
  MOTE_SOURCE_ALPHA,
  MOTE_ONE_MINUS_SOURCE_ALPHA,
  MOTE_DESTINATION_COLOR,
  MOTE_ONE_MINUS_DESTINATION_COLOR
} mote_factor;

/* Textures and colours come already premultiplied for the blends that need it. */
typedef struct mote_texture {
  uint64_t key; /* Equal for equal textures, in any library: upload once for each key. */
  int width, height;
  const uint8_t* pixels; /* RGBA, top row first. */
  bool smooth;           /* Linear filtering; otherwise nearest. */
} mote_texture;

typedef struct mote_sprite {
  float u0, v0, u1, v1;
  float pivot_x, pivot_y; /* From 0 to 1 across the sprite. */
} mote_sprite;

typedef struct mote_color {
  uint8_t r, g, b, a;
} mote_color;

typedef struct mote_pose {
  uint16_t angle;  /* Clockwise, in 65536ths of a turn. */
  uint16_t sprite; /* An index into `sprites`. */
} mote_pose;

typedef struct mote_vertex {
  float x, y, u, v;
  mote_color color;
} mote_vertex;

typedef enum mote_batch_kind {
  MOTE_BATCH_PARTICLES, /* `first` and `count` select particles. */
  MOTE_BATCH_STRIP      /* They select `vertices`, which make one triangle strip. */
} mote_batch_kind;

typedef struct mote_batch {
  mote_batch_kind kind;
  mote_blend blend;
  uint32_t texture; /* An index into `textures`. */
  uint32_t first, count;
  mote_factor source, destination; /* Any blend is S * source + D * destination. */
} mote_batch;

/* Particle i is a rectangle of width[i] by height[i], which are negative when it is flipped. Its pivot
 * lies at (x[i], y[i]) and it is turned around that. Draw the batches in order, without face culling. */
typedef struct mote_draw_data {
  const mote_batch* batches;
  size_t batch_count;
  const float *x, *y, *width, *height;
  const mote_color* colors;
  const mote_pose* poses;
  size_t particle_count;
  const mote_vertex* vertices;
  size_t vertex_count;
  const mote_sprite* sprites;
  size_t sprite_count;
  const mote_texture* textures;
  size_t texture_count;
} mote_draw_data;

/* What to draw now, valid until the next call with this world; null on failure. It never changes what
 * the simulation does next. */
const mote_draw_data* mote_draw_list(mote_world* world);
/* The same for these effects alone, in this order within each layer: for drawing between y-sorted sprites.
 * Other effects cost it nothing, and stale handles are skipped. */
const mote_draw_data* mote_draw_list_of(mote_world* world, const mote_handle* effects, size_t count);

#ifdef __cplusplus
}
#endif

#endif
