/* Draws a world with an SDL_Renderer. Link the CMake target mote::sdl. */
#ifndef MOTE_SDL_H
#define MOTE_SDL_H

#include "mote/mote.h"

#ifdef __cplusplus
extern "C" {
#endif

struct SDL_Renderer;

/* Holds the textures. One painter serves any number of worlds; destroy it before its renderer. */
typedef struct mote_sdl_painter mote_sdl_painter;

mote_sdl_painter* mote_sdl_create(struct SDL_Renderer* renderer);
void mote_sdl_destroy(mote_sdl_painter* painter);

/* Draws into the renderer's current target and changes none of its state. On MOTE_RENDERER_FAILED,
 * such as for a blend mode that the driver lacks, the rest is still drawn and SDL_GetError says why. */
mote_result mote_sdl_draw(mote_sdl_painter* painter, mote_world* world);
/* The same for a draw list that you have already, such as one from mote_draw_list_of. */
mote_result mote_sdl_draw_list(mote_sdl_painter* painter, const mote_draw_data* list);

/* Call on SDL_RENDER_DEVICE_RESET. The next draw uploads the textures again. */
void mote_sdl_reset(mote_sdl_painter* painter);

#ifdef __cplusplus
}
#endif

#endif
