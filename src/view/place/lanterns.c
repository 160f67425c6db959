#include "view/place/lanterns.h"

#include "art/colour.h"
#include "art/posts.h"
#include "art/roadside.h"
#include "level/road_room.h"

#define POST_SETBACK_M 0.7f
#define POST_HEIGHT_M 8.5f
#define OVER_CARS_M 4.5f
// A short lap is not given the theme's least number, which would make a fence of them.
#define LEAST_SPACING_M 6.0f
#define GATE_CLEARANCE_M 4.5f
#define CHEVRON_CLEARANCE_M 1.8f

// Faster than any car, so that every driver sees the colours run ahead.
#define WAVE_SPEED_MPS 95.0f
#define COLOUR_BAND_M 70.0f
#define GREEN_HOLD_S 1.5f
#define GREEN_FADE_S 1.5f

// Distances at a detail of 1.
#define FINE_M 70.0f
#define POST_SIGHT_M 330.0f

// Whatever the detail. A long road has more lanterns than a scene can hold.
#define LIGHT_SIGHT_M 1600.0f

#define HALO_M 2.1f
enum { FLAG_RUN = 6 }; // of one colour

// Garlands hang in avenues, one between each pair of lanterns.
#define AVENUE_M 75.0f
#define AVENUE_GAP_M 450.0f
#define AVENUE_GATE_CLEARANCE_M 45.0f
#define AVENUE_LEAST_RADIUS_M 130.0f
#define GARLAND_SIGHT_M 450.0f

// Moved along the road where it would stand in an arch.
static float clear_of_gates(const Level *level, float distance_m) {
    for (int i = 0; i < level->gate_count; i++) {
        float gap_m = road_gap_m(&level->road, level->gates[i].distance_m, distance_m);
        if (fabsf(gap_m) < GATE_CLEARANCE_M) {
            return distance_m - gap_m + copysignf(GATE_CLEARANCE_M, gap_m);
        }
    }
    return distance_m;
}

static float clear_of_chevrons(const Road *road, float distance_m) {
    float gap_m = wrap_around(distance_m, CHEVRON_SPACING_CELLS * road->spacing_m);
    return fabsf(gap_m) < CHEVRON_CLEARANCE_M ? distance_m - gap_m + CHEVRON_CLEARANCE_M : distance_m;
}

static Lantern lantern_at(const Level *level, float distance_m, Side side) {
    RoadSample sample = road_at(&level->road, distance_m);
    vec3s foot = roadside_point(&sample, side, POST_SETBACK_M);
    if (sample.walled[side]) {
        foot = v3_along(sample.centre, sample.axes.left,
                        side_sign(side) * (road_verge_m(&sample, side) + ROAD_WALL_M / 2));
    }
    float way = side == SIDE_LEFT ? -1 : 1;
    vec3s forward = v3(way * sample.axes.forward.x, way * sample.axes.forward.y, 0);
    Pose pose = {orientation_facing(forward, v3(0, 0, 1)), foot};
    vec3s hook = axes_to_world(axes_of(pose.orientation), v3(0, LANTERN_REACH_M, LANTERN_HEIGHT_M));
    return (Lantern){pose, glms_vec3_add(foot, hook), distance_m, side};
}

// Not in the fold of a tight bend, on another stretch or through a bridge.
static bool has_room(const Road *road, const Lantern *lantern) {
    RoadSample sample = road_at(road, lantern->distance_m);
    vec3s foot = lantern->pose.position;
    if (sample.walled[lantern->side]) {
        foot.z += OVER_CARS_M;
    } else if (sample.reach_m[lantern->side] < sample.half_width_m + ROAD_VERGE_M + POST_SETBACK_M) {
        return false;
    }
    return !sample.crowded || road_room_is_free(road, foot, 0, POST_HEIGHT_M);
}

