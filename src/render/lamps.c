#include "render/lamps.h"

#include "render/meshes.h"

// A headlamp still shows this far outside its beam.
static const float spill_rad = 0.7f;

void lamps_init(Lamps *lamps) {
    glGenVertexArrays(1, &lamps->vertex_array);
    glGenBuffers(1, &lamps->buffer);
    glBindVertexArray(lamps->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, lamps->buffer);
    attribute_source(0, 4, GL_FLOAT, sizeof(Lamp), offsetof(Lamp, position));
    attribute_source(1, 3, GL_FLOAT, sizeof(Lamp), offsetof(Lamp, colour));
    for (GLuint location = 0; location < 2; location++) {
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, 1);
    }
    glBindVertexArray(0);
}

void lamps_free(Lamps *lamps) {
    glDeleteVertexArrays(1, &lamps->vertex_array);
    glDeleteBuffers(1, &lamps->buffer);
}

static float facing(const Light *light, vec3s offset) {
    if (glms_vec3_norm2(light->direction) == 0) {
        return 1;
    }
    float towards = -glms_vec3_dot(light->direction, glms_vec3_normalize(offset));
    return square(ramp(cosf(fminf(light->cone_rad + spill_rad, PI)), 1, towards));
}

void lamps_draw(Lamps *lamps, const SceneLists *scene, const Lens *lens, float distance_m,
                RenderStats *stats) {
    int count = 0;
    for (int i = 0; i < scene->light_count; i++) {
        const Light *light = &scene->lights[i];
        vec3s local = lens_to_local(lens, light->position);
        if (light->halo_m <= 0 || local.z < LENS_NEAR_M ||
            fabsf(local.x) > (local.z * lens->spread.x + light->halo_m) * 1.2f) {
            continue;
        }
        vec3s offset = glms_vec3_sub(light->position, lens->position);
        float strength =
            facing(light, offset) * smoothstep(distance_m, distance_m / 2, glms_vec3_norm(offset));
        if (strength > 0) {
            lamps->chosen[count++] = (Lamp){offset, light->halo_m, glms_vec3_scale(light->colour, strength)};
        }
    }
    if (count == 0) {
        return;
    }
    glBindVertexArray(lamps->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, lamps->buffer);
    glBufferData(GL_ARRAY_BUFFER, count * sizeof(Lamp), lamps->chosen, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    stats->draw_calls++;
    stats->triangles += 2 * count;
}
