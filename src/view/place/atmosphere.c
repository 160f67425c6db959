#include "view/place/atmosphere.h"

#define SKYLINE_REACH_M 4000.0f
#define LIGHTNING_PERIOD_S 17.0f
#define RETURN_STROKE_S 0.36f
enum { VIEWPOINT_SLOT = 5, BEARING_STEPS = 8 };

typedef struct {
    float cover;          // how far the sky's colours give way to the overcast
    float low, high;      // its brightness on the horizon and overhead
    float sunlight;       // the share that gets through
    float fog_distance_m; // at most
    float wetness;        // at least
} Spell;

static const Spell spells[WEATHER_COUNT] = {
    [WEATHER_DRY] = {0, 1, 1, 1, INFINITY, 0},
    [WEATHER_RAIN] = {0.92f, 0.66f, 0.4f, 0.12f, 520, 1},
    [WEATHER_FOG] = {1, 1.1f, 1.1f, 0.25f, 75, 0.3f},
};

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
        float bearing_rad = atan2f(forward.y, forward.x) + sky->sun_bearing_rad + aside * sky->sun_leeway_rad;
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

float lightning_at(float time_s) {
    int period = (int)floorf(time_s / LIGHTNING_PERIOD_S);
    Random random = random_stream((uint32_t)period, "lightning");
    float since_s = time_s - (period + random_range(&random, 0.3f, 0.9f)) * LIGHTNING_PERIOD_S;
    // A stroke and one weaker return stroke: more flashes in a second could harm some players.
    float first = since_s >= 0 ? expf(-9 * since_s) : 0;
    float second = since_s >= RETURN_STROKE_S ? 0.55f * expf(-5 * (since_s - RETURN_STROKE_S)) : 0;
    return glm_max(first, second);
}

static Atmosphere fair_weather(const SkyArt *sky, vec3s to_sun, float time_s) {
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
        .sun_glow = sky->sun_glow,
        .cloud_colour = sky->cloud,
        .cloud_cover = sky->cloud_cover,
        .stars = sky->stars,
        .fog_distance_m = sky->fog_distance_m,
        .wetness = sky->wetness,
        .exposure = sky->exposure,
    };
}

Atmosphere atmosphere_at(const SkyArt *sky, vec3s to_sun, Weather weather, float time_s) {
    const Spell *spell = &spells[weather];
    Atmosphere air = fair_weather(sky, to_sun, time_s);
    vec3s overcast = glms_vec3_scale(sky->overcast, spell->low);
    air.sun_colour = glms_vec3_scale(air.sun_colour, spell->sunlight);
    air.horizon = glms_vec3_lerp(air.horizon, overcast, spell->cover);
    air.zenith = glms_vec3_lerp(air.zenith, glms_vec3_scale(sky->overcast, spell->high), spell->cover);
    air.sky_light = glms_vec3_lerp(air.sky_light, glms_vec3_scale(sky->overcast, 1.3f), 0.6f * spell->cover);
    air.sun_glow = glms_vec3_scale(air.sun_glow, spell->sunlight);
    air.cloud_colour = glms_vec3_lerp(air.cloud_colour, overcast, spell->cover);
    air.cloud_cover = lerp(air.cloud_cover, 1, spell->cover);
    air.fog_distance_m = glm_min(air.fog_distance_m, spell->fog_distance_m);
    air.wetness = glm_max(air.wetness, spell->wetness);
    if (weather == WEATHER_RAIN) {
        vec3s flash = glms_vec3_scale(v3(0.75f, 0.8f, 1), sky->lightning * lightning_at(time_s));
        air.zenith = v3_along(air.zenith, flash, 0.6f);
        air.horizon = v3_along(air.horizon, flash, 0.4f);
        air.cloud_colour = v3_along(air.cloud_colour, flash, 0.8f);
        air.sky_light = glms_vec3_add(air.sky_light, flash);
    }
    return air;
}
