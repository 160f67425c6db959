#include "render/quads.h"

#include "render/meshes.h"

enum { MAX_RECORD_VECTORS = 8 };

Quads quads_create(size_t record_size) {
    assert(record_size % sizeof(vec4s) == 0 && record_size <= MAX_RECORD_VECTORS * sizeof(vec4s));
    Quads quads = {.record_size = record_size};
    glGenVertexArrays(1, &quads.vertex_array);
    glGenBuffers(1, &quads.buffer);
    glBindVertexArray(quads.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, quads.buffer);
    for (GLuint location = 0; location < record_size / sizeof(vec4s); location++) {
        attribute_source(location, 4, GL_FLOAT, record_size, location * sizeof(vec4s));
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, 1);
    }
    glBindVertexArray(0);
    return quads;
}

void quads_free(Quads *quads) {
    glDeleteVertexArrays(1, &quads->vertex_array);
    glDeleteBuffers(1, &quads->buffer);
}

void quads_draw(const Quads *quads, const void *records, int count, RenderStats *stats) {
    static const vec4s blank[MAX_RECORD_VECTORS];
    stats->draw_calls += count > 0;
    stats->triangles += 2 * count;
    int drawn = max_int(count, 1);
    glBindVertexArray(quads->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, quads->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(drawn * quads->record_size), count > 0 ? records : blank,
                 GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, drawn);
}
