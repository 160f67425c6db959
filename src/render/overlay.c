#include "render/overlay.h"

#include "core/arena.h"
#include "render/meshes.h"
#include "render/program.h"

#include <string.h>

enum { BATCH_QUADS = 8192, QUAD_INDICES = 6 };

struct Overlay {
    Arena arena;
    GLuint program, vertex_array, vertex_buffer, index_buffer, atlas;
    GLint size_uniform;
    int width, height;
    int quad_count;
    OverlayVertex quads[BATCH_QUADS][4];
};

static void create_buffers(Overlay *overlay) {
    static const int quad_order[QUAD_INDICES] = {0, 1, 2, 0, 2, 3};
    Arena scratch = {0};
    uint16_t *indices = ARENA_ARRAY(&scratch, uint16_t, BATCH_QUADS * QUAD_INDICES);
    for (int i = 0; i < BATCH_QUADS * QUAD_INDICES; i++) {
        indices[i] = i / QUAD_INDICES * 4 + quad_order[i % QUAD_INDICES];
    }
    glGenVertexArrays(1, &overlay->vertex_array);
    glGenBuffers(1, &overlay->vertex_buffer);
    glGenBuffers(1, &overlay->index_buffer);
    glBindVertexArray(overlay->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, overlay->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof *indices * BATCH_QUADS * QUAD_INDICES, indices,
                 GL_STATIC_DRAW);
    arena_free(&scratch);

    glBindBuffer(GL_ARRAY_BUFFER, overlay->vertex_buffer);
    attribute_source(0, 2, GL_FLOAT, sizeof(OverlayVertex), offsetof(OverlayVertex, position));
    attribute_source(1, 2, GL_FLOAT, sizeof(OverlayVertex), offsetof(OverlayVertex, texel));
    attribute_source(2, 4, GL_UNSIGNED_BYTE, sizeof(OverlayVertex), offsetof(OverlayVertex, colour));
    for (GLuint attribute = 0; attribute < 3; attribute++) {
        glEnableVertexAttribArray(attribute);
    }
    glBindVertexArray(0);
}

static void bind_atlas(const Overlay *overlay) {
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, overlay->atlas);
}

static void create_atlas(Overlay *overlay) {
    glGenTextures(1, &overlay->atlas);
    bind_atlas(overlay);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, OVERLAY_ATLAS_SIZE, OVERLAY_ATLAS_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 NULL);
    // Glyphs are drawn texel for pixel, so there is nothing to filter.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);

    uint8_t solid[OVERLAY_SOLID_SIZE * OVERLAY_SOLID_SIZE];
    memset(solid, UINT8_MAX, sizeof solid);
    overlay_write_atlas(overlay, 0, 0, OVERLAY_SOLID_SIZE, OVERLAY_SOLID_SIZE, solid);
}

Overlay *overlay_create(void) {
    Arena arena = {0};
    Overlay *overlay = ARENA_NEW(&arena, Overlay);
    overlay->arena = arena;
    overlay->program = program_create((ProgramDesc){.vertex = "overlay.vert", .fragment = "overlay.frag"});
    overlay->size_uniform = glGetUniformLocation(overlay->program, "size_px");
    create_buffers(overlay);
    create_atlas(overlay);
    return overlay;
}

void overlay_free(Overlay *overlay) {
    glDeleteProgram(overlay->program);
    glDeleteVertexArrays(1, &overlay->vertex_array);
    glDeleteBuffers(1, &overlay->vertex_buffer);
    glDeleteBuffers(1, &overlay->index_buffer);
    glDeleteTextures(1, &overlay->atlas);
    arena_free(&overlay->arena);
}

void overlay_resize(Overlay *overlay, int width, int height) {
    overlay->width = width;
    overlay->height = height;
}

void overlay_quad(Overlay *overlay, const OverlayVertex corners[4]) {
    if (overlay->quad_count == BATCH_QUADS) {
        overlay_flush(overlay);
    }
    memcpy(overlay->quads[overlay->quad_count++], corners, sizeof overlay->quads[0]);
}

void overlay_flush(Overlay *overlay) {
    if (overlay->quad_count == 0) {
        return;
    }
    glUseProgram(overlay->program);
    glUniform2f(overlay->size_uniform, overlay->width, overlay->height);
    bind_atlas(overlay);
    glBindVertexArray(overlay->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, overlay->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof overlay->quads[0] * overlay->quad_count, overlay->quads,
                 GL_STREAM_DRAW);
    glEnable(GL_BLEND);
    // The window's own alpha stays as it is, or a compositor would show the desktop through the panels.
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDrawElements(GL_TRIANGLES, overlay->quad_count * QUAD_INDICES, GL_UNSIGNED_SHORT, NULL);
    glDisable(GL_BLEND);
    glBindVertexArray(0);
    overlay->quad_count = 0;
}

void overlay_write_atlas(Overlay *overlay, int x, int y, int width, int height, const uint8_t *coverage) {
    bind_atlas(overlay);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RED, GL_UNSIGNED_BYTE, coverage);
}
