#include "render/lens.h"

Lens lens_of(Camera camera, float aspect) {
    Axes axes = axes_of(orientation_facing(camera.forward, camera.up));
    float spread = tanf(camera.vertical_fov_rad / 2);
    return (Lens){camera.position, glms_vec3_negate(axes.left), axes.up, axes.forward,
                  v2(spread * aspect, spread)};
}

vec3s lens_to_local(const Lens *lens, vec3s world) {
    vec3s offset = glms_vec3_sub(world, lens->position);
    return v3(glms_vec3_dot(offset, lens->right), glms_vec3_dot(offset, lens->up),
              glms_vec3_dot(offset, lens->forward));
}

mat4s lens_projection(const Lens *lens) {
    float depth_scale = (LENS_FAR_M + LENS_NEAR_M) / (LENS_FAR_M - LENS_NEAR_M);
    mat4s matrix = {0};
    for (int axis = 0; axis < 3; axis++) {
        float forward = lens->forward.raw[axis];
        matrix.col[axis] = (vec4s){{lens->right.raw[axis] / lens->spread.x,
                                    lens->up.raw[axis] / lens->spread.y, forward * depth_scale, forward}};
    }
    matrix.col[3].z = -LENS_NEAR_M * (1 + depth_scale);
    return matrix;
}

Volume lens_volume(const Lens *lens) {
    Volume volume = {0};
    vec3s across = glms_vec3_scale(lens->forward, lens->spread.x);
    vec3s upward = glms_vec3_scale(lens->forward, lens->spread.y);
    volume_add_plane(&volume, glms_vec3_add(across, lens->right), lens->position);
    volume_add_plane(&volume, glms_vec3_sub(across, lens->right), lens->position);
    volume_add_plane(&volume, glms_vec3_add(upward, lens->up), lens->position);
    volume_add_plane(&volume, glms_vec3_sub(upward, lens->up), lens->position);
    volume_add_plane(&volume, lens->forward, lens->position);
    volume_add_plane(&volume, glms_vec3_negate(lens->forward),
                     v3_along(lens->position, lens->forward, LENS_FAR_M));
    return volume;
}

void volume_add_plane(Volume *volume, vec3s inward, vec3s point) {
    assert(volume->count < COUNT_OF(volume->planes));
    volume->planes[volume->count++] = glms_vec4(inward, -glms_vec3_dot(inward, point));
}

// With a `side` of 1, whether some of the box is within every plane; with -1, whether all of it is.
static bool is_within(const Volume *volume, WorldBox bounds, float side) {
    for (int i = 0; i < volume->count; i++) {
        vec4s plane = volume->planes[i];
        float reach = fabsf(plane.x) * bounds.half_size.x + fabsf(plane.y) * bounds.half_size.y +
                      fabsf(plane.z) * bounds.half_size.z;
        if (glms_vec3_dot(glms_vec3(plane), bounds.centre) + plane.w < -side * reach) {
            return false;
        }
    }
    return true;
}

bool volume_touches(const Volume *volume, WorldBox bounds) {
    return is_within(volume, bounds, 1) && !(volume->hole && is_within(volume->hole, bounds, -1));
}