static bool suits_garland(const Level *level, float distance_m) {
    for (int i = 0; i < level->gate_count; i++) {
        if (fabsf(road_gap_m(&level->road, level->gates[i].distance_m, distance_m)) <
            AVENUE_GATE_CLEARANCE_M) {
            return false;
        }
    }
    RoadSample sample = road_at(&level->road, distance_m);
    bool roomy = level->terrain.gentle || (!sample.crowded && !sample.walled[SIDE_LEFT] &&
                                           !sample.walled[SIDE_RIGHT] && sample.surface == SURFACE_TARMAC);
    return roomy && fabsf(sample.curvature) < 1 / AVENUE_LEAST_RADIUS_M;
}

static Garland garland_at(const Road *road, float distance_m) {
    RoadSample sample = road_at(road, distance_m);
    Pose pose = {orientation_facing(v3(sample.axes.forward.x, sample.axes.forward.y, 0), v3(0, 0, 1)),
                 sample.centre};
    return (Garland){pose, (sample.half_width_m + ROAD_VERGE_M + POST_SETBACK_M) / GARLAND_HALF_SPAN_M,
                     distance_m};
}

static void hang_garlands(Lanterns *lanterns, const Level *level, float spacing_m) {
    int garlands = (int)(AVENUE_M / lanterns->art.spacing_m) + 1;
    int run = 0;
    // The last stretch is left open, for the grid's view of the gantry and the moon.
    for (int i = 0; i * spacing_m < level->road.length_m - AVENUE_GAP_M / 3; i++) {
        run = suits_garland(level, i * spacing_m) ? run + 1 : 0;
        if (run == garlands) {
            for (int k = 0; k < garlands; k++) {
                lanterns->garlands[lanterns->garland_count++] = garland_at(&level->road, (i - k) * spacing_m);
            }
            run = 0;
            i += (int)(AVENUE_GAP_M / spacing_m);
        }
    }
}

Lanterns lanterns_create(const Level *level, const ThemeArt *art, Shelf *shelf) {
    float length_m = level->road.length_m;
    int count = 2 * max_int(art->lanterns.at_least / 2, (int)ceilf(length_m / (2 * art->lanterns.spacing_m)));
    count = min_int(count, 2 * (int)(length_m / (2 * LEAST_SPACING_M)));
    // By moonlight, the lanterns would drown their own shadows.
    MeshStyle style = {MATERIAL_PLAIN, .no_shadow = art->theme == THEME_NIGHT};
    Lanterns lanterns = {
        .items = ARENA_ARRAY(&shelf->arena, Lantern, count),
        .garlands = ARENA_ARRAY(&shelf->arena, Garland, count),
        .garland = shelf_add(shelf, garland_build(art, &shelf->workshop), style),
        .flag = shelf_add(shelf, lantern_flag_build(art->theme, &shelf->workshop), style),
        .flags = art->town.flags,
        .art = art->lanterns,
        .wavelength_m = length_m / ceilf(length_m / (COLOUR_BAND_M * art->lanterns.waves.count)),
        .fine = shelf_add(shelf, lantern_build(art, true, &shelf->workshop), style),
        .coarse = shelf_add(shelf, lantern_build(art, false, &shelf->workshop), style),
    };
    for (int i = 0; i < count; i++) {
        Lantern lantern = lantern_at(
            level, clear_of_gates(level, clear_of_chevrons(&level->road, (i + 0.5f) * length_m / count)),
            i % SIDE_COUNT);
        if (has_room(&level->road, &lantern)) {
            lanterns.items[lanterns.count++] = lantern;
        }
    }
    hang_garlands(&lanterns, level, length_m / count);
    return lanterns;
}

Flame start_signal(float race_s) {
    static const uint32_t colours[] = {0xffd8b0, 0xff2018, 0xff7810, 0xffe020, 0x28ff58};
    int beat = (int)clamp(floorf(race_s) + 4, 0, COUNT_OF(colours) - 1);
    // Each beat strikes and dies away, so it can be counted without telling the colours apart.
    float strike = expf(-4 * fabsf(race_s - (beat - 4)));
    return (Flame){colour_from_hex(colours[beat]), beat == 0 ? 0.4f : 0.8f + 0.7f * strike};
}

