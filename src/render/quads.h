// Instanced quads whose corners a vertex shader works out from a record of vec4s, sent anew for each draw.
#pragma once

#include "render/renderer.h"

#include <glad/gl.h>

typedef struct {
    GLuint vertex_array, buffer;
    size_t record_size;
} Quads;

// The record's vec4s arrive at locations 0 and up.
Quads quads_create(size_t record_size);
void quads_free(Quads *quads);
// With the current program. With no records it draws a blank one, which is enough for a rehearsal.
void quads_draw(const Quads *quads, const void *records, int count, RenderStats *stats);
