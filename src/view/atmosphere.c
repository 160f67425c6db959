#include "view/atmosphere.h"

Atmosphere atmosphere_at(const SkyArt *sky, vec3s grid_forward, float time_s) {
    float pulse = sinf(TAU * time_s / sky->pulse_period_s);
    float swell = 1 + sky->pulse_depth * pulse;
    float bearing = atan2f(grid_forward.y, grid_forward.x) + sky->sun_bearing_rad;
    float level = cosf(sky->sun_elevation_rad);
    return (Atmosphere){
        .to_sun = v3(cosf(bearing) * level, sinf(bearing) * level, sinf(sky->sun_elevation_rad)),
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
