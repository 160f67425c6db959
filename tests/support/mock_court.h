// Small courts put together from blocks, as nothing but meshes, spawn points and bounds.
#pragma once

#include "level/court/court.h"

#include <string.h>

enum { MOCK_BLOCKS = 24, BLOCK_CORNERS = 8, BLOCK_TRIANGLES = 12 };

typedef struct {
    Court court;
    vec3s vertices[FREQUENCY_COUNT][MOCK_BLOCKS * BLOCK_CORNERS];
    int32_t indices[FREQUENCY_COUNT][MOCK_BLOCKS * BLOCK_TRIANGLES * 3];
} MockCourt;

// Its top is `rise_m` lower at its western end.
static inline void mock_wedge(MockCourt *mock, Frequency frequency, vec3s low, vec3s high, float rise_m) {
    static const int32_t box[] = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                  2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    CourtMesh *mesh = &mock->court.meshes[frequency];
    assert(mesh->vertex_count < MOCK_BLOCKS * BLOCK_CORNERS);
    mesh->vertices = mock->vertices[frequency];
    mesh->indices = mock->indices[frequency];
    for (int i = 0; i < COUNT_OF(box); i++) {
        mock->indices[frequency][3 * mesh->triangle_count + i] = mesh->vertex_count + box[i];
    }
    mesh->triangle_count += BLOCK_TRIANGLES;
    for (int i = 0; i < BLOCK_CORNERS; i++) {
        float top_m = i & 1 ? high.z : high.z - rise_m;
        mock->vertices[frequency][mesh->vertex_count++] =
            v3(i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? top_m : low.z);
    }
}

static inline void mock_block(MockCourt *mock, Frequency frequency, vec3s low, vec3s high) {
    mock_wedge(mock, frequency, low, high, 0);
}

static inline void mock_spawn(MockCourt *mock, vec3s at) {
    mock->court.spawns[mock->court.spawn_count++] = (Pose){glms_quat_identity(), at};
}

// Starts again with nothing in it.
static inline void mock_void(MockCourt *mock, float half_side_m) {
    memset(mock, 0, sizeof *mock);
    mock->court.low = v3(-half_side_m - 1, -half_side_m - 1, -10);
    mock->court.high = v3(half_side_m + 1, half_side_m + 1, 30);
}

// Starts again with a walled white floor at height 0.
static inline void mock_room(MockCourt *mock, float half_side_m) {
    const float in = half_side_m, out = half_side_m + 1, wall_m = 12;
    mock_void(mock, half_side_m);
    mock_block(mock, FREQUENCY_WHITE, v3(-out, -out, -1), v3(out, out, 0));
    mock_block(mock, FREQUENCY_WHITE, v3(-out, -out, 0), v3(-in, out, wall_m));
    mock_block(mock, FREQUENCY_WHITE, v3(in, -out, 0), v3(out, out, wall_m));
    mock_block(mock, FREQUENCY_WHITE, v3(-out, -out, 0), v3(out, -in, wall_m));
    mock_block(mock, FREQUENCY_WHITE, v3(-out, in, 0), v3(out, out, wall_m));
}

// Two white islands, with a spawn point each, and a bridge of that colour over the gulf between them.
static inline void mock_bridge(MockCourt *mock, Frequency frequency) {
    mock_void(mock, 30);
    mock_block(mock, FREQUENCY_WHITE, v3(-30, -10, -1), v3(-10, 10, 0));
    mock_block(mock, FREQUENCY_WHITE, v3(10, -10, -1), v3(30, 10, 0));
    mock_block(mock, frequency, v3(-10, 3, -0.5f), v3(10, 8, 0));
    mock_spawn(mock, v3(-20, 0, 0));
    mock_spawn(mock, v3(20, 0, 0));
}

// A room with a deck of that colour, 4.5 m up over x from 0 to 20 and y from -10 to 10, and a white ramp to
// it.
static inline void mock_deck(MockCourt *mock, Frequency frequency) {
    mock_room(mock, 30);
    mock_wedge(mock, FREQUENCY_WHITE, v3(-13, -3, -0.5f), v3(0, 3, 4.5f), 4.5f);
    mock_block(mock, frequency, v3(0, -10, 4), v3(20, 10, 4.5f));
    mock_spawn(mock, v3(-25, 0, 0));
}
