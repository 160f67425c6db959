// A camera as geometry: its axes, its projection and the space that it sees.
#pragma once

#include "render/scene.h"

#include <cglm/struct/mat4.h>
#include <cglm/struct/vec4.h>

#define LENS_NEAR_M 0.25f
#define LENS_FAR_M 8000.0f

typedef struct {
    vec3s position, right, up, forward;
    vec2s spread; // the tangents of half the field of view, across and up
} Lens;

// A convex space. A point is inside where dot(plane.xyz, point) + plane.w is positive for every plane.
typedef struct Volume {
    vec4s planes[12];
    int count;
    const struct Volume *hole; // if there is one, a box that lies wholly in it does not touch
} Volume;

Lens lens_of(Camera camera, float aspect);
// Metres right of, above and in front of the lens.
vec3s lens_to_local(const Lens *lens, vec3s world);
// From positions relative to the lens, along the world's axes, to clip space.
mat4s lens_projection(const Lens *lens);
Volume lens_volume(const Lens *lens);

void volume_add_plane(Volume *volume, vec3s inward, vec3s point);
// May say yes to a box just outside a corner, but never no to one that is inside.
bool volume_touches(const Volume *volume, WorldBox bounds);
