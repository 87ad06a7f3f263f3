/* Draws a world with OpenGL 3.3. Link the CMake target mote::gl. Every call needs the context current. */
#ifndef MOTE_GL_H
#define MOTE_GL_H

#include "mote/mote.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Holds the shaders, buffers and textures. One painter serves any number of worlds. */
typedef struct mote_gl_painter mote_gl_painter;

/* Returns null on failure, and then fills `error` unless that is null. */
mote_gl_painter* mote_gl_create(mote_error* error);
void mote_gl_destroy(mote_gl_painter* painter);

/* Draws into the current framebuffer and viewport, which span `width` by `height` of the draw list's
 * pixels with y down. OpenGL's state is afterwards as it was before. On MOTE_RENDERER_FAILED a texture
 * is larger than GL_MAX_TEXTURE_SIZE, and the rest is still drawn. */
mote_result mote_gl_draw(mote_gl_painter* painter, mote_world* world, float width, float height);
/* The same for a draw list that you have already, or have cut down. */
mote_result mote_gl_draw_list(mote_gl_painter* painter, const mote_draw_data* list, float width,
                              float height);

#ifdef __cplusplus
}
#endif

#endif
