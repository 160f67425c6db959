#include "view/atmosphere.h"

#define SKYLINE_REACH_M 4000.0f
enum { VIEWPOINT_SLOT = 5, BEARING_STEPS = 8 };

// The slope from the eye up to the highest hill or tree within `spread_rad` of a bearing.
static float skyline_slope(const Level *level, vec3s eye, float bearing_rad, float spread_rad) {
    float slope = 0;
    for (int ray = -1; ray <= 1; ray++) {
        vec3s way = v3(cosf(bearing_rad + ray * spread_rad), sinf(bearing_rad + ray * spread_rad), 0);
        for (int step = 1; square(4.0f * step) < SKYLINE_REACH_M; step++) {
            float distance_m = square(4.0f * step);
            float height_m = terrain_height(&level->terrain, v3_xy(v3_along(eye, way, distance_m)));
            slope = glm_max(slope, (height_m - eye.z) / distance_m);
        }
    }
    Axes view = axes_of(glms_quatv(bearing_rad, v3(0, 0, 1)));
    for (const Prop *prop = level->props; prop < level->props + level->prop_count; prop++) {
        vec3s seen = axes_to_local(view, glms_vec3_sub(prop->position, eye));
        if (seen.x > 0 && fabsf(seen.y) < spread_rad * seen.x + 0.15f * prop->height_m) {
            slope = glm_max(slope, (seen.z + prop->height_m) / seen.x);
        }
    }
    return slope;
}

vec3s atmosphere_place_sun(const SkyArt *sky, const Level *level) {
    vec3s eye = v3_along(level->grid[VIEWPOINT_SLOT].position, v3(0, 0, 1), 2);
    vec3s forward = level->gates[0].axes.forward;
    float best_rad = 0;
    float least_cost = INFINITY;
    for (int step = -BEARING_STEPS; step <= BEARING_STEPS; step++) {
        float aside = (float)step / BEARING_STEPS;
        float bearing_rad = atan2f(forward.y, forward.x) + aside * sky->sun_leeway_rad;
        float hidden = glm_max(skyline_slope(level, eye, bearing_rad, sky->sun_disc_rad) -
                                   tanf(sky->sun_elevation_rad - sky->sun_disc_rad),
                               0);
        // From pole position, the gantry's open part is a little to the left.
        float cost = hidden + 0.03f * fabsf(aside - 0.5f);
        if (cost < least_cost) {
            least_cost = cost;
            best_rad = bearing_rad;
        }
    }
    float flat = cosf(sky->sun_elevation_rad);
    return v3(cosf(best_rad) * flat, sinf(best_rad) * flat, sinf(sky->sun_elevation_rad));
}

Atmosphere atmosphere_at(const SkyArt *sky, vec3s to_sun, float time_s) {
    float pulse = sinf(TAU * time_s / sky->pulse_period_s);
    float swell = 1 + sky->pulse_depth * pulse;

    return (Atmosphere){
        .to_sun = to_sun,
        .sun_colour = glms_vec3_scale(sky->sun, swell),
        .sun_disc_rad = sky->sun_disc_rad,
        .zenith = glms_vec3_scale(sky->zenith, swell),
        .horizon = glms_vec3_lerp(sky->horizon, sky->pulse_horizon, (pulse + 1) / 2),
        .sky_light = glms_vec3_scale(sky->sky_light, (1 + swell) / 2),
        .ground_light = sky->ground_light,
        .stars = sky->stars,
        .fog_distance_m = sky->fog_distance_m,
        .wetness = sky->wetness,
        .exposure = sky->exposure,
    };
}