static Flame wave_flame(const Lanterns *lanterns, float distance_m, float race_s) {
    const Palette *palette = &lanterns->art.waves;
    float phase = (WAVE_SPEED_MPS * race_s - distance_m) / lanterns->wavelength_m * palette->count;
    int band = (int)floorf(phase);
    float within = phase - band;
    Colour colour =
        colour_mix(palette->colours[wrap_int(band, palette->count)],
                   palette->colours[wrap_int(band + 1, palette->count)], smoothstep(0.76f, 1, within));
    // It sinks while one colour turns into the next, which hides the muddy shades between them.
    return (Flame){colour, 1 - 0.35f * cosf(TAU * (within - 0.88f))};
}

Flame lanterns_flame(const Lanterns *lanterns, float distance_m, float race_s) {
    float waving = smoothstep(GREEN_HOLD_S, GREEN_HOLD_S + GREEN_FADE_S, race_s);
    Flame signal = start_signal(race_s);
    Flame wave = wave_flame(lanterns, distance_m, race_s);
    return (Flame){colour_mix(signal.colour, wave.colour, waving),
                   lerp(signal.brightness, wave.brightness, waving)};
}

static void draw_garlands(const Lanterns *lanterns, Scene *scene, float detail, float race_s) {
    for (int i = 0; i < lanterns->garland_count; i++) {
        const Garland *garland = &lanterns->garlands[i];
        float distance_m = glms_vec3_distance(garland->pose.position, scene->camera.position) / detail;
        if (distance_m < GARLAND_SIGHT_M) {
            Flame flame = lanterns_flame(lanterns, garland->distance_m, race_s);
            float fade = smoothstep(GARLAND_SIGHT_M, 0.6f * GARLAND_SIGHT_M, distance_m);
            Instance instance = {garland->pose, v3(1, garland->stretch, 1), flame.colour,
                                 WORLD_GLOW * flame.brightness * fade};
            shelved_draw(lanterns->garland, scene, &instance);
        }
    }
}

void lanterns_draw(const Lanterns *lanterns, Scene *scene, float detail, bool gloomy, float race_s) {
    if (scene->taste.steady) { // the waves stop where they are when the start signal has faded
        race_s = fminf(race_s, GREEN_HOLD_S + GREEN_FADE_S);
    }
    draw_garlands(lanterns, scene, detail, race_s);
    bool lit = gloomy || lanterns->art.always_lit;
    float glow = lit ? 1 : smoothstep(GREEN_HOLD_S + GREEN_FADE_S, GREEN_HOLD_S, race_s);
    for (int i = 0; i < lanterns->count; i++) {
        const Lantern *lantern = &lanterns->items[i];
        if (glms_vec3_distance2(lantern->flame, scene->camera.position) > square(LIGHT_SIGHT_M)) {
            continue;
        }
        Flame flame = lanterns_flame(lanterns, lantern->distance_m, race_s);
        vec3s light = glms_vec3_scale(colour_linear(flame.colour), lanterns->art.strength * flame.brightness);
        if (lit) {
            scene_add_light(scene, &(Light){.position = lantern->flame,
                                            .range_m = lanterns->art.range_m,
                                            .colour = light,
                                            .halo_m = HALO_M});
        }
        float distance_m = glms_vec3_distance(lantern->flame, scene->camera.position) / detail;
        if (distance_m < POST_SIGHT_M) {
            Instance post = {
                .pose = lantern->pose, .tint = flame.colour, .glow = WORLD_GLOW * flame.brightness * glow};
            shelved_draw(distance_m < FINE_M ? lanterns->fine : lanterns->coarse, scene, &post);
            post.tint = lanterns->flags.colours[i / FLAG_RUN % lanterns->flags.count];
            shelved_draw(lanterns->flag, scene, &post);
        }
    }
}
