// A plain night scene to try effects in: level grey ground, seen from 4 m above the origin, looking east.
#pragma once

#include "support/render/canvas.h"

// cmocka's group set-up and tear-down.
int stage_open(void **state);
int stage_close(void **state);
// The group's canvas, with a scene that has a camera, an atmosphere and nothing in it.
Canvas *stage_empty(void **state);
// Likewise, with the ground.
Canvas *stage_with_ground(void **state, Material material);

// A cube one metre wide round the origin, whose vertices are like `look`.
Mesh stage_cube(Arena *arena, Vertex look);
// Adds a box to the scene. If `look` glows, it does so with a radiance of 8.
MeshId stage_box(Canvas *canvas, MeshStyle style, Vertex look, vec3s centre, vec3s size);
Instance stage_instance(vec3s centre, vec3s size);

// Of the last capture, round where it shows a point.
float brightness_at(const Canvas *canvas, vec3s point);
// Draws the scene first.
float drawn_at(Canvas *canvas, Quality quality, vec3s point);
// Changes the night for a clear day, with the sun behind the camera.
void stage_daylight(Canvas *canvas);

Quality high_without(Effect effect);
#define HIGH ((Quality){.preset = PRESET_HIGH})
#define PAINTED(hex) ((Vertex){.colour = colour_from_hex(hex)})
