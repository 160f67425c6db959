#include "render/cascades.h"

static const float reach_m = 1500;    // along the light, either way from the camera
static const float lead = 0.8f;       // how far in front of the camera a map's centre is, in radii
static const float headroom = 0.35f;  // for what stands on the ground, in radii
static const float core_share = 0.8f; // within the border at which shaders/shadows.glsl changes maps

Cascades cascades_fit(const Lens *lens, vec3s to_sun, const Budget *budget) {
    vec3s across =
        glms_vec3_normalize(glms_vec3_cross(fabsf(to_sun.z) < 0.99f ? v3(0, 0, 1) : v3(0, 1, 0), to_sun));
    // A low sun sees the ground foreshortened, so its maps can be less tall, and their texels with them.
    float tallness = fminf(fabsf(to_sun.z) + headroom, 1);
    vec3s axes[2] = {across, glms_vec3_divs(glms_vec3_cross(to_sun, across), tallness)};
    Cascades cascades = {.to_sun_axes = glms_mat4_identity()};
    for (int i = 0; i < 3; i++) {
        cascades.to_sun_axes.col[i] = (vec4s){{axes[0].raw[i], axes[1].raw[i], -to_sun.raw[i] / reach_m, 0}};
    }

    // What lies outside a side of the view, with its shadow falling further out, cannot matter.
    Volume view = lens_volume(lens);
    Volume upstream = {0};
    for (int i = 0; i < view.count; i++) {
        if (glms_vec3_dot(glms_vec3(view.planes[i]), to_sun) >= 0) {
            upstream.planes[upstream.count++] = view.planes[i];
        }
    }

    for (int i = 0; i < budget->cascade_count; i++) {
        float radius_m = budget->cascade_radii_m[i];
        Cascade *map = &cascades.maps[i];
        *map = (Cascade){
            .fit.w = 1 / radius_m, .texel_m = 2 * radius_m / budget->cascade_texels, .casters = upstream};
        vec3s centre = v3_along(lens->position, lens->forward, lead * radius_m);
        for (int axis = 0; axis < 2; axis++) {
            float snapped_m = roundf(glms_vec3_dot(centre, axes[axis]) / map->texel_m) * map->texel_m;
            map->fit.raw[axis] = (glms_vec3_dot(lens->position, axes[axis]) - snapped_m) / radius_m;
            vec3s step = glms_vec3_divs(axes[axis], glms_vec3_norm2(axes[axis]));
            volume_add_plane(&map->casters, axes[axis], glms_vec3_scale(step, snapped_m - radius_m));
            volume_add_plane(&map->casters, glms_vec3_negate(axes[axis]),
                             glms_vec3_scale(step, snapped_m + radius_m));
            volume_add_plane(&map->core, axes[axis],
                             glms_vec3_scale(step, snapped_m - core_share * radius_m));
            volume_add_plane(&map->core, glms_vec3_negate(axes[axis]),
                             glms_vec3_scale(step, snapped_m + core_share * radius_m));
        }
    }
    return cascades;
}
